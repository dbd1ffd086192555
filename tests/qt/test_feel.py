"""Every screen at every size, in both themes; the keyboard, screen readers and the display; and mishaps."""

import os
import subprocess
import sys
from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest

from tests.qt.test_window_rules import begin, status
from tests.support.disk_faults import full_disk
from tests.support.table import opening
from tests.support.touch_checks import assert_a_drag_only_scrolls, faults
from tracker.asl.new_game import demo_game
from tracker.games.glossary import explained
from ui.qt import display, mishaps, speech
from ui.qt.screens import card_page

SIZES = ((800, 1280), (1024, 768), (1920, 1200), (1280, 800))
LOOKS = (({"theme": "dark", "text": 130}, SIZES[::3]), ({}, SIZES))
if DOUBLED := "QT_SCALE_FACTOR" in os.environ:
    LOOKS = (({}, ((960, 600),)),)  # A panel of 1920 by 1200. A finer one is laid out as at 100%.
TOURS = {
    "playing": """
        Try a demo game | PzKpfw IIIL E | Vehicle: Rolls and effects | Roll: Bog Check | Colored 1 | White 1
        German: PzKpfw IIIL | PzKpfw IIIL A: Leader | Leader: Reveal | PzKpfw IIIL B: Crew | Shock: UK | PzKpfw IIIL B
        Counter: Change letter | Other | Cancel | Notes | Gunnery | Shoot at… | Target: T-70 A | Fire AP | Colored 6
        White 6 | Shot at by… | Caliber: 76 | AP: hull side | Colored 6 | White 6 | Options | Scenario: Rules | Done
    """,
    "the turn": """
        Try a demo game | Clock | Moves first: German | Clock | Phase: Movement | Due now | Points | Add a tally
        Cancel | Aids | Roll for 4 | Random Location | Majority Squad Type | Aerial Range | Bombardment
        Roll for me | Deluxe Bombardment | Deluxe rules | Log | Back | View | View: German
        Menu | Device: Display | Done | Menu | Device: Share with tablets | Share | Stop sharing
    """,
    "setting up": """
        Browse the cards | Filter: AA | See German SdKfz 10/4 | Copy | Back | Back | New ASL game | Date
        Year: 1944
        Month: Sep | Theater | Theater: Europe | Filter: AA | Add German SdKfz 10/4 | German: 2 | Menu | File: Print
        Layout: Compact | Back | Menu | Game: Library | Back | Paste a list | Cancel | Display | Done
    """,
    "Conflict of Heroes": """
        New CoH game | + Add a commander | + Add a commander | German: Allowance | Allowance: 12 | Play ›
        German: Unit lost | German: Correct | Correct: Take back a loss | German: Attack | Tracks | Initiative | Tracks
        German: Pass | Soviet: Pass | German 2: Pass | Checklist | Tracks | Reference | Tracks | Facing
    """,
}


def wear(finger, **settings):
    finger.window.display.take(replace(display.Settings(), **settings))
    finger.settle()


def look_all_round(finger, stop):
    """Turning the tablet is one of the changes of size."""
    found = set()
    for settings, sizes in LOOKS:
        wear(finger, **settings)
        for size in sizes:
            finger.window.resize(*size)
            finger.settle()
            finger.screenshot(f"feel-{stop}-{size[0]}{'-dark' * bool(settings)}")
            found |= {f"{stop} {size} {settings}: {fault}" for fault in faults(finger)}
    assert_a_drag_only_scrolls(finger)
    return sorted(found)


@pytest.mark.parametrize("tour", TOURS)
def test_every_screen_is_fit_for_fingers_and_eyes(open_app, tour):
    finger = open_app()
    found = look_all_round(finger, f"{tour[:4]}-start")
    for place, name in enumerate(TOURS[tour].strip().replace("\n", "|").split("|")):
        finger.tap(name.strip())
        finger.window.explain("")  # Takes any result off the screen.
        found += look_all_round(finger, f"{tour[:4]}-{place:02}")
    assert not found, "\n".join(found)


def test_an_import_and_the_warning_about_saving_are_too(open_app):
    finger = begin(open_app)
    finger.tap("Menu", "File: Paste a list")
    finger.write("July 1943\nGerman\n3 x Pz IVH\n2 x Flying saucer\nRussian\n4 T-70")
    found = look_all_round(finger, "import")
    with full_disk(finger.window.play.shelved.library):
        finger.tap("Back", "T-34 M43 A", "Fate: Wreck")
        assert "disk is full" in finger.reads("Warning")
        assert not found + look_all_round(finger, "warning")
        finger.tap("Undo")


@pytest.mark.skipif(DOUBLED, reason="this is that run")
def test_the_same_holds_at_200_percent():
    command = [sys.executable, "-m", "pytest", "-n0", "-q", __file__, "-k", "every_screen or thirty_six"]
    done = subprocess.run(command, env=os.environ | {"QT_SCALE_FACTOR": "2"}, capture_output=True, text=True)
    assert done.returncode == 0 and "5 passed" in done.stdout, done.stdout


def test_at_1280_by_800_six_rows_and_thirty_six_vehicles_need_no_scrolling(open_app):
    german = [(6, "PzKpfw IVH"), (5, "PzKpfw VG"), (4, "StuG IIIG"), (3, "SPW 251/1")]
    finger = begin(open_app, opening(german, [(6, "T-34 M43"), (5, "T-34/85"), (4, "SU-85"), (3, "IS-2")]))
    assert finger.window.devicePixelRatio() == 1 + DOUBLED
    assert finger.board_of(finger.find("IS-2 C")).verticalScrollBar().maximum() == 0
    finger.tap("German: PzKpfw IVH")
    assert finger.board_of(finger.find("PzKpfw IVH F")).verticalScrollBar().maximum() == 0


def test_the_display_is_remembered_and_a_garbled_file_is_passed_over(open_app, home):
    finger = begin(open_app)
    light = finger.window.grab().toImage().pixelColor(600, 600)
    finger.tap("Menu", "Device: Display", "Theme: Dark", "Text: Large", "Screen: Full screen", "Done")
    finger.window.close()
    again = open_app()
    assert again.window.isFullScreen() and again.window.display.settings.text == 115
    assert again.window.grab().toImage().pixelColor(600, 600).lightness() < 60 < light.lightness()
    QTest.keyClick(again.window.windowHandle(), Qt.Key.Key_F11)
    assert not again.window.isFullScreen()
    (home / "display.json").write_text('{"text": [1], "theme": "dark", "more": 1')
    assert open_app().window.display.settings == display.Settings()


def test_the_display_stays_awake_during_a_game_and_no_longer(open_app, qtbot, monkeypatch):
    import wakepy

    monkeypatch.setattr(display, "AWAKE_AFTER_MS", 0)
    finger = begin(open_app)
    qtbot.waitUntil(lambda: wakepy.modecount() == 1)
    finger.tap("Menu", "Game: Start screen")
    assert wakepy.modecount() == 0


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
    assert all(
        words in finger.notice() for words in ("50mm gun with a long barrel", "rate of fire", "breakdown number")
    )
    finger.tap("Notice", "PzKpfw IIIL A: Crew", "Abbreviations")
    assert "UK: Unconfirmed Kill" in finger.notice() and "Shock: UK" in finger.names()


def test_each_game_has_its_own_words_and_a_rule_number_is_no_ammunition():
    assert explained("2 APs and CAPs", "coh") == ["AP: action points.", "CAP: command action points."]
    assert [line.partition(":")[0] for line in explained("A5 or AP (C8.9, D13) and D3.7", "asl")] == ["A5", "AP"]


@pytest.mark.qt_no_exception_capture
def test_an_unexpected_exception_is_shown_and_logged_and_the_game_goes_on(open_app, home, monkeypatch, qtbot):
    finger = begin(open_app)
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    mishaps.catch_all(home / "errors.log", finger.window.warn)
    finger.tap("German: PzKpfw IIIL")
    with monkeypatch.context() as faulty:
        faulty.setattr(card_page.CardPage, "_offer_box", lambda *_: 1 / 0)
        finger.tap("Notes", "Status", "PzKpfw IIIL A: MA")
    qtbot.waitUntil(lambda: "ZeroDivisionError" in (finger.notice() or ""))
    assert "1 / 0" in (home / "errors.log").read_text()
    finger.tap("Notes", "Status", "PzKpfw IIIL A: MA", "MA: Disabled")
    assert status(finger, "PzKpfw IIIL A")["ma"] == "disabled"
