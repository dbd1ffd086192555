"""Limbering, towing and pushing a Gun, its points, and what becomes of it from game to game."""

import pytest

from cards_data.dates import When
from cards_data.ordnance.catalogue import all_guns
from tests.support.dice import steps
from tests.support.guns import Battery
from tracker import GameError
from tracker.asl import new_game
from tracker.asl.actions.add_pieces import AddGuns, AddVehicles
from tracker.asl.actions.clock import EndPlayerTurn, next_rally
from tracker.asl.actions.counters import Enter, RemoveVehicles, SetEntry
from tracker.asl.actions.gun_moves import Limber, SetBoreSight, Unhook, tow
from tracker.asl.actions.secrecy import HideVehicles, RevealVehicles
from tracker.asl.campaign import next_scenario
from tracker.asl.dice.rolls import Roll
from tracker.asl.gunnery.matchups import matchups
from tracker.asl.gunnery.stepwise import RollToHit
from tracker.asl.model import force, guns, pieces
from tracker.asl.model.force_cache import ForceCache
from tracker.asl.model.sides import clock_of
from tracker.asl.play_again import play_again
from tracker.asl.rules.effects import effect_lines
from tracker.asl.rules.points import scores, victory_points
from tracker.asl.views.gun_status import gun_rows, tow_choices
from tracker.asl.views.roster import roster
from tracker.asl.views.tiles import tile_view
from tracker.core.state import EVERYTHING, TABLE
from tracker.formats.afvgame import copy_for, decode, encode
from tracker.formats.spreadsheet import roster_csv
from tracker.play.by_mail import news
from tracker.play.session import Memory, Session

MOVED = {"emplaced": "no"}


def test_a_gun_is_no_vehicle():
    battery = Battery()
    assert [each.name for each in force.vehicles(battery.sight)] == ["SdKfz 11 A", "T-34/85 A"]
    assert not {"stun", "shock", "recall", "leader"} & battery.states().keys()
    with pytest.raises(GameError, match="not one of the vehicles"):
        battery.do(AddVehicles.some(1, battery.it.card.id, battery.side("German")))
    with pytest.raises(GameError, match="There is no Gun"):
        battery.do(AddGuns.some(1, "Panther G", battery.side("German")))


def test_C10_3_under_its_M_it_moves_on_at_it_it_stops_and_over_it_it_earns_labor():
    battery = Battery()  # M8, and 2 MF for Open Ground.
    battery.changes("push", "C10.3", steps((7, {"labor": "-1"}), (2, MOVED)))
    assert {sum(dice) for dice in battery.says("push", "moves, then stops")} == {6}
    battery.put("labor", "-2").changes("push", "C10.3", steps((9, {}), (2, MOVED | {"labor": "0"})))


@pytest.mark.parametrize(
    ("ticks", "spent", "moves_on"),
    [(("tem-3",), 4, 5), (("mud",), 2, 7), (("road",), 2, 12), (("help-4", "tem-2"), 8, 6), (("help-1",), 4, 9)],
)
def test_C10_3_the_pushing_modifiers(ticks, spent, moves_on):
    stays = Battery("PaK 35/36").says("push", ": stays", ticks=ticks, number=spent)  # M12
    assert {sum(dice) for dice in stays} == set(range(moves_on + 1, 13))


def test_C10_3_low_ammo_is_worth_minus_2():
    low = {"low_ammo": "yes"}
    Battery().changes("push", "C10.3", steps((9, low | {"labor": "-1"}), (2, low | MOVED)), ticks=("low-ammo",))


def test_C2_8_it_cannot_fire_in_the_turn_that_it_moves_and_has_lost_its_bore_sight():
    battery = Battery().start_the_clock()
    battery.do(SetBoreSight(gun=battery.it.id, location="K7"))
    battery.roll("push", 3, 3)
    assert (battery.it.state("pin"), battery.it.state("bore_sighted"), battery.it.emplaced) == ("ti", "no", False)
    assert "(C2.8)" in battery.fire((6, 5))
    battery.do(next_rally(clock_of(battery.sight)))
    assert "Against the rules" not in battery.fire((6, 5)) and battery.it.state("pin") == "no"


def test_C10_2_it_must_be_limbered_to_be_pushed_and_limbering_costs_the_turns_fire():
    battery = Battery("leFH 18").start_the_clock()
    assert "must be limbered" in battery.roll("push", 6, 6)
    battery.undo()
    battery.do(SetBoreSight(gun=battery.it.id, location="K7"))
    battery.do(Limber(gun=battery.it.id, limbered=True))
    assert (battery.it.state("pin"), battery.it.state("bore_sighted")) == ("no", "no")
    battery.do(Limber(gun=battery.it.id, limbered=False))
    assert battery.it.state("pin") == "ti" and "limbers or unlimbers (C10.21)" in battery.fire((6, 5), round="HE")


def test_C10_23_26_QSU_never_limbers_and_NM_is_never_pushed():
    with pytest.raises(GameError, match="has QSU"):
        (battery := Battery()).do(Limber(gun=battery.it.id, limbered=True))
    battery = Battery("sFH 18")
    with pytest.raises(GameError, match='no roll "push"'):
        battery.roll("push", 1, 1)
    assert "An NM Gun cannot" in battery.told(Limber(gun=battery.it.id, limbered=True))


@pytest.mark.parametrize(
    ("card", "tractor", "mp", "room", "fault"),
    [
        ("PaK 40", "SPW 251/1", 8, 11, ""),  # 16 MP, 15 PP, T7
        ("leFH 18", "SPW 251/1", 11, 7, "T7 is more than M6"),  # A circled M#, and 105mm.
        ("LG 40", "SPW 250/1", 9, 5, ""),  # 17 MP, 9 PP, T9
        ("LG 42", "SPW 250/1", 9, 1, ""),
    ],
)
def test_C10_11_13_hooking_up_takes_a_T_a_share_of_the_MP_and_PP_for_the_ammunition(card, tractor, mp, room, fault):
    battery = Battery(card, tractor=tractor)
    cost = tow(battery.it, battery.tractor)
    assert (cost.mp, cost.room, "".join(cost.faults).removesuffix(" (C10.1).")) == (mp, room, fault)
    assert f"{mp} MP" in battery.hook_up()
    assert battery.tractor.state("passengers") == ("crew" if room >= 5 else "none")


def test_C10_1_the_two_name_each_other_and_unhooking_sets_the_crew_down():
    battery = Battery("leFH 18").start_the_clock()
    assert "must be limbered first" in battery.hook_up()
    assert tile_view(battery.tractor).facts == ("Tows", "105 A", "TI") and battery.tractor.state("towing") == "gun"
    assert tile_view(battery.it).facts == ("In tow", "with A", "TI") and not battery.it.emplaced
    assert "+1 towing" in battery.told(Roll(vehicle=battery.tractor.id, check="bog", dice=(1, 1))).lower()
    with pytest.raises(GameError, match="unhook that first"):
        battery.set("SdKfz 11 A", "towing", "none")
    battery.do(Unhook(gun=battery.it.id))
    assert [battery.tractor.state(key) for key in ("towing", "passengers")] == ["none", "none"]
    assert [battery.it.state(key) for key in ("carriage", "emplaced")] == ["limbered", "no"]
    assert "turn that it is unhooked" in battery.roll("push", 1, 1)


def test_C10_1_a_mortar_rides_inside_and_C10_5_en_portee_leaves_5_PP():
    battery = Battery("GrW 34")
    battery.hook_up()
    assert battery.tractor.state("towing") == "mortar"
    battery = Battery("PaK 35/36", "1941-06", tractor="Opel Blitz")
    assert "has 5 PP" in battery.hook_up(portee=True)
    assert (battery.tractor.state("towing"), tile_view(battery.tractor).facts) == ("none", ("Carries", "37L A"))
    with pytest.raises(GameError, match="never carried en portee"):
        Battery().hook_up(portee=True)


def test_C10_1_a_gun_in_tow_dies_exits_and_enters_with_its_vehicle_and_is_scored_once():
    battery = Battery()
    battery.hook_up()
    together = victory_points(battery.tractor) + victory_points(battery.it)
    assert together == 1 + 2 + 2  # The tractor, the crew aboard, and the Gun.
    battery.set("SdKfz 11 A", "fate", "burning")
    assert (battery.it.state("fate"), battery.points()) == ("eliminated", (0, together))
    battery.set("SdKfz 11 A", "fate", "exited")
    assert (battery.it.state("fate"), battery.points()) == ("exited", (together, 0))
    battery.set("SdKfz 11 A", "fate", "in-play")
    battery.do(SetEntry(vehicles=(battery.tractor.id, battery.it.id), turn=3))
    assert tile_view(battery.it).facts[0] == "Turn 3" and battery.due() == ["Enter on turn 3"]
    battery.do(Enter(vehicles=(battery.tractor.id,)))
    battery.do(Unhook(gun=battery.it.id))
    assert battery.it.in_play


def test_slips_in_set_up_can_be_put_right():
    battery = Battery()
    battery.do(SetEntry(vehicles=(battery.it.id,), turn=2))
    assert not battery.it.emplaced
    battery.do(SetEntry(vehicles=(battery.it.id,), turn=None))
    assert battery.it.emplaced
    battery.set("SdKfz 11 A", "passengers", "crew")
    battery.hook_up()
    assert battery.tractor.state("passengers") == "crew"
    battery.set("SdKfz 11 A", "fate", "burning")
    battery.do(Unhook(gun=battery.it.id))
    assert battery.it.in_play and battery.points() == (0, 1)


def test_a_cached_vehicle_or_gun_never_reads_its_partner_from_a_stale_sight():
    battery = Battery()
    cache = ForceCache.of(battery.sight)
    plays = (
        battery.hook_up,
        lambda: battery.set("SdKfz 11 A", "fate", "wreck"),
        battery.undo,
        lambda: battery.put("carriage", "firing"),
        battery.undo,
        lambda: battery.put("fate", "eliminated"),
        battery.undo,
        lambda: battery.do(RemoveVehicles(vehicles=(battery.tractor.id,))),
    )
    for play in plays:
        kept, tank = [tile_view(each) for card in cache.cards for each in card.pieces], cache.sheets[-1].vehicles[0]
        play()
        cache = cache.after(battery.sight)
        tiles = [tile_view(each) for card in cache.cards for each in card.pieces]
        assert kept != tiles == [tile_view(each) for card in pieces.cards(battery.sight) for each in card.pieces]
        assert cache.sheets[-1].vehicles[0] is tank or play is plays[-1]


def test_a_gun_in_tow_hides_and_is_revealed_with_its_vehicle():
    battery = Battery(hidden=True)
    with pytest.raises(GameError, match="reveal it, or hide both"):
        battery.hook_up()
    battery.do(RevealVehicles(vehicles=(battery.it.id,)))
    battery.hook_up()
    battery.do(HideVehicles(vehicles=(battery.it.id,)))
    assert [each.name for each in pieces.pieces(battery.game.seen_by(TABLE))] == ["T-34/85 A"]
    tractor = battery.it.towed_by
    assert battery.do(RevealVehicles(vehicles=(tractor.id,))) == "2 vehicles and Guns revealed"
    assert guns.guns(battery.game.seen_by(TABLE))[0].towed_by.name == "SdKfz 11 A"


@pytest.mark.parametrize(
    ("state", "points"),
    [
        ({"ma": "malfunctioned", "broken": "yes"}, (0, 0)),
        ({"ma": "disabled"}, (0, 2)),
        ({"crew_lost": "yes"}, (0, 2)),
        ({"crew_lost": "yes", "fate": "eliminated"}, (0, 4)),
        ({"fate": "left"}, (0, 4)),
        ({"fate": "exited"}, (4, 0)),
        ({"manned": "squad", "fate": "exited"}, (2, 0)),
        ({"captured": "yes"}, (0, 2)),
    ],
)
def test_A26_2_a_gun_is_2_and_its_crew_2_more(state, points):
    assert Battery(**state).points() == points


def test_A26_222_a_captured_gun_counts_double_at_the_end_and_fires_for_its_captor():
    battery = Battery(captured="yes")
    assert scores(battery.sight, pieces.pieces(battery.sight))[1].captures == 2
    assert battery.it.played_by == battery.side("Russian")


def test_C11_emplacement_is_no_use_to_a_squad_and_the_gunshield_serves_an_unbroken_crew():
    assert [Battery(manned=who).it.emplaced for who in ("crew", "half-squad", "squad")] == [True, True, False]
    assert not Battery("LG 40").it.emplaced
    shields = [Battery(), Battery(broken="yes"), Battery(manned="half-squad"), Battery("leFH 18")]
    assert [each.it.shields_crew for each in shields] == [True, False, False, False]


def test_a_broken_crew_is_due_to_rally_and_a_lost_one_leaves_the_gun_unmanned():
    battery = Battery(broken="yes")
    assert battery.due() == ["Broken crew"]
    assert tile_view(battery.put("crew_lost", "yes").it).facts == ("Unmanned",) and not battery.due()


def test_the_roster_the_CSV_and_the_match_ups_have_it():
    battery = Battery(ma="malfunctioned")
    battery.hook_up()
    line = roster(battery.sight)[0].lines[-1]
    assert (line.title, line.figures) == ("7.5cm PaK 40", "75L AT · ROF 2 · M8")
    assert line.vehicles[0].troubles[:2] == ("Gun malf", "In tow with SdKfz 11 A")
    assert 'German,German,7.5cm PaK 40,A,no,"Gun malf' in roster_csv(battery.record(), TABLE).decode()
    (found,) = matchups(battery.sight)[:1]
    assert (found.title, found.rows[0][0]) == ("7.5cm PaK 40: 75L", "T-34/85")


def test_play_again_hides_bore_sights_and_hooks_up_the_guns_as_they_began():
    battery = Battery(hidden=True)
    german, ambush = battery.side("German"), battery.it.id
    aim = battery.aim()
    battery.do(SetBoreSight(gun=ambush, location="K7"), german)
    battery.do(towed := AddGuns.some(1, "PaK 38", german))
    battery.do(tow_choices(guns.gun(battery.sight, towed.guns[0].id))[0].options[0].command)
    battery.do(RollToHit(aim=aim, round="AP", dice=(6, 6)))
    battery.do(Unhook(gun=towed.guns[0].id))
    battery.do(EndPlayerTurn())
    again = play_again(battery.game, battery.history())
    first, second = (guns.gun(again.seen_by(german), key) for key in (ambush, towed.guns[0].id))
    assert (first.hidden, first.emplaced, first.state("ma"), first.state("concealed")) == (True, True, "ok", "no")
    assert (first.state("bore_sighted"), first.parts["bore_sight"]) == ("yes", "K7")
    assert (second.towed_by.name, second.towed_by.state("passengers")) == ("SdKfz 11 A", "crew")


def test_the_next_scenario_keeps_a_surviving_gun_and_sets_it_up_anew():
    battery = Battery(ma="malfunctioned")
    battery.hook_up()
    (gun,) = guns.guns(next_scenario(battery.game, "1944-09", {}).seen_by(TABLE))
    assert (gun.state("ma"), gun.in_tow, gun.emplaced) == ("malfunctioned", False, True)
    battery.set("SdKfz 11 A", "fate", "wreck")
    assert not guns.guns(next_scenario(battery.game, None, {}).seen_by(TABLE))


def test_by_mail_a_hidden_gun_arrives_with_its_shot_and_without_its_bore_sight():
    battery = Battery(hidden=True)
    russian = battery.side("Russian")
    battery.do(SetBoreSight(gun=battery.it.id, location="K7"), battery.side("German"))
    his = decode(encode(copy_for(battery.record(), russian)), "his")
    assert b"pak" not in encode(his).lower()
    battery.fire((5, 6), "terrain-3", actor=battery.side("German"))
    mailed = encode(copy_for(battery.record(), russian))
    game = his.game.changed(news(his, decode(mailed, "mailed")).step.changes)
    (gun,) = guns.guns(game.seen_by(russian))
    assert (gun.name, gun.state("concealed")) == ("7.5cm PaK 40 A", "no") and b"K7" not in mailed


def test_a_file_in_which_a_gun_has_a_vehicles_status_is_refused():
    battery = Battery(broken="yes")
    with pytest.raises(GameError, match="cannot have"):
        decode(encode(battery.record()).replace(b'"track.broken"', b'"track.recall"'), "x")


def test_every_gun_can_be_added_and_each_status_says_what_it_does():
    game = new_game.new_game("All", When("1944-06"))
    for card in all_guns()[::9]:
        table = Session(Memory(new_game.with_force(game, "German", [(1, card)])))
        (gun,) = guns.guns(table.game.seen_by(EVERYTHING))
        assert gun_rows(gun.sight, gun) and tile_view(gun).look == "plain"
    for card in ("FlaK 18", "GrW 34", "PaK 35/36"):
        battery = Battery(card)
        for track in (track for track in battery.it.tracks if track.key not in ("fate", "fired")):
            for value in track.values[1:]:
                assert effect_lines(battery.put(track.key, value.key).it, (track,)), (track.key, value.key)
                battery.undo()
