"""A job that is done once, a while after it is asked for."""

from collections.abc import Callable

from ui.app.platform import Cancel

CallLater = Callable[[float, Callable[[], None]], Cancel]


class Timer:
    def __init__(self, call_later: CallLater, seconds: float, job: Callable[[], None]) -> None:
        self._call_later, self._seconds, self._job = call_later, seconds, job
        self._cancel: Cancel | None = None

    @property
    def running(self) -> bool:
        return self._cancel is not None

    def start(self) -> None:
        """Unless it is running."""
        if not self.running:
            self._cancel = self._call_later(self._seconds, self._ring)

    def restart(self) -> None:
        self.stop()
        self.start()

    def stop(self) -> None:
        if self._cancel:
            self._cancel()
        self._cancel = None

    def _ring(self) -> None:
        self._cancel = None
        self._job()
