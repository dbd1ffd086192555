"""The library's page, and what can be done with one of its games."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from cards_data.base import counted
from tracker.errors import GameError
from tracker.storage.library import GameSummary
from ui.nodes.actions import Ask, Close, Go, Open
from ui.nodes.frame import Pane, Panel, Screen
from ui.nodes.nodes import Entry, Key, KeyGroup, LongList, Node, Text
from ui.screens.bars import page_bar
from ui.screens.library.backups import backups_tab
from ui.screens.library.routes import (
    BringBack,
    ConfirmErase,
    DeletedOptions,
    DeleteGame,
    DuplicateGame,
    EraseGame,
    ExportWhole,
    GameOptions,
    NameGame,
)
from ui.screens.requests import ExportLibrary, PickFiles, ResumeGame
from ui.screens.routes import LibraryPage
from ui.screens.scene import Scene
from ui.screens.start import about_game


def library_page(scene: Scene, route: LibraryPage) -> Screen:
    games, deleted = scene.host.games(), scene.host.library.entries(deleted=True)
    if route.tab == "Games":
        contents = _listed(games, GameOptions, "There are no games yet.")
    elif route.tab == "Deleted":
        contents = _listed(deleted, DeletedOptions, "A deleted game waits here until you bring it back or erase it.")
    else:
        contents = backups_tab(scene, route.set_aside, {game.key for game in (*games, *deleted)})
    undo = None
    if gone := next((game for game in deleted if game.key == route.just_deleted), None):
        undo = Key("Undo", BringBack(gone.key), f"{gone.name} deleted")
    newest = [game.key for game in games[:2]]  # A duplicate goes first, or after the open game, and the list follows.
    pane = Pane(f"{route.tab} {newest}", tuple(contents), (_tabs(route),), sheet=False, width="column")
    keys = Key("Export all", ExportLibrary()), Key("Import", PickFiles())
    return Screen(page_bar("Library", counted(len(games), "game"), *keys, undo=undo), (pane,))


def _tabs(route: LibraryPage) -> KeyGroup:
    pages = (LibraryPage("Games"), LibraryPage("Deleted"), LibraryPage("Backups"))
    keys = (
        Key(page.tab, Go(replace(page, set_aside=route.set_aside)), selected=page.tab == route.tab) for page in pages
    )
    return KeyGroup("", tuple(keys))


def _listed(games: list[GameSummary], options: type[GameOptions | DeletedOptions], if_none: str) -> Iterator[Node]:
    if games:
        yield LongList(tuple(Entry(game.name, about_game(game), action=Open(options(game.key))) for game in games))
    else:
        yield Text(if_none, "lead")


def _name_among(games: Iterable[GameSummary], key: str) -> str:
    for game in games:
        if game.key == key:
            return game.name
    raise GameError("That game is no longer in this list.")


def game_options(scene: Scene, route: GameOptions) -> Panel:
    key, name = route.key, _name_among(scene.host.games(), route.key)
    keys = (
        Key("Continue", ResumeGame(key), role="primary"),
        Key("Rename", Ask("The game's name", NameGame(key, ""), "name", name)),
        Key("Duplicate", DuplicateGame(key)),
        Key("Export", ExportWhole(key)),
        Key("Delete", DeleteGame(key)),
    )
    return Panel(name, (KeyGroup("", keys),))


def deleted_options(scene: Scene, route: DeletedOptions) -> Panel:
    name = _name_among(scene.host.library.entries(deleted=True), route.key)
    keys = (Key("Bring back", BringBack(route.key)), Key("Erase for good", Open(ConfirmErase(route.key))))
    return Panel(name, (KeyGroup("", keys, "Erasing also removes its backups, and cannot be undone."),))


def confirm_erase(scene: Scene, route: ConfirmErase) -> Panel:
    name = _name_among(scene.host.library.entries(deleted=True), route.key)
    keys = (Key("Keep it", Close()), Key("Erase", EraseGame(route.key)))
    return Panel(f"Erase {name}?", (KeyGroup("", keys),), ("There is no way back from this.",))
