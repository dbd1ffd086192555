"""One AFV card on paper, with boxes that take a half-inch counter."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from cards_data.base import DOT, dotted
from cards_data.drawing.symbols import symbol
from cards_data.drawing.vehicle import drawing_of
from cards_data.nations import nation_of
from print.pen import Pen, Type
from print.style import INK, MUTED, TONES, WHITE
from tracker.asl.card_view import CardView, Cell, Row

BOX = 13.0
_PAD, _GAP, _LETTER = 2.0, 0.6, 9.0
_DRAWING_WIDTH = 48.0
_CAPTION, _VALUE, _DETAIL = Type(7.5, True, MUTED), Type(15, True), Type(8, color=MUTED)
_NOTE, _HEADING = Type(9), Type(9, True)
_EDGE = "#8b939c"
_OPEN = Cell("", "quiet", "", ())


@dataclass(frozen=True)
class Band:
    """A strip across a card. A page may end between strips, but never inside one."""

    height: float
    draw: Callable[[Pen, float, float], None]
    """Given the pen, the left edge and the top."""


def card_bands(view: CardView, width: float) -> list[Band]:
    inner = width - 2 * _PAD
    return [
        Band(11, partial(_title, view, width)),
        _figures(view, inner),
        *_grid(view, inner),
        *_notes(view, inner),
        Band(1, lambda pen, x, top: None),
    ]


def _title(view: CardView, width: float, pen: Pen, x: float, top: float) -> None:
    nation = nation_of(view.card.nation)
    pen.box(x, top, width, 10, nation.tint, None)
    pen.drawing(symbol(view.card.nation), x + 2.5, top + 2, 6, 6)
    name = Type(17, True).shrunk(view.title, width * 0.4)
    pen.text(x + 11, top + 5 - name.leading / 2, view.title, name)
    left = x + 15 + name.width(view.title)
    side = dotted(view.side, "elite" * view.elite, view.origin, view.warning)
    for offset, text, bold in ((1.1 if side else 3.1, view.subtitle, False), (5.1, side, True)):
        pen.text(x + width - 2.5, top + offset, text, Type(9, bold).shrunk(text, x + width - 2.5 - left, 5), align=1)


def _figures(view: CardView, width: float) -> Band:
    room = width - _DRAWING_WIDTH - 4
    wants = [
        max(_VALUE.width(f.value), _CAPTION.width(f.caption.upper()), min(24, _DETAIL.width(f.detail) / 2), 11) + 3
        for f in view.figures
    ]
    across = len(wants) if sum(wants) <= room else (len(wants) + 1) // 2
    placed = []
    height = 0.0
    for start in range(0, len(wants), across):
        line = list(zip(view.figures[start : start + across], wants[start : start + across], strict=True))
        spare = min(12, (room - sum(want for _, want in line)) / len(line))
        left, deepest = _PAD + _DRAWING_WIDTH + 4, 0
        for figure, want in line:
            details = _DETAIL.wrap(figure.detail, want + spare - 1.5)
            placed.append((left, height, figure, details))
            left, deepest = left + want + spare, max(deepest, len(details))
        height += _CAPTION.leading + _VALUE.leading + _DETAIL.leading * deepest
    height = max(20.5, height)

    def draw(pen: Pen, x: float, top: float) -> None:
        pen.drawing(drawing_of(view.card), x + _PAD, top + 0.3, _DRAWING_WIDTH, height - 0.6)
        for left, down, figure, details in placed:
            pen.text(x + left, top + down, figure.caption.upper(), _CAPTION)
            pen.text(x + left, top + down + _CAPTION.leading, figure.value, _VALUE)
            pen.lines(x + left, top + down + _CAPTION.leading + _VALUE.leading, details, _DETAIL)

    return Band(height, draw)


def _grid(view: CardView, width: float) -> Iterator[Band]:
    """The heading and the rows. Columns that the page cannot hold follow in a second grid."""
    room = width - _LETTER
    fit = int(room // (BOX + _GAP))
    for start in range(0, len(view.columns), fit):
        part = slice(start, start + fit)
        columns = view.columns[part]
        spare = room - len(columns) * (BOX + _GAP)
        wants = [max(0.1, _HEADING.width(max(c.title, c.longest, key=len)) + 3 - BOX) for c in columns]
        share, extra = min(1, spare / sum(wants)), max(0, spare - sum(wants)) / len(wants)
        widths = [BOX + want * share + min(extra, 18) for want in wants]
        yield Band(_HEADING.leading + 0.8, partial(_headings, [column.title for column in columns], widths))
        for row in view.rows:
            # Paper cannot grow a box when a trailer is dropped, so it has them all from the start.
            cells = tuple(
                cell or (_OPEN if c.every_row else None) for cell, c in zip(row.cells[part], columns, strict=True)
            )
            yield Band(BOX + _GAP, partial(_row, row, cells, widths))


def _lefts(x: float, widths: list[float]) -> list[float]:
    return [x + _PAD + _LETTER + sum(widths[:n]) + _GAP * (n + 1) for n in range(len(widths))]


def _headings(titles: list[str], widths: list[float], pen: Pen, x: float, top: float) -> None:
    for title, left, width in zip(titles, _lefts(x, widths), widths, strict=True):
        pen.text(left + width / 2, top + 0.4, title, _HEADING.shrunk(title, width), align=0.5)


def _row(row: Row, cells: tuple[Cell | None, ...], widths: list[float], pen: Pen, x: float, top: float) -> None:
    pen.box(x + _PAD, top, _LETTER, BOX, _EDGE if row.fate else INK, None)
    letter, remark = Type(14, True, WHITE), Type(7, color=WHITE)
    remarks = remark.wrap(row.remark, _LETTER - 1)
    start = top + (BOX - letter.leading - remark.leading * len(remarks)) / 2
    pen.text(x + _PAD + _LETTER / 2, start, row.letter, letter.shrunk(row.letter, _LETTER - 1), align=0.5)
    pen.lines(x + _PAD + _LETTER / 2, start + letter.leading - 0.5, remarks, remark, align=0.5)
    lefts = _lefts(x, widths)
    if row.fate:
        _cell(pen, Cell(row.fate, "gone", "", ()), lefts[0], top, lefts[-1] + widths[-1] - lefts[0])
        return
    for cell, left, width in zip(cells, lefts, widths, strict=True):
        if cell:
            _cell(pen, cell, left, top, width)


def _cell(pen: Pen, cell: Cell, x: float, top: float, width: float) -> None:
    ground, ink = TONES[cell.tone]
    pen.box(x, top, width, BOX, ground, _EDGE)
    if cell.tone == "quiet":
        # A normal box is left open for a pencil or a counter, with its figure in the corner.
        if text := cell.remark or cell.figure:
            pen.text(x + 1, top + 0.5, text, Type(10, color=ink).shrunk(text, width - 2))
        return
    parts = cell.text.split(DOT)
    style = Type(10 if len(parts) < 3 else 7, True, ink).shrunk(max(cell.text.split(), key=len), width - 1.2)
    lines = [line for part in parts for line in style.wrap(part, width - 1)]
    small = Type(7, color=ink)
    end = pen.lines(x + width / 2, top + (BOX - style.leading * len(lines)) / 2, lines, style, align=0.5)
    pen.text(x + width / 2, end, cell.remark, small, align=0.5)


def _notes(view: CardView, width: float) -> Iterator[Band]:
    paragraphs = ["; ".join(f"{line.caption}: {line.value}" for line in view.by_year), " ".join(view.notes)]
    for text in (line for paragraph in paragraphs for line in _NOTE.wrap(paragraph, width)):
        yield Band(_NOTE.leading, partial(_note, text))


def _note(text: str, pen: Pen, x: float, top: float) -> None:
    pen.text(x + _PAD, top, text, _NOTE)
