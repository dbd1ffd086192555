"""Reading and replacing a field deep within an action, by a path such as "command.name"."""

from dataclasses import fields, is_dataclass, replace
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from cards_data.base import first_fault
from tracker.errors import GameError

_Holder = TypeVar("_Holder")


def field_of(holder: object, path: str) -> Any:
    """Raises GameError if there is no such field."""
    for name in path.split("."):
        if isinstance(holder, BaseModel):
            names = list(type(holder).model_fields)
        elif is_dataclass(holder):
            names = [each.name for each in fields(holder)]
        else:
            names = []
        if name not in names:
            raise GameError(f'There is no field "{path}" to fill.')
        holder = getattr(holder, name)
    return holder


def with_field(holder: _Holder, path: str, value: object) -> _Holder:
    """A copy with the field replaced. Raises GameError if there is none, or if a command cannot take the value."""
    name, _, rest = path.partition(".")
    inner = field_of(holder, name)
    if rest:
        value = with_field(inner, rest, value)
    if not isinstance(holder, BaseModel):
        return replace(holder, **{name: value})  # type: ignore[type-var]
    try:
        return holder.model_validate({**dict(holder), name: value})
    except ValidationError as error:
        raise GameError(f"That will not do ({first_fault(error)}).") from None
