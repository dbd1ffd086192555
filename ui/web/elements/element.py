"""The pieces of a page, as JSON data. A child that is a string is drawn as text, never as markup."""

from collections.abc import Iterable, Iterator
from typing import Any

from cards_data.nations import nation_of
from ui.app.codec import to_data
from ui.nodes.actions import Action, only_navigates

Element = dict[str, Any]
"""Never changed once made, since an unchanged node's element is used again."""
Child = Element | str | None | Iterable["Child"]


def _flat(children: Iterable[Child]) -> Iterator[Element | str]:
    for child in filter(None, children):
        if isinstance(child, dict | str):
            yield child
        else:
            yield from _flat(child)


def box(look: str, *children: Child, tag: str = "div", name: str = "", **more: Any) -> Element:
    """`look` is the CSS classes and `name` the accessible name. Empty children are left out.

    `more` may be `attributes`, `style`, and a `key`, under a new one of which the element is made afresh.
    """
    element = {"tag": tag, "look": look, "name": name, "children": list(_flat(children)), **more}
    return {field: value for field, value in element.items() if value}


def button(look: str, action: Action | None, *children: Child, name: str, **more: Any) -> Element:
    """Something to tap. Without an action it only shows its children. With `repeats=True` every quick tap counts."""
    if not action:
        return box(look, *children, name=name, **more)
    return box(look, *children, tag="button", name=name, **tapping(action), **more)


def tapping(action: Action) -> dict[str, Any]:
    """The fields that give an element an action."""
    return {"tap": to_data(action), "navigates": only_navigates(action)}


def classes(*always: str, **when: object) -> str:
    """`classes("key", tall=True, snug=False)` is "key tall"."""
    return " ".join([*filter(None, always), *(name for name, wanted in when.items() if wanted)])


def words(text: str, look: str = "", tag: str = "p", name: str = "") -> Element | None:
    """Nothing, if there is no text."""
    return box(look, text, tag=tag, name=name) if text else None


def small(text: str, look: str = "") -> Element | None:
    return words(text, look, "small")


def strong(text: str, look: str = "") -> Element | None:
    return words(text, look, "b")


def colors(nation: str) -> dict[str, str]:
    """A `style` that sets --nation, and the tints from which the style sheet takes --tint."""
    if not nation:
        return {}
    own = nation_of(nation)
    return {"--nation": own.color, "--light-tint": own.tint, "--dark-tint": own.dark_tint}
