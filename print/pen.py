"""Draw pages of marks into a PDF."""

from dataclasses import replace
from functools import cache
from io import BytesIO
from typing import Any

from PIL import Image
from reportlab import rl_config
from reportlab.lib.units import mm
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from cards_data.drawing.shapes import Drawing, Point
from print.marks import Box, Mark, Rect, Solid, Stroke, TextMark
from print.options import PAPER_SIZES, Paper
from print.pages import PrintedPage
from print.style import FILLS, INK, WHITE
from print.typeface import ASCENT, Type, composed, font

_PALE_FILLS = {"body": WHITE, "shade": WHITE, "dark": "#c4c9cf"}


def readable(picture: bytes) -> bool:
    """Whether Pillow can decode the picture."""
    try:
        with Image.open(BytesIO(picture)) as image:
            image.load()
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        return False
    return True


class Pen:
    def __init__(self, paper: Paper, title: str) -> None:
        self._output = BytesIO()
        width, self._height = PAPER_SIZES[paper]
        # Naming the first font keeps Helvetica, which is not embedded, out of the file. The stubs mistype it.
        first_font: Any = font(False).fontName
        self._canvas = Canvas(self._output, (width * mm, self._height * mm), initialFontName=first_font)
        self._canvas.setTitle(title)
        self._canvas.setAuthor("")
        self._canvas.setCreator("afvcards")
        self._canvas.setViewerPreference("PrintScaling", "None")
        self._origin = (0.0, 0.0)
        self._group: tuple[str, ...] = ()
        self._bookmarks = 0
        self._texts: dict[tuple[str, float, bool, str], str] = {}
        self.pages = 0
        self.missing: set[str] = set()
        """Characters that were asked for and that the font lacks."""

    def page(self, page: PrintedPage) -> None:
        for names, top in page.bookmarks:
            self._bookmark(names, top)
        self._canvas.setLineJoin(1)
        for x, y, marks in page.strips:
            self._origin = (x, y)
            for mark in marks:
                self._draw(mark)
        for x, y, marks in page.strips:  # A heavy edge goes over its neighbours' thin ones.
            self._origin = (x, y)
            for box in (mark for mark in marks if isinstance(mark, Box) and mark.pen > 1):
                self._draw(replace(box, fill=None))
        self._canvas.showPage()
        self.pages += 1

    def finish(self) -> bytes:
        # ASCII85 on top of the compression took a third of the time, and makes the file a quarter larger.
        usual, rl_config.useA85 = rl_config.useA85, 0
        try:
            self._canvas.save()
        finally:
            rl_config.useA85 = usual
        return self._output.getvalue()

    def _bookmark(self, names: tuple[str, ...], top: float) -> None:
        *group, title = names
        entries = [(name, 0) for name in group if tuple(group) != self._group] + [(title, len(group))]
        self._group = tuple(group)
        for name, level in entries:
            self._bookmarks += 1
            key = f"mark{self._bookmarks}"
            self._canvas.bookmarkHorizontalAbsolute(key, (self._height - top + 4) * mm)
            self._canvas.addOutlineEntry(name, key, level)

    def _at(self, x: float, y: float) -> Point:
        return (self._origin[0] + x) * mm, (self._height - self._origin[1] - y) * mm

    def _draw(self, mark: Mark) -> None:
        canvas = self._canvas
        if isinstance(mark, TextMark):
            left, foot = self._at(mark.x, mark.y + mark.style.leading * ASCENT)
            canvas.addLiteral(f"BT {left:.2f} {foot:.2f} Td {self._shown(mark.text, mark.style)} ET")
        elif isinstance(mark, Box):
            self._box(mark)
        elif isinstance(mark, Stroke) and mark.closed:
            canvas.setLineJoin(0)
            self._path(mark.points, None, mark.color, mark.pen, closed=True)
            canvas.setLineJoin(1)
        elif isinstance(mark, Stroke):
            self._path(mark.points, None, mark.color, mark.pen, closed=False)
        elif isinstance(mark, Solid):
            self._path(mark.points, mark.color, None, 0, closed=True)
        elif isinstance(mark.image, Drawing):
            self._drawing(mark.image, mark.rect, mark.outline_only)
        else:
            place = (*self._at(mark.rect.x, mark.rect.bottom), mark.rect.width * mm, mark.rect.height * mm)
            canvas.drawImage(ImageReader(BytesIO(mark.image)), *place, mask="auto", preserveAspectRatio=True)

    def _box(self, box: Box) -> None:
        if box.fill or box.edge:
            left, foot = self._at(box.rect.x, box.rect.bottom)
            path = f"{left:.2f} {foot:.2f} {box.rect.width * mm:.2f} {box.rect.height * mm:.2f} re"
            self._paint(path, box.fill, box.edge, box.pen, closed=True)

    def _shown(self, text: str, style: Type) -> str:
        """The PDF operators that show a text. Most texts recur, and `drawString` would encode each anew."""
        key = text, style.size, style.bold, style.color
        if key not in self._texts:
            face, whole, document = font(style.bold), composed(text), self._canvas._doc  # type: ignore[attr-defined]
            self.missing.update(c for c in whole if ord(c) not in face.face.charToGlyph)
            runs = (
                f"{face.getSubsetInternalName(subset, document)} {style.size:g} Tf <{codes.hex()}> Tj"
                for subset, codes in face.splitString(whole, document)
            )
            self._texts[key] = f"{_rgb(style.color)} rg {' '.join(runs)}"
        return self._texts[key]

    def _drawing(self, drawing: Drawing, rect: Rect, outline_only: bool) -> None:
        weight = min(1, max(0.45, rect.width / 110)) if rect.width > 20 else 0.15  # A small symbol needs thin lines.
        x, y, scale = drawing.fit(rect.x, rect.y, rect.width, rect.height)
        origin = self._at(x, y)
        for shape in drawing.shapes:
            fill = shape.fill and (_PALE_FILLS[shape.fill] if outline_only else FILLS[shape.fill])
            path = _lines(shape.points, origin, scale * mm)
            self._paint(path, fill, INK, weight * (0.35 if shape.fine else 0.75), closed=bool(shape.fill))

    def _path(self, points: tuple[Point, ...], fill: str | None, edge: str | None, pen: float, closed: bool) -> None:
        self._paint(_lines(points, self._at(0, 0), mm), fill, edge, pen, closed)

    def _paint(self, path: str, fill: str | None, edge: str | None, pen: float, closed: bool) -> None:
        colors = f"{_rgb(fill)} rg " if fill else ""
        if edge:
            colors += f"{_rgb(edge)} RG {pen:.2f} w "
        if fill:
            paint = "b" if edge else "f"  # Fill and stroke, or only fill.
        elif closed:
            paint = "s"  # Close and stroke.
        else:
            paint = "S"
        self._canvas.addLiteral(f"{colors}{path} {paint}")


def _lines(points: tuple[Point, ...], origin: Point, scale: float) -> str:
    """As PDF operators, which is several times as quick as reportlab's path objects."""
    left, top = origin
    numbers = [number for x, y in points for number in (left + x * scale, top - y * scale)]
    return ("%.2f %.2f m" + " %.2f %.2f l" * (len(points) - 1)) % tuple(numbers)


@cache
def _rgb(color: str | None) -> str:
    return " ".join(f"{channel / 255:.3f}" for channel in bytes.fromhex((color or INK)[1:]))
