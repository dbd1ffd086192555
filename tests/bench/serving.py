"""A tablet's taps on the table page of each library given, in turn. Prints the host's CPU times as JSON."""

import json
import sys
from pathlib import Path
from time import process_time

from tests.support.player import Player
from tests.web.pages import Page
from tracker.storage.library import Library

TAPS = 360


def timed(page, key):
    """From the tap's message to its reply, with the news that follows it."""
    message = json.dumps(page.aim(key))
    began = process_time()
    reply = page.connection.receive(message)
    page.connection.news()
    taken = process_time() - began
    assert not page.hear(reply)["answer"]["refused"]
    return taken


def timed_change(app, page, turn):
    """The second of a change's two taps, which saves the step."""
    page.tap(f"PzKpfw IIIL {'ABCDEF'[turn % 6]}")
    steps = app.game.stored.revision
    taken = timed(page, "Mobility: Bogged")  # A second tap on it takes it off again.
    assert app.game.stored.revision == steps + 1
    return taken


def main(folders):
    apps = {folder.name: Player.at(Library(folder)).app for folder in folders}
    pages = {name: Page(app, "Table") for name, app in apps.items()}
    times = {name: [] for name in apps}
    for turn in range(TAPS):
        for name, app in apps.items():
            times[name].append(timed_change(app, pages[name], turn))
    print(json.dumps(times))


if __name__ == "__main__":
    main([Path(each) for each in sys.argv[1:]])
