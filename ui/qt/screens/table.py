"""An ASL game in play: the list of cards, beside it one card or page, and the strip below."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property, partial
from itertools import chain
from typing import TYPE_CHECKING

from PySide6.QtCore import QRect, QSize, QTimer
from PySide6.QtGui import QPaintEvent

from cards_data.base import CardError, counted
from cards_data.nations import nation_of
from print.style import INK, MUTED, RULE
from tracker.asl.model.force import CardInPlay
from tracker.asl.model.force_cache import ForceCache
from tracker.asl.rules.points import SideScore, scores, scoring
from tracker.asl.views import force_summary
from tracker.asl.views.card import card_view
from ui.qt import looks
from ui.qt.board import Item, grid, on_panel
from ui.qt.face import Face, Line
from ui.qt.looks import GAP
from ui.qt.screens.asl import AslScreen
from ui.qt.screens.card_page import CardPage
from ui.qt.screens.force_page import force_page

if TYPE_CHECKING:
    from tracker.asl.actions.card_changes import Correction
    from ui.qt.screens.aids_page import AidsPage

_RAIL, _ENTRY, _ENTRY_GAP, _STRIP = 176, 56, 4, 52
_CHECK_MS = 700
_UNDER_THE_TABS = 64


class TableScreen(AslScreen):
    def build(self) -> None:
        self._muster = ForceCache.of(self.play.sight)
        self._seating = 0
        """How many times the cards have been laid out anew."""
        self._current: CardInPlay | None = None
        self._showing: tuple[str, str] | None = None
        self._rail = self.board(self._arrange_rail)
        self._rail.unchanged_while = self._rail_facts
        self._page = self.board(self._arrange_page)
        self._card_first = not self.window().isVisible()
        """At start-up the strip, which needs all the rules, comes a frame after the card."""
        self._strip = self.board(self._arrange_strip)
        self._found: list[Correction] = []
        self._offers: list[Correction] = []
        self._checked: tuple[int, object] | None = None
        # The catalogue is not read until the game is on screen.
        self._checker = QTimer(self, singleShot=True, interval=_CHECK_MS)
        self._checker.timeout.connect(self._settle_in)
        self._checker.start()

    @property
    def _sheets(self) -> list[CardInPlay]:
        return self._muster.sheets

    @cached_property
    def _aids(self) -> "AidsPage":
        from ui.qt.screens.aids_page import AidsPage

        return AidsPage(self._page.refresh)

    def _settle_in(self) -> None:
        self.choosers  # noqa: B018  Loaded now, so that the first tap need not wait for it.
        try:
            self._check()
        except CardError as error:
            self.desk.notice.warn(str(error))
        if self._offers:
            self.refresh()

    def _check(self) -> None:
        from tracker.asl.actions.card_changes import corrections, signature

        now = (self._seating, self.desk.own.now.types)
        if now != self._checked:
            self._checked, self._found = now, []
            self._found = corrections(self.play.sight, self.desk.own.now.types)
        self._offers = self._found if self._found and signature(self._found) != self.play.place.get("declined") else []

    def refresh(self) -> None:
        before, key = self._muster.seats, self.play.place.get("card")
        self._muster = self._muster.after(self.play.sight)
        self._seating += self._muster.seats is not before
        self._current = next((sheet for sheet in self._sheets if sheet.key == key), None)
        if not self._checker.isActive():
            with suppress(CardError):  # A slip in a catalogue file must not stop the game.
                self._check()
        super().refresh()
        showing = (self.play.place.get("card", ""), self.play.place.get("tab", ""))
        if showing != self._showing and self.isVisible():
            self._showing = showing
            self._page.to_top()
            self._rail.bring_into_view(self._entry_name(self._current))

    def place(self, area: QRect) -> None:
        self._strip.setGeometry(area.x(), area.bottom() + 3 - _STRIP, area.width(), _STRIP)
        area = area.adjusted(0, 0, 0, -_STRIP - 4)
        if self.portrait:
            height = min(self._rail_rects(area.width())[-1].bottom() + 1, area.height() // 6)
            self._rail.setGeometry(area.x(), area.y(), area.width(), height)
            self._page.setGeometry(area.adjusted(0, height + GAP, 0, 0))
        else:
            self._rail.setGeometry(area.x(), area.y(), _RAIL, area.height())
            self._page.setGeometry(area.adjusted(_RAIL + GAP, 0, 0, 0))

    def room_for_news(self) -> int | None:
        return self.y() + self._page.y() + _UNDER_THE_TABS if self._current else None

    @property
    def _page_key(self) -> str:
        """A card's key, the name of a page of the strip, or nothing for All vehicles."""
        key = self.play.place.get("card", "")
        return key if self._current or key in ("due", "points", "aids") else ""

    def _arrange_strip(self, size: QSize) -> Iterator[Item]:
        if self._card_first:
            return iter(())
        from tracker.asl.rules.due import count_now
        from ui.qt.screens.strip import strip

        return strip(self, size, count_now(self._muster.sight, self._sheets), self._scores())

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._card_first:
            self._card_first = False
            QTimer.singleShot(0, self, self._strip.refresh)

    def _scores(self) -> list[SideScore]:
        return scores(self._muster.sight, [*chain(*map(scoring, self._sheets))])

    def _rail_facts(self) -> object:
        letters, strength = [*map(force_summary.letters_in_play, self._sheets)], force_summary.strength(self._sheets)
        trucks = [sheet.trucks for sheet in self._sheets]
        return self._seating, letters, trucks, strength, self._page_key, self._offers

    def _rail_rects(self, width: int) -> list[QRect]:
        return grid(len(self._sheets) + 2 + bool(self._offers), QRect(0, 0, width, _ENTRY), 160, _ENTRY_GAP)

    def _entry_name(self, sheet: CardInPlay | None) -> str:
        return f"{sheet.side.name}: {sheet.title}" if sheet else "All vehicles"

    def _arrange_rail(self, size: QSize) -> Iterator[Item]:
        rects = self._rail_rects(size.width())
        everyone = looks.entry(
            "All vehicles", force_summary.strength(self._sheets), INK, self._page_key == "", plain=True
        )
        yield Item(rects[0], everyone, partial(self.play.go, card=""))
        for sheet, rect in zip(sorted(self._sheets, key=lambda sheet: sheet.trucks), rects[1:], strict=False):
            color, selected = nation_of(sheet.nation).color, sheet is self._current
            face = looks.entry(
                sheet.card.title, force_summary.letters_in_play(sheet), color, selected, True, rect.width()
            )
            yield Item(rect, face, partial(self.open_card, sheet), self._entry_name(sheet))
        add = Face((Line("+ Add vehicles", 16, color=MUTED),), edge=RULE)
        yield Item(rects[len(self._sheets) + 1], add, partial(self.play.go, screen="setup"))
        if self._offers:
            count = f"for {counted(len(self._offers), 'card')}"
            offer = looks.toned((Line("Corrections", 17, True), Line(count, 14)), "warn")
            yield Item(rects[-1], offer, lambda: self.choosers.offer_corrections(self._offers))

    def open_card(self, sheet: CardInPlay) -> None:
        self.play.go(card=sheet.key, tab="status")

    def _arrange_page(self, size: QSize) -> list[Item]:
        if sheet := self._current:
            items = CardPage(self, sheet, card_view(self.play.sight, sheet, self.desk.own.now.notes), size).items()
        elif self._page_key == "due":
            from tracker.asl.views.due import due_view
            from ui.qt.screens.due_page import due_page

            items = due_page(self, due_view(self._muster.sight, self._sheets), size)
        elif self._page_key == "points":
            from ui.qt.screens.points_page import points_page

            items = points_page(self, self._scores(), size)
        elif self._page_key == "aids":
            items = self._aids.items(size)
        else:
            items = force_page(self, self._sheets, size)
        return on_panel(size, items)
