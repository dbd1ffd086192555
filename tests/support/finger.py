"""A finger on the real window. It sends touch events only, and finds things by their accessible names."""

import os
from functools import cache
from pathlib import Path

from PySide6.QtCore import QEvent, QPoint, QRect, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit, QPlainTextEdit, QScroller

from ui.qt.board import Board
from ui.qt.chooser import Chooser
from ui.qt.tap import Tap


@cache
def touch_screen():
    return QTest.createTouchDevice()


class Finger:
    def __init__(self, window):
        self.window = window
        assert QTest.qWaitForWindowExposed(window)
        self.settle()

    def settle(self):
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def everything(self, kind=Tap):
        """What is on top: the chooser while one is open, otherwise the window."""
        chooser = self.window.findChild(Chooser)
        return [
            each for each in (chooser if chooser.isVisible() else self.window).findChildren(kind) if each.isVisible()
        ]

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

    def find(self, name, kind=Tap):
        found = [each for each in self.everything(kind) if each.accessibleName() == name]
        found = [each for each in found if getattr(each, "action", None)] or found
        assert len(found) == 1, f"{len(found)} of {name!r} among {self.names()}"
        return found[0]

    def reads(self, name):
        return self.find(name).face.text

    def notice(self):
        shown = [tap for tap in self.window.findChildren(Tap) if tap.isVisible() and tap.accessibleName() == "Notice"]
        return shown[0].face.text if shown else None

    def rect(self, widget):
        return QRect(widget.mapTo(self.window, QPoint()), widget.size())

    def touch(self, phase, point):
        handle = self.window.windowHandle()
        getattr(QTest.touchEvent(handle, touch_screen(), False), phase)(0, point, handle).commit()

    def tap_at(self, point):
        self.touch("press", point)
        self.touch("release", point)
        self.settle()

    def tap(self, *names):
        for name in names:
            target = self.find(name)
            self.scroll_to(target)
            point = self.rect(target).center()
            assert self.window.childAt(point) is target, f"something covers {name!r}"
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
        while not isinstance(widget, Board):
            widget = widget.parentWidget()
        return widget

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

    def write(self, text):
        self.find("Long text", QPlainTextEdit).setPlainText(text)
        self.tap("OK")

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
