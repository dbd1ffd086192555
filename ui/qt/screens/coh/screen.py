"""What the Conflict of Heroes pages share: turning a view's answers into taps, for either side of the table."""

from functools import partial
from random import Random

from PySide6.QtCore import QRect

from tracker.coh.firefight import CohCommand
from tracker.core.command import Command
from tracker.core.view import Answer, Menu, MenuRow, Option, Typed
from tracker.errors import GameError
from ui.qt import looks
from ui.qt.board import Board, Item
from ui.qt.chooser import Group, Key
from ui.qt.screens.screen import Screen
from ui.qt.tap import Action

DICE = Random()
HEAD = 56
"""The height of a page's heading, with the gap below it."""


class CohScreen(Screen):
    @property
    def far_side(self) -> int | None:
        """Who sits across the table, in facing mode. It belongs to this tablet, and is no part of the game."""
        return {"0": 0, "1": 1}.get(self.play.place.get("far", ""))

    def opening(self, page: str, **place: str) -> Action:
        return partial(self.play.go, page=page, **place)

    def heading(self, title: str, width: int) -> list[Item]:
        return [
            Item(QRect(0, 0, 120, looks.TARGET), looks.primary("‹ Tracks"), self.opening(""), "Tracks"),
            Item(QRect(134, 0, width - 134, looks.TARGET), looks.label(title, 24, True), name="Title"),
        ]

    def answering(self, answer: Answer | None, far: bool = False) -> Action | None:
        return partial(self.answer, answer, far) if answer else None

    def answer(self, answer: Answer, far: bool = False) -> None:
        """Menus and refusals face whoever tapped. Typing cannot, since the keyboard does not turn."""
        match answer:
            case Option():
                self._send(answer.command, far)
            case Typed():
                self.typing(answer.question, str(answer.now), answer.answered)()
            case Menu():
                self.chooser.offer(
                    answer.title, [Group(row.title, self.keys(row, far), row.hint) for row in answer.rows]
                )
                for board in self.chooser.findChildren(Board) if far else ():
                    board.turn_until_hidden()

    def keys(self, row: MenuRow, far: bool = False) -> list[Key]:
        return [
            Key(each.label, partial(self.answer, each, far), isinstance(each, Option) and each.selected)
            for each in row.answers
        ]

    def _send(self, command: Command, far: bool) -> None:
        try:
            self.play.do(command.thrown(self.play.sight, DICE) if isinstance(command, CohCommand) else command)
        except GameError:
            if far:
                self.desk.notice.turn_until_hidden()
            raise
