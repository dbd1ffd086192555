"""The attack pages, by touch in the real window."""

import pytest

from tests.screens.test_attack import ENEMY, GAME, TANK
from tests.support.touch_checks import assert_fit_for_fingers
from tracker.formats.afvgame import Record


@pytest.mark.parametrize("size", [(1280, 800), (800, 1280)], ids=["landscape", "portrait"])
def test_the_dice_keep_their_place_from_to_hit_to_the_last_follow_up(open_app, size):
    finger = open_app(size=size, game=lambda library: library.add(Record(GAME)))
    finger.tap(TANK, "Fire")
    grid = finger.rect(finger.find("DR 3,3"))
    stages = {
        "aim": (f"Target: {ENEMY}", "Range: 7–12"),
        "to-kill": ("DR 1,4",),
        "survival": ("DR 2,3",),
        "again": ("DR 2,2", "Target: SU-152 A", "Hull: Side"),
        "attacked": ("Back", "T-34 M43 A", "Attacked", "Guns: 7.5cm PaK 40"),
    }
    for name, taps in stages.items():
        finger.tap(*taps)
        finger.screenshot(f"attack-{name}-{size[0]}")
        assert finger.rect(finger.find("DR 3,3")) == grid, name
        assert_fit_for_fingers(finger)
