"""Taps in the real window on each library given, in turn with their floor. Prints the times as JSON."""

import gc
import json
import sqlite3
import sys
from pathlib import Path
from time import perf_counter

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtTest import QTest

from tests.support.finger import Finger
from tracker.storage.library import Library
from ui.qt.launch import application
from ui.qt.widgets.text import font
from ui.qt.window import Window

TAPS = 180


class Floor:
    def __init__(self, folder):
        self.surface = QImage(2560, 1600, QImage.Format.Format_RGB32)
        self.surface.setDevicePixelRatio(2)
        self.db = sqlite3.connect(folder / "floor.sqlite", isolation_level=None)
        self.db.executescript("PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; CREATE TABLE IF NOT EXISTS t (text)")

    def time(self):
        began = perf_counter()
        with QPainter(self.surface) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setFont(font(19))
            painter.setPen(QColor("#1d2127"))
            painter.setBrush(QColor("#f1f3f5"))
            for place in range(84):
                box = QRectF(place % 14 * 91 + 4, place // 14 * 133 + 4, 87, 129)
                painter.drawRoundedRect(box, 8, 8)
                painter.drawText(box, Qt.AlignmentFlag.AlignCenter, f"Box {place}")
        self.db.execute("INSERT INTO t VALUES (?)", ("x" * 400,))
        return perf_counter() - began


def aim(finger, turn):
    """Open a box, and put the finger down on a value. Returns where it is, and a check for once it has lifted."""
    box = f"PzKpfw IIIL {'ABCDEF'[turn % 6]}: Mobility"
    value = "Mobile" if finger.reads(box) == "Bogged" else "Bogged"
    finger.tap(box)
    point, steps = finger.rect(finger.find(f"Mobility: {value}")).center(), finger.app.game.stored.revision
    finger.touch("press", point)
    finger.settle()

    def check():
        assert finger.app.game.stored.revision == steps + 1 and finger.reads(box) == value.replace("Mobile", "ok")

    return point, check


def timed_tap(finger, turn):
    """The second of a change's two taps: it closes the panel, saves the step and repaints."""
    point, check = aim(finger, turn)
    began = perf_counter()
    finger.touch("release", point)
    finger.settle()
    taken = perf_counter() - began
    check()
    return taken


def opened(folder):
    window = Window(Library(folder))
    window.resize(1280, 800)
    window.show()
    gc.freeze()  # As `launch` does.
    assert window.devicePixelRatio() == 2
    return Finger(window)


def main(folders):
    application()
    floor, fingers = Floor(folders[0]), {folder.name: opened(folder) for folder in folders}
    times = {name: [] for name in ("floor", *fingers)}
    QTest.qWait(3000)  # What waits until the game is on screen belongs to no tap.
    for turn in range(TAPS):
        for name, finger in fingers.items():
            finger.window.activateWindow()
            finger.settle()
            times[name].append(timed_tap(finger, turn))
            times["floor"].append(floor.time())
    print(json.dumps(times))


if __name__ == "__main__":
    main([Path(each) for each in sys.argv[1:]])
