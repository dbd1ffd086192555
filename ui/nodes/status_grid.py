"""A card's rows of boxes. Each renderer has a layout of its own for them."""

from cards_data.frozen import frozen
from tracker.core.view import Tone
from ui.nodes.actions import Action
from ui.nodes.card_head import CardHead
from ui.nodes.nodes import Key, Node, Text


@frozen
class GridColumn:
    title: str
    longest: str
    """The longest word that its boxes may have to show, so that no column moves during play."""


@frozen
class GridBox(Node):
    text: str
    """Several troubles at once have `DOT` between them."""
    detail: str
    tone: Tone
    blank: bool
    """Whether the text only says that all is normal, so that a small box can leave it out."""
    action: Action
    name: str


@frozen
class GridRow(Node):
    letter: Key
    boxes: tuple[GridBox | None, ...]
    """One for each column, and None where the vehicle lacks it. A vehicle with a `fate` has none."""
    fate: Key | None = None
    unusual: bool = False
    """Whether the small print under the letter sets the vehicle apart from its card."""


@frozen
class StatusGrid(Node):
    """A whole card. Its rows fill the pane, and fold into several lines where that is too narrow.

    The head is made large if the rows leave room for that.
    """

    head: CardHead
    columns: tuple[GridColumn, ...]
    rows: tuple[GridRow, ...]
    remarks: Text | None = None
    compact: bool = False
    """The rows are no higher than a finger needs."""
    rules: Text | None = None
    """The type's chief rules, which stand under the rows and over the remarks."""
