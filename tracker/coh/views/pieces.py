"""The pieces that the Conflict of Heroes views are made of."""

from collections.abc import Callable, Iterable

from cards_data.base import DOT
from cards_data.frozen import frozen
from tracker.core.command import Command
from tracker.core.view import Answer, Option, Tone, Typed


@frozen
class Tile:
    """A box with a name, up to two lines of text, and perhaps something that a tap does."""

    name: str
    text: str
    detail: str = ""
    answer: Answer | None = None
    tone: Tone = "quiet"


def key(answer: Answer, detail: str = "", tone: Tone = "quiet") -> Tile:
    """A tile that shows an answer's label and gives that answer."""
    return Tile(answer.label, answer.label, detail, answer, tone)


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
    move_here: Option | None = None

    @property
    def captions(self) -> tuple[str, ...]:
        """What lies on the space, in words: first in full, then ever shorter."""
        wordings = ((self.marker, self.loss), (self.marker, "lost" if self.loss else ""))
        when_empty = "start" if self.start else ""
        joined = [DOT.join(filter(None, words)) or when_empty for words in wordings]
        return (*joined, self.marker or joined[-1])


def numbers(
    values: Iterable[int], command: Callable[[int], Command], now: int | None = None, label: Callable[[int], str] = str
) -> tuple[Option, ...]:
    """An option for each value. The one that equals `now` is selected."""
    return tuple(Option(label(value), command(value), value == now) for value in values)


def or_typed(options: tuple[Option, ...], question: str, now: int, field: str) -> tuple[Answer, ...]:
    """The options, and a way to type any other number into the same command."""
    return (*options, Typed("Other", question, now, options[0].command, field))
