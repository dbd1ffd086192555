"""A shot between two vehicles: its modifiers, its odds and its dice."""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from random import Random

import pytest

from tests.support.table import Table
from tracker import GameError
from tracker.asl.actions.add_pieces import AddVehicles
from tracker.asl.actions.secrecy import KeepSecret
from tracker.asl.actions.special_rules import ShowColumn
from tracker.asl.dice.die import ROLLS
from tracker.asl.gunnery.odds import odds
from tracker.asl.gunnery.shoot import Shoot
from tracker.asl.gunnery.shot import Aim, aimed
from tracker.asl.gunnery.stepwise import RollToHit
from tracker.asl.gunnery.waiting_hit import RollToKill, waiting_hit
from tracker.asl.model import force
from tracker.asl.views.shot import first_aim, shot_view
from tracker.asl.views.shot_rolls import to_kill_roll
from tracker.core.command import apply
from tracker.core.state import EVERYTHING, TABLE


class Duel(Table):
    @classmethod
    def between(cls, firer, target, date="1943-08", own=None, other=None):
        duel = cls.of([(1, firer)], [(1, target)], date)
        for vehicle, tracks in zip((duel.firer, duel.target), (own, other), strict=True):
            for track, value in (tracks or {}).items():
                duel.set(vehicle.name, track, value, TABLE)
        return duel

    firer = property(lambda self: force.vehicles(self.game.seen_by(EVERYTHING))[0])
    target = property(lambda self: force.vehicles(self.game.seen_by(EVERYTHING))[1])

    def aim(self, hexes=5, *ticks, **more):
        return Aim(firer=self.firer.id, target=self.target.id, hexes=hexes, ticks=ticks, **more)

    def shot(self, *args, viewer=EVERYTHING, **more):
        return aimed(self.game.seen_by(viewer), self.aim(*args, **more))

    def results(self, *args, **more):
        return {each.name: each for each in shot_view(self.game.seen_by(EVERYTHING), self.aim(*args, **more)).results}

    def fire(self, name, *dice, aim=None, actor=EVERYTHING):
        self.do(Shoot(aim=aim or self.aim(), round=name, dice=dice), actor)
        return "\n".join(self.last_story(TABLE))


@pytest.mark.parametrize(
    ("firer", "own", "hexes", "ticks", "drm"),
    [
        ("PzKpfw IVH", {}, 5, (), 0),
        *(("PzKpfw IVH", {}, 5, (f"turns-{n}",), n) for n in (1, 2, 3)),
        ("PzKpfw VG", {}, 5, ("turns-2",), 3),
        ("StuG IIIG", {}, 5, ("turns-2", "woods"), 8),
        ("PzKpfw IVH", {}, 5, ("advancing",), 2),
        ("PzKpfw IVH", {}, 5, ("advancing", "woods"), 3),
        ("PzKpfw IVH", {}, 5, ("bounding",), 4),
        ("StuG IIIG", {}, 5, ("brief",), 6),
        ("SPW 251/1", {}, 5, ("briefer",), 4),
        ("american/m4", {"gyro": "yes"}, 5, ("bounding",), 3),
        ("american/m4", {"gyro": "yes"}, 5, ("unstopped",), 4),
        *(("PzKpfw IVH", {}, 5, (tick,), 2) for tick in ("pinned", "intensive", "moved", "moving", "concealed")),
        *(("PzKpfw IVH", {}, 5, (tick,), 1) for tick in ("bu", "encircled", "terrain-1")),
        ("PzKpfw IVH", {}, 0, ("bore-sighted",), 2),
        ("PzKpfw IVH", {}, 0, ("woods",), 4),
        ("PzKpfw IVH", {}, 1, (), -2),
        ("PzKpfw IVH", {}, 2, ("moved",), 1),
        ("PzKpfw IVH", {}, 1, ("moving",), 2),
        ("PzKpfw IVH", {}, 1, ("unstopped",), 4),
        ("PzKpfw IVH", {}, 5, ("glimpsed", "bore-sighted"), 1),
        ("PzKpfw IVH", {}, 5, ("flash", "acquired-2"), 2),
        ("PzKpfw IVH", {}, 5, ("immobilize", "acquired-2"), 5),
        ("PzKpfw IVH", {"captured": "yes"}, 5, (), 2),
        ("PzKpfw IVH", {"leader": "9-2", "stun": "+1"}, 5, (), -1),
    ],
    ids=str,
)
def test_C5_and_C6_each_case(firer, own, hexes, ticks, drm):
    assert Duel.between(firer, "T-34 M43", own=own).shot(hexes, *ticks).drm == drm


def test_C6_7_target_size_and_what_is_ticked_beforehand():
    duel = Duel.between("PzKpfw IVH", "SU-152", other={"motion": "yes", "hull_down": "yes"})
    shot = aimed(duel.game.seen_by(TABLE), Aim(firer=duel.firer.id, target=duel.target.id))
    assert (shot.ticked, shot.drm) == ({"bu", "moving", "hull-down"}, 1 + 2 - 1)


@dataclass
class Model:
    """A shot as the charts tell it, with every figure looked up beforehand. It shares no code with the app."""

    to_hit: int
    basic: int
    change: int
    hull: tuple
    turret: tuple
    """AF of the front, side and rear."""
    drm: int = 0
    facing: int = 0
    depletion: int = 12
    kind: str = "ap"
    unarmored: int = 0
    morale: int = 8
    red_cs: bool = False
    multiple: bool = False
    rolls: int = 1
    hull_down: bool = False
    twice: bool = False
    skirts: bool = False
    same_hex: bool = False

    def play(self, chance):
        def die():
            return chance.randint(1, 6)

        def total(a, b):
            return a + b + self.drm + (min(a, b) if self.twice else 0)

        colored, white = die(), die()
        if colored + white > self.depletion:
            return "no-round"
        critical, turret, hits = False, colored < white, total(colored, white) <= self.to_hit
        multiple = self.multiple and hits and colored == white
        if colored + white == 2:
            third = 1 if total(1, 2) <= self.to_hit else die()
            critical = third == 1
            turret = self.hull_down if critical or hits else third == 2
            hits = hits or third <= 3
        if not hits or (self.hull_down and not turret):
            return "miss"
        facing = {1: 2, 2: 2, 3: 1, 4: 1, 5: 0, 6: 0}[colored] if self.same_hex else self.facing
        critical = critical and self.kind != "mg"
        dice = [(die(), die()) for _ in range(self.rolls)]
        results = [self.effect(*each, turret, facing, critical) for each in dice]
        second = dice[0][0] < dice[0][1]
        if multiple and not critical and (second or not self.hull_down):
            results.append(self.effect(die(), die(), second, facing, False))
        best = min(results, key=["burning", "wreck", "stopped", "possible", "nothing"].index)
        return ("stopped" if die() + die() > self.morale else "nothing") if best == "possible" else best

    def effect(self, colored, white, turret, facing, critical):
        armor, roll = (self.turret if turret else self.hull)[facing], colored + white
        if roll == 12:
            return "nothing"
        if armor is None:
            needed = self.unarmored * (2 if critical else 1)
        else:
            needed = self.basic * (2 if critical else 1) + self.change + (facing == 2) - armor
            roll += min(colored, white) if self.skirts and (facing == 1 or (facing == 2 and turret)) else 0
        if roll < needed:
            return "burning" if 2 * (roll - self.red_cs) <= needed else "wreck"
        if roll == needed:
            return "stopped"
        if roll == needed + 1 and armor is not None:
            return {"he": "stopped", "mg": "nothing"}.get(self.kind, "possible")
        return "nothing"


T34, PANZER, LIGHT = ((11, 6, 6), (11, 6, 6)), ((8, 3, 3), (6, 4, 4)), ((3, 1, 1), (3, 1, 1))
SHOTS = {
    "plain AP": (("PzKpfw IVH", "T-34 M43"), "AP", (10, "bu"), {}, Model(9, 17, 0, *T34, drm=1)),
    "APCR that may not be there": (
        ("PzKpfw IIIL", "T-34 M43"),
        "APCR",
        (2,),
        {},
        Model(10, 17, 2, *T34, -1, depletion=5),
    ),
    "only a 2 hits": (("PzKpfw IVH", "T-34 M43"), "AP", (33, "flash", "bu"), {}, Model(7, 17, -2, *T34, drm=5)),
    "not even a 2 hits, hull down": (
        ("PzKpfw IVH", "T-34 M43"),
        "AP",
        (50, "flash", "hull-down"),
        {"facing": "side"},
        Model(4, 17, -3, *T34, drm=4, facing=1, hull_down=True),
    ),
    "on the move": (
        ("PzKpfw IVH", "T-34 M43"),
        "HE",
        (4, "unstopped"),
        {"facing": "rear"},
        Model(10, 7, 0, *T34, 4, 2, kind="he", twice=True),
    ),
    "Multiple Hits": (
        ("T-60 M40", "PzKpfw IVH"),
        "AP",
        (4,),
        {"facing": "side"},
        Model(10, 7, 1, *PANZER, facing=1, multiple=True),
    ),
    "HEAT on Schuerzen": (
        ("SU-122", "PzKpfw IVH", "1943-08", None, {"schuerzen": "fitted"}),
        "HEAT",
        (0,),
        {},
        Model(10, 17, 0, *PANZER, drm=2, depletion=9, skirts=True, same_hex=True),
    ),
    "four rolls": (("SdKfz 7/1", "T-34 M43"), "AP", (1,), {"facing": "rear"}, Model(10, 6, 2, *T34, -2, 2, rolls=4)),
    "twin MGs": (
        ("PzKpfw IB", "PzKpfw IIF"),
        "AP",
        (3,),
        {"facing": "side"},
        Model(10, 4, 1, *LIGHT, 1, 1, kind="mg", rolls=2),
    ),
    "a red CS": (
        ("PzKpfw IIIL", "american/m4"),
        "AP",
        (7,),
        {"facing": "side"},
        Model(9, 13, 0, (8, 4, 4), (8, 6, 6), -1, 1, red_cs=True, morale=7),
    ),
    "a truck": (("T-70", "Opel 6700"), "AP", (14,), {}, Model(7, 10, 0, (None,) * 3, (None,) * 3, unarmored=8)),
}


@pytest.mark.parametrize("case", SHOTS)
def test_the_odds_sum_to_one_and_agree_with_a_simulation(case):
    vehicles, name, args, more, model = SHOTS[case]
    shot = Duel.between(*vehicles).shot(*args, **more)
    exact = odds(shot, next(each for each in shot.gun.rounds if each.name == name))
    assert sum(exact.chances.values()) == 1

    chance, tries = Random(case), 30_000
    seen = Counter(model.play(chance) for _ in range(tries))
    for outcome, expected in {
        "no-round": exact.of("no-round"),
        "miss": exact.of("miss"),
        "burning": exact.burn,
        "wreck": exact.of("wreck"),
        "stopped": exact.stop,
        "nothing": exact.of("none", "dud"),
    }.items():
        deviation = float(expected * (1 - expected) / tries) ** 0.5
        assert abs(seen[outcome] / tries - expected) <= 4 * deviation, outcome


def test_the_odds_of_an_easy_kill_worked_by_hand():
    shot = Duel.between("PzKpfw VIB", "T-34 M43").shot(5, facing="side")
    found = odds(shot, shot.gun.rounds[0])
    assert (found.hit, found.kill) == (Fraction(33, 36), Fraction(33, 36) * Fraction(35, 36))


@pytest.mark.parametrize(
    ("vehicles", "name", "ticks", "more"),
    [
        (("PzKpfw IIIL", "T-34 M43"), "APCR", (20, "flash"), {"facing": "side"}),
        (("OT-34", "PzKpfw IVH"), "Flame", (2,), {"weapon": "sa"}),
    ],
)
def test_every_way_that_the_dice_can_fall_gives_the_odds_that_were_shown(vehicles, name, ticks, more):
    duel = Duel.between(*vehicles)
    sight, aim, found = duel.game.seen_by(EVERYTHING), duel.aim(*ticks, **more), Counter()

    def follow(dice, weight):
        shoot = Shoot(aim=aim, round=name, dice=dice)
        if wanted := shoot.wanting(sight):
            throws = ROLLS if wanted.count == 2 else [(die,) for die in range(1, 7)]
            for throw in throws:
                follow((*dice, *throw), weight / len(throws))
        else:
            found[next((w.value for w in shoot.plan(sight).writes if w.part == "track.fate"), None)] += weight

    follow((), Fraction(1))
    shot = aimed(sight, aim)
    exact = odds(shot, next(each for each in shot.gun.rounds if each.name == name))
    assert exact.kill and (found["wreck"], found["burning"]) == (exact.of("wreck"), exact.burn)


def test_the_best_round_counts_the_second_try_and_spares_what_can_run_out():
    duel = Duel.between("PzKpfw IIIL", "T-34 M43")
    assert [name for name, each in duel.results(3).items() if each.best] == ["APCR"]
    assert [name for name, each in duel.results(35, facing="side").items() if each.best] == ["AP"]
    assert duel.results(35)["APCR"].remark == "No kill at this range"
    duel.set(duel.firer.name, "ammo.A", "depleted")
    assert [*duel.results(3)] == ["AP", "HE"]


def test_the_turret_follows_the_hull_unless_it_is_turned():
    duel = Duel.between("T-34 M43", "PzKpfw IVH")
    figures = (duel.results(7, facing="rear", **more)["AP"] for more in ({}, {"turret_facing": "front"}))
    assert [(each.hull, each.turret) for each in figures] == [("11", "10"), ("11", "7")]


def test_one_step_changes_both_vehicles():
    duel = Duel.between("PzKpfw IIIL", "T-34 M43")
    opening = duel.game
    story = duel.fire("APCR", 2, 3, 3, 4)
    assert story.startswith("PzKpfw IIIL A at T-34 M43 A: Shock, APCR depleted, ROF kept")
    assert (duel.firer.state("ammo.A"), duel.target.state("shock")) == ("depleted", "shock")
    duel.undo()
    assert duel.game == opening


@pytest.mark.parametrize(
    ("firer", "name", "ticks", "dice", "headline"),
    [
        ("PzKpfw IIIL", "APCR", (5,), (3, 3), "APCR depleted, no shot"),
        ("PzKpfw IVH", "AP", (5,), (6, 6), "miss, MA malfunctioned"),
        ("PzKpfw IVH", "AP", (5, "hull-down"), (4, 2), "miss"),
        ("PzKpfw IVH", "AP", (5,), (3, 3, 6, 6), "dud"),
        ("PzKpfw IVH", "AP", (5,), (1, 1, 5, 6), "Burning wreck, ROF kept"),
        ("PzKpfw IVH", "AP", (5, "immobilize"), (3, 2), "Immobilized"),
        ("PzKpfw IVH", "AP", (5, "immobilize"), (2, 3), "wasted"),
        ("Sturmtiger", "HE", (5,), (3, 3, 2, 4, 4), "Burning wreck"),
        ("Sturmtiger", "HE", (5,), (3, 3, 3, 4, 4), "no effect"),
    ],
)
def test_what_the_dice_come_to(firer, name, ticks, dice, headline):
    duel = Duel.between(firer, "T-34 M43")
    assert duel.fire(name, *dice, aim=duel.aim(*ticks)).splitlines()[0].endswith(f"A: {headline}")


@pytest.mark.parametrize(
    ("name", "dice", "hexes", "words"),
    [
        ("AP", (3, 3), 5, "needs two more dice: To Kill"),
        ("AP", (6, 5, 1, 1), 5, "settled without"),
        ("HEAT", (1, 1), 5, 'no round "HEAT"'),
        ("APCR", (1, 1), 60, "No kill at this range"),
    ],
)
def test_a_shot_that_makes_no_sense_is_refused(name, dice, hexes, words):
    duel = Duel.between("PzKpfw IVH", "T-34 M43")
    with pytest.raises(GameError, match=words):
        duel.fire(name, *dice, aim=duel.aim(hexes))


def test_D3_41_the_firers_leader_is_revealed_only_if_he_makes_the_hit():
    duel = Duel.between("PzKpfw IVH", "T-34 M43")
    german = duel.side("German")
    duel.set(duel.firer.name, "leader", "9-2", german)
    assert [duel.shot(viewer=viewer).drm for viewer in (german, duel.side("Russian"), TABLE)] == [-2, 0, 0]
    assert "9-2" not in duel.fire("AP", 4, 3, 6, 5, actor=german)
    assert "9-2 Armor Leader is revealed" in duel.fire("AP", 6, 5, 6, 5, actor=german)
    assert duel.status(duel.firer.name, TABLE)["leader"] == "9-2"


def test_secret_schuerzen_are_unknown_to_the_firer_and_revealed_once_they_count():
    duel = Duel.between("SU-122", "PzKpfw IVH")
    owner, aim = duel.target.side, duel.aim(facing="side")
    duel.do(KeepSecret(vehicle=duel.target.id, tracks=("schuerzen",)), owner)
    duel.set(duel.target.name, "schuerzen", "fitted", owner)
    assert "Schuerzen" not in shot_view(duel.game.seen_by(duel.firer.side), aim).results[0].remark
    assert "for Schuerzen" in duel.fire("HEAT", 2, 2, 5, 6, aim=aim)
    assert duel.status(duel.target.name, TABLE)["schuerzen"] == "fitted"


def test_a_hidden_vehicle_can_aim_but_is_revealed_before_it_fires():
    duel = Duel.between("PzKpfw IVH", "T-34 M43")
    german = duel.side("German")
    duel.do(ambush := AddVehicles.some(1, "PzKpfw VG", german, hidden=True), german)
    view = shot_view(duel.game.seen_by(german), Aim(firer=ambush.vehicles[0].id, target=duel.target.id))
    with pytest.raises(GameError, match="hidden"):
        duel.do(view.results[0].command.model_copy(update={"dice": (6, 5)}), german)
    assert duel.do(view.reveals[0].command, german) == "PzKpfw VG A revealed"


@pytest.mark.parametrize(
    ("firer", "name", "ticks"),
    [
        ("PzKpfw IIIL", "APCR", (7,)),
        ("T-60 M40", "AP", (0,)),
        ("SdKfz 7/1", "AP", (1, "hull-down")),
        ("Sturmtiger", "HE", (5,)),
        ("PzKpfw IVH", "AP", (50, "flash")),
        ("PzKpfw IVH", "AP", (3, "immobilize")),
    ],
)
def test_a_shot_rolled_step_by_step_ends_as_it_does_with_all_its_dice(firer, name, ticks):
    duel, chance = Duel.between(firer, "PzKpfw IIF"), Random(firer)
    aim, opening = duel.aim(*ticks), duel.game
    for first in [(1, 1), (2, 2), *(chance.choice(ROLLS) for _ in range(12))]:
        stepwise, dice = apply(opening, RollToHit(aim=aim, round=name, dice=first))[0], first
        while waiting_hit(gunner := force.vehicle(stepwise.seen_by(TABLE), aim.firer)):
            more = chance.choice(list(to_kill_roll(gunner).outcomes))
            stepwise, dice = apply(stepwise, RollToKill(vehicle=aim.firer, dice=more))[0], (*dice, *more)
        assert stepwise == apply(opening, Shoot(aim=aim, round=name, dice=dice))[0], dice


def test_a_waiting_hit_is_not_replaced_by_another_shot_or_rolled_twice():
    duel = Duel.between("PzKpfw IVH", "T-34 M43")
    duel.do(to_hit := RollToHit(aim=duel.aim(), round="AP", dice=(1, 4)))
    with pytest.raises(GameError, match="awaits its To Kill roll"):
        duel.do(to_hit)
    with pytest.raises(GameError, match="takes two dice"):
        duel.do(RollToKill(vehicle=duel.firer.id, dice=(3,)))
    duel.do(to_kill := RollToKill(vehicle=duel.firer.id, dice=(6, 5)))
    with pytest.raises(GameError, match="no hit"):
        duel.do(to_kill)


def test_C6_5_the_marker_column_follows_the_acquisition_and_has_the_last_word():
    duel = Duel.between("PzKpfw IVH", "T-34 M43")
    duel.do(ShowColumn(column="acquisition", shown=True))
    duel.fire("AP", 6, 5)
    assert duel.firer.state("acquisition") == "-1"
    for marker, ticks in (("-2", {"acquired-2"}), ("none", set())):
        duel.set(duel.firer.name, "acquisition", marker)
        assert set(first_aim(duel.firer).ticks) == ticks
    duel.fire("AP", 6, 5)
    duel.set(duel.firer.name, "ma", "malfunctioned")
    assert duel.firer.state("acquisition") == "none"


def test_D11_12_a_stabilized_gun_keeps_its_acquisition_on_the_move():
    duel = Duel.between("american/m4", "PzKpfw IVH", own={"gyro": "yes"})
    duel.fire("AP", 6, 5)
    duel.set(duel.firer.name, "motion", "yes")
    assert {"acquired-1", "bounding", "unstopped"} <= set(first_aim(duel.firer).ticks)
