"""Reading and replacing a field deep within an action, by a path such as "command.name"."""

from dataclasses import fields, is_dataclass, replace
from functools import cache
from typing import Any, TypeVar, get_type_hints

from pydantic import BaseModel, ConfigDict, TypeAdapter, ValidationError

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
    """A copy with the field replaced. Raises GameError if there is none, or if it cannot take the value."""
    name, _, rest = path.partition(".")
    inner = field_of(holder, name)
    if rest:
        value = with_field(inner, rest, value)
    try:
        if isinstance(holder, BaseModel):
            return holder.model_validate({**dict(holder), name: value})
        return replace(holder, **{name: checked(type(holder), name, value)})  # type: ignore[type-var]
    except ValidationError as error:
        raise GameError(f"That will not do ({first_fault(error)}).") from None


def checked(cls: type, name: str, value: object) -> object:
    """The value as a dataclass's field takes it. Raises ValidationError if it cannot, and KeyError for no field."""
    return _adapter(cls, name).validate_python((value,))[0]


@cache
def _adapter(cls: type, name: str) -> TypeAdapter[tuple[object]]:
    """Of a 1-tuple, since pydantic takes no configuration for a bare model."""
    hints = get_type_hints(cls, include_extras=True)
    hint = {each.name: hints[each.name] for each in fields(cls)}[name]
    return TypeAdapter(tuple[hint], config=ConfigDict(arbitrary_types_allowed=True))  # type: ignore[valid-type, arg-type]
