"""Steady tapping on a game that is linked to a file, so that write-backs and backups fall among the taps.

Prints the times as JSON. Each runs from when the finger was due to lift, so a tap that had to wait counts its wait.
"""

import json
import shutil
import sys
from pathlib import Path
from time import perf_counter

from PySide6.QtCore import QEventLoop, Qt, QTimer

from tests.bench.tapping import aim, opened
from tracker.storage import backups, files, linked_files
from tracker.storage.library import Library, LibraryGame
from ui.qt.launch import application

SECONDS, BETWEEN_MS = 30, 60


def linked_copy(folder):
    library = Library(shutil.copytree(folder, folder.with_name(f"{folder.name}-linked")))
    game, path = LibraryGame(library, library.entries()[0].key), library.path.with_name("game.afvgame")
    content, steps = game.as_file()
    files.write_bytes(path, content)
    linked_files.link(game, path, content, steps)
    library.close()
    return path


def idle(milliseconds):
    """As the app's own event loop does."""
    loop = QEventLoop()
    timer = QTimer(singleShot=True, timerType=Qt.TimerType.PreciseTimer)
    timer.timeout.connect(loop.quit)
    timer.start(milliseconds)
    loop.exec()


def main(folder):
    application()
    path = linked_copy(folder)
    finger, times, versions = opened(path.parent), [], set()
    idle(1000)
    end = perf_counter() + SECONDS
    while perf_counter() < end:
        point, check = aim(finger, len(times))
        due = perf_counter() + BETWEEN_MS / 1000
        idle(BETWEEN_MS)
        finger.touch("release", point)
        finger.settle()
        times.append(perf_counter() - due)
        check()
        versions.add(path.stat().st_mtime_ns)
    assert len(versions) > 10 and backups.backups(finger.app.library), "nothing was written among the taps"
    print(json.dumps(times), flush=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
