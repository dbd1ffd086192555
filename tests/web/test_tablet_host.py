"""The host's side of sharing, with no browser: its guards, and what it sends."""

import asyncio
import json
import re
import socket
import stat
import subprocess
import sys
from contextlib import asynccontextmanager
from random import Random
from types import SimpleNamespace

import aiohttp
import ifaddr
import pytest

from tests.support.table import Table, opening
from tests.tracker.asl.test_secrets import any_secret
from tracker.asl.actions.counters import AddVehicles, NewVehicle
from tracker.asl.actions.notes import MoveNote, WriteNote
from tracker.asl.actions.secrecy import HideVehicles, KeepSecret
from tracker.asl.actions.set_track import Reveal, SetTrack
from tracker.asl.dice.rolls import Roll
from tracker.coh import commands as coh
from tracker.core.parts import new_id
from tracker.core.state import TABLE
from tracker.formats.afvgame import Record
from tracker.play.session import Session
from tracker.storage import files
from tracker.storage.fallback_store import FallbackStore
from tracker.storage.library import LibraryGame
from tracker.storage.own_cards import OwnCards
from ui.cli.main import main
from ui.web import network, server
from ui.web.host import Host, Tablet
from ui.web.protocol import LARGEST_MESSAGE
from ui.web.seats import Seats, places

OPENING = opening([(2, "PzKpfw IIIL"), (1, "SdKfz 7/1")], [(2, "T-34/85")])
PANZER, DEVICE = "PzKpfw IIIL A", "0123abcd"


class Hosting:
    """A game in the library, open to tablets."""

    saved = True

    def __init__(self, library, game=OPENING):
        self.keeper = FallbackStore(library.add(Record(game)))
        self.session, self.seats = Table(self.keeper), Seats(library.path.parent)
        self.host = Host(self.seats, OwnCards(library.path.parent), lambda: self)
        self.seats.invite(self.keeper.shelved.key, game)

    def take_from_tablet(self, step):
        self.session.take(step)

    def token(self, name):
        names = places(self.session.game)
        return next(
            token for place, token in self.seats.tokens(self.keeper.shelved.key).items() if names[place] == name
        )

    def tablet(self, name):
        return Tablet(self.host, self.token(name))

    def tap(self, name, command, **more):
        tap = {"say": "tap", "id": DEVICE + new_id(), "game": self.session.game.id, "seen": "", **more}
        command = command if isinstance(command, dict) else command.model_dump(mode="json")
        return json.loads(self.tablet(name).receive(json.dumps({**tap, "command": command})))["answer"]


def look(**more):
    return json.dumps({"say": "look", "number": 1, "device": DEVICE, **more})


def actions(node):
    if isinstance(node, dict):
        yield from filter(None, [node.get("tap")])
        for child in node.get("children", ()):
            yield from actions(child)


def wander(chance, exchange, taps):
    """Tap any key that is sent, as the page would. `exchange` takes a message and returns the reply."""
    place, panel, regions = {}, None, {}
    for _ in range(taps):
        view = exchange(look(place=place, panel=panel))
        regions |= view["regions"]
        showing = view["panel"] or regions[chance.choice(["page"] * 5 + [name for name in regions if regions[name]])]
        action = chance.choice([each for each in actions(showing) if "tell" not in each] or [{}])
        place, panel = place | action.get("go", {}), action.get("open")
        tap = {"command": action.get("do"), "reverse": action.get("reverse")}
        if "dice" in action:
            tap["command"]["dice"] += [chance.randint(1, 6) for _ in range(action["dice"])]
        if question := action.get("ask"):
            typed = {"field": question.get("field"), "number": question["number"], "text": "3"}
            tap = {"command": question["command"], "typed": typed} if "command" in question else {}
        if any(tap.values()):
            tap |= {"say": "tap", "id": f"{DEVICE}{chance.getrandbits(64):016x}", "game": view["game"]}
            reply = exchange(json.dumps({**tap, "seen": view["seen"]}))
            regions |= reply.get("regions", {})
            place, panel = place | (reply["answer"].get("go") or {}), reply["answer"].get("open")


@pytest.mark.parametrize("seed", range(3))
def test_two_games_that_differ_only_in_german_secrets_send_the_russian_the_same(library, caplog, monkeypatch, seed):
    chance, (plain, secretive) = Random(seed), (Hosting(library), Hosting(library))
    tablets, german = (
        [each.tablet("Russian" if seed else "Table") for each in (plain, secretive)],
        plain.session.side("German"),
    )

    def exchange(message):
        if chance.random() < 0.2:
            secretive.session.do(any_secret(secretive.session.game.seen_by(german), chance), german)
            assert tablets[1].news() is None
        ids, replies = chance.random(), []
        for each in tablets:
            with monkeypatch.context() as patch:
                same = Random(ids)
                patch.setattr("secrets.token_hex", lambda size, same=same: same.randbytes(size).hex())
                replies.append(re.sub(r"\d{4}-\d\d-\d\d \d\d:\d\d", "", each.receive(message)))
        assert replies[0] == replies[1]
        return json.loads(replies[0])

    wander(chance, exchange, 70)
    assert len(secretive.session.history()) > len(plain.session.history()) > 5 and not caplog.records


@pytest.mark.parametrize("edition", ["sos1", "2nd", "3rd"])
def test_any_key_of_a_command_sheet_can_be_tapped(library, caplog, edition):
    hosting = Hosting(library, coh.new_game(edition=edition))
    tablet = hosting.tablet("Table")
    wander(Random(edition), lambda message: json.loads(tablet.receive(message)), 80)
    assert len(hosting.session.history()) > 10 and not caplog.records


@pytest.mark.parametrize("seat", ["Russian", "Table"])
@pytest.mark.parametrize("leader", ["none", "9-1"])
def test_a_tablet_cannot_act_on_the_other_sides_secrets_nor_learn_of_them_by_trying(library, seat, leader):
    table = (hosting := Hosting(library)).session
    german, panzer = table.side("German"), table.vehicle(PANZER).id
    table.set(PANZER, "leader", leader, german)
    before = table.game
    for command in (
        SetTrack(vehicle=panzer, track="leader", value="8-1"),
        Reveal(vehicle=panzer, track="leader"),
        Roll(vehicle=panzer, check="mc", dice=(4, 5), reveal=True, openly=True),
        KeepSecret(vehicle=panzer, tracks=("ma",)),
        HideVehicles(vehicles=(panzer,)),
        WriteNote(secret_of=german, text="x"),
        MoveNote(side=german, reveal=True),
        AddVehicles.some(1, "PzKpfw VG", german, hidden=True),
    ):
        assert hosting.tap(seat, command)["refused"].startswith("Only the German")
    assert table.game == before


def test_adding_a_vehicle_cannot_replace_one_that_has_gone_into_hiding(library):
    table = (hosting := Hosting(library)).session
    panzer = table.vehicle(PANZER).id
    table.do(HideVehicles(vehicles=(panzer,)))
    hosting.tap("Russian", AddVehicles(card="IS-2", side=table.side("Russian"), vehicles=(NewVehicle(id=panzer),)))
    assert table.vehicle(PANZER).hidden and table.vehicle("IS-2 A").id != panzer


def test_a_tap_that_comes_again_after_a_restart_is_applied_once(library):
    hosting = Hosting(library)
    roll, tap = Roll(vehicle=hosting.session.vehicle(PANZER).id, check="fire", dice=(6, 6)), DEVICE + new_id()
    first = hosting.tap("German", roll, id=tap)
    hosting.keeper = FallbackStore(LibraryGame(library, hosting.keeper.shelved.key))
    hosting.session = Session(hosting.keeper)
    assert hosting.tap("German", roll, id=tap) == first and "malfunctioned" in first["story"][0]
    assert len(hosting.session.history()) == 1


@pytest.mark.parametrize(
    ("command", "more", "words"),
    [
        ({"do": "rename-game", "name": "x"}, {"game": new_id()}, "another game"),
        ({"do": "rename-game", "name": "x"}, {"seen": new_id()}, "another copy"),
        ({"do": "format-the-disk"}, {}, "not a command"),
        (coh.NextRound(), {}, "Conflict of Heroes"),
    ],
)
def test_a_tap_that_does_not_belong_is_refused_with_the_reason(library, command, more, words):
    hosting = Hosting(library)
    assert words in hosting.tap("German", command, **more)["refused"] and hosting.session.game == OPENING


@asynccontextmanager
async def serving(hosting):
    async def at_once(job):
        return job()

    listening = server.Server(hosting.host, at_once)
    origin = f"http://127.0.0.1:{await listening.start('127.0.0.1', 0)}"
    async with aiohttp.ClientSession(origin) as client:
        yield client, origin
    await listening.stop()


def test_nothing_of_the_game_is_served_without_a_token_or_to_another_page(library):
    hosting = Hosting(library)
    token, key = hosting.token("German"), hosting.keeper.shelved.key

    async def knock():
        async with serving(hosting) as (client, origin):

            async def status(path, **headers):
                async with client.get(path, headers=headers) as response:
                    assert "default-src 'none'" in response.headers["Content-Security-Policy"]
                    return response.status

            paths = ("", "/", "/game", "/pdf", "/socket", "/drawing/german/pzkpfw-iiil")
            assert {
                await status(f"/{wrong}{path}", Origin=origin) for wrong in ("é", token[:-1]) for path in paths
            } == {404}
            assert [await status(path) for path in ("/", "/static/..%2Fseats.py", "/static/app.js")] == [404, 404, 200]
            assert await status(f"/{token}/game", Origin="http://elsewhere.test") == 403
            for foreign in ("http://elsewhere.test", None):
                with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
                    await client.ws_connect(f"/{token}/socket", origin=foreign)
            asked = ("", "/game", "/drawing/german/pzkpfw-vg", "/pdf?paper=a0")
            assert [await status(f"/{token}{path}") for path in asked] == [200, 200, 409, 400]
            hosting.seats.invite(key, OPENING, revoking=(hosting.session.side("German"),))
            assert [await status(f"/{each}/") for each in (token, hosting.token("Russian"))] == [404, 200]

    asyncio.run(knock())
    assert stat.S_IMODE((library.path.parent / "tablets.json").stat().st_mode) == 0o600 or sys.platform == "win32"


def test_messages_are_limited_in_size_and_rate(library, monkeypatch):
    hosting = Hosting(library)
    monkeypatch.setattr(server, "A_SECOND", 0.001)

    async def flood():
        async with serving(hosting) as (client, origin):
            line = await client.ws_connect(f"/{hosting.token('German')}/socket", origin=origin)
            await line.send_str("[")
            assert "not a message" in (await line.receive_json())["fault"]
            await line.send_str("x" * (LARGEST_MESSAGE + 1))
            assert (await line.receive()).type != aiohttp.WSMsgType.TEXT
            line = await client.ws_connect(f"/{hosting.token('Table')}/socket", origin=origin)
            for _ in range(server.BURST - 1):
                await line.send_str("?")
                await line.receive()
            await line.send_str(look())
            waiting = asyncio.create_task(line.receive())
            assert (await client.get(f"/{hosting.token('Russian')}/game")).status == 200 and not waiting.done()
            assert (await client.get(f"/{hosting.token('Table')}/game")).status == 429
            waiting.cancel()

    asyncio.run(flood())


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


def test_the_likeliest_local_address_comes_first_and_a_public_one_is_never_offered(monkeypatch):
    found = ["127.0.0.1", "172.17.0.1", "169.254.3.3", "8.8.8.8", "192.168.1.20", "10.0.0.4", ("fe80::1", 0, 2)]
    monkeypatch.delenv(network.SETTING, raising=False)
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [SimpleNamespace(ips=[SimpleNamespace(ip=ip)]) for ip in found])
    assert network.local_addresses() == ["192.168.1.20", "10.0.0.4", "172.17.0.1"]


def test_the_window_listens_only_from_share_until_stop(open_app, monkeypatch):
    host = open_app(game=lambda library: library.add(Record(OPENING)))
    monkeypatch.setattr(network, "local_addresses", lambda: [])
    host.tap("Menu", "Device: Share with tablets", "Share")
    assert "no local network" in host.notice()
    monkeypatch.setattr(network, "local_addresses", lambda: ["127.0.0.1"])
    host.tap("Share")
    port = int(re.search(r":(\d+)/", host.reads("German: Address"))[1])
    socket.create_connection(("127.0.0.1", port)).close()
    assert host.window.play.viewer == TABLE
    host.tap("Stop sharing")
    assert "Share" in host.names() and host.window.play.company is None


def test_the_app_starts_without_the_server():
    code = "import sys, ui.cli.commands, ui.qt.launch, ui.qt.window, ui.qt.screens.table; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert "ui.qt.window" in loaded and not {"aiohttp", "segno", "ifaddr", "ui.web", "tracker.play.remote_taps"} & set(
        loaded
    )
