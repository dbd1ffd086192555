"""One story against the nodes, through the window by touch, and through Chromium."""

import pytest

from tests.stories.first_game import play_the_first_game
from tests.stories.story import FORCES, play_three_turns
from tests.support.references import SAMPLES, needs_samples
from tests.support.tablet import IPAD, PHONE

SCENARIOS = ["list", pytest.param("hubes-pocket.json", marks=needs_samples)]


def import_scenario(owner, scenario):
    if scenario == "list":
        owner.tap("Paste a list")
        owner.answer(FORCES)
    else:
        owner.tap("Import")
        owner.pick_file((SAMPLES / scenario).with_suffix(".vsav"))
        owner.tap("Add a file")
        owner.pick_file(SAMPLES / scenario)
    owner.tap("Create the game")


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_with_no_toolkit(player, scenario):
    import_scenario(player, scenario)
    play_three_turns(player)


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_in_the_window(open_app, scenario):
    finger = open_app(size=(1280, 800) if scenario != "list" else (800, 1280))
    import_scenario(finger, scenario)
    play_three_turns(finger, lambda name: finger.screenshot(f"story-window-{finger.window.width()}-{name}"))


@pytest.mark.browser
@pytest.mark.parametrize("scenario", SCENARIOS)
def test_from_a_tablet(player, join, scenario):
    import_scenario(player, scenario)
    size = PHONE if scenario == "list" else IPAD
    tablet = join(player.app, "Table", size=size)
    play_three_turns(tablet, lambda name: tablet.screenshot(f"story-browser-{size[0]}-{name}"))


def test_the_manual_s_first_game(player):
    play_the_first_game(player)
