"""The one widget that can be tapped.

Stock buttons click at the end of a drag. This one gives up once the finger has moved on the screen, and
ignores a touch that only stops a flick.
"""

import sys
from collections.abc import Callable
from typing import Protocol

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFocusEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from ui.qt.face import Face

Action = Callable[[], object]
SLOP = 14
"""How far a finger may wander, in pixels, and still tap."""


class Surface(Protocol):
    def follow(self, event: QMouseEvent) -> bool:
        """Scroll with the finger. Returns whether this event belongs to a drag or a flick."""

    def explain(self, text: str) -> None:
        """Spell out the abbreviations in something that was tapped and has nothing else to do."""

    @property
    def perform(self) -> Callable[[Action], object]: ...


class Tap(QWidget):
    def __init__(self, parent: QWidget, surface: Surface) -> None:
        super().__init__(parent)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)  # Else the window would take it, and be repainted whole.
        self._surface = surface
        self._pressed_at: QPointF | None = None
        self.ringed = False
        self._name = ""
        self.place: QRect | None = None
        """Where its board has put it, if it is in use."""
        self.face = Face()
        self.action: Action | None = None

    def wear(self, face: Face, action: Action | None, name: str) -> None:
        """Take on a look and a job. Repaints only if the look has changed."""
        if bool(action) != bool(self.action):
            self.setFocusPolicy(Qt.FocusPolicy.StrongFocus if action else Qt.FocusPolicy.ClickFocus)
        self.action = action
        if (face, name) != (self.face, self._name):
            self.face, self._name, self._pressed_at = face, name, None
            self.setAccessibleName(name)
            self.setAccessibleDescription(face.text)
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self.face.paint(painter, self.rect())
            pressed = self._pressed_at is not None and self.action is not None
            if pressed or (self.ringed and self.hasFocus()):
                painter.setBrush(QColor(110, 120, 135, 70 if pressed else 0))
                painter.setPen(Qt.PenStyle.NoPen if pressed else QPen(QColor("#2f7de1"), 3))
                painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), self.face.radius, self.face.radius)

    def _press(self, at: QPointF | None) -> None:
        if at != self._pressed_at:
            self._pressed_at = at
            if self.action:
                self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            stops_a_flick = self._surface.follow(event)
            self._press(event.globalPosition() if not stops_a_flick else None)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._surface.follow(event) or self._strayed(event):
            self._press(None)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton:
            return
        self._surface.follow(event)
        tapped = self._pressed_at is not None and not self._strayed(event)
        self._press(None)
        if tapped and self.action:
            self.setFocus(Qt.FocusReason.MouseFocusReason)  # A chooser opens beside whatever has the focus.
            self.activate()
        elif tapped:
            self._surface.explain(self.face.text)

    def activate(self) -> None:
        try:
            if self.action:
                self._surface.perform(self.action)
        except Exception as fault:  # Left to pass through Qt, it would spoil the painting that follows.
            sys.excepthook(type(fault), fault, fault.__traceback__)

    def _strayed(self, event: QMouseEvent) -> bool:
        return self._pressed_at is not None and (event.globalPosition() - self._pressed_at).manhattanLength() > SLOP

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.ringed = event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)
        if self.ringed:
            self.update()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        if self.ringed:
            self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.action and self.ringed and event.key() in (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.activate()
        else:
            super().keyPressEvent(event)
