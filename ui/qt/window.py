"""The window: it shows the owner's screen, and turns touches, keys and dropped files into actions."""

import sys
from dataclasses import replace
from pathlib import Path

from PySide6 import QtGui
from PySide6.QtCore import QEvent, QObject, QSize, Qt
from PySide6.QtGui import (
    QCloseEvent,
    QDragEnterEvent,
    QDropEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QTouchEvent,
)
from PySide6.QtWidgets import QWidget

from tracker.storage.library import Library, LibraryGame
from ui.app.app import App
from ui.nodes.actions import Action, Close, Dismiss, Stay, only_navigates
from ui.nodes.frame import Screen
from ui.qt import clock, keyboard, looks
from ui.qt.crossed_taps import CrossedTaps
from ui.qt.platform import QtPlatform
from ui.qt.screen_view import ScreenView
from ui.qt.theme import THEME
from ui.qt.touch import MOUSE, REACTION_S, Touches
from ui.qt.widgets.tap import Item
from ui.qt.widgets.text import font
from ui.screens.requests import ImportText, OpenFiles, Quit, SetDisplay

_FRAME_S = 0.05
_JUST_CHANGED = "Not done: that key had just been changed on another device. Look, and tap again."
_JUST_COVERED = "Not done: news from another device had just covered its key."


class Window(QWidget):
    def __init__(
        self, library: Library, game: LibraryGame | None = None, file: Path | None = None, hurry: bool = False
    ) -> None:
        """Opens on `game` or `file`, else on the last game, else on the start screen.

        In a `hurry`, its first frame leaves out what is slow to load.
        """
        super().__init__()
        self.setWindowTitle("afvcards")
        self.setFont(font(17))
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setAcceptDrops(True)
        self.setMinimumSize(720, 540)
        self.resize(QSize(1280, 800).boundedTo(self.screen().availableSize()))
        self.shown = Screen(None, ())
        self.view = ScreenView(self, self.perform)
        self._touches = Touches(self, self.view.overlay.perform, self._tapped_outside, self._tapped_too_soon)
        self.app = App(library, QtPlatform(self))
        self._crossed = CrossedTaps(self.app)
        self.app.first_frame = hurry
        if not hurry:
            self._set_icon()
        self.app.start(game, file)
        self.app.watchers.append(self._redraw)
        self._redraw()

    def _set_icon(self) -> None:
        self.setWindowIcon(QtGui.QIcon(str(Path(__file__).with_name("icon.png"))))

    def perform(self, action: Action) -> None:
        began, key = self._touches.acting or (clock.now(), None)
        if (sign := self._crossed.sign()) and action == sign.action:
            self._crossed.dismiss()
        try:
            origin, shared = self._crossed.origin(began), self.app.guests or self.app.owner.missed
            refusal = self.app.perform(self.app.owner, action, origin)
            if refusal and shared and not only_navigates(action) and not self.shown.question:
                self._crossed.keep(key.spoken if key else "A tap", refusal)
                self._present(self.shown)
        except Exception as fault:  # An exception that passes through Qt breaks later painting.
            sys.excepthook(type(fault), fault, fault.__traceback__)

    def warn(self, text: str) -> None:
        """Show a warning over the screen as it is, which may be all that can be drawn after a fault."""
        self.app.owner.warn(text)
        self._present(replace(self.shown, notice=self.app.owner.notice))

    def _redraw(self) -> None:
        if self.app.closed:
            self.close()
            return
        self._crossed.note_the_screen()
        try:
            self._present(self.app.screen(self.app.owner))
        except Exception as fault:  # The player must be able to leave a page that has a fault.
            self.app.owner.back()
            sys.excepthook(type(fault), fault, fault.__traceback__)

    def _present(self, screen: Screen) -> None:
        self.shown = screen
        if self.isVisible():
            self._lay_out()

    def _lay_out(self) -> None:
        try:
            self.view.present(self.shown, self._touches.anchor, self._crossed.sign())
        except Exception as fault:  # An exception in a resize or show event ends the process.
            sys.excepthook(type(fault), fault, fault.__traceback__)

    def _tapped_outside(self, began: float) -> None:
        overlay = self.view.overlay
        if overlay.is_open and not overlay.holds_typing and began - overlay.opened_at >= REACTION_S:
            self.perform(Close())

    def _tapped_too_soon(self, began: float, key: Item) -> None:
        """A key that a tablet's step has changed is named. One that the player's own tap has changed is not."""
        if not (key.action and self._crossed.origin(began)):
            return
        if isinstance(key.action, Dismiss):
            self._crossed.keep("A tap under a notice", _JUST_COVERED)
            self._present(self.shown)
        elif not only_navigates(key.action):
            self._crossed.keep(key.spoken, _JUST_CHANGED)
            self.warn(_JUST_CHANGED)

    # Qt's events

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Touches are taken from the native window, before Qt deals them out to widgets finger by finger."""
        if not isinstance(event, QTouchEvent):
            return False
        if event.type() == QEvent.Type.TouchBegin:
            self.app.privacy.touched()
        event.setAccepted(self._touches.take(event))
        return event.isAccepted()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.app.privacy.touched()
        if event.button() == Qt.MouseButton.LeftButton:
            self._touches.press(MOUSE, event.position().toPoint())

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._touches.move(MOUSE, event.position().toPoint(), event.timestamp())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._touches.release(MOUSE, event.position().toPoint(), event.timestamp())

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.mimeData().hasUrls() or event.mimeData().hasText():
            event.setDropAction(Qt.DropAction.CopyAction)  # A move would let the file manager delete the file.
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        data = event.mimeData()
        paths = tuple(url.toLocalFile() for url in data.urls() if url.isLocalFile())
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        self.perform(OpenFiles(paths) if paths else ImportText(data.text()))

    def focusNextPrevChild(self, next: bool) -> bool:
        return keyboard.tab(self._keyboard_area(), next)

    def _keyboard_area(self) -> QWidget:
        """An open panel keeps the focus to itself."""
        return self.view.overlay if self.view.overlay.is_open else self

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self.app.privacy.touched()
        if action := self._shortcut(event):
            self.perform(action)
        elif not keyboard.arrow(self._keyboard_area(), event):
            super().keyPressEvent(event)

    def _shortcut(self, event: QKeyEvent) -> Action | None:
        bar, standard = self.shown.bar, QtGui.QKeySequence.StandardKey
        if event.key() == Qt.Key.Key_F11:
            return Stay(SetDisplay("full_screen", not self.isFullScreen()))
        if event.key() == Qt.Key.Key_Escape and self.view.overlay.is_open:
            return Close()
        if bar and event.key() == Qt.Key.Key_Escape:
            return bar.back
        if bar and bar.undo and event.matches(standard.Undo):
            return bar.undo.action
        if bar and bar.redo and event.matches(standard.Redo):
            return bar.redo.action
        return None

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()

    def showEvent(self, event: QtGui.QShowEvent) -> None:
        self.windowHandle().installEventFilter(self)
        self._lay_out()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), THEME.ground(looks.DESK))
        if self.app.first_frame:
            self.app.first_frame = False
            self.app.platform.call_later(_FRAME_S, self.app.changed)
            self.app.platform.call_later(_FRAME_S, self._set_icon)

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self.app.closed:
            self.perform(Quit())
        if not self.app.closed:  # It is asking about taps that are not saved.
            event.ignore()
            return
        notice = self.app.owner.notice
        last_words = [*notice.lines] if notice and notice.warning else []
        if self.app.game and self.app.game.warning:
            last_words.append(self.app.game.warning)
        for words in last_words:
            print(words, file=sys.stderr)
