"""The Conflict of Heroes CAP tracks on paper, with spaces that take a one-inch counter."""

from collections.abc import Iterator

from cards_data.base import dotted
from print.look import GREY, INNER, PAD, Look
from print.marks import Band, Box, Mark, Rect, centred, flowed
from print.style import INK, WHITE
from print.typeface import Type
from tracker.coh.view import Space, TrackView

_ACROSS = 6
_SPACE = Rect(0, 0, INNER.width / _ACROSS, 27.0)


def track_bands(view: TrackView, rule: str, look: Look) -> Iterator[Band]:
    in_hand = f"CAPs in hand {view.caps}" if any(space.marker for space in view.spaces) else ""
    yield Band(1)
    yield from flowed([(view.name, Type(20, True))], INNER.x, INNER.width)
    yield from flowed([(dotted(in_hand, view.summary), Type(11))], INNER.x, INNER.width)
    yield Band(1.5)
    for start in range(0, len(view.spaces), _ACROSS):
        spaces = enumerate(view.spaces[start : start + _ACROSS])
        yield Band(_SPACE.height, [mark for place, space in spaces for mark in _space(space, place, look)])
    yield Band(1.5)
    yield from flowed([(rule, Type(10))], INNER.x, INNER.width)
    yield Band(PAD)


def _space(space: Space, place: int, look: Look) -> list[Mark]:
    rect = Rect(INNER.x + place * _SPACE.width, 0, _SPACE.width, _SPACE.height)
    box, ink = look.toned(rect, "bad" if space.loss else "quiet")
    if space.marker:
        box, ink = (Box(rect, None, INK, 3), INK) if look.ink_saving else (Box(rect, INK, INK), WHITE)
    elif space.start and not space.loss:
        box = Box(rect, None, INK, 2)
    ink = INK if ink == GREY and not space.above else ink
    return [box, *centred([([str(space.number)], Type(28, True, ink)), ([space.caption], Type(10, True, ink))], rect)]
