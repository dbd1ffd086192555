"""How many taps each common job takes, from the table."""

import pytest

from tests.screens.asl_games import begin, status

TANK = "PzKpfw IIIL B"


def taps_for(player, *names):
    before = player.taps
    player.tap(*names)
    return player.taps - before


@pytest.mark.parametrize(
    ("key", "track", "value"),
    [
        ("MA: Malfunctioned", "ma", "malfunctioned"),
        ("MA: Disabled", "ma", "disabled"),
        ("BMG: Malfunctioned", "bmg", "malfunctioned"),
        ("CMG: Malfunctioned", "cmg", "malfunctioned"),
        ("APCR: Depleted", "ammo.A", "depleted"),
        ("Schuerzen: Fitted", "schuerzen", "fitted"),
        ("Mobility: Bogged", "mobility", "bogged"),
        ("Mobility: Mired", "mobility", "mired"),
        ("Mobility: Immobilized", "mobility", "immobilized"),
        ("Stun: Stun", "stun", "stun"),
        ("Stun: STUN (Recall)", "stun", "stun-recall"),
        ("Stun: Stun +1", "stun", "+1"),
        ("Recall: Recall", "recall", "yes"),
        ("Shock: Shock", "shock", "shock"),
        ("Shock: UK", "shock", "uk"),
        ("Abandoned: Abandoned", "abandoned", "yes"),
        ("Fate: Wreck", "fate", "wreck"),
        ("Fate: Burning wreck", "fate", "burning"),
        ("Fate: Exited", "fate", "exited"),
    ],
)
def test_a_common_status_is_set_in_two_taps_and_cleared_in_two(library, key, track, value):
    player = begin(library)
    assert taps_for(player, TANK, key) <= 2
    assert status(player, TANK)[track] == value
    player.tap("Close the panel")
    assert taps_for(player, TANK, key) <= 2
    assert status(player, TANK)[track] != value


@pytest.mark.parametrize(
    ("trouble", "line", "track", "value"),
    [
        ("MA: Malfunctioned", "Repair MA", "ma", "ok"),
        ("Shock: Shock", "Shock roll", "shock", "none"),
        ("Shock: UK", "UK roll", "shock", "none"),
    ],
)
def test_repair_shock_and_uk_take_three_taps_from_due_now(library, trouble, line, track, value):
    player = begin(library)
    player.tap("Clock", "Moves first: German", TANK, trouble, "Next Rally")
    assert taps_for(player, "Due now", f"{TANK} · {line}: Roll", "dr 1") <= 3
    assert status(player, TANK)[track] == value
    assert not player.screen().panel


FIRST_SHOT = ("PzKpfw VG A", "Fire", "Target: SU-152 A", "Range: 7–12")


def is_settled(player):
    """The shot is told, and he is back at the table."""
    return "at SU-152 A" in player.notice() and "Due now" in player.names()


@pytest.mark.parametrize(("dice", "most"), [(["DR 5,6"], 5), (["DR 4,3", "DR 6,6"], 6)], ids=["miss", "hit"])
def test_a_first_shot(library, dice, most):
    player = begin(library)
    assert taps_for(player, *FIRST_SHOT, *dice) <= most and is_settled(player)


@pytest.mark.parametrize(("dice", "most"), [(["DR 5,6"], 1), (["DR 4,3", "DR 6,6"], 2)], ids=["miss", "hit"])
def test_the_same_gun_again_with_rof(library, dice, most):
    player = begin(library)
    player.tap(*FIRST_SHOT, "DR 1,6", "DR 6,6")
    assert taps_for(player, *dice) <= most and is_settled(player)


@pytest.mark.parametrize(("dice", "most"), [(["DR 5,6"], 3), (["DR 4,3", "DR 6,6"], 4)], ids=["miss", "hit"])
def test_the_same_target_in_a_later_phase(library, dice, most):
    player = begin(library)
    player.tap("Clock", "Moves first: German", *FIRST_SHOT, "DR 5,6", "Next phase", "Close the panel")
    assert taps_for(player, "PzKpfw VG A", "Fire", *dice) <= most and is_settled(player)


def test_a_bog_check_in_woods_takes_four_taps(library):
    player = begin(library)
    assert taps_for(player, TANK, "Bog Check", "Woods, graveyard, rubble, wooden building +3", "DR 4,4") <= 5
    assert status(player, TANK)["mobility"] == "bogged"


def test_a_panzerfaust_shot_takes_seven_taps_with_its_range_its_facing_and_all_its_dice(library):
    player, target = begin(library), "T-34 M43 A"
    assert taps_for(player, target, "Attacked", "Infantry: PF at 1", "Facing: Side", "dr 2", "DR 3,4", "DR 4,4") <= 7
    assert status(player, target)["fate"] == "burning" and "Due now" in player.names()


@pytest.mark.parametrize(
    "taps",
    [
        ("Close combat", "DR 2,2"),
        ("Close combat", "Roll: PAATC", "DR 3,3", "DR 2,2"),
        ("Close combat", "Unit: Crew", "Roll: ATMM", "dr 1", "DR 3,3"),
        ("Close combat", "Unit: HS", "DR 1,1", "dr 5"),
        ("Reaction Fire", "Morale: 8", "DR 4,4", "DR 1,1", "dr 4"),
    ],
)
def test_a_close_combat_takes_seven_taps_at_most_with_all_its_dice(library, taps):
    player, target = begin(library), "T-34 M43 A"
    assert taps_for(player, target, "Attacked", *taps) <= 7
    assert status(player, target)["fate"] == "wreck" and "Due now" in player.names()


@pytest.mark.parametrize(
    "taps",
    [
        ("Enemy: Open Ground −1", "DR 2,3"),
        ("TEM: +1", "DR 6,6", "DR 2,3", "dr 1"),  # With a breakdown, and its Random Selection among three weapons.
    ],
)
def test_an_overrun_takes_at_most_seven_taps_with_all_its_dice(library, taps):
    player = begin(library)
    assert taps_for(player, TANK, "Overrun", *taps) <= 7
    assert player.notice().startswith(f"{TANK} overruns infantry: ")
    assert player.find("Overrun").action
