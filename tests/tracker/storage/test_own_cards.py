"""A player's own types and notes."""

import json
from pathlib import Path

import pytest

from cards_data import find_card
from cards_data.dates import When
from cards_data.editing.fields import with_field
from cards_data.notes import topics
from tests.support.paper import pages_of
from tests.support.table import Table
from tracker import GameError
from tracker.asl.actions.add_pieces import AddVehicles
from tracker.asl.actions.card_changes import correcting, corrections
from tracker.asl.views.card_type import type_view
from tracker.core.state import TABLE
from tracker.formats.afvgame import decode, encode
from tracker.play.session import Memory
from tracker.storage.own_cards import OwnCards, own_copy
from ui.cli.main import main


def write(home, name, title, text):
    (topic,) = [each for each in topics(find_card(name)) if each.title == title]
    OwnCards(home).change(lambda own: own.with_note(topic, text))


def notes_on(home, name):
    return type_view(find_card(name), When(), OwnCards(home).read().notes).notes


def make_maus(home, mp="6"):
    own = OwnCards(home)
    card = next(iter(own.read().types), None) or with_field(own_copy(find_card("PzKpfw VIB"), own.now), "Name", "Maus")
    card = with_field(card, "Movement MP", mp)
    own.change(lambda collection: collection.with_type(card))
    return card


def test_a_letter_s_note_shows_wherever_the_letter_means_the_same(home):
    write(home, "american/M4", "Note G", "Gyro on a dr of 1.")
    assert "Note G: Gyro on a dr of 1." in notes_on(home, "american/M5A1")
    assert "American note G: Gyro on a dr of 1." in notes_on(home, "free-french/M4A2")
    assert "Gyro on" not in str(notes_on(home, "british/Grant(a)"))
    write(home, "R-1(t)", "Note E", "Foreign build.")
    assert "Note E: Foreign build." in notes_on(home, "hungarian/Marder II(g)")


def test_a_type_s_note_is_kept_with_its_lines_and_can_be_taken_away(home):
    write(home, "T-70", "T-70", "  One.\r\n\r\nTwo.\t")
    assert notes_on(home, "T-70")[:2] == ("Your note: One.", "Two.")
    write(home, "T-70", "T-70", " ")
    assert "One." not in str(notes_on(home, "T-70"))


def test_notes_and_own_types_reach_the_command_line_and_print(home, tmp_path, capsys):
    write(home, "PzKpfw IVH", "Note S", "Skirts <b>& all")
    make_maus(home)
    game, pdf = str(tmp_path / "g.afvgame"), tmp_path / "g.pdf"
    assert main(["new", game, "--add", "2 Maus", "--add", "StuG IIIG"]) == main(["print", game, "-o", str(pdf)]) == 0
    text = " ".join(pages_of(pdf.read_bytes()))
    assert "Note S: Skirts <b>& all" in text and "Maus" in text and "6 MP" in text
    assert "Skirts" not in Path(game).read_text(encoding="utf-8")


def test_an_own_type_travels_inside_the_game_file(home):
    table = Table.of()
    table.do(AddVehicles.some(2, make_maus(home), table.side("German")))
    record = decode(encode(table.record()), "x")
    elsewhere = Table(Memory(record.game, record.steps))
    assert elsewhere.set("Maus B", "mobility", "bogged") and elsewhere.cards()[0].origin == "Player's own type"
    assert corrections(elsewhere.game.seen_by(TABLE)) == []


def test_changing_an_own_type_is_offered_to_its_games(home):
    table = Table.of()
    table.do(AddVehicles.some(1, make_maus(home), table.side("German")))
    make_maus(home, mp="7")
    table.do(correcting(corrections(table.game.seen_by(TABLE), OwnCards(home).read().types)))
    assert table.vehicle("Maus A").card.movement.mp == 7


def test_a_copy_keeps_the_meaning_of_its_letters_under_another_nation(home):
    captured = with_field(own_copy(find_card("T-34 M41"), OwnCards(home).now), "Nation", "German")
    assert captured.name == "T-34 M41 copy" and "Russian note M" in [topic.key for topic in topics(captured)]


def test_two_windows_keep_each_other_s_changes(home):
    one, other = OwnCards(home), OwnCards(home)
    for own, name in ((one, "T-70"), (other, "T-60 M42")):
        own.change(lambda now, name=name: now.with_type(own_copy(find_card(name), now)))
    assert [card.name for card in one.read().types] == ["T-70 copy", "T-60 M42 copy"]


@pytest.mark.parametrize(
    ("spoil", "complaint"),
    [
        (lambda text: text[:200], "is damaged .it is (cut off|not valid JSON)"),
        (lambda text: "[]", "not a file of a player's own cards"),
        (lambda text: text.replace('"mp": 6', '"mp": -1'), "types.0.movement.mp: "),
        (lambda text: text.replace('"own/', '"german/'), 'must begin with "own/"'),
        (lambda text: json.dumps({**json.loads(text), "format": 99, "more": 1}), "newer afvcards"),
    ],
)
def test_a_file_that_cannot_be_read_is_named_and_never_replaced(home, capsys, spoil, complaint):
    make_maus(home)
    path = OwnCards(home).path
    path.write_text(spoiled := spoil(path.read_text(encoding="utf-8")), encoding="utf-8")
    with pytest.raises(GameError, match=complaint):
        write(home, "T-70", "T-70", "More.")
    assert path.read_text(encoding="utf-8") == spoiled
    assert main(["card", "T-70"]) == 0 and "own-cards.json" in capsys.readouterr().err
