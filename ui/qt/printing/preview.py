"""One page of a PDF, as large as it fits."""

from PySide6.QtCore import QRect
from PySide6.QtGui import QColor, QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from print.style import RULE
from ui.qt.printing.pdf import Pdf


class Preview(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAccessibleName("Preview")
        self._page: tuple[Pdf, int] | None = None
        self._image = QImage()

    def show_page(self, page: tuple[Pdf, int] | None) -> None:
        if page != self._page:
            self._page, self._image = page, QImage()
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._page:
            return
        pdf, number = self._page
        scale = min((self.width() - 2) / pdf.size[0], (self.height() - 2) / pdf.size[1])
        width, height = (round(side * scale) for side in pdf.size)
        if abs(self._image.width() - width * self.devicePixelRatio()) > 2:
            self._image = pdf.image(number, scale * self.devicePixelRatio())
            self._image.setDevicePixelRatio(self.devicePixelRatio())
        place = QRect((self.width() - width) // 2, 1, width, height)
        with QPainter(self) as painter:
            painter.setClipRect(place.adjusted(-1, -1, 1, 1))
            painter.fillRect(place.adjusted(-1, -1, 1, 1), QColor(RULE))
            painter.drawImage(place.topLeft(), self._image)
