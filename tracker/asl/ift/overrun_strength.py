"""An overrun's firepower and MP (D7.1, D7.11), from the vehicle as it stands. A vehicle's panel shows them."""

from collections.abc import Collection

from cards_data.armament import Weapon
from cards_data.catalogue import traits_of
from cards_data.frozen import frozen
from cards_data.resolve import Armament
from cards_data.wording import weapon_title
from tracker.asl.dice import events
from tracker.asl.dice.ruling import Ruling
from tracker.asl.model.force import Piece, Vehicle

_POINT_BLANK_ON_THE_MOVE = 1.5
"""Tripled for the range, and halved for Bounding First Fire."""


@frozen
class OverrunPart:
    name: str
    firepower: float
    arm: Armament | None = None
    """The weapon that adds it, which may break down (D7.17)."""


def is_manned(vehicle: Piece, weapon: Weapon) -> bool:
    """An AAMG needs the crew CE, and an open-topped AFV that is BU has only its bow MG or flamethrower (D5.3)."""
    if not isinstance(vehicle, Vehicle) or vehicle.state("hatch") != "bu":
        return True
    if vehicle.closed_top:
        return weapon.mount != "aa"
    return weapon.mount == "bow" and weapon.kind in ("mg", "flamethrower")


def overrun_arms(vehicle: Vehicle) -> list[Armament]:
    """The weapons that can add to its overrun when they work: no rear MG, and of its guns only an AFV's MA."""
    return [
        arm
        for arm in vehicle.today.armament
        if vehicle.state(arm.weapon.id) and (_own_firepower(arm.weapon) or _doubles_the_base(vehicle, arm.weapon))
    ]


def _own_firepower(weapon: Weapon) -> float:
    if weapon.kind == "flamethrower":
        return weapon.firepower or 0
    if weapon.kind == "mg" and weapon.role != "rmg":
        return (weapon.firepower or 0) * _POINT_BLANK_ON_THE_MOVE
    return (weapon.ife or 0) * _POINT_BLANK_ON_THE_MOVE


def _doubles_the_base(vehicle: Vehicle, weapon: Weapon) -> bool:
    gun = weapon.role == "ma" and weapon.kind == "gun" and not weapon.ife and not traits_of(vehicle.card).atr
    return gun and vehicle.today.card.armor is not None


def overrun_parts(vehicle: Vehicle, manned: Collection[str] | None = None, passengers: int = 0) -> list[OverrunPart]:
    """What adds up to its FP before any halving.

    `manned` are the ids of the weapons that take part if they work, by default those that its hatch allows.
    `passengers` is the printed FP of those aboard who join in.
    """
    card = vehicle.today.card
    arms = [
        arm
        for arm in overrun_arms(vehicle)
        if vehicle.state(arm.weapon.id) == "ok"
        and (is_manned(vehicle, arm.weapon) if manned is None else arm.weapon.id in manned)
    ]
    gun = next((arm for arm in arms if _doubles_the_base(vehicle, arm.weapon)), None)
    base = OverrunPart("AFV", 2) if card.armor else OverrunPart("unarmored", 1)
    parts = [OverrunPart("AFV with its gun", 4, gun) if gun else base]
    for arm in arms:
        if firepower := _own_firepower(arm.weapon):
            parts.append(OverrunPart("IFE" if arm.weapon.ife else weapon_title(arm.weapon), firepower, arm))
    if passengers:
        parts.append(OverrunPart("passengers", passengers * passenger_share(vehicle)))
    return parts


def passenger_share(vehicle: Vehicle) -> float:
    """What its passengers' printed FP is multiplied by. A Carrier counts as an armored halftrack (D6.8)."""
    card = vehicle.today.card
    halftrack = card.armor and card.movement and card.movement.type == "half-tracked"
    carrier = card.armor and traits_of(card).always_exposed
    return _POINT_BLANK_ON_THE_MOVE if halftrack or carrier else _POINT_BLANK_ON_THE_MOVE / 2


def is_stopped_dead(vehicle: Vehicle) -> bool:
    """Whether it is Immobile (D.7) or destroyed, which halves an overrun that it has declared."""
    return vehicle.gone or vehicle.state("mobility") in events.STUCK or bool(events.helpless(Ruling(vehicle)))


def overrun_firepower(vehicle: Vehicle) -> float:
    """As it stands, with no passengers, against a target that is not concealed."""
    firepower = sum(part.firepower for part in overrun_parts(vehicle))
    return firepower / 2 if is_stopped_dead(vehicle) else firepower


def overrun_mp(vehicle: Piece) -> int | None:
    """A quarter of its printed MP, rounded up. None for what has no MP, such as a wagon, and cannot overrun."""
    movement = vehicle.today.card.movement if isinstance(vehicle, Vehicle) else None
    if not movement or not movement.mp or movement.type == "horse-drawn":
        return None
    return -(-movement.mp // 4)


def firepower_words(firepower: float) -> str:
    """Such as "16", "20½" or "¾"."""
    whole, part = divmod(firepower, 1)
    fraction = {0.25: "¼", 0.5: "½", 0.75: "¾"}.get(part)
    if fraction:
        return f"{whole:g}{fraction}" if whole else fraction
    return f"{round(firepower, 2):g}"
