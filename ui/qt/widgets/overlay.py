"""What lies over the window while a panel or a question is open."""

from functools import cached_property

from PySide6 import QtWidgets
from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QColor, QFocusEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from ui.nodes.actions import Action, Ask, Close
from ui.nodes.frame import Panel
from ui.nodes.nodes import Key, KeyGroup
from ui.qt import clock
from ui.qt.layout.panel import HEAD, PAD, dice_rect, panel_items, panel_width
from ui.qt.looks import GAP, TARGET
from ui.qt.theme import THEME
from ui.qt.widgets.board import Board, put_away
from ui.qt.widgets.tap import Item, Perform, TapWidget
from ui.qt.widgets.text import font

_SHADOW, _UNDER_THE_BAR = 12, 72


class _Submit(Action):
    """OK. It never leaves this module, which turns it into the question's answer."""


_SUBMIT = _Submit()


class _Shadow(QWidget):
    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(0, 0, 0, 50 if THEME.dark else 18))
            for step in range(0, _SHADOW, 2):
                painter.drawRoundedRect(self.rect().adjusted(step, step, -step, -step), 22 - step, 22 - step)


class Overlay(QWidget):
    """It always covers the whole window, and lets touches through while closed. Hiding it would repaint everything."""

    def __init__(self, window: QWidget, perform: Perform) -> None:
        super().__init__(window)
        self._perform = perform
        self._shown: Panel | Ask | None = None
        self._laid_out_for: tuple[QSize, float] | None = None
        self._anchor = QRect()
        self._opener: TapWidget | None = None
        """The key that opened it, if by the keyboard. That gets the focus back."""
        self._entry: QtWidgets.QLineEdit | QtWidgets.QPlainTextEdit | None = None
        self.opened_at = 0.0
        self._shadow = _Shadow(self)
        self._shadow.hide()
        self._board = Board(self, self._arrange, self.perform)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    @property
    def is_open(self) -> bool:
        return self._shown is not None

    @property
    def holds_typing(self) -> bool:
        """Once long text has been typed, only Cancel throws it away."""
        return isinstance(self._entry, QtWidgets.QPlainTextEdit) and self._entry.document().isModified()

    def perform(self, action: Action) -> None:
        if action is _SUBMIT and isinstance(self._shown, Ask):
            action = self._shown.answered(self._pad.toPlainText() if self._shown.long else self._field.text())
        self._perform(action)

    @cached_property
    def _field(self) -> "QtWidgets.QLineEdit":
        field = QtWidgets.QLineEdit(self)
        field.setFont(font(20))
        field.setAccessibleName("Text")
        field.returnPressed.connect(lambda: self.perform(_SUBMIT))
        return field

    @cached_property
    def _pad(self) -> "QtWidgets.QPlainTextEdit":
        pad = QtWidgets.QPlainTextEdit(self)
        pad.setFont(font(19))
        pad.setAccessibleName("Long text")
        pad.setTabChangesFocus(True)
        return pad

    def present(self, shown: Panel | Ask | None, anchor: QRect) -> None:
        """`anchor` is the key that was last tapped."""
        before, resized = self._shown, self._laid_out_for != (self.size(), THEME.text)
        if shown == before and not resized:
            return
        self._shown, self._laid_out_for = shown, (self.size(), THEME.text)
        if shown != before and self._entry:
            put_away(self._entry)
            self._entry = None
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, shown is None)
        if shown is None:
            self._close()
            return
        if before is None:  # One that opens from another stays where that was.
            focused = self.window().focusWidget()
            self._opener = focused if isinstance(focused, TapWidget) and focused.ringed else None
            self._anchor, self.opened_at = anchor, clock.now()
            if self._opener:
                self._anchor = QRect(
                    self._opener.mapTo(self.window(), self._opener.rect().topLeft()), self._opener.size()
                )
        if isinstance(shown, Ask):
            self._ask(shown)
        else:
            is_same = isinstance(before, Panel) and (before.title, before.width) == (shown.title, shown.width)
            place = None if is_same or resized else self._place_over_the_dice(before, shown)
            self._put(shown, place or self._place_for(shown, is_same and not resized))
            if not is_same:
                self._board.scroll_to(self._board.verticalScrollBar().maximum() if shown.turned else 0)
                self.setFocus()

    def focusInEvent(self, event: QFocusEvent) -> None:
        """Qt would repaint the whole window for a change of focus."""

    focusOutEvent = focusInEvent

    def _close(self) -> None:
        if self.hasFocus():
            self.clearFocus()
        self._shadow.hide()
        self._board.withdraw()
        if self._opener and isValid(self._opener) and self._opener.isVisible():
            self._opener.setFocus(Qt.FocusReason.TabFocusReason)
        self._opener = None

    def _place_over_the_dice(self, before: Panel | Ask | None, panel: Panel) -> QRect | None:
        """A grid of dice that follows another lies where that did, if there is room. Otherwise None."""
        if not isinstance(before, Panel) or before.width != panel.width:
            return None
        width = self._board.width()
        old, new = dice_rect(before, width), dice_rect(panel, width)
        if not (old and new):
            return None
        top = self._board.y() - self._board.verticalScrollBar().value() + old.top() - new.top()
        room = self.height() - GAP - top
        if top < GAP or room < new.bottom() + TARGET + 2 * GAP:
            return None
        return QRect(self._board.x(), top, width, min(room, self._board.height_for(panel, width)))

    def _place_for(self, panel: Panel, keep_still: bool) -> QRect:
        width = min(self.width() - 2 * GAP, panel_width(panel, self.size()))
        if keep_still:
            width = self._board.width()
        height = min(self.height() - 2 * GAP, self._board.height_for(panel, width))
        lowest, anchor = self.height() - GAP - height, self._anchor
        if keep_still:  # It scrolls rather than move its keys, unless that would leave little of it.
            top = self._board.y() if self._board.y() - lowest < height // 3 else lowest
            return QRect(self._board.x(), top, width, min(height, self.height() - GAP - top))
        if anchor.isNull():
            return QRect((self.width() - width) // 2, (self.height() - height) // 3, width, height)
        if panel.width == "dock":
            x = self.width() - GAP - width if anchor.center().x() < self.width() // 2 else GAP
            return QRect(x, min(_UNDER_THE_BAR, lowest), width, height)
        # Below what was tapped, or else above it, so that the vehicle's own row stays in sight.
        below, above = anchor.bottom() + 6, anchor.top() - 6 - height
        if below <= lowest:
            y = below
        elif above >= GAP:
            y = min(above, lowest)
        else:
            y = (self.height() - height) // 2
        return QRect(min(max(GAP, anchor.center().x() - width // 2), self.width() - GAP - width), y, width, height)

    def _ask(self, ask: Ask) -> None:
        """At the top, clear of an on-screen keyboard."""
        width = min(self.width() - 2 * GAP, 720 if ask.long else 480)
        place = QRect((self.width() - width) // 2, _UNDER_THE_BAR, width, self._board.height_for(ask, width))
        self._put(ask, place)
        if not self._entry:
            if ask.long:
                self._pad.setPlainText(ask.text)
                self._pad.moveCursor(self._pad.textCursor().MoveOperation.End)
            else:
                self._field.setText(ask.text)
                self._field.selectAll()
            self._entry = self._pad if ask.long else self._field
            self._entry.show()
            self._entry.setFocus()
        self._entry.setGeometry(place.x() + PAD, place.y() + HEAD, width - 2 * PAD, _entry_height(ask))

    def _put(self, shown: Panel | Ask, place: QRect) -> None:
        self._shadow.setGeometry(place.adjusted(-_SHADOW, 4 - _SHADOW, _SHADOW, 4 + _SHADOW))
        self._shadow.show()
        self._board.present(shown, place)

    def _arrange(self, shown: Panel | Ask, size: QSize) -> list[Item]:
        if isinstance(shown, Panel):
            return panel_items(shown, size)
        keys = KeyGroup("", (Key("Cancel", Close()), Key("OK", _SUBMIT, role="primary")), shown.hint, across=2)
        return panel_items(Panel(shown.question, (keys,)), size, _entry_height(shown) + GAP)


def _entry_height(ask: Ask) -> int:
    return 4 * TARGET if ask.long else TARGET
