"""The application's ways to the device, in Qt. The heavy libraries behind them are loaded on first use."""

from collections.abc import Callable
from contextlib import ExitStack
from functools import cached_property
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from PySide6 import QtCore
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QWidget

from ui.app.platform import Cancel, FileKind, PdfListener, Platform
from ui.qt import looks
from ui.qt.file_dialogs import FileDialogs
from ui.qt.theme import THEME
from ui.qt.timers import Timers
from ui.screens.scene import Display, Sharing

if TYPE_CHECKING:
    from print.job import Job
    from ui.app.app import App

_LETTER_COUNTRIES = ("US", "CA", "MX")
_SPEAK_AFTER_S = 1


class QtPlatform(Platform):
    abilities = frozenset({"linked files", "printer", "sharing", "full screen"})
    has_threads = True

    def __init__(self, window: QWidget) -> None:
        self._window = window
        self._awake = ExitStack()
        self._timers = Timers(window)
        self.call_later(_SPEAK_AFTER_S, lambda: import_module("ui.qt.speech").speak())

    def call_later(self, seconds: float, job: Callable[[], None]) -> Cancel:
        return self._timers.call_later(seconds, job)

    @cached_property
    def _dialogs(self) -> FileDialogs:
        return FileDialogs(self._window)

    def pick_files(self, title: str, kind: FileKind, use: Callable[[list[Path]], None], many: bool = False) -> None:
        self._dialogs.pick(title, kind, use, many)

    def save_file(self, title: str, name: str, kind: FileKind, write: Callable[[Path], None]) -> None:
        self._dialogs.save(title, name, kind, write)

    def usual_paper(self) -> Literal["a4", "letter"]:
        return "letter" if QtCore.QLocale().name()[-2:] in _LETTER_COUNTRIES else "a4"

    def make_pdf(self, job: "Job", listener: PdfListener) -> Cancel:
        from ui.qt.printing.process import make_pdf

        return make_pdf(self._window, job, listener)

    def print_pdf(self, pdf: bytes, title: str, paper: Literal["a4", "letter"], listener: PdfListener) -> Cancel:
        from ui.qt.printing.paper import print_pdf

        return print_pdf(self._window, pdf, title, paper, listener)

    def scale_picture(self, path: Path, use: Callable[[bytes], None]) -> None:
        from ui.qt.pictures import as_png

        use(as_png(path))

    def copy_text(self, text: str) -> None:
        QApplication.clipboard().setText(text)

    def start_sharing(self, app: "App") -> Sharing:
        sharing: Sharing = import_module("ui.qt.sharing").WindowSharing(app)
        return sharing

    def show(self, display: Display) -> None:
        window = self._window
        THEME.dark, THEME.text = display.theme == "dark", display.text / 100
        if (sheet := looks.style_sheet()) != window.styleSheet():
            window.setStyleSheet(sheet)
        state = window.windowState() & ~Qt.WindowState.WindowFullScreen
        window.setWindowState(state | Qt.WindowState.WindowFullScreen if display.full_screen else state)
        window.update()

    def keep_awake(self, on: bool) -> bool:
        self._awake.close()
        if not on:
            return True
        from wakepy import keep

        return bool(self._awake.enter_context(keep.presenting(on_fail="pass")).active)

    def is_asking(self) -> bool:
        return QApplication.activeModalWidget() is not None
