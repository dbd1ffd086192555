"""What the screens of an open game have in common."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from tracker.core.command import Command
from tracker.core.view import Choice, Option
from ui.qt.chooser import Group, Key
from ui.qt.play import Play
from ui.qt.screens.page import Desk, Page
from ui.qt.tap import Action


class Screen(Page):
    def __init__(self, desk: Desk, play: Play) -> None:
        super().__init__(desk)
        self.play = play
        self.build()

    def build(self) -> None:
        """Make the boards."""
        raise NotImplementedError

    def menu_groups(self) -> list[Group]:
        """What this kind of game adds to the menu."""
        return []

    def do(self, command: Command) -> None:
        self.play.do(command)

    def doing(self, option: Option) -> Action:
        return partial(self.do, option.command)

    def groups(self, choices: Iterable[Choice]) -> list[Group]:
        return [
            Group(choice.title, [Key(o.label, self.doing(o), o.selected, o.tone) for o in choice.options], choice.hint)
            for choice in choices
        ]

    def offer(self, title: str, choices: Iterable[Choice], lead: Sequence[str] = ()) -> None:
        self.chooser.offer(title, self.groups(choices), lead)

    def typing(self, title: str, text: str, command: Callable[[str], Command]) -> Action:
        """An action that asks for text and makes a command of it."""
        return partial(self.chooser.ask, title, text, lambda typed: self.play.do(command(typed)))
