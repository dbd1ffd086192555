"""Two games that differ only in the German's secrets give the Russian the same nodes, on every page and panel."""

import secrets
from contextlib import ExitStack, closing
from datetime import UTC, datetime
from random import Random

import pytest

from cards_data import find_card
from tests.support.crawl import actions_on, all_routes, crawl, game_in_progress, place_of, show
from tests.support.player import Player
from tests.support.table import Table
from tracker.asl.actions.add_pieces import AddVehicles, NewVehicle
from tracker.asl.actions.notes import WriteNote
from tracker.asl.actions.secrecy import KeepSecret
from tracker.core import history
from tracker.core.state import TABLE
from tracker.play.session import Memory
from tracker.storage.library import Library
from ui.app import performing
from ui.app.navigation import Navigation
from ui.nodes.actions import Close, Request, only_navigates
from ui.nodes.routes import public_name

OPEN_GAME = game_in_progress("asl")


def with_german_secrets(record):
    table = Table(Memory(record.game, record.steps))
    german = table.side("German")
    table.set("StuG IIIG A", "leader", "10-2", german)
    table.set("PzKpfw IIIL A", "leader", "8-1", german)
    tiger = table.vehicle("PzKpfw VIE A")
    table.do(KeepSecret(vehicle=tiger.id, tracks=("cmg",)), german)
    table.set("PzKpfw VIE A", "cmg", "disabled", german)
    for name in ("Marder II", "StuG IIIG"):
        hidden = (NewVehicle(letter="Q"),)
        table.do(AddVehicles(card=find_card(name).id, side=german, vehicles=hidden, hidden=True), german)
    table.do(WriteNote(vehicle=tiger.id, secret_of=german, text="bore-sighted K7"), german)
    table.do(WriteNote(secret_of=german, text="mines in the orchard"), german)
    return table.record()


class Stopped(datetime):
    @classmethod
    def now(cls, tz=None):
        return datetime(2026, 1, 1, tzinfo=UTC)


@pytest.fixture
def russians(tmp_path, monkeypatch):
    """Seats the Russian at both games. `both` makes one move in each, with the same ids and dice."""
    chance = Random()
    monkeypatch.setattr(secrets, "token_hex", lambda size: chance.randbytes(size).hex())
    monkeypatch.setattr(performing, "DICE", chance)
    monkeypatch.setattr(history, "datetime", Stopped)
    chance.seed("secrets")
    records = (OPEN_GAME, with_german_secrets(OPEN_GAME))

    with ExitStack() as stack:

        def seat(how):
            players = []
            for place, record in enumerate(records):
                chance.seed("seating")
                library = stack.enter_context(closing(Library(tmp_path / str(place))))
                owner = Player.at(library, library.add(record))
                owner.app.set_viewer(Table(Memory(record.game)).side("Russian") if how == "side" else TABLE)
                owner.wait(1)
                players.append(owner.guest("Russian") if how == "guest" else owner)

            def both(move, seed):
                for player in players:
                    chance.seed(seed)
                    move(player)
                assert players[0].screen() == players[1].screen(), f"after {seed}"

            return players, both

        yield seat


def test_every_route_of_play_looks_the_same_to_a_guest(russians):
    (plain, secretive), both = russians("guest")
    reached = set()
    for way in crawl(plain, Random(1), each_route=4):
        show(secretive, plain.client.navigation)
        assert secretive.screen() == plain.screen(), way
        reached.add(public_name(type(place_of(plain))))
    # A follow-up roll is reached only by a step. This one is the TC of a crew that has a secret leader.
    hit = ("StuG IIIG A", "Roll", "Other: Hit: To Kill", "Final TK#: 8", "DR 4,4")
    both(lambda player: (show(player, Navigation()), player.tap(*hit)), "a hit")
    reached.add(public_name(type(place_of(plain))))
    routes = {name for name, route in all_routes().items() if route.for_guests and name.startswith("asl.")}
    assert routes - reached == set()


@pytest.mark.parametrize(
    ("how", "seed"),
    [
        ("guest", 1),
        *(pytest.param(*each, marks=pytest.mark.slow) for each in [("guest", 2), ("table", 3), ("side", 4)]),
    ],
)
def test_random_taps_never_tell_the_two_games_apart(russians, how, seed):
    players, both = russians(how)
    chance, steps = Random(seed), len(OPEN_GAME.steps)
    for turn in range(120):
        screen = players[0].screen()
        offered = [(name, action) for name, action in actions_on(screen) if not _shows_secrets(name, action)]
        offered.append(("Close", Close()))
        steps_only = [pair for pair in offered if not only_navigates(pair[1])]
        name, action = chance.choice(steps_only if steps_only and chance.random() < 0.3 else offered)
        if screen.question:
            name, action = "Cancel", Close()
        both(lambda player, action=action: player.perform(action), f"{turn} {name}")
    assert len(players[0].app.game.session.history()) > steps + 5


def _shows_secrets(name, action):
    """What the owner may do and a Russian would not: change the view, end the game, or ask for a German leader."""
    return (
        isinstance(action, Request) or name in ("Game over", "Game: Library") or "reveal" in f"{name} {action}".lower()
    )


def test_the_german_can_tell_them_apart(russians):
    players, _ = russians("table")
    plain, secretive = (player.guest("German") for player in players)
    assert plain.screen() != secretive.screen()
