"""Undo and secrecy, over random play in which most commands concern a Gun."""

from contextlib import suppress
from random import Random

import pytest

from tests.support import offers
from tests.support.guns import gun_additions, gun_offers
from tests.support.table import Table, opening
from tracker import GameError
from tracker.asl.actions.add_pieces import AddGuns, AddVehicles
from tracker.asl.actions.counters import MoveVehicles
from tracker.asl.actions.gun_moves import HookUp, SetBoreSight
from tracker.asl.actions.notes import MoveNote
from tracker.asl.actions.secrecy import KeepSecret, RevealVehicles
from tracker.asl.actions.set_track import Reveal, SetTrack
from tracker.asl.dice.rolls import Roll
from tracker.asl.gunnery.matchups import matchups
from tracker.asl.gunnery.stepwise import RollToHit
from tracker.asl.model import force, guns, pieces
from tracker.asl.model.force_cache import ForceCache
from tracker.asl.new_game import with_guns
from tracker.asl.play_again import play_again
from tracker.asl.rules.due import due_list
from tracker.asl.rules.effects import effect_lines
from tracker.asl.rules.points import scores, worth_words
from tracker.asl.views import gun_status
from tracker.asl.views.card import card_view
from tracker.asl.views.log import log
from tracker.asl.views.roster import roster
from tracker.asl.views.shot import enemies_of, first_aim
from tracker.asl.views.tiles import tile_view
from tracker.core.state import EVERYTHING, TABLE
from tracker.formats.afvgame import copy_for, decode, encode
from tracker.games.integrity import check_game
from tracker.games.read_command import read_command
from tracker.play.session import Memory

FORCES = opening([(2, "SdKfz 11")], [(1, "T-34/85")])
OPENING = with_guns(with_guns(FORCES, "German", [(1, "PaK 40"), (1, "FlaK 18")]), "Russian", [(1, "ZiS-3")])


def seeds(quick, slow):
    return [*range(quick), *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(quick, slow))]


def any_gun_command(sight, chance):
    """What the screens offer for one of the Guns, or now and then for anything else."""
    everyone, way = guns.guns(sight), chance.random()
    if not everyone or way < 0.08:
        return chance.choice(chance.choice(gun_additions(sight)).options).command
    if way < 0.3:
        return offers.any_command(sight, chance)
    gun = chance.choice(everyone)
    if way < 0.45 and gun.in_play and (enemies := enemies_of(gun)):
        ticks = chance.choice([(), ("turns-1",), ("unseen",), ("overrun-8", "intensive")])
        aim = first_aim(gun).model_copy(update={"target": chance.choice(enemies).id, "ticks": ticks})
        return RollToHit(
            aim=aim, round=chance.choice(["AP", "APCR"]), dice=(chance.randint(1, 6), chance.randint(1, 6))
        )
    groups = gun_offers(gun) if way < 0.75 else offers.for_vehicle(gun)
    return offers.with_dice(sight, chance.choice(chance.choice(groups or offers.for_vehicle(gun))), chance)


@pytest.mark.parametrize("seed", seeds(2, 16))
def test_any_play_with_guns_is_stored_cached_and_undone_exactly(seed):
    chance, table, past = Random(seed), Table(Memory(OPENING)), []
    cache = ForceCache.of(OPENING.seen_by(EVERYTHING))
    for _ in range(50):
        before = table.game
        command = any_gun_command(before.seen_by(EVERYTHING), chance)
        assert read_command(command.model_dump_json()) == command
        with suppress(GameError):
            if table.do(command):
                past.append(before)
        sight = table.game.seen_by(EVERYTHING)
        cache = cache.after(sight)
        kept, fresh = (
            [tile_view(each) for card in cards for each in card.pieces] for cards in (cache.cards, pieces.cards(sight))
        )
        assert kept == fresh
    assert len(past) > 20 and decode(encode(table.record()), "x") == table.record()
    check_game(play_again(table.game, table.history()))
    last = table.game
    for snapshot in reversed(past):
        table.undo()
        assert table.game == snapshot
    for _ in past:
        table.redo()
    assert table.game == last


def all_that_is_shown(table, viewer):
    sight, copy = table.game.seen_by(viewer), copy_for(table.record(), viewer)
    cards, everyone = pieces.cards(sight), pieces.pieces(sight)
    return {
        "cards": [card_view(sight, card) for card in cards],
        "pieces": [(tile_view(each), worth_words(each), effect_lines(each, each.shown)) for each in everyone],
        "panels": [(gun_status.gun_rows(sight, each), gun_status.tow_choices(each)) for each in guns.guns(sight)],
        "towing": [gun_status.towing_choice(each) for each in force.vehicles(sight)],
        "lists": (due_list(sight, cards), scores(sight, everyone), roster(sight)),
        "log": [(line.turn, line.what, line.why, line.secret) for line in log(sight, table.history())],
        "undo": [table.next_label(kind, viewer) for kind in ("undo", "redo")],
        "copy": (copy.game, [(step.kind, step.actor, step.labels, step.changes) for step in copy.steps]),
    }


def any_secret(sight, chance):
    """Something that a side may do unseen with its Guns. A hidden one may do anything but show itself."""
    side, told = sight.viewer, (Reveal, RevealVehicles, MoveNote, MoveVehicles)
    groups = [[AddGuns.some(1, card, side, hidden=True) for card in ("PaK 40", "leFH 18")]]
    groups.append([AddVehicles.some(1, "SdKfz 11", side, hidden=True)])
    for gun in (each for each in guns.guns(sight) if each.side == side):
        groups.append([SetBoreSight(gun=gun.id, location="K7")])
        if gun.hidden:
            offered = [*chance.choice(offers.for_vehicle(gun)), *chance.choice(gun_offers(gun))]
            fires = [each for each in offered if isinstance(each, Roll) and each.check.startswith("fire")]
            groups += [[each for each in offered if not isinstance(each, told) and each not in fires]] * 2
            continue
        tracks = [track for track in gun.shown if track.values]
        groups.append([KeepSecret(vehicle=gun.id, tracks=(track.key,)) for track in tracks])
        groups.append([KeepSecret(vehicle=gun.id, tracks=("carriage",))])
        for track in (track for track in tracks if gun.is_secret(track)):
            groups.append([SetTrack(vehicle=gun.id, track=track.key, value=value.key) for value in track.values])
            if track.key == "carriage":
                groups.append([each for group in gun_offers(gun) for each in group if isinstance(each, HookUp)])
    return offers.with_dice(sight, chance.choice(chance.choice([group for group in groups if group])), chance)


@pytest.mark.parametrize("seed", seeds(2, 16))
def test_two_games_that_differ_only_in_the_secrets_of_german_guns_look_the_same_to_the_russian(seed):
    chance, plain, secretive = Random(seed), Table(Memory(OPENING)), Table(Memory(OPENING))
    german, other = plain.side("German"), plain.side("Russian") if seed % 3 else TABLE
    for move in chance.choices(["do", "secret", "undo", "redo"], [4, 5, 1, 1], k=30):
        if move == "secret":
            with suppress(GameError):
                secretive.do(any_secret(secretive.game.seen_by(german), chance), german)
        else:
            command, answers = any_gun_command(plain.game.seen_by(other), chance), []
            for table in (plain, secretive):
                try:
                    answers.append(table.do(command, other) if move == "do" else getattr(table, move)(other))
                except GameError as refusal:
                    answers.append(str(refusal))
            assert answers[0] == answers[1]
        assert all_that_is_shown(secretive, other) == all_that_is_shown(plain, other)
    assert matchups(secretive.game.seen_by(other)) == matchups(plain.game.seen_by(other))
    assert all_that_is_shown(secretive, german) != all_that_is_shown(plain, german)
    assert decode(encode(secretive.record()), "x") == secretive.record()
