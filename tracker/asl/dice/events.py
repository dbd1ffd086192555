"""What befalls a vehicle, with all that follows from it. Rolls and the clock share these."""

from cards_data.catalogue import traits_of
from tracker.asl.dice.ruling import Ruling
from tracker.asl.model.crew import has_crew
from tracker.asl.model.force import Vehicle

STUCK = ("bogged", "mired", "immobilized")
ABOARD = ("passengers", "riders", "infantry_leader", "towing")


def stunned(r: Ruling) -> bool:
    return r.state("stun") in ("stun", "stun-recall")


def shocked(r: Ruling) -> bool:
    return r.state("shock") in ("shock", "uk")


def helpless(r: Ruling) -> str:
    """Why the crew can do nothing just now, if so."""
    causes = {
        "stunned": stunned(r),
        "shocked": shocked(r),
        "broken": r.state("broken") == "yes",
        "not aboard": r.state("abandoned") == "yes",
    }
    return next((cause for cause, holds in causes.items() if holds), "")


def warn_if_helpless(r: Ruling, doing: str, rule: str) -> None:
    cause = helpless(r)
    r.warn(cause, f"A crew that is {cause} cannot {doing} ({rule}).")


def add_stun(r: Ruling) -> None:
    r.add(r.state("stun") == "+1", "Stun")


def any_stun_recalls(vehicle: Vehicle) -> bool:
    return any(weapon.turret == "1MT" for weapon in vehicle.card.weapons) or traits_of(vehicle.card).stun_recalls


def halt(r: Ruling) -> None:
    r.mark("motion", "no")
    r.mark("acquisition", "none")
    if not traits_of(r.vehicle.card).always_exposed:
        r.mark("hatch", "bu")


def stun(r: Ruling, hard: bool = False) -> str:
    """Returns what it came to."""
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
    r.set("shock", "shock")
    halt(r)


def bog(r: Ruling, state: str = "bogged") -> None:
    r.set("mobility", state)
    r.mark("motion", "no")
    abandon_if_stuck(r)


def immobilize(r: Ruling, by_fire: bool) -> None:
    bog(r, "immobilized")
    r.settled.append("mobility")
    if r.vehicle.is_truck:
        loaded = any(r.state(key) not in ("", "none") for key in ABOARD)
        r.say(f"Unarmed and unarmored, it is a wreck{' once unloaded' * loaded} (D8.1).")
        if not loaded:
            r.set("fate", "wreck")
    elif by_fire:
        call_for_tc(r)


def call_for_tc(r: Ruling) -> None:
    if has_crew(r.vehicle) and not helpless(r):
        r.set("owes_tc", "yes")
        r.say("The crew owes an Immobilization TC (D5.5).")


def wreck(r: Ruling, burning: bool = False, survival: bool = True) -> None:
    r.set("fate", "burning" if burning else "wreck")
    for owed in ("owes_tc", "owes_ntc"):
        r.set(owed, "no")
    if not survival and r.state("abandoned") != "yes":
        r.set("survivors", "lost")
        r.settled.append("passengers")


def abandon(r: Ruling) -> None:
    r.set("abandoned", "yes")
    r.mark("acquisition", "none")


def abandon_if_stuck(r: Ruling) -> None:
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


def disable(r: Ruling, weapon: str) -> None:
    was_disarmed = is_disarmed(r)
    r.set(weapon, "disabled")
    if is_disarmed(r) and not was_disarmed and r.state("recall") == "no":
        r.set("recall", "yes")
        r.outcome += ", Recall"
        r.say("With no main or secondary armament left, it is Recalled (D3.7).")
        abandon_if_stuck(r)
