"""A Gun's panel, its towing and its shot on tablets and phones."""

import pytest

from tests.support.tablet import IPAD, PHONE


@pytest.mark.slow
def test_a_guns_pages_fit_every_screen(player, join):
    player.tap("Try a demo game")
    tablet = join(player.app, "German", size=PHONE)
    for name, keys in (("panel", ("7.5cm PaK 40 A", "Concealed: Under ?")), ("shot", ("Fire", "Target: T-70 A"))):
        tablet.tap(*keys)
        for size in (IPAD[::-1], PHONE):
            tablet.turn_to(size)
            tablet.screenshot(f"gun-{name}-{size[0]}")
            assert not tablet.flaws()
