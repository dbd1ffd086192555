"""What the opponent's copy changes, and whether to carry on with it."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import QSize

from print.style import MUTED
from tracker.core.history import Step
from tracker.core.state import TABLE
from tracker.play.by_mail import News, story
from ui.qt import bar, looks
from ui.qt.board import Item, on_panel
from ui.qt.face import Face, Line
from ui.qt.flow import Flow, Piece
from ui.qt.screens.page import ColumnPage, Desk
from ui.qt.tap import Action

_PAD, _MOST_LINES = 16, 200


class MergePage(ColumnPage):
    def __init__(self, desk: Desk, name: str, news: News, carry_on: Action, theirs: Action, mine: Action) -> None:
        """`carry_on` makes the step. `theirs` and `mine` open one game or the other as it is."""
        super().__init__(desk)
        self._name, self._news = name, news
        self._carry_on, self._theirs, self._mine = carry_on, theirs, mine

    def arrange_bar(self, size: QSize) -> Iterator[Item]:
        title = "You have both played on" if self._news.both_played else "Your opponent has played on"
        return bar.page_bar(size, title, self._name, self.desk.uncover, [])

    def arrange_column(self, size: QSize) -> list[Item]:
        flow, news = Flow(_PAD, _PAD, size.width() - 2 * _PAD), self._news
        if news.both_played:
            flow.text("Your game has changed since this copy left it. Both games are kept, and neither is changed.", 18)
            keys = [
                Piece(looks.primary("Go on with mine", "His is on the start screen"), self._mine),
                Piece(_second("Open his game", "Without my secrets"), self._theirs),
                Piece(_second("Swap my changes for his", "My secrets stay, and Undo takes it back"), self._carry_on),
            ]
        else:
            flow.text("This file carries on a game of yours.", 18)
            keys = [
                Piece(
                    looks.primary("Continue my game", "One step: my secrets stay, and Undo takes it back"),
                    self._carry_on,
                ),
                Piece(_second("Open as a separate game", "Mine stays as it is"), self._theirs),
            ]
        flow.y += 6
        flow.keys(keys, height=68)
        _tell(flow, "His changes", news.theirs)
        if news.both_played:
            _tell(flow, "Mine, which he has not seen", news.mine)
        return on_panel(size, flow.items)


def _second(title: str, detail: str) -> Face:
    return Face((Line(title, 19, True), Line(detail, 15, color=MUTED)), looks.KEY, looks.PANEL.edge, pad=14)


def _tell(flow: Flow, heading: str, steps: Sequence[Step]) -> None:
    lines = story(steps, TABLE)
    flow.y += 10
    flow.heading(heading)
    for line in lines[:_MOST_LINES]:
        flow.text(line, 18)
    flow.aside(f"And {len(lines) - _MOST_LINES} more." * (len(lines) > _MOST_LINES) if lines else "None to be seen.")
