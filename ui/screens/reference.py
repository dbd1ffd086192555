"""A reference page's tables."""

from tracker.core.view import ReferencePage, ReferenceTable
from ui.nodes.nodes import Cell, Columns, Node, Stack, Table, Text


def reference_tables(page: ReferencePage) -> tuple[Node, ...]:
    """The first two side by side, and the rest across the page."""
    tables = [_table(table) for table in page.tables]
    return Columns(tuple(tables[:2])), *tables[2:]


def _table(table: ReferenceTable) -> Stack:
    rows = tuple((Cell(label, role="strong"), *map(Cell, texts)) for label, *texts in table.rows)
    return Stack((Text(table.title, "heading"), Table(table.heads, rows, widths=table.widths)), sheet=True)
