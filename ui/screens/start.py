"""The start screen."""

from collections.abc import Iterator
from datetime import datetime

from cards_data.base import dotted
from cards_data.catalogue import cards_of
from cards_data.dates import month_name
from cards_data.drawing.vehicle import drawing_of
from tracker.core.command import KIND_NAMES
from tracker.storage.library import GameSummary
from ui.nodes.actions import Open, Push
from ui.nodes.frame import Pane, Panel, Screen
from ui.nodes.nodes import Columns, Entry, Key, KeyGroup, Node, Picture, Stack, Text, Tiles
from ui.screens.menu import PASTE_A_LIST
from ui.screens.registry import GAMES
from ui.screens.requests import BrowseCards, PickFiles, ResumeGame, StartDemo, StartGame
from ui.screens.routes import DisplayChoices, LibraryPage, OtherGames, Start
from ui.screens.scene import Scene

_TANK = "german/pzkpfw-vg"
_EARLIER = 6
"""The rest are in the library."""


def start_page(scene: Scene, route: Start) -> Screen:
    return Screen(None, (Pane("start", tuple(_contents(scene)), sheet=False, width="column", centred=True),))


def _contents(scene: Scene) -> Iterator[Node]:
    games = scene.host.games()
    about = Text("AFV cards for Advanced Squad Leader, and the Conflict of Heroes command sheet", "lead")
    tank = next(card for card in cards_of("german") if card.id == _TANK)
    yield Columns((Stack((Text("afvcards", "title"), about)), Picture(drawing_of(tank), "A tank")))
    advice = scene.host.advice()
    yield from (Entry(each.headline, each.detail, tone="warn") for each in advice if each.urgent)
    if games:
        last = Key("Continue", ResumeGame(games[0].key), dotted(games[0].name, about_game(games[0])), role="primary")
        yield KeyGroup("", (last,), tall=True)
    ways_in = [
        Key(each.label, StartGame(kind), each.detail, role="large") for kind, each in GAMES.items() if each.foremost
    ]
    ways_in.append(Key("Import", PickFiles(), "A VASL save, a scenario, a list or a game", role="large"))
    ways_in.append(Key("Try a demo game", StartDemo(), "Summer 1943, a few turns in", role="large"))
    yield Tiles(tuple(ways_in), "large")
    yield KeyGroup("", tuple(_lesser_keys(scene)), across=3)
    yield from (Entry(each.headline, each.detail, tone="note") for each in advice if not each.urgent)
    if games[1:]:
        yield Text("Earlier games", "heading")
    for game in games[1 : 1 + _EARLIER]:
        yield Entry(game.name, about_game(game), action=ResumeGame(game.key))


def _lesser_keys(scene: Scene) -> Iterator[Key]:
    if scene.host.can("linked files"):
        yield Key("Open a file", PickFiles(linked=True), "Play on in a .afvgame file")
    yield Key("Paste a list", PASTE_A_LIST, "An order of battle as text")
    yield Key("Library", Push(LibraryPage()), "Rename, export, delete, restore")
    yield Key("Browse the cards", BrowseCards(), "Every type, and your own")
    yield Key("Display", Open(DisplayChoices()), "Dark theme, size of text")
    if others := [KIND_NAMES[kind] for kind, each in GAMES.items() if not each.foremost]:
        yield Key("Other games", Open(OtherGames()), ", ".join(others))


def other_games(scene: Scene, route: OtherGames) -> Panel:
    games = (
        Entry(each.label, each.detail, action=StartGame(kind)) for kind, each in GAMES.items() if not each.foremost
    )
    return Panel("Other games", tuple(games))


def about_game(game: GameSummary) -> str:
    """Its kind, its date and when it was last played."""
    facts = [KIND_NAMES[game.kind]]
    if game.date:
        facts.append(month_name(game.date))
    if game.copy_for:
        facts.append(f"copy for {game.copy_for}")
    return dotted(*facts, f"played {moment(game.used)}")


def moment(seconds: float) -> str:
    at = datetime.fromtimestamp(seconds)
    return f"{at.day} {at:%b %Y, %H:%M}"
