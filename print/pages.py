"""Cards laid out on pages, with their cut marks, the footer and the scale check."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace

from cards_data.base import DOT
from cards_data.frozen import frozen
from print.dimensions import EDGE, GREY, WIDTH
from print.marks import Band, Box, Mark, Rect, Stroke, TextMark, total_height, written
from print.options import PAPER_SIZES, Options
from print.style import INK
from print.typeface import Type

MARGIN = 10.0
_CUT, _CUT_GAP = 2.8, 0.8
"""How far a cut mark reaches from its card, and how far off it starts."""
_FOOT = Type(8, color=GREY)
_FOOT_HEIGHT = 2 * _FOOT.leading + 0.4
_SCALE = 50.0


@frozen
class Sheet:
    """Something to cut out: a card, the roster, a CAP track."""

    bookmark: tuple[str, ...]
    """Its title, after that of its group if it has one."""
    bands: Sequence[Band]
    again: Sequence[Band] = ()
    """What heads its continuation, if it runs over."""
    back: Sequence[Band] = ()
    """Its reverse, which follows it and is at least as large."""
    height: float = 0
    """The least height of each of its faces. Cards have one size, so that they stack."""
    cut_out: bool = True
    """False for a whole page that is used as it is, and so has no cut marks."""


@dataclass
class PrintedPage:
    strips: list[tuple[float, float, Sequence[Mark]]] = field(default_factory=list)
    """Marks, with the place that they are measured from."""
    bookmarks: list[tuple[tuple[str, ...], float]] = field(default_factory=list)
    frames: list[Rect] = field(default_factory=list)
    cut_out: bool = True


def page_room(options: Options) -> float:
    """The height of a card that has a page to itself."""
    return PAPER_SIZES[options.paper][1] - 2 * MARGIN - _FOOT_HEIGHT - 2 * _CUT


def card_room(options: Options) -> float:
    """The height of every card. A compact one has half a page."""
    return page_room(options) if options.layout == "counters" else page_room(options) / 2 - _CUT


def pages(sheets: Iterable[Sheet], options: Options, tallest: float, footer: str) -> Iterator[PrintedPage]:
    """Lay the sheets out down numbered pages. One that is taller than `tallest` is split."""
    width, height = PAPER_SIZES[options.paper]
    left, first = (width - WIDTH) / 2, MARGIN + _CUT
    page, number, y = PrintedPage(), 1, first
    for sheet in sheets:
        for place, bands in enumerate(_faces(sheet, tallest)):
            bands.append(Band(max(0, sheet.height - total_height(bands))))
            tall = total_height(bands)
            if page.frames and y + tall > first + page_room(options) + 0.001:
                yield _finished(page, number, footer, height)
                page, number, y = PrintedPage(), number + 1, first
            if place == 0:
                page.bookmarks.append((sheet.bookmark, y))
            page.cut_out = sheet.cut_out
            page.frames.append(Rect(left, y, WIDTH, tall))
            for band in bands:
                page.strips.append((left, y, band.marks))
                y += band.height
            y += 2 * _CUT
    yield _finished(page, number, footer, height)


def _faces(sheet: Sheet, tallest: float) -> list[list[Band]]:
    front = list(_pieces(sheet, tallest))
    if not sheet.back:
        return front
    first, *rest = _pieces(replace(sheet, bands=sheet.back), tallest)
    spare = total_height(front[-1]) - total_height(first)
    return [*front, [*first, Band(max(0, spare))], *rest]


def _pieces(sheet: Sheet, tallest: float) -> Iterator[list[Band]]:
    """The sheet, or if it is too tall, the sheet and its continuations."""
    piece: list[Band] = []
    for band in sheet.bands:
        if band.marks and piece and sum(each.height for each in (*piece, band)) + 1 > tallest:
            carried = _carried(piece)
            yield _within([*piece[: len(piece) - len(carried)], Band(1)], tallest)
            piece = [*sheet.again, *carried]
        piece.append(band)
    yield _within(piece, tallest)


def _carried(piece: list[Band]) -> list[Band]:
    """Headings that would be left at the foot of a piece."""
    count = next((place for place, band in enumerate(reversed(piece)) if not band.heads), 0)
    return piece[len(piece) - count :]


def _within(piece: list[Band], tallest: float) -> list[Band]:
    """With the blank space at its foot cut down, if that alone makes it too tall."""
    last = max(place for place, band in enumerate(piece) if band.marks)
    used = sum(band.height for band in piece[: last + 1])
    return [*piece[: last + 1], Band(min(sum(band.height for band in piece) - used, max(0, tallest - used)))]


def _finished(page: PrintedPage, number: int, footer: str, height: float) -> PrintedPage:
    marks: list[Mark] = []
    for frame in page.frames:
        marks += [Box(frame, None, EDGE, 0.4), *(_cut_marks(frame) if page.cut_out else ())]
    area = Rect(page.frames[0].x, height - MARGIN - _FOOT_HEIGHT + 0.3, WIDTH)
    marks += _scale(Rect(area.right - _SCALE, area.y, _SCALE))
    lines = _FOOT.wrap(DOT.join(["afvcards", f"page {number}", footer]), WIDTH - _SCALE - 4)[:2]
    page.strips.append((0, 0, [*marks, *written(lines, _FOOT, area)]))
    return page


def _cut_marks(frame: Rect) -> Iterator[Stroke]:
    for x, outward in ((frame.x, -1), (frame.right, 1)):
        for y, downward in ((frame.y, -1), (frame.bottom, 1)):
            yield Stroke(((x + outward * _CUT_GAP, y), (x + outward * _CUT, y)), INK)
            yield Stroke(((x, y + downward * _CUT_GAP), (x, y + downward * (_CUT - 0.3))), INK)


def _scale(area: Rect) -> Iterator[Stroke | TextMark]:
    base = area.y + 2.8
    yield Stroke(((area.x, base), (area.right, base)), INK)
    for tick in range(0, int(_SCALE) + 1, 10):
        yield Stroke(((area.x + tick, base), (area.x + tick, base - (1.2 if tick % _SCALE else 2.2))), INK)
    yield from written(
        [f"At true size this is {_SCALE:g} mm (1.97 in)"], _FOOT, Rect(area.x, area.y + _FOOT.leading, _SCALE), 0.5
    )
