"""The game in play: its session, and keeping its library entry, linked file and backups up to date."""

import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, Literal, Protocol

from tracker.core.history import Step, to_reverse
from tracker.core.parts import GAME, new_id
from tracker.core.state import TABLE, Game
from tracker.errors import GameError, NotSaved
from tracker.play.session import Session
from tracker.storage import backups, linked_files
from tracker.storage.fallback_store import FallbackStore
from tracker.storage.library import GameSummary
from tracker.storage.snapshots import Snapshot, Snapshots
from tracker.storage.work import Work
from ui.app.background import Background
from ui.app.file_watch import FileNews, FileWatch
from ui.app.platform import Cancel, Platform
from ui.app.timer import Timer

WRITE_BACK_S, BACKUP_S, RETRY_S = 0.8, 5, 3
_SETTLE_S, _WATCH_S = 0.7, 1
_IN_THE_LIBRARY = "Every tap is still saved in the library."


class GameListener(Protocol):
    """What the open game needs of the application."""

    platform: Platform

    def call_later(self, seconds: float, job: Callable[[], None]) -> Cancel: ...

    def changed(self) -> None: ...

    def warn_owner(self, text: str) -> None:
        """Of trouble that cost no tap."""

    def took_in(self, name: str, steps: Sequence[Step]) -> None:
        """These steps were made in the game's file, and are now the game's."""


class OpenGame:
    def __init__(self, store: FallbackStore, app: GameListener, fresh: bool) -> None:
        """A `fresh` game has just been made, and may be thrown away."""
        self.store = store
        self.stored = store.shelved
        self.session = Session(store)
        self.caches: dict[str, dict[type, Any]] = defaultdict(dict)
        """What the screens have worked out, for each viewer."""
        self.settled = False
        self.parting = self.parting_id = ""
        """What every screen says once the game and its file have become two games."""
        self._app, self._fresh = app, fresh
        self._writing_file = False
        self._file_trouble = self._backup_trouble = ""
        self._remembered: dict[str, str] | None = None
        self._newest: tuple[Game, dict[tuple[str, str], Step | None]] = (self.game, {})
        self._snapshots = Snapshots(self.stored)
        self._watch = FileWatch(self.stored, self.session)
        self._background = Background(app.platform, app.changed)
        self._writing = Timer(app.call_later, WRITE_BACK_S, partial(self._background.start, self._writing_back))
        self._retrying = Timer(app.call_later, RETRY_S, partial(self._background.start, self._writing_back))
        self._backing_up = Timer(app.call_later, BACKUP_S, partial(self._background.start, self._making_backups))
        self._settling = Timer(app.call_later, _SETTLE_S, self._settle)
        self._watching = Timer(app.platform.call_later, _WATCH_S, self._watch_the_disk)
        self._settling.start()
        self._writing.start()  # The app may have been killed before it could write the last steps back.
        if not fresh:
            self._backing_up.start()
        if "linked files" in app.platform.abilities:
            self._watching.start()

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
        self._background.give_way()
        self._writing.start()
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

    def note_as_last_used(self) -> None:
        """The library says so already, so `remember` need write nothing until the owner's place changes."""
        with suppress(GameError):
            self._remembered = self.stored.screen()

    def _watch_the_disk(self) -> None:
        self._watching.start()
        if self.notice_the_disk():
            self._app.changed()

    def notice_the_disk(self) -> bool:
        """Look into a library that has gone or a file that was changed elsewhere. Returns whether there was either."""
        if self.store.trouble or not (self.stored.library.is_gone or self._watch.has_changed()):
            return False
        if self._writing_file and not self.stored.library.is_gone:  # The change is ours, or the write will meet it.
            return False
        try:
            self.stored.library.require_present()
            self._look_at_the_file()
        except NotSaved as error:
            self.store.hold(str(error))
            self._retrying.restart()
        except GameError as error:
            self._app.warn_owner(str(error))
        return True

    def _look_at_the_file(self) -> FileNews:
        news = self._watch.look()
        if not news.unreadable:
            self._file_trouble = ""
            self._writing.start()
        if news.steps:
            self._backing_up.start()
            self._app.took_in(news.name, news.steps)
        if news.replaced_by_a_copy:
            words = f"Another copy was saved over {news.name}, and is left alone. Import it to see its changes."
            self._app.warn_owner(f"{words} {_IN_THE_LIBRARY}")
        if news.parted:
            self.part_from(news.name)
        return news

    def part_from(self, name: str) -> None:
        """Say on every screen that a file and the game that was played here have become two games."""
        self.parting_id = new_id()
        self.parting = (
            f"{name} was changed elsewhere while play went on here, so they are now two games. "
            "Both are kept in the library."
        )

    def _writing_back(self) -> Work[None]:
        """Bring the library and the linked file up to date, and try again for as long as either cannot be."""
        self._writing.stop()
        was_held, trouble = self.store.trouble, ""
        self.store.retry()
        try:
            if not self.store.trouble:
                self.stored.library.require_present()
                trouble = yield from self._writing_the_file()
        except NotSaved as error:
            self.store.hold(str(error))
        except GameError as error:
            trouble = str(error)
        self._file_trouble = f"{trouble} {_IN_THE_LIBRARY}" if trouble else ""
        if self.store.parted:
            self.store.parted = False
            self._app.warn_owner("Another window played on meanwhile, so this is now a separate game. Both are kept.")
        if self.warning:
            self._retrying.restart()
        elif was_held:
            self._watch.forget()
            self._backing_up.start()

    def _writing_the_file(self) -> Work[str]:
        """Returns why the file was left alone, if it cannot be read."""
        for _ in range(2):
            self._writing_file = True
            try:
                if written := (yield from linked_files.writing_back(self.stored, self._snapshot())):
                    self._watch.wrote(written)
                return ""
            except linked_files.ChangedElsewhere:
                if not self.store.trouble and (unreadable := self._look_at_the_file().unreadable):
                    return unreadable
            finally:
                self._writing_file = False
        return ""

    def _snapshot(self) -> Work[Snapshot]:
        return (yield from self._snapshots.take(self.game))

    def write_back(self) -> None:
        """Bring the library and the linked file up to date now."""
        self._background.start(self._writing_back)
        self._background.finish()

    def save_to(self, path: Path) -> None:
        """Write the whole game to a file, and from now on every step."""
        self._background.finish()
        self.store.save_to(path)
        self._watch.forget()
        self._file_trouble = ""

    def _making_backups(self) -> Work[None]:
        self._backing_up.stop()
        try:
            if not self.store.trouble:
                yield from backups.backing_up(self.stored, self.name, self._snapshot())
                yield from backups.filling_in(self.stored.library)
        except GameError as error:
            if not self._backup_trouble:
                self._app.warn_owner(f"No backup was made. {error}")
            self._backup_trouble = str(error)

    def finish(self) -> None:
        """Write whatever is still waiting."""
        self.write_back()
        if self._backing_up.running:
            self._background.start(self._making_backups)
            self._background.finish()

    def close(self, tidy: bool = True) -> None:
        """With `tidy`, a game that was begun and never touched does not clutter the library."""
        self.finish()
        for timer in (self._writing, self._retrying, self._backing_up, self._settling, self._watching):
            timer.stop()
        if self._fresh and tidy and not self.store.trouble:
            with suppress(NotSaved):
                self.stored.discard_if_unplayed()
