"""The Guns that a vehicle's enemy is likely to have on the game's date."""

import re
from collections.abc import Sequence
from functools import lru_cache

from cards_data.dates import When
from cards_data.gunnery.threats import gun_rounds
from cards_data.nations import GUN_LISTS, nation_of, side_nation, uses
from cards_data.ordnance.catalogue import guns_listed
from cards_data.ordnance.schema import GunType
from cards_data.wording import weapon_label
from tracker.asl.model import force
from tracker.asl.model.force import Vehicle
from tracker.asl.model.sides import other_side

_NAME_ON_A_KEY = 13
_LATE, _SMALLEST_LATE_CALIBER = "1944-01", 45


def enemy_nations(vehicle: Vehicle) -> list[str]:
    """The nation that the other side is named for, then those of its vehicles."""
    enemy = other_side(vehicle.sight, vehicle.played_by)
    crews = (each.nation for each in force.vehicles(vehicle.sight) if each.side == enemy.id)
    return [nation for nation in dict.fromkeys([side_nation(enemy.name), *crews]) if nation]


@lru_cache(maxsize=32)
def guns_in_service(nation: str, when: When) -> tuple[GunType, ...]:
    """The nation's Guns of that date that have a To Kill number, in the order of Chapter H."""
    lists = (key for key in (nation, *nation_of(nation).shares) if key in GUN_LISTS)
    cards = (card for key in lists for card in guns_listed(key) if uses(nation, card))
    return tuple(card for card in cards if (not card.service or card.service.covers(when)) and gun_rounds(card, when))


def commonest(guns: Sequence[GunType], most: int, when: When) -> list[GunType]:
    """So many whose keys differ, in their order: anti-tank and heavy AA Guns first, and then the least rare.

    The listings keep the small anti-tank Guns in service to the end. From 1944 those go last, if there are larger ones.
    """
    anti_tank = [card for card in guns if card.type == "AT"]
    small = [card for card in anti_tank if (card.weapon.caliber or 0) < _SMALLEST_LATE_CALIBER]
    outdated = small if (when.date or "") >= _LATE and small != anti_tank else []

    def rank(card: GunType) -> tuple[bool, float]:
        heavy_aa = card.type == "AA" and (card.weapon.caliber or 0) >= 75
        return card in outdated or not (card.type == "AT" or heavy_aa), min(card.rarity, default=2)

    unlike: dict[tuple[str, str], GunType] = {}
    for card in sorted(guns, key=rank):
        unlike.setdefault((weapon_label(card.weapon), short_name(card)), card)
    chosen = list(unlike.values())[:most]
    return sorted((card for card in guns if card in chosen), key=lambda card: card in outdated)


def short_name(card: GunType) -> str:
    """For a key that shows the caliber already: its name without that, or its class if that is too long."""
    name = re.sub(r"[\d.]+[cm]m ", "", card.name).removeprefix("OQF ")
    return name if len(name) <= _NAME_ON_A_KEY else card.type
