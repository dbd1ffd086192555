"""The top of a card: its title, tabs, drawing and headline figures."""

from collections.abc import Iterator
from functools import lru_cache

from PySide6.QtCore import QRect

from cards_data.drawing.symbols import symbol
from cards_data.nations import nation_of
from print.style import MUTED, WHITE
from ui.nodes.card_head import CardFigure, CardHead
from ui.qt import looks
from ui.qt.layout.content import picture_face
from ui.qt.layout.flow import Flow
from ui.qt.layout.geometry import bottom, shares
from ui.qt.looks import TARGET
from ui.qt.theme import THEME
from ui.qt.widgets.face import Face
from ui.qt.widgets.tap import Item
from ui.qt.widgets.text import Line, marked_line, text_width

PAD = 10
_HEADER, _TAB, _NARROW_TAB = 56, 84, 60
_SIX, _FOUR = (118, 104, 136, 124, 136, 116), (1, 1, 1, 1)
"""The shares of the width that the columns of figures have."""
_DRAWING_BESIDE_FROM, _LARGE_BESIDE_FROM, _SIX_FROM = 790, 1100, 600
_FIRST_COLUMN, _VALUE = 118, 25


def place_card_head(flow: Flow, head: CardHead) -> None:
    """It runs into the flow's margin."""
    left, top = flow.x - flow.margin, flow.y - flow.margin
    items, end = _head(head, left, top, flow.width + 2 * flow.margin, THEME.text)
    flow.items += items
    flow.y = end + 4


@lru_cache(maxsize=4)
def _head(head: CardHead, left: int, top: int, width: int, scale: float) -> tuple[list[Item], int]:
    """The items, and where they end. Faces are measured at the size of text that `scale` stands for."""
    items = list(_header(head, width))
    items += _counter(head, width - 2 * PAD, bottom(items) + 6)
    for item in items:
        item.rect.translate(left, top)
    return items, bottom(items)


def _header(head: CardHead, width: int) -> Iterator[Item]:
    usual = [max(_TAB, text_width(key.widest or key.label, 17, True) + 16) for key in head.tabs]
    cramped = text_width(head.title, 20, True) + 58 > width - sum(usual) - 4 * len(usual)
    tabs = [each - (_TAB - _NARROW_TAB) for each in usual] if cramped else usual
    first_tab = width - sum(tabs) - 4 * len(tabs)
    name = looks.label(head.title, 28, True)
    name_width = min(name.width, first_tab - 58)
    about = Face((Line(head.about.text, 16, color="#454d57"), Line(head.about.detail, 15, True)), pad=0, left=True)
    place = QRect(70 + name_width, 0, first_tab - 74 - name_width, _HEADER)
    if about.width > place.width():
        place = QRect(54, _HEADER - 4, width - 64, about.height(width) + 8)
    tint = nation_of(head.nation).tint
    yield Item(QRect(0, 0, width, max(_HEADER, place.bottom() + 1)), Face(ground=tint, radius=10))
    yield Item(QRect(10, 9, 38, 38), Face(ground=tint, drawing=symbol(head.nation), pad=2, same_in_the_dark=True))
    yield Item(QRect(54, 0, name_width, _HEADER), name)
    yield Item(place, about, name=head.about.name)
    x = first_tab
    for key, tab in zip(head.tabs, tabs, strict=True):
        face = Face((Line(key.label, 17, key.selected),), WHITE if key.selected else None)
        yield Item(QRect(x, 4, tab, TARGET), face, key.action, key.name or key.label)
        x += tab + 4


def _counter(head: CardHead, width: int, top: int) -> list[Item]:
    """The drawing beside the figures, or over them."""
    if width >= (_LARGE_BESIDE_FROM if head.large else _DRAWING_BESIDE_FROM):
        drawing = max(170, min(460, width - sum(_SIX) - 16, width * 36 // 100))
        figures = _figures(head, QRect(PAD + drawing + 16, top, width - drawing - 16, 0))
        place = QRect(PAD, top, drawing, 2 * _least_height())
    else:
        place = QRect(PAD, top, width, min(170, width // 4))
        figures = _figures(head, QRect(PAD + 4, place.bottom() + 6, width - 4, 0))
    return [*figures, Item(place, picture_face(head.picture), head.picture.action, head.picture.name)]


def _figures(head: CardHead, area: QRect) -> list[Item]:
    weights = _SIX if area.width() >= _SIX_FROM else _FOUR
    first = max(_FIRST_COLUMN, area.width() * weights[0] // sum(weights))
    rest = [(area.width() - first) * each // sum(weights[1:]) for each in weights[1:]]
    columns = list(shares([first, *rest], area.x(), area.width(), 0))
    items, y = [], area.y()
    for start in range(0, len(head.figures), len(columns)):
        line = [(_face(each), x, w - 8) for each, (x, w) in zip(head.figures[start:], columns, strict=False)]
        height = max(_least_height(), *(face.height(w) for face, _, w in line))
        items += [Item(QRect(x, y, w, height), face) for face, x, w in line if face.text]
        y += height + 5
    return items


def _least_height() -> int:
    """Of a figure with one line of small print."""
    return Face((Line("A", 14), Line("A", _VALUE), Line("A", 14))).height(100)


def _face(figure: CardFigure) -> Face:
    lines = Line(figure.caption, 14, True, MUTED), marked_line(figure.marks, _VALUE)
    return Face((*lines, Line(figure.detail, 14, color=MUTED, wrap=True)), pad=0, left=True, top=True)
