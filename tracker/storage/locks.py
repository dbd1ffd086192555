"""Keeping other afvcards processes off a file, whichever account runs them. No lock is left behind."""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from tracker.errors import GameError, os_reason

_TIMEOUT_S, _PAUSE_S = 20, 0.02


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Hold `path` from reading it until it has been replaced, once. Raises GameError if it cannot be had."""
    with ExitStack() as held:
        try:
            held.enter_context(_lock(Path(os.path.realpath(path))))
        except TimeoutError:
            raise GameError(f"{path.name} is in use by another afvcards.") from None
        except (FileNotFoundError, NotADirectoryError):
            pass  # It has no folder, which reading or writing it will say.
        except OSError as error:
            raise GameError(f"Cannot lock {path.name}: {os_reason(error)}.") from None
        yield


if sys.platform == "win32":

    @contextmanager
    def _lock(target: Path) -> Iterator[None]:
        """Windows cannot replace a file that is open, so the lock is a file beside it, which goes on release."""
        from filelock import FileLock

        target.parent.stat()  # Else the lock would make the folder.
        with FileLock(target.with_name(f".{target.name}.lock"), timeout=_TIMEOUT_S):
            yield

    def try_to_lock(descriptor: int) -> bool:
        """Windows itself refuses to delete a file that is open."""
        return True

elif sys.platform == "emscripten":

    @contextmanager
    def _lock(target: Path) -> Iterator[None]:
        """In a browser there is no other process."""
        yield

    def try_to_lock(descriptor: int) -> bool:
        return True

else:
    import fcntl

    @contextmanager
    def _lock(target: Path) -> Iterator[None]:
        """The lock is on the file itself, or on its folder while there is no such file."""
        deadline = time.monotonic() + _TIMEOUT_S
        while True:
            subject = _file_or_folder(target)
            writable = subject == target and os.access(target, os.W_OK)  # NFS locks only what is open for writing.
            descriptor = os.open(subject, os.O_RDWR if writable else os.O_RDONLY)
            try:
                # The last holder may have replaced the file, and so left this lock on the old one.
                if try_to_lock(descriptor) and os.path.samestat(os.fstat(descriptor), _file_or_folder(target).stat()):
                    yield
                    return
            finally:
                os.close(descriptor)
            if time.monotonic() > deadline:
                raise TimeoutError
            time.sleep(_PAUSE_S)

    def _file_or_folder(target: Path) -> Path:
        return target if os.path.isfile(target) else target.parent

    def try_to_lock(descriptor: int) -> bool:
        """Lock an open file until it is closed. Returns False if another holds it."""
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            return False
        except OSError:  # This file system has no locks.
            return True
        return True
