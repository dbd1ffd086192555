"""The one widget that shows a face, and that can be tapped. `ui.qt.touch` decides what counts as a tap."""

from collections.abc import Callable

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFocusEvent, QKeyEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from cards_data.frozen import frozen
from ui.nodes.actions import Action, only_navigates
from ui.nodes.nodes import SearchField
from ui.qt.widgets.face import Face

Perform = Callable[[Action], object]


@frozen
class Item:
    """A face in its place."""

    rect: QRect
    face: Face
    action: Action | None = None
    name: str = ""
    """For screen readers and tests. The face's first line unless given."""
    repeats: bool = False
    field: SearchField | None = None
    """A text field lies here, in place of the face."""

    @property
    def spoken(self) -> str:
        return self.name or next((line.text for line in self.face.lines if line.text), "")

    def means_the_same(self, other: "Item") -> bool:
        """Whether a tap that was aimed at one of the two may act on the other."""
        if self.rect != other.rect or self.spoken != other.spoken or not (self.action and other.action):
            return False
        return self.repeats or self.action == other.action or only_navigates(self.action)


class TapWidget(QWidget):
    def __init__(self, parent: QWidget, perform: Perform) -> None:
        super().__init__(parent)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)  # Else the window would take it, and be repainted whole.
        self._perform = perform
        self._pressed = False
        self.ringed = False
        """Whether it got the focus by the keyboard."""
        self.item: Item | None = None
        """None while it is not in use."""
        self.face = Face()
        self.action: Action | None = None

    def wear(self, item: Item) -> None:
        """Take on a place, a look and an action. It repaints only if the look has changed."""
        before, self.item = self.item, item
        if bool(item.action) != bool(self.action):
            self.setFocusPolicy(Qt.FocusPolicy.StrongFocus if item.action else Qt.FocusPolicy.ClickFocus)
        self.action = item.action
        if not before or (item.face, item.name) != (before.face, before.name):
            self.face = item.face
            self.setAccessibleName(item.spoken)
            self.setAccessibleDescription(item.face.text)
            self.update()
        if not before or item.rect != before.rect:
            self.setGeometry(item.rect)
            self.show()

    def show_pressed(self, pressed: bool) -> None:
        if pressed != self._pressed:
            self._pressed = pressed
            self.update()

    def activate(self) -> None:
        if self.action:
            self._perform(self.action)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self.face.paint(painter, self.rect())
            if self._pressed:
                painter.setBrush(QColor(110, 120, 135, 70))
                painter.setPen(Qt.PenStyle.NoPen)
            elif self.ringed and self.hasFocus():
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.setPen(QPen(QColor("#2f7de1"), 3))
            else:
                return
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), self.face.radius, self.face.radius)

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.ringed = event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)
        if self.ringed:
            self.update()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        if self.ringed:
            self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.action and self.ringed and event.key() in (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter):
            if not event.isAutoRepeat() or (self.item and self.item.repeats):
                self.activate()
        else:
            super().keyPressEvent(event)
