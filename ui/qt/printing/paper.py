"""A PDF as images: for the preview, and page by page for the printer. pdfium is used from Qt's thread alone."""

import pypdfium2
from PySide6.QtCore import QObject, QRectF, QTimer, Signal
from PySide6.QtGui import QImage, QPageSize, QPainter
from PySide6.QtPrintSupport import QPrinter

from print.options import Paper

_POINTS_PER_INCH, _PRINTER_DPI = 72, 300
_PAGE_SIZES = {"a4": QPageSize.PageSizeId.A4, "letter": QPageSize.PageSizeId.Letter}


class Pdf:
    def __init__(self, content: bytes) -> None:
        self.content = content
        self._document = pypdfium2.PdfDocument(content)
        self.pages = len(self._document)
        self.size: tuple[float, float] = self._document.get_page_size(0)
        """In points."""

    def image(self, page: int, scale: float) -> QImage:
        """`scale` is pixels to the point."""
        bitmap = self._document[page].render(scale=scale, rev_byteorder=True)
        rows = bytes(bitmap.buffer)
        return QImage(rows, bitmap.width, bitmap.height, bitmap.stride, QImage.Format.Format_RGB888).copy()


def printer_for(paper: Paper, title: str, pages: int) -> QPrinter:
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setDocName(title)
    printer.setPageSize(QPageSize(_PAGE_SIZES[paper]))
    printer.setFullPage(True)  # Otherwise Qt shrinks the page into the printer's margins.
    printer.setFromTo(1, pages)
    return printer


class Spooler(QObject):
    """Sends one page at a time, and lets the window breathe between them."""

    progressed = Signal(int, int)
    sent = Signal(int)
    failed = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._timer = QTimer(self, interval=0)
        self._timer.timeout.connect(self._next_page)
        self._job: tuple[Pdf, QPrinter, QPainter, list[int]] | None = None
        self._done = 0

    @property
    def busy(self) -> bool:
        return self._job is not None

    def start(self, pdf: Pdf, printer: QPrinter) -> None:
        some = printer.printRange() == QPrinter.PrintRange.PageRange
        pages = [page for page in range(pdf.pages) if not some or printer.pageRanges().contains(page + 1)]
        pages *= 1 if printer.supportsMultipleCopies() else printer.copyCount()
        painter = QPainter()
        if not pages:
            self.failed.emit(f"There is no such page: this has {pdf.pages}.")
        elif not painter.begin(printer):
            self.failed.emit(f"Cannot print to {_name(printer)}: it cannot be reached or written.")
        else:
            self._job, self._done = (pdf, printer, painter, pages), 0
            self._timer.start()

    def cancel(self) -> None:
        if self._job:
            self._job[1].abort()
            self._close()

    def _close(self) -> bool:
        self._timer.stop()
        job, self._job = self._job, None
        return job is not None and job[2].end() and job[1].printerState() != QPrinter.PrinterState.Error

    def _next_page(self) -> None:
        if not self._job:
            return
        pdf, printer, painter, pages = self._job
        turned = self._done == 0 or printer.newPage()
        if turned:
            # At true size from the paper's corner, whatever paper was chosen in the dialog.
            width, height = (side * printer.resolution() / _POINTS_PER_INCH for side in pdf.size)
            painter.drawImage(
                QRectF(0, 0, width, height), pdf.image(pages[self._done], _PRINTER_DPI / _POINTS_PER_INCH)
            )
            self._done += 1
        if turned and self._done < len(pages):
            self.progressed.emit(self._done, len(pages))
        elif self._close() and turned:
            self.sent.emit(len(pages))
        else:
            self.failed.emit(f"Printing to {_name(printer)} stopped after {self._done} of {len(pages)} pages.")


def _name(printer: QPrinter) -> str:
    return printer.outputFileName() or printer.printerName() or "the printer"
