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

_ROW, _HEAD, _EXTRA = 30, 36, 48


def gun_tables(flow: Flow, tables: Sequence[GunTable]) -> None:
    for table in tables:
        _table(flow, table)
    if any(row.part == "TK" for table in tables for row in table.rows):
        flow.aside(LEGEND)


def _table(flow: Flow, table: GunTable) -> None:
    flow.put(looks.label(dotted(table.title, table.about), 19, True), 28, gap=2)
    labels = max(78, *(text_width(row.label, 16, True) + 12 for row in table.rows))
    extras = list(shares([0] * len(EXTRAS), flow.x + flow.width - _EXTRA * len(EXTRAS), _EXTRA * len(EXTRAS), 0))
    left, room = flow.x + labels, flow.width - labels - _EXTRA * len(EXTRAS) - 6
    columns = list(shares([0] * len(table.ranges), left, room, 0))
    tight = any(
        text_width(words, 14, True) + 6 > width for words, (_, width) in zip(table.ranges, columns, strict=True)
    )
    for part, rows in groupby(table.rows, key=lambda row: row.part):
        flow.items.append(Item(QRect(flow.x, flow.y, flow.width, _HEAD), Face(ground=INK, radius=4)))
        heads = [(PARTS[part], (flow.x, labels)), *zip(table.ranges, columns, strict=True)]
        for words, (x, width) in heads + list(zip(EXTRAS, extras, strict=True)) * (part == "TK"):
            parts = words.replace("–", "\n–" if tight else "–").split("\n")
            face = Face(tuple(Line(each, 14, True, WHITE) for each in parts), pad=6 * (x == flow.x), left=x == flow.x)
            flow.items.append(Item(QRect(x, flow.y, width, _HEAD), face))
        flow.y += _HEAD
        for place, row in enumerate(rows):
            name = f"{table.title}: {PARTS[part]}, {row.label}"
            ground = Face(ground=looks.KEY if place % 2 else WHITE, radius=0)
            flow.items.append(Item(QRect(flow.x, flow.y, flow.width, _ROW), ground))
            label = Face((_line(row, row.label, 16, True),), pad=6, left=True)
            flow.items.append(Item(QRect(flow.x, flow.y, labels, _ROW), label, name=name))
            cells = zip(table.ranges, row.cells, columns, strict=True) if row.cells else [("", row.words, (left, room))]
            for head, text, (x, width) in [*cells, *zip(EXTRAS, row.extras, extras, strict=False)]:
                face = Face((_line(row, text, 18 if head else 16, False),), pad=0)
                flow.items.append(Item(QRect(x, flow.y, width, _ROW), face, name=f"{name}, {head}"))
            flow.y += _ROW
        flow.items.append(Item(QRect(flow.x, flow.y, flow.width, 1), Face(ground=RULE, radius=0)))
        flow.y += 5
    flow.text(" ".join(table.remarks), 15)
    flow.y += 4


def _line(row: TableRow, text: str, size: int, bold: bool) -> Line:
    color = MUTED if row.struck or text == "–" else RED if row.red and not bold else INK
    return Line(text, size, bold, color, struck=row.struck and text != "–")
