"""The stand-alone app starts and takes taps in WebKitGTK, which has Safari's engine but is not Safari."""

import json
import os
import socket
import subprocess
import time
from contextlib import ExitStack, suppress
from http.client import HTTPConnection

import pytest

from tests.support.tablet import needed

pytestmark = pytest.mark.slow
_PATIENCE = 120
_PRESS = ("pointerDown", "pointerUp")
_POINT = """name => {
    const key = document.querySelector(`button[aria-label="${name}"]`);
    key.scrollIntoView({ block: "nearest" });
    const box = key.getBoundingClientRect();
    return [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
}"""


class WebKit:
    """The little of WebDriver that the test needs."""

    def __init__(self, port):
        self._port, self._session = port, ""
        self.until(self._listens)
        self._session = "/" + self.ask("", {"capabilities": {}})["sessionId"]

    def _listens(self):
        with suppress(ConnectionRefusedError), socket.create_connection(("127.0.0.1", self._port)):
            return True

    def ask(self, what, body=None, method="POST"):
        connection = HTTPConnection("127.0.0.1", self._port, timeout=_PATIENCE)
        connection.request(method, f"/session{self._session}{what}", json.dumps(body or {}))
        response = connection.getresponse()
        value = json.load(response)["value"]
        connection.close()
        assert response.status == 200, value
        return value

    def evaluate(self, expression):
        return self.ask("/execute/sync", {"script": f"return {expression}", "args": []})

    def until(self, condition):
        deadline = time.monotonic() + _PATIENCE
        while not condition():
            assert time.monotonic() < deadline, self.evaluate("document.body.innerText")
            time.sleep(0.1)

    def settle(self):
        self.until(lambda: self.evaluate("document.body?.dataset.busy === 'false'"))

    def open(self, address):
        self.ask("/url", {"url": "about:blank"})
        self.ask("/url", {"url": address})
        self.settle()

    def tap(self, *names):
        for name in names:
            time.sleep(0.4)  # A key that has only just come takes no tap.
            x, y = self.evaluate(f"({_POINT})({json.dumps(name)})")
            moves = [{"type": "pointerMove", "x": x, "y": y}, *({"type": each, "button": 0} for each in _PRESS)]
            self.ask("/actions", {"actions": [{"type": "pointer", "id": "mouse", "actions": moves}]})
            self.settle()

    def reads(self, name):
        return self.evaluate(f"document.querySelector('[aria-label=\"{name}\"]').innerText")


@pytest.fixture
def webkit(tmp_path):
    with ExitStack() as stack:

        def start(*command, **how):
            process = stack.enter_context(subprocess.Popen(command, stderr=subprocess.DEVNULL, **how))
            stack.callback(process.terminate)
            return process

        screen = start(needed("Xvfb"), "-displayfd", "1", "-screen", "0", "1280x900x24", stdout=subprocess.PIPE)
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        own = {"DISPLAY": f":{int(screen.stdout.readline())}", "HOME": str(tmp_path), "PATH": os.environ["PATH"]}
        start(needed("WebKitWebDriver"), f"--port={port}", env=own | {"WEBKIT_DISABLE_COMPOSITING_MODE": "1"})
        browser = WebKit(port)
        stack.callback(browser.ask, "", method="DELETE")
        browser.ask("/window/rect", {"width": 1200, "height": 880})
        yield browser


def test_it_starts_takes_taps_keeps_them_and_shows_a_pdf(published, webkit):
    webkit.open(published.address)
    webkit.tap("Try a demo game", "StuG IIIG A", "Fate: Exited")
    assert "Exited" in webkit.reads("StuG IIIG A")
    published.stop()
    webkit.open(published.address)
    assert "Exited" in webkit.reads("StuG IIIG A")
    webkit.tap("Menu", "File: Print")
    webkit.until(lambda: webkit.evaluate("document.querySelector('pdf-page')?.shadowRoot.firstChild?.width > 0"))
