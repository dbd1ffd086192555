"""The window's taps that cross a tablet's."""

from tests.support.player import Player
from tests.support.table import opening
from tracker.formats.afvgame import Record

PANZER = "PzKpfw IVH A"


def sit_down(open_app):
    finger = open_app(game=lambda library: library.add(Record(opening([(2, "PzKpfw IVH")], [(1, "T-34/85")]))))
    tablet = Player(finger.app).guest("German")
    for player in (finger, tablet):
        player.tap(PANZER)
    finger.pause()
    return finger, tablet


def tap_at_once(finger, name):
    finger.tap_at(finger.rect(finger.find(name)).center(), pause=False)


def test_a_tap_on_what_a_tablet_has_just_changed_is_refused_and_named_until_dismissed(open_app):
    finger, tablet = sit_down(open_app)
    tablet.tap("Mobility: Immobilized")
    tap_at_once(finger, "Mobility: Bogged")
    assert "changed on another device" in finger.notice() and "Immobilized" in finger.reads(PANZER)
    finger.tap("PzKpfw IVH B", "MA: Malfunctioned")
    finger.screenshot("refused-in-the-window")
    assert finger.reads("Refused taps") == "1 tap not done Mobility: Bogged"
    finger.tap("Refused taps")
    assert "Immobilized" in finger.notice() and "Refused taps" not in finger.names()


def test_a_key_that_a_tablet_has_just_turned_round_is_named_and_the_others_act(open_app):
    finger, tablet = sit_down(open_app)
    tablet.tap("Mobility: Bogged")
    tap_at_once(finger, "Mobility: Bogged")
    assert finger.reads("Refused taps") == "1 tap not done Mobility: Bogged"
    tap_at_once(finger, "MA: Malfunctioned")
    assert "Bogged" in finger.reads(PANZER) and "MA malf" in finger.reads(PANZER)
    tablet.tap("Mobility: Mired")
    finger.tap("Mobility: Immobilized")
    assert "Immobilized" in finger.reads(PANZER), "he has had time to see it"


def test_a_tap_that_a_tablets_news_has_just_covered_is_named(open_app):
    finger, tablet = sit_down(open_app)
    tablet.tap("T-34/85 A", "Mobility: Bogged")
    tap_at_once(finger, "Notice")
    assert finger.reads("Refused taps").startswith("1 tap not done") and "Bogged" in finger.notice()
