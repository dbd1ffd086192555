"""Reading and writing files so that a failure never leaves half of one."""

import os
import re
import shutil
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from tracker.core.limits import LARGEST_FILE, megabytes
from tracker.core.parts import new_id
from tracker.errors import GameError, os_reason
from tracker.formats.afvgame import Record, decode, encode, looks_like_a_game
from tracker.play.session import Memory, Session
from tracker.storage.locks import locked as locked
from tracker.storage.locks import try_to_lock

_DRAFT = re.compile(r"\.(afvcards-)?[0-9a-f]{16}\.tmp")
"""Without the word it may be an earlier release's."""
_IN_USE_ON_WINDOWS = (5, 32, 33)
_YOUNG_S = 60


def read_bytes(path: Path) -> bytes:
    """A file's content, or a GameError if it cannot be read or is larger than LARGEST_FILE."""
    try:
        if path.is_dir():
            raise GameError(f"Cannot read {path}: it is a folder.")
        with path.open("rb") as file:
            size = os.fstat(file.fileno()).st_size
            content = file.read(LARGEST_FILE + 1) if size <= LARGEST_FILE else b""
    except OSError as error:
        raise GameError(f"Cannot read {path}: {os_reason(error)}.") from None
    if max(size, len(content)) > LARGEST_FILE:
        raise GameError(f"{path.name} is too large: the limit is {megabytes(LARGEST_FILE)}.")
    return content


def read_game(path: Path) -> Record:
    """The game in a file, or a GameError that says what is wrong with the file."""
    return decode(read_bytes(path), path.name)


def write_game(path: Path, record: Record) -> None:
    """The bytes are read back first, so that no file is written which would then be refused."""
    content = encode(record)
    decode(content, f"Cannot write {path}: the game")
    write_bytes(path, content)


def write_pdf(path: Path, content: bytes) -> None:
    """Write a PDF safely. Raises GameError if that fails, or would replace a game."""
    write_report(path, content, "PDF")


def write_report(path: Path, content: bytes, kind: str) -> None:
    """A PDF or a CSV file replaces an older one freely, but never a game, whatever that is called."""
    if os.path.isfile(path) and looks_like_a_game(read_bytes(path)):
        raise GameError(f"{path} is a game, and a {kind} will not replace it. Choose another name.")
    write_bytes(path, content)


def write_bytes(path: Path, content: bytes) -> None:
    """Write beside the target, flush, then swap: the target is either the old file or the new one."""
    replace_file(path, content)


def replace_file(path: Path, content: bytes) -> tuple[int, int, int]:
    """As `write_bytes`. Returns the new file's inode, size and time, as they were before another could change it."""
    target = Path(os.path.realpath(path))
    draft = target.parent / f".afvcards-{new_id()}.tmp"
    sweep_drafts(target.parent)
    try:
        if target.exists() and not target.is_file():
            raise GameError(f"Cannot write {path}: it is {'a folder' if target.is_dir() else 'not an ordinary file'}.")
        if target.exists() and not os.access(target, os.W_OK):  # Renaming would replace a read-only file.
            raise GameError(f"Cannot write {path}: it is read-only.")
        with draft.open("xb") as file:
            try_to_lock(file.fileno())  # The lock keeps clean-up from deleting it as a stale temporary file.
            if target.exists():
                _give_same_access(target, draft)
            file.write(content)
            file.flush()
            _flush(file.fileno())
            written = os.fstat(file.fileno())
            if sys.platform == "win32":  # It cannot rename a file that is open.
                file.close()
            draft.replace(target)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        raise GameError(f"Cannot write {path}: {_why_not_written(error, path)}.") from None
    _flush_folder(target.parent)
    return written.st_ino, written.st_size, written.st_mtime_ns


def _give_same_access(target: Path, draft: Path) -> None:
    """Another account that shares the file keeps its access, and no other gains any."""
    shutil.copymode(target, draft)
    if sys.platform != "win32":
        with suppress(OSError):
            os.chown(draft, -1, target.stat().st_gid)


def _why_not_written(error: OSError, path: Path) -> str:
    if isinstance(error, FileNotFoundError):
        return f"there is no folder {path.parent}"
    if getattr(error, "winerror", None) in _IN_USE_ON_WINDOWS and path.exists():
        return "it may be open in another program, such as a PDF viewer. Close it there, and try again"
    return os_reason(error)


def sweep_drafts(folder: Path) -> None:
    """Delete the drafts that a kill has left in a folder, since they can hold secrets."""
    with suppress(OSError):
        for match in filter(None, map(_DRAFT.fullmatch, os.listdir(folder))):
            with suppress(OSError):
                _remove_if_left(folder / match[0], is_surely_ours=bool(match[1]))


def _remove_if_left(draft: Path, is_surely_ours: bool) -> None:
    if not draft.is_file():
        return
    with draft.open("rb") as file:
        if not try_to_lock(file.fileno()):
            return
        start = file.read(200)
    if not start and time.time() - draft.stat().st_mtime < _YOUNG_S:  # Its writer may be about to lock it.
        return
    if is_surely_ours or looks_like_a_game(start):
        draft.unlink()


def _flush(descriptor: int) -> None:
    """On macOS, fsync leaves the data in the drive's own cache. A drive that knows no better flush gets fsync."""
    if sys.platform == "darwin":
        import fcntl

        with suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
    os.fsync(descriptor)


def _flush_folder(folder: Path) -> None:
    # Makes the swap itself survive a power cut. Windows and some file systems cannot do it.
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            _flush(descriptor)
        finally:
            os.close(descriptor)


def name_for_a_file(text: str) -> str:
    """The text without the characters that some system forbids in a file's name."""
    return re.sub(r'[\\/:*?"<>|]+', "-", text).strip(". ") or "Game"


def same_file(one: Path, other: Path) -> bool:
    """Whether two paths lead to one existing file."""
    try:
        return one.samefile(other)
    except OSError:
        return False


@contextmanager
def editing(path: Path) -> Iterator[Session]:
    """Play on a file in place. It is rewritten only if a step was made and nothing failed."""
    with locked(path):
        record = read_game(path)
        session = Session(Memory(record.game, record.steps))
        yield session
        if len((played := session.record()).steps) > len(record.steps):
            write_game(path, played)
