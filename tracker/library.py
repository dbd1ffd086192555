"""The library of games: SQLite, with one durable transaction for each step."""

import json
import os
import sqlite3
import time
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from pathlib import Path

import platformdirs

from tracker.document import Record, read_state, read_step, step_data
from tracker.errors import GameError, NotSaved, Outdated, os_reason
from tracker.history import Step
from tracker.parts import GAME, new_id
from tracker.state import TABLE, Game, Kind
from tracker.stored import stored_form

LIBRARY_FORMAT = 2
_SAVE = "save to"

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
)


def home() -> Path:
    return Path(os.environ.get("AFVCARDS_HOME") or platformdirs.user_data_dir("afvcards", appauthor=False))


@dataclass(frozen=True)
class Entry:
    key: str
    game_id: str
    kind: Kind
    name: str
    date: str | None
    used: float
    steps: int


class Library:
    """One connection, for use by the thread that opened it."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / "library.sqlite"
        try:
            folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise GameError(f"Cannot keep games in {folder}: {os_reason(error)}.") from None
        with self._explained("open"):
            self._db = sqlite3.connect(self.path, isolation_level=None, timeout=5)
        try:
            self._prepare()
        except GameError:
            self.close()
            raise

    def _prepare(self) -> None:
        with self._explained("open"):
            version = self._db.execute("PRAGMA user_version").fetchone()[0]
            if version > LIBRARY_FORMAT:
                raise GameError(f"The library {self.path} was made by a newer afvcards. Update afvcards to open it.")
            for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON"):
                self._db.execute(f"PRAGMA {pragma}")
        if version < LIBRARY_FORMAT:  # Format 1 has the same tables, and its parts and steps are read as they are.
            with self.writing() as db:
                for table in _TABLES:
                    db.execute(table)
                db.execute(f"PRAGMA user_version={LIBRARY_FORMAT}")

    def close(self) -> None:
        self._db.close()

    @contextmanager
    def _explained(self, verb: str) -> Iterator[None]:
        try:
            yield
        except sqlite3.Error as error:
            failure = NotSaved if verb == _SAVE else GameError
            raise failure(f"Cannot {verb} the library {self.path}: {error}.") from None

    @contextmanager
    def _transaction(self, verb: str, begin: str) -> Iterator[sqlite3.Connection]:
        with self._explained(verb):
            self._db.execute(begin)
            try:
                yield self._db
                self._db.execute("COMMIT")
            finally:
                self._db.rollback()

    def reading(self) -> AbstractContextManager[sqlite3.Connection]:
        return self._transaction("read", "BEGIN")

    def writing(self) -> AbstractContextManager[sqlite3.Connection]:
        return self._transaction(_SAVE, "BEGIN IMMEDIATE")

    def entries(self) -> list[Entry]:
        """The games, the one last used first."""
        part = f"(SELECT value FROM parts WHERE game = key AND seen_by = '{TABLE}' AND owner = '{GAME}' AND name = ?)"
        query = (
            f"SELECT key, id, kind, coalesce(json_extract({part}, '$'), 'Game'), json_extract({part}, '$'), used, "
            "revision FROM games ORDER BY used DESC, rowid DESC"
        )
        with self.reading() as db:
            return [Entry(*row) for row in db.execute(query, ("name", "date"))]

    def add(self, record: Record) -> "Shelved":
        """Put a game in the library, beside any other copy of it."""
        key, game = new_id(), record.game
        with self.writing() as db:
            db.execute(
                "INSERT INTO games (key, id, kind, revision, used) VALUES (?, ?, ?, ?, ?)",
                (key, game.id, game.kind, len(record.steps), time.time()),
            )
            _write_parts(db, key, game.parts())
            _write_steps(db, key, 1, record.steps)
        return Shelved(self, key)

    def take_in(self, record: Record) -> "Shelved":
        """Import a game. One that is here already, the same in every part and step, is not doubled."""
        for entry in self.entries():
            if (entry.game_id, entry.steps) == (record.game.id, len(record.steps)):
                twin = Shelved(self, entry.key)
                try:
                    if twin.record() == record:
                        return twin
                except GameError:
                    continue  # The copy here is damaged, which is a good reason to import another.
        return self.add(record)


class Shelved:
    """One game of the library: the store of a Session."""

    def __init__(self, library: Library, key: str) -> None:
        self.library = library
        self.key = key
        self.revision = 0
        """How many steps the game had when this process last loaded or changed it."""

    @contextmanager
    def _intact(self) -> Iterator[None]:
        try:
            yield
        except ValueError as fault:
            raise GameError(f"This game is damaged in the library ({fault}).") from None

    def load(self) -> Game:
        with self.library.reading() as db:
            head = db.execute("SELECT id, kind, revision FROM games WHERE key = ?", (self.key,)).fetchone()
            rows = db.execute("SELECT seen_by, owner, name, value FROM parts WHERE game = ?", (self.key,)).fetchall()
        if head is None:
            raise GameError("This game is no longer in the library.")
        with self._intact():
            game = read_state(head[0], head[1], ((*row[:3], json.loads(row[3])) for row in rows))
        self.revision = head[2]
        return game

    def newest_first(self) -> Iterator[Step]:
        # Pages grow as they go: Undo's label needs the last step or two, an export all of them.
        query = "SELECT number, step FROM steps WHERE game = ? AND number <= ? ORDER BY number DESC LIMIT ?"
        newest, page = self.revision, 2
        while newest > 0:
            with self.library.reading() as db:
                rows = db.execute(query, (self.key, newest, page)).fetchall()
            for number, text in rows:
                with self._intact():
                    step = read_step(json.loads(text), "step", str(number))
                yield step
            newest, page = newest - page, page * 4

    def record(self) -> Record:
        return Record(self.load(), tuple(self.newest_first())[::-1])

    def commit(self, step: Step, game: Game) -> None:
        with self.library.writing() as db:
            moved = db.execute(
                "UPDATE games SET revision = revision + 1, used = ? WHERE key = ? AND revision = ?",
                (time.time(), self.key, self.revision),
            )
            if not moved.rowcount:
                raise Outdated("Another window changed this game first. It has been reloaded; please tap again.")
            _write_parts(db, self.key, ((c.seen_by, c.owner, c.part, c.after) for c in step.changes))
            _write_steps(db, self.key, self.revision + 1, [step])
        self.revision += 1

    def screen(self) -> dict[str, str]:
        """Where the app last stood in this game. It is no part of the game, and anything odd is ignored."""
        with self.library.reading() as db:
            row = db.execute("SELECT screen FROM games WHERE key = ?", (self.key,)).fetchone()
        try:
            return {name: value for name, value in json.loads(row[0]).items() if isinstance(value, str)}
        except (ValueError, TypeError, AttributeError):
            return {}

    def remember(self, screen: dict[str, str]) -> None:
        """Keep the screen, and make this the game last used."""
        with self.library.writing() as db:
            db.execute(
                "UPDATE games SET screen = ?, used = ? WHERE key = ?",
                (json.dumps(screen), time.time(), self.key),
            )

    def discard_if_unplayed(self) -> None:
        with self.library.writing() as db:
            db.execute("DELETE FROM games WHERE key = ? AND revision = 0", (self.key,))


def _write_parts(db: sqlite3.Connection, key: str, parts: Iterable[tuple[str, str, str, object]]) -> None:
    for *where, value in parts:
        if value is None:
            db.execute("DELETE FROM parts WHERE game = ? AND seen_by = ? AND owner = ? AND name = ?", (key, *where))
        else:
            db.execute("REPLACE INTO parts VALUES (?, ?, ?, ?, ?)", (key, *where, json.dumps(stored_form(value))))


def _write_steps(db: sqlite3.Connection, key: str, first: int, steps: Iterable[Step]) -> None:
    rows = ((key, number, json.dumps(step_data(step))) for number, step in enumerate(steps, first))
    db.executemany("INSERT INTO steps VALUES (?, ?, ?)", rows)
