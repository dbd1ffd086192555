"""Three tablets and the window tap at random. The network delays, repeats and drops, and the host restarts."""

import json
from collections import Counter, deque
from contextlib import closing
from itertools import product
from random import Random

import pytest

from tests.support.player import Player, named_nodes
from tests.support.table import Table
from tests.web.pages import Page, every_element, hosting
from tracker.asl.actions.clock import SetFirstPlayer
from tracker.coh import commands as coh
from tracker.core.command import apply
from tracker.errors import GameError
from tracker.play.remote_taps import ALREADY_DONE
from tracker.storage.library import Library
from tracker.waterloo import campaign
from ui.app import performing
from ui.app.client import Seat
from ui.app.codec import from_data
from ui.nodes.actions import Action, Back, Close, Dismiss, Do, Go, Open
from ui.web.connection import Connection
from ui.web.server.seats import places


class Line:
    """One WebSocket. It keeps its order, and loses a message only by breaking."""

    def __init__(self, app, side):
        self.connection = Connection(app, Seat(app.game.key, side))
        self.up, self.down = deque(), deque()


class SimulatedTablet(Page):
    """It keeps its taps as static/link.js does."""

    def __init__(self, side, device):
        self.side, self.device, self.elements, self.facts = side, device, [], {}
        self.line, self.waiting, self.answers = None, {}, {}

    def join(self, app):
        self.line = Line(app, self.side)
        seen = self.facts.get("basis", {}).get("seen")
        joining = {"say": "join", "device": self.device, "navigation": self.facts.get("navigation"), "seen": seen}
        self.line.up.extend([joining, *self.waiting.values()])

    def post(self, message):
        self.waiting[message["id"]] = message
        if self.line:
            self.line.up.append(message)

    def take(self, text):
        if json.loads(text).get("whole"):
            self.elements = []
        reply = self.hear(text)
        assert "fault" not in reply
        if (answer := reply.get("answer")) and self.waiting.pop(answer["id"], None):
            self.answers[answer["id"]] = answer["refused"]


class Evening:
    def __init__(self, library, game, chance):
        self.library, self.app, self.chance = library, hosting(library, game), chance
        self.tablets = [SimulatedTablet(side, f"{number:08x}") for number, side in enumerate(places(game), 1)]
        self.abandoned = []
        """Lines that their tablets have given up. What was sent on them may still reach the host."""
        self.taps, self.needless, self.happened = set(), set(), Counter()

    def tap(self, tablet):
        on_top = tablet.keys()
        keys = [key for key in on_top if key["tap"]["is"] not in ("Download", "Fill")]
        steps = [key for key in keys if not key.get("navigates")]
        if keys:
            key = self.chance.choice(steps if steps and self.chance.random() < 0.7 else keys)
            tablet.post(message := tablet.message(key["tap"]))
            if key["tap"]["is"] in ("Do", "ReverseStep"):
                self.taps.add(message["id"])

    def withdraw(self, tablet):
        if ids := sorted(self.taps & tablet.waiting.keys()):
            tablet.post({**tablet.waiting[self.chance.choice(ids)], "withdrawn": True})

    def deliver(self, line, repeat=False):
        if not line.up:
            return
        message = line.up[0] if repeat else line.up.popleft()
        if repeat and message["say"] == "join":
            return
        needless = message.get("id") in self.taps and self.changes_nothing(line, message)
        line.down.append(line.connection.receive(json.dumps(message)))
        notice = line.connection._client.notice
        if needless or (notice and ALREADY_DONE in notice.lines):
            self.needless.add(message.get("id"))

    def changes_nothing(self, line, message):
        action, viewer = from_data(message["action"], Action), self.app.viewer(line.connection._client)
        try:
            return isinstance(action, Do) and not apply(self.app.game.game, action.command, viewer)[1]
        except GameError:
            return False

    def receive(self, tablet):
        if news := tablet.line.connection.news():
            tablet.line.down.append(news)
        if tablet.line.down:
            tablet.take(tablet.line.down.popleft())

    def drop(self, tablet):
        self.abandoned.append(tablet.line)
        tablet.line = None
        if self.chance.random() < 0.5:
            self.withdraw(tablet)

    def restart(self):
        """The host is killed: it closes nothing, and what it has not stored is gone."""
        self.app, self.abandoned = Player.at(self.library).app, []
        for tablet in self.tablets:
            tablet.line = None

    def tap_in_the_window(self):
        window = Player(self.app)
        actions = [getattr(node, "action", None) for _, node in named_nodes(window.screen())]
        steps = [action for action in actions if isinstance(action, Do)]
        moves = [action for action in actions if isinstance(action, Go | Open | Back)]
        window.perform(self.chance.choice(steps if steps and self.chance.random() < 0.7 else [*moves, Close()]))

    def go_on(self):
        tablet = self.chance.choice(self.tablets)
        events = {"tap": 22, "deliver": 28, "receive": 32, "repeat": 4, "drop": 2, "stray": 2, "window": 4}
        events |= {"withdraw": 2, "restart": 0.7}
        (event,) = self.chance.choices(list(events), events.values())
        self.happened[event] += 1
        if event == "tap":
            self.tap(tablet)
        elif event == "withdraw":
            self.withdraw(tablet)
        elif event == "restart":
            self.restart()
        elif event == "window":
            self.tap_in_the_window()
        elif event == "stray" and self.abandoned:
            self.deliver(self.chance.choice(self.abandoned))
        elif not tablet.line:
            tablet.join(self.app)
        elif event == "drop":
            self.drop(tablet)
        elif event == "receive":
            self.receive(tablet)
        else:
            self.deliver(tablet.line, event == "repeat")

    def settle(self):
        """The network is good again. Last of all come the messages of the abandoned lines."""
        for tablet in self.tablets:
            if not tablet.line:
                tablet.join(self.app)
        for line in (*(tablet.line for tablet in self.tablets), *self.abandoned):
            while line.up:
                self.deliver(line)
        for tablet in self.tablets:
            self.receive(tablet)
            while tablet.line.down:
                self.receive(tablet)


def skirmish():
    table = Table.of([(2, "PzKpfw IVH")], [(1, "T-34/85")])
    table.do(SetFirstPlayer(side=table.side("German")))
    return table.game


GAMES = {"2nd": lambda: coh.new_game(edition="2nd"), "3rd": lambda: coh.new_game(edition="3rd"), "asl": skirmish}
GAMES["waterloo"] = campaign.new_game


def shown(page):
    return [(each.get("name"), each.get("tap")) for each in every_element(page.elements)], page.text()


@pytest.mark.parametrize(
    ("game", "seed"), [("2nd", 0), *(pytest.param(*run, marks=pytest.mark.slow) for run in product(GAMES, (1, 2)))]
)
def test_every_tap_is_applied_once_or_named_to_its_player_and_all_screens_end_alike(
    tmp_path, caplog, monkeypatch, game, seed
):
    dice = Random(seed)
    monkeypatch.setattr(performing, "DICE", dice)
    monkeypatch.setattr("secrets.token_hex", lambda size: dice.randbytes(size).hex())
    with closing(Library(tmp_path)) as library:
        evening = Evening(library, GAMES[game](), Random(seed))
        for _ in range(600):
            evening.go_on()
        evening.settle()

        applied = Counter(step.id for step in evening.app.game.session.history())
        answers = {tap: refusal for tablet in evening.tablets for tap, refusal in tablet.answers.items()}
        for tap in evening.taps:
            assert applied[tap] == 0 if answers[tap] else applied[tap] == 1 or tap in evening.needless
        assert max(applied.values()) == 1 and not caplog.records
        assert evening.happened["restart"] and evening.happened["drop"] and any(answers[tap] for tap in evening.taps)

        restarted = Player.at(library).app
        for tablet in evening.tablets:
            tablet.post(tablet.message(Dismiss()))
        evening.settle()
        for tablet in evening.tablets:
            fresh = Page(restarted, places(restarted.game.game)[tablet.side], tablet.facts["navigation"], tablet.device)
            assert not tablet.waiting and shown(tablet) == shown(fresh)
