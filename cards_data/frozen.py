"""A frozen dataclass that is quick to define. The app defines some 250 before it shows a game, and uses about half.

`dataclass(frozen=True)` compiles six methods for each class as it is defined. Here a class becomes a dataclass when it
is first used, and only its `__init__` is compiled. docs/benchmark.md says what that saves.
"""

from collections.abc import Callable
from dataclasses import MISSING, FrozenInstanceError, dataclass, field, fields
from operator import attrgetter
from threading import RLock
from typing import Any, TypeVar, dataclass_transform

_Class = TypeVar("_Class", bound=type)
_MAKING = RLock()


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def frozen(cls: _Class) -> _Class:
    """As `dataclass(frozen=True)`. Of the options of `field`, it knows `default`, `default_factory`, `kw_only`."""
    for name in ("__init__", "__dataclass_fields__", "__eq__", "__hash__"):  # Unpickling calls no `__init__`.
        if name != "__hash__" or not vars(cls).get(name):
            setattr(cls, name, _OnFirstUse(cls, name))
    return cls


class _OnFirstUse:
    """Stands in for an attribute. When it is looked up, it makes the class a dataclass and gives the real one."""

    def __init__(self, cls: type, name: str) -> None:
        self._cls, self._name = cls, name

    def __get__(self, instance: object, owner: type) -> Any:
        with _MAKING:
            if vars(self._cls)[self._name] is self:
                _make_dataclass(self._cls)
        real = vars(self._cls)[self._name]
        return real.__get__(instance, owner) if callable(real) else real


def _make_dataclass(cls: type) -> None:
    cls.__doc__ = cls.__doc__ or cls.__name__  # Else `dataclass` makes one up from the signature.
    dataclass(cls, init=False, eq=False, repr=False)
    names = [each.name for each in fields(cls)]
    values = attrgetter("__class__", *names)

    def equals(self: object, other: object) -> Any:
        if type(other) is not type(self):
            return NotImplemented
        return self is other or values(self) == values(other)

    def shown(self: object) -> str:
        return f"{type(self).__name__}({', '.join(f'{name}={getattr(self, name)!r}' for name in names)})"

    own_hash = vars(cls)["__hash__"]
    methods = {
        "__eq__": equals,
        "__hash__": (lambda self: hash(values(self))) if isinstance(own_hash, _OnFirstUse) else own_hash,
        "__repr__": shown,
        "__setattr__": _refuse,
        "__delattr__": _refuse,
        "__init__": _compiled_init(cls),  # Last, so that no other thread makes an instance before the rest is there.
    }
    for name, method in methods.items():
        setattr(cls, name, method)


def _refuse(self: object, name: str, value: object = None) -> None:
    raise FrozenInstanceError(f"cannot assign to field {name!r}")


def _compiled_init(cls: type) -> Callable[..., None]:
    scope: dict[str, Any] = {"MISSING": MISSING}
    parameters, lines = ["self"], ["own_ = self.__dict__"]
    for each in sorted(fields(cls), key=lambda each: each.kw_only is True):
        name = value = each.name
        if each.kw_only and "*" not in parameters:
            parameters.append("*")
        if each.default_factory is not MISSING:
            scope[f"make_{name}"] = each.default_factory
            parameters.append(f"{name}=MISSING")
            value = f"make_{name}() if {name} is MISSING else {name}"
        elif each.default is not MISSING:
            scope[f"default_{name}"] = each.default
            parameters.append(f"{name}=default_{name}")
        else:
            parameters.append(name)
        lines.append(f"own_[{name!r}] = {value}")
    if hasattr(cls, "__post_init__"):
        lines.append("self.__post_init__()")
    exec(f"def __init__({', '.join(parameters)}): {'; '.join(lines)}", scope)
    init: Callable[..., None] = scope["__init__"]
    init.__qualname__ = f"{cls.__qualname__}.__init__"
    return init
