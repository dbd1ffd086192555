"""Double taps, resting fingers, Back and the keyboard, in Chromium. The page's clock moves only on `wait`."""

import pytest

from tests.support.table import Table, opening
from tests.support.tablet import PHONE
from tests.web.pages import hosting
from tracker.asl.actions.set_track import SetTrack
from tracker.coh import commands as coh
from tracker.core.state import EVERYTHING
from tracker.play.session import Memory
from ui.nodes.actions import Do

pytestmark = pytest.mark.browser

OPENING = opening([(2, "PzKpfw IVH")], [(2, "T-34/85")])
PANZER = "PzKpfw IVH A"


@pytest.fixture
def app(library):
    return hosting(library, OPENING)


def labels(app):
    return [step.label_for(EVERYTHING) for step in app.game.session.history()]


def double_tap(tablet, name, answered_between=True):
    point = tablet.point(name)
    tablet.wait(1)
    tablet.touch(point, wait=answered_between)
    tablet.wait(0.15)
    tablet.touch(point)


class Hand:
    """Several fingers at once."""

    def __init__(self, tablet):
        self._tablet, self._browser = tablet, tablet.context.new_cdp_session(tablet.page)

    def _send(self, kind, fingers):
        points = [{"id": finger, "x": x, "y": y} for finger, (x, y) in fingers.items()]
        self._browser.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        self._tablet.settle()

    def down(self, fingers):
        """All that are on the screen now."""
        self._send("touchStart", fingers)

    def up(self, fingers):
        self._send("touchEnd", fingers)

    def cancel(self):
        self._send("touchCancel", {})


def test_a_double_tap_makes_one_step_and_neither_closes_a_panel_nor_lands_on_what_it_uncovers(app, join):
    tablet = join(app, "German")
    double_tap(tablet, PANZER)
    assert labels(app) == [] and "Mobility: Bogged" in tablet.names()
    double_tap(tablet, "Mobility: Bogged")
    double_tap(tablet, "MA: Malfunctioned", answered_between=False)
    assert len(labels(app)) == 2
    double_tap(tablet, "Leader")
    assert "Leader: 9-1" in tablet.names()
    double_tap(tablet, "Leader: 9-1")
    assert len(labels(app)) == 3 and "Leader: 9-1" not in tablet.names() and "9-1" in tablet.reads(PANZER)

    wreck = tablet.point("Fate: Wreck")
    tablet.tap("Menu")
    tablet.wait(1)
    tablet.touch(wreck)
    assert "File: Download the game" not in tablet.names()
    tablet.touch((wreck[0] + 30, wreck[1]))
    assert len(labels(app)) == 3


def test_a_key_that_has_only_just_changed_its_meaning_takes_no_tap(app, join):
    tablet = join(app, "German")
    tablet.tap(PANZER)
    mired, stun = tablet.point("Mobility: Mired"), tablet.point("Stun: Stun")
    tablet.wait(1)
    panzer = Table(Memory(OPENING)).vehicle(PANZER).id
    app.perform(app.owner, Do(SetTrack(vehicle=panzer, track="mobility", value="mired")))
    tablet.sees(PANZER, "Mired")
    tablet.wait(0.1)
    tablet.touch(mired)
    assert len(labels(app)) == 1, "he meant to mark it, and the key would now have cleared it"
    assert tablet.reads("Connection") == "1 tap not done Mobility: Mired"
    tablet.touch(stun)
    assert len(labels(app)) == 2, "a key that has stayed as it was is not held up"
    tablet.wait(0.31)
    tablet.touch(mired)
    assert "Mired" not in tablet.reads(PANZER)


def test_a_key_that_repeats_counts_every_tap(library, join):
    tablet = join(hosting(library, coh.new_game()), "German")
    double_tap(tablet, "German: Spend 1")
    double_tap(tablet, "German: Spend 1", answered_between=False)
    assert tablet.reads("German: CAPs") == "3"


def test_a_resting_finger_loses_no_tap_and_neither_it_nor_a_cancelled_touch_makes_one(app, join):
    tablet = join(app, "German")
    tablet.tap(PANZER)
    hand = Hand(tablet)
    resting, tapping = {1: tablet.point("Fate: Wreck")}, {2: tablet.point("Mobility: Bogged")}
    tablet.wait(1)
    hand.down(resting)
    tablet.wait(2)
    hand.down(resting | tapping)
    hand.up(tapping)
    assert labels(app) == [f"{PANZER}: Bogged"]
    hand.up(resting)
    tablet.wait(1)
    hand.down(resting)
    hand.cancel()
    assert labels(app) == [f"{PANZER}: Bogged"]


def test_back_closes_the_panel_and_then_goes_back_a_page_even_after_a_reload(app, join):
    tablet = join(app, "German")
    tablet.tap("Points", "Menu")
    tablet.page.reload(wait_until="commit")
    tablet.sees("File: Download the game")
    tablet.page.evaluate("history.back()")
    tablet.until(lambda: "Points" in tablet.names(), "the menu is still open")
    assert PANZER not in tablet.names()
    tablet.page.evaluate("history.back()")
    tablet.sees(PANZER)
    tablet.tap("Log", "Back")
    tablet.until(lambda: tablet.page.evaluate("!history.state"), "Back would not leave the page")


def test_the_keyboard_stays_inside_a_panel_and_text_explains_its_abbreviations(app, join):
    tablet = join(app, "German")
    keyboard = tablet.page.keyboard

    def focused():
        return tablet.page.evaluate("document.activeElement.ariaLabel")

    keyboard.press("Tab")
    keyboard.press("Enter")
    tablet.sees("File: Download the game")
    keys, visited = tablet.page.locator(".panel button").count(), []
    for key in ["Tab"] * (keys + 1) + ["Shift+Tab"] * 2:
        keyboard.press(key)
        visited.append(focused())
    assert len(set(visited)) == keys and set(visited) <= set(tablet.names())
    keyboard.press("Escape")
    tablet.settle()
    assert focused() == "Menu"

    tablet.tap(PANZER)
    box = tablet.page.locator(".caption", has_text="MA").first.bounding_box()
    tablet.wait(1)
    tablet.touch((box["x"] + 5, box["y"] + box["height"] / 2))
    assert tablet.notice().startswith("MA: main armament")


def test_on_a_phone_a_dock_is_a_sheet_that_opens_away_from_the_finger(library, join):
    types = [(1, name) for name in ("PzKpfw IVH", "PzKpfw VG", "PzKpfw VIE", "PzKpfw VIB", "StuG IIIG", "Marder II")]
    tablet = join(hosting(library, opening(types, [(1, "T-34/85"), (1, "IS-2")])), size=PHONE)
    edges = []
    for name in (PANZER, "IS-2 A"):
        _, y = tablet.point(name)
        tablet.tap(name)
        sheet = tablet.page.locator(".pane.width-dock").bounding_box()
        assert not sheet["y"] <= y <= sheet["y"] + sheet["height"]
        edges.append("top" if sheet["y"] < 60 else "foot")
        tablet.page.evaluate("history.back()")
        tablet.until(lambda: "Fire" not in tablet.names(), "the sheet is still open")
    assert edges == ["foot", "top"]
