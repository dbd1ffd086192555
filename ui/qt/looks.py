"""The faces that the screens share."""

from cards_data.drawing.shapes import Drawing, box
from print.style import INK, MUTED, RULE, TONES, WHITE
from tracker.core.view import Tone
from ui.qt.theme import THEME
from ui.qt.widgets.face import Face
from ui.qt.widgets.text import Line

TARGET = 48
"""No target is smaller than this, either way."""
GAP = 8

DESK = "#eef0f2"
KEY = "#f1f3f5"
BAR_KEY = "#363c45"
BAR_MUTED = "#b4bcc6"

SHADES: dict[str, tuple[str, str]] = {
    # Ground, then text.
    **{str(tone): colors for tone, colors in TONES.items()},
    "fair": ("#dcefe1", INK),
    "good": ("#b9e0c3", INK),
    "best": ("#82c795", INK),
}
PANEL = Face(ground=WHITE, edge=RULE, radius=10)
MENU_ICON = Drawing(tuple(box(0, 10, y, 1.3, "dark") for y in (0, 3.6, 7.2)))


def style_sheet() -> str:
    """For the text fields."""
    ground, ink, muted, rule = THEME.ground(WHITE).name(), *(THEME.ink(each).name() for each in (INK, MUTED, RULE))
    return f"""
    QLineEdit, QPlainTextEdit {{
        background: {ground}; color: {ink}; placeholder-text-color: {muted};
        border: 2px solid {rule}; border-radius: 8px; padding: 0 10px; min-height: {TARGET - 4}px;
    }}
    QLineEdit:focus, QPlainTextEdit:focus {{ border-color: {ink}; }}
    """


def tile_edge(tone: str, selected: bool) -> str | None:
    """The color of a tile's edge. A shaded tile has none unless it is selected."""
    if selected:
        return INK
    return RULE if tone == "quiet" else None


def key_colors(role: str, tone: str, selected: bool, live: bool) -> tuple[str, str, str | None]:
    """A key's ground, text and edge."""
    if selected or role == "tile":
        ground, ink = SHADES[tone]
        edge = tile_edge(tone, selected)
        return ground, INK if tone == "quiet" else ink, edge
    if not live:
        return WHITE, MUTED, KEY
    if role in ("primary", "letter"):
        return INK, WHITE, None
    if role == "faint":
        return WHITE, MUTED, RULE
    return WHITE if role == "large" else KEY, INK, RULE


def group_title(title: str, wrap: bool = False) -> Face:
    return label(title, 14 if wrap else 15, True, MUTED, wrap)


def label(text: str, size: int = 16, bold: bool = False, color: str = INK, wrap: bool = False) -> Face:
    return Face((Line(text, size, bold, color, wrap),), pad=0, left=True)


def toned(lines: tuple[Line, ...], tone: Tone) -> Face:
    return Face(lines, TONES[tone][0], RULE if tone == "quiet" else None)


def field(caption: str, value: str, wanting: bool = False, empty: bool = False) -> Face:
    """A setting that a tap changes. One that still wants an answer stands out, and an empty one recedes."""
    shown = Line(value, 19, color=MUTED) if empty and not wanting else Line(value, 19, True)
    lines = (Line(caption, 14, color=INK if wanting else MUTED), shown)
    return Face(lines, TONES["warn"][0] if wanting else WHITE, None if wanting else RULE, pad=12, left=True)
