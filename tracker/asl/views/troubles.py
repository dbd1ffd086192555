"""The switches of a vehicle's panel: one for each trouble, on while it is in force.

Which switches there are, and in what order, follows from the vehicle's type and never from its status. Only an
acquisition comes and goes, at the end of its gun's row.
"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from cards_data.base import signed
from cards_data.frozen import frozen
from cards_data.schema import STANDARD_TRACKS
from tracker.asl.actions.set_track import SetTrack
from tracker.asl.gunnery.acquisition import SetAcquisition
from tracker.asl.model import statuses
from tracker.asl.model.force import Piece, Vehicle
from tracker.asl.model.guns import gun_in_tow
from tracker.asl.model.track_type import ABOARD, Track
from tracker.asl.model.tracks import tracks_for
from tracker.asl.views.counter_facts import acquired_by
from tracker.asl.views.tiles import STOPS
from tracker.core.command import Command
from tracker.core.parts import GAME
from tracker.core.state import Sight
from tracker.core.view import Tone

_MOBILITY = (
    ("Bogged", "mobility", "bogged"),
    ("Mired", "mobility", "mired"),
    ("Immobilized", "mobility", "immobilized"),
)
_CREW = (
    ("Stun", "stun", "stun"),
    ("STUN", "stun", "stun-recall"),
    ("+1", "stun", "+1"),
    ("Recall", "recall", "yes"),
    ("Shock", "shock", "shock"),
    ("UK", "shock", "uk"),
    ("Abandoned", "abandoned", "yes"),
)
_FATES = (("Wreck", "fate", "wreck"), ("Burning", "fate", "burning"), ("Exited", "fate", "exited"))
_LOAD = ("passengers", "riders", "infantry_leader", "towing")
_ACROSS, _MOST_LINES = 4, 4
"""The switches in a line, and the lines above Mobility that leave a tablet's panel whole on its screen."""


@frozen
class Switch:
    """A tap gives `command`, or else opens the choices for `tracks`. With neither, it cannot be used just now."""

    label: str
    name: str
    """Such as "Mobility: Bogged". It is the same whether the switch is on or off."""
    detail: str = ""
    on: bool = False
    tone: Tone = "note"
    command: Command | None = None
    tracks: tuple[str, ...] = ()


def trouble_rows(sight: Sight, vehicle: Vehicle) -> list[tuple[str, list[Switch]]]:
    """Each row's title, and its switches."""
    weapons = {weapon.id: weapon for weapon in vehicle.card.every_weapon()}
    tracks = _tracks_in_any_state(vehicle)
    arms = [track for track in tracks if track.key in weapons]
    guns = [track for track in arms if weapons[track.key].role in ("ma", "sa")]
    lesser = [track for track in arms if track not in guns]
    rows = [(gun.title, list(_gun(sight, vehicle, gun))) for gun in guns]
    machine_guns, fittings = list(_lesser_weapons(vehicle, lesser)), list(_fittings(vehicle, tracks, arms))
    supplies = [supply(vehicle, track) for track in tracks if track.value("available")]

    def is_crowded() -> bool:
        return len(rows) + sum(-(-len(row) // _ACROSS) for row in (machine_guns, supplies, fittings)) > _MOST_LINES

    if is_crowded():
        fittings = _in_one_line(vehicle, fittings, "Has: Others")
    if is_crowded() and len(guns) == 2:
        supplies += _low_ammo(vehicle)
        rows = [(guns[0].title, _both_guns(sight, vehicle, *guns))]
        machine_guns = [*machine_guns[:-1], _disabling(vehicle, [guns[1], *lesser])]
    if is_crowded():
        machine_guns = _in_one_line(vehicle, machine_guns, "MG: Disabled")
    rows += [
        ("MG", machine_guns),
        ("Used up", supplies),
        ("Has", fittings),
        ("Mobility", toggles(vehicle, _MOBILITY)),
        ("Crew", [*toggles(vehicle, _CREW), _rest_of_the_crew(vehicle)]),
        ("Markers", list(markers(vehicle))),
    ]
    return [(title, switches) for title, switches in rows if switches]


def fate_switches(vehicle: Vehicle) -> list[Switch]:
    """Wreck, Burning and Exited. Turning one off puts the vehicle back in play."""
    return toggles(vehicle, _FATES)


def _tracks_in_any_state(vehicle: Vehicle) -> list[Track]:
    """A vehicle that drops a weapon with its trailer or its turret keeps that weapon's place."""
    found: dict[str, Track] = {}
    for states in vehicle.card.settings():
        for track in tracks_for(vehicle.card, vehicle.when, states):
            if track.values and (not track.letters or vehicle.letter in track.letters):
                found.setdefault(track.key, vehicle.track(track.key) or track)
    return list(found.values())


def toggles(vehicle: Piece, wanted: tuple[tuple[str, str, str], ...], off: str = "") -> list[Switch]:
    """A `toggle` for each (label, track, value) whose track it has."""
    found = ((label, vehicle.track(key), value) for label, key, value in wanted)
    return [toggle(vehicle, label, track, value, off) for label, track, value in found if track]


def toggle(vehicle: Piece, label: str, track: Track, key: str, off: str = "", detail: str = "") -> Switch:
    """It sets a track to `key`, and from there back to `off` or the default. `detail` shows while it is on."""
    value = next(each for each in track.values if each.key == key)
    state = vehicle.state(track.key)
    command = None
    if state and (state != "absent" or key == "ok") and (not vehicle.gone or track.key == statuses.FATE.key):
        target = (off or track.values[0].key) if state == key else key
        command = SetTrack(vehicle=vehicle.id, track=track.key, value=target)
    if state != key:
        detail = ""
    elif vehicle.is_secret(track):
        detail = "secret"
    tone: Tone = "bad" if (track.key, key) in STOPS else value.tone
    return Switch(label, f"{track.title}: {value.label}", detail, state == key, tone, command)


def chooser(vehicle: Piece, label: str, tracks: list[Track]) -> Switch:
    """It opens the tracks' choices, and is on while any of them is off its default."""
    present = [track for track in tracks if track in vehicle.tracks]
    loud = [(track, value) for track in present if (value := vehicle.value(track)).tone != "quiet"]
    keys = tuple(track.key for track in present)
    if not loud:
        return Switch(f"{label}…", label, tracks=keys)
    detail = " ".join(track.text(value) for track, value in loud)
    return Switch(f"{label}…", label, detail, True, loud[-1][1].tone, tracks=keys)


def _gun(sight: Sight, vehicle: Vehicle, gun: Track) -> Iterator[Switch]:
    yield toggle(vehicle, "Malf", gun, "malfunctioned", "ok")
    yield toggle(vehicle, "Disabled", gun, "disabled", "ok")
    if gun.key == "ma":
        yield from _low_ammo(vehicle)
    yield from acquisition(sight, vehicle, gun)


def _low_ammo(vehicle: Vehicle) -> list[Switch]:
    return toggles(vehicle, (("Low Ammo", "low_ammo", "yes"),), "no")


def acquisition(sight: Sight, vehicle: Piece, gun: Track) -> Iterator[Switch]:
    """The switch that drops a weapon's acquisition, while it has one."""
    if found := acquired_by(sight, vehicle, gun.key):
        target, _, level = found
        drop = SetAcquisition(vehicle=vehicle.id, weapon=gun.key, target=target, level=0)
        yield Switch("Acquired", f"{gun.title}: Acquired", signed(-level), on=True, command=drop)


def _lesser_weapons(vehicle: Vehicle, weapons: list[Track]) -> Iterator[Switch]:
    for track in weapons:
        switch = toggle(vehicle, f"{track.title} malf", track, "malfunctioned", "ok")
        if vehicle.state(track.key) == "disabled":
            switch = Switch(track.title, switch.name, "disabled", True, "bad", tracks=(track.key,))
        elif vehicle.state(track.key) == "absent":
            switch = Switch(track.title, switch.name, "not fitted", tracks=(track.key,))
        yield switch
    if weapons:
        yield _disabling(vehicle, weapons)


def _disabling(vehicle: Vehicle, weapons: list[Track]) -> Switch:
    return Switch("Disabled…", "MG: Disabled", tracks=tuple(each.key for each in weapons if vehicle.state(each.key)))


def _both_guns(sight: Sight, vehicle: Vehicle, main: Track, second: Track) -> list[Switch]:
    """One line, in which the second gun has a single switch, as an MG has. Its acquisition shows if the MA has none."""
    held = [*acquisition(sight, vehicle, main)] or [
        replace(switch, label=f"{second.title} acq.") for switch in acquisition(sight, vehicle, second)
    ]
    return [*islice(_gun(sight, vehicle, main), 2), next(_lesser_weapons(vehicle, [second])), *held]


def _in_one_line(vehicle: Vehicle, switches: list[Switch], name: str) -> list[Switch]:
    """The last ones go behind one chooser of this name."""
    if len(switches) <= _ACROSS:
        return switches
    kept, rest = switches[: _ACROSS - 1], switches[_ACROSS - 1 :]
    keys = dict.fromkeys(key for switch in rest for key in switch.tracks)
    others = chooser(vehicle, "Others", [track for key in keys if (track := vehicle.track(key))])
    return [*kept, replace(others, name=name)]


def supply(vehicle: Piece, track: Track) -> Switch:
    """The switch that marks a round or a dispenser as used up."""
    spent = track.values[1]
    switch = toggle(vehicle, track.title, track, spent.key, detail=spent.label.lower())
    return replace(switch, detail=switch.detail or track.figure)


def _fittings(vehicle: Vehicle, tracks: list[Track], arms: list[Track]) -> Iterator[Switch]:
    if schuerzen := vehicle.track("schuerzen"):
        if vehicle.state("schuerzen") == "lost":
            yield Switch("Schuerzen", "Schuerzen: Fitted", "lost", tracks=("schuerzen",))
        else:
            yield toggle(vehicle, "Schuerzen", schuerzen, "fitted", "lost", "fitted")
    if gyro := vehicle.track("gyro"):
        yield toggle(vehicle, "Gyro", gyro, "yes", detail="fitted")
    if vehicle.track("leader"):
        yield chooser(vehicle, "Leader", [statuses.LEADER, statuses.LEADER_LOST])
    if load := [track for track in tracks if track.key in _LOAD]:
        aboard, gun = chooser(vehicle, ABOARD, load), gun_in_tow(vehicle)
        yield replace(aboard, detail=gun.short_name, on=True) if gun else aboard
    for track in tracks:
        optional_gun = track in arms and track.key in ("ma", "sa") and track.value("absent")
        if optional_gun or not (track.key in STANDARD_TRACKS or track in arms or track.value("available")):
            yield chooser(vehicle, track.title, [track])


def _rest_of_the_crew(vehicle: Vehicle) -> Switch:
    if vehicle.track("broken"):
        return chooser(vehicle, "Other", [statuses.BROKEN, statuses.CAPTURED])
    return chooser(vehicle, "Captured", [statuses.CAPTURED])


def markers(vehicle: Piece) -> Iterator[Switch]:
    """Those that the players keep on the card, and not on the map."""
    for key in vehicle.sight.get(GAME, "columns", ()):
        if not (track := vehicle.track(key)):
            continue
        if len(track.values) == 2:
            yield toggle(vehicle, track.values[1].label, track, track.values[1].key)
        else:
            yield chooser(vehicle, track.title, [track])
