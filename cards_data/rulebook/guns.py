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
        "Limber it before it is pushed or towed, and unlimber it to fire. The crew does either in a fire phase, and "
        "then has no fire in that Player Turn. Unlimbering also makes both TI.",
        "C10.2–.22",
        "Must limber to move, and unlimber to fire",
    ),
    "QSU": trait("QSU", "It is pushed, towed and fired as it stands, and never limbers.", "C10.23"),
    "LF": trait(
        "LF",
        "Limbering it to move, or unlimbering it, costs a Player Turn's fire. Once unhooked it may fire still "
        "limbered, with the figures of that side, but its To Kill numbers stay the same.",
        "C10.21, C10.24, C2.21",
        "LF: may fire limbered, with lesser figures",
    ),
    "NM": trait(
        "NM",
        "It may turn, but cannot limber, unlimber or be pushed during play.",
        "C10.26",
        "NM: may turn, but cannot move",
    ),
    "RFNM": trait(
        "RFNM",
        "It can neither move nor turn, and cannot fire with a Known enemy in its hex. It gets no Case J4 or L, and "
        "Case J is doubled within 6 hexes.",
        "C10.25",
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
            "entrenchment, a pillbox or a cave. Firing reveals it to a Good Order enemy in sight. Its backblast makes "
            "other unarmored friends in its hex and the one behind TI."
        )
        yield trait("Recoilless", text, "C11.3, C12.22–.31", "Recoilless: no fire from buildings or entrenchments")
    if card.gunshield:
        text = (
            "A Good Order crew has +2 on the IFT against fire from within its covered arc, and +1 against Indirect "
            "Fire. Take this or the TEM on that DR, never both. It is no help while pushing, or against a Direct Hit, "
            "a flamethrower or fire from its own hex."
        )
        yield trait("Gunshield", text, "C11.4–.5", "Gunshield: +2 for the crew through its CA")


def _mount(card: GunType) -> Rule:
    if card.weapon.turret == "T":
        return turning_to_fire("All-round mount", 1)
    if card.weapon.turret == "ST":
        return turning_to_fire("Slow all-round mount", 2)
    if card.type == "MTR" and 76 <= (card.weapon.caliber or 0) <= 82:
        return turning_to_fire("Non-turreted", 3)
    loss = "Its ROF is one lower for that shot." if card.weapon.rof else "It then gets no Intensive Fire."
    turning = turning_to_fire("Non-turreted", 3)
    return trait(turning.title, f"{turning.text} {loss}", "C5.1–.11, C2.5", "Turning to fire: +3, then +1 a hexspine")


def _moving(card: GunType) -> Iterator[Rule]:
    if card.manhandling is not None and card.limbering not in ("NM", "RFNM"):
        number = with_minus(card.manhandling)
        text = (
            f"To push it a hex, pay double MF and make a DR: add those MF and the TEM, −2 by road, +3 in mud or Deep "
            f"Snow. Below {number} it moves and may go on, on {number} it moves and stops, and above that it stays. "
            "Pushing is Hazardous Movement, and leaves the Gun and crew TI."
        )
        yield trait(f"M{number}", text, "C10.3")
    if card.slow_hook_up and card.towing:
        yield trait(
            "Circled M#", "Hooking up or unhooking takes two thirds of the vehicle's MP, not half.", "C10.11–.12"
        )
    if card.rides_inside:
        text = (
            "Hook it up and unhook it as usual, but only a passenger can unload it. The vehicle pays no extra MP, and "
            "may reverse, bypass and cross walls and hedges as if it towed nothing."
        )
        yield trait("Carried inside", text, "C10.1")
    if card.dismantled:
        yield trait("Dismantling", f"Taken apart it is portaged as {card.dismantled}PP, and cannot fire.", "C9.2, A9.8")
