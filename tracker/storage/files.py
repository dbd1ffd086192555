"""Reading and writing files so that a failure never leaves half of one."""

import hashlib
import os
import re
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from tracker.core.limits import LARGEST_FILE, megabytes
from tracker.core.parts import new_id
from tracker.errors import GameError, os_reason
from tracker.formats.afvgame import Record, decode, encode, looks_like_a_game
from tracker.play.session import Memory, Session

_LOCK_TIMEOUT = 20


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
    target = Path(os.path.realpath(path))
    draft = target.parent / f".{new_id()}.tmp"
    try:
        if target.exists() and not target.is_file():
            raise GameError(f"Cannot write {path}: it is {'a folder' if target.is_dir() else 'not an ordinary file'}.")
        if target.exists() and not os.access(target, os.W_OK):  # Renaming would replace a read-only file.
            raise GameError(f"Cannot write {path}: it is read-only.")
        with draft.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        reason = f"there is no folder {path.parent}" if isinstance(error, FileNotFoundError) else os_reason(error)
        raise GameError(f"Cannot write {path}: {reason}.") from None
    _flush_folder(target.parent)


def _flush_folder(folder: Path) -> None:
    # Makes the swap itself survive a power cut. Windows and some file systems cannot do it.
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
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
def locked(path: Path) -> Iterator[None]:
    """Keep other afvcards processes off `path`. The lock lies in the temporary folder, not among the games."""
    from filelock import FileLock, Timeout  # Imported here because start-up does not need it.

    digest = hashlib.sha256(os.fsencode(os.path.realpath(path))).hexdigest()[:32]
    lock = FileLock(Path(tempfile.gettempdir(), f"afvcards-{digest}.lock"), mode=0o666)
    try:
        lock.acquire(timeout=_LOCK_TIMEOUT)
    except Timeout:
        raise GameError(f"{path.name} is in use by another afvcards.") from None
    except OSError as error:
        raise GameError(f"Cannot lock {path.name}: {os_reason(error)}.") from None
    try:
        yield
    finally:
        lock.release()


@contextmanager
def editing(path: Path) -> Iterator[Session]:
    """Play on a file in place. It is rewritten only if a step was made and nothing failed."""
    with locked(path):
        record = read_game(path)
        session = Session(Memory(record.game, record.steps))
        yield session
        if len((played := session.record()).steps) > len(record.steps):
            write_game(path, played)
