"""A vehicle's To Hit and To Kill tables."""

from collections.abc import Sequence
from itertools import groupby

from PySide6.QtCore import QRect

from cards_data.base import dotted
from print.style import INK, MUTED, RED, RULE, WHITE
from tracker.asl.gunnery.table import EXTRAS, LEGEND, PARTS, GunTable, TableRow
from ui.qt import looks
from ui.qt.board import Item, shares
from ui.qt.face import Face, Line, text_width
from ui.qt.flow import Flow

_ROW, _HEAD, _EXTRA, _NARROWEST = 30, 36, 48, 28


def gun_tables(flow: Flow, tables: Sequence[GunTable]) -> None:
    for table in tables:
        _table(flow, table)
    if any(row.part == "TK" for table in tables for row in table.rows):
        flow.aside(LEGEND)


def _table(flow: Flow, table: GunTable) -> None:
    """Ranges that a narrow page cannot hold follow in a second block."""
    flow.put(looks.label(dotted(table.title, table.about), 19, True), 28, gap=2)
    labels = max(78, *(text_width(row.label, 16, True) + 12 for row in table.rows))
    room = QRect(flow.x + labels, 0, flow.width - labels - _EXTRA * len(EXTRAS) - 6, 0)
    blocks = max(1, -(-len(table.ranges) * _NARROWEST // room.width()))
    each = max(1, -(-len(table.ranges) // blocks))
    for first in range(0, max(1, len(table.ranges)), each):
        for part, rows in groupby(table.rows, key=lambda row: row.part):
            _block(flow, table, part, list(rows), room, slice(first, first + each))
    flow.text(" ".join(table.remarks), 15)
    flow.y += 4


def _block(flow: Flow, table: GunTable, part: str, rows: list[TableRow], room: QRect, shown: slice) -> None:
    ranges, first = table.ranges[shown], (flow.x, room.x() - flow.x)
    columns = list(zip(ranges, shares([0] * len(ranges), room.x(), room.width(), 0), strict=True))
    extras = [
        (head, (room.right() + 7 + n * _EXTRA, _EXTRA))
        for n, head in enumerate(EXTRAS)
        if part == "TK" and not shown.start
    ]
    tight = any(text_width(words, 14, True) + 6 > width for words, (_, width) in columns)

    def put(span: tuple[int, int], height: int, face: Face, name: str = "") -> None:
        flow.items.append(Item(QRect(span[0], flow.y, span[1], height), face, name=name))

    put((flow.x, flow.width), _HEAD, Face(ground=INK, radius=4))
    put(first, _HEAD, Face((Line(PARTS[part], 14, True, WHITE),), pad=6, left=True))
    for words, span in (*columns, *extras):
        parts = words.replace("–", "\n–" if tight else "–").split("\n")
        put(span, _HEAD, Face(tuple(Line(each, 14, True, WHITE) for each in parts), pad=0))
    flow.y += _HEAD
    for place, row in enumerate(rows):
        name = f"{table.title}: {PARTS[part]}, {row.label}"
        put((flow.x, flow.width), _ROW, Face(ground=looks.KEY if place % 2 else WHITE, radius=0))
        put(first, _ROW, Face((_line(row, row.label, 16, True),), pad=6, left=True), name)
        cells = (
            zip(columns, row.cells[shown], strict=True) if row.cells else [(("", (room.x(), room.width())), row.words)]
        )
        for (head, span), text in (*cells, *zip(extras, row.extras, strict=False)):
            put(span, _ROW, Face((_line(row, text, 18 if head else 16, False),), pad=0), f"{name}, {head}")
        flow.y += _ROW
    put((flow.x, flow.width), 1, Face(ground=RULE, radius=0))
    flow.y += 5


def _line(row: TableRow, text: str, size: int, bold: bool) -> Line:
    color = MUTED if row.struck or text == "–" else RED if row.red and not bold else INK
    return Line(text, size, bold, color, struck=row.struck and text != "–")
