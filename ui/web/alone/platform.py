"""The application's ways to the device, in a browser. Each is an order that the worker or the page carries out."""

import shutil
from collections.abc import Callable
from dataclasses import asdict
from itertools import count
from pathlib import Path
from time import monotonic
from typing import TYPE_CHECKING, Any, Literal

from tracker.core.limits import LARGEST_FILE
from tracker.errors import GameError
from tracker.storage.files import name_for_a_file
from ui.app.platform import Cancel, FileKind, PdfListener, Platform
from ui.screens.scene import Display
from ui.web.alone.device import Device

if TYPE_CHECKING:
    from print.job import Job

Order = dict[str, Any]


class BrowserPlatform(Platform):
    """`scratch` is a folder in memory for files on their way in or out. `warn` puts a sentence on the screen."""

    def __init__(self, scratch: Path, device: Device, warn: Callable[[str], None]) -> None:
        self.scratch, self.device, self._warn = scratch, device, warn
        self.advice = device.advice()
        self.picking = False
        self._orders: list[Order] = []
        self._numbers = count(1)
        self._awaited: dict[int, Callable[[Any], None]] = {}
        self._timers: dict[int, tuple[float, Callable[[], None]]] = {}

    # Orders and timers

    def order(self, do: str, then: Callable[[Any], None] | None = None, **details: object) -> None:
        """`then` is given the answer, once that comes."""
        number = next(self._numbers)
        self._orders.append({"do": do, "number": number if then else None, **details})
        if then:
            self._awaited[number] = then

    def take_orders(self) -> list[Order]:
        """Those given since the last call."""
        orders, self._orders = self._orders, []
        return orders

    def answered(self, number: int, answer: object) -> None:
        self._awaited.pop(number)(answer)

    def call_later(self, seconds: float, job: Callable[[], None]) -> Cancel:
        number = next(self._numbers)
        self._timers[number] = (monotonic() + seconds, job)
        return lambda: self._timers.pop(number, None)

    def seconds_to_wait(self) -> float | None:
        """Until `ring` has something to do, if ever."""
        return max(0, min(due for due, _ in self._timers.values()) - monotonic()) if self._timers else None

    def ring(self) -> None:
        """Do the first job that is due. One at a time, so that a tap can come between two."""
        if self.seconds_to_wait() == 0:
            self._timers.pop(min(self._timers, key=lambda number: self._timers[number][0]))[1]()

    # Files

    def _empty_folder(self, name: str) -> Path:
        shutil.rmtree(folder := self.scratch / name, ignore_errors=True)
        folder.mkdir(parents=True)
        return folder

    def pick_files(self, title: str, kind: FileKind, use: Callable[[list[Path]], None], many: bool = False) -> None:
        def picked(answer: dict[str, Any]) -> None:
            self.picking = False
            if answer.get("fault"):
                self._warn(answer["fault"])
            elif answer["paths"]:
                use([Path(path) for path in answer["paths"]])

        self.picking = True
        folder = str(self._empty_folder("picked"))
        self.order("pick", picked, title=title, kind=kind, many=many, folder=folder, largest=LARGEST_FILE)

    def save_file(self, title: str, name: str, kind: FileKind, write: Callable[[Path], None]) -> None:
        write(self._empty_folder("leaving") / f"{name_for_a_file(name)}.{kind}")

    def hand_over(self, path: Path) -> bool:
        def handed(taken: bool) -> None:
            if not taken:
                self._warn(f"{path.name} was not saved or sent.")

        self.order("handOver", handed, path=str(path))
        return False

    def scale_picture(self, path: Path, use: Callable[[bytes], None]) -> None:
        def scaled(readable: bool) -> None:
            if not readable:
                raise GameError(f"{path.name} cannot be used as a picture: this browser cannot read it.")
            use(copy.read_bytes())

        copy = self._empty_folder("scaled") / "picture.png"
        self.order("scale", scaled, path=str(path), to=str(copy))

    # Printing

    def usual_paper(self) -> Literal["a4", "letter"]:
        return self.device.paper()

    def make_pdf(self, job: "Job", listener: PdfListener) -> Cancel:
        from ui.web.alone.pdfs import PdfInTheMaking

        return PdfInTheMaking(self, job, listener, self._empty_folder("printing")).cancel

    # The screen

    def copy_text(self, text: str) -> None:
        self.order("copy", text=text)

    def show(self, display: Display) -> None:
        self.order("display", **asdict(display))

    def keep_awake(self, on: bool) -> bool:
        self.order("keepAwake", on=on)
        return not self.device.sleeps

    def is_asking(self) -> bool:
        return self.picking
