"""Any roll is one tap on a grid."""

from itertools import product

import pytest

from tests.screens.asl_games import GAME, begin, status
from tests.support.player import named_nodes

TANK = "PzKpfw IIIL A"


def test_a_shot_depletes_and_breaks_and_undoes_as_one_step(library):
    player = begin(library, GAME)
    player.tap(TANK, "Roll", "Breakdown: Fire APCR")
    assert player.reads("DR 1,1") == "fired ROF kept"
    assert player.reads("DR 6,6") == "no APCR MA malf"
    player.tap("DR 6,6")
    assert "APCR depleted, MA malfunctioned" in player.notice()
    assert "C8.9" in player.notice()
    assert (status(player, TANK)["ma"], status(player, TANK)["ammo.A"]) == ("malfunctioned", "depleted")
    player.tap("Undo")
    assert player.game == GAME


def test_each_cell_of_a_bog_check_does_what_it_says(library):
    player = begin(library)
    for colored, white in product((1, 3, 6), (1, 2, 3, 4)):
        player.tap("PzKpfw VG A", "Bog Check", "Stone building +4", "Wire +2")
        assert "+1 normal ground pressure" in player.reads("Modifiers")
        cell, bogs = player.find(f"DR {colored},{white}"), colored + white >= 5
        assert (cell.label, cell.tone) == (("Bogged", "warn") if bogs else ("no bog", "good"))
        player.tap(cell.name)
        assert status(player, "PzKpfw VG A")["mobility"] == ("bogged" if bogs else "mobile")
        player.tap("Undo")


def test_a_dr_is_one_row(library):
    player = begin(library)
    player.tap(TANK, "MA: Malfunctioned", "Roll", "Repair: Repair MA")
    cells = [player.find(f"dr {face}") for face in (1, 2, 6)]
    assert [(each.label, each.detail, each.tone) for each in cells] == [
        ("repaired", "", "good"),
        ("no change", "", "quiet"),
        ("Disab.", "Recall", "bad"),
    ]
    player.tap("Other −")
    assert player.reads("dr 2") == "repaired"


def test_the_app_can_roll(library):
    player = begin(library)
    player.tap(TANK, "Roll", "Breakdown: Fire MA", "Roll for me")
    assert "colored" in player.notice()
    assert len(player.app.game.session.history()) == 1
    assert not player.screen().panel


def test_the_grid_waits_for_its_number_in_its_place(library):
    player = begin(library)
    player.tap(TANK, "Roll", "Other: Hit: To Kill")
    assert not player.find("DR 1,1").action
    assert not player.find("Roll for me").action
    assert "Final TK#" in player.reads("Wanting")


@pytest.mark.parametrize(
    ("to_kill", "title", "dice", "track", "value"),
    [
        ("DR 4,4", "Immobilization TC", "DR 6,5", "abandoned", "yes"),
        ("DR 3,4", "Crew survival", "DR 1,1", "survivors", "survived"),
        ("DR 4,5", "Shock NTC", "DR 6,5", "shock", "shock"),
    ],
)
def test_a_follow_up_roll_comes_at_once_or_later(library, to_kill, title, dice, track, value):
    player = begin(library)
    hit = (TANK, "Roll", "Other: Hit: To Kill", "Final TK#: 8", to_kill)
    player.tap(*hit)
    assert player.screen().panel.title == f"{TANK}: {title}"
    assert player.reads("Result").startswith(TANK) and not player.notice()
    player.tap(dice)
    assert status(player, TANK)[track] == value
    assert not player.screen().panel
    player.tap("Undo", "Undo", *hit, "Later", "Due now", f"{TANK} · {title}: Roll", dice)
    assert status(player, TANK)[track] == value


def test_the_grid_gives_away_no_leader(library):
    player = begin(library)
    player.tap(TANK, "Mobility: Immobilized")
    onlookers = [player.guest("Russian"), player.guest("Table")]
    for each in onlookers:
        each.tap(TANK, "Roll", "Crew: Immobilization TC")
    before = [named_nodes(each.screen()) for each in onlookers]
    german = player.guest("German")
    german.tap(TANK, "Leader", "Leader: 10-2", "Roll", "Crew: Immobilization TC")
    assert german.reads("DR 5,5") == "stays"
    assert [named_nodes(each.screen()) for each in onlookers] == before
    assert onlookers[0].reads("DR 5,5") == "Aband."


def test_the_table_may_ask_any_afv_to_reveal_its_leader(library):
    player = begin(library)
    player.tap("View", "View: German", TANK, "Leader", "Leader: 9-2", "View", "View: The table's")
    for letter, answer in (("B", "no Armor Leader"), ("A", "9-2 Armor Leader is revealed")):
        player.tap(f"PzKpfw IIIL {letter}", "Roll", "Breakdown: Fire MA", "Reveal any leader and apply", "DR 4,4")
        assert answer in player.notice()
    assert player.reads(TANK) == "A 9-2"
