"""Takes a side's secrets off the screen once nobody has touched it for a while."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QApplication, QWidget

IDLE_MS = 30_000
_TOUCHES = (QEvent.Type.MouseButtonPress, QEvent.Type.TouchBegin, QEvent.Type.KeyPress, QEvent.Type.Wheel)


class Curtain(QObject):
    def __init__(self, window: QWidget, busy: Callable[[], bool], fall: Callable[[], None]) -> None:
        """It waits while `busy`, so that nothing typed or being printed is lost."""
        super().__init__(window)
        self._window, self._busy, self._fall = window, busy, fall
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._idle)

    def watch(self, secrets_showing: bool) -> None:
        if not secrets_showing:
            self._timer.stop()
        elif not self._timer.isActive():
            self._timer.start(IDLE_MS)
        if handle := self._window.windowHandle():
            (handle.installEventFilter if secrets_showing else handle.removeEventFilter)(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _TOUCHES:
            self._timer.start(IDLE_MS)
        return False

    def _idle(self) -> None:
        if self._busy() or QApplication.activeModalWidget():
            self._timer.start(IDLE_MS)
        else:
            self._fall()
