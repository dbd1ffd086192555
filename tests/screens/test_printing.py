"""The print page, with no toolkit."""

import pytest

from tests.support.paper import pages_of, size_of
from tests.support.player import Player
from tests.support.table import opening
from tracker.formats.afvgame import Record
from ui.screens.requests import PrintGame
from ui.screens.scene import NOT_FOR_GUESTS


@pytest.fixture
def demo(player):
    player.tap("Try a demo game")
    return player


@pytest.fixture
def save(tmp_path):
    def saved(player):
        player.wait(0)
        player.tap("Save PDF")
        player.pick_file(tmp_path / "out.pdf")
        return (tmp_path / "out.pdf").read_bytes()

    return saved


def test_a_game_opens_on_its_battle_sheets_and_a_side_s_view_has_only_its_own(demo, save):
    demo.tap("Menu", "File: Print")
    assert demo.find("Print: Battle sheets").selected and len(pages_of(save(demo))) == 4
    demo.tap("Side: German")
    front, back = pages_of(save(demo))
    assert "9-2" in front and "Russian shots at you" in back
    demo.tap("Secrets: None")
    front, back = pages_of(save(demo))
    assert "PzKpfw VIE" in front and "9-2" not in front
    german = demo.find("Secrets: Its own").action
    demo.tap("Back", "Menu", "View: Russian", "Menu", "File: Print")
    assert "Side: German" not in demo.names()
    demo.perform(german)
    front, back = pages_of(save(demo))
    assert "T-70" in front and "German shots at you" in back and "9-2" not in front + back


def test_chosen_cards_are_saved_with_one_side_s_secrets(demo, save):
    demo.tap("Menu", "File: Print", "Print: Cards", "Which cards: PzKpfw VIE")
    (page,) = pages_of(save(demo))
    assert "PzKpfw VIE" in page and "9-2" in page
    assert demo.notice() == "Wrote out.pdf (1 page). Print it at 100%."
    demo.tap("Secrets: Russian")
    (page,) = pages_of(save(demo))
    assert "9-2" not in page and "for Russian" in page


def test_a_side_s_view_cannot_choose_the_other_s_secrets(demo, save):
    demo.tap("Menu", "File: Print", "Print: Roster")
    german = demo.find("Secrets: German").action
    demo.tap("Back", "Menu", "View: Russian", "Menu", "File: Print")
    assert not any(name.startswith("Secrets") for name in demo.names())
    demo.perform(german)
    assert "9-2" not in pages_of(save(demo))[0]
    assert demo.app.platform.suggested == "Demo- summer 1943 roster"


def test_a_side_s_preview_goes_when_its_view_returns_to_the_table_s(demo):
    demo.tap("Menu", "View: German", "Menu", "File: Print", "Print: Roster")
    demo.wait(0)
    assert "Preview" in demo.names()
    demo.wait(3600)
    assert "Preview" not in demo.names() and not demo.client.drafts


def test_paper_and_layout_are_kept_for_the_next_print(demo, save):
    demo.tap("Menu", "File: Print", "Print: Cards", "Paper: Letter", "Layout: Compact", "Status: Blank", "Back")
    demo.tap("Menu", "File: Print", "Print: Cards")
    lit = ("Paper: Letter", "Layout: Compact", "Status: As it stands", "Print: Cards")
    assert all(demo.find(name).selected for name in lit) and size_of(save(demo)) == (612, 792)


def test_picked_cards_and_a_nation_print_from_the_catalogue(player):
    player.tap("Browse the cards", "Nation", "Allies: Belgian")
    player.tap("See Belgian T-15(b)", "Pick", "See Belgian ACG1(f)", "Pick", "Print")
    player.wait(0)
    assert player.reads("Page") == "Page 1 of 2"
    player.tap("Print: The list (41)")
    player.wait(0)
    player.tap("Previous page")
    assert player.reads("Page") == "Page 41 of 41"


def test_conflict_of_heroes_prints_its_sheets_or_its_reference(player, save):
    player.tap("New CoH game", "Menu", "File: Print")
    sheets = pages_of(save(player))
    assert "Status: Blank" in player.names() and "Layout: Compact" not in player.names()
    player.tap("Print: Reference")
    assert pages_of(save(player)) != sheets and player.app.platform.suggested.endswith(" reference")
    hits, bear = pages_of(save(player))
    assert "Cowering" in hits and "Bogged Down" in bear
    assert "Status: Blank" not in player.names()


def test_cancelled_work_is_stopped_and_its_late_news_ignored(demo):
    listeners, stopped = [], []
    demo.app.platform.make_pdf = lambda job, listener: listeners.append(listener) or (lambda: stopped.append(job))
    demo.tap("Menu", "File: Print")
    listeners[0].progressed(2, 7)
    assert demo.reads("Progress") == "Making the PDF: 2 of 7" and demo.find("Save PDF").action is None
    demo.tap("Cancel")
    listeners[0].made(b"%PDF", 7, "")
    assert "Cancelled" in demo.names() and len(stopped) == 1
    demo.tap("Try again", "Back")
    assert len(stopped) == 2


def test_what_cannot_be_printed_or_written_is_explained(demo, library, tmp_path):
    demo.tap("Menu", "File: Print", "Print: Roster")
    demo.wait(0)
    demo.tap("Save PDF")
    demo.pick_file(tmp_path / "no folder" / "out.pdf")
    assert demo.notice().startswith("Cannot write") and demo.find("Save PDF").action
    empty = Player.at(library, library.add(Record(opening())))
    empty.tap("Menu", "File: Print")
    empty.wait(0)
    assert empty.notice() == "This game has no vehicles to print yet." and "Try again" in empty.names()


def test_a_device_claims_no_printer_and_no_saving_that_it_lacks(demo, save):
    demo.app.platform.hand_over = lambda path: False
    demo.tap("Menu", "File: Print", "Print: Roster")
    save(demo)
    assert demo.notice() == "The browser has been offered out.pdf (1 page). Print it at 100%."
    assert "Printer" not in demo.names()


def test_a_guest_is_refused_the_print_page(demo):
    assert demo.guest("German").perform(PrintGame()) == NOT_FOR_GUESTS
