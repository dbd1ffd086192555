"""Laying out keys in lines, and a page from the top down."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import takewhile

from PySide6.QtCore import QRect

from cards_data.frozen import frozen
from print.style import INK, MUTED
from ui.qt import looks
from ui.qt.board import Item, shares
from ui.qt.face import Face
from ui.qt.looks import TARGET
from ui.qt.tap import Action

_GAP = 5


@frozen
class Piece:
    face: Face
    action: Action | None = None
    name: str = ""
    width: int = 0
    follows: bool = False
    """Whether it makes sense only after the piece before it, and so should not begin a line."""

    @property
    def want(self) -> int:
        return self.width or max(TARGET, self.face.width + 8)


@dataclass
class Flow:
    """A column that things are put into, each under the last."""

    x: int
    y: int
    width: int
    items: list[Item] = field(default_factory=list)

    def put(self, face: Face, height: int = 0, name: str = "", gap: int = 6) -> None:
        height = height or face.height(self.width)
        self.items.append(Item(QRect(self.x, self.y, self.width, height), face, name=name))
        self.y += height + gap

    def heading(self, words: str) -> None:
        self.put(looks.label(words, 20, True), 32, gap=2)

    def text(self, words: str, size: int = 16, color: str = INK, bold: bool = False, name: str = "") -> None:
        if words:
            self.put(looks.label(words, size, bold, color, wrap=True), name=name)

    def aside(self, words: str) -> None:
        self.text(words, 15, MUTED)

    def keys(
        self, pieces: Sequence[Piece], caption: str = "", indent: int = 0, height: int = TARGET, most: int | None = None
    ) -> None:
        """Pieces side by side, on as many lines as they need. They share the spare room, up to `most` each."""
        if caption:
            self.items.append(Item(QRect(self.x, self.y, indent - 4, height), looks.label(caption, 15, True, MUTED)))
        for line in _lines(pieces, self.width - indent):
            spans = shares([piece.want for piece in line], self.x + indent, self.width - indent, _GAP, most)
            for piece, (x, width) in zip(line, spans, strict=True):
                self.items.append(Item(QRect(x, self.y, width, height), piece.face, piece.action, piece.name))
            self.y += height + _GAP

    def line(self, face: Face, pieces: Sequence[Piece], name: str = "") -> None:
        """Words on the left, and keys of their own width on the right."""
        keys = sum(piece.want + _GAP for piece in pieces)
        height = max(TARGET + 4, face.height(self.width - keys) + 12)
        self.items.append(Item(QRect(self.x, self.y, self.width - keys, height), face, name=name))
        x = self.x + self.width - keys + _GAP
        for piece in pieces:
            self.items.append(Item(QRect(x, self.y, piece.want, height), piece.face, piece.action, piece.name))
            x += piece.want + _GAP
        self.y += height + _GAP


def _lines(pieces: Sequence[Piece], room: int) -> Iterator[list[Piece]]:
    line: list[Piece] = []
    for place, piece in enumerate(pieces):
        train = [piece, *takewhile(lambda each: each.follows, pieces[place + 1 :])] if not piece.follows else [piece]
        needed = sum(each.want + _GAP for each in train) - _GAP
        if line and sum(each.want + _GAP for each in line) + (needed if needed <= room else piece.want) > room:
            yield line
            line = []
        line.append(piece)
    if line:
        yield line
