"""The typeface and colors that paper and screen share. Importing this loads no PDF library."""

from pathlib import Path

from cards_data.drawing.shapes import FILLS as FILLS
from cards_data.drawing.shapes import INK as INK
from tracker.core.view import Tone

FONT_FAMILY = "Roboto Condensed"
REGULAR_FONT = Path(__file__).parent / "fonts" / "RobotoCondensed-Regular.ttf"
BOLD_FONT = REGULAR_FONT.with_name("RobotoCondensed-Bold.ttf")

MUTED = "#58616c"
RULE = "#cfd4da"
WHITE = "#ffffff"
RED = "#b3261e"

TONES: dict[Tone, tuple[str, str]] = {
    # Background color, then text color.
    "quiet": (WHITE, MUTED),
    "note": ("#d5e7fb", INK),
    "warn": ("#ffd98a", INK),
    "bad": (RED, WHITE),
    "gone": ("#e4e6e9", MUTED),
}
