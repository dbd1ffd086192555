"""A table of words or of figures."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import QRect

from print.style import INK, MUTED, RED, RULE, WHITE
from ui.nodes.nodes import Cell, Table
from ui.qt import looks
from ui.qt.layout.flow import Flow
from ui.qt.layout.geometry import shares, squeezed
from ui.qt.looks import TARGET
from ui.qt.widgets.face import Face
from ui.qt.widgets.tap import Item
from ui.qt.widgets.text import Line, text_width

_ROW, _HEAD, _NARROWEST_FIGURE, _NARROWEST_WORDS = 30, 36, 28, 90
_COLORS = {"red": RED, "muted": MUTED, "struck": MUTED}

Span = tuple[int, int]


def place_table(flow: Flow, table: Table) -> None:
    if not table.rows:
        return
    columns = _columns(flow, table)
    if table.heads:
        _place_heads(flow, table, columns)
    for place, row in enumerate(table.rows):
        spans = list(_spans(row, columns))
        faces = [_face(table, cell, first=cell is row[0]) for cell in row]
        height = max(face.height(width) + 8 for face, (_, width) in zip(faces, spans, strict=True))
        height = max(height, TARGET + 4 if any(cell.action for cell in row) else _ROW)
        if place % 2:
            flow.items.append(Item(QRect(flow.x, flow.y, flow.width, height), Face(ground=looks.KEY, radius=0)))
        for cell, face, (x, width) in zip(row, faces, spans, strict=True):
            inset = 2 if cell.action else 0
            rect = QRect(x, flow.y, width, height).adjusted(inset, inset, -inset, -inset)
            flow.items.append(Item(rect, face, cell.action, cell.name))
        flow.y += height
    if table.role == "figures":
        flow.put(Face(ground=RULE, radius=0), 1, gap=0)
    flow.y += 6


def _columns(flow: Flow, table: Table) -> list[Span]:
    if table.widths:
        wants = [flow.width * share // sum(table.widths) for share in table.widths]
        return list(shares(wants, flow.x, flow.width, 0))
    count = max(len(table.heads), *(sum(cell.span for cell in row) for row in table.rows))
    wants = [_NARROWEST_FIGURE] * count
    for row in table.rows:
        column = 0
        for cell in row:
            if cell.span == 1:
                wants[column] = max(wants[column], _face(table, cell, not column).width + 2)
            column += cell.span
    for column, head in enumerate(table.heads):
        parts = _stacked(head) if column else [head]
        wants[column] = max(wants[column], *(text_width(part, 14, True) + (2 if column else 14) for part in parts))
    if table.role == "list":
        return list(shares(squeezed(wants, flow.width, _NARROWEST_WORDS), flow.x, flow.width, 0))
    label = max(78, wants[0])
    room = flow.width - label
    rest = wants[1:] if max(wants[1:], default=0) * (count - 1) > room else [0] * (count - 1)
    return [(flow.x, label), *shares(squeezed(rest, room, _NARROWEST_FIGURE), flow.x + label, room, 0)]


def _stacked(head: str) -> list[str]:
    """A span in two lines. The dash stays above, where it cannot be taken for a minus."""
    return head.replace("–", "–\n").split("\n")


def _spans(row: Sequence[Cell], columns: Sequence[Span]) -> Iterator[Span]:
    column = 0
    for cell in row:
        covered = columns[column : column + cell.span]
        yield covered[0][0], sum(width for _, width in covered)
        column += cell.span


def _place_heads(flow: Flow, table: Table, columns: Sequence[Span]) -> None:
    pairs = list(zip(table.heads, columns, strict=False))
    if table.role == "list":
        faces = [Face((Line(head, 14, True, MUTED, wrap=True),), pad=4, left=True) for head, _ in pairs]
        height = max(face.height(width) for face, (_, (_, width)) in zip(faces, pairs, strict=True)) + 8
    else:
        height = _HEAD
        flow.items.append(Item(QRect(flow.x, flow.y, flow.width, height), Face(ground=INK, radius=4)))
        faces = [Face((Line(pairs[0][0], 14, True, WHITE),), pad=6, left=True)]
        for head, (_, width) in pairs[1:]:
            parts = _stacked(head) if text_width(head, 14, True) + 2 > width else head.split("\n")
            faces.append(Face(tuple(Line(part, 14, True, WHITE) for part in parts), pad=0))
    for face, (_, (x, width)) in zip(faces, pairs, strict=True):
        flow.items.append(Item(QRect(x, flow.y, width, height), face))
    flow.y += height


def _face(table: Table, cell: Cell, first: bool) -> Face:
    color, bold = _COLORS.get(cell.role, INK), first or cell.role == "strong"
    detail = Line(cell.detail, 14, color=MUTED)
    if cell.action:
        return Face((Line(cell.text, 24, True, color), detail), WHITE, RULE)
    if table.role == "list":
        return Face((Line(cell.text, 16, bold, color, wrap=True), detail), pad=4, left=True)
    size = 16 if first or cell.span > 1 else 18
    line = Line(cell.text, size, bold, color, struck=cell.role == "struck")
    return Face((line, detail), pad=6 if first else 0, left=first)
