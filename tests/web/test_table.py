"""The table, its dock and the dice grid in a browser."""

import pytest

from tests.screens.asl_games import begin
from tests.support.big_force import big_force
from tests.support.tablet import IPAD, PHONE

_PLACES = "[...document.querySelectorAll('.vehicle')].map(each => each.getBoundingClientRect().toJSON())"
_FOOT = "document.querySelector('.pane').getBoundingClientRect().bottom"


@pytest.mark.parametrize(
    ("size", "dark"), [((1280, 800), False), (IPAD, True), (IPAD[::-1], False), (PHONE, False)], ids=str
)
def test_the_force_fits_and_no_tile_moves_when_one_is_tapped(library, join, size, dark):
    tablet = join(begin(library, big_force()).app, "German", size=size, dark=dark)
    tablet.screenshot(f"web-table-{size[0]}")
    assert not tablet.flaws()
    before = tablet.page.evaluate(_PLACES)
    assert len(before) == 28
    if size != PHONE:
        assert max(each["bottom"] for each in before) <= tablet.page.evaluate(_FOOT)
    tablet.tap("PzKpfw IVH B")
    tablet.screenshot(f"web-panel-{size[0]}")
    assert not tablet.flaws()
    assert tablet.page.evaluate(_PLACES) == before
    tablet.tap("Bog Check", "Wire +2")
    tablet.screenshot(f"web-grid-{size[0]}")
    assert not tablet.flaws()
    tablet.tap("DR 6,3")
    tablet.sees("PzKpfw IVH B", "Bogged")
    tablet.tap("Notice", "Roll", "Other: Hit: To Kill", "Final TK#: 8")
    assert not tablet.flaws()
    tablet.tap("DR 4,4")
    tablet.screenshot(f"web-follow-up-{size[0]}")
    assert not tablet.flaws()
    tablet.tap("DR 6,6")
    tablet.sees("PzKpfw IVH B", "Abandoned")
