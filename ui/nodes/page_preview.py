"""A page of a PDF. Each renderer has a layout of its own for it."""

from cards_data.frozen import frozen
from ui.nodes.nodes import KeyGroup, Node


@frozen
class PagePreview(Node):
    """One page, as large as fits the pane. A renderer that cannot draw a PDF says how many pages there are."""

    pdf: bytes
    pages: int
    shown: int
    """From 0."""
    turning: KeyGroup
    """The keys that turn the pages. They stand over the page."""
    name: str = "Preview"
