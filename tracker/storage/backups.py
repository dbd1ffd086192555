"""Automatic backups: an ordinary .afvgame of each game for each of the last days on which it was played."""

import re
from contextlib import suppress
from datetime import date
from functools import partial
from pathlib import Path

from cards_data.frozen import frozen
from tracker.errors import GameError, os_reason
from tracker.storage import files
from tracker.storage.database import BACKUPS
from tracker.storage.library import Library, LibraryGame
from tracker.storage.snapshots import Snapshot, Snapshots
from tracker.storage.work import Work, run_now

DAYS_KEPT = 3
_FILE_NAME = re.compile(r"(?P<name>.+) [0-9]{4}-[0-9]{2}-[0-9]{2} (?P<key>[0-9a-f]{8,32})\.afvgame")
_LONGEST_NAME = 40
_FILLED_AT_ONCE = 3


@frozen
class Backup:
    path: Path
    key: str
    """That of the game in the library."""
    name: str
    made: float


def folder_of(library: Library) -> Path:
    """Where a library's backups lie. The folder may not exist yet."""
    return library.path.parent / BACKUPS


def backups(library: Library) -> list[Backup]:
    """Newest first. No file is read."""
    found = []
    with suppress(OSError):
        for path in folder_of(library).iterdir():
            if match := _FILE_NAME.fullmatch(path.name):
                with suppress(OSError):
                    found.append(Backup(path, match["key"], match["name"], path.stat().st_mtime))
    return sorted(found, key=lambda backup: (backup.made, backup.path), reverse=True)


def latest(library: Library) -> list[Backup]:
    """The newest of each game."""
    newest: dict[str, Backup] = {}
    for backup in backups(library):
        newest.setdefault(backup.key, backup)
    return list(newest.values())


def back_up(game: LibraryGame, name: str) -> None:
    """Write today's backup of a game and delete those beyond DAYS_KEPT. Raises GameError."""
    run_now(backing_up(game, name, Snapshots(game).take()))


def backing_up(game: LibraryGame, name: str, taking: Work[Snapshot]) -> Work[None]:
    """`back_up`, as work that lets taps in. `taking` gives the game's bytes."""
    folder = folder_of(game.library)
    try:
        folder.mkdir(exist_ok=True)
    except OSError as error:
        raise GameError(f"Cannot keep backups in {folder}: {os_reason(error)}.") from None
    ending = f" {date.today()} {game.key}.afvgame"
    path = folder / (files.name_for_a_file(name[:_LONGEST_NAME]) + ending)
    snapshot = yield from taking
    yield partial(files.write_bytes, path, snapshot.content)
    others = [each.path for each in backups(game.library) if each.key == game.key]
    others = [each for each in others if not files.same_file(each, path)]
    earlier = [each for each in others if not each.name.endswith(ending)]
    _remove([each for each in others if each not in earlier[: DAYS_KEPT - 1]])


def fill_in(library: Library) -> None:
    """Back up a few of the played games that have no backup, such as those of an earlier release."""
    run_now(filling_in(library))


def filling_in(library: Library) -> Work[None]:
    """`fill_in`, as work that lets taps in."""
    known = {backup.key for backup in backups(library)}
    for entry in [each for each in library.entries() if each.steps and each.key not in known][:_FILLED_AT_ONCE]:
        with suppress(GameError):  # The failure is reported when that game is opened.
            game = LibraryGame(library, entry.key)
            yield from backing_up(game, entry.name, Snapshots(game).take())


def forget(game: LibraryGame) -> None:
    """Delete every backup of a game."""
    _remove([each.path for each in backups(game.library) if each.key == game.key])


def _remove(paths: list[Path]) -> None:
    for path in paths:
        with suppress(OSError):
            path.unlink()


def restore(library: Library, backup: Backup) -> LibraryGame:
    """Take a backup into the library, beside whatever is there."""
    return library.take_in(files.read_game(backup.path), backup.key)


def restore_lost(library: Library) -> tuple[int, list[str]]:
    """Restore each game that the library lacks from its newest good backup. Returns how many, and the faults met."""
    present = {entry.key for deleted in (False, True) for entry in library.entries(deleted)}
    restored, faults = 0, []
    for newest in reversed([each for each in latest(library) if each.key not in present]):
        for backup in (each for each in backups(library) if each.key == newest.key):
            try:
                restore(library, backup)
            except GameError as error:
                faults.append(str(error))
            else:
                restored += 1
                break
    return restored, faults
