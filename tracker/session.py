"""A game in play: the one door through which it changes."""

from collections.abc import Iterable, Iterator
from typing import Literal, Protocol

from tracker.command import Command, apply
from tracker.document import Record
from tracker.errors import GameError, Outdated
from tracker.history import Step, reversal, to_reverse
from tracker.integrity import check_game
from tracker.state import EVERYTHING, Game


class Store(Protocol):
    """Where a session keeps its game."""

    def load(self) -> Game: ...

    def newest_first(self) -> Iterator[Step]: ...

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
        self._steps.append(step)
        self._game = game


class Session:
    """Applies commands, undo and redo. `game` moves on only once the store has kept the step."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self.game = store.load()

    def do(self, command: Command, actor: str = EVERYTHING) -> str | None:
        """Returns the step's label, or None if the command changed nothing."""
        game, step = apply(self.game, command, actor)
        return self._commit(step, game) if step else None

    def undo(self, viewer: str = EVERYTHING) -> str:
        return self._reverse("undo", viewer)

    def redo(self, viewer: str = EVERYTHING) -> str:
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
        return Record(self.game, tuple(self.history()))

    def _reverse(self, kind: Literal["undo", "redo"], viewer: str) -> str:
        target = to_reverse(kind, self._store.newest_first(), viewer)
        if not target:
            raise GameError(f"There is nothing to {kind}.")
        step = reversal(self.game, target, viewer)
        game = self.game.changed(step.changes)
        try:
            check_game(game)
        except ValueError as fault:
            raise GameError(f"Cannot {kind} this step: the game's history is damaged ({fault}).") from None
        return self._commit(step, game)

    def _commit(self, step: Step, game: Game) -> str:
        try:
            self._store.commit(step, game)
        except Outdated:
            self.game = self._store.load()
            raise
        self.game = game
        return step.label_for(step.actor) or ""
