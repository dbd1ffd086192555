"""A part's value as it is stored, and reading it back."""

import re
from functools import cache
from pkgutil import resolve_name
from typing import Any

from pydantic import TypeAdapter, ValidationError

from cards_data.base import Frozen, first_fault
from tracker.core.parts import GAME, Audience, Count, Name, PartTypes, part_family
from tracker.games.kinds import KINDS


def _every_games_parts() -> PartTypes:
    merged: PartTypes = {GAME: {"name": Name, "copy_for": Audience, "copied_at": Count}}
    for kind in KINDS.values():
        for owner, parts in kind.parts.items():
            merged.setdefault(owner, {}).update(parts)
    return merged


PART_TYPES = _every_games_parts()
_NAMED_OWNERS = {GAME: GAME, "card": "card:[a-z0-9-]+/[a-z0-9-]+"}
OWNER_PATTERNS = {kind: _NAMED_OWNERS.get(kind, f"{kind}:[0-9a-f]{{8,32}}") for kind in PART_TYPES}
_OWNER = re.compile("|".join(OWNER_PATTERNS.values()))


def part_type(kind: str, family: str) -> Any:
    """The type of a part that PART_TYPES declares."""
    declared = PART_TYPES[kind][family]
    return resolve_name(declared) if isinstance(declared, str) else declared


@cache
def _adapter(kind: str, family: str) -> TypeAdapter[Any]:
    return TypeAdapter(part_type(kind, family))


def read_part(owner: str, name: str, stored: object) -> Any:
    """Validate a stored value. Raises ValueError, naming the part, if it is unknown or ill-formed."""
    kind, family = part_family(owner, name)
    if not _OWNER.fullmatch(owner) or family not in PART_TYPES.get(kind, ()):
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
