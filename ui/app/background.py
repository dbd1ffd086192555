"""Runs long work between taps, one piece of work at a time."""

from collections.abc import Callable
from typing import Any

from tracker.storage.work import Work, advance, run_now
from ui.app.platform import Pending, Platform
from ui.app.timer import Timer

_PAUSE_S = 0.004


class Background:
    def __init__(self, platform: Platform, finished: Callable[[], None]) -> None:
        """`finished` is called after each piece of work that ends between taps."""
        self._platform, self._finished = platform, finished
        self._waiting: dict[Callable[[], Work[None]], None] = {}
        self._work: Work[None] | None = None
        self._pending: Pending | None = None
        self._timer = Timer(platform.call_later, _PAUSE_S, self._go_on)

    @property
    def busy(self) -> bool:
        return bool(self._work or self._waiting)

    def start(self, begin: Callable[[], Work[None]]) -> None:
        """Do it after what is under way, once however often it is asked for. With no other thread, do it now."""
        self._waiting[begin] = None
        if self._platform.has_threads:
            self._timer.start()
        else:
            self.finish()

    def give_way(self) -> None:
        """Begin the pause anew, so that a tap's screen is painted before the work goes on."""
        if self._timer.running:
            self._timer.restart()

    def finish(self) -> None:
        """Do all that is under way or waiting, now."""
        self._timer.stop()
        while work := self._next_work():
            result, self._work = self._result(), None
            run_now(work, result)

    def _next_work(self) -> Work[None] | None:
        if not self._work and self._waiting:
            begin = next(iter(self._waiting))
            del self._waiting[begin]
            self._work = begin()
        return self._work

    def _result(self) -> Callable[[], Any] | None:
        pending, self._pending = self._pending, None
        return pending.result if pending else None

    def _go_on(self) -> None:
        if not (work := self._next_work()):
            return
        self._timer.start()
        if self._pending and not self._pending.done():
            return
        self._work = None  # It is over unless it yields again.
        try:
            job = advance(work, self._result())
        except StopIteration:
            self._finished()
            return
        self._work = work
        self._pending = self._platform.on_another_thread(job) if job else None
