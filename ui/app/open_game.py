"""The game in play: its session, and keeping its library entry, linked file and backups up to date."""

import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, Literal

from tracker.core.history import Step, to_reverse
from tracker.core.parts import GAME
from tracker.core.state import TABLE, Game
from tracker.errors import GameError, NotSaved
from tracker.play.session import Session
from tracker.storage import backups, linked_files
from tracker.storage.fallback_store import FallbackStore
from tracker.storage.library import GameSummary
from ui.app.timer import CallLater, Timer

WRITE_BACK_S, BACKUP_S, RETRY_S = 0.8, 5, 3
_SETTLE_S = 0.7


class OpenGame:
    def __init__(self, store: FallbackStore, call_later: CallLater, warn: Callable[[str], None], fresh: bool) -> None:
        """`warn` is told of trouble that cost no tap. A `fresh` game has just been made, and may be thrown away."""
        self.store = store
        self.stored = store.shelved
        self.session = Session(store)
        self.caches: dict[str, dict[type, Any]] = defaultdict(dict)
        """What the screens have worked out, for each viewer."""
        self.settled = False
        self._warn, self._fresh = warn, fresh
        self._file_trouble = self._backup_trouble = ""
        self._remembered: dict[str, str] | None = None
        self._newest: tuple[Game, dict[tuple[str, str], Step | None]] = (self.game, {})
        self._writing = Timer(call_later, WRITE_BACK_S, self.write_back)
        self._retrying = Timer(call_later, RETRY_S, self.write_back)
        self._backing_up = Timer(call_later, BACKUP_S, self.back_up)
        self._settling = Timer(call_later, _SETTLE_S, self._settle)
        self._settling.start()
        self._writing.start()  # The app may have been killed before it could write the last steps back.
        if not fresh:
            self._backing_up.start()

    def _settle(self) -> None:
        self.settled = True

    @property
    def key(self) -> str:
        return self.stored.key

    @property
    def game(self) -> Game:
        return self.session.game

    @property
    def name(self) -> str:
        return self.game.seen_by(TABLE).name

    @property
    def saved(self) -> bool:
        """Whether every step is on some disk, and the next will be."""
        return not self.store.at_risk and bool(self.store.fallback_file or not self.store.trouble)

    @property
    def warning(self) -> str:
        """What must stay on screen for as long as it is so."""
        return self.store.warning or self._file_trouble

    def linked_file(self) -> Path | None:
        """The file that takes its steps."""
        return self.store.fallback_file if self.store.trouble else linked_files.linked_file(self.stored)

    def summary(self) -> GameSummary:
        """As the library would list it."""
        date = self.game.seen_by(TABLE).get(GAME, "date")
        return GameSummary(self.key, self.game.id, self.game.kind, self.name, date, time.time(), 0)

    # History

    def steps_seen_by(self, viewer: str) -> Iterator[Step]:
        """Newest first."""
        return (step for step in self.store.newest_first() if step.label_for(viewer) is not None)

    def next_step(self, kind: Literal["undo", "redo", "newest"], viewer: str) -> Step | None:
        """The step that the viewer's Undo or Redo would reverse, or the newest that he knows of."""
        if self._newest[0] is not self.game:
            self._newest = (self.game, {})
        known = self._newest[1]
        if (kind, viewer) not in known:
            known[kind, viewer] = None
            with suppress(GameError):  # A history that cannot be read must not keep the game off the screen.
                steps = self.steps_seen_by(viewer)
                known[kind, viewer] = next(steps, None) if kind == "newest" else to_reverse(kind, steps, viewer)
        return known[kind, viewer]

    def take(self, step: Step) -> None:
        """Make a step that was worked out from the game as it stands. Raises GameError, having changed nothing."""
        self.session.take(step)
        self._writing.restart()
        self._backing_up.start()

    # Keeping it

    def remember(self, screen: dict[str, str]) -> None:
        """Keep the owner's place for the next start, and make this the game last used."""
        if screen == self._remembered or self.store.trouble:
            return
        try:
            self.stored.remember(screen)
            self._remembered = screen
        except NotSaved as error:
            self.store.hold(str(error))
            self._retrying.restart()

    def write_back(self) -> None:
        """Bring the library and the linked file up to date, and try again for as long as either cannot be."""
        self._writing.stop()
        was_held = self.store.trouble
        self.store.retry()
        self._file_trouble = ""
        try:
            if not self.store.trouble:
                linked_files.write_back(self.stored)
        except linked_files.ChangedElsewhere as error:
            self._warn(f"{error} Every tap is still saved in the library.")
        except NotSaved as error:
            self.store.hold(str(error))
        except GameError as error:
            self._file_trouble = f"{error} Every tap is still saved in the library."
        if self.store.parted:
            self.store.parted = False
            self._warn("Another window played on meanwhile, so this is now a separate game. Both are kept.")
        if self.warning:
            self._retrying.restart()
        elif was_held:
            self._backing_up.start()

    def save_to(self, path: Path) -> None:
        """Write the whole game to a file, and from now on every step."""
        self.store.save_to(path)
        self._file_trouble = ""

    def back_up(self) -> None:
        self._backing_up.stop()
        try:
            if not self.store.trouble:
                backups.back_up(self.stored, self.name)
                backups.fill_in(self.stored.library)
        except GameError as error:
            if not self._backup_trouble:
                self._warn(f"No backup was made. {error}")
            self._backup_trouble = str(error)

    def finish(self) -> None:
        """Write whatever is still waiting."""
        self.write_back()
        if self._backing_up.running:
            self.back_up()

    def close(self, tidy: bool = True) -> None:
        """With `tidy`, a game that was begun and never touched does not clutter the library."""
        self.finish()
        for timer in (self._retrying, self._backing_up, self._settling):
            timer.stop()
        if self._fresh and tidy and not self.store.trouble:
            with suppress(NotSaved):
                self.stored.discard_if_unplayed()
