"""Read the catalogue files, each on first use."""

import json
from collections.abc import Iterable
from functools import cache
from importlib.resources import files
from typing import TYPE_CHECKING, TypeVar

from pydantic import ValidationError

from cards_data.base import CardError, first_fault
from cards_data.nations import LISTS, is_listed_for, uses
from cards_data.schema import Traits, VehicleType

if TYPE_CHECKING:
    from cards_data.ordnance.schema import CardType

Listed = TypeVar("Listed", bound="CardType")
"""Vehicles, Guns or both."""


def all_cards() -> tuple[VehicleType, ...]:
    """Every type in the catalogue, by nation and then in the order of Chapter H."""
    return tuple(card for nation in LISTS for card in cards_of(nation))


def of_nation(nation: str, cards: Iterable[Listed]) -> list[Listed]:
    """Those that a nation uses: its own, then the shared ones, and last any that are listed only for others."""
    used = (card for card in cards if uses(nation, card))
    return sorted(used, key=lambda card: (not is_listed_for(card, nation), card.nation != nation))


def card_with_id(card_id: str) -> VehicleType | None:
    """Reads only the one file that could hold it."""
    nation = card_id.partition("/")[0]
    return next((card for card in cards_of(nation) if card.id == card_id), None) if nation in LISTS else None


def traits_of(card: "CardType") -> Traits:
    """A game's copy that is too old to have traits takes the catalogue's."""
    return card.traits or (card_with_id(card.id) or card).traits or Traits()


@cache
def cards_of(nation: str) -> tuple[VehicleType, ...]:
    """The cards in one list's file."""
    name = f"{nation}.json"
    return parse_catalogue((files("cards_data") / "vehicles" / name).read_bytes(), name)


def parse_catalogue(content: bytes, name: str) -> tuple[VehicleType, ...]:
    """Read one file. Its `shared_notes` are written once and named by the vehicles that have them."""
    fault = f"The catalogue file {name} has a mistake"
    try:
        document = json.loads(content)
    except ValueError as error:
        raise CardError(f"{fault}: {error}.") from None
    shared = document.get("shared_notes", {})
    implied, cards = {"nation": document["nation"], "traits": {}}, []
    for entry in document["vehicles"]:
        try:
            notes = [shared[note] if isinstance(note, str) else note for note in entry.get("notes", ())]
            cards.append(VehicleType.model_validate({**implied, **entry, "notes": notes}))
        except KeyError as error:
            raise CardError(f"{fault} in {entry.get('id')}: there is no shared note {error}.") from None
        except ValidationError as error:
            raise CardError(f"{fault} in {entry.get('id')} at {first_fault(error)}.") from None
    return tuple(cards)
