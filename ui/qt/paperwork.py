"""Asking for files, writing a game to them, and the print options last used."""

from collections.abc import Callable
from functools import cached_property, partial
from pathlib import Path

from PySide6 import QtCore, QtWidgets
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from print.options import Options
from tracker.core.state import EVERYTHING
from tracker.errors import GameError
from tracker.formats.afvgame import Record, copy_for
from tracker.storage import files, linked_files
from ui.qt.notice import Notice
from ui.qt.play import Play
from ui.qt.tap import Action

_FILTERS = {
    "afvgame": ["afvcards games (*.afvgame)", "All files (*)"],
    "import": [
        "Games, VASL saves, scenarios and lists (*.afvgame *.vsav *.vlog *.json *.csv *.tsv *.txt)",
        "All files (*)",
    ],
    "csv": ["CSV files (*.csv)"],
    "pdf": ["PDF files (*.pdf)"],
    "png": ["Pictures (*.png *.jpg *.jpeg *.webp *.gif *.bmp)", "All files (*)"],
}
_LETTER_COUNTRIES = ("US", "CA", "MX")


class Paperwork:
    def __init__(self, window: QWidget, notice: Notice, perform: Callable[[Action], None]) -> None:
        self._window = window
        self._notice = notice
        self._perform = perform

    # Each Qt class takes a while to set up when it is first named, so start-up leaves these alone.

    @cached_property
    def _folder(self) -> str:
        return QtCore.QStandardPaths.writableLocation(QtCore.QStandardPaths.StandardLocation.DocumentsLocation)

    @cached_property
    def options(self) -> Options:
        return Options(paper="letter" if QtCore.QLocale().name()[-2:] in _LETTER_COUNTRIES else "a4")

    def keep(self, options: Options) -> None:
        """The next print starts with this paper, layout and ink."""
        self.options = options.model_copy(update={"blank": False, "roster": False, "matchups": False})

    def ask_file(self, title: str, suffix: str, use: Callable[[Path], object], save_as: str | None = None) -> None:
        """Ask for a file to read or, given a name to suggest, for one to write."""
        dialog = self._dialog(title, suffix, lambda paths: use(paths[0]))
        if save_as is None:
            dialog.setFileMode(QtWidgets.QFileDialog.FileMode.ExistingFile)
        else:
            dialog.setAcceptMode(QtWidgets.QFileDialog.AcceptMode.AcceptSave)
            dialog.setDefaultSuffix(suffix)
            dialog.selectFile(f"{files.name_for_a_file(save_as)}.{suffix}")
        dialog.open()

    def ask_imports(self, use: Callable[[list[Path]], object]) -> None:
        dialog = self._dialog("Import a game, a VASL save, a scenario or a list", "import", use)
        dialog.setFileMode(QtWidgets.QFileDialog.FileMode.ExistingFiles)
        dialog.open()

    def _dialog(self, title: str, kind: str, use: Callable[[list[Path]], object]) -> "QtWidgets.QFileDialog":
        def chosen(names: list[str]) -> None:
            self._folder = str(Path(names[0]).parent)
            self._perform(partial(use, [Path(name) for name in names]))

        dialog = QtWidgets.QFileDialog(
            self._window, title, self._folder if Path(self._folder).is_dir() else str(Path.home())
        )
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.setNameFilters(_FILTERS[kind])
        dialog.resize(self._window.size() * 0.9)
        dialog.filesSelected.connect(chosen)
        return dialog

    def export(self, play: Play) -> None:
        """Write the game as the screen shows it: whole, or without the secrets that the viewer may not see."""
        self._export_copy(play, play.viewer, play.sight.name, "only what this view shows")

    def export_for(self, play: Play, side: str, name: str) -> None:
        holds = f"only what {name} may see. When it comes back, import it to carry on this game"
        self._export_copy(play, side, f"{play.sight.name} for {name}", holds)

    def _export_copy(self, play: Play, viewer: str, save_as: str, holds: str) -> None:
        def write(path: Path) -> None:
            own = play.keeper.fallback_file or (None if play.keeper.trouble else linked_files.linked_file(play.shelved))
            if own and files.same_file(own, path):
                raise GameError(f"{path.name} is the file that this game is kept in. Choose another name.")
            self._write(copy_for(play.record(), viewer), holds * (viewer != EVERYTHING), path)

        self.ask_file("Export the game", "afvgame", write, save_as)

    def export_whole(self, record: Record) -> None:
        self.ask_file(
            "Export the game", "afvgame", partial(self._write, record, ""), record.game.seen_by(EVERYTHING).name
        )

    def _write(self, record: Record, holds: str, path: Path) -> None:
        with files.locked(path):
            files.write_game(path, record)
        holds = holds or "the whole game, secrets included"
        self._notice.say(f"Exported {path.name}" + (f": {holds}." if record.game.kind == "asl" else "."))

    def export_csv(self, play: Play, sheet: str) -> None:
        from tracker.formats.spreadsheet import SHEETS

        def write(path: Path) -> None:
            files.write_report(path, SHEETS[sheet](play.record(), play.viewer), "CSV file")
            self._notice.say(f"Exported {path.name}: the {sheet} as this view shows it.")

        self.ask_file(f"Export the {sheet}", "csv", write, f"{play.sight.name} {sheet}")

    def save_elsewhere(self, play: Play) -> None:
        def write(path: Path) -> None:
            play.save_to(path)
            self._notice.say(f"Saved to {path.name}, as every tap will be from now on.")

        self.ask_file("Save the game elsewhere", "afvgame", write, play.sight.name)
