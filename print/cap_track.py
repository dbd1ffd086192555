"""The Conflict of Heroes CAP tracks on paper."""

from collections.abc import Iterator
from functools import partial

from cards_data.base import DOT
from print.card import Band
from print.pen import Pen, Type
from print.style import INK, MUTED, TONES, WHITE
from tracker.coh.view import Space, TrackView

_ACROSS, _PAD, _GAP = 8, 2.0, 1.0


def track_bands(view: TrackView, width: float) -> Iterator[Band]:
    side = (width - 2 * _PAD + _GAP) / _ACROSS - _GAP
    yield Band(12, partial(_title, view, width))
    for start in range(0, len(view.spaces), _ACROSS):
        yield Band(side + _GAP, partial(_spaces, view.spaces[start : start + _ACROSS], side))
    yield Band(_PAD - _GAP, lambda pen, x, top: None)


def _title(view: TrackView, width: float, pen: Pen, x: float, top: float) -> None:
    pen.box(x, top, width, 10, TONES["gone"][0], None)
    in_hand = [f"CAPs in hand {view.caps}"] if any(space.marker for space in view.spaces) else []
    summary, style = DOT.join([*in_hand, view.summary]), Type(11)
    name = Type(17, True).shrunk(view.name, width - style.width(summary) - 10, 5)
    pen.text(x + 3, top + 5 - name.leading / 2, view.name, name)
    pen.text(x + width - 3, top + 5 - style.leading / 2, summary, style, align=1)


def _spaces(spaces: tuple[Space, ...], side: float, pen: Pen, x: float, top: float) -> None:
    for place, space in enumerate(spaces):
        left = x + _PAD + place * (side + _GAP)
        ground, ink = (INK, WHITE) if space.marker else TONES["bad"] if space.loss else (WHITE, INK)
        pen.box(left, top, side, side, ground, INK if space.start else MUTED, pen=2 if space.start else 0.5)
        number = Type(24, True, MUTED if space.above and not space.marker else ink)
        pen.text(left + side / 2, top + side / 2 - number.leading / 2 - 1, str(space.number), number, align=0.5)
        pen.text(left + side / 2, top + side - 5.5, space.caption, Type(9, True, ink), align=0.5)
