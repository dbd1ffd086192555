"""Renaming, duplicating, deleting and restoring games. The open game may be one of them."""

from contextlib import suppress

from cards_data.base import counted
from tracker.core.command import RenameGame
from tracker.core.state import TABLE
from tracker.errors import GameError
from tracker.play.session import Session
from tracker.storage import backups
from tracker.storage.library import LibraryGame
from ui.app import performing
from ui.app.app import App
from ui.app.client import Client
from ui.app.requests import handle
from ui.nodes.actions import Do
from ui.screens.library.backups import backup_named
from ui.screens.library.routes import (
    BringBack,
    DeleteGame,
    DuplicateGame,
    EraseGame,
    NameGame,
    RestoreBackup,
    RestoreLost,
)
from ui.screens.routes import LibraryPage

_MOST_FAULTS = 3


@handle.register
def name_game(request: NameGame, app: App, client: Client) -> None:
    command = RenameGame(name=request.name)
    if request.key == app.open_key():
        performing.perform(app, client, Do(command))
    else:
        Session(LibraryGame(app.library, request.key)).do(command)
        _keep_the_open_game_first(app)


@handle.register
def duplicate_game(request: DuplicateGame, app: App, client: Client) -> None:
    copy = app.library.duplicate(app.record_of(request.key))
    client.show_once(LibraryPage("Games"))
    _keep_the_open_game_first(app)
    backups.back_up(copy, copy.load().seen_by(TABLE).name)


def _keep_the_open_game_first(app: App) -> None:
    """The next start opens the game last used, which must be the one that Back returns to."""
    if app.game and app.shows_the_game:
        with suppress(GameError):
            app.game.stored.remember(app.game.stored.screen())


@handle.register
def delete_game(request: DeleteGame, app: App, client: Client) -> None:
    _close_if_open(app, request.key)
    client.show_once(LibraryPage("Games", just_deleted=request.key))
    LibraryGame(app.library, request.key).delete()


@handle.register
def bring_back(request: BringBack, app: App, client: Client) -> None:
    LibraryGame(app.library, request.key).bring_back()
    client.show_once(LibraryPage("Games"))


@handle.register
def erase_game(request: EraseGame, app: App, client: Client) -> None:
    _close_if_open(app, request.key)  # Another window may have deleted it.
    client.show_once(LibraryPage("Deleted"))
    game = LibraryGame(app.library, request.key)
    if game.erase():
        backups.forget(game)


def _close_if_open(app: App, key: str) -> None:
    """Raises GameError if the library cannot hold the open game just now, since closing it could then lose taps."""
    if app.game and app.game.key == key:
        app.game.finish()
        if app.game.store.trouble:
            raise GameError(f"{app.game.name} stays open. {app.game.store.trouble}")
        app.close_game(tidy=False)


@handle.register
def restore_backup(request: RestoreBackup, app: App, client: Client) -> None:
    backup = backup_named(app.library, request.file_name)
    # Restored first, since leaving the open game may write today's backup over this one.
    app.open(backups.restore(app.library, backup))


@handle.register
def restore_lost(request: RestoreLost, app: App, client: Client) -> None:
    count, faults = backups.restore_lost(app.library)
    _keep_the_open_game_first(app)
    client.show_once(LibraryPage("Games"))
    done = f"Restored {counted(count, 'game')}."
    if faults:
        client.warn(" ".join([done, *faults[:_MOST_FAULTS]]))
    else:
        client.say(done)
