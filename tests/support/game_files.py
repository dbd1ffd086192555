"""For tests of the library and of files, which need a game in play but not its screens."""

from tests.support.player import Player
from tests.support.table import Table, played
from tracker.asl.actions.set_track import SetTrack
from tracker.asl.model import force
from tracker.play.session import Memory
from tracker.storage import files, linked_files
from ui.nodes.actions import Do
from ui.screens.requests import OpenFiles

NAME = "Łódź, Курск"
"""That of `played()`."""


def in_a_game(library):
    return Player.at(library, library.add(played().record()))


def in_a_file(library, path, table=None):
    files.write_game(path, (table or played()).record())
    return Player.at(library, linked_files.open_file(library, path))


def as_in_a_browser(player):
    """No file can be linked, and nobody knows what becomes of one that is handed over."""
    player.app.platform.abilities = frozenset()
    player.app.platform.hand_over = lambda path: False
    return player


def drop(player, *paths):
    return player.perform(OpenFiles(tuple(map(str, paths))))


def on_the_table(player):
    return Table(Memory(player.game))


def mark(player, name, track, value):
    vehicle = on_the_table(player).vehicle(name).id
    assert not player.perform(Do(SetTrack(vehicle=vehicle, track=track, value=value)))


def status(player, name, track):
    return on_the_table(player).status(name).get(track)


def names_in_play(player):
    return [each.name for each in force.vehicles(player.sight)]


def open_record(player):
    return player.app.game.session.record()


def warning(player):
    banner = player.screen().banner
    return banner.text if banner else None
