"""How the application reaches the device. Results come by callback, on the thread that owns the game."""

from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, Protocol

from tracker.errors import GameError
from ui.screens.scene import Ability, Advice, Display, Sharing

if TYPE_CHECKING:
    from print.job import Job
    from ui.app.app import App

Cancel = Callable[[], object]
FileKind = Literal["afvgame", "afvlibrary", "import", "csv", "pdf", "picture"]


class PdfListener:
    """Is told how making or printing a PDF goes."""

    def progressed(self, done: int, count: int) -> None: ...

    def made(self, pdf: bytes, pages: int, warning: str) -> None: ...

    def printed(self, pages: int) -> None: ...

    def failed(self, reason: str) -> None: ...


class Pending(Protocol):
    """A job on another thread."""

    def done(self) -> bool: ...

    def result(self) -> Any:
        """Waits for it, and raises what it raised."""


class Platform:
    """What a platform does not override is refused. `App` guards the callbacks that it hands over."""

    abilities: frozenset[Ability] = frozenset()
    has_threads = False
    """Whether files are written on another thread. If not, they are written at once."""
    _threads: Any = None
    advice: tuple[Advice, ...] = ()
    storage_warning = ""
    """Why what is written to files is not reaching lasting storage. On a real disk the write itself fails."""

    def call_later(self, seconds: float, job: Callable[[], None]) -> Cancel:
        raise NotImplementedError

    def on_another_thread(self, job: Callable[[], Any]) -> Pending:
        """Only where it `has_threads`."""
        if self._threads is None:
            self._threads = import_module("concurrent.futures").ThreadPoolExecutor(1, "files")
        pending: Pending = self._threads.submit(job)
        return pending

    def pick_files(self, title: str, kind: FileKind, use: Callable[[list[Path]], None], many: bool = False) -> None:
        """`use` is not called if the player picks nothing."""
        raise GameError("Files cannot be opened here.")

    def save_file(self, title: str, name: str, kind: FileKind, write: Callable[[Path], None]) -> None:
        """Ask where a file is to go, suggesting `name` (with no suffix), and have `write` put it there."""
        raise GameError("Files cannot be saved here.")

    def hand_over(self, path: Path) -> bool:
        """Pass on a file that `save_file` had written. Returns whether it is known to be where the player wanted it."""
        return True

    def usual_paper(self) -> Literal["a4", "letter"]:
        return "a4"

    def make_pdf(self, job: "Job", listener: PdfListener) -> Cancel:
        """Make it without holding up play."""
        raise GameError("PDFs cannot be made here.")

    def print_pdf(self, pdf: bytes, title: str, paper: Literal["a4", "letter"], listener: PdfListener) -> Cancel:
        """Ask which printer, and print at true size."""
        raise GameError("There is no printer here. Save the PDF, and print that.")

    def scale_picture(self, path: Path, use: Callable[[bytes], None]) -> None:
        """Hand `use` a copy that is upright and no larger than a card needs."""
        raise GameError("Pictures cannot be read here.")

    def copy_text(self, text: str) -> None:
        raise GameError("There is no clipboard here.")

    def start_sharing(self, app: "App") -> Sharing:
        """A server for tablets, not yet listening."""
        raise GameError("This device cannot share a game.")

    def show(self, display: Display) -> None:
        """Take on a theme, a size of text and full screen."""

    def keep_awake(self, on: bool) -> bool:
        """Returns False if the system refuses."""
        return True

    def is_asking(self) -> bool:
        """Whether a dialog of the system's is open."""
        return False
