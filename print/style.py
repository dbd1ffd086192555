"""The typeface and colours that paper and screen share. Importing this loads no PDF library."""

from pathlib import Path

from cards_data.drawing.shapes import Fill
from tracker.view import Tone

FONT_FAMILY = "Roboto Condensed"
REGULAR_FONT = Path(__file__).parent / "fonts" / "RobotoCondensed-Regular.ttf"
BOLD_FONT = REGULAR_FONT.with_name("RobotoCondensed-Bold.ttf")

INK = "#1d2127"
MUTED = "#58616c"
RULE = "#cfd4da"
WHITE = "#ffffff"
RED = "#b3261e"

TONES: dict[Tone, tuple[str, str]] = {
    # Ground, then text.
    "quiet": (WHITE, MUTED),
    "note": ("#d5e7fb", INK),
    "warn": ("#ffd98a", INK),
    "bad": (RED, WHITE),
    "gone": ("#e4e6e9", MUTED),
}
FILLS: dict[Fill, str] = {"body": "#f8f9fa", "shade": "#dde1e6", "dark": "#3a4048"}
