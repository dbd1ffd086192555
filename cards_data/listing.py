"""A resolved card as lines to read: the headline figures and the full listing."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal

from cards_data import wording
from cards_data.armament import Breakdown, Weapon
from cards_data.base import DOT, dotted, in_words, lowered, signed
from cards_data.classes import class_name
from cards_data.dates import Period, When, month_name
from cards_data.frozen import frozen
from cards_data.nations import is_listed_for, nation_of
from cards_data.ordnance.schema import CardType
from cards_data.resolve import Armament, Resolved, resolve
from cards_data.schema import State, Transport, VehicleType

_MG_PLACES = ("bow", "coaxial", "aa")
_MOUNTS = {"aa": "anti-aircraft", "turret-rear": "turret rear", "rear": "hull rear"}


@frozen
class Figure:
    caption: str
    value: str
    detail: str = ""
    topic: Literal["weapon", "body", ""] = ""
    """Which headline figures belong side by side."""


def subtitle(card: CardType, brief: bool = False) -> str:
    """Such as "German medium tank · 7/42–1944 · 23 t"."""
    facts = [
        f"{nation_of(card.nation).name} {class_name(card)}",
        card.service.words if card.service else "",
        f"{card.weight:g} t" if isinstance(card, VehicleType) and card.weight and not brief else "",
    ]
    return dotted(*facts)


def service_warning(card: CardType, when: When) -> str:
    """Says so if the type is not in service on this date. Otherwise it is empty."""
    absent = card.service is not None and not card.service.covers(when)
    return f"Not in service in {month_name(when.date)}" if absent and when.date else ""


def user_warning(card: CardType, nation: str | None) -> str:
    """For a type on a shared list, found under a nation that the listing does not give it to."""
    return f"Not listed as {nation_of(nation).name}" if nation and not is_listed_for(card, nation) else ""


def headline(today: Resolved) -> tuple[Figure, ...]:
    """The figures that stand beside the drawing, in large type."""
    card = today.card
    figures = [_gun(today, arm) for arm in today.armament if arm.weapon.id in ("ma", "sa")]
    if lesser := machine_gun_figure(today):
        figures.append(lesser)
    figures += armor_figures(card)
    if card.movement:
        figures.append(
            Figure("Move", f"{card.movement.mp} MP", DOT.join(wording.movement_facts(card.movement)), "body")
        )
    crew = [wording.survival_label(card.survival) if card.survival else "", radio_words(today)]
    figures.append(Figure("Size", signed(card.size), dotted(*crew)))
    if load := load_figure(today):
        figures.append(load)
    return tuple(figures)


def load_figure(today: Resolved) -> Figure | None:
    """What it carries or tows, if anything."""
    transport = today.card.transport
    if transport and (facts := wording.transport_facts(transport, today.when)):
        return Figure(_load_caption(transport), facts[0], DOT.join(facts[1:]))
    return None


def machine_gun_figure(today: Resolved) -> Figure | None:
    """None if it has no machine gun besides its main armament."""
    if any(arm.weapon.kind == "mg" and arm.weapon.role != "ma" for arm in today.armament):
        return machine_guns(today)
    return None


def _load_caption(transport: Transport) -> str:
    if transport.passengers:
        return "Carries"
    return "Tows" if transport.towing is not None else "Manhandling"


def ammunition(today: Resolved) -> list[Figure]:
    """The date's ammunition and dispensers as one figure, for a card that is shown without its rows."""
    labels = [supply.label for supply in (*today.ammo, *today.dispensers)]
    return [Figure("Ammunition and smoke", DOT.join(labels))] if labels else []


def in_each_version(today: Resolved, weapon: Weapon, figure: str) -> str:
    """A figure of a weapon in each version that the type comes in: "4 or 6"."""
    versions = (gun for mode in today.card.modes if mode.is_version for s in mode.states for gun in s.weapons)
    values = (getattr(gun, figure) for gun in (weapon, *versions) if gun.id == weapon.id)
    return " or ".join(dict.fromkeys(str(value) for value in values if value))


def _gun(today: Resolved, arm: Armament) -> Figure:
    weapon = arm.weapon
    facts = wording.weapon_facts(arm, rof=in_each_version(today, weapon, "rof"))
    if weapon.optional:
        facts.insert(0, "optional")
    caption = "Main armament" if weapon.id == "ma" else "Secondary"
    return Figure(caption, weapon_name(today, weapon), DOT.join(facts), "weapon")


def weapon_name(today: Resolved, weapon: Weapon) -> str:
    """Its label, with an MG's firepower and the count of a pair: "AAMG 2 or 4", "45L×2"."""
    name = wording.weapon_label(weapon)
    if weapon.kind == "mg":
        name += f" {in_each_version(today, weapon, 'firepower')}"
    if any(other.weapon.id == f"{weapon.id}2" for other in today.armament):
        name += "×2"
    return name


def machine_guns(today: Resolved) -> Figure:
    """Bow / coaxial / anti-aircraft, as on the counter."""
    guns = [arm.weapon for arm in today.armament if arm.weapon.kind == "mg"]
    places = []
    for mount in _MG_PLACES:
        strengths = [in_each_version(today, gun, "firepower") for gun in guns if gun.mount == mount]
        paired = len(strengths) == 2 and len(set(strengths)) == 1
        places.append(f"{strengths[0]}×2" if paired else "+".join(strengths) or "–")
    if places[2] == "–":
        places.pop()
    others = Counter(f"{wording.weapon_label(gun)} {gun.firepower}" for gun in guns if gun.mount not in _MG_PLACES)
    remarks = [f"{name}×{count}" if count > 1 else name for name, count in others.items()]
    aa_firepower = [gun.firepower or 0 for gun in guns if gun.mount == "aa"]
    if "+" in places[-1] and len(aa_firepower) > 1:
        remarks.append(f"AAMG {sum(aa_firepower)} in all")  # The counter has the sum.
    remarks += [f"{wording.weapon_label(gun)} on {in_words(gun.letters)}" for gun in guns if gun.letters]
    if optional := [wording.weapon_label(gun) for gun in guns if gun.optional and not gun.letters]:
        second = any(not gun.optional and wording.weapon_label(gun) in optional for gun in guns)
        remark = f"{in_words(dict.fromkeys(optional))} optional"
        remarks.append(f"second {remark}" if second else remark)
    lesser = [arm for arm in today.armament if arm.weapon.kind == "mg" and arm.weapon.role != "ma"]
    remarks += dict.fromkeys(wording.breakdown_label(b) for arm in lesser for b in arm.breakdown if b.number != 12)
    legend = " / ".join(["BMG", "CMG", "AAMG"][: len(places)])
    return Figure("MG", " / ".join(places), DOT.join(remarks) or legend, "weapon")


def armor_figures(card: VehicleType) -> list[Figure]:
    """The hull's and the turret's, or one figure that says that it has none."""
    if not card.armor:
        return [Figure("Armor", "–", "unarmored", "body")]
    turreted = any(weapon.mount == "turret" or weapon.turret not in (None, "NT") for weapon in card.weapons)
    factors, facings = wording.armor_label(card.armor.turret)
    return [
        Figure("Hull", *wording.armor_label(card.armor.hull), "body"),
        Figure(
            "Turret" if turreted else "Upper hull",
            factors,
            f"{facings}{DOT}open top" if card.armor.open_top else facings,
            "body",
        ),
    ]


def radio_words(today: Resolved) -> str:
    """Empty if it has one."""
    radio = today.card.radio
    if isinstance(radio, bool):
        return "" if radio else "no radio"
    if today.when.date is None:
        return f"radio {radio.words}"
    return "" if radio.covers(today.when) else "no radio"


def full_listing(today: Resolved) -> tuple[Figure, ...]:
    """Every figure of the card, one line each."""
    card = today.card
    lines = [_weapon_line(arm) for arm in today.armament]
    lines += [Figure(item.name, _equipment(item.breakdown, item.optional)) for item in card.equipment]
    lines += supplies_by_date(today)
    lines += _body(today)
    if card.schuerzen:
        lines.append(Figure("Schuerzen", wording.with_period("may be fitted", card.schuerzen.words)))
    if card.gyro:
        lines.append(Figure("Gyrostabilizer", "may be fitted"))
    lines += other_states(today)
    lines.append(Figure("Service", card.service.words if card.service else "dates not listed"))
    if card.users:
        lines.append(Figure("Listed for", in_words(nation_of(user).name for user in card.users)))
    lines.append(Figure("Weight", f"{card.weight:g} tons" if card.weight else "not listed"))
    return (*lines, purchase(card))


def purchase(card: CardType) -> Figure:
    """Its BPV and rarity."""
    rarity = " to ".join(f"{value:.1f}" for value in card.rarity)
    return Figure("Purchase", f"BPV {card.bpv or 'not listed'}{DOT}rarity {rarity or 'not listed'}")


def remainder(today: Resolved) -> tuple[Figure, ...]:
    """What the full listing has and the headline lacks. With a date it has that date's numbers alone."""
    card = today.card
    lines = [_weapon_line(arm) for arm in today.armament if _says_more(arm.weapon)]
    lines += _supplies_today(today) if today.when.date else supplies_by_date(today)
    lines += [Figure(item.name, _equipment(item.breakdown, item.optional)) for item in card.equipment]
    if card.schuerzen and today.schuerzen:
        period = "" if today.when.date else card.schuerzen.words
        lines.append(Figure("Schuerzen", wording.with_period("may be fitted", period)))
    if card.gyro:
        lines.append(Figure("Gyrostabilizer", "may be fitted"))
    if card.movement and card.movement.water_size is not None:
        lines.append(Figure("Size in water", signed(card.movement.water_size)))
    lines += other_states(today)
    if card.users:
        lines.append(Figure("Listed for", in_words(nation_of(user).name for user in card.users)))
    return (*lines, purchase(card))


def _says_more(weapon: Weapon) -> bool:
    """Whether the headline leaves something of this weapon unsaid."""
    if weapon.role in ("ma", "sa"):
        return weapon.fixed or weapon.long_reach or weapon.period is not None
    return weapon.kind != "mg" or weapon.fixed or weapon.caliber is not None


def _supplies_today(today: Resolved) -> list[Figure]:
    lines = []
    for arm in (arm for arm in today.armament if arm.ammo):
        reach = {str(ammo.code): f" (range {ammo.max_range})" for ammo in arm.weapon.ammo if ammo.max_range}
        caption = "Ammunition" if arm.weapon.id == "ma" else f"{wording.weapon_title(arm.weapon)} ammunition"
        lines.append(Figure(caption, DOT.join(supply.label + reach.get(supply.code, "") for supply in arm.ammo)))
    for device in today.dispensers:
        label = f"{device.label}, one use" if device.single_use else device.label
        lines.append(Figure(wording.SUPPLY_NAMES[device.code], label))
    return lines


def _equipment(breakdown: Breakdown | None, optional: bool) -> str:
    facts = ["optional" if optional else "fitted", wording.breakdown_label(breakdown) if breakdown else ""]
    return dotted(*facts)


def _weapon_line(arm: Armament) -> Figure:
    weapon = arm.weapon
    name = wording.weapon_label(weapon)
    if weapon.kind == "mg":
        name = f"{name} of {weapon.firepower} FP" if weapon.role == "ma" else f"{weapon.firepower} FP"
    mount = _MOUNTS.get(weapon.mount, weapon.mount)
    if weapon.fixed:
        mount = f"fixed {mount}"
    optional = "optional" if weapon.optional else ""
    facts = [
        f"{name} {weapon.kind}" if weapon.kind in ("mortar", "flamethrower") else name,
        "" if weapon.mount == "rear" and weapon.kind != "mg" else mount,
        *wording.weapon_facts(arm),
        "underlined firepower" if weapon.long_reach else "",
        "Multiple Hits" if weapon.multiple_hits else "",
        f"optional, on {in_words(weapon.letters)} only" if weapon.letters else optional,
        weapon.period.words if weapon.period else "",
    ]
    return Figure(wording.weapon_title(weapon), dotted(*facts))


def ammunition_by_date(weapons: Sequence[Weapon], elite: bool) -> list[Figure]:
    """Each kind of ammunition for all years, with the elite bonus where it applies."""
    several_guns = sum(weapon.kind == "gun" for weapon in weapons) > 1
    lines = []
    for weapon in weapons:
        for ammo in weapon.ammo:
            caption = wording.SUPPLY_NAMES[ammo.code]
            if several_guns:
                caption += f" ({wording.weapon_title(weapon)})"
            numbers = wording.numbers_by_date(ammo.code, ammo.numbers, int(elite))
            if ammo.max_range:
                numbers += f"{DOT}range {ammo.max_range}"
            if elite and any(entry.number for entry in ammo.numbers):
                numbers += f"{DOT}elite"
            lines.append(Figure(caption, numbers))
    return lines


def supplies_by_date(today: Resolved) -> list[Figure]:
    """Ammunition and dispensers for all years."""
    lines = ammunition_by_date(today.card.weapons, today.when.elite)
    for device in today.card.dispensers:
        numbers = wording.numbers_by_date(device.code, device.numbers)
        if device.single_use:
            numbers += f"{DOT}one use"
        lines.append(Figure(wording.SUPPLY_NAMES[device.code], numbers))
    return lines


def _body(today: Resolved) -> list[Figure]:
    card = today.card
    lines = [
        Figure(line.caption, line.detail if line.value == "–" else f"{line.value} ({line.detail})")
        for line in armor_figures(card)
    ]
    size = signed(card.size)
    if movement := card.movement:
        lines.append(Figure("Movement", DOT.join([f"{movement.mp} MP", *wording.movement_facts(movement)])))
        if movement.water_size is not None:
            size += f" ({signed(movement.water_size)} in water)"
    lines.append(Figure("Target size", size))
    if card.survival:
        lines.append(Figure("Survival", wording.survival_label(card.survival)))
    if card.transport:
        lines.append(Figure("Transport", DOT.join(wording.transport_facts(card.transport, When()))))
    if isinstance(card.radio, Period):
        lines.append(Figure("Radio", card.radio.words))
    else:
        lines.append(Figure("Radio", "yes" if card.radio else "none"))
    return lines


def other_states(today: Resolved) -> list[Figure]:
    """For each further state of a two-state vehicle, the figures that differ from the card's."""
    return [
        Figure(f"{mode.name} ({lowered(state.name)})", state_differences(today, state))
        for mode in today.card.modes
        for state in mode.states[1:]
    ]


def state_differences(today: Resolved, state: State) -> str:
    """The figures that this state changes, and what it loses, as one line."""

    def lines(resolved: Resolved) -> list[Figure]:
        return [*map(_weapon_line, resolved.armament), *_body(resolved)]

    before = lines(today)
    changed = [line for line in lines(resolve(today.card.in_state(state), today.when)) if line not in before]
    lost = [wording.weapon_title(weapon) for weapon in today.card.weapons if weapon.id in state.without]
    lost += [lowered(item.name) for item in today.card.equipment if item.id in state.without]
    weight = [f"{state.weight:g} t"] if state.weight else []
    return "; ".join([*(f"{line.caption} {line.value}" for line in changed), *weight, *(f"no {name}" for name in lost)])


def list_warning(card: CardType, when: When, nation: str | None) -> str:
    """The first thing against a type in a list for this date and nation, if there is any."""
    return service_warning(card, when) or user_warning(card, nation)


def list_facts(card: CardType, warning: str) -> str:
    """What stands under a type's name in a list."""
    guns = (wording.weapon_label(weapon) for weapon in card.weapons if weapon.id == "ma")
    return dotted(warning, *guns, subtitle(card, brief=bool(warning)))
