"""The stand-alone app in Chromium on the library given, in turn with its floors. Prints the figures as JSON.

Given a site's folder as well, it measures that, and builds none.
"""

import gzip
import json
import os
import sys
from contextlib import closing
from pathlib import Path
from shutil import copytree
from tempfile import TemporaryDirectory

from tests.support.alone import AloneTablet, Site
from tests.support.tablet import Served, chromium
from tracker.storage.library import Library, LibraryGame
from tracker.storage.library_archive import pack
from ui.web.alone.building import site

STARTS, TAPS = 45, 40
SIZE = (1280, 800)

# The floor has the app's own Pyodide, bytecode and offline copy.
_FLOOR = {
    "floor.html": b'<!doctype html><body><script type="module" src="static/floor.js"></script>',
    "static/floor.js": b"""
        new Worker("static/floor_worker.js", { type: "module" }).onmessage = () => (document.body.dataset.busy = false);
    """,
    "static/floor_worker.js": b"""
        import { startPython } from "./python.js";
        const lines = ["from pydantic import BaseModel", "class Model(BaseModel): name: str", "Model(name='x').name"];
        postMessage((await startPython(false)).runPython(lines.join("\\n")));
    """,
}
_TIMING = """
    const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(() => done(performance.now()))));
    window.when = (selector) => new Promise((done) => {
        const watcher = new MutationObserver(() => {
            if (!document.querySelector(selector)) return;
            watcher.disconnect();
            done(painted());
        });
        watcher.observe(document, { subtree: true, childList: true, attributeFilter: ["data-busy"] });
    });
    window.firstScreen = when(".screen");
    window.usable = when("body[data-busy=false]");
"""
_TAP = """async (name) => {
    const key = document.querySelector(`button[aria-label="${name}"]`);
    const [began, done] = [performance.now(), when("body[data-busy=false]")];
    key.click();
    return (await done) - began;
}"""


def timed_tap(page, turn):
    """The second of a change's two taps, which closes the chooser and saves the step."""
    box = f"PzKpfw IIIL {'ABCDEF'[turn % 6]}: Mobility"
    reading = page.get_by_label(box, exact=True)
    value = "Mobile" if reading.inner_text() == "Bogged" else "Bogged"
    page.evaluate(_TAP, box)
    page.wait_for_timeout(100)
    taken = page.evaluate(_TAP, f"Mobility: {value}")
    assert reading.inner_text() == value.replace("Mobile", "ok")
    return taken


def timed_start(tablet, address):
    tablet.leave()
    tablet.page.wait_for_timeout(300)
    tablet.page.goto(address, wait_until="commit")
    return tablet.page.evaluate("usable")


def megabytes(tablet):
    """The proportional set size of the largest page's process."""
    texts = (Path(f"/proc/{process}/smaps_rollup").read_text() for process in tablet.processes("renderer"))
    return max(int(text.split("Pss:")[1].split()[0]) for text in texts) / 1024


def measure(alone, guest, floor):
    found = {name: [] for name in ("start", "start_floor", "last_screen", "tap", "tap_floor")}
    for _ in range(STARTS):
        found["start_floor"].append(timed_start(alone, floor))
        found["start"].append(timed_start(alone, alone.address))
        found["last_screen"].append(alone.page.evaluate("firstScreen"))
    alone.switch_off()
    alone.open().page.wait_for_timeout(7000)  # What waits until the game is on screen belongs to no tap.
    guest.open().page.evaluate(_TAP, "German: PzKpfw IIIL")
    for turn in range(TAPS):
        found["tap"].append(timed_tap(alone.page, turn))
        found["tap_floor"].append(timed_tap(guest.page, turn))
    return found | {"megabytes": megabytes(alone)}


def files_in(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def main(home, built=None):
    files = files_in(built) if built else site.build()
    published = Site(site.sealed(files | _FLOOR))
    with TemporaryDirectory() as folder, chromium() as browser:
        with closing(Library(home)) as library:
            content, _ = pack(library, library.entries(), lambda key: LibraryGame(library, key).record())
        (archive := Path(folder, "all.afvlibrary")).write_bytes(content)
        os.environ["AFVCARDS_HOME"] = str(copytree(home, Path(folder, "home")))
        served = Served("--port", 0)
        alone, guest = (
            AloneTablet(browser, address, Path(folder, name), SIZE, _TIMING, still_clock=False)
            for name, address in (("alone", published.address), ("guest", served.addresses["Table"]))
        )
        try:
            with alone.open().page.expect_file_chooser() as asking:
                alone.page.evaluate(_TAP, "Import")
            asking.value.set_files(archive)
            alone.sees("Notice", "Restored 1 game")
            for name in ("Back", "Continue", "German: PzKpfw IIIL"):
                alone.page.evaluate(_TAP, name)
            alone.page.wait_for_timeout(7000)  # Until its backup is made.
            found = measure(alone, guest, f"{published.address}floor.html")
        finally:
            alone.switch_off()
            guest.switch_off()
            served.stop()
    print(json.dumps(found | {"download": sum(len(gzip.compress(each, 6)) for each in files.values()) / 1e6}))


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
