"""An overrun (D7.1-.17), as the player aims it."""

from collections.abc import Iterator

from tracker.asl.dice import events
from tracker.asl.dice.check import Tick, chosen
from tracker.asl.dice.ruling import Ruling
from tracker.asl.ift.attack import (
    HAZARDOUS,
    WITH,
    IftAttack,
    concealed_tick,
    halved,
    result_cases,
    target_ticks,
    tem_of,
    with_ticks,
)
from tracker.asl.ift.machine_guns import arm_name
from tracker.asl.ift.overrun_strength import (
    firepower_words,
    is_manned,
    is_stopped_dead,
    overrun_arms,
    overrun_mp,
    overrun_parts,
)
from tracker.asl.ift.records import IftAim, Strike
from tracker.asl.model.force import Piece, Vehicle
from tracker.asl.model.guns import GunInPlay

_HALVES = {"stopped-dead": "stopped on the way in", "concealed": "concealed"}
_REMARKS = (
    "First any Bog Check, then Defensive First Fire, then the overrun, and then Reaction Fire (D7.1-.2).",
    "Not in reverse, after other Bounding Fire, or from bypass against those in the obstacle (D7.13).",
)


def overrun_ticks(firer: Vehicle, target: Piece | None) -> Iterator[Tick]:
    """The weapons and cases that a player can tick for this overrun."""
    arms = overrun_arms(firer)
    for arm in arms:
        yield Tick(WITH + arm.weapon.id, arm_name(arm.weapon), preset=is_manned(firer, arm.weapon))
    if any(arm.weapon.kind == "flamethrower" for arm in arms):
        yield Tick("flame-only", "Flamethrower alone")
    yield Tick("stopped-dead", "Stopped on the way in", preset=is_stopped_dead(firer))
    yield concealed_tick(target)
    if isinstance(target, Vehicle):
        yield Tick("in-motion", "In Motion", 2, preset=target.state("motion") == "yes")
    else:
        yield Tick("open-ground", "Open Ground", -1)
    if target:
        yield from (tick for tick in target_ticks(target, bullets=False, shielding=False) if tick != HAZARDOUS)
    if isinstance(target, GunInPlay) and _is_fully_tracked(firer):
        yield Tick("stays", "Ends its MPh there", group="crushing")
        yield Tick("entrenched", "Entrenched", group="crushing")


def _is_fully_tracked(vehicle: Vehicle) -> bool:
    card = vehicle.today.card
    return bool(card.armor and card.movement and card.movement.type == "tracked")


def overrun_attack(r: Ruling, target: Piece | None, aim: IftAim) -> IftAttack:
    """`r` is the ruling of the vehicle that overruns, to which the DRM are added."""
    firer = r.vehicle
    offered = list(overrun_ticks(firer, target))
    ticks = chosen(offered, aim.ticks, f"an overrun by {firer.name}")
    keys = {tick.key for tick in ticks}
    parts = overrun_parts(firer, [key.removeprefix(WITH) for key in keys if key.startswith(WITH)], aim.firepower)
    flame = "flame-only" in keys
    if flame:
        parts = [part for part in parts if part.arm and part.arm.weapon.kind == "flamethrower"]
    total = sum(part.firepower for part in parts)
    working = " + ".join(f"{part.name} {firepower_words(part.firepower)}" for part in parts)
    working += f" = {firepower_words(total)} FP" if len(parts) > 1 else " FP"
    firepower, working = halved(total, [cause for key, cause in _HALVES.items() if key in keys], working)
    for tick in ticks:
        r.add(tick.drm, tick.label if tick.key == "open-ground" else "target in Motion")
    events.add_stun(r)
    _add_one_leader(r, passengers_join=bool(aim.firepower) and not flame)
    r.add(r.drm, "smoke or other")
    tracked = ("tracked",) if _is_fully_tracked(firer) else ()
    unmanned = target is not None and target.state("manned") == "none"
    strike = Strike(
        nature="overrun",
        firepower=firepower,
        modifiers=tuple(r.modifiers),
        tem=0 if flame else tem_of(aim, ticks),
        cases=(*result_cases(ticks), *tracked),
    )
    obstacle = ""
    if overrun_mp(firer) is None:
        obstacle = "It has no MP to overrun with (D7.1)"
    elif not firer.in_play and firer.state("fate") not in ("wreck", "burning"):
        obstacle = "It is not on the map"
    elif not parts:
        obstacle = "No weapon is firing"
    return IftAttack(
        with_ticks(aim, ticks),
        f"Overrun for {overrun_mp(firer)} MP",
        r,
        target,
        tuple(offered),
        strike,
        working if parts else "",
        tuple(part.arm for part in parts if part.arm),
        obstacle=obstacle,
        remarks=_REMARKS,
        automatic=bool(tracked) and unmanned and "entrenched" not in keys,
    )


def _add_one_leader(r: Ruling, passengers_join: bool) -> None:
    """The better of an Armor Leader and a leader among the passengers who join in (D7.16)."""
    aboard, leader = r.state("infantry_leader") if passengers_join else "", r.leader()
    theirs = int(aboard) if aboard not in ("", "none") else 0
    if leader and (leader.modifier > 0 or leader.modifier <= theirs):
        r.add(leader.modifier, f"{leader.name} leader")
    else:
        r.add(theirs, "passenger leader")
