"""The warning along the foot of the window that stays for as long as saving fails."""

from collections.abc import Callable

from PySide6.QtCore import QRect, QSize
from PySide6.QtWidgets import QWidget

from print.style import TONES, WHITE
from ui.qt import looks
from ui.qt.board import Board, Item
from ui.qt.face import Face
from ui.qt.looks import GAP, TARGET
from ui.qt.tap import Action

_KEY = 160


class Banner(Board):
    """It takes room of its own, and covers nothing."""

    def __init__(self, window: QWidget, perform: Callable[[Action], None]) -> None:
        super().__init__(window, self._arrange_banner, perform)
        self._face = Face()
        self._save: Action | None = None
        self.hide()

    def warn(self, text: str, save_elsewhere: Action | None) -> bool:
        """No text takes it away. Returns whether the window must be laid out again."""
        before = (self._face.text, bool(self._save and self._face.text))
        self._face, self._save = looks.label(text, 16, True, WHITE, wrap=True), save_elsewhere
        if text:
            self.refresh()
        return before != (text, bool(save_elsewhere and text))

    def place(self) -> int:
        """Returns the height that it takes."""
        window = self.window()
        height = max(TARGET, self._face.height(self._room(window.width()))) + 2 * GAP if self._face.text else 0
        self.setGeometry(0, window.height() - height, window.width(), height)
        self.setVisible(bool(height))
        return height

    def _room(self, width: int) -> int:
        return width - 4 * GAP - (_KEY + GAP) * bool(self._save)

    def _arrange_banner(self, size: QSize) -> list[Item]:
        ground = Face(ground=TONES["bad"][0], radius=0)
        key = QRect(size.width() - _KEY - GAP, (size.height() - TARGET) // 2, _KEY, TARGET)
        return [
            Item(QRect(0, 0, size.width(), size.height()), ground),
            Item(QRect(2 * GAP, 0, self._room(size.width()), size.height()), self._face, name="Warning"),
            *([Item(key, looks.button("Save elsewhere"), self._save)] if self._save else []),
        ]
