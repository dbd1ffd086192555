"""The Scenario and Points pages on tablets and phones."""

from tests.support.tablet import IPAD, PHONE


def test_the_scenario_and_the_points_fit_every_screen(player, join):
    player.tap("Try a demo game", "Clock", "Moves first: German")
    tablet = join(player.app, "German", size=PHONE)
    for page in ("Scenario", "Points"):
        tablet.tap(page)
        for size in (IPAD, PHONE[::-1], PHONE):
            tablet.turn_to(size)
            tablet.screenshot(f"{page.lower()}-{size[0]}")
            assert not tablet.flaws()
