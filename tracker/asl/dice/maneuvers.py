"""Two rolls that a vehicle makes for itself: a Motion attempt (D2.401), and clearing mines with a flail (B28.7)."""

from collections.abc import Iterator

from tracker.asl.dice import events
from tracker.asl.dice.check import DiceCheck, NumberInput, Tick
from tracker.asl.dice.crew_checks import is_radioless
from tracker.asl.dice.moving import rolls_to_start
from tracker.asl.dice.ruling import Ruling
from tracker.asl.model.acquisition import guns_that_lose_it
from tracker.asl.model.force import Vehicle
from tracker.asl.model.sides import clock_of

_WITHOUT_RADIO = (
    Tick("alone", "No radio, alone", 1, "platoon", preset=True),
    Tick("platoon-2", "Platoon of two", 2, "platoon"),
    Tick("platoon-3", "Platoon of three", 3, "platoon"),
)
_ATTEMPT = "motion_attempt"


def checks(vehicle: Vehicle) -> Iterator[DiceCheck]:
    """Each with any reason to refuse it now."""
    if not vehicle.today.card.movement:
        return
    mobility = vehicle.state("mobility")
    stuck = "" if mobility == "mobile" else f"it is {mobility}"
    spent = NumberInput("Enemy MF or MP in sight", range(1, 10))
    ticks = _WITHOUT_RADIO if is_radioless(vehicle) else ()
    yield DiceCheck("motion", "Motion attempt", "motion", _motion_attempt, 1, ticks, spent, refusal=stuck)
    if vehicle.track("flail"):
        lost = "" if vehicle.state("flail") == "ok" else "its flail is destroyed"
        mines = (Tick("personnel-only", "No anti-tank mines"),)
        yield DiceCheck("flail", "Clear mines", "flail", _clear_mines, ticks=mines, refusal=lost or stuck)


def _motion_attempt(r: Ruling) -> None:
    vehicle, clock = r.vehicle, clock_of(r.vehicle.sight)
    r.rests_on("mobility")
    events.warn_if_helpless(r, "move", "D.7")
    fired = r.state("fired") in ("first", "final", "intensive", "no-fire")
    r.warn(fired, "A vehicle that is marked First, Final or Intensive Fire may not try (D2.401).")
    if clock:
        r.warn(vehicle.parts.get(f"done.{_ATTEMPT}") == clock.player_turn, "It has one try in each enemy MPh (D2.401).")
        r.settled.append(_ATTEMPT)
    if r.final() > r.number:
        reason = f"That is over the {r.number} that the enemy spent in its sight. Failing costs nothing (D2.401)."
        r.conclude("fails", reason)
        return
    r.conclude("in Motion", "It is in Motion, and may turn its hull and turret freely, with any Bog Check (D2.401).")
    r.mark("motion", "yes")
    r.fired_elsewhere += guns_that_lose_it(vehicle.parts, "motion", "yes")
    if rolls_to_start(vehicle) and r.state("captured") not in ("squad", "half-squad"):
        r.set("owes_start", "yes")
        r.say("First it must roll to start. If it stalls or breaks down, the attempt fails (D2.401, D2.51).")


def _clear_mines(r: Ruling) -> None:
    r.rests_on("flail")
    r.rests_on("mobility")
    events.warn_if_helpless(r, "clear mines", "B28.7")
    r.warn(r.state("fired") not in ("", "none"), "It clears no mines in a Player Turn in which it fired (B28.7).")
    if r.original == 12 and "personnel-only" in r.ticks:
        r.conclude("Immobilized", "On an Original 12, anti-personnel mines immobilize it (B28.71).")
        events.immobilize(r, by_fire=True)
    elif r.original == 12:
        r.conclude("Wreck", "On an Original 12, anti-tank mines destroy it (B28.71).")
        events.wreck(r)
    elif r.original == 11:
        r.conclude("flail lost", "An Original 11 destroys the flail, as woods or a building would (B28.72).")
        r.set("flail", "disabled")
    else:
        outcome = "lane cleared" if r.final() <= 10 else "no lane"
        r.conclude(outcome, "At the end of its CCPh, a Final DR of 10 or less makes a Trail Break (B28.7).")
