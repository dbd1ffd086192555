"""How to print. Importing this loads no PDF library."""

from typing import Literal

from cards_data.base import Frozen

Paper = Literal["a4", "letter"]
Layout = Literal["counters", "compact"]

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
