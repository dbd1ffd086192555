"""Adding vehicles and Guns to a game."""

from collections.abc import Iterator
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
from tracker.asl.actions.counters import PLURALS, clean_letter
from tracker.asl.actions.scenario import RenameSide
from tracker.asl.actions.set_track import AslCommand, secret_of
from tracker.asl.model import pieces
from tracker.asl.model.card_copies import card_holders, listed_type
from tracker.asl.model.letters import LETTERS, STAND_INS
from tracker.asl.model.sides import side_with_id
from tracker.core.command import Plan, Write
from tracker.core.parts import NO_ID, Id, new_id
from tracker.core.state import TABLE, Sight
from tracker.errors import GameError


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
        side, newcomers = side_with_id(sight, self.side), self.newcomers()
        if len({new.id for new in newcomers} - {*sight.ids("vehicle"), *sight.ids("gun")}) < len(newcomers):
            raise GameError(f"Those {PLURALS[self.kind]} have already been added.")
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
            raise GameError(f"The {card.title} is not one of the {PLURALS[self.kind]}.")
        letters = list(self._letters(sight, card))
        writes = [] if self.hidden else [Write(f"card:{card.id}", copy_part(card), card)]
        if self.side_name and not self.hidden:
            writes += RenameSide(side=side.id, name=self.side_name).plan(sight).writes
        changes = sight.get(card_holders(sight, card.id)[0], "changes") if held else None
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
        return listed_type(sight, card_id)
    except GameError:
        return None


def _so_many(count: int, kind: str) -> tuple[NewVehicle, ...]:
    if not 1 <= count <= len(LETTERS):
        raise GameError(f"The number of {PLURALS[kind]} must be from 1 to {len(LETTERS)}, not {count}.")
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
