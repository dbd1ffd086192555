"""ASL games for the tests of the table and its panels."""

from tests.support.player import Player
from tests.support.table import opening
from tracker.asl.model import force
from tracker.core.state import EVERYTHING
from tracker.formats.afvgame import Record

GAME = opening([(3, "PzKpfw IIIL"), (1, "PzKpfw VG")], [(2, "T-34 M43"), (1, "SU-152")], "1944-04")


def begin(library, game=GAME):
    return Player.at(library, library.add(Record(game)))


def vehicle(player, name):
    return next(each for each in force.vehicles(player.game.seen_by(EVERYTHING)) if each.name == name)


def status(player, name):
    return vehicle(player, name).status
