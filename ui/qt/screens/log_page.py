"""The log of an ASL game, newest turn first."""

from collections.abc import Iterator
from functools import partial
from itertools import groupby

from PySide6.QtCore import QRect, QSize

from print.style import MUTED, RULE, TONES, WHITE
from tracker.asl.views.log import NOTHING_YET, LogLine, log
from tracker.core.state import EVERYTHING
from ui.qt import bar, looks
from ui.qt.board import Item
from ui.qt.face import Face, Line, text_width
from ui.qt.looks import TARGET
from ui.qt.play import Play
from ui.qt.screens.page import ColumnPage, Desk


class LogPage(ColumnPage):
    def __init__(self, desk: Desk, play: Play) -> None:
        super().__init__(desk, long=True)
        self._play, self._secrets_only = play, False
        self._viewer = play.viewer
        """The log's own. Showing the secrets here leaves the game's view as it was."""
        self._lines = log(play.sight, play.session.history())
        play.stepped_elsewhere.connect(self._catch_up)

    def _catch_up(self) -> None:
        self._lines = log(self._play.session.game.seen_by(self._viewer), self._play.session.history())
        self.refresh()

    def _filter(self, secrets_only: bool) -> None:
        self._secrets_only = secrets_only
        self.column.to_top()
        self.refresh()

    def _open_the_secrets(self) -> None:
        self._viewer = EVERYTHING
        self._catch_up()
        self._filter(True)

    def arrange_bar(self, size: QSize) -> Iterator[Item]:
        keys = [
            bar.Button(
                "All steps" if self._secrets_only else "Secrets only",
                "",
                partial(self._filter, not self._secrets_only),
                130,
            )
        ]
        if self._viewer != EVERYTHING:
            keys.append(bar.Button("Game over", "Show both sides' secrets", self._open_the_secrets, 190))
        title = "When each secret was recorded" if self._secrets_only else "Log"
        return bar.page_bar(size, title, self._play.sight.name, self.desk.uncover, keys)

    def arrange_column(self, size: QSize) -> Iterator[Item]:
        lines, y = [line for line in reversed(self._lines) if line.secret or not self._secrets_only], 0
        if not lines:
            words = "This view knows of no secret that was recorded." if self._secrets_only else NOTHING_YET
            yield Item(QRect(4, 8, size.width() - 4, TARGET), looks.label(words, 18, color=MUTED))
        for turn, group in groupby(lines, key=lambda line: line.turn):
            yield Item(QRect(4, y + 4, size.width() - 4, TARGET), looks.label(turn, 21, True))
            y += TARGET + 4
            for line in group:
                face = _face(line, size.width() - 28)
                height = max(TARGET, face.height(size.width()) + 12)
                yield Item(QRect(0, y, size.width(), height), face)
                y += height + 3


def _face(line: LogLine, room: int) -> Face:
    why = " ".join(line.why)
    when = line.small_print
    lines = (Line(line.what, 17, True), Line(why, 16, wrap=text_width(why, 16) > room), Line(when, 14, color=MUTED))
    return Face(lines, TONES["note"][0] if line.secret else WHITE, RULE, pad=12, left=True)
