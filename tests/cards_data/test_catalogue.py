import json
import re
from pathlib import Path

import pytest

from cards_data import CardError, all_cards, find_card, listing, notes
from cards_data.catalogue import cards_of, of_nation, parse_catalogue
from cards_data.classes import class_name
from cards_data.dates import When, parse_month
from cards_data.nations import NATIONS
from cards_data.ordnance.catalogue import all_guns
from cards_data.resolve import resolve
from cards_data.search import search
from tests.support.slow import quick_then_slow
from tracker.asl.model.table_cards import vehicle_cards
from tracker.asl.new_game import blank_card, new_game, with_force
from tracker.asl.views.card import card_view
from tracker.asl.views.card_type import type_view
from tracker.core.state import TABLE


def supplies(name, *when, **more):
    today = resolve(find_card(name), When(*when, **more))
    return [supply.label for supply in (*(s for arm in today.armament for s in arm.ammo), *today.dispensers)]


@pytest.mark.parametrize(
    ("name", "date", "labels"),
    [
        ("PzKpfw IVH", "1944-04", ["A3", "s8", "sD5"]),
        ("PzKpfw IVH", "1945-01", ["s8", "sD5"]),
        ("PzKpfw IVH", None, ["A3–5", "s8", "sD5"]),
        ("T-34 M43", "1944-04", ["A6"]),
        ("PzKpfw IVE", "1942-04", ["AP7", "s9", "sD7"]),
        ("PzKpfw IVE", "1942-05", ["AP7", "H6", "s9", "sD7"]),
        ("PzKpfw VG", "1944-06", []),
        ("PzKpfw VG", "1944-07", ["sN7"]),
        ("Churchill III(b)", "1943-01", ["sM8"]),
        ("Churchill III(b)", "1944-05", ["HE8", "sD6", "sM8"]),
        ("Churchill III(b)", "1944-06", ["HE8", "D6", "sD6", "sM8"]),
        ("SPW 251/2", "1943-01", ["s8", "IR"]),
        ("Tetrarch CS", "1943-10", ["HE9", "s ∞", "sD6"]),
        ("Tetrarch CS", "1943-11", ["HE ∞", "s9", "sD6"]),
        ("Sherman VC(a)", "1944-08", ["HE7", "sM8"]),
        ("Sherman VC(a)", "1944-09", ["HE7", "D5", "sM8"]),
        ("M26A1", "1951-02", ["A ∞"]),
        ("M26A1", "1951-03", ["A ∞", "WP6"]),
    ],
)
def test_a_card_shows_the_numbers_of_its_date(name, date, labels):
    assert supplies(name, date) == labels


def test_elite_raises_ammunition_but_not_dispensers():
    assert supplies("PzKpfw IVH", "1944-04", elite=True) == ["A4", "s9", "sD5"]


def test_a_dated_radio_note_and_he_follow_the_date():
    def words(name, date):
        today = resolve(find_card(name), When(date))
        return " ".join([*(figure.detail for figure in listing.headline(today)), *notes.rules(today)])

    assert "no radio" in words("T-70", "1942-12") and "no radio" not in words("T-70", "1943-01")
    assert "no HE" in words("Churchill III(b)", "1943-01") and "no HE" not in words("Churchill III(b)", "1943-02")
    assert "+3" in words("Marder III(t)H", "1943-01") and "+3" not in words("Marder III(t)H", "1942-12")


def test_the_matilda_has_note_m_but_does_not_stall():
    assert "stalls" in str(find_card("T-34 M41").notes)
    assert "stalls" not in str(find_card("Matilda II(b)").notes)


def test_every_card_is_found_by_each_of_its_names():
    for card in all_cards():
        assert find_card(card.id) is find_card(card.vasl_templates_id or card.id) is card
        assert find_card(f"{card.nation}/{card.title}", cards_of(card.nation)) is card


def test_german_and_russian_types_keep_their_bare_names():
    for card in (*cards_of("german"), *cards_of("russian")):
        assert find_card(card.name) is card
    assert find_card("Matilda II").nation == "british"


def test_each_list_has_its_types_and_no_markup():
    assert len(all_cards()) == len({card.id for card in all_cards()}) == 823
    assert sum(bool(card.armor and card.armor.strongest is not None) for card in all_cards()) == 660
    for card in all_cards():
        assert card.id.startswith(f"{card.nation}/") and class_name(card) != "vehicle"
        assert not re.search(r"[<>†★]|&\w+;", card.model_dump_json()), card.id


@pytest.mark.parametrize(
    ("name", "card_id"),
    [
        ("greek/FT-17C(f)", "allied-minor/ft-17c-f"),
        ("romanian/PzKpfw IVH", "axis-minor/pzkpfw-ivh-g"),
        ("canadian/Sherman V(a)", "british/sherman-v-a"),
        ("Canadian/Centurion III", "commonwealth/centurion-iii"),
        ("South Korean/M8", "un/m8"),
        ("american/M8", "american/m8"),
        ("american/M46", "un/m46"),
        ("american/M3 MT", "american/m3-mt"),
        ("Free French/M4A2", "free-french/m4a2"),
    ],
)
def test_a_nation_finds_the_shared_lists_under_its_own_name(name, card_id):
    assert find_card(name).id == card_id


def test_a_shared_type_that_a_nation_did_not_use_comes_last_and_is_marked():
    warnings = [listing.user_warning(card, "bulgarian") for card in of_nation("bulgarian", all_cards())]
    assert warnings == [""] * 21 + ["Not listed as Bulgarian"] * 13


def test_a_shared_card_wears_the_symbol_of_the_side_that_fields_it():
    game = new_game(sides=("Canadian", "Romanian"))
    game = with_force(
        with_force(game, "Canadian", [(1, "Sherman V(a)")]), "Romanian", [(1, "StuG IIIG(g)"), (1, "T-70")]
    )
    assert [sheet.nation for sheet in vehicle_cards(game.seen_by(TABLE))] == ["canadian", "romanian", "russian"]
    assert len({nation.color for nation in NATIONS.values()}) == len(NATIONS)


def test_those_in_service_come_first_and_the_rest_stay():
    assert [card.nation for card in search("t34 85", when=When("1950-08"))] == ["north-korean", "russian", "finnish"]


@pytest.mark.parametrize("date", quick_then_slow(2, [None, "1944-08", "1939-09", "1942-06", "1951-04"]))
def test_every_card_builds_its_view(date):
    for card in all_cards():
        sight = blank_card(card, When(date, "pto" if date == "1942-06" else "eto")).seen_by(TABLE)
        view = card_view(sight, vehicle_cards(sight)[0])
        assert [len(row.cells) for row in view.rows] == [len(view.columns)] * 6
        assert card.note_number in view.notes[-1]
        assert "None" not in str([*view.figures, *view.listing, *view.notes]), card.id


def notes_of(name, date=None):
    return type_view(find_card(name), When(date)).notes


def test_notes_are_in_plain_words_and_say_where_the_rest_is():
    assert "Stalls on a starting roll of 12 (note H)." in notes_of("PzKpfw VG")
    assert "see American notes 15, A, F, G, struck-out P and Y." in notes_of("american/M4A1(76)W")[-1]
    assert "French notes 39 and Y, and American notes 10" in notes_of("free-french/M4A2")[-1]


def test_a_note_shows_only_while_it_applies():
    red = "Uses the red To Hit numbers (C3.3; note A)."
    assert red in notes_of("Sherman V(a)", "1943-12") and red not in notes_of("Sherman V(a)", "1944-01")
    assert "Uses the red To Hit numbers (until 1943; C3.3; note A)." in notes_of("Sherman V(a)")


def test_the_manual_lists_every_uncertain_figure_with_its_cards():
    text = (Path(__file__).parents[2] / "docs" / "uncertain.md").read_text(encoding="utf-8")
    rows = {line.split(" | ")[0][2:].casefold(): line for line in text.splitlines() if line.startswith("| ")}
    cards = (*all_cards(), *all_guns())
    doubts = [(doubt.removesuffix(".").casefold(), card) for card in cards for doubt in card.uncertain]
    assert {doubt for doubt, _ in doubts} == rows.keys() - {"what the card assumes"}
    for doubt, card in doubts:
        assert card.loan or card.title in rows[doubt]


@pytest.mark.parametrize(
    ("words", "first"),
    [
        ("pz4h", "PzKpfw IVH"),
        ("Panzer IV H", "PzKpfw IVH"),
        ("panther g", "PzKpfw VG"),
        ("tiger", "PzKpfw VIE"),
        ("hetzer", "JgdPz 38(t)"),
        ("t34 85", "T-34/85"),
        ("sherman 76", "M4/76(a)"),
        ("us sherman 76", "M4A1(76)W"),
        ("firefly", "Sherman IIC(a)"),
        ("churchill mk 7", "Churchill VII"),
        ("panzer 4 ausf h", "PzKpfw IVH"),
        ("chi ha", "Type 97A CHI-HA"),
        ("pitkaputkinen", "Pitkäputkinen Sotka(r)"),
        ("cromwel", "Cromwell IV"),
        ("helcat", "M18 GMC"),
        ("2.5 ton", "2½-Ton"),
        ("Büssing", "Buessing-NAG 4500"),
        ("bussing", "Buessing-NAG 4500"),
        ("sdkfz 7", "SdKfz 7"),
        ("russian heavy 152", "KV-2"),
    ],
)
def test_search_forgives(words, first):
    assert search(words)[0].name == first


@pytest.mark.parametrize(
    ("name", "complaint"),
    [
        ("panther", r"could be PzKpfw VD \(german/pzkpfw-vd\), PzKpfw VG"),
        ("american/M3", r"could be M3 LT \(american/m3-lt\), M3 MT"),
        ("PzKpfw IVX", r'no vehicle "PzKpfw IVX" in the catalogue. Did you mean PzKpfw IV'),
        ("russian/PzKpfw IVH", "no vehicle"),
        ("", "no vehicle"),
    ],
)
def test_a_name_that_is_not_one_card_is_explained(name, complaint):
    with pytest.raises(CardError, match=complaint):
        find_card(name)


@pytest.mark.parametrize("text", ["1943-07", "1943-7", "1943-07-05", "7/43", "07/1943", "July 1943", " jul 43 "])
def test_dates_as_players_write_them(text):
    assert parse_month(text) == "1943-07"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1943-13", "no month 13"),
        ("1943-02-29", "February 1943 has no day 29"),
        ("1843-07", "years run from"),
        ("Smarch 1943", "no month Smarch"),
        ("1943", "not a date"),
    ],
)
def test_an_impossible_date_is_explained(text, cause):
    with pytest.raises(CardError, match=cause):
        parse_month(text)


@pytest.mark.parametrize(
    ("fields", "fault"),
    [
        ({"size": 9}, "size: input should be less"),
        ({"speed": 3}, "speed: extra inputs"),
        ({"notes": ["stalls"]}, "no shared note 'stalls'"),
        ({"weapons": [{"id": "ma", "kind": "gun", "mount": "bow"}]}, "weapons.0: the gun ma needs a caliber"),
        ({"equipment": [{"id": "fate", "name": "Fate"}]}, 'two tracks would be called "fate"'),
    ],
)
def test_a_slip_in_a_catalogue_file_is_named_by_file_card_and_field(fields, fault):
    content = json.dumps({"nation": "x", "vehicles": [{"id": "x/y", "name": "Y", "size": 0, **fields}]})
    with pytest.raises(CardError, match=f"x.json .* in x/y.*{fault}"):
        parse_catalogue(content.encode(), "x.json")
