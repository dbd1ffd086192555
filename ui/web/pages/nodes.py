"""The pieces of a page, as JSON. A child that is a string is drawn as text, never as markup."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from cards_data.base import Frozen
from cards_data.nations import nation_of
from tracker.core.view import Tone

Node = dict[str, Any]
Action = dict[str, Any]
"""What a tap does. `static/app.js` lists the kinds."""
Child = Node | str | None | Iterable["Child"]


def plain(model: Frozen) -> dict[str, Any]:
    return model.model_dump(mode="json")


def _flat(children: Iterable[Child]) -> Iterator[Node | str]:
    for child in filter(None, children):
        yield from [child] if isinstance(child, dict | str) else _flat(child)


def box(look: str, *children: Child, tag: str = "div", name: str = "", **more: Any) -> Node:
    """`look` is the classes. `more` may be `tap`, `attributes` and `style`."""
    node = {"tag": tag, "look": look, "name": name, "children": list(_flat(children)), **more}
    return {field: value for field, value in node.items() if value}


def text(words: str, look: str = "", tag: str = "p", name: str = "") -> Node | None:
    return box(look, words, tag=tag, name=name) if words else None


def small(words: str, look: str = "") -> Node | None:
    return text(words, look, "small")


def strong(words: str) -> Node | None:
    return text(words, tag="b")


def heading(words: str) -> Node | None:
    return text(words, tag="h2")


def button(look: str, action: Action | None, *children: Child, name: str = "", **more: Any) -> Node:
    """Without an action it only shows something."""
    return box(look, *children, tag="button" if action else "div", name=name, tap=action, **more)


def key(label: str, action: Action | None, selected: bool = False, look: Tone | str = "", name: str = "") -> Node:
    pressed = {"aria-pressed": "true"} if selected else None
    return button(f"key {look}", action, strong(label), name=name or label, attributes=pressed)


def group(title: str, keys: Sequence[Node], hint: str = "") -> Node | None:
    """A caption and its keys, which are named after it."""
    if not keys and not hint:
        return None
    named = [{**each, "name": f"{title}: {each['name']}"} if title and "name" in each else each for each in keys]
    return box("group", text(title, "caption"), box("keys", named), small(hint, "hint"))


def chooser(title: str, groups: Iterable[Child], lead: Iterable[str] = ()) -> Node:
    shown = list(_flat(groups))
    look = "groups many" if len(shown) > 8 else "groups terse" if len(shown) > 4 else "groups"
    return box("chooser" + " wide" * (len(shown) > 8), heading(title), map(text, lead), box(look, shown))


def table(heads: Sequence[Child], rows: Iterable[Node], look: str = "") -> Node:
    """It scrolls sideways by itself where the screen is too narrow."""
    head = box("", (box("", each, tag="th") for each in heads), tag="tr") if heads else None
    return box("sideways", box(look, box("", head, rows, tag="tbody"), tag="table"))


def table_row(cells: Iterable[Child], look: str = "") -> Node:
    return box(look, (box("", each, tag="td") for each in cells), tag="tr")


def colors(nation: str) -> dict[str, str]:
    """The tint lets the ground through, and so suits both themes."""
    return {"--nation": nation_of(nation).color, "--tint": f"{nation_of(nation).color}4d"} if nation else {}


def words_of(node: Node | str) -> str:
    return node if isinstance(node, str) else " ".join(map(words_of, node.get("children", ())))
