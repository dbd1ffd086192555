"""The screen, its bar and panes, and what lies over them."""

from ui.nodes.actions import Action, Ask, Close, Dismiss
from ui.nodes.frame import Banner, Bar, Notice, Pane, Panel, Screen
from ui.nodes.nodes import Key, Node
from ui.nodes.walk import walk
from ui.web.elements.converter import Converter
from ui.web.elements.element import Element, box, button, classes, small, strong, tapping, words

_MOST_TYPED = {"input": "200", "textarea": "20000"}


def screen(node: Screen, draw: Converter) -> Element:
    """Every part keeps its place among the children, so that one coming or going disturbs no other."""

    def part(look: str, inner: Node | None) -> Element:
        return box(look, draw(inner) if inner else None)

    return box(
        "screen",
        part("bar-place", node.bar),
        box("rail", map(draw, node.rail), tag="nav"),
        box("strip", map(draw, node.strip), tag="footer"),
        box("panes", map(draw, node.panes), tag="main"),
        part("banner-place", node.banner),
        part("panel-place", node.panel),
        box("question-place", _question(node.question, draw) if node.question else None),
        part(classes("notice-place", high=node.notice_at_top, aside=node.notice_aside), node.notice),
    )


def bar(node: Bar, draw: Converter) -> Element:
    way_out = None
    if node.back:
        way_out = button("key back", node.back, strong("‹"), strong("Back", "roomy"), name="Back")
    elif node.menu:
        way_out = button("key menu", node.menu, name="Menu")
    title = box("bar-title", strong(node.title), small(node.detail, classes(alarm=node.alarm)), name=node.name)
    reversing = (box(look, draw(key)) for look, key in (("undo", node.undo), ("redo", node.redo)) if key)
    keys = box("bar-keys", map(draw, node.keys)) if node.keys else None
    crowded = sum(max(len(key.label), len(key.detail)) for key in node.keys) > (8 if node.undo else 16)
    return box(classes("bar", crowded=crowded), way_out, title, keys, reversing, tag="header")


def pane(node: Pane, draw: Converter) -> Element:
    look = classes(
        "pane",
        f"width-{node.width}",
        f"upright-{node.upright}",
        sheet=node.sheet,
        centred=node.centred,
        turned=node.turned,
        open=node.close,
    )
    closing = None
    if node.close and not any(isinstance(each, Key) and each.action == node.close for _, each in walk(node)):
        closing = _corner(None, node.close)
    head = box("head stack", map(draw, node.head))
    return box(look, head, box("body stack", map(draw, node.children), key=node.key), closing, tag="section")


def _corner(explain: Action | None, close: Action) -> Element:
    asking = button("", explain, strong("?"), name="Abbreviations") if explain else None
    return box("corner", asking, button("", close, strong("×"), name="Close"))


def panel(node: Panel, draw: Converter) -> Element:
    head = box("panel-head", box("", node.title, tag="h2"), _corner(node.explain, Close()))
    lead = (words(line, "text") for line in node.lead)
    body = box("body stack", lead, map(draw, node.children), key=node.title)
    look = classes("panel", f"width-{node.width}", turned=node.turned)
    content = box(look, head, body, attributes={"tabindex": "-1"})
    return box("veil", content, attributes={"role": "dialog", "aria-modal": "true"}, **tapping(Close()))


def _question(ask: Ask, draw: Converter) -> Element:
    """The page puts what was typed into the action of OK. A tap outside does nothing, since it would lose that."""
    tag = "textarea" if ask.long else "input"
    attributes = {"maxlength": _MOST_TYPED[tag], "autocomplete": "off"}
    field = box("", tag=tag, name="Long text" if ask.long else "Text", value=ask.text, attributes=attributes)
    answer = button("key as-primary ok", ask.answered(""), strong("OK"), name="OK")
    keys = box("keys", draw(Key("Cancel", Close())), answer)
    content = box("panel question stack", words(ask.question, tag="h2"), small(ask.hint), field, keys)
    return box("veil", content, attributes={"role": "dialog", "aria-modal": "true"}, key=ask.question)


def notice(node: Notice, draw: Converter) -> Element:
    content = words(node.headline, tag="h2"), map(words, node.lines)
    look = classes("notice", bad=node.warning, turned=node.turned)
    return box(look, content, name=node.name, attributes={"role": "status"}, **tapping(Dismiss()))


def banner(node: Banner, draw: Converter) -> Element:
    key = draw(node.key) if node.key else None
    return box("banner warn", words(node.text, name=node.name), key, attributes={"role": "alert"})
