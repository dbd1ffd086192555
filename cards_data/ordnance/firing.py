"""A Gun's To Hit and To Kill figures, in the form that a vehicle's gun has."""

from dataclasses import replace
from functools import lru_cache

from cards_data.base import lowered
from cards_data.dates import When
from cards_data.gunnery.colors import coloring
from cards_data.gunnery.guns import CAPTURED, Gun, guns_of, weapon_figures
from cards_data.ordnance.resolve import ResolvedGun, resolve_gun
from cards_data.ordnance.schema import CardType, GunType
from cards_data.resolve import resolve


@lru_cache(maxsize=256)
def firing_figures(today: ResolvedGun, user: str | None = None, captured: bool = False) -> Gun:
    """`user` is the nation that has it in hand. Limbered, it hits as its lesser barrel and kills as its real one.

    It gives figures even where `today.can_fire` is false.
    """
    card = today.card
    gun = weapon_figures(card, today.main, coloring(card, today.when, user))
    gun = replace(gun, towed=True, area_firepower=card.area_firepower)
    if today.limbered and card.limbered and card.limbered.barrel:
        gun = replace(gun, aims_as=card.limbered.barrel)
    return replace(gun, coloring=CAPTURED) if captured else gun


def every_way_to_fire(card: CardType, when: When, user: str | None = None) -> tuple[Gun, ...]:
    """What a card has gunnery tables for: a vehicle's weapons, or a Gun as it is, limbered and in its other use."""
    if not isinstance(card, GunType):
        return guns_of(resolve(card, when), user)
    ways = [firing_figures(resolve_gun(card, when), user)]
    if card.limbered and (card.limbered.barrel or card.limbered.direct):
        ways.append(replace(firing_figures(resolve_gun(card, when, limbered=True), user), use="limbered"))
    if card.alternate:
        other = firing_figures(resolve_gun(card, when, alternate=True), user)
        ways.append(replace(other, use=lowered(card.alternate.name)))
    return tuple(ways)
