"""The stand-alone app's Python, with a test in place of the worker."""

import json
import secrets
import sqlite3
from contextlib import closing

import pytest

from tracker.core.state import TABLE
from ui.app.codec import to_data
from ui.nodes.actions import Open
from ui.screens.registry import screens_of
from ui.screens.requests import PrintGame, SetViewer, StartDemo
from ui.screens.routes import GameMenu
from ui.web.alone import standalone
from ui.web.alone.device import Device


class Worker:
    def __init__(self, running):
        self.running, self.app = running, running.app
        self.tell(message=json.dumps({"say": "join", "device": "0" * 8}))

    def tell(self, **event):
        return json.loads(self.running.hear(json.dumps(event)))

    def tap(self, action):
        tap = {"say": "tap", "id": secrets.token_hex(12), "game": "", "seen": "", "action": to_data(action)}
        return self.tell(message=json.dumps(tap))


@pytest.fixture
def worker(home, tmp_path):
    running = standalone.Standalone(home, tmp_path, Device())
    with closing(running.app.library):
        yield Worker(running)


def test_a_pdf_is_made_a_page_at_a_time_so_that_it_can_be_cancelled(worker):
    worker.tap(StartDemo())
    (decoding,) = worker.tap(PrintGame())["orders"]
    assert worker.tell(number=decoding["number"], answer=True)["wait"] == 0
    (draft,) = worker.app.owner.drafts.values()
    assert draft.stage == "making"
    draft.close()
    while worker.tell(ring=True)["wait"] == 0:
        pass
    assert draft.pdf == b""


def test_the_page_is_told_when_a_screen_has_a_side_s_secrets(worker):
    assert not worker.tap(StartDemo())["secret"]
    german, _ = screens_of("asl").sides(worker.app.game.game.seen_by(TABLE))
    assert worker.tap(SetViewer(german))["secret"]


def test_while_storage_fails_no_screen_says_that_taps_are_saved(worker):
    worker.tap(StartDemo())
    worker.tell(storage="disconnected")
    worker.tap(Open(GameMenu()))
    screen = worker.app.screen(worker.app.owner)
    assert screen.panel.title == "Taps are not being saved" and screen.banner.key.label == "Export the library"
    worker.tell(storage="")
    assert worker.app.screen(worker.app.owner).banner is None


def test_a_newer_library_is_refused_in_words_that_name_no_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with closing(sqlite3.connect("library.sqlite")) as db:
        db.execute("PRAGMA user_version=99")
    assert standalone.start("{}").startswith("The library library.sqlite was made by a newer afvcards.")


@pytest.mark.parametrize(
    ("device", "headlines"),
    [
        (Device(), []),
        (Device(apple=True, persistent=False), ["Add afvcards to the Home Screen before you play"]),
        (
            Device(apple=True, installed=True, persistent=False),
            ["The browser may clear your games if space runs short"],
        ),
    ],
)
def test_the_advice_suits_the_device(device, headlines):
    assert [each.headline for each in device.advice()] == headlines
