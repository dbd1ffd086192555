"""What a gun remembers of its last shot, and the aim that it takes up from that."""

from collections.abc import Iterable, Sequence

from cards_data.gunnery.guns import Gun
from tracker.asl.dice.check import Tick, toggled
from tracker.asl.gunnery import cases
from tracker.asl.gunnery.acquisition import acquired_level, can_acquire
from tracker.asl.gunnery.records import Aim, LastShot
from tracker.asl.model.force import Piece, Vehicle
from tracker.asl.model.guns import GunInPlay
from tracker.asl.model.sides import clock_of
from tracker.core.state import Sight

LAST_SHOT = "last_shot."
"""With a weapon's id, the name of the part that holds its last shot."""

_LASTING = ("bu", "bore-sighted", "woods", "encircled", "hull-down", "terrain-1", "terrain-2", "terrain-3", "ce")
"""The cases that say where the two vehicles stand. The others end with the gun's ROF."""
_FIRERS_MARKERS = {"bu": "hatch", "pinned": "pin"}
_TARGETS_MARKERS = {"hull-down": "hull_down", "ce": "hatch"}


def last_shot(firer: Piece, weapon: str) -> LastShot | None:
    """The record of this weapon's latest shot, or None."""
    last: LastShot | None = firer.parts.get(LAST_SHOT + weapon)
    return last


def shots_tried(firer: Piece, weapon: str) -> int:
    """The number of this weapon's latest shot, or 0 before its first."""
    last = last_shot(firer, weapon)
    return last.number if last else 0


def phase_now(sight: Sight) -> str:
    """As `LastShot.phase` holds it."""
    clock = clock_of(sight)
    return f"{clock.player_turn} {clock.phase}" if clock else ""


def may_fire_again(firer: Piece, weapon: str) -> bool:
    """Whether its last shot was in this phase, and left it another."""
    last = last_shot(firer, weapon)
    return last is not None and last.again and last.phase == phase_now(firer.sight)


def recalled_aim(firer: Piece, gun: Gun, enemies: Sequence[Vehicle]) -> Aim:
    """The gun's last target, range, facings and cases, as far as they still hold. `enemies` are those in play."""
    weapon, last = gun.weapon.id, last_shot(firer, gun.weapon.id)
    aim = Aim(firer=firer.id, weapon=weapon)
    target = next((each for each in enemies if last and each.id == last.aim.target), None)
    if last and target:
        aim = last.aim.model_copy(update={"firer": firer.id, "weapon": weapon})
    elif last:
        aim = aim.model_copy(update={"hexes": last.aim.hexes})
    acquired = (each for each in enemies if acquired_level(firer, weapon, each.id))
    if not target and (len(enemies) == 1 or f"acquired.{weapon}" in firer.parts):
        target = next(acquired, enemies[0] if len(enemies) == 1 else None)
    own = _recalled(cases.firer_ticks(gun, firer), firer, _FIRERS_MARKERS, firer, weapon)
    if target and aim.target:
        others = _recalled(cases.target_ticks(gun, target), target, _TARGETS_MARKERS, firer, weapon)
    else:
        own = [key for key in own if key != "bore-sighted"]
        others = [tick.key for tick in cases.target_ticks(gun, target) if tick.preset] if target else []
    hexes = max(gun.reach[0], min(aim.hexes, gun.reach[-1]))
    changes = {"target": target.id if target else None, "hexes": hexes, "ticks": (*own, *others)}
    return with_acquisition(firer, gun, aim.model_copy(update=changes))


def _recalled(ticks: Iterable[Tick], subject: Piece, markers: dict[str, str], firer: Piece, weapon: str) -> list[str]:
    """Where the card keeps a marker, that counts for more than the last shot."""
    offered, last = list(ticks), last_shot(firer, weapon)
    if not last:
        return [tick.key for tick in offered if tick.preset]
    again, before = may_fire_again(firer, weapon), last.aim.ticks or ()
    marked = {key for key, track in markers.items() if subject.keeps_marker(track)}
    marked |= {"pinned"} if isinstance(subject, GunInPlay) else set()  # A Gun's crew always has that track.
    kept = tuple(
        tick.key
        for tick in offered
        if tick.key in before and tick.key not in marked and (again or tick.key in _LASTING)
    )
    for tick in offered:
        usual_hatch = tick.key in ("bu", "ce") and tick.key not in marked
        if tick.preset and tick.key not in kept and not usual_hatch:
            kept = toggled(offered, kept, tick)
    return list(kept)


def has_just_moved(firer: Piece, gun: Gun, aim: Aim) -> bool:
    """Whether the aim says that it has left the place of its last shot, which only a stabilized gun may (D11.12)."""
    if cases.is_stabilized(gun, firer) or not cases.has_moved(aim.ticks or ()):
        return False
    last = last_shot(firer, aim.weapon)
    return not (last and may_fire_again(firer, aim.weapon) and cases.has_moved(last.aim.ticks or ()))


def with_acquisition(firer: Piece, gun: Gun, aim: Aim) -> Aim:
    """The aim with Case N as the game has it now. Its ticks must be spelled out."""
    ticks = tuple(key for key in aim.ticks or () if key not in cases.ACQUIRED_TICKS)
    level = acquired_level(firer, aim.weapon, aim.target) if can_acquire(gun, firer) and aim.target else 0
    if level and "bore-sighted" not in ticks and not has_just_moved(firer, gun, aim):
        ticks += (cases.ACQUIRED_TICKS[level - 1],)
    return aim.model_copy(update={"ticks": ticks})


def current_aim(firer: Piece, gun: Gun, enemies: Sequence[Vehicle], aim: Aim) -> Aim:
    """An aim that was chosen earlier, without the target or the cases that the game no longer has."""
    target = next((each for each in enemies if each.id == aim.target), None)
    offered = [*cases.firer_ticks(gun, firer), *(cases.target_ticks(gun, target) if target else ())]
    ticks = tuple(tick.key for tick in offered if (tick.preset if aim.ticks is None else tick.key in aim.ticks))
    return with_acquisition(firer, gun, aim.model_copy(update={"target": target and target.id, "ticks": ticks}))
