"""The nodes that arrange others."""

from ui.nodes.nodes import Clusters, Columns, Divider, LongList, Stack, Tiles
from ui.web.elements.converter import Converter
from ui.web.elements.element import Element, box, classes, words


def stack(node: Stack, draw: Converter) -> Element:
    return box(classes("stack", sheet=node.sheet), map(draw, node.children))


def columns(node: Columns, draw: Converter) -> Element:
    return box("columns", map(draw, node.children))


def clusters(node: Clusters, draw: Converter) -> Element:
    return box("group", words(node.title, "caption"), box("clusters", map(draw, node.groups)))


def tiles(node: Tiles, draw: Converter) -> Element:
    return box(f"tiles size-{node.size}", map(draw, node.keys))


def long_list(node: LongList, draw: Converter) -> Element:
    """The browser itself skips the rows that are far from the screen."""
    return box("stack long", map(draw, node.rows))


def divider(node: Divider, draw: Converter) -> Element:
    return box("", tag="hr")
