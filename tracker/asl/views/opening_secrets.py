"""The secrets that a game began with. Play again and Next scenario carry them over, so no step has recorded them."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from cards_data.base import lowered
from tracker.asl.model import pieces
from tracker.asl.model.force import Piece
from tracker.asl.model.gun_tracks import BORE_SIGHTED
from tracker.asl.model.sides import sides_of
from tracker.asl.views.log import LogLine
from tracker.core.history import Step
from tracker.core.parts import GAME
from tracker.core.state import TABLE, Game, Sight, may_see

AT_THE_START = "From the start"


def opening_secrets(sight: Sight, steps: Sequence[Step]) -> list[LogLine]:
    """A line for each piece with a secret that the viewer may know. `steps` are all that he knows, oldest first."""
    changes = (change for step in reversed(steps) for change in step.changes if change.seen_by != TABLE)
    began = Game("", sight.kind, sight.layers).with_parts((c.seen_by, c.owner, c.part, c.before) for c in changes)
    everyone, lines = pieces.pieces(sight), []
    for side in (each for each in sides_of(sight) if may_see(sight.viewer, each.id)):
        layer = began.layers.get(side.id, {})
        if notes := _notes(layer.get(GAME, {})):
            lines.append(LogLine(AT_THE_START, "", "", "Note on the game", notes, side.name))
        for piece in (each for each in everyone if each.owner in layer):
            parts = layer[piece.owner]
            if what := ", ".join(_secrets(piece, parts)):
                lines.append(LogLine(AT_THE_START, "", "", f"{piece.name}: {what}", _notes(parts), side.name))
    return lines


def _secrets(piece: Piece, parts: Mapping[str, Any]) -> Iterator[str]:
    hidden = "place" in parts
    if hidden:
        yield "Hidden"
    for track in piece.tracks:
        value = track.value(parts[track.part]) if track.part in parts else None
        if value and track is BORE_SIGHTED:
            yield f"{track.title} {parts.get('bore_sight', 'set') if value.key == 'yes' else 'none'}"
        elif value and (track.secret or not hidden):
            yield f"{track.title} {lowered(value.label)}"
    if _notes(parts):
        yield "Note"


def _notes(parts: Mapping[str, Any]) -> tuple[str, ...]:
    return tuple(text for part, text in parts.items() if part.partition(".")[0] == "note")
