"""Library games that belong to a .afvgame file, and are written back to it."""

import hashlib
import os
from pathlib import Path

from tracker import files
from tracker.document import decode, encode
from tracker.errors import GameError
from tracker.library import Library, Shelved


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def open_file(library: Library, path: Path) -> Shelved:
    """The library game for `path`: the one already linked, unless the file has since changed elsewhere."""
    content = files.read_bytes(path)
    address, digest = os.fsencode(path.resolve()), _digest(content)
    with library.reading() as db:
        known = db.execute("SELECT game FROM links WHERE path = ? AND digest = ?", (address, digest)).fetchone()
    if known:
        return Shelved(library, known[0])
    record = decode(content, path.name)
    game = library.take_in(record)
    with library.writing() as db:
        db.execute("REPLACE INTO links VALUES (?, ?, ?, ?)", (address, game.key, digest, len(record.steps)))
    return game


def _link(game: Shelved) -> tuple[Path, str, int] | None:
    with game.library.reading() as db:
        row = db.execute("SELECT path, digest, revision FROM links WHERE game = ?", (game.key,)).fetchone()
    return (Path(os.fsdecode(row[0])), row[1], row[2]) if row else None


def linked_file(game: Shelved) -> Path | None:
    link = _link(game)
    return link[0] if link else None


def write_back(game: Shelved) -> None:
    """Bring the linked file up to date, if there is one. A file changed elsewhere is left alone and unlinked."""
    link = _link(game)
    if not link or link[2] >= game.revision:
        return
    path = link[0]
    with files.locked(path):
        _, digest, _ = _link(game) or link  # Another window on this game may have written it meanwhile.
        if _digest(files.read_bytes(path)) != digest:
            with game.library.writing() as db:
                db.execute("DELETE FROM links WHERE game = ?", (game.key,))
            raise GameError(f"{path.name} was changed elsewhere and has been left alone.")
        record = Shelved(game.library, game.key).record()
        content = encode(record)
        files.write_bytes(path, content)
        with game.library.writing() as db:
            db.execute(
                "UPDATE links SET digest = ?, revision = ? WHERE game = ?",
                (_digest(content), len(record.steps), game.key),
            )
