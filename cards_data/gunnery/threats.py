"""What can hit a vehicle from outside the game: a Gun, any caliber and barrel, or an infantry weapon."""

import re
from collections.abc import Sequence
from functools import cache

from cards_data.base import CardError
from cards_data.dates import When
from cards_data.gunnery import tables
from cards_data.gunnery.guns import Round, flame, heat, high_explosive, infantry_heat, solid_shot
from cards_data.ordnance.firing import firing_figures
from cards_data.ordnance.resolve import resolve_gun
from cards_data.ordnance.schema import GunType

_SOLID = ("AP", "APCR", "APDS")
INFANTRY = ("ATR", "ATR Russian", *tables.INFANTRY_HEAT, "MG", "FT")


@cache
def guns_by_caliber() -> dict[str, tuple[str, ...]]:
    """Every gun that some table names, such as "76" with "76*", "76", "76L", "76L Russian" and "76LL"."""
    named = {gun for name in _SOLID for gun in tables.BASIC[name] if gun not in INFANTRY}
    named |= {gun for gun in tables.BASIC["HEAT"] if int(gun) > 90}  # Howitzers with no AP.
    calibers = sorted({_caliber(gun) for gun in named}, key=float)
    order = sorted(named, key=lambda gun: ("*" not in gun, gun.count("L"), gun))
    return {caliber: tuple(gun for gun in order if _caliber(gun) == caliber) for caliber in calibers}


def caliber_of(name: str) -> str:
    """The key of `guns_by_caliber` that has this gun, or "" if it is none of them."""
    return _caliber(name) if name in guns_by_caliber().get(_caliber(name), ()) else ""


def usual_gun(caliber: str, origins: Sequence[str] = ()) -> str:
    """The one to show first: the long barrel where there is one, as the first of these origins has it."""
    guns = guns_by_caliber()[caliber]
    wanted = (*(f"{caliber}L {origin}" for origin in origins), f"{caliber}L", caliber)
    return next((gun for gun in wanted if gun in guns), guns[0])


def _caliber(gun: str) -> str:
    return re.split(r"[^0-9.]", gun)[0]


def rounds_of(name: str) -> tuple[Round, ...]:
    """Each round that the tables have for it. A given gun may lack some."""
    if name in tables.INFANTRY_HEAT:
        return (infantry_heat(name),)
    if name == "FT":
        return (flame(1),)
    label, _, origin = name.partition(" ")
    if name in INFANTRY:
        return (solid_shot("AP", label, 0, origin),)
    if not caliber_of(name):
        raise CardError(f'The To Kill tables have no "{name}".')
    caliber = float(_caliber(name))
    rounds = [*(solid_shot(each, label, caliber, origin) for each in _SOLID), heat(caliber), high_explosive(caliber)]
    return tuple(each for each in rounds if each.basic)


def gun_rounds(card: GunType, when: When) -> tuple[Round, ...]:
    """The rounds with a To Kill number that this Gun has on the date. A mortar has none."""
    return tuple(each for each in firing_figures(resolve_gun(card, when)).rounds if each.basic)
