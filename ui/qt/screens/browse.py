"""Looking through the cards with no game open, and the way to a player's own types."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QRect, QSize

from cards_data.dates import THEATERS, When, month_name
from cards_data.gunnery.guns import guns_of
from cards_data.resolve import resolve
from cards_data.schema import VehicleType
from print.style import MUTED
from tracker.asl.gunnery.table import gun_table
from tracker.asl.views.card_type import type_view
from tracker.storage.own_cards import own_copy
from ui.qt import bar
from ui.qt.board import Item, bottom, on_panel
from ui.qt.face import Face, Line
from ui.qt.flow import Flow
from ui.qt.looks import GAP
from ui.qt.printing.subjects import CatalogueSubject
from ui.qt.screens.card_head import card_head
from ui.qt.screens.card_notes import card_notes
from ui.qt.screens.catalogue import CataloguePane
from ui.qt.screens.dates import offer_date
from ui.qt.screens.editor import EditorPage, OwnType
from ui.qt.screens.gun_tables import gun_tables
from ui.qt.screens.page import Desk, Page
from ui.qt.tap import Action

_LIST = 450


class BrowsePage(Page):
    def __init__(self, desk: Desk, when: When, card: VehicleType | None = None) -> None:
        super().__init__(desk)
        self._when, self._card = when, card
        self._deleted: VehicleType | None = None
        self._picked: list[str] = []
        self._bar = self.board(self._arrange_bar)
        self._list = CataloguePane(
            self, "See", self._show, lambda: self._when, lambda card: "picked" * (card.id in self._picked)
        )
        self._list.selected = card.id if card else None
        self._sheet = self.board(self._arrange_sheet)

    def place(self, area: QRect) -> None:
        self._bar.setGeometry(0, 0, self.width(), bar.HEIGHT)
        area = area.adjusted(0, bar.HEIGHT, 0, 0)
        if self.portrait:
            height = area.height() * 34 // 100
            self._list.place(QRect(area.x(), area.y(), area.width(), height))
            self._sheet.setGeometry(area.adjusted(0, height + GAP, 0, 0))
        else:
            self._list.place(QRect(area.x(), area.y(), _LIST, area.height()))
            self._sheet.setGeometry(area.adjusted(_LIST + GAP, 0, 0, 0))

    def _show(self, card: VehicleType | None) -> None:
        self._card, self._list.selected = card, card.id if card else None
        self._sheet.to_top()
        self.refresh()

    def _set(self, when: When) -> None:
        self._when = when
        self.refresh()

    def _arrange_bar(self, size: QSize) -> Iterator[Item]:
        when = self._when
        dating = partial(offer_date, self.chooser, when.date, lambda date: self._set(replace(when, date=date)))
        elsewhere = replace(when, theater="pto" if when.theater == "eto" else "eto")
        keys = [
            bar.Button("Date", month_name(when.date) if when.date else "All years", dating, 140),
            bar.Button("Theater", THEATERS[when.theater], partial(self._set, elsewhere), 90),
            bar.Button("Print", f"{len(self._picked)} picked" * bool(self._picked), self._print, 90),
        ]
        if self._deleted:
            keys.insert(
                0, bar.Button("Undo", f"{self._deleted.title} deleted", partial(self._keep, self._deleted), 220)
            )
        return bar.page_bar(size, "Cards", "", self.desk.uncover, keys)

    def _shown(self) -> VehicleType | None:
        """The card, as it now is if it is the player's own."""
        return next((each for each in self.desk.own.now.types if self._card and each.id == self._card.id), self._card)

    def _pick(self, card: VehicleType) -> None:
        self._picked = [key for key in self._picked if key != card.id] + [card.id] * (card.id not in self._picked)
        self.refresh()

    def _print(self) -> None:
        from ui.qt.printing.page import PrintPage  # The PDF and printer libraries are slow to load.

        everything, listed, shown = self.desk.own.now.with_catalogue(), self._list.found(), self._shown()
        picked = [card for key in self._picked for card in everything if card.id == key]
        piles = {
            f"Those picked ({len(picked)})": picked,
            "This card": [shown] if shown else [],
            f"The list ({len(listed)})": listed if len(listed) < len(everything) else [],
            f"Every card ({len(everything)})": everything,
        }
        subject = CatalogueSubject({name: pile for name, pile in piles.items() if pile}, self._when, self._list.nation)
        self.desk.cover(PrintPage(self.desk, subject))

    def _arrange_sheet(self, size: QSize) -> list[Item]:
        own, card = self.desk.own.now, self._shown()
        if card is None:
            items = [
                Item(QRect(0, 0, size.width(), 200), Face((Line("Tap a type to see its card.", 19, color=MUTED),)))
            ]
        else:
            view = type_view(card, self._when, own.notes, user=self._list.nation)
            items = card_head(self, view, size.width(), self._actions(card), "Picked")
            for figure in view.ammunition:
                top, lines = (
                    bottom(items) + 2,
                    (Line(figure.caption.upper(), 14, True, MUTED), Line(figure.value, 26, True)),
                )
                items.append(
                    Item(QRect(20, top, size.width() - 40, 52), Face(lines, pad=0, left=True), name="Ammunition")
                )
            items += card_notes(self, view, size.width(), bottom(items))
            flow = Flow(20, bottom(items) + 16, size.width() - 40)
            gun_tables(flow, [gun_table(gun) for gun in guns_of(resolve(card, self._when), view.nation)])
            items += flow.items
        return on_panel(size, items)

    def _actions(self, card: VehicleType) -> dict[str, Action]:
        picking = "Picked" if card.id in self._picked else "Pick"
        actions: dict[str, Action] = {"Copy": partial(self._copy, card), picking: partial(self._pick, card)}
        if card.is_own:
            return {"Edit": partial(self._edit, card), "Delete": partial(self._delete, card), **actions}
        return actions

    def _keep(self, card: VehicleType) -> None:
        self.desk.own.change(lambda own: own.with_type(card))
        self._deleted = None
        self._list.show_own_types()
        self._show(card)

    def _copy(self, card: VehicleType) -> None:
        copy = own_copy(card, self.desk.own.now)
        self._keep(copy)
        self._edit(copy)

    def _edit(self, card: VehicleType) -> None:
        self.desk.cover(EditorPage(self.desk, OwnType(self.desk.own, card), self._when))

    def _delete(self, card: VehicleType) -> None:
        self.desk.own.change(lambda own: own.without_type(card.id))
        self._deleted = card
        self._show(None)
