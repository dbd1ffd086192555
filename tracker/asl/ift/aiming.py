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
from tracker.asl.model import force
from tracker.asl.model.force import Vehicle
from tracker.asl.model.statuses import FATE, LEADER
from tracker.core.state import Sight
from tracker.errors import GameError

_BY_KIND = {"gun": shell_attack, "mgs": machine_gun_attack, "overrun": overrun_attack}


def _units(sight: Sight, aim: IftAim) -> tuple[Vehicle, Vehicle | None]:
    """The unit that holds the attack, and the target."""
    if (aim.kind in OUTSIDERS) == bool(aim.firer) or not aim.holder or aim.firer == aim.target:
        raise GameError("Choose what attacks, and another unit or infantry as its target.")
    return force.vehicle(sight, aim.holder), force.vehicle(sight, aim.target) if aim.target else None


def offered_ticks(sight: Sight, aim: IftAim) -> list[Tick]:
    """What the player may tick for an aim, whose own ticks need not be among them."""
    holder, target = _units(sight, aim)
    if aim.kind == "gun":
        gun = gun_named(holder, aim.weapon)
        return shell_ticks(holder, gun, load_named(gun, aim.round), target)
    if aim.kind == "mgs":
        return machine_gun_ticks(holder, target, aim)
    return list(overrun_ticks(holder, target) if aim.kind == "overrun" else outside_ticks(holder, aim.kind))


def aimed_attack(sight: Sight, aim: IftAim, secret_leader: bool = True) -> IftAttack:
    """With `secret_leader`, it uses a secret Armor Leader that the viewer knows of. Raises GameError for nonsense."""
    holder, target = _units(sight, aim)
    if aim.kind in OUTSIDERS:
        attack = outside_attack(holder, aim)
    else:
        led = secret_leader and holder.is_secret(LEADER) and holder.state(LEADER.key) != "none"
        attack = _BY_KIND[aim.kind](Ruling(holder, drm=aim.drm, reveal=led, openly=True), target, aim)
    if aim.kind == "mgs" and not holder.in_play:
        return replace(attack, obstacle=f'Its fate is "{holder.value(FATE).label}"')
    if target and not target.in_play:
        return replace(attack, obstacle=f"The target is not in play ({target.value(FATE).label})")
    if attack.strike.firepower < 1 and attack.strike.nature not in ("smoke", "wp") and not attack.obstacle:
        return replace(attack, obstacle="Less than 1 FP has no column on the IFT (A7.3)")
    return attack
