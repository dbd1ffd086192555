"""`afvcards serve`: a game of the library for the tablets, with no window. The event loop owns the game."""

import asyncio
import signal
import sys
from argparse import Namespace
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path

import segno

from tracker.errors import GameError
from tracker.storage import linked_files
from tracker.storage.library import Library, LibraryGame, home
from ui.app.app import App
from ui.app.platform import Cancel, Platform
from ui.web.server import network
from ui.web.server.seats import Seats, places
from ui.web.server.server import Server

_EVERY_ADAPTER, _LOOPBACK = ("0.0.0.0", "::"), ("127.0.0.1", "::1", "localhost")


def _say(words: object) -> None:
    print(words, file=sys.stderr, flush=True)


class AsyncioPlatform(Platform):
    """It has timers, and no screen or dialogs."""

    def call_later(self, seconds: float, job: Callable[[], None]) -> Cancel:
        return asyncio.get_running_loop().call_later(seconds, job).cancel


class _Warnings:
    """Says on stderr, once each, the warnings that a window would show its owner."""

    def __init__(self, app: App) -> None:
        self._app, self._standing = app, ""

    def __call__(self) -> None:
        owner, game = self._app.owner, self._app.game
        notice, owner.notice = owner.notice, None
        if notice and notice.warning:
            _say(" ".join(notice.lines))
        standing = game.warning if game else ""
        if standing and standing != self._standing:
            _say(standing)
        self._standing = standing


def serve(args: Namespace) -> None:
    with closing(Library(home())) as library:
        asyncio.run(_serve(library, args))


def _game(library: Library, file: Path | None) -> LibraryGame:
    if file:
        return linked_files.open_file(library, file)
    if not (entries := library.entries()):
        raise GameError("There is no game to serve yet. Name a .afvgame file, or start a game in the app.")
    return LibraryGame(library, entries[0].key)


async def _serve(library: Library, args: Namespace) -> None:
    app, seats = App(library, AsyncioPlatform()), Seats(home())
    opened = app.open(_game(library, args.file))
    app.watchers.append(_Warnings(app))
    app.attempt(app.owner, app.own.read)
    names = places(opened.game)
    seats.invite(opened.key, opened.game, revoking=tuple(names) if args.revoke else ())
    server, stopping = Server(app, seats, lambda job: job()), asyncio.Event()
    app.watchers.append(server.changed)
    with suppress(NotImplementedError):  # On Windows, Ctrl+C cancels this task instead.
        for ending in (signal.SIGINT, signal.SIGTERM, *filter(None, [getattr(signal, "SIGHUP", None)])):
            asyncio.get_running_loop().add_signal_handler(ending, stopping.set)
    port = await server.start(args.host, seats.port if args.port is None else args.port, or_any=args.port is None)
    try:
        if args.port is None:
            seats.remember_port(port)
        _announce(args.host, port, [(names[place], token) for place, token in seats.tokens(opened.key).items()])
        await stopping.wait()
    finally:
        await server.stop()
        app.close()
        app.changed()
        if opened.store.at_risk:
            raise GameError(f"The last taps ({opened.store.at_risk}) could not be saved. {opened.store.trouble}")


def _announce(host: str, port: int, tokens: list[tuple[str, str]]) -> None:
    """The output has the addresses alone, one a line. A terminal also gets their QR codes."""
    shown = next(iter(network.local_addresses()), _LOOPBACK[0]) if host in _EVERY_ADAPTER else host
    for name, token in tokens:
        print(f"{name}: {(address := network.address(shown, port, token))}", flush=True)
        if sys.stdout.isatty():
            segno.make(address, error="l").terminal(compact=True, border=2)
    if host in _LOOPBACK:
        _say("Only this computer can join. For tablets, add --host 0.0.0.0. Ctrl+C stops it.")
    else:
        _say("The game is open to the network, and the link is not encrypted. Ctrl+C stops it.")
