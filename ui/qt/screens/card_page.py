"""One card: its title, drawing and figures, and a row of boxes for each vehicle."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial

from PySide6.QtCore import QRect, QSize

from cards_data.base import DOT, dotted
from cards_data.drawing.symbols import symbol
from cards_data.drawing.vehicle import drawing_of
from cards_data.listing import Figure
from cards_data.nations import nation_of
from print.style import INK, MUTED, TONES, WHITE
from tracker.asl.card_view import CardView, Cell, Column, Row
from tracker.asl.force import ROWS_ON_A_CARD, Sheet
from ui.qt import looks
from ui.qt.board import Item, bottom, shares
from ui.qt.face import Face, Line, text_width
from ui.qt.looks import TARGET
from ui.qt.screens.asl import AslScreen

_PAD, _HEADER, _LETTER, _CELL_GAP, _ROW_GAP, _HEADINGS = 10, 56, 54, 3, 6, 26
_TAB = 92


@dataclass(frozen=True)
class CardPage:
    screen: AslScreen
    sheet: Sheet
    view: CardView
    size: QSize

    @property
    def _tab(self) -> str:
        return "notes" if self.screen.play.place.get("tab") == "notes" else "status"

    def items(self) -> list[Item]:
        items = list(self._header())
        items += self._figures(bottom(items))
        return [*items, *(self._notes if self._tab == "notes" else self._rows)(bottom(items) + 4)]

    def _header(self) -> Iterator[Item]:
        view, width = self.view, self.size.width()
        nation = nation_of(view.card.nation)
        tabs = width - 3 * (_TAB + 4)
        name = looks.label(view.title, 28, True)
        name_width = min(name.width, tabs - 58)
        side = f"{view.side} side" if view.side != nation.name else ""
        remarks = dotted(side, "Elite" * view.elite, view.warning)
        about = Face((Line(view.subtitle, 16, color="#454d57"), Line(remarks, 15, True)), pad=0, left=True)
        place = QRect(70 + name_width, 0, tabs - 74 - name_width, _HEADER)
        if about.width > place.width():
            place = QRect(54, _HEADER - 4, width - 64, about.height(width) + 8)
        yield Item(QRect(0, 0, width, max(_HEADER, place.bottom() + 1)), Face(ground=nation.tint, radius=10))
        yield Item(QRect(12, 11, 34, 34), Face(drawing=symbol(nation), drawing_color=INK))
        yield Item(QRect(54, 0, name_width, _HEADER), name)
        yield Item(place, about)
        actions = {
            "Status": partial(self.screen.play.go, tab="status"),
            "Notes": partial(self.screen.play.go, tab="notes"),
            "Options": partial(self.screen.offer_card, self.sheet),
        }
        for index, (title, action) in enumerate(actions.items()):
            active = title.lower() == self._tab
            face = Face((Line(title, 17, active),), WHITE if active else None)
            yield Item(QRect(tabs + index * (_TAB + 4), 4, _TAB, TARGET), face, action)

    def _figures(self, top: int) -> Iterator[Item]:
        faces = [_figure(figure) for figure in self.view.figures]
        wants = [max(f.lines[0].width, f.lines[1].width, min(118, f.lines[2].width * 6 // 10), 48) + 24 for f in faces]
        width = self.size.width() - 2 * _PAD
        drawing = min(300, max(230, width - 24 - sum(wants)))
        across = len(faces)
        if sum(wants) > width - 24 - drawing:
            drawing, across = min(300, width * 36 // 100), (len(faces) + 1) // 2
            # In two lines the pairs stand one over the other: gun and MG, hull and turret.
            faces, wants = faces[::2] + faces[1::2], [max(wants[n : n + 2]) for n in range(0, len(wants), 2)]
        columns = list(shares(wants, _PAD + drawing + 24, width - drawing - 24, 0, most=190))
        y = top + (22 if across == len(faces) else 12)
        for start in range(0, len(faces), across):
            line = list(zip(faces[start : start + across], columns, strict=False))
            height = max(face.height(w - 8) for face, (_, w) in line)
            yield from (Item(QRect(x, y, w - 8, height), face) for face, (x, w) in line)
            y += height + 8
        height = max(136, y - top - 16)
        yield Item(QRect(_PAD + 4, top + 8, drawing, height), Face(drawing=drawing_of(self.view.card)), name="Drawing")

    def _lines(self, width: int) -> list[list[tuple[int, int, int]]]:
        """For each line of a vehicle's row: (column, x, width). A row that is too wide folds into several."""
        wants = [_wanted(column) for column in self.view.columns]
        for count in range(1, len(wants) + 1):
            each = -(-len(wants) // count)
            parts = [range(start, min(start + each, len(wants))) for start in range(0, len(wants), each)]
            if all(sum(wants[n] + _CELL_GAP for n in part) <= width for part in parts):
                break
        else:
            return []
        left = _PAD + _LETTER + _ROW_GAP
        return [
            [
                (n, *span)
                for n, span in zip(part, shares([wants[n] for n in part], left, width, _CELL_GAP, 240), strict=True)
            ]
            for part in parts
        ]

    def _rows(self, y: int) -> Iterator[Item]:
        left = _PAD + _LETTER + _ROW_GAP
        lines = self._lines(self.size.width() - left - _PAD) or [[]]
        folded = len(lines) > 1
        if not folded:
            for n, x, width in lines[0]:
                yield Item(
                    QRect(x, y, width, _HEADINGS), Face((Line(self.view.columns[n].title, 15, True, MUTED),), pad=0)
                )
        y += 8 if folded else _HEADINGS
        gap = 2 * _ROW_GAP if folded else _ROW_GAP
        fitting = (self.size.height() - y - _PAD + gap) // ROWS_ON_A_CARD - gap
        height = max(TARGET + 8 * folded, min(84, (fitting + _CELL_GAP) // len(lines) - _CELL_GAP))
        whole = (height + _CELL_GAP) * len(lines) - _CELL_GAP
        right = max((x + width for line in lines for _, x, width in line), default=left + 240)
        for row in self.view.rows:
            about = partial(self.screen.offer_vehicle, row.vehicle)
            yield Item(QRect(_PAD, y, _LETTER, whole), _letter(row), about, row.name)
            if row.fate:
                face = looks.toned((Line(row.fate, 19, True, MUTED),), "gone")
                yield Item(QRect(left, y, right - left, whole), face, about, f"{row.name}: Fate")
            for down, line in enumerate([] if row.fate else lines):
                for n, x, width in line:
                    if cell := row.cells[n]:
                        title = self.view.columns[n].title
                        offer = partial(self.screen.offer, f"{row.name}{DOT}{title}", cell.choices)
                        rect = QRect(x, y + down * (height + _CELL_GAP), width, height)
                        yield Item(rect, _cell(cell, title * folded, rect), offer, f"{row.name}: {title}")
            y += whole + gap

    def _notes(self, top: int) -> Iterator[Item]:
        width = self.size.width() - 40
        side_by_side = width > 900
        column = (width - 32) // 2 if side_by_side else width
        y = top + 8
        yield Item(QRect(20, y, column, 30), looks.label("Special rules", 19, True))
        y += 34
        for note in self.view.notes:
            face = looks.label(note, 17, wrap=True)
            yield Item(QRect(20, y, column, face.height(column)), face)
            y += face.height(column) + 10
        x, y = (52 + column, top + 8) if side_by_side else (20, y + 8)
        yield Item(QRect(x, y, column, 30), looks.label("Full listing", 19, True))
        y += 34
        for line in self.view.listing:
            texts = (
                (looks.label(line.caption, 16, True, MUTED, True), 0, 164),
                (looks.label(line.value, 16, wrap=True), 170, column - 170),
            )
            for face, indent, room in texts:
                yield Item(QRect(x + indent, y, room, face.height(room)), face)
            y += max(face.height(room) for face, _, room in texts) + 7


def _figure(figure: Figure) -> Face:
    # A line may break between facts, but not inside a short one: "no" above "AP" reads as its opposite.
    facts = (fact.replace(" ", "\N{NO-BREAK SPACE}") if len(fact) < 12 else fact for fact in figure.detail.split(DOT))
    lines = (
        Line(figure.caption.upper(), 14, True, MUTED),
        Line(figure.value, 32, True),
        Line(DOT.join(facts), 14, color=MUTED, wrap=True),
    )
    return Face(lines, pad=0, left=True, top=True)


def _wanted(column: Column) -> int:
    return max(TARGET + 4, text_width(column.longest, 16, True) + 8, text_width(column.title, 15, True) + 2)


def _letter(row: Row) -> Face:
    lines = (Line(row.letter, 26, True, WHITE), Line(row.remark, 14, color=WHITE))
    return Face(lines, "#6b747f" if row.fate else INK, pad=0)


def _cell(cell: Cell, caption: str, rect: QRect) -> Face:
    ink = TONES[cell.tone][1]
    text = Line(cell.text, 19, cell.tone != "quiet", ink)
    small = [Line(caption, 14, color=ink), Line(cell.remark, 14, color=ink)]
    troubles = cell.text.split(DOT)
    if len(troubles) > 1 and replace(text, size=16).width > rect.width() - 6:
        # Several troubles at once go on lines of their own, in place of the small print.
        while len(troubles) > rect.height() // 17:
            pair = min(range(len(troubles) - 1), key=lambda n: len(troubles[n] + troubles[n + 1]))
            troubles[pair : pair + 2] = [", ".join(troubles[pair : pair + 2])]
        return looks.toned(
            tuple(Line(part, 14 if len(troubles) > 2 else 17, True, ink) for part in troubles), cell.tone
        )
    if caption and cell.remark:
        return looks.toned((small[0], replace(text, text=f"{cell.figure} {cell.remark}".strip(), size=17)), cell.tone)
    return looks.toned((small[0], text, small[1]), cell.tone)
