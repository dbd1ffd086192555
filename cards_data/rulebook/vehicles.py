"""A vehicle's traits: its armor, movement, fittings and loads, with those of its weapons."""

from collections.abc import Iterator

from cards_data import wording
from cards_data.base import signed, with_minus
from cards_data.catalogue import traits_of
from cards_data.notes import Rule
from cards_data.resolve import Resolved
from cards_data.rulebook.common import cites, special_ammunition, target_size, trait, weightiest_first
from cards_data.rulebook.weapons import armament_traits, turret_traits
from cards_data.schema import Armor, Movement, Traits, VehicleType

_PRESSURES = {"low": 0, "normal": 1, "high": 2}
_WHEELS = {"tracked": 0, "half-tracked": 1, "armored-car": 1, "truck": 2}
_DISPENSERS = {
    "sD": ("D13.31", "smoke in its own hex, +1 if BU", "Add +1 if buttoned up. The smoke lands in its own hex."),
    "sM": (
        "D13.32",
        "smoke 1–3 hexes off, in the TCA",
        "Add +1 if buttoned up, +2 if moving, and any Case A and hindrances. The smoke lands in sight, 1 to 3 hexes "
        "away in the turret's covered arc. Not from inside a building or dense jungle.",
    ),
    "sP": ("D13.33", "smoke in its own hex, only if CE", "It needs the crew exposed. The smoke lands in its own hex."),
    "sN": (
        "D13.34, A11.622",
        "smoke, or 16 FP in CC; only if BU",
        "It must be buttoned up, and adds +1 for that. The smoke lands in its own hex. In close combat, once attacked "
        "or as the ambusher, it can attack instead, on the same number and without the +1. That DR strikes every "
        "unarmored unit there, friends too, with 16 FP and no TEM.",
    ),
}
"""The rule, the short form, and what sets each apart."""


def vehicle_traits(today: Resolved) -> list[Rule]:
    """Every trait of the type on that date, those that matter most first."""
    card, traits = today.card, traits_of(today.card)
    found = [
        *turret_traits(card),
        *_stall(traits),
        *_radio(today),
        *_armor(card, traits),
        *_fittings(today),
        *_dispensers(today),
        *_loads(today),
        *armament_traits(today, traits),
        *(_movement(card, card.movement, traits) if card.movement else ()),
        *_survival(card),
        *(_turret_armor(card.armor) if card.armor else ()),
        *special_ammunition(today.armament),
        *(() if _is_motorcycle(card) else target_size(card.size)),
    ]
    return weightiest_first({rule.title: rule for rule in found}.values())


def _is_motorcycle(card: VehicleType) -> bool:
    return card.movement is not None and card.movement.type == "motorcycle"


def _stall(traits: Traits) -> Iterator[Rule]:
    if traits.stalls:
        text = (
            "It stays stopped. Make another DR: it loses that many MP besides the one spent on starting, and can make "
            "no Minimum Move this turn. On a Motion attempt, a stall only makes the attempt fail."
        )
        yield trait("When it stalls", text, "D2.15, D2.401, D14.21", "A stall wastes a DR of MP", minor=True)


def _radio(today: Resolved) -> Iterator[Rule]:
    radio, when = today.card.radio, today.when
    if not today.card.armor or radio is True or (radio and when.date and radio.covers(when)):
        return
    text = (
        "Move it in a platoon of two or three. Alone, or to leave its platoon, it must pass an NTC as its MPh begins, "
        "or stop and do nothing in that MPh. Alone it adds +1 to a Motion attempt."
    )
    if radio and not when.date:
        yield trait("No radio", f"It has one {radio.words}. Before then: {text[0].lower()}{text[1:]}", "D14.2–.23")
    else:
        yield trait("No radio", text, "D14.2–.23", "No radio: move in a platoon or pass an NTC")


def _armor(card: VehicleType, traits: Traits) -> Iterator[Rule]:
    if _is_motorcycle(card):
        text = (
            "Fire goes at its riders as infantry, at −1 on the To Hit DR or else on the IFT, with no FFMO or FFNAM. "
            "It never reverses or bogs, and leaves no wreck."
        )
        yield trait("Motorcycle", text, "D15.42–.51")
        return
    if not card.armor:
        text = (
            "Small arms, MGs and mortars attack it on the IFT's vehicle line, and those aboard with the same DR. Guns "
            "use their To Kill number against unarmored targets. Close combat against it is at −3."
        )
        yield trait("Unarmored", text, "A7.308, D6.7–.71, A11.51")
        return
    hull, turret = card.armor.hull, card.armor.turret
    if len(hull.factors + turret.factors) < 6:
        text = (
            "A direct-fire hit where it has no armor is resolved as on an unarmored vehicle. From that side the crew "
            "has no CE DRM even while buttoned up, and breaks instead of being Stunned."
        )
        cited = "D1.22, C7.11, D5.311"
        if not card.armor.open_top:  # An open top gives the same DRM, which counts once.
            text, cited = f"{text} Close combat against it is at −2.", f"{cited}, A11.61"
        yield trait("Partly armored", text, cited, "Partly armored: no cover on a bare facing")
    if card.armor.open_top:
        yield _open_top(card, traits)


def _turret_armor(armor: Armor) -> Iterator[Rule]:
    hull, turret = armor.hull, armor.turret
    if any(low != high for low, high in zip(hull.factors[:2], turret.factors[:2], strict=False)):
        text = "A hit strikes the turret or upper hull when the To Hit DR's colored die is lower than the white one."
        text += " Boxed is a step stronger there, circled weaker."
        yield trait("Boxed or circled armor", text, "C3.9, D1.63–.64")


def _open_top(card: VehicleType, traits: Traits) -> Rule:
    above = (
        "Air Bursts, and fire from more levels above it than the range, cut the crew's protection and strike the "
        "vehicle as unarmored. Close combat against it is at −2, and Indirect Fire at −1. A flamethrower or MOL "
        "adds 2 to its To Kill number."
    )
    cited = "D5.3–.311, A11.61, C1.55, C7.344"
    if traits.always_exposed:
        return trait("Open top", above, cited)
    hatches = "The crew is exposed unless you button up, and buttoned up it can fire only a bow MG or flamethrower."
    if cites(card, "D5.3"):
        hatches = "The crew is exposed unless you button up."
    return trait("Open top", f"{hatches} {above}", cited, "Open top: CE by default; −2 to CC against it")


def _movement(card: VehicleType, movement: Movement, traits: Traits) -> Iterator[Rule]:
    if movement.unreliable:
        result = "A 12 immobilizes it." if traits.breaks_down in (None, 12) else "Its special rule gives the results."
        text = f"Make a DR each time it starts, and after a successful Motion attempt. {result}"
        yield trait("Red MP", text, "D2.51", "" if traits.breaks_down else "Red MP: a start DR of 12 immobilizes")
    if movement.type in _WHEELS:
        pressure, wheels = _PRESSURES[movement.ground_pressure], _WHEELS[movement.type]
        text = f"It adds {signed(pressure) if pressure else 'nothing'} to a Bog Check"
        if wheels:
            text += f", and {signed(wheels)} for {'truck movement' if wheels == 2 else 'not being fully tracked'}"
        short = f"High ground pressure: {signed(pressure + wheels)} to Bog Checks" if pressure == 2 else ""
        title = f"{movement.ground_pressure.title()} ground pressure"
        yield trait(title, f"{text}. A Final DR of 12 or more bogs it.", "D8.21", short)
    elif movement.type == "ski":
        text = (
            "It moves only in Ground Snow or Deep Snow, and never reverses, bypasses, bogs, or crosses a wall or "
            "hedge. It turns one hexspine a hex. Close combat against it has a further −1."
        )
        yield trait("Aerosan", text, "D17.2–.25, D17.5", "Aerosan: moves only on snow")
    elif movement.type == "horse-drawn":
        yield trait("Horse-drawn", "It spends MF, pays nothing to start or stop, and leaves no wreck.", "D12.1")
    if traits.esb is not None and movement.type in ("tracked", "half-tracked"):
        builder = signed(traits.esb) if traits.esb else "nothing"
        text = (
            f"Once a MPh it may try for up to {movement.mp // 4} extra MP. Add {builder} for its builder, and +1 for "
            "each MP. A Final DR of 12 or more immobilizes it."
        )
        if card.nation == "chinese" and traits.esb != 1:
            text += f" The {builder} is our reading of its note, and unsure: the rule's own table gives all Chinese +1."
        yield trait("Excessive Speed", text, "D2.5")
    if movement.water_mp:
        size = "" if cites(card, "D16.3") else " There it is hull down, and a +2 target."
        text = (
            f"It has {movement.water_mp} MP in water, where it is in Motion and takes no Riders.{size} Spending a "
            "share of its land or water MP uses the same share of the other. Make a Bog Check as it comes ashore. If "
            "it is sunk, nobody survives."
        )
        yield trait("Amphibious", text, "D16.2–.7")


def _survival(card: VehicleType) -> Iterator[Rule]:
    if card.survival and card.survival.burns_easily and not cites(card, "D5.7"):
        text = "When it is destroyed, take 1 off the To Kill DR to see whether it burns. Nobody survives a fire."
        yield trait("Red CS", text, "D5.7", "Red CS: −1 to the TK DR for burning")
    if card.survival and not card.survival.crew:
        text = (
            "This number is for passengers and Riders, not a crew. If it is wrecked, each survives on a DR of "
            f"{card.survival.number} or less, at +1 if broken. Nobody does if it burns or is lost in close combat."
        )
        yield trait("Lower-case cs", text, "D5.6, D6.9")


def _fittings(today: Resolved) -> Iterator[Rule]:
    card = today.card
    if card.gyro:
        text = (
            "Only by SSR or purchase. Case C is then +3 in all, and firing without stopping adds +1 instead of "
            "doubling the lower die. It keeps acquisition on the move while the target stays in sight, and its CMG "
            "is not halved for moving against that target."
        )
        yield trait("Gyrostabilizer", text, "D11.1–.13, C5.3", "With a Gyrostabilizer, Case C is +3", minor=True)
    if today.schuerzen:
        turreted = any(weapon.mount == "turret" for weapon in card.weapons)
        covered = "a side or the turret's rear" if turreted else "a side"
        text = (
            f"Only by SSR or purchase. A HEAT hit on {covered}, a bazooka's or PIAT's too, doubles the lower die of "
            "the To Kill DR. All are lost on crossing bocage, or on entering woods, a building or rubble unless by a "
            "road or a Trail Break."
        )
        yield trait("Schuerzen", text, "D11.2–.23, B9.54", "Schuerzen: HEAT doubles the lower TK die", minor=True)
    if any(item.id == "flail" for item in card.equipment):
        text = (
            "Declare it as its MPh begins, and spend all its MP to drive one hex forward, in Motion and safe from "
            "mines. At the end of its CCPh, if it is Mobile and has not fired, a DR of 10 or less makes a Trail Break. "
            "An Original 11 wrecks the flail, as woods or a building do off the road. An Original 12 immobilizes the "
            "tank, or destroys it among anti-tank mines."
        )
        yield trait("Flail", text, "B28.7–.72")


def _dispensers(today: Resolved) -> Iterator[Rule]:
    for device in today.dispensers:
        cited, short, rest = _DISPENSERS[device.code]
        number = device.numbers[0] if len(device.numbers) == 1 else "its number"
        if device.code == "sD" and cites(today.card, cited):
            short, rest = "+1 if BU", "Add +1 if buttoned up. Its special rule says where the smoke may land."
        text = (
            "Try once a Player Turn, in either MPh, before the vehicle or anyone aboard fires. On a Final DR of "
            f"{number} or less it makes dispersed smoke, and then costs 1 MP in its own MPh. {rest}"
        )
        title = f"{wording.SUPPLY_NAMES[device.code]} ({device.code})"
        yield trait(title, text, f"D13.2–.3, {cited}", f"{device.code}: {short}", minor=True)


def _loads(today: Resolved) -> Iterator[Rule]:
    card, load = today.card, today.card.transport
    if load and load.passengers:
        text = (
            f"It takes {load.passengers}PP: a squad is 10, a half-squad or crew 5, up to four single men nothing, and "
            "their weapons are extra. Load before it moves, and unload while it is stopped."
        )
        if not cites(card, "D6.4–.5"):
            text += " Each costs them 1 MF, and costs it at least a quarter of its MP."
        yield trait("Passengers", text + _passenger_fire(card), "D6.1, D6.4–.72")
    if load and load.towing is not None and (not load.towing_period or load.towing_period.covers(today.when)):
        on_skis = card.movement is not None and card.movement.type == "ski"
        text = (
            f"It tows a Gun whose M# is {with_minus(load.towing)} or more, at {2 if on_skis else 1} MP extra a hex. It "
            "then cannot reverse, bypass, or cross a wall or hedge. Hooking up or unhooking takes half its MP, or two "
            "thirds for a circled M#."
        )
        if not cites(card, "C10.13"):
            text += " The Gun's ammunition takes 4PP, or 8PP from 100mm up."
        yield trait("Towing", text, "C10.1–.13, D17.26" if on_skis else "C10.1–.13")


def _passenger_fire(card: VehicleType) -> str:
    """Nothing where a special rule speaks for it, or for a fully tracked AFV, which only its note covers."""
    if cites(card, "D6.1") or cites(card, "D6.63"):
        return ""
    if not card.armor:
        return " They fire at half FP, halved again if it moves."
    if cites(card, "D6.6") or (card.movement and card.movement.type == "half-tracked"):
        return " They fire only while exposed: at full FP, or half if it moves."
    return ""
