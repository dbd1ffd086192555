"""A Gun's traits: its shield, its carriage and its mount, with those of its weapon."""

from collections.abc import Iterator

from cards_data.base import with_minus
from cards_data.notes import Rule
from cards_data.ordnance.resolve import ResolvedGun
from cards_data.ordnance.schema import GunType
from cards_data.rulebook.common import (
    special_ammunition,
    target_size,
    trait,
    turning_to_fire,
    weapon_traits,
    weightiest_first,
)

_LIMBERING = {
    "limbers": trait(
        "Limbering",
        "Limber it before it is pushed or towed, and unlimber it to fire. Each takes the place of its fire for that "
        "Player Turn.",
        "C10.2",
        "Must limber to move, and unlimber to fire",
    ),
    "QSU": trait("QSU", "It is pushed, towed and fired as it stands, and never limbers.", "C10.23"),
    "LF": trait(
        "LF",
        "Limber it to move. Once unhooked it may fire still limbered, with the figures of that side: it hits as the "
        "lesser barrel, and kills as its real one.",
        "C10.24",
        "LF: may fire limbered, with lesser figures",
    ),
    "NM": trait("NM", "It cannot limber, unlimber or be pushed during play.", "C10.25", "NM: cannot move"),
    "RFNM": trait(
        "RFNM",
        "It can neither move nor turn, and cannot fire with an enemy in its hex. It gets no Case J4 or L, and Case J "
        "is doubled within 6 hexes.",
        "C10.26",
        "RFNM: cannot move or turn",
    ),
}


def gun_traits(today: ResolvedGun) -> list[Rule]:
    """Every trait of the Gun on that date, those that matter most first."""
    card = today.card
    found = [
        *_protection(card),
        _LIMBERING[card.limbering],
        *weapon_traits(card, today.main, card.traits, lost="eliminates it"),
        *([] if card.limbering == "RFNM" else [_mount(card)]),
        *_moving(card),
        *special_ammunition(today.armament),
        *target_size(card.size),
    ]
    return weightiest_first(found)


def _protection(card: GunType) -> Iterator[Rule]:
    if card.type == "RCL":
        text = (
            "It is never Emplaced, cannot acquire a moving target, and cannot fire from a building, rubble, an "
            "entrenchment or a pillbox. It has a backblast, and firing always reveals it to an enemy in sight."
        )
        yield trait("Recoilless", text, "C12, C13.8, A12.34", "Recoilless: no fire from buildings or entrenchments")
    if card.gunshield:
        text = (
            "Its unbroken crew has +2 on the IFT against fire from within its covered arc, and +1 against Indirect "
            "Fire. Take this or the TEM, never both. It is no help against a flamethrower, or fire from its own hex."
        )
        yield trait("Gunshield", text, "C11.5", "Gunshield: +2 for the crew through its CA")


def _mount(card: GunType) -> Rule:
    if card.weapon.turret == "T":
        return turning_to_fire("All-round mount", 1)
    if card.weapon.turret == "ST":
        return turning_to_fire("Slow all-round mount", 2)
    if card.type == "MTR" and 76 <= (card.weapon.caliber or 0) <= 82:
        return turning_to_fire("Non-turreted", 3)
    loss = "Its ROF is one lower for that shot." if card.weapon.rof else "It then gets no Intensive Fire."
    turning = turning_to_fire("Non-turreted", 3)
    return trait(turning.title, f"{turning.text} {loss}", "C5.1, C2.5", "Turning to fire: +3, then +1 a hexspine")


def _moving(card: GunType) -> Iterator[Rule]:
    if card.manhandling is not None and card.limbering not in ("NM", "RFNM"):
        number = with_minus(card.manhandling)
        text = (
            f"To push it a hex, pay double MF and make a DR, adding those MF and the TEM. Below {number} it moves and "
            f"may go on, on {number} it moves and stops, and above that it stays."
        )
        yield trait(f"M{number}", text, "C10.3")
    if card.slow_hook_up and card.towing:
        yield trait("Circled M#", "Hooking up or unhooking takes two thirds of the vehicle's MP, not half.", "C10.11")
    if card.rides_inside:
        text = "It is carried in the vehicle, which pays no extra MP and keeps none of the limits of towing."
        yield trait("Carried inside", text, "C10.1")
    if card.dismantled:
        yield trait("Dismantling", f"Taken apart it is portaged as {card.dismantled}PP, and cannot fire.", "C9.2, A9.8")
