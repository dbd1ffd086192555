"""A hit that awaits its To Kill roll, and the two commands that end the wait. The Due list reads this at start-up."""

from typing import Literal

from pydantic import Field

from tracker.asl.actions.set_track import AslCommand
from tracker.asl.dice.die import Die
from tracker.asl.gunnery.records import WaitingHit
from tracker.asl.model import pieces
from tracker.asl.model.force import Piece
from tracker.core.command import Plan
from tracker.core.state import Sight

HIT = "hit"
"""The name of the firer's part that holds it."""


def waiting_hit(firer: Piece) -> WaitingHit | None:
    """The firer's hit that still needs its To Kill roll, or None."""
    waiting: WaitingHit | None = firer.parts.get(HIT)
    return waiting


class RollToKill(AslCommand):
    """The next dice of the hit that this vehicle or Gun has scored."""

    do: Literal["roll-to-kill"] = "roll-to-kill"
    vehicle: str
    dice: tuple[Die, ...] = Field(default=(), max_length=2)

    def plan(self, sight: Sight) -> Plan:
        from tracker.asl.gunnery.stepwise import next_roll  # This keeps the rules of gunnery out of start-up.

        return next_roll(pieces.piece(sight, self.vehicle), self.dice)


class DropHit(AslCommand):
    """Forget a hit without its To Kill roll, as when the players have settled it by hand."""

    do: Literal["drop-hit"] = "drop-hit"
    vehicle: str

    def plan(self, sight: Sight) -> Plan:
        firer = pieces.piece(sight, self.vehicle)
        return Plan(f"{firer.name}: To Kill roll skipped", [firer.writing(HIT, None)])
