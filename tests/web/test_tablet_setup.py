"""Set-up on a tablet, and the print preview's element in a browser."""

from tests.support.tablet import IPAD, PHONE
from ui.web.elements.converter import Converter


def test_a_tablet_types_a_search_which_starts_afresh_after_adding(player, join):
    player.tap("Try a demo game")
    tablet = join(player.app, "German", size=PHONE)
    tablet.tap("Menu", "Game: Set-up")
    tablet.page.locator(".search input").press_sequentially("pz4h")
    tablet.settle()
    assert tablet.reads("Search") == "pz4h"
    tablet.tap("Add German PzKpfw IVH", "German: 2")
    assert tablet.reads("Search") == "" and "PzKpfw IVH B" in tablet.names()
    for size in (PHONE, IPAD, IPAD[::-1]):
        tablet.turn_to(size)
        tablet.screenshot(f"setup-{size[0]}")
        assert not tablet.flaws()
        if size != PHONE:
            assert tablet.point("Filter: Tanks")[1] == tablet.point("Filter: Ordnance")[1]


def test_a_preview_names_its_page_and_does_not_hold_the_pdf(player):
    player.tap("Try a demo game", "Menu", "File: Print", "Print: Roster")
    player.wait(0)
    element = str(Converter()(player.find("Preview")))
    assert "Page 1 of 1" in element and "pdf-page" in element and "%PDF" not in element
