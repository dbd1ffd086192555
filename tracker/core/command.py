"""What every command is, and the pure function that applies one."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import field
from random import Random
from typing import Any, ClassVar, Literal

from cards_data.base import Frozen
from cards_data.frozen import frozen
from tracker.core.history import Step, new_step
from tracker.core.limits import check_vehicles
from tracker.core.parts import GAME, clean_name
from tracker.core.state import EVERYTHING, TABLE, Change, Game, Kind, Sight, may_see
from tracker.errors import GameError

KIND_NAMES: dict[Kind, str] = {"asl": "Advanced Squad Leader", "coh": "Conflict of Heroes", "waterloo": "Waterloo"}


@frozen
class Write:
    """Set a part, or with None return it to its default. With no part named, remove the whole owner."""

    owner: str
    part: str | None
    value: Any = None
    seen_by: str = TABLE
    beneath: bool = False
    """Leave standing any secret that covers the part."""


@frozen
class Plan:
    label: str
    """Its first line names the step. Any further lines say why."""
    writes: Sequence[Write]
    asides: Mapping[str, str] = field(default_factory=dict)
    """What a side is told besides the label, about its secrets."""
    told_to: str | None = None
    """Who learns of a step, such as a roll, that is worth keeping even if it changes nothing."""


class Command(Frozen):
    """What a player asks for, as data that can be sent anywhere. Subclasses add a `do` field that names them."""

    game_kind: ClassVar[Kind | None] = None

    def plan(self, sight: Sight) -> Plan:
        """What to write and what to call it, or a GameError that says why not."""
        raise NotImplementedError

    def follow_up(self, sight: Sight) -> Plan | None:
        """What the command does to one side's secrets, whoever gave it. `sight` is that side's, before the step."""
        return None

    def thrown(self, sight: Sight, dice: Random) -> "Command":
        """The command with any roll that it lacks made for it. Whoever sends a command throws, so `plan` is pure."""
        return self

    def barred(self, sight: Sight) -> str:
        """Why a guest with this sight may not give the command, or nothing. It must not depend on any secret."""
        return ""

    def occasion(self, sight: Sight) -> str:
        """The period of play, such as "round 2", if the game has any. A tap that outlives its own is refused if it
        would now do something else, and is otherwise applied with a word to its player."""
        return ""

    def meaning(self, sight: Sight) -> object:
        """What the player's choice rests on. A tap that crossed another device's is refused if this has changed.

        With None it is refused if it would overwrite a part that the other device changed, but not if it only adds to
        whatever the part holds. That suits most commands.
        """
        return None

    def surprise(self, known: Sight, now: Sight) -> str:
        """What all must be told if the tap was made on `known`, and comes to something else on `now`. Or nothing."""
        return ""

    def done_by(self, step: Step, own: bool) -> bool:
        """Whether a step that the player had not yet seen did this very thing. `own` says that his device made it."""
        return False

    def without_new_ids(self) -> "Command":
        """The command with NO_ID for whatever it adds, so that its key stays the same. `thrown` draws the ids."""
        return self

    def as_answered(self, sight: Sight) -> "tuple[Command, str | None]":
        """With both players at one screen: the command, and the side that must give it if the viewer cannot."""
        return self, None


class RenameGame(Command):
    do: Literal["rename-game"] = "rename-game"
    name: str

    def plan(self, sight: Sight) -> Plan:
        name = clean_name(self.name, "A game")
        return Plan(f"Game named {name}", [Write(GAME, "name", name)])


def require_kind(game: Game, kind: Kind) -> None:
    """Raises GameError unless the game is of this kind."""
    if game.kind != kind:
        raise GameError(f"That belongs to {KIND_NAMES[kind]}, and this is a game of {KIND_NAMES[game.kind]}.")


def apply(game: Game, command: Command, actor: str = EVERYTHING) -> tuple[Game, Step | None]:
    """The next state and the step that led to it. No step is made if the actor would see no change."""
    if command.game_kind:
        require_kind(game, command.game_kind)
    plan = command.plan(game.seen_by(actor))
    changes = _changes_of(game, plan.writes)
    audiences = {change.seen_by for change in changes} | ({plan.told_to} if plan.told_to else set())
    if not any(may_see(actor, audience) for audience in audiences):
        return game, None
    labels = dict.fromkeys([TABLE] if TABLE in audiences else sorted(audiences), plan.label)
    labels |= plan.asides
    for side in (side for side in sorted(game.layers) if side != TABLE):
        if (follow_up := command.follow_up(game.seen_by(side))) and (more := _changes_of(game, follow_up.writes)):
            planned = {(change.seen_by, change.owner, change.part) for change in changes}
            changes += tuple(change for change in more if (change.seen_by, change.owner, change.part) not in planned)
            labels |= {side: follow_up.label} if follow_up.label else {}
    after = game.changed(changes)
    if any(change.part == "place" and change.before is None for change in changes):
        check_vehicles(after)
    return after, new_step("do", actor, labels, changes)


def _changes_of(game: Game, writes: Sequence[Write]) -> tuple[Change, ...]:
    """Of several writes to one part, the last counts."""
    last = {(change.seen_by, change.owner, change.part): change for write in writes for change in _changes(game, write)}
    return tuple(change for change in last.values() if change.before != change.after)


def _changes(game: Game, write: Write) -> Iterator[Change]:
    # A public write removes any secret value of the part, which would otherwise hide it.
    audiences = sorted({TABLE, *game.layers}) if write.seen_by == TABLE and not write.beneath else [write.seen_by]
    for audience in audiences:
        after = write.value if audience == write.seen_by else None
        parts = [write.part] if write.part else sorted(game.layers.get(audience, {}).get(write.owner, {}))
        for part in parts:
            yield Change(audience, write.owner, part, game.value(audience, write.owner, part), after)


def sight_after(sight: Sight, writes: Sequence[Write]) -> Sight:
    """What the viewer would see after these writes, for a command that plans one thing on top of another."""
    game = Game("", sight.kind, sight.layers)
    return game.changed(_changes_of(game, writes)).seen_by(sight.viewer)


def set_up(game: Game, *commands: Command) -> Game:
    """Apply commands without keeping their steps, so that undo stops at the opening position."""
    for command in commands:
        game, _ = apply(game, command)
    return game
