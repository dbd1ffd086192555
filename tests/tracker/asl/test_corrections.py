"""Points on which the rulebook corrects the charts, and the small rules that hang on an attack."""

import pytest

from cards_data import counter, find_card
from cards_data.dates import Period, When, parse_period
from cards_data.gunnery.guns import guns_of
from cards_data.gunnery.tables import CANISTER
from cards_data.resolve import resolve
from tests.support import assaults, ift
from tests.support.dice import Tank, steps, totals
from tests.support.guns import ROLLS, Battery
from tests.support.table import Table
from tracker.asl.actions.gun_moves import Unhook
from tracker.asl.actions.secrecy import KeepSecret
from tracker.asl.dice.gun_rules import barred_terrain
from tracker.asl.dice.rolls import Roll, check_named
from tracker.asl.gunnery.records import Aim
from tracker.asl.gunnery.shoot import Shoot
from tracker.asl.gunnery.shot import aimed
from tracker.asl.gunnery.stepwise import RollToHit
from tracker.asl.gunnery.waiting_hit import RollToKill
from tracker.asl.ift.machine_guns import firepower_at
from tracker.asl.infantry.commands import BeginAssault
from tracker.asl.model import pieces
from tracker.asl.rules.points import scores, victory_points
from tracker.asl.views.counter_facts import standing
from tracker.asl.views.dice_pad import pad
from tracker.asl.views.gun_tables import sheet_tables
from tracker.asl.views.shot_rolls import to_kill_roll
from tracker.asl.views.troubles import trouble_rows
from tracker.core.command import apply
from tracker.core.state import EVERYTHING, TABLE
from tracker.errors import GameError
from tracker.imports.dates import theater_named

KV = "KV-1E A"


def points(table):
    """Each side's Casualty VP now, and at the end of the game."""
    sight = table.game.seen_by(TABLE)
    return [(each.casualty, each.casualty + each.captures) for each in scores(sight, pieces.pieces(sight))]


def duel(german, russian, *ticks, **more):
    table = Table.of([(1, german)], [(1, russian)])
    firer, target = pieces.pieces(table.game.seen_by(EVERYTHING))
    return table, Aim(firer=firer.id, target=target.id, ticks=ticks, **more)


@pytest.mark.parametrize(
    ("card", "to_kill"), [("Churchill Crocodile", (8, 8, 8, 4, None)), ("PzKpfw III(Fl)", (8, 8, 4, None, None))]
)
def test_A22_32_a_flamethrowers_long_range_is_one_hex_more(card, to_kill):
    (flame,) = (gun for gun in guns_of(resolve(find_card(card), When())) if gun.weapon.kind == "flamethrower")
    assert flame.to_kill(flame.rounds[0])[:5] == to_kill


def test_A22_34_ce_and_an_open_top_add_up():
    table, aim = duel("PzKpfw III(Fl)", "SU-76M", "ce", hexes=1)
    shot = aimed(table.game.seen_by(EVERYTHING), aim)
    assert shot.blow(shot.gun.rounds[0], shot.hit(shot.gun.rounds[0], 12, 3, 3)).to_kill == 8 + 3


def test_C8_4_canister():
    assert CANISTER == {37: 12, 57: 16, 75: 20, 105: 24}


def test_D1_81_the_normal_range_of_each_mg():
    tank = Tank("KV-1E", aamg="ok").it
    mgs = [arm.weapon for arm in tank.today.armament if arm.weapon.kind == "mg"]
    normal = {mg.id: max(n for n in range(2, 30) if firepower_at(tank, mg, n) == mg.firepower) for mg in mgs}
    assert normal == {"bmg": 8, "cmg": 12, "rmg": 8, "aamg": 8}


def test_C5_72_a_would_be_critical_hit_only_immobilizes_with_a_tc_and_acquisition_and_no_collateral_attack():
    table, aim = duel("PzKpfw IVH", "T-34/85", "immobilize", hexes=1)
    table.set("T-34/85 A", "hatch", "ce")
    table.do(Shoot(aim=aim, round="AP", dice=(1, 1)))
    target = table.vehicle("T-34/85 A")
    assert [target.state(key) for key in ("fate", "mobility", "owes_tc", "owes_mc")] == [
        *("in-play", "immobilized", "yes", "no")
    ]
    assert table.vehicle("PzKpfw IVH A").parts["acquired.ma"].level == 1
    with pytest.raises(GameError, match="already immobilized"):
        table.do(Shoot(aim=aim, round="AP", dice=(2, 1)))


@pytest.mark.parametrize(("attacker", "kind"), [("PSW 222", "mgs"), ("gun:GrW 34", "gun")])
def test_C5_71_neither_ife_nor_a_mortar_can_immobilize_on_purpose(attacker, kind):
    with pytest.raises(GameError, match='"immobilize" does not apply'):
        ift.Fight.between(attacker, "T-70").attack("immobilize", kind=kind)


@pytest.mark.parametrize(
    ("card", "when", "red"),
    [
        ("PzKpfw IIIG", When("1941-09", "desert"), True),
        ("Opel Blitz", When("1941-04", "desert"), True),
        ("italian/l3-35", When("1940-12", "desert"), True),
        ("PzKpfw IIIG", When("1941-10", "desert"), False),
        ("PzKpfw IIIG", When("1941-09"), False),
        ("PzKpfw IIIG", When(None, "desert"), False),
        ("british/mark-vib", When("1941-04", "desert"), False),
        ("danish/nimbus", When("1941-09", "desert"), False),
    ],
)
def test_D2_52_axis_vehicles_have_red_mp_in_the_early_desert(card, when, red):
    tank = Tank(card, when=when)
    assert counter.movement_marks(tank.it.today)[0].red == red
    assert any(note.rule == "D2.52" for note in tank.it.today.notes) == red
    if red:
        tank.changes(
            "start", "D2.52", steps((12, {"mobility": "immobilized"} | ({"fate": "wreck"} if tank.it.is_truck else {})))
        )
    else:
        with pytest.raises(GameError, match="needs no roll"):
            check_named(tank.it, "start")


def test_what_holds_in_europe_holds_in_the_desert():
    periods = [Period(theater=theater) for theater in ("eto", "pto", "desert")]
    assert [each.covers(When(theater="desert")) for each in periods] == [True, False, True]
    assert not periods[2].covers(When()) and parse_period(periods[2].words) == periods[2]
    assert {theater_named(name) for name in ("DTO", "Desert", "North Africa")} == {"desert"}


def test_D11_22_a_bog_check_says_that_schuerzen_are_lost_and_has_a_key_for_it():
    tank = Tank("PzKpfw IVH", schuerzen="fitted")
    view = pad(tank.it.sight, Roll(vehicle=tank.it.id, check="bog"))
    assert "D11.22" in view.hint and view.ticks[-1].label == "Loses its Schuerzen"
    lost = {"schuerzen": "lost"}
    tank.changes("bog", "D11.22", steps((8, lost | {"mobility": "bogged"}), (2, lost)), ticks=("woods", "schuerzen"))
    assert "still marked" in tank.roll("bog", 1, 1, ticks=("woods",))
    assert "Schuerzen" not in tank.roll("bog", 1, 1, ticks=("wire",))
    tank.do(KeepSecret(vehicle=tank.it.id, tracks=("schuerzen",)))
    assert "Schuerzen" not in tank.roll("bog", 1, 1, ticks=("woods",))


def test_A26_222_the_example_of_the_kv_1e():
    table = Table.of(russian=[(1, "KV-1E")], date="1941-08")
    table.set(KV, "ma", "malfunctioned")
    table.set(KV, "abandoned", "yes")
    assert points(table) == [(0, 0), (0, 0)]
    table.set(KV, "captured", "half-squad")
    assert points(table) == [(4, 8), (0, 0)]
    table.set(KV, "fate", "wreck")
    assert points(table) == [(4, 4), (1, 1)]
    table.set(KV, "survivors", "survived")
    assert points(table) == [(4, 4), (0, 0)]


def test_A26_222_captors_who_have_left_are_not_scored_and_A26_23_an_exit_is_the_captors():
    table = Table.of(russian=[(1, "KV-1E")], date="1941-08")
    table.set(KV, "captured", "squad")
    table.set(KV, "fate", "exited")
    german, russian = scores(table.game.seen_by(TABLE), [table.vehicle(KV)])
    assert (german.exit, german.exited_captures, russian.exit) == (5, 5, 0)
    table.set(KV, "abandoned", "yes")
    table.set(KV, "fate", "burning")
    assert points(table) == [(5, 5), (0, 0)]


def test_A26_222_a_side_that_destroys_its_own_captured_gun_scores_for_those_who_manned_it():
    fight = ift.Fight.between(None, "gun:russian/45mm-ptp-obr-32")
    fight.set(fight.target, "captured", "yes")
    fight.set(fight.target, "manned", "half-squad")
    assert points(fight) == [(2, 4), (0, 0)]
    fight.roll(fight.aim(kind="oba", firepower=16), (1, 1))
    assert points(fight) == [(2, 2), (1, 1)]


BROKEN, PINNED, LOST = {"broken": "yes"}, {"pin": "pinned"}, {"manned": "none", "crew_lost": "yes"}


@pytest.mark.parametrize(
    ("state", "rule", "bands"),
    [
        ({"owes_mc": "ptc"}, "A7.305", ((9, PINNED),)),
        ({"owes_mc": "2mc"}, "A7.8", ((12, LOST), (7, BROKEN), (6, PINNED))),
        ({"broken": "yes", "owes_mc": "nmc"}, "A10.3", ((9, LOST | {"broken": "no"}),)),
        (
            {"manned": "squad", "owes_mc": "nmc"},
            "A10.31",
            ((12, BROKEN | {"manned": "half-squad"}), (8, BROKEN), (7, PINNED)),
        ),
    ],
)
def test_those_who_man_a_gun_roll_the_check_that_they_owe(state, rule, bands):
    battery = Battery(**state)
    assert battery.due()[0].startswith("Crew ")
    battery.changes("owed-mc", rule, lambda total: {"owes_mc": "no"} | steps(*bands)(total))


def test_A7_3_an_attack_on_a_gun_leaves_its_crew_owing_the_check_and_takes_its_question_mark():
    fight = ift.Fight.between(None, "gun:PaK 40")
    fight.set(fight.target, "concealed", "yes")
    fight.roll(fight.aim(kind="small-arms", firepower=8), (2, 3))
    assert (fight.state("owes_mc"), fight.state("concealed")) == ("2mc", "no")


def test_C10_11_hooking_up_makes_the_vehicle_ti_and_C10_12_unhooking_does_not():
    battery = Battery().start_the_clock()
    battery.hook_up()
    assert battery.tractor.state("pin") == "ti"
    battery.set(battery.tractor.name, "pin", "no")
    battery.do(Unhook(gun=battery.it.id))
    assert battery.tractor.state("pin") == "no"


@pytest.mark.parametrize(
    ("card", "indoors"), [("PaK 40", True), ("PaK 43/41", False), ("leFH 18", False), ("FlaK 38", True)]
)
def test_C2_7_which_guns_may_be_in_a_building(card, indoors):
    gun = Battery(card).it
    assert barred_terrain(gun.card).startswith("It may be in rubble") == indoors
    assert "C2.7" in check_named(gun, "push").hint


def test_a_guns_table_is_headed_by_its_caliber_alone():
    sheet = pieces.cards(Battery().sight)
    assert "75L" in [table.title for each in sheet for table in sheet_tables(each)]


def test_B28_1_a_harmless_minefield_keeps_its_strength_out_of_the_game():
    weak, strong = (assaults.Fight("T-34/85", "mines", firepower=fp, factors=n) for fp, n in ((6, 1), (12, 5)))
    after = strong.roll(5, 5)
    assert after.goes_on and after.game == weak.roll(5, 5).game and after.story == weak.roll(5, 5).story
    assert after.view.roll.readings[0].value == "5" and after.roll(5).goes_on
    with pytest.raises(GameError, match="passed already"):
        apply(after.game, BeginAssault(vehicle=after.it.id, assault=strong.assault, dice=(1, 1)))


def test_A9_61_an_infantry_mg_hits_on_black_numbers_with_no_critical_hit_and_may_stun():
    fight = assaults.Fight("PzKpfw IB", "MG", hexes=4, facing="side", firepower=4)
    hits_on = 10 - fight.it.card.size
    assert {dice for dice, after in fight.each_roll() if after.goes_on} == totals(2, hits_on)
    assert fight.says("malfunctions") == totals(12) and not fight.says("Critical")
    to_kill = 4 + 1 - fight.it.card.armor.hull.side
    for dice, after in fight.roll(1, 1).each_roll():
        assert (after.it.gone, after.it.state("stun") != "none") == (sum(dice) < to_kill, sum(dice) == to_kill)
    assert "Small arms" in assaults.Fight("Opel Blitz", "MG").view.roll.prompt


def test_C3_8_the_grid_of_multiple_hits_shows_the_collateral_attack_of_the_roll_that_is_kept():
    table, aim = duel("PzKpfw IIF", "KV-1E", hexes=3)
    table.set(KV, "hatch", "ce")
    table.do(RollToHit(aim=aim, round="AP", dice=(3, 3)))
    table.do(RollToKill(vehicle=aim.firer, dice=(1, 2)))
    cells = to_kill_roll(table.vehicle("PzKpfw IIF A")).outcomes
    for dice in ROLLS:
        table.do(RollToKill(vehicle=aim.firer, dice=dice))
        owed = table.vehicle(KV).state("owes_mc")
        assert owed == ("nmc" if dice == (1, 1) else "ptc")
        assert cells[dice].more.lower() == owed or sum(dice) == 12
        table.undo()


def test_C6_5_the_panel_shows_and_drops_an_acquisition_of_infantry():
    fight = ift.Fight.between("PzKpfw IVH")
    fight.roll(fight.aim(), (5, 6))
    tank = fight.unit(fight.attacker)
    assert standing(tank.sight, tank) == "acquired −1 on infantry"
    fight.do(trouble_rows(tank.sight, tank)[0][1][-1].command)
    assert "acquired.ma" not in fight.unit(fight.attacker).parts


@pytest.mark.parametrize(
    ("card", "check", "number", "odds"),
    [
        ("PzKpfw IVH", "motion", 2, "Odds: in Motion 33.3% · fails 66.7%."),
        ("Sherman Crab", "flail", None, "Odds: lane cleared 91.7% · flail lost 5.6% · Wreck 2.8%."),
    ],
)
def test_a_motion_attempt_and_a_flail_show_their_odds(card, check, number, odds):
    tank = Tank(card).it
    assert pad(tank.sight, Roll(vehicle=tank.id, check=check, number=number)).odds == odds


def test_C6_5_going_into_motion_loses_an_acquisition_even_where_motion_stays_on_the_map():
    fight = ift.Fight.between("PzKpfw IVH")
    fight.roll(fight.aim(), (5, 6))
    fight.do(Roll(vehicle=fight.unit(fight.attacker).id, check="motion", number=3, dice=(1,)))
    assert "acquired.ma" not in fight.unit(fight.attacker).parts


@pytest.mark.parametrize(("card", "worth"), [("T-70", 6), ("KV-1E", 7), ("T-37", 5), ("IS-3", 10), ("IAG-10-AA", 4)])
def test_A26_212_the_examples(card, worth):
    assert victory_points(Tank(card).it) == worth
