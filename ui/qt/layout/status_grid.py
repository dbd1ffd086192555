"""A card's rows of boxes, fitted to the room under its head."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from PySide6.QtCore import QRect

from cards_data.base import DOT
from print.style import INK, MUTED, TONES, WHITE
from tracker.core.memo import last_memoized
from ui.nodes.status_grid import GridBox, GridColumn, GridRow, StatusGrid
from ui.qt import looks
from ui.qt.layout.card_head import place_card_head
from ui.qt.layout.flow import Flow
from ui.qt.layout.geometry import shares
from ui.qt.looks import BAR_MUTED, TARGET
from ui.qt.widgets.face import Face
from ui.qt.widgets.tap import Item
from ui.qt.widgets.text import Line, text_width

_LETTER, _CELL_GAP, _ROW_GAP, _HEADINGS, _HIGHEST_ROW = 54, 3, 6, 26, 84

_Lines = tuple[tuple[tuple[int, str, int, int], ...], ...]
"""For each line of a vehicle's row, its boxes: the column's place and title, x and width."""


def place_status_grid(flow: Flow, grid: StatusGrid) -> None:
    lines = _lines(grid.columns, flow.x + _LETTER + _ROW_GAP, flow.width - _LETTER - _ROW_GAP)
    place_card_head(flow, grid.head)
    folded = len(lines) > 1
    if not folded:
        flow.items += _headings(lines, flow.y)
    flow.y += 8 if folded else _HEADINGS
    gap = 2 * _ROW_GAP if folded else _ROW_GAP
    remarks = looks.label(grid.remarks.text if grid.remarks else "", 16, wrap=True)
    rules = looks.label(grid.rules.text if grid.rules else "", 16, bold=True, wrap=True)
    under = [(text.name, face) for text, face in ((grid.rules, rules), (grid.remarks, remarks)) if text]
    fitting = (flow.bottom - flow.y - sum(face.height(flow.width) + gap for _, face in under) + gap) // len(
        grid.rows
    ) - gap
    height = min(TARGET if grid.compact else _HIGHEST_ROW, (fitting + _CELL_GAP) // len(lines) - _CELL_GAP)
    height = max(height, TARGET + 8 if folded else TARGET)
    for row in grid.rows:
        flow.items += _row(row, lines, flow.x, flow.y, height)
        flow.y += (height + _CELL_GAP) * len(lines) - _CELL_GAP + gap
    for name, face in under:
        flow.put(face, name=name, gap=gap)
    flow.y -= gap


@lru_cache(maxsize=16)
def _lines(columns: tuple[GridColumn, ...], left: int, width: int) -> _Lines:
    """A row that is too wide folds into several lines."""
    wants = [_wanted(column) for column in columns]
    for count in range(1, len(wants) + 1):
        each = -(-len(wants) // count)
        parts = [range(start, min(start + each, len(wants))) for start in range(0, len(wants), each)]
        if each == 1 or all(sum(wants[n] + _CELL_GAP for n in part) <= width for part in parts):
            return tuple(tuple(_line(columns, part, left, width)) for part in parts)
    return ((),)


def _line(columns: tuple[GridColumn, ...], part: range, left: int, width: int) -> Iterator[tuple[int, str, int, int]]:
    spans = shares([_wanted(columns[n]) for n in part], left, width, _CELL_GAP, 240)
    for n, (x, room) in zip(part, spans, strict=True):
        yield n, columns[n].title, x, room


@lru_cache(maxsize=4)
def _headings(lines: _Lines, top: int) -> list[Item]:
    return [
        Item(QRect(x, top, width, _HEADINGS), Face((Line(title, 15, True, MUTED),), pad=0))
        for _, title, x, width in lines[0]
    ]


def _wanted(column: GridColumn) -> int:
    return max(TARGET + 4, text_width(column.longest, 16, True) + 8, text_width(column.title, 15, True) + 2)


@last_memoized
def _row(row: GridRow, lines: _Lines, left: int, top: int, height: int) -> list[Item]:
    """A row that a step left alone keeps its items, and so its widgets are not touched."""
    whole, first = (height + _CELL_GAP) * len(lines) - _CELL_GAP, left + _LETTER + _ROW_GAP
    items = [Item(QRect(left, top, _LETTER, whole), _letter_face(row), row.letter.action, row.letter.name)]
    if row.fate:
        right = max((x + width for line in lines for _, _, x, width in line), default=first + 240)
        face = looks.toned((Line(row.fate.label, 19, True, MUTED),), "gone")
        return [*items, Item(QRect(first, top, right - first, whole), face, row.fate.action, row.fate.name)]
    for down, line in enumerate(lines):
        for n, title, x, width in line:
            if box := row.boxes[n]:
                rect = QRect(x, top + down * (height + _CELL_GAP), width, height)
                face = _box_face(box, title if len(lines) > 1 else "", width, height)
                items.append(Item(rect, face, box.action, box.name))
    return items


def _letter_face(row: GridRow) -> Face:
    small = WHITE if row.unusual or row.fate else BAR_MUTED
    lines = (Line(row.letter.label, 24, True, WHITE), Line(row.letter.detail, 14, color=small))
    return Face(lines, "#58616c" if row.fate else INK, pad=0)


@lru_cache(maxsize=512)
def _box_face(box: GridBox, caption: str, width: int, height: int) -> Face:
    ink = TONES[box.tone][1]
    text = Line(box.text, 19, box.tone != "quiet", ink)
    above, below = Line(caption, 14, color=ink), Line(box.detail, 14, color=ink)
    if DOT in box.text and text_width(text.text, 16, text.bold) > width - 6:
        # Several troubles at once go on lines of their own, in place of the small print.
        troubles = _in_lines(box.text, height // 17, width - 6)
        return looks.toned(tuple(Line(part, 14 if len(troubles) > 2 else 17, True, ink) for part in troubles), box.tone)
    if caption and box.detail:
        both = replace(text, text=box.detail if box.blank else f"{box.text} {box.detail}", size=17)
        if text_width(both.text, 14, both.bold) <= width - 8:
            return looks.toned((above, both), box.tone)
        text = replace(text, size=16)
    return looks.toned((above, text, below), box.tone)


def _in_lines(text: str, most: int, width: int) -> list[str]:
    """The shortest neighbours share a line. If that is not enough, the last line counts the rest."""
    troubles = text.split(DOT)
    while len(troubles) > most:
        pair = min(range(len(troubles) - 1), key=lambda n: len(troubles[n] + troubles[n + 1]))
        joined = ", ".join(troubles[pair : pair + 2])
        if text_width(joined, 14, True) > width:
            troubles = text.split(DOT)
            return [*troubles[: most - 1], f"{len(troubles) - most + 1} more"]
        troubles[pair : pair + 2] = [joined]
    return troubles
