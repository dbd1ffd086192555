"""What every full-window page has: boards to draw on, and the window's services."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from cards_data.frozen import frozen
from tracker.core.state import Game
from tracker.storage.own_cards import OwnCards
from ui.qt import bar
from ui.qt.board import Board, Item
from ui.qt.chooser import Chooser
from ui.qt.looks import GAP
from ui.qt.notice import Notice
from ui.qt.paperwork import Paperwork
from ui.qt.tap import Action

_WIDEST = 1000


@frozen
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
        return self.width() < (1000 if self.height() > 600 else 900)

    def refresh(self) -> None:
        self.place(self.rect().adjusted(GAP, GAP, -GAP, -GAP))
        for board in self._boards:
            board.refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.refresh()


class ColumnPage(Page):
    """A bar, and under it one column that scrolls."""

    def __init__(self, desk: Desk, long: bool = False) -> None:
        super().__init__(desk)
        self._bar = self.board(self.arrange_bar)
        self.column = self.board(self.arrange_column, long)

    def arrange_bar(self, size: QSize) -> Iterable[Item]:
        raise NotImplementedError

    def arrange_column(self, size: QSize) -> Iterable[Item]:
        raise NotImplementedError

    def place(self, area: QRect) -> None:
        self._bar.setGeometry(0, 0, self.width(), bar.HEIGHT)
        width = min(_WIDEST, area.width())
        self.column.setGeometry((self.width() - width) // 2, bar.HEIGHT + GAP, width, area.height() - bar.HEIGHT)
