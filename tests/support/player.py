"""A player with no toolkit. He finds nodes by their accessible names, as `Finger` and `Tablet` do."""

import json
import secrets
from contextlib import suppress
from pathlib import Path

from tracker.core.state import TABLE
from tracker.errors import GameError
from ui.app.app import App
from ui.app.client import Origin, Seat
from ui.app.codec import from_data, to_data
from ui.app.navigation import Navigation
from ui.app.platform import Platform
from ui.nodes.actions import Action, Close, Dismiss
from ui.nodes.frame import Bar
from ui.nodes.nodes import Key, SearchField
from ui.nodes.walk import all_words, own_words, walk
from ui.screens.registry import screens_of


class PlatformForTests(Platform):
    """Its clock moves only on `wait`, and its dialogs stay open until the player answers them."""

    abilities = frozenset({"linked files", "full screen"})

    def __init__(self):
        self.now, self.jobs = 0.0, []
        self.dialog = self.suggested = self.clipboard = self.display = None
        self.awake = False

    def call_later(self, seconds, job):
        self.jobs.append(entry := [self.now + seconds, job])

        def cancel():
            with suppress(ValueError):
                self.jobs.remove(entry)

        return cancel

    def wait(self, seconds):
        end = self.now + seconds
        while due := [entry for entry in self.jobs if entry[0] <= end]:
            entry = min(due, key=lambda each: each[0])
            self.jobs.remove(entry)
            self.now = entry[0]
            entry[1]()
        self.now = end

    def pick_files(self, title, kind, use, many=False):
        self.dialog = use

    def save_file(self, title, name, kind, write):
        self.dialog, self.suggested = lambda paths: write(paths[0]), name

    def make_pdf(self, job, listener):
        def make():
            try:
                printout = job.run(listener.progressed)
            except GameError as error:
                listener.failed(str(error))
            else:
                listener.made(printout.pdf, printout.pages, printout.warning)

        return self.call_later(0, make)

    def scale_picture(self, path, use):
        use(path.read_bytes())

    def copy_text(self, text):
        self.clipboard = text

    def show(self, display):
        self.display = display

    def keep_awake(self, on):
        self.awake = on
        return True

    def is_asking(self):
        return self.dialog is not None


def named_nodes(screen):
    """What is on top, as (name, node): the panel while one is open, otherwise the page."""
    found = list(walk(screen.panel or screen))
    if screen.panel and screen.panel.explain:
        found.append(("Abbreviations", Key("?", screen.panel.explain)))
    for _, bar in [pair for pair in found if isinstance(pair[1], Bar)]:
        found += [(name, Key(name, action)) for name, action in (("Menu", bar.menu), ("Back", bar.back)) if action]
    return [(name, node) for name, node in found if name]


class Player:
    def __init__(self, app, client=None):
        self.app, self.client, self.taps = app, client or app.owner, 0

    @classmethod
    def at(cls, library, game=None, file=None):
        app = App(library, PlatformForTests())
        app.start(game, file)
        return cls(app)

    def guest(self, side):
        """Another player, on a tablet at the side of this name, or at "Table"."""
        sight = self.game.seen_by(TABLE)
        places = {name: key for key, name in screens_of(sight.kind).sides(sight).items()} | {"Table": TABLE}
        return Player(
            self.app, self.app.join(Seat(self.app.game.key, places[side]), secrets.token_hex(4), Navigation())
        )

    @property
    def game(self):
        return self.app.game.game

    @property
    def sight(self):
        return self.game.seen_by(self.app.viewer(self.client))

    def screen(self):
        return self.app.screen(self.client)

    def names(self):
        return [name for name, _ in named_nodes(self.screen())]

    def find(self, name):
        found = [node for each, node in named_nodes(self.screen()) if each == name]
        found = [node for node in found if getattr(node, "action", None)] or found
        assert len(found) == 1, f"{len(found)} of {name!r} among {self.names()}"
        return found[0]

    def reads(self, name):
        return own_words(self.find(name))

    def text(self):
        """All the words of what is on top."""
        screen = self.screen()
        return all_words(screen.panel or screen)

    def notice(self):
        notice = self.screen().notice
        return own_words(notice) if notice else None

    def origin(self):
        """What his device would send with a tap just now."""
        if not self.client.guest:
            return None
        newest = self.app.game.next_step("newest", self.app.viewer(self.client))
        return Origin(self.client.device + secrets.token_hex(8), self.game.id, newest.id if newest else "")

    def perform(self, action, origin=None):
        """Each action goes through JSON, as it would from a browser. Returns why it was refused, or nothing."""
        sent = from_data(json.loads(json.dumps(to_data(action))), Action)
        assert sent == action
        return self.app.perform(self.client, sent, origin or self.origin())

    def tap(self, *names):
        for name in names:
            self.taps += 1
            if name == "Cancel" and self.screen().question:
                self.perform(Close())
            elif name == "Notice":
                self.perform(Dismiss())
            else:
                assert not self.screen().question, f"a question lies over {name!r}"
                action = self.find(name).action
                assert action, f"{name!r} does nothing"
                self.perform(action)

    def close_panel(self):
        self.perform(Close())

    def answer(self, text):
        """Type into the open question, and tap OK."""
        self.perform(self.screen().question.answered(text))

    def search(self, text):
        (field,) = [node for _, node in walk(self.screen()) if isinstance(node, SearchField)]
        self.perform(field.typed(text))

    def pick_file(self, *paths):
        use, self.app.platform.dialog = self.app.platform.dialog, None
        use([Path(path) for path in paths])

    def wait(self, seconds):
        self.app.platform.wait(seconds)
