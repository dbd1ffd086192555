"""Play from tablets: real Chromium with a touch screen, against the window and against `afvcards serve`."""

import io
import re
from contextlib import ExitStack, closing
from itertools import cycle
from random import Random

import pypdfium2
import pytest

from tests.support.crawl import KINDS, crawl, game_in_progress, place_of
from tests.support.player import Player
from tests.support.table import Table
from tests.support.tablet import IPAD, PHONE, Served, WiFi
from tests.web.pages import hosting
from tracker.asl.actions.add_pieces import AddVehicles
from tracker.asl.actions.notes import WriteNote
from tracker.coh import commands as coh
from tracker.core.state import EVERYTHING
from tracker.formats.afvgame import Record, decode
from tracker.storage import files
from ui.web.connection import Connection
from ui.web.server import network

pytestmark = pytest.mark.browser

PANZER, T34 = "PzKpfw IVH A", "T-34/85 A"


@pytest.fixture
def stack():
    with ExitStack() as opened:
        yield opened


@pytest.fixture
def serve(stack):
    def start(*args):
        stack.callback((served := Served(*args)).stop)
        return served

    return start


@pytest.fixture
def share(open_app, monkeypatch, join):
    """Opens the window and taps Share. Gives its finger, and a way for a side's tablet to join."""
    monkeypatch.setenv(network.SETTING, "127.0.0.1")

    def start(record=None):
        finger = open_app(game=record and (lambda library: library.add(record)))
        finger.tap("Menu", "Device: Share with tablets")
        assert "opens the game to the local network. The link is not encrypted" in finger.reads("Share")
        finger.tap("Share")
        finger.addresses = {
            name.removesuffix(": Address"): "".join(finger.reads(name).split())
            for name in finger.names()
            if name.endswith(": Address")
        }
        finger.join = lambda side, **how: join(finger.addresses.get(side, side), meanwhile=finger.settle, **how)
        return finger

    return start


def skirmish():
    return Table.of([(2, "PzKpfw IVH")], [(2, "T-34/85")])


def labels(window):
    return [step.label_for(EVERYTHING) for step in window.app.game.session.history()]


def test_two_tablets_and_the_window_play_one_game(share):
    host = share(skirmish().record())
    german, russian = host.join("German", first_time=True), host.join("Russian", size=PHONE)
    assert german.page.evaluate("[isSecureContext, 'wakeLock' in navigator, 'randomUUID' in crypto]") == [False] * 3
    assert "Auto-Lock" in german.sees("Notice")
    german.reload()
    assert "German view" in german.reads("Game") and german.reads("Notice") is None
    german.until(lambda: host.reads("German: Tablets") == "1 tablet joined")
    host.screenshot("share")
    host.tap("Back")

    russian.tap(T34)
    host.tap("T-34/85 B")
    german.tap(PANZER, "Mobility: Bogged")
    russian.sees(PANZER, "Bogged")
    russian.tap("Shock: Shock", "Close the panel")
    host.tap("Mobility: Mired")
    assert [host.reads(name) for name in (PANZER, T34)] == ["A Bogged", "A Shock"]
    german.sees("T-34/85 B", "Mired")

    russian.tap("Clock", "Moves first: Russian", "Due now", f"{T34} · Shock roll: Roll", "dr 1")
    assert "recover" in russian.sees("Notice") and russian.notice() == german.sees("Notice", "dr 1")
    german.tap("PzKpfw IVH B", "Fire", f"Target: {T34}", "Hull: Side", "DR 4,2", "DR 3,3")
    russian.sees("Notice", f"PzKpfw IVH B at {T34}")
    russian.until(lambda: russian.reads("Points") != "0 : 0 Points", "no points for the kill")
    assert host.reads(T34) == "A Wreck"

    russian.tap("+ Add vehicles")
    russian.search("su152")
    russian.tap("Add Russian SU-152", "Russian: 1")
    assert russian.reads("Search") == "" and host.reads("SU-152 A") == "A"


def test_a_tap_in_a_stale_panel_is_refused_and_undo_asks_before_taking_the_other_players_step(share):
    host = share(skirmish().record())
    german, russian = host.join("German"), host.join("Russian")
    host.tap("Back")
    russian.tap("German: PzKpfw IVH", f"{PANZER}: Mobility")
    german.tap(PANZER, "Mobility: Bogged")
    russian.tap("Mobility: Immobilized")
    assert f"another device ({PANZER}: Bogged)" in russian.sees("Notice")
    assert labels(host.window) == [f"{PANZER}: Bogged"]

    russian.tap("Undo")
    assert f"{PANZER}: Bogged" in russian.text() and "another device" in russian.text()
    german.tap(T34, "Mobility: Mired")
    russian.tap("Undo it")
    assert "moved on" in russian.sees("Notice")
    german.tap("Undo")
    assert host.reads(T34) == "A"
    host.tap("Undo")
    assert "Undo it" in host.names() and len(labels(host.window)) == 3
    host.tap("Undo it")
    german.sees("Notice", f"Undone: {PANZER}: Bogged")
    assert german.reads(PANZER) == "A"

    german.tap(PANZER, "Mobility: Bogged")
    russian.sees(f"{PANZER}: Mobility", "Bog")
    russian.tap(f"{PANZER}: Mobility", "Mobility: Mired")
    assert german.sees(PANZER, "Mired"), "a panel that was opened after the change is not stale"


def test_the_windows_other_pages_follow_a_tablet(share):
    host = share(skirmish().record())
    german = host.join("German")
    host.tap("Back", PANZER, "Fire")
    german.tap("T-34/85 B", "Fate: Wreck")
    assert "wreck" in host.reads("Target: T-34/85 B")
    host.tap("Back", "Log")
    german.tap(T34, "Mobility: Bogged")
    assert any(tap.face.text.startswith(f"{T34}: Bogged") for tap in host.everything())


def test_the_russian_tablet_receives_no_german_secret(share):
    table = skirmish()
    side = table.side("German")
    table.do(AddVehicles.some(1, "PzKpfw VIB", side, hidden=True), side)
    table.do(WriteNote(secret_of=side, text="Mines in K7"), side)
    hidden = table.vehicle("PzKpfw VIB ?1").id
    host = share(table.record())
    german, russian = host.join("German"), host.join("Russian")
    german.tap(PANZER, "Leader", "Leader: 10-2", "PzKpfw VIB ?1", "Mobility: Bogged")
    german.tap("Menu", "Play: Game notes", "German secret: Change")
    german.answer("<img src=x onerror=alert(1)> in Q9")
    assert "German secret: <img src=x onerror=alert(1)> in Q9" in german.text()
    russian.tap("German: PzKpfw IVH")
    assert len([frame for frame in russian.received if frame != "{}"]) == 2, "a secret step causes no message"

    russian.tap(f"{PANZER}: Leader")
    assert "Only the German tablet" in russian.text()
    russian.tap("Close", "Log", "Back", "Due now", "Points", "Clock", "Moves first: German", "Next Rally")
    name, copy = russian.download("Menu", "File: Download the game")
    _, pdf = russian.download("Menu", "Battle sheet PDF: A4")
    with closing(pypdfium2.PdfDocument(io.BytesIO(pdf))) as pages:
        printed = " ".join(page.get_textpage().get_text_range() for page in pages)
    assert name == "Test for Russian.afvgame" and decode(copy, name).game.id == table.game.id and "IVH" in printed
    messages = re.sub(r"base64,[^\"]*", "", " ".join(russian.received))
    sent = " ".join([messages, copy.decode(), printed])
    secrets = ["VIB", "vib", "K7", "Q9", "10-2", hidden, host.addresses["German"].rsplit("/", 1)[1]]
    assert [secret for secret in secrets if secret in sent] == []
    assert b"Q9" in german.download("Menu", "File: Download the game")[1]


def test_no_tap_is_lost_or_doubled_when_the_wifi_fails(share, stack):
    host = share(Record(coh.new_game()))
    wifi = stack.enter_context(closing(WiFi(host.addresses["German"])))
    german, table = host.join(wifi.address), host.join("Table")
    host.tap("Back")
    wifi.answers = False
    german.tap("German: Spend 1", wait=False)
    table.sees("German: CAPs", "6")
    german.sleep(8)
    german.sees("Connection", "1 tap waiting")  # Nothing but silence told it so.
    wifi.cut()
    german.tap("German: Spend 1", "German: Spend 1", "Soviet: 2", wait=False)
    german.sees("Connection", "No connection 4 taps waiting")
    german.screenshot("tablet-lost")
    host.tap("Soviet: Spend 1")
    german.reload(meanwhile=wifi.mend)
    german.settle()
    assert "another device" in german.sees("Notice") and german.reads("Connection") == "1 tap not done Soviet: 2"
    assert [german.reads(f"{who}: CAPs") for who in ("German", "Soviet")] == ["4", "6"]
    assert host.reads("German: CAPs") == "4" and len(labels(host.window)) == 4


def test_a_late_tap_cannot_land_in_another_game_and_an_address_can_be_revoked(share, stack):
    host = share(Record(coh.new_game()))
    wifi = stack.enter_context(closing(WiFi(host.addresses["German"])))
    german, soviet = host.join(wifi.address), host.join("Soviet")
    host.tap("Soviet: New address", "Back")
    soviet.sees("Connection", "revoked")
    assert soviet.reads("Game") is None
    wifi.cut()
    german.tap("German: Spend 1", wait=False)
    first = host.window.app.game
    host.tap("Menu", "Game: Start screen", "New CoH game")
    wifi.mend()
    assert "host has changed game" in german.sees("Notice") and "another game" in german.reads("Warning")
    assert host.window.app.game is not first and labels(host.window) == [] and first.session.history() == []


def test_a_tablet_rejoins_when_the_window_is_opened_and_shared_again(share):
    host = share(skirmish().record())
    german = host.join("German")
    german.tap(PANZER)
    host.window.close()
    german.sees("Connection", "No connection")
    german.tap("Mobility: Bogged", wait=False)
    again = share()
    german.sees(PANZER, "Bogged")
    assert again.addresses == host.addresses and labels(again.window) == [f"{PANZER}: Bogged"]


def test_serve_is_killed_and_started_again_and_the_file_has_every_tap(serve, join, tmp_path):
    files.write_game(path := tmp_path / "g.afvgame", Record(coh.new_game()))
    first = serve(path, "--port", 0)
    german = join(first.addresses["German"])
    german.tap("German: Unit lost", "German: CAPs", "Spend: 2")
    first.stop(kill=True)
    german.sees("Connection", "No connection")
    german.tap("German: Spend 1", wait=False)
    second = serve(path, "--port", first.port)
    german.settle()
    german.tap("German: Correct", "Correct: Type the APs")
    german.answer("many")
    assert "whole number" in german.notice() and german.reads("Text") == "many"
    german.answer("3")
    assert second.addresses == first.addresses and german.reads("German: CAPs") == "3"
    assert "Only this computer" in second.stop() and second.process.returncode == 0
    assert len(files.read_game(path).steps) == 4


def test_a_typed_answer_that_waited_over_a_reload_and_is_refused_is_not_lost(share, stack):
    host = share(Record(coh.new_game()))
    wifi = stack.enter_context(closing(WiFi(host.addresses["German"])))
    german = host.join(wifi.address)
    german.tap("German: Correct", "Correct: Type the CAPs")
    wifi.cut()
    german.type("Text", "many")
    german.tap("OK", wait=False)
    german.reload(meanwhile=wifi.mend)
    assert "whole number" in german.sees("Notice") and german.reads("Text") == "many"


OTHER_TRANSPORT = """
import { start } from "./app.js";
start((link) => {
    setTimeout(() => link.opened());
    return { send: (text) => window.receive(text).then((reply) => link.heard(reply)) };
});
"""


def test_the_page_can_be_the_owners_over_another_transport(library, join):
    app = hosting(library, skirmish().record())
    tablet, connection = join(app), Connection(app)
    tablet.page.expose_function("receive", connection.receive)
    tablet.page.route("**/guest.js", lambda route: route.fulfill(body=OTHER_TRANSPORT, content_type="text/javascript"))
    tablet.reload()
    tablet.tap(PANZER, "Mobility: Bogged", "Menu", "Game: Start screen")
    assert "Test" in tablet.reads("Continue") and len(app.game.session.history()) == 1


@pytest.mark.slow
@pytest.mark.parametrize("kind", KINDS)
def test_every_page_and_panel_of_a_guest_fits_a_phone_and_tablets_and_the_dark(library, join, kind):
    app = hosting(library, game_in_progress(kind))
    tablet, flaws = join(app), []
    guest, others = Player(app, app.guests[0]), cycle((IPAD, IPAD[::-1], PHONE[::-1]))
    for number, way in enumerate(crawl(guest, Random(0), each_route=1)):
        tablet.catch_up()
        for size, scheme in ((PHONE, "light"), (next(others), "dark")):
            tablet.page.emulate_media(color_scheme=scheme)
            tablet.turn_to(size)
            tablet.screenshot(f"tablet-{kind}-{number}-{type(place_of(guest)).__name__}-{size[0]}")
            flaws += [(way, size, flaw) for flaw in tablet.flaws()]
    assert number > 3 and flaws == []
