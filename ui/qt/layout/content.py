"""Text, figures and pictures."""

from dataclasses import replace

from PySide6.QtCore import QRect

from print.style import INK, MUTED, RED, RULE, WHITE
from ui.nodes.nodes import Divider, Picture, Readout, Text
from ui.qt import looks
from ui.qt.layout.flow import Flow
from ui.qt.looks import SHADES
from ui.qt.widgets.face import Face
from ui.qt.widgets.tap import Item
from ui.qt.widgets.text import Line

_TEXT = {
    # Size, bold, color and the room above.
    "title": (52, True, INK, 16),
    "heading": (20, True, INK, 6),
    "lead": (19, False, INK, 0),
    "body": (17, False, INK, 0),
    "strong": (17, True, INK, 2),
    "aside": (15, False, MUTED, 0),
    "answer": (28, True, INK, 6),
    "caution": (16, True, RED, 0),
}
_VALUE_SIZES = {"small": 20, "large": 32, "huge": 60}
_PICTURE_HEIGHTS = {"small": 76, "large": 150}


def place_text(flow: Flow, text: Text) -> None:
    if not text.text:
        return
    if text.role == "flag":
        ground, ink = SHADES[text.tone]
        edge = RULE if text.tone == "quiet" else None
        face = Face((Line(text.text, 18, True, ink, wrap=True),), ground, edge, pad=12, left=True)
        flow.put(face, max(looks.TARGET, face.height(flow.width) + 20), text.name)
        return
    if text.role == "prompt":
        face = looks.label(text.text, 16, True, RED if text.tone == "bad" else INK, wrap=True)
        flow.put(face, max(2 * Line(" ", 16).height(0) + 2, face.height(flow.width)), text.name, gap=0)
        return
    size, bold, color, above = _TEXT[text.role]
    if flow.items and flow.items[0].rect.y() < flow.y:
        flow.y += above
    flow.put(looks.label(text.text, size, bold, color, wrap=True), name=text.name)


def figure_face(figure: Readout, left: bool = False) -> Face:
    ground, ink, muted = None, INK, MUTED
    if figure.tone == "quiet":
        ground = looks.DESK
    elif figure.tone:
        ground, ink = SHADES[figure.tone]
        muted = ink
    lines = (
        Line(figure.caption, 14 if figure.size == "small" else 15, True, muted),
        Line(figure.value, _VALUE_SIZES[figure.size], True, ink),
        Line(figure.detail, 14 if figure.size == "small" else 15, color=muted, wrap=True),
    )
    return Face(lines, ground, pad=10 if ground and left else 3, left=left)


def place_readout(flow: Flow, figure: Readout) -> None:
    face = figure_face(figure, left=True)
    flow.put(face, face.height(flow.width) + (16 if face.ground else 0), figure.name)
    flow.items[-1] = replace(flow.items[-1], action=figure.action)


def picture_face(picture: Picture) -> Face:
    if isinstance(picture.art, bytes):
        square = picture.size == "square"
        return Face(ground=WHITE if square else None, picture=picture.art, pad=0, same_in_the_dark=square)
    return Face(drawing=picture.art)


def place_picture(flow: Flow, picture: Picture) -> None:
    height = _PICTURE_HEIGHTS.get(picture.size, min(flow.width, 320))
    width = height if picture.size == "square" else flow.width
    rect = QRect(flow.x + (flow.width - width) // 2, flow.y, width, height)
    flow.items.append(Item(rect, picture_face(picture), picture.action, picture.name))
    flow.y += height + 6


def place_divider(flow: Flow, divider: Divider) -> None:
    flow.y += 4
    flow.put(Face(ground=RULE, radius=0), 1, gap=9)
