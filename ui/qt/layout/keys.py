"""Keys, alone and in groups, and the lines of a list."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from math import ceil

from PySide6.QtCore import QRect

from cards_data.base import DOT
from cards_data.nations import nation_of
from print.style import INK, MUTED, RED, RULE, WHITE
from ui.nodes.nodes import Clusters, Die, Entry, Key, KeyGroup, Picture, Readout, SearchField, Stepper, Tiles
from ui.qt import looks
from ui.qt.layout.content import figure_face, picture_face
from ui.qt.layout.dice import die_face
from ui.qt.layout.flow import Flow
from ui.qt.layout.geometry import grid, in_columns, shares, squeezed, wrapped
from ui.qt.looks import SHADES, TARGET
from ui.qt.widgets.face import Face
from ui.qt.widgets.tap import Item
from ui.qt.widgets.text import SMALLEST_TEXT, Line, text_width

GAP = 4
_TALL, _FIELD, _DIE, _ENTRY, _CLUSTER_TITLE = 76, 56, 58, 56, 19
_NARROWEST_FIELD = 148
_THREE_LINES = 60
_CROWDED = 6
"""So many keys across may be too narrow for their words. The row then grows taller."""
_TILES = {"small": (110, TARGET), "medium": (180, 56), "large": (300, 76)}
"""The least width, and the height."""

Member = Key | Readout | Picture | Die | None


def key_face(key: Key, width: int = 0, height: int = TARGET) -> Face:
    """A label that cannot shrink into `width` takes two lines."""
    return _key_face(key.label, key.detail, key.role, key.tone, key.selected, bool(key.action), width, height)


@lru_cache(maxsize=1024)
def _key_face(
    label: str, detail: str, role: str, tone: str, selected: bool, live: bool, width: int, height: int
) -> Face:
    if role == "field":
        return looks.field(detail, label, selected, tone == "quiet")
    ground, ink, edge = looks.key_colors(role, tone, selected, live)
    if height >= _TALL and role in ("large", "primary"):
        size = 24
    elif role == "letter" or (len(label) == 1 and not label.isdigit()):
        size = 21
    else:
        size = 17
    bold = (live and (role != "faint" or selected)) or role == "tile"
    pad = 8 if width > 72 or not width else 2
    first = Line(label, size, bold, ink)
    if width and text_width(label, SMALLEST_TEXT, bold) > width - 2 * pad:
        pad = 2
        if text_width(label, SMALLEST_TEXT, bold) > width - 2 * pad:
            first = Line(label, SMALLEST_TEXT, bold, ink, wrap=True)
    if ground in (WHITE, looks.KEY):
        small = MUTED
    elif ground == INK:
        small = looks.BAR_MUTED
    else:
        small = ink
    second = Line(detail, 16 if size == 24 else 14, color=small)
    if width and text_width(detail, SMALLEST_TEXT) > width - 2 * pad:
        pad = 2
        second = Line(detail, SMALLEST_TEXT, color=small, wrap=height >= _FIELD)
    return Face((first, second), ground, edge, 2 if selected else 1, pad=pad)


def key_item(key: Key, rect: QRect, name: str = "") -> Item:
    return Item(
        rect, key_face(key, rect.width(), rect.height()), key.action, name or key.name or key.label, key.repeats
    )


def wanted(member: Member) -> int:
    """The width at which nothing shrinks. A key's does not depend on whether it is selected or available."""
    if isinstance(member, Key):
        if member.widest:
            return max(TARGET, Line(member.widest, 17, True).width + 16)
        steady = replace(member, selected=True) if member.role == "faint" else member
        return max(
            TARGET, _key_face(steady.label, steady.detail, steady.role, "note", False, True, 0, TARGET).width + 2
        )
    if isinstance(member, Readout):
        return max(40, min(160, figure_face(member).width + 8))
    if isinstance(member, Picture):
        return 150
    return _DIE if member else TARGET


def _leading_figure(group: KeyGroup) -> Readout | None:
    """The one that takes a snug group's spare room."""
    first = group.keys[0] if group.snug and group.keys else None
    return first if isinstance(first, Readout) and first.tone else None


def _item(group: KeyGroup, member: Member, rect: QRect) -> Item | None:
    if isinstance(member, Key):
        return key_item(member, rect, group.name_of(member))
    if isinstance(member, Readout):
        return Item(rect, figure_face(member, left=member is _leading_figure(group)), member.action, member.name)
    if isinstance(member, Picture):
        return Item(rect, picture_face(member), member.action, member.name)
    if isinstance(member, Die):
        spare = max(0, rect.width() - rect.height()) // 2
        return Item(rect.adjusted(spare, 0, -spare, 0), die_face(member), member.action, member.name)
    return None


def _height(flow: Flow, group: KeyGroup, width: int) -> int:
    height = _TALL if group.tall else flow.key_height
    for member in group.keys:
        if isinstance(member, Readout):
            height = max(height, figure_face(member).height(max(width, wanted(member))) + 4)
        elif isinstance(member, Die):
            height = max(height, _DIE)
        elif isinstance(member, Key) and member.role == "field":
            height = max(height, _FIELD)
    return height


def _rects(group: KeyGroup, line: QRect) -> list[QRect]:
    if group.across:
        across = min(group.across, max(1, (line.width() + GAP) // (TARGET + GAP)))
        return in_columns(len(group.keys), line, across, GAP)
    wants = [min(line.width(), wanted(member)) for member in group.keys]
    if _leading_figure(group):
        wants[0] = max(wants[0], line.width() - sum(want + GAP for want in wants[1:]))
    lines = wrapped(wants, line.width(), GAP)
    if len(lines) > 1 and not group.snug and max(wants) <= 2 * min(wants):
        return grid(len(wants), line, max(wants), GAP, balance=True)
    rects = []
    for down, places in enumerate(lines):
        spans = shares([wants[n] for n in places], line.x(), line.width(), GAP, 0 if group.snug else None)
        rects += [QRect(x, line.y() + down * (line.height() + GAP), width, line.height()) for x, width in spans]
    return rects


def _place_title(flow: Flow, title: str, top: int, height: int) -> None:
    if title and flow.indent:
        face = looks.group_title(title, wrap=text_width(title, SMALLEST_TEXT, True) > flow.indent - 4)
        flow.items.append(Item(QRect(flow.x, top, flow.indent - 4, height), face))


def _is_cramped(member: Member, width: int) -> bool:
    """Whether a key of this width needs a third line for its words."""
    if not isinstance(member, Key) or not member.detail:
        return False
    return max(text_width(member.label, SMALLEST_TEXT, True), text_width(member.detail, SMALLEST_TEXT)) > width - 4


def place_group(flow: Flow, group: KeyGroup) -> None:
    if not group.keys and not group.hint:
        return
    left, room = flow.x + flow.indent, flow.width - flow.indent
    height = _height(flow, group, room // max(1, group.across or len(group.keys)))
    rects = _rects(group, QRect(left, flow.y, room, height))
    crowded = group.across >= _CROWDED and height < _THREE_LINES
    if crowded and any(_is_cramped(key, rects[0].width()) for key in group.keys):
        height = _THREE_LINES
        rects = _rects(group, QRect(left, flow.y, room, height))
    _place_title(flow, group.title, flow.y, height if rects else TARGET)
    flow.items += filter(None, (_item(group, member, rect) for member, rect in zip(group.keys, rects, strict=True)))
    if rects:
        flow.y = rects[-1].bottom() + 1 + GAP
    if group.hint:
        hint = looks.label(group.hint, 14, color=MUTED, wrap=True)
        height = hint.height(room) if rects else max(TARGET, hint.height(room))
        flow.items.append(Item(QRect(left, flow.y, room, height), hint))
        flow.y += height + GAP
    flow.y += 1


def place_key(flow: Flow, key: Key) -> None:
    place_group(flow, KeyGroup("", (key,)))


def place_stepper(flow: Flow, stepper: Stepper) -> None:
    place_group(flow, stepper.group)


def place_tiles(flow: Flow, tiles: Tiles) -> None:
    least, height = _TILES[tiles.size]
    across = max(1, (flow.width + GAP) // (least + GAP))
    if tiles.size == "large":
        across = min(across, 2)
    if any(key.role == "field" and not key.widest for key in tiles.keys):
        rects = _field_rects(tiles.keys, QRect(flow.x, flow.y, flow.width, _FIELD))
    else:
        rects = in_columns(len(tiles.keys), QRect(flow.x, flow.y, flow.width, height), across, GAP + 2)
    flow.items += (key_item(key, rect) for key, rect in zip(tiles.keys, rects, strict=True))
    if rects:
        flow.y = rects[-1].bottom() + 1 + GAP + 2


def _field_rects(keys: Sequence[Key], line: QRect) -> list[QRect]:
    """A field takes as many places of its line as its words need."""
    across = max(1, (line.width() + GAP) // (_NARROWEST_FIELD + GAP))
    places = in_columns(across * len(keys), line, across, GAP)
    rects, at = [], 0
    for key in keys:
        span = min(across, ceil((key_face(key).width + GAP) / (places[0].width() + GAP)))
        if at % across + span > across:
            at += across - at % across
        rects.append(places[at].united(places[at + span - 1]))
        at += span
    return rects


def place_clusters(flow: Flow, clusters: Clusters) -> None:
    left, room, height = flow.x + flow.indent, flow.width - flow.indent, flow.key_height
    widths = [min(room, _cluster_width(group)) for group in clusters.groups]
    _place_title(flow, clusters.title, flow.y + _CLUSTER_TITLE, height)
    for places in wrapped(widths, room, 3 * GAP):
        x, top = left, flow.y
        for place in places:
            group, width = clusters.groups[place], widths[place]
            flow.items.append(Item(QRect(x, top, width, _CLUSTER_TITLE), looks.label(group.title, 14, True, MUTED)))
            inner = Flow(x, top + _CLUSTER_TITLE, width, key_height=height, items=flow.items)
            place_group(inner, replace(group, snug=True))
            flow.y, x = max(flow.y, inner.y), x + width + 3 * GAP


def _cluster_width(group: KeyGroup) -> int:
    keys = sum(wanted(member) + GAP for member in group.keys) - GAP
    return max(keys, text_width(group.title, 14, True))


def _at_the_end(keys: Sequence[Key], line: QRect, least_left: int) -> list[Item]:
    """Keys of their own width at the right end of a line."""
    widths = squeezed([wanted(key) for key in keys], line.width() - least_left - GAP * len(keys), TARGET)
    x, items = line.right() + 1 - sum(widths) - GAP * (len(keys) - 1), []
    for key, width in zip(keys, widths, strict=True):
        items.append(key_item(key, QRect(x, line.y(), width, line.height())))
        x += width + GAP
    return items


def place_search(flow: Flow, search: SearchField) -> None:
    line = QRect(flow.x, flow.y, flow.width, TARGET)
    keys = _at_the_end(search.keys, line, 160)
    if keys:
        line.setRight(keys[0].rect.x() - GAP - 1)
    flow.items += [Item(line, Face(), field=search), *keys]
    flow.y += TARGET + GAP


def entry_face(entry: Entry, width: int, bare: bool = False) -> Face:
    """A `bare` one has no box unless it is selected. On one line, the particulars that do not fit are left out."""
    stripe = nation_of(entry.nation).color if entry.nation else None
    room = width - (30 if stripe else 20)
    ground, ink = SHADES[entry.tone]
    strong, small = (INK, MUTED) if entry.tone == "quiet" else (ink, ink)
    title = Line(entry.title, 24 if entry.heading else 18, True, strong)
    if text_width(entry.title, SMALLEST_TEXT, True) > room:
        title = Line(entry.title, SMALLEST_TEXT if bare else 17, True, strong, wrap=True)
    detail = entry.detail
    while bare and DOT in detail and text_width(detail, SMALLEST_TEXT) > room:
        detail = detail.rpartition(DOT)[0]
    lines = (
        title,
        Line(
            detail,
            15,
            color=RED if entry.alarm else small,
            wrap=(not bare and Line(detail, 15).width > room) or "\n" in detail,
        ),
        Line(entry.small_print, 14, color=small),
    )
    if entry.heading:
        return Face(lines, pad=2, left=True)
    if entry.selected:
        return Face(lines, ground, INK, 2, pad=10, left=True, stripe=stripe)
    if bare and entry.tone == "quiet":
        return Face(lines, pad=10, left=True, stripe=stripe)
    return Face(lines, ground, RULE if entry.tone == "quiet" else None, pad=10, left=True, stripe=stripe)


def place_entry(flow: Flow, entry: Entry) -> None:
    """Its keys go under it where they would leave the words too little room."""
    keys_width = sum(wanted(key) + GAP for key in entry.keys)
    beside = flow.width - keys_width >= 190
    width = flow.width - keys_width if beside else flow.width
    face = entry_face(entry, width)
    height = max(_ENTRY if entry.detail else TARGET, face.height(width) + 10)
    flow.items.append(Item(QRect(flow.x, flow.y, width, height), face, entry.action, entry.name or entry.title))
    if beside:
        flow.items += _at_the_end(entry.keys, QRect(flow.x, flow.y, flow.width, min(height, _TALL)), 0)
    flow.y += height + GAP
    if not beside:
        place_group(flow, KeyGroup("", entry.keys))
