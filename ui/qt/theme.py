"""The theme and the size of text. Screens name the light theme's colors, which turn dark as they are painted."""

from dataclasses import dataclass
from functools import cache

from PySide6.QtGui import QColor

from cards_data.nations import NATIONS
from print.style import INK, MUTED, RULE, TONES, WHITE

_DARK_GROUNDS = {
    WHITE: "#22262c",
    INK: "#3d4550",
    "#eef0f2": "#14171b",
    "#f1f3f5": "#2f353d",
    "#363c45": "#262b32",
    TONES["warn"][0]: "#704a00",
    "#dcefe1": "#23392a",
    "#b9e0c3": "#24552f",
    "#82c795": "#1d7336",
}
_DARK_INKS = {INK: "#eef0f2", MUTED: "#bcc4ce", RULE: "#4a525c"}


@dataclass
class Theme:
    dark: bool = False
    text: float = 1.0
    """What every size of text is multiplied by, where there is room."""

    def ground(self, color: str) -> QColor:
        return _darkened(color, True) if self.dark else _color(color)

    def piece(self, color: str) -> QColor:
        """A black marker would be lost on a dark track."""
        return QColor("#646f7d") if self.dark and color == INK else QColor(color)

    def ink(self, color: str) -> QColor:
        """For text and edges."""
        return _darkened(color, False) if self.dark else _color(color)


THEME = Theme()
"""The one in force. A process has one window."""


@cache
def _color(name: str) -> QColor:
    return QColor(name)


@cache
def _darkened(name: str, is_ground: bool) -> QColor:
    color = QColor(name)
    if known := (_DARK_GROUNDS if is_ground else _DARK_INKS).get(name):
        return QColor(known)
    if is_ground and (nation := next((each for each in NATIONS.values() if each.tint == name), None)):
        return QColor(nation.dark_tint)
    hue, saturation, lightness = max(0, color.hslHueF()), color.hslSaturationF(), color.lightnessF()
    if is_ground:  # A pale ground keeps its hue. A strong one already suits white text.
        return QColor.fromHslF(hue, min(saturation, 0.62), 0.23) if lightness > 0.65 else color
    return QColor.fromHslF(hue, saturation, 0.8) if lightness < 0.6 else color
