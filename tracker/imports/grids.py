"""Cutting the lines of a table into cells, and setting two forces that stand side by side one under the other."""

import csv
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise, zip_longest

from cards_data.frozen import frozen
from tracker.core.limits import MOST_COLUMNS
from tracker.errors import GameError
from tracker.imports import markup
from tracker.imports.columns import is_header, role_of
from tracker.imports.headings import heading_of
from tracker.imports.lists import ListReader

_SPACES = " "
"""Stands for runs of spaces that line columns up."""
_CHUNK = re.compile(r"\S+(?: \S+)*")
_LETTER = re.compile(r"[^\W\d]")
_LONGEST_HEADER = 2000


@frozen
class CellRow:
    number: int
    cells: tuple[str, ...]
    text: str
    """The row as a typed line."""
    part: str = ""
    """Which of the forces that stand side by side it is of: ", left"."""
    heads: bool = False
    """It is a header, though none of its words are known."""
    tops: bool = False
    """It is the upper row of a header in two, whose words the lower one has been given."""


def rows_of(lines: Sequence[str], reader: ListReader, name: str) -> list[CellRow]:
    """Every line as a row. In a list that is no table, each has one cell. Raises GameError for an open quotation."""
    lines = [markup.with_tabs(line) for line in lines]
    top, mark, is_unknown = _first_table(lines, reader)
    if (
        top
        and mark not in ("", _SPACES)
        and _one_header(_split(lines[top - 1], mark), _split(lines[top], mark), reader)
    ):
        top, is_unknown = top - 1, False
    rows = [CellRow(number, (line,), _typed(line, mark)) for number, line in enumerate(lines[:top], 1)]
    if mark == _SPACES:
        rows += _aligned(lines, top)
    elif mark:
        rows += _separated(lines, top, mark, name)
    if is_unknown:
        rows[top] = CellRow(top + 1, rows[top].cells, rows[top].text, heads=True)
    elif len(rows) > top + 1 and (cells := _one_header(rows[top].cells, rows[top + 1].cells, reader)):
        rows[top : top + 2] = replace(rows[top], cells=(), tops=True), replace(rows[top + 1], cells=cells)
    return list(_one_under_the_other(rows))


def _one_header(upper: Sequence[str], lower: Sequence[str], reader: ListReader) -> tuple[str, ...]:
    """The header that two rows of mere words make between them. Nothing if they make none."""
    filled = [cell for cell in (*upper, *lower) if cell]
    if sum(map(bool, upper)) < 2 or not any(map(role_of, lower)) or reader.is_labelled(_joined(upper)):
        return ()
    if any(re.search("[0-9]", cell) or heading_of(cell) for cell in filled):
        return ()
    if any(token.kind == "name" for cell in filled if not role_of(cell) for token in reader.tokens(cell)):
        return ()
    pairs = zip_longest(upper, lower, fillvalue="")
    cells = tuple(next(filter(role_of, (f"{top} {low}".strip(), low, top)), low or top) for top, low in pairs)
    return cells if is_header(cells) else ()


def _typed(line: str, mark: str) -> str:
    """A line above a table, less the empty cells that a spreadsheet adds to it."""
    if mark in ("", _SPACES):
        return line
    return ", ".join(filter(None, _split(line, mark))).replace(":,", ":", 1)


def _cleaned(cells: Sequence[str]) -> tuple[str, ...]:
    """Less emphasis, and the marks with which a spreadsheet keeps text as text."""
    plain = (re.sub(r'^\s*(?:\'|="(.*)"$)', lambda match: match[1] or "", cell) for cell in cells[:MOST_COLUMNS])
    return tuple(" ".join(markup.without_emphasis(cell[:_LONGEST_HEADER]).split()) for cell in plain)


def _split(line: str, mark: str) -> tuple[str, ...]:
    if mark == _SPACES:
        return _cleaned(_CHUNK.findall(line[:_LONGEST_HEADER]))
    return _cleaned(next(csv.reader([line[:_LONGEST_HEADER]], delimiter=mark, skipinitialspace=True), []))


def _marks_in(line: str) -> list[str]:
    return [mark[0] for mark in ("\t", ";", "|", ",", "  ") if mark in line.strip(" ")]


def _first_table(lines: Sequence[str], reader: ListReader) -> tuple[int, str, bool]:
    """Where a table begins, what parts its cells, and whether its header is in unknown words."""
    unknown = None
    for place, line in enumerate(lines):
        for mark in _marks_in(line) if _LETTER.search(line) else ():
            if line[:_LONGEST_HEADER].count(" ") > 4 * line[:_LONGEST_HEADER].count(mark) + 4:  # A sentence.
                continue
            cells = _split(line, mark)
            if is_header(cells) or _cuts(cells):
                return unknown or (place, mark, False)
            if not unknown and _heads_vehicles(cells, lines[place + 1 : place + 4], mark, reader):
                unknown = (place, mark, True)
    return unknown or (len(lines), "", False)


def _heads_vehicles(cells: Sequence[str], below: Sequence[str], mark: str, reader: ListReader) -> bool:
    """Whether a row of mere words stands over one with a type's name and a count, each in a cell of its own."""
    filled = [cell for cell in cells if cell]
    if len(filled) < 2 or any(re.search("[0-9]", cell) or heading_of(cell) or cell.count(" ") > 2 for cell in filled):
        return False
    row = next((_split(line, mark) for line in below if any(map(str.isalnum, line))), ())
    if len(row) != len(cells) or any(token.kind == "name" for cell in filled for token in reader.tokens(cell)):
        return False
    kinds = [[token.kind for token in reader.tokens(cell)] for cell in row]
    return ["name"] in kinds and any(each in kinds for each in (["number"], ["nation"], ["letters"]))


def _separated(lines: Sequence[str], top: int, mark: str, name: str) -> Iterator[CellRow]:
    reader = csv.reader((f"{line}\n" for line in [*lines[top:], ""]), delimiter=mark, skipinitialspace=True)
    number = top + 1
    try:
        for row in reader:
            if row and top + reader.line_num > len(lines):  # It has swallowed the empty line added above.
                raise csv.Error
            cells = _cleaned(row)
            yield CellRow(number, cells, _joined(cells))
            number = top + reader.line_num + 1
    except csv.Error:
        raise GameError(
            f"{name} is damaged (a quotation mark on line {number} is never closed, or its cell is far too long)."
        ) from None


def _aligned(lines: Sequence[str], top: int) -> Iterator[CellRow]:
    """Where a row has fewer stretches of words than the top one, each goes to the column that it stands in."""
    starts = [chunk.start() for chunk in _CHUNK.finditer(lines[top])][:MOST_COLUMNS]
    for number, line in enumerate(lines[top:], top + 1):
        chunks = list(_CHUNK.finditer(line))
        cells = [chunk[0] for chunk in chunks]
        if len(chunks) != len(starts) and not is_header(cells):
            cells = [""] * len(starts)
            for chunk in chunks:
                place = max(sum(start <= chunk.start() + 3 for start in starts) - 1, 0)
                cells[place] += f" {chunk[0]}"
        yield CellRow(number, _cleaned(cells), line)


def _joined(cells: Sequence[str]) -> str:
    return ", ".join(filter(None, cells)).replace(":,", ":", 1)


def _cuts(cells: Sequence[str]) -> list[int]:
    """Where each force after the first begins, if this row heads several."""
    filled = [(place, cell) for place, cell in enumerate(cells) if cell]
    if len(filled) < 2 or any(len(cell) > 40 for _, cell in filled):
        return []
    headings = [(place, heading) for place, cell in filled if (heading := heading_of(cell))]
    others = [role_of(cell) for _, cell in filled if not heading_of(cell)]
    if len(headings) > 1 and all(others) and "vehicle" not in others:
        is_alike = len({bool(heading.nation) for _, heading in headings}) == 1
        if is_alike and len({(heading.nation, heading.side) for _, heading in headings}) == len(headings):
            return [place - (headings[0][0] - filled[0][0]) for place, _ in headings[1:]]
    if not is_header(cells):
        return []
    names = [re.sub(r"[\W\d]", "", cell.casefold()) for _, cell in filled]
    repeats = [place for (place, _), name in zip(filled, names, strict=True) if name == names[0]][1:]
    return repeats if sum(role_of(cell) == "vehicle" for _, cell in filled) > len(repeats) else []


def _one_under_the_other(rows: Sequence[CellRow]) -> Iterator[CellRow]:
    cuts: list[int] = []
    stretch: list[CellRow] = []
    for row in rows:
        found = _cuts(row.cells)
        if found and stretch and cuts and is_header(row.cells) and not any(is_header(each.cells) for each in stretch):
            cuts = found  # The header below two nations' names says more exactly where the second begins.
        elif found:
            yield from _apart(stretch, cuts)
            cuts, stretch = found, []
        stretch.append(row)
    yield from _apart(stretch, cuts)


def _apart(rows: Sequence[CellRow], cuts: Sequence[int]) -> Iterator[CellRow]:
    if not cuts:
        yield from rows
        return
    if len(cuts) == 1 and not any(is_header(row.cells) for row in rows):
        rows = [_one_on_each_side(row, cuts[0]) for row in rows]
    parts = ["left", "right"] if len(cuts) == 1 else [f"force {number}" for number in range(1, len(cuts) + 2)]
    for part, (start, end) in zip(parts, pairwise([0, *cuts, MOST_COLUMNS]), strict=True):
        for row in rows:
            cells = row.cells[start:end]
            yield CellRow(row.number, cells, _joined(cells), f", {part}")


def _one_on_each_side(row: CellRow, cut: int) -> CellRow:
    """Typed columns are lined up with as many tabs as each line needs."""
    filled = [cell for cell in row.cells if cell]
    if len(filled) != 2 or not all(re.search(r"[0-9] ?[x×] ?\w|\w ?[x×] ?[0-9]", cell) for cell in filled):
        return row
    return CellRow(row.number, (filled[0], *[""] * (cut - 1), filled[1]), row.text)
