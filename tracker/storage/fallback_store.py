"""Keeping the open game: in the library, and in memory or another file while the library cannot be written."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from tracker.core.history import Step
from tracker.core.parts import new_id
from tracker.core.state import Game
from tracker.errors import GameError, NotSaved
from tracker.formats.afvgame import Record, encode
from tracker.play.session import Memory
from tracker.storage import files, linked_files
from tracker.storage.library import Library, LibraryGame


class FallbackStore:
    """A store that lets play go on. Whoever uses it must show `trouble` for as long as there is any."""

    def __init__(self, shelved: LibraryGame) -> None:
        self.shelved = shelved
        self.trouble = ""
        """Why the game is held in memory, if it is."""
        self.fallback_file: Path | None = None
        """The file that takes every step meanwhile."""
        self.parted = False
        """Whether it became a game of its own, because another window had played on meanwhile."""
        self._game: Game | None = None
        self._held: Memory | None = None
        self._unsaved: list[Step] = []
        self._in_file = b""
        self._file_trouble = ""
        self._step_count = self._steps_in_file = 0

    @classmethod
    def of_new(cls, library: Library, record: Record) -> "FallbackStore":
        try:
            return cls(library.add(record))
        except NotSaved as error:
            return cls._in_memory(library, record, error)

    @classmethod
    def of_file(cls, library: Library, file: linked_files.GameFile, linked: bool) -> "FallbackStore":
        """Import a game. If `linked`, the file goes on taking its steps, even while the library cannot."""
        try:
            return cls(linked_files.adopt(library, file) if linked else library.take_in(file.record))
        except NotSaved as error:
            store = cls._in_memory(library, file.record, error)
            store.fallback_file, store._in_file = file.path if linked else None, file.content
            store._steps_in_file = len(file.record.steps) if linked else 0
            return store

    @classmethod
    def _in_memory(cls, library: Library, record: Record, error: NotSaved) -> "FallbackStore":
        store = cls(LibraryGame(library, new_id()))
        store._held, store.trouble = Memory(record.game, record.steps), str(error)
        store._step_count = len(record.steps)
        return store

    @property
    def at_risk(self) -> int:
        """How many steps are on no disk. A library that has gone has taken its steps with it."""
        if not self._held:
            return 0
        lacking = self._step_count - self._steps_in_file
        if self.shelved.library.is_gone and not self._unsaved:
            return lacking if self.fallback_file else max(1, lacking)
        return min(lacking, len(self._unsaved))

    @property
    def warning(self) -> str:
        if self.fallback_file and not self._file_trouble:
            return f"Every tap is saved to {self.fallback_file.name} for now. {self.trouble}"
        advice = "Taps are not being saved. Play on, or save the game elsewhere."
        return f"{advice} {self._file_trouble or self.trouble}" if self.trouble else ""

    def load(self) -> Game:
        """The game from memory if it is held there, or else from the library."""
        self._game = (self._held or self.shelved).load()
        return self._game

    def newest_first(self) -> Iterator[Step]:
        """The steps from memory if the game is held there, or else from the library."""
        return (self._held or self.shelved).newest_first()

    def commit(self, step: Step, game: Game) -> None:
        """Save a step to the library. If that cannot be written, hold the step in memory and set `trouble`."""
        if not self._held:
            try:
                self.shelved.commit(step, game)
            except NotSaved as error:
                self.hold(str(error))
        if self._held:
            self._held.commit(step, game)
            self._unsaved.append(step)
            self._step_count += 1
        self._game = game
        self.retry()

    def hold(self, trouble: str) -> None:
        """Take the game into memory, with as much of its history as can still be read."""
        if not self._held:
            game, steps = self._game or self.load(), []
            with suppress(GameError):
                for step in self.shelved.newest_first():
                    steps.append(step)
            self._held, self._step_count, self._steps_in_file = Memory(game, reversed(steps)), len(steps), 0
            with suppress(GameError):
                self._fall_back_on_the_linked_file()
            self._save_to_file()
        self.trouble = trouble

    def _fall_back_on_the_linked_file(self) -> None:
        if not (path := linked_files.linked_file(self.shelved)):
            return
        with files.locked(path):  # A write-back may be under way.
            file = linked_files.GameFile(path)
        if linked_files.resumed(self.shelved.library, file):
            self.fallback_file, self._in_file = path, file.content
            self._steps_in_file = min(self._step_count, linked_files.steps_in_file(self.shelved))

    def retry(self) -> None:
        """Save what is held to the library if that will now take it, or else to the fallback file."""
        if not self._held:
            return
        key = self.shelved.key
        try:
            self.shelved.library.reopen()
            if self._unsaved or not self.shelved.is_behind():
                self.shelved.catch_up(self._record(), self._unsaved)
        except GameError as error:
            self.trouble = str(error)
            self._save_to_file()
            return
        if self.fallback_file:
            with suppress(NotSaved):
                linked_files.link(self.shelved, self.fallback_file, self._in_file, 0)
        self.parted = key != self.shelved.key
        self._held, self._unsaved, self._steps_in_file = None, [], 0
        self.trouble, self.fallback_file, self._file_trouble = "", None, ""

    def _record(self) -> Record:
        return Record(self._game or self.load(), tuple(self.newest_first())[::-1])

    def _save_to_file(self) -> None:
        if self.fallback_file and self._steps_in_file < self._step_count:
            try:
                with files.locked(self.fallback_file):
                    if self.fallback_file.exists() and files.read_bytes(self.fallback_file) != self._in_file:
                        raise GameError(f"{self.fallback_file.name} was changed elsewhere and has been left alone.")
                    self._write(self.fallback_file)
            except GameError as error:
                self._file_trouble = str(error)

    def _write(self, path: Path) -> None:
        files.write_bytes(path, content := encode(self._record()))
        self._in_file, self._steps_in_file, self._file_trouble = content, self._step_count, ""

    def save_to(self, path: Path) -> None:
        """Write the whole game to a file, and from now on every step."""
        with files.locked(path):
            self._write(path)
        if not self._held:
            try:
                linked_files.link(self.shelved, path, self._in_file, self.shelved.revision)
            except NotSaved as error:
                self.hold(str(error))
        self.fallback_file = path if self._held else None
