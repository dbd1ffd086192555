"""What an IFT DR does to weapons that fire together: their ROF, and a breakdown that they share (A9.71, D7.17)."""

from collections.abc import Sequence

from cards_data.base import in_words
from cards_data.resolve import Armament
from tracker.asl.dice import events, weapons
from tracker.asl.dice.ruling import Ruling
from tracker.asl.ift.records import Fault
from tracker.asl.model.force import Piece

AtRisk = tuple[tuple[str, Fault], ...]


def title_of(vehicle: Piece, weapon: str) -> str:
    """Such as "CMG"."""
    return next(
        (weapons.title_of(vehicle, each) for each in vehicle.today.card.weapons if each.id == weapon), weapon.upper()
    )


def check_for_breakdown(r: Ruling[Piece], arms: Sequence[Armament]) -> AtRisk:
    """Break the one weapon whose number is rolled. If several are, returns them for Random Selection."""
    at_risk: list[tuple[str, Fault]] = []
    for arm in arms:
        r.rests_on(arm.weapon.id)
        fault = weapons.trouble(r, arm)
        if fault == "low":
            r.set("low_ammo", "yes")
            r.outcome = "Low Ammo"
        elif fault:
            at_risk.append((arm.weapon.id, "disabled" if fault == "disabled" else "malfunctioned"))
    if len(at_risk) > 1:
        names = in_words(title_of(r.vehicle, weapon) for weapon, _ in at_risk)
        r.conclude("breakdown", f"Random Selection says which of the {names} break down (A9.71).")
        return tuple(at_risk)
    break_weapons(r, at_risk)
    return ()


def selected(at_risk: AtRisk, dice: Sequence[int]) -> AtRisk:
    """Each weapon has one die, in their order. The highest is picked, and all that tie with it (A.9)."""
    return tuple(each for each, die in zip(at_risk, dice, strict=True) if die == max(dice))


def break_weapons(r: Ruling[Piece], faults: Sequence[tuple[str, Fault]]) -> None:
    """Apply each weapon's fault in the ruling, and add it to the outcome."""
    for weapon, fault in faults:
        r.outcome = ", ".join(filter(None, [r.outcome, f"{title_of(r.vehicle, weapon)} {fault}"]))
        if fault == "disabled":
            events.disable(r, weapon)
        elif r.state(weapon) == "ok":
            r.set(weapon, fault)
