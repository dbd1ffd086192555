"""Adding, lettering, moving and removing vehicles and Guns, and when they enter.

A field called `vehicle` or `vehicles` takes the ids of Guns too, except in `AddVehicles`.
"""

from collections.abc import Iterator, Sequence
from random import Random
from typing import ClassVar, Literal, Self

from pydantic import Field

from cards_data.base import CardError, Frozen
from cards_data.catalogue import card_with_id
from cards_data.ordnance.catalogue import gun_with_id
from cards_data.ordnance.schema import CardType, GunType
from cards_data.ordnance.search import find_gun
from cards_data.schema import VehicleType
from cards_data.search import find_card
from tracker.asl.actions.scenario import RenameSide
from tracker.asl.actions.set_track import AslCommand, secret_of
from tracker.asl.model import force, pieces
from tracker.asl.model.force import Piece
from tracker.asl.model.gun_tracks import EMPLACED
from tracker.asl.model.guns import GunInPlay
from tracker.asl.model.letters import LETTERS, STAND_INS
from tracker.asl.model.statuses import FATE, MOTION
from tracker.asl.parts import Turn
from tracker.core.command import Plan, Write
from tracker.core.parts import GAME, NO_ID, Id, new_id
from tracker.core.state import EVERYTHING, TABLE, Sight
from tracker.errors import GameError

_ASIDE = "aside."
_PLURALS = {"vehicle": "vehicles", "gun": "Guns"}


class NewVehicle(Frozen):
    """The id is drawn when the command is made, so that applying it is pure. No letter takes the next free one."""

    id: Id = Field(default_factory=new_id)
    letter: str | None = None


class _Adding(AslCommand):
    """What adding vehicles and adding Guns have in common."""

    kind: ClassVar[str]
    card: str
    side: str
    side_name: str | None = None
    """A new name for the side."""
    hidden: bool = False

    def newcomers(self) -> tuple[NewVehicle, ...]:
        raise NotImplementedError

    def own_card(self) -> CardType | None:
        """The card itself, if it is a player's own and so in no catalogue."""
        raise NotImplementedError

    def from_catalogue(self) -> CardType:
        raise NotImplementedError

    def barred(self, sight: Sight) -> str:
        """Under a catalogue's id, `own_type` would be a changed card."""
        own = self.own_card()
        return "Only the host can change a card." if own and not own.is_own else ""

    def lettered(self, letter: str) -> Self:
        """The command that adds just one, under this letter."""
        return self.model_copy(update={f"{self.kind}s": (NewVehicle(letter=letter),)})

    def without_new_ids(self) -> Self:
        unnamed = tuple(NewVehicle(id=NO_ID, letter=new.letter) for new in self.newcomers())
        return self.model_copy(update={f"{self.kind}s": unnamed})

    def thrown(self, sight: Sight, dice: Random) -> Self:
        """It always gets new ids. One of a guest's choosing could be that of a hidden piece."""
        fresh = tuple(NewVehicle(letter=new.letter) for new in self.newcomers())
        return self.model_copy(update={f"{self.kind}s": fresh})

    def plan(self, sight: Sight) -> Plan:
        side, newcomers = force.side(sight, self.side), self.newcomers()
        if len({new.id for new in newcomers} - {*sight.ids("vehicle"), *sight.ids("gun")}) < len(newcomers):
            raise GameError(f"Those {_PLURALS[self.kind]} have already been added.")
        # Letters, places and the copy of the card come from what the new pieces' audience knows.
        audience = secret_of(sight, side.id) if self.hidden else TABLE
        sight = sight.narrowed(audience)
        try:
            card = _held(sight, self.card) or self.own_card() or self.from_catalogue()
        except CardError as error:
            raise GameError(str(error)) from None
        held = _held(sight, card.id)
        card = held or card
        if isinstance(card, GunType) != (self.kind == "gun"):
            raise GameError(f"The {card.title} is not one of the {_PLURALS[self.kind]}.")
        letters = list(self._letters(sight, card))
        writes = [] if self.hidden else [Write(f"card:{card.id}", copy_part(card), card)]
        if self.side_name and not self.hidden:
            writes += RenameSide(side=side.id, name=self.side_name).plan(sight).writes
        changes = sight.get(force.card_holders(sight, card.id)[0], "changes") if held else None
        copy = {copy_part(card): card, "changes": changes} if self.hidden else {}
        for place, (new, letter) in enumerate(zip(newcomers, letters, strict=True), sight.next_place(self.kind)):
            parts = {"card": card.id, "side": side.id, "letter": letter, "place": place, **copy}
            writes += [Write(f"{self.kind}:{new.id}", name, value, audience) for name, value in parts.items()]
        what = f"{card.title} {letters[0]}" if len(letters) == 1 else f"{len(letters)} × {card.title}"
        return Plan(f"{what} added{', hidden' if self.hidden else ''}", writes)

    def follow_up(self, sight: Sight) -> Plan | None:
        """The table may hand out the letter of a piece that went into hiding, which then takes a stand-in."""
        hidden = [each for each in pieces.pieces(sight) if each.hidden]
        if self.hidden or not hidden:
            return None
        added = {(write.owner, write.part): write.value for write in self.plan(sight).writes}
        owners = (f"{self.kind}:{each.id}" for each in self.newcomers())
        new = [(added[owner, "card"], added[owner, "letter"]) for owner in owners]
        free = (letter for letter in STAND_INS if letter not in {each.letter for each in hidden})
        moves = list(zip((each for each in hidden if (each.card.id, each.letter) in new), free, strict=False))
        lines = (f"The hidden {each.name} is now {letter}." for each, letter in moves)
        return Plan("\n".join(lines), [each.writing("letter", letter) for each, letter in moves])

    def _letters(self, sight: Sight, card: CardType) -> Iterator[str]:
        taken = {each.letter for each in pieces.pieces(sight) if each.card.id == card.id}
        wanted = [None if new.letter is None else clean_letter(new.letter) for new in self.newcomers()]
        for letter in filter(None, wanted):
            if letter in taken:
                raise GameError(f"There is already a {card.name} {letter} in this game.")
            taken.add(letter)
        free = (letter for letter in (STAND_INS if self.hidden else LETTERS) if letter not in taken)
        for asked in wanted:
            if not (chosen := asked or next(free, None)):
                raise GameError(f"There are no ID letters left for another {card.name}.")
            yield chosen


def copy_part(card: CardType) -> str:
    """The name of the part that holds a game's copy of this card."""
    return "gun_type" if isinstance(card, GunType) else "type"


def _held(sight: Sight, card_id: str) -> CardType | None:
    try:
        return force.listed_type(sight, card_id)
    except GameError:
        return None


def _so_many(count: int, kind: str) -> tuple[NewVehicle, ...]:
    if not 1 <= count <= len(LETTERS):
        raise GameError(f"The number of {_PLURALS[kind]} must be from 1 to {len(LETTERS)}, not {count}.")
    return tuple(NewVehicle() for _ in range(count))


class AddVehicles(_Adding):
    kind: ClassVar[str] = "vehicle"
    do: Literal["add-vehicles"] = "add-vehicles"
    vehicles: tuple[NewVehicle, ...] = Field(min_length=1)
    own_type: VehicleType | None = None

    @classmethod
    def some(
        cls, count: int, card: str | VehicleType, side: str, side_name: str | None = None, hidden: bool = False
    ) -> "AddVehicles":
        name, own_type = (card, None) if isinstance(card, str) else (card.id, card if card.is_own else None)
        new = _so_many(count, cls.kind)
        return cls(card=name, side=side, vehicles=new, own_type=own_type, side_name=side_name, hidden=hidden)

    def newcomers(self) -> tuple[NewVehicle, ...]:
        return self.vehicles

    def own_card(self) -> VehicleType | None:
        return self.own_type

    def from_catalogue(self) -> VehicleType:
        return card_with_id(self.card) or find_card(self.card)


class AddGuns(_Adding):
    """Each arrives Emplaced and manned by its crew."""

    kind: ClassVar[str] = "gun"
    do: Literal["add-guns"] = "add-guns"
    guns: tuple[NewVehicle, ...] = Field(min_length=1)
    own_type: GunType | None = None

    @classmethod
    def some(
        cls, count: int, card: str | GunType, side: str, side_name: str | None = None, hidden: bool = False
    ) -> "AddGuns":
        name, own_type = (card, None) if isinstance(card, str) else (card.id, card if card.is_own else None)
        new = _so_many(count, cls.kind)
        return cls(card=name, side=side, guns=new, own_type=own_type, side_name=side_name, hidden=hidden)

    def newcomers(self) -> tuple[NewVehicle, ...]:
        return self.guns

    def own_card(self) -> GunType | None:
        return self.own_type

    def from_catalogue(self) -> GunType:
        return gun_with_id(self.card) or find_gun(self.card)


def adding(
    count: int, card: str | CardType, side: str, side_name: str | None = None, hidden: bool = False
) -> AddVehicles | AddGuns:
    """The command that adds so many of a type of either kind. A name is a vehicle's."""
    if isinstance(card, GunType):
        return AddGuns.some(count, card, side, side_name, hidden)
    return AddVehicles.some(count, card, side, side_name, hidden)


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
    names = {each.card.title for each in group}
    kinds = " and ".join(plural for kind, plural in _PLURALS.items() if any(each.kind == kind for each in group))
    many = f"{len(group)} × {names.pop()}" if len(names) == 1 else f"{len(group)} {kinds}"
    return group[0].name if len(group) == 1 else many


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
        side = force.side(sight, self.side)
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
                writes += each.setting(EMPLACED, "yes", each.audience(FATE.part))  # It sets up after all.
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
