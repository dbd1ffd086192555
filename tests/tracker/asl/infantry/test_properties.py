"""Runs of nothing but attacks by infantry and mines: each can be undone, and none shows a secret."""

from random import Random

import pytest

from tests.support.offers import any_assault
from tests.support.table import Table, opening
from tests.tracker.asl.test_secrets import any_secret
from tracker.asl.infantry.commands import unfinished_assault
from tracker.asl.model import force
from tracker.asl.views.log import log
from tracker.formats.afvgame import decode, encode
from tracker.play.session import Memory

OPENING = opening([(3, "PzKpfw IVJ"), (2, "SPW 251/1"), (1, "Opel 6700")], [(3, "T-34/85")], "1944-08")


def next_command(table, viewer, chance):
    vehicles = [each for each in force.vehicles(table.game.seen_by(viewer)) if each.in_play]
    return any_assault(chance.choice([each for each in vehicles if unfinished_assault(each)] or vehicles), chance)


@pytest.mark.parametrize("seed", range(3))
def test_every_roll_is_one_step_that_survives_the_file_and_can_be_undone(seed):
    chance, table, games = Random(seed), Table(Memory(OPENING)), []
    for _ in range(25):
        before = table.game
        if table.do(next_command(table, table.side("German"), chance), table.side("German")):
            games.append(before)
    assert len(games) > 15 and decode(encode(table.record()), "x") == table.record()
    for before in reversed(games):
        table.undo()
        assert table.game == before


@pytest.mark.parametrize("seed", range(3))
def test_german_secrets_change_nothing_that_the_russian_is_offered_or_told(seed):
    plain, secretive = Table(Memory(OPENING)), Table(Memory(OPENING))
    german, russian, secrets = plain.side("German"), plain.side("Russian"), Random(seed)
    for move in range(25):
        secretive.do(any_secret(secretive.game.seen_by(german), secrets), german)
        told = []
        for table in (plain, secretive):
            command = next_command(table, russian, Random(f"{seed} {move}"))
            table.do(command, russian)
            sight = table.game.seen_by(russian)
            told.append((command, sight.layers, [(line.what, line.why) for line in log(sight, table.history())]))
        assert told[0] == told[1]
    assert secretive.game.seen_by(german).layers != plain.game.seen_by(german).layers
