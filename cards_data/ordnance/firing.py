"""A Gun's To Hit and To Kill figures, in the form that a vehicle's gun has."""

from dataclasses import replace
from functools import lru_cache

from cards_data.gunnery.colors import coloring
from cards_data.gunnery.guns import CAPTURED, Gun, weapon_figures
from cards_data.ordnance.resolve import ResolvedGun


@lru_cache(maxsize=256)
def firing_figures(today: ResolvedGun, user: str | None = None, captured: bool = False) -> Gun:
    """`user` is the nation that has it in hand. Limbered, it hits as its lesser barrel and kills as its real one.

    It gives figures even where `today.can_fire` is false.
    """
    card = today.card
    gun = weapon_figures(card, today.main, coloring(card, today.when, user))
    if today.limbered and card.limbered and card.limbered.barrel:
        gun = replace(gun, aims_as=card.limbered.barrel)
    return replace(gun, coloring=CAPTURED) if captured else gun
