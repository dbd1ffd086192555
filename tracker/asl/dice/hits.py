"""What a hit (C7) or a Bombardment (C1.82) does to a vehicle."""

from collections.abc import Iterator
from typing import Literal

from cards_data.base import with_minus
from cards_data.schema import VehicleType
from tracker.asl.dice import events
from tracker.asl.dice.check import DiceCheck, NumberInput, Tick
from tracker.asl.dice.ruling import Ruling
from tracker.asl.model.force import Vehicle

KillColumn = Literal["ap", "heat", "he", "mg", "flame", "unarmored"]
Harm = Literal["dud", "burning", "wreck", "immobilized", "shock", "possible-shock", "stun", "none"]

_ROUNDS: dict[KillColumn, str] = {
    "ap": "AP, APCR, APDS",
    "heat": "HEAT",
    "he": "HE, DC",
    "mg": "MG",
    "flame": "FT, MOL",
    "unarmored": "Unarmored facing",
}
_TICKS = (
    Tick("hull", "Hull", group="place", preset=True),
    Tick("turret", "Turret", group="place"),
    *(Tick(key, label, group="round", preset=key == "ap") for key, label in _ROUNDS.items()),
)
_SKIRTED = Tick("schuerzen", "Where Schuerzen cover it")


def checks(vehicle: Vehicle) -> Iterator[DiceCheck]:
    """The To Kill and Bombardment rolls against this vehicle."""
    ticks: tuple[Tick, ...] = ()
    if vehicle.card.armor:
        ticks = (*_TICKS, _SKIRTED) if vehicle.state("schuerzen") == "fitted" else _TICKS
    yield DiceCheck("hit", "Hit: To Kill", "", _hit, ticks=ticks, number=NumberInput("Final TK#", range(1, 25)))
    yield DiceCheck("bombardment", "Bombardment", "", _bombardment)


def harm(original: int, final: int, to_kill: int, turret: bool, kind: KillColumn, burns_easily: bool) -> Harm:
    """The To Kill table (C7.11, C7.35, C7.4-.6, A9.61)."""
    if original == 12:
        return "dud"
    if kind == "flame":
        if final < to_kill:
            return "burning"
        return "wreck" if final == to_kill else "none"
    if final < to_kill:
        for_burning = final - 1 if burns_easily else final
        return "burning" if 2 * for_burning <= to_kill else "wreck"
    if kind == "unarmored":
        return "immobilized" if final == to_kill else "none"
    if kind == "mg":
        return "stun" if final == to_kill else "none"
    if final == to_kill or (final == to_kill + 1 and kind == "he"):
        return "shock" if turret else "immobilized"
    return "possible-shock" if final == to_kill + 1 else "none"


def _hit(r: Ruling) -> None:
    kind: KillColumn = next((key for key in _ROUNDS if key in r.ticks), "ap" if r.vehicle.card.armor else "unarmored")
    if "schuerzen" in r.ticks and r.state("schuerzen") == "fitted":
        r.warn(kind != "heat", "Schuerzen matter only against HEAT (D11.23).")
        if kind == "heat":
            r.add(min(r.dice), "the lower die again, for Schuerzen")
    strike(r, r.number, "turret" in r.ticks, kind)


def strike(r: Ruling, to_kill: int, turret: bool, kind: KillColumn) -> None:
    """Apply a To Kill DR to the ruling's vehicle."""
    survival, roll = r.vehicle.today.card.survival, r.final()
    red, stuck = survival is not None and survival.burns_easily, r.state("mobility") in events.STUCK
    result = harm(r.original, roll, to_kill, turret, kind, red)
    against = f"{with_minus(roll)} against a Final TK# of {with_minus(to_kill)}"
    match result:
        case "dud":
            r.conclude("dud", "An Original 12 is a dud (C7.35).")
        case "burning":
            eased = ", with 1 off for its red CS#" if kind != "flame" and 2 * roll > to_kill else ""
            r.conclude("Burning wreck", f"{against} sets it on fire{eased} (C7.6).")
            events.wreck(r, burning=True)
        case "wreck":
            r.conclude("Wreck", f"{against} kills it (C7.11).")
            events.wreck(r)
        case "immobilized":
            where = "" if kind == "unarmored" else " on a hull hit"
            r.conclude("Immobilized", f"{against} immobilizes it{where} (C7.5).")
            events.immobilize(r, by_fire=True)
        case "shock":
            r.conclude("Shock", f"{against} shocks it on a turret hit (C7.41).")
            events.shock(r)
        case "stun":
            r.say(f"{against} is a Stun from an MG (A9.61).")
            r.outcome = events.stun(r)
        case "possible-shock":
            r.conclude("possible Shock", f"{against} is one over: it must pass an NTC or be Shocked (C7.41).")
            r.set("owes_ntc", "yes")
        case "none":
            r.conclude("no effect", f"{against} does no harm (C7.11).")
    frightening = harm(5, 5, to_kill, turret, kind, red) in ("burning", "wreck", "shock")
    if stuck and frightening and result in ("dud", "none", "possible-shock") and kind not in ("mg", "flame"):
        events.call_for_tc(r)


def bombardment_morale(card: VehicleType) -> int:
    """The morale with which this type checks against a Bombardment (C1.82)."""
    if card.armor is None:
        return 6
    return 8 if card.armor.open_top or (card.armor.strongest or 0) <= 4 else 9


def _bombardment(r: Ruling) -> None:
    morale = bombardment_morale(r.vehicle.today.card)
    over = r.final() - morale
    r.say(f"Against a morale of {morale}, failing by 1 immobilizes, by 2 wrecks and by more burns (C1.82).")
    r.outcome = "unharmed" if over <= 0 else ("Immobilized", "Wreck", "Burning wreck")[min(over, 3) - 1]
    if over == 1:
        events.immobilize(r, by_fire=True)
    elif over > 1:
        events.wreck(r, burning=over > 2)
    if over <= 1:
        r.say("Anyone exposed aboard then takes a 2MC (C1.821).")
