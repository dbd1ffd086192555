"""A tablet at the table: Chromium with a touch screen, which reaches the host under a made-up name on loopback."""

import asyncio
import os
import queue
import shutil
import socket
import subprocess
import sys
import threading
import time
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from ui.web.server import network
from ui.web.server.seats import Seats, places
from ui.web.server.server import Server

NAME = "host.afvcards.test"
"""Unlike localhost it is an insecure origin, as an address on a LAN is."""
IPAD, PHONE = (1180, 820), (390, 844)
FLAGS = (
    f"--host-resolver-rules=MAP {NAME} 127.0.0.1, MAP * ~NOTFOUND",
    "--no-proxy-server",
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
)
_ROOT = Path(__file__).parents[2]
_PATIENCE = 20


def needed(*names):
    """The path of the first of these programs. With none the test skips, or under AFVCARDS_NEED_BROWSER fails."""
    path = next(filter(None, map(shutil.which, names)), None)
    if not path:
        (pytest.fail if os.environ.get("AFVCARDS_NEED_BROWSER") else pytest.skip)(
            f"There is no {names[0]} on the PATH."
        )
    return path


def chromium_path():
    return needed("chromium", "chromium-browser", "google-chrome")


@contextmanager
def chromium():
    path = chromium_path()
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=FLAGS)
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


class Hosting:
    """An application of this process, served on loopback. It works only while `meanwhile` is being called."""

    def __init__(self, app):
        self.app, self.seats, self._jobs = app, Seats(app.folder), queue.SimpleQueue()
        self._server, self._loop = Server(app, self.seats, self._jobs.put), asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        self.port = asyncio.run_coroutine_threadsafe(self._server.start("127.0.0.1", 0), self._loop).result()
        app.watchers.append(self._changed)

    def _changed(self):
        self._loop.call_soon_threadsafe(self._server.changed)

    def address(self, side="Table"):
        game = self.app.game
        self.seats.invite(game.key, game.game)
        (place,) = [place for place, name in places(game.game).items() if name == side]
        return network.address("127.0.0.1", self.port, self.seats.tokens(game.key)[place])

    def meanwhile(self):
        while not self._jobs.empty():
            self._jobs.get()()

    def close(self):
        self.app.watchers.remove(self._changed)
        asyncio.run_coroutine_threadsafe(self._server.stop(), self._loop).result()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()
        self.meanwhile()


class Tablet:
    """It finds things by their accessible names, as `Finger` does. `meanwhile` lets a host in this process work.

    The clock that the page judges taps by stands still. `wait` moves it, and `tap` waits a second before each tap.
    """

    def __init__(self, browser, address, size=IPAD, dark=False, meanwhile=lambda: None, first_time=False):
        self._meanwhile, self.received, self.faults, self.origins = meanwhile, [], [], set()
        self.taps = 0
        viewport = dict(zip(("width", "height"), size, strict=True))
        scheme = "dark" if dark else "light"
        self.context = browser.new_context(viewport=viewport, has_touch=True, is_mobile=True, color_scheme=scheme)
        self.context.add_init_script("window.clock = 0; performance.now = () => window.clock")
        if not first_time:
            self.context.add_init_script("if (location.host) localStorage.setItem('told of auto-lock', 'true')")
        self.page = page = self.context.new_page()
        page.on("websocket", lambda opened: opened.on("framereceived", lambda frame: self._note(frame)))
        page.on("request", lambda request: self.origins.add(urlsplit(request.url).hostname))
        page.on("pageerror", lambda error: self.faults.append(str(error)))
        page.on("console", lambda line: "Security Policy" in line.text and self.faults.append(line.text))
        self._open(address.replace("127.0.0.1", NAME))

    def _open(self, address):
        self.page.goto(address, wait_until="commit")
        self.until(lambda: self.page.evaluate("Boolean(document.querySelector('.screen'))"), "no screen")

    def _note(self, frame):
        self.received.append(frame)
        if "through a fault in afvcards" in frame:
            self.faults.append("The host met a fault: see its log.")

    def reload(self, meanwhile=lambda: None):
        address = self.page.url
        self.page.goto("about:blank")
        meanwhile()
        self._open(address)

    def until(self, condition, what=""):
        deadline = time.monotonic() + _PATIENCE
        while not (found := condition()):
            assert time.monotonic() < deadline and not self.faults, f"{what} {self.faults} in: {self.text()}"
            self._meanwhile()
            self.page.wait_for_timeout(5)
        return found

    def text(self):
        """All the words of what is on top."""
        return self.page.evaluate(f"({_WORDS})(({_TOP})() ?? document.body)")

    def names(self):
        """Of what is on top."""
        return self.page.evaluate(f"({_NAMED})(({_TOP})() ?? document).map({_NAME_OF})")

    def reads(self, name):
        """The words of what is on top under that name, or None."""
        return self.page.evaluate(f"name => ({_WORDS})(({_FIND})(name))", name)

    def notice(self):
        return self.reads("Notice")

    def sees(self, name, words=""):
        self.until(lambda: (read := self.reads(name)) is not None and words in read, f"no {name!r} with {words!r}")
        return self.reads(name)

    def settle(self):
        self.until(lambda: self.page.evaluate("document.body?.dataset.busy === 'false'"), "still waiting")

    def wait(self, seconds):
        self.page.evaluate("ms => { window.clock += ms }", seconds * 1000)

    def sleep(self, seconds):
        """The tablet sleeps for so long by its own calendar, and wakes."""
        self.page.evaluate(
            "ms => { const now = Date.now; Date.now = () => now() + ms; dispatchEvent(new Event('pageshow')) }",
            seconds * 1000,
        )

    def catch_up(self):
        """Tap on no key, which takes away any notice. The answer brings all that has happened on the host."""
        self.wait(1)
        self.page.evaluate(_TAP_ON_WORDS)
        self.settle()

    def point(self, name):
        """Where a finger would touch it, once it is scrolled into sight."""
        return self.until(lambda: self.page.evaluate(_POINT, name), f"no {name!r} in reach")

    def touch(self, point, wait=True):
        """A tap at once, with no pause before it."""
        self.page.touchscreen.tap(*point)
        if wait:
            self.settle()

    def tap(self, *names, wait=True):
        """With `wait`, each tap is answered before the next. A notice that lies over a key is tapped away first."""
        for name in names:
            self.taps += 1
            may_be_covered = name != "Notice" and self.notice() and self.reads(name) is not None
            if may_be_covered and not self.page.evaluate(_POINT, name):
                self.wait(1)
                self.touch(self.point("Notice"))
            point = self.point(name)
            self.wait(1)
            self.touch(point, wait)

    def close_panel(self):
        self.tap("Close")

    def answer(self, text):
        """Type into the open question, and tap OK."""
        self.page.locator(".question input, .question textarea").fill(text)
        self.tap("OK")

    def search(self, text):
        self.page.locator(".search input").fill(text)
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


_TAP_ON_WORDS = """() => {
    const words = document.body.appendChild(document.createElement('p'));
    words.append('nothing');
    for (const kind of ['pointerdown', 'pointerup']) words.dispatchEvent(new PointerEvent(kind, {bubbles: true}));
    words.remove();
}"""
_TOP = "() => [...document.querySelectorAll('.veil')].filter(veil => veil.offsetWidth).pop()"
_NAMED = "root => [...root.querySelectorAll('[aria-label], .text, td')].filter(each => each.getClientRects().length)"
_NAME_OF = "each => each.getAttribute('aria-label') ?? each.firstChild?.textContent ?? ''"
_WORDS = """element => {
    if (!element) return null;
    const found = [], walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) found.push(walker.currentNode.data);
    return (element.matches('input, textarea') ? element.value : found.join(' ')).replace(/\\s+/g, ' ').trim();
}"""
_FIND = f"""name => {{
    const among = (root) => {{
        const found = ({_NAMED})(root).filter(each => ({_NAME_OF})(each) === name);
        return found.find(each => each.matches('button')) ?? found[0];
    }};
    const top = ({_TOP})();
    return (top && among(top)) ?? among(document);
}}"""
_POINT = f"""name => {{
    const key = ({_FIND})(name);
    if (!key) return null;
    for (const block of ['nearest', 'start', 'end']) {{
        key.scrollIntoView({{block, inline: 'nearest'}});
        const box = key.getBoundingClientRect(), point = [box.x + box.width / 2, box.y + box.height / 2];
        if (key.contains(document.elementFromPoint(...point))) return point;
    }}
}}"""


@contextmanager
def tablets(browser):
    """Opens tablets, and in the end checks that none met a fault or asked any other host for anything.

    `join(address)` joins a host that runs elsewhere, and `join(player.app, "German")` an application of this process.
    """
    opened, hostings = [], {}
    with ExitStack() as stack:

        def hosting(app):
            if app not in hostings:
                hostings[app] = stack.enter_context(closing(Hosting(app)))
            return hostings[app]

        def join(address, side="Table", **how):
            if not isinstance(app := address, str):
                address, how["meanwhile"] = hosting(app).address(side), hosting(app).meanwhile
            opened.append(Tablet(browser, address, **how))
            stack.callback(opened[-1].context.close)
            return opened[-1]

        join.hosting = hosting
        yield join
        assert [(each.faults, each.origins - {None}) for each in opened] == [([], {NAME})] * len(opened)
