"""The library of games, with one durable transaction for each step."""

import json
import os
import sqlite3
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import Any

from cards_data.frozen import frozen
from tracker.core.history import Step
from tracker.core.limits import check_steps
from tracker.core.parts import GAME, LONGEST_NAME, new_id
from tracker.core.state import TABLE, Game, Kind
from tracker.errors import GameError, NotSaved, Outdated
from tracker.formats.afvgame import Record, encode, read_state, read_step, step_line
from tracker.games.part_types import read_part, stored_form
from tracker.storage.database import LIBRARY_FORMAT as LIBRARY_FORMAT
from tracker.storage.database import Database


def home() -> Path:
    """The folder of the library and the player's own cards: AFVCARDS_HOME, or the platform's data folder."""
    import platformdirs  # A browser has no use for it.

    return Path(os.environ.get("AFVCARDS_HOME") or platformdirs.user_data_dir("afvcards", appauthor=False))


@frozen
class GameSummary:
    key: str
    game_id: str
    kind: Kind
    name: str
    date: str | None
    used: float
    steps: int
    copy_for: str | None = None
    """The name of the side, or "the table", if this is a copy that was exported for it."""


class Library(Database):
    def entries(self, deleted: bool = False) -> list[GameSummary]:
        """The games, or the deleted ones. The one last used comes first."""
        query = (
            "SELECT key, id, kind, used, revision FROM games WHERE (key IN (SELECT game FROM deleted)) = ? "
            "ORDER BY used DESC, rowid DESC"
        )
        with self.reading() as db:
            return [_summary(db, *row) for row in db.execute(query, (deleted,)).fetchall()]

    def add(self, record: Record, key: str | None = None) -> "LibraryGame":
        """Put a game in the library, beside any other copy of it. It takes `key` if that is free."""
        with self.writing() as db:
            return LibraryGame(self, _insert(db, key, record))

    def take_in(self, record: Record, key: str | None = None) -> "LibraryGame":
        """Import a game. One that is here already, the same in every part and step, is not doubled."""
        return self.copy_of(record) or self.add(record, key)

    def copy_of(self, record: Record, deleted: bool = False) -> "LibraryGame | None":
        """The game, or the deleted one, that is the same in every part and step."""
        for entry in self.entries(deleted):
            if (entry.game_id, entry.steps) == (record.game.id, len(record.steps)):
                existing = LibraryGame(self, entry.key)
                with suppress(GameError):  # If the copy here is damaged, import the new one beside it.
                    if existing.record() == record:
                        return existing
        return None

    def duplicate(self, record: Record) -> "LibraryGame":
        """Add a game with the same state and history, under an id and a name of its own."""
        name, taken = record.game.seen_by(TABLE).name, {entry.name for entry in self.entries()}
        endings = (" (copy)" if n == 1 else f" (copy {n})" for n in count(1))
        fresh = next(new for end in endings if (new := name[: LONGEST_NAME - len(end)] + end) not in taken)
        game = replace(record.game, id=new_id()).with_parts([(TABLE, GAME, "name", fresh)])
        return self.add(Record(game, record.steps))


class LibraryGame:
    """One game of the library: the store of a Session."""

    def __init__(self, library: Library, key: str) -> None:
        self.library = library
        self.key = key
        self.revision = 0
        """How many steps the game had when this process last loaded or changed it."""
        self._last_made: tuple[str, int, Step] | None = None
        """The step last committed, with its game's key and its number. Undo's label then needs no query."""

    @contextmanager
    def _reporting_damage(self) -> Iterator[None]:
        try:
            yield
        except (ValueError, TypeError) as fault:
            raise GameError(f"This game is damaged in the library ({fault}). Look under Library, Backups.") from None

    def load(self) -> Game:
        """Read the game and update `revision`. Raises GameError if it has gone or is damaged."""
        with self.library.reading() as db:
            head = db.execute("SELECT id, kind, revision FROM games WHERE key = ?", (self.key,)).fetchone()
            rows = db.execute("SELECT seen_by, owner, name, value FROM parts WHERE game = ?", (self.key,)).fetchall()
        if head is None:
            raise GameError("This game is no longer in the library.")
        with self._reporting_damage():
            game = read_state(head[0], head[1], ((*row[:3], json.loads(row[3])) for row in rows))
        self.revision = head[2]
        return game

    def newest_first(self) -> Iterator[Step]:
        """The steps up to `revision`, read as they are asked for."""
        # Each query reads more rows than the last: Undo's label needs the last step or two, an export all of them.
        query = "SELECT number, step FROM steps WHERE game = ? AND number <= ? ORDER BY number DESC LIMIT ?"
        newest, page = self.revision, 2
        if self._last_made and self._last_made[:2] == (self.key, newest):
            yield self._last_made[2]
            newest -= 1
        while newest > 0:
            with self.library.reading() as db:
                rows = db.execute(query, (self.key, newest, page)).fetchall()
            for number, text in rows:
                with self._reporting_damage():
                    step = read_step(json.loads(text), "step", str(number))
                yield step
            newest, page = newest - page, page * 4

    def record(self) -> Record:
        """Load the game with its whole history."""
        return Record(self.load(), tuple(self.newest_first())[::-1])

    def steps_after(self, number: int, most: int) -> list[Step]:
        """Up to `most` of the steps after the first `number`, oldest first. Raises GameError if one is missing."""
        wanted = min(most, self.revision - number)
        query = "SELECT number, step FROM steps WHERE game = ? AND number > ? ORDER BY number LIMIT ?"
        with self.library.reading() as db:
            rows = db.execute(query, (self.key, number, wanted)).fetchall()
        with self._reporting_damage():
            if len(rows) < wanted:
                raise ValueError("a step is missing")
            return [read_step(json.loads(text), "step", str(place)) for place, text in rows]

    def as_file(self) -> tuple[bytes, int]:
        """The game as the library has it now, and its number of steps."""
        record = LibraryGame(self.library, self.key).record()  # `self.record()` would hide that this one is behind.
        return encode(record), len(record.steps)

    def commit(self, step: Step, game: Game) -> None:
        """Save one step durably. Raises Outdated if another process was first, and NotSaved if it cannot write."""
        check_steps(self.revision + 1)
        with self.library.writing() as db:
            if (revision := _revision(db, self.key)) is None:
                raise NotSaved("This game is no longer in the library.")
            if revision != self.revision:
                raise Outdated("Another window changed this game first. It has been reloaded; please tap again.")
            self._append(db, [step])
        self.revision += 1
        self._last_made = (self.key, self.revision, step)

    def catch_up(self, record: Record, unsaved: Sequence[Step]) -> None:
        """Save the steps at the end of `record`. If another window has played on, it becomes a game of its own."""
        with self.library.writing(patient=False) as db:
            if _revision(db, self.key) == self.revision:
                self._append(db, unsaved)
                key, revision = self.key, self.revision + len(unsaved)
            else:
                key, revision = _insert(db, self.key, record), len(record.steps)
        self.key, self.revision = key, revision

    def is_behind(self) -> bool:
        """Whether another process has changed the game since this one loaded it."""
        with self.library.reading() as db:
            return _revision(db, self.key) not in (None, self.revision)

    def _append(self, db: sqlite3.Connection, steps: Sequence[Step]) -> None:
        db.execute("UPDATE games SET revision = revision + ? WHERE key = ?", (len(steps), self.key))
        _write_parts(db, self.key, ((c.seen_by, c.owner, c.part, c.after) for step in steps for c in step.changes))
        _write_steps(db, self.key, self.revision + 1, steps)
        self._use(db)

    def _use(self, db: sqlite3.Connection) -> None:
        """A game that someone is playing is the last used, and is not deleted."""
        db.execute("UPDATE games SET used = ? WHERE key = ?", (time.time(), self.key))
        db.execute("DELETE FROM deleted WHERE game = ?", (self.key,))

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
            db.execute("UPDATE games SET screen = ? WHERE key = ?", (json.dumps(screen), self.key))
            self._use(db)

    def delete(self) -> None:
        """Put it among the deleted games, where it stays whole."""
        with self.library.writing() as db:
            db.execute("REPLACE INTO deleted SELECT key FROM games WHERE key = ?", (self.key,))

    def bring_back(self) -> None:
        """Take it out of the deleted games."""
        with self.library.writing() as db:
            db.execute("DELETE FROM deleted WHERE game = ?", (self.key,))

    def erase(self) -> bool:
        """Remove it for good, if it is still among the deleted games."""
        with self.library.writing() as db:
            erased = db.execute("DELETE FROM games WHERE key IN (SELECT game FROM deleted WHERE game = ?)", (self.key,))
            return erased.rowcount > 0

    def discard_if_unplayed(self) -> None:
        """Remove it for good if it has no steps."""
        with self.library.writing() as db:
            db.execute("DELETE FROM games WHERE key = ? AND revision = 0", (self.key,))


def _summary(db: sqlite3.Connection, key: str, game_id: str, kind: Kind, used: float, steps: int) -> GameSummary:
    def part(owner: str, name: str) -> Any:
        """A damaged part must not keep the other games off the list."""
        query = "SELECT value FROM parts WHERE game = ? AND seen_by = ? AND owner = ? AND name = ?"
        row = db.execute(query, (key, TABLE, owner, name)).fetchone()
        with suppress(ValueError, TypeError):
            return read_part(owner, name, json.loads(row[0]))

    audience = part(GAME, "copy_for")
    whose = audience and (part(f"side:{audience}", "name") or "the table")
    return GameSummary(key, game_id, kind, part(GAME, "name") or "Game", part(GAME, "date"), used, steps, whose)


def _revision(db: sqlite3.Connection, key: str) -> int | None:
    row = db.execute("SELECT revision FROM games WHERE key = ?", (key,)).fetchone()
    return row[0] if row else None


def _insert(db: sqlite3.Connection, wanted: str | None, record: Record) -> str:
    key, game = wanted if wanted and _revision(db, wanted) is None else new_id(), record.game
    db.execute(
        "INSERT INTO games (key, id, kind, revision, used) VALUES (?, ?, ?, ?, ?)",
        (key, game.id, game.kind, len(record.steps), time.time()),
    )
    _write_parts(db, key, game.parts())
    _write_steps(db, key, 1, record.steps)
    return key


def _write_parts(db: sqlite3.Connection, key: str, parts: Iterable[tuple[str, str, str, object]]) -> None:
    for *where, value in parts:
        if value is None:
            db.execute("DELETE FROM parts WHERE game = ? AND seen_by = ? AND owner = ? AND name = ?", (key, *where))
        else:
            db.execute("REPLACE INTO parts VALUES (?, ?, ?, ?, ?)", (key, *where, json.dumps(stored_form(value))))


def _write_steps(db: sqlite3.Connection, key: str, first: int, steps: Iterable[Step]) -> None:
    rows = ((key, number, step_line(step)) for number, step in enumerate(steps, first))
    db.executemany("INSERT INTO steps VALUES (?, ?, ?)", rows)
