"""The top of a card. Each renderer has a layout of its own for it."""

from cards_data.frozen import frozen
from cards_data.signs import Mark, plain_words
from ui.nodes.nodes import Key, Node, Picture


@frozen
class CardAbout(Node):
    """The small print beside a card's title."""

    text: str
    detail: str
    """What sets this card apart, in bold."""
    name: str = "About the card"


@frozen
class CardFigure(Node):
    """A figure with its signs, between its caption and its small print. With no caption it only keeps a place."""

    caption: str
    marks: tuple[Mark, ...]
    detail: str = ""
    name: str = ""

    @property
    def value(self) -> str:
        return plain_words(self.marks)


@frozen
class CardHead(Node):
    """A band in the nation's color with the title and the tabs, and under it the drawing and the headline figures.

    It comes first in a pane that is a sheet, and runs to its edges.
    """

    title: str
    nation: str
    about: CardAbout
    tabs: tuple[Key, ...]
    picture: Picture
    figures: tuple[CardFigure, ...]
    """Twelve, in lines of six, or of four on a narrow screen. Their places depend on the width alone."""
    large: bool = False
    """No rows need the room, so the drawing stands over the figures unless it can be large beside them."""

    def __hash__(self) -> int:
        """Quick, since a head keys a cache at every tap."""
        return hash(self.title)
