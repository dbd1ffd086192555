"""A type's chief figures in the counter's own notation (D1, C2.2), as marks that `signs` can draw."""

from itertools import pairwise
from typing import TYPE_CHECKING

from cards_data import wording
from cards_data.armament import TurretType
from cards_data.base import with_minus
from cards_data.resolve import Armament, Resolved
from cards_data.schema import Armor, MovementType, Survival
from cards_data.signs import Frame, Mark

if TYPE_CHECKING:
    from cards_data.ordnance.resolve import ResolvedGun

Marks = tuple[Mark, ...]

STAR = Mark("", "star")
"""Unarmored (D1.21)."""
_TURRETS: dict[TurretType, Frame] = {"T": "ring", "ST": "square", "RST": "thick-square", "1MT": "cornerless-square"}
_MOVEMENT: dict[MovementType, Frame] = {
    "armored-car": "wheel",
    "tracked": "oval",
    "half-tracked": "wheel-and-oval",
    "truck": "two-wheels",
}


def weapon_mark(arm: Armament) -> Mark:
    """Overlined if it has no AP, and underlined if it has no HE. A flamethrower is red, and underlined for reach."""
    weapon, stocked = arm.weapon, {supply.code for supply in arm.ammo}
    return Mark(
        wording.weapon_label(weapon),
        red=weapon.kind == "flamethrower",
        overlined=not (weapon.ap or "AP" in stocked),
        underlined=weapon.long_reach or not (weapon.he or "HE" in stocked),
    )


def rof_marks(arm: Armament) -> Marks:
    """Its ROF in a box, if it has one."""
    return (Mark(str(arm.weapon.rof), "box"),) if arm.weapon.rof else ()


def gun_marks(today: "Resolved | ResolvedGun") -> Marks:
    """The main armament and its ROF. Nothing for a vehicle that has none."""
    return (weapon_mark(today.main), *rof_marks(today.main)) if today.main else ()


def secondary_marks(today: Resolved) -> Marks:
    """The secondary armament, if it has any."""
    arm = next((each for each in today.armament if each.weapon.id == "sa"), None)
    return (Mark("SA"), weapon_mark(arm)) if arm else ()


def breakdown_marks(today: "Resolved | ResolvedGun") -> Marks:
    """The main armament's B# or X#. Nothing where it depends on a date that is not given."""
    entries = today.main.breakdown if today.main else ()
    if not today.main or len({entry.effect for entry in entries}) < len(entries):
        return ()
    return weapon_breakdown_marks(today.main)


def weapon_breakdown_marks(arm: Armament) -> Marks:
    """Each B# or X# of any weapon. A circled one is the Low Ammo number (D3.71)."""
    marks = []
    for entry in arm.breakdown:
        if entry.effect == "low-ammo":
            marks += [Mark("B"), Mark(str(entry.number), "circle", entry.red, joined=True)]
        else:
            marks.append(Mark(wording.breakdown_label(entry), red=entry.red))
    return tuple(marks)


def turret_marks(turret: TurretType | None) -> Marks:
    """The symbol of a turret, with no text (D1.31-.322). What is non-turreted has none."""
    return (Mark("", _TURRETS[turret]),) if turret and turret in _TURRETS else ()


def armor_marks(armor: Armor | None) -> Marks:
    """The hull's front and side. A box means a stronger turret, a circle a weaker one, and a star no armor.

    A star after the side is an unarmored rear, and with a T that of the turret alone (D1.22).
    """
    if not armor:
        return ()
    hull, turret = armor.hull, armor.turret
    marks = [*_factor(hull.front, turret.front), Mark("/", joined=True), *_factor(hull.side, turret.side, True)]
    if hull.side is not None and hull.rear is None:
        marks.append(STAR)
    elif turret.side is not None and turret.rear is None:
        marks += [STAR, Mark("T", joined=True)]
    return tuple(marks)


def _factor(hull: int | None, turret: int | None, joined: bool = False) -> Marks:
    if hull is None:
        return (Mark("", "star", joined=joined),)
    if turret is None:
        return Mark(str(hull), joined=joined), Mark("", "star", joined=True), Mark("T", joined=True)
    if turret == hull:
        return (Mark(str(hull), "none", joined=joined),)
    frame: Frame = "box" if turret > hull else "circle"
    return (Mark(str(hull), frame, joined=joined),)


def mp_marks(today: Resolved) -> Marks:
    """The MP on the symbol of its movement type (D1.1), in red where Mechanical Reliability applies."""
    movement = today.card.movement
    return (Mark(str(movement.mp), _MOVEMENT.get(movement.type, "none"), movement.unreliable),) if movement else ()


def movement_marks(today: Resolved) -> Marks:
    """The same, with the word "MP" after it."""
    number = mp_marks(today)
    return (*number, Mark("MP")) if number else ()


def survival_marks(survival: Survival | None) -> Marks:
    """The CS# or cs#, in red if the vehicle burns easily."""
    if not survival:
        return ()
    return (Mark(f"{'CS' if survival.crew else 'cs'} {survival.number}", red=survival.burns_easily),)


def manhandling_marks(today: "ResolvedGun") -> Marks:
    """A Gun's M#, if it has one. It is circled where hooking up is slow (C10.11)."""
    if today.manhandling is None:
        return ()
    if today.card.slow_hook_up:
        return Mark("M"), Mark(with_minus(today.manhandling), "circle", joined=True)
    return (Mark(f"M{with_minus(today.manhandling)}"),)


def carriage_marks(today: "ResolvedGun") -> Marks:
    """A Gun's mount, its M#, and QSU, LF, NM or RFNM."""
    mount, card = today.main.weapon.turret or "NT", today.card
    limbering = () if card.limbering == "limbers" else (Mark(card.limbering),)
    return in_a_line((*turret_marks(mount), Mark(mount)), manhandling_marks(today), limbering)


def in_a_line(*groups: Marks) -> Marks:
    """The groups that are not empty, with a dot between them."""
    line: list[Mark] = []
    for group in filter(None, groups):
        if line:
            line.append(Mark("·"))
        line += group
    return tuple(line)


def groups_of(line: Marks) -> list[Marks]:
    """The groups that `in_a_line` joined, each with the dot before it."""
    starts = [place for place, mark in enumerate(line) if not place or mark.text == "·"]
    return [line[start:end] for start, end in pairwise([*starts, len(line)])]
