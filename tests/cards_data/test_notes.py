"""A card's notes: its special rules in order, the rulebook's traits, and the one line of sources."""

import re
from pathlib import Path

import pytest

from cards_data import all_cards, find_card
from cards_data.dates import When
from cards_data.editing.fields import with_field
from cards_data.editing.overrides import Override, overridden
from cards_data.ordnance.catalogue import all_guns, type_with_id
from tracker.asl.actions.card_changes import corrections
from tracker.asl.model import pieces
from tracker.asl.model.card_copies import listed_type
from tracker.asl.views.card_type import type_view
from tracker.core.state import TABLE
from tracker.storage import files


def notes_of(name, date=None):
    return type_view(type_with_id(name) or find_card(name), When(date)).card_notes


def traits_of(name, date=None):
    return {trait.title: trait.words for trait in notes_of(name, date).traits}


def chief(notes):
    return [rule.short for rule in notes.chief]


def as_released(card):
    bare = (note.model_copy(update={"rank": None, "short": None, "rule": None}) for note in card.notes)
    return card.model_copy(update={"notes": tuple(bare)})


@pytest.mark.parametrize(
    ("name", "title", "words"),
    [
        ("T-34 M43", "Restricted slow turret", "only while buttoned up.*D1.321"),
        ("38H 735(f)", "One-man turret", "only while buttoned up.*Stun is a Recall.*D1.322"),
        ("PzKpfw VIE", "Red MP", "12 immobilizes.*D2.51"),
        ("PzKpfw VG", "When it stalls", "another DR.*D14.21"),
        ("PzKpfw IB", "Low ground pressure", "nothing to a Bog Check.*D8.21"),
        ("BA-20", "High ground pressure", r"\+2 to a Bog Check, and \+2 for truck movement"),
        ("T-26 M33", "No radio", "platoon.*NTC.*D14.2"),
        ("SPW 251/1", "Open top", "exposed unless you button up.*D5.3"),
        ("SPW 251/1", "Passengers", "15PP.*D6.1"),
        ("PzKpfw IIIL", "Smoke dischargers (sD)", "own hex.*D13.31"),
        ("american/m4a3-76-w", "Smoke mortar (sM)", "1 to 3 hexes.*D13.32"),
        ("american/m10-gmc", "Smoke pots (sP)", "crew exposed.*D13.33"),
        ("PzKpfw VIB", "Close defense launcher (sN)", "16 FP.*D13.34"),
        ("american/m4a3-76-w", "Gyrostabilizer", "keeps acquisition.*D11.1"),
        ("PzKpfw IVH", "Schuerzen", "turret's rear.*lower die.*D11.2"),
        ("german/stug-iiig", "Schuerzen", "hit on a side, "),
        ("PzKpfw IIF", "Multiple Hits", "20L hits with doubles.*C3.8"),
        ("russian/ot-34", "Flamethrower", "normal range is 2"),
        ("german/7-5cm-pak-40", "Gunshield", r"\+2 on the IFT.*C11.4–.5"),
        ("german/8-8cm-pak-43", "LF", "still limbered.*C10.24"),
        ("american/m10-gmc", "Open top", "Close combat against it is at −2.*A11.61"),
        ("italian/m11-39", "Multiple Hits", "37 hits with doubles"),
        ("danish/nimbus", "Motorcycle", "riders as infantry.*D15"),
        ("russian/nkl-16", "Towing", "2 MP extra.*D17.26"),
        ("Opel Blitz", "Passengers", "half FP"),
        ("PzKpfw IVH", "Schuerzen", "bocage.*B9.54"),
    ],
)
def test_a_trait_says_what_to_do_and_cites_its_rule(name, title, words):
    assert re.search(words, traits_of(name)[title])


def test_a_trait_shows_only_while_the_type_has_it():
    assert "No radio" in traits_of("T-70", "1942-12") and "No radio" not in traits_of("T-70", "1943-01")
    assert "Schuerzen" in traits_of("PzKpfw IVH", "1943-07") and "Schuerzen" not in traits_of("PzKpfw IVH", "1943-06")


def test_no_trait_contradicts_a_special_rule():
    assert "only while buttoned up" not in traits_of("russian/ba-64b")["One-man turret"]
    assert "+2" not in traits_of("finnish/bt-42-r")["Restricted slow turret"]
    assert "Non-turreted" not in traits_of("russian/kv-2")
    assert "button up" not in traits_of("british/carrier-a")["Open top"]
    assert "AAMG" not in traits_of("german/stug-iiig-l") and "AAMG" in traits_of("PzKpfw IVH")
    assert "12 immobilizes" not in traits_of("PzKpfw VD")["Red MP"]
    assert "own hex" not in traits_of("british/wasp")["Smoke dischargers (sD)"]
    assert "only a bow MG" not in traits_of("british/crusader-aa")["Open top"]
    assert (
        "+2 target" not in traits_of("T-37")["Amphibious"] and "+2 target" in traits_of("american/dukw")["Amphibious"]
    )
    assert "AAMG" not in traits_of("un/lvt3") and "Unarmored" not in traits_of("danish/nimbus")


def test_a_gun_that_cannot_move_cites_the_rule_for_its_kind():
    for kind, rule in (("RFNM", "C10.25"), ("NM", "C10.26")):
        gun = next(each for each in all_guns() if each.limbering == kind)
        assert rule in traits_of(gun.id)[kind]


def test_the_types_own_rules_come_first_and_the_weightiest_of_them_lead():
    assert chief(notes_of("38H 735(f)")) == [
        "CE only +1 from the turret's rear or Indirect Fire",
        "One-man turret: fires only BU; a Stun recalls",
        "The 37 scores Multiple Hits on doubles",
    ]
    assert chief(notes_of("british/archer"))[0] == "The MA fires only to the hull's rear"


def test_what_is_no_rule_is_in_the_sources_line_and_the_listing_alone():
    view = type_view(find_card("british/churchill-iv"), When())
    (sources,) = view.references
    assert all(words in sources for words in ("Chapter H may say more", "steep climbs", "North Africa"))
    assert not re.search("Chapter H|North Africa", " ".join(view.rules))
    listing = {line.caption: line.value for line in type_view(find_card("GAZ-MM"), When()).listing}
    assert "the VASL counter has 7" in listing["Our doubts"]
    assert "Rarity: see Chapter H note 15." in str(type_view(find_card("american/M4A1(76)W"), When()).listing)


def test_a_doubt_about_a_figure_in_play_stands_beside_that_figure():
    def doubted(name):
        slots = type_view(type_with_id(name), When()).slots
        return {slot.caption for slot in slots if "unsure" in slot.detail}

    assert doubted("russian/gaz-mm") == {"Survival"} and doubted("un/m41-hmc") == {"Main armament"}
    assert doubted("british/grant-a") == {"ROF"} and doubted("german/8-8cm-pak-43") == {"Limbered"}
    assert doubted("french/laffly-s20tl") == {"Move"} and doubted("french/s35") == {"Size"}
    assert not doubted("free-french/m4a2") and not doubted("german/pzkpfw-ivf2")
    assert notes_of("russian/sherman-iii-a").doubt == "unsure: VASL adds sD6"


def test_every_listed_note_has_its_rank_and_a_short_form():
    for card in (*all_cards(), *all_guns()):
        for note in card.notes:
            assert note.rank == "history" or (note.rank and len(note.short) <= 60), (card.id, note.text)
        assert card.uncertain or not card.doubts, card.id


@pytest.mark.slow
@pytest.mark.parametrize("date", [None, "1941-06", "1944-08"])
def test_every_trait_of_every_type_cites_a_rule(date):
    for card in (*all_cards(), *all_guns()):
        traits = type_view(card, When(date)).card_notes.traits
        assert traits and all(re.match(r"[A-E]\d", trait.cited) for trait in traits), card.id
        assert "None" not in " ".join(trait.line for trait in traits), card.id


def test_an_older_copy_of_a_card_has_the_same_notes():
    card = find_card("british/churchill-iv")
    assert type_view(as_released(card), When()).card_notes == type_view(card, When()).card_notes


def test_a_released_game_has_the_traits_and_is_offered_the_newer_notes():
    sight = files.read_game(Path(__file__).parents[1] / "fixtures" / "format-2-asl.afvgame").game.seen_by(TABLE)
    offered = {each.held.id: each.words for each in corrections(sight)}
    held = [listed_type(sight, card.id) for card in pieces.types_in(sight) if not card.is_own]
    assert any(card.notes for card in held)
    for card in held:
        assert {trait.title for trait in type_view(card, When()).card_notes.traits} >= traits_of(card.id).keys()
        assert not card.notes or "newer notes" in offered[card.id]


def test_a_rule_that_a_player_rewrites_loses_our_short_form_and_comes_first():
    card, mine = find_card("38H 735(f)"), "Never makes an ESB roll."
    assert chief(type_view(with_field(card, "Rule 1", mine), When()).card_notes)[0] == mine[:-1]
    released = Override(path=("notes", card.notes[0].text, "text"), value=mine)
    assert chief(type_view(overridden(card, [released]), When()).card_notes)[0] == mine[:-1]
