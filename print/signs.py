"""A counter's figures on paper, each with its sign. `cards_data.counter` makes the lines of figures."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from reportlab.lib.units import mm

from cards_data import signs
from print.marks import Mark, Solid, Stroke, TextMark
from print.style import RED
from print.typeface import ASCENT, Type

LEGEND = "A small wedge marks a figure that is red on the counter."


def signs_width(line: Sequence[signs.Mark], style: Type) -> float:
    """In millimetres."""
    return _width(tuple(line), style)


@lru_cache(maxsize=1024)
def _width(line: tuple[signs.Mark, ...], style: Type) -> float:
    em = style.size / mm
    return em * signs.line_width(line, lambda text: style.width(text) / em)


def signed(line: Sequence[signs.Mark], style: Type, x: float, y: float, red: bool = True) -> list[Mark]:
    """One line of figures from its top left corner. It is `style.leading` tall, but a circle may stand a little out.

    Without `red`, as for ink saving, a red figure is known by its wedge alone.
    """
    em = style.size / mm
    middle = y + style.leading * ASCENT - signs.BASELINE * em
    marks: list[Mark] = []
    for offset, figure, sign in signs.set_in_line(line, lambda text: style.width(text) / em):
        left, ink = x + offset * em, replace(style, color=RED) if figure.red and red else style
        if figure.text:
            marks.append(TextMark(left + sign.text_x * em, y, figure.text, ink))
        for trace in sign.traces:
            points = tuple((left + across * em, middle + down * em) for across, down in trace.points)
            if trace.pen:
                marks.append(Stroke(points, ink.color, trace.pen * style.size, trace.closed))
            else:
                marks.append(Solid(points, ink.color))
    return marks
