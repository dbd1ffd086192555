"""Keys, and the nodes that hold them."""

from collections.abc import Iterable
from dataclasses import replace

from ui.nodes.nodes import Entry, Key, KeyGroup, Node, SearchField, Stepper
from ui.web.elements.converter import Converter
from ui.web.elements.element import Element, box, button, classes, colors, small, strong, tapping, words

_SMALLEST_KEY, _KEY_PADDING = 48, 8
_LABEL_LETTER, _DETAIL_LETTER = 8.2, 6.2
"""The usual width of a letter, in pixels."""
_LONGEST_WORD = 20


def key(node: Key, draw: Converter) -> Element:
    tone = node.tone if node.selected or node.role == "tile" else ""
    if node.role == "field" and node.selected:
        tone = "warn"
    attributes = {}
    if node.selected:
        attributes["aria-pressed"] = "true"
    if node.widest:
        attributes["data-widest"] = node.widest
    if not node.action:
        attributes["aria-disabled"] = "true"
    content = strong(node.label, classes(unbroken=len(node.label.split()) == 1)), small(node.detail)
    look = classes("key", f"as-{node.role}", tone, empty=node.role == "field" and node.tone == "quiet")
    return button(look, node.action, content, name=node.name or node.label, attributes=attributes, repeats=node.repeats)


def least_width(keys: Iterable[Node | None]) -> str:
    """A CSS width in which no word of these keys has to be cut."""
    widths: list[float] = [_SMALLEST_KEY]
    for each in keys:
        if isinstance(each, Key):
            for text, letter in ((f"{each.label} {each.widest}", _LABEL_LETTER), (each.detail, _DETAIL_LETTER)):
                longest = max(map(len, text.split()), default=0)
                widths.append(min(longest, _LONGEST_WORD) * letter + _KEY_PADDING)
    return f"{max(widths):.0f}px"


def key_group(node: KeyGroup, draw: Converter) -> Element:
    places = []
    for each in node.keys:
        if each is None:
            places.append(box("gap"))
        elif isinstance(each, Key):
            places.append(draw(replace(each, name=node.name_of(each))))
        else:
            places.append(draw(each))
    style = {"--across": str(node.across), "--least": least_width(node.keys)} if node.across else None
    keys = box(classes("keys", across=node.across, snug=node.snug, tall=node.tall), places, style=style)
    look = classes("group", few=0 < node.across <= 3 or (node.snug and len(node.keys) <= 3))
    return box(look, words(node.title, "caption"), box("beside", keys, small(node.hint, "hint")))


def stepper(node: Stepper, draw: Converter) -> Element:
    return draw(node.group)


def entry(node: Entry, draw: Converter) -> Element:
    content = strong(node.title), small(node.detail, classes("detail", alarm=node.alarm)), small(node.small_print)
    current = {"aria-current": "true"} if node.selected else None
    about = button("about", node.action, content, name=node.name or node.title, attributes=current)
    keys = box("keys", map(draw, node.keys)) if node.keys else None
    look = classes(
        "entry", node.tone, selected=node.selected, edged=node.nation, tappable=node.action, heading=node.heading
    )
    return box(look, about, keys, style=colors(node.nation))


def search_field(node: SearchField, draw: Converter) -> Element:
    attributes = {
        "placeholder": node.placeholder,
        "maxlength": "200",
        "autocomplete": "off",
        "autocapitalize": "off",
        "autocorrect": "off",
        "spellcheck": "false",
        "enterkeyhint": "search",
    }
    field = box("", tag="input", name=node.name, value=node.text, attributes=attributes, **tapping(node.typed("")))
    return box("search", field, map(draw, node.keys))
