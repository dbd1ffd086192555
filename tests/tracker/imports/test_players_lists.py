"""Lists as players really write them: each is read right, or is asked about."""

import datetime
import io
import zipfile
from pathlib import Path

import pytest

from tests.support.lists import read, told, workbook
from tracker import GameError
from tracker.asl.model import pieces
from tracker.asl.model.scenario_card import scenario_card
from tracker.core.state import EVERYTHING, TABLE
from tracker.imports.accounts import line_by_line, open_questions
from tracker.imports.build import game_of, remarks_on
from tracker.imports.corrections import Corrections

LISTS = Path(__file__).parents[2] / "fixtures" / "lists"
BOTH = "German: 3 PzKpfw IVH | Russian: 6 T-34 M43"
CARD = """Mud and Steel
ASL 23
Near Buchach, Southern Russia, 6 April 1944: The Russians had held the village for 3 days.
Victory Conditions: The Germans win if they exit 10 trucks.
6½ Turns
German Sets Up First
Elements of the 10th SS Panzer Division [ELR: 5] set up on board 4 {SAN: 2}
12 x 6-5-8, 9-1, 3 x LMG
2 x 7.5cm PaK 40 AT (75L), PzKpfw VG, 9-1 AL
Enter on Turn 5 along the west edge:
4 x SdKfz 7
Company H, 5th Tank Brigade [ELR: 3] enter on Turn 2 {SAN: 4}
6 x T-34 M43
SPECIAL RULES:
1. Russian T-34 M43 have radios, and
the Germans may not use smoke.
2. EC are Wet.
"""


def from_file(name):
    return read((LISTS / name).read_bytes(), name)


@pytest.mark.parametrize(
    ("name", "force"),
    {
        "letters-cell.csv": "German: 3 PzKpfw IVH D, E, F; 3 PzKpfw VIE A, B, C",
        "letters.txt": "German: 1 PzKpfw IVH A; 1 PzKpfw IVH B | Russian: 6 T-34 M43 A, B, C, D, E, F; "
        "3 SU-85 A, B, C; 4 SU-122 A, B, C, D; 2 KV-1S A, B",
        "ba64.txt": "Russian: 1 BA-64B A; 1 BA-64B B",
        "count-in-aside.txt": "Russian: 2 IS-2 enters on turn 3; 3 SU-85 enters on turn 2; 4 T-70 enters on turn 1; "
        "2 SU-152 enters on turn 4; 3 T-34/85",
        "turn-dash.txt": "Russian: 6 T-34 M43; 2 SU-152 enters on turn 5",
        "first-line.txt": "German: 3 PzKpfw IVH | Russian: 2 SU-85",
        "not-elite.txt": "German: 2 PzKpfw VIE",
        "place.txt": "German: 4 PzKpfw IVH | Russian: 6 T-34 M43",
        "ssr.txt": "German: 2 PzKpfw VG; 3 StuG IIIG | Russian: 4 IS-2",
        "date-lost.txt": "German: 3 PzKpfw IVH | Russian: 3 T-70",
        "unit-names.txt": "German: 5 PzKpfw VIE SS; 4 PzKpfw IVH enters on turn 4 | "
        "British: 6 Cromwell IV; 2 Sherman VC(a); 3 Stuart V(a)",
        "side-by-side.csv": BOTH,
        "german-headers.csv": "German: 3 PzKpfw IVH; 2 PzKpfw VIB | Russian: 6 T-34/85",
        "bbcode.txt": "German: 4 PSW 234/2",
        "workbook.xlsx": BOTH,
    }.items(),
)
def test_a_file_that_was_once_misread_is_read(name, force):
    order = from_file(name)
    assert (told(order), open_questions(order)) == (force, [])


@pytest.mark.parametrize(
    ("name", "force", "question"),
    [
        ("row-numbers.csv", "German: 1 PzKpfw IVH; 1 PzKpfw VIE | Russian: 1 T-34 M43", 'Line 1, column 1: "#" is'),
        ("letters-ignored.csv", "German: 3 PzKpfw IVH D, E, F; 2 PzKpfw VIE C", "Line 3: 2 × PzKpfw VIE cannot have"),
        (
            "count-then-note.txt",
            "German: 3 PzKpfw IVH enters on turn 2; 2 PzKpfw VIE; 2 StuG IIIG enters on turn 3",
            "Line 3: it is not clear which has the 9-1",
        ),
        ("m10s.txt", "German: 2 PzKpfw IVJ", 'Line 2: "M10s" could be American M10 GMC'),
    ],
)
def test_a_file_that_was_once_guessed_at_is_asked_about(name, force, question):
    order = from_file(name)
    assert told(order) == force and [each[: len(question)] for each in open_questions(order)] == [question]


def test_a_date_among_other_words_and_a_special_rule_are_kept():
    assert (from_file("place.txt").date, from_file("date-lost.txt").date) == ("1944-07", "1943-07")
    assert scenario_card(game_of(from_file("ssr.txt")).seen_by(TABLE)).rules == ("no Russian smoke",)


@pytest.mark.parametrize(
    "text",
    [
        "German: 3 Pz IVH; Russian: 6 T-34 M43",
        "3 Pz IVH vs 6 T-34 M43",
        "Hi Scott,\n\nI'll take the Germans. I get three Pz IVHs.\nYou have six T-34 M43s.\n\nCheers,\nLee",
        "From: Bob\nSent: Tuesday, 3 March 2026\nSubject: Re: Saturday\n\nGermans - 3 Pz IVH\nRussians - 6 T-34 M43",
        "[b]German[/b]\n[list]\n[*]3x [i]PzKpfw IV Ausf. H[/i]\n[/list]\n[color=red]Soviet[/color]\n[*]T-34 M43 x6",
        "**Germans**\n1. *Pz IVH* ×3 (no Schuerzen)\n2. ~~Tiger I ×1~~\n**Russians**\n- [x] 6 T-34 M43",
        "1 Pz IVH x3\n2 T-34 M43 x6",
        "German          Russian\n3 x Pz IVH      2 x T-34 M43\n                4 x T-34 M43",
        "German\t\tRussian\n3 x Pz IVH\t6 x T-34 M43",
        "German,,,Russian,\nVehicle,Qty,,Vehicle,Qty\nPz IVH,3,,T-34 M43,6",
        "German Vehicle,Count,Russian Vehicle,Count\nPz IVH,3,T-34 M43,6",
        "Vehicle      Qty   Turn\nPz IVH       3\nT-34 M43     6",
        "Nationalité;Véhicule;Quantité\nAllemand;Pz IVH;3\nRusse;T-34 M43;6",
        "Bando,Vehículo,Cantidad\nAlemán,Pz IVH,3\nRuso,T-34 M43,6",
        "No.,Vehicle,Qty\n1,Pz IVH,3\nTotal,,3\n\nAFV,Number\nT-34 M43,6",
        "Class,Name,Elite,Count\nTank,Pz IVH,no,3\nTank,T-34 M43,no,6",
        "```csv\nNation,Vehicle,Count\nＧｅｒｍａｎ,<b>Pz IVH</b>,3\nRussian,\x1b[31mT-34 M43\x1b[0m,6\n```",
        "Deutsche\ndrei Panzer IV H\nRussen\nsechs T-34 M43",
        "France\nMay 1944\nPz IVH .......... 3\nT-34 M43 = 6",
        "German\nAttacking towards the Russian border near Poland\n3 Pz IVH\nThe enemy has\n6 T-34 M43",
    ],
    ids=range(20),
)
def test_one_force_in_many_hands(text):
    order = read(text)
    assert told(order).replace("2 T-34 M43; 4", "6") == BOTH and open_questions(order) == []


@pytest.mark.parametrize(
    ("line", "force"),
    [
        ("Pz IVH (x3) [A,B,C] turn 2", "3 PzKpfw IVH A, B, C enters on turn 2"),
        ("StuG IIIG D to F w/ Schürzen - GT3", "3 StuG IIIG D, E, F enters on turn 3 with Schuerzen"),
        ("C: Tiger I + 9-2 AL", "1 PzKpfw VIE C 9-2 Armor Leader"),
        ("Pz IVJ a, b", "2 PzKpfw IVJ A, B"),
        ("SdKfz 7 x 4", "4 SdKfz 7"),
        ("PzKpfw VG (Panther) x2 (T4)", "2 PzKpfw VG enters on turn 4"),
        (
            "1 Pz IVJ and a Hetzer enter on the 2nd turn",
            "1 PzKpfw IVJ enters on turn 2; 1 JgdPz 38(t) enters on turn 2",
        ),
        ("SdKfz 251/1 x3 with 3 x 4-6-8", "3 SPW 251/1"),
        ("2 x 75mm PaK 40, 1 x 88L AA, 2 x 81* MTR", "2 7.5cm PaK 40; 1 8.8cm FlaK 18 o. 36; 2 8cm GrW 34"),
        (
            "Turn 1: Puma; Turn 3: Wespe, Luchs",
            "1 PSW 234/2 enters on turn 1; 1 PzA II enters on turn 3; 1 PzKpfw IIL enters on turn 3",
        ),
        ("1 x captured T-34 M41", "1 T-34 M41"),
        ("Turn 2\nPuma\nAt start\nWespe", "1 PSW 234/2 enters on turn 2; 1 PzA II"),
    ],
)
def test_what_a_line_says_of_its_vehicles_is_used(line, force):
    order = read(f"German\n{line}")
    assert (told(order), open_questions(order)) == (f"German: {force}", [])


@pytest.mark.parametrize(
    "text",
    [
        "3 Pz IVH (2 with Schuerzen)",
        "2 Tiger I or 3 Panther G",
        "2 platoons of StuG IIIG",
        "half a dozen Marder II",
        "no Hetzers",
        "Pz IVJ?",
        "Hetzers",
        "2-3 Marder II",
        "3 x Hetzer A, B",
        "Pz IVH A; Pz IVH A",
        "2 x Pz IVH by turn 4",
        "2 x Pz IVH, turn 2 or 3",
        "All Pz IVH have Schuerzen",
        "2 more on turn 4",
        "enter on turn 5",
        "x3",
        "6 x T-34 M43",
        "Tiger 2",
        "2 KV-1s",
        "Pz IVH,3,2",
        "4. Pz IVH",
        "SSR: the Germans get 2 Tiger I on turn 4",
        "> 2 x Puma",
    ],
)
def test_a_count_a_letter_a_turn_or_a_negation_that_is_not_used_is_a_question(text):
    questions = open_questions(read(f"German\n3 x Wespe\n{text}"))
    assert questions and all(each.startswith("Line 3: ") for each in questions)


@pytest.mark.parametrize(
    ("text", "where"),
    [
        ("1 Pz IVH\n2 Tiger I\n3 T-70", "Line 2"),
        ("Turn 3: 2 x Tiger I\n1 x Puma", "Line 2"),
        ("Vehicle,German,Russian\nPz IVH,3,", "Line 1, column 2"),
        ("Nation,Vehicle\nGerman,Turn 3\nGerman,Puma\nRussian,T-70", "Line 4"),
        ("Vehicle,Letter\nPz IVH,D,E", "Line 1, column 3"),
        ("Vehicle,Leader\nPz IVH,01-Sep", "Line 2"),
        ("Vehicle,Count,Notes\nT-70,4,2 enter on turn 3", "Line 2"),
    ],
)
def test_what_is_unclear_about_a_whole_list_or_table_is_a_question(text, where):
    assert [each.where for each in read(text).questions] == [where]


def test_a_scenario_card_becomes_a_game():
    order = read(CARD)
    sight = game_of(order).seen_by(EVERYTHING)
    card, by_name = scenario_card(sight), {each.name: each for each in pieces.pieces(sight)}
    assert (order.title, order.date, open_questions(order), len(by_name)) == ("Mud and Steel", "1944-04", [], 13)
    assert (card.number, card.turns, card.half_turn) == ("ASL 23", 7, True)
    assert card.rules == ("Russian T-34 M43 have radios, and the Germans may not use smoke.", "EC are Wet.")
    assert [(side.san, side.elr) for side in card.sides.values()] == [(2, 5), (4, 3)]
    turns = [by_name[name].parts.get("entry") for name in ("7.5cm PaK 40 B", "SdKfz 7 D", "T-34 M43 F")]
    assert turns == [None, 5, 2] and [(each.rating, each.vehicle) for each in order.leaders] == [("9-1", None)]
    assert [line.text for line, _ in line_by_line(order)] == CARD.splitlines()


def test_letters_schuerzen_and_a_secret_leader_reach_the_game():
    game = game_of(read("July 1944\nGerman\nPz IVH D-E with Schuerzen\n1 x Pz IVH\n9-1 AL in Pz IVH E"))
    shown = [
        (each.letter, each.state("schuerzen"), each.state("leader")) for each in pieces.pieces(game.seen_by(EVERYTHING))
    ]
    assert shown == [("A", "none", "none"), ("D", "fitted", "none"), ("E", "fitted", "9-1")]
    assert {each.state("leader") for each in pieces.pieces(game.seen_by(TABLE))} == {"none"}


def test_equipment_that_a_card_cannot_have_is_said_to_be_left_out():
    assert '"with Schuerzen" is left out' in remarks_on(read("2 x T-70 with Schuerzen"))[0]


def test_a_squad_is_told_from_what_may_be_a_vehicle():
    order = read("German\nWespe\n8 x 4-6-7, 2 x LMG\n2 x Panzerwerfer\nShermann")
    assert [each.infantry for each in order.entries if not each.card] == [True, True, False, False]


def test_the_player_says_which_column_is_which():
    text = "Valtio;Ajokki;Kpl\nSaksa;Pz IVH;3\nVenäjä;T-34 M43;6"
    (question,) = read(text).questions
    order = read(text, corrections=Corrections(columns={question.where: "count"}))
    assert (told(order), order.questions) == (BOTH, ())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("text", ["3 × Pz IVH", "Königstiger", "2½-Ton – 2", "T-70", "Citroën 23\r\n• Büssing ×2\r\n"])
def test_even_a_few_words_are_decoded(text, encoding):
    assert read(text.encode(encoding)) == read(text)


def test_a_workbook_has_a_sheet_for_each_nation_and_dates_of_its_own():
    german = [["Ponyri", datetime.date(1943, 7, 5)], [], [None, "Vehicle", "Qty"], [None, "Pz IVH", 3.0]]
    order = read(workbook(German=german, Russian=[["6 x T-34 M43"]], Hidden=[["T-70"]], Empty=[]), "my.xlsx")
    assert (order.title, order.date, told(order), order.entries[0].where) == (
        "Ponyri",
        "1943-07",
        BOTH,
        "German, row 4",
    )
    assert 'The hidden sheet "Hidden" is left out.' in order.remarks


def test_a_force_on_two_sheets_is_not_doubled_unsaid():
    assert "earlier sheet" in open_questions(read(workbook(Draft=[["2 x T-70"]], Final=[["3 x T-70"]]), "my.xlsx"))[0]


def with_part(name, content):
    packed = io.BytesIO()
    with zipfile.ZipFile(LISTS / "workbook.xlsx") as old, zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as new:
        for each in old.namelist():
            new.writestr(each, content if each == name else old.read(each))
    return packed.getvalue()


@pytest.mark.parametrize(
    ("make", "complaint"),
    [
        (lambda: (LISTS / "workbook.xlsx").read_bytes()[:-200], "is a damaged workbook"),
        (lambda: with_part("xl/worksheets/sheet1.xml", "<worksheet"), "is a damaged workbook"),
        (lambda: with_part("xl/worksheets/sheet1.xml", " " * 5_000_001), "the limit is 5 MB unpacked"),
        (lambda: workbook(A=[[]] * 5000 + [["T-70"]]), "too many rows"),
        (lambda: workbook(A=[[None] * 100 + ["T-70"]]), "too many columns"),
        (lambda: workbook(**{f"S{number}": [] for number in range(21)}), "too many sheets"),
    ],
    ids=range(6),
)
def test_a_bad_workbook_gets_a_sentence_that_names_the_cause(make, complaint):
    with pytest.raises(GameError, match=complaint):
        read(make(), "my.xlsx")
