"""What the parts of every kind of game have in common: ids and names.

A part belongs to an owner ("game", "side:<id>", "card:<card id>", "vehicle:<id>", "commander:<id>") and
has a name. A part that is absent has its default.
"""

import secrets
import unicodedata
from typing import Annotated, Any

from pydantic import AfterValidator, Field, StrictInt

from tracker.errors import GameError

GAME = "game"
NO_ID = "00000000"
"""Stands for the id of something that is still to be added."""
LONGEST_NAME = 60
LONGEST_NOTE = 1000
LONGEST_TEXT = 10_000


def new_id() -> str:
    """A random id. Counting instead would betray how many things the other side has hidden."""
    return secrets.token_hex(8)


def _printable(text: str) -> str:
    if any(unicodedata.category(character) in ("Cc", "Cs") for character in text):
        raise ValueError("holds a control character")
    return text


def _in_lines(text: str) -> str:
    _printable(text.replace("\n", ""))
    return text


def clean_note(text: str) -> str:
    """A player's note with its blank lines dropped, or a GameError that says what is wrong with it."""
    return clean_text(text, "A note", LONGEST_NOTE)


def clean_text(text: str, what: str, longest: int = LONGEST_TEXT) -> str:
    """Plain text with its blank lines dropped. Raises a GameError that begins with `what` if it cannot be stored."""
    tidy = "\n".join(filter(None, (" ".join(line.split()) for line in text.splitlines())))
    if len(tidy) > longest:
        raise GameError(f"{what} can have {longest} characters at most; this has {len(tidy)}.")
    try:
        return _in_lines(tidy)
    except ValueError:
        raise GameError(f"{what} cannot have control characters.") from None


def same_name(one: str, other: str) -> bool:
    """Whether two names differ in nothing but case and spacing."""
    return one.casefold().split() == other.casefold().split()


def clean_name(text: str, what: str) -> str:
    """A player's name for something, tidied, or a GameError that says what is wrong with it."""
    name = " ".join(text.split())
    if not name:
        raise GameError(f"{what} needs a name.")
    if len(name) > LONGEST_NAME:
        raise GameError(f"{what} can have a name of {LONGEST_NAME} characters at most; this has {len(name)}.")
    try:
        return _printable(name)
    except ValueError:
        raise GameError(f"{what} cannot have control characters in its name.") from None


Id = Annotated[str, Field(pattern=r"^[0-9a-f]{8,32}$")]
Audience = Annotated[str, Field(pattern=r"^(table|[0-9a-f]{8,32})$")]
Name = Annotated[str, Field(min_length=1, max_length=LONGEST_NAME), AfterValidator(_printable)]
Letter = Annotated[str, Field(min_length=1, max_length=2), AfterValidator(_printable)]
Text = Annotated[str, Field(min_length=1, max_length=LONGEST_NOTE), AfterValidator(_in_lines)]
LongText = Annotated[str, Field(min_length=1, max_length=LONGEST_TEXT), AfterValidator(_in_lines)]
Count = Annotated[StrictInt, Field(ge=0, le=1_000_000)]

PartTypes = dict[str, dict[str, Any]]
"""The type of each part, by kind of owner. A name that ends in a dot stands for a family: "track.ma", "track.sD".

A type that few games store can be given as "module:name", and is then imported on first use.
"""


def part_family(owner: str, name: str) -> tuple[str, str]:
    """The two keys under which a PartTypes table declares a part, such as ("vehicle", "track.")."""
    return owner.partition(":")[0], "".join(name.partition(".")[:2])
