"""A whole evening in the real window, by touch."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.paper import pages_of


@pytest.mark.parametrize("size", [(1280, 800), (800, 1280)], ids=["landscape", "portrait"])
def test_an_evening(open_app, tmp_path, monkeypatch, size):
    if shots := os.environ.get("AFVCARDS_SHOTS"):
        monkeypatch.setenv("AFVCARDS_SHOTS", f"{shots}/{size[0]}x{size[1]}")

    # Set up April 1944 and fight (see evening.py); then the process is killed.
    command = [sys.executable, "-m", "tests.stories.evening", *map(str, size)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=Path(__file__).parents[2]) as app:
        last_seen = app.stdout.readline()
        assert last_seen and app.poll() is None
        app.kill()

    # It reopens on the same screen, with everything in place.
    finger = open_app(size=size)
    assert finger.screen() == json.loads(last_seen)
    assert finger.reads("Undo") == "Undo T-34 M43 D: Mired"
    finger.tap("German: PzKpfw VG")
    assert "9-1" in finger.reads("PzKpfw VG A: Leader")
    finger.tap("All vehicles")
    names = ("PzKpfw IVH A", "PzKpfw IVH B", "PzKpfw IVH C", "T-34 M43 D")
    assert [finger.reads(name) for name in names] == ["A no Sz", "B no APCR", "C", "D Mired"]
    finger.screenshot("evening-06-all-vehicles")

    # Export, import into an empty library, and print.
    finger.tap("Menu", "File: Export")
    finger.pick_file(tmp_path / "evening")
    assert finger.notice().startswith("Exported evening.afvgame")
    exported = finger.app.game.session.record()
    finger.window.close()
    finger = open_app(tmp_path / "empty library", size)
    assert "Continue" not in finger.names()
    finger.tap("Open a file")
    finger.pick_file(tmp_path / "evening.afvgame")
    assert finger.app.game.session.record() == exported
    finger.print_to(tmp_path / "evening.pdf", "Print: Cards")
    printed = " ".join(pages_of((tmp_path / "evening.pdf").read_bytes(), "evening-cards"))
    for words in ("Spring 1944", "Buessing-NAG 4500", "T-34/85", "A4 · s9", "sD5", "Lost", "Depleted", "9-1", "Mired"):
        assert words in printed

    # Conflict of Heroes, with 7 CAPs.
    finger.tap("Menu", "Game: Start screen")
    finger.screenshot("evening-07-continue")
    finger.tap("New CoH game", "Play ›")
    for tap, caps in [
        ("German: Unit lost", "6"),
        ("German: 3", "3"),
        ("German: Unit lost", "3"),
        ("Start round 2", "5"),
    ]:
        finger.tap(tap)
        assert finger.reads("German: CAPs") == caps
    assert [finger.reads(f"German: {space}") for space in (5, 6, 7)] == ["5 CAP", "6 lost", "7 lost"]
    finger.screenshot("evening-08-caps")
    finger.print_to(tmp_path / "caps.pdf", "Paper: Letter")
    assert "CAPs in hand 5" in pages_of((tmp_path / "caps.pdf").read_bytes(), "evening-caps")[0]
