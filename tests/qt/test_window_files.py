"""What the library and files need of the window: drops, Qt's dialogs, closing, and pages that fit a finger."""

import pytest
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication

from tests.support.disk_faults import full_disk
from tests.support.game_files import NAME, mark, names_in_play, status
from tests.support.player import Player
from tests.support.table import played
from tests.support.touch_checks import assert_fit_for_fingers
from tests.support.vasl import SAVE, SCENARIO
from tracker.formats.afvgame import copy_for
from tracker.storage import files

pytestmark = pytest.mark.filterwarnings("ignore:.*QDragEnterEvent")  # Older Qt has only that constructor.
SIZES = pytest.mark.parametrize("size", [(1280, 800), (800, 1280)], ids=["landscape", "portrait"])


@pytest.fixture
def start(open_app):
    return lambda size, table: open_app(size=size, game=lambda library: library.add(table.record()))


def look(finger, name):
    finger.screenshot(f"files-{finger.window.width()}-{name}")
    assert_fit_for_fingers(finger)


def drop(finger, *paths, text=""):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(path) for path in paths])
    data.setText(text)
    how = (Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier)
    for event in (QDragEnterEvent(QPoint(300, 300), *how), QDropEvent(QPointF(300, 300), *how)):
        QApplication.sendEvent(finger.window.windowHandle(), event)
    finger.settle()


@SIZES
def test_the_library_exports_through_the_dialog_which_adds_the_suffix(start, size, tmp_path):
    finger = start(size, table := played())
    finger.tap("Menu", "Game: Library", NAME, "Duplicate", NAME)
    look(finger, "library")
    finger.tap("Export")
    finger.pick_file(tmp_path / "out")
    assert files.read_game(tmp_path / "out.afvgame") == table.record()
    finger.tap(f"{NAME} (copy)", "Delete")
    look(finger, "deleted")
    with finger.app.library.writing() as db:
        db.execute("DROP TABLE deleted")
    finger.tap("Backups")
    finger.wait_for("Damage")
    look(finger, "damage")


@SIZES
def test_a_dropped_save_is_completed_through_the_dialog_and_created(open_app, size, tmp_path):
    (save := tmp_path / "mud.vsav").write_bytes(SAVE)
    (scenario := tmp_path / "mud.json").write_bytes(SCENARIO)
    finger = open_app(size=size)
    drop(finger, save)
    look(finger, "save")
    finger.tap("Add a file")
    finger.pick_file(scenario)
    look(finger, "preview")
    finger.tap("SU-85: More")
    look(finger, "counts")
    finger.tap("7", "Match GE MT", "Search the catalogue")
    finger.search("pz2f")
    look(finger, "match")
    finger.tap("Match German PzKpfw IIF", "German 9-1 Armor Leader")
    look(finger, "leader")
    finger.tap("PzKpfw VG A", "Create the game")
    assert len(names_in_play(Player(finger.app))) == 16


@SIZES
def test_dropped_text_is_previewed(open_app, size):
    finger = open_app(size=size)
    drop(finger, text="<b>Ponyri</b>\n5/7/43\nGerman\n2 x Panther\nRussian\nT-70")
    look(finger, "list")
    assert finger.reads("Name") == "Name <b>Ponyri</b>"
    finger.tap("Match Panther")
    look(finger, "ambiguous")


@SIZES
def test_a_dropped_copy_shows_what_both_have_played(start, size, tmp_path):
    finger = start(size, his := played())
    his.set("T-34/85 B", "fate", "exited")
    files.write_game(path := tmp_path / "back.afvgame", copy_for(his.record(), his.side("German")))
    drop(finger, path)
    look(finger, "merge")
    finger.tap("Back")
    mark(me := Player(finger.app), "PzKpfw IVH B", "ma", "disabled")
    drop(finger, path)
    look(finger, "both")
    finger.tap("Swap my changes for his")
    assert status(me, "T-34/85 B", "fate") == "exited"


@SIZES
def test_the_window_does_not_close_on_unsaved_taps_until_they_are_saved_elsewhere(start, size, tmp_path):
    finger = start(size, played())
    with full_disk(finger.app.library):
        mark(Player(finger.app), "T-34/85 A", "fate", "wreck")
        look(finger, "full")
        assert "disk is full" in finger.reads("Warning")
        assert not finger.window.close() and "Close unsaved" in finger.names()
        look(finger, "unsaved")
        finger.tap("Save elsewhere")
        finger.pick_file(path := tmp_path / "rescued.afvgame")
        assert finger.window.close()
    assert files.read_game(path).game == finger.game
