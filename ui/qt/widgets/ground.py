"""The rounded box that a face's text lies on."""

from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPen

_LARGEST_KEPT = 20_000
"""In square points. A larger box is usually alone of its size, and is seldom repainted whole."""


class Ground(NamedTuple):
    width: int
    height: int
    radius: int
    fill: int | None
    """As `QColor.rgba` gives it."""
    edge: int | None
    edge_width: int
    dashed: bool

    def paint(self, painter: QPainter, ratio: float) -> None:
        """Smooth corners are slow to draw, and a screen has dozens of equal boxes, so they share one image.

        At 100% they are quick to draw. At a scale such as 250% a box may begin between two pixels, and an image cannot.
        """
        if ratio > 1 and ratio.is_integer() and 0 < self.width * self.height <= _LARGEST_KEPT:
            painter.drawImage(0, 0, _image(self, int(ratio)))
        else:
            self.draw(painter)

    def draw(self, painter: QPainter) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setBrush(QBrush() if self.fill is None else QColor.fromRgba(self.fill))
        box = QRectF(0, 0, self.width, self.height)
        if self.edge is None:
            painter.setPen(Qt.PenStyle.NoPen)
        else:
            style = Qt.PenStyle.DashLine if self.dashed else Qt.PenStyle.SolidLine
            painter.setPen(QPen(QColor.fromRgba(self.edge), self.edge_width, style))
            inset = self.edge_width / 2
            box.adjust(inset, inset, -inset, -inset)
        painter.drawRoundedRect(box, self.radius, self.radius)


@lru_cache(maxsize=96)
def _image(ground: Ground, ratio: int) -> QImage:
    image = QImage(ground.width * ratio, ground.height * ratio, QImage.Format.Format_ARGB32_Premultiplied)
    image.setDevicePixelRatio(ratio)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        ground.draw(painter)
    return image
