"""Routes and actions as JSON data: for a browser, and for the page that the library remembers."""

import json
from dataclasses import fields
from importlib import import_module
from typing import Any, TypeVar

from pydantic import ValidationError
from pydantic_core import to_jsonable_python

from cards_data.base import first_fault
from tracker.core.command import Command
from tracker.errors import GameError
from ui.nodes.actions import Action
from ui.nodes.fields import checked
from ui.nodes.routes import Route, public_name
from ui.screens.registry import declared

_DEEPEST = 12
_Value = TypeVar("_Value")


def to_data(value: object) -> Any:
    """A route or an action becomes an object whose "is" names it. Fields that have their default are left out."""
    if isinstance(value, Route | Action):
        data = {"is": public_name(type(value))}
        for field in fields(value):  # type: ignore[arg-type]
            if (held := getattr(value, field.name)) != field.default:
                data[field.name] = to_data(held)
        return data
    if isinstance(value, Command):
        return {"is": "command", **value.model_dump(mode="json")}
    if isinstance(value, tuple):
        return [to_data(each) for each in value]
    return to_jsonable_python(value)


def from_data(data: object, kind: type[_Value]) -> _Value:
    """The inverse of `to_data`. Raises GameError unless the data make a valid `kind`."""
    value = _revived(data, 0)
    if not isinstance(value, kind):
        raise GameError("That is not a message of this afvcards.")
    return value


def _revived(data: object, depth: int) -> object:
    if depth > _DEEPEST:
        raise GameError("That is not a message of this afvcards (it is nested too deeply).")
    if isinstance(data, list):
        return [_revived(each, depth + 1) for each in data]
    if not isinstance(data, dict) or "is" not in data:
        return data
    given = {name: value for name, value in data.items() if name != "is"}
    if data["is"] == "command":
        # This loads every game's commands, which reading a stored page at start-up must not do.
        return import_module("tracker.games.read_command").read_command(json.dumps(given))
    cls = declared(str(data["is"]))
    if cls is None:
        raise GameError("That is not a message of this afvcards (it names no page or action).")
    try:
        values = {name: checked(cls, name, _revived(value, depth + 1)) for name, value in given.items()}
        if any(type(value) is Command for value in values.values()):
            raise GameError("That is not a command (it does not say which).")
        return cls(**values)
    except ValidationError as error:
        raise GameError(f"That is not a message of this afvcards ({first_fault(error)}).") from None
    except (KeyError, TypeError):
        raise GameError("That is not a message of this afvcards (its fields are wrong).") from None
