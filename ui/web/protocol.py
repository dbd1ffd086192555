"""What the page sends. These messages are private: the page and the server are always of one release."""

import json
from typing import Annotated, Any, Literal

from pydantic import Field, TypeAdapter, ValidationError

from cards_data.base import Frozen, first_fault
from tracker.asl.dice.rolls import Roll
from tracker.asl.gunnery.shoot import Shoot
from tracker.asl.gunnery.shot import Aim
from tracker.coh.attack import Attack
from tracker.core.command import Command
from tracker.core.view import whole_number
from tracker.errors import GameError
from tracker.games.read_command import read_command
from tracker.play.remote_taps import DEVICE_ID, TAP_ID, Reverse

LARGEST_MESSAGE = 128 * 1024
_Word = Annotated[str, Field(max_length=200)]


class Place(Frozen):
    """Where a tablet stands. It belongs to the tablet, and is no part of the game."""

    page: _Word = ""
    """A card's key, or the name of another page."""
    over: Literal["", "shot", "threat"] = ""
    tab: _Word = ""
    vehicle: _Word = ""
    aim: Aim | None = None
    threat: _Word = ""
    hexes: Annotated[int, Field(ge=0, le=80)] = 7
    critical: bool = False
    search: _Word = ""
    nation: _Word = ""
    group: _Word = ""
    attacker: _Word = ""
    attack: Attack = Attack()
    typed_into: Literal["", "firepower", "defence"] = ""
    typed: _Word = ""
    far: int | None = None


class Panel(Frozen):
    """What lies open over the page: a dice pad, or the chooser at the end of a path of keys."""

    path: tuple[_Word, ...] = Field(default=(), max_length=8)
    roll: Roll | None = None
    shoot: Shoot | None = None


class Look(Frozen):
    say: Literal["look"]
    number: int
    device: Annotated[str, Field(pattern=f"^[0-9a-f]{{{DEVICE_ID}}}$")]
    place: Place = Place()
    panel: Panel | None = None


class Typing(Frozen):
    field: _Word
    text: str
    number: bool


class Tapped(Frozen):
    say: Literal["tap"]
    id: Annotated[str, Field(pattern=f"^[0-9a-f]{{{TAP_ID}}}$")]
    game: _Word
    seen: _Word
    command: dict[str, Any] | None = None
    typed: Typing | None = None
    reverse: Reverse | None = None

    def wish(self) -> Command | Reverse:
        """Read late, so that a command which makes no sense is refused by its tap's id."""
        if self.reverse:
            return self.reverse
        typed = self.typed
        answer = {typed.field: whole_number(typed.text) if typed.number else typed.text} if typed else {}
        return read_command(json.dumps({**(self.command or {}), **answer}))


_READER: TypeAdapter[Look | Tapped] = TypeAdapter(Annotated[Look | Tapped, Field(discriminator="say")])


def read_message(text: str) -> Look | Tapped:
    try:
        return _READER.validate_json(text)
    except ValidationError as error:
        raise GameError(f"That is not a message of this afvcards ({first_fault(error)}).") from None
