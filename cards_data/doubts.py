"""Our doubts about figures in play, each beside its figure. The full listing has them all at length."""

from dataclasses import replace

from cards_data.base import dotted
from cards_data.dates import When
from cards_data.ordnance.schema import CardType
from cards_data.schema import Doubted
from cards_data.slots import Slot

_PLACES: dict[Doubted, int] = {
    "ma": 0, "rof": 1, "breakdown": 2, "mg": 4, "range": 4, "limbered": 5,
    "armor": 6, "movement": 8, "size": 9, "survival": 10,
}  # fmt: skip
"""Where each stands among the twelve slots."""


def doubt_about(card: CardType, when: When, figure: Doubted) -> str:
    """Such as "unsure: VASL has 4", or nothing."""
    texts = [doubt.text for doubt in card.doubts if doubt.figure == figure and doubt.covers(when)]
    return f"unsure: {'; '.join(texts)}" if texts else ""


def with_doubts(slots: tuple[Slot, ...], card: CardType, when: When) -> tuple[Slot, ...]:
    """The head's figures, with each doubt added to its small print."""
    marked = list(slots)
    for figure, place in _PLACES.items():
        if doubt := doubt_about(card, when, figure):
            marked[place] = replace(marked[place], detail=dotted(marked[place].detail, doubt))
    return tuple(marked)
