"""The editor's pages, panel and requests. None is for guests. A `card` is a type's id."""

from cards_data.dates import Theater
from ui.nodes.actions import Request, request
from ui.nodes.routes import GamePage, Page, Popup, route


@route("editor.game_card:game_card_page")
class GameCardEditor(GamePage):
    card: str


@route("editor.own_type:own_type_page")
class OwnTypeEditor(Page):
    card: str
    date: str | None = None
    theater: Theater = "eto"


@route("editor.game_card:game_field_panel")
class GameFieldChoices(Popup):
    card: str
    field: str


@route("editor.own_type:own_field_panel")
class OwnFieldChoices(Popup):
    card: str
    field: str


@request("cards")
class ChangeOwnType(Request):
    """`text` is written as the card would show it."""

    card: str
    field: str
    text: str


@request("cards")
class UndoOwnChange(Request):
    pass
