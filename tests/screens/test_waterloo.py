"""A short game of Waterloo through the screens, and by the ways that every game shares."""

import json

from tests.support.paper import pages_of
from tests.support.player import Player
from ui.cli.main import main


def set_up(player):
    player.tap("Other games", "Waterloo")
    for total, factors in (("French on the map", 30), ("PAA on the map", 12), ("PAA still to arrive", 6)):
        player.tap(total)
        player.answer(str(factors))
    player.tap("Last turn", "18 June: 7 PM", "Play ›")


def test_a_short_game(player):
    set_up(player)
    player.tap("Attack: +6", "Attack: +6", "Defense: +4")
    assert player.reads("Odds") == "Odds 3-1"
    player.tap("Ground: Hilltop")
    assert player.reads("Odds") == "Odds 1-1" and "hilltop" in player.reads("Reason")
    player.tap("Result: Exchange", "Loss: 9")
    assert [player.reads(f"{side} eliminated") for side in ("French", "PAA")] == ["Eliminated 9", "Eliminated 4"]
    assert player.reads("Odds") == "Odds –"
    player.tap("Next", "PAA: Arrive", "Factors: 6", "Attack: +2", "Defense: +5", "Result: A elim")
    assert player.reads("Undo") == "Undo PAA attack at 1-3: A elim"
    player.tap("Next", "French: Exit", "Factors: 4")
    assert player.reads("Turn") == "9 AM, 16 June French to move"
    assert player.reads("News") == "8 PAA factors must defect"
    player.tap("PAA: Defect", "Factors: 8", "French: Exit", "Factors: 2")
    assert player.reads("Victory").startswith("The French win")
    player.tap("Undo")
    assert player.reads("Victory").startswith("Nobody has won yet")
    player.tap("Rulings")
    player.search("uu15")
    assert "bridge" in player.reads("Hex") and "primary road" in player.reads("Hex")


def test_two_tablets_that_both_tap_next_move_the_turn_once(player):
    set_up(player)
    french, paa = player.guest("French"), player.guest("PAA")
    late, origin = paa.find("Next").action, paa.origin()
    french.tap("Next")
    paa.perform(late, origin)
    assert player.reads("Turn") == paa.reads("Turn") == "7 AM, 16 June PAA to move"


def test_nothing_of_it_shows_in_the_other_games(player):
    assert "Waterloo" not in player.names()
    for beginning in ("Try a demo game", "New CoH game"):
        player.tap(beginning)
        page = player.text()
        player.tap("Menu")
        assert "Waterloo" not in page + player.text()
        player.tap("Game: Start screen")


def test_the_command_line_starts_shows_and_prints_one(library, tmp_path, capsys):
    file, pdf = tmp_path / "june.afvgame", tmp_path / "june.pdf"
    assert main(["new", str(file), "--waterloo", "--date", "1944-04"]) == 2
    assert main(["new", str(file), "--waterloo"]) == 0
    player = Player.at(library, file=file)
    assert player.reads("Victory").startswith("Enter the opening totals")
    player.tap("French on the map")
    player.answer("231")
    player.app.close()
    capsys.readouterr()
    assert main(["show", str(file), "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["armies"]["french"]["on_map"] == 231
    assert main(["print", str(file), "--paper", "letter", "-o", str(pdf)]) == 0
    record, rulings = pages_of(pdf.read_bytes(), "waterloo")
    assert "231" in record and "UU15" in rulings
