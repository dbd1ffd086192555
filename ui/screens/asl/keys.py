"""What a command's key does in an ASL game."""

from tracker.asl.dice.rolls import Roll
from tracker.asl.gunnery.waiting_hit import RollToKill
from tracker.asl.ift.waiting import RollIftNext
from tracker.asl.infantry.commands import ContinueAssault
from tracker.core.command import Command
from ui.nodes.actions import Action, Do, Open, Push
from ui.screens.asl.routes import AttackedPage, AttackPage, DicePad


def doing(command: Command) -> Action:
    """A roll first asks for its dice."""
    if isinstance(command, Roll) and not command.dice:
        return Open(DicePad(command))
    if isinstance(command, RollToKill | RollIftNext):
        return Push(AttackPage(command.vehicle))
    if isinstance(command, ContinueAssault):
        return Push(AttackedPage(command.vehicle))
    return Do(command)
