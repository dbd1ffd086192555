"""Asking for files to read and to write. Qt's classes are named late, since each takes a while to set up."""

from collections.abc import Callable
from pathlib import Path

from PySide6 import QtCore, QtWidgets
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from print.style import FONT_FAMILY, INK, MUTED, RULE, WHITE
from tracker.storage.files import name_for_a_file
from ui.app.platform import FileKind
from ui.qt.looks import DESK, KEY, SHADES, TARGET
from ui.qt.theme import THEME

_FILTERS: dict[FileKind, list[str]] = {
    "afvgame": ["afvcards games (*.afvgame)", "All files (*)"],
    "afvlibrary": ["afvcards libraries (*.afvlibrary)"],
    "import": [
        "Games, VASL saves, scenarios and lists (*.afvgame *.afvlibrary *.vsav *.vlog *.json *.xlsx *.csv *.tsv *.txt)",
        "All files (*)",
    ],
    "csv": ["CSV files (*.csv)"],
    "pdf": ["PDF files (*.pdf)"],
    "picture": ["Pictures (*.png *.jpg *.jpeg *.webp *.gif *.bmp)", "All files (*)"],
}
_BUTTONS = {"backButton": "‹ Back", "toParentButton": "Up", "newFolderButton": "New folder"}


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
        _suit_a_finger(dialog)
        dialog.resize(self._window.size() * 0.9)
        dialog.setSizeGripEnabled(False)
        dialog.filesSelected.connect(chosen)
        return dialog


def _suit_a_finger(dialog: "QtWidgets.QFileDialog") -> None:
    """Give Qt's own dialog the theme, large targets and lists that a finger can flick. A desktop's own has no need."""
    desk, paper, key, chosen = (THEME.ground(each).name() for each in (DESK, WHITE, KEY, SHADES["note"][0]))
    ink, muted, rule = (THEME.ink(each).name() for each in (INK, MUTED, RULE))
    dialog.setStyleSheet(f"""
    QWidget {{ background: {desk}; color: {ink}; font-family: "{FONT_FAMILY}"; font-size: 18px; }}
    QWidget:disabled {{ color: {muted}; }}
    QPushButton, QToolButton, QComboBox {{
        background: {key}; border: 1px solid {rule}; border-radius: 8px;
        min-width: {TARGET}px; min-height: {TARGET}px; padding: 0 10px;
    }}
    QPushButton, QToolButton {{ font-weight: bold; min-width: {2 * TARGET}px; }}
    QComboBox::drop-down {{ border: none; }}
    QLineEdit, QAbstractItemView {{ background: {paper}; border: 1px solid {rule}; border-radius: 8px; outline: 0; }}
    QAbstractItemView::item {{ min-height: {TARGET}px; }}
    QAbstractItemView::item:selected {{ background: {chosen}; color: {ink}; }}
    QHeaderView {{ border: none; }}
    QHeaderView::section {{ background: {key}; border: none; min-height: {TARGET}px; padding: 0 8px; }}
    QScrollBar {{ background: {paper}; width: 8px; height: 8px; }}
    QScrollBar::handle {{ background: {muted}; border-radius: 4px; }}
    QScrollBar::add-line, QScrollBar::sub-line {{ width: 0; height: 0; }}
    QListView#sidebar {{ min-width: 170px; }}
    """)
    for view in dialog.findChildren(QtWidgets.QAbstractItemView):
        view.setVerticalScrollMode(QtWidgets.QAbstractItemView.ScrollMode.ScrollPerPixel)
        QtWidgets.QScroller.grabGesture(view.viewport(), QtWidgets.QScroller.ScrollerGestureType.TouchGesture)
    for tree in dialog.findChildren(QtWidgets.QTreeView):
        tree.hideColumn(2)  # The type, which the name says too.
        tree.header().setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        tree.header().setStretchLastSection(False)
        tree.header().setSectionResizeMode(QtWidgets.QHeaderView.ResizeMode.ResizeToContents)
        tree.header().setSectionResizeMode(0, QtWidgets.QHeaderView.ResizeMode.Stretch)
    for button in dialog.findChildren(QtWidgets.QToolButton):  # Their icons are black, and small.
        if words := _BUTTONS.get(button.objectName()):
            button.setText(words)
            button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextOnly)
        else:
            button.hide()
