"""Library games that belong to a .afvgame file, and are written back to it."""

import hashlib
import os
from functools import cached_property, partial
from pathlib import Path

from tracker.core.history import Step
from tracker.core.state import Game
from tracker.errors import GameError
from tracker.formats.afvgame import Record, decode
from tracker.storage import files
from tracker.storage.library import Library, LibraryGame
from tracker.storage.snapshots import Snapshot, Snapshots
from tracker.storage.work import Work, run_now

Signature = tuple[int, ...]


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


def linked_game(library: Library, path: Path) -> LibraryGame | None:
    """The library game that was last linked to a path, whatever has become of the file."""
    with library.reading() as db:
        known = db.execute("SELECT game FROM links WHERE path = ?", (_address(path),)).fetchone()
    return LibraryGame(library, known[0]) if known else None


def caught_up(library: Library, file: GameFile) -> LibraryGame | None:
    """As `resumed`, but a game also resumes if only its file has been played on, having taken in those steps."""
    if game := resumed(library, file):
        return game
    if not (game := linked_game(library, file.path)):
        return None
    in_file = file.record
    try:
        steps = steps_ahead(game.record(), in_file)
    except GameError:  # The library's copy is damaged.
        return None
    if steps is None:
        return None
    if steps:
        game.catch_up(in_file, steps)
    link(game, file.path, file.content, len(in_file.steps))
    return game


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


def signature(path: Path) -> Signature:
    """It changes whenever the file does, and is empty for one that is missing."""
    try:
        found = path.stat()
    except OSError:
        return ()
    return found.st_ino, found.st_size, found.st_mtime_ns


def steps_in_file(game: LibraryGame) -> int:
    """How many of the game's steps its file is known to hold."""
    found = _link(game)
    return found[2] if found else 0


def write_back(game: LibraryGame) -> None:
    """Bring the linked file up to date, if there is one. A file changed elsewhere is left alone and unlinked."""
    try:
        run_now(writing_back(game, Snapshots(game).take()))
    except ChangedElsewhere:
        unlink(game)
        raise


def writing_back(game: LibraryGame, taking: Work[Snapshot]) -> Work[Signature | None]:
    """`write_back`, as work that lets taps in. A file changed elsewhere stays linked, for the caller to look into.

    Returns the signature of the file that it wrote, if it wrote one.
    """
    found = _link(game)
    if not found or found[2] >= game.revision:
        return None
    snapshot = yield from taking
    digest = yield partial(_digest, snapshot.content)
    while (found := _link(game)) and found[2] < snapshot.steps:
        path, ours, _ = found
        if digest not in ours:
            with game.library.writing() as db:  # Keep both digests, so that after a crash either file is recognised.
                db.execute("UPDATE links SET digest = digest || ' ' || ? WHERE game = ?", (digest, game.key))
        there, written = yield partial(_replace_if_ours, path, f"{ours} {digest}", snapshot.content)
        if written:
            with game.library.writing() as db:
                db.execute(
                    "UPDATE links SET digest = ?, revision = ? WHERE game = ? AND path = ? AND revision < ?",
                    (digest, snapshot.steps, game.key, _address(path), snapshot.steps),
                )
            return Signature(written)
        if (now := _link(game)) and there not in now[1]:  # Else another window on this game wrote it meanwhile.
            raise ChangedElsewhere(f"{path.name} was changed elsewhere and has been left alone.")
    return None


def _replace_if_ours(path: Path, ours: str, content: bytes) -> tuple[str, Signature | None]:
    """Returns the digest that the file had, and its new signature unless it was left alone."""
    with files.locked(path):
        there = _digest(files.read_bytes(path))
        return there, files.replace_file(path, content) if there in ours else None


def steps_ahead(mine: Record, in_file: Record) -> tuple[Step, ...] | None:
    """The steps by which a file has gone on from my game: none if it holds nothing new, and None if the two differ."""
    shared = min(len(mine.steps), len(in_file.steps))
    if [step.id for step in mine.steps[:shared]] != [step.id for step in in_file.steps[:shared]]:
        return None
    if _after(mine.game, in_file.steps[shared:]) != _after(in_file.game, mine.steps[shared:]):
        return None
    return in_file.steps[shared:]


def _after(game: Game, steps: tuple[Step, ...]) -> Game:
    return game.changed(change for step in steps for change in step.changes)
