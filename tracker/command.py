"""What every command is, and the pure function that applies one."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Literal

from cards_data.base import Frozen
from tracker.errors import GameError
from tracker.history import Step, new_step
from tracker.parts import GAME, clean_name
from tracker.state import EVERYTHING, TABLE, Change, Game, Kind, Sight, may_see

KIND_NAMES: dict[Kind, str] = {"asl": "Advanced Squad Leader", "coh": "Conflict of Heroes"}


@dataclass(frozen=True)
class Write:
    """Set a part, or with None return it to its default. With no part named, remove the whole owner."""

    owner: str
    part: str | None
    value: Any = None
    seen_by: str = TABLE


@dataclass(frozen=True)
class Plan:
    label: str
    writes: Sequence[Write]


class Command(Frozen):
    """A player's wish, as data that can be sent anywhere. Subclasses add a `do` field that names them."""

    game_kind: ClassVar[Kind | None] = None

    def plan(self, sight: Sight) -> Plan:
        """What to write and what to call it, or a GameError that says why not."""
        raise NotImplementedError


class RenameGame(Command):
    do: Literal["rename-game"] = "rename-game"
    name: str

    def plan(self, sight: Sight) -> Plan:
        name = clean_name(self.name, "A game")
        return Plan(f"Game named {name}", [Write(GAME, "name", name)])


def require_kind(game: Game, kind: Kind) -> None:
    if game.kind != kind:
        raise GameError(f"That belongs to {KIND_NAMES[kind]}, and this is a game of {KIND_NAMES[game.kind]}.")


def apply(game: Game, command: Command, actor: str = EVERYTHING) -> tuple[Game, Step | None]:
    """The next state and the step that led to it. No step is made if the actor would see no change."""
    if command.game_kind:
        require_kind(game, command.game_kind)
    plan = command.plan(game.seen_by(actor))
    changes = tuple(change for write in plan.writes for change in _changes(game, write))
    audiences = {change.seen_by for change in changes}
    if not any(may_see(actor, audience) for audience in audiences):
        return game, None
    labels = dict.fromkeys([TABLE] if TABLE in audiences else sorted(audiences), plan.label)
    return game.changed(changes), new_step("do", actor, labels, changes)


def _changes(game: Game, write: Write) -> Iterator[Change]:
    # What is said openly replaces any secret that would otherwise go on covering it.
    audiences = sorted({TABLE, *game.layers}) if write.seen_by == TABLE else [write.seen_by]
    for audience in audiences:
        after = write.value if audience == write.seen_by else None
        parts = [write.part] if write.part else sorted(game.layers.get(audience, {}).get(write.owner, {}))
        for part in parts:
            if (before := game.value(audience, write.owner, part)) != after:
                yield Change(audience, write.owner, part, before, after)


def set_up(game: Game, *commands: Command) -> Game:
    """Apply commands without keeping their steps, so that undo stops at the opening position."""
    for command in commands:
        game, _ = apply(game, command)
    return game
