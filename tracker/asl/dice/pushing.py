"""The Manhandling DR of a Gun that is pushed (C10.3)."""

from collections.abc import Iterator

from cards_data.base import with_minus
from tracker.asl.dice import gun_rules
from tracker.asl.dice.check import DiceCheck, NumberInput, Tick
from tracker.asl.dice.ruling import Ruling
from tracker.asl.model.gun_tracks import LABOR, can_be_pushed
from tracker.asl.model.guns import GunInPlay
from tracker.asl.model.sides import clock_of
from tracker.core.parts import GAME

_HELPERS = ("Extra HS", "Extra squad", "3 extra HS", "4 or more")
"""A squad that pushes alone counts as one extra HS."""


def checks(gun: GunInPlay) -> Iterator[DiceCheck]:
    """The roll to push it into one hex, if it can ever be pushed."""
    if not can_be_pushed(gun.card):
        return
    heavy_going = gun.sight.get(GAME, "ground") in ("mud", "deep-snow")
    ticks = (
        *(Tick(f"tem-{size}", "TEM", size, "tem") for size in (1, 2, 3, 4)),
        Tick("road", "Along a road", -2),
        Tick("mud", "Mud, Deep Snow", 3, preset=heavy_going),
        *(Tick(f"help-{size}", helpers, -size, "help") for size, helpers in enumerate(_HELPERS, 1)),
        Tick("low-ammo", "Takes Low Ammo", -2),
    )
    refusal = ""
    if gun.in_tow:
        refusal = "it is in tow"
    elif gun.state("carriage") == "dismantled":
        refusal = "it is dismantled, and so is carried"
    title = f"Push (M{with_minus(gun.card.manhandling or 0)})"
    spent = NumberInput("MF for the hex, doubled", range(2, 9), 2)
    hint = gun_rules.barred_terrain(gun.card)
    yield DiceCheck("push", title, "carriage", _push, ticks=ticks, number=spent, refusal=refusal, hint=hint)


def _push(r: Ruling[GunInPlay]) -> None:
    gun, number = r.vehicle, r.vehicle.card.manhandling or 0
    gun_rules.warn_of_its_crew(r, "be pushed", "C10.111", unpinned=True)
    unlimbered = gun.card.limbering != "QSU" and r.state("carriage") != "limbered"
    r.warn(unlimbered, "A Gun without QSU must be limbered before it is pushed (C10.2).")
    r.warn(gun_rules.did_this_turn(gun, "unhooked"), "It cannot be pushed in the turn that it is unhooked (C10.3).")
    r.warn("low-ammo" in r.ticks and r.state("low_ammo") == "yes", "It already has Low Ammo to give up (C10.3).")
    labor = int(r.state(LABOR.key))
    r.add(r.number, "MF")
    r.add(labor, "Labor")
    roll = r.final()
    if "low-ammo" in r.ticks:
        r.set("low_ammo", "yes")
    r.say(
        f"Under its M# of {with_minus(number)} it moves and may go on, and at that number it moves and stops (C10.3)."
    )
    if roll > number:
        r.conclude("stays", "It stays, and earns −1 Labor for the next try, to −2 at most (C10.3).")
        r.set(LABOR.key, str(max(labor - 1, -2)))
    else:
        r.outcome = "moves on" if roll < number else "moves, then stops"
        r.say("It is no longer Emplaced, and cannot fire in this Player Turn (C11.3, C2.8).")
        if gun.hidden or r.state("concealed") == "yes":
            r.say("If an enemy sees it move, it is no longer hidden or concealed (A12.14).")
        r.set(LABOR.key, "0")
        r.settled.append("moved")
        r.more_writes += gun.leaving_position(r.audience)
    r.say("Pushing is Hazardous Movement, and Gun and crew are TI once it is over (C10.3).")
    if roll >= number and clock_of(gun.sight):
        r.set("pin", "ti")
