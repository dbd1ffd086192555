"""The Python surface, as a script uses it."""

import re
import shlex
from pathlib import Path

import pytest

import tracker
from tests.support.paper import pages_of
from tracker import GameError, open_game
from ui.cli.main import main

MANUAL = (Path(__file__).parents[2] / "docs" / "scripts.md").read_text(encoding="utf-8")


@pytest.fixture
def spring(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    assert main(shlex.split(re.search(r"    afvcards (new .*)", MANUAL)[1])) == 0
    capsys.readouterr()
    return tmp_path / "spring.afvgame"


def test_the_manual_s_example_runs(spring, capsys):
    exec(MANUAL.split("```")[1].removeprefix("python"), {})
    repaired, last, refused = capsys.readouterr().out.splitlines()
    assert (repaired, last) == ("PzKpfw IVH A: MA repaired", "mobile") and "schuerzen" in refused.lower()
    assert open_game(spring).status("T-34 M43 E")["mobility"] == "bogged"
    assert "for German" in pages_of(Path("spring.pdf").read_bytes())[0]


def test_the_manual_names_the_whole_surface():
    assert all(f"`{name}`" in MANUAL for name in tracker.__all__)
    assert all(f"| `{name}(" in MANUAL for name in vars(tracker.OpenedGame) if not name.startswith("_"))


def test_saving_never_loses_another_program_s_change(spring):
    mine, theirs = open_game(spring), open_game(spring)
    theirs.set("pz4h B", "mobility", "bogged")
    theirs.save()
    theirs.set("pz4h B", "mobility", "mired")
    theirs.save()
    mine.set("pz4h C", "fate", "wreck")
    with pytest.raises(GameError, match="changed since it was opened"):
        mine.save()
    mine.save("mine.afvgame")
    with pytest.raises(GameError, match="already exists"):
        theirs.save("mine.afvgame")
    assert open_game(spring).status("pz4h B")["mobility"] == "mired"
    assert open_game("mine.afvgame").status("pz4h C")["fate"] == "wreck"


def test_one_side_s_pdf_has_no_secret_of_the_other(spring):
    game = open_game(spring)
    game.set("T-34 M43 A", "leader", "10-2")
    for side, shows in (("Russian", True), ("German", False)):
        game.print("roster.pdf", side=side, roster=True)
        assert ("10-2" in " ".join(pages_of(Path("roster.pdf").read_bytes()))) == shows


@pytest.mark.parametrize(
    ("slip", "cause"),
    [
        (lambda game: game.status("Tiger A"), "Tiger"),
        (lambda game: game.status("pz4h"), "ID letter"),
        (lambda game: game.roll("pz4h A", "bog", 7, 1), "dice"),
        (lambda game: game.print("out.pdf", paper="a3"), "paper"),
        (lambda game: game.print("out.pdf", colour=True), "colour"),
        (lambda game: game.print("spring.afvgame"), "is a game"),
        (lambda game: game.undo(), "nothing to undo"),
        (lambda game: open_game("autumn.afvgame"), "Cannot read"),
    ],
)
def test_a_slip_is_a_game_error_that_names_its_cause(spring, slip, cause):
    with pytest.raises(GameError, match=cause):
        slip(open_game(spring))
