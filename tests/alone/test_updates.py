"""First visits and updates, in Chromium."""

import gzip

import pytest

from tests.support.alone import with_source
from tracker.storage.database import LIBRARY_FORMAT
from ui.web.alone.building.site import SERVICE_WORKER, sealed

pytestmark = [pytest.mark.slow, pytest.mark.browser]

_WATCH_PROGRESS = """
    window.said = [];
    new MutationObserver(() => said.push(document.getElementById("starting-words")?.textContent))
        .observe(document, { childList: true, subtree: true });
"""
_WATCH_TYPEFACES = """
    new MutationObserver(() => {
        if (document.querySelector(".screen")) window.atFirst ??= [...document.fonts].map((face) => face.status);
    }).observe(document, { childList: true, subtree: true });
"""
_LOOK_FOR_AN_UPDATE = """async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    await registration.update();
    const worker = registration.installing;
    while (worker?.state === "installing") await new Promise((done) => (worker.onstatechange = done));
    return Boolean(registration.waiting);
}"""


def release_of(tablet):
    return tablet.page.evaluate("document.documentElement.dataset.release ?? 'first'")


def test_an_update_arrives_whole_waits_and_costs_no_game_and_an_older_app_leaves_its_library_alone(
    built, published, visit
):
    newer = with_source(built, "tracker/storage/database.py", f"FORMAT = {LIBRARY_FORMAT}", "FORMAT = 99")
    newer = sealed(newer | {"index.html": built["index.html"].replace(b"<html", b'<html data-release="second"')})
    tablet = visit(script=_WATCH_PROGRESS).open()
    assert len({words for words in tablet.page.evaluate("said") if words and words.endswith("%")}) > 5
    tablet.tap("Try a demo game", "StuG IIIG A", "Fate: Exited", "Close the panel")

    published.publish(built | {name: newer[name] for name in ("index.html", SERVICE_WORKER)})
    assert not tablet.page.evaluate(_LOOK_FOR_AN_UPDATE)
    tablet.switch_off()
    assert release_of(tablet.open()) == "first" and "Exited" in tablet.reads("StuG IIIG A")

    published.publish({name: content for name, content in newer.items() if content != built[name]})
    assert tablet.page.evaluate(_LOOK_FOR_AN_UPDATE), "what has not changed is not fetched again"
    tablet.page.reload()
    tablet.started()
    tablet.tap("StuG IIIG C", "Fate: Exited", "Close the panel", "Menu", "Game: Start screen")
    assert release_of(tablet) == "first" and "A new version is ready" in tablet.text()
    tablet.switch_off()
    assert release_of(tablet.open()) == "second" and tablet.page.evaluate("caches.keys().then(all => all.length)") == 1
    assert "Exited" in tablet.reads("StuG IIIG A") and "Exited" in tablet.reads("StuG IIIG C")

    published.publish(built)
    assert tablet.page.evaluate(_LOOK_FOR_AN_UPDATE)
    stored = tablet.stored_when_closed()
    tablet.switch_off()
    tablet.open(wait=False).stops_with("made by a newer afvcards")
    assert tablet.stored_when_closed() == stored


def test_a_first_visit_to_a_half_published_site_says_to_try_again(built, published, visit):
    published.publish(built | {"python/afvcards.pack": gzip.compress(b"of another release")})
    tablet = visit().open(wait=False)
    tablet.stops_with("Try again in a few minutes")
    assert tablet.page.evaluate("caches.keys()") == []


def test_a_browser_that_stores_nothing_plays_under_a_warning(built, published, visit):
    refusing = b"IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError') };\n"
    published.publish(sealed(built | {"static/worker.js": refusing + built["static/worker.js"]}))
    tablet = visit(script="delete Navigator.prototype.serviceWorker", size=(390, 844)).open()
    assert "needs a network to start here" in tablet.text()
    tablet.screenshot("alone-refused")
    tablet.tap("Try a demo game", "Clock", "Moves first: German")
    assert "will not store your games" in tablet.text()
    assert tablet.download("Export the library")[0].endswith(".afvlibrary")


def test_the_first_screen_is_set_in_its_own_typeface_so_that_no_key_jumps(visit):
    tablet = visit(script=_WATCH_TYPEFACES).open()
    assert tablet.page.evaluate("atFirst") == ["loaded", "loaded"]


def test_an_old_browser_is_told_what_is_needed(visit):
    tablet = visit(script="delete HTMLElement.prototype.inert").open(wait=False)
    tablet.stops_with("It needs iPadOS or iOS 16.4, Chrome 112")
    tablet.screenshot("alone-old")
