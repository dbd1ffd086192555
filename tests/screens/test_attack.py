"""Fire and Attacked: the choices, the dice grid, and what the game remembers between shots."""

from itertools import product

import pytest

from tests.screens.asl_games import begin, status, vehicle
from tests.support.player import Player, named_nodes
from tests.support.table import opening
from tracker.asl.actions.add_pieces import AddVehicles
from tracker.asl.actions.clock import clock_view
from tracker.asl.actions.secrecy import HideVehicles, KeepSecret
from tracker.asl.actions.set_track import Reveal, SetTrack
from tracker.asl.dice.rolls import Roll
from tracker.asl.model import force
from tracker.core.state import TABLE
from ui.nodes.actions import Do, Push
from ui.nodes.walk import walk
from ui.screens.asl.routes import AttackPage
from ui.screens.requests import SetViewer

GAME = opening(
    [(3, "PzKpfw IVH"), (1, "PzKpfw VIE"), (1, "Sturmtiger"), (1, "Opel 6700"), (1, "PzKpfw IIIL")],
    [(4, "T-34 M43"), (2, "SU-152"), (1, "T-70"), (1, "OT-34")],
    "1943-08",
)
TANK, ENEMY = "PzKpfw IVH A", "T-34 M43 B"
THROWS = [f"DR {colored},{white}" for colored, white in product(range(1, 7), repeat=2)]


@pytest.fixture
def player(library):
    return begin(library, GAME)


def mark(player, name, track, value):
    assert not player.perform(Do(SetTrack(vehicle=vehicle(player, name).id, track=track, value=value)))
    player.close_panel()


def aim(player, firer=TANK, target=ENEMY, *more):
    player.tap(firer, "Fire", f"Target: {target}", "Range: 7–12", *more)


def figures(player):
    return [player.find(name).value for name in ("Hits on", "TK hull", "TK turret")]


def at_the_table(player):
    return "Due now" in player.names()


def next_phase(player):
    player.perform(Do(clock_view(player.sight).steps[0].command))


# The page


def test_the_answer_its_working_and_undo(player):
    aim(player, TANK, ENEMY, "Hull: Side")
    assert figures(player) == ["8", "11", "11"]
    assert (
        player.reads("Modifiers") == "TH 9 · +1 BU = hits on 8" and player.screen().bar.detail == "MA 75L · ROF 1 · B12"
    )
    assert [player.reads(f"AP: {head}") for head in ("Hits on", "TK hull", "TK turret")] == ["8", "11", "11"]
    player.tap("DR 4,3", "DR 3,3")
    assert f"at {ENEMY}: Wreck" in player.reads("Last shot") and status(player, ENEMY)["fate"] == "wreck"
    player.tap("Undo", "Undo")
    assert player.game == GAME and figures(player) == ["8", "11", "11"]


def test_each_cell_says_what_its_roll_does(player):
    aim(player, "PzKpfw IIIL A", ENEMY, "Round: APCR")
    cells = {dice: player.reads(f"DR {dice}") for dice in ("1,1", "1,2", "3,1", "2,3", "3,3", "6,6")}
    assert list(cells.values()) == ["CH ROF", "turret ROF", "hull", "turret ROF, last", "no shot", "Malf no APCR"]


@pytest.mark.parametrize("firer", [TANK, "PzKpfw IIIL A"])
def test_every_cell_agrees_with_what_its_tap_does(player, firer):
    told = {"CH": "Critical Hit", "turret": "turret hit", "hull": "hull hit", "miss": "miss", "Malf": "malfunctioned"}
    told |= {"burns": "Burning wreck", "wreck": "Wreck", "immob.": "Immobilized", "Shock?": "possible Shock"}
    told |= {"nothing": "no effect", "dud": "dud", "Shock": "Shock"}
    aim(player, firer, ENEMY, "Hull: Side")
    for _ in ("To Hit", "To Kill"):
        for name, key in [(name, key) for name, key in named_nodes(player.screen()) if name in THROWS]:
            headline = key.action.first.command.plan(player.sight).label.splitlines()[0]
            assert told[key.label] in headline and ("ROF" in key.detail) == ("ROF kept" in headline), name
        player.tap("DR 4,3")


def test_best_shows_the_figure_that_makes_it_best(player):
    player.tap("PzKpfw IIIL A", "Fire", f"Target: {ENEMY}")
    best, plain = player.find("Round: APCR"), player.find("Round: AP")
    assert best.label.endswith("★") and plain.selected
    assert float(best.detail.partition("%")[0]) > float(plain.detail.partition("%")[0])


def test_no_key_moves_through_a_fight(player):
    def places():
        choices, answer = player.screen().panes
        return [
            name
            for name, node in (*walk(choices), *walk(answer))
            if name.startswith(("Target", "Range", "Hull", "Firer", "Enemy", "Round"))
        ]

    player.tap("PzKpfw IIIL A", "Fire")
    first = places()
    for name in (f"Target: {ENEMY}", "Hull: Rear", "Round: APCR", "DR 2,3", "DR 1,2", "Target: SU-152 A"):
        player.tap(name)
        assert places() == first, name
    assert player.find("Round: APCR").detail == "depleted"
    assert not player.find(f"Target: {ENEMY}").action and player.find(f"Target: {ENEMY}").detail == "wreck"


def test_the_rare_choices_are_behind_more_which_says_when_one_is_in_force(player):
    aim(player, TANK, ENEMY, "Firer: More", "Firer: 2 spines +2", "Enemy: More", "TK +", "Done")
    player.tap("Range: More", "Range: 31–36", "Turret", "Turret: Side", "Hindrance, other DRM +")
    assert [player.find(name).detail for name in ("Firer: More", "Enemy: More", "Turret")] == ["A +2", "TK +1", "side"]
    assert player.find("Range: More").label == "31–36" and figures(player) == ["3", "5", "10"]


@pytest.mark.parametrize(
    "card",
    ["Sturmtiger", "OT-34", "SPW 251/2", "Churchill AVRE", "Goliath", "PzKpfw IB", "40M Nimrod", "T-35", "SdKfz 7/1"],
)
def test_odd_weapons_can_be_fired_or_say_why_not(library, card):
    player = begin(library, opening([(1, card)], [(1, "PzKpfw IIF")]))
    player.perform(Push(AttackPage(force.vehicles(player.sight)[0].id)))
    if not player.find("DR 2,3").action:
        assert any(words in player.reads("Prompt") for words in ("IFT", "vehicle note"))
        return
    player.tap("DR 2,3")
    while "Drop the hit" in player.names():
        player.tap("Roll for me")
    assert "PzKpfw IIF" in player.app.game.next_step("undo", TABLE).label_for(TABLE)


def test_an_original_2_at_long_odds_takes_its_dr_on_a_row(player):
    aim(player, TANK, ENEMY, "Range: More", "Range: 49–54", "Enemy: Moving +2", "Enemy: Concealed +2")
    assert player.reads("DR 1,1") == "CH? ROF"
    player.tap("DR 1,1")
    assert [player.reads(f"dr {die}") for die in range(1, 7)] == ["CH", "turret", "hull", "miss", "miss", "miss"]
    player.tap("dr 1")
    assert player.find("Critical Hit, front").value == "hull" and player.find("Final TK").value == "20"


# Follow-up rolls


def test_the_tc_follows_in_the_same_place(player):
    aim(player, TANK, ENEMY, "DR 4,3", "DR 3,3")
    assert "Immobilization TC" in player.reads("Prompt") and not player.screen().panel
    player.tap("DR 6,5")
    assert status(player, ENEMY)["abandoned"] == "yes" and at_the_table(player)


def test_crew_survival_can_be_left_for_later_and_the_gun_fires_on(player):
    aim(player, TANK, ENEMY, "DR 1,4", "DR 2,3")
    assert "Crew survival" in player.reads("Prompt")
    player.tap("Later")
    assert player.reads("Prompt") == "Choose the target." and player.find("Range: 7–12").selected
    player.tap("Done", "Due now")
    assert f"{ENEMY} · Crew survival: Roll" in player.names()


def test_a_waiting_hit_outlasts_stray_taps_leaving_and_a_restart(library, player):
    aim(player, TANK, ENEMY, "DR 4,3")
    assert not any(player.find(name).action for name in ("Target: SU-152 A", "Range: 2", "Hull: Rear", "Round: HE"))
    player.tap("Back")
    player.app.close()
    player = Player.at(library)
    mark(player, TANK, "fate", "wreck")
    player.tap("Due now", f"{TANK} · To Kill roll: Roll")
    assert player.find("Final TK").value == "6"
    player.tap("DR 1,1")
    assert status(player, ENEMY)["fate"] == "burning" and "To Kill roll" not in player.text()


def test_a_hit_on_a_target_that_has_since_left_can_only_be_dropped(player):
    aim(player, TANK, ENEMY, "DR 4,3")
    mark(player, ENEMY, "fate", "exited")
    assert "no longer in play" in player.reads("Prompt") and not player.find("DR 1,1").action
    player.tap("Drop the hit")
    assert "hit" not in vehicle(player, TANK).parts and status(player, ENEMY)["fate"] == "exited"


# Acquisition, and the last shot


def acquired(player, firer=TANK):
    """What the firer's next shot at the enemy takes off for Case N."""
    player.perform(Push(AttackPage(vehicle(player, firer).id)))
    player.tap(f"Target: {ENEMY}")
    words = player.reads("Modifiers")
    player.tap("Back")
    return 2 if "−2 acquired" in words else 1 if "−1 acquired" in words else 0


def test_C6_5_acquisition_grows_outlasts_lost_rof_and_a_restart_and_follows_undo(library, player):
    aim(player, TANK, ENEMY, "DR 5,6")
    assert acquired(player) == 1
    for _ in range(2):
        player.tap(TANK, "Fire", "DR 5,6")
    player.app.close()
    player = Player.at(library)
    assert acquired(player) == 2 and acquired(player, "PzKpfw IVH B") == 0
    player.tap("Undo", "Undo")
    assert acquired(player) == 1
    player.tap("Undo")
    assert acquired(player) == 0


@pytest.mark.parametrize(
    ("track", "value", "left"),
    [
        *((*each, 0) for each in [("ma", "malfunctioned"), ("shock", "shock"), ("stun", "stun"), ("motion", "yes")]),
        ("abandoned", "yes", 0),
        ("bmg", "malfunctioned", 1),
        ("mobility", "immobilized", 1),
    ],
)
def test_C6_5_what_loses_it_for_good(player, track, value, left):
    aim(player, TANK, ENEMY, "DR 5,6")
    before = vehicle(player, TANK).state(track)
    mark(player, TANK, track, value)
    mark(player, TANK, track, before)
    assert acquired(player) == left


def test_C6_5_a_breakdown_another_target_and_smoke_lose_it(player):
    aim(player, TANK, ENEMY, "DR 5,6", TANK, "Fire", "DR 6,6")
    mark(player, TANK, "ma", "ok")
    assert acquired(player) == 0
    aim(player, TANK, ENEMY, "DR 5,6")
    aim(player, TANK, "SU-152 A", "DR 5,6")
    assert acquired(player) == 0
    aim(player, TANK, ENEMY, "DR 5,6")
    player.perform(Do(Roll(vehicle=vehicle(player, TANK).id, check="fire:s", dice=(3, 3))))
    assert acquired(player) == 0


def test_it_is_dropped_in_one_tap_and_does_not_count_after_a_move(player):
    aim(player, TANK, ENEMY, "DR 5,6", TANK, "Fire")
    assert player.find("Enemy: Acquired").selected and player.find(f"Target: {ENEMY}").detail == "acq"
    player.tap("Firer: Moved +4")
    assert "acquired" not in player.reads("Modifiers")
    player.tap("Firer: Moved +4", "Enemy: Acquired", "Back")
    assert acquired(player) == 0


def test_a_gun_remembers_where_things_stand_but_not_what_passed(player):
    aim(player, TANK, ENEMY, "Hull: Side", "Enemy: Terrain +1", "Enemy: Moving +2", "Firer: Turns a spine +1", "DR 1,6")
    assert player.reads("Modifiers") == "TH 9 · +1 BU · −1 acquired · +1 terrain · +2 target moving = hits on 6"
    player.tap("Firer: BU +1", "DR 5,6", TANK, "Fire")
    assert player.reads("Modifiers") == "TH 9 · −2 acquired · +1 terrain = hits on 10"
    assert player.find("Hull: Side").selected


# Illegal shots


def test_a_shot_against_the_rules_is_pointed_out_before_the_dice(player):
    mark(player, TANK, "shock", "shock")
    aim(player)
    assert "shocked cannot fire" in player.reads("Caution") == player.reads("Prompt")


def test_D1_322_a_one_man_turret_firing_ce_is_pointed_out_and_logged(player):
    aim(player, "T-70 A", TANK)
    assert "Caution" not in player.names()
    player.tap("Firer: BU +1")
    assert "one-man turret cannot fire while CE" in player.reads("Prompt")
    player.tap("DR 5,6")
    assert "Against the rules? A one-man turret" in player.notice()


def test_a_target_that_leaves_play_meanwhile_cannot_be_shot(player):
    aim(player)
    late = player.find("DR 1,1").action
    mark(player, ENEMY, "fate", "exited")
    assert "not in play (Exited)" in player.reads("Prompt") and not player.find("DR 1,1").action
    assert "not in play" in player.perform(late) and status(player, ENEMY)["fate"] == "exited"


def test_C5_71_no_deliberate_immobilization_of_an_immobilized_target(player):
    mark(player, ENEMY, "mobility", "immobilized")
    aim(player, TANK, ENEMY, "Range: 2", "Enemy: More", "Enemy: To immobilize +5")
    assert "already immobilized" in player.reads("Prompt") and not player.find("Roll for me").action


# Secrets


def test_the_table_may_ask_for_the_firers_leader(player):
    mark(player, "PzKpfw VIE A", "leader", "9-2")
    player.perform(SetViewer(TABLE))
    aim(player, "PzKpfw VIE A")
    assert "leader" not in player.reads("Modifiers") and player.reads("DR 5,5") == "miss"
    player.tap("Reveal any leader")
    assert "−2 9-2 leader" in player.reads("Modifiers") and player.reads("DR 5,5") == "hull"


def test_a_guest_sees_the_same_grids_whatever_the_other_sides_secrets(player):
    guest, german = player.guest("Russian"), vehicle(player, TANK).side

    def seen():
        guest.perform(Push(AttackPage(vehicle(player, "SU-152 A").id)))
        guest.tap(f"Target: {TANK}", "Hull: Side")
        screens = [guest.screen().panes]
        guest.tap("Back")
        guest.perform(Push(AttackPage(vehicle(player, TANK).id)))
        screens.append(guest.screen().panes)
        guest.tap("Back")
        return screens

    aim(player, TANK, ENEMY, "DR 5,6")
    before, tank = seen(), vehicle(player, TANK).id
    mark(player, TANK, "leader", "10-2")
    player.perform(Do(KeepSecret(vehicle=tank, tracks=("schuerzen", "ma"))))
    mark(player, TANK, "schuerzen", "fitted")
    mark(player, TANK, "ma", "malfunctioned")
    player.perform(Do(AddVehicles.some(1, "PzKpfw VG", german, hidden=True)))
    assert seen() == before and acquired(guest) == 1 and acquired(player) == 0
    player.perform(Do(Reveal(vehicle=tank, track="ma")))
    assert acquired(guest) == 0


def test_a_hidden_vehicle_leaves_no_trace_and_is_revealed_to_shoot(player):
    aim(player, TANK, ENEMY, "DR 5,6")
    aim(player, ENEMY, TANK, "DR 5,6")
    tank = vehicle(player, TANK)
    player.perform(Do(HideVehicles(vehicles=(tank.id,))))
    public = player.game.layers[TABLE]
    assert tank.owner not in public and "acquired.ma" not in public[vehicle(player, ENEMY).owner]
    player.perform(Push(AttackPage(tank.id)))
    player.tap("Enemy: Acquired", "Enemy: Acquired")
    assert player.game.layers[TABLE] == public and not player.find("DR 5,6").action
    player.tap("Reveal to shoot", "DR 5,6")
    assert acquired(player) == 2


# Attacked


def test_attacked_offers_this_games_enemies_and_the_dates_weapons_first(library, player):
    def offered(title):
        return [name.partition(": ")[2] for name in player.names() if name.startswith(f"{title}: ")]

    player.tap(ENEMY, "Attacked")
    assert offered("Infantry") == ["PFk", "ATR", "MG", "FT", "DC", "More"]
    assert {"5cm PaK 38", "7.5cm PaK 40"} <= set(offered("Guns")) and "12.8cm K 81/1" not in offered("Guns")
    assert "Opel 6700 (Blitz) A" not in offered("Enemy")
    player.tap(f"Enemy: {TANK}")
    assert player.screen().bar.title == f"{TANK} fires at {ENEMY}"
    player = begin(library, opening([(1, "PzKpfw IVH")], [(1, "T-34 M43")], "1944-06"))
    player.tap("T-34 M43 A", "Attacked")
    assert offered("Infantry")[:4] == ["PF at 0", "PF at 1", "PF at 2", "PSK"]


@pytest.mark.parametrize("side", [None, "German"], ids=["owner", "guest"])
def test_attacked_gives_each_facing_and_remembers_the_choice(player, side):
    mark(player, TANK, "schuerzen", "fitted")
    player = player.guest(side) if side else player
    player.tap(TANK, "Attacked", "Guns: More", "Infantry: PIAT")
    assert player.reads("PIAT: hull side") == "12 Schuerzen"
    player.tap("Back", TANK, "Attacked", "Guns: More", "Caliber: 76", "Done", "Range: 2")
    assert [player.reads(f"{name}: hull front") for name in ("AP", "APCR", "HEAT", "HE")] == ["5", "8", "5", "−1"]
    player.tap("APCR: hull front")
    assert player.reads("DR 4,4") == "immob."
    player.tap("DR 4,4")
    assert status(player, TANK)["mobility"] == "immobilized" and "by 76L Russian APCR, hull" in player.reads("So far")
    player.tap("Later", "Opel 6700 (Blitz) A", "Attacked")
    assert [name for name in player.names() if name.startswith("Recent: ")] == ["Recent: 76L Russian", "Recent: PIAT"]
    player.tap("Round: HE", "DR 4,4")
    assert status(player, "Opel 6700 (Blitz) A")["fate"] == "wreck"
