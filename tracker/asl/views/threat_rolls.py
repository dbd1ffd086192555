"""The To Kill roll of a hit by a weapon that is not in the game."""

from tracker.asl.dice import hits
from tracker.asl.dice.rolls import Roll
from tracker.asl.gunnery.threats import ThreatCell
from tracker.asl.model.force import Vehicle
from tracker.asl.views.attack import HARMS, AttackRoll, Outcome, Reading, Throw, every_throw


def threat_roll(vehicle: Vehicle, hull: ThreatCell, turret: ThreatCell, on_turret: bool, drm: int = 0) -> AttackRoll:
    """`hull` and `turret` are one round's cells for one facing. `drm` is added to the To Kill DR."""
    cell = turret if on_turret else hull
    other = Reading("TK hull", hull.figure) if on_turret else Reading("TK turret", turret.figure)
    place = Reading("Hit", "turret" if on_turret else "hull", is_number=False)
    readings = place, Reading("Final TK", cell.figure), Reading(other.caption, other.value, is_number=False)
    struck, survival = cell.struck, vehicle.today.card.survival
    if vehicle.gone:
        return AttackRoll(f"{vehicle.name} is no longer in play.", readings)
    if not cell.roll or not struck or struck.to_kill is None:
        return AttackRoll("It has no To Kill number here.", readings)
    to_kill, skirted = struck.to_kill, struck.meets_schuerzen(vehicle)

    def outcome(dice: Throw) -> Outcome:
        final = sum(dice) + drm + (min(dice) if skirted else 0)
        red = bool(survival and survival.burns_easily)
        return HARMS[hits.harm(sum(dice), final, to_kill, struck.turret, struck.column, red)]

    roll: Roll = cell.roll.model_copy(update={"drm": drm})
    return AttackRoll("To Kill: tap the dice that were rolled.", readings, roll, 2, every_throw(2, outcome))
