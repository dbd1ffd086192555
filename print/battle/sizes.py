"""The sizes of a battle sheet, from the most generous to the tightest."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from cards_data.frozen import frozen
from print.dimensions import GREY, INNER
from print.marks import Band, Mark, Solid, Stroke, TextMark, flowed
from print.style import TONES
from print.typeface import Type

SMALL, SMALL_BOLD, SMALL_GREY = Type(7), Type(7, True), Type(7, color=GREY)
SHADE = TONES["gone"][0]
Block = Sequence[Band]
"""Strips that stay on one page, unless they are taller than a page."""


@frozen
class Sizes:
    text: float
    """Of special rules and of a chart's figures, in points."""
    value: float
    """Of a type's figures, in points."""
    row: float
    """The height of a vehicle's row."""
    line: float
    """The height of a chart's line."""
    drawing: float
    """The width of the longest drawing."""
    gap: float
    extras: bool = True
    """Whether a type has reminders of its traits, and the back has the Guns that the enemy is likely to have."""
    short_rules: bool = False
    """Whether special rules are in their short forms."""


SIZES = (
    Sizes(text=9, value=13, row=7, line=5.2, drawing=44, gap=3.5),
    Sizes(text=8.5, value=12.5, row=6, line=4.6, drawing=41, gap=2.5),
    Sizes(text=8, value=12, row=5.2, line=4.1, drawing=38, gap=2),
    Sizes(text=8, value=11, row=4.6, line=3.7, drawing=34, gap=1.4),
    Sizes(text=8, value=11, row=4.2, line=3.45, drawing=30, gap=0.9),
)
BRIEF = (replace(SIZES[-1], extras=False), replace(SIZES[-1], extras=False, short_rules=True))
"""For a force that is too large for one page even at the tightest."""


def moved(marks: Iterable[Mark], across: float = 0, down: float = 0) -> list[Mark]:
    """Copies of the marks, shifted right and down."""
    found: list[Mark] = []
    for mark in marks:
        if isinstance(mark, TextMark):
            found.append(replace(mark, x=mark.x + across, y=mark.y + down))
        elif isinstance(mark, Stroke | Solid):
            found.append(replace(mark, points=tuple((x + across, y + down) for x, y in mark.points)))
        else:
            found.append(replace(mark, rect=replace(mark.rect, x=mark.rect.x + across, y=mark.rect.y + down)))
    return found


def stacked(bands: Iterable[Band], top: float = 0) -> list[Mark]:
    """The marks of strips that lie one under another, as those of one strip."""
    marks: list[Mark] = []
    for band in bands:
        marks += moved(band.marks, down=top)
        top += band.height
    return marks


def heading(title: str, legend: str, sizes: Sizes) -> list[Band]:
    """The title of a part of the sheet, with its legend in small type on the same line if that fits."""
    style = Type(sizes.text + 2, True)
    left = INNER.x + style.width(title) + 2.5
    if left + SMALL_GREY.width(legend) > INNER.right:
        bands = [*flowed([(title, style)], INNER.x, INNER.width), *flowed([(legend, SMALL_GREY)], INNER.x, INNER.width)]
    else:
        lower = (style.leading - SMALL_GREY.leading) * 0.8
        bands = [Band(style.leading, [TextMark(INNER.x, 0, title, style), TextMark(left, lower, legend, SMALL_GREY)])]
    return [replace(band, heads=True) for band in (Band(sizes.gap), *bands, Band(0.3))]
