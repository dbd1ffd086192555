"""Asking for files, exporting a game, and the print options last used."""

import re
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QLocale, QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog, QWidget

from print.options import Options
from tracker import files
from tracker.document import copy_for
from tracker.state import EVERYTHING
from ui.qt.notice import Notice
from ui.qt.play import Play
from ui.qt.tap import Action

_FILTERS = {
    "afvgame": ["afvcards games (*.afvgame)", "All files (*)"],
    "pdf": ["PDF files (*.pdf)"],
    "png": ["Pictures (*.png *.jpg *.jpeg *.webp *.gif *.bmp)", "All files (*)"],
}
_LETTER_COUNTRIES = (QLocale.Country.UnitedStates, QLocale.Country.Canada, QLocale.Country.Mexico)


class Paperwork:
    def __init__(self, window: QWidget, notice: Notice, perform: Callable[[Action], None]) -> None:
        self._window = window
        self._notice = notice
        self._perform = perform
        self._folder = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
        self.options = Options(paper="letter" if QLocale().territory() in _LETTER_COUNTRIES else "a4")

    def keep(self, options: Options) -> None:
        """The next print starts with this paper, layout and ink."""
        self.options = options.model_copy(update={"blank": False, "roster": False})

    def ask_file(self, title: str, suffix: str, use: Callable[[Path], object], save_as: str | None = None) -> None:
        """Ask for a file to read or, given a name to suggest, for one to write."""
        dialog = QFileDialog(self._window, title, self._folder if Path(self._folder).is_dir() else str(Path.home()))
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.setNameFilters(_FILTERS[suffix])
        if save_as is None:
            dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        else:
            dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
            dialog.setDefaultSuffix(suffix)
            dialog.selectFile(re.sub(r'[\\/:*?"<>|]+', "-", save_as) + f".{suffix}")
        dialog.resize(self._window.size() * 0.9)
        dialog.fileSelected.connect(lambda name: self._perform(partial(self._chosen, Path(name), use)))
        dialog.open()

    def _chosen(self, path: Path, use: Callable[[Path], object]) -> None:
        self._folder = str(path.parent)
        use(path)

    def export(self, play: Play) -> None:
        """Write the game as the screen shows it: whole, or without the secrets that the viewer may not see."""

        def write(path: Path) -> None:
            with files.locked(path):
                files.write_game(path, copy_for(play.record(), play.viewer))
            holds = "the whole game, secrets included" if play.viewer == EVERYTHING else "only what this view shows"
            self._notice.say(f"Exported {path.name}" + (f": {holds}." if play.sight.kind == "asl" else "."))

        self.ask_file("Export the game", "afvgame", write, save_as=play.sight.name)
