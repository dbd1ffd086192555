"""The cards and vehicles that the ASL screens draw."""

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
