"""The head of a vehicle's panel."""

from ui.nodes.counter_head import CounterHead
from ui.web.elements.converter import Converter
from ui.web.elements.element import Element, box, classes, colors, small, words
from ui.web.elements.signs import marks

_LONG_TITLE = 18
"""A longer one is set smaller, and may take two lines, so that its letter always shows."""


def counter_head(node: CounterHead, draw: Converter) -> Element:
    """With no title, its keys stand before the drawing."""
    title, keys = None, [draw(key) for key in node.keys]
    if node.title:
        look = classes("counter-title", long=len(node.title) > _LONG_TITLE)
        title, keys = box(look, words(node.title, tag="h2"), keys, style=colors(node.nation)), []
    lines = map(marks, node.figures), small(node.detail), small(node.small_print, "standing")
    drawing = draw.image(node.picture or node.drawing, width=220, height=110)
    return box("counter-head", title, box("counter", keys, drawing, box("", lines, name=node.name)))
