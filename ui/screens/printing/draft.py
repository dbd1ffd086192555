"""The state of the print page: what is to be printed, and how far that has come."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from print.job import Job
from ui.screens.printing.offer import PrintOffer
from ui.screens.printing.routes import PrintChoice, PrintPage
from ui.screens.scene import Draft


@dataclass
class PrintDraft(Draft):
    page = PrintPage

    plan: Callable[[PrintChoice], tuple[PrintOffer, Job]]
    """What a choice leads to."""
    choice: PrintChoice
    offer: PrintOffer
    stage: Literal["making", "made", "printing", "failed", "cancelled"] = "making"
    done: int = 0
    count: int = 0
    pdf: bytes = b""
    pages: int = 0
    shown: int = 0
    """The page in the preview, from 0."""
    cancel: Callable[[], object] | None = None
    """Stops the work that is under way."""

    @property
    def busy(self) -> bool:
        return self.stage in ("making", "printing")

    def close(self) -> None:
        cancel, self.cancel = self.cancel, None
        if cancel:
            cancel()
