"""Making a PDF a page at a time, so that a tap is heard between pages. A second Python would double the memory."""

import logging
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from cards_data.base import CardError
from print.job import Job
from tracker.errors import GameError
from ui.app.platform import PdfListener
from ui.web.alone import pillow_stand_in

if TYPE_CHECKING:
    from print.sheets import Printout
    from ui.web.alone.platform import BrowserPlatform


class PdfInTheMaking:
    """It begins at once, by having the browser decode the player's pictures for the job's cards into `folder`."""

    def __init__(self, platform: "BrowserPlatform", job: Job, listener: PdfListener, folder: Path) -> None:
        self._platform, self._job, self._listener, self._folder = platform, job, listener, folder
        self._pages = self._make()
        self._cancelled = False
        text, pictures = job.model_dump_json(), Path(job.home, "pictures")
        wanted = [path for path in pictures.glob("*/*.png") if f"{path.parent.name}/{path.stem}" in text]
        pairs = [(str(path), str(pillow_stand_in.pixels_file(folder, path.read_bytes()))) for path in wanted]
        platform.order("decode", lambda _: self._next_page(), pairs=pairs)

    def cancel(self) -> None:
        self._cancelled = True

    def _make(self) -> Iterator["Printout | None"]:
        if sys.platform == "emscripten":
            pillow_stand_in.install(self._folder)
        yield from self._job.document().pdf_by_pages(self._listener.progressed)

    def _next_page(self) -> None:
        if self._cancelled:
            return
        try:
            printout = next(self._pages)
        except (CardError, GameError) as error:
            self._listener.failed(str(error))
        except Exception:  # Such as running out of memory. The page must not go on saying that it is at work.
            logging.getLogger(__name__).exception("A PDF failed.")
            self._listener.failed("This device could not make the PDF. Try fewer cards.")
        else:
            if printout:
                self._finish(printout)
            else:
                self._platform.call_later(0, self._next_page)

    def _finish(self, printout: "Printout") -> None:
        (path := self._folder / "preview.pdf").write_bytes(printout.pdf)
        self._platform.order("preview", path=str(path), pdf=str(hash(printout.pdf)))
        self._listener.made(printout.pdf, printout.pages, printout.warning)
