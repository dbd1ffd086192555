"""Shows a `Screen`: it gives each part of the frame a board and a place."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QRect
from PySide6.QtWidgets import QWidget

from ui.nodes.frame import Bar, Pane, Screen
from ui.nodes.nodes import Entry, Key
from ui.qt.layout import frame
from ui.qt.layout.notice import notice_items, notice_place, notice_place_aside
from ui.qt.layout.panel import DOCK_WIDTH
from ui.qt.looks import GAP
from ui.qt.widgets.board import Board
from ui.qt.widgets.overlay import Overlay
from ui.qt.widgets.tap import Perform

_COLUMN, _SIDE, _UNDER_THE_TABS, _PLACES_KEPT = 960, 520, 64, 20


class _PaneView:
    """A pane's two boards: its head, and the rest, which scrolls."""

    def __init__(self, parent: QWidget, perform: Perform) -> None:
        self._head, self.body = (Board(parent, frame.pane_items, perform) for _ in range(2))
        self._key: str | None = None

    def needed_height(self, pane: Pane, width: int) -> int:
        return self._head_height(pane, width) + self.body.height_for(pane, width)

    def _head_height(self, pane: Pane, width: int) -> int:
        if not pane.head:
            return 0
        return self._head.height_for(_head_of(pane), width) + GAP // 2

    def present(self, pane: Pane, area: QRect, scrolled: dict[str, int]) -> None:
        """`scrolled` keeps how far each recent pane was scrolled, for when the player comes back to it."""
        if pane.key != self._key:
            self.withdraw(scrolled, keep_head=bool(pane.head))
        if height := self._head_height(pane, area.width()):
            top = area.bottom() + 1 - height + GAP // 2 if pane.turned else area.y()
            self._head.present(_head_of(pane), QRect(area.x(), top, area.width(), height - GAP // 2))
            area = area.adjusted(0, 0, 0, -height) if pane.turned else area.adjusted(0, height, 0, 0)
        else:
            self._head.withdraw()
        self.body.present(pane, area)
        if pane.key != self._key:
            self._key = pane.key
            start = self.body.verticalScrollBar().maximum() if pane.turned else 0
            self.body.scroll_to(scrolled.pop(pane.key, start))

    def withdraw(self, scrolled: dict[str, int], keep_head: bool = False) -> None:
        if self._key is not None:
            scrolled[self._key] = self.body.verticalScrollBar().value()
            while len(scrolled) > _PLACES_KEPT:
                del scrolled[next(iter(scrolled))]
        self._key = None
        self.body.withdraw()
        if not keep_head:
            self._head.withdraw()


def _head_of(pane: Pane) -> Pane:
    return Pane("", pane.head, sheet=pane.sheet, turned=pane.turned)


class ScreenView:
    def __init__(self, window: QWidget, perform: Perform) -> None:
        self._window, self._perform = window, perform
        self._bar = Board(window, frame.bar_items, perform)
        self._sign: Board | None = None
        self._rail = Board(window, frame.rail_items, perform)
        self._strip = Board(window, frame.strip_items, perform)
        self._banner = Board(window, frame.banner_items, perform)
        self._panes: list[_PaneView] = []
        self._scrolled: dict[str, int] = {}
        self._chosen: str | None = None
        self.overlay = Overlay(window, perform)
        self._notice = Board(window, notice_items, perform)

    def present(self, screen: Screen, anchor: QRect, sign: Key | None = None) -> None:
        """Only what differs from the last screen is laid out and painted again. A `sign` lies over the title."""
        whole = self._window.rect()
        area = self._place_the_edges(screen, QRect(whole))
        self._place_the_sign(sign, screen.bar)
        upright = area.width() < (984 if area.height() > 480 else 884)
        area = self._place_the_rail(screen.rail, area, upright)
        self._place_the_panes(screen.panes, area, upright)
        self.overlay.setGeometry(whole)
        self.overlay.present(screen.question or screen.panel, anchor)
        if screen.notice:
            at_top = screen.notice_at_top and screen.notice.headline
            top = area.y() + _UNDER_THE_TABS if at_top else None
            aside = notice_place_aside(screen.notice, self._panes[0].body.geometry()) if screen.notice_aside else None
            self._notice.present(screen.notice, aside or notice_place(screen.notice, whole, top))
        else:
            self._notice.withdraw()

    def _place_the_edges(self, screen: Screen, area: QRect) -> QRect:
        """Returns the room that is left inside them."""
        if screen.banner:
            height = self._banner.height_for(screen.banner, area.width())
            area.setHeight(area.height() - height)
            self._banner.present(screen.banner, QRect(0, area.height(), area.width(), height))
        else:
            self._banner.withdraw()
        if screen.bar:
            self._bar.present(screen.bar, QRect(0, 0, area.width(), frame.BAR_HEIGHT))
            area.setTop(frame.BAR_HEIGHT)
        else:
            self._bar.withdraw()
        area.adjust(GAP, GAP, -GAP, -GAP)
        if screen.strip:
            area.setBottom(area.bottom() - frame.STRIP_HEIGHT - 4)
            self._strip.present(screen.strip, QRect(area.x(), area.bottom() + 7, area.width(), frame.STRIP_HEIGHT))
        else:
            self._strip.withdraw()
        return area

    def _place_the_sign(self, sign: Key | None, bar: Bar | None) -> None:
        if sign and bar:
            if not self._sign:
                self._sign = Board(self._window, frame.sign_items, self._perform)
                self._sign.stackUnder(self.overlay)
            self._sign.present(sign, frame.sign_place(bar, self._bar.size()))
        elif self._sign:
            self._sign.withdraw()

    def _place_the_rail(self, rail: Sequence[Entry], area: QRect, upright: bool) -> QRect:
        if not rail:
            self._rail.withdraw()
            self._chosen = None
            return area
        if upright:
            height = min(frame.rail_rects(len(rail), area.width())[-1].bottom() + 1, area.height() // 6)
            self._rail.present(rail, QRect(area.x(), area.y(), area.width(), height))
            area = area.adjusted(0, height + GAP, 0, 0)
        else:
            self._rail.present(rail, QRect(area.x(), area.y(), frame.RAIL_WIDTH, area.height()))
            area = area.adjusted(frame.RAIL_WIDTH + GAP, 0, 0, 0)
        chosen = next((each.name or each.title for each in rail if each.selected), None)
        if chosen and chosen != self._chosen:
            self._rail.bring_into_view(chosen)
        self._chosen = chosen
        return area

    def _place_the_panes(self, panes: Sequence[Pane], area: QRect, upright: bool) -> None:
        while len(self._panes) < len(panes):
            self._panes.append(_PaneView(self._window, self._perform))
            self.overlay.raise_()
            self._notice.raise_()
        for view in self._panes[len(panes) :]:
            view.withdraw(self._scrolled)
        if len(panes) == 1 and panes[0].width == "column":
            margin = max(0, area.width() - _COLUMN) // 2
            area = area.adjusted(margin, 0, -margin, 0)
        shown = list(zip(self._panes, panes, strict=False))
        if len(panes) <= 1:
            rects = [area for _ in panes]
        elif upright:
            heights = _shared([_height(view, pane, area) for view, pane in shown], area.height())
            rects = [QRect(area.x(), area.y() + at, area.width(), size) for at, size in heights]
        else:
            widths = _shared([_width(pane, area.width()) for pane in panes], area.width())
            rects = [QRect(area.x() + at, area.y(), size, area.height()) for at, size in widths]
        for (view, pane), rect in zip(shown, rects, strict=True):
            view.present(pane, rect, self._scrolled)


def _width(pane: Pane, room: int) -> int | None:
    widths = {
        "half": (room - GAP) // 2,
        "side": min(_SIDE, room * 44 // 100),
        "dock": min(DOCK_WIDTH, room * 40 // 100),
    }
    return widths.get(pane.width)


def _height(view: _PaneView, pane: Pane, area: QRect) -> int | None:
    if pane.upright == "needed":
        return min(view.needed_height(replace(pane, turned=False), area.width()), area.height() * 3 // 5)
    return {"third": area.height() * 36 // 100, "half": (area.height() - GAP) // 2}.get(pane.upright)


def _shared(sizes: Sequence[int | None], room: int) -> list[tuple[int, int]]:
    """(start, size) of each. Those with no size share what the others leave, and failing those the last takes it."""
    if None not in sizes:
        sizes = [*sizes[:-1], None]
    left = room - GAP * (len(sizes) - 1) - sum(size or 0 for size in sizes)
    spans, at = [], 0
    for size in sizes:
        spans.append((at, left // sizes.count(None) if size is None else size))
        at += spans[-1][1] + GAP
    return spans
