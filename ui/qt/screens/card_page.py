"""One card of a game: its head, and under it a row of boxes for each vehicle, the gunnery or the notes."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache, partial

from PySide6.QtCore import QRect, QSize

from cards_data.base import DOT
from cards_data.frozen import frozen
from print.style import INK, MUTED, TONES, WHITE
from tracker.asl.model.force import CardInPlay
from tracker.asl.views.card import CardView, StatusCell, StatusColumn, StatusRow
from ui.qt import looks
from ui.qt.board import Item, bottom, shares
from ui.qt.face import Face, Line, text_width
from ui.qt.looks import BAR_MUTED, TARGET
from ui.qt.screens.asl import AslScreen
from ui.qt.screens.card_head import LARGE_HEAD, PAD, card_head
from ui.qt.screens.card_notes import card_notes
from ui.qt.tap import Action

_LETTER, _CELL_GAP, _ROW_GAP, _HEADINGS, _ROOMY_ROW = 54, 3, 6, 26, 76


@frozen
class CardPage:
    screen: AslScreen
    sheet: CardInPlay
    view: CardView
    size: QSize

    @property
    def _tab(self) -> str:
        tab = self.screen.play.place.get("tab", "")
        return tab if tab in ("notes", "gunnery") else "status"

    def items(self) -> list[Item]:
        view, width = self.view, self.size.width()
        tabs: dict[str, Action] = {
            "Status": partial(self.screen.play.go, tab="status"),
            "Gunnery": partial(self.screen.play.go, tab="gunnery"),
            "Notes": partial(self.screen.play.go, tab="notes"),
            "Options": lambda: self.screen.choosers.offer_card(self.sheet),
        }
        rows = len(view.rows) * ((TARGET if self.sheet.trucks else _ROOMY_ROW) * max(1, len(self._lines())) + _ROW_GAP)
        large = LARGE_HEAD + _HEADINGS + rows <= self.size.height() and self._tab != "gunnery"
        items = card_head(self.screen, view, width, tabs, self._tab.title(), view.in_this_game, large)
        top = bottom(items) + 4
        if self._tab == "gunnery":
            from ui.qt.screens.gunnery_tab import gunnery_tab

            return [*items, *gunnery_tab(self.screen, self.sheet, width, top)]
        return [*items, *(card_notes(self.screen, view, width, top) if self._tab == "notes" else self._rows(top))]

    def _offer_vehicle(self, vehicle_id: str) -> None:
        self.screen.choosers.offer_vehicle(vehicle_id)

    def _offer_box(self, vehicle_id: str, title: str, tracks: tuple[str, ...]) -> None:
        self.screen.choosers.offer_box(vehicle_id, title, tracks)

    def _lines(self) -> list[list[tuple[int, int, int]]]:
        """For each line of a vehicle's row: (column, x, width). A row that is too wide folds into several."""
        left = PAD + _LETTER + _ROW_GAP
        width = self.size.width() - left - PAD
        wants = [_wanted(column) for column in self.view.columns]
        for count in range(1, len(wants) + 1):
            each = -(-len(wants) // count)
            parts = [range(start, min(start + each, len(wants))) for start in range(0, len(wants), each)]
            if all(sum(wants[n] + _CELL_GAP for n in part) <= width for part in parts):
                break
        else:
            return []
        return [
            [
                (n, *span)
                for n, span in zip(part, shares([wants[n] for n in part], left, width, _CELL_GAP, 240), strict=True)
            ]
            for part in parts
        ]

    def _rows(self, y: int) -> Iterator[Item]:
        left = PAD + _LETTER + _ROW_GAP
        lines = self._lines() or [[]]
        folded = len(lines) > 1
        if not folded:
            for n, x, width in lines[0]:
                yield Item(
                    QRect(x, y, width, _HEADINGS), Face((Line(self.view.columns[n].title, 15, True, MUTED),), pad=0)
                )
        y += 8 if folded else _HEADINGS
        gap = 2 * _ROW_GAP if folded else _ROW_GAP
        remarks = looks.label("\n".join(self.view.remarks), 16, wrap=True)
        room = self.size.width() - 2 * PAD
        fitting = (self.size.height() - y - PAD + gap - remarks.height(room)) // len(self.view.rows) - gap
        height = max(
            TARGET + 8 * folded,
            min(TARGET if self.sheet.trucks else 84, (fitting + _CELL_GAP) // len(lines) - _CELL_GAP),
        )
        whole = (height + _CELL_GAP) * len(lines) - _CELL_GAP
        right = max((x + width for line in lines for _, x, width in line), default=left + 240)
        for row in self.view.rows:
            about = partial(self._offer_vehicle, row.vehicle)
            yield Item(QRect(PAD, y, _LETTER, whole), _letter(row), about, row.name)
            if row.fate:
                face = looks.toned((Line(row.fate, 19, True, MUTED),), "gone")
                yield Item(QRect(left, y, right - left, whole), face, about, f"{row.name}: Fate")
            for down, line in enumerate([] if row.fate else lines):
                for n, x, width in line:
                    if cell := row.cells[n]:
                        title = self.view.columns[n].title
                        offer = partial(self._offer_box, row.vehicle, title, cell.tracks)
                        rect = QRect(x, y + down * (height + _CELL_GAP), width, height)
                        yield Item(rect, _cell(cell, title * folded, width, height), offer, f"{row.name}: {title}")
            y += whole + gap
        if self.view.remarks:
            yield Item(QRect(PAD, y, room, remarks.height(room)), remarks, name="Remarks")


def _wanted(column: StatusColumn) -> int:
    return max(TARGET + 4, text_width(column.longest, 16, True) + 8, text_width(column.title, 15, True) + 2)


def _letter(row: StatusRow) -> Face:
    lines = (
        Line(row.letter, 24, True, WHITE),
        Line(row.remark or f"{row.points} VP", 14, color=WHITE if row.remark or row.fate else BAR_MUTED),
    )
    return Face(lines, "#58616c" if row.fate else INK, pad=0)


@lru_cache(maxsize=512)
def _cell(cell: StatusCell, caption: str, width: int, height: int) -> Face:
    ink = TONES[cell.tone][1]
    text = Line(cell.text, 19, cell.tone != "quiet", ink)
    small = [Line(caption, 14, color=ink), Line(cell.remark, 14, color=ink)]
    troubles = cell.text.split(DOT)
    if len(troubles) > 1 and text_width(text.text, 16, text.bold) > width - 6:
        # Several troubles at once go on lines of their own, in place of the small print.
        while len(troubles) > (room := height // 17):
            pair = min(range(len(troubles) - 1), key=lambda n: len(troubles[n] + troubles[n + 1]))
            if text_width(joined := ", ".join(troubles[pair : pair + 2]), 14, True) > width - 6:
                troubles = cell.text.split(DOT)
                troubles[room - 1 :] = [f"{len(troubles) - room + 1} more"]
            else:
                troubles[pair : pair + 2] = [joined]
        return looks.toned(
            tuple(Line(part, 14 if len(troubles) > 2 else 17, True, ink) for part in troubles), cell.tone
        )
    if caption and cell.remark:
        both = replace(text, text=f"{cell.figure} {cell.remark}".strip(), size=17)
        if text_width(both.text, 14, both.bold) <= width - 8:
            return looks.toned((small[0], both), cell.tone)
        text = replace(text, size=16)
    return looks.toned((small[0], text, small[1]), cell.tone)
