"""The library's SQLite file: opening it, noticing that it has gone or is damaged, and setting it aside."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager, suppress
from datetime import datetime
from pathlib import Path

from tracker.core.parts import new_id
from tracker.errors import GameError, LibraryDamaged, NotSaved, os_reason

LIBRARY_FORMAT = 3
BACKUPS = "backups"
_LONG_TIMEOUT_MS, _SHORT_TIMEOUT_MS = 5000, 50
_LARGEST_CHECKED = 4_000_000
"""A larger file would slow the start. Damage in it is found when that page is read."""
_SIGNS_OF_DAMAGE = ("no such table", "no such column", "Could not decode", "unsupported file format")
_PRAGMAS = ("journal_mode=WAL", "synchronous=FULL", "fullfsync=ON", "checkpoint_fullfsync=ON", "foreign_keys=ON")
"""Without the two fullfsyncs, macOS leaves a commit in the drive's own cache."""
_FILES = ("-wal", "-shm", "-journal", "")

# An entry has a key of its own because two copies of one game may lie side by side.
_TABLES = (
    """CREATE TABLE IF NOT EXISTS games (
        key TEXT PRIMARY KEY, id TEXT NOT NULL, kind TEXT NOT NULL, revision INTEGER NOT NULL,
        used REAL NOT NULL, screen TEXT NOT NULL DEFAULT '{}')""",
    """CREATE TABLE IF NOT EXISTS parts (
        game TEXT NOT NULL REFERENCES games ON DELETE CASCADE, seen_by TEXT NOT NULL, owner TEXT NOT NULL,
        name TEXT NOT NULL, value TEXT NOT NULL, PRIMARY KEY (game, seen_by, owner, name))""",
    """CREATE TABLE IF NOT EXISTS steps (
        game TEXT NOT NULL REFERENCES games ON DELETE CASCADE, number INTEGER NOT NULL, step TEXT NOT NULL,
        PRIMARY KEY (game, number))""",
    """CREATE TABLE IF NOT EXISTS links (
        path BLOB PRIMARY KEY, game TEXT NOT NULL UNIQUE REFERENCES games ON DELETE CASCADE,
        digest TEXT NOT NULL, revision INTEGER NOT NULL)""",
    "CREATE TABLE IF NOT EXISTS deleted (game TEXT PRIMARY KEY REFERENCES games ON DELETE CASCADE)",
)


def _code(error: sqlite3.Error) -> int:
    return int(getattr(error, "sqlite_errorcode", None) or 0) & 0xFF


class Database:
    """One connection, for use by the thread that opened it."""

    def __init__(self, folder: Path, recover: bool = False, *, steadfast: bool = False) -> None:
        """With `recover` it sets a damaged file aside, and shows what it can read where it cannot write.

        `steadfast` is the released name of `recover`.
        """
        recover = recover or steadfast
        self.path = folder / "library.sqlite"
        self.trouble = ""
        """Why there is no connection to write through, until `reopen` succeeds."""
        self.damage = ""
        """What was found broken, until the file is set aside."""
        self.aside: Path | None = None
        """The folder to which a damaged file was last moved."""
        self._db = sqlite3.connect(":memory:")
        self._opened: tuple[int, ...] | None = None
        try:
            self._open()
        except GameError as error:
            if not (recover and isinstance(error, NotSaved)):
                self.close()
                raise
            if self.damage:
                self.set_aside()
            else:
                self._use_memory_copy(error)

    def close(self) -> None:
        """Close the connection. Closing twice is harmless."""
        self._db.close()

    def _open(self) -> None:
        """Raises NotSaved for a file that cannot be written, and GameError for one that is locked or too new."""
        folder = self.path.parent
        try:
            folder.mkdir(parents=True, exist_ok=True)
            size = self.path.stat().st_size if self.path.exists() else None
        except OSError as error:
            raise NotSaved(f"Cannot keep games in {folder}: {os_reason(error)}.") from None
        if size == 0 and os.path.isdir(folder / BACKUPS):  # SQLite would take it for new, and delete its log.
            raise self._damaged("its file is empty")
        with self._reporting_errors("open"):
            self._db.close()
            self._db = sqlite3.connect(self.path, isolation_level=None, timeout=_LONG_TIMEOUT_MS / 1000)
            self._refuse_newer()
            if (size or 0) < _LARGEST_CHECKED and self._db.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
                raise self._damaged("its pages do not fit together")
            for pragma in _PRAGMAS:
                self._db.execute(f"PRAGMA {pragma}")
            self._upgrade()
        self._opened, self.trouble = self._inodes(), ""

    def _format(self) -> int:
        return int(self._db.execute("PRAGMA user_version").fetchone()[0])

    def _refuse_newer(self) -> None:
        if self._format() > LIBRARY_FORMAT:
            raise GameError(f"The library {self.path} was made by a newer afvcards. Update afvcards to open it.")

    def _upgrade(self) -> None:
        """Add missing tables, and raise the format so that an older afvcards refuses the library.

        The parts and steps of every earlier format are read as they are.
        """
        has_tables = bool(self._db.execute("SELECT 1 FROM sqlite_master WHERE name = 'deleted'").fetchall())
        if has_tables and self._format() == LIBRARY_FORMAT:
            return
        try:
            with self._db:
                self._db.execute("BEGIN IMMEDIATE")
                self._refuse_newer()  # A newer afvcards may have held the lock.
                for table in _TABLES:
                    self._db.execute(table)
                self._db.execute(f"PRAGMA user_version={LIBRARY_FORMAT}")
        except sqlite3.Error as error:
            # A read-only connection can never store anything new, so the old number stays true.
            if not (has_tables and _code(error) == sqlite3.SQLITE_READONLY):
                raise

    def _use_memory_copy(self, error: GameError) -> None:
        """Go on with a copy in memory of whatever can be read. Nothing is written to it."""
        self._opened, self.trouble = None, str(error)
        for how in ("mode=ro", "immutable=1", None):  # mode=ro needs the -shm file; immutable=1 does not.
            self._db.close()
            self._db = sqlite3.connect(":memory:", isolation_level=None)
            with suppress(sqlite3.Error, UnicodeDecodeError, NotSaved):
                if how and os.path.isfile(self.path):
                    address = f"{self.path.absolute().as_uri()}?{how}"
                    with closing(sqlite3.connect(address, uri=True, timeout=0)) as source:
                        if source.execute("PRAGMA quick_check(1)").fetchone() == ("ok",):
                            source.backup(self._db)
                self._refuse_newer()
                self._upgrade()
                return

    def _inodes(self) -> tuple[int, ...]:
        """Which files lie at the library's path. SQLite goes on writing to ones that were deleted or moved."""
        found = []
        for name in (self.path, f"{self.path}-wal"):
            with suppress(OSError):
                found.append(os.stat(name).st_ino)
        return tuple(found)

    @property
    def is_gone(self) -> bool:
        """Whether the files that were opened have been deleted or moved, with all that they held."""
        return self._opened is not None and self._opened != self._inodes()

    def require_present(self) -> None:
        """Raises NotSaved if it `is_gone`."""
        if self.is_gone:
            raise self._gone()

    def _gone(self) -> NotSaved:
        return NotSaved(f"Cannot save to the library {self.path}: it is no longer there.")

    def reopen(self) -> None:
        """Connect anew if the connection is of no use. A library that has gone is waited for, never made again."""
        if self._opened == self._inodes() and not self.trouble:
            return
        if self._opened and not os.path.isfile(self.path):
            raise self._gone()
        try:
            self._open()
        except GameError as error:
            if not self.damage:
                self._use_memory_copy(error)
            raise

    def set_aside(self) -> None:
        """Move a damaged library, with its log, into a folder of its own, and begin a new one."""
        folder = self.path.parent / f"damaged {datetime.now():%Y-%m-%d} {new_id()[:6]}"
        try:
            folder.mkdir()
            try:  # Before closing where the system allows it, since closing writes the log into the file.
                self._move_to(folder)
            except PermissionError:
                self._db.close()
                self._move_to(folder)
            self.aside = folder
            self._open()
        except OSError as error:
            with suppress(OSError):
                folder.rmdir()
            self._use_memory_copy(NotSaved(f"{self.damage} It cannot be set aside: {os_reason(error)}."))
        except GameError as error:
            self._use_memory_copy(error)
        self.damage = ""

    def _move_to(self, folder: Path) -> None:
        for file in (Path(f"{self.path}{ending}") for ending in _FILES):
            if file.exists():
                file.rename(folder / file.name)

    def _damaged(self, reason: object) -> LibraryDamaged:
        self.damage = f"The library {self.path} is damaged: {reason}."
        return LibraryDamaged(self.damage)

    @contextmanager
    def _reporting_errors(self, verb: str) -> Iterator[None]:
        try:
            yield
        except UnicodeDecodeError:  # SQLite's error message can quote the damaged bytes.
            raise self._damaged("its tables cannot be read") from None
        except sqlite3.Error as error:
            code = _code(error)
            if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB) or str(error).startswith(_SIGNS_OF_DAMAGE):
                raise self._damaged(str(error).partition(" with text")[0]) from None
            sentence = f"Cannot {verb} the library {self.path}: {error}."
            if code == sqlite3.SQLITE_READONLY:  # The connection stays read-only until it is reopened.
                self.trouble = sentence
            locked_out = verb == "open" and code in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED)
            raise (GameError if locked_out or verb == "read" else NotSaved)(sentence) from None

    @contextmanager
    def _transaction(self, verb: str, begin: str) -> Iterator[sqlite3.Connection]:
        with self._reporting_errors(verb):
            self._db.execute(begin)
            try:
                yield self._db
                self._db.execute("COMMIT")
            finally:
                self._db.rollback()

    def reading(self) -> AbstractContextManager[sqlite3.Connection]:
        """A read transaction. An SQLite error within it is raised as a GameError."""
        return self._transaction("read", "BEGIN")

    @contextmanager
    def writing(self, patient: bool = True) -> Iterator[sqlite3.Connection]:
        """Raises NotSaved. Unless `patient`, it hardly waits for another process's lock."""
        if self.trouble or self.damage:
            raise NotSaved(self.trouble or self.damage)
        if self._opened != self._inodes():
            raise self._gone()
        with self._reporting_errors("save to"):
            self._db.execute(f"PRAGMA busy_timeout={_LONG_TIMEOUT_MS if patient else _SHORT_TIMEOUT_MS}")
        with self._transaction("save to", "BEGIN IMMEDIATE") as db:
            yield db
