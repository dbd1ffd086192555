"""A scenario with Guns and infantry weapons on both sides."""

import pytest

from tests.stories.guns_story import FORCES, play_with_guns
from tests.support.tablet import IPAD
from tracker.core.state import EVERYTHING


def begin(owner):
    owner.tap("Paste a list")
    owner.answer(FORCES)
    owner.tap("Create the game")


def test_it_is_played_and_then_taken_back_roll_by_roll(player):
    begin(player)
    opening = player.game
    play_with_guns(player, player)
    session = player.app.game.session
    while session.next_label("undo", EVERYTHING):
        session.undo()
    assert session.game == opening


@pytest.mark.slow
def test_in_the_window(open_app):
    finger = open_app(size=(800, 1280))
    begin(finger)
    play_with_guns(finger, finger, lambda who, name: who.screenshot(f"guns-story-{name}"))


@pytest.mark.slow
@pytest.mark.browser
def test_on_two_joined_tablets(player, join):
    begin(player)
    german, american = join(player.app, "German"), join(player.app, "American", size=IPAD[::-1], dark=True)
    flaws = []

    def look(who, name):
        who.screenshot(f"guns-story-joined-{name}")
        flaws.extend(f"{name}: {flaw}" for flaw in who.flaws())

    play_with_guns(german, american, look)
    german.sees("Points", american.reads("Points"))
    assert not flaws
