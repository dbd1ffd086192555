"""Which function makes the element for each kind of node.

It is called as `function(node, draw)`, where `draw` is a `converter.Converter`. Its styles go in any `static/*.css`.
"""

from collections.abc import Callable
from functools import cache
from importlib import import_module

from ui.web.elements.element import Element

KINDS = {
    "Banner": "frame:banner",
    "Bar": "frame:bar",
    "CardHead": "card_head:card_head",
    "Clusters": "layout:clusters",
    "Columns": "layout:columns",
    "CounterHead": "counter_head:counter_head",
    "Dice": "dice:dice",
    "Die": "dice:die",
    "Divider": "layout:divider",
    "Entry": "keys:entry",
    "Readout": "content:readout",
    "ForceRow": "force_tiles:force_row",
    "ForceSide": "force_tiles:force_side",
    "ForceTiles": "force_tiles:force_tiles",
    "Key": "keys:key",
    "KeyGroup": "keys:key_group",
    "LongList": "layout:long_list",
    "Notice": "frame:notice",
    "PagePreview": "page_preview:page_preview",
    "Pane": "frame:pane",
    "Panel": "frame:panel",
    "Picture": "content:picture",
    "Screen": "frame:screen",
    "SearchField": "keys:search_field",
    "Stack": "layout:stack",
    "StatusGrid": "status_grid:status_grid",
    "Stepper": "keys:stepper",
    "Table": "content:table",
    "Text": "content:text",
    "Tiles": "layout:tiles",
    "TrackSheet": "track_sheet:track_sheet",
    "VehicleTile": "force_tiles:vehicle_tile",
}
"""By the name of the node's class, as "module:function" within this package. It is imported on first use."""


@cache
def maker_for(kind: str) -> Callable[..., Element]:
    module, name = KINDS[kind].split(":")
    function: Callable[..., Element] = getattr(import_module(f"ui.web.elements.{module}"), name)
    return function
