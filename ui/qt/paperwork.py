"""Asking for files, and the menu's export and print."""

import re
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QLocale, QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog, QWidget

from print.style import Paper
from tracker import files
from tracker.document import copy_for
from tracker.own_cards import OwnCards
from tracker.state import EVERYTHING
from ui.qt.chooser import Chooser, Group, Key
from ui.qt.notice import Notice
from ui.qt.play import Play
from ui.qt.tap import Action

_FILTERS = {"afvgame": ["afvcards games (*.afvgame)", "All files (*)"], "pdf": ["PDF files (*.pdf)"]}
_LETTER_COUNTRIES = (QLocale.Country.UnitedStates, QLocale.Country.Canada, QLocale.Country.Mexico)


class Paperwork:
    def __init__(
        self, window: QWidget, chooser: Chooser, notice: Notice, own: OwnCards, perform: Callable[[Action], None]
    ) -> None:
        self._window = window
        self._chooser = chooser
        self._notice = notice
        self._own = own
        self._perform = perform
        self._folder = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)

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

    def offer_print(self, play: Play) -> None:
        papers: list[tuple[str, Paper]] = [("A4", "a4"), ("Letter", "letter")]
        if QLocale().territory() in _LETTER_COUNTRIES:
            papers.reverse()
        groups = [
            Group(title, [Key(name, partial(self._print, play, paper, blank)) for name, paper in papers])
            for title, blank in (("As it stands", False), ("Blank", True))
        ]
        self._chooser.offer("Print to a PDF file", groups)

    def _print(self, play: Play, paper: Paper, blank: bool) -> None:
        from print.sheets import game_pdf  # reportlab is slow to load.

        printout = game_pdf(play.sight, paper, blank, own_notes=self._own.now.notes)

        def write(path: Path) -> None:
            files.write_pdf(path, printout.pdf)
            (self._notice.warn if printout.warning else self._notice.say)(printout.report(path.name))

        self.ask_file("Save the PDF", "pdf", write, save_as=play.sight.name + " blank" * blank)
