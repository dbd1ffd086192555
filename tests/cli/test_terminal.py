"""What reaches a terminal, a full disk or a Windows pipe."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.table import played
from tracker.asl.actions.notes import WriteNote
from tracker.core.state import EVERYTHING
from tracker.formats.afvgame import encode
from tracker.formats.spreadsheet import roster_csv
from ui.cli.main import main

RED = "\\u001b[31m\\u009b2J\\u0007\\r"
GAME = encode(played().record()).decode()


@pytest.mark.parametrize("command", ["log", "show", "undo"])
@pytest.mark.parametrize(
    ("old", "new"),
    [("T-34/85 B: Bogged", f"{RED}Bogged"), ('"kind": "asl"', f'"kind": "asl", "{RED}x": 1'), ("PzKpfw IVH", RED)],
)
def test_no_text_of_a_file_reaches_the_terminal_as_an_escape_code(tmp_path, capsys, command, old, new):
    assert old in GAME
    (path := tmp_path / "game.afvgame").write_text(GAME.replace(old, new), encoding="utf-8")
    main([command, str(path)])
    said = "".join(capsys.readouterr())
    assert said and not set(said) & set("\x1b\x9b\x07\r")


def run(*arguments, **options):
    code = "import sys; from ui.cli.main import main; sys.exit(main())"
    command = [sys.executable, "-c", code, *arguments]
    return subprocess.run(command, stderr=subprocess.PIPE, cwd=Path(__file__).parents[2], **options)


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="there is no full device to write to")
@pytest.mark.parametrize("arguments", [["cards"], ["--help"]])
def test_a_full_output_gives_one_sentence(arguments):
    with open("/dev/full", "w") as full:
        done = run(*arguments, stdout=full)
    assert (done.returncode, done.stderr.count(b"\n")) == (1, 1) and b"no space left" in done.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="it closes a descriptor before the program starts")
def test_a_closed_output_stops_nothing(tmp_path):
    done = run("new", str(tmp_path / "game.afvgame"), "--waterloo", preexec_fn=lambda: os.close(1))
    assert (done.returncode, done.stderr) == (0, b"") and json.loads((tmp_path / "game.afvgame").read_text())


def test_a_minus_stays_a_minus_in_a_windows_pipe():
    arguments = ("odds", "PzKpfw IVH", "IS-2", "--range", "8", "--date", "1944-04")
    whole, legacy = (
        run(*arguments, stdout=subprocess.PIPE, env=os.environ | {"PYTHONIOENCODING": name}).stdout.decode(name)
        for name in ("utf-8", "cp1252")
    )
    assert "−" in whole and legacy == whole.replace("−", "-")


@pytest.mark.parametrize(
    ("note", "guarded"),
    [
        ("Mar 5", True),
        ("5-mar", True),
        ("March 1944", True),
        ("5 pm", True),
        ("$3", True),
        ("TRUE", True),
        ("Marder 2", False),
        ("hull down in K7", False),
        ("May fire", False),
    ],
)
def test_a_note_that_a_spreadsheet_would_convert_stays_text(note, guarded):
    table = played()
    table.do(WriteNote(vehicle=table.vehicle("T-34/85 A").id, text=note))
    assert (f"'{note}" in roster_csv(table.record(), EVERYTHING).decode()) == guarded
