"""A line of a counter's figures, each with its sign."""

from functools import lru_cache
from urllib.parse import quote

from cards_data.signs import Mark, Sign, Trace, line_width, sign_of
from ui.web.elements.element import Element, box, classes

_LETTER = 0.505
"""The width of a digit in ems. A sign stretches with its text, so this need only be near."""


def marks(line: tuple[Mark, ...]) -> Element:
    return box("marks", map(_mark, line))


def width_in_ems(line: tuple[Mark, ...]) -> float:
    """A little more than the line needs, and at least 1."""
    return max(1, line_width(line, lambda text: sum(0.66 if each.isupper() else _LETTER for each in text)))


@lru_cache(maxsize=512)
def _mark(mark: Mark) -> Element:
    text = _LETTER * len(mark.text)
    sign = sign_of(mark, text)
    look, style = classes(signed=sign.traces, red=mark.red, joined=mark.joined), {}
    if sign.traces:
        around = f"0 {sign.width - sign.text_x - text:.2f}em 0 {sign.text_x:.2f}em"
        drawn = quote(_svg(sign), safe=" ,=/:'")
        style = {"--around": around, "--sign": f'url("data:image/svg+xml,{drawn}")'}
    return box(look, mark.text, tag="span", style=style)


def _svg(sign: Sign) -> str:
    """In hundredths of an em. It is 1.4 em tall, as the style sheet expects."""
    return (
        f"<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 -70 {sign.width * 100:.0f} 140' "
        f"preserveAspectRatio='none'>{''.join(map(_path, sign.traces))}</svg>"
    )


def _path(trace: Trace) -> str:
    points = " ".join(f"{x * 100:.0f},{y * 100:.0f}" for x, y in trace.points)
    paint = f" fill='none' stroke='black' stroke-width='{max(6, trace.pen * 100):.0f}'" if trace.pen else ""
    return f"<path d='M{points}{'z' if trace.closed else ''}'{paint}/>"
