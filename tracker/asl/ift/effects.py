"""What an IFT DR does to infantry (A7.3), to an unarmored vehicle (A7.308) and to an AFV (C1.55)."""

from cards_data.gunnery import ift
from cards_data.gunnery.ift import NO_EFFECT
from cards_data.schema import Armor
from tracker.asl.dice import events
from tracker.asl.dice.hits import Harm
from tracker.asl.dice.ruling import Ruling
from tracker.asl.ift.collateral import collateral
from tracker.asl.ift.guns_as_targets import effect_on_a_gun, figures_at_a_gun
from tracker.asl.ift.records import Purpose, Strike
from tracker.asl.ift.result import Effect, Modifiers, column_and_modifiers, final_words
from tracker.asl.model.force import Piece, Vehicle
from tracker.asl.model.guns import GunInPlay

HARM_WORDS: dict[Harm, str] = {
    "burning": "Burning wreck",
    "wreck": "Wreck",
    "immobilized": "Immobilized",
    "shock": "Shock",
}


def armor_modifiers(armor: Armor) -> Modifiers:
    """What an AFV's build adds to the IFT DR of area fire (C1.55)."""
    factors = armor.hull.factors + armor.turret.factors
    modifiers = []
    if max(factors, default=0) <= 4:
        modifiers.append((-1, "every AF 4 or less"))
    if min(factors, default=0) >= 8:
        modifiers.append((1, "every AF 8 or more"))
    if armor.open_top:
        modifiers.append((-1, "open-topped"))
    return modifiers


def counts_as_unarmored(strike: Strike, target: Vehicle) -> bool:
    """An open top is as no armor to an Air Burst (D5.311), and so is an unarmored facing to bullets (A9.6)."""
    armor = target.today.card.armor
    return armor is None or "unprotected" in strike.cases or (armor.open_top and strike.indirect and strike.tem < 0)


def figures(strike: Strike, target: Piece | None) -> tuple[float, Modifiers]:
    """The FP and the DRM with which it attacks this target."""
    if isinstance(target, GunInPlay):
        return figures_at_a_gun(strike)
    if not isinstance(target, Vehicle) or not (armor := target.today.card.armor):
        return column_and_modifiers(strike)
    if counts_as_unarmored(strike, target):
        return column_and_modifiers(strike.model_copy(update={"tem": max(strike.tem, 0)}))
    firepower, modifiers = column_and_modifiers(strike, armored=True)
    return firepower, [*modifiers, *armor_modifiers(armor)] if strike.area else modifiers


def effect_of(strike: Strike, target: Piece | None, dice: tuple[int, ...]) -> Effect:
    """What this IFT DR does. A target in the game gets a ruling with its changes."""
    if isinstance(target, GunInPlay):
        return effect_on_a_gun(strike, target, dice)
    firepower, modifiers = figures(strike, target)
    final, words = final_words(firepower, sum(dice), modifiers)
    if isinstance(target, Vehicle):
        return _on_a_vehicle(strike, Ruling(target, dice, openly=True), firepower, final, words)
    result = ift.ift_result(firepower, final)
    story = [f"{words} is {result.label} (A7.3)."]
    if result != NO_EFFECT:
        story.append(result.meaning)
    if strike.critical:
        plain = effect_of(strike.model_copy(update={"critical": False}), None, dice).personnel
        story.append(f"Among several units, Random Selection says who takes that. For the rest: {plain.label} (C3.74).")
    return Effect(result.label, tuple(story), result)


def afv_harm(firepower: float, final: int, turret: bool) -> Harm:
    """What area fire does to an AFV (C1.55)."""
    number = ift.k_number(firepower)
    if number is None or final > number + 1:
        return "none"
    if final >= number:
        return "shock" if turret else "immobilized"
    return "burning" if 2 * final <= number else "wreck"


def inflict(r: Ruling, harm: Harm) -> None:
    """Apply what an IFT DR or an Unlikely Kill has done to a vehicle."""
    r.outcome = HARM_WORDS.get(harm, "")
    if harm in ("burning", "wreck"):
        events.wreck(r, burning=harm == "burning")
    elif harm == "immobilized":
        events.immobilize(r, by_fire=True)
    elif harm == "shock":
        events.shock(r)


def _on_a_vehicle(strike: Strike, r: Ruling, firepower: float, final: int, words: str) -> Effect:
    bare, (colored, white) = counts_as_unarmored(strike, r.vehicle), r.dice
    harm: Harm = "none"
    if bare:
        harm = ift.vehicle_line(firepower, final)
        r.say(f"{words}, against {ift.kill_number(firepower)} on the vehicle line (A7.308).")
    elif strike.area:
        harm = afv_harm(firepower, final, colored < white)
        number, place = ift.k_number(firepower) or 0, "turret" if colored < white else "hull"
        r.say(f"{words}, on the {place}. Under {number} kills, and {number} or {number + 1} stops it (C1.55).")
    else:
        r.say("On the IFT it cannot harm armor, only those who are exposed (A7.307).")
    stuck = r.state("mobility") in events.STUCK
    inflict(r, harm)
    if stuck and harm == "none" and strike.area and not strike.indirect and not bare:
        on_a_five = afv_harm(firepower, final - r.original + 5, colored < white)
        if on_a_five in ("burning", "wreck", "shock"):
            events.call_for_tc(r)
    roll = r.original + sum(size for size, _ in strike.modifiers)
    tem = 0 if strike.tem_on_hit else strike.tem
    crew = collateral(r, strike.firepower, roll, "ce" in strike.cases, "unprotected" in strike.cases, tem)
    unlikely: tuple[Purpose, ...] = ("unlikely-kill",) if bare and r.original == 2 and harm != "burning" else ()
    return Effect(r.outcome or "no effect", tuple(r.reasons), crew, harm, r, unlikely)
