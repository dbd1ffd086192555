"""A table of a battle sheet's back, as words and figures."""

from cards_data.frozen import frozen


@frozen
class ColumnGroup:
    title: str
    headings: tuple[str, ...]


@frozen
class ChartLine:
    label: str
    cells: tuple[tuple[str, ...], ...]
    """For each group a figure under each heading, or else one text across them all."""
    red: bool = False
    """Whether these are the red To Hit numbers."""


@frozen
class ChartEntry:
    """A weapon, with a line for each of its rounds."""

    name: str
    detail: str
    """Who has it."""
    lines: tuple[ChartLine, ...]


@frozen
class Chart:
    title: str
    legend: str
    groups: tuple[ColumnGroup, ...]
    entries: tuple[ChartEntry, ...]
    remarks: tuple[str, ...] = ()
    narrower: "Chart | None" = None
    """The same in fewer columns, for when this is too wide for the page."""
