"""A face is all that one box on screen looks like. Its text is painted, never parsed as markup."""

from dataclasses import dataclass
from functools import cache, lru_cache

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QFontMetrics, QImage, QPainter, QPen

from cards_data.drawing.shapes import Drawing
from print.style import BOLD_FONT, FILLS, FONT_FAMILY, INK, REGULAR_FONT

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
def text_width(text: str, size: int, bold: bool = False) -> int:
    return QFontMetrics(font(size, bold)).horizontalAdvance(text) + 1


@lru_cache(maxsize=8)
def _decoded(picture: bytes) -> QImage:
    return QImage.fromData(picture)


@lru_cache(maxsize=8)
def _scaled(picture: bytes, width: int) -> QImage:
    return _decoded(picture).scaledToWidth(width, Qt.TransformationMode.SmoothTransformation)


@dataclass(frozen=True)
class Line:
    """Text that wraps, or else shrinks to fit and is cut short only as a last resort."""

    text: str
    size: int = 16
    bold: bool = False
    color: str = INK
    wrap: bool = False
    struck: bool = False

    @property
    def width(self) -> int:
        return text_width(self.text, self.size, self.bold)

    def height(self, width: int) -> int:
        if not self.wrap:
            return round(self.size * 1.2)
        return (
            QFontMetrics(font(self.size, self.bold)).boundingRect(QRect(0, 0, width, 0), _WRAPPED, self.text).height()
        )

    def fitted(self, width: int) -> tuple[QFont, str]:
        if self.wrap:
            return font(self.size, self.bold), self.text
        sizes = range(self.size, SMALLEST_TEXT, -1)
        chosen = font(
            next((s for s in sizes if text_width(self.text, s, self.bold) <= width), SMALLEST_TEXT), self.bold
        )
        return chosen, QFontMetrics(chosen).elidedText(self.text, Qt.TextElideMode.ElideRight, width)


@dataclass(frozen=True)
class Piece:
    """A square counter or a round marker, lying in the middle of a box."""

    color: str
    disc: bool = False

    def size(self, width: int, height: int) -> tuple[int, int]:
        """Within a box of this size. In a low box it stays wide enough for a word."""
        margin, least = (4, 56) if self.disc else (6, 72)
        side = min(width, height) - margin
        return min(width - margin, max(side, least)), side

    def paint(self, painter: QPainter, rect: QRect) -> None:
        place = QRectF(0, 0, *self.size(rect.width(), rect.height()))
        place.moveCenter(QRectF(rect).center())
        radius = min(place.height() / 2, place.width() - 32) if self.disc else 4
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(self.color))
        painter.drawRoundedRect(place, radius, radius)


@dataclass(frozen=True)
class Face:
    lines: tuple[Line, ...] = ()
    ground: str | None = None
    edge: str | None = None
    edge_width: int = 1
    radius: int = 8
    pad: int = 3
    left: bool = False
    top: bool = False
    stripe: str | None = None
    drawing: Drawing | None = None
    drawing_color: str | None = None
    """Paints the drawing as a flat silhouette."""
    picture: bytes | None = None
    """Shown in place of the drawing, unless it cannot be read."""
    pieces: tuple[Piece, ...] = ()
    """They lie under the text, the last on top."""
    turned: bool = False
    """Upside down, for the player across the table."""

    @property
    def text(self) -> str:
        return " ".join(line.text for line in self._shown)

    @property
    def _shown(self) -> list[Line]:
        return [line for line in self.lines if line.text]

    @property
    def _indent(self) -> int:
        return self.pad + (10 if self.stripe else 0)

    @property
    def width(self) -> int:
        """The width at which nothing shrinks or wraps."""
        return max((line.width for line in self.lines), default=0) + self._indent + self.pad

    def room(self, width: int) -> int:
        return width - self._indent - self.pad

    def height(self, width: int) -> int:
        return sum(line.height(self.room(width)) for line in self._shown)

    def paint(self, painter: QPainter, rect: QRect) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if self.turned:
            painter.translate(QRectF(rect).center() * 2)
            painter.rotate(180)
        if self.ground or self.edge:
            painter.setBrush(QColor(self.ground or Qt.GlobalColor.transparent))
            painter.setPen(QPen(QColor(self.edge), self.edge_width) if self.edge else Qt.PenStyle.NoPen)
            inset = self.edge_width / 2 if self.edge else 0
            painter.drawRoundedRect(QRectF(rect).adjusted(inset, inset, -inset, -inset), self.radius, self.radius)
        for piece in self.pieces:
            piece.paint(painter, rect)
        if self.stripe:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(self.stripe))
            painter.drawRoundedRect(QRectF(7, 9, 5, rect.height() - 18), 2.5, 2.5)
        if self.picture and not (image := _decoded(self.picture)).isNull():
            place = QRect(QPoint(), image.size().scaled(rect.size(), Qt.AspectRatioMode.KeepAspectRatio))
            place.moveCenter(rect.center())
            painter.drawImage(place, _scaled(self.picture, round(place.width() * painter.device().devicePixelRatio())))
        elif self.drawing:
            self._paint_drawing(painter, self.drawing, rect.adjusted(self.pad, self.pad, -self.pad, -self.pad))
        room = self.room(rect.width())
        y = 0 if self.top else (rect.height() - self.height(rect.width())) // 2
        align = (
            Qt.AlignmentFlag.AlignLeft if self.left else Qt.AlignmentFlag.AlignHCenter
        ) | Qt.AlignmentFlag.AlignVCenter
        flags = align.value | Qt.TextFlag.TextDontClip.value
        for line in self._shown:
            chosen, text = line.fitted(room)
            painter.setFont(chosen)
            painter.setPen(QColor(line.color))
            painter.drawText(QRect(self._indent, y, room, line.height(room)), flags | _WRAPPED * line.wrap, text)
            if line.struck:
                length = QFontMetrics(chosen).horizontalAdvance(text) + 6
                x = self._indent + (-3 if self.left else (room - length) // 2)
                painter.fillRect(x, y + line.height(room) // 2, length, 2, QColor(line.color))
            y += line.height(room)

    def _paint_drawing(self, painter: QPainter, drawing: Drawing, rect: QRect) -> None:
        for shape in drawing.fitted(rect.x(), rect.y(), rect.width(), rect.height()):
            points = [QPointF(x, y) for x, y in shape.points]
            pen = QPen(QColor(INK), min(1, rect.width() / 220) * (0.8 if shape.fine else 1.4))
            pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
            painter.setPen(Qt.PenStyle.NoPen if self.drawing_color else pen)
            if shape.fill:
                painter.setBrush(QColor(self.drawing_color or FILLS[shape.fill]))
                painter.drawPolygon(points)
            else:
                painter.drawPolyline(points)
