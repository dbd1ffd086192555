"""The routes that several folders lead to. A folder's own are in its `routes.py`."""

from typing import Literal

from ui.nodes.actions import Action
from ui.nodes.routes import Page, Popup, route


@route("start:start_page")
class Start(Page):
    pass


@route("start:other_games")
class OtherGames(Popup):
    pass


@route("menu:game_menu", guests=True)
class GameMenu(Popup):
    pass


@route("menu:opponents_side")
class OpponentsSide(Popup):
    pass


@route("display:display_panel")
class DisplayChoices(Popup):
    pass


@route("dates:date_panel", guests=True)
class DateChoices(Popup):
    """A month such as "1943-07", or None, goes into a field of `action`."""

    date: str | None
    action: Action
    field: str
    year: int = 0


@route("questions:viewer_panel")
class ViewerChoices(Popup):
    pass


@route("questions:offer_to_hide")
class OfferToHide(Popup):
    pass


@route("questions:confirm_reverse", guests=True)
class ConfirmReverse(Popup):
    kind: Literal["undo", "redo"]
    step: str


@route("questions:confirm_loss")
class ConfirmLoss(Popup):
    """`action` would close a game whose last taps are on no disk."""

    action: Action
    taps: int
    closing: bool


@route("library.games:library_page")
class LibraryPage(Page):
    tab: Literal["Games", "Deleted", "Backups"] = "Games"
    set_aside: str = ""
    """The folder to which a damaged library has just been moved."""
    just_deleted: str = ""
    """The key of the game that Undo brings back."""


@route("share.page:share_page")
class SharePage(Page):
    pass
