"""The signs of a counter as plain geometry, from which the window, the browser and the PDF all draw.

Sizes are in ems of the text. x runs from the mark's left edge, and y down from the middle of its digits.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import Literal

from cards_data.drawing.shapes import Point, polar
from cards_data.frozen import frozen

Frame = Literal[
    "none", "box", "circle", "wheel", "oval", "wheel-and-oval", "two-wheels", "ring", "square", "thick-square",
    "cornerless-square", "star",
]  # fmt: skip
"""From "ring" on they hold no text."""

GAP, BASELINE = 0.22, 0.355
"""Between two marks, and from the middle of the digits down to their foot."""
REACH = 0.68
"""No sign goes further above or below the middle of the digits."""
_THIN, _PLAIN, _THICK = 0.05, 0.07, 0.17
_FLAG = 0.36


@frozen
class Mark:
    """One figure with its sign, a sign alone, or the word between two."""

    text: str
    frame: Frame = "none"
    red: bool = False
    """It also gets a small wedge, which is what shows in black and white."""
    overlined: bool = False
    underlined: bool = False
    joined: bool = False
    """It follows the mark before it with next to no gap."""


@frozen
class Trace:
    points: tuple[Point, ...]
    pen: float = _PLAIN
    """0 is a solid shape."""
    closed: bool = True


@frozen
class Sign:
    """What is drawn with one mark."""

    width: float
    text_x: float
    traces: tuple[Trace, ...]


@lru_cache(maxsize=512)
def sign_of(mark: Mark, text_width: float) -> Sign:
    """The sign around a text of that width."""
    sign = _framed(mark.frame, text_width)
    width, traces = sign.width, list(sign.traces)
    for wanted, y in ((mark.overlined, -0.48), (mark.underlined, 0.52)):
        if wanted:
            traces.append(Trace(((sign.text_x, y), (sign.text_x + text_width, y)), 0.09, closed=False))
    if mark.red:
        left = width + 0.03 if mark.frame in ("none", "box") else width - 0.08
        traces.append(Trace(((left, -0.52), (left + _FLAG, -0.52), (left + _FLAG / 2, -0.2)), 0))
        width = left + _FLAG
    return Sign(width, sign.text_x, tuple(traces))


def set_in_line(marks: Sequence[Mark], measure: Callable[[str], float]) -> Iterator[tuple[float, Mark, Sign]]:
    """Each mark with its left edge and its sign. `measure` gives the width of a text in ems."""
    x = 0.0
    for place, mark in enumerate(marks):
        if place:
            x += gap_before(mark)
        sign = sign_of(mark, round(measure(mark.text), 2))
        yield x, mark, sign
        x += sign.width


def line_width(marks: Sequence[Mark], measure: Callable[[str], float]) -> float:
    """In ems."""
    return max((x + sign.width for x, _, sign in set_in_line(marks, measure)), default=0)


def gap_before(mark: Mark) -> float:
    return 0.04 if mark.joined else GAP


def plain_words(marks: Sequence[Mark]) -> str:
    """The text of a line, without its signs."""
    return "".join(mark.text if mark.joined else f" {mark.text}" for mark in marks if mark.text).strip()


def _framed(frame: Frame, text: float) -> Sign:
    match frame:
        case "none":
            return Sign(text, 0, ())
        case "box":
            half = max(0.46, text / 2 + 0.16)
            return _about_centre(text, Trace(_rectangle(half, 0.52)))
        case "circle":
            return _about_centre(text, Trace(_ellipse(max(0.55, text / 2 + 0.2), 0.55 if text < 0.6 else 0.6)))
        case "wheel":
            return _about_centre(text, Trace(_ellipse(max(0.65, text / 2 + 0.14), 0.65), _THIN))
        case "oval":
            return _about_centre(text, Trace(_oval(max(0.3, text / 2 - 0.14)), _THIN))
        case "wheel-and-oval":
            straight = max(0.2, text / 2 - 0.24)
            wheel = _arc(0.34, -0.34, 0.34, straight + 0.62, 0)
            return _about_centre(text, Trace(_oval(straight), _THIN), Trace(wheel, _THIN, closed=False))
        case "two-wheels":
            # The circles cross 0.44 above and below the middle, just clear of the digits.
            lobes = (*_arc(0.58, -0.363, 0.363, 0.378, 0), *_arc(0.58, 0.137, 0.863, -0.378, 0))
            return _about_centre(text, Trace(lobes, _THIN))
        case "ring":
            return _about_centre(0, Trace(_ellipse(0.42, 0.42), _THIN))
        case "square":
            return _about_centre(0, Trace(_rectangle(0.38, 0.38), _THIN))
        case "thick-square":
            return _about_centre(0, Trace(_rectangle(0.32, 0.32), _THICK))
        case "cornerless-square":
            across = [((-0.2, y), (0.2, y)) for y in (-0.33, 0.33)]
            sides = (*across, *(tuple((y, x) for x, y in side) for side in across))
            return _about_centre(0, *(Trace(side, _THICK, closed=False) for side in sides))
        case "star":
            corners = (polar(0.17 if n % 2 else 0.43, n / 10 - 0.25, 0, 0.03) for n in range(10))
            return _about_centre(0, Trace(tuple(corners), 0))


def _about_centre(text: float, *traces: Trace) -> Sign:
    """The sign of traces that lie about the middle of the text."""
    left = min(x - trace.pen / 2 for trace in traces for x, _ in trace.points)
    right = max(x + trace.pen / 2 for trace in traces for x, _ in trace.points)
    moved = (Trace(tuple((x - left, y) for x, y in trace.points), trace.pen, trace.closed) for trace in traces)
    return Sign(right - left, -left - text / 2, tuple(moved))


def _rectangle(across: float, down: float) -> tuple[Point, ...]:
    return (-across, -down), (across, -down), (across, down), (-across, down)


def _ellipse(across: float, down: float) -> tuple[Point, ...]:
    return tuple((across * x, down * y) for x, y in (polar(1, n / 28) for n in range(28)))


def _arc(radius: float, start: float, end: float, x: float, y: float) -> tuple[Point, ...]:
    """Clockwise between two shares of a turn."""
    steps = round(28 * (end - start))
    return tuple(polar(radius, start + (end - start) * n / steps, x, y) for n in range(steps + 1))


def _oval(straight: float) -> tuple[Point, ...]:
    return (*_arc(0.52, -0.25, 0.25, straight, 0), *_arc(0.52, 0.25, 0.75, -straight, 0))
