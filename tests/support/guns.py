"""One Gun, a tractor and an enemy tank on a table, and every command that the screens offer for a Gun."""

from itertools import product

from cards_data.dates import When
from cards_data.ordnance.search import find_gun
from tests.support.dice import DIE, Tank
from tests.support.table import Table
from tracker.asl import new_game
from tracker.asl.actions.clock import SetFirstPlayer
from tracker.asl.actions.gun_moves import HookUp, SetBoreSight
from tracker.asl.actions.set_track import SetTrack
from tracker.asl.actions.special_rules import ShowColumn
from tracker.asl.gunnery.records import Aim
from tracker.asl.gunnery.shot import aimed
from tracker.asl.gunnery.stepwise import RollToHit
from tracker.asl.model import force, guns, pieces
from tracker.asl.rules.due import due_list
from tracker.asl.rules.points import scores
from tracker.asl.views import gun_status, menus
from tracker.core.state import EVERYTHING, TABLE, may_see
from tracker.play.session import Memory

ROLLS = tuple(product(DIE, DIE))


class Battery(Tank):
    """The Gun is the German side's, whoever made it. Keywords set its tracks, as for a `Tank`."""

    def __init__(
        self, card="PaK 40", date="1944-08", *, tractor="SdKfz 11", enemy="T-34/85", hidden=False, columns=(), **tracks
    ):
        game = new_game.new_game("Test", When(date))
        game = new_game.with_force(new_game.with_force(game, "German", [(1, tractor)]), "Russian", [(1, enemy)])
        Table.__init__(self, Memory(new_game.with_guns(game, "German", [(1, card)], hidden)))
        for column in columns:
            self.do(ShowColumn(column=column, shown=True))
        for track, value in tracks.items():
            self.put(track.replace("ammo_", "ammo."), value)

    @property
    def sight(self):
        return self.game.seen_by(EVERYTHING)

    @property
    def it(self):
        return guns.guns(self.sight)[0]

    @property
    def tractor(self):
        return force.vehicles(self.sight)[0]

    @property
    def enemy(self):
        return force.vehicles(self.sight)[1]

    def put(self, track, value):
        self.do(SetTrack(vehicle=self.it.id, track=track, value=value))
        return self

    def told(self, command, actor=EVERYTHING):
        self.do(command, actor)
        return "\n".join(self.last_story())

    def start_the_clock(self):
        self.do(SetFirstPlayer(side=self.side("German")))
        return self

    def hook_up(self, **more):
        return self.told(HookUp(gun=self.it.id, vehicle=self.tractor.id, **more))

    def aim(self, *ticks, hexes=4, **more):
        return Aim(firer=self.it.id, target=self.enemy.id, hexes=hexes, ticks=ticks, **more)

    def shot(self, *ticks, **more):
        return aimed(self.sight, self.aim(*ticks, **more))

    def fire(self, dice, *ticks, round="AP", actor=EVERYTHING, **more):
        """The To Hit DR of a shot at the tank. Returns what is told."""
        return self.told(RollToHit(aim=self.aim(*ticks, **more), round=round, dice=dice), actor)

    def each_shot(self, *ticks, **more):
        """(dice, what is told) for every To Hit DR, each undone in one step once the caller has looked."""
        game = self.game
        for dice in ROLLS:
            yield dice, self.fire(dice, *ticks, **more)
            self.undo()
            assert self.game == game

    def due(self):
        return [each.what for each in due_list(self.sight, pieces.cards(self.sight)) if each.now]

    def points(self, viewer=TABLE):
        """(German Exit VP, Russian Casualty VP)."""
        sight = self.game.seen_by(viewer)
        german, russian = scores(sight, pieces.pieces(sight))
        return german.exit, russian.casualty


def gun_offers(gun):
    """What its panel offers, beyond the boxes of its card."""
    rows = gun_status.gun_rows(gun.sight, gun)
    groups = [[each.command for _, switches in rows for each in switches if each.command]]
    groups += [[option.command for option in choice.options] for choice in gun_status.tow_choices(gun)] * 4
    if may_see(gun.sight.viewer, gun.side):
        groups.append([SetBoreSight(gun=gun.id, location=text) for text in ("K7", "")])
    return [group for group in groups if group]


def gun_additions(sight):
    return [*menus.add_choices(sight, find_gun("PaK 38")), *menus.add_choices(sight, find_gun("FlaK 18"))[:1]]
