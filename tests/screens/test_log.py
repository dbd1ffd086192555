"""The log, and Game over."""

from types import SimpleNamespace

import pytest

from tests.support.opened import at_card, set_track, show_card
from tests.support.player import Player
from tests.support.table import Table, opening
from tracker.asl.actions.game_over import OpenSecrets
from tracker.asl.actions.gun_moves import SetBoreSight
from tracker.asl.actions.notes import WriteNote
from tracker.asl.actions.tallies import AdjustPoints
from tracker.asl.model import guns
from tracker.asl.new_game import with_guns
from tracker.asl.play_again import play_again
from tracker.core.state import EVERYTHING, TABLE
from tracker.formats.afvgame import Record
from tracker.play.session import Memory
from tracker.storage import files
from tracker.storage import library as library_module
from ui.nodes.actions import Do, Go
from ui.screens.asl.routes import LogPage

GERMAN, RUSSIAN = "PzKpfw VG A: Leader 10-2", "T-34 M43 A: Leader 8-1"


@pytest.fixture
def owner(library):
    player = at_card(library, opening([(1, "PzKpfw VG")], [(1, "T-34 M43")]), "PzKpfw VG A")
    set_track(player, "PzKpfw VG A", "leader", "10-2")
    set_track(player, "T-34 M43 A", "leader", "8-1")
    set_track(player, "T-34 M43 A", "mobility", "bogged")
    player.tap("View", "View: The table's", "Log")
    return player


def at_the_log(owner, seat):
    tablet = show_card(owner.guest(seat), "PzKpfw VG A")
    tablet.tap("Log")
    return tablet


def secrets(player):
    return {GERMAN, RUSSIAN} & set(player.names())


def test_after_the_game_the_owners_log_has_the_secrets_and_his_view_stays(owner):
    assert not secrets(owner) and "T-34 M43 A: Bogged" in owner.text()
    owner.tap("Game over")
    assert "German secret" in owner.reads(GERMAN) and "Bogged" not in owner.text()
    owner.tap("All steps")
    assert secrets(owner) == {GERMAN, RUSSIAN} and "Bogged" in owner.text()
    owner.tap("Back", "Log")
    assert owner.sight.viewer == TABLE and not secrets(owner)


def test_the_owners_game_over_shows_the_tablets_nothing(owner):
    table = at_the_log(owner, "Table")
    owner.tap("Game over")
    assert secrets(owner)
    table.tap("Game over")
    assert not secrets(table) and "both sides" in table.reads("Waiting")


def test_tablets_see_the_other_sides_secrets_only_once_both_have_opened_theirs(owner):
    german, russian, table = (at_the_log(owner, seat) for seat in ("German", "Russian", "Table"))
    before = russian.screen()
    german.tap("Game over", "Open my secrets")
    table.tap("Game over")
    assert (secrets(german), secrets(table), russian.screen()) == ({GERMAN}, set(), before)
    russian.tap("Game over", "Open my secrets")
    assert [secrets(each) for each in (german, russian, table)] == [{GERMAN, RUSSIAN}] * 3
    german.tap("Close my secrets again")
    assert (secrets(russian), secrets(table)) == ({RUSSIAN}, set())


def test_a_side_can_neither_give_the_others_word_nor_redo_it(owner):
    german, russian = at_the_log(owner, "German"), at_the_log(owner, "Russian")
    assert russian.perform(Do(OpenSecrets(side=german.sight.viewer))).startswith("Only German can")
    german.tap("Game over", "Open my secrets", "Back", "Undo")
    russian.tap("Back")
    assert russian.find("Redo").action is None
    russian.tap("Log", "Game over", "Open my secrets")
    assert secrets(russian) == {RUSSIAN}


def test_an_owner_who_plays_a_side_can_open_it_to_the_tablets(owner):
    owner.app.sharing = SimpleNamespace(on=True)
    russian = at_the_log(owner, "Russian")
    russian.tap("Game over", "Open my secrets")
    owner.tap("Game over", "Open to the tablets: German")
    assert secrets(russian) == {GERMAN, RUSSIAN}


def test_secrets_that_were_carried_over_are_listed_as_they_were_at_the_start(library):
    forces = opening([(2, "PzKpfw VG")], [(1, "T-34 M43")])
    table = Table(Memory(with_guns(forces, "German", [(1, "PaK 40")], hidden=True)))
    table.set("PzKpfw VG A", "leader", "10-2")
    table.set("T-34 M43 A", "leader", "8-1")
    table.do(SetBoreSight(gun=guns.guns(table.game.seen_by(EVERYTHING))[0].id, location="H5"))
    table.do(WriteNote(secret_of=table.side("Russian"), text="Mines in G4"))
    owner = Player.at(library, library.add(Record(play_again(table.game, table.history()))))
    show_card(owner, "PzKpfw VG A")
    set_track(owner, "PzKpfw VG A", "leader", "9-1")
    set_track(owner, "PzKpfw VG B", "leader", "9-2")
    russian = at_the_log(owner, "Russian")
    russian.tap("Game over", "Open my secrets")
    assert secrets(russian) == {RUSSIAN} and "Mines in G4" in russian.reads("Note on the game")
    assert "PaK" not in russian.text()
    at_the_log(owner, "German").tap("Game over", "Open my secrets")
    names = russian.names()
    later, at_first = names[: names.index("From the start")], names[names.index("From the start") :]
    assert {"PzKpfw VG A: Leader 9-1", "PzKpfw VG B: Leader 9-2"} <= set(later)
    assert {name for name in at_first if ":" in name} == {GERMAN, RUSSIAN, "7.5cm PaK 40 ?1: Hidden, Bore sight H5"}


def test_the_word_is_stored_and_does_not_outlive_the_game(tmp_path):
    table = Table.of([(1, "PzKpfw VG")])
    table.do(OpenSecrets(side=table.side("German")))
    files.write_game(path := tmp_path / "over.afvgame", table.record())
    assert files.read_game(path).game == table.game
    assert "secrets_open" not in [part[2] for part in play_again(table.game, table.history()).parts()]


def test_a_long_log_comes_in_pages_and_reads_no_more_than_it_needs(library, monkeypatch):
    table = Table.of([(1, "PzKpfw VG")])
    table.set("PzKpfw VG A", "leader", "10-2")
    for _ in range(1000):
        table.do(AdjustPoints(side=table.side("German"), kind="exit", by=1))
    owner = Player.at(library, library.add(Record(table.game, tuple(table.history()))))
    read, read_step = [], library_module.read_step
    monkeypatch.setattr(library_module, "read_step", lambda *args: read.append(1) or read_step(*args))
    owner.perform(Go(LogPage()))
    assert owner.names().count("German: Exit VP +1") == 200 and len(read) < 500
    owner.tap("Oldest")
    assert GERMAN in owner.names() and owner.find("Older").action is None
    owner.tap("Newer")
    assert owner.names().count("German: Exit VP +1") == 200
    read.clear()
    owner.tap("Secrets only")
    assert secrets(owner) == {GERMAN} and len(read) < 10
