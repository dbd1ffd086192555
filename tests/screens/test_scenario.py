"""The Scenario page, what it does in play, and set-up on one screen."""

import pytest

from cards_data.ordnance.search import find_gun
from tests.screens.asl_games import begin, status, vehicle
from tracker.asl.actions.add_pieces import adding
from tracker.asl.model import force, guns
from tracker.asl.model.scenario_card import ScenarioCard, SideOnCard, scenario_card
from tracker.asl.model.sides import date_and_theater, sides_of
from tracker.asl.model.table_cards import vehicle_cards
from ui.cli.reports import game_data
from ui.nodes.actions import Do

TANK = "PzKpfw IIIL B"


def write(player, key, text):
    player.tap(key)
    player.answer(text)


@pytest.mark.parametrize("guest", [False, True])
def test_the_scenario_card_is_written_and_read_back(library, guest):
    player = begin(library).guest("Russian") if guest else begin(library)
    player.tap("Scenario", "Turns", "Half turn: 6½", "German SAN", "SAN: 3", "Russian ELR", "ELR: 0")
    player.tap("Ground and weather", "Ground: Mud", "Weather: Overcast", "Done")
    write(player, "Number", "J 12")
    write(player, "Victory conditions: Write", "Exit <b>10</b> VP.\n\nOr hold K7.")
    write(player, "Special rules: Write", "No Bore Sighting.")
    write(player, "German set-up: Write", "Enter on the west edge.")
    player.tap("Special rules: Write")
    write(player, "Add another", "Kindling is NA.")
    player.tap("Special rules: Write", "SSR 1: Remove")
    sides = {"German": SideOnCard(3, None, ("Enter on the west edge.",)), "Russian": SideOnCard(None, 0)}
    victory = "Exit <b>10</b> VP.\nOr hold K7."
    card = ScenarioCard("J 12", 7, True, victory, ("Kindling is NA.",), ("overcast",), "mud", sides)
    assert scenario_card(player.sight) == card
    assert player.reads("To win") == victory and player.reads("SSR 1") == "1. Kindling is NA."
    assert ("Next scenario" in player.names()) is not guest
    data = game_data(player.sight)
    assert [data["scenario"][key] for key in ("turns", "victory", "rules")] == [7, victory, ["Kindling is NA."]]
    assert [(side["san"], side["elr"]) for side in data["sides"]] == [(3, None), (None, 0)]
    player.tap("All vehicles")
    assert player.reads("Special rules") == "SSR 1: Kindling is NA."


def test_a_text_that_is_too_long_is_refused_and_can_be_shortened(library):
    player = begin(library)
    player.tap("Scenario")
    write(player, "Victory conditions: Write", "x" * 10_001)
    assert "10000 characters at most" in player.notice() and player.screen().question
    player.answer("x" * 10_000)
    assert len(scenario_card(player.sight).victory) == 10_000


def test_the_clock_asks_who_moves_first_and_counts_to_the_last_turn(library):
    player = begin(library)
    player.tap("Scenario", "Turns", "Half turn: 2½", "Next phase")
    assert player.screen().panel.title == "Who moves first?"
    player.tap("Moves first: Russian", *["Next Rally"] * 4)
    assert player.reads("Clock") == "Rally Turn 3 of 2½, Russian" and not player.notice()
    player.tap("Next Rally")
    assert "last turn is over" in player.notice()
    assert player.reads("Clock") == "Rally Over · Turn 3, German"


@pytest.mark.parametrize(("ground", "bogs_on"), [("Firm", 11), ("Mud", 10), ("Ground Snow", 10), ("Deep Snow", 9)])
def test_the_ground_ticks_itself_in_a_bog_check(library, ground, bogs_on):
    player = begin(library)
    player.tap("Scenario", "Ground and weather", f"Ground: {ground}", "Done", "All vehicles", TANK)
    player.tap("Bog Check", f"DR 6,{bogs_on - 7}")
    assert status(player, TANK)["mobility"] == "mobile"
    player.tap("Bog Check", f"DR 6,{bogs_on - 6}")
    assert status(player, TANK)["mobility"] == "bogged"


def test_a_card_s_rules_show_with_their_effect_on_the_card_and_the_panel(library):
    player = begin(library)
    player.tap("Scenario")
    write(player, "Special rules: Write", "Each PzKpfw IIIL has a radio.")
    player.tap("German: PzKpfw IIIL", "Options", "Scenario: Rules", "Morale: +1", "B#: −1", "Done")
    assert "morale 9 · B11 X12" in player.reads("About the card")
    assert player.reads("Remarks") == "SSR 1: Each PzKpfw IIIL has a radio."
    player.tap(TANK)
    assert all(words in player.text() for words in ("morale 9", "B11 X12", "Each PzKpfw IIIL has a radio."))
    player.close_panel()
    player.tap("German: PzKpfw VG")
    assert "morale 9" not in player.text() and "has a radio" not in player.text()


def test_a_morale_rule_shows_its_effect_on_an_unarmored_vehicle_s_crew(library):
    player = begin(library)
    player.perform(Do(adding(1, "SdKfz 10/4", sides_of(player.sight)[0].id)))
    player.tap("German: SdKfz 10/4", "Options", "Scenario: Rules", "Morale: +1", "Done")
    assert "morale 8" in player.reads("About the card")


def test_a_gun_is_added_from_set_up_s_search(player):
    player.tap("New ASL game")
    player.search("pak 40")
    player.tap("Add German 7.5cm PaK 40", "German, by letter: C", "7.5cm PaK 40 E")
    assert [each.name for each in guns.guns(player.sight)] == ["7.5cm PaK 40 C", "7.5cm PaK 40 E"]


def test_hubes_pocket_is_set_up_by_hand_in_sixty_taps(player):
    def add(words, name, first, *more):
        player.taps += 1  # On the search field.
        player.search(words)
        player.tap(f"Add {name}", first, *more)

    player.tap("New ASL game", "Date", "Year: 1944", "Month: Apr")
    write(player, "Name", "Hube's Pocket")
    add("pz4h", "German PzKpfw IVH", "German, by letter: B", "PzKpfw IVH C", "PzKpfw IVH F")
    add("panther", "German PzKpfw VG", "German, by letter: D")
    add("251", "German SPW 251/1", "German, by letter: A", "SPW 251/1 C", "SPW 251/1 E")
    add("251", "German SPW 251/sMG", "German, by letter: B")
    player.tap("German: All enter", "Turn: 1")
    add("opel", "German Opel 6700 (Blitz)", "German: 6", "Opel 6700 (Blitz): Enters", "Turn: 5")
    add("büssing", "German Buessing-NAG 4500", "German: 6", "Buessing-NAG 4500: Enters", "Turn: 5")
    add("sdkfz 7", "German SdKfz 7", "German: 4", "SdKfz 7: Enters", "Turn: 5")
    add("t34", "Russian T-34 M43", "Russian: 6")
    add("t34", "Russian T-34/85", "Russian, by letter: B", "T-34/85 D", "T-34/85 E")
    player.tap("Russian: All enter", "Turn: 1", "PzKpfw IVH: Has", "All have: Schuerzen")
    player.tap("PzKpfw VG: Has", "Leader in D: 9-1", "Hide secrets")
    assert player.reads("PzKpfw IVH") == "PzKpfw IVH Schuerzen"
    assert [player.reads(f"{name}: Enters") for name in ("PzKpfw IVH", "SdKfz 7")] == ["Turn 1", "Turn 5"]
    player.tap("Play ›", "Clock", "Moves first: German")
    assert player.taps <= 60
    cards = {
        card.title: ("".join(each.letter for each in card.vehicles), *{each.parts["entry"] for each in card.vehicles})
        for card in vehicle_cards(player.sight)
    }
    assert cards == {
        "PzKpfw IVH": ("BCF", 1),
        "PzKpfw VG": ("D", 1),
        "SPW 251/1": ("ACE", 1),
        "SPW 251/sMG": ("B", 1),
        "Opel 6700 (Blitz)": ("ABCDEF", 5),
        "Buessing-NAG 4500": ("ABCDEF", 5),
        "SdKfz 7": ("ABCD", 5),
        "T-34 M43": ("ABCDEF", 1),
        "T-34/85": ("BDE", 1),
    }
    assert status(player, "PzKpfw VG D")["leader"] == "9-1" and status(player, "PzKpfw IVH F")["schuerzen"] == "fitted"
    assert {each["entry"] for each in game_data(player.sight)["vehicles"]} == {1, 5}


def test_a_row_shows_what_only_some_of_its_letters_have(library):
    player = begin(library)
    player.tap("+ Add vehicles", "PzKpfw IIIL E", "PzKpfw IIIL A", "PzKpfw IIIL: Has", "All have: AAMG (E F only)")
    player.tap("PzKpfw IIIL: Has", "Schuerzen: B", "Schuerzen: C", "Leader in C: 9-2")
    player.close_panel()
    player.tap("PzKpfw IIIL: Enters", "Which: C", "Which: E", "Turn: 4")
    assert player.reads("PzKpfw IIIL") == "PzKpfw IIIL Schuerzen: B C · turn 4: C E · AAMG: E"
    assert player.reads("PzKpfw IIIL C") == "C 9-2" and vehicle(player, TANK).in_play
    player.tap("PzKpfw IIIL: Has", "All have: Schuerzen", "PzKpfw IIIL: Has", "All have: Schuerzen")
    assert "Schuerzen" not in player.reads("PzKpfw IIIL")


def test_guns_are_set_up_by_letter_too_and_go_on_to_the_next_scenario(library):
    player, gun = begin(library), find_gun("german/7-5cm-pak-40")
    player.perform(Do(adding(1, gun, sides_of(player.sight)[0].id)))
    player.tap("+ Add vehicles", f"{gun.title} C", f"{gun.title} D", f"{gun.title} A", f"{gun.title}: Enters")
    player.tap("Which: D", "Turn: 3", f"{gun.title}: Has", f"{gun.title} C: Emplaced: Emplaced", "Done")
    assert player.reads(gun.title) == f"{gun.title} not emplaced · turn 3: D"  # Nor is one that waits off board.
    assert [each["entry"] for each in game_data(player.sight)["guns"]] == [None, 3]
    player.tap("Scenario ›", "Next scenario")
    assert "9 survivors" in player.reads("Sound")
    player.tap("Begin ›")
    assert [(each.letter, each.in_play) for each in guns.guns(player.sight)] == [("C", True), ("D", True)]


def test_the_next_scenario_is_begun_with_the_answers_given(library):
    player = begin(library)
    player.tap(TANK, "MA: Malfunctioned", "Mobility: Bogged", "T-34 M43 A", "Fate: Wreck", "Scenario", "Next scenario")
    assert "T-34 M43 A. Leave the wrecks on the map" in player.reads("Wrecks")
    player.tap(f"{TANK}: MA: Disabled", "New date", "Month: May", f"{TANK}: MA: Working", "Begin ›")
    assert (player.sight.name, date_and_theater(player.sight).date) == ("Test (2)", "1944-05")
    assert (status(player, TANK)["ma"], status(player, TANK)["mobility"]) == ("ok", "bogged")
    assert [each.name for each in force.vehicles(player.sight) if "T-34" in each.name] == ["T-34 M43 B"]
    assert "Search" in player.names() and len(player.app.games()) == 2
