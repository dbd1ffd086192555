"""The page for printing: the choices, a preview, and the ways out to a file or a printer."""

from collections.abc import Iterator

from ui.nodes.frame import Pane, Screen
from ui.nodes.nodes import Key, KeyGroup, Node, Readout
from ui.nodes.page_preview import PagePreview
from ui.screens.bars import page_bar
from ui.screens.printing.draft import PrintDraft
from ui.screens.printing.offer import option_group
from ui.screens.printing.routes import CancelPrinting, MakePdf, PrintPage, SavePdf, SendToPrinter, ShowPdfPage
from ui.screens.scene import Scene

_WORK = {"making": "Making the PDF", "printing": "Printing"}
_ENDS = {"failed": "No PDF was made", "cancelled": "Cancelled"}


def print_page(scene: Scene, route: PrintPage) -> Screen:
    draft = scene.draft(PrintDraft)
    ready = draft.stage == "made"
    keys = [Key("Save PDF", SavePdf() if ready else None)]
    if scene.host.can("printer"):
        keys.append(Key("Printer", SendToPrinter() if ready else None))
    choices = (
        *draft.offer.groups,
        option_group("Paper", draft.choice, "paper", {"A4": "a4", "Letter": "letter"}),
        option_group("Ink", draft.choice, "ink_saving", {"Color": False, "Ink-saving": True}),
        *draft.offer.last_groups,
    )
    panes = (
        Pane("print choices", choices, width="side", upright="needed"),
        Pane("print preview", tuple(_preview(draft)), sheet=False),
    )
    return Screen(page_bar("Print", draft.offer.name, *keys), panes)


def _preview(draft: PrintDraft) -> Iterator[Node]:
    if draft.stage in _WORK:
        words = _WORK[draft.stage]
        if draft.count > 1:
            words += f": {draft.done} of {draft.count}"
        yield _status(Readout("", words, size="small", name="Progress"), Key("Cancel", CancelPrinting()))
    elif draft.stage in _ENDS:
        yield _status(Readout("", _ENDS[draft.stage], size="small"), Key("Try again", MakePdf(draft.choice)))
    else:
        place = Readout("", f"Page {draft.shown + 1} of {draft.pages}", size="small", name="Page")
        turning = KeyGroup(
            "", (_turn(draft, -1, "‹", "Previous page"), place, _turn(draft, 1, "›", "Next page")), across=3
        )
        yield PagePreview(draft.pdf, draft.pages, draft.shown, turning)


def _status(words: Readout, key: Key) -> KeyGroup:
    return KeyGroup("", (words, key), across=2)


def _turn(draft: PrintDraft, step: int, sign: str, name: str) -> Key:
    action = ShowPdfPage((draft.shown + step) % draft.pages) if draft.pages > 1 else None
    return Key(sign, action, name=name, repeats=True)
