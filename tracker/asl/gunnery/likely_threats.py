"""The weapons that a vehicle's enemy is likely to have on the game's date."""

from functools import lru_cache

from cards_data import wording
from cards_data.catalogue import cards_of
from cards_data.dates import When
from cards_data.gunnery.guns import origin_of
from cards_data.gunnery.threats import caliber_of, guns_by_caliber
from cards_data.nations import named_nation, nation_of, uses
from tracker.asl.model import force
from tracker.asl.model.force import Vehicle


def enemy_nations(vehicle: Vehicle) -> list[str]:
    """The nation that the other side is named for, then those of its vehicles."""
    enemy = force.other_side(vehicle.sight, vehicle.played_by)
    crews = (each.nation for each in force.vehicles(vehicle.sight) if each.side == enemy.id)
    return [nation for nation in dict.fromkeys([named_nation(enemy.name), *crews]) if nation]


@lru_cache(maxsize=32)
def guns_in_service(nation: str, when: When) -> tuple[str, ...]:
    """The guns of the To Kill tables that the nation's vehicles carry on that date, the smallest first."""
    lists = (key for key in (nation, *nation_of(nation).shares) if nation_of(key).has_list)
    found = set()
    for card in (card for key in lists for card in cards_of(key) if uses(nation, card)):
        if card.service and not card.service.covers(when):
            continue
        for label in (wording.weapon_label(weapon) for weapon in card.weapons if weapon.kind == "gun"):
            found.add(next((name for name in (f"{label} {origin_of(card)}", label) if caliber_of(name)), ""))
    return tuple(name for names in guns_by_caliber().values() for name in names if name in found)
