"""A notice, and where it lies."""

from PySide6.QtCore import QRect, QSize

from print.style import INK, WHITE
from ui.nodes.actions import Dismiss
from ui.nodes.frame import Notice
from ui.qt.looks import GAP, SHADES, TARGET
from ui.qt.widgets.face import Face
from ui.qt.widgets.tap import Item
from ui.qt.widgets.text import Line

_CLEAR_OF_THE_STRIP, _ASIDE = 64, 294


def _face(notice: Notice, narrow: bool = False) -> Face:
    if notice.headline or len(notice.lines) > 1:
        large, small, pad = (19, 15, 10) if narrow else (24, 17, 18)
        reasons = (Line(words, small, color=WHITE, wrap=True) for words in notice.lines)
        return Face((Line(notice.headline, large, True, WHITE, True), *reasons), INK, WHITE, pad=pad, left=True)
    words = Line(" ".join(notice.lines), 18, color=WHITE, wrap=True)
    return Face((words,), SHADES["bad"][0] if notice.warning else INK, pad=18, turned=notice.turned)


def notice_place(notice: Notice, area: QRect, top: int | None) -> QRect:
    """At the foot of `area`, or else on the right at `top`."""
    face = _face(notice)
    width = min(face.width + 8, 900, area.width() - 4 * GAP)
    height = max(TARGET + 8, face.height(width) + 24)
    if top is not None:
        return QRect(area.width() - width - 2 * GAP, top, width, height)
    return QRect((area.width() - width) // 2, area.height() - height - _CLEAR_OF_THE_STRIP - GAP, width, height)


def notice_place_aside(notice: Notice, pane: QRect) -> QRect | None:
    """In the lower left corner of a pane, or None if it is too long for that."""
    height = max(TARGET + 8, _face(notice, True).height(_ASIDE) + 20)
    return QRect(pane.x(), pane.bottom() + 1 - height, _ASIDE, height) if height <= pane.height() * 2 // 3 else None


def notice_items(notice: Notice, size: QSize) -> list[Item]:
    return [
        Item(QRect(0, 0, size.width(), size.height()), _face(notice, size.width() == _ASIDE), Dismiss(), notice.name)
    ]
