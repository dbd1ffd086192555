"""The embedded typeface: measuring text in millimetres, and breaking it into lines."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache

from reportlab.lib.units import mm
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from cards_data.base import DOT
from cards_data.frozen import frozen
from print.style import BOLD_FONT, INK, REGULAR_FONT

ASCENT = 0.79
"""The share of a line's height that lies above its baseline."""
_WORDS = re.compile(r"\(?notes? \S{1,5}(?!\S)|\S+")
_SHORT_FACT = 18
"""A listed fact of up to this many characters is not broken: "no" above "AP" reads as its opposite."""


@cache
def font(bold: bool) -> TTFont:
    """The regular or bold font, registered with reportlab."""
    path = BOLD_FONT if bold else REGULAR_FONT
    loaded = TTFont(path.stem, str(path))
    pdfmetrics.registerFont(loaded)
    return loaded


def composed(text: str) -> str:
    """With each accent joined to its letter, which is how the font has them."""
    return unicodedata.normalize("NFC", text)


@lru_cache(maxsize=65536)
def _width(text: str, bold: bool) -> float:
    return font(bold).stringWidth(composed(text), 1) / mm


@frozen
class Type:
    size: float
    bold: bool = False
    color: str = INK

    @property
    def leading(self) -> float:
        return self.size * 1.2 / mm

    def width(self, text: str) -> float:
        return _width(text, self.bold) * self.size

    def widest_word(self, text: str) -> float:
        return max(map(self.width, text.split()), default=0)

    def wrap(self, text: str, width: float) -> list[str]:
        """Lines no wider than `width`. Text is never shrunk or cut short."""
        if text and self.width(text) <= width and text.split(" ") == text.split():  # As most do.
            return [text]
        lines = [""]
        for piece in self.pieces(text, width):
            joined = f"{lines[-1]} {piece}".strip()
            if self.width(joined) <= width:
                lines[-1] = joined
            else:
                lines[-1:] = [lines[-1].removesuffix(" ·"), piece.removeprefix("·")]
        return [line for line in lines if line]

    def pieces(self, text: str, width: float) -> Iterator[str]:
        """What a line may not break inside. A word that is too long by itself is broken."""
        facts = text.split(DOT)
        for place, fact in enumerate(facts):
            if place > 0:
                yield "·"
            whole = len(facts) > 1 and len(fact) <= _SHORT_FACT and self.width(fact) <= width
            for word in [fact] if whole else _WORDS.findall(fact):
                while self.width(word) > width and len(word) > 1:
                    cut = next((n for n in range(2, len(word)) if self.width(word[:n]) > width), len(word)) - 1
                    yield word[:cut]
                    word = word[cut:]
                yield word
