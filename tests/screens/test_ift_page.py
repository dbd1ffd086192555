"""Fire at infantry and Guns, overruns and artillery, as a player taps them."""

from random import Random

import pytest

from cards_data import all_cards
from tests.screens.asl_games import begin, status
from tests.support.crawl import actions_on
from tests.support.player import named_nodes
from tests.support.table import opening
from tracker.asl.model import pieces
from tracker.asl.new_game import with_guns
from ui.nodes.actions import Go, only_navigates
from ui.nodes.nodes import Key
from ui.screens.asl.routes import AttackPage, OverrunPage

TANK, GUN = "PzKpfw IVH A", "45mm PTP obr. 32 A"
GAME = with_guns(
    opening([(1, "PzKpfw IVH"), (1, "SPW 251/2"), (1, "SPW 251/1")], [(2, "T-34 M43"), (1, "SU-76M"), (1, "ZIS-5")]),
    "Russian",
    [(1, "45mm PTP obr. 32"), (1, "82mm BM obr. 37")],
)


def piece(player, name):
    return next(each for each in pieces.pieces(player.sight) if each.name == name)


def test_he_at_infantry_keeps_its_rof_and_acquires(library):
    player = begin(library, GAME)
    player.tap(TANK, "Fire", "Target: Infantry", "Range: 7–12", "TEM: +2")
    assert [player.find(name).value for name in ("Hits on", "Column")] == ["4", "12"]
    assert player.reads("Infantry: Hit") == "16.7%"
    player.tap("DR 1,3")
    assert player.find("DR 1,2").label == "K/3"
    assert player.find("TEM: +1").action is None
    player.tap("DR 3,3")
    assert player.reads("Last shot") == f"{TANK} at infantry: 2MC"
    assert (player.find("Hits on").value, player.find("Enemy: Acquired −1").selected) == ("5", True)
    player.tap("DR 4,4")
    assert player.notice().startswith(f"{TANK} at infantry: miss")
    player.tap("Fire", "Weapon: MGs")
    assert (player.find("Range: 2–8").selected, player.find("DRM").value) == (True, "+2")


def test_the_weapon_and_target_keys_are_the_same_for_vehicles_and_infantry(library):
    def keys():
        found = named_nodes(player.screen())
        return [name for name, node in found if isinstance(node, Key) and name.startswith(("Weapon", "Target"))]

    player = begin(library, GAME)
    player.tap(TANK, "Fire")
    before = keys()
    player.tap("Target: Infantry")
    assert keys() == before
    player.tap("Target: T-34 M43 B")
    assert player.find("TK hull")


def test_a_hit_that_is_left_for_later_is_due(library):
    player = begin(library, GAME)
    player.tap(TANK, "Fire", "Target: Infantry", "DR 3,3", "Later", "Due now", f"{TANK} · IFT attack: Roll", "DR 1,1")
    assert player.notice().startswith(f"{TANK} at infantry: 1KIA")


def test_the_overrun_key_shows_the_firepower_as_it_stands(library):
    player = begin(library, GAME)
    player.tap(TANK)
    assert player.find("Overrun").detail == "16 FP"
    player.tap("CMG: Malfunctioned")
    assert player.find("Overrun").detail == "8½ FP"


def test_mgs_that_share_a_12_are_settled_on_the_same_grid(library):
    player = begin(library, GAME)
    player.tap(TANK, "Fire", "Weapon: MGs", "DR 6,6")
    assert [player.reads(name).split() for name in ("DR 2,1", "DR 1,2")] == [["BMG"], ["CMG"]]
    player.tap("DR 1,2")
    assert (status(player, TANK)["bmg"], status(player, TANK)["cmg"]) == ("ok", "malfunctioned")


def test_oba_goes_on_to_the_exposed_crews_check(library):
    player = begin(library, GAME)
    player.tap("SU-76M A", "Attacked", "On the IFT: OBA", "DR 4,4")
    assert player.reads("Prompt").startswith("Crew NMC")
    player.tap("DR 1,2", "Attacked", "On the IFT: Mortar hit", "DR 2,1")
    assert status(player, "SU-76M A")["fate"] == "burning"


def test_a_to_kill_grid_shows_the_collateral_attack_and_goes_on_to_it(library):
    player = begin(library, opening([(1, "StuH 42")], [(1, "SU-76M")]))
    player.tap("StuH 42 A", "Fire", "Round: HE", "DR 3,2")
    assert player.reads("DR 5,5").split() == ["nothing", "PTC"]
    player.tap("DR 5,5")
    assert player.reads("Prompt").startswith("Crew PTC")


def test_moving_gives_up_the_acquisition_of_infantry(library):
    player = begin(library, GAME)
    player.tap(TANK, "Fire", "Target: Infantry", "DR 1,3", "DR 6,6", "Firer: Moved +4")
    assert not player.find("Enemy: Acquired −1").selected


def test_a_mortar_fires_on_the_area_row_at_a_vehicle_too(library):
    player = begin(library, GAME)
    player.tap("SPW 251/2 A", "Fire", "Target: T-34 M43 A")
    assert player.find("Type: Area").selected
    player.tap("DR 4,2", "DR 1,2")
    assert status(player, "T-34 M43 A")["shock"] == "shock"


def test_a_gun_is_shelled_and_then_crushed(library):
    player = begin(library, GAME)
    player.tap(TANK, "Fire", f"Target: {GUN}")
    assert [player.find(f"Enemy: {case}").selected for case in ("Gunshield", "Emplaced")] == [True, True]
    player.tap("DR 2,2", "DR 1,2")
    assert (piece(player, GUN).state("ma"), piece(player, GUN).state("manned")) == ("malfunctioned", "none")
    player.tap("Overrun", f"Target: {GUN}", "Destroy the Gun")
    assert piece(player, GUN).gone


def test_a_gun_is_attacked_by_infantry_or_by_an_enemy_in_the_game(library):
    player = begin(library, GAME)
    player.tap(GUN, "Attacked", "Column: 8 FP")
    assert (player.find("DRM").value, player.find("DR 2,3").label) == ("+2", "1MC")
    player.tap(f"Enemy: {TANK}")
    assert player.find(f"Target: {GUN}").selected


def test_a_mortar_in_the_game_opens_on_the_area_row(library):
    player = begin(library, GAME)
    player.tap("82mm BM obr. 37 A", "Fire", "Range: 7–12", "TEM: −1", "DR 2,3", "DR 2,3")
    assert player.reads("Last shot") == "82mm BM obr. 37 A at infantry: 2MC"
    assert player.find("Enemy: Acquired −1").selected


@pytest.mark.slow
@pytest.mark.parametrize("card", all_cards()[::37], ids=lambda card: card.id)
def test_any_taps_on_any_vehicles_pages_draw_and_are_never_refused(library, card):
    game = with_guns(opening([(1, card)], [(1, "ZIS-5"), (1, "SU-76M")]), "Russian", [(1, "45mm PTP obr. 32")])
    player, chance = begin(library, game), Random(card.id)
    firer = pieces.pieces(player.sight)[0].id
    for start in (AttackPage(firer), OverrunPage(firer)):
        player.perform(Go(start))
        for _ in range(12):
            offered = [
                action
                for name, action in actions_on(player.screen())
                if name.startswith("DR 1,1") or (only_navigates(action) and ": " in name)
            ]
            if offered:
                assert not player.perform(chance.choice(offered))
