"""The players' notes on a game and on its vehicles. Each has a public one, and a secret one for each side."""

from collections.abc import Iterator
from typing import Literal

from cards_data.frozen import frozen
from tracker.asl.actions.set_track import AslCommand, secret_of
from tracker.asl.model import pieces
from tracker.asl.model.force import Piece
from tracker.asl.model.sides import side_with_id, sides_of
from tracker.core.command import Plan, Write
from tracker.core.parts import GAME, clean_note
from tracker.core.state import TABLE, Sight, may_see
from tracker.core.view import Option


@frozen
class PlayerNote:
    vehicle: str | None
    secret_of: str | None
    title: str
    text: str


def notes_on(sight: Sight, vehicle_id: str | None = None) -> list[PlayerNote]:
    """Every note that the viewer may read or write, empty ones too."""
    owner = pieces.owner_of(sight, vehicle_id) if vehicle_id else GAME
    keepers = (side for side in sides_of(sight) if may_see(sight.viewer, side.id))
    titles = [(None, "Note"), *((side.id, f"{side.name} secret") for side in keepers)]
    return [PlayerNote(vehicle_id, key, title, sight.get(owner, _part(key), "")) for key, title in titles]


def note_lines(sight: Sight, vehicle_id: str | None = None) -> list[str]:
    """The notes that the viewer sees on a vehicle, or on the game. A secret one starts with its title."""
    written = (note for note in notes_on(sight, vehicle_id) if note.text)
    return [f"{note.title}: {note.text}" if note.secret_of else note.text for note in written]


def _part(side_id: str | None) -> str:
    return f"note.{side_id}" if side_id else "note"


def _writing(sight: Sight, vehicle_id: str | None, side_id: str | None, text: str) -> tuple[str, Write]:
    """What the note is about, and the write."""
    vehicle = pieces.piece(sight, vehicle_id) if vehicle_id else None
    audience = vehicle.audience("note") if vehicle else TABLE
    if side_id:
        audience = audience if audience != TABLE else secret_of(sight, side_with_id(sight, side_id).id)
    write = Write(vehicle.owner if vehicle else GAME, _part(audience if side_id else None), text or None, audience)
    return vehicle.name if vehicle else "Game", write


class WriteNote(AslCommand):
    """No text takes the note away. No vehicle means the game."""

    do: Literal["write-note"] = "write-note"
    vehicle: str | None = None
    secret_of: str | None = None
    text: str

    def plan(self, sight: Sight) -> Plan:
        text = clean_note(self.text)
        about, write = _writing(sight, self.vehicle, self.secret_of, text)
        return Plan(f"{about}: note {'written' if text else 'removed'}\n{text}".strip(), [write])


class MoveNote(AslCommand):
    """Add a side's secret note to the public one, or make the public one that side's secret."""

    do: Literal["move-note"] = "move-note"
    vehicle: str | None = None
    side: str
    reveal: bool

    def plan(self, sight: Sight) -> Plan:
        texts = {note.secret_of: note.text for note in notes_on(sight, self.vehicle)}
        whole = clean_note(f"{texts[None]}\n{texts.get(self.side, '')}")
        about, public = _writing(sight, self.vehicle, None, whole if self.reveal else "")
        _, secret = _writing(sight, self.vehicle, self.side, "" if self.reveal else whole)
        return Plan(f"{about}: note {'revealed' if self.reveal else 'made secret'}", [public, secret])


def note_menu(sight: Sight, vehicle: Piece | None) -> list[tuple[PlayerNote, tuple[Option, ...]]]:
    """Each note that can be written on a vehicle or on the game, with the ways to move its text."""
    public, *secrets = notes_on(sight, vehicle.id if vehicle else None)
    if vehicle and vehicle.hidden:  # The table knows nothing of it, and neither does the other side.
        return [(note, ()) for note in (public, *secrets) if note.secret_of in (None, vehicle.side)]
    return [(public, ()), *((note, tuple(_moves(note, public))) for note in secrets)]


def _moves(secret: PlayerNote, public: PlayerNote) -> Iterator[Option]:
    for label, reveal, text in (("Reveal", True, secret.text), ("Take in the public note", False, public.text)):
        if text and secret.secret_of:
            yield Option(label, MoveNote(vehicle=secret.vehicle, side=secret.secret_of, reveal=reveal))
