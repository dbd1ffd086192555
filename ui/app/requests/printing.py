"""Making a PDF, and sending it to a file or a printer."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from cards_data.base import counted
from print.job import Job
from print.options import Options
from tracker.core.state import EVERYTHING
from tracker.errors import GameError
from tracker.storage import files
from ui.app import drawing
from ui.app.app import App
from ui.app.client import Client
from ui.app.platform import PdfListener
from ui.app.requests import handle
from ui.screens.printing.catalogue import CardPiles
from ui.screens.printing.draft import PrintDraft
from ui.screens.printing.offer import PrintOffer
from ui.screens.printing.routes import (
    CancelPrinting,
    MakePdf,
    PrintCards,
    PrintChoice,
    PrintPage,
    SavePdf,
    SendToPrinter,
    ShowPdfPage,
)
from ui.screens.registry import drawer, screens_of
from ui.screens.requests import PrintGame

_KEPT_OPTIONS = {"paper", "layout", "gunnery", "ink_saving"}


class _DraftListener(PdfListener):
    """Puts the news of one piece of work into the draft, until that work is stopped."""

    def __init__(self, app: App, client: Client, draft: PrintDraft) -> None:
        self._app, self._client, self._draft = app, client, draft
        self._stop_work: Callable[[], object] | None = None
        self._stopped = False

    def begin(self, start: Callable[[PdfListener], Callable[[], object]]) -> None:
        """Stop the draft's earlier work, and start this. A refusal counts as its failure."""
        self._draft.close()
        self._draft.cancel, self._draft.done, self._draft.count = self._stop, 0, 0
        try:
            self._stop_work = start(self)
        except GameError as error:
            self.failed(str(error))

    def _stop(self) -> None:
        self._stopped = True
        if self._stop_work:
            self._stop_work()

    def _update(self, say: str = "", warn: str = "", **fields: object) -> None:
        def update() -> None:
            vars(self._draft).update(fields)
            if say:
                self._client.say(say)
            if warn:
                self._client.warn(warn)

        if not self._stopped:
            self._app.attempt(self._client, update)

    def progressed(self, done: int, count: int) -> None:
        self._update(stage="printing" if self._draft.pdf else "making", done=done, count=count)

    def made(self, pdf: bytes, pages: int, warning: str) -> None:
        self._update(warn=warning, stage="made", pdf=pdf, pages=pages)

    def printed(self, pages: int) -> None:
        self._update(say=f"Sent {counted(pages, 'page')} to the printer.", stage="made")

    def failed(self, reason: str) -> None:
        self._update(warn=reason, stage="made" if self._draft.pdf else "failed")


def _game_plan(app: App, client: Client, choice: PrintChoice) -> tuple[PrintOffer, Job]:
    """From the game as it is now, since a tablet may have played on."""
    game, viewer = app.playing(client).game, app.viewer(client)
    if not (offering := screens_of(game.kind).printing):
        raise GameError("This kind of game has nothing to print.")
    offer: PrintOffer = drawer(offering)(game.seen_by(viewer), choice)
    reader = choice.reader if choice.reader and viewer == EVERYTHING else viewer
    return offer, Job.of_game(game, reader, choice.options, str(app.folder), offer.only)


def _open_page(app: App, client: Client, plan: Callable[[PrintChoice], tuple[PrintOffer, Job]], **options: str) -> None:
    choice = PrintChoice(Options.model_validate({"paper": app.platform.usual_paper(), **app.print_options, **options}))
    offer, job = plan(choice)
    draft = PrintDraft(plan, choice, offer)
    client.keep(draft)
    client.push(PrintPage())
    _DraftListener(app, client, draft).begin(partial(app.platform.make_pdf, job))


@handle.register
def print_game(request: PrintGame, app: App, client: Client) -> None:
    usual = next(iter(screens_of(app.playing(client).game.kind).downloads.values()), {})
    _open_page(app, client, partial(_game_plan, app, client), **usual)


@handle.register
def print_cards(request: PrintCards, app: App, client: Client) -> None:
    _open_page(app, client, CardPiles.of(drawing.scene(app, client), request.browsing).plan)


@handle.register
def make_pdf(request: MakePdf, app: App, client: Client) -> None:
    draft = client.draft(PrintDraft)
    draft.offer, job = draft.plan(request.choice)
    draft.choice, draft.stage, draft.pdf, draft.shown = request.choice, "making", b"", 0
    app.print_options = request.choice.options.model_dump(include=_KEPT_OPTIONS)
    _DraftListener(app, client, draft).begin(partial(app.platform.make_pdf, job))


@handle.register
def cancel_printing(request: CancelPrinting, app: App, client: Client) -> None:
    draft = client.draft(PrintDraft)
    draft.close()
    draft.stage = "made" if draft.pdf else "cancelled"


def _finished_draft(client: Client) -> PrintDraft:
    draft = client.draft(PrintDraft)
    if draft.stage != "made":
        raise GameError("The PDF is not ready.")
    return draft


@handle.register
def show_pdf_page(request: ShowPdfPage, app: App, client: Client) -> None:
    draft = _finished_draft(client)
    draft.shown = request.number % draft.pages


@handle.register
def save_pdf(request: SavePdf, app: App, client: Client) -> None:
    draft = _finished_draft(client)
    pdf, pages = draft.pdf, counted(draft.pages, "page")

    def write(path: Path) -> None:
        files.write_pdf(path, pdf)
        if app.platform.hand_over(path):
            client.say(f"Wrote {path.name} ({pages}). Print it at 100%.")
        else:
            client.say(f"The browser has been offered {path.name} ({pages}). Print it at 100%.")

    app.platform.save_file("Save the PDF", files.name_for_a_file(draft.offer.name), "pdf", app.guarded(client, write))


@handle.register
def send_to_printer(request: SendToPrinter, app: App, client: Client) -> None:
    """The page shows "Printing" from the first progress, since the player may yet leave the printer's dialog."""
    draft = _finished_draft(client)
    printing = partial(app.platform.print_pdf, draft.pdf, draft.offer.name, draft.choice.options.paper)
    _DraftListener(app, client, draft).begin(printing)
