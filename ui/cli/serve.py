"""`afvcards serve`: a game of the library for the tablets, with no window. The event loop owns the game."""

import asyncio
import signal
import sys
from argparse import Namespace
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from typing import TypeVar

import segno

from tracker.core.history import Step
from tracker.core.state import TABLE
from tracker.errors import GameError
from tracker.play.session import Session
from tracker.storage import backups, linked_files
from tracker.storage.fallback_store import FallbackStore
from tracker.storage.library import Library, LibraryGame, home
from tracker.storage.own_cards import OwnCards
from ui.web import network
from ui.web.host import Host
from ui.web.seats import Seats, places
from ui.web.server import Server

_WRITE_BACK_S, _RETRY_S = 0.8, 3
_EVERY_ADAPTER, _LOOPBACK = ("0.0.0.0", "::"), ("127.0.0.1", "::1", "localhost")
_T = TypeVar("_T")


def _say(words: object) -> None:
    print(words, file=sys.stderr, flush=True)


class _Served:
    """The game, and the writing of its file soon after each step."""

    def __init__(self, keeper: FallbackStore) -> None:
        self.keeper, self.session = keeper, Session(keeper)
        self.changed: Callable[[], None] = lambda: None
        self._unwritten = asyncio.Event()
        self._trouble = ""

    @property
    def saved(self) -> bool:
        return not self.keeper.at_risk

    def take_from_tablet(self, step: Step) -> None:
        try:
            self.session.take(step)
        finally:
            self._unwritten.set()
            self.changed()

    async def keep_writing(self) -> None:
        while True:
            self.write_back()
            self.changed()
            if not self._trouble:
                await self._unwritten.wait()
            await asyncio.sleep(_RETRY_S if self._trouble else _WRITE_BACK_S)

    def write_back(self) -> None:
        self._unwritten.clear()
        self.keeper.retry()
        trouble = self.keeper.warning
        try:
            if not self.keeper.trouble:
                linked_files.write_back(self.keeper.shelved)
        except GameError as error:
            trouble = f"{error} Every tap is still saved in the library."
        if trouble and trouble != self._trouble:
            _say(trouble)
        self._trouble = trouble

    def finish(self) -> None:
        self.write_back()
        if self.keeper.at_risk:
            raise GameError(f"The last taps ({self.keeper.at_risk}) could not be saved. {self.keeper.trouble}")
        try:
            backups.back_up(self.keeper.shelved, self.session.game.seen_by(TABLE).name)
        except GameError as error:
            _say(f"No backup was made. {error}")


def serve(args: Namespace) -> None:
    with closing(Library(home())) as library:
        asyncio.run(_serve(library, args))


def _game(library: Library, file: Path | None) -> LibraryGame:
    if file:
        return linked_files.open_file(library, file)
    if not (entries := library.entries()):
        raise GameError("There is no game to serve yet. Name a .afvgame file, or start a game in the app.")
    return LibraryGame(library, entries[0].key)


async def _at_once(job: Callable[[], _T]) -> _T:
    return job()


async def _serve(library: Library, args: Namespace) -> None:
    served, seats, own = _Served(FallbackStore(_game(library, args.file))), Seats(home()), OwnCards(home())
    try:
        own.read()
    except GameError as error:
        _say(error)
    game, key = served.session.game, served.keeper.shelved.key
    names = places(game)
    seats.invite(key, game, revoking=tuple(names) if args.revoke else ())
    server, stopping = Server(Host(seats, own, lambda: served), _at_once), asyncio.Event()
    served.changed = server.changed
    with suppress(NotImplementedError):  # On Windows, Ctrl+C cancels this task instead.
        for ending in (signal.SIGINT, signal.SIGTERM, *filter(None, [getattr(signal, "SIGHUP", None)])):
            asyncio.get_running_loop().add_signal_handler(ending, stopping.set)
    port = await server.start(args.host, seats.port if args.port is None else args.port, or_any=args.port is None)
    writing = asyncio.create_task(served.keep_writing())
    try:
        if args.port is None:
            seats.remember_port(port)
        _announce(args.host, port, [(names[place], token) for place, token in seats.tokens(key).items()])
        await stopping.wait()
    finally:
        writing.cancel()
        await server.stop()
        served.finish()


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
