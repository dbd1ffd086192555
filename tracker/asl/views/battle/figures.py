"""A type's figures for a battle sheet: the counter's own in fixed places, and the rest in a few words."""

from collections.abc import Iterator

from cards_data import counter, listing, wording
from cards_data.base import DOT, dotted, signed
from cards_data.counter import Marks
from cards_data.frozen import frozen
from cards_data.listing import Figure
from cards_data.ordnance import listing as gun_listing
from cards_data.ordnance.resolve import ResolvedGun
from cards_data.resolve import Armament, Resolved
from cards_data.signs import Mark

_NONE = (Mark("–"),)


@frozen
class CounterFigure:
    caption: str
    marks: Marks
    """Empty where the type has no such figure, and the place stays blank."""


FigureLine = tuple[CounterFigure, ...]
"""In the order of the places: weapon, ROF, B#, mount, MG, armor, turret armor, MP, size, CS."""
_BLANK = CounterFigure("", ())


def figure_lines(today: Resolved | ResolvedGun) -> tuple[FigureLine, ...]:
    """One line, and a short one for each weapon besides the MA and the MGs."""
    if isinstance(today, ResolvedGun):
        return (_gun_line(today),)
    card, main = today.card, today.main
    machine_guns = listing.machine_gun_figure(today)
    line = (
        *(_weapon(main, "MA") if main else (_plain("Transport", _short_load(today)), _BLANK, _BLANK, _BLANK)),
        _plain("MG", machine_guns.value.replace(" / ", "/")) if machine_guns else _BLANK,
        CounterFigure("Armor", counter.armor_marks(card.armor) or (counter.STAR,)),
        _turret_armor(today),
        CounterFigure("MP", counter.mp_marks(today) or _NONE),
        _plain("Size", signed(card.size)),
        CounterFigure("Survival", counter.survival_marks(card.survival) or _NONE),
    )
    others = (arm for arm in today.armament if arm is not main and arm.weapon.kind != "mg")
    return (line, *(_weapon(arm, wording.weapon_title(arm.weapon)) for arm in others))


def _plain(caption: str, text: str) -> CounterFigure:
    return CounterFigure(caption, (Mark(text),) if text else ())


def _weapon(arm: Armament, caption: str) -> FigureLine:
    weapon = arm.weapon
    name = (Mark(wording.weapon_figure(weapon)),) if weapon.kind == "mg" else (counter.weapon_mark(arm),)
    mount = (*counter.turret_marks(weapon.turret), Mark(weapon.turret)) if weapon.turret else ()
    return (
        CounterFigure(f"{caption}, optional" if weapon.optional else caption, name),
        CounterFigure("ROF", counter.rof_marks(arm) or _NONE),
        CounterFigure("B#", counter.weapon_breakdown_marks(arm) or _NONE),
        CounterFigure("Mount", mount) if mount else _BLANK,
    )


def _load(today: Resolved) -> list[str]:
    return wording.transport_facts(today.card.transport, today.when) if today.card.transport else []


def _short_load(today: Resolved) -> str:
    """Such as "21PP · T7", which an unarmed vehicle has in the weapon's place. Empty where it takes more words."""
    return "" if today.main or any(" " in fact for fact in _load(today)) else DOT.join(_load(today))


def _turret_armor(today: Resolved) -> CounterFigure:
    """Spelled out, where the squares and circles make it differ from the hull's."""
    armor = today.card.armor
    if not armor or armor.turret == armor.hull:
        return _BLANK
    has_turret = any(weapon.turret not in (None, "NT") for weapon in today.card.weapons)
    return _plain("Turret" if has_turret else "Upper hull", wording.armor_label(armor.turret)[0].replace(" ", ""))


def _gun_line(today: ResolvedGun) -> FigureLine:
    card, weapon = today.card, today.main.weapon
    reach = f"{weapon.min_range}–{weapon.max_range}" if weapon.min_range else str(weapon.max_range or "–")
    return (
        *_weapon(today.main, card.type),
        _plain("Range", reach),
        _plain("Gunshield", "yes" if card.gunshield else "no"),
        _BLANK if card.limbering == "limbers" else _plain("Limbering", card.limbering),
        CounterFigure("M#", counter.manhandling_marks(today) or _NONE),
        _plain("Size", signed(today.size)),
        _BLANK,
    )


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
        limbered = [each for each in gun_listing.full_listing(today) if each.caption == "Limbered"]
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
        "optional" if is_lesser_mg and weapon.optional else "",
    )
    if facts:
        yield Figure(caption, facts)
