"""A tap that was made on another device. It may come late, come twice, or be meant for another game.

A tap names the newest step that its device had drawn, and so the value of every part that it expects to replace.
The step that it makes takes the tap's id, so the history itself says whether it has been applied, even after a restart.
"""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from random import SystemRandom
from typing import Literal

from tracker.core.command import Command, apply, require_kind
from tracker.core.history import Step, to_reverse
from tracker.core.state import Change, Game, Sight, may_see
from tracker.errors import GameError
from tracker.play.session import Store, checked_reversal

DEVICE_ID, TAP_ID = 8, 24
"""In hex digits. A tap's id begins with its device's, and is longer than the id of a step made by the host."""

_Where = tuple[str, str, str]
_PAST_TENSE = {"undo": "undone", "redo": "redone"}


@dataclass(frozen=True)
class Reverse:
    kind: Literal["undo", "redo"]
    step: str
    """The step that the key named."""


Wish = Command | Reverse


@dataclass(frozen=True)
class Tap:
    id: str
    game: str
    seen: str
    """The newest step that the device had drawn, or nothing if there was none."""
    wish: Wish


def device_of(step_id: str) -> str:
    """Where a step was made. Nothing means on the host."""
    return step_id[:DEVICE_ID] if len(step_id) == TAP_ID else ""


def is_own(step: Step, device: str) -> bool:
    """Whether reversing the step would touch nothing but that device's doing."""
    return device_of(step.id) == device and (step.kind == "undo" or device_of(step.target or step.id) == device)


def newest_seen(newest_first: Iterable[Step], viewer: str) -> Step | None:
    """The newest step that the viewer knows of, if any."""
    return next((step for step in newest_first if step.label_for(viewer) is not None), None)


def news_of(step: Step, viewer: str) -> list[str]:
    """What another device's roll or undo did, which might otherwise pass unnoticed."""
    story = step.story_for(viewer)
    if step.kind == "do":
        return story if len(story) > 1 else []
    return [f"{_PAST_TENSE[step.kind].title()}: {line}" for line in story[:1]]


def barred(sight: Sight, command: Command) -> str:
    """Why only another side may give this command, if so. It never depends on whether that side has a secret."""
    return command.barred(sight)


def step_for(tap: Tap, game: Game, store: Store, viewer: str) -> tuple[Step | None, bool]:
    """The tap's step, if it changes anything, and whether that is still to be made. Raises GameError to refuse it."""
    if tap.game != game.id:
        raise GameError("That tap was made in another game, and has not been applied.")
    since = steps_since(tap.seen, store)
    if made := next((step for step in since if step.id == tap.id), None):
        return made, False
    step: Step | None
    if isinstance(tap.wish, Reverse):
        step = reversing_step(tap.wish, game, store, viewer)
    else:
        if reason := tap.wish.barred(game.seen_by(viewer)):
            raise GameError(reason)
        if tap.wish.game_kind:
            require_kind(game, tap.wish.game_kind)
        command = tap.wish.thrown(game.seen_by(viewer), SystemRandom())
        refuse_if_stale(game, since, command, viewer, device_of(tap.id))
        step = apply(game, command, viewer)[1]
    return (replace(step, id=tap.id), True) if step else (None, False)


def reversing_step(wish: Reverse, game: Game, store: Store, viewer: str) -> Step:
    """The step of an Undo or a Redo, not yet made. Raises GameError if the step that it named is no longer next."""
    target = to_reverse(wish.kind, store.newest_first(), viewer)
    if target and target.id != wish.step:
        now = f'{wish.kind.title()} is now "{target.label_for(viewer)}"'
        raise GameError(f"Nothing was {_PAST_TENSE[wish.kind]}, because the game had moved on. {now}.")
    return checked_reversal(wish.kind, game, target, viewer)


def steps_since(seen: str, store: Store) -> list[Step]:
    """The steps after the one with this id, oldest first. Raises GameError if the game has no such step."""
    steps = []
    for step in store.newest_first():
        if step.id == seen:
            break
        steps.append(step)
    else:
        if seen:
            raise GameError("That tap was made on another copy of this game, and has not been applied.")
    return steps[::-1]


def _where(change: Change) -> _Where:
    return change.seen_by, change.owner, change.part


def refuse_if_stale(game: Game, since: list[Step], command: Command, viewer: str, device: str = "") -> None:
    """Raises GameError if the command concerns a part that another device has changed in these steps, oldest first."""
    expected: dict[_Where, object] = {}
    causes: dict[_Where, Step] = {}
    for step in since:
        for change in (change for change in step.changes if may_see(viewer, change.seen_by)):
            if device_of(step.id) == device:
                expected.pop(_where(change), None)
            else:
                expected.setdefault(_where(change), change.before)
                causes[_where(change)] = step
    moved = {where[1:]: causes[where] for where, value in expected.items() if game.value(*where) != value}
    if not moved:
        return
    then = game.with_parts((*_where(c), c.before) for step in reversed(since) for c in reversed(step.changes))
    concerned: list[Change] = []
    for state in (game, then):
        with suppress(GameError):
            step_made = apply(state, command, viewer)[1]
            if step_made is None and state is game:
                return  # The other player has recorded the same thing.
            concerned += step_made.changes if step_made else ()
    for change in (change for change in concerned if may_see(viewer, change.seen_by)):
        if cause := moved.get((change.owner, change.part)):
            what = f"{cause.label_for(viewer)}, undone" if cause.kind == "undo" else cause.label_for(viewer)
            raise GameError(f"Not done: that had just been changed on another device ({what}). Look, and tap again.")
