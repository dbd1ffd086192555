"""The whole force on one page: a line for each card, and a box for each vehicle."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from cards_data.nations import nation_of
from print.abbreviations import fitting
from print.dimensions import EDGE, GREY, INNER, PAD, Look
from print.marks import Band, Box, Mark, Rect, Stroke, TextMark, flowed
from print.style import INK
from print.typeface import Type
from tracker.asl.model.table_cards import ROWS_ON_A_CARD
from tracker.asl.views.roster import RosterLine, RosterSide

# From the most generous: the size of the type, the height of a line, and whether figures have a line of their own.
_DENSITIES = ((10, 17.0, True), (10, 12.0, True), (9, 8.5, True), (8, 7.2, True), (8, 3.9, False))
_ROOMY = 10
"""With type of this size, each card has a line to itself."""
_NAMES, _WIDE_NAMES = 58.0, 84.0


def roster_bands(
    title: str,
    sides: Sequence[RosterSide],
    look: Look,
    tallest: float,
    scenario: Sequence[tuple[str, str]] = (),
    turn: str = "",
) -> list[Band]:
    """The type is as large as one page allows. `scenario` is the scenario card, as (heading, text)."""
    for size, height, two_lines in _DENSITIES:
        sized = replace(look, size=size, row=height)
        bands = [Band(1), *flowed([(title, Type(16, True))], INNER.x, INNER.width)]
        bands += flowed([(turn, Type(size + 2, True))], INNER.x, INNER.width)
        bands += [band for heading, text in scenario for band in _paragraph(heading, text, sized)]
        bands += [band for side in sides for band in _side(side, sized, two_lines)] + [Band(PAD)]
        if sum(band.height for band in bands) <= tallest:
            break
    return bands


def _paragraph(heading: str, text: str, look: Look) -> Iterator[Band]:
    first, *others = text.split("\n")
    yield Band(0.8)
    yield from flowed([(f"{heading}:", look.type(True)), (first, look.type())], INNER.x, INNER.width)
    for line in others:
        yield from flowed([(line, look.type())], INNER.x, INNER.width)


def _side(side: RosterSide, look: Look, two_lines: bool) -> Iterator[Band]:
    yield Band(look.size / 4, heads=True)
    heading = [(side.name, Type(look.size + 3, True)), (side.remark, Type(look.size + 3, color=GREY))]
    yield from (replace(band, heads=True) for band in flowed(heading, INNER.x, INNER.width))
    yield Band(0.5, heads=True)
    names = _names_width(side.lines, look, two_lines)
    strips = [[line] for line in side.lines] if look.size >= _ROOMY else _strips(side.lines, names)
    yield from (_strip(lines, names, look, two_lines) for lines in strips)


def _names_width(lines: Sequence[RosterLine], look: Look, two_lines: bool) -> float:
    """As narrow as the names and figures allow."""
    widths = [(look.type(True).width(line.title), look.type().width(line.figures)) for line in lines]
    wanted = max((max(pair) if two_lines else sum(pair) + 1 for pair in widths), default=0)
    return min(wanted + 2.1, _NAMES if two_lines else _WIDE_NAMES)


def _strips(lines: Sequence[RosterLine], names: float) -> list[list[RosterLine]]:
    """Cards with few vehicles stand side by side."""
    box = (INNER.width - names) / ROWS_ON_A_CARD
    strips: list[list[RosterLine]] = []
    for line in lines:
        if strips and sum(names + box * len(each.vehicles) for each in (*strips[-1], line)) <= INNER.width:
            strips[-1].append(line)
        else:
            strips.append([line])
    return strips


def _strip(lines: Sequence[RosterLine], names: float, look: Look, two_lines: bool) -> Band:
    """The vehicles' boxes share all the width that the names leave."""
    box = (INNER.width - names * len(lines)) / sum(len(line.vehicles) for line in lines)
    boxes: list[Box] = []
    texts: list[list[Band]] = []
    starts, x = [], INNER.x
    for line in lines:
        starts.append(x)
        runs = [(line.title, look.type(True)), (line.figures, look.type(color=GREY))]
        paragraphs = [[run] for run in runs] if two_lines else [runs]
        texts.append([band for each in paragraphs for band in flowed(each, x + 1, names - 2)])
        boxes.append(Box(Rect(x, 0, names), look.ground(nation_of(line.nation).tint), EDGE))
        x += names
        for seen in line.vehicles:
            toned, ink = look.toned(Rect(x, 0, box), seen.tone)
            words = [
                (seen.letter, look.type(True, INK if ink == GREY else ink)),
                (fitting(", ".join(seen.troubles), look.type(), box - 1.4), look.type(color=ink)),
            ]
            texts.append(flowed(words, x + 0.7, box - 1.4))
            boxes.append(toned)
            x += box
    height = max(look.row, *(sum(band.height for band in bands) + 0.5 for bands in texts))
    marks: list[Mark] = [replace(each, rect=replace(each.rect, height=height)) for each in boxes]
    marks += [Stroke(((left, 0), (left, height)), INK, 2) for left in starts]
    for bands in texts:
        for place, band in enumerate(bands):
            marks += [replace(text, y=0.25 + place * band.height) for text in band.marks if isinstance(text, TextMark)]
    return Band(height, marks)
