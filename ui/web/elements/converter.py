"""Turns nodes into elements, and uses again the element of each node that is as it was last time."""

from base64 import b64encode
from functools import lru_cache
from hashlib import sha256

from cards_data.drawing.shapes import Drawing
from cards_data.drawing.svg import svg_of
from ui.nodes.nodes import Node
from ui.web.elements.element import Element, box
from ui.web.elements.kinds import maker_for

_NEARBY = (0, -1, 1, -2, 2)
"""Where a node is looked for among the last ones, from where it is expected. A list may have gained or lost a row."""

_Made = tuple[Node, Element, list["_Made"]]
"""A node, its element, and the same for the nodes within it."""


class Converter:
    """For the nodes within one node. Call it for each of them."""

    def __init__(self, before: list[_Made] | None = None, pictures: dict[str, str] | None = None) -> None:
        self._before, self._next = before or [], 0
        self._made: list[_Made] = []
        self.pictures = {} if pictures is None else pictures
        """The data URL of each picture in the elements that were newly made, by its id."""

    def __call__(self, node: Node) -> Element:
        made = self._unchanged(node) or self._make(node)
        self._made.append(made)
        return made[1]

    def again(self) -> "Converter":
        """A converter for the next state of the same nodes."""
        return Converter(self._made)

    def image(
        self, art: Drawing | bytes, look: str = "", name: str = "", width: int = 440, height: int = 200
    ) -> Element:
        """An image that fits whatever box CSS gives it. A drawing's pens suit a box of `width` by `height` pixels."""
        picture, url = _encoded(art, width, height)
        self.pictures[picture] = url
        return box(look, tag="img", name=name, picture=picture, attributes={"alt": name, "draggable": "false"})

    def _unchanged(self, node: Node) -> _Made | None:
        for place in (self._next + offset for offset in _NEARBY):
            if 0 <= place < len(self._before) and self._before[place][0] == node:
                self._next = place + 1
                return self._before[place]
        return None

    def _make(self, node: Node) -> _Made:
        within = self._before[self._next][2] if self._next < len(self._before) else []
        self._next += 1
        inner = Converter(within, self.pictures)
        return node, maker_for(type(node).__name__)(node, inner), inner._made


@lru_cache(maxsize=256)
def _encoded(art: Drawing | bytes, width: int, height: int) -> tuple[str, str]:
    if isinstance(art, Drawing):
        kind, content = "svg+xml", svg_of(art, width, height).encode()
    else:
        kind, content = "png" if art.startswith(b"\x89PNG") else "jpeg", art
    return sha256(content).hexdigest()[:16], f"data:image/{kind};base64,{b64encode(content).decode()}"
