"""Lists whose meaning lies in their layout: headings over headings, merged and hidden cells, and tows."""

import pytest

from tests.support.lists import read, told, workbook
from tracker.asl.actions.gun_moves import HookUp
from tracker.asl.model import guns, pieces
from tracker.asl.new_game import demo_game, new_game, with_force, with_guns
from tracker.core.command import set_up
from tracker.core.state import EVERYTHING
from tracker.formats.afvgame import Record
from tracker.formats.spreadsheet import roster_csv
from tracker.imports.accounts import open_questions
from tracker.imports.build import game_of, remarks_on
from tracker.imports.corrections import Corrections

HEADER = ("Vehicle", "Qty", "Turn")


def tows(order):
    found = guns.guns(game_of(order).seen_by(EVERYTHING))
    return {gun.name: (gun.towed_by.name, gun.state("carriage")) for gun in found if gun.towed_by}


@pytest.mark.parametrize(
    ("text", "force"),
    [
        (
            "On board\nGerman: 2 Pz IVH\nTurn 2\nGerman: 1 Tiger I\nRussian: 4 T-70\nAt start\nRussian: 2 KV-2",
            "German: 2 PzKpfw IVH; 1 PzKpfw VIE enters on turn 2 | Russian: 4 T-70 enters on turn 2; 2 KV-2",
        ),
        ("German\nTurn 3\n1 Tiger I\nRussian\n4 T-70", "German: 1 PzKpfw VIE enters on turn 3 | Russian: 4 T-70"),
        ("Side A (Romanian)\nR-2 x 4\nTom (Soviets)\nBT-5 x 6", "Romanian: 4 LT vz 35(g) | Russian: 6 BT-5 M34"),
        ("German\n2 88 FlaK 18\n75 PaK 40", "German: 2 8.8cm FlaK 18 o. 36; 1 7.5cm PaK 40"),
        ("Russian\n12 T-40", "Russian: 12 T-40"),
        ("Reinforcements:\nT3 - 2 x Pz VG", "German: 2 PzKpfw VG enters on turn 3"),
        ("Forces,,Reinforcement,\nType,Qty,Turn,Edge\nPz IVH,3,2,west", "German: 3 PzKpfw IVH enters on turn 2"),
        (
            "Vehicle,Qty,Entry,,Armor\n,,Turn,Edge,Leader\nPz IVH,1,2,west,9-1\nTiger I,1,ditto,west,",
            "German: 1 PzKpfw IVH enters on turn 2 9-1 Armor Leader; 1 PzKpfw VIE enters on turn 2",
        ),
    ],
)
def test_a_layout_is_read_and_none_of_it_becomes_the_title(text, force):
    order = read(text)
    assert (told(order), open_questions(order), order.name) == (force, [], "")


@pytest.mark.parametrize(
    ("lines", "question"),
    [
        ("Optional:\n2 Tiger I", 'the line above says "Optional"'),
        ("Eliminated last game:\n2 Tiger I", 'the line above says "Eliminated"'),
        ("or\n2 Tiger I", 'the line above says "or"'),
        ("Reinforcements:\n2 Tiger I", "reinforcements with no turn"),
        ('\n"    "', "it may repeat the line above"),
        ("\nup to 4 SPW 251/1", '"up to" beside the SPW 251/1'),
        ("\n88 Tiger I", "88 is taken for the number of PzKpfw VIE"),
        ("\n" + "12 " * 30, "its numbers belong to no vehicle"),
    ],
)
def test_what_may_change_the_force_is_asked_about(lines, question):
    (asked,) = open_questions(read(f"German\n3 Pz IVH\n{lines}"))
    assert asked.startswith("Line 4") and question in asked


def test_a_length_in_the_title_is_the_scenario_s():
    order = read('J12 "Jungle Fighters" (7.5 turns)\n3 x Pz IVH')
    assert (order.name, order.scenario.turns, order.scenario.half_turn) == ('J12 "Jungle Fighters"', 8, True)


def test_a_merged_turn_holds_for_each_of_its_rows():
    rows = [HEADER, ("Pz IVH", 3, 2), ("Tiger I", 1), ("Marder II", 2)]
    order = read(workbook(["C2:C3"], OB=rows), "ob.xlsx")
    force = "German: 3 PzKpfw IVH enters on turn 2; 1 PzKpfw VIE enters on turn 2; 2 Marder II"
    assert (told(order), open_questions(order)) == (force, [])


def test_a_merged_type_holds_for_each_letter_but_not_for_a_row_of_notes():
    rows = [("Vehicle", "Letter", "Notes"), ("Pz IVH", "A"), (None, "C"), (None, None, "from the north")]
    assert told(read(workbook(["A2:A4"], OB=rows), "ob.xlsx")) == "German: 1 PzKpfw IVH A; 1 PzKpfw IVH C"


def test_a_count_that_is_merged_over_two_types_is_asked_about():
    order = read(workbook(["B2:B3"], OB=[HEADER, ("Pz IVH", 3), ("Tiger I",)]), "ob.xlsx")
    assert told(order) == "German: 3 PzKpfw IVH; 1 PzKpfw VIE"
    assert [each.where for each in order.questions] == ["Row 3"]


def test_a_header_of_merged_cells_is_one_header():
    rows = [("Vehicle", "Qty", "Entry"), (None, None, "Turn", "Edge"), ("Pz IVH", 3, 2, "west")]
    order = read(workbook(["A1:A2", "B1:B2", "C1:D1"], OB=rows), "ob.xlsx")
    assert (told(order), open_questions(order), order.name) == ("German: 3 PzKpfw IVH enters on turn 2", [], "")


def test_a_hidden_row_is_left_out_until_the_player_takes_it_in():
    rows = [("Nation", "Vehicle", "Qty"), ("Russian", "T-70", 4), (None, "Sherman III", 2)]
    content = workbook(hidden_rows=[2], OB=rows)
    order = read(content, "ob.xlsx")
    assert told(order) == "Russian: 2 Sherman III(a)"
    assert open_questions(order) == ["Row 2: it is hidden in the workbook, and is left out."]
    taken = read(content, "ob.xlsx", corrections=Corrections({"Row 2": order.lines[1].text}))
    assert (told(taken), open_questions(taken)) == ("Russian: 4 T-70; 2 Sherman III(a)", [])


def test_our_own_roster_brings_its_tows():
    order = read(roster_csv(Record(demo_game()), EVERYTHING), "roster.csv")
    assert (tows(order), open_questions(order)) == ({"7.5cm PaK 40 B": ("SPW 251/1 C", "hooked")}, [])


def test_our_own_roster_brings_a_gun_en_portee():
    game = new_game(sides=("British", "German"))
    game = with_guns(
        with_force(game, "British", [(1, "british/15-cwt-truck")]), "British", [(1, "british/oqf-25mm-hotchkiss")]
    )
    truck, gun = pieces.pieces(game.seen_by(EVERYTHING))
    game = set_up(game, HookUp(gun=gun.id, vehicle=truck.id, portee=True))
    assert tows(read(roster_csv(Record(game), EVERYTHING), "roster.csv")) == {gun.name: (truck.name, "portee")}


def test_guns_are_hooked_to_as_many_vehicles_as_there_are():
    order = read("German\n2x SdKfz 7 towing 2x 88 FlaK 18\n2 PaK 40 towed by 1 SdKfz 11 (turn 2)")
    assert tows(order) == {
        "8.8cm FlaK 18 o. 36 A": ("SdKfz 7 A", "hooked"),
        "8.8cm FlaK 18 o. 36 B": ("SdKfz 7 B", "hooked"),
        "7.5cm PaK 40 A": ("SdKfz 11 A", "hooked"),
    }
    assert remarks_on(order) == ["Line 3: 7.5cm PaK 40 B is not hooked up: no SdKfz 11 can take it."]
    assert [gun.in_play for gun in guns.guns(game_of(order).seen_by(EVERYTHING))] == [True, True, False, True]
