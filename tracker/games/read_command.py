"""Commands as JSON, for whatever sends them from outside the process."""

from functools import cache, reduce
from operator import or_
from pkgutil import resolve_name
from typing import Annotated, Any

from pydantic import Field, TypeAdapter, ValidationError

from cards_data.base import first_fault
from tracker.core.command import Command, RenameGame
from tracker.errors import GameError
from tracker.games.kinds import KINDS

AnyCommand: Any = reduce(or_, (resolve_name(kind.commands) for kind in KINDS.values()), RenameGame)
"""The union of every game's commands."""


@cache
def _reader() -> TypeAdapter[Command]:
    return TypeAdapter(Annotated[AnyCommand, Field(discriminator="do")])


def read_command(text: str) -> Command:
    """The inverse of `command.model_dump_json()`."""
    try:
        return _reader().validate_json(text)
    except ValidationError as error:
        raise GameError(f"That is not a command ({first_fault(error)}).") from None
