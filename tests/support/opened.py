"""A player who has a game open."""

from tests.support.player import Player
from tracker.asl.actions.set_track import SetTrack
from tracker.asl.model import force
from tracker.asl.model.table_cards import vehicle_cards
from tracker.core.state import EVERYTHING
from tracker.formats.afvgame import Record
from ui.nodes.actions import Do, Go
from ui.screens.asl.routes import CardPage


def vehicle_of(player, name):
    (found,) = [each for each in force.vehicles(player.game.seen_by(EVERYTHING)) if each.name == name]
    return found


def show_card(player, name):
    """Go to the card that has the vehicle of this name."""
    (card,) = [each for each in vehicle_cards(player.sight) if name in [one.name for one in each.vehicles]]
    player.perform(Go(CardPage(card.key)))
    return player


def at_card(library, game, name):
    return show_card(Player.at(library, library.add(Record(game))), name)


def set_track(player, name, track, value):
    assert not player.perform(Do(SetTrack(vehicle=vehicle_of(player, name).id, track=track, value=value)))
    player.close_panel()
