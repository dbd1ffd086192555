"""Locks between processes and accounts, drafts that a kill leaves, and other systems' disks."""

import os
import subprocess
import sys
import types
from pathlib import Path

import pytest

from tests.support.table import played
from tracker import GameError
from tracker.storage import files, locks

ADDING = """
import os, sys
from pathlib import Path
from tracker.storage import files
if sys.argv[1:]:
    os.setuid(int(sys.argv[1]))
os.path.realpath = str  # The folders above the test's own are closed to other accounts.
os.umask(0)
path = Path("count")
for _ in range(40):
    with files.locked(path):
        files.write_bytes(path, (path.read_bytes() if path.exists() else b"") + b"x")
"""
posix = pytest.mark.skipif(sys.platform == "win32", reason="these are the locks of Linux and macOS")


@posix
@pytest.mark.parametrize("accounts", [(), (61001, 61002)])
def test_two_processes_with_their_own_tmpdir_lose_no_change_and_leave_nothing(tmp_path_factory, accounts):
    if accounts and os.geteuid():
        pytest.skip("Only root can act as two accounts.")
    folder, temporary = tmp_path_factory.mktemp("shared"), [tmp_path_factory.mktemp("tmp") for _ in range(2)]
    folder.chmod(0o777)
    root = str(Path(files.__file__).parents[2])
    running = [
        subprocess.Popen(
            [sys.executable, "-c", ADDING, *map(str, accounts[place : place + 1])],
            env=os.environ | {"TMPDIR": str(each), "PYTHONPATH": root},
            cwd=folder,
        )
        for place, each in enumerate(temporary)
    ]
    assert [each.wait() for each in running] == [0, 0]
    assert (folder / "count").read_bytes() == b"x" * 80
    assert [path.name for each in (folder, *temporary) for path in each.iterdir()] == ["count"]


@posix
def test_a_lock_keeps_others_off_its_file_alone(tmp_path, monkeypatch):
    monkeypatch.setattr(locks, "_TIMEOUT_S", 0.05)
    for name in "ab":
        (tmp_path / name).write_text(name)
    with files.locked(tmp_path / "a"), files.locked(tmp_path / "b"), pytest.raises(GameError, match="a is in use"):
        files.locked(tmp_path / "a").__enter__()


@posix
def test_drafts_that_a_kill_left_are_swept_up_but_no_other_file(tmp_path):
    files.write_game(game := tmp_path / "game.afvgame", played().record())
    for name in (".afvcards-0123456789abcdef.tmp", ".0123456789abcdef.tmp", ".afvcards-aaaaaaaaaaaaaaaa.tmp"):
        (tmp_path / name).write_bytes(game.read_bytes()[:900])
    (tmp_path / ".fedcba9876543210.tmp").write_text("another program's")
    with (tmp_path / ".afvcards-aaaaaaaaaaaaaaaa.tmp").open("rb") as being_written:
        assert locks.try_to_lock(being_written.fileno())
        files.write_game(game, played().record())
    left = [".afvcards-aaaaaaaaaaaaaaaa.tmp", ".fedcba9876543210.tmp", "game.afvgame"]
    assert sorted(path.name for path in tmp_path.iterdir()) == left


def test_on_macos_files_and_the_library_are_flushed_past_the_drives_cache(tmp_path, library, monkeypatch):
    asked = []
    monkeypatch.setattr(files, "sys", types.SimpleNamespace(platform="darwin"))
    monkeypatch.setitem(sys.modules, "fcntl", types.SimpleNamespace(F_FULLFSYNC=51, fcntl=lambda _, n: asked.append(n)))
    files.write_bytes(tmp_path / "file", b"x")
    with library.reading() as db:
        assert (asked, db.execute("PRAGMA fullfsync").fetchone()) == ([51, 51], (1,))


def test_on_windows_a_pdf_that_a_viewer_holds_is_explained(tmp_path, monkeypatch):
    def denied(*_):
        error = PermissionError(13, "Access is denied")
        error.winerror = 5
        raise error

    (pdf := tmp_path / "cards.pdf").write_bytes(b"%PDF old")
    monkeypatch.setattr(Path, "replace", denied)
    with pytest.raises(GameError, match="open in another program, such as a PDF viewer"):
        files.write_pdf(pdf, b"%PDF new")
    assert [*tmp_path.iterdir()] == [pdf]
