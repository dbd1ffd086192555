"""Weapons, ammunition and equipment: each row of the rules, over every roll."""

import pytest

from cards_data.dates import When
from tests.support.dice import Tank, rolls, steps, totals
from tracker import GameError
from tracker.asl.actions.clock import EndPlayerTurn
from tracker.asl.rules.effects import effect_lines

MALF = {"ma": "malfunctioned"}
OUT = {"ma": "disabled", "recall": "yes"}
LOW = {"low_ammo": "yes"}


def test_A9_7_an_x_number_disables():
    Tank("OT-34").changes("fire:sa", "D3.7", steps((10, {"sa": "disabled"})))


def test_D3_7_a_b_number_malfunctions_and_the_shot_counts():
    tank = Tank("PzKpfw IVH")
    tank.changes("fire", "D3.7", steps((12, MALF)))
    assert tank.says("fire", "If it hits") == totals(2, 12)


def test_D3_7_a_printed_b_number_is_the_mas_alone():
    Tank("T-26 M37/39").changes("fire", "D3.7", steps((11, MALF)))
    Tank("T-26 M37/39").changes("fire:cmg", "D3.7", steps((12, {"cmg": "malfunctioned"})))


@pytest.mark.parametrize("leader", ["none", "10-2"])
def test_D3_7_repair_and_D3_44_no_leader_helps(leader):
    tank = Tank("PzKpfw IVH", cmg="malfunctioned", leader=leader)
    tank.changes("repair:cmg", "D3.7", steps((6, {"cmg": "disabled"}), (2, {}), (1, {"cmg": "ok"})))


@pytest.mark.parametrize(
    "trouble", [{"stun": "stun"}, {"shock": "uk"}, {"abandoned": "yes"}, {"captured": "yes"}], ids=str
)
def test_D3_7_and_A9_72_a_repair_that_is_barred_is_pointed_out(trouble):
    assert "Against the rules?" in Tank("PzKpfw IVH", ma="malfunctioned", **trouble).roll("repair:ma", 1)


@pytest.mark.parametrize("state", ["malfunctioned", "disabled"])
def test_A9_73_a_crew_may_spoil_a_weapon_either_way(state):
    assert Tank("PzKpfw IVH").put("ma", state).states()["ma"] == state


def test_D6_631_a_removed_weapon_can_be_put_back():
    tank = Tank("SPW 251/1", ma="disabled")
    with pytest.raises(GameError, match="disabled for good"):
        tank.roll("repair:ma", 1)
    assert tank.put("ma", "ok").states()["ma"] == "ok"


def test_D3_7_recall_needs_the_ma_and_every_sa_and_no_passenger_capacity():
    broken = {"ma": "malfunctioned"}
    repaired = (1, {"ma": "ok"})
    for tank, on_a_six in (
        (Tank("PzKpfw IVH", **broken), OUT),
        (Tank("american/m3-mt", **broken), {"ma": "disabled"}),
        (Tank("american/m3-mt", sa="disabled", **broken), OUT),
        (Tank("SPW 251/1", **broken), {"ma": "disabled"}),
        (Tank("PzKpfw IVH", mobility="bogged", **broken), {**OUT, "abandoned": "yes"}),
    ):
        tank.changes("repair:ma", "D3.7", steps((6, on_a_six), (2, {}), repaired))


def test_C2_24_rof_goes_by_the_colored_die():
    assert Tank("PzKpfw IIIL").says("fire", "ROF kept") == rolls(lambda colored, white: colored <= 2)


def test_C3_9_a_lower_colored_die_strikes_the_turret():
    assert Tank("PzKpfw IIIL").says("fire", "strikes the turret") == rolls(lambda colored, white: colored < white)


def test_C5_62_intensive_fire():
    tank = Tank("PzKpfw IIIL")
    tank.changes("fire", "C5.62", steps((12, OUT), (10, MALF)), ticks=("intensive",))
    assert tank.says("fire", "+2 Intensive Fire", ticks=("intensive",)) == totals(2, 12)
    assert not tank.says("fire", "ROF kept", ticks=("intensive",))


def test_C5_63_no_if_guns_and_pinned_crews_are_warned():
    assert "C5.63" in Tank("StuPz IV").roll("fire", 1, 2, ticks=("intensive",))
    assert "C5.63" in Tank("PzKpfw IVH", columns=["pin"], pin="pinned").roll("fire", 1, 2, ticks=("intensive",))


@pytest.mark.parametrize(("by", "cut"), [("yes", 2), ("squad", 2), ("half-squad", 4)])
def test_A21_11_captured_weapons(by, cut):
    tank = Tank("PzKpfw IIIL", captured=by)
    tank.changes("fire", "A21.11", steps((12, OUT), (12 - cut, MALF)))
    assert tank.says("fire", f"+{cut} captured") == tank.says("fire", "red To Hit") == totals(2, 12)
    assert tank.says("fire", "ROF kept") == rolls(lambda colored, white: colored <= 2 - cut // 2)
    Tank("OT-34", captured=by).changes("fire:sa", "A21.11", steps((10 - cut, {"sa": "disabled"})))


def test_A_11_the_cuts_add_up():
    tank = Tank("PzKpfw IIIH", "1941-12", captured="yes", rules={"winter": True})
    tank.changes("fire", "E3.741", steps((12, OUT), (6, MALF)), ticks=("intensive",))


@pytest.mark.parametrize(
    ("card", "date", "cut"),
    [
        ("T-34 M40", "1941-03", 1),
        ("T-34 M40", "1941-04", 0),
        ("PzKpfw IIIH", "1942-03", 2),
        ("PzKpfw IIIH", "1942-04", 0),
        ("finnish/T-26E", "1942-01", 0),
    ],
)
def test_E3_741_extreme_winter(card, date, cut):
    bands = [(12, {"cmg": "disabled"})] * bool(cut) + [(12 - cut, {"cmg": "malfunctioned"})]
    Tank(card, date, rules={"winter": True}).changes("fire:cmg", "E3.741" if cut else "D3.7", steps(*bands))


def test_D3_45_an_inexperienced_crew_keeps_its_b_number_and_adds_one():
    tank = Tank("PzKpfw IVH", rules={"inexperienced": True})
    tank.changes("fire", "D3.7", steps((12, MALF)))
    assert tank.says("fire", "+1 6+1 leader") == totals(2, 12)


def test_A_11_a_scenario_rule_may_lower_the_b_number():
    Tank("PzKpfw IVH", rules={"breakdown": -1}).changes("fire", "scenario rule", steps((12, OUT), (11, MALF)))


def test_D3_71_a_circled_b_number_when_full():
    Tank("SU-152").changes("fire", "D3.71", steps((12, MALF), (10, LOW)))


def test_D3_71_a_circled_b_number_with_low_ammo():
    Tank("SU-152", **LOW).changes("fire", "D3.71", steps((10, OUT), (9, MALF)))


def test_D3_71_repair_leaves_low_ammo():
    tank = Tank("SU-152", **LOW, **MALF)
    tank.roll("repair:ma", 1)
    assert (tank.states()["ma"], tank.states()["low_ammo"]) == ("ok", "yes")


def test_D3_71_a_cut_circled_number_is_shown_as_unconfirmed():
    tank = Tank("SU-152", rules={"breakdown": -2})
    tank.changes("fire", "unconfirmed", steps((12, OUT), (10, MALF), (8, LOW)))


def test_A19_131_ammunition_shortage():
    short = {"shortage": True}
    Tank("PzKpfw IIIL", rules=short).changes("fire", "D3.71", steps((12, MALF), (11, LOW)))
    assert Tank("PzKpfw IIIL", rules=short).row("PzKpfw IIIL A")["APCR"] == "A3"
    assert Tank("PzKpfw IIIL", rules=short, captured="yes").row("PzKpfw IIIL A")["APCR"] == "A4"
    circled = Tank("SU-152", rules=short)
    assert circled.states()["low_ammo"] == "yes"
    circled.changes("fire", "D3.71", steps((9, OUT), (8, MALF)))


def test_E10_2_beside_its_supply_a_circled_number_is_a_plain_b12():
    Tank("SU-152", **LOW).changes("fire", "E10.2", steps((12, MALF)), ticks=("supplied",))


def test_E10_3_replenishment_restores_the_special_ammunition_too():
    tank = Tank("Marder III(t)H", columns=["pin"], **LOW, ammo_HE="depleted", pin="ti", refill="2")
    tank.do(EndPlayerTurn())
    assert tank.states().items() >= {"refill": "1", "pin": "ti", **LOW}.items()
    tank.do(EndPlayerTurn())
    assert tank.states().items() >= {"low_ammo": "no", "ammo.HE": "available"}.items()


@pytest.mark.parametrize(
    ("card", "code", "number"),
    [
        ("PzKpfw IIIL", "A", 4),
        ("british/sherman-vc-a", "D", 5),
        ("PzKpfw IIIN", "H", 9),
        ("american/m5a1", "C", 7),
        ("PzKpfw IVH", "s", 8),
        ("american/m4", "WP", 7),
        ("PzKpfw IVD", "AP", 7),
        ("Marder II", "HE", 7),
    ],
)
def test_C8_9_depletion_below_at_and_above_the_number(card, code, number):
    tank, gone = Tank(card, "1944-09"), {f"ammo.{code}": "depleted"}
    tank.changes(f"fire:{code}", "C8.9", steps((12, gone | MALF), (number, gone)))
    assert tank.says(f"fire:{code}", "that was the last") == totals(number)
    assert tank.says(f"fire:{code}", "never happened") == totals(number + 1, 11)
    assert not tank.says(f"fire:{code}", "ROF kept") - totals(2, number)


def test_C8_9_a_round_that_was_not_there_can_still_bring_low_ammo():
    tank, gone = Tank("Marder III(t)H"), {"ammo.HE": "depleted"}
    tank.changes("fire:HE", "D3.71", steps((12, gone | MALF), (11, gone | LOW), (7, gone)))
    assert tank.says("fire:HE", "never happened") == totals(8, 10)


def test_C8_92_intensive_fire_leaves_the_depletion_number_alone():
    gone = {"ammo.A": "depleted"}
    expected = steps((12, gone | OUT), (10, gone | MALF), (4, gone))
    Tank("PzKpfw IIIL").changes("fire:A", "C8.9", expected, ticks=("intensive",))


def test_C8_2_elite_adds_one_to_ammunition_but_not_to_dispensers():
    tank = Tank("PzKpfw IIIL", when=When("1944-08", elite=True))
    assert tank.says("fire:A", "that was the last") == totals(5)
    assert tank.says("smoke:sD", "smoke placed", ticks=()) == totals(2, 7)


@pytest.mark.parametrize(
    ("card", "before", "since"),
    [("PzKpfw IVD", "1942-04", "1942-05"), ("SU-122", "1942-12", "1943-01"), ("american/m7-hmc", "1942-12", "1943-01")],
)
def test_C8_3_heat_has_a_first_date(card, before, since):
    assert ["ammo.H" in Tank(card, date).states() for date in (before, since)] == [False, True]


def test_C8_91_a_bare_year_means_that_year_only():
    assert "ammo.A" not in Tank("PzKpfw IIIL", "1945-01").states()


def test_C8_4_canister_rolls_on_the_ift():
    tank = Tank("american/m5a1", stun="+1")
    assert tank.says("fire:C", "Final IFT DR") == totals(2, 7)
    assert not tank.says("fire:C", "If it hits")


def test_C8_7_illumination_never_depletes_and_marks_no_fire():
    marked = {"fired": "no-fire"}
    tank = Tank("german/spw-251-2", columns=["fired"])
    tank.changes("fire:IR", "no Depletion Number", steps((12, MALF | marked), (2, marked)))


def test_C2_21_plain_rounds_are_unlimited_unless_the_gun_has_none():
    for code in ("AP", "HE"):
        Tank("PzKpfw IVH").changes(f"fire:{code}", "D3.7", steps((12, MALF)))
    with pytest.raises(GameError, match='no roll "fire:HE"'):
        Tank("british/matilda-ii").roll("fire:HE", 1, 2)


@pytest.mark.parametrize(
    ("card", "check", "ticks", "highest", "where"),
    [
        ("PzKpfw IIIL", "sD", (), 7, "own hex"),
        ("PzKpfw IIIL", "sD", ("bu",), 6, "own hex"),
        ("american/m10-gmc", "sP", (), 5, "own hex"),
        ("PzKpfw VG", "sN", (), 6, "own hex"),
        ("american/m4", "sM", (), 5, "1 to 3 hexes off"),
        ("american/m4", "sM", ("moving", "bu"), 2, "1 to 3 hexes off"),
    ],
)
def test_D13_dispensers_work_by_their_number_and_never_run_out(card, check, ticks, highest, where):
    tank = Tank(card, leader="10-2")
    tank.changes(f"smoke:{check}", "D13", steps(), ticks=ticks)
    assert tank.says(f"smoke:{check}", where, ticks=ticks) == totals(2, highest)


def test_D13_an_sn_starts_in_july_1944_and_an_sp_needs_the_crew_exposed():
    with pytest.raises(GameError, match="no roll"):
        Tank("PzKpfw VG", "1944-06").roll("smoke:sN", 1, 1)
    assert "needs the crew CE" in Tank("american/m10-gmc", columns=["hatch"], hatch="bu").roll("smoke:sP", 1, 1)


def test_D13_the_t_34_85s_dispenser_works_once():
    Tank("T-34/85", "1945-01").changes("smoke:sD", "once only", steps((7, {}), (2, {"sD": "used"})), ticks=())


@pytest.mark.parametrize(
    ("card", "ticks", "highest"), [("PzKpfw IVH", (), 2), ("american/m10-gmc", ("bu",), 1), ("SdKfz 10/4", (), 1)]
)
def test_D13_35_smoke_grenades(card, ticks, highest):
    assert Tank(card).says("smoke:grenades", "smoke placed", ticks=ticks) == rolls(lambda die: die <= highest, 1)


def test_D11_21_schuerzen_come_from_july_1943_and_are_off_until_fitted():
    assert [Tank("PzKpfw IVH", date).states().get("schuerzen") for date in ("1943-06", "1943-07")] == [None, "none"]


@pytest.mark.parametrize(
    "card", ["PzKpfw IIIL", "SU-152", "american/m4", "SPW 251/1", "Opel 6700", "T-34/85", "SdKfz 7/1"]
)
def test_every_status_can_say_what_it_does(card):
    tank = Tank(card, "1945-01", columns=["hatch", "motion", "hull_down", "acquisition", "fired", "pin"])
    opening = tank.game
    for track in tank.it.tracks:
        for value in (v for v in track.values[1:] if v.key != "ok"):
            tank.game = opening
            tank.put(track.key, value.key)
            assert effect_lines(tank.it, (track,)), (track.key, value.key)
