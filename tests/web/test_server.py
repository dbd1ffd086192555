"""The server, with no browser: its guards and limits."""

import asyncio
import json
import re
import socket
import stat
import subprocess
import sys
from contextlib import asynccontextmanager
from types import SimpleNamespace

import aiohttp
import ifaddr
import pytest

from tests.support.table import opening
from tests.web.pages import JOINING, hosting, place_named
from tracker.core.state import TABLE
from tracker.formats.afvgame import Record
from ui.web import page_files
from ui.web.protocol import LARGEST_MESSAGE
from ui.web.server import network, server
from ui.web.server.seats import Seats

OPENING = opening([(2, "PzKpfw IIIL")], [(2, "T-34/85")])


class Invited:
    """An open game that has its addresses."""

    def __init__(self, library):
        self.app, self.seats = hosting(library, OPENING), Seats(library.path.parent)
        self.seats.invite(self.app.game.key, OPENING)

    def token(self, name):
        return self.seats.tokens(self.app.game.key)[place_named(self.app, name)]


@asynccontextmanager
async def serving(host):
    listening = server.Server(host.app, host.seats, lambda job: job())
    origin = f"http://127.0.0.1:{await listening.start('127.0.0.1', 0)}"
    async with aiohttp.ClientSession(origin) as client:
        yield client, origin
    await listening.stop()


def test_nothing_of_the_game_is_served_without_a_token_or_to_another_page(library):
    host = Invited(library)
    token, key = host.token("German"), host.app.game.key

    async def knock():
        async with serving(host) as (client, origin):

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
            asked = ("/drawing/german/pzkpfw-iiil", "/symbol/german", "/symbol/martian", "/static/app.js", "/else")
            assert [await status(f"/{token}{path}") for path in asked] == [200, 200, 409, 200, 404]
            host.seats.invite(key, OPENING, revoking=(place_named(host.app, "German"),))
            assert [await status(f"/{each}/") for each in (token, host.token("Russian"))] == [404, 200]

    asyncio.run(knock())
    assert stat.S_IMODE((library.path.parent / "tablets.json").stat().st_mode) == 0o600 or sys.platform == "win32"


def test_messages_are_limited_in_size_and_rate(library, monkeypatch):
    host = Invited(library)
    monkeypatch.setattr(server, "A_SECOND", 0.001)

    async def flood():
        async with serving(host) as (client, origin):
            line = await client.ws_connect(f"/{host.token('German')}/socket", origin=origin)
            await line.send_str("[")
            assert "not a message" in (await line.receive_json())["fault"]
            await line.send_str("x" * (LARGEST_MESSAGE + 1))
            assert (await line.receive()).type != aiohttp.WSMsgType.TEXT
            line = await client.ws_connect(f"/{host.token('Table')}/socket", origin=origin)
            for _ in range(server.BURST - 1):
                await line.send_str("?")
                await line.receive()
            await line.send_str(json.dumps(JOINING))
            waiting = asyncio.create_task(line.receive())
            assert (await client.get(f"/{host.token('Russian')}/game")).status == 200 and not waiting.done()
            assert (await client.get(f"/{host.token('Table')}/game")).status == 429
            waiting.cancel()

    asyncio.run(flood())


def test_the_likeliest_local_address_comes_first_and_a_public_one_is_never_offered(monkeypatch):
    found = ["127.0.0.1", "172.17.0.1", "169.254.3.3", "8.8.8.8", "192.168.1.20", "10.0.0.4", ("fe80::1", 0, 2)]
    monkeypatch.delenv(network.SETTING, raising=False)
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [SimpleNamespace(ips=[SimpleNamespace(ip=ip)]) for ip in found])
    assert network.local_addresses() == ["192.168.1.20", "10.0.0.4", "172.17.0.1"]


def test_a_connection_whose_address_is_revoked_gets_no_further_answer(library):
    host = Invited(library)

    async def join():
        async with serving(host) as (client, origin):
            line = await client.ws_connect(f"/{host.token('German')}/socket", origin=origin)
            await line.send_json(JOINING)
            assert (await line.receive_json())["whole"] and len(host.app.guests) == 1
            host.seats.invite(host.app.game.key, OPENING, revoking=(place_named(host.app, "German"),))
            await line.send_json(JOINING)
            assert (await line.receive()).type != aiohttp.WSMsgType.TEXT

    asyncio.run(join())
    assert host.app.guests == []


def test_the_page_has_every_stylesheet_and_no_absolute_path():
    sheets, whole = list(page_files.STATIC.glob("*.css")), page_files.stylesheet()
    assert len(sheets) > 3 and all(page_files.scalable(sheet.read_bytes()) in whole for sheet in sheets)
    assert [path.name for path in page_files.STATIC.iterdir() if "/static" in path.read_text("utf-8")] == []


def test_the_window_listens_only_from_share_until_stop(open_app, monkeypatch):
    host = open_app(game=lambda library: library.add(Record(OPENING)))
    monkeypatch.setattr(network, "local_addresses", lambda: [])
    host.tap("Menu", "Device: Share with tablets", "Share")
    assert "no local network" in host.notice()
    monkeypatch.setattr(network, "local_addresses", lambda: ["127.0.0.1"])
    host.tap("Share")
    port = int(re.search(r":(\d+)/", host.reads("German: Address"))[1])
    socket.create_connection(("127.0.0.1", port)).close()
    app = host.window.app
    assert app.viewer(app.owner) == TABLE
    host.tap("German: Copy")
    assert "clipboard" in host.notice()
    host.tap("Stop sharing")
    assert "Share" in host.names() and not app.sharing.on


def test_the_app_starts_without_the_server():
    code = "import sys, ui.cli.commands, ui.qt.launch, ui.qt.window, ui.screens.asl.table; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert "ui.qt.window" in loaded and not {"aiohttp", "segno", "ifaddr", "ui.web"} & set(loaded)
