"""The print page and its requests. None is for guests, who fetch their PDFs from the host."""

from cards_data.frozen import frozen
from print.options import Options
from ui.nodes.actions import Request, request
from ui.nodes.routes import Page, route
from ui.screens.catalogue.routes import BrowsePage


@frozen
class PrintChoice:
    """All that the player has chosen on the print page."""

    options: Options
    only: tuple[str, ...] = ()
    """The cards or pages to print, if not the usual ones."""
    reader: str = ""
    """Whose secrets are printed, if fewer than the view shows. It counts only in the view of everything."""
    side: str = ""
    """The side whose battle sheet is printed, if not both. A side's own view has only its own."""
    pile: int = 0
    """Which of the catalogue's sets of cards."""


@route("printing.page:print_page")
class PrintPage(Page):
    pass


@request("printing")
class PrintCards(Request):
    """Open the print page for what is picked, shown and listed while browsing."""

    browsing: BrowsePage


@request("printing")
class MakePdf(Request):
    """Make the PDF afresh, in place of any that is made or under way."""

    choice: PrintChoice


@request("printing")
class CancelPrinting(Request):
    pass


@request("printing")
class ShowPdfPage(Request):
    number: int
    """From 0."""


@request("printing")
class SavePdf(Request):
    pass


@request("printing")
class SendToPrinter(Request):
    pass
