"""The library, which may lie over the open game."""

import pytest

from tests.support.disk_faults import full_disk
from tests.support.game_files import NAME, as_in_a_browser, in_a_file, in_a_game, mark, open_record, status
from tests.support.player import Player
from tests.support.table import Table
from tracker.storage import backups, files
from tracker.storage.library import LibraryGame
from ui.screens.library.routes import DeleteGame, ExportWhole
from ui.screens.requests import OpenFiles
from ui.screens.scene import NOT_FOR_GUESTS


@pytest.fixture
def player(library):
    return in_a_game(library)


def test_the_library_renames_duplicates_exports_deletes_and_brings_back(player, library, tmp_path):
    player.tap("Menu", "Game: Library", NAME, "Duplicate", f"{NAME} (copy)", "Rename")
    player.answer("Rematch")
    player.tap("Rematch", "Export")
    player.pick_file(out := tmp_path / "out.afvgame")
    assert files.read_game(out).game.seen_by("table").name == "Rematch"
    assert player.notice() == "Exported out.afvgame: the whole game, secrets included."
    player.tap("Rematch", "Delete")
    assert "Rematch" not in player.names() and player.reads("Undo") == "Undo Rematch deleted"
    player.tap("Undo", NAME, "Delete", "Deleted", NAME, "Bring back", "Rematch", "Delete", "Deleted", "Rematch")
    player.tap("Erase for good", "Keep it", "Rematch", "Erase for good", "Erase")
    assert not library.entries(deleted=True)
    player.tap("Backups")
    assert NAME in player.names() and f"{NAME} (copy)" not in player.names()
    player.tap("Back", "Library", NAME, "Continue")
    assert status(player, "T-34/85 B", "mobility") == "bogged" and len(library.entries()) == 1


def test_back_returns_to_the_game_from_any_tab(player):
    before = player.screen()
    player.tap("Menu", "Game: Library", "Deleted", "Backups", "Back")
    assert player.screen() == before


def test_the_next_start_opens_the_game_in_play_and_not_its_duplicate(player, library):
    player.tap("Menu", "Game: Library", NAME, "Duplicate", f"{NAME} (copy)", "Rename")
    player.answer("Turn 3")
    player.tap("Back")
    player.app.close()
    assert Player.at(library).sight.name == NAME


def test_the_open_game_is_renamed_as_a_step_that_its_tablets_see(player):
    guest = player.guest("Russian")
    player.tap("Menu", "Game: Library", NAME, "Rename")
    player.answer(" ")
    assert player.screen().question and player.notice()
    player.answer("Ponyri")
    player.tap("Back")
    assert player.reads("Game").startswith("Ponyri") and guest.reads("Game").startswith("Ponyri")
    mark(player, "T-34/85 A", "fate", "wreck")
    player.tap("Undo", "Undo")
    assert player.reads("Game").startswith(NAME)


def test_deleting_the_open_game_writes_its_file_and_closes_it(library, tmp_path):
    player = in_a_file(library, path := tmp_path / "game.afvgame")
    mark(player, "T-34/85 A", "fate", "wreck")
    record = open_record(player)
    player.tap("Menu", "Game: Library", NAME, "Delete", "Back")
    player.wait(60)
    assert files.read_game(path) == record and not library.entries() and "Continue" not in player.names()
    player.tap("Library", "Deleted", NAME, "Bring back", NAME, "Continue")
    assert open_record(player) == record


def test_erasing_the_open_game_that_another_window_deleted_leaves_no_backup(player, library):
    mark(player, "T-34/85 A", "fate", "wreck")
    LibraryGame(library, player.app.game.key).delete()
    player.tap("Menu", "Game: Library", "Deleted", NAME, "Erase for good", "Erase")
    player.wait(60)
    assert player.app.game is None and not backups.backups(library)
    assert not library.entries() and not library.entries(deleted=True)


def test_a_game_with_unsaved_taps_is_not_deleted_and_is_exported_with_them(player, library, tmp_path):
    with full_disk(library):
        mark(player, "T-34/85 A", "fate", "wreck")
        player.tap("Menu", "Game: Library", NAME, "Delete")
        assert "stays open" in player.notice() and not library.entries(deleted=True)
        player.tap(NAME, "Export")
        player.pick_file(out := tmp_path / "out.afvgame")
    assert files.read_game(out) == open_record(player) and status(player, "T-34/85 A", "fate") == "wreck"


def test_a_backup_is_restored_beside_the_game_that_has_since_moved_on(player, library):
    player.wait(10)
    mark(player, "T-34/85 A", "fate", "wreck")
    player.tap("Menu", "Game: Library", "Backups", NAME, "Restore and open")
    assert status(player, "T-34/85 A", "fate") != "wreck"
    assert Table(LibraryGame(library, library.entries()[1].key)).status("T-34/85 A")["fate"] == "wreck"


def test_a_panel_closes_when_another_window_deletes_its_game(player, library):
    other = library.add(Table.of().record())
    player.tap("Menu", "Game: Library", "Test")
    other.delete()
    assert player.screen().panel is None and player.notice() == "That game is no longer in this list."


def test_a_browser_names_no_folder(player, library, home):
    as_in_a_browser(player)
    with library.writing() as db:
        db.execute("DROP TABLE parts")
    mark(player, "T-34/85 A", "fate", "wreck")
    assert "Nothing was deleted." in player.reads("Damage") and str(home) not in player.text()


def test_a_guest_is_refused_the_library_and_files(player, library, tmp_path):
    guest, key = player.guest("Russian"), player.app.game.key
    for request in (DeleteGame(key), ExportWhole(key), OpenFiles((str(tmp_path / "any.afvgame"),))):
        assert guest.perform(request) == NOT_FOR_GUESTS
    assert len(library.entries()) == 1 and player.app.platform.dialog is None
