"""Light anti-tank weapons, flame and charges against a vehicle."""

import pytest

from cards_data.dates import When
from cards_data.gunnery.antitank import aerial_factor, issued_to
from tests.support.assaults import BURNS, NOTHING, PAIRS, STUCK, WRECK, Fight, faces, up_to
from tests.support.dice import rolls, totals
from tracker import GameError
from tracker.asl.infantry import panzerfaust

T34, TIGER, TRUCK = "T-34 M43", "PzKpfw VIE", "Opel 6700"
"""The T-34 is of average size, with 11 in front and 6 at the sides."""


def hits(fight):
    stage = fight.stage
    return {dice for dice in PAIRS if "hit" in stage.after(dice).events}


@pytest.mark.parametrize(
    ("weapon", "numbers", "to_kill"),
    [
        ("PF", [10, 8, 6, 4], 31),
        ("PFk", [10, 8], 22),
        ("PSK", [11, 9, 8, 7, 4], 26),
        ("BAZ 43", [11, 9, 8, 7, 4], 13),
        ("BAZ 44", [11, 9, 8, 7, 4], 16),
        ("BAZ 45", [11, 10, 9, 8, 6, 4], 16),
        ("PIAT", [11, 9, 7, 5], 15),
        ("MOL-P", [10, 9, 8, 6, 4], 6 + 11),
    ],
)
def test_C13_each_weapon_hits_on_its_own_table(weapon, numbers, to_kill):
    for hexes, number in enumerate(numbers):
        assert hits(Fight(T34, weapon, hexes=hexes)) == totals(2, number)
    assert Fight(T34, weapon).roll(2, 2).figures == ["hull", str(to_kill - 11)]
    with pytest.raises(GameError, match="out of range"):
        Fight(T34, weapon, hexes=len(numbers)).roll(2, 2)


def test_C13_2_an_atr_takes_the_black_vehicle_row_to_12_hexes_and_alone_has_case_l():
    for hexes, number in {0: 10, 1: 12, 2: 11, 6: 10, 7: 9, 12: 9}.items():
        assert hits(Fight(T34, "ATR", hexes=hexes)) == totals(2, number)
    assert hits(Fight(T34, "ATR", "moving", hexes=1)) == totals(2, 8)
    assert hits(Fight(T34, "ATR", "captured", hexes=7)) == totals(2, 6)
    assert not Fight(T34, "ATR", hexes=13).view.roll.command
    figures = [Fight(T34, name, facing="side").roll(2, 2).figures[1] for name in ("ATR", "ATR Russian", "ATR 20L")]
    assert figures == ["1", "2", "2"]


@pytest.mark.parametrize(
    ("ticks", "choices", "drm"),
    [
        (("advancing",), {}, 2),
        (("building", "advancing"), {}, 4),
        (("pinned",), {}, 2),
        (("cx",), {}, 1),
        (("captured",), {}, 2),
        (("moving",), {}, 2),
        (("glimpsed",), {}, 3),
        (("flash",), {}, 4),
        (("concealed",), {}, 2),
        (("terrain-2",), {"drm": 1}, 3),
        ((), {"leader": -2}, -2),
    ],
)
def test_C13_1_the_to_hit_cases(ticks, choices, drm):
    assert hits(Fight(T34, "PSK", *ticks, **choices)) == totals(2, 9 - drm)


def test_C6_7_and_C13_51_size_counts_and_no_leader_directs_a_projector():
    assert hits(Fight(TIGER, "PIAT")) == totals(2, 10)
    assert hits(Fight(T34, "MOL-P", leader=-2)) == totals(2, 9)


def test_C3_9_and_D4_2_the_dice_choose_the_turret_and_hull_down_spares_the_hull():
    assert Fight(T34, "PSK").says("turret hit") == rolls(
        lambda colored, white: colored < white and colored + white <= 9
    )
    assert hits(Fight(T34, "PSK", "hull-down")) == rolls(lambda c, w: c < w and c + w <= 9) | {(1, 1)}


def test_C3_7_an_original_2_is_critical_and_at_long_odds_takes_a_third_die():
    assert Fight(T34, "PIAT").roll(1, 1).figures == ["hull", "19"]
    barely, short = (Fight(T34, "PIAT", hexes=3, drm=drm).roll(1, 1) for drm in (3, 4))
    assert barely.says("Critical Hit\n", 1) == faces(1) and barely.says("hull hit\n", 1) == faces(2, 3, 4, 5, 6)
    assert [after.story.splitlines()[0].split(": ")[1] for _, after in short.each_roll(1)] == [
        *("Critical Hit", "turret hit", "hull hit", "miss", "miss", "miss")
    ]


def test_D3_2_and_D7_22_in_its_hex_the_colored_die_gives_the_facing_but_after_an_overrun_it_is_the_rear():
    for colored, facing in zip(range(1, 7), ["rear", "rear", "side", "side", "front", "front"], strict=True):
        assert f" {facing} (C3.9)" in Fight(T34, "PSK", hexes=0).roll(colored, 2).story
        assert " rear (C3.9)" in Fight(T34, "PSK", "overrun").roll(colored, 2).story
    assert Fight(T34, "PSK", "overrun", "fpf").says("the unit breaks") == totals(8, 12)


def test_C7_7_a_hit_goes_on_to_the_to_kill_table():
    Fight(T34, "BAZ 43", facing="side").roll(2, 2).harms("C7.", up_to((3, BURNS), (6, WRECK), (7, STUCK)))
    Fight(TRUCK, "BAZ 43").roll(2, 2).harms("C7.", up_to((5, BURNS), (11, WRECK)))
    assert Fight(T34, "PF").roll(2, 2).says("dud") == totals(12)


def test_D11_23_schuerzen_double_the_lower_die():
    hit = Fight("PzKpfw IVH", "BAZ 43", facing="side", on={"schuerzen": "fitted"}).roll(2, 2)
    assert {dice for dice, after in hit.each_roll() if after.it.gone} == rolls(lambda c, w: c + w + min(c, w) < 10)


def test_C5_7_a_hull_hit_immobilizes_on_purpose():
    for (colored, white), after in Fight(T34, "PSK", "immobilize").each_roll():
        assert after.harm == (STUCK if colored + white <= 4 and colored >= white else NOTHING)


@pytest.mark.parametrize(
    ("weapon", "ticks", "removed", "malfunctions"),
    [
        ("PSK", (), totals(10, 12), set()),
        ("BAZ 43", (), totals(10, 12), set()),
        ("BAZ 44", (), totals(11, 12), set()),
        ("BAZ 45", (), totals(11, 12), set()),
        ("BAZ 44", ("captured",), totals(9, 12), set()),
        ("PIAT", (), set(), totals(10, 12)),
        ("MOL-P", (), totals(12), totals(11)),
        ("ATR", (), set(), totals(12)),
        ("ATR", ("inexperienced",), totals(12), totals(11)),
    ],
)
def test_C13_47_and_C13_63_each_weapon_breaks_on_its_own_number(weapon, ticks, removed, malfunctions):
    stage = Fight(T34, weapon, *ticks).stage
    mishaps = {dice: "".join(stage.after(dice).mishaps) for dice in PAIRS}
    assert {dice for dice in PAIRS if "removed" in mishaps[dice]} == removed
    assert {dice for dice in PAIRS if "malfunctions" in mishaps[dice]} == malfunctions


def test_C13_81_desperation_attacks_the_firers_with_the_colored_die():
    results = {1: "K/1", 2: "1MC", 3: "1MC", 4: "NMC", 5: "PTC", 6: "no effect"}
    for (colored, _), after in Fight(T34, "PF", "desperation").each_roll():
        assert f"{results[colored]} (C13.81)" in after.story
    assert "C13.8" in Fight(T34, "PF", "building", "pinned").view.cautions[0]


@pytest.mark.parametrize(
    ("card", "ticks", "choices", "highest"),
    [
        (T34, (), {}, 3),
        (T34, (), {"unit": "half-squad"}, 2),
        (T34, (), {"unit": "crew"}, 2),
        (T34, (), {"unit": "smc"}, 1),
        (T34, ("cx",), {}, 2),
        (TRUCK, (), {}, 2),
        (T34, (), {"date": "1943-09"}, 2),
        (T34, (), {"date": "1945-01"}, 4),
        (T34, (), {"nation": "finnish", "date": "1945-01"}, 2),
        (T34, (), {"nation": "hungarian"}, 2),
        (T34, ("inexperienced",), {"nation": "hungarian"}, 1),
        (T34, ("elite",), {"nation": "romanian"}, 3),
        (T34, (), {"nation": "romanian", "date": "1945-01"}, 1),
    ],
)
def test_C13_31_the_pf_check(card, ticks, choices, highest):
    for (die,), after in Fight(card, "PF", "check", *ticks, **choices).each_roll(1):
        assert after.goes_on == (die <= highest)
        assert ("the unit is pinned" in after.story) == (die == 6)
        assert panzerfaust.tally(after.it, "german").fired == 0


def test_C13_31_a_6_breaks_a_pinned_unit_and_only_a_shot_is_counted():
    assert "the unit is broken" in Fight(T34, "PF", "check", "pinned").roll(6).story
    shots = Fight(T34, "PF", "check").roll(1).each_roll()
    assert {panzerfaust.tally(after.it, "german").fired for _, after in shots} == {1}


def test_C13_32_its_range_goes_by_date_and_nation():
    dates = ("1943-10", "1944-05", "1944-06", "1944-12", "1945-01")
    reaches = {"german": [1, 1, 2, 2, 3], "romanian": [1, 1, 2, 2, 2], "hungarian": [1, 1, 2, 2, 2], "finnish": [1] * 5}
    for nation, hexes in reaches.items():
        assert [panzerfaust.reach("PF", nation, date) for date in dates] == hexes
    assert panzerfaust.reach("PFk", "german", "1945-01") == 1
    assert "Its range is 2" in Fight(T34, "PF", hexes=3).view.cautions[0]


def test_C13_31_A25_76_and_A25_85_seven_squads_have_so_many_shots():
    shots = {"german": [7, 10, 14], "finnish": [10, 10, 10], "hungarian": [7, 7, 7], "romanian": [7, 10, 7]}
    for nation, allowed in shots.items():
        assert [panzerfaust.shots_allowed(14, nation, date) for date in ("1943-12", "1944-12", "1945-01")] == allowed


def test_C13_36_a_12_misses_and_reduces_the_firer_and_an_11_too_if_he_is_inexperienced():
    assert Fight(T34, "PF", hexes=0, leader=-3).says("miss, the firer is reduced") == totals(12)
    assert Fight(T34, "PF", "inexperienced", hexes=0, leader=-3).says("miss, the firer is reduced") == totals(11, 12)


@pytest.mark.parametrize(
    ("nation", "date", "weapons"),
    [
        ("german", "1943-07", "ATR"),
        ("german", "1943-08", "PFk ATR"),
        ("german", "1943-09", "PFk PSK ATR"),
        ("german", "1943-10", "PF PSK ATR"),
        ("german", "1944-01", "PF PSK ATR ATMM"),
        ("american", "1942-10", ""),
        ("american", "1942-11", "BAZ 43"),
        ("american", "1944-01", "BAZ 44"),
        ("american", "1945-01", "BAZ 45"),
        ("canadian", "1943-03", "ATR"),
        ("canadian", "1943-04", "PIAT ATR"),
        ("russian", "1943-12", "ATR Russian MOL-P"),
        ("russian", "1944-01", "ATR Russian"),
        ("finnish", "1944-07", "PF PSK ATR ATR 20L"),
        ("hungarian", "1944-05", "ATR"),
        ("hungarian", "1944-06", "PF ATR"),
        ("romanian", "1943-07", "ATR ATMM"),
        ("romanian", "1944-03", "PF ATR ATMM"),
    ],
)
def test_C13_who_has_which_weapon_when(nation, date, weapons):
    assert " ".join(issued_to([nation], When(date))) == weapons


def test_C13_54_and_C13_55_a_projector_ignores_armor():
    assert Fight("SU-76M", "MOL-P", facing="side").roll(2, 2).figures[1] == "7"
    assert Fight(T34, "MOL-P", facing="rear").roll(1, 1).figures[1] == "13"
    Fight(T34, "MOL-P").roll(2, 2).harms("C7.", up_to((5, BURNS), (6, WRECK)))
    assert [Fight(TRUCK, "MOL-P").roll(*dice).figures[0] for dice in ((2, 2), (1, 1))] == ["9", "18"]


@pytest.mark.parametrize(
    ("card", "kind", "ticks", "choices", "to_kill"),
    [
        (T34, "FT", (), {}, 8),
        (T34, "FT", (), {"hexes": 2}, 4),
        (T34, "FT", (), {"hexes": 0}, 9),
        (T34, "FT", ("ce", "cx", "concealed"), {}, 9),
        ("SU-76M", "FT", ("ce",), {}, 11),
        (T34, "MOL", (), {}, 6),
        (T34, "MOL", (), {"hexes": 0}, 7),
        (T34, "MOL", ("ce",), {}, 7),
        ("SU-76M", "MOL", ("ce",), {}, 8),
        (T34, "MOL", ("above",), {}, 7),
        ("SU-76M", "MOL", ("above",), {}, 10),
        (T34, "MOL", ("moving",), {}, 4),
    ],
)
def test_A22_34_and_A22_612_flame_burns_below_its_number_and_wrecks_on_it(card, kind, ticks, choices, to_kill):
    for dice, after in Fight(card, kind, *ticks, **choices).each_roll():
        void = kind == "MOL" and dice[0] == 6
        assert after.harm == (NOTHING if void else up_to((to_kill - 1, BURNS), (to_kill, WRECK))(sum(dice)))
        assert ("the thrower breaks" in after.story) == void and "A22." in after.story


def test_A22_5_a_flamethrower_is_gone_on_10_or_sooner_in_poor_hands():
    assert Fight(T34, "FT").says("the FT is removed") == totals(10, 12)
    assert Fight(T34, "FT", "not-elite").says("the FT is removed") == totals(8, 12)


def test_A22_611_the_molotov_check():
    assert Fight(T34, "MOL", "check").says("passed", 1) == faces(1, 2, 3)
    assert Fight(TRUCK, "MOL", "check", unit="half-squad").says("passed", 1) == faces(1)
    assert Fight(T34, "MOL", "check", "cx").says("passed", 1) == faces(1, 2)


def test_A7_308_flame_and_a_charge_attack_a_truck_on_the_vehicle_line():
    Fight(TRUCK, "FT").harms("A7.308", up_to((5, BURNS), (11, WRECK)))
    Fight(TRUCK, "DC", "thrown").harms("A7.308", up_to((4, BURNS), (10, WRECK)))
    assert Fight(TRUCK, "MOL", firepower=4).figures[0] == "8"


def test_D_8_a_crew_that_is_ce_takes_the_same_dr_on_the_ift():
    assert Fight(T34, "FT", "ce", hexes=2).roll(3, 3).it.state("owes_mc") == "1mc"
    assert Fight(T34, "FT", hexes=2).roll(3, 3).it.state("owes_mc") == "no"


@pytest.mark.parametrize(
    ("card", "on", "ticks", "choices", "drm"),
    [
        (T34, {}, (), {"facing": "side"}, 0),
        (T34, {}, (), {}, 1),
        (T34, {}, (), {"facing": "rear"}, -1),
        (T34, {}, ("bypass",), {"hexes": 0}, -3),
        (T34, {}, ("moving", "concealed"), {}, 3),
        (T34, {}, ("thrown",), {}, 3),
        (T34, {}, ("thrown-late",), {}, 4),
        (T34, {}, ("thrown-moving",), {}, 4),
        (T34, {}, ("ce", "cx"), {}, 3),
        (T34, {}, ("above",), {}, 0),
        (T34, {"mobility": "bogged"}, (), {}, -1),
        ("SPW 251/1", {}, ("above",), {}, -3),
    ],
)
def test_C7_346_the_position_of_a_charge(card, on, ticks, choices, drm):
    stage = Fight(card, "DC", *ticks, on=on, **choices).stage
    for dice in PAIRS:
        said, final = " ".join(stage.after(dice).said), sum(dice) + drm
        words = "ideally" if final <= 5 else "well" if final <= 8 else "only those" if final <= 11 else "nobody"
        assert words in said and "C7.346" in said


def test_C7_12_and_C7_346_a_charge_meets_the_aerial_af_or_the_af_or_only_the_crew():
    assert [aerial_factor(factor) for factor in (0, 1, 2, 3, 4, 6, 8, 11)] == [0, 0, 1, 2, 3, 3, 4, 4]
    charge = Fight(T34, "DC", "ce")
    assert charge.roll(1, 2).figures == ["turret", "13"]
    charge.roll(3, 3).harms("C7.", up_to((2, BURNS), (4, WRECK), (6, STUCK)))
    assert charge.roll(4, 4).roll(3, 3).it.state("owes_mc") == "3mc"
    assert not Fight(T34, "DC").roll(4, 4).goes_on


def test_A23_4_a_charge_in_poor_hands_fails_on_10():
    assert Fight(T34, "DC", "not-elite").roll(1, 2).says(": dud") == totals(10, 12)
