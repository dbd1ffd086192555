"""What a player does in the middle of a game, away from the cards."""

import pytest

from tests.support.opened import set_track
from tests.support.player import Player
from tests.support.table import played
from tracker.asl.new_game import demo_game
from tracker.formats.afvgame import Record
from tracker.storage import files, linked_files


@pytest.fixture
def demo(library):
    return Player.at(library, library.add(Record(demo_game())))


def test_any_status_is_two_taps_from_all_vehicles(demo):
    demo.tap("T-70 B", "Recall: Recall", "StuG IIIG C", "Fate: Exited")
    assert "Recall" in demo.reads("T-70 B") and "Exited" in demo.reads("StuG IIIG C")


def test_an_impossible_date_is_explained_and_can_be_retyped(demo):
    demo.tap("Menu", "Game: Set-up", "Date", "Type a date")
    demo.answer("1943-14")
    assert "no month 14" in demo.notice()
    demo.answer("3/45")
    assert "March 1945" in demo.reads("Date") and demo.notice() is None


def test_importing_a_damaged_file_is_explained_and_a_good_one_joins_the_library(demo, tmp_path):
    files.write_game(good := tmp_path / "good.afvgame", played().record())
    (bad := tmp_path / "bad.afvgame").write_bytes(good.read_bytes()[:900])
    demo.tap("Menu", "File: Import")
    demo.pick_file(bad)
    assert demo.notice().startswith("bad.afvgame is damaged") and demo.reads("Game").startswith("Demo")
    demo.tap("Menu", "File: Import")
    demo.pick_file(good)
    assert demo.reads("Game").startswith("Łódź")
    demo.tap("Menu", "Game: Start screen", "Demo: summer 1943")
    assert "MA malf" in demo.reads("PzKpfw IIIL B")


def test_a_game_opened_from_a_file_is_written_back_soon_and_on_exit(library, tmp_path):
    files.write_game(path := tmp_path / "game.afvgame", played().record())
    player = Player.at(library, linked_files.open_file(library, path))
    set_track(player, "T-34/85 A", "fate", "wreck")
    player.wait(1)
    assert b"wreck" in path.read_bytes()
    set_track(player, "T-34/85 A", "fate", "exited")
    player.app.close()
    assert b"exited" in path.read_bytes()


def test_a_game_that_was_begun_and_never_touched_is_not_kept(player):
    player.tap("New ASL game", "Menu", "Game: Start screen", "New CoH game", "Menu", "Game: Start screen")
    assert "CoH game" in player.reads("Continue") and "Earlier games" not in player.names()
