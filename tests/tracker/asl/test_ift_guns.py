"""Guns as targets (C11) and as firers on the IFT."""

import pytest

from cards_data.gunnery.ift import NO_EFFECT, ift_result
from tests.support.ift import DIE, ROLLS, Fight
from tracker.asl.actions.secrecy import HideVehicles
from tracker.asl.ift.effects import effect_of
from tracker.asl.ift.first_roll import RollIftAttack, first_roll
from tracker.asl.ift.waiting import RollIftNext
from tracker.core.state import TABLE

IVH, ZIS, PAK, FLAK = "PzKpfw IVH", "gun:57mm PTP obr. 43", "gun:7.5cm PaK 40", "gun:2cm FlaK 38"
BOTH = ("with:bmg", "with:cmg")


def effects(attack):
    return [effect_of(attack.strike, attack.target, dice) for dice in ROLLS]


def test_C11_2_emplacement_is_a_tem_of_2_in_place_of_any_other_beside_its_size():
    fight = Fight.between(IVH, ZIS)
    size = fight.unit(fight.target).card.size
    assert [fight.attack("emplaced", tem=tem).drm - size for tem in (0, 1, 3)] == [2, 2, 3]
    assert fight.attack("emplaced", area=True).drm == size
    assert {"emplaced", "shield"} <= fight.attack(presets=True).ticked
    fight.set(fight.target, "manned", "squad")
    assert not {"emplaced", "shield"} & fight.attack(presets=True).ticked


def test_C11_4_he_makes_a_direct_hit_before_the_gunshield_and_a_near_miss_after_it():
    for dice, effect in zip(ROLLS, effects(Fight.between(IVH, ZIS).attack("shield", "emplaced")), strict=True):
        assert effect.harm == {2: "destroyed", 3: "malfunctioned"}.get(sum(dice), "none")
        if sum(dice) > 3:
            assert effect.personnel == ift_result(12, sum(dice) + 2)
        else:
            assert effect.ruling.changes["crew_lost"] == "yes"


def test_C11_52_with_ap_a_k_destroys_the_gun():
    found = effects(Fight.between(IVH, ZIS).attack("shield", round="AP"))
    assert [effect.harm for effect in found] == ["destroyed" if dice == (1, 1) else "none" for dice in ROLLS]


def test_C11_4_a_critical_hit_destroys_gun_and_crew_with_no_further_roll():
    fight = Fight.between(IVH, ZIS)
    fight.roll(fight.aim(area=True), (1, 1))
    assert (fight.state("fate"), fight.state("crew_lost"), fight.waiting()) == ("eliminated", "yes", None)


@pytest.mark.parametrize(
    ("cases", "tem", "before", "after"),
    [(("shield",), 0, 0, 1), (("shield", "emplaced"), 0, 2, 2), (("shield",), -1, -1, 0), ((), 0, 0, 0)],
)
def test_C11_5_against_indirect_fire_the_gunshield_is_1_and_never_adds_to_a_tem(cases, tem, before, after):
    found = effects(Fight.between(None, ZIS).attack(*cases, kind="oba", firepower=16, tem=tem))
    for dice, effect in zip(ROLLS, found, strict=True):
        assert (effect.harm != "none") == (sum(dice) + before <= 4)
        if effect.harm == "none":
            assert effect.personnel == ift_result(16, sum(dice) + after)


def test_C11_5_mgs_meet_the_gunshield_at_once_but_not_from_its_own_hex_and_flame_never():
    fight = Fight.between(IVH, ZIS)
    found = effects(fight.attack(*BOTH, "shield", "emplaced", kind="mgs"))
    assert [effect.personnel for effect in found] == [ift_result(8, sum(dice) + 2) for dice in ROLLS]
    assert {effect.harm for effect in found} == {"none"}
    flame = Fight.between("PzKpfw III(Fl)", ZIS).attack(round="Flame", hexes=1, presets=True)
    for attack in (fight.attack(kind="mgs", hexes=0), fight.attack(kind="overrun"), flame):
        assert all(tick.key != "shield" for tick in attack.offered)
    assert flame.strike.tem == 0


@pytest.mark.parametrize(("kind", "drm"), [("mgs", 0), ("overrun", -1)])
def test_A9_74_after_a_kia_one_die_on_the_same_column_decides_the_gun(kind, drm):
    fight = Fight.between(IVH, ZIS)
    aim = fight.aim("with:ma", *BOTH, kind=kind) if kind == "overrun" else fight.aim(*BOTH, kind=kind, hexes=1)
    fight.roll(aim, (1, 2))
    assert (fight.state("crew_lost"), fight.state("fate")) == ("yes", "in-play")
    for die in DIE:
        fight.do(RollIftNext(vehicle=aim.holder, dice=(die,)))
        assert (fight.state("fate") == "eliminated", fight.state("ma") != "ok") == (die + drm < 4, die + drm == 4)
        fight.undo()


def test_A9_74_a_tank_crushes_an_unmanned_gun_unless_that_is_entrenched():
    fight = Fight.between(IVH, ZIS)
    fight.set(fight.target, "manned", "none")
    assert not fight.attack("entrenched", kind="overrun").automatic
    assert {effect.personnel for effect in effects(fight.attack())} == {NO_EFFECT}
    fight.do(RollIftAttack(aim=fight.aim(kind="overrun")))
    assert (fight.state("fate"), fight.state("crew_lost")) == ("eliminated", "no")


def test_A7_302_a_k_reduces_a_squad_that_mans_a_gun():
    fight = Fight.between(IVH, ZIS)
    fight.set(fight.target, "manned", "squad")
    fight.roll(fight.aim(*BOTH, kind="mgs"), (1, 2))
    assert (fight.state("manned"), fight.state("crew_lost")) == ("half-squad", "no")


def test_C2_5_an_nt_gun_that_turns_at_infantry_has_one_less_rof():
    fight = Fight.between(PAK)
    for cases, rof in (((), 2), (("turns-1",), 1)):
        attack = fight.attack(*cases)
        assert [bool(first_roll(attack, dice).firer.bonus) for dice in ROLLS] == [die <= rof for die, _ in ROLLS]


@pytest.mark.parametrize(("dice", "concealed"), [((4, 1), "yes"), ((5, 1), "no")])
def test_A12_34_a_hidden_gun_is_placed_by_its_shot_at_infantry_in_the_same_step(dice, concealed):
    fight = Fight.between(PAK)
    fight.do(HideVehicles(vehicles=(fight.unit(fight.attacker).id,)))
    before = fight.game
    fight.roll(fight.aim(), dice)
    assert [each.state("concealed") for each in fight.units()] == [concealed]
    assert len(fight.units(TABLE)) == (0 if concealed == "yes" else 1)
    fight.undo()
    assert fight.game == before


def test_A12_34_ife_always_reveals_a_gun_that_is_seen():
    fight = Fight.between(FLAK)
    fight.do(HideVehicles(vehicles=(fight.unit(fight.attacker).id,)))
    fight.roll(fight.aim("with:ma", kind="mgs"), (1, 4))
    assert [each.state("concealed") for each in fight.units(TABLE)] == ["no"]


def test_A12_34_of_a_mortar_that_nobody_sees_the_table_learns_only_what_befalls_its_target():
    fight = Fight.between("gun:8cm GrW 34", "T-70")
    mortar = fight.unit(fight.attacker).id
    fight.do(HideVehicles(vehicles=(mortar,)))
    fight.roll(fight.aim("unseen", hexes=9), (2, 3), (2, 1), actor=fight.side("German"))
    assert fight.state("mobility") == "immobilized"
    assert mortar not in str(fight.game.layers[TABLE])
    told = " ".join(line for step in fight.record().steps[1:] for line in step.story_for(TABLE) or ())
    assert "A hidden Gun at T-70 A: Immobilized" in told
    assert "GrW" not in told
