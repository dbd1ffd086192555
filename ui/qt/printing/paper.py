"""Sending a PDF to a printer, at true size."""

from PySide6.QtCore import QRectF, Qt, QTimer
from PySide6.QtGui import QPageSize, QPainter
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QDialog, QWidget

from print.options import Paper
from ui.app.platform import Cancel, PdfListener
from ui.qt.printing.pdf import Pdf

_POINTS_PER_INCH, _PRINTER_DPI = 72, 300
_PAGE_SIZES = {"a4": QPageSize.PageSizeId.A4, "letter": QPageSize.PageSizeId.Letter}


def print_pdf(window: QWidget, pdf: bytes, title: str, paper: Paper, listener: PdfListener) -> Cancel:
    """Ask which printer, and print. The listener hears nothing if the player leaves the dialog."""
    document = Pdf(pdf)
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setDocName(title)
    printer.setPageSize(QPageSize(_PAGE_SIZES[paper]))
    printer.setFullPage(True)  # Otherwise Qt shrinks the page into the printer's margins.
    printer.setFromTo(1, document.pages)
    spooler = Spooler(document, printer, listener)
    dialog = QPrintDialog(printer, window)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setMinMax(1, document.pages)
    # A lambda, unlike a bound method, keeps the spooler and so the printer alive for as long as the dialog is.
    dialog.finished.connect(lambda accepted: spooler.start() if accepted else None)
    QDialog.open(dialog)  # PySide hides the plain `open` of a print dialog.
    return spooler.cancel


class Spooler:
    """Sends one page at a time, and lets the window handle events between them."""

    def __init__(self, pdf: Pdf, printer: QPrinter, listener: PdfListener) -> None:
        self._pdf, self._printer, self._listener = pdf, printer, listener
        self._painter = QPainter()
        self._timer = QTimer(interval=0)
        self._timer.timeout.connect(self._next_page)
        self._pages: list[int] = []
        self._done = 0
        self._cancelled = False

    def start(self) -> None:
        """Print the pages and copies that the printer is set to, unless cancelled meanwhile."""
        if self._cancelled:
            return
        printer, self._pages = self._printer, list(range(self._pdf.pages))
        if printer.printRange() == QPrinter.PrintRange.PageRange:
            self._pages = [page for page in self._pages if printer.pageRanges().contains(page + 1)]
        if not printer.supportsMultipleCopies():
            self._pages *= printer.copyCount()
        if not self._pages:
            self._listener.failed(f"There is no such page: this has {self._pdf.pages}.")
        elif not self._painter.begin(printer):
            self._listener.failed(f"Cannot print to {self._name()}: it cannot be reached or written.")
        else:
            self._timer.start()
            self._listener.progressed(0, len(self._pages))

    def cancel(self) -> None:
        self._cancelled = True
        if self._painter.isActive():
            self._printer.abort()
            self._close()

    def _close(self) -> bool:
        """Returns whether the printer took all that it was sent."""
        self._timer.stop()
        return self._painter.end() and self._printer.printerState() != QPrinter.PrinterState.Error

    def _next_page(self) -> None:
        count = len(self._pages)
        turned = self._done == 0 or self._printer.newPage()
        if turned:
            # At true size from the paper's corner, whatever paper was chosen in the dialog.
            width, height = (side * self._printer.resolution() / _POINTS_PER_INCH for side in self._pdf.size)
            image = self._pdf.image(self._pages[self._done], _PRINTER_DPI / _POINTS_PER_INCH)
            self._painter.drawImage(QRectF(0, 0, width, height), image)
            self._done += 1
        if turned and self._done < count:
            self._listener.progressed(self._done, count)
        elif self._close() and turned:
            self._listener.printed(count)
        else:
            self._listener.failed(f"Printing to {self._name()} stopped after {self._done} of {count} pages.")

    def _name(self) -> str:
        return self._printer.outputFileName() or self._printer.printerName() or "the printer"
