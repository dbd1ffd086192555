"""The exact odds of each kind of IFT attack, against a seeded simulation that shares no code with them."""

from collections import Counter
from random import Random

import pytest

from tests.cards_data.test_ift import COLUMNS, ROWS
from tests.support.ift import Fight
from tracker.asl.ift.odds import ift_odds

TRIALS = 20_000
BOTH = ("with:bmg", "with:cmg")


def cell(column, final):
    label = ROWS[min(max(final, 0), 16)][COLUMNS.index(column)]
    return next(
        (kind for end, kind in (("KIA", "kia"), ("MC", "mc"), ("PTC", "ptc")) if label.endswith(end)), None
    ) or ("k" if label.startswith("K/") else "none")


def dr(die):
    return die() + die()


def he_at_infantry(die):
    """A 75 at 7 hexes, into a wooden building: TH 7, +2."""
    roll = dr(die)
    if roll + 2 > 7:
        return "none"
    return cell(24, dr(die) - 2) if roll == 2 and die() <= 3 else cell(12, dr(die))


def he_on_the_area_row(die):
    roll = dr(die)
    if roll > 7:
        return "none"
    return cell(24, dr(die) - 1) if roll == 2 else cell(6, dr(die) + 1)


def multiple_hits(die):
    """A 37 at 3 hexes: TH 8."""
    colored, white = die(), die()
    if colored + white > 8:
        return "none"
    if colored + white < 4:
        return cell(8, dr(die))
    return cell(4, min(dr(die), dr(die)) if colored == white else dr(die))


def canister(die):
    """C7, at 12 FP."""
    roll = dr(die)
    return cell(12, roll + 1) if roll <= 7 else "none"


def mgs_at_a_truck(die):
    roll, order = dr(die), ["none", "immobilized", "wreck", "burning"]
    final = roll + 3
    harm = "burning" if final <= 3 else "wreck" if final < 7 else "immobilized" if final == 7 else "none"
    lucky = {1: "burning", 2: "wreck", 3: "immobilized"}.get(die(), "none") if roll == 2 else "none"
    return max(harm, lucky, key=order.index)


def oba_at_a_tank(die):
    """100mm on a T-34: a K on 4, and on 7 for the 40 FP of a Critical Hit."""
    colored, white = die(), die()
    final, k = colored + white, 7 if colored + white == 2 else 4
    if final < k:
        return "burning" if 2 * final <= k else "wreck"
    return "none" if final > k + 1 else "shock" if colored < white else "immobilized"


def he_at_a_gun(die):
    """An Emplaced small Gun at 3 hexes: TH 8, +3."""
    roll = dr(die)
    if roll + 3 > 8:
        return "none"
    if roll == 2 and die() <= 4:
        return "destroyed"
    return {"kia": "destroyed", "k": "malfunctioned"}.get(cell(12, dr(die)), "none")


def overrun_of_a_gun(die):
    if cell(16, dr(die) - 1) != "kia":
        return "none"
    return {"kia": "destroyed", "k": "malfunctioned"}.get(cell(16, die() - 1), "none")


IVH, GUN = "PzKpfw IVH", "gun:45mm PTP obr. 32"
CASES = [
    (he_at_infantry, IVH, None, (), {"hexes": 7, "tem": 2}),
    (he_on_the_area_row, IVH, None, (), {"area": True, "tem": 1}),
    (multiple_hits, "PzKpfw 38(t)E", None, (), {}),
    (canister, "american/M5A1", None, (), {"round": "Canister", "tem": 1}),
    (lambda die: cell(6, dr(die) - 1), IVH, None, (*BOTH, "ffnam"), {"kind": "mgs", "hexes": 9}),
    (lambda die: cell(16, dr(die) + 1), IVH, None, ("with:ma", *BOTH), {"kind": "overrun", "tem": 1}),
    (lambda die: cell(30, dr(die)), "PzKpfw III(Fl)", None, (), {"round": "Flame", "hexes": 1, "tem": 3}),
    (mgs_at_a_truck, IVH, "ZIS-5", BOTH, {"kind": "mgs", "tem": 3}),
    (oba_at_a_tank, None, "T-34 M43", (), {"kind": "oba", "firepower": 20}),
    (he_at_a_gun, IVH, GUN, ("emplaced", "shield"), {}),
    (overrun_of_a_gun, IVH, GUN, ("with:ma", *BOTH, "open-ground"), {"kind": "overrun"}),
]


@pytest.mark.parametrize(("simulated", "attacker", "target", "cases", "aim"), CASES)
def test_the_odds_agree_with_a_simulation(simulated, attacker, target, cases, aim):
    odds, chance = ift_odds(Fight.between(attacker, target).attack(*cases, **aim)), Random(7)
    counts = Counter(simulated(lambda: int(chance.random() * 6) + 1) for _ in range(TRIALS))
    exact = odds.harm if target else odds.personnel
    assert len(counts) > 2
    for outcome in {*counts, *exact} - {"none"}:
        expected = float(exact.get(outcome, 0))
        assert counts[outcome] / TRIALS == pytest.approx(expected, abs=4 * (expected * (1 - expected) / TRIALS) ** 0.5)
