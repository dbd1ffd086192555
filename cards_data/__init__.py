"""What a vehicle is: the schema, the catalogue, search, date resolution and drawings."""

from cards_data.base import CardError
from cards_data.catalogue import all_cards
from cards_data.schema import VehicleType
from cards_data.search import find_card

__all__ = ["CardError", "VehicleType", "all_cards", "find_card"]
