"""The first half of the evening, played in a process of its own so that the test can kill it.

It starts the app through the real command and never exits by itself.
"""

import json
import os
import sys
import traceback

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from tests.support.finger import Finger
from ui.cli.main import main
from ui.qt.launch import application
from ui.qt.window import Window

FORCES = [
    ("German", 3, "pz4h", "PzKpfw IVH"),
    ("German", 1, "panther", "PzKpfw VG"),
    ("German", 3, "251", "SPW 251/1"),
    ("German", 1, "251", "SPW 251/sMG"),
    ("German", 6, "opel", "Opel 6700 (Blitz)"),
    ("German", 6, "büssing", "Buessing-NAG 4500"),
    ("German", 4, "sdkfz 7", "SdKfz 7"),
    ("Russian", 6, "t34", "T-34 M43"),
    ("Russian", 3, "t34", "T-34/85"),
]


def set_up(finger):
    finger.screenshot("evening-01-start")
    finger.tap("New ASL game", "Date", "Year: 1944", "Month: Apr", "Name")
    finger.type("Text", "Spring 1944", enter=True)
    for side, count, words, name in FORCES:
        finger.type("Search", words)
        finger.tap(f"Add {side} {name}", f"{side}: {count}")
    finger.screenshot("evening-02-set-up")
    finger.tap("Play ›")
    assert [finger.reads(f"{side}: strength") for side in ("German", "Russian")] == ["24 in play", "9 in play"]

    def ammunition():
        return [finger.reads(f"PzKpfw IVH A: {column}") for column in ("APCR", "Smoke", "sD")]

    finger.tap("Russian: T-34 M43")
    assert finger.reads("T-34 M43 A: APCR").endswith("A6")
    finger.tap("German: PzKpfw IVH")
    assert [text.split()[-1] for text in ammunition()] == ["A3", "s8", "sD5"]
    finger.tap("Options", "Elite: Elite")
    assert [text.split()[-1] for text in ammunition()] == ["A4", "s9", "sD5"]


def change(finger, vehicle, column, answer, shows):
    finger.tap(f"{vehicle}: {column}", f"{column}: {answer}")
    assert shows in finger.reads(f"{vehicle}: {column}")


def fight(finger):
    finger.tap("German: PzKpfw VG")
    finger.tap("PzKpfw VG A: Leader", "Leader: 9-1", "Show everything")
    assert "9-1" in finger.reads("PzKpfw VG A: Leader")
    finger.screenshot("evening-03-panther")
    finger.tap("German: PzKpfw IVH")
    change(finger, "PzKpfw IVH A", "Schuerzen", "Fitted", "Fitted")
    change(finger, "PzKpfw IVH A", "Schuerzen", "Lost", "Lost")
    change(finger, "PzKpfw IVH B", "APCR", "Depleted", "Depleted")
    change(finger, "PzKpfw IVH C", "MA", "Malfunctioned", "Malf")
    finger.screenshot("evening-04-pzkpfw-ivh")
    change(finger, "PzKpfw IVH C", "MA", "Working", "75L")
    finger.tap("Russian: T-34 M43")
    for state in ("Bogged", "Mired", "Immobilized"):
        change(finger, "T-34 M43 D", "Mobility", state, state)
    assert finger.reads("Undo") == "Undo T-34 M43 D: Immobilized"
    finger.tap("Undo")
    assert "Mired" in finger.reads("T-34 M43 D: Mobility")
    finger.screenshot("evening-05-before-the-kill")


def play():
    try:
        (window,) = [each for each in QApplication.topLevelWidgets() if isinstance(each, Window)]
        window.resize(*map(int, sys.argv[1:]))
        finger = Finger(window)
        set_up(finger)
        fight(finger)
        print(json.dumps(finger.screen()), flush=True)
    except BaseException:
        traceback.print_exc()
        os._exit(1)


if __name__ == "__main__":
    application()
    QTimer.singleShot(0, play)
    QTimer.singleShot(120_000, lambda: os._exit(1))
    main([])
