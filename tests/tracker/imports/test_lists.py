"""Orders of battle as people type them and as spreadsheets save them, and the roster and log as CSV."""

import csv
import io
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.corruptions import slips
from tests.support.table import played
from tests.support.vasl import forces, order_from, vehicles_of
from tracker import GameError
from tracker.asl.actions.notes import WriteNote
from tracker.asl.actions.scenario import RenameSide
from tracker.asl.model import force
from tracker.asl.model.sides import side_with_id
from tracker.coh.commands import new_game as new_coh_game
from tracker.core.command import RenameGame
from tracker.core.state import EVERYTHING
from tracker.formats.afvgame import Record, decode, encode
from tracker.formats.spreadsheet import log_csv, roster_csv
from tracker.imports.build import game_of
from tracker.imports.naming import trouble
from tracker.play.session import Memory, Session

KURSK = {"German": {"PzKpfw IVH": 3, "Buessing-NAG 4500": 1}, "Russian": {"T-34 M43": 12}}
TYPED = "Ponyri\nJuly 1943\n\nGerman\n3 x Pz IVH\nBüssing-NAG 4500\n\nRussian\n12 x T-34 M43\n"
TABLE = "Nation,Vehicle,Count\nGerman,Pz IVH,3\nGerman,Büssing-NAG 4500,1\nRussian,T-34 M43,12\n"


@pytest.mark.parametrize(
    "text",
    [
        TYPED,
        "# Ponyri, 5 July 1943\n## GERMANS\n- 3× PzKpfw IV Ausf. H\n- 1x Bussing\n## Soviet forces\n* T-34 M43 x12",
        "Scenario: Ponyri\nDate: 7/43\nGerman: 3 Pz IVH, Buessing-NAG 4500\nRussian: twelve T34 M43s",
        "Ponyri (1943-07-05)\r=== Germany ===\r1. Pz IVH (3)\r2. Buessing-NAG 4500: 1\rUSSR\rT-34 M43 - 12\r",
        "Ponyri\nJul-43\n3\xa0x german/Pz IVH\nGerman Buessing-NAG 4500\n12xT-34 M43",
        "Ponyri\n5.7.1943\nElements of the German 9th Army\n2 x Pz IVH\n\tPz IVH\nBuessing\nRussian:\nT-34 M43\t12",
        "Ponyri,July 1943,\nGerman,Pz IVH,3\nGerman,Buessing-NAG 4500,1\nRussian,T-34 M43,12",
        "Ponyri;;\nDate:;July 1943;\n;;\nQTY;Vehicle Type;NATIONALITY\n"
        "3,0;Pz IVH;german\n;;\n1;Büssing;\n12;T-34 M43;Soviet\n16;;",
        "sep=\t\nPonyri\n\tType\tNo.\tDate\tNotes\n\tGerman\n"
        '\tPz IVH\t3\t1943-07-05 00:00:00\t"two\nlines"\n\tBuessing\t1\n'
        "\tRussian\n\t3 x T-34 M43\n\tT-34 M43\t9\t15892\n\tTotal\t16",
        "Ponyri, July 1943\n| Side | Vehicle | # |\n|---|---|---|\n"
        "| German | Pz IVH | 3 |\n| | Buessing | 1 |\n| Russian | T-34 M43 | 12 |",
    ],
    ids=range(10),
)
def test_a_list_is_taken_as_people_write_it(text):
    order = order_from(txt=text)
    assert (order.title, order.date, forces(order)) == ("Ponyri", "1943-07", KURSK)
    assert not any(map(trouble, order.entries))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
@pytest.mark.parametrize("text", [TYPED, TABLE, TABLE.replace(",", ";"), TABLE.replace(",", "\t")], ids=range(4))
def test_how_windows_saved_it_changes_nothing(text, encoding):
    assert order_from(csv=text.replace("\n", "\r\n").encode(encoding)) == order_from(csv=text)
    assert forces(order_from(csv=text)) == KURSK


@pytest.mark.parametrize(
    ("line", "count", "card"),
    [
        ("37 FlaK/Pz IV", 1, "german/37-flak-pz-iv"),
        ("2 37 FlaK/Pz IV", 2, "german/37-flak-pz-iv"),
        ("SdKfz 7", 1, "german/sdkfz-7"),
        ("SdKfz 7 4", 4, "german/sdkfz-7"),
        ("3 x ge/v:018", 3, "german/pzkpfw-iiil"),
        ("British\n2 x Carrier, MMG A", 2, "british/carrier-mmg-a"),
        ("British\n3 ton lorry", 1, "british/3-ton-lorry"),
        ("US\n4 x 2 1/2 ton", 4, "american/2-5-ton"),
        ("US\nOctober 1950\nM24", 1, "un/m24"),
        ("United States\n2 M18 Hellcats", 2, "american/m18-gmc"),
        ("American - 2 x M3 halftrack", 2, "american/m3-ht"),
        ("3 x Pz IVH (Schuerzen)", 3, "german/pzkpfw-ivh"),
        ("Unit,Type,Count\n1st Company,Pz IVH,3.0E+00", 3, "german/pzkpfw-ivh"),
        ("Nation,Fahrzeug,Anzahl\nSoviet Union,T-70,2", 2, "russian/t-70"),
        ("Romanian\n2 x R-35", 2, "axis-minor/r-35-f"),
    ],
)
def test_a_name_is_told_from_its_count_and_from_remarks(line, count, card):
    assert [(each.count, each.card.id) for each in order_from(txt=line).entries] == [(count, card)]


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("German\n\n2 x Panther", 'Line 3: "Panther" could be PzKpfw VD or PzKpfw VG.'),
        ("German\n2 x Pz IV", 'Line 2: "Pz IV" could be PzKpfw IVA, PzKpfw IVC'),
        ("3 x T-34", 'Line 1: "T-34" could be Russian T-34 M40'),
        ("German\nTiger 2", 'Line 2: "Tiger 2" could be'),
        ("German\n4 x 4-6-7", 'Line 2: 4 × German "4-6-7" matches no card.'),
        ("German\n2.5 x Pz IVH", 'Line 2: "2.5" is not a number of vehicles.'),
        ("vehicle,count\nPz IVH,-2", 'Line 2: "-2" is not a number of vehicles.'),
        ("vehicle,count\n\nPz IVH,some", 'Line 3: "some" is not a number of vehicles.'),
    ],
)
def test_what_is_ambiguous_or_unknown_is_named_with_its_line(text, why):
    order = order_from(txt=text)
    assert trouble(order.entries[0]).startswith(why) and not forces(order)


@pytest.mark.parametrize(
    ("date", "why"),
    [
        ("5/7/43", '"5/7/43" could be May 1943 or July 1943'),
        ("1943", '"1943" has no month'),
        ("Date: soon", '"soon" is not a date'),
        ("31 June 1943", '"31 June 1943" is an impossible date'),
        ("7/43\n8/43", '"8/43" is not July 1943'),
    ],
)
def test_an_ambiguous_date_is_never_guessed(date, why):
    order = order_from(txt=f"{date}\n1 x T-70")
    assert order.date is None and re.match(f"Line [12]: {why}", order.date_doubt)
    assert (order_from("1943-07", txt=f"{date}\n1 x T-70").date_doubt, forces(order)) == ("", {"Russian": {"T-70": 1}})


@pytest.mark.parametrize("date", ["25/7/43", "7/25/1943", "7/7/43", "July 5th, 1943", "Jul '43", "1943/07", "07.1943"])
def test_a_date_that_can_mean_one_month_only_is_taken(date):
    assert order_from(txt=f"{date}\nT-70").date == "1943-07"


@pytest.mark.parametrize(
    ("text", "sides"),
    [
        ("Finnish\nStuG IIIG(g)\nGerman\nPz IVH", ["Finnish", "German"]),
        ("German\nPz IVH\nRomanian\nR-35\nRussian\nT-70", ["Axis", "Axis", "Russian"]),
        ("Allies\nBritish\nSherman VC\nAmerican\nM4A1\nAxis\nPz IVH", ["Allies", "Allies", "Axis"]),
        ("side,nation,vehicle\nBob,German,Pz IVH\nAl,Finnish,T-26B\n,,T-26C", ["Bob", "Al", "Al"]),
        ("German\nT-34 M41\nRussian\nT-34 M41", ["German", "Russian"]),
        ("nation,vehicle\nPartisans,T-70\nGerman,Pz IIF", ["Partisans", "German"]),
    ],
)
def test_nations_are_dealt_to_two_sides(text, sides):
    assert [side_with_id(each.sight, each.side).name for each in vehicles_of(order_from(txt=text))] == sides


def test_elite_holds_for_a_heading_a_line_or_a_row():
    for text in ("German (elite)\nPz IVH\nRussian\nT-70\nSU-85, elite", "vehicle;elite\nPz IVH;x\nT-70;no\nSU-85;TRUE"):
        assert [each.when.elite for each in vehicles_of(order_from(txt=text))] == [True, False, True]


def test_a_guess_and_whatever_is_left_out_are_told():
    order = order_from(csv="Vehicle,Count,Paint\nOpel,2,grey\nT-70,0,\n,3,green\nSU-85,,")
    assert order.remarks == (
        'Columns that are not imported: "Paint".',
        'Line 2: "Opel" is read as the Opel 6700 (Blitz).',
        'Line 3: "T-70" has a count of 0, and is left out.',
        'Line 4: "3 green" has no vehicle, and is left out.',
        'Line 5: "SU-85" has no count, and is taken as one.',
    )


@pytest.mark.parametrize(
    ("content", "complaint"),
    [
        (" \n", "my.csv is empty"),
        ("Dear opponent", "my.csv names no vehicles"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "is not a game, a VASL save"),
        ('vehicle,count\n"T-70,1\nSU-85,2', "a quotation mark on line 2 is never closed"),
        ("side,vehicle\nA,T-70\nB,T-70\nC,T-70", "A game has two sides, not A, B and C"),
        ("2001 x T-70", "too many vehicles: 2,001, and the limit is 2,000"),
        ("703 x T-70", "too many of the T-70: 703"),
        ("1 x Nonsense\n" * 201, "Line 201: over 200 names are no vehicles"),
        ("T-70\n" * 5001, "too many lines"),
        ("x" * 1_000_001, "the limit is 1 MB"),
    ],
    ids=range(10),
)
def test_a_bad_list_gets_a_sentence_that_names_the_cause(content, complaint):
    with pytest.raises(GameError, match=complaint):
        game_of(order_from(csv=content))


@settings(max_examples=60)
@given(st.one_of(*(slips(text.encode(code)) for text in (TYPED, TABLE) for code in ("utf-8", "utf-16"))))
def test_a_cut_or_garbled_list_gives_a_game_or_a_clear_error(content):
    try:
        written = encode(Record(game_of(order_from(csv=content))))
    except GameError as error:
        assert str(error).endswith(".")
    else:
        assert decode(written, "x")


def rows(content):
    return list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"), newline="")))


def test_the_roster_and_the_log_show_what_the_viewer_may_see():
    table = played()
    roster = rows(roster_csv(table.record(), EVERYTHING))
    assert [(row["Vehicle"], row["Letter"], row["Status"], row["Armor Leader"]) for row in roster[::4]] == [
        ("PzKpfw IVH", "A", "", "9-1 AL"),
        ("T-34/85", "B", "Bogged", ""),
    ]
    assert [row["What"] for row in rows(log_csv(table.record(), EVERYTHING))][-1] == "T-34/85 B: Bogged"
    for sheet in (roster_csv, log_csv):
        assert b"9-1" in sheet(table.record(), table.side("German"))
        assert b"9-1" not in sheet(table.record(), table.side("Russian"))


def test_a_roster_can_be_imported_again():
    table = played()
    again = vehicles_of(order_from(csv=roster_csv(table.record(), EVERYTHING)))
    assert [each.name for each in again] == [each.name for each in force.vehicles(table.game.seen_by(EVERYTHING))]


@pytest.mark.parametrize("text", ["=1+1", "+SUM(A1)", "-2", "@x", "a;=1+1", "3/4", "007", 'say "hi", Łódź'])
def test_players_text_stays_text_in_a_spreadsheet(text):
    table = played()
    table.do(RenameSide(side=table.side("German"), name=text))
    table.do(WriteNote(vehicle=table.vehicle("PzKpfw IVH A").id, text=text))
    first = rows(roster_csv(table.record(), EVERYTHING))[0]
    assert first["Side"].replace("'", "") == first["Notes"].replace("'", "") == text
    for sheet in (roster_csv, log_csv):
        for mark in ",;":
            lines = io.StringIO(sheet(table.record(), EVERYTHING).decode("utf-8-sig"), newline="")
            cells = [cell for row in csv.reader(lines, delimiter=mark) for cell in row]
            assert not [cell for cell in cells if re.fullmatch(r"[-=+@].*|[0-9/]+", cell)]


def test_a_conflict_of_heroes_game_has_a_log_and_no_roster():
    session = Session(Memory(new_coh_game()))
    session.do(RenameGame(name="Bunker"))
    assert [row["What"] for row in rows(log_csv(session.record(), EVERYTHING))] == ["Game named Bunker"]
    with pytest.raises(GameError, match="belongs to Advanced Squad Leader"):
        roster_csv(session.record(), EVERYTHING)
