"""Read the lists of Guns, each on first use."""

import json
from functools import cache
from importlib.resources import files

from pydantic import ValidationError

from cards_data.base import CardError, first_fault
from cards_data.catalogue import card_with_id
from cards_data.nations import GUN_LISTS
from cards_data.ordnance.schema import CardType, GunType


def all_guns() -> tuple[GunType, ...]:
    """Every Gun in the catalogue, by nation and then in the order of Chapter H."""
    return tuple(card for nation in GUN_LISTS for card in guns_listed(nation))


def gun_with_id(card_id: str) -> GunType | None:
    """Reads only the one file that could hold it."""
    nation = card_id.partition("/")[0]
    return next((card for card in guns_listed(nation) if card.id == card_id), None) if nation in GUN_LISTS else None


def type_with_id(card_id: str) -> CardType | None:
    """The catalogue's vehicle or Gun with that id."""
    return card_with_id(card_id) or gun_with_id(card_id)


@cache
def guns_listed(nation: str) -> tuple[GunType, ...]:
    """The Guns in one list's file. Raises CardError for a slip in it."""
    name, cards = f"{nation}.json", []
    fault = f"The list of Guns {name} has a mistake"
    try:
        document = json.loads((files("cards_data.ordnance") / "lists" / name).read_bytes())
    except ValueError as error:
        raise CardError(f"{fault}: {error}.") from None
    for entry in document["guns"]:
        try:
            cards.append(GunType.model_validate({"nation": nation, **entry}))
        except ValidationError as error:
            raise CardError(f"{fault} in {entry.get('id')} at {first_fault(error)}.") from None
    return tuple(cards)
