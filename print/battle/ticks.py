"""A row of boxes to tick for each vehicle or Gun of a type."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from cards_data.frozen import frozen
from print.battle.sizes import SHADE, SMALL, SMALL_BOLD, Sizes, moved
from print.dimensions import EDGE, GREY, INNER, Look
from print.marks import Band, Box, Mark, Rect, Stroke, centred, written
from print.style import INK, TONES, WHITE
from print.typeface import Type
from tracker.asl.views.battle.ticks import TickGrid, TickRow

_LETTER, _LEADER, _LEAST_NOTES, _LEAST_BOX, _WIDEST_BOX = 6.5, 9.5, 17.0, 4.4, 8.0
_BETWEEN = 2.0


@frozen
class _Group:
    title: str
    places: tuple[int, ...]
    """Those of its columns in the grid."""
    widths: tuple[float, ...]


def grid_bands(grid: TickGrid, sizes: Sizes, look: Look) -> Iterator[Band]:
    """Short rows stand side by side, and boxes that one row cannot hold follow in a second grid."""
    groups = list(_groups(grid))
    fixed = _LETTER + _LEAST_NOTES + (_LEADER if grid.has_leader else 0)
    if len(grid.rows) > 1 and 2 * (fixed + 6 + _width(groups)) + _BETWEEN <= INNER.width:
        yield from _side_by_side(grid, groups, sizes, look)
        return
    while fixed + _width(groups) > INNER.width:
        count = max(n for n in range(1, len(groups) + 1) if n == 1 or _LETTER + _width(groups[:n]) <= INNER.width)
        count = max(1, min(count, len(groups) - 3))
        yield from _table(grid, grid.rows, groups[:count], INNER.width, False, sizes, look)
        groups = groups[count:]
    yield from _table(grid, grid.rows, groups, INNER.width, True, sizes, look)


def _groups(grid: TickGrid) -> Iterator[_Group]:
    for title, found in groupby(enumerate(grid.columns), key=lambda each: each[1].group):
        places, columns = zip(*found, strict=True)
        widths = [max(_LEAST_BOX, min(SMALL.width(column.heading), 14) + 1.1) for column in columns]
        lacking = max(0, min(SMALL_BOLD.width(title), 18) + 0.8 - sum(widths))
        yield _Group(title, places, tuple(width + lacking / len(widths) for width in widths))


def _width(groups: Sequence[_Group]) -> float:
    return sum(sum(group.widths) for group in groups)


def _side_by_side(grid: TickGrid, groups: list[_Group], sizes: Sizes, look: Look) -> Iterator[Band]:
    width, half = (INNER.width - _BETWEEN) / 2, -(-len(grid.rows) // 2)
    left, right = (
        _table(grid, rows, groups, width, True, sizes, look) for rows in (grid.rows[:half], grid.rows[half:])
    )
    for place, band in enumerate(left):
        beside = right[place] if place < len(right) else Band(0)
        marks = [*band.marks, *moved(beside.marks, across=width + _BETWEEN)]
        yield Band(max(band.height, beside.height), marks, band.heads)


def _table(
    grid: TickGrid, rows: Sequence[TickRow], groups: list[_Group], width: float, last: bool, sizes: Sizes, look: Look
) -> list[Band]:
    """The `last` table of a grid has the boxes to write in."""
    leader = _LEADER if last and grid.has_leader else 0
    spare = width - _LETTER - leader - _width(groups) - (2.4 * _LEAST_NOTES if last else 0)
    more = max(0, spare) / max(1, sum(len(group.widths) for group in groups))
    boxes: dict[int, Rect] = {}
    spans, x = [], INNER.x + _LETTER + leader
    for group in groups:
        left = x
        for place, least in zip(group.places, group.widths, strict=True):
            boxes[place] = Rect(x, 0, max(least, min(_WIDEST_BOX, least + more)))
            x = boxes[place].right
        spans.append((group.title, Rect(left, 0, x - left)))
    leader_box = Rect(INNER.x + _LETTER, 0, leader) if leader else None
    notes = Rect(x, 0, INNER.x + width - x) if last else None
    written_in = [(title, rect) for title, rect in (("Leader", leader_box), (grid.notes_title, notes)) if rect]
    edges = [rect.x for _, rect in (*spans, *written_in)]
    headings = _headings(spans, [(grid.columns[place].heading, rect) for place, rect in boxes.items()], written_in)
    return [headings, *(_row(row, boxes, leader_box, notes, edges, sizes, look) for row in rows)]


def _headings(*kinds: Sequence[tuple[str, Rect]]) -> Band:
    """Of the groups, of their boxes, and of the boxes to write in."""
    groups, boxes, written_in = (
        [(style.wrap(text, rect.width - 0.5), rect) for text, rect in kind]
        for kind, style in zip(kinds, (SMALL_BOLD, SMALL, SMALL_BOLD), strict=True)
    )
    upper, lower = (max((len(lines) for lines, _ in kind), default=1) * SMALL.leading for kind in (groups, boxes))
    tall = upper + lower
    marks: list[Mark] = []
    for kind, style, foot in ((groups, SMALL_BOLD, upper), (boxes, SMALL, tall), (written_in, SMALL_BOLD, tall)):
        for lines, rect in kind:
            marks += written(lines, style, replace(rect, y=foot - len(lines) * style.leading), 0.5)
    marks += [Stroke(((rect.x, 0.6), (rect.x, tall)), EDGE, 0.4) for _, rect in (*groups, *written_in)]
    marks += [Stroke(((rect.x, upper + 0.4), (rect.x, tall)), EDGE, 0.25) for _, rect in boxes]
    return Band(tall, marks, heads=True)


def _row(
    row: TickRow,
    boxes: dict[int, Rect],
    leader: Rect | None,
    notes: Rect | None,
    edges: Sequence[float],
    sizes: Sizes,
    look: Look,
) -> Band:
    """It grows rather than shrink its notes."""
    said = SMALL_BOLD.wrap(", ".join(row.notes), notes.width - 1.2) if notes and not row.fate else []
    tall = max(sizes.row, len(said) * SMALL.leading + 0.3)
    right = notes.right if notes else max(rect.right for rect in boxes.values())
    solid = not (look.ink_saving or row.fate)
    place = Rect(INNER.x, 0, _LETTER, tall)
    letter = Type(min(9.5, sizes.text + 1) if len(row.letter) < 3 else 7, True, WHITE if solid else INK)
    marks: list[Mark] = [
        Box(place, INK if solid else None, WHITE if solid else EDGE),
        *centred([([row.letter], letter)], place),
    ]
    whole = Rect(place.right, 0, right - place.right, tall)
    if row.fate:
        words = centred([([row.fate], Type(sizes.text, True, GREY))], whole)
        return Band(tall, [*marks, Box(whole, look.ground(SHADE), INK, 0.5), *words])
    for column, rect in boxes.items():
        marks += _tick(row, column, replace(rect, height=tall), look)
    if leader:
        marks += centred([([row.leader], Type(sizes.text, True))], replace(leader, height=tall))
    if notes:
        marks += written(said, SMALL_BOLD, Rect(notes.x + 0.7, (tall - len(said) * SMALL.leading) / 2, 0))
    marks += [Stroke(((x, 0), (x, tall)), INK, 0.5) for x in edges]
    return Band(tall, [*marks, Box(whole, None, INK, 0.5)])


def _tick(row: TickRow, column: int, rect: Rect, look: Look) -> Iterator[Mark]:
    """A marked box has a cross, as a pencil would make it. One that the piece lacks has a dash."""
    tone = row.ticks[column]
    x, y, reach = rect.x + rect.width / 2, rect.height / 2, min(1.5, rect.height / 2 - 0.8)
    if tone in (None, "quiet"):
        yield Box(rect, None, EDGE, 0.25)
        if tone is None:
            yield Stroke(((x - 1, y), (x + 1, y)), EDGE, 0.5)
        return
    assert tone
    yield Box(rect, look.ground(TONES[tone][0]), EDGE, 0.25)
    ink = WHITE if tone == "bad" and not look.ink_saving else INK
    yield Stroke(((x - reach, y - reach), (x + reach, y + reach)), ink, 1.4)
    yield Stroke(((x - reach, y + reach), (x + reach, y - reach)), ink, 1.4)
