"""What is due, for a player who steps through the phases and for one who only taps Next Rally."""

import pytest

from tests.screens.asl_games import begin, status, vehicle
from tracker.asl.actions.counters import SetEntry
from ui.nodes.actions import Do

TANK = "PzKpfw IIIL B"


@pytest.mark.parametrize("start", [[], ["Next phase"]], ids=["left at Rally", "stepped"])
def test_the_clock_brings_up_what_both_sides_owe(library, start):
    player = begin(library)
    player.tap("Clock", "Moves first: Russian", *start)
    player.tap(TANK, "MA: Malfunctioned", "T-34 M43 A", "Shock: Shock", "SU-152 A", "Stun: Stun")
    player.tap("T-34 M43 B", "Mobility: Bogged")
    assert player.reads("Due now") == "Due now"
    player.tap("Next Rally")
    assert status(player, "SU-152 A")["stun"] == "+1"
    assert player.reads("Due now") == "Due now: 2"
    player.tap("Due now", f"{TANK} · Repair MA: Roll", "dr 6")
    assert "MA disabled, Recall" in player.notice()
    player.tap("T-34 M43 A · Shock roll: Roll", "dr 2")
    assert status(player, "T-34 M43 A")["shock"] == "none"
    assert player.reads("Due now") == "Due now 1 later this turn"
    assert f"{TANK} · Recall: Exited" in player.names()


def test_a_gun_broken_by_the_dice_waits_for_the_next_rally(library):
    player = begin(library)
    player.tap("Next Rally", "Moves first: German", TANK, "Roll", "Breakdown: Fire MA", "DR 6,6")
    assert player.reads("Due now") == "Due now"
    player.tap("Next Rally")
    assert player.reads("Due now") == "Due now: 1"


def test_bog_removal_is_announced_in_the_vehicles_own_next_turn_and_once(library):
    player = begin(library)
    player.tap("Clock", "Moves first: German", TANK, "Mobility: Bogged", "Close the panel")
    said = [player.reads("Due now")]
    for _ in range(2):
        player.tap("Next Rally")
        said.append(player.reads("Due now"))
    assert said == ["Due now", "Due now", "Due now 1 later this turn"]
    player.tap(f"{TANK} · Bog Removal: Roll", "DR 5,1")
    assert (status(player, TANK)["mobility"], player.reads("Due now")) == ("mired", "Due now")


def test_reinforcements_are_listed_in_turn_order(library):
    player = begin(library)
    for name, turn in ((TANK, 10), ("PzKpfw VG A", 3), ("T-34 M43 A", 2)):
        player.perform(Do(SetEntry(vehicles=(vehicle(player, name).id,), turn=turn)))
    player.tap("Clock", "Moves first: German", "Due now")
    assert [name for name in player.names() if name.endswith(": Enter")] == [
        "T-34 M43 A · Enter on turn 2: Enter",
        "PzKpfw VG A · Enter on turn 3: Enter",
        f"{TANK} · Enter on turn 10: Enter",
    ]


@pytest.mark.parametrize("answer", ["Reveal", "Skip"])
def test_a_wreck_prompts_only_its_owner_to_reveal_a_secret_leader(library, answer):
    host = begin(library)
    german, russian = host.guest("German"), host.guest("Russian")
    german.tap(TANK, "Leader", "Leader: 9-2", "Close the panel")
    russian.tap(TANK, "Fate: Burning wreck", "Close the panel")
    before = russian.screen()
    assert (german.reads("Due now"), russian.reads("Due now")) == ("Due now: 1", "Due now")
    german.tap(f"{TANK} · Reveal the 9-2: {answer}")
    assert german.reads("Due now") == "Due now"
    if answer == "Skip":
        assert russian.screen() == before
    else:
        assert russian.reads("Points") == german.reads("Points")
        assert russian.screen().strip != before.strip


def test_the_clock_jumps_to_a_phase_and_the_log_tells_each_turn(library):
    player = begin(library)
    player.tap("Clock", "Moves first: Russian", TANK, "MA: Malfunctioned", "Next Rally", "Close the panel")
    player.tap(f"{TANK} · Repair MA: Roll", "dr 6", "Clock", "Phase: Movement")
    assert player.reads("Clock") == "Movement Turn 1, German"
    player.tap("Log")
    assert all(words in player.text() for words in ("Turn 1, Russian", "Turn 1, German", "MA disabled, Recall"))
