"""A PDF as images, for the preview and the printer. pdfium is used from Qt's thread alone."""

import pypdfium2
from PySide6.QtGui import QImage


class Pdf:
    def __init__(self, content: bytes) -> None:
        self._document = pypdfium2.PdfDocument(content)
        self.pages = len(self._document)
        self.size: tuple[float, float] = self._document.get_page_size(0)
        """In points."""

    def image(self, page: int, scale: float) -> QImage:
        """`scale` is pixels to the point."""
        bitmap = self._document[page].render(scale=scale, rev_byteorder=True)
        rows = bytes(bitmap.buffer)
        return QImage(rows, bitmap.width, bitmap.height, bitmap.stride, QImage.Format.Format_RGB888).copy()
