"""The exact odds of each kind of attack, against seeded dice and rules that are written out again here.

The target is a T-34 M43: average size, 11 in front and 6 elsewhere on hull and turret alike, and a crew of morale 8.
"""

from collections import Counter
from random import Random

import pytest

from tests.support.assaults import Fight
from tracker.asl.infantry import attacks
from tracker.asl.infantry.stages import chances

TRIALS = 12_000


class Dice(Random):
    def one(self):
        return int(self.random() * 6) + 1

    def two(self):
        return self.one() + self.one()


def close_combat(dice, ccv, drm):
    roll = dice.two()
    final, luck = roll + drm, dice.one() if roll == 2 else 6
    if final <= ccv / 2 or luck == 1:
        return "burn"
    if final < ccv or luck == 2:
        return "wreck"
    return "stop" if final == ccv or luck == 3 else None


def with_paatc_and_atmm(dice):
    if dice.two() > 7:
        return None
    check = dice.one()
    return close_combat(dice, 4 if check == 6 else 5, -3 if check <= 3 else 0)


def to_kill(dice, number, explosive=False):
    roll = dice.two()
    if roll == 12 or roll > number + 1:
        return None
    if roll < number:
        return "burn" if roll <= number / 2 else "wreck"
    return "stop" if roll == number or explosive or dice.two() > 8 else None


def shot(dice, needs, basic, change):
    """`change` is what range and armor make of the Basic TK."""
    roll = dice.two()
    third = dice.one() if roll == 2 and needs < 3 else 1
    if roll == 2 and third == 1:
        return to_kill(dice, 2 * basic + change)
    if roll <= needs or (roll == 2 and third <= 3):
        return to_kill(dice, basic + change)
    return None


def flame(roll, number):
    return "burn" if roll < number else "wreck" if roll == number else None


def molotov(dice):
    check, colored, white = dice.one(), dice.one(), dice.one()
    return flame(colored + white, 7) if check <= 3 and colored < 6 else None


def projector(dice):
    roll = dice.two()
    kill = dice.two()
    return flame(kill, 12 if roll == 2 else 6) if roll <= 8 and kill < 12 else None


def charge(dice):
    position = dice.two() + 1
    return to_kill(dice, 13 if position <= 5 else 5, explosive=True) if position <= 8 else None


def minefield(dice):
    if dice.two() == 2:
        return "stop"
    if dice.one() > 3:
        return None
    final = dice.two() + 3
    return "burn" if final <= 3 else "wreck" if final <= 6 else "stop"


def machine_gun(dice):
    """A .50-cal next to the rear: TK 5, +2 for the range and +1 for the rear, against 6."""
    roll = dice.two() if dice.two() <= 10 + 2 - 4 else 12
    return "stop" if roll == 2 else None


def assert_close(count, chance):
    """Within four standard deviations."""
    assert abs(count / TRIALS - chance) <= 4 * (chance * (1 - chance) / TRIALS) ** 0.5


@pytest.mark.parametrize(
    ("kind", "ticks", "choices", "play"),
    [
        ("cc", (), {"unit": "half-squad"}, lambda dice: close_combat(dice, 3, 0)),
        ("cc", ("paatc", "atmm"), {}, with_paatc_and_atmm),
        ("reaction", ("paatc", "moving"), {}, lambda dice: close_combat(dice, 5, 2) if dice.two() <= 7 else None),
        ("PF", ("check",), {"hexes": 2}, lambda dice: shot(dice, 6, 31, -11) if dice.one() <= 3 else None),
        ("PFk", (), {}, lambda dice: shot(dice, 8, 22, -11)),
        ("PSK", ("flash",), {"hexes": 4}, lambda dice: shot(dice, 0, 26, -11)),
        ("BAZ 43", (), {"facing": "side"}, lambda dice: shot(dice, 9, 13, -6)),
        ("BAZ 44", ("moving",), {"hexes": 4}, lambda dice: shot(dice, 2, 16, -11)),
        ("BAZ 45", (), {"hexes": 3, "facing": "rear"}, lambda dice: shot(dice, 8, 16, -5)),
        ("PIAT", (), {"hexes": 2}, lambda dice: shot(dice, 7, 15, -11)),
        ("ATR", (), {"facing": "rear"}, lambda dice: shot(dice, 12, 5, 2 + 1 - 6)),
        ("MOL-P", (), {"hexes": 2}, projector),
        ("MOL", ("check",), {"hexes": 0}, molotov),
        ("FT", (), {"hexes": 2}, lambda dice: flame(dice.two(), 4)),
        ("DC", (), {}, charge),
        ("mines", (), {"firepower": 8, "factors": 3}, minefield),
    ],
)
def test_the_odds_against_a_vehicle_agree_with_a_simulation(kind, ticks, choices, play):
    fight, dice = Fight("T-34 M43", kind, *ticks, **choices), Dice(kind)
    odds, seen = attacks.odds(fight.it, fight.stage), Counter(play(dice) for _ in range(TRIALS))
    assert odds.kill
    assert_close(seen["burn"] + seen["wreck"], odds.kill)
    assert_close(seen["burn"], odds.burn)
    assert_close(seen["stop"], odds.stop)


def test_the_odds_of_an_infantry_mg_agree_with_a_simulation():
    fight, dice = Fight("T-34 M43", ".50-cal", facing="rear", drm=4), Dice("MG")
    odds = attacks.odds(fight.it, fight.stage)
    assert odds.stop and not odds.kill
    assert_close(sum(machine_gun(dice) == "stop" for _ in range(TRIALS)), odds.stop)


def test_the_odds_of_a_vehicles_own_attacks_agree_with_a_simulation():
    dice = Dice("fights back")
    seen = Counter(dice.two() for _ in range(TRIALS))
    guns = chances(Fight("PzKpfw IVJ", "vehicle-cc", "with-cmg", defense=3).stage)
    assert_close(sum(seen[roll] for roll in range(6)), guns["eliminated"])
    assert_close(seen[6], guns["reduced"])
    grenade = chances(Fight("PzKpfw IVJ", "sN").stage)
    assert_close(seen[2] + seen[3], grenade["kia"])
    assert_close(sum(seen[roll] for roll in range(5, 10)), grenade["mc"])
