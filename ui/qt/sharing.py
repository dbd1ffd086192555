"""Sharing the open game with tablets. The server has a thread of its own, and queues all that touches the game here."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from threading import Thread
from typing import Any, Literal, TypeVar

from PySide6.QtCore import QObject, Qt, Signal

from tracker.core.command import Command
from tracker.core.history import Step, to_reverse
from tracker.core.state import EVERYTHING, TABLE
from tracker.errors import GameError
from tracker.play import remote_taps
from ui.qt.chooser import Group, Key
from ui.qt.play import Play
from ui.qt.screens.page import Desk
from ui.qt.widgets.tap import Action
from ui.web import network
from ui.web.host import Host
from ui.web.seats import Seats, places
from ui.web.server import Server

_T = TypeVar("_T")


class Sharing(QObject):
    changed = Signal()
    """It has started or stopped, an address is new, or a tablet has come or gone."""
    _queued = Signal(object)

    def __init__(self, desk: Desk, playing: Callable[[], Play | None]) -> None:
        super().__init__(desk.window)
        self._desk, self._playing = desk, playing
        self._seats = Seats(desk.own.path.parent)
        self._running: tuple[Server, asyncio.AbstractEventLoop, Thread] | None = None
        self._play: Play | None = None
        self._joined: list[str] = []
        self._unseen: list[Step] = []
        """The tablets' steps since the window's chooser was opened."""
        self.host = ""
        self._queued.connect(self._run, Qt.ConnectionType.QueuedConnection)

    @property
    def on(self) -> bool:
        return self._running is not None

    def start(self, host: str) -> None:
        self.stop()
        server = Server(Host(self._seats, self._desk.own, self._playing), self._on_this_thread, self._note_joined)
        loop = asyncio.new_event_loop()
        thread = Thread(target=loop.run_forever, name="tablets", daemon=True)
        self._running, self.host = (server, loop, thread), host
        thread.start()
        try:
            listening = asyncio.run_coroutine_threadsafe(server.start(host, self._seats.port, or_any=True), loop)
            self._seats.remember_port(listening.result())
            self.follow()
            self.invite()
        except GameError:
            self.stop()
            raise

    def stop(self) -> None:
        running, self._running = self._running, None
        if running:
            server, loop, thread = running
            asyncio.run_coroutine_threadsafe(server.stop(), loop).result()
            loop.call_soon_threadsafe(loop.stop)
            thread.join()
            loop.close()
            self.follow()
            self.changed.emit()

    def invite(self, *revoking: str) -> None:
        """Give the open game its addresses. The window then leaves each side's secrets to that side's tablet."""
        if play := self._playing():
            self._seats.invite(play.shelved.key, play.session.game, revoking)
            if play.sight.kind == "asl" and play.viewer == EVERYTHING:
                play.go(viewer=TABLE)
        self._tell_the_tablets()
        self.changed.emit()

    def addresses(self) -> list[tuple[str, str, str, int]]:
        """For the open game: each place, its name, its address and how many tablets have joined there."""
        if not (self.on and (play := self._playing())):
            return []
        names = places(play.session.game)
        return [
            (place, names[place], network.address(self.host, self._seats.port, token), self._joined.count(token))
            for place, token in self._seats.tokens(play.shelved.key).items()
        ]

    def follow(self) -> None:
        """Watch the game that is open now, for as long as it is shared."""
        play = self._playing() if self.on else None
        if play is not self._play:
            if self._play:
                self._play.changed.disconnect(self._tell_the_tablets)
                self._play.stepped_elsewhere.disconnect(self._note_step)
                self._play.company = None
            self._play, self._unseen = play, []
            if play:
                play.changed.connect(self._tell_the_tablets)
                play.stepped_elsewhere.connect(self._note_step)
                play.company = self
            self._tell_the_tablets()

    def _tell_the_tablets(self) -> None:
        if self._running:
            self._running[1].call_soon_threadsafe(self._running[0].changed)

    # Called on the server's thread

    async def _on_this_thread(self, job: Callable[[], _T]) -> _T:
        outcome: Future[_T] = Future()
        self._queued.emit(partial(self._work, job, outcome))
        return await asyncio.wrap_future(outcome)

    def _note_joined(self, tokens: list[str]) -> None:
        self._queued.emit(partial(self._count, tokens))

    # Queued from there

    def _run(self, job: Action) -> None:
        job()

    def _work(self, job: Callable[[], object], outcome: "Future[Any]") -> None:
        if self.on and outcome.set_running_or_notify_cancel():
            try:
                outcome.set_result(job())
            except Exception as error:
                outcome.set_exception(error)

    def _count(self, tokens: list[str]) -> None:
        self._joined = tokens
        self.changed.emit()

    # The window's own taps, which may now cross a tablet's

    def _note_step(self, step: Step) -> None:
        if self._desk.chooser.isVisible():
            self._unseen.append(step)
        elif self._play and (story := remote_taps.news_of(step, self._play.viewer)):
            self._desk.notice.tell(story)

    def before_a_tap(self) -> None:
        if not self._desk.chooser.isVisible():
            self._unseen = []

    def check(self, command: Command, actor: str) -> None:
        unseen, self._unseen = self._unseen, []
        if self._play and unseen:
            remote_taps.refuse_if_stale(self._play.session.game, unseen, command, actor)

    def reverse(self, kind: Literal["undo", "redo"], proceed: Callable[[], object]) -> None:
        """A tablet's step is named in full first, since the key may have changed under the finger."""
        step = self._to_reverse(kind)
        if not (step and self._play) or remote_taps.is_own(step, ""):
            proceed()
            return

        def confirmed() -> None:
            if self._to_reverse(kind) != step:
                raise GameError(f"Nothing was {kind}ne, because the game had moved on.")
            proceed()

        keys = [Key("Leave it", self._desk.chooser.dismiss), Key(f"{kind.title()} it", confirmed)]
        lead = [step.label_for(self._play.viewer) or ""]
        self._desk.chooser.offer(f"{kind.title()} a step from another device?", [Group("", keys)], lead)

    def _to_reverse(self, kind: Literal["undo", "redo"]) -> Step | None:
        return to_reverse(kind, self._play.keeper.newest_first(), self._play.viewer) if self._play else None
