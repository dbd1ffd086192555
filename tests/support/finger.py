"""A finger on the real window. It sends touch events only, and finds things by their accessible names."""

import os
from functools import cache
from pathlib import Path

from PySide6.QtCore import QEvent, QPoint, QRect, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit, QPlainTextEdit, QScroller

from ui.qt import clock
from ui.qt.touch import REACTION_S
from ui.qt.widgets.board import board_of
from ui.qt.widgets.tap import TapWidget


class HandClock:
    """The window's time in tests. It moves only when the finger waits."""

    seconds = 0.0

    @classmethod
    def now(cls):
        return cls.seconds


@cache
def touch_screen():
    return QTest.createTouchDevice()


clock.now = HandClock.now


class Finger:
    def __init__(self, window):
        self.window, self.app = window, window.app
        assert QTest.qWaitForWindowExposed(window)
        self.settle()

    def settle(self):
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def everything(self, kind=TapWidget):
        """What is on top: the panel while one is open, otherwise the window."""
        overlay = self.window.view.overlay
        return [each for each in (overlay if overlay.is_open else self.window).findChildren(kind) if each.isVisible()]

    @property
    def game(self):
        return self.app.game.game

    def pause(self, seconds=REACTION_S + 0.01):
        HandClock.seconds += seconds

    def names(self):
        return [each.accessibleName() for each in self.everything() if each.accessibleName()]

    def fields(self):
        return self.everything(QLineEdit)

    def screen(self):
        """All that the window shows, and where."""
        return sorted(
            [tap.accessibleName(), tap.face.text, str(tap.face.ground), *self.rect(tap).getRect()]
            for tap in self.everything()
        )

    def find(self, name, kind=TapWidget):
        found = [each for each in self.everything(kind) if each.accessibleName() == name]
        found = [each for each in found if getattr(each, "action", None)] or found
        assert len(found) == 1, f"{len(found)} of {name!r} among {self.names()}"
        return found[0]

    def reads(self, name):
        return self.find(name).face.text

    def notice(self):
        shown = [
            tap for tap in self.window.findChildren(TapWidget) if tap.isVisible() and tap.accessibleName() == "Notice"
        ]
        return shown[0].face.text if shown else None

    def rect(self, widget):
        return QRect(widget.mapTo(self.window, QPoint()), widget.size())

    def touch(self, phase, point, pause=True):
        """Unless told otherwise, the finger takes a moment to look before it comes down."""
        if phase == "press" and pause:
            self.pause()
        handle = self.window.windowHandle()
        getattr(QTest.touchEvent(handle, touch_screen(), False), phase)(0, point, handle).commit()

    def tap_at(self, point, pause=True):
        self.touch("press", point, pause)
        self.touch("release", point)
        self.settle()

    def tap(self, *names):
        for name in names:
            target = self.find(name)
            self.scroll_to(target)
            point = self.rect(target).center()
            board = board_of(self.window.childAt(point))
            assert board and board.item_at(point) is target, f"something covers {name!r}"
            self.tap_at(point)

    def drag(self, start, by, steps=8, pause=10, rest=0):
        """With no rest at the end, a drag is a flick."""
        self.touch("press", start)
        for step in range(1, steps + 1):
            QTest.qWait(pause)
            self.touch("move", start + QPoint(0, by * step // steps))
        QTest.qWait(rest)
        self.touch("release", start + QPoint(0, by))
        self.settle()

    def board_of(self, widget):
        return board_of(widget)

    def scroll_to(self, target):
        board = self.board_of(target)
        for _ in range(40):
            area, centre = self.rect(board), self.rect(target).center()
            if area.contains(centre):
                return
            reach = area.height() // 2 - 4
            self.drag(area.center(), max(-reach, min(reach, area.center().y() - centre.y())), pause=1, rest=50)
            board.scroller.stop()
        raise AssertionError(f"cannot scroll to {target.accessibleName()!r}")

    def is_coasting(self, board):
        return board.scroller.state() == QScroller.State.Scrolling

    def type(self, name, text, enter=False):
        field = self.find(name, QLineEdit)
        self.tap_at(self.rect(field).center())
        field.selectAll()
        QTest.keyClick(field, Qt.Key.Key_Delete)
        field.insert(text)
        if enter:
            QTest.keyClick(field, Qt.Key.Key_Return)
        self.settle()

    def search(self, text):
        self.type("Search", text)

    def answer(self, text):
        """Type into the open question, and tap OK."""
        if self.window.shown.question.long:
            self.find("Long text", QPlainTextEdit).setPlainText(text)
        else:
            self.type("Text", text)
        self.tap("OK")

    def close_panel(self):
        self.tap_at(QPoint(1, self.window.height() - 2))

    def print_to(self, path, *choices):
        self.tap("Menu", "File: Print", *choices)
        self.wait_for("Page")
        self.tap("Save PDF")
        self.pick_file(path)
        self.tap("Back")

    def wait_for(self, name):
        for _ in range(3000):
            if name in self.names():
                return
            QTest.qWait(20)
        raise AssertionError(f"no {name!r} among {self.names()}")

    def pick_file(self, path):
        (dialog,) = [each for each in self.window.findChildren(QFileDialog) if each.isVisible()]
        dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
        dialog.accept()
        self.settle()

    def screenshot(self, name):
        """Saved only when AFVCARDS_SHOTS names a folder."""
        if folder := os.environ.get("AFVCARDS_SHOTS"):
            Path(folder).mkdir(parents=True, exist_ok=True)
            self.window.grab().save(str(Path(folder, f"{name}.png")))
