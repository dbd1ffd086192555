"""The application as the worker runs it: one event in, and out come the page's messages and the platform's orders.

The worker saves the library's folder after each event, and only then lets the page hear of it.
"""

import json
import logging
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from tracker.errors import GameError
from tracker.storage.library import Library
from ui.app.app import App
from ui.web.alone.device import Device
from ui.web.alone.platform import BrowserPlatform
from ui.web.connection import Connection

_CHECKPOINT_PAGES = 100
"""SQLite's log is read at each start, and its usual 1,000 pages would also make one tap in 200 slow."""
_STORAGE_FAULTS = {
    "refused": "This browser will not store your games, so they are lost when afvcards closes.",
    "full": "This device's storage is full, so your latest taps are not saved.",
    "disconnected": "The browser's storage does not answer, so your latest taps are not saved.",
}


class Standalone:
    """Raises GameError if the library in `folder` is from a newer afvcards."""

    def __init__(self, folder: Path, scratch: Path, device: Device) -> None:
        library = Library(folder, recover=True)
        with library.reading() as db:
            db.execute(f"PRAGMA wal_autocheckpoint={_CHECKPOINT_PAGES}")
        self.platform = BrowserPlatform(scratch, device, lambda text: self.app.owner.warn(text))
        self.app: App = App(library, self.platform)
        self._connection = Connection(self.app)
        self.app.start()

    def hear(self, text: str) -> str:
        """Take in an event, and say what follows from it. Both are JSON."""
        replies: list[str | None] = []
        try:
            replies.append(self._act(json.loads(text)))
        except Exception:
            logging.getLogger(__name__).exception("An event failed.")
            self.app.owner.warn("Something failed, through a fault in afvcards. The log shows which taps were applied.")
            self.app.changed()
        replies.append(self._connection.news())
        outcome = {
            "replies": list(filter(None, replies)),
            "orders": self.platform.take_orders(),
            "wait": self.platform.seconds_to_wait(),
            "secret": self.app.shows_a_side,
        }
        return json.dumps(outcome)

    def _act(self, event: dict[str, Any]) -> str | None:
        app, platform = self.app, self.platform
        match event:
            case {"message": text}:
                return self._connection.receive(text)
            case {"ring": _}:
                platform.ring()
            case {"touched": _}:
                app.privacy.touched()
            case {"number": number, "answer": answer}:
                app.attempt(app.owner, partial(platform.answered, number, answer))
            case {"storage": fault}:
                platform.storage_warning = f"{_STORAGE_FAULTS[fault]} You can still play." if fault else ""
                app.changed()
            case {"device": facts}:
                platform.device = replace(platform.device, **facts)
                platform.advice, app.cannot_stay_awake = platform.device.advice(), platform.device.sleeps
                app.changed()
        return None


def start(facts: str) -> Standalone | str:
    """The application, or the sentence that says why there is none. `facts` is a `Device` as JSON.

    The library is the working folder, so that a message names its files and no folder, which a player cannot see.
    """
    try:
        return Standalone(Path(), Path("/tmp"), Device(**json.loads(facts)))
    except GameError as error:
        return str(error)
