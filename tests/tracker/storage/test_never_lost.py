"""Kills, full disks, vanished folders and damage."""

import errno
import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from datetime import date, timedelta
from pathlib import Path
from types import SimpleNamespace

import pytest

from tests.support.disk_faults import full_disk, garble, read_only, vanished
from tests.support.table import Table, played
from tracker import GameError
from tracker.asl.actions.notes import WriteNote
from tracker.storage import backups, files, linked_files
from tracker.storage.fallback_store import FallbackStore
from tracker.storage.library import LIBRARY_FORMAT, Library, LibraryGame

RECORD = played().record()
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs fork, and files that can be moved while open")


@pytest.fixture
def keeper(library):
    return FallbackStore(library.add(RECORD))


def on_disk(home):
    with closing(Library(home)) as library:
        return [LibraryGame(library, entry.key).record() for entry in library.entries()]


@posix_only
def test_a_process_killed_at_200_random_moments_loses_no_tap_that_it_showed(tmp_path):
    command = [sys.executable, "-m", "tests.support.kill_loop", str(tmp_path), "200"]
    done = subprocess.run(command, capture_output=True, text=True, cwd=Path(__file__).parents[3])
    assert done.stdout.startswith("200 kills"), done.stderr


@pytest.mark.parametrize(
    ("fault", "cause"), [(full_disk, "disk is full"), pytest.param(vanished, "no longer there", marks=posix_only)]
)
def test_play_goes_on_under_a_warning_and_the_library_catches_up(keeper, library, home, fault, cause):
    table = Table(keeper)
    with fault(library):
        table.set("PzKpfw IVH B", "ma", "disabled")
        table.set("PzKpfw IVH B", "cmg", "disabled")
        assert table.undo() == "PzKpfw IVH B: CMG disabled"
        assert cause in keeper.warning and "not being saved" in keeper.warning and keeper.at_risk == 3
    keeper.retry()
    assert (keeper.warning, keeper.at_risk, on_disk(home)) == ("", 0, [table.record()])


def test_sqlite_s_own_full_disk_is_met_the_same_way(keeper, library, home):
    table = Table(keeper)
    with library.writing() as db:
        db.execute("PRAGMA max_page_count=1")
    for number in range(8):
        table.do(WriteNote(text=f"{number} " * 400))
    assert "database or disk is full" in keeper.warning
    with library.writing() as db:
        db.execute("PRAGMA max_page_count=100000")
    table.undo()
    assert not keeper.warning and on_disk(home) == [table.record()]


@posix_only
def test_with_the_folder_gone_the_game_is_saved_elsewhere_tap_by_tap(keeper, home, tmp_path):
    table, path = Table(keeper), tmp_path / "elsewhere.afvgame"
    shutil.rmtree(home)
    table.set("PzKpfw IVH B", "ma", "disabled")
    keeper.save_to(path)
    table.set("PzKpfw IVH B", "cmg", "disabled")
    assert files.read_game(path) == table.record() and table.history()[:-2] == list(RECORD.steps)
    assert (
        keeper.warning.startswith("Every tap is saved to elsewhere.afvgame")
        and not keeper.at_risk
        and not home.exists()
    )


def test_a_linked_file_takes_the_taps_meanwhile_unless_it_fails_too(library, tmp_path, monkeypatch):
    def full(*args):
        raise OSError(errno.ENOSPC, "No space left on device")

    files.write_game(path := tmp_path / "game.afvgame", RECORD)
    table = Table(keeper := FallbackStore(linked_files.open_file(library, path)))
    with full_disk(library):
        table.set("PzKpfw IVH B", "ma", "disabled")
        assert files.read_game(path) == table.record()
        with monkeypatch.context() as patch:
            patch.setattr(os, "fsync", full)
            table.set("PzKpfw IVH B", "cmg", "disabled")
        assert "no space left" in keeper.warning and keeper.at_risk == 1
    keeper.retry()
    linked_files.write_back(keeper.shelved)
    assert files.read_game(path) == table.record()


def test_a_read_only_library_shows_its_games_and_takes_the_taps_once_it_can(home, monkeypatch):
    with closing(Library(home)) as library:
        key = library.add(RECORD).key
    with read_only(monkeypatch):
        library = Library(home, recover=True)
        table = Table(keeper := FallbackStore(LibraryGame(library, key)))
        table.set("PzKpfw IVH B", "ma", "disabled")
        new = FallbackStore.of_new(library, Table.of().record())
        assert "readonly" in keeper.warning and "readonly" in new.warning
    with closing(library):
        keeper.retry()
        new.retry()
        assert on_disk(home)[1] == table.record()


def test_where_no_folder_can_be_made_a_new_game_can_still_be_played(tmp_path):
    (tmp_path / "file").touch()
    with closing(Library(tmp_path / "file" / "home", recover=True)) as library:
        table = Table(keeper := FallbackStore.of_new(library, RECORD))
        assert table.set("PzKpfw IVH B", "ma", "disabled") and "Cannot keep games in" in keeper.warning


def test_taps_held_while_another_window_played_on_become_a_game_of_their_own(keeper, library, home):
    table = Table(keeper)
    with full_disk(library):
        table.set("PzKpfw IVH B", "ma", "disabled")
    with closing(Library(home)) as second:
        other = Table(LibraryGame(second, keeper.shelved.key))
        other.set("T-34/85 A", "fate", "wreck")
        keeper.retry()
        assert keeper.parted and on_disk(home) == [table.record(), other.record()]


def test_a_backup_by_a_window_that_is_behind_does_not_hide_that_it_is(library):
    first = Table(shelved := library.add(RECORD))
    Table(LibraryGame(library, shelved.key)).set("T-34/85 A", "fate", "wreck")
    backups.back_up(shelved, "Game")
    with pytest.raises(GameError, match="Another window changed this game"):
        first.undo()


def test_a_backup_is_an_ordinary_file_kept_for_each_of_the_last_three_days(library, monkeypatch):
    table = Table(shelved := library.add(RECORD))
    for day in range(5):
        monkeypatch.setattr(backups, "date", SimpleNamespace(today=lambda day=day: date(2030, 1, 1) + timedelta(day)))
        for name in ("Before", "After: a/b"):
            table.do(WriteNote(text=f"{name} {day}"))
            backups.back_up(shelved, name)
    kept = backups.backups(library)
    assert sorted(each.path.name[:21] for each in kept) == [f"After- a-b 2030-01-0{day}" for day in (3, 4, 5)]
    assert files.read_game(kept[0].path) == table.record()


@pytest.mark.parametrize(
    "damage",
    [
        garble,
        lambda path: garble(path, 8192),
        lambda path: os.truncate(path, 5000),
        lambda path: os.truncate(path, 0),
        lambda path: path.write_bytes(path.read_bytes().replace(b"CREATE TABLE parts", b"CREATE \xffABLE parts")),
    ],
    ids=["all", "pages", "cut", "emptied", "tables"],
)
def test_a_damaged_library_is_set_aside_whole_and_its_games_come_back_from_backups(home, damage):
    with closing(Library(home)) as library:
        backups.back_up(library.add(RECORD), "Game")
    damage(library.path)
    Path(f"{library.path}-wal").write_bytes(b"the log")
    before = {path.name: path.read_bytes() for path in home.glob("library.*")}
    with closing(Library(home, recover=True)) as library:
        assert {name: (library.aside / name).read_bytes() for name in before} == before
        assert (library.entries(), backups.restore_lost(library), backups.restore_lost(library)) == (
            [],
            (1, []),
            (0, []),
        )
    assert on_disk(home) == [RECORD]


def test_a_game_that_has_not_been_opened_gets_a_backup_too(library):
    library.add(RECORD)
    backups.fill_in(library)
    assert [files.read_game(each.path) for each in backups.backups(library)] == [RECORD]


def test_a_damaged_backup_gives_way_to_the_one_before(library, home):
    backups.back_up(shelved := library.add(RECORD), "Game")
    (backups.folder_of(library) / f"Game 2999-01-01 {shelved.key}.afvgame").write_text('{"file": "afvcards game", ')
    shelved.delete()
    shelved.erase()
    count, (fault,) = backups.restore_lost(library)
    assert count == 1 and "is damaged" in fault and on_disk(home) == [RECORD]


@pytest.mark.parametrize(
    ("setup", "cause"),
    [
        (f"PRAGMA user_version={LIBRARY_FORMAT + 1}", "newer afvcards"),
        ("PRAGMA locking_mode=EXCLUSIVE; BEGIN EXCLUSIVE", "is locked"),
    ],
)
def test_a_locked_or_too_new_library_is_not_set_aside(home, monkeypatch, setup, cause):
    monkeypatch.setattr("tracker.storage.database._LONG_TIMEOUT_MS", 10)
    Library(home).close()
    with closing(sqlite3.connect(home / "library.sqlite", isolation_level=None)) as other:
        other.executescript(setup)
        with pytest.raises(GameError, match=cause):
            Library(home, recover=True)
    assert [path.name for path in home.iterdir()] == ["library.sqlite"]
