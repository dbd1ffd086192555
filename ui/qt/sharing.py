"""Sharing the open game with tablets. The server has a thread of its own, and queues all that touches the game here."""

import asyncio
from collections.abc import Callable
from threading import Thread

from PySide6.QtCore import QObject, Qt, Signal

from tracker.core.state import EVERYTHING, TABLE
from tracker.errors import GameError
from ui.app.app import App
from ui.app.client import Seat
from ui.screens.registry import screens_of
from ui.web.server import network
from ui.web.server.seats import Seats, places
from ui.web.server.server import Server


class WindowSharing(QObject):
    """The window's `scene.Sharing`."""

    _posted = Signal(object)

    def __init__(self, app: App) -> None:
        super().__init__()
        self._app, self._seats = app, Seats(app.folder)
        self._running: tuple[Server, asyncio.AbstractEventLoop, Thread] | None = None
        self.host = ""
        self._posted.connect(self._run, Qt.ConnectionType.QueuedConnection)
        app.watchers.append(self._tell_the_tablets)

    @property
    def on(self) -> bool:
        return self._running is not None

    def networks(self) -> list[str]:
        return network.local_addresses()

    def start(self, host: str) -> None:
        """Listen at one of `networks`. Raises GameError if that cannot be done."""
        self.stop()
        server = Server(self._app, self._seats, self._posted.emit)
        loop = asyncio.new_event_loop()
        thread = Thread(target=loop.run_forever, name="tablets", daemon=True)
        self._running, self.host = (server, loop, thread), host
        thread.start()
        try:
            listening = asyncio.run_coroutine_threadsafe(server.start(host, self._seats.port, or_any=True), loop)
            self._seats.remember_port(listening.result())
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

    def invite(self, *revoking: str) -> None:
        """Give the open game its addresses. The window then leaves each side's secrets to that side's tablet."""
        app = self._app
        if app.game:
            self._seats.invite(app.game.key, app.game.game, revoking)
            if screens_of(app.game.game.kind).has_secrets and app.viewer(app.owner) == EVERYTHING:
                app.set_viewer(TABLE)

    def addresses(self) -> list[tuple[str, str, str, int]]:
        """For the open game: each place, its name, its address and how many tablets have joined there."""
        game = self._app.game
        if not (self.on and game):
            return []
        names, taken = places(game.game), [guest.seat for guest in self._app.guests]
        found = []
        for place, token in self._seats.tokens(game.key).items():
            address = network.address(self.host, self._seats.port, token)
            found.append((place, names[place], address, taken.count(Seat(game.key, place))))
        return found

    def _tell_the_tablets(self) -> None:
        if self._running:
            server, loop, _ = self._running
            loop.call_soon_threadsafe(server.changed)

    def _run(self, job: Callable[[], None]) -> None:
        if not self._app.closed:
            job()
