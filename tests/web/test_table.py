"""The table, its dock and the dice grid in a browser."""

import pytest

from tests.screens.asl_games import begin
from tests.support.big_force import big_force
from tests.support.tablet import IPAD, PHONE

_PLACES = "[...document.querySelectorAll('.vehicle')].map(each => each.getBoundingClientRect().toJSON())"
_FOOT = "document.querySelector('.pane').getBoundingClientRect().bottom"


@pytest.mark.slow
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
    cell = tablet.point("DR 4,4")
    tablet.tap("DR 4,4")
    assert tablet.point("DR 4,4") == cell or size == PHONE
    tablet.screenshot(f"web-follow-up-{size[0]}")
    assert not tablet.flaws()
    tablet.tap("DR 6,6")
    tablet.sees("PzKpfw IVH B", "Abandoned")


_OUT_OF_SIGHT = """() => [...document.querySelectorAll('.bar-title b, .pane:last-child button')].filter((each) => {
    const isCut = each.scrollHeight > each.clientHeight + 2 || each.scrollWidth > each.clientWidth;
    return isCut || each.getBoundingClientRect().bottom > innerHeight;
}).map((each) => each.textContent)"""


def test_a_phone_shows_a_shots_whole_title_and_all_its_dice_and_an_upright_ipad_a_cards_whole_panel(library, join):
    tablet = join(begin(library, big_force()).app, size=PHONE)
    tablet.tap("PzKpfw IVH B", "Fire", "Target: T-34 M43 C")
    assert tablet.page.evaluate(_OUT_OF_SIGHT) == []
    tablet.turn_to(IPAD[::-1])
    assert not tablet.flaws()
    tablet.tap("Back", "Card", "PzKpfw IVH B")
    assert not tablet.flaws()


def test_the_owners_strip_and_start_screen_fit_a_phone(library, join):
    """As the stand-alone app shows them."""
    owner = begin(library, big_force())
    screen = owner.app.screen
    owner.app.screen = lambda client: screen(owner.client)
    tablet = join(owner.app, size=PHONE)
    tablet.screenshot("web-owner-table")
    assert tablet.reads("View") == "Everything View" and not tablet.flaws()
    assert tablet.page.locator(".strip").bounding_box()["height"] < 3 * 48
    owner.tap("Menu", "Game: Start screen")
    tablet.sees("Other games")
    tablet.screenshot("web-owner-start")
    assert not tablet.flaws()
