"""Each side's word that the game is over, and that the tablets may read its secrets.

The word is itself that side's secret, so the other side can neither give it, nor redo it once it was undone.
"""

from typing import Literal

from tracker.asl.actions.set_track import AslCommand
from tracker.asl.model.sides import side_with_id
from tracker.core.command import Command, Plan, Write
from tracker.core.state import TABLE, Game, Sight, may_see
from tracker.errors import GameError

_PART = "secrets_open"


class OpenSecrets(AslCommand):
    """It reveals nothing until the other side has given it too."""

    do: Literal["open-secrets"] = "open-secrets"
    side: str
    opened: bool = True

    def barred(self, sight: Sight) -> str:
        if may_see(sight.viewer, self.side):
            return ""
        return f"Only {side_with_id(sight, self.side).name} can open or close that side's secrets."

    def as_answered(self, sight: Sight) -> tuple[Command, str | None]:
        return self, side_with_id(sight, self.side).id if self.barred(sight) else None

    def plan(self, sight: Sight) -> Plan:
        side = side_with_id(sight, self.side)
        if reason := self.barred(sight):
            raise GameError(reason)
        label = f"Game over: {side.name} opens its secrets" if self.opened else f"{side.name} keeps its secrets again"
        return Plan(label, [Write(f"side:{side.id}", _PART, self.opened or None, side.id)])


def has_opened(sight: Sight, side_id: str) -> bool:
    """Whether the viewer knows that the side has opened its secrets."""
    return sight.audience_of(f"side:{side_id}", _PART) == side_id and bool(sight.get(f"side:{side_id}", _PART))


def all_secrets_open(game: Game) -> bool:
    """Whether every side has opened its secrets."""
    return all(game.value(side, f"side:{side}", _PART) for side in game.seen_by(TABLE).ids("side"))
