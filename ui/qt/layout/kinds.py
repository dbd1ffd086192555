"""Which function lays out each kind of node. Each is given a `Flow` and the node, and is imported on first use."""

from collections.abc import Callable, Sequence
from functools import cache
from importlib import import_module
from typing import Any

from ui.nodes.nodes import Clusters, KeyGroup, Node, Stepper
from ui.qt.layout.flow import Flow
from ui.qt.looks import GAP, group_title

LAYOUTS = {
    "CardHead": "card_head:place_card_head",
    "Clusters": "keys:place_clusters",
    "Columns": "containers:place_columns",
    "CounterHead": "counter_head:place_counter_head",
    "Dice": "dice:place_dice",
    "Divider": "content:place_divider",
    "Entry": "keys:place_entry",
    "Readout": "content:place_readout",
    "ForceTiles": "force_tiles:place_force_tiles",
    "Key": "keys:place_key",
    "KeyGroup": "keys:place_group",
    "LongList": "containers:place_long_list",
    "PagePreview": "page_preview:place_page_preview",
    "Picture": "content:place_picture",
    "SearchField": "keys:place_search",
    "Stack": "containers:place_stack",
    "StatusGrid": "status_grid:place_status_grid",
    "Stepper": "keys:place_stepper",
    "Table": "table:place_table",
    "Text": "content:place_text",
    "Tiles": "keys:place_tiles",
    "TrackSheet": "track_sheet:place_track_sheet",
}
_WIDEST_TITLE = 140


@cache
def _layout(kind: str) -> Callable[[Flow, Any], None]:
    module, name = LAYOUTS[kind].split(":")
    function: Callable[[Flow, Any], None] = getattr(import_module(f"ui.qt.layout.{module}"), name)
    return function


def place(flow: Flow, node: Node) -> None:
    _layout(type(node).__name__)(flow, node)


def place_all(flow: Flow, nodes: Sequence[Node]) -> None:
    """Each under the last. A group with no title lines up with a titled one just above it."""
    indent, flow.indent = title_width(nodes), 0
    for node in nodes:
        if not isinstance(node, KeyGroup | Stepper | Clusters):
            flow.indent = 0
        elif node.title:
            flow.indent = indent
        place(flow, node)


def title_width(nodes: Sequence[Node]) -> int:
    """The room that the titles of these nodes' groups need."""
    titles = [node.title for node in nodes if isinstance(node, KeyGroup | Stepper | Clusters) and node.title]
    return min(_WIDEST_TITLE, max(group_title(title).width for title in titles)) + GAP if titles else 0
