"""The odd vehicles of every nation get the tracks that follow from their figures."""

import pytest

from cards_data import find_card, listing
from cards_data.dates import When
from cards_data.editing.fields import with_field
from cards_data.resolve import resolve
from print.sheets import game_document
from tests.support.paper import pages_of
from tests.support.table import Table
from tracker.asl.dice.events import ABOARD
from tracker.asl.new_game import blank_card
from tracker.asl.rules.points import victory_points
from tracker.core.state import TABLE
from tracker.formats.afvgame import decode, encode
from tracker.play.session import Memory

CREW = {"stun", "recall", "shock", "abandoned"}
AFV = {"leader", "mobility", "fate", *CREW}
ARMED_TRUCK = {"mobility", "recall", "abandoned", "fate"}


def table_for(card, date="1944-04", theater="eto"):
    return Table(Memory(blank_card(find_card(card) if isinstance(card, str) else card, When(date, theater))))


@pytest.mark.parametrize(
    ("name", "tracks"),
    [
        ("SMK", {"ma", "sa", "bmg", "cmg", "cmg2", "rmg", "aamg", *AFV}),
        ("T-35", {"ma", "sa", "sa2", "bmg", "bmg2", "cmg", "aamg", "ammo.s", *AFV}),
        ("A9", {"ma", "bmg", "bmg2", "cmg", "aamg", *AFV}),
        ("7TPdw", {"ma", "ma2", *AFV}),
        ("Fiat 611A", {"ma", "rmg", "rmg2", *AFV}),
        ("japanese/Type 91", {"ma", "bmg", "side", "side2", "aamg", *AFV}),
        ("Grant(a)", {"ma", "sa", "bmg", "cmg", "ammo.C", "ammo.s", "gyro", *AFV}),
        ("M11/39", {"ma", "sa", *AFV}),
        ("OT-133", {"ma", "cmg", "rmg", *AFV}),
        ("SPW 251/16", {"ma", "ma2", "aamg", *AFV}),
        ("KV-8", {"ma", "sa", "bmg", "rmg", "aamg", "ammo.AP", *AFV}),
        ("POA-CWS-H5", {"ma", "sa", "bmg", "cmg", "aamg", "ammo.C", "low_ammo", *AFV}),
        ("L3 Lf", {"ma", "bmg", "trailer", *AFV}),
        ("SdKfz 7/1", {"ma", "trailer", *ARMED_TRUCK}),
        ("Lorraine 38L", {"trailer", "mobility", "fate", *CREW}),
        ("37 FlaK/Pz IV", {"ma", "mode", *AFV}),
        ("Type 2 KA-MI", {"ma", "cmg", "pontoons", *AFV}),
        ("M12 GMC", {"ma", "ammo.AP", "ammo.WP", "low_ammo", "mode", *AFV}),
        ("Type 1 HO-KI", {"mobility", "fate", *CREW}),
        ("british/Churchill Bridgelayer", {"bridge", "load", "mobility", "fate", *CREW}),
        ("Sherman Crab(a)", {"ma", "cmg", "aamg", "ammo.s", "ammo.WP", "flail", "gyro", *AFV}),
        ("T-40", {"ma", *AFV}),
        ("american/M3A1 ht", {"ma", "aamg", "baz", *AFV}),
        ("LVT4", {"ma", "bmg", "aamg", "aamg2", *AFV}),
        ("chinese/BA-6(r)", {"ma", "bmg", "cmg", "low_ammo", *AFV}),
        ("north-korean/T-34/85", {"ma", "bmg", "cmg", "ammo.A", "sD", *AFV}),
        ("Goliath", {"ma", "mobility", "fate"}),
        ("Nimbus", {"ma", "aamg", *ARMED_TRUCK}),
        ("ja/v:024", {"ma", "leader", "fate", *CREW}),
        ("french/AM Dodge(a)", {"ma", "cmg", "aamg", "ammo.AP", *AFV}),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_it_has_its_tracks_and_survives_a_file_and_the_printer(name, tracks):
    card = find_card(name)
    table = table_for(card)
    assert set(table.status(f"{card.title} A")) - {"captured", "broken", *ABOARD} == tracks
    assert decode(encode(table.record()), "x") == table.record()
    assert card.name in pages_of(game_document(table.game.seen_by(TABLE)).pdf().pdf)[0]


def facts(name, date="1944-04"):
    return {line.caption: line.value for line in listing.full_listing(resolve(find_card(name), When(date)))}


def headline(name):
    return {each.caption: (each.value, each.detail) for each in listing.headline(resolve(find_card(name), When()))}


def test_a_breakdown_number_stays_with_its_own_weapon():
    assert "B12" in facts("M11/39")["MA"] and "B11" in facts("M11/39")["SA"]
    assert "B12" in facts("KV-8")["MA"] and "X10" in facts("KV-8")["SA"]
    assert "X12" in facts("POA-CWS-H5")["MA"] and "circled B9" in facts("POA-CWS-H5")["SA"]


def test_a_red_breakdown_number_covers_the_machine_guns():
    assert "B11" in facts("Type 89A CHI-RO")["RMG"] and "B12" in facts("Type 89B CHI-RO")["RMG"]


def test_a_breakdown_number_can_depend_on_the_date():
    assert "low_ammo" not in table_for("chinese/BA-6(r)", "1940-12").status("BA-6(r) A")
    assert "circled B11" in facts("chinese/BA-6(r)", "1941-01")["MA"]


def test_ammunition_belongs_to_the_first_gun_that_has_it():
    grant = table_for("Grant(a)")
    assert grant.set("Grant(a) A", "sa.ammo.s", "depleted") == "Grant(a) A: SA Smoke depleted"
    assert grant.status("Grant(a) A")["ammo.s"] == "depleted"
    both = table_for(with_field(find_card("Grant(a)"), "MA Smoke", "s7"))
    both.set("Grant(a) A", "sa.ammo.s", "depleted")
    assert both.status("Grant(a) A").items() >= {"ammo.s": "available", "sa.ammo.s": "depleted"}.items()


def test_ammunition_can_depend_on_the_theater():
    def row(name, theater):
        return table_for(f"american/{name}", "1944-09", theater).row(f"{name} A")

    assert "Canister" not in row("M7 HMC", "eto") and row("M7 HMC", "pto")["Canister"] == "C7"
    assert (row("M5A1", "eto")["Canister"], row("M5A1", "pto")["Canister"]) == ("C7", "C10")
    assert row("M10 GMC", "eto")["APCR"] == "A5" and "APCR" not in row("M10 GMC", "pto")


def test_dropping_the_pontoons_frees_one_vehicle_s_bow_gun():
    table = table_for("Type 2 KA-MI")
    columns = table.cards()[0].columns
    table.set("Type 2 KA-MI A", "pontoons", "off")
    assert table.row("Type 2 KA-MI A")["BMG"] == "2"
    assert "BMG" not in table.row("Type 2 KA-MI B")
    assert table.cards()[0].columns == columns


def test_a_bow_flamethrower_takes_the_bow_gun_s_box():
    table = table_for("american/M4A3")
    table.set("M4A3 A", "bow", "flamethrower")
    assert (table.row("M4A3 A")["BMG"], table.row("M4A3 B")["BMG"]) == ("BF30", "2")
    table.set("M4A3 A", "sa", "disabled")
    assert table.row("M4A3 A")["BMG"] == "Disabled" and "bmg" not in table.status("M4A3 A")


def test_a_gun_that_comes_in_two_versions_is_chosen_for_each_vehicle():
    assert headline("Matilda II")["MG"][0] == "– / 4 or 6 / 2"
    assert headline("american/¼-Ton Jeep")["Main armament"] == ("AAMG 2 or 4", "optional · ROF 1 or 2 · B12")
    table = table_for("Matilda II")
    table.set("Matilda II B", "version", "fp6")
    assert [table.row(f"Matilda II {letter}")["CMG"] for letter in "AB"] == ["4", "6"]


def test_without_its_trailer_a_flak_half_track_is_faster_and_can_run_low():
    table = table_for("SdKfz 7/1")
    table.set("SdKfz 7/1 A", "trailer", "gone")
    table.set("SdKfz 7/1 A", "low_ammo", "yes")
    assert "low_ammo" not in table.status("SdKfz 7/1 B")
    assert "16 MP" in [cell.remark for cell in table.cards()[0].rows[0].cells]
    assert "circled B11" in (gone := facts("SdKfz 7/1")["Trailer (gone)"]) and "16 MP" in gone


def test_an_amphibian_is_slower_and_smaller_in_water():
    assert "2 MP in water" in facts("T-40")["Movement"]
    assert facts("T-40")["Target size"] == "+1 (+3 in water)"


def test_a_bridgelayer_has_a_crew_to_score_and_a_truck_has_none():
    assert victory_points(table_for("Valentine Bridgelayer").vehicle("Valentine Bridgelayer A")) == 1 + 2 + 2
    assert victory_points(table_for("british/Quad FAT").vehicle("Quad FAT A")) == 1


def test_schuerzen_come_later_to_hungary():
    assert "schuerzen" not in table_for("43M Zrinyi II", "1944-08").status("43M Zrinyi II A")
    assert "schuerzen" in table_for("43M Zrinyi II", "1944-09").status("43M Zrinyi II A")
    assert "schuerzen" in table_for("StuG IIIG(g)", "1943-07").status("StuG IIIG(g) A")
