"""A browser's page with no browser: it speaks the protocol, and keeps the elements that it is sent."""

import json
from itertools import count

from tests.support.player import Player
from tracker.formats.afvgame import Record
from ui.app.client import Seat
from ui.app.codec import to_data
from ui.web.connection import Connection
from ui.web.server.seats import places

DEVICE = "0123abcd"
JOINING = {"say": "join", "device": DEVICE}
_TAPS = count()


def hosting(library, game):
    """The application, with that game or record open."""
    return Player.at(library, library.add(game if isinstance(game, Record) else Record(game))).app


def place_named(app, name):
    return next(place for place, each in places(app.game.game).items() if each == name)


def every_element(elements):
    for element in elements:
        if isinstance(element, dict):
            yield element
            yield from every_element(element.get("children", ()))


class Page:
    """At the side of this name, or with None the owner's."""

    def __init__(self, app, side, navigation=None, device=DEVICE):
        self.device = device
        seat = Seat(app.game.key, place_named(app, side)) if side else None
        self.connection, self.elements, self.facts = Connection(app, seat), [], {}
        self.joined = self.send({**JOINING, "device": device, "navigation": navigation})

    def send(self, message):
        return self.hear(self.connection.receive(json.dumps(message)))

    def hear(self, text):
        reply = json.loads(text)
        self.facts |= reply
        for path, start, removed, added in json.loads(text).get("splices", ()):
            children = self.elements
            for place in path:
                children = children[place].setdefault("children", [])
            children[start : start + removed] = added
        return reply

    def message(self, action, **more):
        data = action if isinstance(action, dict) else to_data(action)
        return {"say": "tap", "id": f"{self.device}{next(_TAPS):016x}", **self.facts["basis"], "action": data, **more}

    def refusal(self, action, **more):
        """Sends an action, and returns why it was refused, or nothing."""
        return self.send(self.message(action, **more))["answer"]["refused"]

    def keys(self):
        """Those of what is on top."""
        veils = [each for each in every_element(self.elements) if each.get("look") == "veil"]
        return [each for each in every_element(veils[-1:] or self.elements) if "tap" in each]

    def aim(self, name):
        """The message of a tap on that key, not yet sent."""
        (key,) = [each for each in self.keys() if each.get("name") == name]
        return self.message(key["tap"])

    def tap(self, *names):
        """Returns the last reply."""
        for name in names:
            reply = self.send(self.aim(name))
        return reply

    def text(self):
        children = (child for each in every_element(self.elements) for child in each.get("children", ()))
        return " ".join(child for child in children if isinstance(child, str))
