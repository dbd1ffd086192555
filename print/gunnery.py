"""To Hit and To Kill tables on paper, and the match-up sheet."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from cards_data.base import dotted
from cards_data.frozen import frozen
from print.dimensions import EDGE, GREY, INNER, PAD, Look
from print.marks import Band, Box, Mark, Rect, Stroke, TextMark, centred, flowed, written
from print.style import INK, RED, TONES
from print.typeface import Type
from tracker.asl.gunnery import matchups
from tracker.asl.gunnery.armor import FACINGS
from tracker.asl.gunnery.matchups import Matchup
from tracker.asl.gunnery.table import EXTRAS, PARTS, SHORT_LEGEND, GunTable, TableRow, range_words

_SHADE = TONES["gone"][0]
_FOLDS = (36, 30, 24)
"""The range, in hexes, at which a card's tables end: the greatest that leaves room for the two side by side."""
_BETWEEN, _AIR = 3.0, 3.0


@frozen
class _Part:
    """The To Hit or the To Kill rows of a gun, with ranges of their own."""

    title: str
    ranges: tuple[str, ...]
    rows: tuple[TableRow, ...]
    folded: bool = False
    """Whether longer ranges are left out."""


def gunnery_bands(tables: Sequence[GunTable], look: Look, every_range: bool = False) -> list[Band]:
    """To Hit beside To Kill, less the long ranges. With `every_range` they are one over the other."""
    bands: list[Band] = []
    small, folded = Type(look.small, color=GREY), False
    for table in tables:
        about = table.about and f"{table.about[0].upper()}{table.about[1:]}."
        runs = [(table.title, Type(look.small, True)), (" ".join([about, *table.remarks]), small)]
        bands += [*(replace(band, heads=True) for band in flowed(runs, INNER.x, INNER.width)), Band(0.3, heads=True)]
        if every_range:
            bands += [band for part in _parts(table) for each in _halves(part, look) for band in _across([each], look)]
            continue
        for fold in _FOLDS:
            parts = _parts(table, fold)
            if beside := sum(sum(_wants(part, look)) + _BETWEEN for part in parts) <= INNER.width + _BETWEEN:
                break
        bands += _across(parts, look) if beside else [band for part in parts for band in _across([part], look)]
        folded = folded or any(part.folded for part in parts)
    if not bands:
        return []
    legend = f"{SHORT_LEGEND} Longer ranges are left out." if folded else SHORT_LEGEND
    return [*bands, *flowed([(legend, small)], INNER.x, INNER.width), Band(look.size / 8)]


def _parts(table: GunTable, fold: int | None = None) -> list[_Part]:
    """Neighbouring ranges that agree in every row of a part are one column."""
    parts = []
    for key, group in groupby(table.rows, key=lambda row: row.part):
        rows = list(group)
        columns = zip(table.hexes, zip(*(row.cells for row in rows if row.cells), strict=True), strict=False)
        alike = [
            ([end for hexes, _ in same for end in hexes], figures)
            for figures, same in groupby(columns, key=lambda column: column[1])
            if set(figures) != {"–"}
        ]
        kept = [(hexes, figures) for hexes, figures in alike if fold is None or hexes[0] <= fold]
        cells = zip(*(figures for _, figures in kept), strict=True)
        shown = tuple(replace(row, cells=next(cells, ())) if row.cells else row for row in rows)
        parts.append(_Part(PARTS[key], tuple(range_words(hexes) for hexes, _ in kept), shown, len(kept) < len(alike)))
    return parts


def _halves(part: _Part, look: Look) -> list[_Part]:
    """The part, or its near and its far ranges if it is too wide."""
    if sum(_wants(part, look)) <= INNER.width:
        return [part]
    half = (len(part.ranges) + 1) // 2
    near = tuple(replace(row, cells=row.cells[:half]) for row in part.rows)
    far = tuple(replace(row, cells=row.cells[half:], extras=()) for row in part.rows if row.cells)
    return [_Part(part.title, part.ranges[:half], near), _Part(part.title, part.ranges[half:], far)]


def _heads(part: _Part) -> tuple[str, ...]:
    extras = EXTRAS if any(row.extras for row in part.rows) else ()
    return part.title, *(part.ranges or ("",)), *extras


def _wants(part: _Part, look: Look) -> list[float]:
    """The least width of each column."""
    head, bold = Type(look.small, True), look.type(True)
    wants = [max(head.width(words), bold.width("−2")) + _AIR for words in _heads(part)]
    wants[0] = max(wants[0], *(bold.width(row.label) + _AIR for row in part.rows))
    ranges = max(1, len(part.ranges))
    lacking = max(look.type().width(row.words) + 1 for row in part.rows) - sum(wants[1 : ranges + 1])
    for place in range(1, ranges + 1):
        wants[place] += max(0, lacking) / ranges
    return wants


def _across(parts: Sequence[_Part], look: Look) -> list[Band]:
    """The parts side by side, which stay together on one card."""
    wants = [_wants(part, look) for part in parts]
    spare = (INNER.width - _BETWEEN * (len(parts) - 1) - sum(map(sum, wants))) / sum(map(len, wants))
    height, x = look.type().leading * (1.14 if look.size > 8 else 1.06), INNER.x
    marks: list[Mark] = []
    for part, widths in zip(parts, wants, strict=True):
        columns = _spread(widths, x, sum(widths) + min(spare, 8) * len(widths))
        marks += _drawn(part, columns, height, look)
        x = columns[-1].right + _BETWEEN
    return [Band(height * (1 + max(len(part.rows) for part in parts)) + 0.8, marks)]


def _drawn(part: _Part, columns: Sequence[Rect], height: float, look: Look) -> Iterator[Mark]:
    head, count = Type(look.small, True), max(1, len(part.ranges))
    left, right, foot = columns[0].x, columns[-1].right, height * (1 + len(part.rows))
    yield Box(Rect(left, 0, right - left, height), look.ground(_SHADE))
    for words, rect in zip(_heads(part), columns, strict=True):
        place = Rect(rect.x + 1, (height - head.leading) / 2, rect.width - 2)
        yield from written([words], head, place, 0 if rect is columns[0] else 0.5)
    reach = Rect(columns[1].x, 0, columns[count].right - columns[1].x)
    for number, row in enumerate(part.rows, 1):
        style = look.type(color=RED if row.red and not look.ink_saving else INK)
        top = number * height
        y = top + (height - style.leading) / 2
        yield Stroke(((left, top), (right, top)), EDGE, 0.25)
        yield TextMark(left + 1, y, row.label, look.type(True))
        cells = [*zip(row.cells, columns[1:], strict=False)] if row.cells else [(row.words, reach)]
        for text, rect in (*cells, *zip(row.extras, columns[count + 1 :], strict=False)):
            yield TextMark(rect.x + (rect.width - style.width(text)) / 2, y, text, style)
        if row.struck:
            yield Stroke(((left + 0.4, top + height / 2), (right - 0.4, top + height / 2)), INK, 0.9)
    for rect in (columns[1], *columns[count + 1 : count + 2]):
        yield Stroke(((rect.x, 0), (rect.x, foot)), EDGE, 0.25)
    yield Stroke(((left, 0), (right, 0), (right, foot), (left, foot)), EDGE, 0.5, closed=True)


def _spread(wants: Sequence[float], left: float, width: float) -> list[Rect]:
    spare = (width - sum(wants)) / max(1, len(wants))
    return [Rect(left + sum(wants[:place]) + place * spare, 0, want + spare) for place, want in enumerate(wants)]


def matchup_bands(title: str, found: Sequence[Matchup], look: Look) -> Iterator[Band]:
    """The match-up sheet. `found` must be in order of side."""
    look = replace(look, size=9, small=8)
    yield Band(1)
    yield from flowed([(dotted(title, "match-ups"), Type(16, True))], INNER.x, INNER.width)
    yield from flowed([(matchups.LEGEND, look.type(color=GREY))], INNER.x, INNER.width)
    for side, own in groupby(found, key=lambda each: each.side):
        heading = [Band(2), *flowed([(f"{side} guns", Type(13, True))], INNER.x, INNER.width)]
        yield from (replace(band, heads=True) for band in heading)
        for each in own:
            yield from _matchup(each, look)
    yield Band(PAD)


def _matchup(found: Matchup, look: Look) -> Iterator[Band]:
    names, bold, small = 44.0, look.type(True), Type(look.small, color=GREY)
    across = len(found.rounds) * len(FACINGS)
    columns = _spread([0] * across, INNER.x + names, min(INNER.width - names, 16 * across))
    whole = Rect(INNER.x, 0, columns[-1].right - INNER.x)
    title = bold.wrap(found.title, names - 2)
    height = max(2, len(title)) * bold.leading + 0.6
    marks: list[Mark] = [Box(replace(whole, height=height), look.ground(_SHADE), EDGE)]
    marks += written(title, bold, Rect(INNER.x + 1, (height - len(title) * bold.leading) / 2, names))
    for name, rect in zip(found.rounds, columns[:: len(FACINGS)], strict=True):
        marks += written([name], bold, Rect(rect.x, 0.3, rect.width * len(FACINGS)), 0.5)
    for facing, rect in zip(FACINGS * len(found.rounds), columns, strict=True):
        marks += written([facing], small, replace(rect, y=height - small.leading - 0.3), 0.5)
    yield Band(1.5, heads=True)
    yield Band(height, [*marks, *_dividers(columns, height)], heads=True)
    for place, (enemy, cells) in enumerate(found.rows):
        lines = look.type().wrap(enemy, names - 2)
        height = len(lines) * bold.leading + 0.6
        marks = [
            Box(replace(whole, height=height), None, EDGE, 0.3),
            *written(lines, look.type(), Rect(INNER.x + 1, 0.3, names)),
        ]
        for text, rect in zip(cells, columns, strict=True):
            snug = text if look.type().width(text) < rect.width - 1 else text.replace(" ", "")
            marks += centred([([snug], look.type())], replace(rect, height=height))
        yield Band(
            height,
            [*marks, *_dividers(columns, height)],
            heads=len(found.rows) < 20 and bool(found.remarks or place < len(found.rows) - 1),
        )
    for remark in found.remarks:
        yield from flowed([(remark, small)], INNER.x, INNER.width)


def _dividers(columns: Sequence[Rect], height: float) -> list[Stroke]:
    return [Stroke(((rect.x, 0), (rect.x, height)), INK) for rect in columns[:: len(FACINGS)]]
