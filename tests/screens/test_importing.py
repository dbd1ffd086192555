"""The preview of a VASL save, a scenario or a list."""

import pytest

from tests.support.disk_faults import full_disk
from tests.support.game_files import NAME, drop, in_a_game, mark, names_in_play, on_the_table, status
from tests.support.vasl import SAVE, SCENARIO, layer, piece, vsav
from tracker.imports.counters import HIDDEN_NOTICE
from ui.screens.requests import ImportText, SetViewer


@pytest.fixture
def save(tmp_path):
    (path := tmp_path / "mud.vsav").write_bytes(SAVE)
    return path


@pytest.fixture
def scenario(tmp_path):
    (path := tmp_path / "mud.json").write_bytes(SCENARIO)
    return path


def test_a_dropped_save_and_its_scenario_are_previewed_completed_and_created(player, save, scenario):
    drop(player, save)
    assert HIDDEN_NOTICE in player.reads("Remarks") and player.find("Date").label == "Choose a date"
    drop(player, scenario)
    assert "How many?" in player.reads("SU-85") and player.app.game is None
    player.tap("SU-85: 2", "Match GE MT", "Search the catalogue")
    player.search("pz2f")
    player.tap("Match German PzKpfw IIF", "German 9-1 Armor Leader", "PzKpfw VG A", "Create the game")
    assert player.reads("Game").startswith("Mud & Steel March 1944") and len(names_in_play(player)) == 11
    assert status(player, "PzKpfw VG A", "leader") == "9-1" and on_the_table(player).vehicle("PzKpfw VG A").when.elite
    assert not player.client.drafts


def test_the_preview_shows_status_what_is_unconfirmed_and_the_scenario_card(player, save, scenario):
    save.write_bytes(vsav(piece("PzKw IVH", "ge/veh/pzivh", "2584", layer(2, "Immobilized"), layer(2, "MA Malf"))))
    scenario.write_text('{"PLAYER_1": "german", "PLAYER_1_SAN": "3", "SSR": ["No <b>smoke</b>."]}')
    drop(player, save)
    drop(player, scenario)
    assert "PzKpfw IVH · Immobilized · Unconfirmed: MA malfunctioned" in player.names()
    assert "No smoke." in player.reads("Card: Special rule 1") and "SAN 3" in player.reads("Card: German")
    player.tap("Create the game")
    assert status(player, "PzKpfw IVH A", "ma") == "malfunctioned"


def test_the_other_file_is_added_by_a_key_and_a_wrong_one_changes_nothing(player, save, scenario):
    drop(player, save)
    before = player.text()
    player.tap("Add a file")
    player.pick_file(save)
    assert "one VASL save" in player.notice()
    player.tap("Notice")
    assert player.text() == before
    player.tap("Add a file")
    player.pick_file(scenario)
    assert player.reads("Title") == "Import mud.vsav, mud.json" and "Add a file" not in player.names()
    player.tap("SS: Not elite", "Back")
    assert "Paste a list" in player.names() and not player.client.drafts


def test_a_dropped_list_gives_a_waiting_scenario_its_counts(player, scenario):
    drop(player, scenario)
    player.perform(ImportText("Russian\n3 x SU-85"))
    assert player.find("SU-85: 3").selected and player.find("Name").label == "Mud & Steel"


def test_a_scenario_from_the_menu_asks_for_counts_and_replaces_no_game(library, scenario):
    player = in_a_game(library)
    player.tap("Menu", "File: Import")
    player.pick_file(scenario)
    player.tap("SU-85: 0", "PzKpfw IVH: More", "8", "PzKpfw VG", "Side: Russian")
    assert player.reads("Create the game") == "Create the game 10 vehicles"
    player.tap("Create the game")
    table = on_the_table(player)
    assert table.vehicle("PzKpfw VG A").side == table.side("Russian")
    player.tap("Menu", "Game: Start screen", NAME)
    assert status(player, "T-34/85 B", "mobility") == "bogged"


def test_a_pasted_list_asks_about_what_is_ambiguous(player):
    player.tap("Paste a list")
    player.answer("")
    assert player.notice() == "The list is empty."
    player.answer("<b>Ponyri</b>\n5/7/43\nGerman\n2 x Panther\nRussian\nT-70")
    assert 'Line 2: "5/7/43" could be May 1943 or July 1943' in player.reads("Date doubt")
    player.tap("Match Panther", "PzKpfw VD", "Date", "Month: Jul", "Create the game")
    assert player.reads("Game").startswith("<b>Ponyri</b> July 1943")
    assert names_in_play(player) == ["PzKpfw VD A", "PzKpfw VD B", "T-70 A"]


def test_the_name_the_theater_a_typed_count_and_elite_status_reach_the_game(player):
    player.perform(ImportText("German\n2.5 x Pz IVH\nRussian\nT-70"))
    player.tap("Name")
    player.answer("Island")
    player.tap("Theater", "Pacific", "T-70", "Elite: Elite", "Count Pz IVH", "Other")
    player.answer("many")
    assert player.notice() == "Give the number of vehicles, such as 12."
    player.answer("25")
    assert player.reads("PzKpfw IVH: More") == "25"
    player.tap("Create the game")
    when = on_the_table(player).vehicle("T-70 A").when
    assert (player.sight.name, len(names_in_play(player)), when.theater, when.elite) == ("Island", 26, "pto", True)


def test_a_preview_outlasts_the_idle_time_of_a_side_s_view(library, scenario):
    player = in_a_game(library)
    player.perform(SetViewer(on_the_table(player).side("German")))
    drop(player, scenario)
    player.wait(300)
    assert "Create the game" in player.names()


def test_creating_a_game_asks_before_it_loses_taps(library):
    player = in_a_game(library)
    with full_disk(library):
        mark(player, "T-34/85 A", "fate", "wreck")
        player.perform(ImportText("Russian\nT-70"))
        player.tap("T-70: 2", "Create the game")
        assert player.sight.name == NAME
        player.tap("Leave it unsaved")
    assert names_in_play(player) == ["T-70 A", "T-70 B"]


def test_each_line_stands_beside_what_it_became_and_a_correction_keeps_the_other_answers(player):
    player.perform(ImportText("German\n2 x Panther\n3 Pz IVH (2 with Schuerzen)\n8 x 4-6-7\nRussian\nT-70\nSU-85"))
    assert player.reads("Line 4").endswith("Stays on the board") and "Match 4-6-7" not in player.names()
    assert '"2" beside the PzKpfw IVH' in player.reads("Question Line 3")
    player.tap("Match Panther", "PzKpfw VD", "T-70: 2", "Change Line 3", "The line: Retype")
    player.answer("Pz IVH D-E with Schuerzen, 1 x PaK 40")
    player.tap("Line 7", "The line: Leave out")
    assert "Question Line 3" not in player.names() and player.reads("Line 7").endswith("Left out by you")
    player.tap("T-70", "Entry turn: 3", "Line 2", "Change: PzKpfw VD", "Letters")
    player.answer("c, f")
    assert player.reads("Line 6").endswith("Russian: 2 × T-70 · enters on turn 3")
    assert player.reads("Create the game") == "Create the game 6 vehicles, 1 Gun"
    player.tap("Create the game")
    assert names_in_play(player)[:4] == ["PzKpfw VD C", "PzKpfw VD F", "PzKpfw IVH D", "PzKpfw IVH E"]
    assert status(player, "PzKpfw IVH E", "schuerzen") == "fitted"


def test_a_column_that_is_not_understood_is_asked_about(player):
    player.perform(ImportText("Vehicle;Kpl;Vuoro\nT-70;4;x"))
    player.tap("Change Line 1, column 2", "Count", "Accept Line 1, column 3")
    assert player.find("T-70: 4").selected and not [name for name in player.names() if name.startswith("Question")]


def test_a_list_s_leader_is_offered_the_vehicles_of_his_line(player):
    player.perform(ImportText("German\n3 x Pz IVH\nTiger I w/ 9-1 AL"))
    player.tap("PzKpfw VIE · 9-1 Armor Leader: 2", "German 9-1 Armor Leader")
    assert "PzKpfw IVH A" not in player.names()
    player.tap("PzKpfw VIE B", "Create the game")
    assert [status(player, f"PzKpfw VIE {letter}", "leader") for letter in "AB"] == ["none", "9-1"]
