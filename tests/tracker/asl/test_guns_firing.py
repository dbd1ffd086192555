"""A Gun's weapon and its shot at a vehicle, over all rolls."""

from collections import Counter
from random import Random

import pytest

from tests.support.dice import rolls, steps, totals
from tests.support.guns import ROLLS, Battery
from tracker import GameError
from tracker.asl.actions.clock import EndPlayerTurn
from tracker.asl.actions.gun_moves import Limber, SetBoreSight
from tracker.asl.gunnery.acquisition import acquired_level
from tracker.asl.gunnery.last_shot import may_fire_again
from tracker.asl.gunnery.odds import odds
from tracker.asl.gunnery.shoot import Shoot
from tracker.asl.gunnery.waiting_hit import RollToKill, waiting_hit
from tracker.asl.model import guns
from tracker.asl.views.log import log
from tracker.asl.views.shot import shot_view
from tracker.core.state import TABLE
from tracker.formats.afvgame import copy_for, encode

MALF, REMOVED = {"ma": "malfunctioned"}, {"ma": "disabled", "fate": "eliminated"}


def keeps_rof(battery, *ticks, **more):
    return {dice for dice, _ in battery.each_shot(*ticks, **more) if may_fire_again(battery.it, "ma")}


def colored_up_to(rof, breaks=12):
    return rolls(lambda colored, white: colored <= rof and colored + white < breaks)


def test_C2_28_a_gun_is_B12_unless_listed():
    Battery().changes("fire", "C2.28", steps((12, MALF)))
    Battery("PaK 97/38").changes("fire", "C2.28", steps((11, MALF)))


def test_C2_28_what_would_disable_a_vehicles_gun_removes_a_gun():
    Battery().changes("fire", "C2.28", steps((12, REMOVED), (10, MALF)), ticks=("intensive",))


@pytest.mark.parametrize(("card", "repairs"), [("PaK 40", 1), ("danish/machinecannon-20mm-m-35", 2)])
def test_A9_72_a_dr_up_to_its_R_repairs_it_and_a_6_removes_it(card, repairs):
    battery = Battery(card, ma="malfunctioned")
    battery.changes("repair", "A9.72", steps((6, REMOVED), (repairs + 1, {}), (1, {"ma": "ok"})))
    assert battery.due() == ["Repair"]


@pytest.mark.parametrize("state", [{"broken": "yes"}, {"manned": "none"}, {"captured": "yes"}, {"carriage": "hooked"}])
def test_A9_72_only_its_own_sides_unbroken_crew_repairs_it_and_not_in_tow(state):
    battery = Battery(ma="malfunctioned", **state)
    assert "Repair" not in battery.due()
    assert "Against the rules?" in battery.roll("repair", 1)


def test_C8_9_its_special_ammunition_runs_out_as_a_vehicles_does():
    gone = {"ammo.A": "depleted"}
    battery = Battery("PaK 38", "1942-06")
    number = battery.it.today.ammo[0].numbers[0]
    battery.changes("fire:A", "C8.9", steps((12, gone | MALF), (number, gone)))


def test_D3_71_low_ammo_lowers_any_guns_B():
    Battery(low_ammo="yes").changes("fire", "C2.28", steps((12, REMOVED), (11, MALF)))


def test_a_gun_whose_HEAT_has_a_B_of_its_own_uses_it():
    battery = Battery("finnish/75-pstk-97-38-g")
    assert battery.says("fire", "Gun malfunctioned") == totals(11, 12)
    assert battery.says("fire:H", "Gun malfunctioned") == totals(12)


@pytest.mark.parametrize(
    ("state", "times"),
    [
        ({"manned": "squad"}, 1),
        ({"manned": "half-squad"}, 1),
        ({"captured": "yes"}, 1),
        ({"captured": "yes", "manned": "squad"}, 2),
    ],
)
def test_C5_8_other_infantry_fire_it_as_if_captured_and_captors_who_are_no_crew_doubly(state, times):
    battery = Battery("PaK 38", **state)
    shot = battery.shot()
    assert shot.drm - Battery("PaK 38").shot().drm == 2 * times and shot.gun.coloring.colors == ("red",)
    battery.changes("fire", "A.11", steps((12, REMOVED), (12 - 2 * times, MALF)))
    assert keeps_rof(battery) == colored_up_to(3 - times, 12 - 2 * times)


@pytest.mark.parametrize(("card", "first"), [("PaK 40", 3), ("german/8-8cm-pak-43", 1)])
def test_C2_3_case_A_is_NT_unless_it_turns_all_round(card, first):
    battery = Battery(card)
    still = battery.shot().drm
    assert [battery.shot(f"turns-{n}").drm - still for n in (1, 2, 3)] == [first, first + 1, first + 2]
    assert battery.shot("turns-1", "woods").drm - still == 2 * first


def test_C2_5_an_NT_gun_that_turns_has_one_less_ROF_for_that_shot():
    battery = Battery("PaK 38")
    assert keeps_rof(battery) == colored_up_to(3)
    assert keeps_rof(battery, "turns-1") == colored_up_to(2)
    assert "−1 for turning (C2.5)" in battery.fire((2, 6), "turns-1")
    assert "It keeps its ROF: a colored 3 against ROF 3 (" in battery.fire((3, 6), "terrain-3")


def test_C2_5_an_all_round_mount_and_an_81mm_mortar_keep_their_ROF():
    assert keeps_rof(Battery("FlaK 43"), "turns-1") == colored_up_to(3)
    assert Battery("GrW 34").says("fire", "ROF kept", ticks=("turns-1",)) == colored_up_to(3)
    assert Battery("GrW 42").says("fire", "ROF kept", ticks=("turns-1",)) == colored_up_to(1)


def test_C2_5_a_gun_with_no_ROF_that_turns_loses_its_intensive_fire():
    battery = Battery("sIG 33", columns=("fired",))
    fired = {"fired": "intensive"}
    battery.changes("fire", "C2.5", steps((12, fired | MALF), (2, fired)), ticks=("turns-1",))


def test_the_muzzle_loaded_bomb_has_one_less_ROF():
    battery = Battery("PaK 35/36", "1942-06")
    assert battery.says("fire:H", "ROF kept") == rolls(lambda colored, white: colored <= 2 and colored + white <= 6)


def test_C5_11_it_cannot_turn_again_in_a_phase_after_firing_from_woods():
    battery = Battery().start_the_clock()
    battery.fire((6, 5), "woods")
    assert "(C5.11)" in "".join(shot_view(battery.sight, battery.aim("woods", "turns-1")).cautions)
    assert not shot_view(battery.sight, battery.aim("woods")).cautions


def test_A7_81_a_pinned_crew_has_plus_2_no_ROF_and_cannot_turn_until_the_turn_ends():
    battery = Battery(pin="pinned")
    assert battery.shot("pinned").drm - battery.shot().drm == 2 and not keeps_rof(battery, "pinned")
    assert "cannot turn its Gun (A7.81)" in battery.fire((6, 5), "pinned", "turns-1")
    battery.do(EndPlayerTurn())
    assert battery.it.state("pin") == "no"


def test_C6_5_it_acquires_its_target_and_loses_that_when_its_crew_breaks():
    battery = Battery()
    battery.fire((6, 5))
    battery.fire((6, 5), "acquired-1", "terrain-3")
    assert acquired_level(battery.it, "ma", battery.enemy.id) == 2
    assert acquired_level(battery.put("broken", "yes").it, "ma", battery.enemy.id) == 0


@pytest.mark.parametrize(("card", "ticks", "level"), [("LG 40", (), 1), ("LG 40", ("moving",), 0), ("87 K/95", (), 0)])
def test_C12_a_recoilless_gun_acquires_no_moving_target_and_some_guns_none_at_all(card, ticks, level):
    battery = Battery(card)
    battery.fire((5, 5), *ticks, "terrain-3", round="HE")
    assert acquired_level(battery.it, "ma", battery.enemy.id) == level


@pytest.mark.parametrize("morale", [7, 8])
def test_C5_64_overrun_prevention_is_the_crews_NMC_and_counts_only_below_its_morale(morale):
    battery = Battery(columns=("fired",))
    for dice, story in battery.each_shot(f"overrun-{morale}", "intensive", hexes=0, drm=-6):
        gun, total = battery.it, sum(dice)
        assert (waiting_hit(gun) is not None) == (total < morale), story
        assert (gun.state("pin"), gun.state("broken")) == (
            "pinned" if total == morale else "no",
            "yes" if total > morale else "no",
        )
        assert gun.state("fired") == "no-fire" and (gun.state("ma") != "ok") == (total >= 10) and "C5.64" in story


def test_C5_641_a_gun_with_no_fire_marker_takes_the_NMC_but_not_the_marker():
    battery = Battery(columns=("fired",))
    assert "crew broken" in battery.fire((5, 5), "overrun-8", hexes=0)
    assert (battery.it.state("fired"), battery.it.state("ma")) == ("none", "ok")
    assert "No IF" in Battery("17cm K 18").fire((5, 5), "overrun-8", hexes=0, round="HE")


def test_D7_22_reaction_fire_strikes_the_rear_free_of_cases_A_and_E():
    battery = Battery()
    assert battery.shot("reaction", "turns-2", hexes=0).drm == battery.shot().drm
    for dice, _ in battery.each_shot("reaction", hexes=0):
        if waiting_hit(battery.it) and sum(dice) > 2:
            assert " rear (C3.9)" in battery.told(RollToKill(vehicle=battery.it.id, dice=(3, 3)))
            battery.undo()


def test_C6_4_a_bore_sight_is_a_secret_worth_minus_2_to_the_original_crew():
    battery = Battery()
    battery.do(SetBoreSight(gun=battery.it.id, location="K7"), battery.side("German"))
    assert guns.guns(battery.game.seen_by(TABLE))[0].state("bore_sighted") == "no"
    assert battery.shot("bore-sighted").drm - battery.shot().drm == -2
    assert "original crew" not in battery.fire((6, 5), "bore-sighted", "terrain-3")
    assert "original crew" in battery.put("manned", "squad").fire((5, 4), "bore-sighted", "terrain-3")
    with pytest.raises(GameError, match="Only the German view"):
        battery.do(SetBoreSight(gun=battery.it.id, location="A1"), battery.side("Russian"))


def test_C10_24_limbered_it_hits_as_the_lesser_barrel_and_kills_as_the_real_one():
    battery = Battery("FlaK 18")
    ready = battery.shot(hexes=20)
    battery.do(Limber(gun=battery.it.id, limbered=True))
    limbered = battery.shot(hexes=20)
    assert limbered.to_hit(limbered.gun.rounds[0]) == ready.to_hit(ready.gun.rounds[0]) - 1
    assert limbered.gun.rounds[0].basic == ready.gun.rounds[0].basic == 20
    assert keeps_rof(battery) == colored_up_to(1, 11) and not shot_view(battery.sight, battery.aim()).cautions


@pytest.mark.parametrize(
    ("card", "state", "rule"),
    [
        ("leFH 18", {"carriage": "limbered"}, "C10.21"),
        ("FlaK 18", {"carriage": "hooked"}, "C10.1"),
        ("GrW 34", {"carriage": "dismantled"}, "C9.2"),
        ("PaK 40", {"manned": "none"}, "unmanned"),
    ],
)
def test_C10_a_gun_that_may_not_fire_is_told_so(card, state, rule):
    story = Battery(card, **state).roll("fire", 3, 3)
    assert rule in story.partition("Against the rules?")[2]


def test_C10_25_RFNM_cannot_turn_has_no_case_L_and_doubles_case_J_within_6_hexes():
    battery = Battery("15cm K 18")
    still = battery.shot().drm
    assert battery.shot(hexes=1).drm == still
    assert [battery.shot("moving", hexes=hexes).drm - still for hexes in (6, 7)] == [4, 2]
    with pytest.raises(GameError, match="does not apply"):
        battery.shot("turns-1")
    assert "(C10.25)" in "".join(shot_view(battery.sight, battery.aim(hexes=0)).cautions)


def after_each_shot(battery, *ticks, **more):
    """What the table sees of the Gun after each roll: "hidden", "?" or "known"."""
    found = {}
    for dice, _ in battery.each_shot(*ticks, actor=battery.side("German"), **more):
        seen = guns.guns(battery.game.seen_by(TABLE))
        found[dice] = {"yes": "?", "no": "known"}[seen[0].state("concealed")] if seen else "hidden"
    return found


@pytest.mark.parametrize("start", [{"hidden": True}, {"concealed": "yes"}])
@pytest.mark.parametrize(("ticks", "reveals"), [((), 5), (("seen-far",), 6)])
def test_A12_34_the_colored_die_reveals_an_emplaced_gun_or_leaves_it_under_a_question_mark(start, ticks, reveals):
    found = after_each_shot(Battery(**start), *ticks)
    otherwise = "hidden" if "hidden" in start else "?"
    assert found == {dice: "known" if dice[0] >= reveals else otherwise for dice in ROLLS}


def test_A12_11_under_a_question_mark_its_type_is_still_a_secret():
    battery = Battery(hidden=True)
    battery.fire((2, 6), "terrain-3", actor=battery.side("German"))
    assert battery.it.state("concealed") == "yes"
    (line,) = log(battery.game.seen_by(TABLE), battery.history())
    assert line.what == "A Gun under ? at T-34/85 A: miss"
    assert b"pak" not in encode(copy_for(battery.record(), battery.side("Russian"))).lower()


@pytest.mark.parametrize(
    ("card", "state", "more"), [("PaK 40", {}, {"hexes": 0}), ("LG 40", {}, {}), ("PaK 40", {"emplaced": "no"}, {})]
)
def test_A12_34_range_0_a_recoilless_gun_and_one_not_emplaced_are_always_revealed(card, state, more):
    assert set(after_each_shot(Battery(card, hidden=True, **state), round="HE", **more).values()) == {"known"}


def test_A12_34_a_round_that_was_not_there_reveals_nothing():
    battery = Battery("PaK 38", "1942-06", hidden=True)
    number = battery.it.today.ammo[0].numbers[0]
    hidden = {
        dice
        for dice, _ in battery.each_shot(round="APCR")
        if battery.it.hidden and not battery.it.parts.get("track.concealed")
    }
    assert hidden == totals(number + 1, 11)
    battery.fire((5, 5), round="APCR", actor=battery.side("German"))
    assert not log(battery.game.seen_by(TABLE), battery.history())


def test_A12_34_seen_by_nobody_it_stays_hidden_and_the_table_learns_only_the_result():
    battery = Battery(hidden=True)
    assert set(after_each_shot(battery, "unseen").values()) == {"hidden"}
    battery.fire((3, 2), "unseen", facing="side")
    battery.do(RollToKill(vehicle=battery.it.id, dice=(1, 2)))
    lines = log(battery.game.seen_by(TABLE), battery.history())
    assert [line.what.partition(":")[0] for line in lines] == ["A hidden Gun at T-34/85 A"] * 2
    assert "PaK" not in str(lines) and battery.it.id not in str(list(battery.game.seen_by(TABLE).layers[TABLE].items()))
    assert battery.enemy.gone


def test_A12_34_the_plain_roll_and_a_whole_shot_reveal_it_too():
    battery = Battery(hidden=True)
    assert battery.roll("fire", 5, 1).startswith("7.5cm PaK 40 A:")
    assert (battery.it.hidden, battery.it.state("concealed")) == (False, "no")
    battery.undo()
    battery.do(Shoot(aim=battery.aim(facing="side"), round="AP", dice=(2, 3, 1, 2)))
    assert (battery.it.hidden, battery.it.state("concealed"), battery.enemy.gone) == (True, "yes", True)


def simulated(chance, needs, kill_numbers, morale):
    """One AP shot at an AFV with no third die and no Multiple Hits, written from C3.7, C3.9, C5.64 and C7.7 alone."""
    colored, white = chance.randint(1, 6), chance.randint(1, 6)
    if colored + white > needs or colored + white >= morale:
        return "miss"
    hull, turret, basic = kill_numbers
    number = hull + basic if colored + white == 2 else turret if colored < white else hull
    roll = chance.randint(1, 6) + chance.randint(1, 6)
    if roll == 12 or roll >= number:
        return "hit"
    return "burn" if roll <= number / 2 else "wreck"


@pytest.mark.parametrize(
    ("card", "ticks", "aim", "needs", "kill_numbers", "morale"),
    [
        # TH 10; a T-34 M41's hull and turret are 11 and 8 in front, and 6 at the side.
        ("PaK 40", ("turns-1", "moving"), {"hexes": 4}, 10 - 3 - 2, (17 - 11, 17 - 8, 17), 99),
        ("PaK 38", ("bore-sighted", "terrain-3"), {"hexes": 5, "facing": "side"}, 10 + 2 - 3, (13 - 6, 13 - 6, 13), 99),
        ("FlaK 18", ("turns-2", "woods"), {"hexes": 6}, 10 - 4, (20 - 11, 20 - 8, 20), 99),
        ("PaK 40", ("overrun-7",), {"hexes": 4}, 10, (17 - 11, 17 - 8, 17), 7),
    ],
)
def test_the_odds_of_a_guns_shot_agree_with_a_simulation(card, ticks, aim, needs, kill_numbers, morale):
    shot, chance, count = Battery(card, enemy="T-34 M41").shot(*ticks, **aim), Random(18), 40_000
    seen = Counter(simulated(chance, needs, kill_numbers, morale) for _ in range(count))
    exact = odds(shot, shot.gun.rounds[0])
    measured = (count - seen["miss"], seen["wreck"] + seen["burn"], seen["burn"])
    assert [float(each) for each in (exact.hit, exact.kill, exact.burn)] == pytest.approx(
        [each / count for each in measured], abs=0.008
    )
