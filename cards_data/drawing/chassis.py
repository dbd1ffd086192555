"""Every family by its `chassis` key, and the choice of one for a card."""

from importlib import import_module

from cards_data.armament import Weapon
from cards_data.drawing.gear import GearKind
from cards_data.drawing.plan import Chassis
from cards_data.schema import MovementType, VehicleType

OUTLINE_FILES = (
    *("german_tanks", "german_guns", "german_transport", "russian_light", "russian_heavy"),
    *("american_tanks", "american_guns", "american_transport", "british_tanks", "british_transport"),
    *("french", "italian", "japanese", "minor"),
)
"""The files of `families` that draw particular vehicles."""
CLASS_FILE = "classes"
"""The one that draws classes of vehicle, not any one make."""

_GEAR: dict[MovementType, GearKind] = {
    "tracked": "tracks",
    "half-tracked": "half-tracks",
    "armored-car": "wheels",
    "truck": "wheels",
    "ski": "skis",
    "motorcycle": "motorcycle",
    "horse-drawn": "horses",
}


def families_in(file: str) -> dict[str, Chassis]:
    """A file is read when it is first looked in."""
    families: dict[str, Chassis] = import_module(f"cards_data.drawing.families.{file}").FAMILIES
    return families


def main_weapon(card: VehicleType) -> Weapon | None:
    return next((weapon for weapon in card.weapons if weapon.role == "ma" and not weapon.optional), None)


def is_turreted(weapon: Weapon | None) -> bool:
    """A KV-2 has a turret, although the rules treat it as having none."""
    return weapon is not None and (weapon.turret not in (None, "NT") or weapon.mount == "turret")


def gear_of(card: VehicleType) -> GearKind:
    return _GEAR[card.movement.type] if card.movement else "none"


def chassis_of(card: VehicleType) -> Chassis:
    """The card's own family, unless that is unknown or runs on other gear than the card says."""
    likeliest_first = sorted((*OUTLINE_FILES, CLASS_FILE), key=lambda name: not name.startswith(card.nation))
    own = next(filter(None, (families_in(name).get(card.chassis or "") for name in likeliest_first)), None)
    return own if own and own.gear.kind == gear_of(card) else families_in(CLASS_FILE)[class_of(card)]


def class_of(card: VehicleType) -> str:
    """The class drawing that suits the card's figures."""
    main, gear = main_weapon(card), gear_of(card)
    tons = card.weight or _usual_tons(card.size)
    if gear == "tracks":
        return _tracked_class(card, main, tons)
    if gear == "half-tracks":
        return "half-track" if card.armor else "half-track-tractor"
    if gear == "wheels" and card.armor:
        if not is_turreted(main):
            return "scout-car"
        return "armored-car" if tons < 8 else "armored-car-6"
    if gear == "wheels":
        if main and main.kind == "gun":
            return "gun-truck"
        return _by_weight(tons, {2.5: "car", 4.5: "light-truck", 9: "truck"}, "heavy-truck")
    return {"skis": "aerosled", "motorcycle": "motorcycle", "horses": "cart"}.get(gear, "emplacement")


def _usual_tons(target_size: int) -> int:
    if target_size > 1:
        return 4
    if target_size > 0:
        return 10
    return 25 if target_size > -2 else 45


def _by_weight(tons: float, lighter_than: dict[float, str], heaviest: str) -> str:
    return next((name for limit, name in lighter_than.items() if tons < limit), heaviest)


def _tracked_class(card: VehicleType, main: Weapon | None, tons: float) -> str:
    if card.armor is None:
        return "tractor"
    if is_turreted(main):
        return _by_weight(tons, {6: "tiny-tank", 16: "light-tank", 38: "medium-tank"}, "heavy-tank")
    if main and main.kind == "gun":
        return "open-gun" if card.armor.open_top else "assault-gun"
    return "tankette" if main and tons < 5 and not card.armor.open_top else "tracked-carrier"
