"""A printed card's rows, A to F, with a box for each track."""

from collections.abc import Iterator, Sequence

from cards_data.base import DOT
from cards_data.frozen import frozen
from cards_data.ordnance.schema import GunType
from print.abbreviations import fitting
from print.dimensions import EDGE, GREY, INNER, SMALLEST, Look
from print.marks import Band, Box, Mark, Rect, centred, height_of, written
from print.states import state_marks, state_width
from print.style import INK, WHITE
from print.typeface import Type
from tracker.asl.views.abbreviations import shortened
from tracker.asl.views.card import CardView, StatusCell, StatusRow
from tracker.asl.views.pencil_states import GUN_FATES, VEHICLE_FATES

_LETTER, _WIDEST, _SNUG = 9.0, 25.0, 0.8
_OPEN = StatusCell("", "quiet", "")


@frozen
class _Column:
    title: str
    cells: tuple[StatusCell | None, ...]
    least: float
    wanted: float
    states: tuple[str, ...] = ()


def grid_bands(view: CardView, look: Look) -> Iterator[Band]:
    """The headings and the rows. Tracks that one grid cannot hold follow in another."""
    columns, room = _columns(view, look), INNER.width - _LETTER
    for count in range(1, len(columns) + 1):
        each = -(-len(columns) // count)
        grids = [columns[start : start + each] for start in range(0, len(columns), each)]
        if all(sum(column.least for column in grid) <= room for grid in grids):
            break
    for grid in grids:
        widths = _widths(grid, room)
        lefts = [INNER.x + _LETTER + sum(widths[:place]) for place in range(len(grid))]
        spans = [Rect(x, 0, width) for x, width in zip(lefts, widths, strict=True)]
        ticks = [state_marks(each.states, span, look) for each, span in zip(grid, spans, strict=True)]
        yield _headings([column.title for column in grid], spans, look)
        for place, row in enumerate(view.rows):
            yield _row(row, [column.cells[place] for column in grid], spans, look, ticks)
        yield Band(0.5)


def _columns(view: CardView, look: Look) -> list[_Column]:
    bold = look.type(True)
    columns = []
    for place, column in enumerate(view.columns):
        if column.changes:
            # Paper cannot grow a box when a trailer is dropped, so it has them all from the start.
            cells = tuple(row.cells[place] or (_OPEN if column.every_row else None) for row in view.rows)
            shown = [column.title, *(shortened(cell.text) for cell in cells if cell)]
            least = max(look.box, *(bold.widest_word(text) + _SNUG for text in shown))
            least = max(least, state_width(column.states, look))
            counters = look.last_box if column.key in ("mobility", "Crew") else 0
            wanted = max(least, counters, bold.width(column.longest) + 2)
            columns.append(_Column(column.title, cells, least, wanted, column.states))
    fates = tuple(StatusCell(row.fate, "gone", "") if row.fate else _OPEN for row in view.rows)
    ends = GUN_FATES if isinstance(view.card, GunType) else VEHICLE_FATES
    last = max(look.last_box, state_width(ends, look))
    return [*columns, _Column("Fate", fates, last, last, ends)]


def _widths(columns: Sequence[_Column], room: float) -> list[float]:
    spare = room - sum(column.least for column in columns)
    lacking = sum(column.wanted - column.least for column in columns)
    if lacking > spare:
        return [each.least + (each.wanted - each.least) * spare / lacking for each in columns]
    extra = (spare - lacking) / len(columns)
    *widths, _ = (max(each.wanted, min(_WIDEST, each.wanted + extra)) for each in columns)
    return [*widths, room - sum(widths)]  # The last box takes what a short row leaves.


def _headings(titles: list[str], spans: list[Rect], look: Look) -> Band:
    style = look.type(True)
    wrapped = [style.wrap(title, span.width - _SNUG / 2) for title, span in zip(titles, spans, strict=True)]
    height = max(map(len, wrapped)) * style.leading
    marks = [
        mark
        for lines, span in zip(wrapped, spans, strict=True)
        for mark in written(lines, style, Rect(span.x, height - len(lines) * style.leading, span.width), align=0.5)
    ]
    return Band(height + 0.3, marks, heads=True)


def _row(
    row: StatusRow, cells: list[StatusCell | None], spans: list[Rect], look: Look, ticks: list[list[Mark]]
) -> Band:
    """It grows rather than shrink its words. `ticks` has the states that each normal box names."""
    if row.fate:
        cells, spans = [StatusCell(row.fate, "gone", "")], [Rect(spans[0].x, 0, spans[-1].right - spans[0].x)]
        ticks = [[]]
    solid = not (look.ink_saving or row.fate or row.spare)
    if solid:
        ink = WHITE
    elif row.spare:
        ink = GREY
    else:
        ink = INK
    letter = Type(min(look.title - 4, 13 if len(row.letter) > 1 else 16), True, ink)
    small = Type(SMALLEST.size, color=ink)
    label = [(letter.wrap(row.letter, _LETTER), letter), (small.wrap(row.remark, _LETTER - 1), small)]
    words = [_words(cell, span.width, look) if cell else [] for cell, span in zip(cells, spans, strict=True)]
    height = max(look.row, height_of(label) + 0.4, *(height_of(blocks) + 0.4 for blocks in words))
    place = Rect(INNER.x, 0, _LETTER, height)
    marks: list[Mark] = [Box(place, INK if solid else None, WHITE if solid else EDGE), *centred(label, place)]
    boxes = [
        (cell, Rect(span.x, 0, span.width, height), blocks, states)
        for cell, span, blocks, states in zip(cells, spans, words, ticks, strict=True)
        if cell
    ]
    for cell, rect, blocks, states in boxes:
        marks.append(look.toned(rect, cell.tone)[0])
        if cell.tone != "quiet":
            marks += centred(blocks, rect)
        elif blocks:  # A normal box is left open for a pencil or a counter, with its figure in the corner.
            marks += written(*blocks[0], rect.inset(_SNUG - 0.1, 0.2))
        else:
            marks += states
    return Band(height, marks)


def _words(cell: StatusCell, width: float, look: Look) -> list[tuple[Sequence[str], Type]]:
    ink = look.toned(Rect(0, 0, 0), cell.tone)[1]
    if cell.tone == "quiet":
        text, style = "" if cell.remark == "optional" else cell.remark or cell.figure, look.type(color=ink)
        return [(style.wrap(text, width - _SNUG), style)] if text else []
    style, room = look.type(True, ink), width - _SNUG + 0.01
    parts = (fitting(part, style, room) for part in cell.text.split(DOT))
    small = Type(SMALLEST.size, color=ink) if cell.remark == "secret" else look.type(color=ink)
    return [
        ([line for part in parts for line in style.wrap(part, room)], style),
        (small.wrap(cell.remark, room), small),
    ]
