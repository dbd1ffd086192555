"""The top of a card: its title, tabs, drawing and headline figures."""

from collections.abc import Iterator, Mapping
from functools import partial

from PySide6.QtCore import QRect

from cards_data.base import DOT, dotted
from cards_data.drawing.symbols import symbol
from cards_data.drawing.vehicle import drawing_of
from cards_data.listing import Figure
from cards_data.nations import nation_of
from cards_data.schema import VehicleType
from print.style import MUTED, WHITE
from tracker.asl.views.card_type import TypeView
from ui.qt import looks
from ui.qt.board import Item, bottom, shares
from ui.qt.face import Face, Line, text_width
from ui.qt.looks import TARGET
from ui.qt.screens.page import Page
from ui.qt.tap import Action

PAD = 10
_HEADER, _TAB, _NARROW_TAB, _LARGE_DRAWING = 56, 84, 60, 220
LARGE_HEAD = _HEADER + _LARGE_DRAWING + 40
"""About the most that a large head takes, in height."""


def card_head(
    page: Page,
    view: TypeView,
    width: int,
    tabs: Mapping[str, Action],
    active: str = "",
    remark: str = "",
    large: bool = False,
) -> list[Item]:
    """`large` is for a page with room to spare, which then goes to the drawing."""
    items = list(_header(view, width, tabs, active, remark))
    return [*items, *_figures(page, view, width - 2 * PAD, bottom(items), large)]


def _header(view: TypeView, width: int, tabs: Mapping[str, Action], active: str, remark: str) -> Iterator[Item]:
    cramped = text_width(view.title, 20, True) + 58 > width - len(tabs) * (_TAB + 4)
    tab = _NARROW_TAB if cramped else _TAB
    first_tab = width - len(tabs) * (tab + 4)
    name = looks.label(view.title, 28, True)
    name_width = min(name.width, first_tab - 58)
    remarks = dotted(remark, view.origin, view.warning)
    about = Face((Line(view.subtitle, 16, color="#454d57"), Line(remarks, 15, True)), pad=0, left=True)
    place = QRect(70 + name_width, 0, first_tab - 74 - name_width, _HEADER)
    if about.width > place.width():
        place = QRect(54, _HEADER - 4, width - 64, about.height(width) + 8)
    tint = nation_of(view.nation).tint
    yield Item(QRect(0, 0, width, max(_HEADER, place.bottom() + 1)), Face(ground=tint, radius=10))
    yield Item(QRect(10, 9, 38, 38), Face(ground=tint, drawing=symbol(view.nation), pad=2, same_in_the_dark=True))
    yield Item(QRect(54, 0, name_width, _HEADER), name)
    yield Item(place, about, name="About the card")
    for index, (title, action) in enumerate(tabs.items()):
        face = Face((Line(title, 17, title == active),), WHITE if title == active else None)
        yield Item(QRect(first_tab + index * (tab + 4), 4, tab, TARGET), face, action)


def _figures(page: Page, view: TypeView, width: int, top: int, large: bool) -> Iterator[Item]:
    faces = [figure_face(figure) for figure in view.figures]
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
    height = max(least, y - top - 16)
    art = Face(drawing=drawing_of(view.card), picture=page.desk.own.picture(view.card.id))
    yield Item(QRect(PAD + 4, top + 8, drawing, height), art, partial(_offer_picture, page, view.card), "Drawing")


def _offer_picture(page: Page, card: VehicleType) -> None:
    from ui.qt.screens.picture import offer_picture

    offer_picture(page, card)


def figure_face(figure: Figure) -> Face:
    # A line may break between facts, but not inside a short one: "no" above "AP" reads as its opposite.
    facts = (fact.replace(" ", "\N{NO-BREAK SPACE}") if len(fact) < 12 else fact for fact in figure.detail.split(DOT))
    lines = (
        Line(figure.caption.upper(), 14, True, MUTED),
        Line(figure.value, 32, True),
        Line(DOT.join(facts), 14, color=MUTED, wrap=True),
    )
    return Face(lines, pad=0, left=True, top=True)
