"""The panels that only a card, its options or the menu open."""

from ui.nodes.actions import Request, request
from ui.nodes.routes import Popup, route


@route("asl.card.choosers:box_chooser", guests=True)
class BoxChooser(Popup):
    vehicle: str
    column: str


@route("asl.card.choosers:entry_choices", guests=True)
class EntryChoices(Popup):
    title: str
    vehicles: tuple[str, ...]


@route("asl.card.choosers:note_choices", guests=True)
class NoteChoices(Popup):
    vehicle: str | None = None
    """None for the notes on the game."""


@route("asl.card.choosers:column_choices", guests=True)
class ColumnChoices(Popup):
    pass


@route("asl.card.corrections:corrections_panel")
class CorrectionOffer(Popup):
    card: str = ""
    """With none, every card that has a correction."""


@request("asl")
class PlayAgain(Request):
    pass
