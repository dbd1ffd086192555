"""To Hit and To Kill figures, against the charts."""

import re

import pytest

from cards_data import all_cards, find_card
from cards_data.dates import When
from cards_data.editing.fields import with_field
from cards_data.gunnery.guns import guns_of
from cards_data.gunnery.threats import INFANTRY, guns_by_caliber, rounds_of
from cards_data.resolve import resolve
from tests.support.dice import Tank
from tests.support.table import Table
from tracker.asl.gunnery.matchups import matchups
from tracker.asl.gunnery.shot import guns
from tracker.asl.gunnery.table import gun_table
from tracker.asl.gunnery.threats import threat_view
from tracker.core.state import EVERYTHING

BANDS = (6, 12, 18, 24, 30, 36, 42, 48, 54, 80)
NA = None


def gun(card, date="1944-08", weapon="ma", user=None):
    card = find_card(card) if isinstance(card, str) else card
    return next(each for each in guns_of(resolve(card, When(date)), user) if each.weapon.id == weapon)


def shell(of, name):
    return next(each for each in of.rounds if each.name == name)


def at(row, ranges=BANDS):
    return [row[hexes] for hexes in ranges]


@pytest.mark.parametrize(
    ("card", "target", "name", "numbers"),
    [
        ("american/m4", "vehicle", "AP", [10, 9, 8, 7, 6, 6, 5, 4, 3, 2]),
        ("american/m4", "infantry", "HE", [8, 7, 6, 5, 4, 3, 2, 1, 0, -1]),
        ("american/m4", "area", "HE", [7, 7, 8, 8, 7, 7, 6, 6, 5, 5]),
        ("T-34 M40", "vehicle", "AP", [10, 8, 7, 6, 5, 4, 3, 2, 1, 0]),
        ("T-34 M40", "infantry", "HE", [8, 6, 5, 4, 3, 2, 1, 0, -1, -2]),
        ("PzKpfw IVD", "vehicle", "HEAT", [10, 9, 7, 6, 5, 5, 4, 3, 2, 1]),
        ("PzKpfw VG", "vehicle", "AP", [10, 9, 9, 8, 8, 8, 7, 6, 5, 4]),
        ("PzKpfw IIIL", "vehicle", "AP", [10, 9, 8, 7, 5, 5, 3, 2, 0, -1]),
        ("PzKpfw IIIL", "vehicle", "APCR", [10, 9, 7, 6, 3, 3, 0, -1, -4, -5]),
        ("PzKpfw IIF", "vehicle", "AP", [10, 9, 7, 6, 4, 4, 2, 1, -1, -2]),
        ("PzKpfw IB", "vehicle", "AP", [10, 9, *[NA] * 8]),
    ],
)
def test_C3_and_C4_modified_to_hit(card, target, name, numbers):
    own = gun(card)
    assert at(own.to_hit(target, own.coloring.colors[0], shell(own, name))) == numbers


def test_C4_smoke_and_the_area_row():
    assert at(gun("PzKpfw IVH").smoke_to_hit, (0, 1, 12, 13)) == [NA, 9, 9, 9]
    assert at(gun("SPW 251/2").to_hit("area", "black"), (1, 2, 60, 61)) == [NA, 7, 4, NA]
    assert (
        set(gun("SPW 251/2").to_hit("vehicle", "black"))
        == set(gun("british/matilda-ii").to_hit("area", "black"))
        == {NA}
    )


@pytest.mark.parametrize(
    ("card", "date", "user", "color"),
    [
        *((card, "1944-08", None, "black") for card in ("PzKpfw IVH", "british/challenger", "Type 97A CHI-HA")),
        *((card, "1944-08", None, "red") for card in ("T-34 M43", "italian/m13-40", "finnish/sotka-r", "french/s35")),
        *(
            (card, "1944-08", None, "red")
            for card in ("PzKpfw M15/42(i)", "SU-76i(g)", "SU-57(a)", "russian/valentine-ii-b")
        ),
        *(
            (card, date, None, color)
            for card in ("american/m4", "british/sherman-v-a", "Humber IV", "russian/sherman-iii-a", "free-french/m4a2")
            for date, color in (("1943-12", "red"), ("1944-01", "black"))
        ),
        ("russian/m4-76-a", "1943-12", None, "black"),
        ("british/marmon-herrington-iiv", "1942-01", None, "red"),
        ("yugoslavian/aec-ii-b", "1944-08", None, "black"),
        ("finnish/l182-l-s", "1941-08", None, "black"),
        ("free-french/crusader-iii", "1943-03", None, "black"),
        ("T-26 M31", "1941-08", None, "black"),
        ("italian/l3-cc", "1941-08", None, "black"),
        ("axis-minor/pzkpfw-ivh-g", "1944-08", "hungarian", "black"),
        ("axis-minor/pzkpfw-ivh-g", "1944-08", "bulgarian", "red"),
        ("un/m4a3e8", "1950-08", None, "red"),
        ("un/m4a3e8", "1950-09", "american", "black"),
        ("un/m4a3e8", "1951-04", "south-korean", "red"),
        ("un/m4a3e8", "1951-05", "south-korean", "black"),
        ("un/m4a3e8", "1950-08", "other-un", "black"),
        ("un/m38a1c-jeep", "1953-01", None, "red"),
        ("commonwealth/m4a3e8-a", "1950-08", None, "black"),
        ("north-korean/su-76m", "1951-01", None, "red"),
    ],
)
def test_A25_black_or_red(card, date, user, color):
    assert gun(card, date, user=user).coloring.colors == (color,)


def test_A25_a_captured_gun_is_red_and_an_undated_card_has_both_colors():
    assert [each.coloring.colors for each in guns(Tank("PzKpfw IB", captured="yes").it)] == [("red",)]
    assert [row.label for row in gun_table(gun("american/m4", None)).rows if row.label.startswith("Vehicle")] == [
        "Vehicle, red",
        "Vehicle, black",
    ]


@pytest.mark.parametrize(
    ("card", "weapon", "basics"),
    [
        ("PzKpfw IIIL", "ma", {"AP": 13, "APCR": 17, "HE": 6}),
        ("PzKpfw IVD", "ma", {"AP": 10, "HEAT": 13, "HE": 7}),
        ("PzKpfw VIE", "ma", {"AP": 20, "APCR": 23, "HE": 8}),
        ("T-34 M43", "ma", {"AP": 13, "APCR": 14, "HE": 7}),
        ("russian/m4-76-a", "ma", {"AP": 17, "APCR": 22, "HE": 7}),
        ("finnish/sotka-r", "ma", {"AP": 13, "APCR": 14, "HE": 7}),
        ("romanian/tacam-t-60-r", "ma", {"AP": 16, "HE": 7}),
        ("british/sherman-vc-a", "ma", {"AP": 23, "APDS": 25, "HE": 7}),
        ("british/grant-a", "sa", {"AP": 13, "HE": 7}),
        ("american/m3-mt", "sa", {"AP": 14, "HE": 7}),
        ("italian/smv-m41m-90-53", "ma", {"AP": 20, "HE": 8}),
        ("commonwealth/centurion-iii", "ma", {"AP": 26, "APDS": 35, "HE": 8}),
        ("un/m38a1c-jeep", "ma", {"HEAT": 25, "HE": 10}),
        ("finnish/bt-42-r", "ma", {"HEAT": 15, "HE": 10}),
        ("hungarian/40m-nimrod", "ma", {"AP": 10, "HEAT": 26, "HE": 5}),
        ("PzKpfw IB", "ma", {"AP": 4}),
        ("american/m16-mgmc", "ma", {"AP": 5}),
        ("british/a9-cs", "ma", {}),
    ],
)
def test_C7_3_basic_to_kill(card, weapon, basics):
    assert {each.name: each.basic for each in gun(card, None, weapon).rounds} == basics


@pytest.mark.parametrize(
    ("card", "name", "changes"),
    [
        ("PzKpfw IIF", "AP", [2, 1, 1, 0, 0, -1, -2, -3, -4, -5, NA, NA, NA, NA, NA]),
        ("PzKpfw IIIL", "AP", [1, 1, 0, 0, 0, -1, -2, -2, -3, -4, -4, -5, NA, NA, NA]),
        ("PzKpfw IVH", "AP", [1, 0, 0, 0, 0, -1, -1, -2, -2, -3, -3, -4, -4, -5, NA]),
        ("PzKpfw IIIL", "APCR", [3, 2, 1, 0, -2, -4, -6, *[NA] * 8]),
        ("PzKpfw IVH", "APCR", [3, 2, 1, 0, -1, -3, -4, -5, -6, -7, *[NA] * 5]),
        ("british/sherman-vc-a", "APDS", [1, 0, 0, 0, 0, 0, -1, -2, -3, -4, *[NA] * 5]),
        ("PzKpfw IVD", "HEAT", [0] * 15),
    ],
)
def test_C7_24_the_change_with_range(card, name, changes):
    own = gun(card, None)
    for ends in ((1, 2, *BANDS[:-1], 60, 66, 78, 80), (0, 2, 3, *range(7, 68, 6), 79)):
        found = at(own.to_kill(shell(own, name)), ends)
        assert [figure and figure - shell(own, name).basic for figure in found] == changes


@pytest.mark.parametrize(
    ("card", "figures"),
    [
        ("PzKpfw IIF", {"AP": (7, 1), "HE": (6, 1)}),
        ("PzKpfw IIIL", {"AP": (8, 2), "APCR": (8, 1), "HE": (10, 6)}),
        ("PzKpfw IVD", {"AP": (9, 2), "HEAT": (11, 8), "HE": (12, 12)}),
        ("PzKpfw VIB", {"AP": (10, 2), "HE": (14, 16)}),
        ("SU-152", {"AP": (11, 2), "HE": (20, 30)}),
        ("Sturmtiger", {"HE": (22, 36)}),
    ],
)
def test_C7_34_unarmored_to_kill_and_firepower(card, figures):
    assert {each.name: (each.unarmored, each.firepower) for each in gun(card, None).rounds} == figures


def test_every_gun_has_its_table_or_is_a_known_exception():
    lacking = set()
    for card in all_cards():
        for states in card.settings():
            today = resolve(card.in_states(states), When())
            found = guns_of(today)
            assert {arm.weapon.id for arm in today.armament if arm.weapon.role in ("ma", "sa")} <= {
                each.weapon.id for each in found
            }, card.id
            for each in found:
                assert gun_table(each).rows, card.id
                if each.weapon.kind != "mortar" and any(one.basic is None for one in each.rounds):
                    lacking.add(card.id)
    assert lacking == {"british/churchill-avre", "german/goliath"}


def test_the_figures_agree_with_what_the_notes_say():
    for card in all_cards():
        words = " ".join(note.text for note in card.notes)
        for name, number in re.findall(r"The To Kill number for (\w+) is (\d+)", words):
            assert shell(gun(card, None), name).basic == int(number), card.id
        if stated := re.search(r"Makes (\w+) To Kill rolls", words):
            assert len(gun(card, None).kill_rolls) == ["two", "three", "four"].index(stated[1]) + 2, card.id


def test_where_no_source_has_a_figure_the_table_says_so_until_the_player_gives_one():
    odd = with_field(find_card("PzKpfw IVH"), "MA", "62L")
    assert [row.words for row in gun_table(gun(odd)).rows if row.label == "AP"] == ["see vehicle note"]
    assert shell(gun(with_field(odd, "Gunnery MA's own AP TK", "16")), "AP").basic == 16


def test_ranges_with_equal_numbers_share_a_column():
    table = gun_table(gun("american/m7-hmc"))
    assert table.ranges == ("0", "1–6", "7–12", "13–18", "19–24", "25–30", "31–36", "37–42", "43–48", "49–54", "55+")


@pytest.mark.parametrize(
    ("threat", "figures"),
    [("ATR", 5), ("ATR Russian", 6), ("BAZ 43", 13), ("BAZ 44, 45", 16), ("PIAT", 15), ("PSK", 26), ("PF", 31)],
)
def test_C7_2_final_tk_by_facing_against_a_panzer_iv(threat, figures):
    ((_, cells),) = threat_view(Tank("PzKpfw IVH").it, threat, 7).rows
    assert [cell.roll.number for cell in cells] == [figures - armor for armor in (8, 3, 3 - 1, 6, 4, 4 - 1)]


def test_C7_23_a_critical_hit_doubles_only_the_basic_tk_and_an_unarmored_facing_takes_no_modifier():
    rows = dict(threat_view(Tank("Marder II").it, "57L", 1, critical=True).rows)
    assert [cell.figure for cell in rows["AP"]][::5] == [str(2 * 15 + 1 - 3), "16*"]


def test_every_threat_on_offer_has_a_figure():
    names = [*INFANTRY, *(name for group in guns_by_caliber().values() for name in group)]
    assert all(rounds_of(name) and all(each.basic for each in rounds_of(name)) for name in names)


def test_the_match_ups_have_each_gun_against_each_enemy_afv():
    table = Table.of([(7, "PzKpfw IVH"), (1, "Opel 6700")], [(1, "T-70"), (1, "IS-2")], "1945-01")
    found = matchups(table.game.seen_by(EVERYTHING))
    assert [(each.title, [name for name, _ in each.rows]) for each in found] == [
        ("PzKpfw IVH: MA 75L", ["T-70", "IS-2"]),
        ("T-70: MA 45L", ["PzKpfw IVH"]),
        ("IS-2: MA 122L", ["PzKpfw IVH"]),
    ]
    assert found[2].rows[0][1][:3] == ("17 / 19", "22 / 21", "23 / 22")
