"""To Hit and To Kill tables on paper, and the match-up sheet."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from cards_data.base import dotted
from print.dimensions import EDGE, GREY, INNER, PAD, Look
from print.marks import Band, Box, Mark, Rect, Stroke, centred, flowed, written
from print.style import INK, RED, TONES
from print.typeface import Type
from tracker.asl.gunnery import matchups
from tracker.asl.gunnery.armor import FACINGS
from tracker.asl.gunnery.matchups import Matchup
from tracker.asl.gunnery.table import EXTRAS, SHORT_LEGEND, GunTable, TableRow

_SHADE = TONES["gone"][0]


def gunnery_bands(tables: Sequence[GunTable], look: Look) -> list[Band]:
    bands = [band for table in tables for band in _table(table, look, table is tables[-1])]
    return [*bands, Band(look.size / 8)] if bands else []


def _table(table: GunTable, look: Look, last: bool) -> Iterator[Band]:
    head, bold = Type(look.small, True), look.type(True)
    names = [f"{row.part} {row.label}" for row in table.rows]
    labels = max(head.width(table.title), *map(bold.width, names)) + 2
    extras = _spread([head.width(each) + 1.2 for each in EXTRAS], INNER.right - look.size * 2.9, look.size * 2.9)
    room = Rect(INNER.x + labels, 0, extras[0].x - INNER.x - labels)
    wants = [max(head.width(words), bold.width("−10")) + 0.5 for words in table.ranges]
    folded = sum(wants) > room.width
    columns = _spread([1] * len(wants) if folded else wants, room.x, room.width)
    height = 2 * head.leading if folded else head.leading
    marks: list[Mark] = [Box(replace(INNER, height=height), look.ground(_SHADE), EDGE, 0.4)]
    marks += written([table.title], head, Rect(INNER.x + 0.8, (height - head.leading) / 2, labels))
    for words, rect in zip((*table.ranges, *EXTRAS), (*columns, *extras), strict=True):
        marks += centred([(words.replace("–", " –" if folded else "–").split(), head)], replace(rect, height=height))
    yield Band(height, marks, heads=True)
    for place, (row, name) in enumerate(zip(table.rows, names, strict=True)):
        closes = place == len(names) - 1 or table.rows[place + 1].part != row.part
        cells = [*zip(row.cells, columns, strict=True)] if row.cells else [(row.words, room)]
        band = _row(row, name, [*cells, *zip(row.extras, extras, strict=False)], look, closes)
        rules = [Stroke(((rect.x, 0), (rect.x, band.height)), EDGE, 0.25) for _, rect in (*cells, ("", extras[0]))]
        yield replace(band, marks=[*rules, *band.marks], heads=place < len(names) - 1)
    said = " ".join(
        filter(
            None,
            [
                table.about and f"{table.about.capitalize()}.".replace("to hit", "To Hit"),
                *table.remarks,
                SHORT_LEGEND if last else "",
            ],
        )
    )
    yield from flowed([(said, Type(look.small, color=GREY))], INNER.x, INNER.width)


def _spread(wants: Sequence[float], left: float, width: float) -> list[Rect]:
    spare = (width - sum(wants)) / max(1, len(wants))
    return [Rect(left + sum(wants[:place]) + place * spare, 0, want + spare) for place, want in enumerate(wants)]


def _row(row: TableRow, name: str, cells: Sequence[tuple[str, Rect]], look: Look, closes: bool) -> Band:
    style = look.type(color=RED if row.red and not look.ink_saving else INK)
    height = style.leading * (1.05 if look.size > 8 else 1)
    lift = (height - style.leading) / 2
    marks: list[Mark] = [*written([name], look.type(True), Rect(INNER.x + 0.8, lift, 0))]
    marks += [mark for text, rect in cells for mark in written([text], style, replace(rect, y=lift), 0.5)]
    marks.append(Stroke(((INNER.x, height), (INNER.right, height)), INK if closes else EDGE, 0.5 if closes else 0.25))
    if row.struck:
        marks.append(Stroke(((INNER.x + 0.4, height / 2), (INNER.right - 0.4, height / 2)), INK, 0.9))
    return Band(height, marks)


def matchup_bands(title: str, found: Sequence[Matchup], look: Look) -> Iterator[Band]:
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
