"""A flick-scrolling surface of placed faces. Every screen is made of these."""

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from typing import Any

from PySide6 import QtWidgets
from PySide6.QtCore import QPoint, QRect, QSize, Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QScrollArea, QWidget

from ui.nodes.nodes import SearchField
from ui.qt import clock
from ui.qt.layout.geometry import bottom
from ui.qt.theme import THEME
from ui.qt.widgets.face import Face
from ui.qt.widgets.tap import Item, Perform, TapWidget
from ui.qt.widgets.text import font

_MANY = 600
"""With more items than this, only those near the screen get widgets."""
_Corner = tuple[int, int]


class Board(QScrollArea):
    """Shows what `arrange` places for its content and size. It arranges again only when one of those changes."""

    def __init__(self, parent: QWidget, arrange: Callable[[Any, QSize], Iterable[Item]], perform: Perform) -> None:
        super().__init__(parent)
        self.perform = perform
        self.content: Any = None
        self._arrange = arrange
        self._arranged_for: tuple[Any, QSize, float] | None = None
        self._items: list[Item] = []
        self._keys: dict[_Corner, tuple[Item, float]] = {}
        """Each item that has an action, by its corner, and since when it has meant what it means."""
        self._taps: list[TapWidget] = []
        self._dressed_at = 0
        self._search: SearchField | None = None
        self.setViewport(QWidget())  # Handed Qt's own, PySide would set up every class of widget to find its type.
        self._surface = QWidget()
        self.setWidget(self._surface)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._surface.setAutoFillBackground(False)
        self.viewport().setAutoFillBackground(False)
        self._thumb = TapWidget(self, perform)
        self._thumb.face = Face(ground="#8058616c", radius=2)
        self._thumb.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.verticalScrollBar().valueChanged.connect(self._scrolled)
        self.hide()

    @cached_property
    def scroller(self) -> "QtWidgets.QScroller":
        scroller = QtWidgets.QScroller.scroller(self.viewport())
        properties = scroller.scrollerProperties()
        metric, no_overshoot = properties.ScrollMetric, properties.OvershootPolicy.OvershootAlwaysOff
        properties.setScrollMetric(metric.HorizontalOvershootPolicy, no_overshoot)
        properties.setScrollMetric(metric.VerticalOvershootPolicy, no_overshoot)
        properties.setScrollMetric(metric.DragStartDistance, 0.003)
        properties.setScrollMetric(metric.MaximumClickThroughVelocity, 0.0)
        scroller.setScrollerProperties(properties)
        return scroller

    def present(self, content: object, place: QRect) -> None:
        """Show some nodes in a place."""
        self.content = content
        self.setGeometry(place)
        self._refresh()
        self.show()

    def withdraw(self) -> None:
        """Its keys will count as new when it is next shown."""
        if not self.isHidden():
            self._keys, self._arranged_for = {}, None
            put_away(self)

    def height_for(self, content: object, width: int) -> int:
        """How high the content would be."""
        return bottom(self._arrange(content, QSize(width, 0)))

    def shown_since(self, item: Item) -> float | None:
        """Since when a key has been in its place with its meaning, or None if it no longer is."""
        found = self._keys.get((item.rect.x(), item.rect.y()))
        return found[1] if found and found[0].means_the_same(item) else None

    def _refresh(self) -> None:
        now, before = (self.content, self.size(), THEME.text), self._arranged_for
        if now == before:
            return
        items = list(self._arrange(self.content, self.size()))
        same_room = before is not None and before[1:] == now[1:]
        changed = self._changed_in_place(items) if same_room else None
        self._items, self._arranged_for = items, now
        if changed is not None:  # As after most taps.
            self._keys.update(self._noted(items[place] for place in changed))
            for place in changed:
                self._taps[place].wear(items[place])
            return
        self._keys = dict(self._noted(items))
        self._surface.resize(self.width(), max(self.height(), bottom(items)))
        self._dress()
        self._place_the_field()
        self._place_thumb()

    def _changed_in_place(self, items: list[Item]) -> list[int] | None:
        """Which of the items are new, or None if any key or field has come, gone or moved."""
        if len(items) != len(self._items) or len(items) > _MANY:
            return None
        changed = []
        for place, (old, new) in enumerate(zip(self._items, items, strict=True)):
            if old is not new:
                if old.rect != new.rect or bool(old.action) != bool(new.action) or old.field or new.field:
                    return None
                changed.append(place)
        return changed

    def _noted(self, items: Iterable[Item]) -> Iterator[tuple[_Corner, tuple[Item, float]]]:
        """Entries for `_keys`."""
        now = clock.now()
        for item in items:
            if item.action:
                corner = (item.rect.x(), item.rect.y())
                old = self._keys.get(corner)
                is_same = old and (old[0] is item or old[0].means_the_same(item))
                yield corner, (item, old[1] if old and is_same else now)

    def _scrolled(self, top: int) -> None:
        if len(self._items) > _MANY and abs(top - self._dressed_at) > self.height() // 4:
            self._dress()
        self._place_thumb()

    def _dress(self) -> None:
        items = self._items
        if len(items) > _MANY:
            self._dressed_at = top = self.verticalScrollBar().value()
            near = QRect(0, top - self.height() // 2, self.width(), 2 * self.height())
            items = [item for item in items if near.intersects(item.rect)]
        self._taps += [TapWidget(self._surface, self.perform) for _ in range(len(items) - len(self._taps))]
        for tap, item in zip(self._taps, items, strict=False):
            if tap.item is not item:
                tap.wear(item)
        for tap in self._taps[len(items) :]:
            if tap.item:
                tap.item = None
                put_away(tap)

    @cached_property
    def _field(self) -> "QtWidgets.QLineEdit":
        field = QtWidgets.QLineEdit(self._surface, maxLength=100)
        field.setFont(font(19))
        field.textChanged.connect(self._typed)
        return field

    def _typed(self, text: str) -> None:
        if self._search and text != self._search.text:
            self.perform(self._search.typed(text))

    def _place_the_field(self) -> None:
        item = next((item for item in self._items[:20] if item.field), None)
        if item and item.field:
            self._search = item.field
            if self._field.text() != item.field.text:
                self._field.setText(item.field.text)
            self._field.setPlaceholderText(item.field.placeholder)
            self._field.setAccessibleName(item.field.name)
            self._field.setGeometry(item.rect)
            self._field.raise_()
            self._field.show()
        elif self._search:
            self._search = None
            put_away(self._field)

    def scroll_to(self, place: int) -> None:
        if "scroller" in vars(self):
            self.scroller.stop()
        self.verticalScrollBar().setValue(place)

    def bring_into_view(self, name: str) -> None:
        for item in self._items:
            if item.spoken == name:
                self.ensureVisible(0, item.rect.center().y(), 0, item.rect.height() // 2 + 8)

    def is_coasting(self) -> bool:
        return "scroller" in vars(self) and self.scroller.state() == self.scroller.State.Scrolling

    def item_at(self, point: QPoint) -> TapWidget | None:
        """The uppermost target at a point of the window, or else whatever is uppermost there."""
        inside = self._surface.mapFrom(self.window(), point)
        found = [tap for tap in reversed(self._taps) if tap.item and tap.item.rect.contains(inside)]
        return next((tap for tap in found if tap.action), found[0] if found else None)

    def _place_thumb(self) -> None:
        """A thin mark at the edge that shows there is more to scroll to."""
        share = self.height() / max(1, self._surface.height())
        self._thumb.setVisible(share < 1)
        top = round(self.verticalScrollBar().value() * share)
        self._thumb.setGeometry(self.width() - 4, top, 4, max(12, round(self.height() * share)))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._place_thumb()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()  # The arrows move the focus, and the board follows that.


def board_of(widget: QWidget | None) -> Board | None:
    while widget and not isinstance(widget, Board):
        widget = widget.parentWidget()
    return widget if isinstance(widget, Board) else None


def put_away(widget: QWidget) -> None:
    """Hide a widget. Left to itself Qt would pass its focus on, to some target or to the on-screen keyboard."""
    focused = widget.window().focusWidget()
    if focused and (focused is widget or widget.isAncestorOf(focused)):
        focused.clearFocus()
    widget.hide()
