"""The top of a card. Each renderer has a layout of its own for it."""

from cards_data.frozen import frozen
from ui.nodes.nodes import Figure, Key, Node, Picture


@frozen
class CardAbout(Node):
    """The small print beside a card's title."""

    text: str
    detail: str
    """What sets this card apart, in bold."""
    name: str = "About the card"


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
    figures: tuple[Figure, ...]
    """They come in pairs, which stand one over the other where one line cannot hold them all."""
