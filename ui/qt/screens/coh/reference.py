"""The reference pages."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import QRect, QSize

from print.style import INK, MUTED
from tracker.coh.track import edition
from tracker.coh.views.reference import ReferenceTable, reference_pages
from ui.qt import looks
from ui.qt.board import Item, bottom, shares
from ui.qt.face import Face, Line
from ui.qt.looks import GAP, TARGET
from ui.qt.screens.coh.faces import KEY_GAP, paragraph
from ui.qt.screens.coh.screen import HEAD, CohScreen

_PAD, _TAB = 10, 180


def reference_page(screen: CohScreen, size: QSize) -> list[Item]:
    pages, width = reference_pages(edition(screen.play.sight)), size.width()
    shown = next((page for page in pages if page.key == screen.play.place.get("topic")), pages[0])
    tabs = width - len(pages) * (_TAB + KEY_GAP)
    items = screen.heading(shown.title, tabs)
    for place, page in enumerate(pages):
        rect = QRect(tabs + KEY_GAP + place * (_TAB + KEY_GAP), 0, _TAB, TARGET)
        items.append(Item(rect, looks.button(page.label, page is shown), screen.opening("reference", topic=page.key)))
    items.append(paragraph(shown.note, 0, HEAD, width, "Note"))
    across = 1 if screen.portrait else 2
    for start in range(0, len(shown.tables), across):
        tables, top = shown.tables[start : start + across], bottom(items) + GAP
        spans = list(shares([0] * len(tables), 0, width, GAP))
        placed = [item for table, (x, span) in zip(tables, spans, strict=True) for item in _table(table, x, top, span)]
        items += [*(Item(QRect(x, top, span, bottom(placed) + _PAD - top), looks.PANEL) for x, span in spans), *placed]
    return items


def _table(table: ReferenceTable, x: int, top: int, width: int) -> list[Item]:
    line = QRect(x + _PAD, top + 6, width - 2 * _PAD, 28)
    items = [Item(line, looks.label(table.title, 20, True))]
    for place, texts in enumerate(filter(None, (table.heads, *table.rows))):
        area = QRect(line.x(), bottom(items), line.width(), 0)
        items += _row(texts, table.widths, area, texts is table.heads, shaded=(place + bool(table.heads)) % 2 == 0)
    return items


def _row(texts: Sequence[str], widths: Sequence[int], area: QRect, head: bool, shaded: bool) -> Iterator[Item]:
    spans = list(shares([area.width() * share // sum(widths) for share in widths], area.x(), area.width(), 0))
    faces = [
        Face((Line(text, 14 if head else 16, head or not place, MUTED if head else INK, wrap=True),), pad=4, left=True)
        for place, text in enumerate(texts)
    ]
    height = max(face.height(span) for face, (_, span) in zip(faces, spans, strict=True)) + 8
    if shaded:
        yield Item(QRect(area.x(), area.y(), area.width(), height), Face(ground=looks.KEY, radius=4))
    yield from (Item(QRect(x, area.y(), span, height), face) for face, (x, span) in zip(faces, spans, strict=True))
