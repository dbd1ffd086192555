"""A game of Waterloo on paper: its record, and the rulings."""

from collections.abc import Sequence
from dataclasses import replace

from print.dimensions import look_for
from print.options import Options
from print.pages import Sheet
from print.reference import reference_bands
from tracker.core.state import Sight
from tracker.waterloo.rulings import rulings_page
from tracker.waterloo.sheet import record_sheet


def waterloo_sheets(sight: Sight, options: Options, only: Sequence[str]) -> tuple[str, list[Sheet]]:
    """The footer, and the two sheets."""
    record, rulings = record_sheet(sight, options.blank), rulings_page()
    victory, *rest = rulings.tables  # The record has room for these, and the rest then fit on one page.
    pages = (replace(record, tables=(*record.tables, victory)), replace(rulings, tables=tuple(rest)))
    return sight.name, [Sheet((page.label,), list(reference_bands(page, look_for(options)))) for page in pages]
