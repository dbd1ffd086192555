"""Whatever a release stored opens whole in every later one. The fixtures are never rewritten."""

import sqlite3
from contextlib import closing
from pathlib import Path

from tests.table import Table
from tracker import files
from tracker.coh.track import commanders, round_number
from tracker.library import Library, Shelved
from tracker.session import Memory
from tracker.state import TABLE

FIXTURES = Path(__file__).parent / "fixtures"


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


def test_a_format_1_library(tmp_path):
    with closing(sqlite3.connect(tmp_path / "library.sqlite")) as db:
        db.executescript((FIXTURES / "format-1-library.sql").read_text(encoding="utf-8"))
    with closing(Library(tmp_path)) as library:
        games = [Shelved(library, entry.key) for entry in library.entries()]
        assert [game.record() for game in games] == [
            opened(f"format-1-{kind}.afvgame").record() for kind in ("asl", "coh")
        ]
        assert "german/pzkpfw-ivh" in games[0].screen()["card"]
