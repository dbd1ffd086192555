"""Reading a list, and saying in a line or two what it made."""

import io
from functools import cache

from openpyxl import Workbook

from cards_data.catalogue import all_cards
from cards_data.ordnance.catalogue import all_guns
from tracker.imports.build import ready
from tracker.imports.sources import Source, read_order


@cache
def every_type():
    return (*all_cards(), *all_guns())


def read(content, name="my.txt", **options):
    return read_order(
        [Source(name, content.encode() if isinstance(content, str) else content)], every_type(), **options
    )


def told(order):
    """Such as "German: 2 PzKpfw IVH A, B; 1 PzKpfw VIE enters on turn 2 | Russian: 3 T-70"."""
    sides = {}
    for each in ready(order):
        sides.setdefault(each.side, []).append(" ".join((str(each.count), each.title, *each.particulars)))
    return " | ".join(f"{side}: {'; '.join(entries)}" for side, entries in sides.items())


def workbook(merged=(), hidden_rows=(), **sheets):
    """Each further keyword is a sheet's name, and gives its rows. A sheet called Hidden is."""
    book, content = Workbook(), io.BytesIO()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        sheet.sheet_state = "hidden" if title == "Hidden" else "visible"
        for row in rows:
            sheet.append(row)
        for cells in merged:
            sheet.merge_cells(cells)
        for number in hidden_rows:
            sheet.row_dimensions[number].hidden = True
    book.save(content)
    return content.getvalue()
