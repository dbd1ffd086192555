"""An unexpected exception is shown and logged, and the game goes on."""

import sys
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QTimer

_LONGEST_LOG = 1_000_000


def catch_all(log: Path, show: Callable[[str], None]) -> None:
    """The same fault twice running is told once, since a fault in painting comes back with every repaint."""
    last = ("", 0.0)

    def caught(kind: type[BaseException], error: BaseException, stack: TracebackType | None) -> None:
        nonlocal last
        story = "".join(traceback.format_exception(kind, error, stack))
        repeated, last = story == last[0] and time.monotonic() - last[1] < 1, (story, time.monotonic())
        if repeated:
            return
        sys.__excepthook__(kind, error, stack)
        where = f"The details are in {log}." if _logged(log, story) else "The details could not be written down."
        words = f"Something went wrong in the app ({kind.__name__}: {str(error)[:200]}). You can play on. {where}"
        QTimer.singleShot(0, lambda: show(words))  # Not from inside the paint or the tap that failed.

    sys.excepthook = caught


def _logged(log: Path, story: str) -> bool:
    with suppress(OSError):
        if log.exists() and log.stat().st_size > _LONGEST_LOG:
            log.replace(log.with_suffix(".old.log"))
        with log.open("a", encoding="utf-8", errors="replace") as file:
            file.write(f"{time.strftime('%Y-%m-%d %H:%M:%S')}\n{story}\n")
        return True
    return False
