"""What counts as a tap. Each finger is followed by itself, so that a resting hand costs no tap.

A touch acts only if it is brief, does not wander or stop a flick, and comes down on a key that has been there for a
moment. The second touch of a double tap does nothing, unless the key is one that repeats.
"""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6 import QtWidgets
from PySide6.QtCore import QEvent, QPoint, QPointF, QRect, Qt
from PySide6.QtGui import QEventPoint, QTouchEvent
from PySide6.QtWidgets import QWidget

from ui.nodes.actions import Explain
from ui.qt import clock
from ui.qt.widgets.board import Board, board_of
from ui.qt.widgets.tap import Item, Perform, TapWidget

SLOP = 14
"""How far a finger may wander, in pixels, and still tap."""
REACTION_S = 0.3
RESTING_S = 1.5
MOUSE = -1
_SAME_SPOT = 48


@dataclass
class _Contact:
    start: QPoint
    at: float
    board: Board | None
    tap: TapWidget | None
    item: Item | None
    may_tap: bool
    scrolling: bool = False
    too_new: bool = False


class Touches:
    def __init__(
        self,
        window: QWidget,
        perform: Perform,
        on_nothing: Callable[[float], None],
        on_changed: Callable[[float, Item], None],
    ) -> None:
        """`on_nothing` is told when a tap began that met no board, and `on_changed` when one began, and on which key,
        that is ignored because that key has only just come or gone."""
        self._on_changed = on_changed
        self._window, self._perform, self._on_nothing = window, perform, on_nothing
        self._contacts: dict[int, _Contact] = {}
        self._last_tap: tuple[float, QPoint, Item | None] | None = None
        self.anchor = QRect()
        """While a key's action is performed: where it lies in the window."""
        self.acting: tuple[float, Item] | None = None
        """Likewise: when the touch began, and the key."""

    def take(self, event: QTouchEvent) -> bool:
        """Returns False for a touch that Qt should turn into a click on a text field."""
        if event.type() in (QEvent.Type.TouchCancel, QEvent.Type.TouchBegin):
            self.cancel()
        if event.type() == QEvent.Type.TouchCancel:
            return True
        for finger in event.points():
            point = self._window.mapFromGlobal(finger.globalPosition()).toPoint()
            if finger.state() == QEventPoint.State.Pressed:
                if field := self._field_at(point):
                    field.setFocus(Qt.FocusReason.MouseFocusReason)
                    if event.type() == QEvent.Type.TouchBegin:
                        return False
                else:
                    self.press(finger.id(), point)
            elif finger.state() == QEventPoint.State.Updated:
                self.move(finger.id(), point, event.timestamp())
            elif finger.state() == QEventPoint.State.Released:
                self.release(finger.id(), point, event.timestamp())
        return True

    def _field_at(self, point: QPoint) -> QWidget | None:
        widget = self._window.childAt(point)
        while widget and not isinstance(widget, QtWidgets.QLineEdit | QtWidgets.QPlainTextEdit):
            widget = widget.parentWidget()
        return widget

    def press(self, finger: int, point: QPoint) -> None:
        board = board_of(self._window.childAt(point))
        tap = board.item_at(point) if board else None
        item = tap.item if tap else None
        contact = _Contact(point, clock.now(), board, tap, item, may_tap=not self._is_second_tap(point, item))
        if board and board.is_coasting():
            board.scroller.stop()
            contact.may_tap = False
        if board and tap and item and item.action:
            since = board.shown_since(item)
            contact.too_new = since is None or contact.at - since < REACTION_S
            tap.show_pressed(contact.may_tap and not contact.too_new)
        self._contacts[finger] = contact

    def _is_second_tap(self, point: QPoint, item: Item | None) -> bool:
        if not self._last_tap:
            return False
        at, where, first = self._last_tap
        if clock.now() - at >= REACTION_S or (point - where).manhattanLength() > _SAME_SPOT:
            return False
        return not (first and item and first.repeats and item.repeats)

    def move(self, finger: int, point: QPoint, time: int) -> None:
        contact = self._contacts.get(finger)
        if not contact or (not contact.scrolling and (point - contact.start).manhattanLength() <= SLOP):
            return
        contact.may_tap = False
        if contact.tap:
            contact.tap.show_pressed(False)
        board = contact.board
        if not board or not board.verticalScrollBar().maximum():
            return
        if not contact.scrolling:
            if any(other.scrolling and other.board is board for other in self._contacts.values()):
                return
            contact.scrolling = True
            board.scroller.handleInput(QtWidgets.QScroller.Input.InputPress, QPointF(contact.start), time - 1)
        board.scroller.handleInput(QtWidgets.QScroller.Input.InputMove, QPointF(point), time)

    def release(self, finger: int, point: QPoint, time: int) -> None:
        if not (contact := self._contacts.pop(finger, None)):
            return
        if contact.tap:
            contact.tap.show_pressed(False)
        if contact.scrolling and contact.board:
            contact.board.scroller.handleInput(QtWidgets.QScroller.Input.InputRelease, QPointF(point), time)
        stayed = (point - contact.start).manhattanLength() <= SLOP
        resting = finger != MOUSE and clock.now() - contact.at > RESTING_S
        if contact.may_tap and stayed and not resting:
            self._tap(contact)

    def _tap(self, contact: _Contact) -> None:
        board, tap, item = contact.board, contact.tap, contact.item
        if not board:
            self._on_nothing(contact.at)
        elif tap and item and item.action:
            if contact.too_new or board.shown_since(item) is None:  # Or it has changed under the finger.
                self._on_changed(contact.at, item)
                return
            self.acting = contact.at, item
            self.anchor = QRect(tap.mapTo(self._window, QPoint()), tap.size())
            tap.setFocus(Qt.FocusReason.MouseFocusReason)
            self._perform(item.action)
            self.anchor, self.acting = QRect(), None
        elif item:
            self._perform(Explain(item.face.text))
        self._last_tap = (clock.now(), contact.start, item)

    def cancel(self) -> None:
        """The system has taken the touches, for a gesture of its own or because they were a palm."""
        for contact in self._contacts.values():
            if contact.tap:
                contact.tap.show_pressed(False)
            if contact.scrolling and contact.board:
                contact.board.scroller.stop()
        self._contacts.clear()
