"""A printed card's drawing and its twelve figures, each in the same place on every card."""

from collections.abc import Sequence
from dataclasses import replace

from cards_data.drawing.scale import EVERY_TYPE, to_scale
from cards_data.drawing.vehicle import drawing_of
from cards_data.slots import DASH, Slot
from print.dimensions import EDGE, GREY, INNER, PAD, Look
from print.marks import Art, Band, Box, Mark, Rect, written
from print.signs import signed, signs_width
from print.typeface import Type
from tracker.asl.views.card import CardView

_Line = tuple[tuple[int, float], ...]
"""The place of each figure among the twelve, and its share of the width."""
_BESIDE_A_LARGE_DRAWING: tuple[_Line, ...] = (
    ((0, 26.5), (1, 16), (2, 30.5)),
    ((3, 26.5), (4, 46.5)),
    ((11, 26.5), (5, 46.5)),
)
_UNDER_A_LARGE_DRAWING: _Line = ((6, 28), (7, 38), (8, 41), (9, 26.5), (10, 46.5))
_SHARES = (21, 21, 21, 19.5, 25.5, 18.5)
_BESIDE_A_SMALL_DRAWING = tuple(tuple(enumerate(_SHARES, first)) for first in (0, 6))
_INDENT, _GROUND = 1.2, "#f1f3f5"


def figures_band(view: CardView, look: Look, picture: bytes | None = None) -> Band:
    """A drawing has the scale that all types share. A player's `picture` fills its box."""
    length, width = look.large_drawing or look.drawings[0]
    beside = Rect(PAD + length, 0, INNER.width - length)
    marks: list[Mark] = []
    y = 0.0
    for line in _BESIDE_A_LARGE_DRAWING if look.large_drawing else _BESIDE_A_SMALL_DRAWING:
        y = _place(view.slots, line, replace(beside, y=y), look, marks)
    y = max(y, width)
    image = picture or to_scale(drawing_of(view.card, view.schuerzen), EVERY_TYPE)
    marks.append(Art(Rect(PAD - 0.6, (y - width) / 2 - 0.5, length, width), image, look.ink_saving))
    if look.large_drawing:
        y = _place(view.slots, _UNDER_A_LARGE_DRAWING, replace(INNER, y=y), look, marks)
    return Band(y + 0.8, marks)


def _place(slots: Sequence[Slot], line: _Line, area: Rect, look: Look, marks: list[Mark]) -> float:
    """Adds a line of figures to `marks`, each in a cell, and returns where it ends."""
    caption, value, detail = Type(look.small, True, GREY), Type(look.value, True), look.type()
    top = area.y + 0.3
    under = top + caption.leading + value.leading + 0.2
    x, deepest, whole = area.x, 1, sum(share for _, share in line)
    cells, texts = [], list[Mark]()
    for place, share in line:
        slot, cell = slots[place], replace(area, x=x, width=area.width * share / whole)
        left, room = x + _INDENT, cell.width - _INDENT - 0.3
        style = _fitting(slot, value, room - 0.5)
        words = detail.wrap(slot.detail, room)
        texts += written([slot.caption.upper()] if slot.caption else [], caption, Rect(left, top, room))
        y = top + caption.leading + (value.leading - style.leading) / 2
        texts += signed(slot.marks or (DASH if slot.caption else ()), style, left, y, red=not look.ink_saving)
        texts += written(words, detail, Rect(left, under, room))
        cells.append(cell)
        x, deepest = cell.right, max(deepest, len(words))
    foot = under + deepest * detail.leading + 0.3
    edge, gap = (EDGE, 0) if look.ink_saving else (None, 0.15)
    grounds = (replace(cell, height=foot - area.y).inset(gap, gap) for cell in cells)
    marks += [*(Box(rect, look.ground(_GROUND), edge, 0.3) for rect in grounds), *texts]
    return foot


def _fitting(slot: Slot, style: Type, room: float) -> Type:
    """A long figure, such as "–/4 or 6/2", is set smaller."""
    needed = signs_width(slot.marks, style)
    return style if needed <= room else replace(style, size=int(style.size * room / needed))
