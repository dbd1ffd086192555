"""A type's figures for a battle sheet: the counter's own in fixed places, and the rest in a few words."""

from collections.abc import Iterator
from dataclasses import replace

from cards_data import counter, listing, wording
from cards_data.base import DOT, dotted
from cards_data.listing import Figure
from cards_data.ordnance import listing as gun_listing
from cards_data.ordnance.resolve import ResolvedGun
from cards_data.ordnance.slots import gun_slots
from cards_data.resolve import Armament, Resolved
from cards_data.signs import Mark
from cards_data.slots import DASH, Slot, breakdown_slot, rof_slot, vehicle_slots

FigureLine = tuple[Slot, ...]
"""In the order of the places: weapon, ROF, B#, mount, MG, hull, turret, MP, size, CS. A Gun has its likes there."""


def figure_lines(today: Resolved | ResolvedGun) -> tuple[FigureLine, ...]:
    """The head of the type's card as one line, and a short line for each weapon besides the MA and the MGs."""
    if isinstance(today, ResolvedGun):
        gun, rof, breakdown, mount, reach, _, shield, limbering, manhandling, size, *_ = gun_slots(today)
        return ((gun, rof, _short(breakdown, "B#"), mount, reach, shield, limbering, _short(manhandling, "M#"), size),)
    main, rof, breakdown, mount, machine_guns, _, hull, turret, move, size, survival, _ = vehicle_slots(today)
    main = _short(main, "MA")
    if not today.main:
        main = Slot("Transport", (Mark(_short_load(today)),)) if _short_load(today) else Slot()
    if not listing.machine_gun_figure(today):
        machine_guns = Slot()
    move = Slot("MP", counter.mp_marks(today) or DASH)
    line = main, rof, _short(breakdown, "B#"), mount, machine_guns, hull, turret, move, size, survival
    shown = (today.main.weapon.id, f"{today.main.weapon.id}2") if today.main else ()
    return line, *(_weapon(arm) for arm in today.armament if arm.weapon.id not in shown and arm.weapon.kind != "mg")


def _short(slot: Slot, caption: str) -> Slot:
    return replace(slot, caption=caption)


def _weapon(arm: Armament) -> FigureLine:
    turret = arm.weapon.turret
    return (
        Slot(wording.weapon_title(arm.weapon), (counter.weapon_mark(arm),)),
        rof_slot(arm),
        _short(breakdown_slot(arm), "B#"),
        Slot("Traverse", (*counter.turret_marks(turret), Mark(turret))) if turret else Slot(),
    )


def _load(today: Resolved) -> list[str]:
    return wording.transport_facts(today.card.transport, today.when) if today.card.transport else []


def _short_load(today: Resolved) -> str:
    """Such as "21PP · T7", which an unarmed vehicle has in the weapon's place. Empty where it takes more words."""
    return "" if today.main or any(" " in fact for fact in _load(today)) else DOT.join(_load(today))


def build_facts(today: Resolved | ResolvedGun) -> Iterator[str]:
    """A vehicle's open top, ground pressure and lack of a radio."""
    if isinstance(today, ResolvedGun):
        return
    card = today.card
    if card.armor and card.armor.open_top:
        yield "open top"
    if card.movement and card.movement.ground_pressure != "normal":
        yield f"{card.movement.ground_pressure} GP"
    yield listing.radio_words(today)


def other_figures(today: Resolved | ResolvedGun) -> tuple[Figure, ...]:
    """What has no fixed place: ammunition first, then what it cannot do, and what it carries."""
    if isinstance(today, ResolvedGun):
        limbered = gun_listing.limbered_lines(today)
        rest = [each for each in gun_listing.remainder(today) if each != listing.purchase(today.card)]
        return (*rest, *_weapon_facts(today.main, "Gun", with_range=False), *limbered)
    card = today.card
    found = list(_supplies(today))
    for arm in today.armament:
        found += _weapon_facts(arm, wording.weapon_title(arm.weapon), with_range=True)
    found += [Figure(item.name, wording.breakdown_label(item.breakdown)) for item in card.equipment if item.breakdown]
    if card.movement and card.movement.water_mp:
        found.append(Figure("In water", f"{card.movement.water_mp} MP"))
    if _load(today) and not _short_load(today):
        found.append(Figure("Transport", DOT.join(_load(today))))
    return tuple(found)


def _supplies(today: Resolved) -> Iterator[Figure]:
    if not today.when.date:
        yield from listing.supplies_by_date(today)
        return
    for arm in (arm for arm in today.armament if arm.ammo):
        caption = "Ammo" if arm.weapon.id == "ma" else f"{wording.weapon_title(arm.weapon)} ammo"
        yield Figure(caption, DOT.join(supply.label for supply in arm.ammo))
    if today.dispensers:
        yield Figure("Smoke", DOT.join(supply.label for supply in today.dispensers))


def _weapon_facts(arm: Armament, caption: str, with_range: bool) -> Iterator[Figure]:
    weapon = arm.weapon
    breakdown = [wording.with_period(wording.breakdown_label(each), each.words) for each in arm.breakdown]
    is_lesser_mg = weapon.kind == "mg" and weapon.role != "ma"
    facts = dotted(
        f"{weapon.firepower} FP" if is_lesser_mg and weapon.mount not in ("bow", "coaxial", "aa") else "",
        f"IFE {weapon.ife}" if weapon.ife else "",
        *(breakdown if len(breakdown) > 1 or (is_lesser_mg and any(b.number != 12 for b in arm.breakdown)) else ()),
        "fixed" if weapon.fixed else "",
        "fires to the rear" if weapon.mount == "rear" and weapon.kind != "mg" else "",
        "" if weapon.intensive_fire else "no IF",
        f"range {weapon.min_range or 0}–{weapon.max_range}" if with_range and weapon.max_range else "",
        "optional" if weapon.optional else "",
    )
    if facts:
        yield Figure(caption, facts)
