"""Moving the focus by the keyboard, within an area: the window, or the panel that is open."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from ui.qt.widgets.board import board_of

_ARROWS = {Qt.Key.Key_Left: (-1, 0), Qt.Key.Key_Right: (1, 0), Qt.Key.Key_Up: (0, -1), Qt.Key.Key_Down: (0, 1)}


def _centre(widget: QWidget) -> QPoint:
    return widget.mapTo(widget.window(), widget.rect().center())


def _stops(area: QWidget) -> list[QWidget]:
    """What can take the focus, in reading order within each board."""
    window = area.window()
    found = [
        each
        for each in area.findChildren(QWidget)
        if each.isVisible() and each.focusPolicy().value & Qt.FocusPolicy.TabFocus.value and each.window() is window
    ]

    def order(widget: QWidget) -> tuple[int, ...]:
        origin = (board_of(widget) or widget).mapTo(window, QPoint())
        return origin.y(), origin.x(), widget.y(), widget.x()

    return sorted(found, key=order)


def _focus(widget: QWidget) -> None:
    widget.setFocus(Qt.FocusReason.TabFocusReason)
    if board := board_of(widget):
        board.ensureWidgetVisible(widget, 0, 56)


def tab(area: QWidget, forward: bool) -> bool:
    stops, now = _stops(area), area.window().focusWidget()
    if now in stops:
        _focus(stops[(stops.index(now) + (1 if forward else -1)) % len(stops)])
    elif stops:
        _focus(stops[0 if forward else -1])
    return True


def arrow(area: QWidget, event: QKeyEvent) -> bool:
    """An arrow moves to the nearest target that way. Returns whether the key was one."""
    if (way := _ARROWS.get(Qt.Key(event.key()))) is None:
        return False
    stops, now = _stops(area), area.window().focusWidget()
    if now not in stops or now is None:
        return tab(area, True)

    def distance(widget: QWidget) -> tuple[int, int]:
        offset = _centre(widget) - _centre(now)
        return offset.x() * way[0] + offset.y() * way[1], abs(offset.x() * way[1] + offset.y() * way[0])

    ahead = [each for each in stops if distance(each)[0] > 8]
    if ahead:
        _focus(min(ahead, key=lambda each: distance(each)[0] + 3 * distance(each)[1]))
    return True
