"""The game that is open: its session, whose view is shown, and which screen."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer, Signal

from tracker import links
from tracker.command import Command
from tracker.document import Record
from tracker.errors import GameError, NotSaved
from tracker.library import Shelved
from tracker.session import Session
from tracker.state import EVERYTHING, TABLE, Sight

_WRITE_BACK_MS = 800


class Play(QObject):
    changed = Signal()
    """The game, the viewer or the screen is no longer what was drawn."""
    write_back_failed = Signal(str)

    def __init__(self, shelved: Shelved, fresh: bool = False) -> None:
        super().__init__()
        self.shelved = shelved
        self.session = Session(shelved)
        self.place = shelved.screen()
        if self.shows_a_side:  # Whoever opens the game may be the other player.
            self.place["viewer"] = TABLE
        self.saved = True
        self._fresh = fresh
        self._writer = QTimer(self, singleShot=True, interval=_WRITE_BACK_MS)
        self._writer.timeout.connect(self.write_back)
        self._writer.start()  # The app may have been killed before it could write the last steps back.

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
        made = self._step(lambda: self.session.do(command, actor or self.viewer))
        return self.session.last_story(self.viewer) if made else []

    def undo(self) -> None:
        self._step(lambda: self.session.undo(self.viewer))

    def redo(self) -> None:
        self._step(lambda: self.session.redo(self.viewer))

    def _step(self, step: Callable[[], object]) -> bool:
        try:
            if made := bool(step()):
                self.saved = True
                self._writer.start()
            return made
        except NotSaved:
            self.saved = False
            raise
        finally:
            self.changed.emit()

    def go(self, **place: str) -> None:
        """Move to another screen, card, tab or viewer, and remember it for the next start."""
        self.place = {**self.place, **place}
        try:
            self.shelved.remember(self.place)
        finally:
            self.changed.emit()

    def write_back(self) -> None:
        self._writer.stop()
        try:
            links.write_back(self.shelved)
        except GameError as error:
            self.write_back_failed.emit(f"{error} Every tap is still saved in the library.")

    def leave(self) -> None:
        """Before another game opens. One that was begun and never touched does not clutter the library."""
        self.write_back()
        if self._fresh:
            self.shelved.discard_if_unplayed()
