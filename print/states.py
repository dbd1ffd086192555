"""The states that a normal box names, each beside a small square to tick."""

from collections.abc import Sequence
from functools import lru_cache

from print.dimensions import GREY, SMALLEST, Look
from print.marks import Mark, Rect, Stroke, TextMark

_SQUARE, _AFTER_SQUARE, _BETWEEN, _EDGE, _TAB = 1.8, 0.4, 0.9, 0.7, 11


@lru_cache(maxsize=32)
def state_width(states: tuple[str, ...], look: Look) -> float:
    """The least width of a box that holds them within the height of a row."""
    if not states:
        return 0
    width = max(map(_width, states)) + 2 * _EDGE + 0.01
    while len(_lines(states, width)) * SMALLEST.leading > look.row:
        width += 0.5
    return width


def state_marks(states: Sequence[str], span: Rect, look: Look) -> list[Mark]:
    """For a box across `span`, at least `state_width` wide. Each has a line to itself if the row is tall enough."""
    lines = [[state] for state in states]
    if len(lines) * SMALLEST.leading > look.row:
        lines = _lines(states, span.width)
    step = min(SMALLEST.leading * 1.3, (look.row - 0.4) / max(1, len(lines)))
    marks: list[Mark] = []
    for number, line in enumerate(lines):
        x, y = span.x + _EDGE, 0.2 + number * step + (step - SMALLEST.leading) / 2
        for state in line:
            if len(line) == 2 and state != line[0] and _width(state) <= span.width / 2 - _EDGE:
                x = max(x, span.x + min(span.width / 2, _TAB))  # Second states stand under one another.
            top, foot = y + 0.55, y + 0.55 + _SQUARE
            marks.append(Stroke(((x, top), (x + _SQUARE, top), (x + _SQUARE, foot), (x, foot)), GREY, 0.35, True))
            marks.append(TextMark(x + _SQUARE + _AFTER_SQUARE, y, state, SMALLEST))
            x += _width(state) + _BETWEEN
    return marks


def _width(state: str) -> float:
    return _SQUARE + _AFTER_SQUARE + SMALLEST.width(state)


def _lines(states: Sequence[str], width: float) -> list[list[str]]:
    lines: list[list[str]] = []
    for state in states:
        if lines and sum(_width(each) + _BETWEEN for each in lines[-1]) + _width(state) <= width - 2 * _EDGE:
            lines[-1].append(state)
        else:
            lines.append([state])
    return lines
