"""Guns in a game, on the command line."""

import pytest

from tests.cli.test_cli import run as run
from tests.support.paper import pages_of


@pytest.fixture
def game(run):
    run('new p.afvgame --date 1943-07 --add "2 PaK 40" --add "SdKfz 11" --add "3 T-34 M43" --add "1 russian/ZiS-2"')
    return lambda: {f"{gun['name']} {gun['letter']}": gun for gun in run("show p.afvgame --json")["guns"]}


def test_guns_are_added_set_rolled_for_and_shown(run, game):
    assert run('set p.afvgame "PaK 40" A ma malfunctioned') == "7.5cm PaK 40 A: Gun malfunctioned.\n"
    assert "Gun removed" in run('roll p.afvgame "PaK 40" A repair:ma 6')
    assert "9 MP" in run('set p.afvgame "PaK 40" B tow "SdKfz 11 A"')
    run("set p.afvgame ZiS-2 A bore_sight K7")
    guns, seen = game(), run("show p.afvgame --side German --json")
    assert guns["7.5cm PaK 40 A"]["tracks"]["fate"] == "eliminated" and seen["sides"][1]["casualty_vp"] == 2
    assert guns["7.5cm PaK 40 B"]["towed_by"] == {"card": "german/sdkfz-11", "letter": "A"}
    assert (guns["57mm PTP obr. 43 A"]["bore_sight"], seen["guns"][-1]["bore_sight"]) == ("K7", None)
    assert seen["guns"][0].keys() >= seen["vehicles"][0].keys() and len(seen["vehicles"]) == 4
    assert "with SdKfz 11 A" in run("show p.afvgame")
    assert "such as" in run('set p.afvgame "PaK 40" B tow A', status=1)


def test_a_games_guns_are_printed(run, game, tmp_path):
    run('print p.afvgame --card "PaK 40" -o guns.pdf')
    (page,) = pages_of(tmp_path / "guns.pdf")
    assert "7.5cm PaK 40" in page and "Emplaced" in page and "T-34" not in page


def test_a_nations_guns_are_printed_only_on_request(run, tmp_path):
    run("print --nation danish -o vehicles.pdf")
    run("print --nation danish --guns -o both.pdf")
    vehicles, both = (" ".join(pages_of(tmp_path / name)) for name in ("vehicles.pdf", "both.pdf"))
    assert "Nimbus" in vehicles and "Nimbus" in both
    assert "GUNSHIELD" in both and "GUNSHIELD" not in vehicles


def test_the_odds_of_a_guns_shot(run):
    odds = run('odds "PaK 40" "T-34 M43" --range 4 --date 1943-07 --with turns-1 --json')["AP"]
    assert (odds["to_hit"], odds["drm"], odds["final_tk"]["hull"]) == (10, 3, [6, 11, 12])
    assert odds["chance"]["hit"] == pytest.approx(21 / 36)
    assert "75L at T-34 M43" in run('odds "PaK 40" "T-34 M43" --range 4')
