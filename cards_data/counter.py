"""A vehicle's chief figures in the counter's own notation: ROF in a box, armor squared or circled (D1.6)."""

from typing import Literal

from cards_data import wording
from cards_data.base import with_minus
from cards_data.frozen import frozen
from cards_data.ordnance.resolve import ResolvedGun
from cards_data.resolve import Resolved
from cards_data.schema import Armor


@frozen
class Mark:
    """One figure, or the sign between two."""

    text: str
    frame: Literal["none", "box", "circle"] = "none"
    red: bool = False


def gun_marks(today: Resolved | ResolvedGun) -> tuple[Mark, ...]:
    """The main armament and its ROF. Nothing for a vehicle that has none."""
    if not today.main:
        return ()
    weapon = today.main.weapon
    gun = Mark(wording.weapon_label(weapon))
    if weapon.rof:
        return gun, Mark(str(weapon.rof), "box")
    return (gun,)


def breakdown_marks(today: Resolved | ResolvedGun) -> tuple[Mark, ...]:
    """The main armament's B# or X#. Nothing where it depends on a date that is not given."""
    entries = today.main.breakdown if today.main else ()
    if len({entry.effect for entry in entries}) < len(entries):
        return ()
    marks = []
    for entry in entries:
        if entry.effect == "low-ammo":
            marks += [Mark("B"), Mark(str(entry.number), "circle", entry.red)]
        else:
            marks.append(Mark(wording.breakdown_label(entry), red=entry.red))
    return tuple(marks)


def armor_marks(armor: Armor | None) -> tuple[Mark, ...]:
    """The hull's front and side. A box means a stronger turret, a circle a weaker one, and * an unarmored part."""
    if not armor:
        return ()
    hull, turret = armor.hull, armor.turret
    front = _factor(hull.front, turret.front, None in (hull.front, turret.front))
    side = _factor(hull.side, turret.side, None in (hull.side, turret.side, hull.rear, turret.rear))
    return front, Mark("/"), side


def _factor(hull: int | None, turret: int | None, partly_bare: bool) -> Mark:
    if hull is None:
        return Mark("*")
    text = f"{hull}*" if partly_bare else str(hull)
    if turret is None or turret == hull:
        return Mark(text)
    return Mark(text, "box" if turret > hull else "circle")


def movement_marks(today: Resolved) -> tuple[Mark, ...]:
    """The MP, in red where Mechanical Reliability applies."""
    movement = today.card.movement
    return (Mark(f"{movement.mp} MP", red=movement.unreliable),) if movement else ()


def carriage_marks(today: ResolvedGun) -> tuple[Mark, ...]:
    """A Gun's mount, its M#, which is circled where hooking up is slow, and QSU, LF, NM or RFNM."""
    card, manhandling = today.card, today.manhandling
    number: tuple[Mark, ...] = ()
    if manhandling is not None and card.slow_hook_up:
        number = Mark("M"), Mark(with_minus(manhandling), "circle")
    elif manhandling is not None:
        number = (Mark(f"M{with_minus(manhandling)}"),)
    limbering = () if card.limbering == "limbers" else (Mark(card.limbering),)
    return in_a_line((Mark(today.main.weapon.turret or "NT"),), number, limbering)


def in_a_line(*groups: tuple[Mark, ...]) -> tuple[Mark, ...]:
    """The groups that are not empty, with a dot between them."""
    line: list[Mark] = []
    for group in filter(None, groups):
        if line:
            line.append(Mark("·"))
        line += group
    return tuple(line)
