"""Close combat both ways, and Reaction Fire."""

from fractions import Fraction

import pytest

from cards_data import all_cards
from tests.support.assaults import BURNS, STUCK, WRECK, Fight, up_to
from tests.support.dice import totals
from tracker import GameError
from tracker.asl.infantry import machine_guns
from tracker.asl.infantry.vehicle_attack import odds_column

T34, PANZER = "T-34 M43", "PzKpfw IVJ"


@pytest.mark.parametrize(
    ("choices", "ticks", "ccv"),
    [
        ({"unit": "squad"}, (), 5),
        ({"unit": "crew"}, (), 4),
        ({"unit": "half-squad"}, (), 3),
        ({"unit": "smc"}, (), 2),
        ({}, ("engineers",), 6),
        ({"leader": 0}, (), 6),
        ({}, ("inexperienced",), 4),
        ({}, ("pinned",), 4),
        ({}, ("pinned", "concealed"), 3),
    ],
)
def test_A11_5_half_the_ccv_burns_less_wrecks_and_equal_immobilizes(choices, ticks, ccv):
    for dice, after in Fight(T34, "cc", *ticks, **choices).each_roll():
        assert "A11.5" in after.story
        settled = after.roll(6) if after.goes_on else after
        assert settled.harm == up_to((ccv // 2, BURNS), (ccv - 1, WRECK), (ccv, STUCK))(sum(dice))


@pytest.mark.parametrize(
    ("card", "on", "ticks", "choices", "drm"),
    [
        ("Opel 6700", {}, (), {}, -4),
        ("SPW 251/1", {}, ("ce",), {}, -2),
        ("SPW 251/1", {}, (), {}, -3),
        ("SU-76M", {}, (), {}, -3),
        (T34, {}, ("ce",), {}, -1),
        (T34, {"abandoned": "yes"}, (), {}, -3),
        (T34, {"mobility": "bogged"}, (), {}, -1),
        (T34, {"mobility": "bogged", "shock": "shock"}, (), {}, -2),
        (T34, {"cmg": "disabled"}, (), {}, 0),
        (T34, {"cmg": "disabled", "bmg": "malfunctioned"}, (), {}, -1),
        ("StuG IIIG", {}, (), {}, -1),
        ("german/stug-iiig-l", {"cmg": "disabled"}, (), {}, 0),
        ("british/mark-vic", {"cmg": "disabled"}, (), {}, 0),
        (T34, {}, ("ambush",), {}, -1),
        (T34, {}, ("hero",), {"unit": "smc"}, -1),
        (T34, {}, (), {"leader": -2}, -2),
        (T34, {}, ("escort-1",), {}, 1),
        (T34, {}, ("escort-2",), {}, 2),
        (T34, {}, ("cx",), {}, 1),
        (T34, {}, ("wire",), {}, 1),
        (T34, {}, ("moving",), {}, 2),
    ],
)
def test_A11_51_and_A11_61_each_drm(card, on, ticks, choices, drm):
    stage = Fight(card, "cc", *ticks, on=on, **choices).stage
    assert stage.drm == drm
    for dice in totals(3, 12):
        harm = up_to((stage.ccv // 2, BURNS), (stage.ccv - 1, WRECK), (stage.ccv, STUCK))(sum(dice) + drm)
        assert stage.after(dice).events == (harm,)


def test_A11_501_an_original_2_earns_a_third_die_and_keeps_the_better_result():
    Fight(T34, "cc", "moving", unit="smc").roll(1, 1).harms("A11.501", up_to((1, BURNS), (2, WRECK), (3, STUCK)), 1)
    Fight(T34, "cc", unit="half-squad").roll(1, 1).harms("A11.501", up_to((1, BURNS), (6, WRECK)), 1)
    assert not Fight(T34, "cc").roll(1, 1).goes_on


def test_A11_621_an_original_12_reduces_the_attacker_unless_the_crew_is_out():
    assert Fight(T34, "cc").says("the attacker is reduced") == totals(12)
    for track, value in (("stun", "stun"), ("shock", "uk"), ("abandoned", "yes")):
        assert "is reduced" not in Fight(T34, "cc", on={track: value}).roll(6, 6).story


def test_A11_611_and_D5_5_close_combat_leaves_no_survivors_and_calls_for_no_tc():
    assert Fight(T34, "cc").roll(2, 2).it.state("survivors") == "lost"
    stopped = Fight(T34, "cc").roll(2, 3).it
    assert (stopped.state("mobility"), stopped.state("owes_tc")) == (STUCK, "no")


@pytest.mark.parametrize(
    ("ticks", "choices", "highest"),
    [((), {}, 7), ((), {"morale": 8, "leader": -1}, 9), (("inexperienced",), {}, 6), (("1paatc",), {}, 6)],
)
def test_A11_6_a_unit_that_fails_its_paatc_is_pinned(ticks, choices, highest):
    for dice, after in Fight(T34, "cc", "paatc", *ticks, **choices).each_roll():
        assert after.goes_on == (sum(dice) <= highest) == ("is pinned" not in after.story)
        assert "A11.6" in after.story


def test_A11_6_an_smc_takes_no_paatc():
    assert Fight(T34, "cc", "paatc", unit="smc").stage.title == "Close combat"


@pytest.mark.parametrize(
    ("card", "ticks", "choices", "highest", "worth"),
    [
        (T34, (), {}, 3, -3),
        (T34, (), {"unit": "half-squad"}, 2, -3),
        (T34, (), {"unit": "crew"}, 2, -3),
        (T34, (), {"unit": "smc"}, 1, -3),
        (T34, ("cx",), {}, 2, -3),
        ("Opel 6700", (), {}, 2, -3),
        (T34, (), {"nation": "romanian"}, 3, -2),
        (T34, ("first-line",), {"nation": "romanian", "date": "1943-08"}, 1, -2),
    ],
)
def test_C13_7_and_A25_87_the_atmm_check(card, ticks, choices, highest, worth):
    plain = Fight(card, "cc", *ticks, **choices).stage
    for (die,), after in Fight(card, "cc", "atmm", *ticks, **choices).each_roll(1):
        ccv, drm = (int(each.replace("−", "-")) for each in after.figures)
        assert (ccv, drm) == (plain.ccv - int(die == 6), plain.drm + (worth if die <= highest else 0))


def test_C13_74_an_atmm_is_a_dud_on_an_original_12():
    mined = Fight("Opel 6700", "cc", "atmm").roll(1)
    assert mined.roll(6, 5).harm == WRECK
    assert mined.roll(6, 6).harm == "none" and "dud" in mined.roll(6, 6).story


def test_D7_21_reaction_fire_begins_with_a_paatc_at_a_vehicle_that_has_not_stopped():
    fight = Fight(T34, "reaction")
    fight.assault = fight.assault.model_copy(update={"ticks": None})
    assert fight.stage.title == "PAATC" and fight.stage.passed.drm == 2
    assert Fight(T34, "reaction", "fired").stage.ccv == 4
    assert "D7.211" in Fight(T34, "reaction", "fired", "ambush").view.cautions[0]


def test_D7_212_overrun_under_final_fire_it_attacks_even_if_pinned_and_the_dr_is_its_nmc():
    fight = Fight(PANZER, "reaction", "paatc", "fpf", "moving", morale=8)
    assert fight.roll(6, 6).figures == ["3", "+2"]
    passed = fight.roll(1, 2)
    assert passed.figures == ["4", "+2"]
    assert passed.says("the unit is pinned") == totals(8) and passed.says("the unit breaks") == totals(9, 12)


def test_D7_213_a_unit_that_its_atmm_check_pins_makes_no_reaction_fire():
    assert not Fight(T34, "reaction", "atmm").roll(6).goes_on


COLUMNS = ["under 1-8", "1-8", "1-6", "1-4", "1-2", "1-1", "3-2", "2-1", "3-1", "4-1", "6-1", "8-1", "10-1"]


def test_A11_11_odds_round_down_to_a_column():
    for number, name in list(enumerate(COLUMNS))[1:]:
        attack, defense = map(int, name.split("-"))
        assert odds_column(Fraction(attack), defense) == (name, number)
        assert odds_column(attack - Fraction(1, 100), defense) == (COLUMNS[number - 1], number - 1)
    assert odds_column(Fraction(11), 1) == ("over 10-1", 13)


@pytest.mark.parametrize(
    ("card", "ticks", "choices", "needs"),
    [
        (PANZER, ("with-cmg",), {}, 5),
        (PANZER, ("with-cmg", "with-aamg"), {"defense": 3}, 6),
        (PANZER, ("with-cmg", "with-aamg", "ce"), {"defense": 3}, 7),
        (PANZER, ("with-cmg", "moving"), {}, 4),
        (PANZER, ("with-cmg", "moving", "concealed"), {}, 3),
        (PANZER, ("with-cmg", "broken"), {}, 7),
        (PANZER, ("with-cmg", "ambushed"), {}, 4),
        (PANZER, ("with-cmg",), {"on": {"stun": "+1"}}, 4),
        (PANZER, ("with-cmg",), {"on": {"leader": "9-2"}}, 7),
        ("SPW 251/1", ("with-ma", "ce"), {"firepower": 7}, 7),
        ("SPW 251/1", ("with-ma", "ce", "pinned"), {"firepower": 7}, 5),
        ("british/mark-vic", ("with-ma", "with-cmg"), {}, 7),
    ],
)
def test_A11_62_below_the_kill_number_eliminates_and_equal_reduces(card, ticks, choices, needs):
    for dice, after in Fight(card, "vehicle-cc", *ticks, **choices).each_roll():
        assert ("infantry eliminated" in after.story, "one unit reduced" in after.story) == (
            sum(dice) < needs,
            sum(dice) == needs,
        )
        assert "A11.62" in after.story


@pytest.mark.parametrize("card", [PANZER, "german/stug-iiig-l"])
def test_A11_62_neither_a_bmg_nor_a_cmg_that_is_fixed_to_the_hull_attacks(card):
    with pytest.raises(GameError, match="does not apply"):
        Fight(card, "vehicle-cc", "with-bmg" if card == PANZER else "with-cmg").roll(3, 3)


def test_A9_71_random_selection_says_which_mg_breaks():
    alone = Fight(PANZER, "vehicle-cc", "with-cmg")
    assert {dice for dice, after in alone.each_roll() if after.it.state("cmg") != "ok"} == totals(12)
    for (die,), after in Fight(PANZER, "vehicle-cc", "with-cmg", "with-aamg", "ce").roll(6, 6).roll(3).each_roll(1):
        assert (after.it.state("cmg") != "ok", after.it.state("aamg") != "ok") == (die <= 3, die >= 3)


def test_A11_622_an_sn_attacks_with_16_fp_on_its_usage_number():
    results = dict(zip(range(2, 10), ["2KIA", "1KIA", "K/3", "3MC", "2MC", "2MC", "1MC", "1MC"], strict=True))
    for dice, after in Fight(PANZER, "sN").each_roll():
        assert f"sN: {results.get(sum(dice), 'no effect')}\n" in after.story and "A11.622" in after.story
    assert "BU" in Fight(PANZER, "sN", "ce").view.cautions[0]
    assert not Fight(T34, "sN").view.roll.command


@pytest.mark.parametrize(
    ("types", "words"),
    [
        (machine_guns.AAMG_ONLY_WHILE_BU, ("AAMG fires only while buttoned up",)),
        (machine_guns.AAMG_ALSO_WHILE_BU, ("AAMG can fire while buttoned up",)),
        (machine_guns.CMG_IN_THE_HULL_ARC, ("CMG", "only into the hull's covered arc")),
    ],
)
def test_the_mgs_with_rules_of_their_own_are_those_that_the_notes_name(types, words):
    noted = {card.id for card in all_cards() if any(all(w in note.text for w in words) for note in card.notes)}
    assert noted == types
