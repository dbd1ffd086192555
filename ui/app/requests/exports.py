"""Writing a game, its roster or its log to a file that the player chooses."""

from collections.abc import Callable
from pathlib import Path

from tracker.core.state import EVERYTHING, TABLE
from tracker.errors import GameError
from tracker.formats.afvgame import Record, copy_for
from tracker.formats.spreadsheet import SHEETS
from tracker.storage import files
from ui.app.app import App
from ui.app.client import Client
from ui.app.requests import handle
from ui.screens.library.routes import ExportWhole
from ui.screens.registry import screens_of
from ui.screens.requests import ExportCsv, ExportGame, SaveElsewhere

_WHOLE = "the whole game, secrets included"


@handle.register
def export_game(request: ExportGame, app: App, client: Client) -> None:
    game = app.playing(client)
    viewer, name, holds = request.side or app.viewer(client), game.name, _WHOLE
    if request.side:
        side = screens_of(game.game.kind).sides(game.game.seen_by(TABLE)).get(request.side)
        if not side:
            raise GameError("This game has no such side.")
        name = f"{name} for {side}"
        holds = f"only what {side} may see. When it comes back, import it to carry on this game"
    elif viewer != EVERYTHING:
        holds = "only what this view shows"
    _export(app, client, name, lambda: copy_for(game.session.record(), viewer), holds)


@handle.register
def export_whole(request: ExportWhole, app: App, client: Client) -> None:
    record = app.record_of(request.key)
    _export(app, client, record.game.seen_by(TABLE).name, lambda: record, _WHOLE)


def _export(app: App, client: Client, name: str, read: Callable[[], Record], holds: str) -> None:
    """`read` is called once the file is chosen, since a tablet may play on meanwhile."""

    def write(path: Path) -> None:
        if (own := app.linked_file()) and files.same_file(own, path):
            raise GameError(f"{path.name} is the file that the open game is kept in. Choose another name.")
        record = read()
        with files.locked(path):
            files.write_game(path, record)
        _hand_over(app, client, path, holds if screens_of(record.game.kind).has_secrets else "the whole game")

    app.platform.save_file("Export the game", files.name_for_a_file(name), "afvgame", app.guarded(client, write))


@handle.register
def export_csv(request: ExportCsv, app: App, client: Client) -> None:
    game, viewer, sheet = app.playing(client), app.viewer(client), request.sheet

    def write(path: Path) -> None:
        files.write_report(path, SHEETS[sheet](game.session.record(), viewer), "CSV file")
        _hand_over(app, client, path, f"the {sheet} as this view shows it")

    name = files.name_for_a_file(f"{game.name} {sheet}")
    app.platform.save_file(f"Export the {sheet}", name, "csv", app.guarded(client, write))


@handle.register
def save_elsewhere(request: SaveElsewhere, app: App, client: Client) -> None:
    """Where no file can go on taking the taps, the most that can be done is to export the game as it stands."""
    game = app.playing(client)

    def link(path: Path) -> None:
        game.save_to(path)
        client.say(f"Saved to {path.name}, as every tap will be from now on.")

    if app.can("linked files"):
        name = files.name_for_a_file(game.name)
        app.platform.save_file("Save the game elsewhere", name, "afvgame", app.guarded(client, link))
    else:
        _export(
            app, client, game.name, game.session.record, "the whole game as it stands. Later taps will not be in it"
        )


def _hand_over(app: App, client: Client, path: Path, holds: str) -> None:
    if app.platform.hand_over(path):
        client.say(f"Exported {path.name}: {holds}.")
    else:
        client.tell([f"Check that {path.name} is among your files", f"It was passed to this device with {holds}."])
