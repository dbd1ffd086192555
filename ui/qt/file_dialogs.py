"""Asking for files to read and to write. Qt's classes are named late, since each takes a while to set up."""

from collections.abc import Callable
from pathlib import Path

from PySide6 import QtCore, QtWidgets
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from tracker.storage.files import name_for_a_file
from ui.app.platform import FileKind

_FILTERS: dict[FileKind, list[str]] = {
    "afvgame": ["afvcards games (*.afvgame)", "All files (*)"],
    "import": [
        "Games, VASL saves, scenarios and lists (*.afvgame *.vsav *.vlog *.json *.csv *.tsv *.txt)",
        "All files (*)",
    ],
    "csv": ["CSV files (*.csv)"],
    "pdf": ["PDF files (*.pdf)"],
    "picture": ["Pictures (*.png *.jpg *.jpeg *.webp *.gif *.bmp)", "All files (*)"],
}


class FileDialogs:
    def __init__(self, window: QWidget) -> None:
        self._window = window
        documents = QtCore.QStandardPaths.StandardLocation.DocumentsLocation
        self._folder = Path(QtCore.QStandardPaths.writableLocation(documents))

    def pick(self, title: str, kind: FileKind, use: Callable[[list[Path]], None], many: bool) -> None:
        dialog = self._dialog(title, kind, use)
        modes = QtWidgets.QFileDialog.FileMode
        dialog.setFileMode(modes.ExistingFiles if many else modes.ExistingFile)
        dialog.open()

    def save(self, title: str, name: str, kind: FileKind, write: Callable[[Path], None]) -> None:
        dialog = self._dialog(title, kind, lambda paths: write(paths[0]))
        dialog.setAcceptMode(QtWidgets.QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(kind)
        dialog.selectFile(f"{name_for_a_file(name)}.{kind}")
        dialog.open()

    def _dialog(self, title: str, kind: FileKind, use: Callable[[list[Path]], None]) -> "QtWidgets.QFileDialog":
        def chosen(names: list[str]) -> None:
            self._folder = Path(names[0]).parent
            use([Path(name) for name in names])

        folder = self._folder if self._folder.is_dir() else Path.home()
        dialog = QtWidgets.QFileDialog(self._window, title, str(folder))
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.setNameFilters(_FILTERS[kind])
        dialog.resize(self._window.size() * 0.9)
        dialog.filesSelected.connect(chosen)
        return dialog
