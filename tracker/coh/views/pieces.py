"""The pieces that the Conflict of Heroes views are made of."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Literal

from cards_data.base import DOT
from cards_data.frozen import frozen
from tracker.core.command import Command
from tracker.core.view import Answer, Menu, MenuRow, Option, Tone, Typed

TileRole = Literal["plain", "wide", "cost", "verdict"]
"""A `wide` tile has long words. A `cost` is one of a row of numbers, and a `verdict` tells what a die came to."""


@frozen
class Tile:
    """A box with a name, up to two lines of text, and perhaps something that a tap does."""

    name: str
    text: str
    detail: str = ""
    answer: Answer | None = None
    tone: Tone = "quiet"
    role: TileRole = "plain"
    repeats: bool = False
    """Whether it is meant to be tapped several times in quick succession."""


def key(
    answer: Answer, detail: str = "", tone: Tone = "quiet", role: TileRole = "plain", repeats: bool = False
) -> Tile:
    """A tile that shows an answer's label and gives that answer."""
    return Tile(answer.label, answer.label, detail, answer, tone, role, repeats)


@frozen
class Space:
    number: int
    marker: str = ""
    """What the marker is called, if it lies here."""
    loss: str = ""
    """What the destroyed unit is called, if one lies here."""
    start: bool = False
    above: bool = False
    """Beyond the start: only a gain puts the marker here."""
    move_here: Option | Menu | None = None

    @property
    def captions(self) -> tuple[str, ...]:
        """What lies on the space, in words: first in full, then ever shorter."""
        wordings = ((self.marker, self.loss), (self.marker, "lost" if self.loss else ""))
        when_empty = "start" if self.start else ""
        joined = [DOT.join(filter(None, words)) or when_empty for words in wordings]
        return (*joined, self.marker or joined[-1])


def ending_at(top: int, spaces: tuple[Space, ...], title: str, menu_id: str) -> tuple[Space, ...]:
    """A track with no space after `top`, so that none moves when the marker goes beyond it.

    The last space then shows the marker's number, and opens a menu of the numbers that have no space.
    """
    if len(spaces) <= top + 1:
        return spaces
    moves = (
        Option(move.label, move.command, bool(each.marker))
        for each in spaces[top:]
        if isinstance(move := each.move_here, Option)
    )
    menu = Menu(str(spaces[-1].number), title, (MenuRow("Move to", tuple(moves)),), menu_id)
    return (*spaces[:top], replace(spaces[-1], move_here=menu))


def numbers(
    values: Iterable[int], command: Callable[[int], Command], now: int | None = None, label: Callable[[int], str] = str
) -> tuple[Option, ...]:
    """An option for each value. The one that equals `now` is selected."""
    return tuple(Option(label(value), command(value), value == now) for value in values)


def or_typed(options: tuple[Option, ...], question: str, now: int, field: str) -> tuple[Answer, ...]:
    """The options, and a way to type any other number into the same command."""
    return (*options, Typed("Other", question, now, options[0].command, field))
