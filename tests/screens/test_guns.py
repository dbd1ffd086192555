"""Guns on the table, in their panel, on their card and on the attack pages."""

import pytest

from cards_data.dates import When
from tests.screens.asl_games import begin
from tests.support.table import opening
from tracker.asl.model import pieces
from tracker.asl.new_game import new_game, with_force, with_guns
from tracker.core.state import EVERYTHING

FORCES = opening([(1, "SdKfz 11"), (1, "Kfz 1")], [(2, "T-34 M43")], "1943-07")
GAME = with_guns(FORCES, "German", [(2, "PaK 40"), (1, "leFH 18")])
GUN, HOWITZER = "7.5cm PaK 40 A", "10.5cm leFH 18 A"


def piece(player, name):
    return next(each for each in pieces.pieces(player.game.seen_by(EVERYTHING)) if each.name == name)


@pytest.mark.parametrize(
    ("key", "track", "value"),
    [
        ("Gun: Malfunctioned", "ma", "malfunctioned"),
        ("Smoke: Depleted", "ammo.s", "depleted"),
        ("Emplaced: Emplaced", "emplaced", "no"),
        ("Concealed: Under ?", "concealed", "yes"),
        ("Carriage: Limbered", "carriage", "limbered"),
        ("Pin/TI: Pinned", "pin", "pinned"),
        ("Broken: Broken", "broken", "yes"),
        ("Own crew: Crew eliminated", "crew_lost", "yes"),
        ("Captured: Captured", "captured", "yes"),
        ("Fate: Eliminated", "fate", "eliminated"),
    ],
)
def test_a_guns_status_is_set_in_two_taps_and_cleared_in_one_more(library, key, track, value):
    player = begin(library, GAME)
    player.tap(HOWITZER, key)
    assert piece(player, HOWITZER).state(track) == value
    player.tap(key)
    assert piece(player, HOWITZER).status == pieces.pieces(GAME.seen_by(EVERYTHING))[-1].status


def test_a_gun_is_added_and_set_up_hidden_and_bore_sighted_and_gives_itself_away(library):
    host = begin(library, FORCES)
    german, russian = host.guest("German"), host.guest("Russian")
    german.tap("+ Add vehicles")
    german.search("pak 40")
    german.tap("Add German 7.5cm PaK 40", "German, hidden: 1", "7.5cm PaK 40: Has", "7.5cm PaK 40 ?1: Bore sight")
    german.answer("K7")
    assert "PaK" not in russian.text() and "K7" in german.reads("7.5cm PaK 40 ?1: Bore sight")
    german.close_panel()
    german.tap("Play ›", "7.5cm PaK 40 ?1", "Fire", "Target: T-34 M43 A", "Hull: Side")
    assert "K7" in german.reads("Enemy: Bore-sighted −2") and "seen" in german.reads("DR 5,1")
    german.tap("Enemy: Bore-sighted −2", "DR 2,3", "DR 1,2")
    assert "PaK" not in russian.text() and "Burning" in russian.reads("T-34 M43 A")
    german.tap("Done", "Hidden")
    assert "Under ?" in russian.reads(GUN)
    russian.tap(GUN)
    assert "K7" not in russian.text()


def test_attacked_offers_the_enemys_guns_first(library):
    player = begin(library, GAME)
    player.tap("T-34 M43 B", "Attacked")
    assert next(name for name in player.names() if name.startswith("Enemy: ")) == f"Enemy: {GUN}"
    player.tap(f"Enemy: {GUN}", "DR 4,3", "DR 1,2")
    assert piece(player, "T-34 M43 B").gone and player.taps == 5


def test_hooking_up_names_the_vehicle_and_the_wreck_takes_the_gun_with_it(library):
    player = begin(library, GAME)
    player.tap(GUN, "In tow")
    assert "Hook up to: Kfz 1 A · T10 · not allowed" in player.names()
    player.tap(next(name for name in player.names() if name.startswith("Hook up to: SdKfz 11 A · T")))
    assert "Tows 75L A" in player.reads("SdKfz 11 A") and "In tow with A" in player.reads(GUN)
    player.tap("SdKfz 11 A", "Fate: Burning wreck")
    assert "Lost" in player.reads(GUN) and player.reads("Points").startswith("0 : 5")
    player.tap("Undo", "Aboard", f"Towing: Unhook {GUN}")
    assert "Tows" not in player.reads("SdKfz 11 A") and not piece(player, GUN).in_tow


def test_a_push_and_a_repair_are_rolled_on_the_grid(library):
    player = begin(library, GAME)
    player.tap(GUN, "Push", "DR 6,6")
    assert "Labor −1" in player.reads(GUN)
    player.tap("Gun: Malfunctioned", "Close the panel")
    player.tap(next(name for name in player.names() if name.startswith(GUN) and name.endswith("Repair: Roll")), "dr 6")
    assert "Lost" in player.reads(GUN)


def test_its_card_has_a_row_for_each_and_can_be_changed_for_the_game(library):
    player = begin(library, GAME)
    player.tap("German: 7.5cm PaK 40", "7.5cm PaK 40 B: Crew", "Manned by: A squad")
    assert "Squad" in player.reads("7.5cm PaK 40 B: Crew") and "B10" in player.reads("7.5cm PaK 40 B: Gun")
    player.tap("Gunnery")
    assert "APCR" in player.text()
    player.tap("Options", "Figures: Change for this game")
    assert "Change the card" in player.text()


def test_only_a_gun_that_firing_may_reveal_is_asked_who_sees_it(library):
    player = begin(library, GAME)
    player.tap(GUN, "Fire", "Target: Infantry")
    seen = [name for name in player.names() if name.startswith("Seen: ")]
    assert seen and not any(player.find(name).action for name in seen)
    player.tap("Back", "Concealed: Under ?", "Fire", "Target: Infantry")
    assert all(player.find(name).action for name in seen)


def test_a_hidden_guns_tile_keeps_its_badges_off_the_line_of_its_letter(library):
    player = begin(library, with_guns(FORCES, "German", [(1, "PaK 40")], hidden=True))
    tile = player.guest("German").find("7.5cm PaK 40 ?1")
    assert (tile.label, tile.detail, tile.small_print) == ("?1", "Hidden", "Empl")


def test_set_up_has_the_view_key_that_shows_a_side_its_hidden_guns(library):
    player = begin(library, with_guns(FORCES, "German", [(1, "PaK 40")], hidden=True))
    player.tap("+ Add vehicles", "View", "View: The table's")
    assert "7.5cm PaK 40 ?1" not in player.names()
    player.tap("View", "View: German")
    assert "7.5cm PaK 40 ?1" in player.names()


def guns_offered(player, target):
    player.tap(target, "Attacked")
    return [name.removeprefix("Guns: ") for name in player.names() if name.startswith("Guns: ")]


def test_in_1944_the_smallest_anti_tank_guns_are_offered_last(library):
    assert guns_offered(begin(library), "T-34 M43 A")[-2:] == ["3.7cm PaK 35/36", "More"]


def test_a_side_called_axis_has_the_guns_of_the_nations_in_it(library):
    game = new_game("Crusader", When("1941-11", "desert"), ("Axis", "British"))
    game = with_force(with_force(game, "Axis", [(1, "M13/40"), (1, "PzKpfw IIIH")]), "British", [(1, "Matilda II")])
    assert {"Cannone da 47/32", "5cm PaK 38"} <= {*guns_offered(begin(library, game), "Matilda II A")}
