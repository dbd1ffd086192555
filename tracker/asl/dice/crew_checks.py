"""The crew's own rolls: Shock, Morale and Task Checks, and survival."""

from collections.abc import Iterator
from functools import partial

from tracker.asl.dice import events
from tracker.asl.dice.check import DiceCheck, NumberInput, Tick
from tracker.asl.dice.ruling import Ruling
from tracker.asl.model.crew import INEXPERIENCED, crew_morale, has_crew
from tracker.asl.model.force import Vehicle
from tracker.asl.model.statuses import UNITS

_UNARMORED = Tick("unarmored", "Through an unarmored facing")
_BROKEN = Tick("broken", "Broken", 1)


def checks(vehicle: Vehicle) -> Iterator[DiceCheck]:
    """The Shock roll and the crew's Task and Morale Checks, each with any reason to refuse it now."""
    armored, shock = vehicle.card.armor is not None, vehicle.state("shock")
    if armored:
        sound = "it is not shocked" if shock == "none" else ""
        yield DiceCheck("shock", "UK roll" if shock == "uk" else "Shock roll", "shock", _shock, 1, refusal=sound)
    empty = "it is Abandoned" if vehicle.state("abandoned") == "yes" else ""
    test = partial(
        DiceCheck, number=NumberInput("Morale", range(5, 11), crew_morale(vehicle)), leader=True, refusal=empty
    )
    if has_crew(vehicle):
        mobile = "it is mobile" if vehicle.state("mobility") == "mobile" else ""
        yield test("tc", "Immobilization TC", "mobility", _immobilization_tc, refusal=empty or mobile)
        yield test(
            "mc", "Crew MC", "abandoned", _mc, ticks=(_UNARMORED,) if armored and vehicle.track("broken") else ()
        )
    if armored:
        yield test("possible-shock", "Shock NTC", "shock", _possible_shock)
    if is_radioless(vehicle):
        yield test("radio", "Radioless NTC", "mobility", _radioless)


def is_radioless(vehicle: Vehicle) -> bool:
    """A Recalled vehicle counts as having a radio (D14)."""
    card = vehicle.card
    radio = card.radio if isinstance(card.radio, bool) else card.radio.covers(vehicle.when)
    return bool(card.armor and card.movement and card.manned and not radio) and vehicle.state("recall") != "yes"


def _shock(r: Ruling) -> None:
    r.warn(r.drm, "The Shock and UK rolls take no modifiers (C7.42).")
    unconfirmed, roll = r.state("shock") == "uk", r.final()
    r.say(
        "UK recovers on 1–3 and is a wreck on 4–6 (C7.42)."
        if unconfirmed
        else "Shock ends on 1–2 and becomes UK on 3–6 (C7.42)."
    )
    r.settled.append("shock")
    if roll <= 2 + unconfirmed:
        r.set("shock", "none")
        r.outcome = "recovered"
    elif unconfirmed:
        r.conclude("Wreck", "There is no survival roll (C7.42).")
        events.wreck(r, survival=False)
    else:
        r.set("shock", "uk")
        r.outcome = "UK"


def passes(r: Ruling) -> bool:
    """An Armor Leader lends his morale, but not his modifier (D3.42, D3.44)."""
    r.mind_sniper()
    leader = r.leader()
    morale = leader.morale if leader else r.number
    if leader is INEXPERIENCED:
        morale += r.vehicle.rules.morale or 0
    events.add_stun(r)
    roll = r.final()
    whose = f"the {leader.name} leader's morale" if leader else "the crew's morale"
    r.say(f"{roll} is {'within' if roll <= morale else 'over'} {whose} of {morale} (A10.1).")
    return roll <= morale


def _immobilization_tc(r: Ruling) -> None:
    r.warn(events.stunned(r) or events.shocked(r), "A stunned or shocked crew does not take this TC (D5.5).")
    r.set("owes_tc", "no")
    if r.state("mobility") == "immobilized":
        r.settled.append("mobility")
    if passes(r):
        r.conclude("crew stays", "The crew stays aboard (D5.5).")
    else:
        r.conclude("Abandoned", "The crew is placed outside the vehicle (D5.5).")
        events.abandon(r)


def _possible_shock(r: Ruling) -> None:
    r.set("owes_ntc", "no")
    if passes(r):
        r.conclude("no Shock", "The crew shakes off the hit (C7.41).")
    else:
        r.conclude("Shock", "A failed NTC shocks it (C7.41).")
        r.set("owes_tc", "no")
        events.shock(r)


def _mc(r: Ruling) -> None:
    bare, passed = r.vehicle.card.armor is None or "unarmored" in r.ticks, passes(r)
    if bare and not passed:
        r.set("broken", "yes")
        r.conclude("crew broken", "Without armor a crew breaks like infantry, and is not Stunned (D5.311).")
    elif not bare and r.original == 12:
        r.say("An Original 12 is a STUN (D5.341).")
        r.outcome = events.stun(r, hard=True)
    elif not passed:
        r.say("An exposed crew that fails is Stunned (D5.34).")
        r.outcome = events.stun(r)
    else:
        r.outcome = "passed"


def _radioless(r: Ruling) -> None:
    r.settled.append("radio")
    r.outcome = "may move" if passes(r) else "may not move"
    r.say("Alone, or leaving its platoon, a radioless AFV must pass an NTC to move (D14).")


def survival_checks(vehicle: Vehicle) -> Iterator[DiceCheck]:
    """These alone are rolled for a wreck."""
    survival, fate = vehicle.today.card.survival, vehicle.state("fate")
    if not survival:
        return
    refusal = {"wreck": "", "burning": "nobody survives a burning wreck (D5.6)"}.get(fate, "it is not a wreck")
    crewed = has_crew(vehicle) and vehicle.state("abandoned") == "no"
    if not survival.crew:
        absent = "its cs# serves passengers only (D5.6)"
    elif crewed:
        absent = ""
    else:
        absent = "it had no crew aboard"
    yield DiceCheck(
        "survival", "Crew survival", "", partial(_crew_survival, survival.number), refusal=refusal or absent
    )
    for key, unit in dict.fromkeys(units_aboard(vehicle)):
        name = (
            "Leader" if key == "infantry_leader" else f"{'Rider' if key == 'riders' else 'Passenger'} {UNITS[unit][0]}"
        )
        settle = partial(_passenger_survival, survival.number, key, unit)
        which = key if key == "infantry_leader" else f"{key}:{unit}"
        yield DiceCheck(f"survival:{which}", f"{name} survival", "", settle, ticks=(_BROKEN,), refusal=refusal)


def units_aboard(vehicle: Vehicle) -> list[tuple[str, str]]:
    """(track, unit) for each passenger and Rider."""
    states = ((key, vehicle.state(key)) for key in ("passengers", "riders", "infantry_leader"))
    return [(key, unit) for key, state in states if state not in ("", "none") for unit in state.split("+")]


def _crew_survival(number: int, r: Ruling) -> None:
    r.rests_on("fate")
    cause = events.helpless(r)
    if cause:
        r.add(1, cause)
    events.add_stun(r)
    survives = r.final() <= number
    r.set("survivors", "survived" if survives else "lost")
    r.conclude(
        "crew survives" if survives else "crew lost", f"On a Final DR of {number} or less it appears on foot (D5.6)."
    )


def _passenger_survival(number: int, key: str, unit: str, r: Ruling) -> None:
    """Whoever survives is no longer aboard, and so is not scored with the wreck."""
    r.rests_on("fate")
    party, survives = r.state(key).split("+"), r.final() <= number
    if len(units_aboard(r.vehicle)) == 1:
        r.settled.append("passengers")
    r.conclude(
        f"{'leader' if key == 'infantry_leader' else unit} {'survives' if survives else 'lost'}",
        f"Each unit aboard survives on a Final DR of {number} or less (D6.9).",
    )
    if survives:
        party.remove(unit)
        r.set(key, "+".join(party) or "none")
