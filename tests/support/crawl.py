"""Finds the screens that a player can reach without making a step, so that a test covers new ones by itself."""

from collections import Counter, deque
from importlib import import_module
from pkgutil import resolve_name

from tests.support.player import named_nodes
from tests.support.table import Table
from tracker.asl.actions.clock import clock_view
from tracker.asl.actions.tallies import NameTally
from tracker.asl.new_game import demo_game
from tracker.core.state import TABLE
from tracker.play.session import Memory
from tracker.waterloo import campaign
from tracker.waterloo.commands import SetFactors
from ui.nodes.actions import only_navigates
from ui.nodes.routes import ROUTES
from ui.screens.registry import FOLDERS, GAMES, screens_of


def all_routes():
    for folder in FOLDERS:
        import_module(f"ui.screens.{folder}.routes")
    return dict(ROUTES)


def actions_on(screen):
    """(name, action) of everything on top that can be tapped."""
    return [(name, node.action) for name, node in named_nodes(screen) if getattr(node, "action", None)]


def place_of(player):
    """The route that is on top."""
    return player.client.navigation.panel or player.app.pages(player.client)[-1]


def show(player, navigation):
    player.client.navigation, player.client.notice = navigation, None
    player.app.changed()


def crawl(player, chance, each_route=3):
    """Yields the way to each of a few screens of every route. The player is then on that screen.

    A key is tried if it leads to a kind of route that has been seen too seldom. `chance` orders the keys.
    """
    first = player.client.navigation
    waiting, seen, counts, tried = deque([(first, ())]), {place_of(player)}, Counter(), Counter()
    while waiting:
        navigation, way = waiting.popleft()
        show(player, navigation)
        screen = player.screen()
        yield way
        offered = [pair for pair in actions_on(screen) if only_navigates(pair[1])]
        chance.shuffle(offered)
        for name, action in offered:
            shape = _shape(action)
            if tried[shape] >= 2 * each_route or counts[shape] >= each_route:
                continue
            tried[shape] += 1
            player.client.navigation = navigation
            player.perform(action)
            player.screen()
            if place_of(player) not in seen and not player.client.navigation.question:
                seen.add(place_of(player))
                counts[shape] += 1
                waiting.append((player.client.navigation, (*way, name)))
    show(player, first)


def _shape(action):
    """The action's type, and the type and the tab or the like of the route that it leads to."""
    inner = getattr(action, "second", None) or getattr(action, "action", None)
    if inner:
        return _shape(inner)
    route = getattr(action, "route", None)
    kind = [getattr(route, field, None) for field in ("tab", "aid", "topic")]
    return type(action) if route is None else (type(route), *map(str, kind))


def game_in_progress(kind):
    """A record of a game of this kind with something on most pages."""
    if kind == "waterloo":
        table = Table(Memory(campaign.new_game()))
        for side in campaign.NAMES:
            table.do(SetFactors(side=side, place="on_map", factors=120))
        return table.record()
    if kind != "asl":
        return Table(Memory(resolve_name(screens_of(kind).new_game)())).record()
    table = Table(Memory(demo_game()))
    table.do(NameTally(name="Buildings"))
    table.do(clock_view(table.game.seen_by(TABLE)).choices[0].options[0].command)
    table.set("T-34 M43 C", "shock", "shock")
    table.set("StuG IIIG A", "ma", "malfunctioned")
    table.do(clock_view(table.game.seen_by(TABLE)).steps[-1].command)
    return table.record()


KINDS = list(GAMES)
