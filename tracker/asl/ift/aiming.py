"""From an aim to its attack, whatever the kind."""

from dataclasses import replace

from tracker.asl.dice.check import Tick
from tracker.asl.dice.ruling import Ruling
from tracker.asl.gunnery.shot import gun_named
from tracker.asl.ift.attack import IftAttack
from tracker.asl.ift.machine_guns import machine_gun_attack, machine_gun_ticks
from tracker.asl.ift.outside_fire import OUTSIDERS, outside_attack, outside_ticks
from tracker.asl.ift.overrun import overrun_attack, overrun_ticks
from tracker.asl.ift.records import IftAim
from tracker.asl.ift.shells import load_named, shell_attack, shell_ticks
from tracker.asl.model import pieces
from tracker.asl.model.force import Piece, Vehicle
from tracker.asl.model.guns import GunInPlay
from tracker.asl.model.statuses import FATE, LEADER
from tracker.core.state import Sight
from tracker.errors import GameError


def _units(sight: Sight, aim: IftAim) -> tuple[Piece, Piece | None]:
    """The unit that holds the attack, and the target."""
    if (aim.kind in OUTSIDERS) == bool(aim.firer) or not aim.holder or aim.firer == aim.target:
        raise GameError("Choose what attacks, and another unit or infantry as its target.")
    return pieces.piece(sight, aim.holder), pieces.piece(sight, aim.target) if aim.target else None


def _moving(piece: Piece) -> Vehicle:
    if not isinstance(piece, Vehicle):
        raise GameError("Only a vehicle can overrun.")
    return piece


def offered_ticks(sight: Sight, aim: IftAim) -> list[Tick]:
    """What the player may tick for an aim, whose own ticks need not be among them."""
    holder, target = _units(sight, aim)
    if aim.kind == "gun":
        gun = gun_named(holder, aim.weapon)
        return shell_ticks(holder, gun, load_named(gun, aim.round), target, aim.hexes)
    if aim.kind == "mgs":
        return machine_gun_ticks(holder, target, aim)
    return list(overrun_ticks(_moving(holder), target) if aim.kind == "overrun" else outside_ticks(holder, aim.kind))


def aimed_attack(sight: Sight, aim: IftAim, secret_leader: bool = True) -> IftAttack:
    """With `secret_leader`, it uses a secret Armor Leader that the viewer knows of. Raises GameError for nonsense."""
    holder, target = _units(sight, aim)
    led = secret_leader and holder.is_secret(LEADER) and holder.state(LEADER.key) not in ("", "none")
    if aim.kind in OUTSIDERS:
        attack = outside_attack(holder, aim)
    elif aim.kind == "overrun":
        attack = overrun_attack(Ruling(_moving(holder), drm=aim.drm, reveal=led, openly=True), target, aim)
    else:
        firing = shell_attack if aim.kind == "gun" else machine_gun_attack
        attack = firing(Ruling(holder, drm=aim.drm, reveal=led, openly=True), target, aim)
    if isinstance(target, GunInPlay) and target.in_tow:
        return replace(attack, obstacle="A Gun in tow shares its vehicle's fate, and is no target by itself (C10.1)")
    if aim.kind == "mgs" and not holder.in_play:
        return replace(attack, obstacle=f'Its fate is "{holder.value(FATE).label}"')
    if target and not target.in_play:
        return replace(attack, obstacle=f"The target is not in play ({target.value(FATE).label})")
    if attack.strike.firepower < 1 and attack.strike.nature not in ("smoke", "wp") and not attack.obstacle:
        return replace(attack, obstacle="Less than 1 FP has no column on the IFT (A7.3)")
    return attack
