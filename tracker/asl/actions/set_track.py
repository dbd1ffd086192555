"""What every ASL command is, and setting or revealing a track."""

from dataclasses import replace
from typing import ClassVar, Literal

from cards_data.base import in_words, lowered
from cards_data.dates import month_name
from cards_data.ordnance.schema import GunType
from tracker.asl.model import pieces
from tracker.asl.model.acquisition import guns_that_lose_it
from tracker.asl.model.force import Piece, Vehicle
from tracker.asl.model.gun_tracks import BORE_SIGHTED, MANNED, gun_tracks
from tracker.asl.model.guns import gun_in_tow
from tracker.asl.model.sides import attacker, clock_of, side_with_id
from tracker.asl.model.statuses import CAPTURED, LEADER, TOWING
from tracker.asl.model.track_type import Track, Value
from tracker.asl.model.tracks import tracks_for
from tracker.core.command import Command, Plan, Write
from tracker.core.state import TABLE, Kind, Sight, may_see
from tracker.errors import GameError


class AslCommand(Command):
    game_kind: ClassVar[Kind | None] = "asl"

    def occasion(self, sight: Sight) -> str:
        """The Player Turn, while the clock runs."""
        clock = clock_of(sight)
        return f"the {attacker(sight, clock).name} Player Turn {clock.turn}" if clock else ""


def secret_of(sight: Sight, side_id: str) -> str:
    """The audience of a new secret, if the viewer may keep one for that side."""
    if not may_see(sight.viewer, side_id):
        name = side_with_id(sight, side_id).name
        raise GameError(f"Only the {name} view, or the view of everything, can keep a secret for {name}.")
    return side_id


def other_sides(sight: Sight, vehicle_id: str) -> str | None:
    """The vehicle's side, if the viewer may not see that side's secrets."""
    side: str | None = sight.get(pieces.owner_of(sight, vehicle_id), "side")
    if side is None or may_see(sight.viewer, side):
        return None
    return side


def only_its_side(sight: Sight, vehicle_id: str) -> str:
    """What a guest is told who reaches for a secret of the other side's vehicle. Nothing for a vehicle of his own."""
    if side := other_sides(sight, vehicle_id):
        return f"Only the {side_with_id(sight, side).name} tablet can set or reveal that side's secrets."
    return ""


def _barred_track(sight: Sight, vehicle_id: str, key: str) -> str:
    if not other_sides(sight, vehicle_id):
        return ""
    vehicle = pieces.piece(sight, vehicle_id)
    track = track_named(vehicle, key)
    if not track.secret or track.part in vehicle.parts:
        return ""
    return only_its_side(sight, vehicle_id)


class SetTrack(AslCommand):
    """Set one track of a vehicle or a Gun. No rule is applied, but for what `Piece.setting` says."""

    do: Literal["set-track"] = "set-track"
    vehicle: str
    track: str
    value: str

    def barred(self, sight: Sight) -> str:
        return _barred_track(sight, self.vehicle, self.track)

    def meaning(self, sight: Sight) -> object:
        """The value that it replaces."""
        vehicle = pieces.piece(sight, self.vehicle)
        return vehicle.value(track_named(vehicle, self.track)).key

    def plan(self, sight: Sight) -> Plan:
        vehicle = pieces.piece(sight, self.vehicle)
        track = track_named(vehicle, self.track)
        value = track.value(self.value.lower())
        if value is None:
            keys = in_words((value.key for value in track.values), "or")
            raise GameError(f'{track.key} cannot be "{self.value}" on a {vehicle.card.name}: it is {keys}.')
        if track is TOWING and isinstance(vehicle, Vehicle) and (gun := gun_in_tow(vehicle)):
            raise GameError(f"{vehicle.name} has {gun.name} in tow: unhook that first.")
        audience = vehicle.audience(track.part)
        if audience == TABLE and track.only_with:  # Otherwise it would give away the track that it goes with.
            audience = vehicle.audience(f"track.{track.only_with}")
        # Once the table knows a value, and whenever the table sets one, there is no secret to keep.
        if track.secret and may_see(sight.viewer, vehicle.side) and sight.public(vehicle.owner, track.part) is None:
            audience = vehicle.side
        label = f"{vehicle.name}: {_event(track, vehicle.value(track), value)}"
        return Plan(label, vehicle.setting(track, value.key, audience))


def _event(track: Track, before: Value, after: Value) -> str:
    if before.key == "absent" and after.key == "ok":
        return f"{track.title} fitted"
    if before.key == "malfunctioned" and after.key == "ok":
        return f"{track.title} repaired"
    if track is LEADER:
        return f"{track.title} {after.key}"
    if track is MANNED:
        return f"Manned by {after.label.lower()}"
    if track is BORE_SIGHTED and after.key == "no":
        return "No bore sight"
    if track.key == CAPTURED.key and after.key != "yes":
        return "Not captured" if after.key == "no" else f"Captured {after.label.lower()}"
    return after.label if track.speaks_for_itself else f"{track.title} {lowered(after.label)}"


def track_named(vehicle: Piece, key: str) -> Track:
    """The track with this key or alias. Raises GameError if the vehicle has none that can be set."""
    if track := vehicle.settable(key):
        if not track.values:
            raise GameError(f"{track.figure} on a {vehicle.card.name} never runs out, so it has no track.")
        return track
    limited = next((gun for gun in vehicle.card.weapons if gun.id == key and gun.letters), None)
    if limited:
        raise GameError(f"{vehicle.name} has no {key}: only {in_words(limited.letters)} may have one.")
    ever, card = replace(vehicle.when, date=None), vehicle.card
    states = vehicle.states if isinstance(vehicle, Vehicle) else ()
    undated = gun_tracks(card, ever) if isinstance(card, GunType) else tracks_for(card, ever, states)
    sometimes = any(key == track.key for track in undated)
    now = f" in {month_name(vehicle.when.date)}" if sometimes and vehicle.when.date else ""
    raise GameError(f'{vehicle.name} has no track "{key}"{now}. It has {in_words(vehicle.status)}.')


class Reveal(AslCommand):
    """Let the table see a secret track."""

    do: Literal["reveal"] = "reveal"
    vehicle: str
    track: str

    def barred(self, sight: Sight) -> str:
        return _barred_track(sight, self.vehicle, self.track)

    def as_answered(self, sight: Sight) -> tuple[Command, str | None]:
        if self.track != LEADER.key:
            return self, None
        return self, other_sides(sight, self.vehicle)

    def plan(self, sight: Sight) -> Plan:
        vehicle = pieces.piece(sight, self.vehicle)
        track = track_named(vehicle, self.track)
        if vehicle.hidden:
            raise GameError(f"{vehicle.name} is hidden: reveal the vehicle first.")
        told = pieces.piece(sight.narrowed(TABLE), self.vehicle)
        return Plan(f"{told.name}: {track.title} {vehicle.value(track).label} revealed", revealing(vehicle, track))


def revealing(vehicle: Piece, track: Track) -> list[Write]:
    """Make a track public, with those that go with it and what was done about them."""
    writes = []
    for each in (each for each in vehicle.tracks if track.key in (each.key, each.only_with)):
        value, done = vehicle.value(each), f"done.{each.key}"
        writes.append(Write(vehicle.owner, each.part, None if value == each.values[0] else value.key))
        writes.append(Write(vehicle.owner, done, vehicle.parts.get(done)))
        if value != each.values[0]:
            writes += vehicle.losing_acquisition(guns_that_lose_it(vehicle.parts, each.key, value.key), TABLE)
    return writes
