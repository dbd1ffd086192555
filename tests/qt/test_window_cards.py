"""Browsing, changing and annotating cards, by touch."""

from PySide6.QtCore import QPoint

from tests.qt.test_window import OUTSIDE, SIZES, shelving
from tests.support.paper import pages_of
from tests.support.table import opening
from tests.support.touch_checks import assert_fit_all_the_way
from tests.tracker.asl.test_card_changes import with_an_old_card
from tracker.storage.library import Library


def text_on(finger):
    return " ".join(line[1] for line in finger.screen())


@SIZES
def test_the_catalogue_s_screens_are_fit_for_fingers(open_app, size):
    finger = open_app(size=size)
    tour = [
        *("Browse the cards", "Nation", "Allies: British", "Filter: Tanks", "Date", "Year: 1941", "Month: Nov"),
        *("See British Mark VIB", "Theater", "Write a note", "A letter: Note N", "Cancel", "Copy", "Class", "HT"),
        *("Survival", "Type it", "Cancel", "MA B#", "circled B9", "Rule 1", "Cancel", "Back", "Delete", "Undo"),
        *("Back", "New ASL game", "Nation", "Korea: UN", "Add UN M4A3E8", "See the card", "Back", "Add UN M24"),
        *("UN: 3", "Play ›", "UN: M24", "Options", "Figures: Change for this game", "MA ROF", "3", "MA ROF"),
    ]
    assert_fit_all_the_way(finger, tour, f"cards-{size[0]}")


def test_a_card_is_browsed_without_starting_a_game(open_app, home):
    finger = open_app()
    finger.tap("Browse the cards", "Date", "Year: 1944", "Month: Aug")
    finger.type("Search", "firefly")
    finger.tap("See British Sherman VC(a)")
    assert finger.reads("Ammunition").endswith("HE7 · sM8")
    finger.tap("Date", "Year: 1943", "Month: May")
    assert "Not in service in May 1943" in finger.reads("See British Sherman VC(a)")
    finger.tap("Back")
    assert "Continue" not in finger.names() and not (home / "own-cards.json").exists()


def test_the_far_end_of_the_list_is_reached_by_dragging(open_app):
    finger = open_app()
    finger.tap("Browse the cards", "Nation", "Allies: Chinese", "Clear", "Nation", "Axis: Italian")
    board = finger.board_of(finger.find("See Italian L5/21"))
    assert len(finger.everything()) < 60
    for _ in range(5):
        finger.drag(finger.rect(board).center() + QPoint(0, 250), -500, pause=1, rest=50)
        board.scroller.stop()
    finger.tap("See Italian Autocarro P")
    assert "36PP" in text_on(finger)


def test_an_empty_side_takes_the_name_of_its_first_nation(open_app):
    finger = open_app()
    finger.tap("New ASL game")
    for words, name, answer in (
        ("ha go", "Japanese Type 95 HA-GO", "Japanese: 2"),
        ("m4a2", "American M4A2", "American: 3"),
        ("matilda ii", "British Matilda II", "American: 1"),
    ):
        finger.type("Search", words)
        finger.tap(f"Add {name}", answer)
    finger.tap("Play ›")
    assert {"Japanese: Type 95 HA-GO", "American: M4A2", "American: Matilda II"} <= set(finger.names())


def test_a_card_is_changed_for_one_game(open_app):
    finger = open_app(game=shelving(opening([(2, "PzKpfw IVH")])))
    finger.tap("German: PzKpfw IVH", "Options", "Figures: Change for this game", "MA APCR", "A6", "Weight")
    finger.type("Text", "heavy", enter=True)
    assert finger.notice().startswith('Weight cannot be "heavy"')
    finger.tap("Cancel", "Movement MP", "10", "Undo", "Back")
    assert finger.reads("PzKpfw IVH A: APCR") == "A6" and finger.reads("MOVE").startswith("MOVE 13 MP")
    assert "Changed for this game" in finger.reads("About the card")


def test_an_own_type_is_made_from_a_copy_and_played_after_a_restart(open_app):
    finger = open_app()
    finger.tap("Browse the cards")
    finger.type("Search", "king tiger")
    finger.tap("See German PzKpfw VIB", "Copy", "Name")
    finger.type("Text", "Maus <i>", enter=True)
    finger.tap("MA")
    finger.type("Text", "128L", enter=True)
    finger = open_app()
    finger.tap("New ASL game")
    finger.type("Search", "maus")
    finger.tap("Add German Maus <i>", "German: 1", "Play ›", "German: Maus <i>")
    assert finger.reads("Maus <i> A: MA") == "128L"


def test_a_note_is_typed_once_and_shows_in_the_next_game_and_its_print(open_app, tmp_path):
    finger = open_app(game=shelving(opening([(1, "PzKpfw IVH")])))
    finger.tap("German: PzKpfw IVH", "Notes", "Write a note", "A letter: Note S")
    finger.window.focusWidget().insertPlainText("Skirts rattle.")
    finger.tap_at(OUTSIDE)
    finger.tap("OK")
    finger = open_app(game=shelving(opening([(1, "StuG IIIG")])))
    finger.tap("German: StuG IIIG", "Notes")
    assert "Note S: Skirts rattle." in finger.names()
    finger.print_to(tmp_path / "cards.pdf")
    assert "Skirts rattle." in " ".join(pages_of((tmp_path / "cards.pdf").read_bytes()))


def test_an_open_game_offers_a_correction_which_can_wait_and_be_undone(open_app, qtbot):
    finger = open_app(game=shelving(with_an_old_card().game))
    qtbot.waitUntil(lambda: "Corrections" in finger.names())
    finger.tap("German: PzKpfw IVH", "Corrections")
    finger.screenshot("correction")
    assert "Movement MP: 13 (was 12)" in text_on(finger)
    finger.tap("Not now")
    assert "Corrections" not in finger.names()
    finger.tap("Options", "Figures: Correction", "Correct")
    assert "13 MP" in finger.reads("MOVE") and finger.reads("Undo") == "Undo PzKpfw IVH corrected"
    finger.tap("Undo")
    assert "12 MP" in finger.reads("MOVE")


def test_damaged_own_cards_are_reported_and_the_game_goes_on(open_app, home):
    Library(home).close()
    (home / "own-cards.json").write_text("{", encoding="utf-8")
    finger = open_app(game=shelving(opening([(1, "PzKpfw IVH")])))
    assert "own-cards.json is damaged" in finger.notice()
    finger.tap("PzKpfw IVH A", "Mobility: Bogged")
    assert finger.reads("PzKpfw IVH A") == "A Bogged"
