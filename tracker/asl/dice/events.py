"""Events that happen to a vehicle, with their consequences. Rolls and the clock share these."""

from typing import Any

from cards_data.catalogue import traits_of
from tracker.asl.dice.ruling import Ruling
from tracker.asl.model.crew import has_crew
from tracker.asl.model.force import Piece, Vehicle

STUCK = ("bogged", "mired", "immobilized")
ABOARD = ("passengers", "riders", "infantry_leader", "towing")


def stunned(r: Ruling[Piece]) -> bool:
    """Whether the crew is under a Stun or a STUN."""
    return r.state("stun") in ("stun", "stun-recall")


def shocked(r: Ruling[Piece]) -> bool:
    """Whether the vehicle is under Shock or UK."""
    return r.state("shock") in ("shock", "uk")


def helpless(r: Ruling[Piece]) -> str:
    """Why the crew can do nothing just now, if so."""
    causes = {
        "stunned": stunned(r),
        "shocked": shocked(r),
        "broken": r.state("broken") == "yes",
        "not aboard": r.state("abandoned") == "yes",
        "not there": r.state("manned") == "none",
    }
    return next((cause for cause, holds in causes.items() if holds), "")


def warn_if_helpless(r: Ruling[Piece], doing: str, rule: str) -> None:
    """Add a caution, citing `rule`, if the crew cannot act."""
    cause = helpless(r)
    r.warn(cause, f"A crew that is {cause} cannot {doing} ({rule}).")


def add_stun(r: Ruling[Piece]) -> None:
    """Add the +1 of a crew that has recovered from a Stun."""
    if r.state("stun") == "+1":
        r.add(1, "Stun")


def any_stun_recalls(vehicle: Vehicle) -> bool:
    """Whether even a first Stun Recalls this vehicle (D5.34)."""
    return any(weapon.turret == "1MT" for weapon in vehicle.card.weapons) or traits_of(vehicle.card).stun_recalls


def halt(r: Ruling) -> None:
    """Clear Motion and acquisition and button up, where those markers are kept on the card."""
    r.mark("motion", "no")
    r.mark("acquisition", "none")
    if not traits_of(r.vehicle.card).always_exposed:
        r.mark("hatch", "bu")


def stun(r: Ruling, hard: bool = False) -> str:
    """Stun the crew. Returns "STUN" if that also Recalls the vehicle, and otherwise "Stun"."""
    again = r.state("stun") != "none"
    if not hard and (again or any_stun_recalls(r.vehicle)):
        hard = True
        r.say("A second Stun is a STUN (D5.34)." if again else "On this vehicle any Stun is a STUN (D5.34).")
    r.set("stun", "stun-recall" if hard else "stun")
    halt(r)
    if hard:
        r.say("It is Recalled when the Player Turn ends, and any Armor Leader is eliminated (D5.341).")
    return "STUN" if hard else "Stun"


def shock(r: Ruling) -> None:
    """Put the vehicle under Shock, and halt it."""
    r.set("shock", "shock")
    halt(r)


def bog(r: Ruling, state: str = "bogged") -> None:
    """Set its mobility to `state` and stop it. A Recalled vehicle is then Abandoned."""
    r.set("mobility", state)
    r.mark("motion", "no")
    abandon_if_stuck(r)


def immobilize(r: Ruling, by_fire: bool) -> None:
    """Immobilize the vehicle. An empty truck becomes a wreck; `by_fire` calls for the crew's TC."""
    bog(r, "immobilized")
    r.settled.append("mobility")
    if r.vehicle.is_truck:
        loaded = any(r.state(key) not in ("", "none") for key in ABOARD)
        r.say(f"Unarmed and unarmored, it is a wreck{' once unloaded' if loaded else ''} (D8.1).")
        if not loaded:
            r.set("fate", "wreck")
    elif by_fire:
        call_for_tc(r)


def call_for_tc(r: Ruling) -> None:
    """Record that the crew owes an Immobilization TC, if it is able to take one (D5.5)."""
    if has_crew(r.vehicle) and not helpless(r):
        r.set("owes_tc", "yes")
        r.say("The crew owes an Immobilization TC (D5.5).")


def wreck(r: Ruling, burning: bool = False, survival: bool = True) -> None:
    """Wreck the vehicle and cancel the checks that it owed. Without `survival`, all aboard are lost."""
    r.set("fate", "burning" if burning else "wreck")
    for owed in ("owes_tc", "owes_ntc", "owes_mc", "owes_start"):
        r.set(owed, "no")
    if not survival and r.state("abandoned") != "yes":
        r.set("survivors", "lost")
        r.settled.append("passengers")


def abandon(r: Ruling) -> None:
    """Mark the vehicle Abandoned, and clear its acquisition."""
    r.set("abandoned", "yes")
    r.mark("acquisition", "none")


def abandon_if_stuck(r: Ruling) -> None:
    """Abandon a Recalled vehicle that cannot move (D5.341)."""
    if r.state("recall") == "yes" and r.state("mobility") in STUCK and r.state("abandoned") == "no":
        abandon(r)
        r.say("Recalled and unable to move, the crew must Abandon it (D5.341).")


def is_disarmed(r: Ruling) -> bool:
    """Whether its MA and every SA are disabled, with no passenger or towing capacity to keep it on the map (D3.7)."""
    card = r.vehicle.today.card
    if card.transport and (card.transport.passengers or card.transport.towing is not None):
        return False
    needed = [weapon.id for weapon in card.weapons if weapon.role in ("ma", "sa")]
    states = {r.state(key) for key in (*needed, *traits_of(card).recall_needs)} - {"", "absent"}
    return states == {"disabled"}


def disable(r: Ruling[Any], weapon: str) -> None:
    """Disable a weapon, and Recall the vehicle if that disarms it (D3.7). A Gun is removed instead (C2.28)."""
    if not isinstance(r.vehicle, Vehicle):
        r.set(weapon, "disabled")
        r.say("What would disable a vehicle's gun removes a Gun from play (C2.28).")
        return
    was_disarmed = is_disarmed(r)
    r.set(weapon, "disabled")
    if is_disarmed(r) and not was_disarmed and r.state("recall") == "no":
        r.set("recall", "yes")
        r.outcome += ", Recall"
        r.say("With no main or secondary armament left, it is Recalled (D3.7).")
        abandon_if_stuck(r)
