"""A reference page on paper."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from print.dimensions import EDGE, GREY, INNER, PAD, Look
from print.marks import Band, Box, Mark, Rect, flowed, written
from print.style import TONES
from print.typeface import Type
from tracker.core.view import ReferencePage

_ACROSS, _DOWN = 1.5, 1.1
"""The space around a cell's text."""


def reference_bands(page: ReferencePage, look: Look) -> Iterator[Band]:
    """A reference page: its title, note and tables."""
    yield Band(1)
    yield from flowed([(page.title, Type(18, True))], INNER.x, INNER.width)
    yield from flowed([(page.note, Type(10, color=GREY))], INNER.x, INNER.width)
    for table in page.tables:
        heading = [Band(3), *flowed([(table.title, Type(13, True))], INNER.x, INNER.width), Band(0.8)]
        heading += [_row(table.heads, table.widths, look, head=True)] if table.heads else []
        yield from (replace(band, heads=True) for band in heading)
        yield from (_row(row, table.widths, look) for row in table.rows)
    yield Band(PAD)


def _row(texts: Sequence[str], shares: Sequence[int], look: Look, head: bool = False) -> Band:
    cells, x = [], INNER.x
    for place, (text, share) in enumerate(zip(texts, shares, strict=True)):
        rect, style = Rect(x, 0, INNER.width * share / sum(shares)), Type(10, head or not place)
        cells.append((rect, style, style.wrap(text, rect.width - 2 * _ACROSS)))
        x = rect.right
    height = max(len(lines) * style.leading for _, style, lines in cells) + 2 * _DOWN
    marks: list[Mark] = []
    for rect, style, lines in cells:
        marks.append(Box(replace(rect, height=height), look.ground(TONES["gone"][0]) if head else None, EDGE))
        marks += written(lines, style, rect.inset(_ACROSS, _DOWN))
    return Band(height, marks)
