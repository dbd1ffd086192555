"""The benchmark's games, played with real commands."""

from contextlib import closing, suppress
from itertools import cycle, islice
from random import Random

from cards_data import all_cards
from tests.support.table import Table
from tracker import GameError
from tracker.asl.actions.set_track import SetTrack
from tracker.asl.model import force
from tracker.asl.model.table_cards import vehicle_cards
from tracker.core.state import EVERYTHING
from tracker.storage.library import Library
from ui.app.navigation import Navigation, stored_form
from ui.screens.asl.routes import CardPage

SHOWN = "german/pzkpfw-iiil"
TRACKS = ("ma", "cmg", "bmg", "mobility", "stun", "shock", "leader", "schuerzen", "ammo.A")


def shelve(folder, vehicles, steps):
    """Six vehicles to a card, half of them a side, left open on the PzKpfw IIIL."""
    cards = vehicles // 6

    def tanks(nation):
        found = (each.id for each in all_cards() if each.nation == nation and each.armor and each.id != SHOWN)
        return [(6, card) for card in islice(cycle(found), cards // 2)]

    table = Table.of([(6, SHOWN), *tanks("german")[1:]], tanks("russian"), "1943-07")
    sight, chance = table.game.seen_by(EVERYTHING), Random(1)
    everyone, made = force.vehicles(sight), 0
    while made < steps:
        vehicle = chance.choice(everyone)
        if track := vehicle.track(chance.choice(TRACKS)):
            value = track.values[0] if chance.random() < 0.7 else chance.choice(track.values)
            with suppress(GameError):
                made += bool(table.do(SetTrack(vehicle=vehicle.id, track=track.key, value=value.key)))
    with closing(Library(folder)) as library:
        library.add(table.record()).remember(stored_form(Navigation((CardPage(vehicle_cards(sight)[0].key),))))
