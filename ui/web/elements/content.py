"""Text, figures, pictures and tables."""

from ui.nodes.nodes import Cell, Picture, Readout, Table, Text
from ui.web.elements.converter import Converter
from ui.web.elements.element import Element, box, button, classes, small, strong, words

_TAGS = {"title": "h1", "heading": "h2"}
_PICTURE_SIZES = {"small": (110, 50), "large": (440, 200), "square": (300, 300)}


def text(node: Text, draw: Converter) -> Element:
    look = classes("text", f"as-{node.role}", node.tone if node.role == "flag" else f"ink-{node.tone}")
    return box(look, node.text, tag=_TAGS.get(node.role, "p"), name=node.name)


def readout(node: Readout, draw: Converter) -> Element:
    look = classes("figure", f"size-{node.size}", node.tone or "", boxed=node.tone, wordy=len(node.value) > 5)
    parts = small(node.caption, "caption"), strong(node.value), small(node.detail)
    return button(look, node.action, parts, name=node.name or node.caption or node.value)


def picture(node: Picture, draw: Converter) -> Element:
    width, height = _PICTURE_SIZES[node.size]
    image = draw.image(node.art, width=width, height=height)
    return button(f"picture size-{node.size}", node.action, image, name=node.name)


def table(node: Table, draw: Converter) -> Element:
    """It scrolls sideways by itself where the screen is too narrow."""
    shares = (box("", tag="col", style={"width": f"{100 * each / sum(node.widths):.1f}%"}) for each in node.widths)
    heads = box("", (box("", head, tag="th") for head in node.heads), tag="tr") if node.heads else None
    rows = (box("", map(_cell, row), tag="tr") for row in node.rows)
    parts = box("", shares, tag="colgroup"), box("", heads, tag="thead"), box("", rows, tag="tbody")
    return box("sideways", box(f"table as-{node.role}", parts, tag="table"))


def _cell(cell: Cell) -> Element:
    content = words(cell.text, tag="span"), small(cell.detail)
    attributes = {"colspan": str(cell.span)} if cell.span > 1 else None
    if cell.action:
        tappable = button("", cell.action, content, name=cell.name or cell.text)
        return box(f"as-{cell.role} tappable", tappable, tag="td", attributes=attributes)
    return box(f"as-{cell.role}", content, tag="td", name=cell.name, attributes=attributes)
