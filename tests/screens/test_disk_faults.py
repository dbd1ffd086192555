"""Play goes on, and nothing is lost, when a disk fails."""

import os
import shutil
from contextlib import closing

import pytest

from tests.support.disk_faults import full_disk, garble, read_only
from tests.support.game_files import NAME, as_in_a_browser, in_a_file, in_a_game, mark, open_record, status, warning
from tests.support.player import Player
from tests.support.table import Table, played
from tracker.storage import backups, files
from tracker.storage.library import Library
from ui.app.open_game import RETRY_S
from ui.screens.requests import Quit


@pytest.fixture
def player(library):
    return in_a_game(library)


def closes(player):
    player.perform(Quit())
    return player.app.closed


def test_on_a_full_disk_a_warning_stays_up_play_goes_on_and_saving_resumes(player, library):
    with full_disk(library):
        mark(player, "T-34/85 A", "fate", "wreck")
        player.wait(60)
        assert status(player, "T-34/85 A", "fate") == "wreck" and "not saved" in player.reads("Game")
        assert not closes(player) and "Close unsaved" in player.names()
        assert "disk is full" in warning(player)
    player.wait(RETRY_S)
    assert warning(player) is None and player.screen().panel is None
    assert Table(player.app.game.stored).status("T-34/85 A")["fate"] == "wreck" and closes(player)


def test_closing_unsaved_is_the_player_s_choice(player, library):
    with full_disk(library):
        mark(player, "T-34/85 A", "fate", "wreck")
        assert not closes(player) and "Its last tap is on no disk" in player.text()
        player.tap("Close unsaved")
    assert player.app.closed and len(open_record(Player.at(library)).steps) == len(played().history())


@pytest.mark.skipif(os.name != "posix", reason="an open library cannot be removed there")
def test_when_the_library_s_folder_vanishes_the_game_is_saved_elsewhere(player, home, tmp_path):
    shutil.rmtree(home)
    mark(player, "T-34/85 A", "fate", "wreck")
    player.tap("Menu", "Game: Start screen", "Try a demo game")
    assert "Leave it unsaved" in player.names()
    player.tap("Save elsewhere")
    player.pick_file(path := tmp_path / "rescued.afvgame")
    player.tap("Continue")
    mark(player, "T-34/85 B", "fate", "exited")
    assert "Every tap is saved to rescued.afvgame" in warning(player)
    assert files.read_game(path) == open_record(player)


def test_in_a_browser_saving_elsewhere_exports_the_game_and_the_warning_stays(player, library, tmp_path):
    with full_disk(library):
        mark(as_in_a_browser(player), "T-34/85 A", "fate", "wreck")
        player.tap("Save elsewhere")
        player.pick_file(path := tmp_path / "rescued.afvgame")
        assert files.read_game(path) == open_record(player) and "Later taps will not be in it" in player.notice()
        assert "Taps are not being saved" in warning(player) and not closes(player)
    player.wait(RETRY_S)
    assert player.app.linked_file() is None


def test_when_a_file_s_folder_vanishes_a_warning_stays_up_until_it_is_saved_elsewhere(library, tmp_path):
    (stick := tmp_path / "stick").mkdir()
    player = in_a_file(library, stick / "game.afvgame")
    shutil.rmtree(stick)
    mark(player, "T-34/85 A", "fate", "wreck")
    player.wait(1)
    mark(player, "T-34/85 B", "fate", "exited")
    assert "still saved in the library" in warning(player)
    player.tap("Save elsewhere")
    player.pick_file(path := tmp_path / "moved.afvgame")
    player.tap("Undo")
    assert closes(player) and warning(player) is None and files.read_game(path) == open_record(player)


def test_a_read_only_library_opens_under_a_warning(player, library, home, monkeypatch):
    assert closes(player)
    library.close()
    with read_only(monkeypatch):
        library = Library(home)
        player = Player.at(library)
        mark(player, "T-34/85 A", "fate", "wreck")
        assert "readonly" in warning(player) and status(player, "T-34/85 A", "fate") == "wreck"
    with closing(library):
        assert closes(player)


def test_after_damage_the_backups_are_offered(player, library, home):
    mark(player, "T-34/85 A", "fate", "wreck")
    assert closes(player)
    library.close()
    garble(home / "library.sqlite")
    with closing(Library(home, recover=True)) as library:
        player = Player.at(library)
        assert next(home.glob("damaged *")).name in player.reads("Damage")
        player.tap("Restore all")
        assert player.notice() == "Restored 1 game."
        player.tap("Back", "Continue")
        assert status(player, "T-34/85 A", "fate") == "wreck"


def test_damage_met_in_play_sets_the_library_aside_and_keeps_the_open_game(player, library, home):
    backups.back_up(library.add(Table.of().record()), "Another")
    with library.writing() as db:
        db.execute("DROP TABLE parts")
    mark(player, "T-34/85 A", "fate", "wreck")
    assert {"Damage", "Another"} <= set(player.names()) and len(list(home.glob("damaged */library.sqlite"))) == 1
    player.tap("Back")
    assert warning(player) is None and player.reads("Game").startswith(NAME)
    assert player.app.game.stored.record() == open_record(player) and status(player, "T-34/85 A", "fate") == "wreck"
    assert len(open_record(player).steps) == len(played().history()) + 1


def test_damage_met_on_opening_the_library_offers_the_backups_at_once(player, library):
    player.tap("Menu")
    with library.writing() as db:
        db.execute("DROP TABLE deleted")
    player.tap("Game: Library")
    player.screen()
    player.wait(0)
    assert "Damage" in player.names()
    player.tap("Back")
    assert player.reads("Game").startswith(NAME)
