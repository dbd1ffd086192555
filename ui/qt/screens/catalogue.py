"""The searchable list of types, for adding vehicles and for browsing."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from PySide6.QtCore import QRect, QSize
from PySide6.QtWidgets import QLineEdit

from cards_data import listing
from cards_data.base import DOT, dotted
from cards_data.catalogue import of_nation
from cards_data.classes import GROUPS, group_of
from cards_data.dates import When
from cards_data.nations import NATIONS, by_camp, nation_of
from cards_data.schema import VehicleType
from cards_data.search import search
from print.style import MUTED
from ui.qt import looks
from ui.qt.board import Item, shares
from ui.qt.chooser import Group, Key
from ui.qt.face import SMALLEST_TEXT, font, text_width
from ui.qt.looks import TARGET
from ui.qt.screens.page import Page

_ENTRY, _GAP, _NATION, _CLEAR = 56, 4, 124, 64
_OWN = "own"


class CataloguePane:
    """The search field, filters and results of a page."""

    def __init__(
        self,
        page: Page,
        verb: str,
        pick: Callable[[VehicleType], object],
        when: Callable[[], When],
        remark: Callable[[VehicleType], str] = lambda card: "",
    ) -> None:
        """`verb` says what picking a type does. `remark` follows a type's name."""
        self._page, self._verb, self._pick, self._when, self._remark = page, verb, pick, when, remark
        self._nation: str | None = None
        self._group: str | None = None
        self.selected: str | None = None
        self._field = QLineEdit(page, placeholderText="Search: pz4h, firefly, t34 85")
        self._field.setFont(font(19))
        self._field.setAccessibleName("Search")
        self._field.textChanged.connect(self._searched)
        self._beside = page.board(self._arrange_beside)
        self._filters = page.board(self._arrange_filters)
        self._results = page.board(self._arrange_results, long=True)

    @property
    def nation(self) -> str | None:
        """The nation that the list is narrowed to."""
        return self._nation if self._nation in NATIONS else None

    def place(self, area: QRect) -> None:
        keys = _NATION + _GAP + _CLEAR
        self._field.setGeometry(area.x(), area.y(), area.width() - keys - _GAP, TARGET)
        self._beside.setGeometry(area.right() + 1 - keys, area.y(), keys, TARGET)
        self._filters.setGeometry(area.x(), area.y() + TARGET + _GAP, area.width(), TARGET)
        self._results.setGeometry(area.adjusted(0, 2 * (TARGET + _GAP) + _GAP, 0, 0))

    def show_own_types(self) -> None:
        self._reset()
        self._narrow(_OWN, None)

    def _searched(self) -> None:
        self._results.to_top()
        for board in (self._beside, self._filters, self._results):
            board.refresh()

    def _narrow(self, nation: str | None, group: str | None) -> None:
        self._nation, self._group = nation, group
        self._searched()

    def _reset(self) -> None:
        self._field.clear()
        self._narrow(None, None)

    def _offer_nations(self) -> None:
        def keys(names: Iterable[tuple[str | None, str]]) -> list[Key]:
            return [Key(name, partial(self._narrow, k, self._group), k == self._nation) for k, name in names]

        groups = [Group(title, keys(names.items())) for title, names in by_camp().items()]
        self._page.chooser.offer("Nation", [Group("", keys([(None, "All nations"), (_OWN, "My own types")])), *groups])

    def _arrange_beside(self, size: QSize) -> Iterator[Item]:
        name = "My own types" if self._nation == _OWN else nation_of(self._nation).name if self._nation else "Nation…"
        yield Item(
            QRect(0, 0, _NATION, TARGET), looks.button(name, bool(self._nation), size=16), self._offer_nations, "Nation"
        )
        yield Item(QRect(_NATION + _GAP, 0, _CLEAR, TARGET), looks.button("Clear", size=16), self._reset)

    def _arrange_filters(self, size: QSize) -> Iterator[Item]:
        faces = [looks.button(group, selected=group == self._group, size=15) for group in GROUPS]
        spans = shares([max(TARGET + 4, face.width) for face in faces], 0, size.width(), _GAP)
        for group, face, (x, width) in zip(GROUPS, faces, spans, strict=True):
            toggle = partial(self._narrow, self._nation, None if group == self._group else group)
            yield Item(QRect(x, 0, width, TARGET), face, toggle, f"Filter: {group}")

    def found(self) -> list[VehicleType]:
        own = self._page.desk.own.now
        pool = own.types if self._nation == _OWN else own.with_catalogue()
        national = of_nation(self.nation, pool) if self.nation else pool
        return search(self._field.text(), (c for c in national if self._group in (None, group_of(c))), self._when())

    def _arrange_results(self, size: QSize) -> Iterator[Item]:
        found, when = self.found(), self._when()
        if not found:
            words = "No vehicle matches" + (" with these filters. Tap Clear to drop them." if self._narrowed else ".")
            if self._nation == _OWN and not self._page.desk.own.now.types:
                words = "You have no types of your own yet. Browse to a card, and tap Copy."
            yield Item(QRect(8, 0, size.width() - 16, _ENTRY), looks.label(words, 17, color=MUTED, wrap=True))
        for place, card in enumerate(found):
            warning = listing.list_warning(card, when, self.nation)
            nickname = next((alias for alias in card.aliases[:1] if len(alias + card.title) < 36), "")
            title = dotted(card.title, nickname, "mine" * card.is_own, self._remark(card))
            facts = listing.list_facts(card, warning)
            while DOT in facts and text_width(facts, SMALLEST_TEXT) > size.width() - 38:
                facts = facts.rpartition(DOT)[0]
            face = looks.entry(title, facts, nation_of(card.nation).color, card.id == self.selected, bool(warning))
            rect = QRect(0, place * (_ENTRY + _GAP), size.width() - 6, _ENTRY)
            name = f"{self._verb} {nation_of(card.nation).name} {card.title}"
            yield Item(rect, face, partial(self._pick, card), name)

    @property
    def _narrowed(self) -> bool:
        return bool(self._nation or self._group)
