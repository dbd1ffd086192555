"""An IFT attack that awaits a roll, and the two commands that end the wait. The Due list reads this at start-up."""

from typing import Literal

from pydantic import Field

from tracker.asl.actions.set_track import AslCommand
from tracker.asl.dice.die import Die
from tracker.asl.ift.records import LastAttack, WaitingAttack
from tracker.asl.model import pieces
from tracker.asl.model.force import Piece
from tracker.core.command import Plan
from tracker.core.state import Sight

WAITING, LAST_ATTACK = "ift", "last_ift"
"""The names of the parts that hold them."""


def waiting_attack(holder: Piece) -> WaitingAttack | None:
    """Its IFT attack that needs another roll, or None."""
    waiting: WaitingAttack | None = holder.parts.get(WAITING)
    return waiting


def last_attack(firer: Piece) -> LastAttack | None:
    """The record of its latest IFT attack, or None."""
    last: LastAttack | None = firer.parts.get(LAST_ATTACK)
    return last


class RollIftNext(AslCommand):
    """The next dice of the attack that this unit holds."""

    do: Literal["roll-ift-next"] = "roll-ift-next"
    vehicle: str
    dice: tuple[Die, ...] = Field(default=(), max_length=2)

    def plan(self, sight: Sight) -> Plan:
        from tracker.asl.ift.later_rolls import next_roll  # This keeps the attacks' rules out of start-up.

        return next_roll(pieces.piece(sight, self.vehicle), self.dice).plan()


class DropIftAttack(AslCommand):
    """Forget the rolls that an attack still takes, as when the players have settled it by hand."""

    do: Literal["drop-ift-attack"] = "drop-ift-attack"
    vehicle: str

    def plan(self, sight: Sight) -> Plan:
        holder = pieces.piece(sight, self.vehicle)
        return Plan(f"{holder.name}: the attack's other rolls skipped", [holder.writing(WAITING, None)])
