"""Starting the app on machines that lack something."""

import ctypes
import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.table import played
from tracker import GameError
from tracker.storage import files
from ui.qt import preflight

ROOT = Path(__file__).parents[2]
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="other systems come with a display and its libraries")


def start(*arguments, **variables):
    bare = {name: value for name, value in os.environ.items() if "DISPLAY" not in name and name != "QT_QPA_PLATFORM"}
    command = [sys.executable, "-m", "ui", *arguments]
    done = subprocess.run(command, env=bare | variables, capture_output=True, text=True, timeout=60)
    assert done.returncode == 1 and done.stderr.count("\n") == 1, done.stderr
    return done.stderr


@linux_only
def test_with_no_display_it_says_what_to_do():
    assert "needs a display" in start()


@linux_only
def test_where_qt_would_abort_there_is_a_sentence_instead():
    assert "Qt cannot start" in start(QT_QPA_PLATFORM="no-such-platform")


@linux_only
def test_a_missing_system_library_is_named_with_the_line_that_installs_it(monkeypatch):
    def missing(path):
        raise OSError("libEGL.so.1: cannot open shared object file: No such file or directory")

    monkeypatch.setattr(ctypes, "CDLL", missing)
    with pytest.raises(GameError, match=r"libEGL.so.1 is missing.*apt-get install libegl1"):
        preflight.check()


def test_the_readme_and_ci_install_the_libraries_that_the_app_names():
    for name in ("README.md", ".ci/run"):
        assert preflight.SYSTEM_PACKAGES in (ROOT / name).read_text(encoding="utf-8")


def test_a_damaged_file_is_explained_before_any_window_opens(tmp_path):
    (path := tmp_path / "game.afvgame").write_text('{"file": "afvcards game", "form')
    assert "game.afvgame is damaged" in start(str(path), QT_QPA_PLATFORM="offscreen")


def test_a_file_still_opens_where_the_library_is_damaged_and_the_damage_is_told(tmp_path, home):
    files.write_game(path := tmp_path / "game.afvgame", played().record())
    home.mkdir()
    (home / "library.sqlite").write_bytes(b"rubbish" * 999)
    script = """
import sys
from PySide6.QtCore import QTimer
from tests.support.finger import Finger
from ui.cli.main import main
from ui.qt.launch import application
app = application()
def look():
    finger = Finger(next(each for each in app.topLevelWidgets() if each.isVisible()))
    print("Damage" in finger.names(), end=" ")
    finger.tap("Back", "T-34/85 A", "Fate: Wreck")
    finger.window.close()
QTimer.singleShot(0, look)
print(main(sys.argv[1:]))
"""
    done = subprocess.run([sys.executable, "-c", script, path], capture_output=True, text=True, timeout=60, cwd=ROOT)
    assert done.stdout == "True 0\n" and b"wreck" in path.read_bytes(), done.stderr


def test_reopening_a_game_loads_neither_the_catalogue_nor_the_importers_nor_the_pdf_library(library):
    library.add(played().record())
    script = """
import sys
from PySide6.QtCore import QTimer
from cards_data.catalogue import cards_of
from ui.cli.main import main
from ui.qt.launch import application
app = application()
QTimer.singleShot(0, lambda: (print(app.topLevelWidgets()[0].app.game.game.kind, end=" "), app.quit()))
main([])
print(cards_of.cache_info().currsize, "reportlab" in sys.modules, "tracker.imports" in sys.modules)
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, timeout=60)
    assert done.stdout == "asl 0 False False\n", done.stderr
