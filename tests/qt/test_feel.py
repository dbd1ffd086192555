"""Every screen at every size, in both themes; the keyboard, screen readers and the display; and faults of our own."""

import os
import subprocess
import sys
from random import Random

import pytest
import wakepy
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QFileDialog, QScroller, QTreeView

from tests.support.crawl import KINDS, crawl, game_in_progress, place_of
from tests.support.disk_faults import full_disk
from tests.support.player import Player
from tests.support.table import opening
from tests.support.touch_checks import assert_a_drag_only_scrolls, faults
from tracker.asl.model import force
from tracker.asl.new_game import demo_game, with_guns
from tracker.core.state import EVERYTHING
from tracker.formats.afvgame import Record
from tracker.games.glossary import explained
from ui.app import performing
from ui.nodes.actions import Dismiss
from ui.qt import errors, speech
from ui.screens.scene import Display

SIZES = ((800, 1280), (1024, 768), (1920, 1200), (1280, 800))
ALL_LOOKS = ((Display("dark", 130), SIZES[::3]), (Display(), SIZES))
USUAL_LOOKS = ((Display(), SIZES[::3]),)
if DOUBLED := "QT_SCALE_FACTOR" in os.environ:
    USUAL_LOOKS = ((Display(), ((960, 600),)),)  # A panel of 1920 by 1200. A finer one is laid out as at 100%.
HOW_CLOSELY = [
    pytest.param(USUAL_LOOKS, id="usual"),
    pytest.param(ALL_LOOKS, id="all", marks=pytest.mark.slow),
]
OWNERS_TOUR = """
    Browse the cards | Filter: AA | See German SdKfz 10/4 | Copy | Back | Back | New ASL game | Date | Year: 1944
    Month: Sep | Filter: AA | Add German SdKfz 10/4 | German: 2 | Menu | File: Print | Print: Cards | Layout: Compact
    Back | Menu | Device: Share with tablets | Share | Stop sharing | Back | Menu | Game: Start screen
    Paste a list | Cancel
"""


def begin(open_app, game=None):
    return open_app(game=lambda library: library.add(Record(game or demo_game())))


def status(finger, name):
    return next(each for each in force.vehicles(finger.game.seen_by(EVERYTHING)) if each.name == name).status


def look_all_round(finger, stop, looks):
    """Turning the tablet is one of the changes of size."""
    found = set()
    finger.window.perform(Dismiss())
    for display, sizes in looks:
        finger.app.platform.show(display)
        for size in sizes:
            finger.window.resize(*size)
            finger.app.changed()
            finger.settle()
            finger.screenshot(f"feel-{stop}-{size[0]}-{display.theme}")
            found |= {f"{stop} {size} {display.theme}: {fault}" for fault in faults(finger)}
    assert_a_drag_only_scrolls(finger)
    return sorted(found)


@pytest.mark.parametrize("looks", HOW_CLOSELY)
@pytest.mark.parametrize("kind", KINDS)
def test_every_screen_of_a_game_is_fit_for_fingers_and_eyes(open_app, kind, looks):
    finger = open_app(game=lambda library: library.add(game_in_progress(kind)))
    player, found = Player(finger.app), []
    for place, _ in enumerate(crawl(player, Random(1), each_route=1 if looks is USUAL_LOOKS else 2)):
        found += look_all_round(finger, f"{kind}-{place:02}-{type(place_of(player)).__name__}", looks)
    assert not found, "\n".join(found)


@pytest.mark.parametrize("looks", HOW_CLOSELY)
def test_every_screen_of_the_owners_is_too(open_app, looks):
    finger = open_app()
    found = look_all_round(finger, "start", looks)
    for place, name in enumerate(OWNERS_TOUR.strip().replace("\n", "|").split("|")):
        finger.tap(name.strip())
        found += look_all_round(finger, f"owner-{place:02}", looks)
    assert not found, "\n".join(found)


def test_an_import_and_the_warning_about_saving_are_too(open_app):
    finger = begin(open_app)
    finger.tap("Menu", "File: Paste a list")
    finger.answer("July 1943\nGerman\n3 x Pz IVH\n2 x Flying saucer\nRussian\n4 T-70")
    found = look_all_round(finger, "import", USUAL_LOOKS)
    with full_disk(finger.app.library):
        finger.tap("Back", "Clock", "Moves first: German")
        assert "disk is full" in finger.reads("Warning")
        assert not found + look_all_round(finger, "warning", USUAL_LOOKS)
        finger.tap("Undo")


@pytest.mark.slow
def test_the_same_holds_at_200_percent():
    command = [sys.executable, "-m", "pytest", "-n0", "-q", __file__, "-k", "usual or six_rows"]
    done = subprocess.run(command, env=os.environ | {"QT_SCALE_FACTOR": "2"}, capture_output=True, text=True)
    assert done.returncode == 0 and f"{len(KINDS) + 2} passed" in done.stdout, done.stdout


def test_at_1280_by_800_six_rows_and_thirty_six_vehicles_need_no_scrolling(open_app):
    german = [(6, "PzKpfw IVH"), (5, "PzKpfw VG"), (4, "StuG IIIG"), (3, "SPW 251/1")]
    finger = begin(open_app, opening(german, [(6, "T-34 M43"), (5, "T-34/85"), (4, "SU-85"), (3, "IS-2")]))
    assert finger.window.devicePixelRatio() == (2 if DOUBLED else 1)
    assert finger.board_of(finger.find("IS-2 C")).verticalScrollBar().maximum() == 0
    finger.tap("German: PzKpfw IVH")
    assert finger.board_of(finger.find("PzKpfw IVH F: MA")).verticalScrollBar().maximum() == 0


def test_a_drawing_on_the_table_gives_way_to_a_long_name(open_app):
    finger = begin(open_app, with_guns(opening(), "German", [(1, "french/canon-ac-de-47-sa-mle-37-apx")]))
    assert not [*faults(finger)]


def test_the_longest_name_keeps_its_letter_on_the_panel(open_app):
    name = "Type 96 Triple-Mount Naval High-Angle Machine Cannon"
    finger = begin(open_app, with_guns(opening(), "German", [(1, name)]))
    finger.tap(f"{name} A")
    assert not [fault for fault in faults(finger) if fault.startswith(f"{name} A")]


def test_the_window_takes_on_the_display_that_was_chosen(open_app):
    finger = begin(open_app)
    light = finger.window.grab().toImage().pixelColor(3, 600)
    finger.tap("Menu", "Device: Display", "Theme: Dark", "Screen: Full screen", "Done")
    finger.window.close()
    again = open_app()
    assert again.window.isFullScreen()
    assert again.window.grab().toImage().pixelColor(3, 600).lightness() < 60 < light.lightness()
    QTest.keyClick(again.window.windowHandle(), Qt.Key.Key_F11)
    assert not again.window.isFullScreen()


def test_the_system_is_asked_to_stay_awake(open_app):
    platform = open_app().app.platform
    assert platform.keep_awake(True) and wakepy.modecount() == 1
    assert platform.keep_awake(False) and wakepy.modecount() == 0


def test_a_panel_of_many_groups_shows_their_hints(open_app):
    finger = begin(open_app)
    finger.tap("Menu")
    assert len(finger.window.shown.panel.children) > 4
    assert any(name.startswith("A side's view shows its secrets") for name in finger.names())


def press(finger, *keys):
    for key in keys:
        QTest.keyClick(finger.window.windowHandle(), getattr(Qt.Key, f"Key_{key}"))
        finger.settle()
    return finger.window.focusWidget() and finger.window.focusWidget().accessibleName()


def tab_to(finger, name):
    assert any(press(finger, "Tab") == name for _ in range(150)), name


def test_the_keyboard_alone_changes_a_status_and_finds_its_way_back(open_app):
    finger = begin(open_app, demo_game())
    finger.window.activateWindow()
    tab_to(finger, "German: PzKpfw IIIL")
    press(finger, "Return")
    tab_to(finger, "PzKpfw IIIL A: MA")
    assert press(finger, "Down", "Right") == "PzKpfw IIIL B: BMG"
    press(finger, "Space")
    assert {press(finger, "Tab") for _ in range(12)} <= {*finger.names()}
    tab_to(finger, "BMG: Disabled")
    assert press(finger, "Return") == "PzKpfw IIIL B: BMG"
    assert status(finger, "PzKpfw IIIL B")["bmg"] == "disabled"
    assert press(finger, "Space", "Escape") == "PzKpfw IIIL B: BMG"
    tab_to(finger, "Log")
    press(finger, "Return", "Escape")
    assert "Back" not in finger.names()


def test_a_screen_reader_can_name_and_press_a_box(open_app):
    speech.speak()
    finger = begin(open_app, demo_game())
    finger.tap("German: PzKpfw IIIL")
    box = QAccessible.queryAccessibleInterface(finger.find("PzKpfw IIIL B: MA"))
    said = [box.text(part) for part in (QAccessible.Text.Name, QAccessible.Text.Description)]
    assert (box.role(), said) == (QAccessible.Role.Button, ["PzKpfw IIIL B: MA", "Malf"])
    box.doAction(box.actionNames()[0])
    assert "MA: Disabled" in finger.names()


def test_abbreviations_explain_themselves_with_a_tap(open_app):
    finger = begin(open_app, demo_game())
    finger.tap("German: PzKpfw IIIL", "MAIN ARMAMENT")
    finger.screenshot("abbreviations")
    assert "50mm gun with a long barrel" in finger.notice()
    finger.tap("Notice", "ROF")
    assert "rate of fire" in finger.notice()
    finger.tap("Notice", "PzKpfw IIIL A: Crew", "Abbreviations")
    assert "UK: Unconfirmed Kill" in finger.notice() and "Shock: UK" in finger.names()


def test_each_game_has_its_own_words_and_a_rule_number_is_no_ammunition():
    assert explained("2 APs and CAPs", "coh") == ["AP: action points.", "CAP: command action points."]
    assert [line.partition(":")[0] for line in explained("A5 or AP (C8.9, D13) and D3.7", "asl")] == ["A5", "AP"]


@pytest.mark.qt_no_exception_capture
def test_an_unexpected_exception_is_shown_and_logged_and_the_game_goes_on(open_app, home, monkeypatch, qtbot):
    finger = begin(open_app)
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    errors.catch_all(home / "errors.log", finger.window.warn)
    finger.tap("German: PzKpfw IIIL")
    with monkeypatch.context() as faulty:
        faulty.setattr(performing, "perform", lambda *_: 1 / 0)
        finger.tap("PzKpfw IIIL A: MA")
    qtbot.waitUntil(lambda: "ZeroDivisionError" in (finger.notice() or ""))
    assert "1 / 0" in (home / "errors.log").read_text()
    finger.tap("Notes", "Status", "PzKpfw IIIL A: MA", "MA: Disabled")
    assert status(finger, "PzKpfw IIIL A")["ma"] == "disabled"


def test_the_file_dialog_follows_the_theme_and_suits_a_finger(open_app):
    finger = open_app()
    finger.tap("Display", "Theme: Dark", "Done", "Import")
    dialog = finger.window.findChild(QFileDialog)
    targets = [each for each in dialog.findChildren(QAbstractButton) if each.isVisible()]
    assert len(targets) == 5 and all(min(each.width(), each.height()) >= 48 for each in targets)
    assert dialog.grab().toImage().pixelColor(2, 2).lightness() < 60
    assert QScroller.hasScroller(dialog.findChild(QTreeView).viewport())
