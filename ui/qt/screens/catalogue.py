"""The searchable list of types from which vehicles are added."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QRect, QSize
from PySide6.QtWidgets import QLineEdit

from cards_data import listing, wording
from cards_data.base import dotted
from cards_data.catalogue import all_cards
from cards_data.classes import GROUPS, group_of
from cards_data.nations import NATIONS, nation_of
from cards_data.resolve import resolve
from cards_data.schema import VehicleType
from cards_data.search import search
from print.style import MUTED
from tracker.asl import force, menus
from ui.qt import looks
from ui.qt.board import Item, shares
from ui.qt.face import font
from ui.qt.looks import TARGET
from ui.qt.screens.screen import Screen

_ENTRY, _GAP = 56, 4


class CataloguePane:
    """The search field, filters and results of a screen."""

    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._chosen: dict[str, str | None] = {"nation": None, "group": None}
        self._field = QLineEdit(screen, placeholderText="Search: pz4h, panther, t34 85, 251")
        self._field.setFont(font(19))
        self._field.setAccessibleName("Search")
        self._field.textChanged.connect(self._searched)
        self._clear = screen.board(self._arrange_clear)
        self._filters = screen.board(self._arrange_filters)
        self._results = screen.board(self._arrange_results)

    def place(self, area: QRect) -> None:
        self._field.setGeometry(area.x(), area.y(), area.width() - 72 - _GAP, TARGET)
        self._clear.setGeometry(area.right() + 1 - 72, area.y(), 72, TARGET)
        self._filters.setGeometry(area.x(), area.y() + TARGET + _GAP, area.width(), TARGET)
        self._results.setGeometry(area.adjusted(0, 2 * (TARGET + _GAP) + _GAP, 0, 0))

    def _searched(self) -> None:
        self._filters.refresh()
        self._results.refresh()
        self._results.to_top()

    def _toggle(self, which: str, value: str) -> None:
        self._chosen[which] = None if self._chosen[which] == value else value
        self._searched()

    def _reset(self) -> None:
        self._chosen = dict.fromkeys(self._chosen)
        self._field.clear()
        self._searched()

    def _arrange_clear(self, size: QSize) -> list[Item]:
        return [Item(QRect(0, 0, size.width(), TARGET), looks.button("Clear", size=16), self._reset)]

    def _arrange_filters(self, size: QSize) -> Iterator[Item]:
        filters = [("nation", key, nation.name) for key, nation in NATIONS.items()]
        filters += [("group", group, group) for group in GROUPS]
        faces = [looks.button(name, selected=self._chosen[which] == value, size=15) for which, value, name in filters]
        spans = shares([max(TARGET + 4, face.width) for face in faces], 0, size.width(), _GAP)
        for (which, value, name), face, (x, width) in zip(filters, faces, spans, strict=True):
            yield Item(QRect(x, 0, width, TARGET), face, partial(self._toggle, which, value), f"Filter: {name}")

    def _arrange_results(self, size: QSize) -> Iterator[Item]:
        nation, group = self._chosen["nation"], self._chosen["group"]
        pool = [card for card in all_cards() if nation in (None, card.nation) and group in (None, group_of(card))]
        sight = self._screen.play.sight
        when = force.scenario(sight)
        found = [resolve(card, when) for card in search(self._field.text(), pool)]
        if not self._field.text().strip():  # When browsing, what served on the date comes first.
            found.sort(key=lambda today: today.out_of_service)
        if not found:
            words = "No vehicle matches. The catalogue has the German and Russian vehicles."
            yield Item(QRect(8, 0, size.width() - 16, _ENTRY), looks.label(words, 17, color=MUTED, wrap=True))
        present = Counter(each.card.id for each in force.vehicles(sight))
        for place, today in enumerate(found):
            card = today.card
            gun = wording.weapon_label(today.main.weapon) if today.main else ""
            facts = dotted(listing.service_warning(today), gun, listing.subtitle(card))
            title = dotted(card.name, *card.aliases[:1], f"{present[card.id]} in the game" * bool(present[card.id]))
            face = looks.entry(title, facts, nation_of(card.nation).color, plain=today.out_of_service)
            rect = QRect(0, place * (_ENTRY + _GAP), size.width() - 6, _ENTRY)
            yield Item(rect, face, partial(self._offer, card), f"Add {card.name}")

    def _offer(self, card: VehicleType) -> None:
        self._screen.offer(
            f"How many {card.name}, and for which side?", menus.add_choices(self._screen.play.sight, card)
        )
