"""Asking for the other side's Armor Leader when both players are at one screen."""

from tracker.core.command import Command
from tracker.core.state import Sight


def as_answered(sight: Sight, command: Command) -> tuple[Command, str | None]:
    """The command, and who gives it if not the viewer: a vehicle's side answers for its own Armor Leader."""
    return command.as_answered(sight)
