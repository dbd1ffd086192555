"""A type's vehicles or Guns as rows of boxes to tick, with those marked that the game has marked."""

from collections.abc import Iterator, Sequence

from cards_data.frozen import frozen
from tracker.asl.model.breakdown import limits_of
from tracker.asl.model.force import Piece, Vehicle
from tracker.asl.model.guns import GunInPlay, gun_in_tow
from tracker.asl.model.statuses import FATE, LEADER, SURVIVORS
from tracker.asl.model.track_type import ABOARD, Track, Value
from tracker.asl.model.tracks import tracks_for
from tracker.asl.views.abbreviations import shortened
from tracker.core.view import Tone

_WRITTEN_IN = ("leader", "leader_lost", "refill", "bore_sighted", "captured", "manned", "labor", "survivors")
"""Tracks with too many values, or too seldom used, to have boxes. So are the rare ones, and what is aboard."""
_HEADINGS = {
    ("schuerzen", "fitted"): ("Schuerzen", "on"),
    ("schuerzen", "lost"): ("Schuerzen", "lost"),
    ("gyro", "yes"): ("Gyro", "has"),
    ("low_ammo", "yes"): ("Ammo", "low"),
    ("mobility", "bogged"): ("Mobility", "bog"),
    ("mobility", "mired"): ("Mobility", "mired"),
    ("mobility", "immobilized"): ("Mobility", "immob"),
    ("stun", "+1"): ("Crew", "+1"),
    ("abandoned", "yes"): ("Crew", "aband"),
    ("broken", "yes"): ("Crew", "broken"),
    ("pin", "pinned"): ("Crew", "pin"),
    ("crew_lost", "yes"): ("Crew", "lost"),
    ("emplaced", "no"): ("Emplaced", "lost"),
    ("concealed", "yes"): ("Under", "?"),
    ("carriage", "limbered"): ("Carriage", "limber"),
    ("carriage", "hooked"): ("Carriage", "in tow"),
    ("carriage", "portee"): ("Carriage", "portee"),
    ("fate", "wreck"): ("Fate", "wreck"),
    ("fate", "burning"): ("Fate", "burn"),
    ("fate", "eliminated"): ("Fate", "elim"),
    ("fate", "exited"): ("Fate", "exit"),
}
"""The group and the heading of a track's value, where they are not its title and its label."""
_WEAPON_HEADINGS = {"ok": "has", "malfunctioned": "malf", "disabled": "dis", "used": "used"}
_LAST = ("mobility", "Crew", FATE.key)
"""The boxes that end every row."""
_NO_BOX = {("stun", "stun-recall"), ("fate", "left"), ("fate", "offboard")}


@frozen
class TickColumn:
    group: str
    heading: str
    track: str
    value: str


@frozen
class TickRow:
    letter: str
    ticks: tuple[Tone | None, ...]
    """One for each column: "quiet" is an empty box, and None is none, since the piece lacks the track."""
    leader: str
    """Its Armor Leader, if the viewer knows of one."""
    notes: tuple[str, ...]
    """What has no box: its turn of entry, what is aboard, its bore sight."""
    fate: str
    """Set once it is out of play, and then shown in place of the boxes."""


@frozen
class TickGrid:
    columns: tuple[TickColumn, ...]
    """Those of a group stand together."""
    has_leader: bool
    notes_title: str
    rows: tuple[TickRow, ...]


def tick_grid(pieces: Sequence[Piece]) -> TickGrid:
    """A row for each of these pieces, which are of one type."""
    held = {track.key for each in pieces for track in _ever_has(each)}
    tracks = list({track.key: track for each in pieces for track in _of_its_type(each) if track.key in held}.values())
    tracks.sort(
        key=lambda track: _LAST.index(track.column or track.key) if (track.column or track.key) in _LAST else -1
    )
    found = [column for track in tracks for column in _columns(track)]
    groups = list(dict.fromkeys(column.group for column in found))
    columns = tuple(sorted(found, key=lambda column: groups.index(column.group)))
    title = "Notes"
    if isinstance(pieces[0], GunInPlay):
        title = "Bore sight, notes"
    elif any(track.key in ("passengers", "towing") for track in tracks):
        title = "Aboard, notes"
    has_leader = any(track.key == LEADER.key for track in tracks)
    return TickGrid(columns, has_leader, title, tuple(_row(each, columns) for each in pieces))


def _of_its_type(piece: Piece) -> list[Track]:
    """Paper cannot grow a box when a trailer is dropped, so it has those of every state. A version never changes."""
    if not isinstance(piece, Vehicle):
        return list(piece.tracks)
    settings = [piece.states] if any(mode.is_version for mode in piece.card.modes) else piece.card.settings()
    return [track for states in settings for track in tracks_for(piece.card, piece.when, states)]


def _ever_has(piece: Piece) -> list[Track]:
    return [track for track in _of_its_type(piece) if not track.letters or piece.letter in track.letters]


def _columns(track: Track) -> Iterator[TickColumn]:
    if track.rare or track.key in _WRITTEN_IN or track.column == ABOARD:
        return
    for value in track.values:
        if value.tone != "quiet" and (track.key, value.key) not in _NO_BOX:
            yield TickColumn(*_heading(track, value), track.key, value.key)


def _heading(track: Track, value: Value) -> tuple[str, str]:
    if (track.key, value.key) in _HEADINGS:
        return _HEADINGS[track.key, value.key]
    if value.key == "depleted":
        weapon, _, _ = track.aliases[0].partition(".")
        return "Out of" if weapon == "ma" else f"{weapon.upper()} out of", track.figure
    if value.key in _WEAPON_HEADINGS:
        return track.title, _WEAPON_HEADINGS[value.key]
    return track.column or track.title, shortened(track.text(value)).lower() if not track.column else track.text(value)


def _row(piece: Piece, columns: Sequence[TickColumn]) -> TickRow:
    held = {track.key for track in _ever_has(piece)}
    ticks = tuple(_tick(piece, column) if column.track in held else None for column in columns)
    leader = piece.state(LEADER.key)
    if leader in ("", "none"):
        leader = ""
    fate = ""
    if piece.gone:
        fate = piece.value(FATE).label if isinstance(piece, Vehicle) else _gun_fate(piece)
        if piece.state(FATE.key) == "wreck" and SURVIVORS.part in piece.parts:
            fate += f", {piece.value(SURVIVORS).label.lower()}"
    return TickRow(piece.letter, ticks, leader, tuple(_notes(piece, columns)), fate)


def _gun_fate(gun: Piece) -> str:
    return next(gun.value(track).label for track in gun.tracks if track.key == FATE.key)


def _tick(piece: Piece, column: TickColumn) -> Tone:
    track, state = piece.track(column.track), piece.state(column.track)
    if piece.state("stun") == "stun-recall" and (column.track, column.value) in (("stun", "stun"), ("recall", "yes")):
        return "bad"
    if track and column.value == "ok" and state in ("malfunctioned", "disabled"):
        return "note"  # An optional weapon that has broken down was fitted.
    if not track or state != column.value:
        return "quiet"
    return piece.value(track).tone


def _notes(piece: Piece, columns: Sequence[TickColumn]) -> Iterator[str]:
    if piece.hidden:
        yield "Hidden"
    if not (piece.in_play or piece.gone):
        yield f"Enters turn {piece.entry_turn}" if piece.entry_turn else "Off board"
    boxed = {column.track for column in columns} | {LEADER.key, FATE.key, SURVIVORS.key}
    in_tow = gun_in_tow(piece) if isinstance(piece, Vehicle) else None
    if in_tow:
        boxed.add("towing")
    for track in piece.tracks:
        if track.values and track.key not in boxed and piece.value(track) != track.values[0]:
            yield _written(piece, track)
    if in_tow:
        yield f"Tows {in_tow.short_name}"
    if isinstance(piece, GunInPlay) and piece.towed_by:
        yield f"With {piece.towed_by.name}"
    if piece.state("captured") != "no" and (limits := limits_of(piece, "ma")):
        yield limits.label


def _written(piece: Piece, track: Track) -> str:
    value = piece.value(track)
    if track.key == "bore_sighted" and (location := piece.parts.get("bore_sight")):
        return f"Bore-sighted {location}"
    if track.key == "riders":
        return f"{value.label} riding"
    if track.key == "towing":
        return f"Tows {track.text(value)}"
    if track.key == "manned":
        return f"Manned by {value.label.lower()}"
    if value.tone == "quiet":
        return f"{track.title}: {value.label}"
    return value.label if track.speaks_for_itself and track.key != "captured" else track.text(value)
