"""The sizes and colors of each layout."""

from dataclasses import replace

from cards_data.frozen import frozen
from print.marks import Box, Rect
from print.options import Layout, Options
from print.style import INK, TONES, WHITE
from print.typeface import Type
from tracker.core.view import Tone

WIDTH = 184.0
"""Of every card, on either paper: A4 less the margins and the cut marks."""
PAD = 2.0
INNER = Rect(PAD, 0, WIDTH - 2 * PAD)
GREY = "#454d57"
"""The palest text. It is still dark on a black and white printer."""
EDGE = "#7b8590"
SMALLEST = Type(7, color=GREY)


@frozen
class Look:
    size: float
    """Of figures, track labels and special rules, in points."""
    small: float
    """Of captions and of what to look up."""
    title: float
    value: float
    drawings: tuple[tuple[float, float], ...]
    """The box of a drawing that has all the figures beside it. The first is used."""
    box: float
    """The least width of a track's box."""
    last_box: float
    row: float
    large_drawing: tuple[float, float] | None = None
    """In place of that, the box of a drawing that has half of them under it."""
    ink_saving: bool = False

    def type(self, bold: bool = False, color: str = INK) -> Type:
        return Type(self.size, bold, color)

    def ground(self, color: str) -> str | None:
        return None if self.ink_saving else color

    def toned(self, rect: Rect, tone: Tone) -> tuple[Box, str]:
        """A box and the color of its text. With no color, trouble shows by the weight of the edge."""
        ground, ink = TONES[tone]
        if self.ink_saving or tone == "quiet":
            pen = {"warn": 1.3, "bad": 2.2}.get(tone, 0.5)
            return Box(rect, None, INK if pen > 1 else EDGE, pen), GREY if tone in ("quiet", "gone") else INK
        return Box(rect, ground, INK if tone == "warn" else EDGE, 1.3 if tone == "warn" else 0.5), (
            WHITE if ink == WHITE else INK
        )


# A half-inch counter is 12.7 mm across, and a 5/8-inch one 15.9 mm.
# A drawing's box holds the largest type at 1:100, or at 1:200.
_LOOKS: dict[Layout, Look] = {
    "counters": Look(
        size=10, small=9, title=20, value=17, drawings=(), box=13.2, last_box=16.5, row=16, large_drawing=(107, 47)
    ),
    "compact": Look(size=8, small=7, title=15, value=13, drawings=((53.5, 23.5),), box=9, last_box=11, row=6.4),
}


def look_for(options: Options) -> Look:
    """The sizes of the chosen layout."""
    return replace(_LOOKS[options.layout], ink_saving=options.ink_saving)
