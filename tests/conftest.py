import os

os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ["CUPS_SERVER"] = os.devnull  # No test finds or reaches a real printer.
os.environ["WAKEPY_FAKE_SUCCESS"] = "yes"  # Nor the real desktop, to keep it awake.
os.environ["AFVCARDS_SHARE_HOST"] = "127.0.0.1"  # Nor does the Share button open a game to the network.

from contextlib import ExitStack, closing
from importlib import import_module

import pytest
from hypothesis import HealthCheck, settings

from tests.support.player import Player
from tracker.storage.library import Library

settings.register_profile(
    "quick", max_examples=60, derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the player's own library."""
    monkeypatch.setenv("AFVCARDS_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def library(home):
    with closing(Library(home)) as opened:
        yield opened


@pytest.fixture
def open_app(qapp, qtbot, home):
    """Opens the real window on a library, and gives a finger to use on it."""
    from tests.support.finger import Finger
    from ui.qt.window import Window

    with ExitStack() as stack:

        def start(folder=home, size=(1280, 800), game=None):
            library = stack.enter_context(closing(Library(folder)))
            window = Window(library, game(library) if game else None)
            stack.callback(window.deleteLater)
            stack.callback(window.close)
            window.resize(*size)
            window.show()
            return Finger(window)

        yield start


@pytest.fixture
def player(library):
    """The owner at the start screen, with no toolkit."""
    return Player.at(library)


@pytest.fixture(scope="module")
def browser():
    with import_module("tests.support.tablet").chromium() as opened:
        yield opened


@pytest.fixture
def join(browser):
    """Opens tablets: `join(player.app, "German", size=PHONE, dark=True)`, or `join(address)`."""
    with import_module("tests.support.tablet").tablets(browser) as joining:
        yield joining
