"""Library games that belong to a .afvgame file, and are written back to it."""

import hashlib
import os
from functools import cached_property
from pathlib import Path

from tracker.errors import GameError
from tracker.formats.afvgame import Record, decode
from tracker.storage import files
from tracker.storage.library import Library, LibraryGame


class ChangedElsewhere(GameError):
    """A linked file is no longer what was last written to it."""


class GameFile:
    """A file as it was at one moment."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.content = files.read_bytes(path)

    @cached_property
    def record(self) -> Record:
        return decode(self.content, self.path.name)

    def check(self) -> Record:
        """Raises GameError unless it is a game."""
        return self.record


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _address(path: Path) -> bytes:
    return os.fsencode(os.path.realpath(path))


def resumed(library: Library, file: GameFile) -> LibraryGame | None:
    """The library game that is linked to a file, unless the file has since changed elsewhere."""
    query = "SELECT game FROM links WHERE path = ? AND instr(digest, ?)"
    with library.reading() as db:
        known = db.execute(query, (_address(file.path), _digest(file.content))).fetchone()
    return LibraryGame(library, known[0]) if known else None


def link(game: LibraryGame, path: Path, content: bytes, steps: int) -> None:
    """From now on write the game back to `path`, which holds `content`: the game after that many steps."""
    with game.library.writing() as db:
        db.execute("REPLACE INTO links VALUES (?, ?, ?, ?)", (_address(path), game.key, _digest(content), steps))


def adopt(library: Library, file: GameFile) -> LibraryGame:
    """Import a file's game, and link it to that file."""
    game = library.take_in(file.record)
    link(game, file.path, file.content, len(file.record.steps))
    return game


def open_file(library: Library, path: Path) -> LibraryGame:
    """The library game for `path`: the one already linked, unless the file has since changed elsewhere."""
    file = GameFile(path)
    return resumed(library, file) or adopt(library, file)


def unlink(game: LibraryGame) -> None:
    """Stop writing the game back to its file. The file is left as it is."""
    with game.library.writing() as db:
        db.execute("DELETE FROM links WHERE game = ?", (game.key,))


def _link(game: LibraryGame) -> tuple[Path, str, int] | None:
    with game.library.reading() as db:
        row = db.execute("SELECT path, digest, revision FROM links WHERE game = ?", (game.key,)).fetchone()
    return (Path(os.fsdecode(row[0])), row[1], row[2]) if row else None


def linked_file(game: LibraryGame) -> Path | None:
    """The file that the game is written back to, if any."""
    found = _link(game)
    return found[0] if found else None


def write_back(game: LibraryGame) -> None:
    """Bring the linked file up to date, if there is one. A file changed elsewhere is left alone and unlinked."""
    found = _link(game)
    if not found or found[2] >= game.revision:
        return
    path = found[0]
    with files.locked(path):
        _, ours, _ = _link(game) or found  # Another window on this game may have written it meanwhile.
        if (old := _digest(files.read_bytes(path))) not in ours:
            unlink(game)
            raise ChangedElsewhere(f"{path.name} was changed elsewhere and has been left alone.")
        content, steps = game.as_file()
        with game.library.writing() as db:  # Store both digests, so that after a crash either file is recognised.
            db.execute("UPDATE links SET digest = ? WHERE game = ?", (f"{old} {_digest(content)}", game.key))
        files.write_bytes(path, content)
        link(game, path, content, steps)
