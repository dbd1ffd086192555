"""A tablet that runs the stand-alone app: Chromium with a profile that outlasts it, and a site on loopback."""

import gzip
import os
import signal
import threading
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.parse import urlsplit

from tests.support.tablet import FLAGS, IPAD, Tablet, chromium_path
from ui.web.alone.building.bytecode import unzipped, zipped
from ui.web.alone.building.python_files import ROOT
from ui.web.alone.building.trial_server import TrialServer

ON_LOOPBACK = ("--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", *FLAGS[1:])
APPLE = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 (KHTML, like Gecko) Safari/605.1.15"
_START_MS = 90_000
_STORED = """async () => {
    const result = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)));
    const db = await result(indexedDB.open((await indexedDB.databases())[0].name));
    const blocks = await result(db.transaction("blocks").objectStore("blocks").getAll());
    const digest = await crypto.subtle.digest("SHA-256", await new Blob(blocks).arrayBuffer());
    return [blocks.length, ...new Uint8Array(digest)];
}"""


def with_source(files, module, old, new):
    """The site's files, with one change to one of the application's modules."""
    source = (ROOT / module).read_text()
    assert old in source
    modules = unzipped(gzip.decompress(files["python/afvcards.pack"]))
    del modules[f"{module}c"]
    modules[module] = source.replace(old, new).encode()
    return files | {"python/afvcards.pack": gzip.compress(zipped(modules), 1)}


class Site:
    """It lies in a subfolder, as on GitHub Pages."""

    def __init__(self, files):
        self.server = TrialServer(files, 0, "/someone/afvcards/")
        self.address = self.server.address
        threading.Thread(target=self.server.serve_forever, args=(0.02,), daemon=True).start()

    def publish(self, files):
        self.server.files = files

    def stop(self):
        self.server.shutdown()
        self.server.server_close()


class AloneTablet(Tablet):
    """`script` runs in each page before the app does."""

    def __init__(self, browser, address, profile, size=IPAD, script="", still_clock=True, **how):
        self._meanwhile, self.faults, self.origins, self.logged, self.taps = lambda: None, [], set(), [], 0
        self.browser, self.address, self.profile = browser, address, Path(profile)
        self._script = f"window.clock = 0; performance.now = () => window.clock; {script}" if still_clock else script
        self._how = {"viewport": dict(zip(("width", "height"), size, strict=True)), **how}
        self.context = None

    def switch_on(self):
        self.context = self.browser.browser_type.launch_persistent_context(
            self.profile, executable_path=chromium_path(), args=ON_LOOPBACK, has_touch=True, is_mobile=True, **self._how
        )
        self.context.add_init_script(self._script)
        self.context.on("request", lambda request: self.origins.add(urlsplit(request.url).hostname))
        self.context.on("weberror", lambda error: self.faults.append(str(error.error)))
        self.context.on("console", self._note)
        self.page = self.context.pages[0]
        return self

    def _note(self, line):
        self.logged.append(line.text)
        if "Security Policy" in line.text or "Traceback" in line.text:
            self.faults.append(line.text)

    def open(self, wait=True):
        """Open the app, or open it again once its page has been closed."""
        if not self.context:
            self.switch_on()
        self.page.goto(self.address, wait_until="commit")
        if wait:
            self.started()
        return self

    def started(self):
        self.page.wait_for_selector("body[data-busy=false], #starting.stopped", state="attached", timeout=_START_MS)
        assert not self.stopped(), (self.stopped(), self.logged)

    def stopped(self):
        """Why the app does not run, if it says that it does not."""
        return self.page.evaluate("document.querySelector('#starting.stopped:not([hidden])')?.innerText ?? ''")

    def stops_with(self, words):
        self.page.wait_for_selector(f"#starting.stopped:has-text('{words}')", timeout=_START_MS)

    def leave(self):
        self.page.goto("about:blank")

    def processes(self, kind=None):
        """The ids of this browser's own processes."""
        session = self.context.browser.new_browser_cdp_session()
        found = session.send("SystemInfo.getProcessInfo")["processInfo"]
        session.detach()
        return [each["id"] for each in found if kind in (None, each["type"])]

    def kill(self, processes):
        """With no chance to write anything more."""
        for process in processes:
            with suppress(ProcessLookupError):
                os.kill(process, signal.SIGKILL)
        self.switch_off()

    def switch_off(self):
        if self.context:
            self.context.close()
        self.context = None

    def pick(self, names, *paths):
        """Tap the keys, the last of which asks for files, and choose these."""
        with self.page.expect_file_chooser() as asking:
            self.tap(*names)
        asking.value.set_files(paths)

    def in_the_worker(self, script):
        (worker,) = [each for each in self.page.workers if each.url.endswith("/worker.js")]
        return worker.evaluate(script)

    def last_screen(self):
        """What is kept to show at the next start."""
        return self.page.evaluate("localStorage.getItem(`${location.pathname} last screen`) ?? ''")

    def stored_when_closed(self):
        """Leave the app, and give a digest of all that it has in IndexedDB."""
        self.page.goto(f"{self.address}licences.txt")
        return self.page.evaluate(_STORED)

    def quiet_download(self, *names):
        """As `download`, with the notice that follows tapped away."""
        file = self.download(*names)
        self.tap("Notice")
        return file


@contextmanager
def alone_tablet(browser, address, profile, **how):
    """In the end it checks that the tablet met no fault, and asked no other host for anything."""
    tablet = AloneTablet(browser, address, profile, **how)
    try:
        yield tablet
    finally:
        tablet.switch_off()
    assert (tablet.faults, tablet.origins - {None}) == ([], {"127.0.0.1"})
