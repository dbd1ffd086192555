"""How to print. Importing this loads no PDF library."""

from typing import Literal

from cards_data.base import Frozen

Paper = Literal["a4", "letter"]
Layout = Literal["counters", "compact"]
Gunnery = Literal["card", "back", "none"]

PAPER_SIZES: dict[Paper, tuple[float, float]] = {"a4": (210, 297), "letter": (215.9, 279.4)}
"""In millimetres."""


class Options(Frozen):
    paper: Paper = "a4"
    layout: Layout = "counters"
    ink_saving: bool = False
    blank: bool = False
    """A game with every track at its default."""
    roster: bool = False
    """An ASL game's whole force on one page, in place of its cards."""
    battle: bool = False
    """An ASL game's battle sheets, one for each side, in place of its cards."""
    gunnery: Gunnery = "card"
    """Where the To Hit and To Kill tables go. On a card that has no room for them, they follow it."""
    matchups: bool = False
    """Each gun of an ASL game against each enemy AFV, in place of its cards."""
