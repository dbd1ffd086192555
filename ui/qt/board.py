"""A flick-scrolling surface of placed faces. Every screen is made of these."""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property

from PySide6.QtCore import QEvent, QRect, QSize, Qt
from PySide6.QtGui import QHideEvent, QKeyEvent, QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QScrollArea, QScroller, QScrollerProperties, QWidget

from cards_data.frozen import frozen
from ui.qt.face import Face
from ui.qt.looks import PANEL, TARGET
from ui.qt.tap import Action, Tap
from ui.qt.theme import THEME


@frozen
class Item:
    rect: QRect
    face: Face
    action: Action | None = None
    name: str = ""
    """For screen readers. The face's first line unless given."""


class Board(QScrollArea):
    """Shows what `arrange` places for its size, and asks again on `refresh` or when resized."""

    def __init__(
        self,
        parent: QWidget,
        arrange: Callable[[QSize], Iterable[Item]],
        perform: Callable[[Action], object],
        long: bool = False,
    ) -> None:
        """A `long` board is a list, top to bottom, of which only the part near the screen gets widgets."""
        super().__init__(parent)
        self._long = long
        self._turned = False
        self._items: list[Item] = []
        self._arrange = arrange
        self.unchanged_while: Callable[[], object] = object
        """A board that is costly to arrange is left alone for as long as this gives an equal answer."""
        self._arranged_for: tuple[object, QSize, float] | None = None
        self.perform = perform
        self._taps: list[Tap] = []
        self.setViewport(QWidget())  # Handed Qt's own, PySide would set up every class of widget to find its type.
        self._content = QWidget()
        self.setWidget(self._content)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._content.setAutoFillBackground(False)
        self.viewport().setAutoFillBackground(False)
        self._thumb = Tap(self, self)
        self._thumb.wear(Face(ground="#8058616c", radius=2), None, "")
        self._thumb.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.verticalScrollBar().valueChanged.connect(self._scrolled)

    @cached_property
    def scroller(self) -> QScroller:
        scroller = QScroller.scroller(self.viewport())
        properties = scroller.scrollerProperties()
        metric, no_overshoot = QScrollerProperties.ScrollMetric, QScrollerProperties.OvershootPolicy.OvershootAlwaysOff
        properties.setScrollMetric(metric.HorizontalOvershootPolicy, no_overshoot)
        properties.setScrollMetric(metric.VerticalOvershootPolicy, no_overshoot)
        properties.setScrollMetric(metric.DragStartDistance, 0.003)
        properties.setScrollMetric(metric.MaximumClickThroughVelocity, 0.0)
        scroller.setScrollerProperties(properties)
        return scroller

    def refresh(self) -> None:
        now = (self.unchanged_while(), self.size(), THEME.text)
        if now == self._arranged_for:
            return
        self._items, self._arranged_for = list(self._arrange(self.size())), now
        self._content.resize(self.width(), max(self.height(), bottom(self._items)))
        if self._turned:
            self._items = turned(self._items, self._content.rect())
        self._dress()
        self._place_thumb()

    def turn_until_hidden(self) -> None:
        """Face the player across the table. A `long` board cannot."""
        self._turned = True
        self.refresh()
        self.to_end()

    def hideEvent(self, event: QHideEvent) -> None:
        self._turned = self._turned and event.spontaneous()
        super().hideEvent(event)

    def _scrolled(self) -> None:
        if self._long:
            self._dress()
        self._place_thumb()

    def _dress(self) -> None:
        first, count = 0, len(self._items)
        if self._long:
            # An item keeps its widget for a screen either way, so none changes under a dragging finger.
            above = self.verticalScrollBar().value() - self.height()
            first = bisect_left(self._items, above, key=lambda item: item.rect.bottom())
            count = min(count - first, 3 * self.height() // TARGET + 2)
        self._taps += [Tap(self._content, self) for _ in range(count - len(self._taps))]
        for place in range(first, first + len(self._taps)):
            tap = self._taps[place % len(self._taps)]
            if place < first + count:
                item = self._items[place]
                name = item.name or next((line.text for line in item.face.lines if line.text), "")
                tap.wear(item.face, item.action, name)
                if item.rect != tap.place:
                    tap.place = item.rect
                    tap.setGeometry(item.rect)
                    tap.show()
            elif tap.place is not None:
                tap.place = None
                put_away(tap)

    def to_top(self) -> None:
        self._scroll_to(0)

    def to_end(self) -> None:
        self._scroll_to(self.verticalScrollBar().maximum())

    def _scroll_to(self, place: int) -> None:
        if "scroller" in vars(self):
            self.scroller.stop()
        self.verticalScrollBar().setValue(place)

    def bring_into_view(self, name: str) -> None:
        for tap in self._taps:
            if tap.accessibleName() == name and not tap.isHidden():
                self.ensureWidgetVisible(tap, 0, 8)

    def _place_thumb(self) -> None:
        """A thin mark at the edge that shows there is more to scroll to."""
        share = self.height() / max(1, self._content.height())
        self._thumb.setVisible(share < 1)
        top = round(self.verticalScrollBar().value() * share)
        self._thumb.setGeometry(self.width() - 4, top, 4, max(12, round(self.height() * share)))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if not (self._arranged_for and self._arranged_for[1] == self.size()):
            self.refresh()

    def explain(self, text: str) -> None:
        """The window knows which game's words these are."""
        if explain := getattr(self.window(), "explain", None):
            explain(text)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()  # The arrows move the focus, and the board follows that.

    def follow(self, event: QMouseEvent) -> bool:
        moving = (QScroller.State.Dragging, QScroller.State.Scrolling)
        was_moving = self.scroller.state() in moving
        if self.verticalScrollBar().maximum():
            kinds = {
                QEvent.Type.MouseMove: QScroller.Input.InputMove,
                QEvent.Type.MouseButtonRelease: QScroller.Input.InputRelease,
            }
            self.scroller.handleInput(
                kinds.get(event.type(), QScroller.Input.InputPress), event.globalPosition(), event.timestamp()
            )
        return was_moving or self.scroller.state() in moving

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.follow(event)

    mouseMoveEvent = mouseReleaseEvent = mouseDoubleClickEvent = mousePressEvent


def put_away(widget: QWidget) -> None:
    """Hide a widget. Left to itself Qt would pass its focus on, to some target or to the on-screen keyboard."""
    focused = widget.window().focusWidget()
    if focused and (focused is widget or widget.isAncestorOf(focused)):
        focused.clearFocus()
    widget.hide()


def bottom(items: Iterable[Item]) -> int:
    return max((item.rect.y() + item.rect.height() for item in items), default=0)


def turned(items: Iterable[Item], area: QRect) -> list[Item]:
    """The items as they would lie if `area` were spun half way round."""

    def opposite(rect: QRect) -> QRect:
        return QRect(area.topLeft() + area.bottomRight() - rect.bottomRight(), rect.size())

    return [replace(item, rect=opposite(item.rect), face=replace(item.face, turned=True)) for item in items]


def on_panel(size: QSize, items: list[Item]) -> list[Item]:
    """The items on a white sheet that fills the board, or is as long as they are."""
    return [Item(QRect(0, 0, size.width(), max(size.height(), bottom(items) + 10)), PANEL), *items]


def shares(wants: Sequence[int], left: int, width: int, gap: int, most: int | None = None) -> Iterator[tuple[int, int]]:
    """(x, width) for boxes that fill a line, each getting what it wants and an equal part of the rest."""
    spare = (width - sum(wants) - gap * (len(wants) - 1)) / max(1, len(wants))
    x = float(left)
    for want in wants:
        size = want + spare if most is None else min(max(most, want), want + spare)
        yield round(x), round(x + size) - round(x)
        x += size + gap


def grid(count: int, area: QRect, smallest: int, gap: int, balance: bool = False) -> list[QRect]:
    """Equal boxes in lines across `area`, whose height is that of one line. `balance` evens the lines out."""
    across = max(1, (area.width() + gap) // (smallest + gap))
    if balance and count:
        across = -(-count // -(-count // across))
    columns = list(shares([0] * across, area.x(), area.width(), gap))
    return [
        QRect(
            columns[n % across][0],
            area.y() + n // across * (area.height() + gap),
            columns[n % across][1],
            area.height(),
        )
        for n in range(count)
    ]
