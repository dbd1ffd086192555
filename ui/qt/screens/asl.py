"""What the ASL screens share. Their choosers are loaded on first use, so that a card is on screen sooner."""

from functools import cached_property
from typing import TYPE_CHECKING

from tracker.asl.model import force
from tracker.core.command import Command
from tracker.core.state import EVERYTHING, TABLE
from ui.qt.chooser import Group
from ui.qt.screens.screen import Screen

if TYPE_CHECKING:
    from ui.qt.screens.asl_choosers import Choosers


class AslScreen(Screen):
    @cached_property
    def choosers(self) -> "Choosers":
        from ui.qt.screens.asl_choosers import Choosers

        return Choosers(self)

    def menu_groups(self) -> list[Group]:
        return self.choosers.menu_groups()

    def do(self, command: Command) -> None:
        """A roll first asks for its dice. Whatever comes with reasons has them shown."""
        from tracker.asl.actions.reveal_leader import as_answered
        from tracker.asl.dice.rolls import Roll

        sight = self.play.sight
        if isinstance(command, Roll) and not command.dice:
            from ui.qt.screens.dice_pad import DicePad

            DicePad(self.chooser, sight, command, self.do)
            return
        if len(story := self.play.do(*as_answered(sight, command))) > 1:
            self.desk.notice.tell(story, self.room_for_news())

    def room_for_news(self) -> int | None:
        """How far down the window a result can lie without covering a key, if not at its foot."""
        return None

    def viewers(self) -> dict[str, str]:
        return {EVERYTHING: "Everything", TABLE: "The table's", **{s.id: s.name for s in force.sides(self.play.sight)}}
