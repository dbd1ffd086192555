"""The reference pages."""

from tracker.coh.track import edition
from tracker.coh.views.reference import ReferenceTable, reference_pages
from ui.nodes.actions import Go
from ui.nodes.frame import Pane, Screen
from ui.nodes.nodes import Cell, Columns, Key, Stack, Table, Text
from ui.screens.bars import game_bar
from ui.screens.coh.heading import heading
from ui.screens.coh.routes import ReferenceTopic
from ui.screens.scene import Scene


def reference_page(scene: Scene, route: ReferenceTopic) -> Screen:
    pages = reference_pages(edition(scene.sight))
    shown = next((page for page in pages if page.key == route.topic), pages[0])
    tabs = tuple(Key(page.label, Go(ReferenceTopic(page.key)), selected=page is shown) for page in pages)
    tables = [_table(table) for table in shown.tables]
    children = (
        Text(shown.note, "aside", name="Note"),
        Columns(tuple(tables[:2])),
        *tables[2:],
    )
    pane = Pane(f"reference {shown.key}", children, (heading(shown.title, "", *tabs),), sheet=False)
    return Screen(game_bar(scene), (pane,))


def _table(table: ReferenceTable) -> Stack:
    rows = tuple((Cell(label, role="strong"), *map(Cell, texts)) for label, *texts in table.rows)
    return Stack((Text(table.title, "heading"), Table(table.heads, rows, widths=table.widths)), sheet=True)
