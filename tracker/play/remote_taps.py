"""A tap that was made on another device. It may come late, come twice, or be meant for another game.

A tap names the newest step that its device had drawn, and so the game as its player saw it.
The step that it makes takes the tap's id, so the history itself says whether it has been applied, even after a restart.
"""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from random import SystemRandom
from typing import Literal

from cards_data.frozen import frozen
from tracker.core.command import Command, apply, require_kind
from tracker.core.history import Step, to_reverse
from tracker.core.state import Game, Sight
from tracker.errors import GameError
from tracker.play import crossing
from tracker.play.session import Store, checked_reversal

DEVICE_ID, TAP_ID = 8, 24
"""In hex digits. A tap's id begins with its device's, and is longer than the id of a step made by the host."""

ALREADY_DONE = "That had already been done."
_PAST_TENSE = {"undo": "undone", "redo": "redone"}


@frozen
class Reverse:
    kind: Literal["undo", "redo"]
    step: str
    """The step that the key named."""


Wish = Command | Reverse


@frozen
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


@frozen
class TapOutcome:
    step: Step | None
    """None if the tap changes nothing."""
    is_new: bool = False
    """Whether the step is still to be made."""
    remark: str = ""
    """What its player must be told, because the tap crossed another."""
    surprise: str = ""
    """What every player must be told, for the same reason. It is the last line of the step's label."""


def step_for(tap: Tap, game: Game, store: Store, viewer: str) -> tuple[Step | None, bool]:
    """The tap's step, if it changes anything, and whether that is still to be made. Raises GameError to refuse it."""
    outcome = outcome_of(tap, game, store, viewer)
    return outcome.step, outcome.is_new


def outcome_of(tap: Tap, game: Game, store: Store, viewer: str) -> TapOutcome:
    """What a guest's tap comes to. Nothing is changed. Raises GameError to refuse it."""
    if tap.game != game.id:
        raise GameError("That tap was made in another game, and has not been applied.")
    since = steps_since(tap.seen, store)
    if made := next((step for step in since if step.id == tap.id), None):
        return TapOutcome(made)
    if isinstance(tap.wish, Reverse):
        outcome = TapOutcome(reversing_step(tap.wish, game, store, viewer), True)
    else:
        if tap.wish.game_kind:
            require_kind(game, tap.wish.game_kind)
        if reason := tap.wish.barred(game.seen_by(viewer)):
            raise GameError(reason)
        command = tap.wish.thrown(game.seen_by(viewer), SystemRandom())
        outcome = outcome_after(game, since, command, viewer, device_of(tap.id))
    return replace(outcome, step=replace(outcome.step, id=tap.id)) if outcome.step else outcome


def outcome_after(
    game: Game, since: list[Step], command: Command, viewer: str, device: str = "", actor: str | None = None
) -> TapOutcome:
    """What a command comes to that was given before these steps, oldest first. Raises GameError to refuse it."""
    made_here = partial(_made_on, device)
    if crossing.is_already_done(command, since, viewer, made_here):
        return TapOutcome(None, remark=ALREADY_DONE)
    late = crossing.judge(game, since, command, viewer, made_here)
    step = apply(game, command, actor or viewer)[1]
    if not step:
        return TapOutcome(None, remark=ALREADY_DONE if newest_seen(since, viewer) else "")
    if surprise := crossing.surprise(game, since, command, viewer, made_here):
        step = replace(step, labels={key: f"{label}\n{surprise}" for key, label in step.labels.items()})
    return TapOutcome(
        step, True, f"That was tapped in {late}, and has been applied only now." if late else "", surprise
    )


def _made_on(device: str, step: Step) -> bool:
    return device_of(step.id) == device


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


def refuse_if_stale(game: Game, since: list[Step], command: Command, viewer: str, device: str = "") -> None:
    """Raises GameError if another device has changed what the command means in these steps, oldest first."""
    crossing.judge(game, since, command, viewer, partial(_made_on, device))
