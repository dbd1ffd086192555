"""The traits of a vehicle's turret and weapons."""

from collections.abc import Iterator

from cards_data.armament import Weapon
from cards_data.notes import Rule
from cards_data.resolve import Resolved
from cards_data.rulebook.common import cites, trait, turning_to_fire, weapon_traits
from cards_data.schema import Traits, VehicleType

_TURNING = {"T": ("Fast turret", 1), "ST": ("Slow turret", 2), "NT": ("Non-turreted", 3)}


def turret_traits(card: VehicleType) -> Iterator[Rule]:
    """A turret that limits when its weapons may fire."""
    kinds = {weapon.turret for weapon in card.weapons}
    # The special rules of the few open one-man turrets say whether they fire CE or BU.
    closed = not (card.armor and card.armor.open_top)
    firing = "Fire the MA and CMG only while buttoned up, which adds +1 to a To Hit DR. " if closed else ""
    turning = turning_to_fire(*_TURNING["ST"]).text
    if cites(card, "C5.1"):
        turning = "Its special rule gives the cost of turning it."
    if "1MT" in kinds:
        text = f"{firing}Any Stun is a Recall, and the crew then stays buttoned up. {turning}"
        short = "One-man turret: fires only BU; a Stun recalls" if closed else "One-man turret: a Stun recalls"
        yield trait("One-man turret", text, "D1.322, C5.1, C5.9", short)
    if "RST" in kinds:
        short = "Restricted turret: MA and CMG fire only BU"
        yield trait("Restricted slow turret", firing + turning, "D1.321, C5.1, C5.9", short)


def armament_traits(today: Resolved, traits: Traits) -> Iterator[Rule]:
    """Those of each weapon, and what turning the MA costs."""
    card = today.card
    for arm in today.armament:
        yield from weapon_traits(card, arm, traits, lost="disables it")
    for weapon in (arm.weapon for arm in today.armament):
        if weapon.kind == "flamethrower":
            yield _flamethrower(weapon)
        elif weapon.kind == "mg" and weapon.mount == "turret-rear":
            text = (
                "It fires to the turret's rear or in its own hex, with a normal range of 8. It adds nothing to an "
                "overrun, and is silent in a phase in which the MA fires."
            )
            yield trait("Turret rear MG", text, "D1.82")
        elif weapon.kind == "mg" and weapon.mount == "rear":
            text = "It fires to the hull's rear or in its own hex, with a normal range of 8, and never in an overrun."
            yield trait("Hull rear MG", text, "D1.81")
        elif weapon.fixed and weapon.mount == "bow" and weapon.kind == "mg" and not cites(card, "D1.81"):
            yield trait("Fixed BMG", "It adds +1 against a moving target, and cannot be scrounged.", "D1.81, D10.51")
        elif weapon.role == "aamg" and card.armor and not cites(card, "D1.83"):
            text = "It cannot fire while the vehicle is buttoned up. It fires all round, with no Case A."
            yield trait("AAMG", text, "D1.83")
    main = today.main.weapon if today.main else None
    # A turret that pays as non-turreted has a special rule for it.
    if main and main.turret in _TURNING and main.mount != "aa" and not cites(card, "C5.1"):
        yield turning_to_fire(*_TURNING[main.turret])


def _flamethrower(weapon: Weapon) -> Rule:
    reach = 2 if weapon.long_reach else 1
    text = (
        f"Its normal range is {reach}, and it reaches one hex further at half FP. It needs no To Hit DR, ignores TEM, "
        "and is halved in Motion. Against an AFV it ignores armor, and its To Kill number is +1 if CE, +2 if "
        "open-topped and halved at that last hex. An Original DR of its X# or more puts it out for good."
    )
    return trait("Flamethrower", text, "D3.6, A22.1–.34", f"Flamethrower: range {reach}, half FP at {reach + 1}")
