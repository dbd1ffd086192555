"""The points page and the table aids."""

import pytest

from tests.support.opened import at_card, set_track
from tests.support.table import opening
from tracker.errors import GameError
from ui.app.codec import from_data
from ui.nodes.routes import Page

GAME = opening([(3, "PzKpfw IIIL")], [(2, "T-34 M43")], "1944-04")


@pytest.fixture(params=["owner", "guest"])
def someone(request, library):
    owner = at_card(library, GAME, "PzKpfw IIIL A")
    if request.param == "owner":
        return owner
    tablet = owner.guest("Russian")
    tablet.client.go(owner.client.navigation.pages[0])
    return tablet


def test_points_run_and_tallies_count(someone):
    set_track(someone, "T-34 M43 A", "fate", "burning")
    set_track(someone, "PzKpfw IIIL C", "fate", "exited")
    someone.tap("Points", "German: Casualty VP +2", "Add a tally")
    someone.answer("<b>Vehicles</b> exited")
    someone.tap("<b>Vehicles</b> exited: Change", "Goal: 10", "<b>Vehicles</b> exited +1")
    assert someone.reads("<b>Vehicles</b> exited") == "<b>Vehicles</b> exited: 1 of 10"
    assert someone.reads("German: Casualty VP").endswith("9")
    assert someone.reads("German: Exit VP").endswith("6")


def test_two_tallies_are_kept_apart_and_taps_that_outrun_the_screen_all_count(someone):
    someone.tap("Points")
    assert someone.screen() == someone.screen()
    for name in ("Buildings", "Bridges"):
        someone.tap("Add a tally")
        someone.answer(name)
    more = someone.find("Bridges +1").action
    for _ in range(3):
        someone.perform(more)
    someone.tap("Buildings: Change", "Tally: Set the count")
    someone.answer("12")
    assert [someone.reads(name) for name in ("Buildings", "Bridges")] == ["Buildings: 12", "Bridges: 3"]
    someone.tap("Buildings: Change", "Tally: Remove")
    assert "Buildings" not in someone.names()


def test_the_aids_answer_and_leave_the_game_alone(someone):
    someone.tap("Charts", "Aids", "Roll for 4")
    assert someone.reads("Answer").endswith("from the left")
    for aid, taps, answer in (
        ("Random Location", ["DR 5,2"], "2 hexes in direction 5"),
        ("Majority Squad Type", ["Elite: HS, crew", "First line: Squad"], "First line"),
        ("Aerial Range", ["Hexes: 7"], "Aerial Range 14"),
        ("Bombardment", [f"Die {n}" for n in (2, 2, 5, 1, 4, 6)], "Spared: hexes numbered 0, 2, 5, 7 and 10"),
    ):
        someone.tap(aid, *taps)
        assert someone.reads("Answer") == answer
    someone.tap("Deluxe Bombardment", "Die 6", "Die 3", "Die 1")
    assert someone.reads("Board 1 spares") == "Spared: hexes numbered 1 and 3"
    someone.tap("Roll for me", "Roll for me")
    assert "Board 4 spares" in someone.names() and "Board 5 spares" not in someone.names()
    someone.tap("Deluxe rules")
    assert "J2.23" in someone.text()
    assert someone.game == GAME


def test_a_stored_aid_with_an_impossible_die_is_not_read():
    with pytest.raises(GameError):
        from_data({"is": "asl.AidsPage", "dice": [7]}, Page)
