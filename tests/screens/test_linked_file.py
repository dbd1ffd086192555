"""The open game's file is changed by a command or a sync tool, or its library goes, in the middle of play."""

import shutil
import threading

import pytest

from tests.support.player import Player
from tests.support.table import opening
from tracker.asl.model import force
from tracker.core.state import EVERYTHING
from tracker.formats.afvgame import Record
from tracker.storage import backups, files
from ui.cli.main import main
from ui.screens.requests import Quit


@pytest.fixture
def path(tmp_path):
    files.write_game(path := tmp_path / "game.afvgame", Record(opening([(2, "PzKpfw IVH")], [(2, "T-70")])))
    return path


@pytest.fixture(params=["at once", "between taps"])
def owner(request, library, path):
    """With "between taps", files are written on another thread, as in the window."""
    owner = Player.at(library, file=path)
    owner.app.platform.has_threads = request.param == "between taps"
    settle(owner, 2)
    return owner


def settle(player, seconds):
    """Let the clock run, and the other thread keep up with it."""
    for _ in range(round(seconds / 0.004)):
        player.wait(0.004)
        if player.app.platform.has_threads:
            player.app.platform.on_another_thread(int).result()


def bog(player, name):
    player.tap(name, "Mobility: Bogged")


def by_command(path, letter, track="mobility", value="immobilized"):
    assert main(["set", str(path), "PzKpfw IVH", letter, track, value]) == 0


def stuck(game):
    vehicles = force.vehicles(game.seen_by(EVERYTHING))
    return {each.name for each in vehicles if each.status["mobility"] != "mobile"}


def test_a_command_on_the_open_file_is_taken_in_as_a_step(owner, path, library):
    russian = owner.guest("Russian")
    by_command(path, "A")
    settle(owner, 1.1)
    assert owner.notice() == russian.notice() == "Changed in game.afvgame PzKpfw IVH A: Immobilized"
    assert owner.reads("Undo") == "Undo PzKpfw IVH A: Immobilized"
    bog(russian, "T-70 A")
    settle(owner, 1)
    assert stuck(files.read_game(path).game) == {"PzKpfw IVH A", "T-70 A"} and len(library.entries()) == 1


def test_a_tap_just_after_the_command_comes_after_its_step(owner, path):
    owner.tap("T-70 A")
    by_command(path, "A")
    owner.tap("Mobility: Bogged")
    settle(owner, 1)
    assert stuck(files.read_game(path).game) == {"PzKpfw IVH A", "T-70 A"} and not owner.screen().banner


def test_a_secret_that_is_set_in_the_file_tells_the_other_side_nothing(owner, path):
    russian = owner.guest("Russian")
    before = russian.screen()
    by_command(path, "A", "leader", "9-1")
    settle(owner, 1.1)
    assert "9-1" in owner.notice() and russian.screen() == before


def test_where_both_have_moved_on_every_screen_says_so_and_both_games_are_kept(owner, path, library):
    russian, key = owner.guest("Russian"), owner.app.open_key()
    bog(owner, "T-70 A")
    by_command(path, "A")
    changed = path.read_bytes()
    settle(owner, 2)
    for player in (owner, russian, owner.guest("German")):
        assert "now two games" in player.screen().banner.text
    russian.tap("Warning: OK")
    assert not russian.screen().banner and owner.screen().banner
    bog(russian, "T-70 B")
    owner.app.close()
    assert path.read_bytes() == changed and library.entries()[0].key == key
    assert stuck(Player.at(library).game) == {"T-70 A", "T-70 B"}
    assert stuck(Player.at(library, file=path).game) == {"PzKpfw IVH A"} and len(library.entries()) == 2


@pytest.mark.parametrize("share", [0, 0.5, None])
def test_a_file_that_is_half_written_for_a_moment_stays_linked(owner, path, share):
    whole = path.read_bytes()
    path.unlink() if share is None else path.write_bytes(whole[: int(len(whole) * share)])
    bog(owner, "T-70 A")
    settle(owner, 1.5)
    assert "still saved in the library" in owner.screen().banner.text
    path.write_bytes(whole)
    settle(owner, 2)
    assert stuck(files.read_game(path).game) == {"T-70 A"} and not owner.screen().banner


def test_a_command_while_the_app_was_closed_carries_the_same_game_on(owner, path, library):
    bog(owner, "T-70 A")
    owner.app.close()
    by_command(path, "B")
    assert stuck(Player.at(library, file=path).game) == {"T-70 A", "PzKpfw IVH B"} and len(library.entries()) == 1


@pytest.mark.parametrize("closing", [False, True])
def test_a_tap_reaches_the_file_though_the_library_is_removed_just_after_it(owner, path, home, closing):
    bog(owner, "T-70 A")
    shutil.rmtree(home)
    owner.perform(Quit()) if closing else settle(owner, 1.1)
    assert stuck(files.read_game(path).game) == {"T-70 A"} and owner.app.closed == closing


def test_with_no_file_a_removed_library_is_never_called_saved(player, home):
    player.tap("Try a demo game")
    bog(player, "T-70 A")
    shutil.rmtree(home)
    player.wait(1.1)
    assert player.screen().bar.detail.endswith("not saved")
    player.perform(Quit())
    assert not player.app.closed and "Close unsaved" in player.names()


def test_taps_go_on_while_the_file_is_being_written(library, path, monkeypatch):
    owner, slow_disk, replace = Player.at(library, file=path), threading.Event(), files.replace_file
    owner.app.platform.has_threads = True
    monkeypatch.setattr(files, "replace_file", lambda *written: slow_disk.wait(20) and replace(*written))
    for name in ("T-70 A", "T-70 B", "PzKpfw IVH A"):
        bog(owner, name)
        owner.wait(3)
    assert len(stuck(owner.game)) == 3 and not files.read_game(path).steps
    slow_disk.set()
    owner.app.close()
    assert files.read_game(path) == files.read_game(backups.latest(library)[0].path) == owner.app.game.session.record()
