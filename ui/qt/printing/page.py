"""The page for printing: the choices, a preview, and the ways out to a file or a printer."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QHideEvent
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QDialog

from cards_data.base import counted
from print.style import INK, MUTED, TONES
from tracker.storage import files
from ui.qt import bar, looks
from ui.qt.board import Item, bottom, grid, on_panel
from ui.qt.chooser import Group
from ui.qt.face import Face, Line
from ui.qt.looks import GAP, TARGET
from ui.qt.printing.maker import Maker
from ui.qt.printing.paper import Pdf, Spooler, printer_for
from ui.qt.printing.preview import Preview
from ui.qt.printing.subjects import Subject, either
from ui.qt.screens.page import Desk, Page

_CHOICES, _PAD, _GAP, _STEP = 440, 12, 4, 72


class PrintPage(Page):
    def __init__(self, desk: Desk, subject: Subject) -> None:
        super().__init__(desk)
        self._subject = subject
        self._options = desk.paperwork.options
        self._pdf: Pdf | None = None
        self._number = 0
        self._progress = (0, 0)
        self._trouble = ""
        self._bar = self.board(self._arrange_bar)
        self._choices = self.board(self._arrange_choices)
        self._status = self.board(self._arrange_status)
        self._preview = Preview(self)
        self._maker, self._spooler = Maker(self), Spooler(self)
        self._maker.made.connect(self._made)
        self._spooler.sent.connect(self._sent)
        for worker in (self._maker, self._spooler):
            worker.progressed.connect(self._progressed)
            worker.failed.connect(self._failed)
        self._choose()

    def place(self, area: QRect) -> None:
        self._bar.setGeometry(0, 0, self.width(), bar.HEIGHT)
        area = area.adjusted(0, bar.HEIGHT, 0, 0)
        if self.portrait:
            height = min(bottom(self._arrange_choices(QSize(area.width(), 0))), area.height() * 2 // 5)
            choices, rest = QRect(area.x(), area.y(), area.width(), height), area.adjusted(0, height + GAP, 0, 0)
        else:
            choices, rest = QRect(area.x(), area.y(), _CHOICES, area.height()), area.adjusted(_CHOICES + GAP, 0, 0, 0)
        self._choices.setGeometry(choices)
        self._status.setGeometry(rest.x(), rest.y(), rest.width(), TARGET)
        self._preview.setGeometry(rest.adjusted(0, TARGET + GAP, 0, 0))

    def refresh(self) -> None:
        self._preview.show_page((self._pdf, self._number) if self._pdf else None)
        super().refresh()

    @property
    def busy(self) -> bool:
        return self._maker.busy or self._spooler.busy

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():  # Left or closed, as opposed to minimized.
            self._maker.cancel()
            self._spooler.cancel()

    # Making the PDF

    def _choose(self, **changes: object) -> None:
        self._spooler.cancel()
        self._options = self._options.model_copy(update=changes)
        self.desk.paperwork.keep(self._options)
        self._pdf, self._number, self._progress, self._trouble = None, 0, (0, 0), ""
        self._maker.start(self._subject.job(self._options, str(self.desk.own.path.parent)))
        self.refresh()

    def _progressed(self, done: int, count: int) -> None:
        self._progress = (done, count)
        self._status.refresh()

    def _made(self, content: bytes, warning: str) -> None:
        self._pdf = Pdf(content)
        if warning:
            self.desk.notice.warn(warning)
        self.refresh()

    def _failed(self, reason: str) -> None:
        self._trouble = "No PDF was made"
        self.desk.notice.warn(reason)
        self.refresh()

    def _cancel(self) -> None:
        self._maker.cancel()
        self._spooler.cancel()
        self._trouble = "Cancelled"
        self.refresh()

    # The ways out

    def _save(self, pdf: Pdf) -> None:
        def write(path: Path) -> None:
            files.write_pdf(path, pdf.content)
            self.desk.notice.say(f"Wrote {path.name} ({counted(pdf.pages, 'page')}). Print it at 100%.")

        options = self._options
        name = (
            self._subject.name + " roster" * options.roster + " match-ups" * options.matchups + " blank" * options.blank
        )
        self.desk.paperwork.ask_file("Save the PDF", "pdf", write, save_as=name)

    def _ask_printer(self, pdf: Pdf) -> None:
        printer = printer_for(self._options.paper, self._subject.name, pdf.pages)
        dialog = QPrintDialog(printer, self.window())
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.setMinMax(1, pdf.pages)
        dialog.finished.connect(partial(self._send, pdf, printer))
        QDialog.open(dialog)  # PySide hides the plain `open` of a print dialog.

    def _send(self, pdf: Pdf, printer: QPrinter, accepted: int) -> None:
        if accepted:
            self._progress = (0, 0)
            self._spooler.start(pdf, printer)
            self.refresh()

    def _sent(self, pages: int) -> None:
        self.desk.notice.say(f"Sent {counted(pages, 'page')} to the printer.")
        self.refresh()

    # The boards

    def _arrange_bar(self, size: QSize) -> Iterator[Item]:
        pdf = None if self._spooler.busy else self._pdf
        keys = [
            bar.Button("Save PDF", "", partial(self._save, pdf) if pdf else None, 130),
            bar.Button("Printer", "", partial(self._ask_printer, pdf) if pdf else None, 130),
        ]
        return bar.page_bar(size, "Print", self._subject.name, self.desk.uncover, keys)

    def _groups(self) -> list[Group]:
        options, choose = self._options, self._choose
        own = self._subject.groups(options, choose)
        layouts = {"For counters": "counters", "Compact": "compact"}
        places = {"On the card": "card", "On its back": "back", "None": "none"}
        general = [
            *[
                either("Layout", "layout", layouts, options, choose),
                either("Gunnery", "gunnery", places, options, choose),
            ]
            * self._subject.has_cards(options),
            either("Paper", "paper", {"A4": "a4", "Letter": "letter"}, options, choose),
            either("Ink", "ink_saving", {"Colour": False, "Ink-saving": True}, options, choose),
        ]
        return sorted([*own, *general], key=lambda group: group.title == "Which cards")

    def _arrange_choices(self, size: QSize) -> list[Item]:
        items: list[Item] = []
        for group in self._groups():
            y, indent = bottom(items) + (GAP if items else _PAD), 92
            items.append(Item(QRect(_PAD, y, indent - _GAP, TARGET), looks.label(group.title, 16, True, MUTED)))
            line = QRect(_PAD + indent, y, size.width() - 2 * _PAD - indent, TARGET)
            narrowest = max(max(key.width for key in group.keys) * 15 // 17, line.width() // len(group.keys) - _GAP)
            for key, rect in zip(group.keys, grid(len(group.keys), line, narrowest, _GAP), strict=True):
                items.append(Item(rect, key.face, key.action, f"{group.title}: {key.label}"))
        return on_panel(size, items)

    def _arrange_status(self, size: QSize) -> Iterator[Item]:
        width = min(size.width(), 480)
        line = QRect((size.width() - width) // 2, 0, width, TARGET)
        last = QRect(line.right() + 1 - 110, 0, 110, TARGET)
        if self.busy:
            done, count = self._progress
            doing = "Making the PDF" if self._maker.busy else "Printing"
            track = line.adjusted(0, 0, -last.width() - GAP, 0)
            yield Item(track, looks.PANEL)
            yield Item(
                QRect(track.x(), 0, track.width() * done // max(1, count), TARGET), Face(ground=TONES["note"][0])
            )
            yield Item(track, Face((Line(doing + f": {done} of {count}" * (count > 1), 17),)), name="Progress")
            yield Item(last, looks.button("Cancel"), self._cancel)
        elif pdf := self._pdf:
            words = Face((Line(f"Page {self._number + 1} of {pdf.pages}", 18, True, INK),))
            yield Item(line.adjusted(_STEP, 0, -_STEP, 0), words, name="Page")
            for x, step, sign, name in ((line.x(), -1, "‹", "Previous"), (line.right() + 1 - _STEP, 1, "›", "Next")):
                turn = partial(self._turn, (self._number + step) % pdf.pages)
                if pdf.pages > 1:
                    yield Item(QRect(x, 0, _STEP, TARGET), looks.button(sign, size=26), turn, f"{name} page")
        else:
            yield Item(line.adjusted(0, 0, -last.width() - GAP, 0), Face((Line(self._trouble, 17, color=MUTED),)))
            yield Item(last, looks.button("Try again"), self._choose)

    def _turn(self, number: int) -> None:
        self._number = number
        self.refresh()
