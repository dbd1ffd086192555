"""The application itself: where it starts, what it remembers, and what it does while nobody taps."""

import json
from random import Random

import pytest

from tests.support.crawl import KINDS, all_routes, crawl, game_in_progress
from tests.support.player import Player, named_nodes
from tests.support.table import played
from tracker import GameError
from tracker.asl.actions.set_track import SetTrack
from tracker.asl.model import force
from tracker.core.state import EVERYTHING, TABLE
from ui.app.codec import from_data, to_data
from ui.app.navigation import from_sent, sent_form
from ui.app.privacy import IDLE_S
from ui.nodes.actions import Action, Back, Do, Fill, Go, Open, Throw
from ui.screens.asl.routes import CardPage, DuePage, ForceTable
from ui.screens.registry import drawer
from ui.screens.routes import GameMenu, Start
from ui.screens.scene import Display


def at_a_game(library, record=None):
    return Player.at(library, library.add(record or played().record()))


def page(player):
    player.screen()
    return player.app.pages(player.client)[-1]


def test_every_route_names_a_function_that_exists():
    assert all(callable(drawer(route.drawn_by)) for route in all_routes().values())


@pytest.mark.parametrize("kind", KINDS)
def test_every_screen_has_a_name_for_each_key_and_survives_the_trip_to_a_browser(library, kind):
    player = at_a_game(library, game_in_progress(kind))
    for way in crawl(player, Random(1)):
        navigation = player.client.navigation
        assert player.notice() is None and player.screen() == player.screen(), way
        assert from_sent(json.loads(json.dumps(sent_form(navigation)))) == navigation
        names = [name for name, node in named_nodes(player.screen()) if getattr(node, "action", None)]
        assert len(names) == len(set(names)), (way, [name for name in names if names.count(name) > 1])


def test_the_start_screen_puts_continue_first(library):
    player = at_a_game(library)
    player.tap("Menu", "Game: Start screen")
    keys = [name for name, node in named_nodes(player.screen()) if getattr(node, "action", None)]
    assert keys[0] == "Continue" and "A tank" in player.names() and "Łódź" in player.reads("Continue")


def test_a_game_reopens_on_its_page_but_never_in_a_sides_view(library):
    player = at_a_game(library)
    player.tap("Due now", "View", "View: German")
    player.app.close()
    again = Player.at(library)
    assert (page(again), again.app.viewer(again.client)) == (DuePage(), TABLE)


@pytest.mark.parametrize(
    "stored",
    [
        {"screen": "play", "card": "due", "viewer": "table"},
        {"route": '{"is": "asl.CardPage", "key": "gone"}', "viewer": "table"},
        {"route": '{"is": "asl.NoSuchPage"}', "viewer": "table"},
        {"route": '{"is": "coh.CohSetup"}', "viewer": "table"},
        {"route": "[" * 5000, "viewer": "table"},
    ],
)
def test_a_stored_page_that_cannot_be_shown_gives_way_to_the_table_and_keeps_the_view(library, stored):
    library.add(played().record()).remember(stored)
    player = Player.at(library)
    assert (page(player), player.app.viewer(player.client), player.notice()) == (ForceTable(), TABLE, None)


def test_back_goes_to_the_table_and_no_further(library):
    player = at_a_game(library)
    player.tap("Due now", "Log")
    for expected in (DuePage(), ForceTable(), ForceTable()):
        player.perform(Back())
        assert page(player) == expected


def test_a_sides_view_returns_to_the_tables_when_left_alone_but_not_while_he_types(library):
    player = at_a_game(library)
    player.tap("View", "View: German", "Points", "Add a tally")
    player.wait(3 * IDLE_S)
    assert "German view" in player.screen().bar.detail
    player.tap("Cancel")
    player.wait(IDLE_S + 1)
    assert "table view" in player.screen().bar.detail


def test_the_first_secret_in_the_view_of_everything_offers_once_to_hide_secrets(library):
    player = at_a_game(library)
    first, second = force.vehicles(player.sight)[:2]
    player.perform(Do(SetTrack(vehicle=first.id, track="mobility", value="bogged")))
    assert not player.screen().panel
    player.perform(Do(SetTrack(vehicle=second.id, track="leader", value="8-1")))
    player.tap("Show everything")
    player.app.close()
    again = Player.at(library)
    again.perform(Do(SetTrack(vehicle=second.id, track="leader", value="9-2")))
    assert not again.screen().panel and again.sight.viewer == EVERYTHING


def test_hiding_the_secrets_changes_to_the_tables_view(library):
    player = at_a_game(library)
    player.perform(Do(SetTrack(vehicle=force.vehicles(player.sight)[1].id, track="leader", value="8-1")))
    player.tap("Hide secrets")
    assert player.sight.viewer == TABLE and "8-1" not in player.text()


def test_a_refused_answer_leaves_its_question_open(library):
    player = at_a_game(library)
    player.tap("Points", "Add a tally")
    player.answer("   ")
    assert "needs a name" in player.notice() and player.screen().question
    player.answer("Bridges")
    assert not player.screen().question and "Bridges" in player.text()


def test_the_display_is_remembered_and_a_garbled_file_is_passed_over(library, home, player):
    player.tap("Display", "Theme: Dark", "Text: Large", "Done")
    assert Player.at(library).app.platform.display == Display("dark", 115)
    (home / "display.json").write_text('{"text": [1], "theme": "dark", "more": 1}')
    assert Player.at(library).app.display == Display("dark")
    (home / "display.json").write_text('{"text": 115')
    assert Player.at(library).app.display == Display()


def test_the_screen_stays_awake_during_a_game_and_no_longer(library):
    player = at_a_game(library)
    player.wait(3)
    assert player.app.platform.awake
    player.tap("Menu", "Game: Start screen")
    assert not player.app.platform.awake


def test_a_game_that_is_begun_and_left_untouched_does_not_stay_in_the_library(library, player):
    player.tap("New CoH game", "Menu", "Game: Start screen", "Try a demo game")
    assert [each.kind for each in library.entries()] == ["asl"]


def test_a_guest_who_claims_to_be_on_the_hosts_page_is_shown_the_table(library):
    guest = at_a_game(library).guest("Russian")
    guest.client.navigation = from_sent({**sent_form(guest.client.navigation), "pages": [to_data(Start())]})
    assert page(guest) == ForceTable()
    assert guest.perform(Go(Start())) == "Only the host can do that."


@pytest.mark.parametrize(
    "data",
    [
        {"is": "Go"},
        {"is": "Go", "route": {"is": "GameMenu"}},
        {"is": "Go", "route": {"is": "asl.CardPage", "key": 7}},
        {"is": "Go", "route": {"is": "asl.CardPage", "key": "", "drawn_by": "start:start_page"}},
        {"is": "os.system"},
        {"is": "asl.DuePage"},
        {"is": "Do", "command": {"is": "command", "do": "win"}},
        {"is": "Do", "command": {}},
        ["Back"],
    ],
)
def test_data_that_make_no_action_are_refused(data):
    with pytest.raises(GameError, match="That is not a"):
        from_data(data, Action)


@pytest.mark.parametrize(
    "action",
    [
        Fill(Go(CardPage("")), "route.drawn_by", "start:start_page"),
        Fill(Open(GameMenu()), "route", "text"),
        Fill(Go(CardPage("")), "route.tab", "no such tab"),
        Throw(Go(CardPage("")), "route.key", 2),
    ],
)
def test_a_field_cannot_be_filled_with_what_it_does_not_take(library, action):
    guest = at_a_game(library).guest("Russian")
    assert guest.perform(action) and page(guest) == ForceTable()
