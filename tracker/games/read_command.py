"""Commands as JSON, for whatever sends them from outside the process."""

from functools import cache
from typing import Annotated

from pydantic import Field, TypeAdapter, ValidationError

from cards_data.base import first_fault
from tracker.asl.all_commands import AnyAslCommand
from tracker.coh.all_commands import AnyCohCommand
from tracker.core.command import Command, RenameGame
from tracker.errors import GameError

AnyCommand = RenameGame | AnyAslCommand | AnyCohCommand


@cache
def _reader() -> TypeAdapter[Command]:
    return TypeAdapter(Annotated[AnyCommand, Field(discriminator="do")])


def read_command(text: str) -> Command:
    """The inverse of `command.model_dump_json()`."""
    try:
        return _reader().validate_json(text)
    except ValidationError as error:
        raise GameError(f"That is not a command ({first_fault(error)}).") from None
