"""What every full-window page has: boards to draw on, and the window's services."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from tracker.own_cards import OwnCards
from tracker.state import Game
from ui.qt.board import Board, Item
from ui.qt.chooser import Chooser
from ui.qt.looks import GAP
from ui.qt.notice import Notice
from ui.qt.paperwork import Paperwork
from ui.qt.tap import Action


@dataclass(frozen=True)
class Desk:
    window: QWidget
    chooser: Chooser
    notice: Notice
    paperwork: Paperwork
    own: OwnCards
    perform: Callable[[Action], None]
    cover: Callable[["Page"], None]
    """Lay a page over the whole window."""
    uncover: Callable[[], None]
    """Take the top page off again."""
    begin: Callable[[Game, str], None]
    """Put a new game in the library, and open it in a view."""


class Page(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk.window)
        self.desk = desk
        self.chooser = desk.chooser
        self._boards: list[Board] = []

    def place(self, area: QRect) -> None:
        """Set the boards' geometry. A page of one board need not."""
        self._boards[0].setGeometry(area)

    def board(self, arrange: Callable[[QSize], Iterable[Item]], long: bool = False) -> Board:
        self._boards.append(Board(self, arrange, self.desk.perform, long))
        return self._boards[-1]

    @property
    def busy(self) -> bool:
        """Whether leaving it now would lose work."""
        return False

    @property
    def portrait(self) -> bool:
        return self.width() < 1000

    def refresh(self) -> None:
        self.place(self.rect().adjusted(GAP, GAP, -GAP, -GAP))
        for board in self._boards:
            board.refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.refresh()
