"""Shot at by: choose a gun or an infantry weapon, and see its Final TK against each facing."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial

from PySide6.QtCore import QRect, QSize

from cards_data.gunnery.tables import RANGES
from cards_data.gunnery.threats import INFANTRY, caliber_of, guns_by_caliber, usual_gun
from print.style import INK, MUTED, RULE, WHITE
from tracker.asl.dice.rolls import Roll
from tracker.asl.gunnery.threats import PLACE_NAMES, ThreatView, enemy_origins, threat_view
from tracker.asl.model import force
from tracker.errors import GameError
from ui.qt import bar, looks
from ui.qt.board import Item, on_panel, shares
from ui.qt.face import Face, Line
from ui.qt.flow import Flow, Piece
from ui.qt.play import Play
from ui.qt.screens.dice_pad import DicePad
from ui.qt.screens.page import Desk, Page

_INDENT, _CELL, _REMEMBERED = 84, 56, 6


class ThreatPage(Page):
    def __init__(self, desk: Desk, play: Play, vehicle_id: str, apply: Callable[[Roll], None]) -> None:
        super().__init__(desk)
        self._play, self._vehicle, self._apply = play, force.vehicle(play.sight, vehicle_id), apply
        remembered = play.place.get("threats", "").split("|")
        self._recent = [name for name in remembered if name in INFANTRY or caliber_of(name)]
        self._threat = next(iter(self._recent), "")
        self._hexes = next((hexes for hexes in RANGES if str(hexes) == play.place.get("threat range")), 7)
        self._critical = False
        self._bar = self.board(self._arrange_bar)
        self._sheet = self.board(self._arrange)
        play.stepped_elsewhere.connect(self._catch_up)

    def _catch_up(self) -> None:
        with suppress(GameError):  # It has left the game, which a roll says.
            self._vehicle = force.vehicle(self._play.sight, self._vehicle.id)
            self.refresh()

    def place(self, area: QRect) -> None:
        self._bar.setGeometry(0, 0, self.width(), bar.HEIGHT)
        self._sheet.setGeometry(area.adjusted(0, bar.HEIGHT, 0, 0))

    def _arrange_bar(self, size: QSize) -> Iterator[Item]:
        return bar.page_bar(
            size, f"{self._vehicle.name} is shot at by {self._threat or '…'}", "", self.desk.uncover, []
        )

    def _choose(self, name: str) -> None:
        """The Recent keys keep their order until the page is opened again."""
        self._threat = name
        self._play.go(threats="|".join([*dict.fromkeys([name, *self._recent])][:_REMEMBERED]))
        self.refresh()

    def _choose_caliber(self, caliber: str) -> None:
        self._choose(usual_gun(caliber, enemy_origins(self._vehicle)))

    def _set(self, hexes: int, critical: bool) -> None:
        self._hexes, self._critical = hexes, critical
        self._play.go(**{"threat range": str(hexes)})
        self.refresh()

    def _arrange(self, size: QSize) -> list[Item]:
        flow, caliber = Flow(12, 12, size.width() - 24), caliber_of(self._threat)

        def line(title: str, names: Iterator[tuple[str, bool, Callable[[], None]]]) -> None:
            keys = [Piece(looks.button(name, chosen, size=16), tap, f"{title}: {name}") for name, chosen, tap in names]
            flow.keys(keys, title * bool(keys), _INDENT, most=56)
            flow.y += 4 * bool(keys)

        def threats(names: list[str]) -> Iterator[tuple[str, bool, Callable[[], None]]]:
            return ((name, name == self._threat, partial(self._choose, name)) for name in names)

        line("Recent", threats(self._recent))
        line("Infantry", threats([*INFANTRY]))
        line(
            "Caliber",
            ((each, each == caliber, partial(self._choose_caliber, each)) for each in guns_by_caliber()),
        )
        line("Barrel", threats([*guns_by_caliber().get(caliber, ())]))
        if self._threat:
            view = threat_view(self._vehicle, self._threat, self._hexes, self._critical)
            line("Range", ((words, now, partial(self._set, n, self._critical)) for words, n, now in view.ranges))
            self._table(flow, view)
        return on_panel(size, flow.items)

    def _table(self, flow: Flow, view: ThreatView) -> None:
        columns = list(shares([0] * len(PLACE_NAMES), flow.x + _INDENT, min(flow.width - _INDENT, 900), 5))
        flow.y += 6
        for place, (x, width) in zip(PLACE_NAMES, columns, strict=True):
            head = Line(place, 15, True, MUTED)
            flow.items.append(Item(QRect(x, flow.y, width, 22), Face((head,))))
        flow.y += 24
        for name, cells in view.rows:
            flow.items.append(Item(QRect(flow.x, flow.y, _INDENT - 4, _CELL), looks.label(name, 18, True)))
            for place, cell, (x, width) in zip(PLACE_NAMES, cells, columns, strict=True):
                face = Face((Line(cell.figure, 26, True, INK), Line(cell.remark, 14)), WHITE, RULE)
                roll = partial(self._roll, cell.roll) if cell.roll else None
                where = f"{name}: {place.lower()}"
                flow.items.append(Item(QRect(x, flow.y, width, _CELL), face, roll, where))
            flow.y += _CELL + 4
        words = looks.label(view.hint, 15, color=MUTED, wrap=True)
        lucky = Piece(looks.button("Critical Hit", self._critical), partial(self._set, self._hexes, not self._critical))
        flow.line(words, [lucky] * view.can_be_critical)

    def _roll(self, roll: Roll) -> None:
        def finish(rolled: Roll) -> None:
            self.desk.uncover()
            self._apply(rolled)

        DicePad(self.chooser, self._play.sight, roll, finish)
