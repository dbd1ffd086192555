"""`afvcards serve`, in this process, with a page that has no browser."""

import asyncio
import socket
from argparse import Namespace
from contextlib import closing, suppress
from urllib.parse import urlsplit

import aiohttp
import pytest

from tests.support.disk_faults import full_disk, garble, vanished
from tests.support.table import Table, opening
from tests.support.tablet import Served
from tests.web.pages import DEVICE, JOINING
from tracker.asl.actions.set_track import SetTrack
from tracker.asl.model.force_cache import ForceCache
from tracker.core.command import RenameGame
from tracker.core.parts import new_id
from tracker.errors import GameError
from tracker.formats.afvgame import Record
from tracker.play.session import Memory, Session
from tracker.storage import backups, files
from tracker.storage.library import Library, LibraryGame
from ui.app import open_game
from ui.app.codec import to_data
from ui.cli import serve
from ui.cli.main import main
from ui.nodes.actions import Do
from ui.web.server import server

OPENING = opening([(2, "PzKpfw IIIL")], [(2, "T-34/85")])
PANZER = Table(Memory(OPENING)).vehicle("PzKpfw IIIL A").id


async def until(condition):
    async with asyncio.timeout(20):
        while not (found := condition()):
            await asyncio.sleep(0.01)
    return found


@pytest.fixture
def path(tmp_path):
    files.write_game(tmp_path / "g.afvgame", Record(OPENING))
    return tmp_path / "g.afvgame"


@pytest.fixture
def serving(library, capsys):
    """Serves a file for as long as `play(mark)` runs. `mark(value)` sets a German tank's mobility from a tablet."""

    async def run(file, play):
        args = Namespace(file=file, host="127.0.0.1", port=0, revoke=False)
        served = asyncio.create_task(serve._serve(library, args))
        address = (await until(lambda: capsys.readouterr().out)).splitlines()[0].removeprefix("German: ")
        async with aiohttp.ClientSession() as client:
            line = await client.ws_connect(f"{address}socket", origin=f"http://{urlsplit(address).netloc}")
            await line.send_json(JOINING)
            basis = (await line.receive_json())["basis"]

            async def mark(value):
                action = to_data(Do(SetTrack(vehicle=PANZER, track="mobility", value=value)))
                await line.send_json({"say": "tap", "id": DEVICE + new_id(), **basis, "action": action})
                while "answer" not in (reply := await line.receive_json()):
                    pass
                assert reply["answer"]["refused"] == ""
                return str(reply)

            await play(mark)
        served.cancel()
        with suppress(asyncio.CancelledError):
            await served

    return lambda file, play: asyncio.run(run(file, play))


def test_it_writes_the_file_and_makes_backups_during_play(serving, path, home, monkeypatch):
    monkeypatch.setattr(open_game, "BACKUP_S", 0.01)
    monkeypatch.setattr(open_game, "WRITE_BACK_S", 0.01)

    async def play(mark):
        await mark("bogged")
        await until(lambda: files.read_game(path).steps)
        await until(lambda: any(files.read_game(each).steps for each in home.rglob("*.afvgame")))

    serving(path, play)


def test_the_file_takes_every_tap_when_the_library_vanishes(serving, path, library, capsys):
    async def play(mark):
        await mark("bogged")
        await until(lambda: files.read_game(path).steps)
        with vanished(library):
            assert "cannot save" not in await mark("mired") + await mark("immobilized")
            assert len(files.read_game(path).steps) == 3
            assert capsys.readouterr().err.count("Every tap is saved to g.afvgame for now.") == 1

    serving(path, play)


def test_it_fails_if_the_last_taps_are_on_no_disk(serving, library, monkeypatch):
    library.add(Record(OPENING))
    monkeypatch.setattr(library, "reopen", lambda: None)

    async def play(mark):
        assert "The host cannot save" in await mark("bogged")

    with full_disk(library), pytest.raises(GameError, match=r"The last taps \(1\) could not be saved"):
        serving(None, play)


def test_the_force_is_worked_out_once_and_not_again_for_each_step(serving, path, monkeypatch):
    built, of = [], ForceCache.of
    monkeypatch.setattr(ForceCache, "of", lambda sight: built.append(sight) or of(sight))

    async def play(mark):
        assert "Bogged" in await mark("bogged") and "Mired" in await mark("mired")

    serving(path, play)
    assert len(built) == 1


def test_serve_says_why_it_cannot(tmp_path, capsys):
    files.write_game(path := tmp_path / "g.afvgame", Record(OPENING))
    with socket.create_server(("127.0.0.1", 0)) as taken:
        for args, status, words in (
            ([], 1, "There is no game to serve"),
            ([tmp_path / "none.afvgame"], 1, "Cannot read"),
            ([path, "--port", taken.getsockname()[1]], 1, "Cannot listen on 127.0.0.1, port"),
            ([path, "--port", "70000"], 2, "from 0 to 65535"),
            ([path, "--host", ""], 2, "give an address"),
        ):
            assert main(["serve", *map(str, args)]) == status and words in capsys.readouterr().err


def test_the_tablets_keep_their_addresses_when_the_file_and_its_game_part_between_two_runs(path, library):
    first = Served(path, "--port", 0)
    first.stop()
    Session(LibraryGame(library, library.entries()[0].key)).do(RenameGame(name="Played on"))
    assert main(["set", str(path), "T-34/85", "A", "mobility", "bogged"]) == 0
    again = Served(path, "--port", first.port)
    assert "now two games" in again.stop() and again.addresses == first.addresses and len(library.entries()) == 2


def test_a_damaged_library_offers_its_backups_and_they_bring_back_the_addresses(path, home, capsys):
    with closing(Library(home)) as library:
        backups.back_up(library.add(Record(OPENING)), "Test")
    first = Served("--port", 0)
    first.stop()
    garble(home / "library.sqlite")
    assert main(["serve", "--port", "0"]) == 1
    said = capsys.readouterr().err
    assert "was damaged" in said and "serve --restore" in said and "  Test, of " in said
    again = Served("--port", first.port, "--restore")
    assert "Restored 1 game" in again.stop() and again.addresses == first.addresses


def test_a_port_that_is_taken_on_windows_is_named():
    assert server._reason(OSError(10048, "error while attempting to bind")) == "address already in use"
