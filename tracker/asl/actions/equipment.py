"""What a scenario can fit to a type's vehicles, and the command that fits it to several at once."""

from typing import Literal

from cards_data.base import lowered
from tracker.asl.actions.counters import GroupCommand
from tracker.asl.actions.set_track import track_named
from tracker.asl.model.force import Piece, Vehicle
from tracker.asl.model.statuses import GYRO, SCHUERZEN
from tracker.asl.model.track_type import Track, Value
from tracker.core.command import Write
from tracker.core.state import Sight
from tracker.errors import GameError


def extras(vehicle: Piece) -> list[tuple[Track, Value]]:
    """Each thing that the vehicle may have and its type lacks: Schuerzen, a Gyro, an optional weapon, a version."""
    if not isinstance(vehicle, Vehicle):
        return []
    versions = {mode.id for mode in vehicle.card.modes if mode.is_version}
    found = []
    for track in (track for track in vehicle.tracks if track.values):
        if track.key in versions:
            found += [(track, value) for value in track.values[1:]]
        elif track in (SCHUERZEN, GYRO) or track.values[0].key == "absent":
            found.append((track, track.values[1]))
    return found


def extra_name(vehicle: Piece, track: Track, value: Value) -> str:
    """What one of its `extras` is called."""
    modes = vehicle.card.modes if isinstance(vehicle, Vehicle) else ()
    return value.label if any(mode.id == track.key for mode in modes) else track.title


class Equip(GroupCommand):
    """Fit one of their `extras` to vehicles, or with the track's default take it off."""

    do: Literal["equip"] = "equip"
    track: str
    value: str

    def audience(self, vehicle: Piece) -> str:
        return vehicle.audience(f"track.{self.track}")

    def deed(self, sight: Sight, group: list[Piece]) -> tuple[str, list[Write]]:
        writes = []
        for each in group:
            track = track_named(each, self.track)
            offered = [value for extra, value in extras(each) if extra.key == self.track]
            value = track.value(self.value)
            if not (offered and value and value in (track.values[0], *offered)):
                raise GameError(f'{each.name} cannot be fitted with {lowered(track.title)} "{self.value}".')
            writes += each.setting(track, value.key, self.audience(each))
            words = f"with {extra_name(each, track, value)}"
            if value not in offered:
                words = f"without {extra_name(each, track, each.value(track))}"
        return words, writes
