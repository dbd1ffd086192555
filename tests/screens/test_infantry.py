"""Infantry and mines against a vehicle, as the players tap them."""

from typing import get_args

import pytest

from tests.screens.asl_games import begin, status, vehicle
from tests.support.table import opening
from tracker.asl.actions.secrecy import HideVehicles, KeepSecret
from tracker.asl.actions.set_track import SetTrack
from tracker.asl.infantry.arsenal import new_assault
from tracker.asl.infantry.records import AssaultKind
from ui.nodes.actions import Do, Push
from ui.screens.asl.attack.infantry.routes import AssaultPage

GAME = opening(
    [(1, "PzKpfw IVJ"), (1, "Opel 6700"), (1, "SPW 251/1"), (1, "PzKpfw VD")],
    [(2, "T-34 M43"), (1, "SU-76M")],
    "1944-08",
)
TANK, ENEMY = "PzKpfw IVJ A", "T-34 M43 A"


@pytest.fixture
def player(library):
    return begin(library, GAME)


def figures(player, *names):
    return [player.find(name).value for name in names]


def offered(player, title):
    return [name.partition(": ")[2] for name in player.names() if name.startswith(f"{title}: ")]


def test_each_side_is_offered_its_enemys_weapons_and_the_rest_is_behind_more(player):
    player.tap(TANK, "Attacked")
    assert offered(player, "Infantry") == ["ATR Russian", "MG", "FT", "DC", "More"]
    assert "57mm PTP obr. 43" in offered(player, "Guns") and "82mm BM obr. 37" not in offered(player, "Guns")
    player.tap("Infantry: More", "Weapon: MOL")
    assert player.screen().bar.title == f"MOL at {TANK}"
    player.tap("Back", TANK, "Attacked")
    assert "MOL" in offered(player, "Infantry")
    player.tap("Close combat")
    assert "Roll: ATMM" not in player.names()
    player.tap("Back", ENEMY, "Attacked")
    assert "MOL" not in offered(player, "Infantry")
    player.tap("Close combat", "Roll: ATMM")
    assert player.reads("Prompt") == "ATMM Check: tap the die."


def test_a_gun_that_is_not_in_the_game_has_only_its_own_rounds(player):
    player.tap(ENEMY, "Attacked", "Guns: 8.8cm PaK 43")
    assert offered(player, "Round") == ["AP", "HE"]
    player.tap("DR 2,2")
    assert "by 8.8cm PaK 43 AP" in player.notice()


def test_each_roll_of_a_panzerfaust_is_a_step_and_the_shot_outlasts_the_page(player):
    player.tap(ENEMY, "Attacked", "Infantry: PF at 2")
    assert figures(player, "Has one on", "Kill") == ["3", "20%"]
    player.tap("dr 2", "Infantry: From a building +2")
    assert figures(player, "Hits on", "Final TK") == ["4", "20"]
    player.tap("DR 1,3")
    assert not player.find("Range: 1").action
    player.tap("Later", "Due now", f"{ENEMY} · Unfinished attack: Roll", "DR 3,3")
    assert status(player, ENEMY)["fate"] == "burning"
    player.tap("Undo", "Undo", "Undo")
    assert player.game == GAME


def test_the_sides_shots_are_counted_and_one_too_many_is_pointed_out(player):
    player.tap(ENEMY, "Attacked", "Infantry: PF at 1", "PF shots", "Squads: 1", "Done", "dr 5")
    player.tap(ENEMY, "Attacked", "Infantry: PF at 1")
    assert "0 of 1 fired" in player.reads("PF shots")
    player.tap("dr 1", "DR 6,5", "T-34 M43 B", "Attacked", "Infantry: PF at 1")
    assert "fired all 1" in player.reads("Prompt") and player.find("dr 1").action
    player.tap("PF shots", "Fired −", "Done")
    assert player.reads("Prompt") == "PF Check: tap the die."


def test_after_a_paatc_the_attacks_modifiers_can_still_be_chosen(player):
    player.tap(ENEMY, "Attacked", "Close combat", "Roll: PAATC")
    stale = player.find("DR 1,2").action
    player.tap("DR 3,3")
    assert "passed already" in player.perform(stale)
    player.tap("Later", ENEMY, "Attacked", "Infantry: Ambush, street −1")
    assert figures(player, "CCV", "DRM") == ["5", "−1"]
    player.tap("Drop it")
    assert player.find("Roll: PAATC").action


def test_a_vehicle_that_survives_close_combat_is_offered_its_answer_but_not_after_reaction_fire(player):
    player.tap(TANK, "Attacked", "Close combat", "Unit: HS", "Infantry: Ambush, street −1", "DR 5,5")
    assert player.screen().bar.title == f"{TANK} attacks in close combat"
    assert figures(player, "Kill number, 3-2", "DRM") == ["6", "+1"]
    assert "only if CE" in player.reads("Roll: AAMG 2")
    player.tap("DR 2,2")
    assert "infantry eliminated" in player.notice()
    player.tap(TANK, "Attacked", "Reaction Fire", "DR 3,3", "DR 5,5")
    assert "Due now" in player.names()


def test_mines_go_on_to_the_crews_tc(player):
    player.tap(ENEMY, "Attacked", "Mines", "A-T mines: 2", "dr 1", "DR 4,4")
    assert player.reads("Prompt").startswith("Immobilization TC")
    player.tap("DR 6,6")
    assert status(player, ENEMY)["abandoned"] == "yes"


def test_a_motion_attempt_goes_on_to_the_starting_roll(player):
    player.tap("PzKpfw VD A", "Roll", "Move: Motion attempt", "Enemy MF or MP in sight: 3", "dr 2")
    assert player.screen().panel.title == "PzKpfw VD A: Start"


def test_a_secret_breakdown_and_a_secret_leader_show_only_to_their_side_until_the_dice_reveal_them(player):
    german, russian, tank = player.guest("German"), player.guest("Russian"), vehicle(player, TANK).id
    russian.tap(TANK, "Attacked", "Close combat")
    before = russian.screen()
    german.perform(Do(KeepSecret(vehicle=tank, tracks=("bmg", "cmg"))))
    for track, value in (("bmg", "disabled"), ("cmg", "disabled"), ("aamg", "ok"), ("leader", "9-2")):
        german.perform(Do(SetTrack(vehicle=tank, track=track, value=value)))
    assert russian.screen() == before
    german.tap(TANK, "Attacked", "Close combat")
    assert figures(german, "DRM") == ["−1"]
    german.tap("DR 6,5")
    assert figures(russian, "DRM") == ["−1"] and "9-2" not in russian.text()
    german.tap("Vehicle: CE", "DR 6,5")
    assert "9-2 Armor Leader is revealed" in russian.text()


def test_a_hidden_vehicle_is_revealed_before_the_attack(player):
    german = player.guest("German")
    german.perform(Do(HideVehicles(vehicles=(vehicle(player, TANK).id,))))
    german.tap(TANK, "Attacked", "Close combat")
    assert not german.find("DR 3,3").action
    german.tap("Reveal it")
    assert german.find("DR 3,3").action


@pytest.mark.slow
@pytest.mark.parametrize("name", [TANK, "Opel 6700 (Blitz) A", "SPW 251/1 A", "SU-76M A"])
def test_every_kind_of_attack_can_be_rolled_to_its_end(player, name):
    for kind in get_args(AssaultKind):
        target = vehicle(player, name)
        player.perform(Push(AssaultPage(target.id, new_assault(target, kind))))
        while player.find("Roll for me").action:
            player.tap("dr 1" if "dr 1" in player.names() else "DR 1,1")
            if "assault" not in vehicle(player, name).parts:
                break
        assert "assault" not in vehicle(player, name).parts
        while player.game != GAME:
            player.tap("Undo")


def test_a_new_attack_shows_no_roll_of_the_one_before(player):
    player.tap(ENEMY, "Attacked", "Mines", "A-T mines: 2", "dr 1", "DR 4,4")
    assert "Last shot" in player.names()
    player.tap("DR 1,1", ENEMY, "Attacked", "Close combat")
    assert "Last shot" not in player.names()
    player.tap("Back", TANK, "Fire", f"Target: {ENEMY}")
    assert "Last shot" not in player.names()
