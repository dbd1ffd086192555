"""The aim that a unit takes up from its last IFT attack, and an aim that is changed or has grown stale."""

from collections.abc import Collection

from tracker.asl.gunnery import cases
from tracker.asl.gunnery.last_shot import phase_now
from tracker.asl.gunnery.shot import gun_named
from tracker.asl.ift.aiming import offered_ticks
from tracker.asl.ift.attack import WITH
from tracker.asl.ift.machine_guns import small_arms
from tracker.asl.ift.records import IftAim
from tracker.asl.ift.shells import loads
from tracker.asl.ift.waiting import last_attack, waiting_attack
from tracker.asl.model import pieces
from tracker.asl.model.force import Piece
from tracker.core.state import Sight

_LASTING = frozenset({"woods", "encircled", "bore-sighted", "marsh", "spotted", "seen-far", "unseen", "shield"})
"""The cases that say where the two stand. The others end with the ROF."""
_OF_THE_TARGET = frozenset(
    {
        *("concealed", "ffnam", "ffmo", "hazardous", "marsh", "on-the-move", "open-ground", "in-motion", "between"),
        *("moved", "moving", "glimpsed", "flash", "ce", "unprotected", "shield", "bore-sighted"),
        *("emplaced", "stays", "entrenched"),
        *cases.ACQUIRED_TICKS,
    }
)


def attacks_made(holder: Piece) -> int:
    """The number of its latest IFT attack, or 0 before its first."""
    last = last_attack(holder)
    return last.number if last else 0


def may_attack_again(firer: Piece) -> bool:
    """Whether its last IFT attack was in this phase, and left it another."""
    last = last_attack(firer)
    return last is not None and last.again and last.phase == phase_now(firer.sight)


def goes_on(sight: Sight, aim: IftAim) -> bool:
    """Whether an attack that has just been rolled takes another roll, or leaves its firer another shot."""
    holder = pieces.piece(sight, aim.holder)
    return waiting_attack(holder) is not None or (aim.firer is not None and may_attack_again(holder))


def fitted(sight: Sight, aim: IftAim, fresh: Collection[str] = ()) -> IftAim:
    """The aim with its ticks spelled out, and only those on offer. The `fresh` ones go back to their presets."""
    if aim.target and aim.firer and not pieces.is_known(sight, aim.target):
        aim, fresh = aim.model_copy(update={"target": None}), _OF_THE_TARGET
    if aim.kind == "gun" and aim.firer:
        names = [load.name for load in loads(gun_named(pieces.piece(sight, aim.firer), aim.weapon))]
        if names and aim.round not in names:
            aim = aim.model_copy(update={"round": names[0]})
    offered = offered_ticks(sight, aim)
    kept = [tick for tick in offered if tick.key not in fresh and tick.key in (aim.ticks or ())]
    taken = {tick.group for tick in kept} - {""}
    presets = (tick for tick in offered if tick.preset and (aim.ticks is None or tick.key in fresh))
    ticks = [*kept, *(tick for tick in presets if tick.group not in taken)]
    return aim.model_copy(update={"ticks": tuple(tick.key for tick in offered if tick in ticks)})


def changed(sight: Sight, aim: IftAim, **changes: object) -> IftAim:
    """The aim with another weapon, round or target. Cases that still apply are kept, and new ones are preset."""
    after = aim.model_copy(update=changes)
    fresh = set(cases.ACQUIRED_TICKS) if after.weapon != aim.weapon else set()
    if after.target != aim.target:
        after, fresh = after.model_copy(update={"tem": 0, "drm": 0}), set(_OF_THE_TARGET)
    if after.kind != aim.kind:
        fresh |= {"intensive", "bounding"}
    if (after.kind, after.weapon) != (aim.kind, aim.weapon):
        after = after.model_copy(update={"tem": max(after.tem, 0)})  # Not every weapon has Air Bursts.
    before = {tick.key for tick in offered_ticks(sight, aim)}
    new = {tick.key for tick in offered_ticks(sight, fitted(sight, after))} - before
    return fitted(sight, after, fresh | new)


def recalled(firer: Piece, aim: IftAim) -> IftAim:
    """A new attack of this kind, weapon and target, with what still holds of the firer's last."""
    sight, last = firer.sight, last_attack(firer)
    aim = fitted(sight, aim.model_copy(update={"ticks": None}))
    if not last or "overrun" in (aim.kind, last.aim.kind) or last.aim.target != aim.target:
        return aim
    aim = aim.model_copy(update={"hexes": last.aim.hexes, "tem": last.aim.tem, "drm": last.aim.drm})
    same, again = (last.aim.kind, last.aim.weapon) == (aim.kind, aim.weapon), may_attack_again(firer)
    if not same:
        aim = aim.model_copy(update={"tem": max(aim.tem, 0)})
    if same and (again or last.aim.round == "HE"):
        aim = aim.model_copy(update={"round": last.aim.round, "area": last.aim.area and last.aim.round == "HE"})
    offered = {tick.key for tick in offered_ticks(sight, fitted(sight, aim))}
    kept = offered - set(cases.ACQUIRED_TICKS) if same and again else set(_LASTING)
    if same and not firer.keeps_marker("hatch"):
        kept.add("bu")
    if not same:
        kept.discard("shield")  # The last weapon may have met none.
    ticks = last.aim.ticks or ()
    if same and again and aim.kind == "mgs":  # Only the MA has a ROF (D3.5).
        spent = {WITH + arm.weapon.id for arm in small_arms(firer) if arm.weapon.role != "ma"}
        ticks = tuple(key for key in ticks if key not in spent)
    return fitted(sight, aim.model_copy(update={"ticks": ticks}), offered - kept)
