"""A game in play: the one door through which it changes."""

from collections.abc import Iterable, Iterator
from typing import Literal, Protocol

from tracker.core.command import Command, apply
from tracker.core.history import Step, reversal, to_reverse
from tracker.core.limits import check_steps
from tracker.core.state import EVERYTHING, Game
from tracker.errors import GameError, Outdated
from tracker.formats.afvgame import Record
from tracker.games.integrity import check_game


class Store(Protocol):
    """Where a session keeps its game."""

    def load(self) -> Game:
        """The game as it is stored now."""

    def newest_first(self) -> Iterator[Step]:
        """Its steps, from the last one back."""

    def commit(self, step: Step, game: Game) -> None:
        """Keep the step and the state after it, or raise GameError having kept neither."""


class Memory:
    """A store that lasts as long as the process: a game read from a file, or one under test."""

    def __init__(self, game: Game, steps: Iterable[Step] = ()) -> None:
        self._game = game
        self._steps = list(steps)

    def load(self) -> Game:
        return self._game

    def newest_first(self) -> Iterator[Step]:
        return reversed(self._steps)

    def commit(self, step: Step, game: Game) -> None:
        check_steps(len(self._steps) + 1)
        self._steps.append(step)
        self._game = game


def checked_reversal(kind: Literal["undo", "redo"], game: Game, target: Step | None, viewer: str) -> Step:
    """The step that reverses `target`. Raises GameError if there is none, or if it would leave a broken game."""
    if not target:
        raise GameError(f"There is nothing to {kind}.")
    step = reversal(game, target, viewer)
    try:
        check_game(game.changed(step.changes))
    except ValueError as fault:
        raise GameError(f"Cannot {kind} this step: the game's history is damaged ({fault}).") from None
    return step


class Session:
    """Applies commands, undo and redo. `game` moves on only once the store has kept the step."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self.game = store.load()

    def do(self, command: Command, actor: str = EVERYTHING) -> str | None:
        """Returns the step's label, or None if the command changed nothing."""
        game, step = apply(self.game, command, actor)
        return self._commit(step, game) if step else None

    def reload(self) -> None:
        """Read the game from the store again."""
        self.game = self._store.load()

    def take(self, step: Step) -> str:
        """Make a step that was worked out elsewhere, from the game as it now stands."""
        if any(self.game.value(c.seen_by, c.owner, c.part) != c.before for c in step.changes):
            raise GameError("The game has changed since that was worked out. Please try again.")
        return self._commit(step, self.game.changed(step.changes))

    def undo(self, viewer: str = EVERYTHING) -> str:
        """Take back the last step that the viewer knows of. Returns its label; raises GameError if there is none."""
        return self._reverse("undo", viewer)

    def redo(self, viewer: str = EVERYTHING) -> str:
        """Restore the step that the viewer last saw undone. Returns its label; raises GameError if there is none."""
        return self._reverse("redo", viewer)

    def next_label(self, kind: Literal["undo", "redo"], viewer: str = EVERYTHING) -> str | None:
        """What the viewer's Undo or Redo would concern, if anything."""
        step = to_reverse(kind, self._store.newest_first(), viewer)
        return step.label_for(viewer) if step else None

    def last_story(self, viewer: str = EVERYTHING) -> list[str]:
        """The newest step as the viewer is told it: what happened, then why."""
        return next((step.story_for(viewer) for step in self._store.newest_first()), [])

    def history(self) -> list[Step]:
        """Every step, oldest first."""
        return list(self._store.newest_first())[::-1]

    def record(self) -> Record:
        """The game with its whole history, as a file holds it."""
        return Record(self.game, tuple(self.history()))

    def _reverse(self, kind: Literal["undo", "redo"], viewer: str) -> str:
        target = to_reverse(kind, self._store.newest_first(), viewer)
        step = checked_reversal(kind, self.game, target, viewer)
        return self._commit(step, self.game.changed(step.changes))

    def _commit(self, step: Step, game: Game) -> str:
        try:
            self._store.commit(step, game)
        except Outdated:
            self.reload()
            raise
        self.game = game
        return step.label_for(step.actor) or ""
