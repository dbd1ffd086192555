"""Setting up, browsing and changing cards, by touch. What they do is tested in tests/screens."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLineEdit

from tests.support.touch_checks import assert_fit_all_the_way


@pytest.mark.parametrize("size", [(1280, 800), (800, 1280)])
def test_the_catalogue_s_screens_are_fit_for_fingers(open_app, size):
    finger = open_app(size=size)
    tour = [
        *("Browse the cards", "Nation", "Allies: British", "Filter: Tanks", "Date", "Year: 1941", "Month: Nov"),
        *("See British Mark VIB", "Theater", "Write a note", "A letter: Note N", "Cancel", "Copy", "Class", "HT"),
        *("Survival", "Type it", "Cancel", "MA B#", "circled B9", "Rule 1", "Cancel", "Back", "Delete", "Undo"),
        *("Back", "New ASL game", "Nation", "Korea: UN", "Add UN M4A3E8", "See the card", "Back", "Add UN M24"),
        *("UN: 3", "Add UN M4A3E8", "UN: 6", "Play ›", "UN: M24", "Options", "Figures: Change for this game"),
        *("MA ROF", "3", "MA ROF"),
    ]
    assert_fit_all_the_way(finger, tour, f"cards-{size[0]}")


def test_the_search_keeps_the_keyboard_from_letter_to_letter(open_app):
    finger = open_app()
    finger.tap("Browse the cards")
    finger.search("")
    for letter in "firefly":
        QTest.keyClick(finger.window.focusWidget(), letter)
        finger.settle()
    assert finger.find("Search", QLineEdit).text() == "firefly" and "See British Sherman VC(a)" in finger.names()


def test_the_far_end_of_the_list_is_reached_by_dragging(open_app):
    finger = open_app()
    finger.tap("Browse the cards", "Nation", "Allies: Chinese", "Clear")
    assert len(finger.everything()) < 60
    finger.tap("Nation", "Axis: Italian")
    board = finger.board_of(finger.find("See Italian L5/21"))
    for _ in range(5):
        finger.drag(finger.rect(board).center() + QPoint(0, 250), -500, pause=1, rest=50)
        board.scroller.stop()
    finger.tap("See Italian Autocarro P")
    assert "36PP" in " ".join(line[1] for line in finger.screen())


def test_a_tap_outside_does_not_lose_a_half_typed_note(open_app):
    finger = open_app()
    finger.tap("Browse the cards", "See German PzKpfw IB", "Write a note", "This type: PzKpfw IB")
    finger.window.focusWidget().insertPlainText("Tracks rattle.")
    finger.close_panel()
    finger.tap("OK")
    assert "Your note: Tracks rattle." in finger.names()
