"""Guns as types: finding them, their figures for a date, their tables, and changing them."""

from collections import Counter

import pytest

from cards_data import CardError, all_cards, find_card
from cards_data.dates import When
from cards_data.drawing.vehicle import drawing_of
from cards_data.editing.fields import differences, fields_of, with_field
from cards_data.editing.overrides import overridden, overrides_between
from cards_data.notes import topics
from cards_data.ordnance.catalogue import all_guns
from cards_data.ordnance.drawing import CARRIAGES
from cards_data.ordnance.firing import every_way_to_fire, firing_figures
from cards_data.ordnance.resolve import resolve_gun
from cards_data.ordnance.search import find_gun, find_type
from cards_data.search import search
from tracker.asl.gunnery.table import gun_table
from tracker.asl.views.card_type import type_view


def figures(name, date="1943-07", **how):
    return firing_figures(resolve_gun(find_gun(name), When(date), **how))


def test_there_are_371_guns_and_17_borrowed_ones():
    assert Counter(bool(card.loan) for card in all_guns()) == {False: 371, True: 17}
    ids = [card.id for card in (*all_cards(), *all_guns())]
    assert len(set(ids)) == len(ids)


def test_every_gun_has_a_card_a_drawing_and_tables():
    assert {card.carriage for card in all_guns()} == set(CARRIAGES)
    for card in all_guns():
        assert type_view(card, When()).figures[0].caption == card.type
        assert drawing_of(card).shapes
        for gun in every_way_to_fire(card, When()):
            assert gun_table(gun).rows, card.id
            assert gun.weapon.kind == "mortar" or all(shell.basic for shell in gun.rounds), card.id


@pytest.mark.parametrize(
    ("words", "first"),
    [
        ("pak 40", "german/7-5cm-pak-40"),
        ("88", "german/8-8cm-flak-18-o-36"),
        ("6pdr", "british/oqf-6-pounder-7-cwt"),
        ("zis3", "russian/76-2mm-p-obr-39"),
        ("romanian pak 38", "axis-minor/5cm-pak-38-g"),
        ("tiger", "german/pzkpfw-vie"),
    ],
)
def test_search_finds_guns_among_the_vehicles(words, first):
    assert search(words, (*all_cards(), *all_guns()))[0].id == first


def test_a_name_that_meant_a_vehicle_still_does():
    namesake = find_gun("PaK 40").model_copy(update={"id": "own/x", "name": "Firefly"})
    assert find_type("PzKpfw IVH") == find_card("PzKpfw IVH")
    with pytest.raises(CardError, match="could be Sherman"):
        find_type("Firefly", (*all_cards(), namesake))
    assert find_type("Marder II", (*all_cards(), namesake.model_copy(update={"name": "Marder II"}))).nation == "german"


def test_figures_follow_the_date():
    pak = find_gun("PaK 40")
    years = {year: [each.label for each in resolve_gun(pak, When(f"{year}-06")).ammo] for year in (1942, 1944, 1945)}
    assert years == {1942: ["A5", "s7"], 1944: ["A3", "s7"], 1945: ["s7"]}
    assert resolve_gun(find_gun("fr/o:005"), When("1940-05")).main.circled
    assert not resolve_gun(find_gun("fr/o:005"), When("1941-05")).main.circled
    assert [resolve_gun(find_gun("it/o:004"), When(date)).can_be_towed for date in ("1941-07", "1941-08")] == [0, 1]
    assert [figures("fi/o:003", date).reach[-1] for date in ("1942-12", "1943-01")] == [18, 25]


def test_a_limbered_gun_hits_as_the_lesser_barrel_and_kills_as_the_real_one_c10_24():
    firing, limbered = figures("88"), figures("88", limbered=True)
    assert [gun.to_hit("vehicle", "black")[13] for gun in (firing, limbered)] == [9, 8]
    assert limbered.rounds[0].basic == firing.rounds[0].basic == 20
    assert (limbered.weapon.rof, limbered.arm.breakdown[0].number) == (1, 11)
    assert not resolve_gun(find_gun("PaK 43/41"), When(), limbered=True).can_fire


@pytest.mark.parametrize(
    ("name", "color", "shell", "basic"),
    [
        ("PaK 40", "black", "AP", 17),
        ("sPzB 41", "black", "APCR", 12),
        ("ru/o:015", "red", "AP", 13),
        ("fr/o:004", "black", "AP", 7),
        ("Resita M43", "black", "AP", 18),
        ("ja/o:011", "black", "AP", 12),
        ("it/o:019", "red", "AP", 20),
        ("fi/o:019", "red", "AP", 16),
        ("am/o:007", "red", "AP", 17),
    ],
)
def test_colors_and_kill_numbers_a25_c7_31(name, color, shell, basic):
    gun = figures(name)
    assert (gun.coloring.colors, gun.rounds[0].name, gun.rounds[0].basic) == ((color,), shell, basic)


def test_a_note_letter_of_the_guns_is_not_the_vehicles():
    assert [topic.key for topic in topics(find_gun("PaK 38"))][1:] == ["German ordnance note N"]


def test_every_usual_value_of_a_field_can_be_set():
    card = find_gun("88")
    for field in fields_of(card):
        for text in field.notation.choices[-1:]:
            changed = with_field(card, field.key, text)
            assert {each.key: each.value for each in fields_of(changed)}[field.key] == text
            assert overridden(card, overrides_between(card, changed)) == changed


def test_a_gun_is_changed_and_stays_a_gun():
    card = find_gun("PaK 40")
    assert differences(card, with_field(card, "Carriage M#", "6")) == ["Carriage M#: 6 (was 8)"]
    for text in ("none", "TF24", "CMG 4", ""):
        with pytest.raises(CardError, match="a caliber and barrel"):
            with_field(card, "MA", text)


def test_the_american_heavy_mortar_has_its_own_area_firepower():
    assert "HE has 12 FP on the Area row." in gun_table(figures("am/o:003")).remarks
