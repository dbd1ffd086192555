"""The stand-alone app in Chromium, with its site's server stopped."""

import time
from random import Random

import openpyxl
import pypdfium2
import pytest
from PIL import Image, ImageChops, ImageDraw

from cards_data import all_cards
from tests.stories import guns_story
from tests.stories.first_game import play_the_first_game
from tests.stories.story import FORCES, play_three_turns
from tests.support.alone import APPLE
from tests.support.paper import pages_of
from tests.support.tablet import PHONE
from tests.support.vasl import piece, vsav
from tracker.formats.afvgame import decode

pytestmark = [pytest.mark.slow, pytest.mark.browser]
ROUNDS, KILLS = 4, 5


def saved(folder, name, content):
    (folder / name).write_bytes(content)
    return folder / name


def begin(who, forces=FORCES):
    who.tap("Paste a list")
    who.answer(forces)
    who.tap("Create the game")
    return who


def test_the_story_is_played_and_its_last_screen_shows_before_python_starts(offline):
    tablet = begin(offline().open())
    play_three_turns(tablet, lambda name: tablet.screenshot(f"story-alone-{name}"))
    clock = tablet.reads("Clock")
    tablet.leave()
    tablet.open(wait=False).page.wait_for_selector("#starting.over-last")
    assert tablet.reads("Clock") == clock and tablet.page.evaluate("root.inert")
    tablet.started()
    assert tablet.reads("Clock") == clock and "Wreck" in tablet.reads("T-34 M43 B") and not tablet.flaws()

    tablet.tap("Menu", "View: German")
    assert tablet.last_screen() == "", "whoever opens the app next may be the other player"


def test_an_evening_with_guns_and_infantry_is_played_and_its_battle_sheets_are_printed(offline):
    tablet = begin(offline().open(), guns_story.FORCES)
    guns_story.play_with_guns(tablet, tablet, lambda who, name: who.screenshot(f"guns-story-alone-{name}"))
    tablet.tap("Menu", "File: Print")
    tablet.sees("Page")
    tablet.screenshot("guns-story-alone-print")
    german, _, american, _ = pages_of(tablet.download("Save PDF")[1], "guns-story-alone")
    assert "7.5cm PaK 40" in german and "M1 57mm AT Gun" in american


def test_the_manual_s_first_game(offline):
    play_the_first_game(offline().open())


_PLAY_ON = """() => {
    const named = (name) => document.querySelector(`[aria-label="${name}"]`);
    window.answered = 0;
    new MutationObserver(() => {
        if (document.body.dataset.busy === "true") return;
        console.log(`shown ${++window.answered}`);
        named("Next phase").click();
    }).observe(document.body, { attributeFilter: ["data-busy"] });
    named("Next phase").click();
}"""


@pytest.mark.parametrize("seed", range(ROUNDS))
def test_no_tap_that_was_shown_is_lost_when_the_browser_is_killed(offline, seed):
    tablet, chance = begin(offline().open()), Random(seed)
    tablet.tap("Clock", "Moves first: German")

    def steps():
        name, content = tablet.quiet_download("Menu", "File: Export")
        return len(decode(content, name).steps)

    before = steps()
    for _ in range(KILLS):
        processes, wanted = tablet.processes(), f"shown {chance.randint(1, 6)}"
        tablet.logged.clear()
        with tablet.page.expect_console_message(lambda line, wanted=wanted: line.text == wanted):
            tablet.page.evaluate(_PLAY_ON)
        time.sleep(chance.choice((0, 0, 0.01, 0.03)))
        tablet.kill(processes)
        shown = sum(line.startswith("shown") for line in tablet.logged)
        tablet.open()
        after = steps()
        assert after >= before + shown > before
        before = after


def test_every_kind_of_file_is_imported(offline, tmp_path):
    tablet = offline().open()
    tiger = next(card for card in all_cards() if card.id == "german/pzkpfw-vie")
    tablet.pick(["Import"], saved(tmp_path, "a.vsav", vsav(*[piece("Tiger", gpid=str(tiger.vasl_gpids[0]))] * 2)))
    tablet.tap("Create the game")
    assert {"PzKpfw VIE A", "PzKpfw VIE B"} <= set(tablet.names())

    book = openpyxl.Workbook()
    for row in (("Nation", "Count", "Type"), ("Russian", 2, "T-34/85")):
        book.active.append(row)
    book.save(tmp_path / "b.xlsx")
    tablet.pick(["Menu", "File: Import"], tmp_path / "b.xlsx")
    tablet.tap("Create the game")
    assert "T-34/85 B" in tablet.names()

    old = "Frühjahr über Köln, größere Kämpfe\r\nGerman\r\n2 x Möbelwagen\r\n".encode("cp1252")
    tablet.pick(["Menu", "File: Import"], saved(tmp_path, "c.txt", old))
    tablet.until(lambda: "Möbelwagen" in tablet.text())
    tablet.tap("Back")
    tablet.pick(["Menu", "File: Import"], saved(tmp_path, "d.afvgame", b"{}"))
    assert tablet.sees("Notice") == "d.afvgame is not an afvcards game."


def drawn(pdf):
    with pypdfium2.PdfDocument(pdf) as document:
        return [page.render().to_pil().convert("RGB") for page in document]


def test_the_library_and_a_game_pass_to_the_window_and_back_and_both_print_the_same(offline, open_app, tmp_path):
    picture = Image.new("RGBA", (2400, 800))
    ImageDraw.Draw(picture).rectangle((400, 0, 1999, 799), "red")
    picture.save(tmp_path / "photo.png")
    tablet = begin(offline().open())
    tablet.tap("German: PzKpfw VG")
    tablet.pick(["Drawing", "Choose a picture"], saved(tmp_path, "wrong.png", b"no picture"))
    assert tablet.sees("Notice").startswith("wrong.png cannot be used as a picture")
    tablet.pick(["Drawing", "Choose a picture"], tmp_path / "photo.png")
    tablet.page.wait_for_selector("img[src^='data:image/png']")
    tablet.tap("All vehicles")
    tablet.leave()

    tablet.open().tap("Menu", "File: Print", "Paper: A4")
    tablet.sees("Page", "Page 1 of")
    tablet.page.wait_for_selector("pdf-page canvas")
    first = tablet.page.locator("pdf-page").screenshot()
    tablet.tap("Next page")
    tablet.until(lambda: tablet.page.locator("pdf-page").screenshot() != first, "the preview did not turn")
    name, pdf = tablet.download("Save PDF")
    assert name.endswith(".pdf") and "Wrote" not in tablet.notice()
    tablet.tap("Back")
    library = tablet.quiet_download("Menu", "Game: Library", "Export all")
    tablet.tap("Back")

    finger = open_app()
    finger.tap("Import")
    finger.pick_file(saved(tmp_path, *library))
    assert "Restored 1 game" in finger.notice()
    finger.tap("Back", "Continue")
    finger.print_to(tmp_path / "window.pdf", "Paper: A4")
    windows = (tmp_path / "window.pdf").read_bytes()
    assert pages_of(pdf) == pages_of(windows)
    assert not any(ImageChops.difference(*pair).getbbox() for pair in zip(drawn(pdf), drawn(windows), strict=True))
    assert any((255, 0, 0) in dict(map(reversed, page.getcolors(1 << 20))) for page in drawn(pdf))

    finger.tap("T-34/85 A", "Fate: Exited", "Close the panel", "Menu", "Send: Export for my opponent", "German")
    finger.pick_file(tmp_path / "back.afvgame")
    tablet.pick(["Menu", "File: Import"], tmp_path / "back.afvgame")
    tablet.tap("Continue my game")
    assert "Exited" in tablet.reads("T-34/85 A")


_FILL_UP = """
    self.put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = () => { throw new DOMException("No room", "QuotaExceededError") }; 0
"""


def test_play_goes_on_under_a_warning_when_storage_fails_and_is_saved_when_it_returns(offline):
    tablet = begin(offline().open())
    tablet.in_the_worker(_FILL_UP)
    tablet.tap("T-34/85 A", "Fate: Exited", "Close the panel")
    assert "storage is full" in tablet.text() and not tablet.flaws()
    tablet.screenshot("alone-full")
    assert tablet.quiet_download("Export the library")[0].endswith(".afvlibrary")
    tablet.in_the_worker("IDBObjectStore.prototype.put = self.put; 0")
    tablet.until(lambda: "storage is full" not in tablet.text())

    origin = tablet.page.evaluate("location.origin")
    wiping = tablet.context.new_cdp_session(tablet.page)
    wiping.send("Storage.clearDataForOrigin", {"origin": origin, "storageTypes": "indexeddb"})
    tablet.tap("T-34/85 B", "Fate: Exited", "Close the panel")
    tablet.until(lambda: "not saved" not in tablet.text())
    tablet.kill(tablet.processes())
    tablet.open()
    assert "Exited" in tablet.reads("T-34/85 A") and "Exited" in tablet.reads("T-34/85 B")


def test_a_second_tab_waits_its_turn(offline):
    tablet = begin(offline().open())
    first, tablet.page = tablet.page, tablet.context.new_page()
    tablet.open(wait=False).stops_with("open in another tab")
    second, tablet.page = tablet.page, first
    first.bring_to_front()
    tablet.tap("T-34/85 A", "Fate: Exited")
    first.close()
    tablet.page = second
    second.wait_for_selector("#starting", state="hidden", timeout=90_000)
    assert "Exited" in tablet.reads("T-34/85 A")


_SHARE_SHEET = """
    window.shared = [];
    navigator.canShare = () => true;
    navigator.share = async ({ files }) => {
        if (window.refusal) throw new DOMException("", window.refusal);
        shared.push(files[0].name);
    };
    Object.defineProperty(navigator, "userActivation", { value: { isActive: true } });
    Object.defineProperty(navigator, "wakeLock", { value: { request: async () => (window.awake = {}) } });
"""


def test_an_ipad_is_told_to_install_avoids_wasm_gc_stays_awake_and_shares_its_files(offline):
    tablet = offline(user_agent=APPLE, script=_SHARE_SHEET).open()
    assert "Add afvcards to the Home Screen before you play" in tablet.text() and "seven days" in tablet.text()
    assert tablet.logged.count("A wasm-gc module was refused.") == 2
    tablet.screenshot("alone-ipad")
    tablet.tap("Try a demo game", "Menu", "Send: Log CSV")
    assert tablet.page.evaluate("shared") == ["Demo- summer 1943 log.csv"] and "Check that" in tablet.notice()
    tablet.until(lambda: tablet.page.evaluate("Boolean(window.awake)"), "it may sleep")

    tablet.page.evaluate("navigator.userActivation.isActive = false; window.refusal = 'AbortError'")
    tablet.tap("Menu", "File: Export")
    tablet.screenshot("alone-fresh-tap")
    tablet.page.get_by_role("button", name="Share or save").tap()
    tablet.sees("Notice", "Demo- summer 1943.afvgame was not saved or sent.")
    tablet.page.evaluate("navigator.userActivation.isActive = true; window.refusal = 'NotAllowedError'")
    assert tablet.download("Menu", "File: Export")[0] == "Demo- summer 1943.afvgame"


def test_every_kind_of_game_starts_and_the_display_settings_last(offline):
    tablet = offline().open()
    size = "parseFloat(getComputedStyle(document.body).fontSize)"
    normal = tablet.page.evaluate(size)
    tablet.tap("Display", "Theme: Dark", "Text: Largest", "Close", "New CoH game")
    tablet.tap("Menu", "Game: Start screen", "Other games", "Waterloo", "Menu", "Game: Start screen", "Try a demo game")
    tablet.leave()
    tablet.open()
    assert tablet.page.evaluate(size) == pytest.approx(1.3 * normal)
    assert tablet.page.evaluate("getComputedStyle(document.body).backgroundColor") == "rgb(20, 23, 27)"
    flaws = []
    for shape in ((1180, 820), (820, 1180), PHONE):
        tablet.turn_to(shape)
        for key in ("German: PzKpfw IIIL", "All vehicles"):
            tablet.tap(key)
            tablet.screenshot(f"alone-largest-{shape[0]}-{key[:3]}")
            tablet.page.evaluate("document.documentElement.dataset.text = 100")
            anyway = tablet.flaws()
            tablet.page.evaluate("document.documentElement.dataset.text = 130")
            flaws += [f"{shape} {key}: {flaw}" for flaw in tablet.flaws() if flaw not in anyway]
    assert not flaws, "; ".join(flaws)
