"""The requests that several folders make. A folder's own are in its `routes.py`."""

from typing import Literal

from tracker.core.state import Kind
from ui.nodes.actions import Request, request


@request("games")
class StartGame(Request):
    kind: Kind


@request("asl")
class StartDemo(Request):
    pass


@request("games")
class ResumeGame(Request):
    key: str


@request("games")
class ShowStart(Request):
    pass


@request("games")
class SetViewer(Request):
    viewer: str


@request("games")
class AbandonGame(Request):
    """Close the open game, though its last taps are on no disk."""


@request("games")
class Quit(Request):
    pass


@request("games")
class SetDisplay(Request):
    name: str
    value: bool | int | str


@request("opening_files")
class PickFiles(Request):
    """Ask for files, and then open or import them."""

    linked: bool = False


@request("opening_files")
class OpenFiles(Request):
    paths: tuple[str, ...]
    linked: bool = False
    """Play on in a game file, where an import leaves it as it is."""


@request("importing")
class ImportText(Request):
    text: str


@request("exports")
class ExportGame(Request):
    side: str = ""
    """Whose copy it is to be. With none, the game as the screen shows it."""


@request("exports")
class ExportCsv(Request):
    sheet: Literal["roster", "log"]


@request("exports")
class SaveElsewhere(Request):
    pass


@request("whole_library")
class ExportLibrary(Request):
    """Every game, and the player's own types, notes and pictures, as one file."""


@request("printing")
class PrintGame(Request):
    pass


@request("cards")
class BrowseCards(Request):
    """For the date of the game that shows, if one does."""

    card: str = ""


@request("sharing")
class ShowSharing(Request):
    pass
