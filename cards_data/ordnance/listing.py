"""A resolved Gun as lines to read: the headline figures and the full listing."""

from collections.abc import Iterator

from cards_data import listing, wording
from cards_data.armament import Weapon
from cards_data.base import DOT, dotted, in_words, signed, with_minus
from cards_data.dates import Period
from cards_data.listing import Figure
from cards_data.nations import nation_of
from cards_data.ordnance.resolve import ResolvedGun, resolve_gun
from cards_data.ordnance.schema import GunType
from cards_data.resolve import Armament

MOUNTS = {"NT": "non-turreted", "T": "all-round mount", "ST": "slow all-round mount"}
LIMBERING = {
    "limbers": "limbers to move, and cannot fire so",
    "QSU": "QSU: never limbers",
    "LF": "LF: may fire limbered",
    "NM": "NM: cannot move",
    "RFNM": "RFNM: cannot move or turn",
}
SIZES = {1: "small", 0: "average", -1: "large"}


def headline(today: ResolvedGun) -> tuple[Figure, ...]:
    """The figures that stand beside the drawing, in large type."""
    card, weapon = today.card, today.main.weapon
    mount = weapon.turret or "NT"
    moving = dotted("circled" if card.slow_hook_up else "", _limbering_code(card), "h-d" if card.horse_drawn else "")
    figures = [
        Figure(card.type, wording.weapon_label(weapon), DOT.join(_firing_facts(today.main)), "weapon"),
        Figure("Range", range_words(weapon), "hexes" if weapon.max_range else "not listed", "weapon"),
        Figure("Mount", mount, MOUNTS[mount], "weapon"),
        Figure("Manhandling", manhandling_label(card), moving, "body"),
        Figure("Size", signed(today.size), dotted(SIZES.get(today.size, ""), _shield(card)), "body"),
    ]
    if card.limbering == "LF":
        barrel, facts = limbered_fire(today)
        figures.append(Figure("Limbered", barrel, facts, "body"))
    return tuple(figures)


def manhandling_label(card: GunType) -> str:
    """Such as "M8" or "M−2", and a dash for a Gun that has no M#."""
    return "–" if card.manhandling is None else f"M{with_minus(card.manhandling)}"


def ammunition(today: ResolvedGun) -> list[Figure]:
    """The date's ammunition as one figure, for a card that is shown without its rows."""
    return [Figure("Ammunition", DOT.join(supply.label for supply in today.ammo))] if today.ammo else []


def full_listing(today: ResolvedGun) -> tuple[Figure, ...]:
    """Every figure of the card, one line each."""
    card = today.card
    lines = [Figure("Gun", _weapon_line(today.main)), Figure("Mount", MOUNTS[today.main.weapon.turret or "NT"])]
    lines += _supplies_by_date(today)
    lines += _special_fire(today)
    lines.append(Figure("Manhandling", dotted(manhandling_label(card), LIMBERING[card.limbering])))
    lines += limbered_lines(today)
    lines += _transport(card)
    lines.append(Figure("Target size", dotted(signed(card.size), _shield(card))))
    lines.append(Figure("Service", card.service.words if card.service else "dates not listed"))
    return (*lines, *_users(card), listing.purchase(card))


def remainder(today: ResolvedGun) -> tuple[Figure, ...]:
    """What the full listing has and the headline lacks. With a date it has that date's numbers alone."""
    card = today.card
    supplies = ammunition(today) if today.when.date else _supplies_by_date(today)
    return (*supplies, *_special_fire(today), *_transport(card), *_users(card), listing.purchase(card))


def _limbering_code(card: GunType) -> str:
    return "must limber" if card.limbering == "limbers" else card.limbering


def _shield(card: GunType) -> str:
    if card.gunshield:
        return "gunshield"
    return "no gunshield" if card.type in ("AT", "INF") else ""


def range_words(weapon: Weapon) -> str:
    """Such as "3–75", or a dash."""
    if not weapon.max_range:
        return "–"
    return f"{weapon.min_range}–{weapon.max_range}" if weapon.min_range else str(weapon.max_range)


def _firing_facts(arm: Armament) -> list[str]:
    """A vehicle's facts, less the mount and the range, which have places of their own. No mortar has AP."""
    plain = {"turret": None, "max_range": None, "ap": arm.weapon.ap or arm.weapon.kind == "mortar"}
    return wording.weapon_facts(Armament(arm.weapon.model_copy(update=plain), arm.breakdown, arm.ammo))


def _weapon_line(arm: Armament) -> str:
    weapon = arm.weapon
    reach = f"range {range_words(weapon)}" if weapon.max_range else ""
    return dotted(wording.weapon_label(weapon), *_firing_facts(arm), reach)


def limbered_lines(today: ResolvedGun) -> list[Figure]:
    """The listing's line on firing while limbered. It is empty if the Gun cannot."""
    if today.card.limbering != "LF":
        return []
    barrel, facts = limbered_fire(today)
    return [Figure("Limbered", dotted(f"hits as {barrel}", facts))]


def limbered_fire(today: ResolvedGun) -> tuple[str, str]:
    """The barrel that it hits as while limbered, and the other figures of that side."""
    card, changes = today.card, today.card.limbered
    limbered = resolve_gun(card, today.when, limbered=True)
    weapon = limbered.main.weapon
    if changes and changes.barrel:
        weapon = weapon.model_copy(update={"barrel": None if changes.barrel == "plain" else changes.barrel})
    facts = [
        "as an INF Gun" if changes and changes.direct else "",
        f"ROF {weapon.rof}" if weapon.rof else "no ROF",
        f"IFE {weapon.ife}" if weapon.ife else "",
        " or ".join(map(wording.breakdown_label, limbered.main.breakdown)),
        weapon.turret or "",
        f"size {signed(limbered.size)}" if limbered.size != card.size else "",
    ]
    return wording.weapon_label(weapon), dotted(*facts)


def _supplies_by_date(today: ResolvedGun) -> list[Figure]:
    return listing.ammunition_by_date(today.card.weapons, today.when.elite)


def _special_fire(today: ResolvedGun) -> Iterator[Figure]:
    card = today.card
    if card.alternate:
        yield Figure(card.alternate.name, _weapon_line(resolve_gun(card, today.when, alternate=True).main))
    if card.later_range:
        yield Figure("Longer range", wording.with_period(str(card.later_range.max_range), card.later_range.words))
    facts = dotted(
        f"B{card.ife_breakdown} with IFE" if card.ife_breakdown else "",
        f"B{card.heat_breakdown} with HEAT" if card.heat_breakdown else "",
        f"repaired on 1–{card.traits.repair}" if card.traits.repair > 1 else "",
        f"{card.traits.kill_rolls} To Kill rolls" if card.traits.kill_rolls > 1 else "",
        f"{card.area_firepower} FP on the Area Target Type" if card.area_firepower else "",
        "" if card.acquires else "no acquisition",
    )
    if facts:
        yield Figure("Special", facts)


def _transport(card: GunType) -> Iterator[Figure]:
    if isinstance(card.towing, Period):
        towing = f"may be towed {card.towing.words}"
    elif not card.towing:
        towing = "cannot be towed"
    elif card.rides_inside:
        towing = "rides inside a vehicle"
    else:
        towing = ""
    facts = dotted(
        towing,
        "two thirds of the MP to hook up" if card.slow_hook_up and card.towing else "",
        wording.with_period("en portee", card.portee.words) if card.portee else "",
        f"{card.dismantled}PP dismantled" if card.dismantled else "",
        "horse-drawn" if card.horse_drawn else "",
        "animal pack" if card.pack else "",
    )
    if facts:
        yield Figure("Transport", facts)


def _users(card: GunType) -> list[Figure]:
    return [Figure("Listed for", in_words(nation_of(user).name for user in card.users))] if card.users else []
