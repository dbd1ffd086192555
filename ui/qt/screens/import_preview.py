"""What an import will create, with the questions that its files leave open."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QRect, QSize

from cards_data.base import counted, dotted
from cards_data.dates import THEATERS, When, month_name
from cards_data.nations import nation_of
from cards_data.schema import VehicleType
from print.style import TONES
from tracker.core.parts import clean_name
from tracker.core.state import EVERYTHING
from tracker.errors import GameError
from tracker.imports import build
from tracker.imports.lists import count_of
from tracker.imports.naming import Finder, told_apart, trouble
from tracker.imports.order import Order, OrderEntry
from tracker.imports.sides import matched
from tracker.imports.sources import Source, read_order
from tracker.storage.linked_files import GameFile
from ui.qt import bar, looks
from ui.qt.board import Item, on_panel
from ui.qt.chooser import Group, Key
from ui.qt.face import Face, Line
from ui.qt.flow import Flow, Piece
from ui.qt.looks import TARGET
from ui.qt.screens.catalogue import CataloguePane
from ui.qt.screens.dates import offer_date
from ui.qt.screens.page import ColumnPage, Desk, Page

_PAD, _ROW = 14, 52
_MOST_ROWS, _MOST_REMARKS = 200, 30
_QUICK_COUNTS = range(7)


def of_files(desk: Desk, given: Sequence[GameFile]) -> None:
    _preview(desk, [Source(file.path.name, file.content) for file in given])


def of_text(desk: Desk, text: str) -> None:
    _preview(desk, [Source.pasted(text)])


def _preview(desk: Desk, sources: list[Source]) -> None:
    """The other file of a scenario joins a preview that is waiting for it."""
    waiting = next((page for page in desk.window.findChildren(PreviewPage) if page.isVisible()), None)
    if waiting and waiting.is_completed_by(sources):
        waiting.add(sources)
    else:
        desk.cover(PreviewPage(desk, sources, _read(desk, sources)))


def _read(desk: Desk, sources: list[Source]) -> Order:
    return read_order(sources, desk.own.now.with_catalogue()).with_ss_elite(True)


class PreviewPage(ColumnPage):
    def __init__(self, desk: Desk, sources: list[Source], order: Order) -> None:
        super().__init__(desk)
        self._sources, self._order = sources, order

    @property
    def busy(self) -> bool:
        return True

    def is_completed_by(self, sources: list[Source]) -> bool:
        return sorted(source.is_json for source in (*self._sources, *sources)) == [False, True]

    def add(self, sources: list[Source]) -> None:
        order = _read(self.desk, [*self._sources, *sources])
        self._sources += sources
        self._set(order)

    def _add_files(self, paths: list[Path]) -> None:
        self.add([Source(path.name, GameFile(path).content) for path in paths])

    def _set(self, order: Order) -> None:
        self._order = order
        self.refresh()

    def _put(self, place: int, entry: OrderEntry) -> None:
        self._set(self._order.with_entry(place, entry))

    def _create(self) -> None:
        self.desk.begin(build.game_of(self._order), EVERYTHING)

    def arrange_bar(self, size: QSize) -> Iterator[Item]:
        count = sum(map(build.strength, build.ready(self._order)))
        other = {"save": "Its scenario", "scenario": "Its VASL save"}.get(" ".join(self._order.sources))
        keys = (
            [bar.Button("Add a file", other, partial(self.desk.paperwork.ask_imports, self._add_files), 130)]
            if other
            else []
        )
        keys.append(bar.Button("Create the game", counted(count, "vehicle"), self._create, 170, loud=True))
        return bar.page_bar(size, "Import", ", ".join(source.name for source in self._sources), self.desk.uncover, keys)

    def arrange_column(self, size: QSize) -> list[Item]:
        flow, order = Flow(_PAD, _PAD, size.width() - 2 * _PAD), self._order
        self._scenario(flow)
        remarks = build.remarks_on(order)
        flow.text("\n".join(remarks[:_MOST_REMARKS]), name="Remarks")
        _more(flow, len(remarks) - _MOST_REMARKS)
        self._questions(flow)
        for side in order.sides:
            own = [(n, each) for n, each in enumerate(order.entries) if each.side == side.name and not trouble(each)]
            flow.y += 6
            flow.heading(side.name)
            flow.aside("No vehicles." * (not own))
            for place, entry in own[:_MOST_ROWS]:
                self._entry(flow, place, entry)
            _more(flow, len(own) - _MOST_ROWS)
        return on_panel(size, flow.items)

    def _scenario(self, flow: Flow) -> None:
        order = self._order

        def rename(text: str) -> None:
            self._set(replace(self._order, name=clean_name(text, "A game")))

        def redate(date: str | None) -> None:
            self._set(replace(self._order, date=date, date_doubt=""))

        theater = order.when.theater
        theaters = [
            Key(name, partial(self._set, replace(order, theater=key)), key == theater) for key, name in THEATERS.items()
        ]
        date = looks.field("Date", month_name(order.date) if order.date else "Choose a date", not order.date)
        fields = [
            Piece(
                looks.field("Name", order.title),
                partial(self.chooser.ask, "The game's name", order.title, rename),
                width=320,
            ),
            Piece(date, partial(offer_date, self.chooser, order.date, redate), width=140),
            Piece(
                looks.field("Theater", THEATERS[theater]),
                partial(self.chooser.offer, "Theater", [Group("", theaters)]),
                width=90,
            ),
        ]
        flow.keys(fields, height=60)
        flow.text(order.date_doubt, 16, TONES["bad"][0], True, "Date doubt")

    def _questions(self, flow: Flow) -> None:
        order = self._order
        if ss := [each for each in order.entries if each.ss]:
            elite = all(each.elite for each in ss)
            keys = [
                Piece(looks.button(word, on == elite), partial(self._set, order.with_ss_elite(on)), f"SS: {word}", 100)
                for word, on in (("Elite", True), ("Not elite", False))
            ]
            flow.line(looks.label("Are the SS vehicles elite?", 18, True), keys)
        for place, leader in enumerate(order.leaders[:_MOST_REMARKS]):
            who = f"{nation_of(leader.nation).name + ' ' if leader.nation else ''}{leader.rating} Armor Leader"
            key = Piece(
                looks.button(leader.vehicle or "Choose", bool(leader.vehicle)), partial(self._offer_seats, place), who
            )
            flow.line(
                looks.label(f"Which vehicle is the {who} in?", 18, True), [replace(key, width=max(205, key.want))]
            )
        open_ = [(place, each) for place, each in enumerate(order.entries) if trouble(each)]
        if open_:
            flow.heading("Left out, unless you say what they are")
        for place, entry in open_[:_MOST_ROWS]:
            face = Face(
                (Line(trouble(entry), 17, color=TONES["warn"][1], wrap=True),), TONES["warn"][0], pad=10, left=True
            )
            verb, ask = ("Count", self._ask_count) if entry.card else ("Match", self._offer_types)
            flow.line(face, [Piece(looks.button(verb), partial(ask, place), f"{verb} {entry.text}", 100)])
        _more(flow, len(open_) - _MOST_ROWS)

    def _entry(self, flow: Flow, place: int, entry: OrderEntry) -> None:
        name, count = dotted(entry.title, *entry.particulars), entry.count
        counts = [
            Piece(
                looks.button(str(n), n == count),
                partial(self._put, place, replace(entry, count=n)),
                f"{name}: {n}",
                TARGET,
            )
            for n in _QUICK_COUNTS
        ]
        many = count is not None and count not in _QUICK_COUNTS
        counts.append(
            Piece(
                looks.button(str(count) if many else "More", many), partial(self._ask_count, place), f"{name}: More", 60
            )
        )
        asking = "How many? 1 unless you say" * (count is None)
        color = nation_of(entry.nation or "").color
        face = looks.entry(entry.title, dotted(asking, *entry.particulars, "left out" * (count == 0)), color)
        face = replace(face, ground=TONES["note"][0]) if asking else face
        width = flow.width - sum(piece.want + 5 for piece in counts)
        flow.keys([Piece(face, partial(self._offer_entry, place), name, width), *counts], height=_ROW)

    def _ask_count(self, place: int) -> None:
        entry = self._order.entries[place]

        def take(count: int | None) -> None:
            if count is None:
                raise GameError("Give the number of vehicles, such as 12.")
            self._put(place, replace(entry, count=count, doubt=""))

        typing = partial(self.chooser.ask, f"How many {entry.title}?", "", lambda text: take(count_of(text)))
        keys = [Key(str(n), partial(take, n), n == entry.count) for n in range(1 if entry.doubt else 7, 21)]
        self.chooser.offer(f"How many {entry.title}?", [Group("", [*keys, Key("Other", typing)])])

    def _offer_entry(self, place: int) -> None:
        entry = self._order.entries[place]

        def key(label: str, changed: OrderEntry) -> Key:
            return Key(label, partial(self._put, place, changed), changed == entry)

        groups = [
            Group("Side", [key(side.name, replace(entry, side=side.name)) for side in self._order.sides]),
            Group("Elite", [key("Elite", replace(entry, elite=True)), key("Not elite", replace(entry, elite=False))]),
            Group("Type", [Key("Another type", partial(self._search, place))]),
        ]
        self.chooser.offer(entry.title, groups)

    def _offer_types(self, place: int) -> None:
        entry = self._order.entries[place]
        offers = Finder(self.desk.own.now.with_catalogue()).offers(entry)[:18]
        names = told_apart(offers, entry.nation)
        keys = [Key(name, partial(self._match, place, card)) for name, card in zip(names, offers, strict=True)]
        search = Group("", [Key("Search the catalogue", partial(self._search, place))])
        self.chooser.offer(f'Which type is "{entry.text}"?', [Group("", keys), search] if keys else [search])

    def _search(self, place: int) -> None:
        when = self._order.when
        self.desk.cover(MatchPage(self.desk, self._order.entries[place].text, when, partial(self._match, place)))

    def _match(self, place: int, card: VehicleType) -> None:
        self._set(matched(self._order, place, card))

    def _offer_seats(self, place: int) -> None:
        leader = self._order.leaders[place]
        keys = [
            Key(
                name or "None yet",
                partial(self._set, self._order.with_leader(place, replace(leader, vehicle=name))),
                name == leader.vehicle,
            )
            for name in (*build.seats_for(self._order, leader), None)
        ]
        self.chooser.offer(f"The {leader.rating} Armor Leader is his side's secret", [Group("", keys)])


def _more(flow: Flow, count: int) -> None:
    flow.text(f"And {count} more, which are not listed here." * (count > 0), bold=True)


class MatchPage(Page):
    """The catalogue, to pick the type that a name in a file means."""

    def __init__(self, desk: Desk, text: str, when: When, chosen: Callable[[VehicleType], None]) -> None:
        super().__init__(desk)
        self._chosen = chosen
        self._bar = self.board(lambda size: bar.page_bar(size, f'Which type is "{text}"?', "", desk.uncover, []))
        self._catalogue = CataloguePane(self, "Match", self._pick, lambda: when)

    def place(self, area: QRect) -> None:
        self._bar.setGeometry(0, 0, self.width(), bar.HEIGHT)
        margin = max(0, (area.width() - 800) // 2)
        self._catalogue.place(area.adjusted(margin, bar.HEIGHT, -margin, 0))

    def _pick(self, card: VehicleType) -> None:
        self.desk.uncover()
        self._chosen(card)
