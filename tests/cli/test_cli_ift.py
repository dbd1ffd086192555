import json

import pytest

from ui.cli.main import main


@pytest.mark.parametrize(
    ("firepower", "final", "result"),
    [("12", "6", "2MC"), ("20.5", "4", "K/4"), ("4", "-3", "2KIA"), ("6", "9", "no effect"), ("0.5", "0", "no effect")],
)
def test_ift_prints_the_result(capsys, firepower, final, result):
    assert main(["ift", firepower, final]) == 0
    assert capsys.readouterr().out == f"{result}\n"


@pytest.mark.parametrize(
    ("card", "expected"),
    [("PzKpfw IVH", (16, 16, 4)), ("american/M4", (19, 16, 4)), ("SPW 251/1", (6.5, 6, 4))],
)
def test_overrun_has_its_standard_weapons_all_working(capsys, card, expected):
    assert main(["overrun", card, "--date", "1944-08", "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == dict(zip(("firepower", "column", "mp"), expected, strict=True))


@pytest.mark.parametrize("words", [["ift", "nan", "3"], ["ift", "8", "x"], ["overrun", "no such thing"]])
def test_nonsense_gets_a_sentence(capsys, words):
    assert main(words) != 0
    printed = capsys.readouterr()
    assert (printed.out, printed.err.count("\n")) == ("", 1)
