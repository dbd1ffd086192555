"""Whether the sides, cards, vehicles and Guns of a stored ASL game fit together."""

from pydantic import ValidationError

from cards_data.base import first_fault
from cards_data.ordnance.schema import GunType
from tracker.asl.model.card_copies import card_of, gun_card_of
from tracker.asl.model.gun_tracks import every_gun_value
from tracker.asl.model.pieces import KINDS
from tracker.asl.model.sides import date_and_theater
from tracker.asl.model.tracks import can_hold
from tracker.core.parts import GAME
from tracker.core.state import TABLE, Sight
from tracker.errors import GameError


def check_force(sight: Sight) -> None:
    """Raise ValueError, saying where, for the first thing that does not fit.

    The table changes cards and hands out letters without knowing the secrets, so a secret may be left with a
    track that its card has lost or a letter that is taken. That is no damage.
    """
    sides = sight.ids("side")
    if len(sides) != 2 or not all(sight.get(f"side:{key}", "name") for key in sides):
        raise ValueError("an ASL game needs two named sides")
    if sight.get(GAME, "first", sides[0]) not in sides:
        raise ValueError("game.first: is not one of the game's sides")
    counters, when = set(), date_and_theater(sight)
    if twins := set(sight.ids("gun")) & set(sight.ids("vehicle")):
        raise ValueError(f"gun:{min(twins)}: a vehicle has the same id")
    for owner in (f"{kind}:{key}" for kind in KINDS for key in sight.ids(kind)):
        parts = sight.parts_of(owner)
        if missing := sorted({"card", "side", "letter"} - parts.keys()):
            raise ValueError(f"{owner}: has no {missing[0]}")
        try:
            card = gun_card_of(sight, parts["card"]) if owner.startswith("gun:") else card_of(sight, parts["card"])
        except GameError:
            card = None
        except ValidationError as error:
            raise ValueError(first_fault(error, f"card:{parts['card']}", "changes")) from None
        if card is None or card.id != parts["card"]:
            raise ValueError(f"{owner}: its card {parts['card']} is missing")
        if parts["side"] not in sides:
            raise ValueError(f"{owner}: its side is not one of the game's")
        if sight.viewer != TABLE:
            continue
        if (card.id, parts["letter"]) in counters:
            raise ValueError(f"{owner}: there are two of {card.name} {parts['letter']}")
        counters.add((card.id, parts["letter"]))
        for name, value in parts.items():
            if not name.startswith("track."):
                continue
            key = name.removeprefix("track.")
            fits = (
                (key, value) in every_gun_value(card) if isinstance(card, GunType) else can_hold(card, when, key, value)
            )
            if not fits:
                raise ValueError(f'{owner}.{name}: a {card.name} cannot have "{value}" there')
