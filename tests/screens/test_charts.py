"""The charts: a vehicle's MP costs, the IFT, close combat and Platoon Movement."""

import pytest

from cards_data.catalogue import all_cards
from tests.screens.asl_games import begin
from tests.support.dice import Tank
from tests.support.guns import Battery
from tests.support.table import opening
from tracker.asl.rules.movement import movement_chart
from tracker.core.parts import GAME
from tracker.core.state import TABLE

# With 13, 16, 33 and 28 MP. B is a Bog Check, and b one on climbing out.
TYPES = ("PzKpfw IVH", "SPW 251/1", "PSW 222", "Opel Blitz")
TERRAIN_CHART = {
    "Road": ("½", "½", "½", "½"),
    "Open Ground, orchard": ("1", "1", "3", "4"),
    "Grain, April to September": ("1", "1", "4", "5"),
    "Brush": ("2", "2", "4", "6"),
    "Vineyard": ("2 B", "2 B", "4 B", "6 B"),
    "Olive grove": ("2", "2", "6", "8"),
    "Cactus patch": ("3", "3", "9", "12"),
    "Shellholes": ("+0", "+0", "+2", "+4"),
    "Foxholes": ("+0", "+0", "+2", "+4"),
    "Trench": ("+0 B", "NA", "NA", "NA"),
    "Woods": ("6½ or all B", "all B", "all B", "all B"),
    "Light woods": ("4⅓ or all B", "5⅓ or all B", "all B", "all B"),
    "Building": ("6½ B", "NA", "NA", "NA"),
    "Rubble": ("6½ B", "NA", "NA", "NA"),
    "Graveyard": ("6½ B", "NA", "NA", "NA"),
    "Debris": ("3¼ B", "NA", "NA", "NA"),
    "Wall": ("+1", "NA", "NA", "NA"),
    "Hedge": ("+1", "+2 B", "+3 B", "NA"),
    "Bocage": ("+6½ B", "NA", "NA", "NA"),
    "Gully": ("+2", "+3", "+4", "+6 b"),
    "Stream": ("+2 b", "+3 b", "+4 b", "+6 b"),
    "Wire": ("+2 B", "+4 B", "+4 B", "+4 B"),
    "Elevated road, from the side": ("5", "5", "NA", "NA"),
}


def costs(vehicle):
    chart = movement_chart(vehicle)
    return {each.what: each for each in (*chart.terrain, *chart.actions)}


@pytest.mark.parametrize("column", range(4), ids=TYPES)
def test_the_terrain_chart_is_worked_out_for_a_movement_type_and_its_mp(column):
    def entry(cost):
        return cost.cost + (" b" if cost.remark == "Bog to leave" else " B" if cost.remark.startswith("Bog") else "")

    chart = movement_chart(Tank(TYPES[column]).it)
    assert {each.what: entry(each) for each in chart.terrain} == {k: row[column] for k, row in TERRAIN_CHART.items()}


@pytest.mark.parametrize(
    ("card", "bypass", "reverse", "overrun"),
    [
        ("PzKpfw IVH", "2", "× 4", "+4"),
        ("PSW 222", "6", "see note", "+9"),
        ("PSW 233", "6", "× 2", "+9"),
        ("Opel Blitz", "8", "× 3", "+7"),
    ],
)
def test_D2_21_D2_3_D7_1_reverse_bypass_and_overrun(card, bypass, reverse, overrun):
    found = costs(Tank(card).it)
    assert [found[key].cost for key in ("Bypass a hexside", "Reverse", "Overrun")] == [bypass, reverse, overrun]
    assert [found[key].cost for key in ("Climb a level", "Smoke", "Start, or stop")] == ["+4", "+1", "1"]


def test_B23_41_B9_54_a_building_takes_a_closed_top_and_bocage_takes_armor():
    tank, destroyer, tractor = (costs(Tank(name).it) for name in ("PzKpfw IVH", "Marder II", "american/m4-hst"))
    assert tank["Building"].remark == "Bog +3, stone +4; only BU"
    assert destroyer["Building"].cost == "NA" != destroyer["Bocage"].cost
    assert tractor["Building"].cost == tractor["Bocage"].cost == "NA" != tractor["Rubble"].cost


def test_D16_21_an_amphibian_may_enter_water():
    remarks = movement_chart(Tank("T-37").it).remarks
    assert any("D16.21" in each for each in remarks) and not any("Never marsh" in each for each in remarks)


def test_C10_1_a_gun_in_tow_costs_a_point_and_bars_some_ways():
    battery = Battery()
    battery.hook_up()
    found = costs(battery.tractor)
    assert [found[key].cost for key in ("Towing, each hex", "Hedge", "Reverse", "Bypass a hexside")] == [
        "+1",
        *["NA"] * 3,
    ]


def test_E3_724_snow_takes_the_road_rate_and_a_vehicles_note_overrules_the_chart():
    tank = Tank("Opel Blitz")
    tank.game = tank.game.with_parts([(TABLE, GAME, "ground", "snow")])
    assert costs(tank.it)["Road"].cost == "1" and "E3.724" in movement_chart(tank.it).remarks[0]
    noted = next(card for card in all_cards() if any(note.rule == "D2.21" for note in card.notes))
    assert costs(Tank(noted.id).it)["Reverse"].remark.startswith("Reverse costs ×")


def test_every_kind_of_movement_has_a_chart_or_says_why_not():
    for card in {card.movement and card.movement.type: card for card in all_cards()}.values():
        chart = movement_chart(Tank(card.id).it)
        assert bool(chart.terrain) == (card.movement is not None and card.movement.type != "ski"), chart.heading


def test_the_charts_follow_the_vehicle_in_hand_and_leave_the_game_alone(library):
    player = begin(library)
    game = player.game
    player.tap("T-34 M43 B", "Its MP costs")
    assert "16 MP, fully tracked" in player.reads("Vehicle") and "8 or all" in player.reads("Woods: cost")
    player.tap("IFT")
    assert [player.reads(name) for name in ("12 FP, DR 6", "36 FP, DR 0", "1 FP, DR 6", "8 FP, vehicle")] == [
        *("2MC", "7KIA", "–", "7")
    ]
    player.tap("Close combat")
    assert [player.reads(name) for name in ("CCV: crew", "Kill number: 3-2", "Kill number: over 10-1")] == [
        "4",
        "6",
        "13",
    ]
    player.tap("Platoon")
    assert "D14.22" in player.text()
    player.tap("MP", "Its panel", "Charts")
    assert "T-34 M43 B" in player.reads("Vehicle")
    player.tap("Vehicle", "MP costs: German PzKpfw VG")
    assert "15 MP" in player.reads("Vehicle") and player.game == game


def test_the_charts_open_in_a_game_with_no_vehicles(library):
    player = begin(library, opening())
    player.tap("Charts")
    assert "Add a vehicle" in player.text()
