"""The pages, panels and requests of the catalogue. A `card` is a type's id."""

from cards_data.dates import Theater
from cards_data.frozen import frozen
from ui.nodes.actions import Request, request
from ui.nodes.routes import Page, Popup, route

OWN_TYPES = "own"


@frozen
class TypeSearch:
    """What the list of types is narrowed to. A page that shows the list has one, in a field named `search`."""

    text: str = ""
    nation: str = ""
    """A nation's key, or OWN_TYPES."""
    group: str = ""


@route("catalogue.search:nation_panel", guests=True)
class NationChoices(Popup):
    page: Page
    """The page whose list it narrows."""


@route("catalogue.browse:browse_page")
class BrowsePage(Page):
    card: str = ""
    date: str | None = None
    theater: Theater = "eto"
    search: TypeSearch = TypeSearch()
    picked: tuple[str, ...] = ()
    """For printing."""


@route("catalogue.personal:topics_panel", guests=True)
class NoteTopics(Popup):
    card: str


@route("catalogue.personal:picture_panel")
class PictureChoices(Popup):
    card: str


@request("cards", guests=True)
class WriteCardNote(Request):
    """No text takes the note away."""

    card: str
    about: str
    """The key of its topic."""
    text: str = ""


@request("cards")
class PickPicture(Request):
    card: str


@request("cards")
class RemovePicture(Request):
    card: str


@request("cards")
class CopyToOwnTypes(Request):
    """Make an own type with the figures of the card as the page shows it, and open the editor on that."""

    card: str


@request("cards")
class DeleteOwnType(Request):
    card: str


@request("cards")
class RestoreOwnType(Request):
    """Bring back the type that was deleted last."""
