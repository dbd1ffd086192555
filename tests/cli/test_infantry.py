"""`cc`, and `odds` for an infantry weapon."""

import json
import shlex

import pytest

from ui.cli.main import main


@pytest.fixture
def run(capsys):
    def command(line, fails=False):
        code = main(shlex.split(line))
        out, err = capsys.readouterr()
        assert bool(code) == fails, err
        return err if fails else json.loads(out) if "--json" in line else out

    return command


def test_close_combat_counts_the_unlikely_kill(run):
    assert run('cc "T-34 M43" --unit squad --json') == {
        "ccv": 5,
        "drm": 0,
        "chance": {"kill": 6 / 36, "burn": 1 / 36, "stop": 4 / 36},
    }
    chance = run('cc "T-34 M43" --unit smc --drm 2 --json')["chance"]
    assert chance == {"kill": 2 / 216, "burn": 1 / 216, "stop": 1 / 216}
    assert "−2 open-topped, −1 no manned MG" in run('cc "SPW 251/1" --unit half-squad')


@pytest.mark.parametrize(
    ("firer", "to_hit", "to_kill"),
    [
        ("PF", 8, 31),
        ("pfk", 8, 22),
        ("PSK", 9, 26),
        ("BAZ43", 9, 13),
        ("BAZ44", 9, 16),
        ("BAZ45", 10, 16),
        ("PIAT", 9, 15),
    ],
)
def test_an_infantry_weapon_as_the_firer(run, firer, to_hit, to_kill):
    shot = run(f'odds {firer} "T-34 M43" --range 1 --json')["HEAT"]
    assert (shot["to_hit"], shot["drm"]) == (to_hit, 0)
    assert shot["final_tk"]["hull"] == [to_kill - 11, to_kill - 6, to_kill - 5]
    assert shot["chance"]["hit"] == {8: 26, 9: 30, 10: 33}[to_hit] / 36


def test_an_atr_fires_ap_with_case_l(run):
    shot = run('odds ATR "T-34 M43" --range 2 --with terrain-2 --json')["AP"]
    assert (shot["to_hit"], shot["drm"], shot["final_tk"]["hull"]) == (10, 1, [-5, 0, 1])


def test_a_panzerfaust_has_its_check_and_its_range_by_date(run):
    shot = run('odds PF "T-34 M43" --range 2 --date 1944-06 --json')["HEAT"]
    assert shot["with_check"]["kill"] == pytest.approx(shot["chance"]["kill"] / 2)
    shot = run('odds PF "T-34 M43" --range 2 --date 1944-05 --json')["HEAT"]
    assert (shot["to_hit"], shot["chance"]) == (None, None)
    assert "Out of range" in run('odds PIAT "T-34 M43" --range 40')
    assert run('odds ATR "T-34 M43" --range 80 --json')["AP"]["chance"] is None


def test_bad_input_gets_a_sentence(run):
    assert "--unit" in run('cc "T-34 M43"', fails=True)
    assert "does not apply" in run('odds PF "T-34 M43" --range 1 --with bu', fails=True)
    assert "no vehicle" in run('odds PF "T-34 M43" --range 1 --weapon sa', fails=True)
