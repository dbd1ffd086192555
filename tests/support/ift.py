"""Attacks on the IFT, for tests that read like play and for the property tests."""

from tests.support.table import Table, opening
from tracker.asl.actions.set_track import SetTrack
from tracker.asl.ift.aiming import aimed_attack
from tracker.asl.ift.attack import hidden_parties
from tracker.asl.ift.first_roll import RollIftAttack
from tracker.asl.ift.machine_guns import small_arms
from tracker.asl.ift.outside_fire import outsiders_for
from tracker.asl.ift.recall import fitted
from tracker.asl.ift.records import IftAim
from tracker.asl.ift.shells import loads, shell_guns
from tracker.asl.ift.waiting import DropIftAttack, RollIftNext, waiting_attack
from tracker.asl.model import pieces
from tracker.asl.new_game import with_force, with_guns
from tracker.asl.views.ift_choices import ift_rows
from tracker.asl.views.ift_rolls import waiting_roll
from tracker.core.state import EVERYTHING
from tracker.play.session import Memory

DIE = range(1, 7)
ROLLS = [(colored, white) for colored in DIE for white in DIE]


class Fight(Table):
    """The first unit attacks the second, or infantry. With no attacker, something that is not in the game does."""

    @classmethod
    def between(cls, attacker, target=None, date="1944-08"):
        """A Gun's name begins with "gun:"."""
        game = opening(date=date)
        for side, name in (("German", attacker), ("Russian", target)):
            if name:
                add = with_guns if name.startswith("gun:") else with_force
                game = add(game, side, [(1, name.removeprefix("gun:"))])
        fight = cls(Memory(game))
        names = {each.side: each.name for each in fight.units()}
        fight.attacker, fight.target = (names.get(fight.side(side)) for side in ("German", "Russian"))
        return fight

    def units(self, viewer=EVERYTHING):
        return pieces.pieces(self.game.seen_by(viewer))

    def unit(self, name):
        return next(each for each in self.units() if each.name == name)

    def aim(self, *ticks, presets=False, **more):
        ids = {each.name: each.id for each in self.units()}
        ticks = None if presets else ticks
        return IftAim(firer=ids.get(self.attacker), target=ids.get(self.target), ticks=ticks, **more)

    def attack(self, *ticks, **more):
        return aimed_attack(self.game.seen_by(EVERYTHING), self.aim(*ticks, **more))

    def roll(self, aim, dice, *later, actor=EVERYTHING):
        """All that is told of the last of these rolls."""
        self.do(RollIftAttack(aim=aim, dice=dice), actor)
        for each in later:
            self.do(RollIftNext(vehicle=aim.holder, dice=each), actor)
        return "\n".join(self.last_story())

    def waiting(self):
        return waiting_attack(self.unit(self.attacker or self.target))

    def set(self, name, track, value, actor=EVERYTHING):
        return self.do(SetTrack(vehicle=self.unit(name).id, track=track, value=value), actor)

    def state(self, track, name=None):
        return self.unit(name or self.target).state(track)


def next_ift_roll(holder, chance):
    """Any dice for the attack that a unit holds, or the end of it."""
    roll = waiting_roll(holder)
    if not roll.command:
        return DropIftAttack(vehicle=holder.id)
    return roll.command.model_copy(update={"dice": chance.choice(list(roll.outcomes))})


def any_ift_attack(units, chance):
    """The next roll of an attack by or on one of these, or a new one after a few taps on its page. Perhaps None."""
    unit = chance.choice([each for each in units if waiting_attack(each)] or units)
    if waiting_attack(unit):
        return next_ift_roll(unit, chance)
    target = chance.choice([None, *(each.id for each in units if each.side != unit.side)])
    own = {"firer": unit.id, "target": target}
    aims = [IftAim(weapon=gun.weapon.id, round=load.name, **own) for gun in shell_guns(unit) for load in loads(gun)]
    aims += [IftAim(kind=chance.choice(list(outsiders_for(unit))), target=unit.id, firepower=8)]
    aims += [IftAim(kind="overrun", **own)] if unit.kind == "vehicle" else []
    aims += [IftAim(kind="mgs", **own)] if small_arms(unit) else []
    attack = aimed_attack(unit.sight, fitted(unit.sight, chance.choice(aims)))
    for _ in range(2):
        options = [each for row in ift_rows(unit.sight, attack) for each in (*row.options, *row.rare) if each.aim]
        attack = aimed_attack(unit.sight, fitted(unit.sight, chance.choice(options).aim))
    if attack.obstacle or hidden_parties(unit, attack.target):
        return None
    return RollIftAttack(aim=attack.aim, dice=chance.choice([(1, 1), (6, 6), *chance.sample(ROLLS, 4)]))
