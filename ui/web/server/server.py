"""HTTP and the WebSocket. This knows nothing of games: it checks who is asking, and hands the rest to their owner."""

import asyncio
import errno
import os
import time
from collections import defaultdict
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import TypeVar
from urllib.parse import quote

from aiohttp import WSCloseCode, WSMsgType, web
from pydantic import ValidationError

from cards_data.base import CardError, first_fault
from print.options import Options
from tracker.errors import GameError, os_reason
from ui.app.app import App
from ui.app.client import Seat
from ui.web import page_files
from ui.web.connection import Connection
from ui.web.protocol import LARGEST_MESSAGE
from ui.web.server import downloads
from ui.web.server.seats import Seats

MOST_CONNECTIONS = 8
"""For one address. A further one takes the place of the oldest."""
BURST, A_SECOND = 100, 25
"""How many messages and requests one address may send. More than that wait their turn, so that no tap is lost."""
_LONGEST_WAIT = 2
_PULSE = "?"
_PORT_TROUBLES: dict[int | None, str] = {
    # Windows has numbers of its own, for which Python has no words.
    **dict.fromkeys((errno.EADDRINUSE, 10048), "address already in use"),
    **dict.fromkeys((errno.EACCES, 10013), "permission denied"),
}
_REVOKED = "This address does not open a game. It may have been revoked: ask the host for a new one."
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; font-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; connect-src 'self'"
)
_T = TypeVar("_T")

Post = Callable[[Callable[[], None]], object]
"""Has the thread that owns the application do a job, after those posted before it."""


@dataclass
class _Allowance:
    left: float = BURST
    at: float = field(default_factory=time.monotonic)

    async def spend(self) -> None:
        now = time.monotonic()
        self.left, self.at = min(BURST, self.left + (now - self.at) * A_SECOND), now
        if self.left < -_LONGEST_WAIT * A_SECOND:
            raise web.HTTPTooManyRequests(text="Too many requests. Wait a moment, and try again.")
        self.left -= 1
        if self.left < 0:
            await asyncio.sleep(-self.left / A_SECOND)


@dataclass(eq=False)
class _Line:
    token: str
    socket: web.WebSocketResponse
    reading: asyncio.Task[object] | None = field(default_factory=asyncio.current_task)
    changed: asyncio.Event = field(default_factory=asyncio.Event)
    turn: asyncio.Lock = field(default_factory=asyncio.Lock)
    replaced: bool = False


class Server:
    def __init__(self, app: App, seats: Seats, post: Post) -> None:
        self._app, self._seats, self._post = app, seats, post
        self._lines: list[_Line] = []
        self._allowances: dict[Seat, _Allowance] = defaultdict(_Allowance)
        self._printing = asyncio.Lock()
        site = web.Application(client_max_size=LARGEST_MESSAGE)
        site.on_response_prepare.append(_secure)
        site.on_shutdown.append(self._hang_up)
        site.router.add_get("/static/{name}", _static)
        site.router.add_get("/{token}", self._page)
        site.router.add_get("/{token}/", self._page)
        site.router.add_get("/{token}/static/{name}", _static)
        site.router.add_get("/{token}/socket", self._socket)
        site.router.add_get("/{token}/{file:.+}", self._file)
        self._runner = web.AppRunner(site, access_log=None, shutdown_timeout=0.5)  # A log would hold the tokens.

    async def start(self, address: str, port: int, or_any: bool = False) -> int:
        """Listen, and return the port. With `or_any`, a port that is taken gives way to a free one."""
        await self._runner.setup()
        while True:
            try:
                await web.TCPSite(self._runner, address, port).start()
                return int(self._runner.addresses[0][1])
            except (OSError, UnicodeError) as error:
                if not (or_any and port and getattr(error, "errno", 0) in _PORT_TROUBLES):
                    await self.stop()
                    raise GameError(f"Cannot listen on {address}, port {port}: {_reason(error)}.") from None
                port = 0

    async def stop(self) -> None:
        await self._runner.cleanup()

    def changed(self) -> None:
        """The game or the seats may be different. Call it on the server's loop."""
        for line in self._lines:
            line.changed.set()

    async def _owner(self, job: Callable[[], _T]) -> _T:
        """The outcome of a job on the application's thread. If the wait is cancelled first, the job is not done."""
        outcome: Future[_T] = Future()

        def work() -> None:
            if outcome.set_running_or_notify_cancel():
                try:
                    outcome.set_result(job())
                except Exception as error:
                    outcome.set_exception(error)

        self._post(work)
        return await asyncio.wrap_future(outcome)

    async def _hang_up(self, site: web.Application) -> None:
        await asyncio.gather(*(line.socket.close(code=WSCloseCode.GOING_AWAY) for line in self._lines))
        for line in self._lines:  # It may be waiting for the application's thread, which is waiting for this.
            if line.reading:
                line.reading.cancel()

    async def _admit(self, request: web.Request, needs_origin: bool = False) -> Seat:
        origin = request.headers.get("Origin")
        if (origin or needs_origin) and origin != f"http://{request.host}":
            raise web.HTTPForbidden(text="Only the game's own page may ask for this.")
        if not (seat := self._seats.find(request.match_info["token"])):
            raise web.HTTPNotFound(text=_REVOKED)
        await self._allowances[seat].spend()
        return seat

    async def _page(self, request: web.Request) -> web.Response:
        await self._admit(request)
        if not request.path.endswith("/"):
            raise web.HTTPFound(f"{request.path}/")
        page = (page_files.STATIC / "index.html").read_bytes()
        return web.Response(body=page, content_type="text/html", charset="utf-8")

    async def _file(self, request: web.Request) -> web.Response:
        seat = await self._admit(request)
        try:
            file = await self._fetch(seat, request)
        except ValidationError as error:
            raise web.HTTPBadRequest(text=f"That cannot be printed ({first_fault(error)}).") from None
        except (CardError, GameError) as error:
            raise web.HTTPConflict(text=str(error)) from None
        saving = {"Content-Disposition": f"attachment; filename*=UTF-8''{quote(file.name)}"} if file.name else None
        return web.Response(body=file.content, content_type=file.kind, headers=saving)

    async def _fetch(self, seat: Seat, request: web.Request) -> downloads.File:
        match request.match_info["file"].split("/", 1):
            case ["drawing", card]:
                return await self._owner(partial(downloads.drawing, self._app, seat, card))
            case ["symbol", nation]:
                return downloads.nation_symbol(nation)
            case ["game"]:
                return await self._owner(partial(downloads.game_file, self._app, seat))
            case ["pdf"]:
                options = Options.model_validate(dict(request.query))
                async with self._printing:
                    return await downloads.pdf(
                        *await self._owner(partial(downloads.print_job, self._app, seat, options))
                    )
        raise web.HTTPNotFound()

    async def _socket(self, request: web.Request) -> web.WebSocketResponse:
        seat, token = await self._admit(request, needs_origin=True), request.match_info["token"]
        socket = web.WebSocketResponse(max_msg_size=LARGEST_MESSAGE, heartbeat=20, timeout=0.5, compress=False)
        await socket.prepare(request)
        line, connection = _Line(token, socket), Connection(self._app, seat)
        self._lines.append(line)
        for old in [each for each in self._lines if each.token == token][:-MOST_CONNECTIONS]:
            old.replaced = True
            old.changed.set()
        pushing = asyncio.create_task(self._push(line, connection))
        try:
            with suppress(ConnectionError, web.HTTPTooManyRequests):
                async for message in socket:
                    if message.type != WSMsgType.TEXT:
                        break
                    await self._allowances[seat].spend()
                    async with line.turn:
                        reply = "{}" if message.data == _PULSE else await self._ask(line, connection, message.data)
                        if reply is None:
                            break
                        await socket.send_str(reply)
        finally:
            pushing.cancel()
            self._lines.remove(line)
            self._post(connection.close)
        return socket

    async def _ask(self, line: _Line, connection: Connection, text: str | None = None) -> str | None:
        """The reply to a message, or with none the news. A line whose address has been revoked gets neither."""

        def job() -> str | None:
            if not self._seats.find(line.token):
                return None
            return connection.news() if text is None else connection.receive(text)

        return await self._owner(job)

    async def _push(self, line: _Line, connection: Connection) -> None:
        """Each line has its own, so that a tablet which has stopped reading holds up no other."""
        try:
            with suppress(ConnectionError):
                while await line.changed.wait() and self._seats.find(line.token) and not line.replaced:
                    line.changed.clear()
                    async with line.turn:
                        if news := await self._ask(line, connection):
                            await line.socket.send_str(news)
        finally:
            await line.socket.close()


def _reason(error: OSError | UnicodeError) -> str:
    if isinstance(error, UnicodeError):
        return "that is not a host's name"
    if error.errno in _PORT_TROUBLES:
        return _PORT_TROUBLES[error.errno]
    return os_reason(OSError(error.errno, os.strerror(error.errno)) if error.errno and error.errno > 0 else error)


async def _static(request: web.Request) -> web.StreamResponse:
    name = request.match_info["name"]
    if name == page_files.STYLESHEET:
        return web.Response(body=page_files.stylesheet(), content_type="text/css", charset="utf-8")
    if not (path := page_files.FILES.get(name)):
        raise web.HTTPNotFound()
    return web.FileResponse(path, headers={"Content-Type": page_files.TYPES[path.suffix], "Cache-Control": "no-cache"})


async def _secure(request: web.Request, response: web.StreamResponse) -> None:
    # Safari before 15.4 does not count the page's own WebSocket as 'self'.
    plain = request.host.replace(".", "").replace(":", "").replace("-", "").isalnum()
    response.headers["Content-Security-Policy"] = f"{_POLICY} ws://{request.host}" if plain else _POLICY
    response.headers["Referrer-Policy"] = "same-origin"
    response.headers["X-Content-Type-Options"] = "nosniff"
    response.headers.setdefault("Cache-Control", "no-store")
