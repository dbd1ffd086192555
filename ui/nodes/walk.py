"""Reading a tree of nodes without drawing it."""

from collections.abc import Iterator
from dataclasses import fields

from ui.nodes.nodes import Key, KeyGroup, Node, Stepper

_WORDS = ("title", "headline", "caption", "label", "value", "text", "detail", "small_print", "hint")
_LINES = ("lead", "lines", "heads")


def walk(node: Node, name: str = "") -> Iterator[tuple[str, Node]]:
    """The node and all within it, each with its accessible name."""
    if isinstance(node, Stepper):
        node = node.group
    yield name or _own_name(node), node
    for field in fields(node):  # type: ignore[arg-type]
        for child in _nodes_in(getattr(node, field.name)):
            if isinstance(node, KeyGroup) and isinstance(child, Key):
                yield from walk(child, node.name_of(child))
            else:
                yield from walk(child)


def _nodes_in(value: object) -> Iterator[Node]:
    if isinstance(value, Node):
        yield value
    elif isinstance(value, tuple):
        for each in value:
            yield from _nodes_in(each)


def _own_name(node: Node) -> str:
    if not hasattr(node, "name"):
        return ""
    for field in ("name", *_WORDS):
        if words := getattr(node, field, ""):
            return str(words)
    return ""


def own_words(node: Node) -> str:
    """What the node itself says, without the nodes within it."""
    words = [getattr(node, field, "") for field in _WORDS]
    for field in _LINES:
        words += getattr(node, field, ())
    return " ".join(each for each in words if each and isinstance(each, str))


def all_words(node: Node) -> str:
    """All that the node and those within it say."""
    return " ".join(filter(None, (own_words(each) for _, each in walk(node))))
