"""Mines, flails and Motion attempts."""

import pytest

from tests.support.assaults import BURNS, STUCK, WRECK, Fight, faces, up_to
from tests.support.dice import Tank, rolls, steps, totals
from tracker import GameError
from tracker.asl.actions.clock import clock_view

T34, CRAB = "T-34 M43", "american/sherman-crab"


@pytest.mark.parametrize("firepower", [6, 8, 12])
def test_B28_42_only_a_kia_of_anti_personnel_mines_immobilizes_an_afv(firepower):
    field = Fight(T34, "mines", firepower=firepower)
    field.harms("B28.", up_to((2, STUCK)))
    assert field.roll(1, 1).it.state("owes_tc") == "yes"


@pytest.mark.parametrize(
    ("ticks", "firepower", "number"), [((), 6, 6), ((), 8, 7), ((), 12, 8), (("deep-snow",), 12, 6)]
)
def test_B28_42_a_hull_af_of_0_counts_as_unarmored(ticks, firepower, number):
    for dice, after in Fight("german/ft-17-730m-f", "mines", *ticks, firepower=firepower).each_roll():
        settled, final = after.roll(6) if after.goes_on else after, sum(dice) + len(ticks)
        assert settled.harm == up_to((number // 2, BURNS), (number - 1, WRECK), (number, STUCK))(final)


def test_B28_42_anti_tank_mines_follow_unless_the_others_have_stopped_it():
    for dice, after in Fight(T34, "mines", firepower=6, factors=2).each_roll():
        assert after.goes_on == (sum(dice) > 2)


@pytest.mark.parametrize("factors", [1, 2, 3, 4, 5])
def test_B28_51_a_mine_goes_off_on_a_dr_of_the_factors_one_less_in_deep_snow(factors):
    assert Fight(T34, "mines", factors=factors).says(": a mine goes off", 1) == faces(*range(1, factors + 1))
    assert Fight(T34, "mines", "deep-snow", factors=factors).says(": a mine goes off", 1) == faces(*range(1, factors))


@pytest.mark.parametrize(("card", "ticks", "drm"), [("PzKpfw IIF", (), 0), (T34, (), 3), (T34, ("deep-snow",), 4)])
def test_B28_52_an_anti_tank_mine_adds_the_aerial_af_of_the_lowest_hull_af(card, ticks, drm):
    struck = Fight(card, "mines", *ticks, factors=3).roll(1)
    struck.harms("B28.52", up_to((3 - drm, BURNS), (6 - drm, WRECK), (12, STUCK)))


def test_B28_52_it_always_destroys_an_unarmored_vehicle():
    Fight("Opel 6700", "mines", factors=3).roll(1).harms("B28.52", up_to((6, BURNS), (12, WRECK)))


def test_B28_52_riders_take_16_fp_and_the_crew_is_safe():
    after = Fight(T34, "mines", "ce", factors=3, on={"riders": "squad"}).roll(1).roll(3, 4)
    assert "The riders take 16 FP: 2MC" in after.story
    assert (after.it.state("owes_mc"), after.it.state("stun")) == ("no", "none")


def test_B28_1_a_field_that_does_no_harm_keeps_its_strength_out_of_the_log():
    assert len({Fight(T34, "mines", firepower=firepower).roll(3, 3).story for firepower in (6, 8, 12)}) == 1
    assert len({Fight(T34, "mines", factors=factors).roll(6).story for factors in (1, 5)}) == 1


def test_B28_7_a_flail_clears_a_lane_on_10_is_lost_on_11_and_loses_the_tank_on_12():
    tank, lost = Tank(CRAB), (11, {"flail": "disabled"})
    tank.changes("flail", "B28.7", steps((12, {"fate": "wreck"}), lost))
    tank.changes("flail", "B28.71", steps((12, {"mobility": STUCK, "owes_tc": "yes"}), lost), ticks=("personnel-only",))
    assert tank.says("flail", "lane cleared") == totals(2, 10)
    with pytest.raises(GameError, match="flail is destroyed"):
        tank.put("flail", "disabled").roll("flail", 3, 3)
    with pytest.raises(GameError, match="has no roll"):
        Tank(T34).roll("flail", 3, 3)


def test_D2_401_a_motion_attempt_needs_a_dr_within_what_the_enemy_spent_in_sight():
    tank = Tank("PzKpfw IVH", columns=["motion"])
    tank.changes("motion", "D2.401", lambda die: {"motion": "yes"} if die <= 3 else {}, number=3)
    with pytest.raises(GameError, match="it is bogged"):
        tank.put("mobility", "bogged").roll("motion", 1, number=3)


def test_D14_23_without_a_radio_it_is_harder():
    tank = Tank("russian/t-34-m40", "1941-07")
    assert tank.says("motion", "in Motion", number=4) == rolls(lambda die: die <= 3, 1)
    assert tank.says("motion", "in Motion", number=4, ticks=("platoon-3",)) == faces(1)


def test_D2_401_and_D2_51_a_vehicle_with_red_mp_must_then_start():
    tank = Tank("PzKpfw VIE", "1943-08", columns=["motion"])
    tank.roll("motion", 1, number=2)
    assert "Start" in tank.due()
    tank.roll("start", 6, 6)
    assert tank.it.state("motion") == "no" and "Start" not in tank.due()
    tank.undo()
    tank.roll("start", 3, 3)
    assert tank.it.state("motion") == "yes" and "Start" not in tank.due()


def test_D2_401_it_has_one_try_and_none_once_it_has_fired():
    tank = Tank("PzKpfw IVH", columns=["fired"])
    tank.do(clock_view(tank.it.sight).choices[0].options[0].command)
    assert "Against the rules" not in tank.roll("motion", 6, number=2)
    assert "one try" in tank.roll("motion", 6, number=2)
    assert "may not try" in tank.put("fired", "first").roll("motion", 6, number=2)
