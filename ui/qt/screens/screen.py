"""What the screens of an open game have in common."""

from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from tracker.command import Command
from tracker.view import Choice, Option
from ui.qt.board import Board, Item
from ui.qt.chooser import Chooser, Group, Key
from ui.qt.looks import GAP
from ui.qt.play import Play
from ui.qt.tap import Action


class Screen(QWidget):
    def __init__(self, window: QWidget, play: Play, chooser: Chooser, perform: Callable[[Action], None]) -> None:
        super().__init__(window)
        self.play = play
        self.chooser = chooser
        self._perform = perform
        self._boards: list[Board] = []
        self.build()

    def build(self) -> None:
        """Make the boards."""
        raise NotImplementedError

    def place(self, area: QRect) -> None:
        """Set the boards' geometry. A screen of one board need not."""
        self._boards[0].setGeometry(area)

    def board(self, arrange: Callable[[QSize], Iterable[Item]]) -> Board:
        self._boards.append(Board(self, arrange, self._perform))
        return self._boards[-1]

    @property
    def portrait(self) -> bool:
        return self.width() < 1000

    def refresh(self) -> None:
        self.place(self.rect().adjusted(GAP, GAP, -GAP, -GAP))
        for board in self._boards:
            board.refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.refresh()

    def doing(self, option: Option) -> Action:
        return partial(self.play.do, option.command)

    def groups(self, choices: Iterable[Choice]) -> list[Group]:
        return [
            Group(choice.title, [Key(o.label, self.doing(o), o.selected, o.tone) for o in choice.options], choice.hint)
            for choice in choices
        ]

    def offer(self, title: str, choices: Iterable[Choice]) -> None:
        self.chooser.offer(title, self.groups(choices))

    def typing(self, title: str, text: str, command: Callable[[str], Command]) -> Action:
        """An action that asks for text and makes a command of it."""
        return partial(self.chooser.ask, title, text, lambda typed: self.play.do(command(typed)))
