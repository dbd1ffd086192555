"""Find a Gun by name, alone or among the vehicles. `cards_data.search.search` takes Guns as it does vehicles."""

from collections.abc import Sequence

from cards_data.catalogue import all_cards
from cards_data.ordnance.catalogue import all_guns
from cards_data.ordnance.schema import CardType, GunType
from cards_data.search import FIRST_CLAIM, named, the_one


def find_gun(text: str, cards: Sequence[GunType] | None = None) -> GunType:
    """The one Gun that `text` names, among `cards` or in the catalogue. It reads and fails as `find_card` does."""
    return the_one(text, all_guns() if cards is None else cards, "the catalogue", FIRST_CLAIM, "Gun")


def find_type(text: str, cards: Sequence[CardType] | None = None, place: str | None = None) -> CardType:
    """The one vehicle or Gun that `text` names. A name that any vehicle answers to never means a Gun.

    Raises CardError, with the candidates or the nearest names in `place`, unless there is exactly one.
    With no `place` it is the catalogue, where some types have first claim to a name.
    """
    pool: Sequence[CardType] = [*all_cards(), *all_guns()] if cards is None else cards
    vehicles: list[CardType] = [card for card in pool if not isinstance(card, GunType)]
    first_claim = () if place else FIRST_CLAIM
    return the_one(
        text, vehicles if named(text, vehicles, first_claim) else pool, place or "the catalogue", first_claim
    )
