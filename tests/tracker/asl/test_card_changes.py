"""Changing a card for one game, and corrections from the catalogue."""

import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cards_data import CardError, all_cards, find_card
from cards_data.dates import When
from cards_data.editing.fields import differences, fields_of, with_field
from cards_data.editing.overrides import overridden, overrides_between
from print.sheets import game_document
from tests.support.paper import pages_of
from tests.support.table import Table
from tracker import GameError
from tracker.asl.actions.add_pieces import AddVehicles
from tracker.asl.actions.card_changes import ChangeCard, RestoreCard, correcting, corrections
from tracker.asl.new_game import blank_card
from tracker.core.state import EVERYTHING, TABLE
from tracker.formats.afvgame import decode, encode
from tracker.play.session import Memory

IVH = "german/pzkpfw-ivh"


def change(table, field, text, card=IVH, actor=EVERYTHING):
    return table.do(ChangeCard(card=card, field=field, text=text), actor)


def figure(table, caption):
    return next(each.value for each in table.cards()[0].figures if each.caption == caption)


def test_a_scenario_rule_changes_one_game_s_card_and_says_so():
    table = Table.of([(2, IVH)])
    assert change(table, "Movement MP", "10") == "PzKpfw IVH: Movement MP 10"
    change(table, "MA APCR", "7")
    change(table, "Add a rule", "Has <b>no</b> radio & no fuel.")
    (view,) = table.cards()
    assert (figure(table, "Move"), table.row("PzKpfw IVH B")["APCR"]) == ("10 MP", "A7")
    assert view.origin == "Changed for this game" and "Movement MP: 10 (was 13)" in view.notes[0]
    assert "Has <b>no</b> radio & no fuel." in " ".join(pages_of(game_document(table.game.seen_by(TABLE)).pdf().pdf))
    assert figure(Table.of([(1, IVH)]), "Move") == "13 MP"
    assert decode(encode(table.record()), "x") == table.record()


def test_changes_are_undone_one_by_one_or_all_at_once():
    table = Table.of([(1, IVH)])
    listed = table.game
    change(table, "MA ROF", "3")
    change(table, "MA ROF", "1")
    assert table.game == listed and change(table, "MA ROF", "1") is None
    change(table, "Armor hull front", "11")
    assert table.do(RestoreCard(card=IVH)) == "PzKpfw IVH: back as listed" and table.game == listed
    table.undo()
    assert figure(table, "Hull") == "11 / 3"


def test_tracks_follow_the_changed_card():
    table = Table.of([(1, IVH)])
    change(table, "MA B#", "circled B10")
    change(table, "SA", "TF24")
    change(table, "MA HEAT", "H6 (1943), H7 (from 3/44)")
    assert list(table.row("PzKpfw IVH A"))[:3] == ["MA", "SA", "BMG"]
    assert table.row("PzKpfw IVH A").items() >= {"SA": "TF24", "HEAT": "H7", "Low Ammo": "–"}.items()


def test_taking_a_gun_away_clears_its_status_until_undo():
    table = Table.of([(1, IVH)])
    table.set("PzKpfw IVH A", "cmg", "disabled")
    change(table, "CMG", "none")
    assert "cmg" not in table.status("PzKpfw IVH A") and decode(encode(table.record()), "x")
    table.undo()
    assert table.status("PzKpfw IVH A")["cmg"] == "disabled"


def test_an_opponent_s_undo_is_not_blocked_by_a_secret_leader():
    table = Table.of([(1, "Opel 6700 (Blitz)")])
    card, russian = table.vehicle("Opel 6700 (Blitz) A").card.id, table.side("Russian")
    change(table, "MA", "20L", card, russian)
    change(table, "Armor hull front", "1", card, russian)
    table.set("Opel 6700 (Blitz) A", "leader", "9-1", table.side("German"))
    assert "hull front" in table.undo(russian)


def test_a_state_s_copy_of_a_figure_follows_unless_it_differs():
    card = with_field(with_field(find_card("SdKfz 7/1"), "MA ROF", "2"), "Movement MP", "11")
    gone = card.in_state(card.modes[0].states[1])
    assert (gone.weapons[0].rof, gone.movement.mp) == (2, 16)


@pytest.mark.parametrize(
    ("field", "text", "complaint"),
    [
        ("MA ROF", "7", 'MA ROF cannot be "7": it is none, 1, 2, 3 or 4.'),
        ("Armor turret side", "5", 'Armor turret side cannot be "5": it is unarmored, 0, 1, 2, 3, 4, 6, 8'),
        ("Movement MP", "fast", 'Movement MP cannot be "fast": it is a whole number from 0 to 99.'),
        ("MA APCR", "A15", "MA APCR .*: the number is from 1 to 13."),
        ("MA APCR", "A5 (Easter)", "MA APCR .*: dates are written 1942"),
        ("Service", "1944-1942", "Service .*: it ends before it starts."),
        ("MA", "big", "MA cannot be .*: it is a gun such as 75L"),
        ("MA", "0", "MA cannot be .*greater than 0"),
        ("Name", " ", "Name cannot be empty: a card needs a name."),
        ("Name", "x" * 99, "Name cannot be that: it can have 40 characters at most, and this has 99."),
        ("Add a rule", "bell\a", "Add a rule cannot be that: it holds a control character."),
        ("Colour", "red", 'A PzKpfw IVH has no field "Colour".'),
    ],
)
def test_a_bad_value_is_refused_with_the_field_s_name(field, text, complaint):
    table = Table.of([(1, IVH)])
    before = table.game
    with pytest.raises(GameError, match=complaint):
        change(table, field, text)
    assert table.game == before


ODD = ["american/m4a3", "british/grant-a", "italian/l3-lf", "ja/v:024", "un/tacp-jeep", "un/m4a3e8", "danish/nimbus"]
TYPED = ["75L", "CMG 4", "BF24", "ATR", "none", "", "0", "3", "99", "1942", "from 9/43", "E and F", "x", "s8 (Pacific)"]


@settings(max_examples=150)
@given(st.sampled_from(ODD), st.lists(st.tuples(st.integers(0, 999), st.integers(0, 999)), max_size=6))
def test_any_run_of_changes_leaves_a_card_that_can_be_stored_played_and_printed(name, picks):
    listed = card = find_card(name)
    for which, answer in picks:
        field = (fields := fields_of(card))[which % len(fields)]
        texts = [*field.notation.choices, *TYPED]
        with suppress(CardError):
            card = with_field(card, field.key, texts[answer % len(texts)])
    kept = overridden(listed, overrides_between(listed, card))
    assert not differences(card, kept) and set(kept.notes) == set(card.notes)
    table = Table(Memory(blank_card(card, When())))
    assert game_document(decode(encode(table.record()), "x").game.seen_by(TABLE)).pdf().pages


def test_the_dated_figures_that_a_field_shows_can_be_typed_back():
    shown = {field.value: field for card in all_cards()[::3] for field in fields_of(card) if "19" in field.value}
    dated = [field for field in shown.values() if field.key not in ("Name", "BPV") and field.section != "Special rules"]
    assert len(dated) > 100
    for field in dated:
        if "19" in field.notation.example:
            assert field.notation.show(field.notation.read(field.value, None)) == field.value


def with_an_old_card():
    """A game that was set up when the catalogue had the PzKpfw IVH's MP wrong, and gave it a rear MG."""
    old = with_field(with_field(find_card(IVH), "Movement MP", "12"), "RMG", "2")
    return Table(Memory(blank_card(old, When("1944-04"))))


def test_a_correction_is_offered_taken_and_undone():
    table = with_an_old_card()
    table.set("PzKpfw IVH A", "rmg", "disabled")
    table.set("PzKpfw IVH A", "mobility", "bogged")
    before = table.game
    (offer,) = corrections(before.seen_by(TABLE))
    assert offer.words == "Movement MP: 13 (was 12); RMG: none (was 2)" and figure(table, "Move") == "12 MP"
    assert table.do(correcting([offer])) == "PzKpfw IVH corrected"
    assert figure(table, "Move") == "13 MP" and table.status("PzKpfw IVH A")["mobility"] == "bogged"
    assert corrections(table.game.seen_by(TABLE)) == [] and decode(encode(table.record()), "x")
    table.undo()
    assert table.game == before


def test_the_players_changes_outlast_a_correction():
    table = with_an_old_card()
    change(table, "MA ROF", "3")
    change(table, "RMG B#", "B11")
    table.do(correcting(corrections(table.game.seen_by(TABLE))))
    card = table.vehicle("PzKpfw IVH A").card
    assert differences(find_card(IVH), card) == ["MA ROF: 3 (was 1)"]


def test_more_vehicles_join_the_game_s_own_copy():
    table = with_an_old_card()
    table.do(AddVehicles.some(1, find_card(IVH), table.side("German")))
    assert table.vehicle("PzKpfw IVH G").card.movement.mp == 12


def test_a_file_whose_changes_make_no_card_is_damaged():
    table = Table.of([(1, IVH)])
    change(table, "Movement MP", "10")
    data = json.loads(encode(table.record()))
    data["parts"]["table"][f"card:{IVH}"]["changes"][0]["value"] = "fast"
    with pytest.raises(GameError, match=r"damaged \(card:german/pzkpfw-ivh.changes.movement.mp: "):
        decode(json.dumps(data).encode(), "x")
