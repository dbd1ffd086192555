"""The head of a vehicle's panel: its title, its drawing and its counter's figures."""

from PySide6.QtCore import QRect

from cards_data.nations import nation_of
from print.style import MUTED
from ui.nodes.counter_head import CounterHead
from ui.qt import looks
from ui.qt.layout.flow import Flow
from ui.qt.layout.keys import GAP, key_item, wanted
from ui.qt.looks import TARGET
from ui.qt.widgets.face import Face
from ui.qt.widgets.tap import Item
from ui.qt.widgets.text import Line, marked_line, text_width

_BODY, _DRAWING = 84, 170


def place_counter_head(flow: Flow, head: CounterHead) -> None:
    """With no title, its keys stand before the drawing, which gives way to them."""
    drawing = QRect(flow.x, flow.y, min(_DRAWING, flow.width * 2 // 5), _BODY)
    if head.title:
        _place_title(flow, head)
        drawing.moveTop(flow.y)
    else:
        for key in head.keys:
            flow.items.append(key_item(key, QRect(drawing.x(), flow.y + (_BODY - TARGET) // 2, wanted(key), TARGET)))
            drawing.setLeft(drawing.x() + wanted(key) + GAP)
    lines = (
        *(marked_line(marks, 21) for marks in head.figures),
        Line(head.detail, 14, color=MUTED),
        Line(head.small_print, 14, True),
    )
    words = QRect(drawing.right() + 9, flow.y, flow.x + flow.width - drawing.right() - 10, _BODY)
    flow.items.append(Item(drawing, Face(drawing=head.drawing, picture=head.picture)))
    flow.items.append(Item(words, Face(lines, pad=3, left=True), name=head.name))
    flow.y += _BODY


def _place_title(flow: Flow, head: CounterHead) -> None:
    """It runs into the margin."""
    edge = max(0, flow.margin - 1)
    band = QRect(flow.x - edge, flow.y - edge, flow.width + 2 * edge, TARGET + GAP)
    flow.items.append(Item(band, Face(ground=nation_of(head.nation).tint)))
    right = band.right() + 1 - GAP // 2
    keys: list[Item] = []
    for key in reversed(head.keys):
        right -= wanted(key)
        keys.insert(0, key_item(key, QRect(right, band.y() + GAP // 2, wanted(key), TARGET)))
        right -= GAP
    title = QRect(band.x() + 10, band.y(), right - band.x() - 10, band.height())
    name = looks.label(head.title, 23, True)
    if text_width(head.title, 16, True) > name.room(title.width()):  # Its letter comes last, and must show.
        name = looks.label(head.title, 15, True, wrap=True)
    flow.items += [Item(title, name), *keys]
    flow.y = band.bottom() + 1
