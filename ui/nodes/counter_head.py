"""The head of a vehicle's panel."""

from cards_data.drawing.shapes import Drawing
from cards_data.frozen import frozen
from cards_data.signs import Mark
from ui.nodes.nodes import Key, Node


@frozen
class CounterHead(Node):
    """A title on its nation's color, over a drawing and the counter's figures. Its height never changes."""

    title: str
    nation: str
    keys: tuple[Key, ...]
    """At the end of the title's line. With neither a title nor keys, there is no such line."""
    drawing: Drawing
    picture: bytes | None
    """The player's own, in place of the drawing."""
    figures: tuple[tuple[Mark, ...], ...]
    """Two lines at most."""
    detail: str
    small_print: str = ""
    name: str = "Counter"
