"""Every family by its `chassis` key, and the choice of one for a card."""

from cards_data.armament import Weapon
from cards_data.drawing.families import (
    american_guns,
    american_tanks,
    american_transport,
    british_tanks,
    british_transport,
    classes,
    french,
    german_guns,
    german_tanks,
    german_transport,
    italian,
    japanese,
    minor,
    russian_heavy,
    russian_light,
)
from cards_data.drawing.gear import GearKind
from cards_data.drawing.plan import Chassis
from cards_data.schema import MovementType, VehicleType

CLASSES = classes.FAMILIES
"""Drawings of a class of vehicle, not of any one make."""

OUTLINES: dict[str, Chassis] = {
    **german_tanks.FAMILIES,
    **german_guns.FAMILIES,
    **german_transport.FAMILIES,
    **russian_light.FAMILIES,
    **russian_heavy.FAMILIES,
    **american_tanks.FAMILIES,
    **american_guns.FAMILIES,
    **american_transport.FAMILIES,
    **british_tanks.FAMILIES,
    **british_transport.FAMILIES,
    **french.FAMILIES,
    **italian.FAMILIES,
    **japanese.FAMILIES,
    **minor.FAMILIES,
}
"""Drawings of a particular vehicle."""

FAMILIES = CLASSES | OUTLINES

_GEAR: dict[MovementType, GearKind] = {
    "tracked": "tracks",
    "half-tracked": "half-tracks",
    "armored-car": "wheels",
    "truck": "wheels",
    "ski": "skis",
    "motorcycle": "motorcycle",
    "horse-drawn": "horses",
}


def main_weapon(card: VehicleType) -> Weapon | None:
    return next((weapon for weapon in card.weapons if weapon.role == "ma" and not weapon.optional), None)


def is_turreted(weapon: Weapon | None) -> bool:
    """A KV-2 has a turret, although the rules treat it as having none."""
    return weapon is not None and (weapon.turret not in (None, "NT") or weapon.mount == "turret")


def gear_of(card: VehicleType) -> GearKind:
    return _GEAR[card.movement.type] if card.movement else "none"


def chassis_of(card: VehicleType) -> Chassis:
    """The card's own family, unless that is unknown or runs on other gear than the card says."""
    own = FAMILIES.get(card.chassis or "")
    return own if own and own.gear.kind == gear_of(card) else CLASSES[class_of(card)]


def class_of(card: VehicleType) -> str:
    """The class drawing that suits the card's figures."""
    main, gear = main_weapon(card), gear_of(card)
    tons = card.weight or (4 if card.size > 1 else 10 if card.size > 0 else 25 if card.size > -2 else 45)
    if gear == "tracks":
        return _tracked_class(card, main, tons)
    if gear == "half-tracks":
        return "half-track" if card.armor else "half-track-tractor"
    if gear == "wheels" and card.armor:
        return "scout-car" if not is_turreted(main) else "armored-car" if tons < 8 else "armored-car-6"
    if gear == "wheels":
        if main and main.kind == "gun":
            return "gun-truck"
        return "car" if tons < 2.5 else "light-truck" if tons < 4.5 else "truck" if tons < 9 else "heavy-truck"
    return {"skis": "aerosled", "motorcycle": "motorcycle", "horses": "cart"}.get(gear, "emplacement")


def _tracked_class(card: VehicleType, main: Weapon | None, tons: float) -> str:
    if card.armor is None:
        return "tractor"
    if is_turreted(main):
        return "tiny-tank" if tons < 6 else "light-tank" if tons < 16 else "medium-tank" if tons < 38 else "heavy-tank"
    if main and main.kind == "gun":
        return "open-gun" if card.armor.open_top else "assault-gun"
    return "tankette" if main and tons < 5 and not card.armor.open_top else "tracked-carrier"
