"""The table and a vehicle's panel."""

import pytest

from cards_data import all_cards, counter, find_card
from cards_data.signs import Mark
from tests.screens.asl_games import begin, status, vehicle
from tests.support.table import opening
from tracker.asl.actions.add_pieces import AddVehicles
from tracker.asl.actions.counters import RemoveVehicles, SetEntry
from tracker.asl.actions.set_track import SetTrack
from tracker.asl.gunnery.acquisition import SetAcquisition
from tracker.asl.model import force
from tracker.asl.model.sides import sides_of
from tracker.asl.views.tiles import tile_view
from tracker.asl.views.troubles import trouble_rows
from tracker.core.command import apply
from tracker.core.state import EVERYTHING
from ui.nodes.actions import Do, Open
from ui.nodes.force_tiles import ForceRow
from ui.nodes.nodes import Key
from ui.nodes.walk import walk
from ui.screens.asl.routes import VehiclePanel

TANK = "PzKpfw IIIL A"


def rows(player):
    return [node for _, node in walk(player.screen()) if isinstance(node, ForceRow)]


def key_names(node):
    return [name for name, each in walk(node) if isinstance(each, Key)]


def test_a_type_has_its_counters_figures(library):
    player = begin(library, opening([(1, "PzKpfw IVH")], [(1, "T-34 M43")]))
    figures = [each for each in player.find("German: PzKpfw IVH").figures if each.text not in "·/"]
    armor = [Mark("8", "circle"), Mark("3", "box", joined=True)]
    assert figures == [Mark("75L"), Mark("1", "box"), *armor, Mark("13", "oval"), Mark("MP")]


def test_only_the_tile_whose_panel_is_open_is_selected(library):
    player = begin(library, opening([(7, "PzKpfw IVH")], [(1, "T-34 M43")]))

    def selected():
        return [tile.name for row in rows(player) for tile in row.tiles if tile.selected]

    assert selected() == []
    for name in ("PzKpfw IVH B", "PzKpfw IVH G", "T-34 M43 A"):
        player.tap(name)
        assert selected() == [name]
        player.tap("Mobility: Bogged")
        assert selected() == [name]


def test_an_unarmored_part_is_starred():
    assert any(mark.frame == "star" for mark in counter.armor_marks(find_card("Marder II").armor))


@pytest.mark.parametrize(
    ("keys", "look", "words"),
    [
        ((), "plain", "A"),
        (("APCR: Depleted",), "plain", "A no APCR"),
        (("Schuerzen: Fitted", "Leader", "Leader: 9-2"), "plain", "A 9-2 · Sz"),
        (("Mobility: Bogged",), "trouble", "A Bogged"),
        (("APCR: Depleted", "MA: Malfunctioned"), "trouble", "A MA malf no APCR"),
        (("MA: Malfunctioned", "Shock: Shock"), "stopped", "A Shock MA malf"),
        (
            ("APCR: Depleted", "BMG: Malfunctioned", "Mobility: Immobilized", "Schuerzen: Fitted"),
            "stopped",
            "A · Sz Immobilized BMG malf…",
        ),
        (("Shock: Shock", "Fate: Burning wreck"), "gone", "A Burning"),
    ],
)
def test_a_tile_says_the_worst_first(library, keys, look, words):
    player = begin(library)
    player.tap("View", "View: German", TANK, *keys)
    assert (player.find(TANK).look, player.reads(TANK)) == (look, words)


def test_reinforcements_wait_and_enter_from_their_panel(library):
    player = begin(library)
    player.perform(Do(SetEntry(vehicles=(vehicle(player, TANK).id,), turn=4)))
    assert (player.find(TANK).look, player.reads(TANK)) == ("waiting", "A Turn 4")
    assert player.reads("German: strength") == "German 3 in play · 1 to come"
    player.tap(TANK, "Enter")
    assert status(player, TANK)["fate"] == "in-play"
    assert player.find("Fire").action


def test_sixteen_trucks_share_one_row_after_the_tanks(library):
    player = begin(library, opening([(16, "Opel 6700"), (4, "PzKpfw IVH")], [(4, "T-34 M43")]))
    player.tap("Opel 6700 (Blitz) C", "Aboard", "Passengers: Squad", "Opel 6700 (Blitz) P", "Mobility: Bogged")
    assert [(len(row.tiles), row.small) for row in rows(player)] == [(4, False), (16, True), (4, False)]
    assert player.reads("Opel 6700 (Blitz) C") == "C Squad"
    assert not player.find("Fire").action


def test_no_key_of_the_panel_or_the_strip_moves_with_the_state(library):
    player = begin(library)
    player.tap("View", "View: German", TANK)
    strip, panel = [key.name for key in player.screen().strip], key_names(player.screen().panes[1])
    player.tap("Next Rally", "Moves first: German")
    for taps in (
        ["MA: Malfunctioned"],
        ["MG: Disabled", "BMG: Disabled"],
        ["Schuerzen: Fitted", "Schuerzen: Fitted"],
        ["Leader", "Leader: 9-1"],
        ["Aboard", "Riders: Squad"],
        ["Mobility: Immobilized"],
        ["Captured", "Captured: Captured"],
        ["Fate: Wreck"],
    ):
        player.tap(*taps)
        assert key_names(player.screen().panes[1]) == panel
        assert [key.name for key in player.screen().strip] == strip
    assert not player.find("Fire").action
    assert not player.find("Shock: Shock").action


def test_only_troubles_in_force_are_lit(library):
    player = begin(library)
    player.tap(TANK, "Mobility: Bogged", "Mobility: Mired", "Stun: Stun +1")
    lit = [name for name, each in walk(player.screen().panes[1]) if getattr(each, "selected", False)]
    assert lit == ["Roll", "Mobility: Mired", "Stun: Stun +1"]
    assert player.reads("Roll") == "Roll… 1 due"


def test_the_head_shows_an_acquisition_which_one_tap_drops(library):
    player = begin(library)
    firer, target = vehicle(player, TANK), vehicle(player, "T-34 M43 B")
    player.perform(Do(SetAcquisition(vehicle=firer.id, target=target.id, level=2)))
    player.tap(TANK)
    assert "acquired −2 on T-34 M43 B" in player.reads("Counter")
    player.tap("MA: Acquired")
    assert "acquired" not in player.reads("Counter")
    player.tap("Undo")
    assert "MA: Acquired" in player.names()
    player.perform(Do(RemoveVehicles(vehicles=(target.id,))))
    assert "acquired" not in player.reads("Counter")


def test_the_head_counts_an_optional_mg_once_it_is_fitted(library):
    player = begin(library, opening([(1, "PzKpfw IVH")]))
    player.tap("PzKpfw IVH A")
    assert "MG 3/5 ·" in player.reads("Counter")
    player.tap("AAMG: Malfunctioned", "AAMG: Working")
    assert "MG 3/5/2 ·" in player.reads("Counter")


def test_the_popup_is_the_same_panel(library):
    player = begin(library)
    player.tap(TANK)
    docked = key_names(player.screen().panes[1])
    player.perform(Open(VehiclePanel(vehicle(player, TANK).id)))
    assert key_names(player.screen().panel) == [name for name in docked if name not in ("Card", "Close the panel")]


def test_the_dock_shows_what_is_due_when_its_vehicle_has_left_the_game(library):
    player = begin(library)
    player.perform(Do(AddVehicles.some(1, find_card("PzKpfw IVH"), vehicle(player, TANK).side)))
    player.tap("PzKpfw IVH A", "Undo")
    assert "Nothing is due now" in player.names()


def test_a_tap_builds_only_the_row_that_it_changes(library):
    player = begin(library)
    player.tap(TANK)
    before = rows(player)
    player.tap("Shock: Shock")
    assert [old is new for old, new in zip(before, rows(player), strict=True)] == [False, True, True, True]


def test_a_guest_cannot_give_the_other_side_a_leader(library):
    russian = begin(library).guest("Russian")
    russian.tap(TANK, "Leader")
    assert "Only the German tablet" in russian.text()
    assert "Leader: 9-1" not in russian.names()


def test_every_type_has_a_tile_and_switches_that_work():
    empty = opening()
    side = sides_of(empty.seen_by(EVERYTHING))[0].id
    for card in list(all_cards())[::7]:
        game = apply(empty, AddVehicles.some(1, card, side), EVERYTHING)[0]
        (only,) = force.vehicles(game.seen_by(EVERYTHING))
        assert tile_view(only).look == "plain"
        switches = [each for _, row in trouble_rows(only.sight, only) for each in row]
        assert len({each.name for each in switches}) == len(switches), card.name
        for command in (each.command for each in switches if each.command):
            assert isinstance(command, SetTrack) and command.plan(only.sight).writes, card.name


def test_a_second_gun_shows_on_the_panel_and_its_round_is_named_once(library):
    player = begin(library, opening([(1, "B1-bis")], [(1, "PzKpfw IVD")], "1940-05"))
    player.tap("B1-bis A")
    assert [mark.text for mark in player.find("Counter").figures[0]][-2:] == ["SA", "75*"]
    player.tap("Fire", "Weapon: SA 75*", "Target: PzKpfw IVD A")
    assert player.find("Round: AP").label == "AP9 ★"
