"""The cards and vehicles that the ASL screens draw."""

from tracker.asl.model.force import CardInPlay, Vehicle
from tracker.asl.model.force_cache import ForceCache
from ui.screens.scene import Scene


def forces(scene: Scene) -> ForceCache:
    """The viewer's force. What the last step left alone is the same object as before, with all its cached views."""
    cache = scene.game.cache
    before: ForceCache | None = cache.get(ForceCache)
    if before is None:
        now = ForceCache.of(scene.sight)
    elif before.sight is scene.sight:
        now = before
    else:
        now = before.after(scene.sight)
    cache[ForceCache] = now
    return now


def seated(scene: Scene, vehicle_id: str) -> tuple[CardInPlay, Vehicle] | None:
    """A vehicle's card and the vehicle itself, or None if the viewer knows of no such vehicle."""
    now = forces(scene)
    place = now.seats.get(f"vehicle:{vehicle_id}")
    if place is None:
        return None
    card = now.sheets[place]
    return card, next(each for each in card.vehicles if each.id == vehicle_id)
