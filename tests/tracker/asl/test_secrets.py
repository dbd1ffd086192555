"""What the opponent may not see."""

from random import Random

import pytest

from tests.support import offers
from tests.support.slow import quick_then_slow
from tests.support.table import Table, opening
from tracker import GameError
from tracker.asl.actions.add_pieces import AddVehicles
from tracker.asl.actions.clock import EndPlayerTurn, clock_view
from tracker.asl.actions.counters import MoveVehicles
from tracker.asl.actions.notes import MoveNote, WriteNote, note_lines
from tracker.asl.actions.secrecy import HideVehicles, KeepSecret, RevealVehicles
from tracker.asl.actions.set_track import Reveal, SetTrack
from tracker.asl.dice.rolls import Roll
from tracker.asl.gunnery.matchups import matchups
from tracker.asl.model import force
from tracker.asl.model.table_cards import vehicle_cards
from tracker.asl.rules.due import due_list
from tracker.asl.rules.effects import effect_lines
from tracker.asl.rules.points import scores, worth_words
from tracker.asl.views import menus
from tracker.asl.views.card import card_view, with_spare_rows
from tracker.asl.views.dice_pad import pad
from tracker.asl.views.force_summary import glance
from tracker.asl.views.log import log
from tracker.core.state import EVERYTHING, TABLE
from tracker.formats.afvgame import Record, copy_for, decode, encode
from tracker.play.session import Memory

OPENING = opening([(2, "PzKpfw IIIL"), (1, "SdKfz 7/1")], [(2, "T-34/85")])
PANZER = "PzKpfw IIIL A"


def all_that_is_shown(table, viewer):
    """Cards, tiles, menus, pads, gunnery, what is due, points, notes, the log, undo and the exported copy."""
    sight, copy = table.game.seen_by(viewer), copy_for(table.record(), viewer)
    sheets, vehicles = vehicle_cards(sight), force.vehicles(sight)
    return {
        "cards": [with_spare_rows(sight, sheet, card_view(sight, sheet)) for sheet in sheets],
        "vehicles": [(glance(v), worth_words(v), effect_lines(v, v.shown), menus.vehicle_choices(v)) for v in vehicles],
        "pads": [
            pad(sight, option.command)
            for each in vehicles[:1]
            for option in menus.roll_choice(each, lambda check: check.key in ("fire:ma", "mc", "unbog")).options
        ],
        "gunnery": (matchups(sight), [offers.shot_views(each) for each in vehicles[-1:]]),
        "turn": (clock_view(sight), due_list(sight, sheets), scores(sight, vehicles), note_lines(sight)),
        "log": [(line.turn, line.what, line.why, line.secret) for line in log(sight, table.history())],
        "undo": [table.next_label(kind, viewer) for kind in ("undo", "redo")],
        "copy": (copy.game, [(step.kind, step.actor, step.labels, step.changes) for step in copy.steps]),
    }


def any_secret(sight, chance):
    """Something that a side may do unseen."""
    own = [each for each in force.vehicles(sight) if each.side == sight.viewer]
    groups = [
        [AddVehicles.some(1, card, sight.viewer, hidden=True) for card in ("PzKpfw IIIL", "PzKpfw VG", "IS-2")],
        [WriteNote(vehicle=key, secret_of=sight.viewer, text="K7") for key in (None, *(each.id for each in own))],
    ]
    for each in own:
        if each.hidden:
            told = (Reveal, RevealVehicles, MoveNote, MoveVehicles)
            groups.append([c for c in chance.choice(offers.for_vehicle(each)) if not isinstance(c, told)])
            continue
        tracks = [track for track in each.shown if track.values and not track.only_with]
        groups.append([KeepSecret(vehicle=each.id, tracks=(track.key,)) for track in tracks])
        groups += (
            [SetTrack(vehicle=each.id, track=track.key, value=value.key) for value in track.values]
            for track in tracks
            if each.is_secret(track) or (track.secret and not sight.public(each.owner, track.part))
        )
    return offers.with_dice(sight, chance.choice(chance.choice([group for group in groups if group])), chance)


@pytest.mark.parametrize("seed", quick_then_slow(4, range(12)))
def test_two_games_that_differ_only_in_german_secrets_look_the_same_to_the_russian(seed):
    chance, plain, secretive = Random(seed), Table(Memory(OPENING)), Table(Memory(OPENING))
    german, other = plain.side("German"), plain.side("Russian") if seed % 3 else TABLE
    for _ in range(40):
        move = chance.choice(["do", "do", "do", "secret", "secret", "secret", "undo", "redo"])
        if move == "secret":
            secretive.do(any_secret(secretive.game.seen_by(german), chance), german)
        else:
            command, answers = offers.any_command(plain.game.seen_by(other), chance), []
            for table in (plain, secretive):
                try:
                    answers.append(table.do(command, other) if move == "do" else getattr(table, move)(other))
                except GameError as refusal:
                    answers.append(str(refusal))
            assert answers[0] == answers[1]
        assert all_that_is_shown(secretive, other) == all_that_is_shown(plain, other)
    assert all_that_is_shown(secretive, german) != all_that_is_shown(plain, german)
    assert decode(encode(secretive.record()), "x") == secretive.record()


@pytest.fixture
def table():
    return Table(Memory(OPENING))


def test_D3_41_a_leader_stays_secret_until_he_changes_a_result(table):
    german, panzer = table.side("German"), table.vehicle(PANZER).id
    table.set(PANZER, "leader", "10-2", german)
    table.do(Roll(vehicle=panzer, check="mc", dice=(2, 3)), german)
    assert table.status(PANZER, TABLE)["leader"] == "none" and "10-2" not in " ".join(table.last_story())
    table.do(Roll(vehicle=panzer, check="mc", dice=(4, 5)), german)
    assert table.status(PANZER, TABLE).items() >= {"leader": "10-2", "stun": "none"}.items()


def test_A12_a_hidden_vehicle_leaves_no_gap_among_the_letters(table):
    german = table.side("German")
    table.do(ambush := AddVehicles.some(1, "PzKpfw IIIL", german, hidden=True), german)
    table.do(AddVehicles.some(1, "PzKpfw IIIL", german))
    table.set("PzKpfw IIIL ?1", "leader", "9-1", german)
    table.set("PzKpfw IIIL ?1", "ma", "malfunctioned", german)
    assert [row.letter for row in table.cards(TABLE)[0].rows] == ["A", "B", "C"]
    assert table.do(RevealVehicles(vehicles=(ambush.vehicles[0].id,)), german) == "PzKpfw IIIL D revealed"
    assert table.status("PzKpfw IIIL D", TABLE).items() >= {"ma": "malfunctioned", "leader": "none"}.items()


def test_A12_a_vehicle_can_go_back_into_hiding_with_its_card(table):
    table.do(HideVehicles(vehicles=(table.vehicle("SdKfz 7/1 A").id,)))
    assert b"SdKfz" not in encode(copy_for(Record(table.game), table.side("Russian")))
    assert table.vehicle("SdKfz 7/1 A").hidden


def test_a_vehicle_in_hiding_gives_up_a_letter_that_the_table_hands_out(table):
    german = table.side("German")
    table.do(HideVehicles(vehicles=(table.vehicle("PzKpfw IIIL B").id,)), german)
    assert table.do(AddVehicles.some(1, "PzKpfw IIIL", german), TABLE) == "PzKpfw IIIL B added"
    assert [row.letter for row in table.cards(german)[0].rows] == ["A", "B", "?1"]


def test_D8_23_and_C6_42_either_side_may_keep_a_note_on_any_vehicle(table):
    german, russian, panzer = table.side("German"), table.side("Russian"), table.vehicle(PANZER).id
    table.do(WriteNote(vehicle=panzer, secret_of=russian, text="Bogs in its third hex"), russian)
    assert not note_lines(table.game.seen_by(german), panzer)
    table.do(MoveNote(vehicle=panzer, side=russian, reveal=True), russian)
    assert note_lines(table.game.seen_by(german), panzer) == ["Bogs in its third hex"]
    with pytest.raises(GameError, match="Only the Russian view"):
        table.do(WriteNote(secret_of=russian, text="x"), german)


@pytest.mark.parametrize(("track", "value"), [("schuerzen", "fitted"), ("ammo.A", "depleted"), ("mobility", "bogged")])
def test_any_other_track_is_public_unless_kept_secret(table, track, value):
    german, before = table.side("German"), table.status(PANZER)[track]
    table.do(KeepSecret(vehicle=table.vehicle(PANZER).id, tracks=(track,)), german)
    for name in (PANZER, "PzKpfw IIIL B"):
        table.set(name, track, value, german)
    assert [table.status(name, TABLE)[track] for name in (PANZER, "PzKpfw IIIL B")] == [before, value]
    table.do(Reveal(vehicle=table.vehicle(PANZER).id, track=track), german)
    assert table.status(PANZER, TABLE)[track] == value


def test_the_turn_ends_for_hidden_vehicles_whoever_ends_it(table):
    german, russian = table.side("German"), table.side("Russian")
    table.do(AddVehicles.some(1, "PzKpfw VG", german, hidden=True), german)
    table.set("PzKpfw VG ?1", "stun", "stun", german)
    table.do(EndPlayerTurn(), russian)
    assert table.status("PzKpfw VG ?1", EVERYTHING)["stun"] == "+1"
    assert table.last_story(russian) == ["Player Turn ended"]
