"""Any run of IFT attacks among vehicles and Guns can be undone, stored, and kept from giving a secret away."""

from contextlib import suppress
from random import Random

import pytest

from tests.support.ift import ROLLS, Fight, any_ift_attack, next_ift_roll
from tests.support.table import opening
from tracker import GameError
from tracker.asl.actions.secrecy import KeepSecret
from tracker.asl.ift.aiming import aimed_attack
from tracker.asl.ift.first_roll import RollIftAttack
from tracker.asl.ift.records import IftAim
from tracker.asl.ift.waiting import waiting_attack
from tracker.asl.new_game import with_guns
from tracker.asl.views.ift_choices import ift_rows
from tracker.asl.views.ift_rolls import chances, offers, opening_roll
from tracker.core.state import TABLE
from tracker.formats.afvgame import copy_for, decode, encode
from tracker.games.read_command import read_command
from tracker.play.session import Memory

TANK, HALFTRACK = "PzKpfw IVH A", "SPW 251/1 A"
VEHICLES = opening([(1, "PzKpfw IVH"), (1, "SPW 251/1")], [(1, "SU-76M"), (1, "ZIS-5"), (1, "T-70")])
OPEN = with_guns(with_guns(VEHICLES, "Russian", [(2, "45mm PTP obr. 32")]), "German", [(1, "2cm FlaK 38")])
AMBUSH = with_guns(OPEN, "German", [(1, "8cm GrW 34"), (1, "7.5cm PaK 40")], hidden=True)


@pytest.mark.parametrize("seed", range(4))
def test_each_roll_is_one_step_that_undo_takes_back_whole(seed):
    chance, fight, past = Random(seed), Fight(Memory(AMBUSH)), []
    for _ in range(40):
        if command := any_ift_attack(fight.units(), chance):
            assert read_command(command.model_dump_json()) == command
            past.append(fight.game)
            assert fight.do(command)
    assert len(past) > 15
    assert decode(encode(fight.record()), "x") == fight.record()
    for snapshot in reversed(past):
        fight.undo()
        assert fight.game == snapshot


def page(fight, viewer, aim):
    sight = fight.game.seen_by(viewer)
    attack = aimed_attack(sight, aim)
    return opening_roll(attack), chances(attack), ift_rows(sight, attack), list(offers(attack))


@pytest.mark.parametrize("seed", range(4))
def test_hidden_guns_that_fire_unseen_and_secret_tracks_show_nowhere_else(seed):
    chance, plain, secretive = Random(seed), Fight(Memory(OPEN)), Fight(Memory(AMBUSH))
    german, other = plain.side("German"), plain.side("Russian") if seed % 2 else TABLE
    secretive.set(TANK, "leader", "9-2", german)
    for name, track, value in ((TANK, "cmg", "disabled"), (TANK, "hatch", "ce"), (HALFTRACK, "passengers", "squad")):
        secretive.do(KeepSecret(vehicle=secretive.unit(name).id, tracks=(track,)), german)
        secretive.set(name, track, value, german)
    hidden = next(each.name for each in secretive.units() if each.hidden)
    for _ in range(20):
        mortar = secretive.unit(hidden)
        unseen = RollIftAttack(aim=IftAim(firer=mortar.id, hexes=9, ticks=("unseen",)), dice=chance.choice(ROLLS))
        with suppress(GameError):
            secretive.do(next_ift_roll(mortar, chance) if waiting_attack(mortar) else unseen, german)
        if command := any_ift_attack(plain.units(other), chance):
            if isinstance(command, RollIftAttack):
                assert page(secretive, other, command.aim) == page(plain, other, command.aim)
            assert secretive.do(command, other) == plain.do(command, other)
    ours, theirs = (copy_for(each.record(), other) for each in (plain, secretive))
    assert ours.game == theirs.game
    assert [(step.labels, step.changes) for step in ours.steps] == [
        (step.labels, step.changes) for step in theirs.steps
    ]
    assert "last_ift" in secretive.unit(hidden).parts
