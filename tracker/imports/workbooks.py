"""The cells of an .xlsx workbook, as the lines of a table."""

import io
import warnings
import zipfile
from contextlib import closing
from datetime import date
from typing import Any

from cards_data.frozen import frozen
from tracker.core.limits import LARGEST_WORKBOOK, MOST_COLUMNS, MOST_LINES, MOST_SHEETS, check_limit, megabytes
from tracker.errors import GameError


@frozen
class Worksheet:
    title: str
    text: str
    """A line for each row, with tabs between its cells."""
    hidden: bool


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
            sheets = [
                Worksheet(each.title, _text(each, name), each.sheet_state != "visible") for each in book.worksheets
            ]
    except GameError:
        raise
    except Exception as fault:  # openpyxl passes on whatever its zip and XML readers raise.
        raise GameError(f"{name} is a damaged workbook. Save it again, or save it as CSV.") from fault
    return [sheet for sheet in sheets if sheet.text]


def _text(sheet: Any, name: str) -> str:
    sheet.reset_dimensions()  # Some programs state a size that is too small.
    lines = []
    for number, row in enumerate(sheet.iter_rows(values_only=True), 1):
        check_limit(number, MOST_LINES, "rows", f"{name} has")
        if row[MOST_COLUMNS:].count(None) < len(row) - MOST_COLUMNS:
            raise GameError(f"{name} has too many columns: the limit is {MOST_COLUMNS}.")
        lines.append("\t".join(map(_cell, row[:MOST_COLUMNS])).rstrip("\t"))
    return "\n".join(lines).rstrip()


def _cell(value: object) -> str:
    if value is None:
        return ""
    if isinstance(value, date):
        return value.isoformat()[:10]
    return " ".join(str(value)[:1000].replace('"', "”").split())
