"""A card's rows of boxes. The style sheet folds them into several lines where they are too wide."""

from collections.abc import Sequence

from ui.nodes.status_grid import GridBox, GridColumn, GridRow, StatusGrid
from ui.web.elements.converter import Converter
from ui.web.elements.element import Element, box, button, classes, small, strong

_LETTER, _GAP, _NARROWEST = 60, 3, 50
_BOX_LETTER, _TITLE_LETTER = 7.4, 6.8
"""The usual width of a letter, in pixels."""


def status_grid(node: StatusGrid, draw: Converter) -> Element:
    head = draw(node.head)
    titles = (box("", column.title, style=_style(column)) for column in node.columns)
    heads = box("status-heads", box(""), box("status-boxes", titles))
    needed = _LETTER + sum(_width(column) + _GAP for column in node.columns)
    least = _LETTER + sum(_tight_width(column) + _GAP for column in node.columns)
    rows = box(
        classes("status-rows", compact=node.compact),
        heads,
        (_row(row, node.columns) for row in node.rows),
        style={"--roomy-needed": f"{needed}px", "--tight-needed": f"{least}px"},
    )
    under = (draw(text) for text in (node.rules, node.remarks) if text)
    return box("status-grid", head, rows, under)


def _width(column: GridColumn) -> int:
    """Room for its longest word, so that no column moves during play."""
    return round(max(_NARROWEST, _BOX_LETTER * len(column.longest) + 8, _TITLE_LETTER * len(column.title) + 4))


def _tight_width(column: GridColumn) -> int:
    """In the smaller type of an upright tablet."""
    return max(48, round(_width(column) * 0.9))


def _style(column: GridColumn) -> dict[str, str]:
    return {"--roomy": f"{_width(column)}px", "--tight": f"{_tight_width(column)}px"}


def _row(row: GridRow, columns: Sequence[GridColumn]) -> Element:
    key = row.letter
    look = classes("status-letter", out=row.fate)
    letter = button(look, key.action, strong(key.label), small(key.detail), name=key.name)
    if row.fate:
        fate = button("status-box gone", row.fate.action, strong(row.fate.label), name=row.fate.name)
        return box("status-row", letter, fate)
    boxes = (_box(each, column) for each, column in zip(row.boxes, columns, strict=True))
    return box("status-row", letter, box("status-boxes", boxes))


def _box(node: GridBox | None, column: GridColumn) -> Element:
    if not node:
        return box("", style=_style(column))
    content = strong(node.text), small(node.detail)
    more = {"style": _style(column), "attributes": {"data-title": column.title}}
    return button(f"status-box {node.tone}", node.action, content, name=node.name, **more)
