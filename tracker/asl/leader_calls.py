"""Asking for the other side's Armor Leader when both players are at one screen."""

from tracker.asl import force
from tracker.asl.commands import Reveal
from tracker.asl.dice.rolls import Roll
from tracker.asl.statuses import LEADER
from tracker.command import Command
from tracker.state import Sight, may_see


def as_answered(sight: Sight, command: Command) -> tuple[Command, str | None]:
    """The command, and who gives it if not the viewer: a vehicle's side answers for its own Armor Leader."""
    if isinstance(command, Reveal) and command.track == LEADER.key:
        asked: Roll | Reveal = command
    elif isinstance(command, Roll) and command.reveal:
        asked = command.model_copy(update={"openly": True})
    else:
        return command, None
    side = force.vehicle(sight, asked.vehicle).side
    return (command, None) if may_see(sight.viewer, side) else (asked, side)
