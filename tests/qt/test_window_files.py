"""The library, imports, the opponent's copy and disk faults, by touch."""

import os
import shutil

import pytest
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication

from tests.qt.test_window import SIZES
from tests.support.disk_faults import full_disk, garble, read_only
from tests.support.table import Table, played
from tests.support.touch_checks import assert_fit_for_fingers
from tests.support.vasl import SAVE, SCENARIO
from tracker.asl.model import force
from tracker.formats.afvgame import copy_for
from tracker.imports.counters import HIDDEN_NOTICE
from tracker.play.session import Memory
from tracker.storage import backups, files, linked_files
from tracker.storage.library import Library
from ui.qt import play
from ui.qt.tap import Tap

pytestmark = pytest.mark.filterwarnings("ignore:.*QDragEnterEvent")  # Older Qt has only that constructor.
NAME = "Łódź, Курск"


@pytest.fixture
def start(open_app):
    return lambda size=(1280, 800): open_app(size=size, game=lambda library: library.add(played().record()))


def look(finger, name):
    finger.screenshot(f"files-{finger.window.width()}-{name}")
    assert_fit_for_fingers(finger)


def drop(finger, *paths):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(path) for path in paths])
    how = (Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier)
    for event in (QDragEnterEvent(QPoint(300, 300), *how), QDropEvent(QPointF(300, 300), *how)):
        QApplication.sendEvent(finger.window.windowHandle(), event)
    finger.settle()


def warning(finger):
    taps = finger.window.findChildren(Tap)
    return next((tap.face.text for tap in taps if tap.isVisible() and tap.accessibleName() == "Warning"), None)


def names_in_play(finger):
    return [each.name for each in force.vehicles(finger.window.play.sight)]


@SIZES
def test_the_library_renames_duplicates_exports_deletes_and_brings_back(start, size, tmp_path):
    finger = start(size)
    finger.tap("Menu")
    look(finger, "menu")
    finger.tap("Game: Library", NAME, "Duplicate", f"{NAME} (copy)", "Rename")
    finger.type("Text", "Rematch", enter=True)
    finger.tap("Rematch")
    look(finger, "library")
    finger.tap("Export")
    finger.pick_file(tmp_path / "out")
    assert files.read_game(tmp_path / "out.afvgame").game.seen_by("table").name == "Rematch"
    finger.tap("Rematch", "Delete")
    look(finger, "deleted")
    assert "Rematch" not in finger.names()
    finger.tap("Undo", NAME, "Delete", "Deleted", NAME, "Bring back", "Rematch", "Delete", "Deleted", "Rematch")
    finger.tap("Erase for good", "Erase", "Backups")
    look(finger, "backups")
    finger.tap("Back")
    look(finger, "start")
    finger.tap("Library", NAME, "Continue")
    assert finger.reads("T-34/85 B") == "B Bogged" and len(finger.window.play.shelved.library.entries()) == 1


@SIZES
def test_a_dropped_save_and_its_scenario_are_previewed_completed_and_created(open_app, size, tmp_path):
    (save := tmp_path / "mud.vsav").write_bytes(SAVE)
    (scenario := tmp_path / "mud.json").write_bytes(SCENARIO)
    finger = open_app(size=size)
    drop(finger, save)
    assert HIDDEN_NOTICE in finger.reads("Remarks") and finger.reads("Date") == "Date Choose a date"
    drop(finger, scenario)
    look(finger, "preview")
    assert "How many?" in finger.reads("SU-85") and finger.window.play is None
    finger.tap("SU-85: 2", "Match GE MT", "Search the catalogue")
    finger.type("Search", "pz2f")
    look(finger, "match")
    finger.tap("Match German PzKpfw IIF", "German 9-1 Armor Leader", "PzKpfw VG A", "Create the game")
    table = Table(Memory(finger.window.play.session.game))
    assert finger.reads("Game").startswith("Mud & Steel March 1944") and len(names_in_play(finger)) == 11
    assert table.status("PzKpfw VG A")["leader"] == "9-1" and table.vehicle("PzKpfw VG A").when.elite


def test_a_scenario_from_the_menu_asks_for_counts_and_replaces_no_game(start, tmp_path):
    (scenario := tmp_path / "mud.json").write_bytes(SCENARIO)
    finger = start()
    finger.tap("Menu", "File: Import")
    finger.pick_file(scenario)
    look(finger, "counts")
    finger.tap("SU-85: 0", "PzKpfw IVH: More", "8", "PzKpfw VG", "Side: Russian")
    assert finger.reads("Create the game") == "Create the game 10 vehicles"
    finger.tap("Create the game", "Russian: PzKpfw VG", "Menu", "Game: Start screen", NAME)
    assert finger.reads("T-34/85 B") == "B Bogged"


@SIZES
def test_a_pasted_list_asks_about_what_is_ambiguous(open_app, size):
    finger = open_app(size=size)
    finger.tap("Paste a list", "OK")
    assert finger.notice() == "The list is empty."
    finger.write("<b>Ponyri</b>\n5/7/43\nGerman\n2 x Panther\nRussian\nT-70")
    assert 'Line 2: "5/7/43" could be May 1943 or July 1943' in finger.reads("Date doubt")
    finger.tap("Match Panther")
    look(finger, "ambiguous")
    finger.tap("PzKpfw VD", "Date", "Month: Jul", "Create the game")
    assert finger.reads("Game").startswith("<b>Ponyri</b> July 1943")
    assert names_in_play(finger) == ["PzKpfw VD A", "PzKpfw VD B", "T-70 A"]


@SIZES
def test_two_players_mail_a_game_back_and_forth(start, open_app, size, tmp_path):
    me, him = start(size), open_app(tmp_path / "his home", size)
    me.tap("Menu", "Send: Export for my opponent", "Russian")
    me.pick_file(out := tmp_path / "out.afvgame")
    drop(him, out)
    assert b"9-1" not in out.read_bytes() and "copy for Russian" in him.notice() and "copy for" in him.reads("Game")
    him.tap("T-34/85 A", "Fate: Wreck", "Menu", "Send: Export for my opponent")
    him.pick_file(back := tmp_path / "back.afvgame")
    drop(me, back)
    look(me, "merge")
    assert "T-34/85 A: Wreck" in me.names()
    me.tap("Continue my game")
    look(me, "merged")
    assert me.notice() == "Opponent's changes T-34/85 A: Wreck" and me.reads("Undo") == "Undo Opponent's changes"
    assert Table(me.window.play.shelved).status("PzKpfw IVH A")["leader"] == "9-1"

    him.tap("T-34/85 B", "Fate: Exited", "Menu", "Send: Export for my opponent")
    him.pick_file(again := tmp_path / "again.afvgame")
    me.tap("PzKpfw IVH B", "MA: Disabled")
    drop(me, again)
    look(me, "both")
    assert {"You have both played on", "T-34/85 B: Exited", "PzKpfw IVH B: MA disabled"} <= set(me.names())
    me.tap("Go on with mine")
    assert me.reads("T-34/85 B") == "B Bogged"
    assert [entry.copy_for for entry in me.window.play.shelved.library.entries()] == [None, "German"]


def test_a_side_s_copy_saved_over_my_file_is_offered_and_a_file_changed_elsewhere_opens_apart(open_app, tmp_path):
    table, path = played(), tmp_path / "game.afvgame"
    files.write_game(path, table.record())
    finger = open_app(game=lambda library: linked_files.open_file(library, path))
    table.set("T-34/85 A", "fate", "wreck")
    files.write_game(path, copy_for(table.record(), table.side("German")))
    finger.tap("Menu", "Game: Start screen", "Open a file")
    finger.pick_file(path)
    assert "Continue my game" in finger.names()
    files.write_game(path, table.record())
    finger.tap("Back", "Open a file")
    finger.pick_file(path)
    assert "no game of yours was changed" in finger.notice() and len(finger.window.play.shelved.library.entries()) == 2


def test_the_roster_and_the_log_export_as_the_view_shows_them(start, tmp_path):
    finger = start()
    finger.tap("Menu", "View: The table's")
    for sheet in ("Roster", "Log"):
        finger.tap("Menu", f"Send: {sheet} CSV")
        finger.pick_file(tmp_path / sheet)
        content = (tmp_path / f"{sheet}.csv").read_bytes()
        assert b"Bogged" in content and b"9-1" not in content


@SIZES
def test_on_a_full_disk_a_warning_stays_up_play_goes_on_and_saving_resumes(start, size, qtbot, monkeypatch):
    monkeypatch.setattr(play, "RETRY_MS", 10)
    finger = start(size)
    shelved = finger.window.play.shelved
    with full_disk(shelved.library):
        finger.tap("T-34/85 A", "Fate: Wreck", "German: PzKpfw IVH", "All vehicles")
        look(finger, "full")
        assert finger.reads("T-34/85 A") == "A Wreck" and "not saved" in finger.reads("Game")
        assert not finger.window.close() and "Close unsaved" in finger.names()
        look(finger, "unsaved")
        assert "disk is full" in warning(finger)
    qtbot.waitUntil(lambda: warning(finger) is None)
    assert Table(shelved).status("T-34/85 A")["fate"] == "wreck" and finger.window.close()


@pytest.mark.skipif(os.name != "posix", reason="an open library cannot be removed there")
def test_when_the_library_s_folder_vanishes_the_game_is_saved_elsewhere(start, home, tmp_path):
    finger = start()
    shutil.rmtree(home)
    finger.tap("T-34/85 A", "Fate: Wreck", "Menu", "Game: Start screen", "New CoH game")
    assert "Leave it unsaved" in finger.names()
    finger.tap("Save elsewhere")
    finger.pick_file(path := tmp_path / "rescued.afvgame")
    finger.tap("Continue", "T-34/85 B", "Fate: Exited")
    assert "Every tap is saved to rescued.afvgame" in warning(finger)
    assert files.read_game(path) == finger.window.play.record()


def test_when_a_file_s_folder_vanishes_a_warning_stays_up_until_it_is_saved_elsewhere(open_app, tmp_path, qtbot):
    (stick := tmp_path / "stick").mkdir()
    files.write_game(stick / "game.afvgame", played().record())
    finger = open_app(game=lambda library: linked_files.open_file(library, stick / "game.afvgame"))
    shutil.rmtree(stick)
    finger.tap("T-34/85 A", "Fate: Wreck")
    qtbot.waitUntil(lambda: bool(warning(finger)))
    finger.tap("T-34/85 B", "Fate: Exited")
    assert "still saved in the library" in warning(finger)
    finger.tap("Save elsewhere")
    finger.pick_file(path := tmp_path / "moved.afvgame")
    finger.tap("Undo")
    finger.window.close()
    assert warning(finger) is None and files.read_game(path) == finger.window.play.record()


def test_a_read_only_library_opens_under_a_warning(start, open_app, monkeypatch, tmp_path):
    start().window.close()
    with read_only(monkeypatch):
        finger = open_app()
        finger.tap("T-34/85 A", "Fate: Wreck")
        assert "readonly" in warning(finger) and finger.reads("T-34/85 A") == "A Wreck"
    assert finger.window.close()


@SIZES
def test_after_damage_the_backups_are_offered(start, open_app, home, size, tmp_path, monkeypatch):
    finger = start()
    finger.tap("T-34/85 A", "Fate: Wreck")
    finger.window.close()
    finger.window.play.shelved.library.close()
    garble(home / "library.sqlite")
    monkeypatch.setattr("tests.conftest.Library", lambda folder: Library(folder, recover=True))
    finger.window.play = None
    finger = open_app(size=size)
    look(finger, "damage")
    assert next(home.glob("damaged *")).name in finger.reads("Damage")
    finger.tap("Restore all", "Back", "Continue")
    assert finger.reads("T-34/85 A") == "A Wreck"


def test_damage_met_in_play_sets_the_library_aside_and_keeps_the_open_game(start, home):
    finger = start()
    library = finger.window.play.shelved.library
    backups.back_up(library.add(Table.of().record()), "Another")
    with library.writing() as db:
        db.execute("DROP TABLE parts")
    finger.tap("T-34/85 A", "Fate: Wreck")
    assert {"Damage", "Another"} <= set(finger.names()) and len(list(home.glob("damaged */library.sqlite"))) == 1
    finger.tap("Back")
    assert warning(finger) is None and finger.reads("T-34/85 A") == "A Wreck"
    assert finger.window.play.shelved.record() == finger.window.play.record()
    assert len(finger.window.play.record().steps) == len(played().history()) + 1
