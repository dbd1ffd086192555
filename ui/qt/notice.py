"""A few words over the screen. It never blocks play, and a tap dismisses it."""

from collections.abc import Sequence

from PySide6.QtCore import QRect, QSize, QTimer
from PySide6.QtWidgets import QWidget

from print.style import INK, TONES, WHITE
from ui.qt.board import Board, Item, put_away
from ui.qt.face import Face, Line
from ui.qt.looks import GAP, TARGET

_LINGER_MS = 7000
_EDGE = 64
"""The strip below stays free."""


class Notice(Board):
    def __init__(self, window: QWidget) -> None:
        super().__init__(window, self._arrange_notice, lambda action: action())
        self._face = Face()
        self._top: int | None = None
        self._timer = QTimer(self, singleShot=True, interval=_LINGER_MS)
        self._timer.timeout.connect(self.dismiss)
        self.hide()

    def dismiss(self) -> None:
        put_away(self)

    def say(self, text: str) -> None:
        """Good news, which goes away by itself."""
        self._show(text, INK)
        self._timer.start()

    def warn(self, text: str) -> None:
        """Trouble, which stays until it is tapped or something else has been done."""
        self._timer.stop()
        self._show(text, TONES["bad"][0])

    def tell(self, story: Sequence[str], top: int | None = None) -> None:
        """What a roll or the clock did, and why. It stays until the next tap: at `top`, or else at the foot."""
        self._timer.stop()
        headline, *reasons = story
        lines = (
            Line(headline, 24, True, WHITE, True),
            *(Line(words, 17, color=WHITE, wrap=True) for words in reasons[:12]),
        )
        more = Line(f"The log has {len(reasons) - 12} more." * (len(reasons) > 12), 17, True, WHITE)
        self._raise(Face((*lines, more), INK, WHITE, pad=18, left=True), top)

    def _show(self, text: str, ground: str) -> None:
        self._raise(Face((Line(text, 18, color=WHITE, wrap=True),), ground, pad=18), None)

    def _raise(self, face: Face, top: int | None) -> None:
        self._face, self._top = face, top
        self.place()
        self.raise_()
        self.show()

    def place(self) -> None:
        window = self.window()
        width = min(self._face.width + 8, 900, window.width() - 4 * GAP)
        height = max(TARGET + 8, self._face.height(width) + 24)
        if self._top is not None:
            self.setGeometry(window.width() - width - 2 * GAP, self._top, width, height)
        else:
            self.setGeometry((window.width() - width) // 2, window.height() - height - _EDGE - GAP, width, height)
        self.refresh()

    def _arrange_notice(self, size: QSize) -> list[Item]:
        return [Item(QRect(0, 0, size.width(), size.height()), self._face, self.dismiss, "Notice")]
