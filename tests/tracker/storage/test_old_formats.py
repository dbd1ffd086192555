"""Whatever a release stored opens whole in every later one. The fixtures are never rewritten."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.support.table import Table
from tracker.asl.actions.card_changes import correcting, corrections
from tracker.asl.actions.clock import clock_words
from tracker.asl.actions.notes import note_lines
from tracker.asl.actions.tallies import tallies
from tracker.asl.model import force, pieces
from tracker.asl.model.scenario_card import scenario_card
from tracker.asl.model.sides import clock_of, date_and_theater
from tracker.asl.model.table_cards import vehicle_cards
from tracker.asl.rules.due import due_list
from tracker.asl.rules.points import scores
from tracker.coh.track import commanders, round_number
from tracker.core.state import EVERYTHING, TABLE
from tracker.errors import GameError, NotSaved
from tracker.formats.afvgame import FORMAT, decode, encode
from tracker.formats.upgrades import UPGRADES
from tracker.play.session import Memory
from tracker.storage import files
from tracker.storage.library import LIBRARY_FORMAT, Library, LibraryGame
from tracker.storage.own_cards import OwnCards
from ui.cli.main import main

FIXTURES = Path(__file__).parents[2] / "fixtures"


def opened(name):
    record = files.read_game(FIXTURES / name)
    return Table(Memory(record.game, record.steps))


def test_a_format_1_asl_game():
    table = opened("format-1-asl.afvgame")
    assert table.game.seen_by(TABLE).name == "Łódź, Курск"
    assert table.row("PzKpfw IVH A").items() >= {"APCR": "A4", "Leader": "9-1"}.items()
    assert table.row("PzKpfw IVH B").items() >= {"APCR": "Depleted", "Smoke": "s8"}.items()
    assert table.row("T-34/85 B").items() >= {"APCR": "A6", "Mobility": "Mired"}.items()
    assert table.status("PzKpfw IVH A", TABLE)["leader"] == "none"
    assert table.status("SdKfz 7/1 A")["trailer"] == "gone"
    assert (table.next_label("undo"), table.redo()) == ("PzKpfw IVH B: APCR depleted", "T-34/85 A: Burning wreck")


def test_a_format_1_coh_game():
    sight = opened("format-1-coh.afvgame").game.seen_by(TABLE)
    assert [(who.caps, who.next_round, len(who.losses)) for who in commanders(sight)] == [(4, 6, 2), (7, 7, 0)]
    assert round_number(sight) == 2


def library_from(name, folder):
    with closing(sqlite3.connect(folder / "library.sqlite")) as db:
        db.executescript((FIXTURES / name).read_text(encoding="utf-8"))
    return closing(Library(folder))


def test_a_format_1_library(tmp_path):
    with library_from("format-1-library.sql", tmp_path) as library:
        games = [LibraryGame(library, entry.key) for entry in library.entries()]
        assert [game.record() for game in games] == [
            opened(f"format-1-{kind}.afvgame").record() for kind in ("asl", "coh")
        ]
        assert "german/pzkpfw-ivh" in games[0].screen()["card"]
        with library.reading() as db:
            assert db.execute("PRAGMA user_version").fetchone() == (LIBRARY_FORMAT,)


def test_a_format_1_game_takes_today_s_cards_and_keeps_its_status():
    table = opened("format-1-asl.afvgame")
    before = [table.status(name) for name in ("PzKpfw IVH A", "PzKpfw IVH B", "SdKfz 7/1 A", "T-34/85 B")]
    assert table.do(correcting(corrections(table.game.seen_by(TABLE)))) == "3 cards corrected"
    assert [table.status(name) for name in ("PzKpfw IVH A", "PzKpfw IVH B", "SdKfz 7/1 A", "T-34/85 B")] == before


def test_a_format_2_game_with_a_changed_card_and_an_own_type():
    table = opened("format-2-asl.afvgame")
    assert table.row("M4A2 A").items() >= {"BMG": "BF30", "APCR": "A4", "Low Ammo": "Low"}.items()
    assert table.row("Maus A").items() >= {"MA": "128L", "Leader": "9-2"}.items()
    assert table.vehicle("PzKpfw IVH(g) A").card.users == ("romanian", "hungarian", "bulgarian")
    assert table.redo() == "M4A2: back as listed" and "APCR" not in table.row("M4A2 A")


def test_a_format_2_library(tmp_path):
    with library_from("format-2-library.sql", tmp_path) as library:
        (entry,) = library.entries()
        assert LibraryGame(library, entry.key).record() == opened("format-2-asl.afvgame").record()
        with library.reading() as db:
            assert db.execute("PRAGMA user_version").fetchone() == (LIBRARY_FORMAT,)


def test_a_read_only_format_2_library_opens_and_keeps_its_format(tmp_path, monkeypatch):
    with library_from("format-2-library.sql", tmp_path) as library, library.writing() as db:
        db.execute("PRAGMA user_version=2")
    connect = sqlite3.connect
    monkeypatch.setattr(sqlite3, "connect", lambda path, **how: connect(f"file:{path}?mode=ro", uri=True, **how))
    with closing(Library(tmp_path)) as library:
        (entry,) = library.entries()
        assert LibraryGame(library, entry.key).record() == opened("format-2-asl.afvgame").record()
        with library.reading() as db:
            assert db.execute("PRAGMA user_version").fetchone() == (2,)
        with pytest.raises(NotSaved):
            LibraryGame(library, entry.key).delete()


@pytest.mark.parametrize("path", sorted(FIXTURES.glob("*.afvgame")), ids=lambda path: path.name)
def test_an_old_file_is_written_in_today_s_format_with_nothing_lost(path):
    written = json.loads(encode(files.read_game(path)))
    assert written == {**json.loads(path.read_bytes()), "format": FORMAT}


def test_a_file_passes_through_every_later_format_before_it_is_validated(monkeypatch):
    assert list(UPGRADES) == list(range(1, FORMAT))
    old = json.loads((FIXTURES / "format-1-coh.afvgame").read_bytes())
    old["log"] = old.pop("history")

    def renaming(before, after):
        return lambda data: {after if name == before else name: value for name, value in data.items()}

    expected = files.read_game(FIXTURES / "format-1-coh.afvgame")
    monkeypatch.setitem(UPGRADES, 1, renaming("log", "steps"))
    monkeypatch.setitem(UPGRADES, 2, renaming("steps", "history"))
    assert decode(json.dumps(old).encode(), "old.afvgame") == expected


@pytest.mark.parametrize("number", [0, True, 1.0, "2", None, [1]])
def test_a_format_that_is_no_format_s_number_is_damage(number):
    data = {**json.loads((FIXTURES / "format-1-coh.afvgame").read_bytes()), "format": number}
    with pytest.raises(GameError, match=r"is damaged \(format"):
        decode(json.dumps(data).encode(), "old.afvgame")


def test_own_cards_of_format_1(tmp_path):
    (tmp_path / "own-cards.json").write_bytes((FIXTURES / "format-1-own-cards.json").read_bytes())
    own = OwnCards(tmp_path).read()
    assert [(card.name, card.weapons[0].caliber) for card in own.types] == [("Maus", 128)]
    assert own.notes == {"german/pzkpfw-vib": "Łódź\nКурск", "German note K": "Picked crews."}


def test_a_format_2_game_with_a_clock_rules_points_and_secrets():
    table = opened("format-2-asl-rules.afvgame")
    sight = table.game.seen_by(EVERYTHING)
    assert clock_words(sight, clock_of(sight)) == "Turn 2, German: Rally"
    assert table.row("PzKpfw IIIL A").items() >= {"Schuerzen": "Fitted", "Hatch": "BU"}.items()
    assert table.row("T-34 M43 B").items() >= {"Leader": "6+1", "Low Ammo": "–"}.items()
    assert table.status("PzKpfw IIIL A", TABLE)["schuerzen"] == "none"
    assert table.vehicle("PzKpfw VIE ?1").hidden and table.status("SPW 251/1 A")["passengers"] == "squad"
    assert [(each.casualty, each.exit) for each in scores(sight, force.vehicles(sight))] == [(0, 1), (2, 0)]
    assert ([each.figure for each in tallies(sight)], note_lines(sight)) == (["7 of 10"], ["Rain\nfrom turn 4"])
    assert [due.what for due in due_list(sight, vehicle_cards(sight)) if due.now] == []
    assert table.last_story()[:2] == ["PzKpfw IIIL B: not repaired", "Repair MA: dr 3."]


FORMAT_3_KINDS = ("waterloo", "coh", "asl")


def test_a_format_3_game_with_guns_a_scenario_and_attacks_that_wait():
    table = opened("format-3-asl.afvgame")
    sight = table.game.seen_by(EVERYTHING)
    card = scenario_card(sight)
    assert (card.number, card.turns, card.half_turn, card.ground) == ("F 3", 7, True, "mud")
    assert card.victory == "Hold the crossroads.\nŁódź, Курск" and card.sides["German"].san == 3
    guns = {each.name: each for each in pieces.pieces(sight) if each.kind == "gun"}
    assert guns["8.8cm PaK 43 ?1"].hidden and guns["8.8cm PaK 43 ?1"].parts["bore_sight"] == "K7"
    assert guns["M1 57mm AT Gun A"].towed_by.name == "M3 ht A" and guns["7.5cm PaK 40 A"].gone
    waiting = {due.what for due in due_list(sight, pieces.cards(sight))}
    assert waiting >= {"To Kill roll", "Unfinished attack", "IFT attack"}
    table.redo()
    assert date_and_theater(table.game.seen_by(TABLE)).theater == "desert"


def test_format_3_games_of_conflict_of_heroes_and_waterloo(capsys):
    sight = opened("format-3-coh.afvgame").game.seen_by(TABLE)
    assert [who.caps for who in commanders(sight)] == [5, 7]
    assert main(["show", str(FIXTURES / "format-3-waterloo.afvgame"), "--json"]) == 0
    armies = json.loads(capsys.readouterr().out)["armies"]
    assert [armies[side]["eliminated"] for side in ("french", "paa")] == [9, 4]


def records_in(library):
    return [LibraryGame(library, entry.key).record() for entry in library.entries()]


def test_a_format_3_library(tmp_path):
    with library_from("format-3-library.sql", tmp_path) as library:
        assert records_in(library) == [opened(f"format-3-{kind}.afvgame").record() for kind in FORMAT_3_KINDS]


def test_a_whole_library_that_format_3_exported(player):
    player.tap("Import")
    player.pick_file(FIXTURES / "format-3-library.afvlibrary")
    assert records_in(player.app.library) == [opened(f"format-3-{kind}.afvgame").record() for kind in FORMAT_3_KINDS]
    assert [gun.name for gun in player.app.own.now.guns] == ["7.5cm PaK 40 copy"]


def test_own_cards_of_format_3(tmp_path):
    (tmp_path / "own-cards.json").write_bytes((FIXTURES / "format-3-own-cards.json").read_bytes())
    assert [(gun.name, gun.weapon.caliber) for gun in OwnCards(tmp_path).read().guns] == [("7.5cm PaK 40 copy", 88)]
