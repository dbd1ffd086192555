"""Reading a list, a CSV file or a workbook: a table's rows by their columns, and any other line as it was typed."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import chain, repeat

from cards_data.nations import nation_of
from tracker.core.limits import MOST_LINES, check_limit
from tracker.errors import GameError
from tracker.imports import markup
from tracker.imports.cells import given_in
from tracker.imports.columns import columns_of, is_header, role_of
from tracker.imports.corrections import Corrections
from tracker.imports.decoding import lines_of
from tracker.imports.grids import CellRow, rows_of
from tracker.imports.headings import SIDE_WORDS, Heading, heading_of
from tracker.imports.listing import list_phrases
from tracker.imports.lists import ListReader
from tracker.imports.naming import Finder
from tracker.imports.order import Order, tidy
from tracker.imports.phrases import phrases_of
from tracker.imports.sentences import details_in
from tracker.imports.words import DITTO
from tracker.imports.workbooks import Worksheet

_TOTAL = re.compile(r"(?i)(grand |sub-?|\w+ )?(totals?|sum|summe|gesamt|totale|totaal)\b[\w ]{0,12}:?")


def read_list(text: str, name: str, finder: Finder, corrections: Corrections | None = None, label: str = "") -> Order:
    """The order in a typed list or a CSV file. Raises GameError if it names no vehicle or is past a limit.

    A `label` goes before the number of each line, to tell it from those of other files.
    """
    reader = ListReader(finder, corrections=corrections or Corrections(), noun=f"{label}, line" if label else "Line")
    _read_lines(reader, lines_of(text, name), name)
    return _order(reader, name)


def read_sheets(
    sheets: Sequence[Worksheet], name: str, finder: Finder, corrections: Corrections | None = None, label: str = ""
) -> Order:
    """As `read_list`, for a workbook. A sheet that is named for a nation holds that nation's vehicles."""
    reader = ListReader(finder, corrections=corrections or Corrections())
    check_limit(sum(sheet.text.count("\n") + 1 for sheet in sheets), MOST_LINES, "rows", f"{name} has")
    types: set[tuple[str, str | None]] = set()
    for sheet in sheets:
        if sheet.hidden:
            reader.remarks.append(f'The hidden sheet "{tidy(sheet.title)}" is left out.')
            continue
        place = ", ".join(filter(None, (label, tidy(sheet.title) if len(sheets) > 1 else "")))
        reader.noun, known = f"{place}, row" if place else "Row", len(reader.entries)
        reader.begin_afresh()
        if heading := heading_of(sheet.title):
            reader.enter(heading)
        _read_lines(reader, lines_of(sheet.text, name), name, sheet)
        new = [entry for entry in reader.entries[known:] if entry.card]
        if again := next((entry for entry in new if (entry.title, entry.nation) in types), None):
            reader.ask_at(again.where, f"the {again.title} is on an earlier sheet too. Both sheets are imported.")
        types |= {(entry.title, entry.nation) for entry in new}
    return _order(reader, name)


def _order(reader: ListReader, name: str) -> Order:
    if not reader.entries and not reader.questions and not reader.corrections.lines and not reader.corrections.columns:
        raise GameError(f'{name} names no vehicles. Write lines such as "3 x Pz IVH", or a column headed Vehicle.')
    return reader.order()


def _read_lines(reader: ListReader, lines: Sequence[str], name: str, sheet: Worksheet | None = None) -> None:
    rows = rows_of(lines, reader, name)
    reader.runs = markup.runs_of_numbers((f"{reader.noun} {row.number}{row.part}", row.text) for row in rows)
    headers = [place for place, row in enumerate(rows) if not row.tops and (row.heads or _is_header(reader, row))]
    ends = dict(zip(headers, [*headers[1:], len(rows)], strict=False))
    header: Sequence[str] = ()
    columns: dict[str, int] = {}
    above = CellRow(0, (), "")
    for place, row in enumerate(rows):
        if row.part != reader.part:
            reader.begin_afresh()
            header, columns = (), {}
        reader.number, reader.part = row.number, row.part
        is_as_typed = reader.where not in reader.corrections.lines
        if sheet and is_as_typed and row.number in sheet.sharing_rows and _names_a_type(reader, row):
            reader.ask("its count, letters or leader is one cell with the row above, and is given to that row alone.")
        if row.tops:
            reader.record(row.text, "heading", "The header")
        elif place in ends:
            if row.cells != header:
                below = [each for each in rows[place + 1 : ends[place]] if each.part == row.part]
                header, columns = row.cells, _read_header(reader, row, below)
            reader.record(row.text, "heading", "The header")
        elif sheet and is_as_typed and row.number in sheet.hidden_rows and _names_a_type(reader, row):
            _take_scenario_and_side(reader, _by_role(row, columns), columns)
            reader.record(row.text, "unused", "Left out")
            reader.ask("it is hidden in the workbook, and is left out.")
        elif "vehicle" in columns:
            above = row = _without_dittos(row, above)
            _read_row(reader, row, columns, len(header))
        else:
            reader.take_line(row.text)
    reader.part = ""


def _names_a_type(reader: ListReader, row: CellRow) -> bool:
    return any(token.kind == "name" for token in reader.tokens(row.text))


def _by_role(row: CellRow, columns: dict[str, int]) -> dict[str, str]:
    return {role: row.cells[place] for role, place in columns.items() if place < len(row.cells) and row.cells[place]}


def _is_header(reader: ListReader, row: CellRow) -> bool:
    """ "Tank, Tiger I, no" has two of a header's words, but a type too."""
    return is_header(row.cells) and not any(_is_a_name(reader, cell) for cell in row.cells if not role_of(cell))


def _read_header(reader: ListReader, header: CellRow, below: Sequence[CellRow]) -> dict[str, int]:
    rows = [row.cells for row in below if any(map(str.isalnum, row.text)) and not _is_total(row)]
    rows = [cells for cells in rows if sum(map(bool, cells)) > 1] or rows
    columns = columns_of(reader, header.cells, rows)
    above = header.cells[columns["vehicle"]] if columns.get("vehicle", len(header.cells)) < len(header.cells) else ""
    if heading := heading_of(above):
        reader.enter(heading)
    if not {"count", "letter"} & columns.keys():
        reader.remarks.append("There is no count column, so a row is one vehicle unless its name has a count.")
    return columns


def _without_dittos(row: CellRow, above: CellRow) -> CellRow:
    cells = zip(row.cells, chain(above.cells, repeat("")), strict=False)
    return replace(row, cells=tuple(over if over and DITTO.fullmatch(cell) else cell for cell, over in cells))


def _is_total(row: CellRow) -> bool:
    return bool(_TOTAL.fullmatch(next(filter(None, row.cells), "")))


def _read_row(reader: ListReader, row: CellRow, columns: dict[str, int], width: int) -> None:
    filled = [cell for cell in row.cells if cell]
    cells = _by_role(row, columns)
    if not any(map(str.isalnum, row.text)):
        return
    is_typed = len(filled) == 1 and not _is_a_name(reader, cells.get("vehicle", ""))
    if reader.where in reader.corrections.lines:
        _take_scenario_and_side(reader, cells, columns)
        reader.take_line(row.text)
    elif _is_total(row) or filled[0].startswith("# "):
        _leave_out(reader, row, f'"{tidy(" ".join(filled))}" is left out.')
    elif is_typed and not filled[0].isdecimal():
        reader.take_line(filled[0])
    elif len(filled) <= 2 and "count" not in cells and _says_a_turn(reader, cells.get("vehicle", "")):
        _take_scenario_and_side(reader, cells, columns)
        reader.take_line(cells["vehicle"])
    elif "vehicle" in cells:
        _take_scenario_and_side(reader, cells, columns)
        _take_vehicles(reader, row, cells, columns)
        asked = {int(each.where.split()[-1]) for each in reader.columns}
        if spilt := [
            cell for place, cell in enumerate(row.cells) if cell and place >= width and place + 1 not in asked
        ]:
            reader.ask(f'"{tidy(", ".join(spilt))}" stands under no header, and is not used.')
    elif _names_a_type(reader, row) or reader.take_labelled(row.text):
        reader.take_line(row.text)
    else:
        _take_scenario_and_side(reader, cells, columns)
        _leave_out(reader, row, f'"{tidy(" ".join(filled))}" has no vehicle, and is left out.')
        if len(filled) > 1 and cells.keys() & {"count", "letter", "turn", "leader"}:
            reader.ask("it has no vehicle, so its other cells are not used.")


def _is_a_name(reader: ListReader, text: str) -> bool:
    return [token.kind for token in reader.tokens(text)] == ["name"]


def _says_a_turn(reader: ListReader, text: str) -> bool:
    tokens = reader.tokens(text)
    return bool(details_in(tokens, "turn")) and all(token.kind != "name" for token in tokens)


def _leave_out(reader: ListReader, row: CellRow, remark: str) -> None:
    reader.tell(remark)
    reader.record(row.text, "unused", "Left out")


def _take_vehicles(reader: ListReader, row: CellRow, cells: dict[str, str], columns: dict[str, int]) -> None:
    phrases = phrases_of(reader.tokens(cells["vehicle"]), reader.finder)
    given = given_in(reader, cells)
    if len(phrases) > 1 and (given.count or given.letters):
        reader.ask("it names several things, and each is given the row's count and letters.")
    first = list_phrases(reader, phrases, given)[0]
    if "count" in columns and not first.has_count:
        reader.tell(f'"{first.entry.text}" has no count, and is taken as one.')
    reader.record(row.text, "infantry" if first.entry.infantry and len(phrases) == 1 else "vehicles")


def _take_scenario_and_side(reader: ListReader, cells: dict[str, str], columns: dict[str, int]) -> None:
    """An empty nation or side is that of the row above, as in a table with merged cells."""
    date, year = cells.get("date", ""), cells.get("year", "")
    if when := date if year in date else f"{date} {year}".strip():
        reader.take_date(re.sub(r"^([0-9]{1,2}) (?=[0-9]+$)", r"\1/", when))
    if "theater" in cells:
        reader.take_theater(cells["theater"])
    if reader.name and tidy(cells.get("scenario", reader.name)) != reader.name and "scenario" in columns:
        reader.remarks.append(f'The rows of "{tidy(cells["scenario"])}" are imported with those of "{reader.name}".')
    reader.name = reader.name or tidy(cells.get("scenario", ""))
    if "nation" in cells or "side" in cells:
        if "side" not in columns and reader.heading.side not in SIDE_WORDS.values():
            reader.heading = Heading(turn=reader.heading.turn)
        _enter(reader, cells.get("nation", ""), cells.get("side", ""))


def _enter(reader: ListReader, nation: str, side: str) -> None:
    people, party, turn = heading_of(nation), heading_of(side), reader.heading.turn
    if turn and not reader.unused_turn and people and reader.entries and people.nation != reader.entries[-1].nation:
        reader.ask(f"it is taken to enter on turn {turn}, like the other nation's vehicles above.")
    if nation and not people:
        reader.tell(f'"{tidy(nation)}" is no nation of the catalogue, and is taken as a side.')
    if side and not nation and party and party.nation:
        people = party
    heading = people or Heading(side=tidy(nation))
    name = nation_of(party.nation).name if party and party.nation and not party.ss else tidy(side)
    if side or not people:
        reader.heading = Heading()
    reader.unused_turn = None
    reader.enter(replace(heading, side=name or heading.side, turn=turn))
