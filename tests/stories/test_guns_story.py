"""A scenario with Guns and infantry weapons on both sides."""

import pytest

from tests.stories.guns_story import FORCES, play_with_guns
from tracker.core.state import EVERYTHING


def begin(owner):
    owner.tap("Paste a list")
    owner.answer(FORCES)
    owner.tap("Create the game")


def test_it_is_played_and_then_taken_back_roll_by_roll(player):
    begin(player)
    opening = player.game
    play_with_guns(player)
    session = player.app.game.session
    while session.next_label("undo", EVERYTHING):
        session.undo()
    assert session.game == opening


@pytest.mark.slow
def test_in_the_window(open_app):
    finger = open_app(size=(800, 1280))
    begin(finger)
    play_with_guns(finger, lambda name: finger.screenshot(f"guns-story-{name}"))
