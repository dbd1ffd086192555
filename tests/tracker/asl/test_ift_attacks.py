"""Fire on the IFT, rule by rule. Each expected value is worked out here, apart from the product's own tables."""

import pytest

from cards_data.gunnery.ift import ift_result, vehicle_line
from tests.support.ift import ROLLS, Fight
from tracker import GameError
from tracker.asl.actions.secrecy import HideVehicles
from tracker.asl.actions.special_rules import ShowColumn
from tracker.asl.dice.rolls import Roll
from tracker.asl.gunnery.acquisition import acquired_level
from tracker.asl.gunnery.records import Aim
from tracker.asl.gunnery.shoot import Shoot
from tracker.asl.ift.aiming import aimed_attack
from tracker.asl.ift.effects import effect_of
from tracker.asl.ift.first_roll import first_roll
from tracker.asl.ift.overrun_strength import overrun_firepower, overrun_mp
from tracker.asl.ift.records import INFANTRY
from tracker.asl.ift.waiting import DropIftAttack, RollIftNext
from tracker.asl.rules.due import follow_up
from tracker.asl.views.ift_rolls import opening_roll
from tracker.core.state import TABLE

IVH, SHERMAN, TRUCK, HALFTRACK = "PzKpfw IVH", "american/M4", "ZIS-5", "SPW 251/1"
BOTH = ("with:bmg", "with:cmg")


def results(attack, critical=False):
    strike = attack.strike.model_copy(update={"critical": critical})
    return [effect_of(strike, attack.target, dice).personnel for dice in ROLLS]


def column(firepower, drm=0):
    return [ift_result(firepower, sum(dice) + drm) for dice in ROLLS]


def harms(attack):
    return [first_roll(attack, dice).effect.harm for dice in ROLLS]


# With the gun


@pytest.mark.parametrize(
    ("hexes", "tem", "needs"), [(3, 0, 8), (7, 2, 5), (13, 1, 6), (2, 2, 7), (1, 0, 10), (0, 0, 6)]
)
def test_C3_32_on_the_infantry_row_the_tem_is_on_the_to_hit_dr(hexes, tem, needs):
    attack = Fight.between(IVH).attack(hexes=hexes, tem=tem)
    assert [attack.hits(*dice) != ("miss",) for dice in ROLLS] == [sum(dice) <= needs for dice in ROLLS]
    assert results(attack) == column(12)


@pytest.mark.parametrize(("hexes", "needs"), [(1, 7), (7, 7), (13, 9)])
def test_C3_33_on_the_area_row_the_tem_is_on_the_ift_dr_at_half_firepower(hexes, needs):
    attack = Fight.between(IVH).attack(area=True, hexes=hexes, tem=2)
    assert [attack.hits(*dice) != ("miss",) for dice in ROLLS] == [sum(dice) <= needs for dice in ROLLS]
    assert results(attack) == column(6, 2)


@pytest.mark.parametrize(("card", "area", "rof"), [(IVH, False, 1), (IVH, True, 0), ("SPW 251/2", True, 3)])
def test_C3_33_the_area_row_takes_the_whole_rof_of_all_but_a_mortar(card, area, rof):
    attack = Fight.between(card).attack(area=area)
    kept = [bool(first_roll(attack, dice).firer.bonus) for dice in ROLLS]
    assert kept == [colored <= rof for colored, _ in ROLLS]


def test_C3_32_and_C3_33_what_each_row_is_barred_from():
    fight = Fight.between(IVH, "T-70")
    assert "against an AFV" in fight.attack().obstacle
    assert "range 0" in fight.attack(area=True, hexes=0).obstacle
    assert all("Bounding First" in fight.attack(case, area=True).obstacle for case in ("brief", "unstopped"))
    assert not fight.attack(area=True).obstacle
    with pytest.raises(GameError, match="against an AFV"):
        fight.roll(fight.aim(), (1, 2))


def test_C3_7_a_final_dr_under_half_the_th_is_a_critical_hit_on_infantry():
    fight = Fight.between(IVH)
    for cases, highest in (((), 2), (("acquired-1",), 3), (("acquired-2",), 4)):
        attack = fight.attack(*cases, hexes=2, tem=2)
        assert [attack.hits(*dice) == ("critical",) for dice in ROLLS] == [sum(dice) <= highest for dice in ROLLS]


def test_C3_6_and_C3_7_the_dr_after_an_original_2():
    fight = Fight.between(IVH)
    assert fight.attack(tem=3).hits(1, 1) == ("critical",) * 4 + ("hit",) * 2
    assert fight.attack(hexes=7, tem=3).hits(1, 1) == ("critical",) * 3 + ("hit",) * 3
    assert fight.attack(tem=3, drm=4).hits(1, 1) == ("critical", "hit", "hit", "miss", "miss", "miss")
    assert fight.attack(area=True).hits(1, 1) == ("critical",)
    assert fight.attack(area=True, drm=5).hits(1, 1) == ("critical",) + ("hit",) * 5
    assert "at infantry: 2KIA" in fight.roll(fight.aim(tem=3), (1, 1), (4,), (3, 3))


def test_C3_71_a_critical_hit_doubles_the_full_firepower_and_turns_the_tem_round():
    fight = Fight.between(IVH)
    assert results(fight.attack(tem=2), critical=True) == column(24, -2)
    assert results(fight.attack("ffnam", area=True, tem=1), critical=True) == column(24, -2)
    assert "For the rest: 1MC (C3.74)" in fight.roll(fight.aim(), (1, 2), (3, 4))


@pytest.mark.parametrize(("firepower", "drm"), [(20, 0), (24, -1), (30, -3), (36, -4)])
def test_C_7_each_8_fp_past_the_top_column_is_minus_1(firepower, drm):
    attack = Fight.between(None, TRUCK).attack(kind="oba", firepower=firepower)
    assert f"Final DR {2 + drm}".replace("-", "−") in " ".join(first_roll(attack, (1, 1)).story)


def test_C3_53_a_hit_is_halved_only_into_marsh():
    fight = Fight.between(IVH)
    assert results(fight.attack("concealed", "pinned", "advancing", hexes=1)) == column(12)
    assert results(fight.attack("marsh")) == column(6)
    assert results(fight.attack("marsh", area=True)) == column(3)


def test_C6_13_and_C6_6_moving_infantry_are_easier_to_hit():
    fight = Fight.between(IVH)
    assert [fight.attack(*cases).drm for cases in (["ffnam"], ["ffnam", "ffmo"], ["hazardous", "ffmo"])] == [-1, -2, -2]


def test_C8_31_other_rounds_have_their_he_equivalency():
    fight = Fight.between("PzKpfw IIIN")
    assert [fight.attack(round=name).strike.firepower for name in ("HE", "HEAT")] == [12, 8]
    assert [Fight.between(IVH).attack(round=name).strike.firepower for name in ("AP", "APCR")] == [2, 1]
    assert any("C8.31" in remark for remark in fight.attack(round="HEAT").remarks)


def test_C3_8_a_small_gun_that_hits_on_doubles_keeps_the_better_of_two_ift_drs():
    fight = Fight.between("PzKpfw 38(t)E", date="1941-07")
    assert "at infantry: 2MC" in fight.roll(fight.aim(), (3, 3), (1, 2), (6, 5))
    assert fight.waiting() is None


def test_C8_52_and_C8_9_smoke_is_placed_by_a_hit_on_the_area_row_at_plus_2():
    fight = Fight.between("StuG IIIG")
    attack = fight.attack(round="Smoke", hexes=7, drm=2)
    stock = attack.supply.numbers[0]
    for dice in ROLLS:
        progress = first_roll(attack, dice)
        assert (progress.headline == "Smoke placed") == (sum(dice) <= min(7, stock))
        assert (progress.firer.changes.get("ammo.s") == "depleted") == (sum(dice) >= stock)
        assert not progress.rolls


@pytest.mark.parametrize(
    ("cases", "firepower"),
    [((), 12), (("bounding",), 6), (("bounding", "unstopped"), 3), (("intensive",), 6), (("concealed", "between"), 3)],
)
def test_C8_4_canister_needs_no_hit_and_is_halved_for_each_cause(cases, firepower):
    attack = Fight.between("american/M5A1").attack(*cases, round="Canister", tem=1)
    stock = attack.supply.numbers[0]
    effects = [first_roll(attack, dice).effect for dice in ROLLS]
    expected = [ift_result(firepower, sum(dice) + 1) if sum(dice) <= stock else None for dice in ROLLS]
    assert [effect and effect.personnel for effect in effects] == expected


def test_C6_5_a_gun_acquires_infantry_and_loses_that_by_smoke_or_another_target():
    fight = Fight.between("StuG IIIG")

    def level():
        return acquired_level(fight.unit(fight.attacker), "ma", INFANTRY)

    fight.roll(fight.aim(), (5, 5))
    assert level() == 1
    fight.roll(fight.aim(presets=True), (5, 5))
    assert level() == 2
    fight.roll(fight.aim(round="Smoke"), (2, 3))
    assert level() == 0
    fight.roll(fight.aim("concealed"), (5, 5))
    assert level() == 0


# With MGs


@pytest.mark.parametrize(("hexes", "firepower"), [(0, 24), (1, 16), (2, 8), (8, 8), (9, 6.5), (13, 4), (17, 2.5)])
def test_A7_21_and_A7_22_each_mg_has_its_own_range(hexes, firepower):
    attack = Fight.between(IVH).attack(*BOTH, kind="mgs", hexes=hexes)
    assert attack.strike.firepower == firepower
    assert results(attack) == column(firepower)


def test_A7_22_past_twice_its_range_an_mg_cannot_fire():
    assert Fight.between(IVH).attack(*BOTH, kind="mgs", hexes=25).obstacle == "Out of range"


@pytest.mark.parametrize(
    ("card", "cases", "firepower"),
    [
        (IVH, (*BOTH, "bounding"), 4),
        (IVH, (*BOTH, "bounding", "unstopped"), 2),
        (IVH, (*BOTH, "concealed"), 4),
        (HALFTRACK, ("with:ma", "pinned"), 1.5),
    ],
)
def test_D3_31_D2_42_A7_23_and_A7_82_each_halve_mgs(card, cases, firepower):
    assert results(Fight.between(card).attack(*cases, kind="mgs")) == column(firepower)


@pytest.mark.parametrize(
    ("weapons", "drm"), [(["with:bmg"], 4), (["with:cmg"], 2), (["with:aamg"], 0), (["with:cmg", "with:bmg"], 4)]
)
def test_D3_52_a_joint_attack_takes_the_worst_case_a(weapons, drm):
    attack = Fight.between(SHERMAN).attack(*weapons, "turns-2", kind="mgs")
    assert results(attack) == column(attack.strike.firepower, drm)


def test_A7_6_tem_hindrances_and_movement_modify_mgs():
    assert results(Fight.between(IVH).attack(*BOTH, "ffnam", "ffmo", kind="mgs", tem=1, drm=2)) == column(8, 1)


def test_D1_81_a_fixed_bmg_has_plus_1_at_a_moving_target():
    fight = Fight.between("russian/IS-2")
    assert results(fight.attack(*BOTH, "on-the-move", kind="mgs")) == column(5, 1)
    assert results(fight.attack("with:cmg", "on-the-move", kind="mgs")) == column(4)


def test_D3_5_only_the_mgs_that_work_and_are_manned_count():
    fight = Fight.between(SHERMAN)
    assert fight.attack(kind="mgs", presets=True).strike.firepower == 6
    fight.set(fight.attacker, "hatch", "ce")
    fight.set(fight.attacker, "cmg", "malfunctioned")
    assert fight.attack(kind="mgs", presets=True).strike.firepower == 6
    assert fight.attack(kind="mgs", presets=True).by == "BMG and AAMG"


def test_D1_83_a_vehicle_with_only_an_aamg_is_taken_to_be_ce_unless_the_card_says_bu():
    fight = Fight.between("StuG IIIG")
    assert fight.attack(kind="mgs", presets=True).by == "AAMG"
    fight.do(ShowColumn(column="hatch", shown=True))
    assert fight.attack(kind="mgs", presets=True).obstacle == "No weapon is firing"


def test_A9_71_random_selection_settles_a_shared_breakdown():
    fight = Fight.between(IVH)
    fight.roll(fight.aim(*BOTH, kind="mgs"), (6, 6))
    for bmg, cmg in ROLLS:
        fight.do(RollIftNext(vehicle=fight.unit(fight.attacker).id, dice=(bmg, cmg)))
        broken = [fight.state(weapon, fight.attacker) == "malfunctioned" for weapon in ("bmg", "cmg")]
        assert broken == [bmg >= cmg, cmg >= bmg]
        fight.undo()


def test_D3_7_one_mg_breaks_by_itself_and_only_on_12():
    attack = Fight.between(IVH).attack("with:cmg", kind="mgs")
    changes = [first_roll(attack, dice).firer.changes for dice in ROLLS]
    assert changes == [{"cmg": "malfunctioned"} if dice == (6, 6) else {} for dice in ROLLS]


def test_C2_29_ife_reaches_16_hexes_with_one_less_rof_and_loses_acquisition():
    fight = Fight.between("PzKpfw IIF")
    assert [fight.attack("with:ma", kind="mgs", hexes=hexes).strike.firepower for hexes in (16, 17, 32)] == [4, 2, 2]
    attack = fight.attack("with:ma", kind="mgs")
    assert [bool(first_roll(attack, dice).firer.bonus) for dice in ROLLS] == [colored <= 1 for colored, _ in ROLLS]
    fight.roll(fight.aim(), (5, 5))
    fight.roll(fight.aim("with:ma", kind="mgs"), (5, 5))
    assert "acquired.ma" not in fight.unit(fight.attacker).parts


def test_A9_3_sustained_fire_is_the_mas_alone_at_half_firepower_and_2_off_its_b():
    attack = Fight.between("PzKpfw IIF").attack("with:ma", "with:cmg", "intensive", kind="mgs")
    assert results(attack) == column(2)
    states = {sum(dice): first_roll(attack, dice).firer.changes.get("ma") for dice in ROLLS}
    assert [states[total] for total in (8, 9, 10, 11)] == [None, "malfunctioned", "malfunctioned", "disabled"]
    assert not any(first_roll(attack, dice).firer.bonus for dice in ROLLS)


def test_D3_6_a_flamethrower_has_no_tem_takes_case_a_and_is_halved_in_motion():
    fight = Fight.between("PzKpfw III(Fl)")
    full = fight.attack(round="Flame", hexes=1).strike.firepower
    assert full == fight.unit(fight.attacker).card.weapons[0].firepower
    assert results(fight.attack("unstopped", round="Flame", hexes=1, tem=3)) == column(full / 2)
    assert fight.attack("turns-1", round="Flame", hexes=1).strike.modifiers[0][0] > 0
    assert fight.attack(round="Flame", hexes=4).obstacle == "Out of range"


# At vehicles


def test_A7_308_an_unarmored_vehicle_uses_the_vehicle_line():
    attack = Fight.between(IVH, TRUCK).attack(*BOTH, kind="mgs", tem=1)
    assert harms(attack) == [vehicle_line(8, sum(dice) + 1) for dice in ROLLS]


@pytest.mark.parametrize(("die", "fate"), [(1, "burning"), (2, "wreck"), (3, "wreck"), (4, "in-play")])
def test_A7_309_an_original_2_may_yet_kill(die, fate):
    fight = Fight.between(IVH, TRUCK)
    fight.roll(fight.aim("with:bmg", kind="mgs", tem=3), (1, 1), (die,))
    assert fight.state("fate") == fate  # An empty truck that is immobilized is a wreck (D8.1).


def test_A7_307_mgs_do_nothing_to_armor():
    assert set(harms(Fight.between(IVH, "T-70").attack(*BOTH, "ce", kind="mgs", hexes=0))) == {"none"}


@pytest.mark.parametrize(("card", "drm"), [("T-34 M43", 0), ("BT-7 M37", -1), ("SU-76M", -2), ("KV-1 M42", 1)])
@pytest.mark.parametrize(("kind", "k"), [("oba", 5), ("mortar", 3), ("area-hit", 3)])
def test_C1_55_area_fire_against_an_afv(card, drm, kind, k):
    attack = Fight.between(None, card).attack(kind=kind, firepower=24, tem=1)
    for (colored, white), harm in list(zip(ROLLS, harms(attack), strict=True))[1:]:
        final = colored + white + 1 + drm
        stopped = "shock" if colored < white else "immobilized"
        assert harm == (
            "burning" if final <= k / 2 else "wreck" if final < k else stopped if final <= k + 1 else "none"
        )


def test_C1_53_and_C3_72_a_critical_hit_on_an_afv_has_twice_the_full_firepower_and_no_tem():
    fight = Fight.between(None, "T-34 M43")
    assert "Final DR 2 on the 30 column" in fight.roll(fight.aim("harassing", kind="oba", firepower=16, tem=3), (1, 1))
    assert fight.state("fate") == "burning"


def test_C1_72_harassing_fire_has_a_third():
    assert Fight.between(None, TRUCK).attack("harassing", kind="oba", firepower=24).strike.firepower == 8


def test_D5_311_to_an_air_burst_an_open_top_is_no_armor():
    attack = Fight.between(None, "SU-76M").attack(kind="mortar", firepower=16, tem=-1)
    assert harms(attack) == [vehicle_line(8, sum(dice)) for dice in ROLLS]
    assert results(attack)[-1] == ift_result(8, 13)
    assert first_roll(attack, (4, 4)).effect.ruling.changes == {"owes_mc": "ptc"}


def test_C9_3_a_spotter_costs_2_to_hit_and_1_rof_and_a_mortar_has_a_least_range():
    fight = Fight.between("SPW 251/2")
    attack = fight.attack("spotted")
    assert (attack.drm, attack.arms[0].weapon.rof, attack.aim.area) == (2, 2, True)
    assert fight.attack(hexes=1).obstacle == "Out of range"


# Collateral Attacks


def test_D_8B_an_exposed_crew_takes_the_same_dr_at_plus_2_and_riders_at_none():
    fight = Fight.between(IVH, "T-34 M43")
    fight.set(fight.target, "riders", "squad")
    attack = fight.attack(*BOTH, "ce", kind="mgs", tem=1)
    assert results(attack) == column(8, 2)
    for dice in ROLLS:
        told = " ".join(first_roll(attack, dice).story)
        assert f"riders: Final DR {sum(dice) + 1} (+1 for cover) on the 8 column" in told
    assert set(results(fight.attack(*BOTH, kind="mgs"))) == {ift_result(1, 12)}


def test_D5_341_a_k_is_a_stun_with_recall_and_an_mc_is_owed():
    fight = Fight.between(IVH, "T-34 M43")
    aim = fight.aim(*BOTH, "ce", kind="mgs", hexes=1)
    fight.roll(aim, (1, 1))
    assert fight.state("stun") == "stun-recall"
    fight.undo()
    fight.roll(aim, (2, 2))
    owed = follow_up(fight.unit(fight.target))
    for dice in ROLLS:
        fight.do(owed.model_copy(update={"dice": dice}))
        assert fight.state("stun") == ("stun-recall" if dice == (6, 6) else "stun" if sum(dice) + 2 > 8 else "none")
        assert fight.state("owes_mc") == "no"
        assert ("A7.8)" in " ".join(fight.last_story())) == (sum(dice) + 2 == 8)
        fight.undo()


def test_A7_82_a_failed_ptc_buttons_up_a_closed_top():
    fight = Fight.between(None, "T-34 M43")
    fight.do(ShowColumn(column="hatch", shown=True))
    fight.set(fight.target, "hatch", "ce")
    fight.roll(fight.aim(kind="small-arms", firepower=4, presets=True), (2, 3))
    fight.do(Roll(vehicle=fight.unit(fight.target).id, check="owed-mc", dice=(4, 5)))
    assert fight.state("hatch") == "bu"


def test_D_8_a_stunned_crew_is_safe_unless_it_is_a_carriers():
    for card, attacked in (("SU-76M", False), ("british/Carrier A", True)):
        fight = Fight.between(None, card)
        fight.set(fight.target, "stun", "stun")
        assert ("Collateral" in fight.roll(fight.aim("ce", kind="small-arms", firepower=4), (3, 3))) == attacked


def test_D_8A_a_to_kill_roll_that_spares_the_vehicle_attacks_its_exposed_crew():
    fight = Fight.between("StuH 42", "russian/IS-2")
    fight.set(fight.target, "hatch", "ce")
    aim = Aim(firer=fight.unit(fight.attacker).id, target=fight.unit(fight.target).id)
    for dice in (dice for dice in ROLLS if sum(dice) > 4):
        fight.do(Shoot(aim=aim, round="HE", dice=(3, 2, *dice)))
        result = ift_result(20, sum(dice) + 2)
        assert fight.state("owes_mc") == ("no" if result.kind == "none" else result.label.lower())
        fight.undo()


# Overrun


@pytest.mark.parametrize(
    ("card", "firepower", "mp"),
    [(IVH, 16, 4), (TRUCK, 1, 6), (HALFTRACK, 6.5, 4), ("PzKpfw IIF", 15.5, 4), ("russian/IS-2", 11.5, 4)],
)
def test_D7_1_and_D7_11_an_overruns_firepower_and_mp(card, firepower, mp):
    fight = Fight.between(card)
    vehicle = fight.unit(fight.attacker)
    assert (overrun_firepower(vehicle), overrun_mp(vehicle)) == (firepower, mp)
    assert results(fight.attack(kind="overrun", presets=True)) == column(firepower)


def test_D7_11_an_overrun_is_worked_out_from_the_vehicle_as_it_stands():
    fight, found = Fight.between(SHERMAN), []
    for track, value in (("hatch", "ce"), ("ma", "malfunctioned"), ("cmg", "disabled"), ("mobility", "bogged")):
        fight.set(fight.attacker, track, value)
        found.append(overrun_firepower(fight.unit(fight.attacker)))
        assert fight.attack(kind="overrun", presets=True).strike.firepower == found[-1]
    assert found == [19, 17, 11, 5.5]


def test_D7_11_passengers_flame_and_halving():
    assert Fight.between(HALFTRACK).attack(kind="overrun", firepower=4).strike.firepower == 2 + 6
    assert Fight.between(IVH).attack(kind="overrun", firepower=4).strike.firepower == 2 + 3
    assert Fight.between(IVH).attack("with:ma", "concealed", "stopped-dead", kind="overrun").strike.firepower == 1
    fight = Fight.between("PzKpfw III(Fl)")
    flame = fight.unit(fight.attacker).card.weapons[0].firepower
    assert results(fight.attack("with:ma", kind="overrun", tem=2)) == column(flame + 2, 2)
    assert results(fight.attack("with:ma", "flame-only", kind="overrun", tem=2)) == column(flame)


def test_D7_12_to_D7_16_the_drm_of_an_overrun():
    fight = Fight.between(HALFTRACK)
    fight.set(fight.attacker, "leader", "8-1")
    fight.set(fight.attacker, "infantry_leader", "-2")
    assert results(fight.attack("open-ground", kind="overrun", tem=2, drm=3)) == column(2, 3)
    assert results(fight.attack(kind="overrun", firepower=4)) == column(8, -2)
    attack = Fight.between(IVH, TRUCK).attack("in-motion", kind="overrun")
    assert harms(attack) == [vehicle_line(2, sum(dice) + 2) for dice in ROLLS]


def test_D7_17_a_12_breaks_a_weapon_of_an_overrun_or_else_the_vehicle():
    fight = Fight.between(IVH)
    fight.roll(fight.aim(kind="overrun", presets=True), (6, 6), (5, 2), (5,))
    assert [fight.state(each, fight.attacker) for each in ("ma", "bmg", "cmg")] == [
        "malfunctioned",
        "ok",
        "malfunctioned",
    ]
    fight.roll(fight.aim(kind="overrun"), (6, 6))
    assert fight.state("mobility", fight.attacker) == "immobilized"


# Steps and secrets


def test_each_roll_is_one_step_and_a_hit_outlasts_the_guns_breakdown():
    fight = Fight.between(IVH)
    start, aim = fight.game, fight.aim("intensive", "acquired-2", hexes=1)
    assert "hit, MA malfunctioned" in fight.roll(aim, (4, 6))
    with pytest.raises(GameError, match="awaits a roll"):
        fight.roll(fight.aim(*BOTH, kind="mgs"), (1, 2))
    with pytest.raises(GameError, match="two dice"):
        fight.do(RollIftNext(vehicle=aim.holder, dice=(1,)))
    fight.do(RollIftNext(vehicle=aim.holder, dice=(1, 2)))
    assert fight.last_story()[0] == "PzKpfw IVH A at infantry: K/3"
    fight.undo()
    fight.do(DropIftAttack(vehicle=aim.holder))
    assert fight.waiting() is None
    fight.undo()
    fight.undo()
    assert fight.game == start


def test_D3_41_a_secret_leader_is_in_no_other_grid_and_is_revealed_only_if_he_changes_the_result():
    plain, led = Fight.between(IVH), Fight.between(IVH)
    german = led.side("German")
    led.set(led.attacker, "leader", "8-1", german)

    def grid(fight, viewer):
        return opening_roll(aimed_attack(fight.game.seen_by(viewer), fight.aim(kind="overrun", presets=True))).outcomes

    assert grid(led, TABLE) == grid(plain, TABLE) != grid(led, german)
    aim = led.aim(kind="overrun", presets=True)
    assert "leader" not in led.roll(aim, (3, 4), actor=german)  # A 2MC with him or without.
    assert led.vehicle(led.attacker, TABLE).state("leader") == "none"
    assert "8-1 leader" in led.roll(aim, (3, 3), actor=german)
    assert led.vehicle(led.attacker, TABLE).state("leader") == "8-1"


def test_a_hidden_vehicle_is_revealed_before_it_attacks():
    fight = Fight.between(IVH)
    fight.do(HideVehicles(vehicles=(fight.unit(fight.attacker).id,)))
    with pytest.raises(GameError, match="is hidden"):
        fight.roll(fight.aim(), (1, 2))
