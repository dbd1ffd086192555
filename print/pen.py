"""Drawing on a PDF in millimetres from the top left of the page. Text is always drawn as plain text."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from io import BytesIO
from typing import Any

from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.units import mm
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from cards_data.base import DOT
from cards_data.drawing.shapes import Drawing
from print.style import BOLD_FONT, FILLS, INK, REGULAR_FONT, Paper

MARGIN = 10.0
_PAPERS = {"a4": A4, "letter": LETTER}


@cache
def _font(bold: bool) -> TTFont:
    path = BOLD_FONT if bold else REGULAR_FONT
    font = TTFont(path.stem, str(path))
    pdfmetrics.registerFont(font)
    return font


@dataclass(frozen=True)
class Type:
    size: float
    bold: bool = False
    color: str = INK

    @property
    def leading(self) -> float:
        return self.size * 1.2 / mm

    def width(self, text: str) -> float:
        return _font(self.bold).stringWidth(text, self.size) / mm

    def wrap(self, text: str, width: float) -> list[str]:
        """Lines no wider than `width`. A word that is too long by itself is broken."""
        lines = [""]
        for word in self._pieces(text, width):
            joined = f"{lines[-1]} {word}".strip()
            if self.width(joined) <= width:
                lines[-1] = joined
            else:
                lines[-1:] = [lines[-1].removesuffix(" ·"), word.removeprefix("·")]
        return [each for each in lines if each]

    def _pieces(self, text: str, width: float) -> Iterator[str]:
        """What a line may not break inside: a listed fact ("no AP") where it fits, else a word."""
        for place, fact in enumerate(text.split(DOT)):
            yield from ["·"] * bool(place)
            yield from [fact] if self.width(fact) <= width else self._words(fact, width)

    def _words(self, text: str, width: float) -> Iterator[str]:
        for word in text.split():
            while self.width(word) > width and len(word) > 1:
                cut = next((n for n in range(len(word) - 1, 1, -1) if self.width(word[:n]) <= width), 1)
                yield word[:cut]
                word = word[cut:]
            yield word

    def shrunk(self, text: str, width: float, smallest: float = 7) -> "Type":
        """This type, made smaller if need be for `text` to fit."""
        size = self.size * min(1, (width - 0.01) / max(self.width(text), 0.01))
        return Type(max(smallest, size), self.bold, self.color)


class Pen:
    def __init__(self, paper: Paper, title: str) -> None:
        self._output = BytesIO()
        # Naming the first font keeps Helvetica, which is not embedded, out of the file. The stubs mistype it.
        first_font: Any = _font(False).fontName
        self._canvas = Canvas(self._output, pagesize=_PAPERS[paper], initialFontName=first_font)
        self._canvas.setTitle(title)
        self._canvas.setAuthor("")
        self._canvas.setCreator("afvcards")
        self.width, self.height = (side / mm for side in _PAPERS[paper])
        self.missing: set[str] = set()
        """Characters that were asked for and that the font lacks."""

    def _at(self, x: float, y: float) -> tuple[float, float]:
        return x * mm, (self.height - y) * mm

    def text(self, x: float, top: float, text: str, style: Type, align: float = 0) -> None:
        """One line. `align` is the share of it that lies left of x: 0.5 centres it."""
        font = _font(style.bold)
        self.missing.update(c for c in text if ord(c) not in font.face.charToGlyph)
        self._canvas.setFont(font.fontName, style.size)
        self._canvas.setFillColor(style.color)
        self._canvas.drawString(*self._at(x - align * style.width(text), top + style.leading * 0.79), text)

    def lines(self, x: float, top: float, lines: list[str], style: Type, align: float = 0) -> float:
        """Several lines; returns where the next would go."""
        for each in lines:
            self.text(x, top, each, style, align)
            top += style.leading
        return top

    def box(
        self, x: float, top: float, width: float, height: float, fill: str | None, edge: str | None, pen: float = 0.5
    ) -> None:
        self._canvas.setFillColor(fill or INK)
        self._canvas.setStrokeColor(edge or INK)
        self._canvas.setLineWidth(pen)
        self._canvas.roundRect(
            *self._at(x, top + height), width * mm, height * mm, mm, stroke=int(bool(edge)), fill=int(bool(fill))
        )

    def drawing(self, drawing: Drawing, x: float, top: float, width: float, height: float) -> None:
        self._canvas.setStrokeColor(INK)
        self._canvas.setLineJoin(1)
        for shape in drawing.fitted(x, top, width, height):
            path = self._canvas.beginPath()
            path.moveTo(*self._at(*shape.points[0]))
            for point in shape.points[1:]:
                path.lineTo(*self._at(*point))
            if shape.fill:
                path.close()
                self._canvas.setFillColor(FILLS[shape.fill])
            self._canvas.setLineWidth(0.35 if shape.fine else 0.7)
            self._canvas.drawPath(path, stroke=1, fill=int(bool(shape.fill)))

    def bookmark(self, title: str, key: str) -> None:
        self._canvas.bookmarkPage(key)
        self._canvas.addOutlineEntry(title, key)

    def end_page(self) -> None:
        self._canvas.showPage()

    def finish(self) -> bytes:
        self._canvas.save()
        return self._output.getvalue()
