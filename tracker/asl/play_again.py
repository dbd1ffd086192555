"""Play again: a new game with the set-up of an old one.

The forces, letters, scenario rules, notes and equipment are those of the game as it stands, made whole. Loads,
modes and who waits off board are as they were when play began. Whatever was ever secret is secret again.
"""

from collections.abc import Iterable, Iterator

from tracker.asl.actions.secrecy import HideVehicles
from tracker.asl.model import pieces
from tracker.asl.model.force import Piece, Vehicle
from tracker.asl.model.statuses import FATE, GYRO, LEADER, SCHUERZEN
from tracker.asl.model.track_type import Track
from tracker.asl.parts import outlives_game
from tracker.core.command import require_kind, set_up
from tracker.core.history import Step, standing
from tracker.core.parts import GAME, LONGEST_NAME, new_id
from tracker.core.state import EVERYTHING, TABLE, Change, Game

_Part = tuple[str, str, str, object]
_DEEDS_OF_A_GUN = ("last_shot.ma", "done.moved")
_AGAIN = " (again)"


def play_again(old: Game, history: Iterable[Step]) -> Game:
    """A new game with the forces of an ASL game, as they were when play began."""
    require_kind(old, "asl")
    steps = standing(history, EVERYTHING)
    everyone = pieces.pieces(old.seen_by(EVERYTHING))
    began, secrets = _when_play_began(old, steps, everyone), _ever_secret(old, steps)
    name = old.seen_by(TABLE).name.removesuffix(_AGAIN)[: LONGEST_NAME - len(_AGAIN)] + _AGAIN
    kept = [part for part in old.parts() if outlives_game(part[1], part[2])]
    tracks = [part for each in everyone for part in _tracks(each, began, secrets)]
    tracks += _tows(everyone, began)
    game = Game(new_id(), "asl").with_parts([*kept, *tracks, (TABLE, GAME, "name", name)])
    once_hidden = tuple(each.id for each in everyone if not each.hidden and (each.side, each.owner, "place") in secrets)
    return set_up(game, HideVehicles(vehicles=once_hidden)) if once_hidden else game


def _ever_secret(game: Game, steps: list[Step]) -> set[tuple[str, str, str]]:
    past = ((change.seen_by, change.owner, change.part) for step in steps for change in step.changes)
    return {part for part in (*past, *(part[:3] for part in game.parts())) if part[0] != TABLE}


def _when_play_began(game: Game, steps: list[Step], everyone: list[Piece]) -> Game:
    """The game before the clock started, a Gun fired or was pushed, or the table first saw anything go wrong."""
    vehicles = {each.owner: each for each in everyone}

    def is_play(change: Change) -> bool:
        vehicle = vehicles.get(change.owner) if change.seen_by == TABLE else None
        track = vehicle and vehicle.track(change.part.removeprefix("track."))
        value = track and track.value(change.after)
        gun_acts = change.owner.startswith("gun:") and change.part in _DEEDS_OF_A_GUN and change.after is not None
        return change.part == "clock" or gun_acts or bool(value and value.tone not in ("quiet", "note"))

    first = next((n for n, step in enumerate(steps) if any(map(is_play, step.changes))), len(steps))
    later = (change for step in reversed(steps[first:]) for change in step.changes)
    return game.with_parts((change.seen_by, change.owner, change.part, change.before) for change in later)


def _tracks(vehicle: Piece, began: Game, secrets: set[tuple[str, str, str]]) -> Iterator[_Part]:
    then = began.seen_by(EVERYTHING)
    keys = {part.removeprefix("track.") for part in (*vehicle.parts, *then.parts_of(vehicle.owner), FATE.part)}
    for track in (track for key in sorted(keys) if (track := vehicle.track(key)) and track.values):
        secret = (vehicle.side, vehicle.owner, track.part) in secrets
        once_hidden = (vehicle.side, vehicle.owner, "place") in secrets
        value = _fresh(vehicle, track, then.get(vehicle.owner, track.part))
        if value or (secret and not once_hidden and not track.secret):
            yield (
                vehicle.side if secret or vehicle.hidden else TABLE,
                vehicle.owner,
                track.part,
                value or track.values[0].key,
            )


def _tows(everyone: list[Piece], began: Game) -> Iterator[_Part]:
    """Each Gun is hooked up to the vehicle that it began with, if that is still in the game."""
    then, present = began.seen_by(EVERYTHING), {each.id for each in everyone}
    for gun in (each for each in everyone if then.get(each.owner, "tow") in present):
        secret = gun.hidden or then.audience_of(gun.owner, "tow") != TABLE
        yield gun.side if secret else TABLE, gun.owner, "tow", then.get(gun.owner, "tow")


def _is_version(piece: Piece, track: Track) -> bool:
    return isinstance(piece, Vehicle) and any(mode.id == track.key and mode.is_version for mode in piece.card.modes)


def _fresh(vehicle: Piece, track: Track, at_first: str | None) -> str | None:
    """The track's value in the new game, unless that is its default."""
    now = vehicle.value(track).key
    if track.key == FATE.key:
        value = "offboard" if "entry" in vehicle.parts or at_first == "offboard" else None
    elif track.values[0].key == "absent":
        value = None if now == "absent" else "ok"
    elif track is SCHUERZEN:
        value = None if now == "none" else "fitted"
    elif track in (LEADER, GYRO) or _is_version(vehicle, track):
        value = now
    else:
        was = track.value(at_first)
        value = was.key if was and was.tone == "note" and not track.only_with else None
    return None if value == track.values[0].key else value
