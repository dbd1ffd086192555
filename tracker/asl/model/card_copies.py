"""The game's own copies of its cards, with the players' changes and scenario rules."""

from collections.abc import Mapping
from typing import Any

from cards_data.editing.overrides import overridden
from cards_data.ordnance.schema import CardType, GunType
from cards_data.schema import VehicleType
from tracker.asl.model.sides import side_with_id
from tracker.asl.parts import Rules
from tracker.core.state import TABLE, Sight
from tracker.errors import GameError

COPY_PARTS = ("type", "gun_type", "changes")
"""The parts that hold the game's copy of a card. It has the first if it is a vehicle's, and the second if a Gun's."""
NO_RULES = Rules.model_construct()


def card_holders(sight: Sight, card_id: str) -> list[str]:
    """The owners of the game's copy of a card: the public one, or else each hidden piece of the type."""
    if _copy_in(sight.layers[TABLE].get(f"card:{card_id}", {})):
        return [f"card:{card_id}"]
    secrets = (owned for audience, layer in sight.layers.items() if audience != TABLE for owned in layer.items())
    holders = sorted(owner for owner, parts in secrets if (copy := _copy_in(parts)) and copy.id == card_id)
    if not holders:
        raise GameError("That card is no longer in the game.")
    return holders


def _copy_in(parts: Mapping[str, Any]) -> CardType | None:
    copy: CardType | None = parts.get("type") or parts.get("gun_type")
    return copy


def listed_type(sight: Sight, card_id: str) -> CardType:
    """The game's copy of a vehicle's or a Gun's card, before the players' changes to it."""
    listed = _copy_in(sight.parts_of(card_holders(sight, card_id)[0]))
    assert listed
    return listed


def listed_card(sight: Sight, card_id: str) -> VehicleType:
    """The same as `listed_type`, but it raises GameError for a Gun's card."""
    listed = listed_type(sight, card_id)
    if isinstance(listed, GunType):
        raise GameError(f"The {listed.title} is a Gun, and that is only for vehicles.")
    return listed


def held_card(sight: Sight, card_id: str) -> VehicleType | None:
    """The same as `listed_card`, but None where that raises GameError."""
    try:
        return listed_card(sight, card_id)
    except GameError:
        return None


def card_of(sight: Sight, card_id: str) -> VehicleType:
    """The game's copy of a card, with the players' changes to it."""
    owner = card_holders(sight, card_id)[0]
    return overridden(sight.get(owner, "type") or listed_card(sight, card_id), sight.get(owner, "changes", ()))


def gun_card_of(sight: Sight, card_id: str) -> GunType:
    """The game's copy of a Gun's card, with the players' changes to it. Raises GameError if it has none."""
    listed = listed_type(sight, card_id)
    if not isinstance(listed, GunType):
        raise GameError(f"The {listed.title} is not a Gun.")
    return overridden(listed, sight.get(card_holders(sight, card_id)[0], "changes", ()))


def type_of(sight: Sight, card_id: str) -> CardType:
    """`card_of` or `gun_card_of`, as the card is a vehicle's or a Gun's."""
    is_gun = isinstance(listed_type(sight, card_id), GunType)
    return gun_card_of(sight, card_id) if is_gun else card_of(sight, card_id)


def card_is_elite(sight: Sight, side_id: str, card_id: str) -> bool:
    """Whether a side's card is elite: by its own setting, or else by the side's."""
    return bool(sight.get(f"card:{card_id}", f"elite.{side_id}", side_with_id(sight, side_id).elite))


def card_rules(sight: Sight, side_id: str, card_id: str) -> Rules:
    """The scenario rules of one side's vehicles of a type."""
    return overruled(sight.get(f"side:{side_id}", "rules", NO_RULES), sight.get(f"card:{card_id}", f"rules.{side_id}"))


def overruled(rules: Rules, by: Rules | None) -> Rules:
    """`rules`, with every setting that `by` gives put in its place."""
    return rules.model_copy(update=by.model_dump(exclude_none=True)) if by else rules
