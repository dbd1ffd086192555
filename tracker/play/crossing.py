"""Whether a tap still means what it meant, after steps that its device had not drawn.

The command is read on two states: the game as it is, and the game as its device knew it. A command may say what it
rests on, with `Command.meaning`. Any other is judged by what it writes.
"""

from collections.abc import Callable, Sequence

from tracker.core.command import Command, apply
from tracker.core.history import Step
from tracker.core.state import Game, Sight, may_see
from tracker.errors import GameError

_Where = tuple[str, str, str]
_Part = tuple[str, str]


def is_already_done(command: Command, since: Sequence[Step], viewer: str, is_own: Callable[[Step], bool]) -> bool:
    """Whether one of these steps, which still stands, did what the command asks."""
    return any(command.done_by(step, is_own(step)) for step in _standing(since, viewer))


def _standing(steps: Sequence[Step], viewer: str) -> list[Step]:
    """Those that the viewer knows of, and that none of the later ones has undone."""
    undone = {step.target: step.kind == "undo" for step in steps if step.target}
    return [step for step in steps if step.kind == "do" and not undone.get(step.id) and step.story_for(viewer)]


def judge(game: Game, since: Sequence[Step], command: Command, viewer: str, is_own: Callable[[Step], bool]) -> str:
    """Raises GameError if other devices' steps among `since`, oldest first, have changed what the command means.

    Returns the occasion on which it was tapped if that is over, and otherwise nothing.
    """
    known, causes = _as_known(game, since, viewer, is_own)
    others = [step for step in _standing(since, viewer) if not is_own(step)]
    if not causes and not others:
        return ""
    then, now = known.seen_by(viewer), game.seen_by(viewer)
    late = command.occasion(then) if command.occasion(then) != command.occasion(now) else ""
    try:
        step = apply(game, command, viewer)[1]
        if step is None:  # The other player has recorded the same thing.
            return ""
    except GameError:
        step = None
    meant = _step(known, command, viewer)
    story = meant.story_for(viewer) if meant else []
    if len(story) > 1 and any(other.story_for(viewer) == story for other in others):  # The same dice, or battle.
        raise GameError(f"Not done: the same had just been recorded on another device ({story[0]}).")
    if not causes:
        return ""
    before, after = _written(meant, viewer), _written(step, viewer)
    contested = [part for part in after | before if part in causes]
    if (meaning := _meaning(command, then)) is not None:
        changed = meaning != _meaning(command, now)
    else:
        same_words = step is not None and step.story_for(viewer) == story
        adds_to_each = all(part in before and part in after and before[part] != after[part] for part in contested)
        changed = bool(contested) and not (same_words and adds_to_each)
        if late and not changed:
            changed = any(before.get(part) != after.get(part) for part in after | before if part not in contested)
    if not changed:
        return late
    if late and command.occasion(now):
        raise GameError(f"Not done: that was tapped in {late}, and it is now {command.occasion(now)}.")
    cause = causes[contested[0]] if contested else [*causes.values()][-1]
    what = f"{cause.label_for(viewer)}, undone" if cause.kind == "undo" else cause.label_for(viewer)
    raise GameError(f"Not done: that had just been changed on another device ({what}). Look, and tap again.")


def surprise(game: Game, since: Sequence[Step], command: Command, viewer: str, is_own: Callable[[Step], bool]) -> str:
    """What the players must be told of a command that is applied after other devices' steps, or nothing."""
    known, causes = _as_known(game, since, viewer, is_own)
    try:
        return command.surprise(known.seen_by(viewer), game.seen_by(viewer)) if causes else ""
    except GameError:
        return ""


def _as_known(
    game: Game, since: Sequence[Step], viewer: str, is_own: Callable[[Step], bool]
) -> tuple[Game, dict[_Part, Step]]:
    """The game without what other devices have done, and the last of their steps to change each part that differs."""
    expected: dict[_Where, object] = {}
    causes: dict[_Where, Step] = {}
    for step in since:
        for change in (change for change in step.changes if may_see(viewer, change.seen_by)):
            where = change.seen_by, change.owner, change.part
            if not is_own(step):
                expected.setdefault(where, change.before)
                causes[where] = step
            elif where in expected and expected[where] == change.before:
                del expected[where]
    moved = {where: value for where, value in expected.items() if game.value(*where) != value}
    known = game.with_parts((*where, value) for where, value in moved.items())
    return known, {where[1:]: causes[where] for where in moved}


def _step(game: Game, command: Command, viewer: str) -> Step | None:
    try:
        return apply(game, command, viewer)[1]
    except GameError:
        return None


def _meaning(command: Command, sight: Sight) -> object:
    try:
        return command.meaning(sight)
    except GameError:
        return None


def _written(step: Step | None, viewer: str) -> dict[_Part, object]:
    changes = step.changes if step else ()
    return {(change.owner, change.part): change.after for change in changes if may_see(viewer, change.seen_by)}
