"""The game as a story, by turn. It has only the steps that are in force and that the viewer may know of."""

from collections.abc import Sequence
from datetime import datetime

from cards_data.base import dotted
from cards_data.frozen import frozen
from tracker.asl.actions.clock import turn_words
from tracker.asl.model.sides import SideInPlay, clock_of, sides_of
from tracker.asl.parts import Clock
from tracker.core.history import Step, standing
from tracker.core.parts import GAME
from tracker.core.state import Sight, may_see

NO_TURN = "Before the clock"
NOTHING_YET = "Nothing has happened yet."


@frozen
class LogLine:
    turn: str
    phase: str
    time: str
    """On this device's clock."""
    what: str
    why: tuple[str, ...]
    secret: str
    """The name of the side whose secret the step recorded, if it did."""

    @property
    def small_print(self) -> str:
        return dotted(self.phase, self.time, self.secret and f"{self.secret} secret")


def log(sight: Sight, steps: Sequence[Step], secrets_only: bool = False) -> list[LogLine]:
    """Oldest first. A step that only moves the clock is left to the headings. `steps` may be just the latest ones."""
    known = standing(steps, sight.viewer)
    moves = [change for step in known for change in step.changes if (change.owner, change.part) == (GAME, "clock")]
    clock: Clock | None = moves[0].before if moves else clock_of(sight)
    idle, lines = NO_TURN if moves or clock else "The game so far", []
    sides = [side for side in sides_of(sight) if may_see(sight.viewer, side.id)]
    for step in known:
        moved = [change for change in step.changes if (change.owner, change.part) == (GAME, "clock")]
        keepers = _keepers(sides, step)
        if keepers or not secrets_only:
            what, *why = step.story_for(sight.viewer)
            if why or not moved:
                turn, phase = (turn_words(sight, clock), clock.phase) if clock else (idle, "")
                lines.append(LogLine(turn, phase, _local(step.at), what, tuple(why), keepers))
        if moved:
            clock, idle = moved[0].after, "With the clock stopped"
    return lines


def _keepers(sides: Sequence[SideInPlay], step: Step) -> str:
    """A step that reveals a secret records none."""
    audiences = {change.seen_by for change in step.changes if change.after is not None} | step.labels.keys()
    return " and ".join(side.name for side in sides if side.id in audiences)


def _local(stamp: str) -> str:
    try:
        at = datetime.fromisoformat(stamp).astimezone()
    except (ValueError, OverflowError, OSError):
        return ""
    return f"{at:%Y-%m-%d %H:%M}"
