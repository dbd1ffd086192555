"""Finding a key again among the elements that were last sent."""

from collections.abc import Iterator, Sequence
from typing import Any

from ui.web.elements.element import Element


def present_action(elements: Sequence[Element], name: str, sent: dict[str, Any]) -> dict[str, Any]:
    """What the key of this name does now, if there is just one and it does the same kind of thing. Otherwise `sent`.

    A key such as + names the next value, so the second of two quick taps needs the action that the first has led to.
    """
    if not name:
        return sent
    found = [each["tap"] for each in _keys(elements) if each.get("name") == name and _kind(each["tap"]) == _kind(sent)]
    return found[0] if len(found) == 1 else sent


def _keys(elements: Sequence[Element | str]) -> Iterator[Element]:
    for element in elements:
        if isinstance(element, dict):
            if "tap" in element:
                yield element
            yield from _keys(element.get("children", ()))


def _kind(action: dict[str, Any]) -> list[object]:
    """The names of an action, and of the actions, route and command in it."""
    inner = (action.get(field) for field in ("action", "first", "second", "route", "command"))
    return [action.get("is"), action.get("do"), *(_kind(each) for each in inner if isinstance(each, dict))]
