import sqlite3
from contextlib import closing

import pytest

from tests.support.table import Table, played
from tracker import GameError
from tracker.asl.actions.set_track import SetTrack
from tracker.storage import files, linked_files
from tracker.storage.library import LIBRARY_FORMAT, Library, LibraryGame


def test_each_step_is_on_disk_when_it_returns(library, home):
    table = Table(shelved := library.add(played().record()))
    table.set("PzKpfw IVH B", "ma", "disabled")
    with closing(Library(home)) as second:
        again = Table(LibraryGame(second, shelved.key))
        assert again.record() == table.record()
        assert again.undo() == "PzKpfw IVH B: MA disabled"


def test_a_long_history_comes_back_in_order(library):
    table = Table(library.add(played().record()))
    labels = [table.set("T-34/85 A", "ma", value) for value in ("malfunctioned", "ok", "disabled") * 20]
    assert [step.labels["table"] for step in table.history()[-60:]] == labels


def test_a_window_that_is_behind_reloads_and_says_so(library, home):
    first = Table(shelved := library.add(played().record()))
    with closing(Library(home)) as other:
        second = Table(LibraryGame(other, shelved.key))
        first.set("PzKpfw IVH B", "ma", "disabled")
        with pytest.raises(GameError, match="Another window changed this game"):
            second.undo()
        assert second.game == first.game
        assert second.set("PzKpfw IVH B", "cmg", "disabled")


def test_a_step_that_cannot_be_saved_is_not_made(library):
    table = Table(shelved := library.add(played().record()))
    before = table.record()
    with library.writing() as db:
        db.execute("CREATE TRIGGER full BEFORE INSERT ON steps BEGIN SELECT RAISE(FAIL, 'disk is full'); END")
    with pytest.raises(GameError, match=r"Cannot save to the library .*disk is full"):
        table.set("PzKpfw IVH B", "ma", "disabled")
    assert table.record() == shelved.record() == before


def test_importing_neither_doubles_a_game_nor_overwrites_one(library):
    record = played().record()
    first = library.take_in(record)
    assert library.take_in(record).key == first.key
    Table(first).set("PzKpfw IVH B", "ma", "disabled")
    assert library.take_in(record).key != first.key
    assert Table(first).status("PzKpfw IVH B")["ma"] == "disabled"
    assert [entry.game_id for entry in library.entries()] == [record.game.id] * 2


def test_a_damaged_or_too_new_library_is_named_and_left_alone(home):
    home.mkdir()
    path = home / "library.sqlite"
    with closing(sqlite3.connect(path)) as db:
        db.execute(f"PRAGMA user_version={LIBRARY_FORMAT + 1}")
    for content, cause in ((path.read_bytes(), "made by a newer afvcards"), (b"rubbish" * 999, "not a database")):
        path.write_bytes(content)
        with pytest.raises(GameError, match=cause):
            Library(home)
        assert path.read_bytes() == content


@pytest.fixture
def file(tmp_path):
    files.write_game(tmp_path / "game.afvgame", played().record())
    return tmp_path / "game.afvgame"


def test_a_linked_file_is_resumed_and_catches_up_after_a_kill(library, file):
    table = Table(first := linked_files.open_file(library, file))
    table.set("PzKpfw IVH B", "ma", "disabled")
    resumed = Table(again := linked_files.open_file(library, file))
    linked_files.write_back(again)
    assert again.key == first.key
    assert files.read_game(file) == resumed.record() == table.record()
    assert linked_files.open_file(library, file).key == first.key


def test_a_file_changed_elsewhere_is_left_alone_and_opens_as_another_game(library, file):
    table = Table(mine := linked_files.open_file(library, file))
    table.set("PzKpfw IVH B", "ma", "disabled")
    with files.editing(file) as elsewhere:
        elsewhere.do(SetTrack(vehicle=table.vehicle("T-34/85 A").id, track="fate", value="wreck"))
    theirs = file.read_bytes()
    with pytest.raises(GameError, match="changed elsewhere and has been left alone"):
        linked_files.write_back(mine)
    assert file.read_bytes() == theirs
    assert Table(linked_files.open_file(library, file)).status("T-34/85 A")["fate"] == "wreck"
    assert Table(mine).status("PzKpfw IVH B")["ma"] == "disabled"


def test_a_duplicate_is_a_game_of_its_own_with_the_same_history(library):
    record = played().record()
    library.add(record)
    copies = [library.duplicate(record).record() for _ in range(2)]
    assert [entry.name for entry in library.entries()] == ["Łódź, Курск (copy 2)", "Łódź, Курск (copy)", "Łódź, Курск"]
    assert copies[0].steps == record.steps and len({entry.game_id for entry in library.entries()}) == 3


def test_a_deleted_game_stays_whole_until_it_is_erased(library):
    shelved = library.add(record := played().record())
    assert not shelved.erase()
    shelved.delete()
    assert (library.entries(), len(library.entries(deleted=True))) == ([], 1)
    shelved.bring_back()
    assert len(library.entries()) == 1 and shelved.record() == record
    shelved.delete()
    assert shelved.erase() and library.entries() == library.entries(deleted=True) == []


def test_a_tap_in_another_window_brings_a_deleted_game_back(library):
    table = Table(shelved := library.add(played().record()))
    LibraryGame(library, shelved.key).delete()
    table.undo()
    assert len(library.entries()) == 1


def test_one_damaged_game_keeps_no_other_off_the_list(library):
    broken, _ = (library.add(played().record()) for _ in range(2))
    with library.writing() as db:
        db.execute("UPDATE parts SET value = '{' WHERE game = ?", (broken.key,))
    assert [entry.name for entry in library.entries()] == ["Łódź, Курск", "Game"]
    with pytest.raises(GameError, match="damaged in the library"):
        broken.load()
