"""The drawings of a game. They share the scale of the largest type that the viewer knows of."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from cards_data.drawing.scale import span_of, to_scale
from cards_data.drawing.shapes import Drawing, Span
from cards_data.drawing.vehicle import drawing_of
from cards_data.ordnance.schema import CardType
from cards_data.schema import VehicleType
from tracker.asl.model.force import Piece
from tracker.asl.model.pieces import wears_schuerzen
from ui.screens.asl.forces import forces
from ui.screens.scene import Scene


class _KeptSpan(NamedTuple):
    seats: dict[str, int]
    span: Span


def game_span(scene: Scene) -> Span:
    """It is kept for as long as the force has the same cards."""
    now, cache = forces(scene), scene.game.cache
    kept: _KeptSpan | None = cache.get(_KeptSpan)
    if not kept or kept.seats is not now.seats:
        kept = cache[_KeptSpan] = _KeptSpan(now.seats, _span(tuple(each.card for each in now.cards)))
    return kept.span


@lru_cache(maxsize=8)
def _span(cards: tuple[CardType, ...]) -> Span:
    """With room for Schuerzen, so that fitting them changes no other drawing."""
    return span_of(drawing_of(card, isinstance(card, VehicleType) and bool(card.schuerzen)) for card in cards)


def drawing_in_game(card: CardType, pieces: Iterable[Piece], span: Span) -> Drawing:
    """It has Schuerzen if any of the pieces has."""
    return to_scale(drawing_of(card, wears_schuerzen(pieces)), span)
