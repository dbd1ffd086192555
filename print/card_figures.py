"""A printed card's drawing and its twelve figures, each in the same place on every card."""

from collections.abc import Sequence
from dataclasses import replace

from cards_data.drawing.scale import EVERY_TYPE, to_scale
from cards_data.drawing.vehicle import drawing_of
from cards_data.slots import Slot
from print.dimensions import EDGE, GREY, INNER, PAD, WIDTH, Look
from print.marks import Art, Band, Mark, Rect, Stroke, written
from print.signs import signed, signs_width
from print.typeface import Type
from tracker.asl.views.card import CardView

_Line = tuple[tuple[int, float], ...]
"""The place of each figure among the twelve, and its share of the width."""
_BESIDE_A_LARGE_DRAWING: tuple[_Line, ...] = (((0, 28), (1, 18), (2, 27)), ((3, 28), (5, 45)), ((4, 1),))
_UNDER_A_LARGE_DRAWING: _Line = ((6, 29), (7, 35), (8, 45), (9, 22), (10, 27), (11, 22))
_SHARES = (22, 21, 24, 19, 20, 20)
_BESIDE_A_SMALL_DRAWING = tuple(tuple(enumerate(_SHARES, first)) for first in (0, 6))
_GAP = 1.5


def figures_band(view: CardView, look: Look, picture: bytes | None = None) -> Band:
    """A drawing has the scale that all types share. A player's `picture` fills its box."""
    length, width = look.large_drawing or look.drawings[0]
    beside = Rect(PAD + length + 2, 0, INNER.width - length - 2)
    marks: list[Mark] = []
    y = 0.0
    for line in _BESIDE_A_LARGE_DRAWING if look.large_drawing else _BESIDE_A_SMALL_DRAWING:
        y = _place(view.slots, line, replace(beside, y=y), look, marks)
    y = max(y, width)
    image = picture or to_scale(drawing_of(view.card, view.schuerzen), EVERY_TYPE)
    marks.append(Art(Rect(PAD, (y - width) / 2, length, width), image, look.ink_saving))
    if look.large_drawing:
        y = _place(view.slots, _UNDER_A_LARGE_DRAWING, replace(INNER, y=y), look, marks)
    return Band(y + 1.2, [*marks, Stroke(((PAD, y + 0.4), (WIDTH - PAD, y + 0.4)), EDGE)])


def _place(slots: Sequence[Slot], line: _Line, area: Rect, look: Look, marks: list[Mark]) -> float:
    """Adds a line of figures to `marks`, and returns where it ends."""
    caption, value, detail = Type(look.small, True, GREY), Type(look.value, True), look.type()
    x, deepest, whole = area.x, 1, sum(share for _, share in line)
    for place, share in line:
        slot, room = slots[place], area.width * share / whole
        if slot.caption:
            marks += written([slot.caption.upper()], caption, Rect(x, area.y, room))
            style = _fitting(slot, value, room - _GAP)
            top = area.y + caption.leading + (value.leading - style.leading) / 2
            marks += signed(slot.marks, style, x, top, red=not look.ink_saving)
            words = detail.wrap(slot.detail, room - _GAP / 2)
            marks += written(words, detail, Rect(x, area.y + caption.leading + value.leading, room))
            deepest = max(deepest, len(words))
        x += room
    return area.y + caption.leading + value.leading + deepest * detail.leading + 0.4


def _fitting(slot: Slot, style: Type, room: float) -> Type:
    """A long figure, such as "–/4 or 6/2", is set smaller."""
    needed = signs_width(slot.marks, style)
    return style if needed <= room else replace(style, size=int(style.size * room / needed))
