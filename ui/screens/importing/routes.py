"""The pages, panels and requests of an import. A `place` counts the order's entries, or its Armor Leaders."""

from cards_data.dates import Theater
from ui.nodes.actions import Request, request
from ui.nodes.routes import Page, Popup, route
from ui.screens.catalogue.routes import TypeSearch


@route("importing.preview:preview_page")
class ImportPreview(Page):
    pass


@route("importing.questions:theater_choices")
class ImportTheaters(Popup):
    pass


@route("importing.questions:count_choices")
class CountChoices(Popup):
    place: int


@route("importing.questions:entry_options")
class EntryOptions(Popup):
    place: int


@route("importing.questions:type_choices")
class TypeChoices(Popup):
    place: int


@route("importing.questions:seat_choices")
class SeatChoices(Popup):
    place: int


@route("importing.lines:line_options")
class LineOptions(Popup):
    where: str


@route("importing.lines:column_choices")
class ColumnMeanings(Popup):
    where: str


@route("importing.matching:match_page")
class MatchPage(Page):
    place: int
    search: TypeSearch = TypeSearch()


@request("importing")
class AddFiles(Request):
    """Ask for the other file of a scenario."""


@request("importing")
class NameImport(Request):
    name: str


@request("importing")
class DateImport(Request):
    date: str | None


@request("importing")
class ChooseTheater(Request):
    theater: Theater


@request("importing")
class MakeSsElite(Request):
    elite: bool


@request("importing")
class CountEntry(Request):
    place: int
    count: str
    """As a list would give it."""


@request("importing")
class MoveEntry(Request):
    place: int
    side: str


@request("importing")
class MakeEntryElite(Request):
    place: int
    elite: bool


@request("importing")
class SetEntryTurn(Request):
    place: int
    turn: int | None


@request("importing")
class LetterEntry(Request):
    place: int
    letters: str
    """As a list would give them."""


@request("importing")
class CorrectLine(Request):
    """Read these words in a line's place. No words leave it out, and None puts back the file's."""

    where: str
    text: str | None


@request("importing")
class SetColumn(Request):
    where: str
    role: str


@request("importing")
class AcceptReading(Request):
    """Close the questions about a line or a column."""

    where: str


@request("importing")
class MatchEntry(Request):
    place: int
    card: str


@request("importing")
class SeatLeader(Request):
    place: int
    vehicle: str | None


@request("importing")
class CreateGame(Request):
    pass


# The opponent's copy


@route("importing.opponents_copy:copy_page")
class OpponentsCopy(Page):
    pass


@request("opening_files")
class TakeChanges(Request):
    """Make the copy's changes in my game, as one step."""


@request("opening_files")
class OpenCopyApart(Request):
    pass
