"""The cells of an .xlsx workbook, as the lines of a table."""

import io
import warnings
import zipfile
from contextlib import closing
from datetime import date
from typing import Any
from xml.etree.ElementTree import iterparse

from cards_data.frozen import frozen
from tracker.core.limits import LARGEST_WORKBOOK, MOST_COLUMNS, MOST_LINES, MOST_SHEETS, check_limit, megabytes
from tracker.errors import GameError
from tracker.imports.merged_cells import Merge, fill_down

_MOST_CELLS = MOST_LINES * MOST_COLUMNS


@frozen
class Worksheet:
    title: str
    text: str
    """A line for each row, with tabs between its cells."""
    hidden: bool
    hidden_rows: frozenset[int] = frozenset()
    """Counted from 1, as are the next."""
    sharing_rows: frozenset[int] = frozenset()
    """Those whose count, letters or leader is a cell merged with the row above."""


def is_workbook(content: bytes) -> bool:
    """Whether a zip file is an .xlsx workbook, by the names in it."""
    return b"xl/workbook.xml" in content


def read_workbook(content: bytes, name: str) -> list[Worksheet]:
    """Its sheets that hold anything, with each formula's last value. Raises GameError if it is damaged or too large."""
    from openpyxl import load_workbook  # Only a workbook needs it.

    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            unpacked = sum(each.file_size for each in archive.infolist() if not each.filename.startswith("xl/media/"))
        if unpacked > LARGEST_WORKBOOK:
            raise GameError(f"{name} is too large: the limit is {megabytes(LARGEST_WORKBOOK)} unpacked.")
        with (
            warnings.catch_warnings(action="ignore"),  # They are about styles and extensions, which are not read.
            closing(load_workbook(io.BytesIO(content), read_only=True, data_only=True, keep_links=False)) as book,
        ):
            check_limit(len(book.worksheets), MOST_SHEETS, "sheets", f"{name} has")
            sheets = [_worksheet(each, name) for each in book.worksheets]
    except GameError:
        raise
    except Exception as fault:  # openpyxl passes on whatever its zip and XML readers raise.
        raise GameError(f"{name} is a damaged workbook. Save it again, or save it as CSV.") from fault
    return [sheet for sheet in sheets if sheet.text]


def _worksheet(sheet: Any, name: str) -> Worksheet:
    rows = _rows(sheet, name)
    hidden, merges = _layout(sheet)
    check_limit(len(merges), MOST_LINES, "merged cells", f"{name} has")
    check_limit(
        sum(min(last, len(rows)) - min(first, len(rows)) for _, first, last in merges),
        _MOST_CELLS,
        "cells",
        f"{name} has",
    )
    sharing = frozenset(place + 1 for place in fill_down(rows, merges))
    text = "\n".join("\t".join(row).rstrip("\t") for row in rows).rstrip()
    return Worksheet(sheet.title, text, sheet.sheet_state != "visible", frozenset(hidden), sharing)


def _layout(sheet: Any) -> tuple[list[int], list[Merge]]:
    """Its hidden rows, and its cells that span rows. openpyxl gives these only by making every cell of every merge."""
    from openpyxl.utils import range_boundaries

    hidden, merges, number = [], [], 0
    with sheet._get_source() as source:
        for _, element in iterparse(source):
            if element.tag.endswith("}row"):
                number = int(element.get("r") or number + 1)
                if element.get("hidden") in ("1", "true"):
                    hidden.append(number)
                element.clear()
            elif element.tag.endswith("}mergeCell"):
                column, first, _, last = range_boundaries(element.attrib["ref"])
                if column and first and last and last > first:
                    merges.append((column - 1, first - 1, last - 1))
    return hidden, merges


def _rows(sheet: Any, name: str) -> list[list[str]]:
    sheet.reset_dimensions()  # Some programs state a size that is too small.
    rows = []
    for number, row in enumerate(sheet.iter_rows(values_only=True), 1):
        check_limit(number, MOST_LINES, "rows", f"{name} has")
        if row[MOST_COLUMNS:].count(None) < len(row) - MOST_COLUMNS:
            raise GameError(f"{name} has too many columns: the limit is {MOST_COLUMNS}.")
        rows.append(list(map(_cell, row[:MOST_COLUMNS])))
    return rows


def _cell(value: object) -> str:
    if value is None:
        return ""
    if isinstance(value, date):
        return value.isoformat()[:10]
    return " ".join(str(value)[:1000].replace('"', "”").split())
