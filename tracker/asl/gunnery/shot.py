"""A vehicle's or a Gun's shot at a vehicle: what the player says of it, and what a given To Hit roll does (C3)."""

from dataclasses import replace

from cards_data.frozen import frozen
from cards_data.gunnery.guns import SEE_NOTE, Gun, Round, guns_of
from cards_data.gunnery.tables import VEHICLE_LINE, up_to
from cards_data.ordnance.firing import firing_figures
from tracker.asl.dice.check import Tick, chosen
from tracker.asl.dice.gun_rules import SAME_HEX, prevention_morale
from tracker.asl.dice.ruling import Ruling
from tracker.asl.gunnery import cases
from tracker.asl.gunnery.armor import FACINGS, ON_THE_IFT, Blow, Facing, blow
from tracker.asl.gunnery.records import Aim as Aim
from tracker.asl.model import force, pieces
from tracker.asl.model.breakdown import UNQUALIFIED
from tracker.asl.model.force import Piece, Vehicle
from tracker.asl.model.guns import GunInPlay
from tracker.asl.model.statuses import FATE, LEADER
from tracker.core.state import Sight
from tracker.errors import GameError


@frozen
class Hit:
    turret: bool
    critical: bool = False
    again: bool = False
    """Whether it is a Multiple Hit."""
    facing: Facing | None = None
    """Where the dice chose it."""


def guns(vehicle: Piece) -> tuple[Gun, ...]:
    """The figures of a vehicle's guns, or of a Gun, on the game's date and allowing for capture."""
    captured = vehicle.state("captured") != "no" or vehicle.state("manned") in UNQUALIFIED
    if isinstance(vehicle, GunInPlay):
        return (firing_figures(vehicle.today, vehicle.nation, captured),)
    assert isinstance(vehicle, Vehicle)
    return guns_of(vehicle.today, vehicle.nation, captured)


def gun_named(vehicle: Piece, weapon: str) -> Gun:
    """The gun with this weapon id. Raises GameError if the vehicle has none."""
    for gun in guns(vehicle):
        if gun.weapon.id == weapon:
            return gun
    raise GameError(f"The {vehicle.card.title} has no {weapon.upper()} that can fire at a vehicle.")


@frozen
class Shot:
    aim: Aim
    gun: Gun
    target: Vehicle
    offered: tuple[Tick, ...]
    ticked: frozenset[str]
    ruling: Ruling[Piece]
    """The firer's, with every To Hit modifier."""
    lower_die_twice: bool

    @property
    def drm(self) -> int:
        return sum(size for size, _ in self.ruling.modifiers)

    @property
    def firers_ticks(self) -> frozenset[str]:
        """What a ruling on the firer's weapon is told."""
        return self.ticked if self.aim.hexes else self.ticked | {SAME_HEX}

    @property
    def hull_down(self) -> bool:
        return "hull-down" in self.ticked

    @property
    def deliberate(self) -> bool:
        return "immobilize" in self.ticked

    def to_hit(self, shell: Round) -> int | None:
        """The Modified TH."""
        return self.gun.to_hit("vehicle", self.gun.coloring.colors[0], shell)[self.aim.hexes]

    def facing(self, hit: Hit) -> Facing:
        if cases.REACTION in self.ticked:
            return "rear"  # D7.22
        return hit.facing or (self.aim.turret_facing if hit.turret else None) or self.aim.facing

    def blow(self, shell: Round, hit: Hit, lighter: int = 0) -> Blow:
        aim, facing = self.aim, self.facing(hit)
        shell = replace(shell, basic=shell.basic and shell.basic + lighter)
        struck = blow(shell, aim.hexes, self.target.today.card, hit.turret, facing, hit.critical)
        extra = aim.to_kill + 1 if "ce" in self.ticked else aim.to_kill
        return struck if struck.to_kill is None else replace(struck, to_kill=struck.to_kill + extra)

    def obstacle(self, shell: Round) -> str:
        """Why this round has no odds, if it has none."""
        weapon, hexes, armor = self.gun.weapon, self.aim.hexes, self.target.today.card.armor
        if not self.target.in_play:
            return f"The target is not in play ({self.target.value(FATE).label})"
        if weapon.kind == "mortar":
            return "A mortar attacks on the IFT (C1.55)"
        if shell.effect != "flame" and not self.gun.targets:
            return "To Hit: see its counter" if shell.basic else f"To Kill: {SEE_NOTE}"
        if (self.gun.to_kill(shell)[hexes] if shell.effect == "flame" else self.to_hit(shell)) is None:
            return "Out of range"
        facings = FACINGS if not hexes else (None,)
        blows = [self.blow(shell, Hit(turret, facing=each)) for turret in (False, True) for each in facings]
        if shell.basic is None:
            return f"To Kill: {SEE_NOTE}"
        if any(each.lacking == ON_THE_IFT for each in blows):
            number = up_to(weapon.firepower or weapon.ife or 0, VEHICLE_LINE)
            return f"Unarmored: use the IFT, kill number {number}" if number else "Unarmored: use the IFT"
        if all(each.to_kill is None for each in blows):
            return "No kill at this range"
        if self.deliberate and (hexes > 6 or shell.basic <= min(armor.hull.factors if armor else [], default=0)):
            return "To immobilize takes 6 hexes or less, and a Basic TK over the lowest hull AF (C5.7)"
        if self.deliberate and self.target.state("mobility") == "immobilized":
            return "It is already immobilized, so Case G is not allowed (C5.71)"
        if self.deliberate and self.hull_down:
            return "A hull-down vehicle cannot be immobilized on purpose (C5.7)"
        return ""

    def final(self, colored: int, white: int) -> int:
        """The Final To Hit DR for these dice."""
        total = colored + white + self.drm
        return total + min(colored, white) if self.lower_die_twice else total

    def wants_third_die(self, number: int, colored: int, white: int) -> bool:
        """On an Original 2, unless a 3 would have hit too (C3.6, C3.7)."""
        return colored + white == 2 and self.final(1, 2) > number

    def hit(self, shell: Round, number: int, colored: int, white: int, third: int = 1) -> Hit | None:
        """The hit that these dice score against the Modified TH `number`, or None for a miss."""
        if (morale := prevention_morale(self.ticked)) and colored + white >= morale:
            return None  # The crew's NMC voids the shot (C5.64).
        reaches, snake_eyes = self.final(colored, white) <= number, colored + white == 2
        third = third if self.wants_third_die(number, colored, white) else 1
        critical = snake_eyes and third == 1
        if critical or (snake_eyes and reaches):
            turret = self.hull_down
        elif snake_eyes and third in (2, 3):
            turret = third == 2
        elif reaches:
            turret = colored < white
        else:
            return None
        if self.hull_down and not turret:
            return None
        critical &= self.gun.critical_hits
        again = self.gun.multiple_hits and colored == white and reaches and not critical and not shell.own_to_hit
        return Hit(turret, critical, again, None if self.aim.hexes else FACINGS[(6 - colored) // 2])


def aimed(sight: Sight, aim: Aim, secret_leader: bool = True) -> Shot:
    """The shot that an aim describes. With `secret_leader`, it uses a secret Armor Leader that the viewer knows of."""
    if aim.target in (None, aim.firer):
        raise GameError("Choose another vehicle as the target.")
    firer, target = pieces.piece(sight, aim.firer), force.vehicle(sight, aim.target or "")
    gun = gun_named(firer, aim.weapon)
    offered = (*cases.firer_ticks(gun, firer, target.id), *cases.target_ticks(gun, target))
    ticks = chosen(offered, aim.ticks, f"this shot of {firer.name}")
    led = secret_leader and firer.is_secret(LEADER) and firer.state(LEADER.key) != "none"
    ruling = Ruling[Piece](firer, drm=aim.drm, reveal=led, openly=True)
    twice = bool(gun.targets) and cases.modify(ruling, gun, target, aim.hexes, ticks)
    return Shot(aim, gun, target, offered, frozenset(tick.key for tick in ticks), ruling, twice)
