"""The whole library out as one file, and back in."""

from datetime import date
from pathlib import Path

from cards_data.base import counted
from tracker.storage import files, library_archive
from tracker.storage.linked_files import GameFile
from ui.app.app import App
from ui.app.client import Client
from ui.app.requests import handle
from ui.screens.requests import ExportLibrary
from ui.screens.routes import LibraryPage


@handle.register
def export_library(request: ExportLibrary, app: App, client: Client) -> None:
    def write(path: Path) -> None:
        content, tally = library_archive.pack(app.library, app.games(), app.record_of)
        files.write_report(path, content, "library")
        holds = f"It has {counted(tally.games, 'game')}, secrets included, and your own types, notes and pictures."
        known = app.platform.hand_over(path)
        headline = f"Exported {path.name}" if known else f"Check that {path.name} is among your files"
        client.tell([headline, holds, *(f"Left out: {fault}" for fault in tally.faults)])

    name = f"afvcards {date.today()}"
    app.platform.save_file("Export the library", name, "afvlibrary", app.guarded(client, write))


def import_library(app: App, client: Client, file: GameFile) -> None:
    """Add what the file has and the library lacks, and show the library. Raises GameError if it cannot be read."""
    tally = library_archive.restore(file.content, file.path.name, app.library, app.own)
    lines = [f"Restored {counted(tally.games, 'game')}"]
    if tally.known_games:
        lines.append(f"The library already had {counted(tally.known_games, 'game')} of this file.")
    if tally.own:
        lines.append(f"Your own types, notes and pictures: {tally.own} added.")
    if tally.own_kept:
        lines.append(f"Your own types, notes and pictures: {tally.own_kept} differ here, and stay as they are.")
    client.show_once(LibraryPage("Games"))
    client.tell([*lines, *(f"Not restored: {fault}" for fault in tally.faults)])
