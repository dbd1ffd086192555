"""Commands as JSON, for whatever sends them from outside the process."""

from functools import cache
from typing import Annotated

from pydantic import Field, TypeAdapter, ValidationError

from cards_data.base import first_fault
from tracker.asl import card_changes as changes
from tracker.asl import commands as asl
from tracker.coh import commands as coh
from tracker.command import Command, RenameGame
from tracker.errors import GameError

AnyCommand = (
    RenameGame
    | changes.ChangeCard
    | changes.CorrectCards
    | changes.RestoreCard
    | asl.AddVehicles
    | asl.MoveVehicles
    | asl.Reletter
    | asl.RemoveVehicles
    | asl.RenameSide
    | asl.Reveal
    | asl.SetCardElite
    | asl.SetDate
    | asl.SetSideElite
    | asl.SetTheater
    | asl.SetTrack
    | asl.SetVehicleElite
    | coh.AddCommander
    | coh.GainCaps
    | coh.LoseUnit
    | coh.NextRound
    | coh.RemoveCommander
    | coh.RenameCommander
    | coh.SetAllowance
    | coh.SetCaps
    | coh.SetEdition
    | coh.SpendCaps
    | coh.StrikeLoss
)


@cache
def _reader() -> TypeAdapter[Command]:
    return TypeAdapter(Annotated[AnyCommand, Field(discriminator="do")])


def read_command(text: str) -> Command:
    """The inverse of `command.model_dump_json()`."""
    try:
        return _reader().validate_json(text)
    except ValidationError as error:
        raise GameError(f"That is not a command ({first_fault(error)}).") from None
