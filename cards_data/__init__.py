"""What a vehicle is: the schema, the catalogue, search, date resolution and drawings."""

from typing import TYPE_CHECKING

from cards_data.base import CardError
from cards_data.catalogue import all_cards
from cards_data.schema import VehicleType

if TYPE_CHECKING:
    from cards_data.search import find_card

__all__ = ["CardError", "VehicleType", "all_cards", "find_card"]


def __getattr__(name: str) -> object:
    """Reopening a game needs no search, so that is loaded when it is asked for."""
    if name == "find_card":
        from cards_data.search import find_card

        return find_card
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
