"""Kills a process that is playing, again and again, and looks at what it left.

Run as: python -m tests.support.kill_loop FOLDER N
"""

import os
import random
import signal
import sys
import time
from contextlib import closing
from itertools import count
from pathlib import Path

from tests.support.table import opening
from tracker.asl.actions.notes import WriteNote
from tracker.core.parts import GAME
from tracker.core.state import TABLE
from tracker.formats.afvgame import Record
from tracker.play.session import Session
from tracker.storage import backups, files, linked_files
from tracker.storage.fallback_store import FallbackStore
from tracker.storage.library import Library


def taps_in(record):
    """Each tap writes its own number, so state and history must agree."""
    assert [step.changes[0].after for step in record.steps] == [str(n + 1) for n in range(len(record.steps))]
    assert int(record.game.value(TABLE, GAME, "note") or 0) == len(record.steps)
    return len(record.steps)


def play(home, path, shown):
    """As the app does, but with no pause between writes. A byte goes out for each tap that would show as done."""
    game = linked_files.open_file(Library(home, recover=True), path)
    session = Session(keeper := FallbackStore(game))
    for tap in count(game.revision + 1):
        session.do(WriteNote(text=str(tap)))
        assert not keeper.trouble
        os.write(shown, b".")
        linked_files.write_back(game) if tap % 3 else backups.back_up(game, "Game")


def kill_once(home, path, chance):
    """Returns how many taps were shown."""
    ours, theirs = os.pipe()
    if not (child := os.fork()):
        try:
            play(home, path, theirs)
        finally:
            os._exit(1)
    os.close(theirs)
    with open(ours, "rb") as shown:
        first = shown.read(1) if chance.random() < 0.8 else b""  # The rest die while the library is opening.
        time.sleep(chance.uniform(0, 0.015))
        os.kill(child, signal.SIGKILL)
        assert os.WIFSIGNALED(os.waitpid(child, 0)[1]), "it failed by itself"
        return len(first + shown.read())


def main(folder, kills):
    chance, game, total = random.Random(8), opening([(1, "PzKpfw IVH")]), 0
    for kill in range(kills):
        if kill % 20 == 0:
            home, path, taps = folder / f"home {kill}", folder / f"{kill}.afvgame", 0
            files.write_game(path, Record(game))
        shown = kill_once(home, path, chance)
        with closing(Library(home)) as library:
            resumed = linked_files.open_file(library, path)
            kept = taps_in(resumed.record())
            assert taps + shown <= kept <= taps + shown + 1, f"kill {kill}: {taps} + {shown} shown, {kept} kept"
            assert len(library.entries()) == 1
            assert all(
                taps_in(files.read_game(file)) <= kept for file in (path, *(b.path for b in backups.backups(library)))
            )
            if kill % 5 == 0:
                linked_files.write_back(resumed)
                assert taps_in(files.read_game(path)) == kept
        taps, total = kept, total + shown
    print(kills, "kills,", total, "taps")


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]))
