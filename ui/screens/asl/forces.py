"""The cards and vehicles that the ASL screens draw."""

from dataclasses import replace

from tracker.asl.model.force import Piece
from tracker.asl.model.force_cache import ForceCache
from tracker.asl.model.sides import clock_of
from tracker.asl.model.table_cards import PieceCard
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


def seated(scene: Scene, vehicle_id: str) -> tuple[PieceCard, Piece] | None:
    """A vehicle's or a Gun's card and the piece itself, or None if the viewer knows of no such piece."""
    now = forces(scene)
    card: PieceCard
    if (place := now.seats.get(f"vehicle:{vehicle_id}")) is not None:
        card = now.sheets[place]
    elif (place := now.seats.get(f"gun:{vehicle_id}")) is not None:
        card = now.gun_cards[place]
    else:
        return None
    piece = next(each for each in card.pieces if each.id == vehicle_id)
    if clock_of(piece.sight) != clock_of(scene.sight):
        piece = replace(piece, sight=scene.sight)
    return card, piece
