"""Starting, resuming and leaving games, and how this device shows them."""

from pkgutil import resolve_name

from tracker.core.state import TABLE
from tracker.storage.library import LibraryGame
from ui.app.app import App
from ui.app.client import Client
from ui.app.display import with_setting, write_display
from ui.app.requests import handle
from ui.screens.registry import screens_of
from ui.screens.requests import AbandonGame, Quit, ResumeGame, SetDisplay, SetViewer, ShowStart, StartGame
from ui.screens.routes import Start


@handle.register
def start_game(request: StartGame, app: App, client: Client) -> None:
    app.begin(resolve_name(screens_of(request.kind).new_game)(), setting_up=True, fresh=True)


@handle.register
def resume_game(request: ResumeGame, app: App, client: Client) -> None:
    app.open(LibraryGame(app.library, request.key))


@handle.register
def show_start(request: ShowStart, app: App, client: Client) -> None:
    """The game stays open beneath, for its tablets."""
    if app.shows_a_side:
        app.set_viewer(TABLE)
    client.navigation = client.navigation.at(Start())


@handle.register
def set_viewer(request: SetViewer, app: App, client: Client) -> None:
    app.set_viewer(request.viewer)


@handle.register
def abandon_game(request: AbandonGame, app: App, client: Client) -> None:
    app.close_game()


@handle.register
def quit_app(request: Quit, app: App, client: Client) -> None:
    app.require_saved()
    app.close()


@handle.register
def set_display(request: SetDisplay, app: App, client: Client) -> None:
    app.display = with_setting(app.display, request.name, request.value)
    app.platform.show(app.display)
    write_display(app.folder, app.display)
