"""Using the window by the keyboard."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from ui.qt.board import Board
from ui.qt.chooser import Chooser
from ui.qt.tap import Tap

_ARROWS = {Qt.Key.Key_Left: (-1, 0), Qt.Key.Key_Right: (1, 0), Qt.Key.Key_Up: (0, -1), Qt.Key.Key_Down: (0, 1)}


def _centre(widget: QWidget) -> QPoint:
    return widget.mapTo(widget.window(), widget.rect().center())


def _board_of(widget: QWidget) -> Board | None:
    parent = widget.parentWidget()
    while parent and not isinstance(parent, Board):
        parent = parent.parentWidget()
    return parent if isinstance(parent, Board) else None


def _stops(window: QWidget) -> list[QWidget]:
    """What can take the focus, in reading order within each board. An open chooser keeps it to itself."""
    top = next((each for each in window.findChildren(Chooser) if each.isVisible()), window)
    found = [
        each
        for each in top.findChildren(QWidget)
        if each.isVisible() and each.focusPolicy().value & Qt.FocusPolicy.TabFocus.value and each.window() is window
    ]

    def order(widget: QWidget) -> tuple[int, ...]:
        origin = (_board_of(widget) or widget).mapTo(window, QPoint())
        return origin.y(), origin.x(), widget.y(), widget.x()

    return sorted(found, key=order)


def _focus(widget: QWidget) -> None:
    widget.setFocus(Qt.FocusReason.TabFocusReason)
    if board := _board_of(widget):
        board.ensureWidgetVisible(widget, 0, 56)


def tab(window: QWidget, forward: bool) -> bool:
    stops, now = _stops(window), window.focusWidget()
    if stops:
        place = stops.index(now) if now in stops else -forward
        _focus(stops[(place + (1 if forward else -1)) % len(stops)])
    return True


def press(window: QWidget, event: QKeyEvent) -> bool:
    """The arrows move to the nearest target that way, and Escape is Back. Returns whether the key was one of them."""
    stops, now = _stops(window), window.focusWidget()
    if event.key() == Qt.Key.Key_Escape:
        for back in (each for each in stops if isinstance(each, Tap) and each.accessibleName() == "Back"):
            back.activate()
            return True
    if (way := _ARROWS.get(Qt.Key(event.key()))) is None:
        return False
    if now not in stops or now is None:
        return tab(window, True)

    def distance(widget: QWidget) -> tuple[int, int]:
        offset = _centre(widget) - _centre(now)
        return offset.x() * way[0] + offset.y() * way[1], abs(offset.x() * way[1] + offset.y() * way[0])

    ahead = [each for each in stops if distance(each)[0] > 8]
    if ahead:
        _focus(min(ahead, key=lambda each: distance(each)[0] + 3 * distance(each)[1]))
    return True
