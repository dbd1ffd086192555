"""Limbering a Gun, hooking it up to a vehicle, and recording its bore sight (C10, C6.4)."""

from math import ceil
from typing import Literal

from cards_data.base import with_minus
from cards_data.frozen import frozen
from cards_data.schema import Transport
from tracker.asl.actions.set_track import AslCommand, only_its_side, secret_of
from tracker.asl.dice import gun_rules
from tracker.asl.dice.ruling import Ruling
from tracker.asl.model import force, guns
from tracker.asl.model.force import Vehicle
from tracker.asl.model.gun_tracks import BORE_SIGHTED
from tracker.asl.model.guns import GunInPlay
from tracker.asl.model.sides import clock_of
from tracker.asl.model.statuses import TOWING, UNITS
from tracker.core.command import Plan, Write
from tracker.core.parts import clean_name
from tracker.core.state import Sight
from tracker.errors import GameError

_CREW_PP = UNITS["crew"][1]


@frozen
class Tow:
    """What it takes for one vehicle to tow one Gun, or to carry it en portee."""

    mp: int | None
    """To hook up, and again to unhook. None en portee, which takes the whole Movement Phase."""
    room: int
    """The vehicle's PP that the Gun and its ammunition leave. It may be negative."""
    free: int
    """Those of them that its passengers leave."""
    faults: tuple[str, ...]
    """What the rules have against it."""


def tow(gun: GunInPlay, vehicle: Vehicle, portee: bool = False) -> Tow:
    """C10.11, C10.13 and C10.5."""
    card, transport = gun.card, vehicle.today.card.transport or Transport()
    capacity, movement = transport.passengers or 0, vehicle.today.card.movement
    ammunition = 8 if (card.weapon.caliber or 0) >= 100 else 4
    room = min(capacity, 5) if portee else capacity - ammunition
    load = sum(UNITS[unit][1] for unit in _party(vehicle))
    faults = []
    if portee and not gun.today.can_go_en_portee:
        faults.append("It cannot be carried en portee on this date (C10.5).")
    if not portee:
        faults += _towing_faults(gun, vehicle, transport)
    if load and load > room:
        faults.append(f"The Gun leaves {max(room, 0)} PP, and its passengers take {load} (C10.13).")
    allotment = movement.mp if movement else 0
    mp = ceil(allotment * 2 / 3) if card.slow_hook_up else ceil(allotment / 2)
    return Tow(None if portee else mp, room, room - load, tuple(faults))


def _towing_faults(gun: GunInPlay, vehicle: Vehicle, transport: Transport) -> list[str]:
    number, period = gun.card.manhandling or 0, transport.towing_period
    if not gun.today.can_be_towed:
        return ["It cannot be towed on this date."]
    if transport.towing is None or (period and not period.covers(vehicle.when)):
        return [f"The {vehicle.card.title} has no T# (C10.1)."]
    if transport.towing > number:
        return [f"T{with_minus(transport.towing)} is more than M{with_minus(number)} (C10.1)."]
    return []


def _party(vehicle: Vehicle) -> list[str]:
    aboard = vehicle.state("passengers")
    return [] if aboard in ("", "none") else aboard.split("+")


def _seating(vehicle: Vehicle, party: list[str], audience: str) -> list[Write]:
    """Nothing if the vehicle has no such party among its choices."""
    track, wanted = vehicle.track("passengers"), sorted(party) or ["none"]
    fitting = (value.key for value in (track.values if track else ()) if sorted(value.key.split("+")) == wanted)
    key = next(fitting, None)
    return vehicle.setting(track, key, audience) if track and key else []


def _ruling(gun: GunInPlay, doing: str) -> Ruling[GunInPlay]:
    """It is as secret as the Gun's carriage."""
    if not gun.track("carriage"):
        raise GameError(f"The {gun.card.title} has no M#, and cannot be moved.")
    if gun.gone and not gun.in_tow:  # One that was hooked up by mistake can be taken off a wreck.
        raise GameError(f"{gun.name} is no longer in play.")
    ruling = Ruling(gun)
    ruling.rests_on("carriage")
    if clock_of(gun.sight):  # Before the clock runs, this is set-up.
        gun_rules.warn_of_its_crew(ruling, doing, "C10.111", unpinned=True)
    return ruling


def _carriage(r: Ruling[GunInPlay], value: str, refusal: str) -> None:
    track = r.vehicle.track("carriage")
    if not (track and track.value(value)):
        raise GameError(f"The {r.vehicle.card.title} {refusal}.")
    r.set("carriage", value)


def _busy(r: Ruling[GunInPlay]) -> None:
    if clock_of(r.vehicle.sight):
        r.set("pin", "ti")


def _busy_too(vehicle: Vehicle, audience: str) -> list[Write]:
    pin = vehicle.track("pin")
    return vehicle.setting(pin, "ti", audience) if pin and clock_of(vehicle.sight) else []


def _plan(r: Ruling[GunInPlay], what: str, *more: Write) -> Plan:
    lines = [f"{r.vehicle.name}: {what}", *r.reasons, *(f"Against the rules? {each}" for each in r.cautions)]
    return Plan("\n".join(lines), [*r.writes(), *more])


class Limber(AslCommand):
    do: Literal["limber"] = "limber"
    gun: str
    limbered: bool

    def plan(self, sight: Sight) -> Plan:
        gun, word = guns.gun(sight, self.gun), "limbered" if self.limbered else "unlimbered"
        if gun.in_tow:
            raise GameError(f"{gun.name} is in tow: unhook it first (C10.21).")
        r = _ruling(gun, f"be {word}")
        _carriage(r, "limbered" if self.limbered else "firing", "has QSU, and never limbers (C10.23)")
        if not r.changes:
            return Plan("Nothing", [])
        r.warn(
            gun.card.limbering in ("NM", "RFNM"), f"An {gun.card.limbering} Gun cannot do that in play (C10.25-.26)."
        )
        r.say("It takes a fire phase, and neither Gun nor crew may fire in this Player Turn. It may turn (C10.21-.22).")
        r.settled.append("limbered")
        if not self.limbered:
            r.say("Gun and crew are TI (C10.22).")
            _busy(r)
        return _plan(r, word)


class HookUp(AslCommand):
    """Hook a Gun up to a vehicle of the game, or load it en portee. Its crew boards if there is room."""

    do: Literal["hook-up"] = "hook-up"
    gun: str
    vehicle: str
    portee: bool = False

    def plan(self, sight: Sight) -> Plan:
        gun, vehicle = guns.gun(sight, self.gun), force.vehicle(sight, self.vehicle)
        r = _ruling(gun, "be hooked up")
        self._check(gun, vehicle)
        if self.portee:
            _carriage(r, "portee", "is never carried en portee (C10.5)")
        else:
            _carriage(r, "hooked", "cannot be towed")
        running = clock_of(sight) is not None
        unlimbered = gun.card.limbering != "QSU" and gun.state("carriage") == "firing"
        r.warn(running and unlimbered, "A Gun without QSU must be limbered first (C10.11).")
        _busy(r)
        vehicle = vehicle.as_seen(r.audience)
        boards = r.state("manned") == "crew" and "crew" not in _party(vehicle)  # A crew aboard is taken to be its own.
        cost = tow(gun, vehicle, self.portee)
        r.cautions += cost.faults
        r.say(_cost_words(cost, "Gun, crew and vehicle are TI (C10.11)"))
        if not running:
            r.say("A Gun that sets up in tow pays nothing.")
        r.say(f"With the Gun and its ammunition, the vehicle has {max(cost.room, 0)} PP (C10.13, C10.5).")
        writes = [Write(gun.owner, "tow", vehicle.id, r.audience), *_busy_too(vehicle, r.audience)]
        if TOWING.part in vehicle.parts:
            writes += vehicle.setting(TOWING, "none", r.audience)
        seats = _seating(vehicle, [*_party(vehicle), "crew"], r.audience) if boards and cost.free >= _CREW_PP else []
        if seats:
            r.say("Its crew boards, and is a passenger from now on (C10.11).")
        elif boards:
            r.say("There is no room for its crew, which stays on foot.")
        return _plan(r, f"{'en portee on' if self.portee else 'hooked up to'} {vehicle.name}", *writes, *seats)

    def _check(self, gun: GunInPlay, vehicle: Vehicle) -> None:
        if gun.towed_by:
            raise GameError(f"{gun.name} is already with {gun.towed_by.name}: unhook it first.")
        if other := guns.gun_in_tow(vehicle):
            raise GameError(f"{vehicle.name} already has {other.name}.")
        if vehicle.gone or not vehicle.card.transport:
            raise GameError(f"{vehicle.name} cannot tow or carry anything.")
        if gun.hidden != vehicle.hidden or (gun.hidden and gun.side != vehicle.side):
            raise GameError(f"{(gun if gun.hidden else vehicle).name} is hidden: reveal it, or hide both.")


def _cost_words(cost: Tow, then: str) -> str:
    if cost.mp is None:
        return "It takes the crew's whole Movement Phase, and the vehicle must not have moved (C10.51)."
    return f"It costs the stopped vehicle {cost.mp} MP. {then}."


class Unhook(AslCommand):
    """Unhook or unload a Gun. Its crew gets off with it, and without QSU it is still limbered."""

    do: Literal["unhook"] = "unhook"
    gun: str

    def plan(self, sight: Sight) -> Plan:
        gun = guns.gun(sight, self.gun)
        if not gun.in_tow:
            return Plan("Nothing", [])
        r, portee, writes = _ruling(gun, "be unhooked"), gun.state("carriage") == "portee", []
        quick = gun.card.limbering == "QSU"
        r.set("carriage", "firing" if quick else "limbered")
        r.settled.append("unhooked")
        _busy(r)
        crewed = r.state("manned") == "crew"
        if gun.towed_by:
            vehicle = gun.towed_by.as_seen(r.audience)
            r.say(_cost_words(tow(gun, vehicle, portee), "Gun and crew are TI, and the vehicle may drive on (C10.12)"))
            party = _party(vehicle)
            if crewed and "crew" in party:
                party.remove("crew")
                writes = _seating(vehicle, party, r.audience)
                r.say("Its crew gets off with it (C10.12).")
            if portee:
                writes += _busy_too(vehicle, r.audience)  # C10.51
        if not quick:
            r.say("It is still limbered (C10.12).")
        whence = f" from {gun.towed_by.name}" if gun.towed_by else ""
        return _plan(r, f"{'unloaded' if portee else 'unhooked'}{whence}", *writes)


class SetBoreSight(AslCommand):
    """Record, as its side's secret, the Location that a Gun has bore-sighted. No Location takes the record away."""

    do: Literal["set-bore-sight"] = "set-bore-sight"
    gun: str
    location: str

    def barred(self, sight: Sight) -> str:
        return only_its_side(sight, self.gun)

    def plan(self, sight: Sight) -> Plan:
        gun = guns.gun(sight, self.gun)
        audience = secret_of(sight, gun.side)
        location = clean_name(self.location, "A Location") if self.location.strip() else None
        writes = [
            *gun.setting(BORE_SIGHTED, "yes" if location else "no", audience),
            Write(gun.owner, "bore_sight", location, audience),
        ]
        return Plan(f"{gun.name}: {f'bore-sighted on {location}' if location else 'no bore sight'}", writes)
