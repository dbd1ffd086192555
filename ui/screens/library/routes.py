"""The library's panels and requests. A `key` is a game's key in the library."""

from ui.nodes.actions import Request, request
from ui.nodes.routes import Popup, route


@route("library.games:game_options")
class GameOptions(Popup):
    key: str


@route("library.games:deleted_options")
class DeletedOptions(Popup):
    key: str


@route("library.games:confirm_erase")
class ConfirmErase(Popup):
    key: str


@route("library.backups:backup_options")
class BackupOptions(Popup):
    file_name: str


@request("library")
class NameGame(Request):
    key: str
    name: str


@request("library")
class DuplicateGame(Request):
    key: str


@request("exports")
class ExportWhole(Request):
    key: str


@request("library")
class DeleteGame(Request):
    key: str


@request("library")
class BringBack(Request):
    key: str


@request("library")
class EraseGame(Request):
    key: str


@request("library")
class RestoreBackup(Request):
    file_name: str


@request("library")
class RestoreLost(Request):
    """Restore every game that the library lacks."""
