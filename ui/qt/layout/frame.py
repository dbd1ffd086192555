"""The parts of a screen's frame. Each function arranges one board, given its content and its size."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from PySide6.QtCore import QPoint, QRect, QSize

from print.style import INK, RULE, WHITE
from tracker.core.memo import last_memoized
from ui.nodes.frame import Banner, Bar, Pane
from ui.nodes.nodes import Entry, Key
from ui.qt import looks
from ui.qt.layout.flow import Flow
from ui.qt.layout.geometry import bottom, grid, shares, squeezed, turned
from ui.qt.layout.keys import entry_face, key_face, key_item, wanted
from ui.qt.layout.kinds import place_all
from ui.qt.looks import BAR_KEY, BAR_MUTED, GAP, MENU_ICON, SHADES, TARGET
from ui.qt.theme import THEME
from ui.qt.widgets.face import Face
from ui.qt.widgets.tap import Item
from ui.qt.widgets.text import SMALLEST_TEXT, Line, text_width

BAR_HEIGHT, STRIP_HEIGHT, RAIL_WIDTH = 64, 52, 176
_PAD, _ENTRY, _BANNER_KEY = 10, 56, 160
_BAR = Face(ground=INK, radius=0)
_MENU = Face(drawing=MENU_ICON, drawing_color=WHITE, pad=17)


def pane_items(pane: Pane, size: QSize) -> list[Item]:
    pad = _PAD if pane.sheet else 0
    flow = Flow(pad, pad, size.width() - 2 * pad, size.height() - pad, pad)
    place_all(flow, pane.children)
    if pane.centred and (above := (size.height() - bottom(flow.items)) // 3) > 0:
        flow.items = [replace(item, rect=item.rect.translated(0, above)) for item in flow.items]
    whole = QRect(0, 0, size.width(), max(size.height(), bottom(flow.items) + pad))
    items = turned(flow.items, whole) if pane.turned else flow.items
    return [Item(whole, looks.PANEL), *items] if pane.sheet else items


def bar_items(bar: Bar, size: QSize) -> Iterator[Item]:
    width, left = size.width(), 16
    yield Item(QRect(0, 0, width, BAR_HEIGHT), _BAR)
    if bar.back:
        yield Item(QRect(GAP, 6, 92, 52), Face((Line("‹ Back", 19, True, WHITE),), BAR_KEY), bar.back, "Back")
        left = 116
    elif bar.menu:
        yield Item(QRect(4, 4, 56, 56), _MENU, bar.menu, "Menu")
        left = 64
    wide = width >= 1000
    keys = [(key, max(90, min(220, wanted(key) + 16))) for key in bar.keys]
    if bar.undo:
        narrow = 170 if bar.keys or bar.back else 270
        keys.append((bar.undo, 300 if wide else narrow))
    if bar.redo:
        keys.append((bar.redo, 200) if wide and not bar.keys else (replace(bar.redo, detail=""), 72))
    right = width - GAP
    for key, key_width in reversed(keys):
        right -= key_width
        yield Item(QRect(right, 6, key_width, 52), _bar_key(key, key_width), key.action, key.name or key.label)
        right -= GAP
    detail = Line(bar.detail, 14, bar.alarm, SHADES["warn"][0] if bar.alarm else BAR_MUTED)
    title = Face((Line(bar.title, 19, True, WHITE), detail), pad=0, left=True)
    yield Item(QRect(left, 0, right - left, BAR_HEIGHT), title, name=bar.name)


def _bar_key(key: Key, width: int) -> Face:
    if key.role == "primary" and key.action:
        return Face((Line(key.label, 19, True), Line(key.detail, 15)), SHADES["warn"][0], pad=8)
    label = Line(key.label, 17, bool(key.action), WHITE if key.action else BAR_MUTED)
    face = Face((label, Line(key.detail, 15, color="#dfe3e8")), BAR_KEY, WHITE if key.selected else None, pad=8)
    if text_width(key.detail, SMALLEST_TEXT) <= face.room(width):
        return face
    # A step's name that is too long for its line runs on from the key's title, if three lines will hold that.
    folded = replace(face, lines=(Line(face.text, SMALLEST_TEXT, color=WHITE, wrap=True),))
    return folded if folded.height(width, 1) <= 52 else face


def sign_place(bar: Bar, size: QSize) -> QRect:
    """Over the bar's title, where it covers no key."""
    *_, title = bar_items(bar, size)
    return title.rect.adjusted(-4, 6, 0, -6)


def sign_items(sign: Key, size: QSize) -> list[Item]:
    lines = Line(sign.label, 17, True, WHITE), Line(sign.detail, 15, color=WHITE)
    return [Item(QRect(QPoint(), size), Face(lines, SHADES["bad"][0], pad=8, left=True), sign.action, sign.name)]


def rail_rects(count: int, width: int) -> list[QRect]:
    return grid(count, QRect(0, 0, width, _ENTRY), 150, 4)


def rail_items(entries: Sequence[Entry], size: QSize) -> Iterator[Item]:
    for entry, rect in zip(entries, rail_rects(len(entries), size.width()), strict=True):
        yield Item(rect, entry_face(entry, rect.width(), bare=True), entry.action, entry.name or entry.title)


def strip_items(keys: Sequence[Key], size: QSize) -> Iterator[Item]:
    wants = squeezed([_strip_width(key, THEME.text) for key in keys], size.width() - 4 * (len(keys) - 1), TARGET)
    for key, (x, width) in zip(keys, shares(wants, 0, size.width(), 4), strict=True):
        yield _strip_item(key, x, width, size.height())


@last_memoized
def _strip_width(key: Key, scale: float) -> int:
    """At the size of text that `scale` stands for."""
    return wanted(key)


@last_memoized
def _strip_item(key: Key, x: int, width: int, height: int) -> Item:
    item = key_item(key, QRect(x, 0, width, height))
    if item.face.ground == looks.KEY:
        return replace(item, face=replace(item.face, ground=WHITE, edge=RULE))
    return item


def banner_items(banner: Banner, size: QSize) -> Iterator[Item]:
    room = size.width() - 4 * GAP - (_BANNER_KEY + GAP if banner.key else 0)
    words = looks.label(banner.text, 16, True, WHITE, wrap=True)
    height = max(TARGET, words.height(room)) + 2 * GAP
    yield Item(QRect(0, 0, size.width(), height), Face(ground=SHADES["bad"][0], radius=0))
    yield Item(QRect(2 * GAP, 0, room, height), words, name=banner.name)
    if key := banner.key:
        rect = QRect(size.width() - _BANNER_KEY - GAP, (height - TARGET) // 2, _BANNER_KEY, TARGET)
        yield Item(rect, key_face(key), key.action, key.name or key.label)
