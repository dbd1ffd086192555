"""The twelve figures at the head of a card. Each has the same place on every card, and keeps it when empty.

Main armament   ROF      Breakdown   Traverse   MG         Secondary
Hull            Turret   Move        Size       Survival   Carries
"""

from dataclasses import replace

from cards_data import counter, listing, wording
from cards_data.base import DOT, dotted, signed
from cards_data.counter import STAR, Marks
from cards_data.frozen import frozen
from cards_data.resolve import Armament, Resolved
from cards_data.schema import Facings, VehicleType
from cards_data.signs import Mark


@frozen
class Slot:
    """A figure as the counter has it, between its caption and the same in words. An empty place has no marks."""

    caption: str = ""
    marks: Marks = ()
    detail: str = ""


DASH = (Mark("–"),)


def vehicle_slots(today: Resolved) -> tuple[Slot, ...]:
    """A vehicle's figures, each in its fixed place on the card."""
    card = today.card
    second = next((arm for arm in today.armament if arm.weapon.id == "sa"), None)
    return (
        *_main_armament(today),
        _machine_guns(today),
        _secondary(today, second) if second else Slot("Secondary"),
        *_armor(card),
        _movement(today),
        Slot("Size", (Mark(signed(card.size)),), listing.radio_words(today)),
        _survival(card),
        _load(today),
    )


def rof_slot(arm: Armament, either: str = "") -> Slot:
    """`either` is such as "1 or 2", for a type that comes in two versions."""
    weapon = arm.weapon
    marks = tuple(Mark(word, "none" if word == "or" else "box") for word in either.split()) or counter.rof_marks(arm)
    facts = f"IFE {weapon.ife}" if weapon.ife else "", "" if weapon.intensive_fire else "no IF"
    return Slot("ROF", marks or DASH, dotted(*facts))


def breakdown_slot(arm: Armament) -> Slot:
    entries = arm.breakdown
    if not entries:
        return Slot("Breakdown", DASH, "not listed")
    facts = (
        "circled: Low Ammo" if arm.circled else "",
        "X: no repair" if any(entry.effect == "disable" for entry in entries) else "",
        "red" if any(entry.red for entry in entries) else "",
        " / ".join(entry.words for entry in entries if entry.words) if len(entries) > 1 else "",
    )
    return Slot("Breakdown", counter.weapon_breakdown_marks(arm), dotted(*facts))


def lacking_rounds(arm: Armament) -> list[str]:
    """What an overline and an underline say."""
    mark = counter.weapon_mark(arm)
    underline = "long reach" if arm.weapon.long_reach else "no HE"
    return [words for words, lined in (("no AP", mark.overlined), (underline, mark.underlined)) if lined]


def _main_armament(today: Resolved) -> tuple[Slot, ...]:
    if not today.main:
        return Slot("Main armament", DASH, "none"), Slot("ROF"), Slot("Breakdown"), Slot("Traverse")
    arm, weapon = today.main, today.main.weapon
    traverse = Slot("Traverse")
    if weapon.turret:
        traverse = Slot("Traverse", (*counter.turret_marks(weapon.turret), Mark(weapon.turret)), _mount(arm))
    return (
        Slot("Main armament", (_weapon(today, arm),), dotted(*_weapon_facts(arm))),
        rof_slot(arm, listing.in_each_version(today, weapon, "rof")),
        breakdown_slot(arm),
        traverse,
    )


def _secondary(today: Resolved, arm: Armament) -> Slot:
    name, breakdown = (_weapon(today, arm),), counter.weapon_breakdown_marks(arm)
    rof = counter.rof_marks(arm)
    marks = (*name, *rof, *breakdown) if rof else counter.in_a_line(name, breakdown)
    return Slot("Secondary", marks, dotted(_mount(arm), *_weapon_facts(arm), rof_slot(arm).detail))


def _mount(arm: Armament) -> str:
    """Short enough for one line."""
    return "restricted slow" if arm.weapon.turret == "RST" else wording.mount(arm.weapon)


def _weapon(today: Resolved, arm: Armament) -> Mark:
    return replace(counter.weapon_mark(arm), text=listing.weapon_name(today, arm.weapon))


def _weapon_facts(arm: Armament) -> list[str]:
    weapon = arm.weapon
    return [
        "optional" if weapon.optional else "",
        f"{weapon.caliber:g}mm" if weapon.kind == "mg" and weapon.caliber else "",
        weapon.kind if weapon.kind in ("mortar", "flamethrower") else "",
        "to the rear" if weapon.mount == "rear" and weapon.kind != "mg" else "",
        *lacking_rounds(arm),
        wording.range_label(weapon),
    ]


def _machine_guns(today: Resolved) -> Slot:
    if not any(arm.weapon.kind == "mg" for arm in today.armament):
        return Slot("MG", DASH)
    figure = listing.machine_guns(today)
    return Slot("MG", (Mark(figure.value.replace(" / ", "/")),), figure.detail.replace(" / ", "/"))


def _armor(card: VehicleType) -> tuple[Slot, Slot]:
    if not card.armor:
        return Slot("Hull", (STAR, Mark("/"), STAR), "unarmored"), Slot("Turret")
    hull, turret = listing.armor_figures(card)
    factors = card.armor.hull
    top = dotted(*(fact for fact in turret.detail.split(DOT) if fact != hull.detail))  # The hull names the facings.
    rear = () if factors.rear in (None, factors.side) else (Mark(f"/{factors.rear}", joined=True),)
    return (
        Slot(hull.caption, (*counter.armor_marks(card.armor), *rear), hull.detail),
        Slot(turret.caption, _factors(card.armor.turret), top),
    )


def _factors(facings: Facings) -> Marks:
    shown = [facings.front, facings.side] + ([] if facings.rear == facings.side else [facings.rear])
    marks: list[Mark] = []
    for factor in shown:
        if marks:
            marks.append(Mark("/", joined=True))
        marks.append(replace(STAR if factor is None else Mark(str(factor)), joined=True))
    return tuple(marks)


def _movement(today: Resolved) -> Slot:
    movement = today.card.movement
    if not movement:
        return Slot("Move", DASH, "immobile")
    return Slot("Move", counter.movement_marks(today), DOT.join(wording.movement_facts(movement)))


def _survival(card: VehicleType) -> Slot:
    if not (survival := card.survival):
        return Slot("Survival", DASH)
    facts = (
        "red: burns easily" if survival.burns_easily else "",
        "" if survival.crew else "passengers",
        f"trailer cs {survival.trailer}" if survival.trailer else "",
    )
    return Slot("Survival", counter.survival_marks(survival), dotted(*facts))


def _load(today: Resolved) -> Slot:
    figure = listing.load_figure(today)
    return Slot(figure.caption, (Mark(figure.value),), figure.detail) if figure else Slot("Carries")
