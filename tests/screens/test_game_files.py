"""Exports, game files and playing by mail."""

from contextlib import closing

import pytest

from tests.support.disk_faults import full_disk
from tests.support.game_files import (
    NAME,
    as_in_a_browser,
    drop,
    in_a_file,
    in_a_game,
    mark,
    open_record,
    status,
)
from tests.support.player import Player
from tests.support.table import Table, played
from tracker.formats.afvgame import copy_for
from tracker.storage import files
from tracker.storage.library import Library
from ui.screens.requests import OpenFiles


@pytest.fixture
def him(tmp_path):
    with closing(Library(tmp_path / "his home")) as library:
        yield Player.at(library)


@pytest.fixture
def game_file(tmp_path):
    files.write_game(path := tmp_path / "other.afvgame", Table.of([(1, "PzKpfw IVH")]).record())
    return path


def test_two_players_mail_a_game_back_and_forth(library, him, tmp_path):
    me = in_a_game(library)
    me.tap("Menu", "Send: Export for my opponent", "Russian")
    assert me.app.platform.suggested == f"{NAME} for Russian"
    me.pick_file(out := tmp_path / "out.afvgame")
    drop(him, out)
    assert b"9-1" not in out.read_bytes() and "copy for Russian" in him.notice() and "copy for" in him.reads("Game")
    mark(him, "T-34/85 A", "fate", "wreck")
    him.tap("Menu", "Send: Export for my opponent")
    him.pick_file(back := tmp_path / "back.afvgame")
    drop(me, back)
    assert "T-34/85 A: Wreck" in me.names()
    me.tap("Continue my game")
    assert me.notice() == "Opponent's changes T-34/85 A: Wreck" and me.reads("Undo") == "Undo Opponent's changes"
    assert Table(me.app.game.stored).status("PzKpfw IVH A")["leader"] == "9-1"

    mark(him, "T-34/85 B", "fate", "exited")
    him.tap("Menu", "Send: Export for my opponent")
    him.pick_file(again := tmp_path / "again.afvgame")
    mark(me, "PzKpfw IVH B", "ma", "disabled")
    drop(me, again)
    assert me.screen().bar.title == "You have both played on"
    assert {"T-34/85 B: Exited", "PzKpfw IVH B: MA disabled"} <= set(me.names())
    me.tap("Go on with mine")
    assert status(me, "T-34/85 B", "fate") != "exited" and me.reads("Game").startswith(NAME)
    assert [entry.copy_for for entry in library.entries()] == [None, "German"]

    drop(me, again)
    me.tap("Swap my changes for his")
    assert (status(me, "T-34/85 B", "fate"), status(me, "PzKpfw IVH A", "leader")) == ("exited", "9-1")
    assert status(me, "PzKpfw IVH B", "ma") != "disabled"


def test_a_side_s_copy_saved_over_my_file_is_offered(library, tmp_path):
    table, path = played(), tmp_path / "game.afvgame"
    player = in_a_file(library, path, table)
    table.set("T-34/85 A", "fate", "wreck")
    files.write_game(path, copy_for(table.record(), table.side("German")))
    player.tap("Menu", "Game: Start screen", "Open a file")
    player.pick_file(path)
    assert "Continue my game" in player.names()


def test_a_file_that_parted_from_its_game_while_the_app_was_closed_opens_apart(library, tmp_path):
    table, path = played(), tmp_path / "game.afvgame"
    player = in_a_file(library, path, table)
    mark(player, "PzKpfw IVH A", "fate", "wreck")
    player.app.close()
    table.set("T-34/85 A", "fate", "wreck")
    files.write_game(path, table.record())
    player = Player.at(library, file=path)
    assert "no game of yours was changed" in player.notice() and len(library.entries()) == 2


def test_a_file_named_at_the_start_takes_every_step_and_is_resumed(library, game_file):
    player = Player.at(library, file=game_file)
    mark(player, "PzKpfw IVH A", "fate", "wreck")
    player.wait(1)
    assert files.read_game(game_file) == open_record(player)
    assert open_record(Player.at(library, file=game_file)) == open_record(player) and len(library.entries()) == 1


def test_a_browser_links_no_file(player, game_file):
    before = game_file.read_bytes()
    as_in_a_browser(player).perform(OpenFiles((str(game_file),), linked=True))
    mark(player, "PzKpfw IVH A", "fate", "wreck")
    player.wait(10)
    assert player.app.linked_file() is None and game_file.read_bytes() == before


def test_a_picked_game_asks_before_it_loses_taps(library, game_file):
    player = in_a_game(library)
    with full_disk(library):
        mark(player, "T-34/85 A", "fate", "wreck")
        player.tap("Menu", "File: Import")
        player.pick_file(game_file)
        assert player.sight.name == NAME and len(library.entries()) == 1
        player.tap("Leave it unsaved")
    assert player.sight.name == "Test"


def test_files_that_cannot_be_opened_leave_the_game_as_it_is(library, game_file, tmp_path):
    player = in_a_game(library)
    (cut := tmp_path / "cut.afvgame").write_bytes(game_file.read_bytes()[:200])
    assert "damaged" in drop(player, cut)
    assert "Cannot read" in drop(player, tmp_path / "gone.afvgame")
    assert "imported by itself" in drop(player, game_file, cut)
    assert player.reads("Game").startswith(NAME) and len(library.entries()) == 1


def test_the_game_the_roster_and_the_log_export_as_the_view_shows_them(library, tmp_path):
    player = in_a_game(library)
    player.tap("Menu", "View: The table's")
    for key in ("File: Export", "Send: Roster CSV", "Send: Log CSV"):
        player.tap("Menu", key)
        player.pick_file(path := tmp_path / key[6:])
        assert b"Bogged" in path.read_bytes() and b"9-1" not in path.read_bytes()
        assert player.notice().startswith(f"Exported {path.name}")


def test_an_export_never_replaces_the_game_s_own_file(library, tmp_path):
    player = in_a_file(library, path := tmp_path / "game.afvgame")
    before = path.read_bytes()
    for keys in (("Send: Export for my opponent", "Russian"), ("Send: Log CSV",)):
        player.tap("Menu", *keys)
        player.pick_file(path)
        assert "Choose another name" in player.notice() and path.read_bytes() == before


@pytest.mark.parametrize("key", ["File: Export", "Send: Log CSV"])
def test_a_file_that_was_only_handed_over_is_not_said_to_be_saved(library, tmp_path, key):
    player = as_in_a_browser(in_a_game(library))
    player.tap("Menu", key)
    player.pick_file(tmp_path / "out")
    assert player.screen().notice.headline == "Check that out is among your files"
