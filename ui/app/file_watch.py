"""Notices that the open game's file was changed elsewhere, and takes the change in or keeps the two games apart."""

from pathlib import Path

from cards_data.frozen import frozen
from tracker.core.history import Step
from tracker.errors import GameError
from tracker.formats.afvgame import whose_copy
from tracker.play.session import Session
from tracker.storage import linked_files
from tracker.storage.library import LibraryGame

_NEVER = (-1,)
"""No file's signature."""


@frozen
class FileNews:
    name: str = ""
    steps: tuple[Step, ...] = ()
    """Those that were taken in."""
    parted: bool = False
    """Whether the file has become a game of its own."""
    replaced_by_a_copy: bool = False
    """Whether a copy for playing by mail was saved over it. That is left for the player to import."""
    unreadable: str = ""
    """Why it cannot be read just now. It stays linked, and is left alone."""


class FileWatch:
    def __init__(self, stored: LibraryGame, session: Session) -> None:
        self._stored, self._session = stored, session
        self._path: Path | None = None
        self._seen: linked_files.Signature | None = _NEVER

    def forget(self) -> None:
        """The next `look` reads the file, whichever that now is."""
        self._seen = _NEVER

    def wrote(self, signature: linked_files.Signature) -> None:
        """We have replaced the file, and so need not read it."""
        self._seen = signature

    def has_changed(self) -> bool:
        """Cheap enough to ask before each tap."""
        return self._signature() != self._seen

    def _signature(self) -> linked_files.Signature | None:
        return linked_files.signature(self._path) if self._path else None

    def look(self) -> FileNews:
        """Raises GameError if the library fails."""
        stored = self._stored
        self._path = path = linked_files.linked_file(stored)
        self._seen = self._signature()
        if not path:
            return FileNews()
        try:
            file = linked_files.GameFile(path)
            if linked_files.resumed(stored.library, file):
                return FileNews()
            in_file = file.record
        except GameError as error:
            return FileNews(path.name, unreadable=str(error))
        if stored.is_behind():
            self._session.reload()
        steps = linked_files.steps_ahead(self._session.record(), in_file)
        if steps is None:
            linked_files.unlink(stored)
            self.forget()
            if whose_copy(in_file.game) != whose_copy(self._session.game):
                return FileNews(path.name, replaced_by_a_copy=True)
            linked_files.adopt(stored.library, file)
            stored.remember(stored.screen())  # It stays the game last used.
            return FileNews(path.name, parted=True)
        for step in steps:
            self._session.take(step)
        linked_files.link(stored, path, file.content, len(in_file.steps))
        return FileNews(path.name, steps)
