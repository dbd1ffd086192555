"""The game that is open: its session, whose view is shown, and which screen."""

import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Literal, Protocol

from PySide6.QtCore import QObject, QTimer, Signal

from tracker.core.command import Command
from tracker.core.history import Step
from tracker.core.parts import GAME
from tracker.core.state import EVERYTHING, TABLE, Sight
from tracker.errors import GameError, NotSaved
from tracker.formats.afvgame import Record
from tracker.play.session import Session
from tracker.storage import backups, linked_files
from tracker.storage.fallback_store import FallbackStore
from tracker.storage.library import GameSummary, LibraryGame

_WRITE_BACK_MS = 800
BACKUP_MS = 5000
RETRY_MS = 3000


class Company(Protocol):
    """The tablets that share a game. Their steps may cross the window's."""

    def check(self, command: Command, actor: str) -> None:
        """Raises GameError if a tablet has changed what the command was chosen for."""

    def reverse(self, kind: Literal["undo", "redo"], proceed: Callable[[], object]) -> None: ...


class Play(QObject):
    changed = Signal()
    """The game, the viewer, the screen or the warning is no longer what was drawn."""
    mishap = Signal(str)
    """Something to say once, which cost no tap."""
    stepped_elsewhere = Signal(Step)
    """A tablet has made a step."""
    company: Company | None = None

    def __init__(self, game: LibraryGame | FallbackStore, fresh: bool = False) -> None:
        super().__init__()
        self.keeper = game if isinstance(game, FallbackStore) else FallbackStore(game)
        self.shelved = self.keeper.shelved
        self.session = Session(self.keeper)
        self.place: dict[str, str] = {}
        with suppress(GameError):
            self.place = self.shelved.screen()
        if self.shows_a_side:  # Whoever opens the game may be the other player.
            self.place["viewer"] = TABLE
        self._fresh = fresh
        self._file_trouble = self._backup_trouble = ""
        self._writer = self._timer(_WRITE_BACK_MS, self.write_back)
        self._retrier = self._timer(RETRY_MS, self.write_back)
        self._backer = self._timer(BACKUP_MS, self.back_up)
        self._writer.start()  # The app may have been killed before it could write the last steps back.
        if not fresh:
            self._backer.start()

    def _timer(self, interval: int, job: Callable[[], None]) -> QTimer:
        timer = QTimer(self, singleShot=True, interval=interval)
        timer.timeout.connect(job)
        return timer

    @property
    def saved(self) -> bool:
        return not self.keeper.at_risk and bool(self.keeper.fallback_file or not self.keeper.trouble)

    @property
    def warning(self) -> str:
        """What must stay on screen for as long as it is so."""
        return self.keeper.warning or self._file_trouble

    def entry(self) -> GameSummary:
        """As the library would list it."""
        game = self.session.game
        return GameSummary(
            self.shelved.key, game.id, game.kind, self.sight.name, self.sight.get(GAME, "date"), time.time(), 0
        )

    @property
    def viewer(self) -> str:
        chosen = self.place.get("viewer", EVERYTHING)
        known = chosen == TABLE or self.session.game.value(TABLE, f"side:{chosen}", "place") is not None
        return chosen if known else EVERYTHING

    @property
    def shows_a_side(self) -> bool:
        return self.viewer not in (EVERYTHING, TABLE)

    @property
    def sight(self) -> Sight:
        return self.session.game.seen_by(self.viewer)

    def record(self) -> Record:
        return self.session.record()

    def do(self, command: Command, actor: str | None = None) -> list[str]:
        """Returns what the viewer is told of the step, if one was made. The viewer acts unless another is named."""
        if self.company:
            self.company.check(command, actor or self.viewer)
        made = self._step(lambda: self.session.do(command, actor or self.viewer))
        return self.session.last_story(self.viewer) if made else []

    def undo(self) -> None:
        self._reverse("undo", lambda: self._step(lambda: self.session.undo(self.viewer)))

    def redo(self) -> None:
        self._reverse("redo", lambda: self._step(lambda: self.session.redo(self.viewer)))

    def _reverse(self, kind: Literal["undo", "redo"], proceed: Callable[[], object]) -> None:
        if self.company:
            self.company.reverse(kind, proceed)
        else:
            proceed()

    def take_from_tablet(self, step: Step) -> None:
        self._step(lambda: self.session.take(step))
        self.stepped_elsewhere.emit(step)

    def take(self, step: Step) -> None:
        self.session.reload()
        self._step(lambda: self.session.take(step))

    def next_label(self, kind: Literal["undo", "redo"]) -> str | None:
        """A history that cannot be read must not keep the game off the screen."""
        try:
            return self.session.next_label(kind, self.viewer)
        except GameError:
            return None

    def _step(self, step: Callable[[], object]) -> bool:
        try:
            if made := bool(step()):
                self._writer.start()
                if not self._backer.isActive():
                    self._backer.start()
            return made
        finally:
            self.changed.emit()

    def go(self, **place: str) -> None:
        """Move to another screen, card, tab or viewer, and remember it for the next start."""
        self.place = {**self.place, **place}
        try:
            if not self.keeper.trouble:
                self.shelved.remember(self.place)
        except NotSaved as error:
            self.keeper.hold(str(error))
            self._retrier.start()
        self.changed.emit()

    def write_back(self) -> None:
        """Bring the library and the linked file up to date, and try again for as long as either cannot be."""
        self._writer.stop()
        before, held = self.warning, self.keeper.trouble
        self.keeper.retry()
        self._file_trouble = ""
        try:
            if not self.keeper.trouble:
                linked_files.write_back(self.shelved)
        except linked_files.ChangedElsewhere as error:
            self.mishap.emit(f"{error} Every tap is still saved in the library.")
        except NotSaved as error:
            self.keeper.hold(str(error))
        except GameError as error:
            self._file_trouble = f"{error} Every tap is still saved in the library."
        if self.keeper.parted:
            self.keeper.parted = False
            self.mishap.emit("Another window played on meanwhile, so this is now a separate game. Both are kept.")
        if self.warning:
            self._retrier.start()
        elif held:
            self._backer.start()
        if self.warning != before or self.shelved.library.damage:
            self.changed.emit()

    def save_to(self, path: Path) -> None:
        self.keeper.save_to(path)
        self._file_trouble = ""
        self.changed.emit()

    def back_up(self) -> None:
        self._backer.stop()
        try:
            if not self.keeper.trouble:
                backups.back_up(self.shelved, self.sight.name)
                backups.fill_in(self.shelved.library)
        except GameError as error:
            if not self._backup_trouble:
                self.mishap.emit(f"No backup was made. {error}")
            self._backup_trouble = str(error)

    def finish(self) -> None:
        """Write whatever is still waiting."""
        self.write_back()
        if self._backer.isActive():
            self.back_up()

    def leave(self, tidy: bool = True) -> None:
        """With `tidy`, a game that was begun and never touched does not clutter the library."""
        self.finish()
        self._retrier.stop()
        self.blockSignals(True)
        if self._fresh and tidy and not self.keeper.trouble:
            with suppress(NotSaved):
                self.shelved.discard_if_unplayed()
