"""The sequence of play, what is due, victory points, the aids, the log and playing again."""

from itertools import product

import pytest

from tests.support.dice import DIE, Tank
from tests.support.table import Table
from tracker import GameError
from tracker.asl.actions.add_pieces import AddVehicles
from tracker.asl.actions.clock import PHASES, SetClock, SetFirstPlayer, next_phase, next_rally
from tracker.asl.actions.counters import SetEntry
from tracker.asl.actions.notes import WriteNote, note_lines, note_menu
from tracker.asl.actions.secrecy import RevealVehicles
from tracker.asl.actions.special_rules import SetRule, ShowColumn
from tracker.asl.actions.tallies import AdjustPoints, NameTally, SetTally, tallies
from tracker.asl.dice.rolls import Roll
from tracker.asl.model import force
from tracker.asl.model.sides import attacker, clock_of
from tracker.asl.model.table_cards import vehicle_cards
from tracker.asl.parts import Clock
from tracker.asl.play_again import play_again
from tracker.asl.rules import aids
from tracker.asl.rules.deluxe import DELUXE
from tracker.asl.rules.due import due_list
from tracker.asl.rules.points import scores, victory_points
from tracker.asl.views.due import due_view
from tracker.asl.views.log import log
from tracker.core.state import EVERYTHING, TABLE
from tracker.play.session import Memory

PANZER, TIGER, T34, T26 = "PzKpfw IVH A", "PzKpfw VIE A", "T-34 M43 A", "T-26 M33 A"


class Evening(Table):
    @classmethod
    def begun(cls):
        table = cls.of([(2, "PzKpfw IVH"), (1, "PzKpfw VIE"), (1, "SdKfz 10/4")], [(1, "T-34 M43"), (1, "T-26 M33")])
        table.do(SetFirstPlayer(side=table.side("German")))
        return table

    @property
    def sight(self):
        return self.game.seen_by(EVERYTHING)

    @property
    def clock(self):
        return clock_of(self.sight)

    def go(self, phase, turn=1, half=1):
        self.do(SetClock(clock=Clock(turn=turn, half=half, phase=phase)))

    def dues(self, viewer=EVERYTHING):
        sight = self.game.seen_by(viewer)
        return {f"{due.who}: {due.what}": due for due in due_list(sight, vehicle_cards(sight)) if due.now}

    def answer(self, what, option, *dice):
        (command,) = [each.command for each in self.dues()[what].options if each.label == option]
        self.do(command.model_copy(update={"dice": dice}) if dice else command)

    def score(self, viewer=EVERYTHING):
        sight = self.game.seen_by(viewer)
        return [(each.casualty, each.exit) for each in scores(sight, force.vehicles(sight))]


@pytest.fixture
def table():
    return Evening.begun()


def test_A3_a_game_turn_is_two_player_turns_of_eight_phases(table):
    seen = []
    for _ in range(17):
        seen.append((table.clock.turn, attacker(table.sight, table.clock).name, table.clock.phase))
        table.do(next_phase(table.clock))
    assert PHASES == ("RPh", "PFPh", "MPh", "DFPh", "AFPh", "RtPh", "APh", "CCPh")
    assert seen == [*product([1], ["German", "Russian"], PHASES), (2, "German", "RPh")]


def test_A3_1_the_rally_phase_lists_both_sides_repairs_and_then_shock(table):
    table.set(PANZER, "shock", "shock")
    table.set(TIGER, "ma", "malfunctioned")
    table.set(T34, "cmg", "malfunctioned")
    assert not table.dues()
    table.do(next_rally(table.clock))
    assert [*table.dues()] == [f"{TIGER}: Repair MA", f"{T34}: Repair CMG", f"{PANZER}: Shock roll"]
    table.answer(f"{TIGER}: Repair MA", "Roll", 3)
    table.answer(f"{T34}: Repair CMG", "Skip")
    table.answer(f"{PANZER}: Shock roll", "Roll", 5)
    assert not table.dues()
    table.do(next_rally(table.clock))
    assert [*table.dues()] == [f"{TIGER}: Repair MA", f"{T34}: Repair CMG", f"{PANZER}: UK roll"]


def test_C7_42_a_shock_roll_waits_for_the_next_rally_and_stays_owed_if_that_is_jumped(table):
    table.go("PFPh")
    table.set(T34, "shock", "shock")
    assert not table.dues()
    table.go("AFPh", half=2)
    assert [*table.dues()] == [f"{T34}: Shock roll"]
    view = due_view(table.sight, vehicle_cards(table.sight))
    assert [heading for heading, _ in view.sections] == ["Overdue: Rally Phase"]


@pytest.mark.parametrize(
    ("half", "owed"),
    [
        (1, [f"{PANZER}: Bog Removal", "PzKpfw IVH B: Recall", "PzKpfw VIE: Starting roll"]),
        (2, [f"{T34}: Bog Removal", "T-26 M33: Starting roll", "T-26 M33: Radioless NTC"]),
    ],
)
def test_A3_3_the_movement_phase_is_the_attackers(table, half, owed):
    table.set(PANZER, "mobility", "bogged")
    table.set("PzKpfw IVH B", "recall", "yes")
    table.set(T34, "mobility", "mired")
    table.go("MPh", turn=2, half=half)
    assert [*table.dues()] == owed


@pytest.mark.parametrize(
    ("phase", "name", "marker"),
    [("PFPh", PANZER, "prep"), ("MPh", PANZER, "bounding"), ("MPh", T34, "first"), ("DFPh", T34, "final")],
)
def test_C2_24_a_gun_is_marked_for_its_phase_once_it_loses_rof(table, phase, name, marker):
    table.do(ShowColumn(column="fired", shown=True))
    table.go(phase)
    for colored, white in product(DIE, DIE):
        table.do(Roll(vehicle=table.vehicle(name).id, check="fire", dice=(colored, white)))
        assert table.status(name)["fired"] == ("none" if colored == 1 else marker)
        table.undo()


@pytest.mark.parametrize(
    ("track", "value", "gone_by"),
    [
        *(("fired", marker, "AFPh") for marker in ("first", "final")),
        *(("fired", marker, "RtPh") for marker in ("prep", "bounding", "intensive", "no-fire")),
        *(("pin", marker, "RPh") for marker in ("pinned", "ti")),
    ],
)
def test_A3_markers_come_off_as_their_phase_ends(table, track, value, gone_by):
    table.do(ShowColumn(column=track, shown=True))
    table.set(T34, track, value)
    while table.status(T34)[track] == value:
        table.do(next_phase(table.clock))
    assert table.clock.phase == gone_by


def test_D5_311_a_broken_crew_leaves_its_vehicle(table):
    table.set("SdKfz 10/4 A", "broken", "yes")
    table.answer("SdKfz 10/4 A: Broken crew", "Abandon")
    assert table.status("SdKfz 10/4 A")["abandoned"] == "yes"


def test_A3_7_ce_and_bu_are_the_players_to_change_and_remind_of_nothing(table):
    table.do(ShowColumn(column="hatch", shown=True))
    table.go("APh")
    table.set(PANZER, "hatch", "ce")
    table.go("RPh", turn=2)
    assert (table.status(PANZER)["hatch"], table.dues()) == ("ce", {})


def test_D5_34_the_turn_ends_even_if_its_phases_are_jumped_and_undoes_as_one_step(table):
    table.set(PANZER, "stun", "stun")
    table.set(T34, "stun", "stun-recall")
    before = table.game
    table.go("MPh", turn=4)
    assert (table.status(PANZER)["stun"], table.status(T34)["stun"], table.status(T34)["recall"]) == ("+1", "+1", "yes")
    table.undo()
    assert table.game == before


def test_turning_the_clock_back_changes_nothing_else(table):
    table.go("MPh", turn=3)
    table.set(PANZER, "stun", "stun")
    table.go("RPh")
    assert table.status(PANZER)["stun"] == "stun"


def test_A2_52_reinforcements_come_up_on_their_turn(table):
    table.do(SetEntry(vehicles=(table.vehicle(T34).id,), turn=2))
    table.go("RPh", turn=2)
    assert (table.status(T34)["fate"], table.dues()) == ("offboard", {})
    table.do(next_rally(table.clock))
    table.answer(f"{T34}: Enter on turn 2", "Enter")
    assert table.status(T34)["fate"] == "in-play"


def test_a_rule_for_a_side_gives_way_to_its_cards_and_a_cards_to_its_vehicles(table):
    german, card = table.side("German"), "german/pzkpfw-ivh"
    table.do(SetRule(side=german, rule="inexperienced", value=True))
    table.do(SetRule(side=german, card=card, rule="inexperienced", value=False))
    table.do(SetRule(side=german, vehicle=table.vehicle("PzKpfw IVH B").id, rule="inexperienced", value=True))
    leaders = [table.row(name)["Leader"] for name in (TIGER, PANZER, "PzKpfw IVH B", T34)]
    assert leaders == ["6+1", "–", "6+1", "–"]


@pytest.mark.parametrize(
    ("card", "tracks", "points"),
    [
        ("Opel 6700", {}, 1),
        ("SdKfz 10/4", {}, 1 + 1 + 2),
        ("SdKfz 10/4", {"ma": "malfunctioned"}, 1 + 2),
        ("SdKfz 10/4", {"ma": "disabled"}, 1 + 2),
        ("german/kfz-13", {}, 4 + 1),
        ("PzKpfw IIF", {}, 4 + 1),
        ("PzKpfw IIIL", {}, 4 + 2),
        ("T-34 M43", {}, 4 + 3),
        ("PzKpfw VIB", {}, 4 + 6),
        *(("PzKpfw IIF", {"leader": name}, 5 + n) for name, n in (("8-1", 2), ("9-1", 2), ("9-2", 3), ("10-2", 3))),
        ("PzKpfw IIF", {"leader": "6+1"}, 5),
        ("Opel 6700", {"passengers": "squad+half-squad"}, 1 + 2 + 1),
        ("Opel 6700", {"passengers": "crew", "towing": "gun", "infantry_leader": "-1"}, 1 + 2 + 2 + 2),
    ],
    ids=str,
)
def test_A26_2_what_a_vehicle_is_worth(card, tracks, points):
    assert victory_points(Tank(card, **tracks).it) == points


@pytest.mark.parametrize(
    ("tracks", "russian_casualty", "german_exit"),
    [
        ({"shock": "uk", "mobility": "immobilized", "ma": "disabled", "abandoned": "yes"}, 0, 0),
        ({"fate": "burning", "leader": "9-2"}, 9, 0),
        ({"leader": "9-2", "fate": "wreck", "survivors": "survived"}, 4, 0),
        ({"abandoned": "yes", "captured": "yes"}, 4, 0),
        ({"fate": "left"}, 6, 0),
        ({"fate": "exited", "ma": "malfunctioned"}, 0, 5),
        ({"recall": "yes", "fate": "exited"}, 0, 0),
        ({"recall": "yes", "fate": "left"}, 0, 0),
        ({"leader": "9-1", "stun": "stun-recall"}, 2, 0),
    ],
    ids=str,
)
def test_A26_22_casualty_and_exit_points(table, tracks, russian_casualty, german_exit):
    for track, value in tracks.items():
        table.set(PANZER, track, value)
    assert table.score() == [(0, german_exit), (russian_casualty, 0)]


def test_points_by_hand_and_tallies(table):
    table.do(AdjustPoints(side=table.side("Russian"), kind="casualty", by=2))
    table.do(tally := NameTally(name="Vehicles exited"))
    table.do(SetTally(tally=tally.tally, figure="goal", number=10))
    assert table.do(SetTally(tally=tally.tally, number=7)) == "Vehicles exited: 7 of 10"
    assert table.score() == [(0, 0), (2, 0)]
    with pytest.raises(GameError, match="at most"):
        table.do(SetTally(tally=tally.tally, number=10**9))


def test_A_9_random_selection_takes_all_that_tie_for_highest():
    for left, right in product(DIE, DIE):
        assert aids.random_selection([left, right]) == [0] * (left >= right) + [1] * (right >= left)


def test_E_3_random_location():
    for colored, white in product(DIE, DIE):
        assert aids.random_location(colored, white).split()[::4] == [str(white), str(colored)]


def test_E_4_majority_squad_type_and_E_5_aerial_range():
    assert [*aids.UNIT_SIZES.values()] == [1, 2, 3, 4, 5]
    assert aids.majority({"Elite": 6, "First line": 5}) == ["Elite"]
    assert aids.majority({"Elite": 6, "First line": 6, "Green": 0}) == ["Elite", "First line"]
    assert aids.aerial_range(4) == 8


def test_C1_81_and_J2_5_what_a_bombardment_spares():
    for early, late in product(DIE, DIE):
        second = {1: [7], 2: [8], 3: [9], 4: [0, 10]}.get(late, [])
        assert aids.spared_by_bombardment([early] * 3 + [late] * 3) == sorted([early, *second])
        assert aids.spared_on_a_deluxe_board([early, late, 6]) == sorted({early, late} - {6})


@pytest.mark.parametrize("rule", ["J2.12", "J2.13", "J2.15", "J2.21", "J2.23", "J2.3", "J2.4", "E.6", "E.1"])
def test_the_deluxe_page_has_each_topic(rule):
    assert any(rule in numbers for _, numbers, _ in DELUXE)


def test_the_log_goes_by_turn_and_leaves_out_what_was_undone(table):
    table.set(PANZER, "leader", "9-1")
    table.go("MPh", half=2)
    table.do(Roll(vehicle=table.vehicle(T34).id, check="bog", dice=(6, 5)))
    table.set(T26, "fate", "wreck")
    table.undo()

    def told(viewer):
        return [(e.turn, e.phase, e.what, e.secret) for e in log(table.game.seen_by(viewer), table.history())]

    bogged = ("Turn 1, Russian", "MPh", f"{T34}: Bogged", "")
    assert told(TABLE) == [bogged]
    assert told(EVERYTHING) == [("Turn 1, German", "RPh", f"{PANZER}: Leader 9-1", "German"), bogged]
    assert all(entry.time for entry in log(table.sight, table.history()))


def test_play_again_keeps_the_set_up_and_its_secrets_and_nothing_of_the_play():
    table = Evening.of([(1, "PzKpfw IVH"), (1, "Opel 6700")], [(1, "T-34 M43")])
    german, truck = table.side("German"), "Opel 6700 (Blitz) A"
    table.do(ambush := AddVehicles.some(1, "PzKpfw VIE", german, hidden=True))
    table.do(SetRule(side=german, rule="winter", value=True))
    table.do(SetEntry(vehicles=(table.vehicle(T34).id,), turn=2))
    table.do(WriteNote(secret_of=german, text="Bore sight K7"))
    table.do(tally := NameTally(name="Exited"))
    for name, track, value in (
        (PANZER, "leader", "9-1"),
        (PANZER, "schuerzen", "fitted"),
        (truck, "passengers", "squad"),
    ):
        table.set(name, track, value)
    set_up = [table.status(name) for name in (PANZER, truck, T34)]

    table.do(SetFirstPlayer(side=german))
    table.do(RevealVehicles(vehicles=(ambush.vehicles[0].id,)))
    table.do(Roll(vehicle=table.vehicle(PANZER).id, check="fire:A", dice=(6, 6), reveal=True))
    table.do(SetTally(tally=tally.tally, number=3))
    for name, track, value in ((PANZER, "schuerzen", "lost"), (truck, "passengers", "none"), (T34, "fate", "wreck")):
        table.set(name, track, value)

    again = Evening(Memory(play_again(table.game, table.history())))
    assert again.game.id != table.game.id and again.clock is None
    assert [again.status(name) for name in (PANZER, truck, T34)] == set_up
    assert again.vehicle(PANZER).rules.winter and again.vehicle(TIGER).hidden
    assert again.status(PANZER, TABLE)["leader"] == "none"
    assert [each.count for each in tallies(again.sight)] == [0]
    assert (note_lines(again.sight), note_lines(again.game.seen_by(TABLE))) == (["German secret: Bore sight K7"], [])


def test_only_a_note_with_text_can_be_moved():
    table = Evening.begun()
    table.do(WriteNote(secret_of=table.side("German"), text="Flank left"))
    offered = {note.title: [move.label for move in moves] for note, moves in note_menu(table.sight, None)}
    assert offered == {"Note": [], "German secret": ["Reveal"], "Russian secret": []}


def test_the_due_list_says_when_no_clock_runs():
    table = Evening.begun()
    table.set(PANZER, "mobility", "bogged")
    view = due_view(table.sight, vehicle_cards(table.sight))
    assert not view.hint
    assert [(heading, [due.what for due in dues]) for heading, dues in view.sections] == [
        ("Later this turn: Its own Movement Phase", ["Starting roll"]),
        ("Later: Its own Movement Phase", ["Bog Removal"]),
    ]
    table.do(SetClock(clock=None))
    view = due_view(table.sight, vehicle_cards(table.sight))
    assert view.hint and [heading for heading, _ in view.sections] == ["Its own Movement Phase"]
