"""What of Conflict of Heroes needs a browser: that it fits a tablet and a phone, with the result in sight."""

import pytest

from tests.support.player import Player
from tests.support.tablet import IPAD, PHONE
from tests.tracker.coh.test_cap_track import Play
from tracker.formats.afvgame import Record

_BOXES = "[...document.querySelectorAll('.panes :is(.sheet-key, .sheet-space, .key)')]"
_CUT_SHORT = f"""{_BOXES}.flatMap(each => [...each.querySelectorAll('b, small')])
    .filter(each => each.scrollWidth > each.clientWidth).map(each => each.textContent)"""


@pytest.fixture
def sit_down(join, library):
    def start(*game, size=PHONE, dark=False, **more):
        host = Player.at(library, library.add(Record(Play(*game, **more).game)))
        return join(host.app, size=size, dark=dark)

    return start


def in_sight(tablet, name):
    """Whether a player can read it without scrolling."""
    return tablet.page.get_by_label(name, exact=True).evaluate(
        """each => {
            const box = each.getBoundingClientRect();
            return [box.top + 4, box.bottom - 4].every(y => each.contains(document.elementFromPoint(box.x + 20, y)));
        }"""
    )


def places(tablet):
    return tablet.page.evaluate(f"{_BOXES}.map(each => [each.offsetLeft, each.offsetTop, each.offsetWidth])")


def test_a_phone_keeps_the_result_in_sight_and_its_keys_still(sit_down):
    tablet = sit_down("atb-sos", players=3)
    before = places(tablet)
    tablet.tap("German: Activate", "German: Top up", "Soviet: Unit lost", "German: Pass", "Soviet: Pass")
    assert "Round 1 is over" in tablet.reads("Status") and in_sight(tablet, "Status")
    tablet.screenshot("coh-phone-over")
    tablet.point("Round")
    tablet.page.evaluate("document.querySelector('.pane > .body').scrollTo(0, 0)")
    assert places(tablet) == before

    tablet.tap("German: Attack")
    before = places(tablet)
    tablet.tap("Attack: Adjacent +3", "Firepower: 4", "Front or flank DR: 19", "Wall: Across a wall +1", "2 CAPs")
    assert tablet.reads("2 CAPs") == "Paid: hits on 11+ · 8% destroys on no roll" and in_sight(tablet, "2 CAPs")
    tablet.tap("Front or flank DR: 14")
    tablet.screenshot("coh-phone-attack")
    assert places(tablet) == before


@pytest.mark.slow
def test_five_columns_of_odds_and_a_change_of_rules_move_no_key_on_a_phone(sit_down):
    tablet = sit_down("2nd")
    tablet.tap("Menu", "Game: Set-up")
    before = places(tablet)
    tablet.tap("Most CAPs on one roll", "4", "Rules", "3rd edition")
    tablet.tap("Action points", "Secret roll, counted up", "A loss costs 1 CAP at once", "Marker on or above it")
    tablet.screenshot("coh-phone-setup")
    assert places(tablet) == before
    tablet.tap("Play ›", "German: Attack")
    before = places(tablet)
    for taps in (["Firepower: 2", "Front or flank DR: 14"], ["4 CAPs"], ["Firepower: 13"]):
        tablet.tap(*taps)
        tablet.screenshot(f"coh-phone-five-{taps[0][-1]}")
        assert places(tablet) == before and tablet.flaws() == []


@pytest.mark.slow
@pytest.mark.parametrize(("size", "dark"), [(IPAD, True), (PHONE, False)], ids=str)
def test_every_page_is_fit_for_fingers(sit_down, size, dark):
    tablet = sit_down("3rd", players=4, size=size, dark=dark)
    tour = {
        "tracks": ["German: Cost 3", "Any unit: 1 CAP: 30%", "Soviet: Name loss", "Counts: Mortar"],
        "attack": ["German: Attack", "Firepower: 4", "Front or flank DR: 12"],
        "checklist": ["Tracks", "German: VP", "Score: +2", "Checklist", "Step: Reset CAPs"],
        "initiative": ["Step: Initiative", "Soviet side rolls: 8"],
        "reference": ["Tracks", "Reference"],
        "setup": ["Menu", "Game: Set-up", "Action points", "7 APs a unit"],
        "facing": ["Play ›", "Facing", "Far side: Soviet side", "Soviet: Activate", "Soviet: 9"],
        "far-menu": ["Soviet: CAPs"],
        "far-attack": ["Spend: 1", "Soviet: Attack", "Firepower: 4", "Front or flank DR: 12"],
    }
    for page, taps in tour.items():
        tablet.tap(*taps)
        tablet.screenshot(f"coh-{size[0]}-{page}")
        assert (tablet.flaws(), tablet.page.evaluate(_CUT_SHORT)) == ([], []), page
