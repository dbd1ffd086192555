"""A face is all that one box on screen looks like."""

from collections.abc import Iterator
from functools import lru_cache

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFontMetrics,
    QImage,
    QPainter,
    QPen,
)

from cards_data.drawing.shapes import Drawing
from cards_data.frozen import frozen
from cards_data.signs import BASELINE, set_in_line
from print.style import FILLS, INK, RED
from tracker.core.memo import last_memoized
from ui.qt.theme import THEME
from ui.qt.widgets.ground import Ground
from ui.qt.widgets.text import Line, PlacedLine, ems


@lru_cache(maxsize=8)
def _decoded(picture: bytes) -> QImage:
    return QImage.fromData(picture)


@lru_cache(maxsize=8)
def _scaled(picture: bytes, width: int) -> QImage:
    return _decoded(picture).scaledToWidth(width, Qt.TransformationMode.SmoothTransformation)


@frozen
class Chit:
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
        painter.setBrush(THEME.piece(self.color))
        painter.drawRoundedRect(place, radius, radius)


@frozen
class _Prepared:
    """What painting a face needs, for one size and theme."""

    ground: Ground | None
    lines: tuple[PlacedLine, ...]


@frozen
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
    pieces: tuple[Chit, ...] = ()
    """They lie under the text, the last on top."""
    turned: bool = False
    """Upside down, for the player across the table."""
    same_in_the_dark: bool = False
    """For a die or a flag, whose colors mean something."""
    dashed: bool = False
    tight: bool = False
    """Its lines have next to no space between them."""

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

    def height(self, width: int, scale: float | None = None) -> int:
        return sum(self._line_height(line, self.room(width), scale) for line in self._shown)

    def _line_height(self, line: Line, room: int, scale: float | None) -> int:
        return line.pixels(scale) + 1 if self.tight else line.height(room, scale)

    def scale(self, rect: QRect) -> float:
        """Enlarged text gives way in a box that is too low for it."""
        scale = THEME.text
        while scale > 1 and self.height(rect.width(), scale) > rect.height():
            scale = max(1, scale - 0.05)
        return scale

    def color(self, name: str, ground: bool = False) -> QColor:
        if self.same_in_the_dark:
            return QColor(name)
        return THEME.ground(name) if ground else THEME.ink(name)

    def paint(self, painter: QPainter, rect: QRect) -> None:
        """`rect` is the whole of what the painter paints on."""
        prepared, ratio = self._prepared(rect, THEME.text, THEME.dark), painter.device().devicePixelRatio()
        if prepared.ground:
            prepared.ground.paint(painter, ratio)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if self.turned:
            painter.translate(QRectF(rect).center() * 2)
            painter.rotate(180)
        for piece in self.pieces:
            piece.paint(painter, rect)
        if self.stripe:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(self.stripe))
            painter.drawRoundedRect(QRectF(7, 9, 5, rect.height() - 18), 2.5, 2.5)
        if self.picture and not (image := _decoded(self.picture)).isNull():
            place = QRect(QPoint(), image.size().scaled(rect.size(), Qt.AspectRatioMode.KeepAspectRatio))
            place.moveCenter(rect.center())
            painter.drawImage(place, _scaled(self.picture, round(place.width() * ratio)))
        elif self.drawing:
            painter.drawImage(rect.topLeft(), _drawn(self, rect.width(), rect.height(), ratio, THEME.dark))
        for each in prepared.lines:
            painter.setFont(each.font)
            painter.setPen(each.color)
            if each.has_signs:
                self._paint_marks(painter, each.line, each.place.y(), each.place.height())
            else:
                each.paint_words(painter)
            if each.line.struck:
                length = QFontMetrics(each.font).horizontalAdvance(each.text) + 6
                x = self._indent + (-3 if self.left else (each.place.width() - length) // 2)
                painter.fillRect(x, each.place.y() + each.place.height() // 2, length, 2, each.color)

    @last_memoized
    def _prepared(self, rect: QRect, text_scale: float, dark: bool) -> _Prepared:
        """A closing panel uncovers dozens of faces that have not changed. The last two arguments are the theme's."""
        fill = self.color(self.ground, True).rgba() if self.ground else None
        edge = self.color(self.edge).rgba() if self.edge else None
        ground = Ground(rect.width(), rect.height(), self.radius, fill, edge, self.edge_width, self.dashed)
        return _Prepared(ground if self.ground or self.edge else None, tuple(self._placed_lines(rect)))

    def _placed_lines(self, rect: QRect) -> Iterator[PlacedLine]:
        room, scale = self.room(rect.width()), self.scale(rect)
        y = 0 if self.top else (rect.height() - self.height(rect.width(), scale)) // 2
        for line in self._shown:
            (chosen, text), height = line.fitted(room, scale), self._line_height(line, room, scale)
            has_signs = line.signs_fit(chosen.pixelSize(), room)
            place = QRect(self._indent, y, room, height)
            yield PlacedLine(line, text, chosen, self.color(line.color), place, self.left, has_signs)
            y += height

    def _paint_marks(self, painter: QPainter, line: Line, y: int, height: int) -> None:
        """From the left, in the painter's font."""
        em = painter.font().pixelSize()
        foot = y + round(height / 2 + BASELINE * em)
        for offset, mark, sign in set_in_line(line.marks, lambda text: ems(text, line.bold)):
            left, color = self._indent + offset * em, self.color(RED if mark.red else line.color)
            painter.setPen(color)
            painter.drawText(QPointF(left + sign.text_x * em, foot), mark.text)
            for trace in sign.traces:
                points = [QPointF(left + across * em, foot + (down - BASELINE) * em) for across, down in trace.points]
                pen = QPen(color, max(1, trace.pen * em), c=Qt.PenCapStyle.FlatCap, j=Qt.PenJoinStyle.MiterJoin)
                painter.setPen(pen if trace.pen else Qt.PenStyle.NoPen)
                painter.setBrush(Qt.BrushStyle.NoBrush if trace.pen else color)
                if trace.closed:
                    painter.drawPolygon(points)
                else:
                    painter.drawPolyline(points)

    def paint_drawing(self, painter: QPainter, rect: QRect) -> None:
        for shape in self.drawing.fitted(rect.x(), rect.y(), rect.width(), rect.height()) if self.drawing else ():
            points = [QPointF(x, y) for x, y in shape.points]
            pen = QPen(self.color(INK), min(1, rect.width() / 220) * (0.8 if shape.fine else 1.4))
            pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
            painter.setPen(Qt.PenStyle.NoPen if self.drawing_color else pen)
            if shape.fill:
                painter.setBrush(self.color(self.drawing_color or FILLS[shape.fill], not self.drawing_color))
                painter.drawPolygon(points)
            else:
                painter.drawPolyline(points)


@lru_cache(maxsize=32)
def _drawn(face: Face, width: int, height: int, ratio: float, dark: bool) -> QImage:
    """A panel may uncover a vehicle at every tap, and its hundreds of shapes are slow to draw."""
    image = QImage(round(width * ratio), round(height * ratio), QImage.Format.Format_ARGB32_Premultiplied)
    image.setDevicePixelRatio(ratio)
    image.fill(Qt.GlobalColor.transparent)
    if not image.isNull():
        with QPainter(image) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            face.paint_drawing(painter, QRect(face.pad, face.pad, width - 2 * face.pad, height - 2 * face.pad))
    return image
