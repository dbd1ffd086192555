"""Smoke dispensers and a crew's smoke grenades (D13)."""

from collections.abc import Iterator
from functools import partial

from cards_data.resolve import Supply
from tracker.asl.dice import events
from tracker.asl.dice.check import DiceCheck, Tick
from tracker.asl.dice.ruling import Ruling
from tracker.asl.dice.weapons import NEEDS_A_DATE
from tracker.asl.model.force import Vehicle

_MOVING = Tick("moving", "Moving", 2)


def buttoned_up(vehicle: Vehicle, drm: int = 1) -> Tick:
    """The BU modifier, preset if the vehicle is marked BU."""
    return Tick("bu", "Buttoned up", drm, preset=vehicle.state("hatch") == "bu")


def checks(vehicle: Vehicle) -> Iterator[DiceCheck]:
    """A roll for each dispenser, and one for the crew's smoke grenades if it has them."""
    for supply in vehicle.today.dispensers:
        code = supply.code
        refusal = f"its {code} has been used" if vehicle.state(code) == "used" else ""
        if len(supply.numbers) > 1:
            refusal = f"its {code} number {NEEDS_A_DATE}"
        elif supply.numbers[0] is None:
            refusal = f"no source gives its {code} a number: see the vehicle's note"
        ticks: tuple[Tick, ...] = ()
        if code == "sD":
            ticks = (buttoned_up(vehicle),)
        elif code == "sM":
            ticks = (buttoned_up(vehicle), _MOVING)
        yield DiceCheck(f"smoke:{code}", f"Use {code}", code, partial(_dispense, supply), ticks=ticks, refusal=refusal)
    if vehicle.today.main and vehicle.card.manned:
        ticks = (buttoned_up(vehicle, 0),) if vehicle.card.armor else ()
        yield DiceCheck("smoke:grenades", "Smoke grenades", "", _grenades, 1, ticks)


def _dispense(supply: Supply, r: Ruling) -> None:
    events.warn_if_helpless(r, "use a dispenser", "D13.2")
    r.rests_on(supply.code)
    r.warn(supply.code == "sP" and r.follows("hatch") and r.state("hatch") == "bu", "An sP needs the crew CE (D13).")
    if supply.code == "sN":
        r.add(1, "BU, as an sN must be")
    if r.final() > (supply.numbers[0] or 0):
        r.conclude("no smoke", f"That is over {supply.label}. It may try again next Player Turn (D13.2).")
        return
    where = "1 to 3 hexes off, inside the TCA" if supply.code == "sM" else "in its own hex"
    r.conclude("smoke placed", f"{supply.label} works: the smoke lands {where}, for 1 MP in its own MPh (D13).")
    if supply.single_use:
        r.set(supply.code, "used")
        r.say("This dispenser works once only.")


def _grenades(r: Ruling) -> None:
    events.warn_if_helpless(r, "throw smoke grenades", "D13.35")
    armor, closed_up = r.vehicle.today.card.armor, "bu" in r.ticks
    r.warn(closed_up and r.vehicle.closed_top, "A closed-topped AFV must be CE to throw them (D13.35).")
    needed = 2 if armor and not closed_up else 1
    outcome = "smoke placed" if r.final() <= needed else "no smoke"
    r.conclude(outcome, f"A dr of {'2 or less' if needed == 2 else 1} puts smoke in its hex for this MPh (D13.35).")
