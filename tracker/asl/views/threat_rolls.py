"""The To Kill roll of a hit by a weapon that is not in the game."""

from collections import Counter
from fractions import Fraction

from cards_data.base import dotted
from tracker.asl.dice import hits
from tracker.asl.dice.die import ROLLS
from tracker.asl.dice.hits import Harm
from tracker.asl.dice.rolls import Roll
from tracker.asl.gunnery.armor import Facing
from tracker.asl.gunnery.threats import ThreatCell
from tracker.asl.model.force import Vehicle
from tracker.asl.views.attack import HARMS, AttackRoll, Reading, Throw, every_throw
from tracker.asl.views.chance import percent, rounded
from tracker.asl.views.collateral_grid import with_collateral


def threat_roll(vehicle: Vehicle, cell: ThreatCell, facing: Facing, drm: int = 0) -> AttackRoll:
    """`cell` is one round against the hull or the turret on that facing. `drm` is added to the To Kill DR."""
    struck, survival = cell.struck, vehicle.today.card.survival
    place = "turret" if struck and struck.turret else "hull"
    readings = Reading(f"Hit, {facing}", place), Reading("Final TK", cell.figure)
    if vehicle.gone:
        return AttackRoll(f"{vehicle.name} is no longer in play.", readings)
    if not cell.roll or not struck or struck.to_kill is None:
        return AttackRoll("It has no To Kill number here.", readings)
    to_kill, skirted = struck.to_kill, struck.meets_schuerzen(vehicle)

    def harm(dice: Throw) -> Harm:
        final = sum(dice) + drm + (min(dice) if skirted else 0)
        red = bool(survival and survival.burns_easily)
        return hits.harm(sum(dice), final, to_kill, struck.turret, struck.column, red)

    roll: Roll = cell.roll.model_copy(update={"drm": drm})
    outcomes, ways = every_throw(2, lambda dice: HARMS[harm(dice)]), Counter(map(harm, ROLLS))
    kill = Reading("Kill", rounded(Fraction(ways["burning"] + ways["wreck"], len(ROLLS))))
    odds = dotted(*(f"{HARMS[each].words} {percent(Fraction(n, len(ROLLS)))}" for each, n in ways.items()))
    prompt = "To Kill: tap the dice that were rolled."
    to_roll = AttackRoll(prompt, (*readings, kill), roll, 2, outcomes, (f"Odds: {odds}.",))
    return with_collateral(to_roll, vehicle, roll.collateral, lambda dice: (struck, dice))
