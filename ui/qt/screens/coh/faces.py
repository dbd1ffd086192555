"""How tiles, spaces and rows of keys look."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import QRect

from print.style import INK, MUTED, RULE, TONES, WHITE
from tracker.coh.views.pieces import Space, Tile
from ui.qt import looks
from ui.qt.board import Item, grid, shares
from ui.qt.chooser import Key
from ui.qt.face import SMALLEST_TEXT, Face, Line, Piece, text_width

AP_MARKER, AP_GROUND = "#1f5fa8", "#eaf2fb"
KEY_GAP = 4


def tile_face(tile: Tile, size: int = 18, left: bool = False) -> Face:
    """A quiet tile looks like a key if it can be tapped, and is bare if not."""
    if tile.tone == "bad":  # Solid red is kept for the losses themselves.
        return Face((Line(tile.text, size, True, TONES["bad"][0]),), "#fdf0ef", TONES["bad"][0], pad=2)
    quiet = tile.tone == "quiet"
    ground, ink = (looks.KEY if tile.answer else None, INK) if quiet else TONES[tile.tone]
    lines = (Line(tile.text, size, True, ink), Line(tile.detail, 14 + (size > 18), color=MUTED if quiet else ink))
    return Face(lines, ground, RULE if quiet and ground else None, pad=10 if left else 2, left=left)


def space_face(space: Space, rect: QRect, marker: str = INK, ground: str = WHITE) -> Face:
    """A printed space, with the counter of a destroyed unit and the wooden marker lying on it."""
    pieces = (Piece(TONES["bad"][0]),) * bool(space.loss) + (Piece(marker, disc=True),) * bool(space.marker)
    room = pieces[-1].size(rect.width(), rect.height())[0] if pieces else rect.width()
    room = room * 3 // 4 if space.marker else room - 4
    caption = next((text for text in space.captions if text_width(text, SMALLEST_TEXT, True) <= room), None)
    ink = WHITE if pieces else MUTED if space.above else INK
    size = min(34, min(rect.width(), rect.height()) * 9 // 20)
    lines = (
        Line(str(space.number), size, bool(pieces) or not space.above, ink),
        Line(space.captions[-1] if caption is None else caption, SMALLEST_TEXT, True, ink),
    )
    ground = looks.DESK if space.above else ground
    return Face(lines, ground, INK if space.start else RULE, 1 + space.start, radius=4, pad=1, pieces=pieces)


def spread(wants: Sequence[int], line: QRect, gap: int = KEY_GAP) -> list[QRect]:
    """Boxes that fill a line, or as many even lines as they need."""
    if sum(wants) + gap * (len(wants) - 1) > line.width():
        return grid(len(wants), line, max(wants), gap, balance=True)
    return [QRect(x, line.y(), width, line.height()) for x, width in shares(wants, line.x(), line.width(), gap)]


def key_wants(keys: Sequence[Key]) -> list[int]:
    return [max(looks.TARGET, key.face.width) for key in keys]


def key_row(title: str, keys: Sequence[Key], line: QRect, indent: int, detail: str = "") -> Iterator[Item]:
    caption = Face((Line(title, 16, True), Line(detail, 14, color=MUTED)), pad=0, left=True)
    yield Item(QRect(line.x(), line.y(), indent - KEY_GAP, line.height()), caption)
    for key, rect in zip(keys, spread(key_wants(keys), line.adjusted(indent, 0, 0, 0)), strict=True):
        yield Item(rect, key.face, key.action, f"{title}: {key.label}")


def paragraph(text: str, x: int, y: int, width: int, name: str = "", color: str = MUTED) -> Item:
    face = looks.label(text, 16, color=color, wrap=True)
    return Item(QRect(x, y, width, face.height(width)), face, name=name)
