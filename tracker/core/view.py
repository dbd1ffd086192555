"""The pieces that all views share. A view is plain data: whoever draws it needs no rules."""

from typing import Literal

from cards_data.frozen import frozen
from tracker.core.command import Command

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
