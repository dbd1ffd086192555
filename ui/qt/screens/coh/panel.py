"""One commander's track sheet, laid out in lines that grow into the height that there is."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from PySide6.QtCore import QRect

from cards_data.base import DOT
from cards_data.frozen import frozen
from print.style import MUTED, WHITE
from tracker.coh.views.pieces import Space, Tile
from tracker.coh.views.sheet import TrackView
from ui.qt import looks
from ui.qt.board import Item, shares
from ui.qt.face import SMALLEST_TEXT, Face, Line, text_width
from ui.qt.looks import TARGET
from ui.qt.screens.coh.faces import AP_GROUND, AP_MARKER, space_face, spread, tile_face
from ui.qt.screens.coh.screen import CohScreen

_WIDE = 940
_PAD, _GAP = 4, 3
"""At their least."""
_SIDE_COLORS = ("#55636f", "#8a5a2b")
_ATTACK = Tile("Attack", "Attack", "odds")

Cell = Tile | Space


@frozen
class _Line:
    cells: Sequence[tuple[Cell, QRect]]
    caps: bool = False

    @property
    def growth(self) -> int:
        """How much taller than a target it may become."""
        return 72 if self.caps else 28


def _want(cell: Cell) -> int:
    """The least width. It goes by a key's name and not its words, so that nothing moves under the finger."""
    if isinstance(cell, Space) or cell.name.startswith("Cost"):
        return TARGET
    return {"Check": 92, "Stall": 68, "Name loss": 68}.get(cell.name, 56)


class Panel:
    def __init__(self, screen: CohScreen, track: TrackView, width: int) -> None:
        self._screen, self._track, self._width = screen, track, width
        self._far = track.side == screen.far_side
        self._inner = QRect(8, 0, width - 16, TARGET)
        keys = [*track.cap_keys, _ATTACK]
        if width >= _WIDE and track.action_line:
            lines = [self._head([*keys, track.vp, track.correct], 84 + (width - _WIDE) // 14)]
            below = self._flowed([*track.action_line, *track.turn_keys])
        else:
            lines = [self._head([track.vp, track.correct], max(64, width // 9))]
            lines += self._flowed([*keys, *track.turn_keys])
            below = self._flowed(track.action_line)
        self._lines = [*lines, *(replace(line, caps=True) for line in self._flowed(track.spaces)), *below]

    @property
    def least_height(self) -> int:
        return len(self._lines) * (TARGET + _GAP) - _GAP + 2 * _PAD

    def _head(self, keys: Sequence[Tile], key_width: int) -> _Line:
        count = 84 if self._width >= 760 else 56
        wants = [count, self._inner.width() - count - _GAP - len(keys) * (key_width + _GAP), *[key_width] * len(keys)]
        rects = (QRect(x, 0, width, TARGET) for x, width in shares(wants, self._inner.x(), self._inner.width(), _GAP))
        return _Line(list(zip([self._track.caps, self._track.about, *keys], rects, strict=True)))

    def _flowed(self, cells: Sequence[Cell]) -> list[_Line]:
        placed = zip(cells, spread([_want(cell) for cell in cells], self._inner, _GAP), strict=True)
        return [_Line(list(line)) for _, line in groupby(placed, key=lambda pair: pair[1].y())]

    def items(self, x: int, y: int, height: int) -> Iterator[Item]:
        yield Item(QRect(x, y, self._width, height), looks.PANEL)
        lines, spare = self._lines, height - self.least_height
        air = min(5, spare // (4 * len(lines)))
        spare -= air * (len(lines) + 1)
        growth = sum(line.growth for line in lines)
        y += _PAD + air + max(0, spare - growth) // 2
        for line in lines:
            tall = TARGET + line.growth * min(spare, growth) // growth
            for cell, rect in line.cells:
                yield self._item(cell, QRect(x + rect.x(), y, rect.width(), tall), line.caps)
            y += tall + _GAP + air

    def _item(self, cell: Cell, rect: QRect, caps: bool) -> Item:
        screen, track = self._screen, self._track
        if isinstance(cell, Space):
            name = f"{track.name}: {'' if caps else 'AP '}{cell.number}"
            face = space_face(cell, rect) if caps else space_face(cell, rect, AP_MARKER, AP_GROUND)
            return Item(rect, face, screen.answering(cell.move_here, self._far), name)
        face, action = tile_face(cell, 20 if rect.height() > 60 else 17), screen.answering(cell.answer, self._far)
        if cell is track.caps:
            count = Line(cell.text, min(rect.height(), rect.width()) * 3 // 4, True, WHITE)
            face = Face((count,), _SIDE_COLORS[track.side], pad=0)
        elif cell is track.about:
            face = _about(cell, rect)
        elif cell is _ATTACK:
            face = replace(face, ground=looks.KEY, edge=looks.PANEL.edge)
            action = screen.opening("attack", attacker=track.id)
        elif cell.name.startswith("Cost"):
            face = replace(face, ground=AP_GROUND)
        return Item(rect, face, action, f"{track.name}: {cell.name}")


def _about(tile: Tile, rect: QRect) -> Face:
    """Where the facts do not all fit, the first go: the track shows those anyway."""
    facts = tile.detail.split(DOT)
    while facts[1:] and text_width(DOT.join(facts), SMALLEST_TEXT) > rect.width() - 12:
        del facts[0]
    lines = (Line(tile.text, 26 if rect.height() > 60 else 21, True), Line(DOT.join(facts), 16, color=MUTED))
    return Face(lines, pad=6, left=True)
