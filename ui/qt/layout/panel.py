"""The inside of a panel, and how wide it wants to be."""

from dataclasses import replace

from PySide6.QtCore import QRect, QSize

from print.style import INK, MUTED, WHITE
from ui.nodes.frame import Panel
from ui.nodes.nodes import Dice, KeyGroup
from ui.qt import looks
from ui.qt.layout.flow import Flow
from ui.qt.layout.geometry import bottom, shares, turned
from ui.qt.layout.keys import place_group, wanted
from ui.qt.layout.kinds import place_all, title_width
from ui.qt.looks import TARGET
from ui.qt.widgets.face import Face
from ui.qt.widgets.tap import Item
from ui.qt.widgets.text import Line

PAD, HEAD = 12, 50
DOCK_WIDTH = 440
_WIDE, _MANY_GROUPS, _TWO_COLUMNS = 600, 8, 900


def panel_width(panel: Panel, window: QSize) -> int:
    if panel.width == "dock":
        return DOCK_WIDTH
    groups = [each for each in panel.children if isinstance(each, KeyGroup)]
    if panel.width == "wide":
        return _WIDE
    keys = max((sum(wanted(key) + 16 for key in group.keys) for group in groups), default=0)
    least = 460 if panel.lead or len(groups) < len(panel.children) else 380
    column = max(least, min(540, keys) + title_width(groups) + 2 * PAD)
    if len(groups) > _MANY_GROUPS and window.width() > max(1000, window.height()):
        return max(_TWO_COLUMNS, 2 * column)
    return column


def panel_items(panel: Panel, size: QSize, kept_free: int = 0) -> list[Item]:
    """`kept_free` is a height under the title, for a text field."""
    width = size.width()
    corner = TARGET + 2 if panel.explain else PAD
    flow = Flow(PAD, HEAD if panel.title else PAD, width - 2 * PAD, margin=PAD)
    if panel.title:
        title = looks.label(panel.title, 18, True)
        if Line(panel.title, 16, True).width > width - PAD - corner:
            title = looks.label(panel.title, 16, True, wrap=True)
        flow.items.append(Item(QRect(PAD, 2, width - PAD - corner, TARGET), title))
    flow.y += kept_free
    for words in panel.lead:
        flow.put(looks.label(words, 16, wrap=True), name="Effect")
    _place_children(flow, panel)
    if panel.explain and panel.title:
        asking = Face((Line("?", 20, True, MUTED),))
        flow.items.append(Item(QRect(width - TARGET - 2, 2, TARGET, TARGET), asking, panel.explain, "Abbreviations"))
    whole = QRect(0, 0, width, max(size.height(), bottom(flow.items) + PAD))
    items = turned(flow.items, whole) if panel.turned else flow.items
    return [Item(whole, Face(ground=WHITE, edge=INK, edge_width=2, radius=10)), *items]


def dice_rect(panel: Panel, width: int) -> QRect | None:
    """Where its grid of dice lies, if it has one."""
    names = {key.name for each in panel.children if isinstance(each, Dice) for row in each.rows for key in row}
    if not names:
        return None
    cells = [item.rect for item in panel_items(panel, QSize(width, 0)) if item.name in names]
    return cells[0].united(cells[-1])


def _place_children(flow: Flow, panel: Panel) -> None:
    children = panel.children
    if len(children) <= _MANY_GROUPS and panel.width == "fitted":
        flow.key_height = TARGET + 6
    if len(children) == 1 and isinstance(children[0], KeyGroup):
        place_group(flow, children[0])  # The panel's title is the group's.
    elif flow.width + 2 * PAD >= _TWO_COLUMNS and len(children) > _MANY_GROUPS:
        half = -(-len(children) // 2)
        for (x, width), part in zip(
            shares([0, 0], flow.x, flow.width, 2 * PAD), (children[:half], children[half:]), strict=True
        ):
            place_all(replace(flow, x=x, width=width), part)
    else:
        place_all(flow, children)
