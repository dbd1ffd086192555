"""The faces that the screens share."""

from cards_data.drawing.shapes import Drawing, box
from print.style import INK, MUTED, RULE, TONES, WHITE
from tracker.core.view import Tone
from ui.qt.face import SMALLEST_TEXT, Face, Line, text_width
from ui.qt.theme import THEME

TARGET = 48
"""No target is smaller than this, either way."""
GAP = 8

DESK = "#eef0f2"
KEY = "#f1f3f5"
BAR_KEY = "#363c45"
BAR_MUTED = "#b4bcc6"

PANEL = Face(ground=WHITE, edge=RULE, radius=10)
MENU_ICON = Drawing(tuple(box(0, 10, y, 1.3, "dark") for y in (0, 3.6, 7.2)))


def style_sheet() -> str:
    """For the few stock widgets: the text fields and Qt's own file dialog."""
    ground, ink, muted, rule = THEME.ground(WHITE).name(), *(THEME.ink(each).name() for each in (INK, MUTED, RULE))
    return f"""
    QLineEdit, QPlainTextEdit {{
        background: {ground}; color: {ink}; placeholder-text-color: {muted};
        border: 2px solid {rule}; border-radius: 8px; padding: 0 10px; min-height: {TARGET - 4}px;
    }}
    QLineEdit:focus, QPlainTextEdit:focus {{ border-color: {ink}; }}
    QFileDialog QPushButton, QFileDialog QToolButton {{ min-width: {TARGET}px; min-height: {TARGET}px; }}
    QFileDialog QComboBox, QFileDialog QAbstractItemView::item {{ min-height: {TARGET}px; }}
    """


def button(text: str, selected: bool = False, tone: Tone = "note", size: int = 17) -> Face:
    ground, ink = TONES[tone] if selected else (KEY, INK)
    ink = INK if ink == MUTED else ink
    return Face((Line(text, size, True, ink),), ground, INK if selected else RULE, 2 if selected else 1, pad=8)


def primary(text: str, detail: str = "", size: int = 19) -> Face:
    return Face((Line(text, size, True, WHITE), Line(detail, 15, color=BAR_MUTED)), INK, pad=14)


def entry(
    text: str, detail: str, stripe: str | None = None, selected: bool = False, plain: bool = False, width: int = 0
) -> Face:
    """A line of a list: a name over its particulars. A name that cannot shrink into `width` takes two lines."""
    too_long = 0 < width < text_width(text, SMALLEST_TEXT, True) + 30
    name = Line(text, SMALLEST_TEXT, True, wrap=True) if too_long else Line(text, 18, True)
    lines = (name, Line(detail, 14, color=MUTED))
    if selected:
        return Face(lines, WHITE, INK, 2, pad=10, left=True, stripe=stripe)
    return Face(lines, None if plain else WHITE, None if plain else RULE, pad=10, left=True, stripe=stripe)


def label(text: str, size: int = 16, bold: bool = False, color: str = INK, wrap: bool = False) -> Face:
    return Face((Line(text, size, bold, color, wrap),), pad=0, left=True)


def toned(lines: tuple[Line, ...], tone: Tone) -> Face:
    return Face(lines, TONES[tone][0], RULE if tone == "quiet" else None)


def field(caption: str, value: str, wanting: bool = False) -> Face:
    """A setting that a tap changes. One that still wants an answer stands out."""
    lines = (Line(caption, 14, color=INK if wanting else MUTED), Line(value, 19, True))
    return Face(lines, TONES["warn"][0] if wanting else WHITE, None if wanting else RULE, pad=12, left=True)
