"""Jobs that wait for their time. Work between taps asks for hundreds a second, and a QTimer for each is slow."""

import sys
from collections.abc import Callable

from PySide6.QtCore import QObject, QTimerEvent

from ui.app.platform import Cancel


class Timers(QObject):
    """They end with their parent."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._waiting: dict[int, Callable[[], None]] = {}

    def call_later(self, seconds: float, job: Callable[[], None]) -> Cancel:
        number = self.startTimer(round(seconds * 1000))

        def cancel() -> None:
            if self._waiting.get(number) is ring:  # Qt gives the number of a timer that has ended to a new one.
                del self._waiting[number]
                self.killTimer(number)

        def ring() -> None:
            cancel()
            job()

        self._waiting[number] = ring
        return cancel

    def timerEvent(self, event: QTimerEvent) -> None:
        try:
            self._waiting[event.timerId()]()
        except Exception as fault:  # An exception that passes through Qt breaks later painting.
            sys.excepthook(type(fault), fault, fault.__traceback__)
