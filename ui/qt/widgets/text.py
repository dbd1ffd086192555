"""Measuring and painting a line of text. It is never parsed as markup."""

from functools import cache, lru_cache

from PySide6.QtCore import QPointF, QRect, Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QFontMetrics, QFontMetricsF, QPainter, QStaticText

from cards_data.frozen import frozen
from cards_data.signs import Mark, line_width, plain_words
from print.style import BOLD_FONT, FONT_FAMILY, INK, REGULAR_FONT
from tracker.core.memo import memoized
from ui.qt.theme import THEME

SMALLEST_TEXT = 14
_WRAPPED = Qt.TextFlag.TextWordWrap.value


@cache
def _install_fonts() -> None:
    for path in (REGULAR_FONT, BOLD_FONT):
        QFontDatabase.addApplicationFont(str(path))


@cache
def font(size: int, bold: bool = False) -> QFont:
    _install_fonts()
    made = QFont(FONT_FAMILY)
    made.setPixelSize(size)
    made.setBold(bold)
    return made


@lru_cache(maxsize=4096)
def _advance(text: str, size: int, bold: bool) -> float:
    return _metrics(size, bold).horizontalAdvance(text)


@cache
def _metrics(size: int, bold: bool) -> QFontMetricsF:
    return QFontMetricsF(font(size, bold))


def text_width(text: str, size: int, bold: bool = False) -> int:
    return int(_advance(text, size, bold) + 0.5) + 1


@lru_cache(maxsize=512)
def _glyphs(text: str, size: int, bold: bool) -> QStaticText:
    """Qt would otherwise choose and place them at every paint. It does so anew if they are painted in another font."""
    glyphs = QStaticText(text)
    glyphs.setTextFormat(Qt.TextFormat.PlainText)
    return glyphs


@lru_cache(maxsize=1024)
def ems(text: str, bold: bool) -> float:
    return QFontMetrics(font(100, bold)).horizontalAdvance(text) / 100


@lru_cache(maxsize=1024)
def _marks_in_ems(marks: tuple[Mark, ...], bold: bool) -> float:
    return line_width(marks, lambda text: ems(text, bold))


@lru_cache(maxsize=1024)
def _wrapped_height(text: str, size: int, bold: bool, width: int) -> int:
    return QFontMetrics(font(size, bold)).boundingRect(QRect(0, 0, width, 0), _WRAPPED, text).height()


@frozen
class Line:
    """Text that wraps, or else shrinks to fit and is cut short only as a last resort."""

    text: str
    size: int = 16
    bold: bool = False
    color: str = INK
    wrap: bool = False
    struck: bool = False
    marks: tuple[Mark, ...] = ()
    """The counter's figures that `text` is made of. `marked_line` sets both."""

    def pixels(self, scale: float | None = None) -> int:
        return round(self.size * (scale or THEME.text))

    @property
    def width(self) -> int:
        return self._width_at(self.pixels())

    def _width_at(self, size: int) -> int:
        if self.marks:
            return round(size * _marks_in_ems(self.marks, self.bold)) + 1
        return text_width(self.text, size, self.bold)

    def signs_fit(self, size: int, width: int) -> bool:
        """Whether it has signs, and room for them."""
        return bool(self.marks) and size * _marks_in_ems(self.marks, self.bold) <= width + 1

    def height(self, width: int, scale: float | None = None) -> int:
        size = self.pixels(scale)
        return _wrapped_height(self.text, size, self.bold, width) if self.wrap else round(size * 1.2)

    def fitted(self, width: int, scale: float | None = None) -> tuple[QFont, str]:
        largest = self.pixels(scale)
        if self.wrap:
            return font(largest, self.bold), self.text
        for size in range(largest, SMALLEST_TEXT - 1, -1):
            if self._width_at(size) <= width:
                return font(size, self.bold), self.text
        least = font(SMALLEST_TEXT, self.bold)
        return least, QFontMetrics(least).elidedText(self.text, Qt.TextElideMode.ElideRight, width)


def marked_line(marks: tuple[Mark, ...], size: int) -> Line:
    """A counter's figures, each with its sign."""
    return Line(plain_words(marks) or (" " if marks else ""), size, True, marks=marks)


@frozen
class PlacedLine:
    line: Line
    text: str
    """As much of it as fits."""
    font: QFont
    color: QColor
    place: QRect
    left: bool
    has_signs: bool

    def paint_words(self, painter: QPainter) -> None:
        if self.line.wrap or not self.text.isprintable():  # It may have line breaks.
            across = Qt.AlignmentFlag.AlignLeft if self.left else Qt.AlignmentFlag.AlignHCenter
            flags = (across | Qt.AlignmentFlag.AlignVCenter).value | Qt.TextFlag.TextDontClip.value
            painter.drawText(self.place, flags | _WRAPPED if self.line.wrap else flags, self.text)
        else:
            painter.drawStaticText(*self._typeset())

    @memoized
    def _typeset(self) -> tuple[QPointF, QStaticText]:
        """Its corner and its glyphs."""
        place, size, bold = self.place, self.font.pixelSize(), self.line.bold
        across = 0 if self.left else (place.width() - _advance(self.text, size, bold)) / 2
        down = (place.height() - _metrics(size, bold).height()) / 2
        return QPointF(place.x() + across, place.y() + down), _glyphs(self.text, size, bold)
