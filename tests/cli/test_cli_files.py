"""Importing, merging and CSV on the command line."""

import json
import shlex
from pathlib import Path

import pytest

from tests.support.vasl import PASSWORD, SAVE, SCENARIO, piece, vsav
from tracker.imports.counters import HIDDEN_NOTICE, STATUS_NOTICE
from ui.cli.main import main


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    Path("mud.vsav").write_bytes(SAVE)
    Path("mud.json").write_bytes(SCENARIO)

    def command(line, status=0):
        assert main(shlex.split(line)) == status, capsys.readouterr()
        return capsys.readouterr()

    return command


def vehicles(run, file):
    return json.loads(run(f"show {file} --json").out)["vehicles"]


def test_a_save_and_its_scenario_make_a_game_and_all_that_is_left_out_is_said(run, home):
    out, err = run("import mud.vsav mud.json -o g.afvgame")
    assert out.splitlines()[:4] == ["Wrote g.afvgame.", "Mud & Steel · March 1944", "Russian", "  4 × T-34/85 · elite"]
    for words in (HIDDEN_NOTICE, STATUS_NOTICE, '"GE MT" matches no card', "SU-85", "--elite-ss", "9-1 Armor Leader"):
        assert words in err
    assert len(vehicles(run, "g.afvgame")) == 9 and not home.exists()


def test_a_scenario_alone_gives_one_of_each_and_the_options_are_heeded(run):
    assert "one of each type" in run("import mud.json -o g.afvgame").err and len(vehicles(run, "g.afvgame")) == 4
    assert "Add --force" in run("import mud.vsav -o g.afvgame", 1).err
    assert "mud · June 1944" in run("import mud.vsav --date 6/44 --elite-ss -o g.afvgame --force").out
    assert [each["name"] for each in vehicles(run, "g.afvgame") if each["elite"]] == ["PzKpfw VG"]


def test_a_preview_writes_nothing(run):
    assert "4 × T-34/85" in run("import mud.vsav --preview -o g.afvgame").out and not Path("g.afvgame").exists()
    assert "-o FILE" in run("import mud.vsav", 2).err


def test_a_save_of_hidden_pieces_is_answered_like_an_empty_one(run):
    answers = []
    for pieces in ([], [piece("PzKw IVH", "ge/veh/pzivh", "2584", hidden=True)]):
        Path("mud.vsav").write_bytes(vsav(*pieces))
        answers.append(run("import mud.vsav -o g.afvgame --force"))
    assert answers[0] == answers[1] and PASSWORD not in Path("g.afvgame").read_text(encoding="utf-8")


def test_an_ambiguous_list_names_its_lines_and_writes_nothing(run):
    Path("ob.txt").write_text("5/7/43\nGerman\n2 x Panther\n3 x Pz IVH\n8 x 4-6-7")
    err = run("import ob.txt -o g.afvgame", 1).err
    assert 'Line 3: "Panther" could be' in err and 'Line 1: "5/7/43" could be' in err and not Path("g.afvgame").exists()
    Path("ob.txt").write_text("5/7/43\nGerman\n2 x Panther D\n3 x Pz IVH\n8 x 4-6-7")
    assert 'Line 5: 8 × German "4-6-7" matches no card' in run("import ob.txt --date 7/43 -o g.afvgame").err


def test_a_question_about_a_list_stops_the_import_unless_it_is_taken_as_read(run):
    Path("ob.txt").write_text("German\n3 x Pz IVH A, B\n2 x PaK 40\nIt was raining")
    assert "Line 2: 3 × PzKpfw IVH cannot have 2 letters" in run("import ob.txt --preview", 1).err
    out, err = run("import ob.txt --preview --as-read")
    assert "Line 3: 2 x PaK 40  ->  German: 2 × 7.5cm PaK 40" in out
    assert "cannot have 2 letters" in err and 'Line 4: "It was raining" is left out.' in err


def test_a_name_that_is_nearly_a_type_s_stops_the_import_and_any_other_is_left_out(run):
    Path("ob.txt").write_text("German\n3 x Pz IVH\n2 x Tigre I")
    assert '"Tigre I" matches no card. It may be PzKpfw VIE.' in run("import ob.txt -o g.afvgame", 1).err
    Path("ob.txt").write_text("German\n3 x Pz IVH\n2 x Maus")
    assert '"Maus" matches no card. It is left out' in run("import ob.txt -o g.afvgame").err


def test_a_copy_that_comes_back_is_merged_as_one_step_unless_both_have_played_on(run):
    run("import mud.json -o mine.afvgame")
    run("set mine.afvgame Panther A leader 9-1")
    run("export mine.afvgame --side Russian -o his.afvgame")
    assert "nothing new" in run("merge mine.afvgame his.afvgame").out
    run("set his.afvgame SU-85 A mobility bogged")
    assert run("merge mine.afvgame his.afvgame").out.endswith("as one step.\n  SU-85 A: Bogged\n")
    run("set his.afvgame SU-85 A mobility mired")
    run("set mine.afvgame Panther A ma disabled")
    assert "both been played on" in run("merge mine.afvgame his.afvgame", 1).err
    run("merge mine.afvgame his.afvgame --theirs")
    assert vehicles(run, "mine.afvgame")[-1]["tracks"].items() >= {"ma": "ok", "leader": "9-1"}.items()
    assert run("undo mine.afvgame").out == "Undone: Opponent's changes.\n"


def test_csv_follows_the_side_and_never_replaces_a_game(run):
    run("import mud.json -o g.afvgame")
    run("set g.afvgame Panther A leader 9-1")
    for sheet in ("roster", "log"):
        for side in ("German", "Russian"):
            run(f"csv g.afvgame {sheet} --side {side} -o out.csv")
            assert (b"9-1" in Path("out.csv").read_bytes()) == (side == "German")
    run("import g.afvgame -o other.csv")
    assert "is a game" in run("csv g.afvgame log -o other.csv", 1).err
