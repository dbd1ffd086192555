"""Nodes that hold other nodes."""

from PySide6.QtCore import QRect

from ui.nodes.nodes import Columns, LongList, Node, Stack
from ui.qt import looks
from ui.qt.layout.flow import Flow
from ui.qt.layout.geometry import shares
from ui.qt.layout.kinds import place, place_all
from ui.qt.widgets.tap import Item

_PAD, _NARROWEST, _BETWEEN = 10, 300, 20


def place_stack(flow: Flow, stack: Stack) -> None:
    pad = _PAD if stack.sheet else 0
    first, inner = len(flow.items), flow.part(flow.x + pad, flow.width - 2 * pad)
    inner.y += pad
    place_all(inner, stack.children)
    if stack.sheet:
        inner.y += pad // 2
        flow.items.insert(first, Item(QRect(flow.x, flow.y, flow.width, inner.y - flow.y), looks.PANEL))
        inner.y += looks.GAP
    flow.y = inner.y


def place_columns(flow: Flow, columns: Columns) -> None:
    children = columns.children
    across = max(1, min(len(children), (flow.width + _BETWEEN) // (_NARROWEST + _BETWEEN)))
    if across == 1:  # Plain stacks run on as one, so that the titles of their groups line up.
        place_all(flow, [node for child in children for node in _unstacked(child)])
        return
    spans = list(shares([0] * across, flow.x, flow.width, _BETWEEN))
    for start in range(0, len(children), across):
        parts = [flow.part(x, width) for x, width in spans]
        for part, child in zip(parts, children[start : start + across], strict=False):
            place_all(part, (child,))
        flow.y = max(part.y for part in parts)


def _unstacked(node: Node) -> tuple[Node, ...]:
    return node.children if isinstance(node, Stack) and not node.sheet else (node,)


def place_long_list(flow: Flow, rows: LongList) -> None:
    """The board gives widgets only to the rows near the screen."""
    inner = flow.part(flow.x, flow.width - 6)  # Clear of the mark that shows how far it is scrolled.
    for row in rows.rows:
        place(inner, row)
    flow.y = inner.y
