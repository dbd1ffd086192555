"""A tablet at the table: Chromium with a touch screen, which reaches the host under a made-up name on loopback."""

import os
import shutil
import socket
import subprocess
import sys
import threading
import time
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from urllib.parse import urlsplit

import pytest

NAME = "host.afvcards.test"
"""Unlike localhost it is an insecure origin, as an address on a LAN is."""
IPAD, PHONE = (1180, 820), (390, 844)
_FLAGS = (
    f"--host-resolver-rules=MAP {NAME} 127.0.0.1, MAP * ~NOTFOUND",
    "--no-proxy-server",
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
)
_ROOT = Path(__file__).parents[2]
_PATIENCE = 30


@contextmanager
def chromium():
    path = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    if not path:
        (pytest.fail if os.environ.get("AFVCARDS_NEED_BROWSER") else pytest.skip)("There is no Chromium on the PATH.")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=_FLAGS)
        yield browser
        browser.close()


class Served:
    """`afvcards serve` in a process of its own."""

    def __init__(self, *args):
        code = "import sys; from ui.cli.main import main; sys.exit(main())"
        self.process = subprocess.Popen(
            [sys.executable, "-c", code, "serve", *map(str, args)],
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            env={**os.environ, "PYTHONPATH": str(_ROOT)},
        )
        lines = [self.process.stdout.readline().strip() for _ in range(3)]
        assert all(lines), self.stop()
        self.addresses = dict(line.rsplit(": ", 1) for line in lines)
        self.port = urlsplit(self.addresses["Table"]).port

    def stop(self, kill=False):
        """Returns what it said on stderr."""
        self.process.kill() if kill else self.process.terminate()
        return self.process.communicate()[1] if not self.process.stderr.closed else ""


class WiFi:
    """A relay on loopback between tablet and host, which can fail in either direction."""

    def __init__(self, address):
        self._host = urlsplit(address).port
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.address = address.replace(f":{self._host}/", f":{self._listener.getsockname()[1]}/")
        self.up, self.answers = True, True
        self._sockets = []
        threading.Thread(target=self._accept, daemon=True).start()

    def _accept(self):
        with suppress(OSError):
            while near := self._listener.accept()[0]:
                if not self.up:
                    near.close()
                    continue
                far = socket.create_connection(("127.0.0.1", self._host))
                self._sockets += [near, far]
                threading.Thread(target=self._pass, args=(near, far, False), daemon=True).start()
                threading.Thread(target=self._pass, args=(far, near, True), daemon=True).start()

    def _pass(self, source, sink, answering):
        with suppress(OSError):
            while data := source.recv(65536):
                if self.answers or not answering:
                    sink.sendall(data)
            sink.shutdown(socket.SHUT_RDWR)

    def cut(self):
        self.up = False
        while self._sockets:
            with suppress(OSError), self._sockets.pop() as each:
                each.shutdown(socket.SHUT_RDWR)

    def mend(self):
        self.up = self.answers = True

    def close(self):
        self._sockets.append(self._listener)
        self.cut()


class Tablet:
    """It finds things by their accessible names, as `Finger` does. `meanwhile` lets a host in this process work."""

    def __init__(self, browser, address, size=IPAD, dark=False, meanwhile=lambda: None, first_time=False):
        self._meanwhile, self.received, self.faults, self.origins = meanwhile, [], [], set()
        viewport = dict(zip(("width", "height"), size, strict=True))
        scheme = "dark" if dark else "light"
        self.context = browser.new_context(viewport=viewport, has_touch=True, is_mobile=True, color_scheme=scheme)
        if not first_time:
            self.context.add_init_script("if (location.host) localStorage.setItem('told of auto-lock', 'true')")
        self.page = page = self.context.new_page()
        page.on("websocket", lambda opened: opened.on("framereceived", lambda frame: self._note(frame)))
        page.on("request", lambda request: self.origins.add(urlsplit(request.url).hostname))
        page.on("pageerror", lambda error: self.faults.append(str(error)))
        page.on("console", lambda line: "Security Policy" in line.text and self.faults.append(line.text))
        page.goto(address.replace("127.0.0.1", NAME), wait_until="commit")
        self.sees("Game")

    def _note(self, frame):
        self.received.append(frame)
        self.faults += [frame] * ("through a fault in afvcards" in frame)

    def reload(self, meanwhile=lambda: None):
        address = self.page.url
        self.page.goto("about:blank")
        meanwhile()
        self.page.goto(address, wait_until="commit")
        self.sees("Game")

    def until(self, condition, what=""):
        deadline = time.monotonic() + _PATIENCE
        while not (found := condition()):
            assert time.monotonic() < deadline and not self.faults, f"{what} {self.faults} in: {self.text()}"
            self._meanwhile()
            self.page.wait_for_timeout(5)
        return found

    def text(self):
        return self.page.evaluate("document.body.innerText")

    def reads(self, name):
        """The words of what is on top under that name, or None."""
        return self.page.evaluate(f"name => ({_FIND})(name)?.innerText.replace(/\\s+/g, ' ').trim()", name)

    def sees(self, name, words=""):
        self.until(lambda: (read := self.reads(name)) is not None and words in read, f"no {name!r} with {words!r}")
        return self.reads(name)

    def settle(self):
        self.until(lambda: self.page.evaluate("document.body?.dataset.busy === 'false'"), "still waiting")

    def tap(self, *names, wait=True):
        for name in names:
            self.page.touchscreen.tap(*self.until(lambda: self.page.evaluate(_POINT, name), f"no {name!r}"))  # noqa: B023
            if wait:
                self.settle()

    def type(self, name, text):
        self.page.get_by_label(name, exact=True).fill(text)
        self.settle()

    def download(self, *names):
        """The file's name and content."""
        files = []
        self.page.once("download", lambda file: files.append(file))
        self.tap(*names)
        (file,) = self.until(lambda: files, "no download")
        return file.suggested_filename, Path(file.path()).read_bytes()

    def turn_to(self, size):
        self.page.set_viewport_size(dict(zip(("width", "height"), size, strict=True)))
        self.page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")

    def flaws(self):
        """Small targets, small or faint text, and anything that sticks out of its key or of the screen."""
        return self.page.evaluate((_ROOT / "tests" / "support" / "flaws.js").read_text())

    def screenshot(self, name):
        """Saved only when AFVCARDS_SHOTS names a folder."""
        if folder := os.environ.get("AFVCARDS_SHOTS"):
            self.until(lambda: self.page.evaluate("[...document.images].every(image => image.complete)"))
            self.page.screenshot(path=Path(folder, f"{name}.png"))


_FIND = """name => {
    const top = [...document.querySelectorAll('.veil:not([hidden])')].pop();
    const among = (root) => [...root.querySelectorAll('[aria-label]')]
        .find(each => each.getAttribute('aria-label') === name && each.getClientRects().length);
    return (top && among(top)) ?? among(document);
}"""
_POINT = f"""name => {{
    const key = ({_FIND})(name);
    if (!key) return null;
    for (const block of ['nearest', 'start']) {{
        key.scrollIntoView({{block, inline: 'nearest'}});
        const box = key.getBoundingClientRect(), point = [box.x + box.width / 2, box.y + box.height / 2];
        if (key.contains(document.elementFromPoint(...point))) return point;
    }}
}}"""


@contextmanager
def tablets(browser):
    """Opens tablets, and in the end checks that none met a fault or asked any other host for anything."""
    opened = []
    with ExitStack() as stack:

        def join(address, **how):
            opened.append(Tablet(browser, address, **how))
            stack.callback(opened[-1].context.close)
            return opened[-1]

        yield join
        assert [(each.faults, each.origins - {None}) for each in opened] == [([], {NAME})] * len(opened)
