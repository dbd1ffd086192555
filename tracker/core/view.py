"""The pieces that all views share. A view is plain data: whoever draws it needs no rules."""

import re
from typing import Literal

from cards_data.frozen import frozen
from tracker.core.command import Command
from tracker.errors import GameError

Tone = Literal["quiet", "note", "warn", "bad", "gone"]
"""How loud something is: normal, worth knowing, trouble that may pass, lasting trouble, out of play."""


@frozen
class Option:
    label: str
    command: Command
    selected: bool = False
    tone: Tone = "note"


@frozen
class Choice:
    """A question with one-tap answers."""

    title: str
    options: tuple[Option, ...]
    hint: str = ""


def whole_number(text: str = "", *, typed: str = "") -> int:
    """The signed number that a player typed, or a GameError. `typed` is a released name of `text`."""
    digits = (text or typed).strip().replace("−", "-")
    if not re.fullmatch(r"[+-]?\d{1,8}", digits):
        raise GameError("Type a whole number of up to eight digits, such as 7.")
    return int(digits)


@frozen
class Typed:
    """An answer that is typed, and goes into one field of a command."""

    label: str
    question: str
    now: int | str
    """What the field holds now. A number asks for a number."""
    command: Command
    field: str

    def answered(self, typed: str) -> Command:
        """The command with the typed answer in its field. Raises GameError if a number is wanted and not given."""
        return self.command.model_copy(update={self.field: whole_number(typed) if isinstance(self.now, int) else typed})


@frozen
class MenuRow:
    """A titled group of answers in a menu."""

    title: str
    answers: tuple["Answer", ...]
    hint: str = ""


@frozen
class Menu:
    """An answer that opens further answers. `label` is on the key that opens it, and `title` heads it."""

    label: str
    title: str
    rows: tuple[MenuRow, ...]
    id: str = ""
    """It stays the same when the game changes, so that an open menu can be found again."""


Answer = Option | Typed | Menu
"""What a tap can lead to."""


@frozen
class ReferenceTable:
    title: str
    widths: tuple[int, ...]
    """Each column's share of the width."""
    heads: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]


@frozen
class ReferencePage:
    key: str
    label: str
    title: str
    tables: tuple[ReferenceTable, ...]
    note: str
