"""A frozen dataclass that is quicker to define. The app defines some seventy before it can show a card."""

from dataclasses import dataclass, field, fields
from operator import attrgetter
from typing import Any, TypeVar, dataclass_transform

_Class = TypeVar("_Class", bound=type)


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def frozen(cls: _Class) -> _Class:
    """As `dataclass(frozen=True)`, which would compile these three methods anew for each class."""
    cls.__doc__ = cls.__doc__ or cls.__name__  # Else it makes one up from the signature.
    dataclass(cls, frozen=True, eq=False, repr=False)
    names = [each.name for each in fields(cls)]
    values = attrgetter("__class__", *names)

    def equals(self: object, other: object) -> Any:
        return self is other or (values(self) == values(other) if type(other) is type(self) else NotImplemented)

    def shown(self: object) -> str:
        return f"{type(self).__name__}({', '.join(f'{name}={getattr(self, name)!r}' for name in names)})"

    hashed = vars(cls).get("__hash__") or (lambda self: hash(values(self)))
    for name, method in (("__eq__", equals), ("__hash__", hashed), ("__repr__", shown)):
        setattr(cls, name, method)
    return cls
