import json

import pytest

from cards_data import CardError, all_cards, find_card, listing
from cards_data.catalogue import parse_catalogue
from cards_data.dates import When, parse_month
from cards_data.drawing.chassis import FAMILIES
from cards_data.resolve import resolve
from cards_data.search import search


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
    ],
)
def test_a_card_shows_the_numbers_of_its_date(name, date, labels):
    assert supplies(name, date) == labels


def test_elite_raises_ammunition_but_not_dispensers():
    assert supplies("PzKpfw IVH", "1944-04", elite=True) == ["A4", "s9", "sD5"]


def test_a_dated_radio_note_and_he_follow_the_date():
    def words(name, date):
        today = resolve(find_card(name), When(date))
        return " ".join([*(figure.detail for figure in listing.headline(today)), *listing.notes(today)])

    assert "no radio" in words("T-70", "1942-12") and "no radio" not in words("T-70", "1943-01")
    assert "no HE" in words("Churchill III(b)", "1943-01") and "no HE" not in words("Churchill III(b)", "1943-02")
    assert "+3" in words("Marder III(t)H", "1943-01") and "+3" not in words("Marder III(t)H", "1942-12")


def test_the_matilda_has_note_m_but_does_not_stall():
    assert "stalls" in str(find_card("T-34 M41").notes)
    assert "stalls" not in str(find_card("Matilda II(b)").notes)


def test_every_card_is_found_by_each_of_its_names():
    for card in all_cards():
        for name in filter(None, [card.id, card.name, f"{card.nation}/{card.name}", card.vasl_templates_id]):
            assert find_card(name) is card


def test_every_card_names_a_drawing_that_exists():
    assert {card.chassis for card in all_cards()} <= set(FAMILIES)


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
        ("panther", r"could be PzKpfw VD \(german/pzkpfw-vd\) or PzKpfw VG"),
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
