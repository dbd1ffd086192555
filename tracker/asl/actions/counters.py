"""Lettering, moving and removing vehicles and Guns, and when they enter.

A field called `vehicle` or `vehicles` takes the ids of Guns too.
"""

from collections.abc import Iterator, Sequence
from typing import Literal

from pydantic import Field

from tracker.asl.actions.set_track import AslCommand
from tracker.asl.model import pieces
from tracker.asl.model.force import Piece
from tracker.asl.model.gun_tracks import EMPLACED
from tracker.asl.model.guns import GunInPlay
from tracker.asl.model.sides import side_with_id
from tracker.asl.model.statuses import FATE, MOTION
from tracker.asl.parts import Turn
from tracker.core.command import Plan, Write
from tracker.core.parts import GAME
from tracker.core.state import EVERYTHING, TABLE, Sight
from tracker.errors import GameError

_ASIDE = "aside."
PLURALS = {"vehicle": "vehicles", "gun": "Guns"}


def clean_letter(text: str) -> str:
    """The ID in capitals. Raises GameError unless it is one or two letters or digits."""
    letter = text.strip().upper()
    if not (letter.isalnum() and len(letter) <= 2):
        raise GameError(f'An ID is one or two letters or digits, not "{text}".')
    return letter


class Reletter(AslCommand):
    """Give a vehicle another ID letter. If a vehicle of its type has that letter, the two swap."""

    do: Literal["reletter"] = "reletter"
    vehicle: str
    letter: str

    def plan(self, sight: Sight) -> Plan:
        vehicle = pieces.piece(sight, self.vehicle)
        letter, audience = clean_letter(self.letter), vehicle.known_to
        known = sight.narrowed(audience)
        vehicle = pieces.piece(known, self.vehicle)
        holders = [v for v in pieces.pieces(known) if (v.card.id, v.letter) == (vehicle.card.id, letter)]
        if vehicle.hidden and not all(each.hidden for each in holders):
            raise GameError(f"{vehicle.card.title} {letter} is in the open, and cannot swap with a hidden vehicle.")
        writes = [
            Write(vehicle.owner, "letter", letter, audience),
            *(Write(v.owner, "letter", vehicle.letter, audience) for v in holders),
        ]
        return Plan(f"{vehicle.name} {'swapped with' if holders else 're-lettered'} {letter}", writes)


class GroupCommand(AslCommand):
    """Something done to several vehicles. Of the hidden ones only their own side is told."""

    vehicles: tuple[str, ...] = Field(min_length=1)

    def deed(self, sight: Sight, group: list[Piece]) -> tuple[str, list[Write]]:
        """What is done to a group that is all hidden or all in the open, and the writes."""
        raise NotImplementedError

    def audience(self, vehicle: Piece) -> str:
        return vehicle.known_to

    def subjects(self, sight: Sight) -> list[Piece]:
        return [pieces.piece(sight, key) for key in dict.fromkeys(self.vehicles)]

    def plan(self, sight: Sight) -> Plan:
        groups: dict[str, list[Piece]] = {}
        for each in self.subjects(sight):
            groups.setdefault(self.audience(each), []).append(each)
        labels, writes = {}, []
        for audience, group in groups.items():
            words, more = self.deed(sight, group)
            if any(write.part is None or self._is_news(sight, write) for write in more):
                labels[audience] = f"{called(group)} {words}"
                writes += more
        label = labels.pop(TABLE, None) or next(iter(labels.values()), "Nothing")
        return Plan(label, writes, labels)

    def _is_news(self, sight: Sight, write: Write) -> bool:
        return bool(sight.narrowed(write.seen_by).get(write.owner, write.part or "") != write.value)


def called(group: Sequence[Piece]) -> str:
    """What to call some vehicles and Guns together."""
    if len(group) == 1:
        return group[0].name
    names = {each.card.title for each in group}
    kinds = " and ".join(plural for kind, plural in PLURALS.items() if any(each.kind == kind for each in group))
    return f"{len(group)} × {names.pop()}" if len(names) == 1 else f"{len(group)} {kinds}"


def dropping_cards(sight: Sight, leaving: Sequence[Piece]) -> list[Write]:
    """Take away the public copies of the cards that no vehicle in the open has once these have left."""
    gone = {each.id for each in leaving}
    still_used = {each.card.id for each in pieces.pieces(sight.narrowed(TABLE)) if each.id not in gone}
    unused = sorted({each.card.id for each in leaving if not each.hidden} - still_used)
    return [Write(f"card:{card}", None, beneath=True) for card in unused]


class RemoveVehicles(GroupCommand):
    do: Literal["remove-vehicles"] = "remove-vehicles"

    def deed(self, sight: Sight, group: list[Piece]) -> tuple[str, list[Write]]:
        removals = [Write(each.owner, None, seen_by=self.audience(each)) for each in group]
        return "removed", [*removals, *dropping_cards(sight, group)]


class MoveVehicles(GroupCommand):
    """Hand vehicles to a side. Their secret tracks go along only if the actor sees both sides."""

    do: Literal["move-vehicles"] = "move-vehicles"
    side: str

    def deed(self, sight: Sight, group: list[Piece]) -> tuple[str, list[Write]]:
        side = side_with_id(sight, self.side)
        if group[0].hidden:
            raise GameError(f"{group[0].name} is hidden: reveal it before it changes sides.")
        writes = []
        for each in (each for each in group if each.side != side.id):
            writes.append(Write(each.owner, "side", side.id))
            if sight.viewer == EVERYTHING:
                writes += [Write(each.owner, part, each.parts[part], side.id) for part in _secret_tracks(each)]
        return f"moved to {side.name}", writes

    def follow_up(self, sight: Sight) -> Plan:
        """A side that loses a vehicle sets its secret tracks aside, and has them again if the vehicle comes back."""
        writes: list[Write] = []
        for each in (each for each in pieces.pieces(sight) if each.id in self.vehicles and each.side != self.side):
            if sight.viewer == self.side:
                writes += _taken_up(each, sight)
                continue
            for part in _secret_tracks(each):
                writes.append(Write(each.owner, part, None, sight.viewer))
                if part.startswith("track."):
                    writes.append(
                        Write(each.owner, _ASIDE + part.removeprefix("track."), each.parts[part], sight.viewer)
                    )
        return Plan("", writes)


def _taken_up(vehicle: Piece, sight: Sight) -> Iterator[Write]:
    """A track that has been set in the open meanwhile stays as it is."""
    for name, value in vehicle.parts.items():
        if name.startswith(_ASIDE):
            yield Write(vehicle.owner, name, None, sight.viewer)
            part = f"track.{name.removeprefix(_ASIDE)}"
            if sight.public(vehicle.owner, part) is None:
                yield Write(vehicle.owner, part, value, sight.viewer)


def _secret_tracks(vehicle: Piece) -> list[str]:
    parts = (part for part in vehicle.parts if part.startswith(("track.", "done.")))
    return [part for part in parts if vehicle.audience(part) != TABLE]


class SetEntry(GroupCommand):
    """Have vehicles wait off board until a turn, or with None be in play from the start."""

    do: Literal["set-entry"] = "set-entry"
    turn: Turn | None

    def deed(self, sight: Sight, group: list[Piece]) -> tuple[str, list[Write]]:
        writes = [each.writing("entry", self.turn) for each in group]
        for each in (each for each in group if not each.gone):
            writes += each.setting(FATE, "offboard" if self.turn else "in-play", each.audience(FATE.part))
            if (
                isinstance(each, GunInPlay)
                and not (self.turn or each.in_play or each.in_tow)
                and each.track("emplaced")
            ):
                writes += each.setting(
                    EMPLACED, "yes", each.audience(FATE.part)
                )  # A Gun that starts on board is Emplaced.
        return f"to enter on turn {self.turn}" if self.turn else "on board from the start", writes


class Enter(GroupCommand):
    """Bring vehicles on from off board, which they do in Motion (A2.52)."""

    do: Literal["enter"] = "enter"

    def audience(self, vehicle: Piece) -> str:
        return vehicle.audience(FATE.part)

    def deed(self, sight: Sight, group: list[Piece]) -> tuple[str, list[Write]]:
        writes = [write for each in group for write in each.setting(FATE, "in-play", self.audience(each))]
        if MOTION.key in sight.get(GAME, "columns", ()):
            moving = (each for each in group if each.track(MOTION.key))
            writes += [write for each in moving for write in each.setting(MOTION, "yes", self.audience(each))]
        return "entered", writes
