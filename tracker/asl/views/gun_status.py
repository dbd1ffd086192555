"""What a Gun's panel shows and offers: its figures, its switches, and the vehicles that could tow it."""

from collections.abc import Iterator
from dataclasses import replace

from cards_data.base import dotted, signed, with_minus
from tracker.asl.actions.gun_moves import HookUp, Limber, Unhook, tow
from tracker.asl.actions.set_track import SetTrack
from tracker.asl.model import force, gun_tracks, guns
from tracker.asl.model.force import Vehicle
from tracker.asl.model.guns import GunInPlay
from tracker.asl.rules.points import victory_points
from tracker.asl.views import troubles
from tracker.asl.views.troubles import Switch
from tracker.core.state import Sight
from tracker.core.view import Choice, Option

PLACE, CARRIAGE = "Place", "Carriage"
"""The titles of the rows to which the screen adds keys of its own."""
_CREW = (("Pinned", "pin", "pinned"), ("Broken", "broken", "yes"), ("Crew lost", "crew_lost", "yes"))
_FATES = (("Eliminated", "fate", "eliminated"), ("Exited", "fate", "exited"), ("Captured", "captured", "yes"))


def gun_figures(gun: GunInPlay) -> str:
    """Such as "AT · gunshield · size +1 · 4 VP"."""
    card = gun.card
    shield = "gunshield" if card.gunshield else ""
    return dotted(card.type, shield, f"size {signed(gun.today.size)}", f"{victory_points(gun)} VP")


def gun_rows(sight: Sight, gun: GunInPlay) -> list[tuple[str, list[Switch]]]:
    """Each row's title and switches, but for towing, hiding and the bore sight. A row may be empty."""
    weapon = gun.tracks[0]
    working = [troubles.toggle(gun, "Malf", weapon, "malfunctioned", "ok")]
    working += troubles.toggles(gun, (("Low Ammo", "low_ammo", "yes"),), off="no")
    if alternate := gun.track("alternate"):
        working.append(troubles.toggle(gun, alternate.values[1].label, alternate, "yes"))
    working += troubles.acquisition(sight, gun, weapon)
    place = troubles.toggles(gun, (("Emplaced", "emplaced", "yes"),), off="no")
    place += troubles.toggles(gun, (("Under ?", "concealed", "yes"),))
    return [
        ("Gun", working),
        ("Used up", [troubles.supply(gun, track) for track in gun.tracks if track.value("available")]),
        (PLACE, [replace(each, tone="note") for each in place]),
        (CARRIAGE, list(_carriage(gun))),
        ("Crew", [*troubles.toggles(gun, _CREW), troubles.chooser(gun, "Manned", [gun_tracks.MANNED])]),
        ("Markers", [each for each in troubles.markers(gun) if "pin" not in each.tracks]),
    ]


def gun_fate_switches(gun: GunInPlay) -> list[Switch]:
    """Eliminated, Exited and Captured. In tow, the first two follow its vehicle."""
    switches = troubles.toggles(gun, _FATES)
    if gun.towed_by and gun.towed_by.gone:
        return [replace(each, command=None) for each in switches]
    return switches


def limbering(gun: GunInPlay) -> Iterator[Switch]:
    """The switch that limbers it, unless it never does so."""
    carriage = gun.track("carriage")
    if carriage and carriage.value("limbered"):
        on = gun.state(carriage.key) == "limbered"
        command = None if gun.in_tow or gun.gone else Limber(gun=gun.id, limbered=not on)
        yield Switch("Limbered", "Carriage: Limbered", on=on or gun.in_tow, command=command)


def _carriage(gun: GunInPlay) -> Iterator[Switch]:
    carriage = gun.track("carriage")
    if not carriage:
        return
    yield from limbering(gun)
    if carriage.value("dismantled"):
        yield troubles.toggle(gun, "Dismantled", carriage, "dismantled")
    if gun.track(gun_tracks.LABOR.key):
        yield troubles.chooser(gun, "Labor", [gun_tracks.LABOR])


def can_be_moved_by_vehicle(gun: GunInPlay) -> bool:
    """Whether its type is ever hooked up or carried en portee."""
    carriage = gun.track("carriage")
    return carriage is not None and any(carriage.value(key) for key in gun_tracks.IN_TOW)


def _hooking(gun: GunInPlay, vehicle: Vehicle, name: str, portee: bool = False) -> Option:
    """The label has the figures that decide it: "SdKfz 11 A · T4 · 8 MP · 11 PP left"."""
    cost, transport = tow(gun, vehicle, portee), vehicle.today.card.transport
    number = f"T{with_minus(transport.towing)}" if transport and transport.towing is not None and not portee else ""
    label = dotted(name, number, f"{cost.mp} MP" if cost.mp else "", f"{max(cost.room, 0)} PP left")
    if cost.faults:
        label = dotted(name, number, "not allowed")
    return Option(label, HookUp(gun=gun.id, vehicle=vehicle.id, portee=portee), tone="warn" if cost.faults else "note")


def _could_pair(gun: GunInPlay, vehicle: Vehicle) -> bool:
    free = not (gun.gone or vehicle.gone or gun.towed_by or vehicle.tows)
    return free and gun.played_by == vehicle.played_by and gun.hidden == vehicle.hidden


def _has_towing_number(vehicle: Vehicle) -> bool:
    return vehicle.track("towing") is not None


def tow_choices(gun: GunInPlay) -> list[Choice]:
    """Unhooking it, or else each vehicle of its side that could take it, those that the rules allow first."""
    if gun.in_tow:
        label = "Unload" if gun.state("carriage") == "portee" else "Unhook"
        return [Choice("", (Option(label, Unhook(gun=gun.id)),))]
    carriage, choices = gun.track("carriage"), []
    free = [each for each in force.vehicles(gun.sight) if _could_pair(gun, each)]
    if carriage and carriage.value("hooked"):
        options = sorted(
            (_hooking(gun, each, each.name) for each in free if _has_towing_number(each)),
            key=lambda option: option.tone == "warn",
        )
        other = Option("Something not in this game", SetTrack(vehicle=gun.id, track="carriage", value="hooked"))
        hint = f"A vehicle's T# must be {with_minus(gun.card.manhandling or 0)} or less (C10.1)."
        choices.append(Choice("Hook up to", (*options, other), hint))
    if carriage and carriage.value("portee"):
        carriers = tuple(_hooking(gun, each, each.name, portee=True) for each in free if each.track("passengers"))
        choices.append(Choice("En portee on", carriers, "The Gun's note names the vehicle that may carry it (C10.5)."))
    return [choice for choice in choices if choice.options]


def towing_choice(vehicle: Vehicle) -> Choice:
    """The same from the vehicle's side: unhooking its Gun, or each Gun of its side that it could hook up."""
    if gun := guns.gun_in_tow(vehicle):
        return Choice("Towing", (Option(f"Unhook {gun.name}", Unhook(gun=gun.id)),))
    free = (each for each in guns.guns(vehicle.sight) if _could_pair(each, vehicle))
    towable = (each for each in free if (track := each.track("carriage")) and track.value("hooked"))
    return Choice("Hook up", tuple(_hooking(each, vehicle, each.name) for each in towable))
