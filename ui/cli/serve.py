"""`afvcards serve`: a game of the library for the tablets, with no window. The event loop owns the game."""

import asyncio
import signal
import sys
from argparse import Namespace
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path

import segno

from cards_data.base import counted
from tracker.errors import GameError
from tracker.storage import backups, linked_files
from tracker.storage.library import Library, LibraryGame, home
from ui.app.app import App
from ui.app.open_game import OpenGame
from ui.app.platform import Cancel, Platform
from ui.screens.routes import LibraryPage
from ui.screens.start import moment
from ui.web.server import network
from ui.web.server.seats import Seats, places
from ui.web.server.server import Server

_EVERY_ADAPTER, _LOOPBACK = ("0.0.0.0", "::"), ("127.0.0.1", "::1", "localhost")


def _say(words: object) -> None:
    print(words, file=sys.stderr, flush=True)


class AsyncioPlatform(Platform):
    """It has timers, and no screen or dialogs."""

    abilities = frozenset({"linked files"})
    has_threads = True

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
        standing = (game.warning or game.parting) if game else ""
        if standing and standing != self._standing:
            _say(standing)
        self._standing = standing
        page = self._app.pages(owner)[-1]
        if isinstance(page, LibraryPage) and page.set_aside:
            owner.back()
            _say(_offer_of_backups(self._app.library, page.set_aside))


def _offer_of_backups(library: Library, set_aside: object) -> str:
    lines = [f"The library was damaged, and has been set aside in {set_aside}."]
    if latest := backups.latest(library):
        lines.append("These games have backups, which afvcards serve --restore brings back:")
        lines += [f"  {each.name}, of {moment(each.made)}" for each in latest]
    return "\n".join(lines)


def serve(args: Namespace) -> None:
    with closing(Library(home(), recover=True)) as library:
        if library.trouble:
            raise GameError(library.trouble)
        if args.restore:
            _restore(library)
        asyncio.run(_serve(library, args))


def _restore(library: Library) -> None:
    library.aside = None
    count, faults = backups.restore_lost(library)
    _say(" ".join([f"Restored {counted(count, 'game')} from the backups.", *faults]))


def _open(app: App, seats: Seats, path: Path | None) -> OpenGame:
    library = app.library
    if not path:
        if entries := library.entries():
            return app.open(LibraryGame(library, entries[0].key))
        if library.aside:
            raise GameError(_offer_of_backups(library, library.aside))
        advice = ", or add --restore for the backups" if backups.latest(library) else ""
        raise GameError(f"There is no game to serve yet. Name a .afvgame file, or start a game in the app{advice}.")
    file, earlier = linked_files.GameFile(path), linked_files.linked_game(library, path)
    if game := linked_files.caught_up(library, file):
        opened = app.open(game)
    else:
        opened = app.open(linked_files.adopt(library, file))
        if earlier and any((each.key, each.game_id) == (earlier.key, opened.game.id) for each in library.entries()):
            opened.part_from(path.name)
    # A copy that is another file's, such as the opponent's, keeps its own tablets.
    copies = (LibraryGame(library, each.key) for each in library.entries() if each.game_id == opened.game.id)
    seats.take_over(opened.key, [each.key for each in copies if not linked_files.linked_file(each)])
    return opened


async def _serve(library: Library, args: Namespace) -> None:
    app, seats = App(library, AsyncioPlatform()), Seats(home())
    opened = _open(app, seats, args.file)
    app.sweep()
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
            segno.make(address, error="l").terminal(getattr(sys.stdout, "raw", None), compact=True, border=2)
    if host in _LOOPBACK:
        _say("Only this computer can join. For tablets, add --host 0.0.0.0. Ctrl+C stops it.")
    else:
        _say("The game is open to the network, and the link is not encrypted. Ctrl+C stops it.")
