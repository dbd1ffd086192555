"""The top of a card: its title, tabs, drawing and headline figures."""

from collections.abc import Iterator
from functools import lru_cache

from PySide6.QtCore import QRect

from cards_data.base import DOT
from cards_data.drawing.symbols import symbol
from cards_data.nations import nation_of
from print.style import MUTED, WHITE
from ui.nodes.card_head import CardHead
from ui.nodes.nodes import Figure
from ui.qt import looks
from ui.qt.layout.content import picture_face
from ui.qt.layout.flow import Flow
from ui.qt.layout.geometry import bottom, shares
from ui.qt.looks import TARGET
from ui.qt.theme import THEME
from ui.qt.widgets.face import Face, Line, text_width
from ui.qt.widgets.tap import Item

PAD = 10
_HEADER, _TAB, _NARROW_TAB, _LARGE_DRAWING = 56, 84, 60, 220
LARGE_HEAD = _HEADER + _LARGE_DRAWING + 40
"""About the most that a large head takes, in height."""


def place_card_head(flow: Flow, head: CardHead, large: bool = False) -> None:
    """It runs into the flow's margin. A `large` one gives the spare room to the drawing."""
    left, top = flow.x - flow.margin, flow.y - flow.margin
    items, end = _head(head, left, top, flow.width + 2 * flow.margin, large, THEME.text)
    flow.items += items
    flow.y = end + 4


@lru_cache(maxsize=4)
def _head(head: CardHead, left: int, top: int, width: int, large: bool, scale: float) -> tuple[list[Item], int]:
    """The items, and where they end. Faces are measured at the size of text that `scale` stands for."""
    items = list(_header(head, width))
    items += _figures(head, width - 2 * PAD, bottom(items), large)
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


def _figures(head: CardHead, width: int, top: int, large: bool) -> Iterator[Item]:
    faces = [_figure_face(figure) for figure in head.figures]
    wants = [max(f.lines[0].width, f.lines[1].width, min(118, f.lines[2].width * 6 // 10), 48) + 24 for f in faces]
    drawing = min(300, max(230, width - 24 - sum(wants)))
    across = len(faces)
    if large or sum(wants) > width - 24 - drawing:
        across = (len(faces) + 1) // 2
        # In two lines the pairs stand one over the other: gun and MG, hull and turret.
        faces, wants = faces[::2] + faces[1::2], [max(wants[n : n + 2]) for n in range(0, len(wants), 2)]
        drawing = min(width * 46 // 100 if large else min(300, width * 36 // 100), max(170, width - 24 - sum(wants)))
    columns = list(shares(wants, PAD + drawing + 24, width - drawing - 24, 0, most=190))
    least = min(_LARGE_DRAWING, drawing * 48 // 100) if large else 136
    y = top + (22 if across == len(faces) else max(12, (least - 160) // 2 + 12))
    for start in range(0, len(faces), across):
        line = list(zip(faces[start : start + across], columns, strict=False))
        height = max(face.height(w - 8) for face, (_, w) in line)
        yield from (Item(QRect(x, y, w - 8, height), face) for face, (x, w) in line)
        y += height + 8
    place = QRect(PAD + 4, top + 8, drawing, max(least, y - top - 16))
    yield Item(place, picture_face(head.picture), head.picture.action, head.picture.name)


def _figure_face(figure: Figure) -> Face:
    # A line may break between facts, but not inside a short one: "no" above "AP" reads as its opposite.
    facts = (fact.replace(" ", "\N{NO-BREAK SPACE}") if len(fact) < 12 else fact for fact in figure.detail.split(DOT))
    lines = (
        Line(figure.caption, 14, True, MUTED),
        Line(figure.value, 32, True),
        Line(DOT.join(facts), 14, color=MUTED, wrap=True),
    )
    return Face(lines, pad=0, left=True, top=True)
