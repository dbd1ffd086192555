"""The dice grid, and the face of a die."""

from functools import cache

from PySide6.QtCore import QRect

from cards_data.drawing.shapes import Drawing, disc, line
from print.style import INK, MUTED, RED, WHITE
from ui.nodes.nodes import Dice, Die, Key
from ui.qt.layout.flow import Flow
from ui.qt.layout.geometry import shares
from ui.qt.looks import SHADES, TARGET, tile_edge
from ui.qt.widgets.face import Face
from ui.qt.widgets.tap import Item
from ui.qt.widgets.text import SMALLEST_TEXT, Line, text_width

_DIE_COLORS = (WHITE, "#fff1b8", "#ffc15e", "#8fc7ee", "#58a55c", RED, "#3b3f8f", INK)
_FIRST_DARK = 4
_PIPS = {
    1: ((0, 0),),
    2: ((-1, 1), (1, -1)),
    3: ((-1, 1), (0, 0), (1, -1)),
    4: ((-1, 1), (1, -1), (-1, -1), (1, 1)),
    5: ((-1, 1), (1, -1), (-1, -1), (1, 1), (0, 0)),
    6: ((-1, 1), (1, -1), (-1, -1), (1, 1), (-1, 0), (1, 0)),
}
_HEAD, _GAP, _WIDEST = 30, 4, 110


@cache
def _pips(number: int) -> Drawing:
    frame = line((-1.4, -1.4), (1.4, 1.4))  # Unseen in a silhouette. It gives every face the same scale.
    return Drawing((frame, *(disc(x, y, 0.34, "dark") for x, y in _PIPS[number])))


def die_face(die: Die) -> Face:
    dark = die.shade >= _FIRST_DARK
    return Face(
        ground=_DIE_COLORS[die.shade],
        edge=None if dark else "#98a0aa",
        radius=10,
        pad=12,
        drawing=_pips(die.number),
        drawing_color=WHITE if dark else INK,
        same_in_the_dark=True,
    )


def _number(number: int, colored: bool) -> Face:
    if colored:
        return Face((Line(str(number), 18, True, WHITE),), RED, radius=6, same_in_the_dark=True)
    return Face((Line(str(number), 18, True),), WHITE, INK, radius=6, same_in_the_dark=True)


def _cell(key: Key, width: int) -> Face:
    ground, ink = SHADES[key.tone]
    ink = INK if key.tone == "quiet" and key.action else ink
    bold = key.tone != "gone"
    wrap = text_width(key.label, SMALLEST_TEXT, bold) > width - 2
    label = Line(key.label, SMALLEST_TEXT if wrap else 16, bold, ink, wrap)
    detail = Line(key.detail, SMALLEST_TEXT, color=MUTED if key.tone == "quiet" else ink)
    return Face((label, detail), ground, tile_edge(key.tone, key.selected), pad=1)


def place_dice(flow: Flow, dice: Dice) -> None:
    two_dice = len(dice.rows) > 1
    left = flow.x + (_HEAD + _GAP if two_dice else 0)
    columns = list(shares([0] * 6, left, flow.x + flow.width - left, _GAP, _WIDEST))
    one_of_six = 52 if flow.bottom - flow.y > _HEAD + 7 * (52 + _GAP) else TARGET
    height = one_of_six if two_dice else 64
    end_of_two = flow.y + _HEAD + _GAP + 6 * (one_of_six + _GAP)
    for number, (x, width) in enumerate(columns, 1):
        flow.items.append(Item(QRect(x + (width - _HEAD) // 2, flow.y, _HEAD, _HEAD), _number(number, False)))
    flow.y += _HEAD + _GAP
    for number, row in enumerate(dice.rows, 1):
        if two_dice:
            flow.items.append(Item(QRect(flow.x, flow.y + (height - _HEAD) // 2, _HEAD, _HEAD), _number(number, True)))
        for key, (x, width) in zip(row, columns, strict=True):
            flow.items.append(Item(QRect(x, flow.y, width, height), _cell(key, width), key.action, key.name))
        flow.y += height + _GAP
    flow.y = (end_of_two if dice.as_high_as_two else flow.y) + _GAP
