"""How the keys and spaces of a track sheet look."""

from dataclasses import replace

from PySide6.QtCore import QRect

from cards_data.base import DOT
from print.style import INK, MUTED, RULE, TONES, WHITE
from ui.nodes.track_sheet import PlayerSheet, SheetKey, SheetSpace
from ui.qt import looks
from ui.qt.widgets.face import Chit, Face
from ui.qt.widgets.text import SMALLEST_TEXT, Line, text_width

_SECOND_MARKER, _SECOND_GROUND = "#1f5fa8", "#eaf2fb"
_SIDE_COLORS = ("#55636f", "#8a5a2b")


def sheet_key_face(key: SheetKey, size: int, left: bool = False) -> Face:
    """A quiet one looks like a key if it can be tapped, and is bare if not."""
    if key.tone == "bad":  # Solid red is kept for the counters on the track.
        return Face((Line(key.label, size, True, TONES["bad"][0]),), "#fdf0ef", TONES["bad"][0], pad=2)
    ground: str | None
    ground, ink = TONES[key.tone]
    small, edge = ink, None
    if key.tone == "quiet":
        ground, ink, small = None, INK, MUTED
        if key.action:
            ground, edge = _SECOND_GROUND if key.role == "number" else looks.KEY, RULE
    lines = (Line(key.label, size, True, ink), Line(key.detail, 15 if size > 18 else 14, color=small))
    return Face(lines, ground, edge, pad=10 if left else 2, left=left)


def strip_key_face(key: SheetKey, size: int = 17) -> Face:
    """For a key that lies on the desk, outside the sheets."""
    if key.role == "primary":
        return Face((Line(key.label, size, True, WHITE),), INK, pad=4)
    if not key.action:
        return Face((Line(key.label, size, color=MUTED),), edge=RULE, pad=4)
    return replace(sheet_key_face(key, size), ground=WHITE, pad=4)


def count_face(sheet: PlayerSheet, rect: QRect) -> Face:
    count = Line(sheet.count.label, min(rect.height(), rect.width()) * 3 // 4, True, WHITE)
    return Face((count,), _SIDE_COLORS[sheet.side], pad=0)


def about_face(sheet: PlayerSheet, rect: QRect) -> Face:
    facts = list(sheet.facts)
    while facts[1:] and text_width(DOT.join(facts), SMALLEST_TEXT) > rect.width() - 12:
        del facts[0]
    lines = (Line(sheet.about.label, 26 if rect.height() > 60 else 21, True), Line(DOT.join(facts), 16, color=MUTED))
    return Face(lines, pad=6, left=True)


def space_face(space: SheetSpace, rect: QRect, main: bool) -> Face:
    """A printed space of the main track or of the second, with the counter and the marker that lie on it."""
    pieces = []
    if space.covered:
        pieces.append(Chit(TONES["bad"][0]))
    if space.marker:
        pieces.append(Chit(INK if main else _SECOND_MARKER, disc=True))
    room = pieces[-1].size(rect.width(), rect.height())[0] if pieces else rect.width()
    room = room * 3 // 4 if space.marker else room - 4
    wordings = (space.text, *space.shorter)
    caption = next((text for text in wordings if text_width(text, SMALLEST_TEXT, True) <= room), wordings[-1])
    ground, ink = WHITE if main else _SECOND_GROUND, INK
    if space.beyond:
        ground, ink = looks.DESK, MUTED
    if pieces:
        ink = WHITE
    size = min(34, min(rect.width(), rect.height()) * 9 // 20)
    lines = (Line(space.label, size, bool(pieces) or not space.beyond, ink), Line(caption, SMALLEST_TEXT, True, ink))
    edge, edge_width = (INK, 2) if space.start else (RULE, 1)
    return Face(lines, ground, edge, edge_width, radius=4, pad=1, pieces=tuple(pieces))
