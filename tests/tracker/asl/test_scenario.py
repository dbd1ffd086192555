"""The Sniper reminder, and the next scenario of a campaign."""

import re

import pytest

from tests.support.guns import Battery
from tests.support.ift import Fight
from tests.support.table import Table
from tracker.asl.actions.add_pieces import AddVehicles
from tracker.asl.actions.clock import SetClock
from tracker.asl.actions.counters import SetEntry
from tracker.asl.actions.scenario_card import SetLength, SetSideFigure, WriteSpecialRule
from tracker.asl.actions.secrecy import KeepSecret
from tracker.asl.campaign import DROPPED, next_scenario, refits
from tracker.asl.dice.rolls import Roll
from tracker.asl.gunnery.records import Aim
from tracker.asl.gunnery.stepwise import RollToHit
from tracker.asl.infantry.commands import BeginAssault
from tracker.asl.infantry.records import Assault
from tracker.asl.model import force
from tracker.asl.model.scenario_card import scenario_card
from tracker.asl.parts import Clock
from tracker.core.state import EVERYTHING, TABLE
from tracker.errors import GameError
from tracker.formats.afvgame import Record, decode, encode
from tracker.play.session import Memory

A, B, C, T34 = "PzKpfw IVH A", "PzKpfw IVH B", "PzKpfw IVH C", "T-34 M43 A"


@pytest.fixture
def table():
    return with_snipers(Table.of([(3, "PzKpfw IVH"), (1, "SPW 251/1")], [(2, "T-34 M43"), (1, "OT-34")]))


def reminders(table, command):
    table.do(command)
    return [line for line in table.history()[-1].story_for(EVERYTHING) if "A14.1" in line]


@pytest.mark.parametrize(
    ("check", "dice", "count"),
    [
        ("fire", (2, 3), 1),
        ("fire:cmg", (4, 1), 1),
        ("mc", (2, 3), 1),
        ("possible-shock", (2, 3), 1),
        ("fire", (1, 2), 0),  # Its own side's SAN.
        ("fire:A", (2, 3), 0),  # It has no such round, so there was no shot.
        ("bog", (2, 3), 0),
        ("smoke:sD", (2, 3), 0),
        ("bombardment", (2, 3), 0),
    ],
)
def test_only_the_rolls_of_a14_1_wake_the_enemy_sniper(table, check, dice, count):
    assert len(reminders(table, Roll(vehicle=table.vehicle(A).id, check=check, dice=dice, drm=1))) == count


def test_a_shot_wakes_the_sniper_but_a_flamethrower_s_to_kill_roll_does_not(table):
    def shot(firer, weapon, shell):
        aim = Aim(firer=table.vehicle(firer).id, weapon=weapon, target=table.vehicle(A).id, hexes=1)
        return reminders(table, RollToHit(aim=aim, round=shell, dice=(1, 2)))

    assert shot(T34, "ma", "AP") == ["Sniper: 3 is the German SAN, if this is a fire or Movement Phase (A14.1)."]
    table.do(SetClock(clock=Clock(turn=1, half=1, phase="DFPh")))
    assert shot("T-34 M43 B", "ma", "AP") == ["Sniper: 3 is the German SAN (A14.1)."]
    assert table.history()[-1].story_for(TABLE)[0].endswith(", Sniper dr")
    flame = next(each for each in table.vehicle("OT-34 A").card.weapons if each.kind == "flamethrower")
    assert shot("OT-34 A", flame.id, "Flame") == []


@pytest.mark.parametrize(
    ("kind", "dice", "count"),
    [
        ("PSK", (2, 3), 1),
        ("PSK", (1, 2), 0),
        ("mines", (2, 3), 1),
        ("cc", (2, 3), 0),
        ("FT", (2, 3), 0),
        ("PIAT", (2, 3), 1),
        ("ATR", (2, 3), 1),
    ],
)
def test_infantry_and_mines_wake_the_sniper_of_the_side_that_they_attack(table, kind, dice, count):
    attack = BeginAssault(vehicle=table.vehicle(T34).id, assault=Assault(kind=kind, firepower=6), dice=dice)
    assert len(reminders(table, attack)) == count


def with_snipers(table):
    """A German DR of 5 wakes the Russian's, and a Russian DR of 3 the German's."""
    for side, san in (("German", 3), ("Russian", 5)):
        table.do(SetSideFigure(side=table.side(side), figure="san", number=san))
    return table


@pytest.mark.parametrize(("dice", "count"), [((3, 2), 1), ((1, 2), 0)])
def test_a_gun_s_shot_wakes_the_enemy_sniper(dice, count):
    assert with_snipers(Battery()).fire(dice).count("Sniper: 5 is the Russian SAN") == count


@pytest.mark.parametrize(
    ("attacker", "target", "kind", "dice", "whose"),
    [
        ("PzKpfw IVH", None, "overrun", (2, 3), "Russian"),
        ("PzKpfw IVH", None, "overrun", (1, 2), None),
        ("PzKpfw IVH", None, "mgs", (2, 3), "Russian"),
        ("gun:PaK 40", None, "gun", (2, 3), "Russian"),
        (None, "ZIS-5", "small-arms", (2, 3), "Russian"),
        (None, "ZIS-5", "small-arms", (1, 2), None),
        (None, "gun:russian/45mm-ptp-obr-32", "mortar", (2, 3), "Russian"),
        (None, "ZIS-5", "oba", (2, 3), None),
    ],
)
def test_an_attack_on_the_ift_wakes_the_sniper_unless_it_is_oba(attacker, target, kind, dice, whose):
    fight = with_snipers(Fight.between(attacker, target))
    told = fight.roll(fight.aim(presets=True, kind=kind, firepower=0 if attacker else 8), dice)
    assert re.findall(r"Sniper: \d is the (\w+) SAN", told) == ([whose] if whose else [])


def test_the_ift_roll_after_a_hit_wakes_the_sniper_too():
    fight = with_snipers(Fight.between("PzKpfw IVH"))
    assert "Sniper: 5 is the Russian SAN" in fight.roll(fight.aim(), (3, 1), (2, 3))


def test_a_captured_vehicle_wakes_its_old_side_s_sniper(table):
    table.set(A, "captured", "yes")
    assert "German SAN" in reminders(table, Roll(vehicle=table.vehicle(A).id, check="fire", dice=(1, 2)))[0]


def test_a_special_rule_that_another_player_has_changed_is_not_overwritten(table):
    table.do(WriteSpecialRule(text="One"))
    table.do(WriteSpecialRule(text="Two", replacing="One"))
    with pytest.raises(GameError, match="just been changed"):
        table.do(WriteSpecialRule(text="Three", replacing="One"))


def following(table, answers=(), viewer=EVERYTHING):
    chosen = {(table.vehicle(name).id, track): value for name, track, value in answers}
    game = next_scenario(table.game, "1945-01", chosen, viewer)
    return Table(Memory(decode(encode(Record(game)), "next").game))


def test_survivors_go_on_with_markers_cleared_and_a_question_for_each_lasting_state(table):
    table.do(SetLength(turns=6))
    table.do(SetEntry(vehicles=(table.vehicle("OT-34 A").id,), turn=4))
    for name, track, value in (
        (A, "schuerzen", "fitted"),
        (A, "leader", "9-1"),
        (A, "motion", "yes"),
        (A, "ammo.s", "depleted"),
        (A, "cmg", "disabled"),
        (B, "leader", "9-2"),
        (B, "stun", "stun-recall"),
        (C, "fate", "burning"),
        ("SPW 251/1 A", "passengers", "squad"),
        ("SPW 251/1 A", "fate", "exited"),
        (T34, "shock", "uk"),
        ("T-34 M43 B", "fate", "left"),
    ):
        table.set(name, track, value)
    asked = {
        each.vehicle.name: [q.track for q in each.questions[1:]] for each in refits(table.game.seen_by(EVERYTHING))
    }
    assert asked == {A: ["cmg", "ammo.s"], B: ["stun", "recall"], "SPW 251/1 A": [], T34: ["shock"], "T-34 M43 B": []}
    after = following(table, [(B, "recall", "no"), (T34, "fate", DROPPED)])
    sight = after.game.seen_by(EVERYTHING)
    left = {each.name: {k: v for k, v in each.parts.items() if "." in k} for each in force.vehicles(sight)}
    assert left == {
        A: {"track.schuerzen": "fitted", "track.leader": "9-1", "track.cmg": "disabled"},
        B: {"track.stun": "+1"},
        "SPW 251/1 A": {},
        "OT-34 A": {},
    }
    assert after.status(A, TABLE)["leader"] == "none"
    assert (scenario_card(sight).turns, scenario_card(sight).sides["Russian"].san) == (None, 5)
    with pytest.raises(GameError, match="cannot be"):
        following(table, [(A, "cmg", "bogged")])


def test_the_next_scenario_shows_the_table_nothing_of_a_side_s_secrets(table):
    plain = following(table, viewer=TABLE).game
    table.do(AddVehicles.some(2, "IS-2", table.side("Russian"), hidden=True))
    table.set("IS-2 ?1", "fate", "wreck")
    table.do(KeepSecret(vehicle=table.vehicle(T34).id, tracks=("ma",)))
    table.set(T34, "ma", "malfunctioned")
    assert refits(table.game.seen_by(TABLE)) == []
    after = following(table, viewer=TABLE)
    assert after.game.layers[TABLE] == plain.layers[TABLE]
    assert after.status(T34)["ma"] == "malfunctioned"
    assert [each.name for each in force.vehicles(after.game.seen_by(EVERYTHING)) if each.hidden] == ["IS-2 ?2"]
