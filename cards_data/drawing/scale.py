"""One scale for drawings that are seen together, so that a Stuart is smaller than a King Tiger."""

from collections.abc import Iterable
from functools import lru_cache

from cards_data.drawing.shapes import Drawing, Span, bounds

EVERY_TYPE: Span = (10.7, 4.7)
"""It holds every type of the catalogue but the coastal turret."""


def span_of(drawings: Iterable[Drawing]) -> Span:
    """The least that holds each of them."""
    sizes = [size_of(drawing) for drawing in drawings]
    return max((length for length, _ in sizes), default=0), max((width for _, width in sizes), default=0)


@lru_cache(maxsize=256)
def size_of(drawing: Drawing) -> Span:
    """Its own length and width, in metres."""
    extent = bounds(drawing.shapes)
    return extent.width, extent.height


@lru_cache(maxsize=256)
def to_scale(drawing: Drawing, span: Span) -> Drawing:
    """Drawings with the same span have the same scale in boxes of the same size."""
    return Drawing(drawing.shapes, span)
