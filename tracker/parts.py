"""The parts that a game is made of, and the type of each. This table is the stored format.

A part belongs to an owner ("game", "side:<id>", "card:<card id>", "vehicle:<id>", "commander:<id>") and
has a name. A part that is absent has its default.
"""

import re
import secrets
import unicodedata
from functools import cache
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field, StrictBool, StrictInt, TypeAdapter, ValidationError

from cards_data.base import Frozen, first_fault
from cards_data.dates import Month, Theater
from cards_data.editing.overrides import Override
from cards_data.schema import CardId, VehicleType
from tracker.errors import GameError

GAME = "game"
LONGEST_NAME = 60
MOST_CAPS = 99


def new_id() -> str:
    """A random id. Counting instead would betray how many things the other side has hidden."""
    return secrets.token_hex(8)


def _printable(text: str) -> str:
    if any(unicodedata.category(character) in ("Cc", "Cs") for character in text):
        raise ValueError("holds a control character")
    return text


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
Count = Annotated[StrictInt, Field(ge=0, le=1_000_000)]
Caps = Annotated[StrictInt, Field(ge=0, le=MOST_CAPS)]
EditionKey = Literal["sos1", "atb-sos", "atb1", "2nd", "3rd"]


class Loss(Frozen):
    """A destroyed Conflict of Heroes unit. Trucks and wagons do not count."""

    counts: StrictBool


# A name that ends in a dot stands for a family: "track.ma", "track.ammo.A", "elite.<side id>".
_PART_TYPES: dict[str, dict[str, Any]] = {
    GAME: {
        "name": Name,
        "copy_for": Audience,
        "date": Month,
        "theater": Theater,
        "edition": EditionKey,
        "round": Count,
    },
    "side": {"name": Name, "place": Count, "elite": StrictBool},
    "card": {"type": VehicleType, "changes": tuple[Override, ...], "elite.": StrictBool},
    "vehicle": {
        "card": CardId,
        "side": Id,
        "letter": Letter,
        "place": Count,
        "elite": StrictBool,
        "track.": str,
    },
    "commander": {"name": Name, "place": Count, "allowance": Caps, "caps": Caps, "losses": tuple[Loss, ...]},
}
_OWNER = re.compile(r"game|card:[a-z0-9-]+/[a-z0-9-]+|(side|vehicle|commander):[0-9a-f]{8,32}")


@cache
def _adapter(kind: str, family: str) -> TypeAdapter[Any]:
    return TypeAdapter(_PART_TYPES[kind][family])


def read_part(owner: str, name: str, stored: object) -> Any:
    """Validate a stored value. Raises ValueError, naming the part, if it is unknown or ill-formed."""
    kind = owner.partition(":")[0]
    family = "".join(name.partition(".")[:2])
    if not _OWNER.fullmatch(owner) or family not in _PART_TYPES[kind]:
        raise ValueError(f"{owner}.{name}: there is no such part")
    try:
        return _adapter(kind, family).validate_python(stored)
    except ValidationError as error:
        raise ValueError(first_fault(error, owner, name)) from None


def stored_form(value: object) -> Any:
    """A part's value as plain JSON data."""
    if isinstance(value, Frozen):
        return value.model_dump(mode="json", exclude_defaults=True)
    if isinstance(value, tuple):
        return [stored_form(item) for item in value]
    return value
