"""One player's track sheet, laid out in lines that grow into the height that there is."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from PySide6.QtCore import QRect

from cards_data.frozen import frozen
from ui.nodes.track_sheet import PlayerSheet, SheetKey, SheetSpace
from ui.qt import looks
from ui.qt.layout.geometry import grid, shares
from ui.qt.layout.sheet_faces import about_face, count_face, sheet_key_face, space_face
from ui.qt.looks import TARGET
from ui.qt.widgets.tap import Item

_WIDE = 940
_PAD, _GAP = 4, 3
"""At their least."""
_LEAST_WIDTHS = {"number": TARGET, "plain": 56, "primary": 56, "wide": 68, "result": 92}

_Box = SheetKey | SheetSpace


@frozen
class _SheetLine:
    boxes: Sequence[tuple[_Box, QRect]]
    main: bool = False
    """Part of the main track."""

    @property
    def growth(self) -> int:
        """How much taller than a target it may become."""
        return 72 if self.main else 28


class SheetLayout:
    """A sheet at one width."""

    def __init__(self, sheet: PlayerSheet, width: int) -> None:
        self._sheet, self._width = sheet, width
        self._inner = QRect(8, 0, width - 16, TARGET)
        if width >= _WIDE and sheet.second_line:
            lines = [self._head([*sheet.keys, *sheet.corner_keys], 84 + (width - _WIDE) // 14)]
            below = self._flowed([*sheet.second_line, *sheet.last_keys])
        else:
            lines = [self._head(sheet.corner_keys, max(64, width // 9))]
            lines += self._flowed([*sheet.keys, *sheet.last_keys])
            below = self._flowed(sheet.second_line)
        self._lines = [*lines, *(replace(line, main=True) for line in self._flowed(sheet.track)), *below]

    @property
    def least_height(self) -> int:
        return len(self._lines) * (TARGET + _GAP) - _GAP + 2 * _PAD

    def _head(self, keys: Sequence[SheetKey], key_width: int) -> _SheetLine:
        count = 84 if self._width >= 760 else 56
        about = self._inner.width() - count - _GAP - len(keys) * (key_width + _GAP)
        wants = [count, about, *(key_width for _ in keys)]
        return _SheetLine(list(zip([self._sheet.count, self._sheet.about, *keys], self._shared(wants), strict=True)))

    def _shared(self, wants: Sequence[int]) -> list[QRect]:
        return [QRect(x, 0, width, TARGET) for x, width in shares(wants, self._inner.x(), self._inner.width(), _GAP)]

    def _flowed(self, boxes: Sequence[_Box]) -> list[_SheetLine]:
        """One line, or as many even lines as the boxes need."""
        wants = [_LEAST_WIDTHS[box.role] if isinstance(box, SheetKey) else TARGET for box in boxes]
        if sum(wants) + _GAP * (len(wants) - 1) > self._inner.width():
            rects = grid(len(wants), self._inner, max(wants), _GAP, balance=True)
        else:
            rects = self._shared(wants)
        placed = zip(boxes, rects, strict=True)
        return [_SheetLine(list(line)) for _, line in groupby(placed, key=lambda pair: pair[1].y())]

    def items(self, x: int, y: int, height: int) -> Iterator[Item]:
        """`height` is `least_height` or more."""
        yield Item(QRect(x, y, self._width, height), looks.PANEL)
        lines, spare = self._lines, height - self.least_height
        air = min(5, spare // (4 * len(lines)))
        spare -= air * (len(lines) + 1)
        growth = sum(line.growth for line in lines)
        y += _PAD + air + max(0, spare - growth) // 2
        for line in lines:
            tall = TARGET + line.growth * min(spare, growth) // growth
            for box, rect in line.boxes:
                yield self._item(box, QRect(x + rect.x(), y, rect.width(), tall), line.main)
            y += tall + _GAP + air

    def _item(self, box: _Box, rect: QRect, main: bool) -> Item:
        if isinstance(box, SheetSpace):
            return Item(rect, space_face(box, rect, main), box.action, box.name)
        if box is self._sheet.count:
            face = count_face(self._sheet, rect)
        elif box is self._sheet.about:
            face = about_face(self._sheet, rect)
        else:
            face = sheet_key_face(box, 20 if rect.height() > 60 else 17)
        return Item(rect, face, box.action, box.name, box.repeats)
