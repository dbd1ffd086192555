"""The table's rows and tiles. A row whose node and place are unchanged keeps its items."""

from PySide6.QtCore import QRect

from cards_data.counter import groups_of
from cards_data.nations import nation_of
from cards_data.signs import Mark
from print.style import INK, MUTED, RULE, WHITE
from tracker.core.memo import memoized
from ui.nodes.force_tiles import TILES_ACROSS, ForceRow, ForceSide, ForceTiles, VehicleTile
from ui.qt import looks
from ui.qt.layout.flow import Flow
from ui.qt.layout.geometry import in_columns
from ui.qt.looks import SHADES, TARGET
from ui.qt.theme import THEME
from ui.qt.widgets.face import Face
from ui.qt.widgets.tap import Item
from ui.qt.widgets.text import SMALLEST_TEXT, Line, marked_line, text_width

_GAP, _EDGE, _HEADING, _TALLEST = 4, 6, 28, 72
_HEAD, _DRAWING, _SMALL_TILE = 296, 106, 60
_TEXT_LINE, _LEAST_DRAWING = 24, 40
_NARROWEST, _WIDEST = 72, 116
"""A tile with its gap."""
_COLORS = {
    "plain": (WHITE, INK),
    "trouble": SHADES["warn"],
    "stopped": SHADES["bad"],
    "waiting": (WHITE, MUTED),
    "gone": SHADES["gone"],
}


def place_force_tiles(flow: Flow, force: ForceTiles) -> None:
    left, width = flow.x - flow.margin + 1, flow.width + 2 * flow.margin - 2
    tiles_width = TILES_ACROSS * max(_NARROWEST, min(_WIDEST, (width - _EDGE - _HEAD) // TILES_ACROSS))
    y = flow.y - flow.margin + 1
    height = _tile_height(force, tiles_width, flow.bottom + flow.margin - y)
    for side in force.sides:
        flow.items += _heading(side, QRect(left, y, width, _HEADING))
        y += _HEADING
        for row in side.rows:
            place = (left, y, width, tiles_width, TARGET if row.small else height, THEME.text)
            placed = _placed(row)
            if place not in placed:
                placed.clear()
                placed[place] = _row_items(row, *place[:-1])
            flow.items += placed[place]
            y += _lines(row, tiles_width) * (place[4] + _GAP)
    flow.y = y + _GAP


@memoized
def _placed(row: ForceRow) -> dict[tuple[float, ...], list[Item]]:
    """Where the row last lay, and its items there."""
    return {}


def _across(row: ForceRow, tiles_width: int) -> int:
    return tiles_width // _SMALL_TILE if row.small else TILES_ACROSS


def _lines(row: ForceRow, tiles_width: int) -> int:
    return -(-len(row.tiles) // _across(row, tiles_width))


def _tile_height(force: ForceTiles, tiles_width: int, room: int) -> int:
    """It leaves room for a line of keys beneath, unless the tiles would then be cramped."""
    rows = [row for side in force.sides for row in side.rows]
    room -= _HEADING * len(force.sides) + sum(_lines(row, tiles_width) for row in rows if row.small) * (TARGET + _GAP)
    count = max(1, sum(not row.small for row in rows))
    roomy = min(_TALLEST, (room - TARGET - 4 * _GAP - force.lines_beneath * _TEXT_LINE) // count - _GAP)
    return max(TARGET, roomy, min(56, room // count - _GAP))


def _heading(side: ForceSide, rect: QRect) -> list[Item]:
    tint = nation_of(side.nation).tint if side.nation else looks.KEY
    title = looks.label(side.title, 17, True)
    name = QRect(rect.x() + 10, rect.y(), min(title.width, rect.width() // 2), rect.height())
    rest = rect.adjusted(name.width() + 22, 0, -_EDGE, 0)
    return [
        Item(rect, Face(ground=tint, radius=6)),
        Item(name, title),
        Item(rest, looks.label(side.detail, 15), name=side.name),
    ]


def _row_items(row: ForceRow, left: int, top: int, width: int, tiles_width: int, height: int) -> list[Item]:
    head = QRect(left + _EDGE, top + _GAP // 2, width - 2 * _EDGE - tiles_width, height)
    items, words = [Item(head, Face(), row.action, row.name)], head
    if head.width() >= _HEAD - 40:
        room = min(head.width() - 184, 2 * height + 10) if head.width() > _HEAD else head.width() - _HEAD + _DRAWING
        spare = max(0, head.width() - text_width(row.title, SMALLEST_TEXT, True) - _EDGE - 4)
        if spare >= _LEAST_DRAWING:  # It gives way to a long name.
            drawing = QRect(head.x(), head.y(), min(room, spare), height)
            items.append(Item(drawing, Face(drawing=row.drawing, picture=row.picture, pad=2)))
        words = head.adjusted(min(spare, max(room, min(head.width() - 184, 2 * _TALLEST))) + _EDGE, 0, 0, 0)
    lines = Line(row.title, 17, True), _figures(row.figures, words.width() - 4)
    items.append(Item(words, Face(lines, pad=2, left=True)))
    line = QRect(head.right() + 1 + _GAP, head.y(), tiles_width - _GAP, height)
    rects = in_columns(len(row.tiles), line, _across(row, tiles_width), _GAP)
    for tile, rect in zip(row.tiles, rects, strict=True):
        items.append(Item(rect, _tile_face(tile, rect), tile.action, tile.name))
    return items


def _figures(marks: tuple[Mark, ...], room: int) -> Line:
    """The last groups are left out if there is no room for them."""
    groups = groups_of(marks)
    while len(groups) > 1 and marked_line(marks, SMALLEST_TEXT).width > room * THEME.text:
        marks = marks[: -len(groups.pop())]
    return marked_line(marks, 15)


def _tile_face(tile: VehicleTile, rect: QRect) -> Face:
    ground, ink = _COLORS[tile.look]
    edge: str | None = RULE if ground == WHITE else None
    if tile.selected:
        ground, edge = SHADES["note"][0] if ground == WHITE else ground, INK
    small = MUTED if ground == WHITE else ink
    detail, small_print = tile.detail, tile.small_print
    size = 21 if not small_print or rect.height() >= 60 else 16
    loud = tile.look in ("trouble", "stopped") and text_width(detail, SMALLEST_TEXT, True) <= rect.width() - 2
    lines = (
        Line(tile.label, size, True, ink),
        Line(detail, 15 if size == 21 else SMALLEST_TEXT, loud, small),
        Line(small_print, SMALLEST_TEXT, color=small),
    )
    dashed = tile.look == "waiting" and not tile.selected
    return Face(lines, ground, MUTED if dashed else edge, 2 if tile.selected else 1, pad=0, dashed=dashed, tight=True)
