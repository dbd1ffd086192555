"""Crews, movement, hits and fates: each row of the rules, over every roll."""

import re

import pytest

from cards_data import all_cards
from tests.support.dice import Tank, rolls, steps, totals
from tracker import GameError
from tracker.asl.actions.clock import EndPlayerTurn
from tracker.asl.model.crew import crew_morale

STUN, RECALLED = {"stun": "stun"}, {"stun": "stun-recall"}
BOGGED, STUCK = {"mobility": "bogged"}, {"mobility": "immobilized"}
WRECK, BURNING = {"fate": "wreck"}, {"fate": "burning"}
SHOCK, TC, NTC = {"shock": "shock"}, {"owes_tc": "yes"}, {"owes_ntc": "yes"}


@pytest.mark.parametrize(
    ("card", "morale"),
    [
        *(("PzKpfw IVH", 8), ("italian/m13-40", 7), ("romanian/R-2", 7), ("PzKpfw VIE", 9), ("american/m4", 7)),
        *(("british/sherman-ii-a", 8), ("SdKfz 10/4", 7), ("american/dukw", 6)),
    ],
)
def test_D5_1_crew_morale(card, morale):
    assert crew_morale(Tank(card).it) == morale


@pytest.mark.parametrize(
    ("more", "morale"),
    [
        ({}, 8),
        ({"leader": "10-2"}, 10),
        ({"leader": "8-1"}, 8),
        ({"rules": {"inexperienced": True}}, 6),
        ({"rules": {"morale": -1}}, 7),
    ],
    ids=str,
)
def test_D5_34_a_failed_mc_stuns_and_a_12_recalls_at_the_morale_of_D3_42(more, morale):
    Tank("PzKpfw IVH", **more).changes("mc", "D5.34", steps((12, RECALLED), (morale + 1, STUN)))


def test_D5_34_an_mg_that_equals_its_tk_stuns():
    expected = steps((6, {}), (5, STUN), (3, WRECK), (2, BURNING))
    Tank("PzKpfw IIF").changes("hit", "A9.61", expected, number=5, ticks=("mg",))


@pytest.mark.parametrize("cause", ["stun", "stun-recall"])
def test_D5_34_a_sniper_rubble_or_a_kia_is_set_directly(cause):
    assert Tank("PzKpfw IVH").put("stun", cause).due() == ["End of turn"]


@pytest.mark.parametrize(("before", "least"), [("stun", 9), ("+1", 8)])
def test_D5_34_a_second_stun_recalls(before, least):
    Tank("PzKpfw IVH", stun=before).changes("mc", "second Stun", steps((least, RECALLED)))


def test_D5_34_any_stun_recalls_a_one_man_turret():
    Tank("PzKpfw IB").changes("mc", "any Stun is a STUN", steps((9, RECALLED)))
    assert "STUN" in Tank("PzKpfw IB", **STUN).due()


@pytest.mark.parametrize(("before", "recall", "leader"), [("stun", "no", "no"), ("stun-recall", "yes", "yes")])
def test_D5_341_the_end_of_the_player_turn(before, recall, leader):
    tank = Tank("PzKpfw IVH", leader="9-2", stun=before)
    tank.do(EndPlayerTurn())
    assert tank.states().items() >= {"stun": "+1", "recall": recall, "leader_lost": leader}.items()
    assert ("9-2 leader" in tank.roll("fire", 2, 3)) == (leader == "no")


def test_D5_34_a_stun_buttons_up_stops_and_loses_acquisition():
    marks = {"hatch": "ce", "motion": "yes", "acquisition": "-2"}
    after = {"hatch": "bu", "motion": "no", "acquisition": "none"}
    tank = Tank("PzKpfw IVH", columns=marks, **marks)
    tank.changes("mc", "D5.34", steps((12, RECALLED | after), (9, STUN | after)))


def test_D3_44_a_leader_helps_the_ma_but_no_other_mg():
    tank = Tank("PzKpfw IVH", leader="9-2", stun="+1")
    assert "Final To Hit DR 6: 7, +1 Stun, −2 9-2 leader" in tank.roll("fire", 3, 4)
    assert "Final IFT DR 8: 7, +1 Stun." in tank.roll("fire:cmg", 3, 4)


def test_D5_341_whether_a_disabled_ma_costs_the_leader_is_asked():
    tank = Tank("PzKpfw IVH", leader="9-1", ma="malfunctioned")
    tank.roll("repair:ma", 6)
    assert (tank.states()["stun"], tank.states()["leader_lost"]) == ("none", "no")
    assert tank.due() == ["Loss of the 9-1", "Recall"]


def test_D5_311_an_unarmored_crew_breaks_and_is_not_stunned():
    Tank("SdKfz 10/4").changes("mc", "D5.311", steps((8, {"broken": "yes"})))


@pytest.mark.parametrize("more", [{}, {"abandoned": "yes"}, {"leader": "10-2"}], ids=str)
def test_C7_42_the_shock_roll(more):
    Tank("T-70", **SHOCK, **more).changes("shock", "C7.42", steps((3, {"shock": "uk"}), (1, {"shock": "none"})))


def test_C7_42_the_uk_roll_leaves_no_survivors():
    tank = Tank("T-70", shock="uk")
    tank.changes("shock", "C7.42", steps((4, WRECK | {"survivors": "lost"}), (1, {"shock": "none"})))
    tank.roll("shock", 4)
    assert tank.due() == []


def test_C7_42_shocked_again_is_shock():
    Tank("T-34 M43", shock="uk").changes("possible-shock", "C7.41", steps((9, SHOCK)))


@pytest.mark.parametrize(
    ("card", "more", "ticks", "drm"),
    [
        ("PzKpfw IIF", {}, (), 0),
        ("PzKpfw IVH", {}, (), 1),
        ("PzKpfw VIB", {"leader": "10-2", "stun": "+1"}, (), 2),
        ("SPW 251/1", {}, (), 2),
        ("Opel 6700", {}, (), 3),
        ("Opel 6700", {"towing": "gun"}, (), 4),
        ("Opel 6700", {"towing": "mortar"}, (), 3),
        *(("PzKpfw IIF", {}, (tick,), 1) for tick in ("soft", "abrupt", "climbing", "debris", "light-woods", "stream")),
        ("PzKpfw IIF", {}, ("deep-snow",), 2),
        ("PzKpfw IIF", {}, ("wire",), 2),
        ("PzKpfw IIF", {}, ("woods",), 3),
        ("PzKpfw IIF", {}, ("stone",), 4),
        ("PzKpfw IIF", {}, ("factory",), 1),
        ("PzKpfw IVH", {}, ("woods", "climbing", "soft", "wire"), 8),
        ("russian/t-40", {}, ("stream",), 0),
    ],
    ids=str,
)
def test_D8_21_bog_check(card, more, ticks, drm):
    Tank(card, **more).changes("bog", "D8.21", steps((12 - drm, BOGGED)), ticks=ticks)


@pytest.mark.parametrize(
    ("more", "ticks", "drm"),
    [
        (BOGGED, (), 0),
        ({"mobility": "mired"}, (), 1),
        (BOGGED | {"leader": "9-1"}, (), -1),
        (BOGGED | {"rules": {"inexperienced": True}}, (), 1),
        ({"mobility": "mired"}, ("assisted",), 0),
    ],
    ids=str,
)
def test_D8_3_bog_removal_goes_by_the_colored_die(more, ticks, drm):
    mired = {"mobility": "mired"} if more["mobility"] == "bogged" else {}
    outcome = steps((6, STUCK), (5, mired), (-9, {"mobility": "mobile"}))
    Tank("PzKpfw IVH", **more).changes("unbog", "D8.3", by_dice=lambda c, w: outcome(c + drm), ticks=ticks)


@pytest.mark.parametrize(("card", "times"), [("PzKpfw IVH", 1), ("SPW 251/1", 1), ("PSW 222", 2)])
def test_D8_3_starting_costs_the_product_of_the_dice(card, times):
    for (colored, white), _, story in Tank(card, **BOGGED).each_roll("unbog"):
        assert (f"freed, {colored * white * times} MP" in story) == (colored <= 4)


def test_D8_3_and_D8_1_what_follows_immobilization_by_bog_removal():
    tank, truck, loaded = (
        Tank("PzKpfw IVH", **BOGGED),
        Tank("Opel 6700", **BOGGED),
        Tank("Opel 6700", passengers="squad", **BOGGED),
    )
    for each in (tank, truck, loaded):
        each.roll("unbog", 6, 1)
    assert [each.states()["fate"] for each in (tank, truck, loaded)] == ["in-play", "wreck", "in-play"]
    assert (tank.due(), loaded.put("passengers", "none").due()) == ([], ["Wreck"])


@pytest.mark.parametrize(
    ("card", "builder"),
    [
        ("american/m4", 0),
        ("german/pzkpfw-38-t-a", 0),
        ("russian/sherman-iii-a", 0),
        ("T-34 M43", 1),
        ("PzKpfw IVH", 2),
        ("british/challenger", 2),
        ("italian/m13-40", 3),
        ("german/38h-735-f", 3),
    ],
)
def test_D2_5_esb_adds_the_builder_and_owes_no_tc(card, builder):
    tank = Tank(card)
    tank.changes("esb", "D2.5", steps((12 - builder - 2, STUCK)), number=2)
    assert "Against the rules?" in tank.roll("esb", 6, 6, number=9)
    assert "Immobilization TC" not in tank.due()


@pytest.mark.parametrize(("card", "more"), [("PzKpfw VIE", {}), ("PzKpfw IVH", {"captured": "yes"})])
def test_D2_51_mechanical_reliability(card, more):
    Tank(card, **more).changes("start", "D2.51", steps((12, STUCK)))


@pytest.mark.parametrize(
    ("card", "stalls", "bands"),
    [("T-26 M33", 11, [(12, STUCK)]), ("PzKpfw VG", 12, []), ("PzKpfw VD", 10, [(12, BURNING), (11, STUCK)])],
)
def test_vehicle_notes_on_stalling(card, stalls, bands):
    tank = Tank(card)
    tank.changes("start", "vehicle note", steps(*bands))
    assert tank.says("start", "A: stalls") == totals(stalls)


def test_a_vehicles_dice_agree_with_its_notes():
    for card in all_cards():
        words = " ".join(note.text for note in card.notes)
        stated = re.search(r"[Ss]talls on a starting roll of (\d+)", words)
        assert card.traits.stalls == int(stated[1]) if stated else "stall" in words.lower() or not card.traits.stalls
        for figure in (card.traits.morale, card.traits.breaks_down, card.traits.burns):
            assert figure is None or str(figure) in words, card.id


def test_A21_22_infantry_at_the_controls():
    Tank("PzKpfw IVH", captured="squad").changes("start", "A21.22", steps((6, BOGGED)))
    Tank("PzKpfw IVH", captured="squad").changes("start", "A21.22", steps((5, BOGGED)), ticks=("untrained",))


@pytest.mark.parametrize(
    ("card", "more", "ticks", "drm"),
    [("PzKpfw IVH", {}, (), 0), ("T-34 M43", {}, ("setup",), 1), ("PzKpfw IVH", {"leader": "9-2"}, ("bu",), -1)],
)
def test_D4_22_hull_down(card, more, ticks, drm):
    for (die,), _, story in Tank(card, **more).each_roll("hull-down", ticks=ticks):
        final = die + drm
        assert ("up to 3" if final <= 1 else "not hull down" if final >= 4 else f"up to {4 - final}") in story


def test_D14_a_radioless_afv_needs_an_ntc_unless_recalled():
    assert Tank("T-26 M33").says("radio", "may move") == totals(2, 8)
    assert "Radioless NTC" not in Tank("T-26 M33", recall="yes").due()


@pytest.mark.parametrize(
    ("card", "date", "rides"),
    [
        ("T-34 M41", "1941-12", False),
        ("T-34 M41", "1942-01", True),
        ("PzKpfw IIIH", "1942-12", False),
        ("PzKpfw IIIH", "1943-01", True),
    ],
)
def test_D6_2_riders_have_a_first_date(card, date, rides):
    assert ("riders" in Tank(card, date).states()) == rides


def test_D6_1_passengers_must_fit():
    with pytest.raises(GameError, match="cannot be"):
        Tank("SPW 251/1", passengers="squad+squad")


@pytest.mark.parametrize("round_", ["ap", "heat", "he"])
@pytest.mark.parametrize(("place", "equal"), [("hull", STUCK | TC), ("turret", SHOCK)])
def test_C7_the_to_kill_table(round_, place, equal):
    expected = steps((10, {}), (9, equal if round_ == "he" else NTC), (8, equal), (5, WRECK), (2, BURNING))
    Tank("PzKpfw IVH").changes("hit", "C7.6", expected, number=8, ticks=(place, round_))


def test_C7_35_a_12_is_a_dud_however_high_the_tk():
    Tank("PzKpfw IVH").changes("hit", "C7.35", steps((12, {}), (2, BURNING)), number=24)


def test_D5_7_a_red_cs_number_burns_more_easily_but_kills_no_more():
    expected = steps((10, {}), (9, NTC), (8, STUCK | TC), (6, WRECK), (2, BURNING))
    Tank("american/m4").changes("hit", "red CS#", expected, number=8)
    Tank("american/m4").changes("hit", "C7.5", steps((4, {}), (3, NTC), (2, STUCK | TC)), number=2)


def test_C7_6_flame_burns_below_and_wrecks_on_equal():
    Tank("PzKpfw IVH").changes("hit", "C7.6", steps((9, {}), (8, WRECK), (2, BURNING)), number=8, ticks=("flame",))


def test_D11_23_schuerzen_double_the_lower_die_against_heat():
    outcome = steps((13, {}), (12, NTC), (11, STUCK | TC), (6, WRECK), (2, BURNING))
    Tank("PzKpfw IVH", schuerzen="fitted").changes(
        "hit", "Schuerzen", by_dice=lambda c, w: outcome(c + w + min(c, w)), number=11, ticks=("heat", "schuerzen")
    )


def test_D5_5_the_immobilization_tc():
    tank, passed = Tank("PzKpfw IVH", **STUCK, **TC), {"owes_tc": "no"}
    assert tank.due() == ["Immobilization TC"]
    tank.changes("tc", "D5.5", steps((9, passed | {"abandoned": "yes"}), (2, passed)))
    assert Tank("PzKpfw IVH", **STUCK, **TC, **SHOCK).due() == ["Shock roll"]


def test_D5_5_a_stuck_vehicle_that_survives_a_dangerous_hit_owes_a_tc():
    assert Tank("PzKpfw IVH", **BOGGED).says("hit", "Immobilization TC", number=6) == totals(6, 12)
    assert Tank("PzKpfw IVH", **BOGGED).says("hit", "Immobilization TC", number=4) == totals(4)


@pytest.mark.parametrize(
    ("more", "drm"), [({}, 0), (SHOCK, 1), (STUN, 1), ({"stun": "+1", "leader": "10-2"}, 1)], ids=str
)
def test_D5_6_crew_survival(more, drm):
    tank = Tank("PzKpfw IVH", **more, **WRECK)
    assert tank.due() == ["Crew survival"]
    tank.changes("survival", "D5.6", steps((7 - drm, {"survivors": "lost"}), (2, {"survivors": "survived"})))


def test_D5_6_nobody_rolls_after_a_burning_wreck_and_D6_9_a_cs_number_serves_passengers():
    with pytest.raises(GameError, match="burning wreck"):
        Tank("PzKpfw IVH", **BURNING).roll("survival", 1, 1)
    truck = Tank("Opel 6700", passengers="squad", **WRECK)
    assert truck.due() == ["Passenger survival"]
    for ticks, highest in (((), 6), (("broken",), 5)):
        expected = steps((highest + 1, {}), (2, {"passengers": "none"}))
        truck.changes("survival:passengers:squad", "D6.9", expected, ticks=ticks)


@pytest.mark.parametrize(
    ("card", "morale"), [("SdKfz 10/4", 6), ("american/m10-gmc", 8), ("PzKpfw IIF", 8), ("PzKpfw IVH", 9)]
)
def test_C1_82_bombardment(card, morale):
    expected = steps((morale + 3, BURNING), (morale + 2, WRECK), (morale + 1, STUCK | TC))
    Tank(card).changes("bombardment", "C1.82", expected)


def test_C6_5_what_loses_acquisition():
    tank, lost = Tank("PzKpfw IVH", columns=["acquisition"], acquisition="-2"), {"acquisition": "none"}
    tank.changes("fire", "D3.7", steps((12, {"ma": "malfunctioned"} | lost)))
    assert {dice for dice, after, _ in tank.each_roll("fire:s") if "acquisition" in after} == totals(2, 8) | totals(12)


def test_A7_82_a_pinned_open_topped_crew():
    tank = Tank("american/m10-gmc", columns=["pin"], pin="pinned")
    assert tank.says("fire", "+2 pinned") == rolls(lambda colored, white: True)
    assert not tank.says("fire", "ROF kept")
