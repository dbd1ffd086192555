"""Telling a table from a typed list, and reading either."""

import csv
import json
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import replace

from cards_data.base import in_words
from cards_data.nations import nation_of
from tracker.asl.actions.counters import clean_letter
from tracker.core.limits import LARGEST_LIST, MOST_LINES, check_limit, megabytes
from tracker.errors import GameError
from tracker.imports.lists import SIDE_WORDS, Heading, ListReader, heading_of
from tracker.imports.naming import Finder
from tracker.imports.order import Order, tidy

_COLUMNS = {
    "vehicle": "vehicle vehicles vehiclename vehicletype afv afvs afvtype tank card model unit unittype type name",
    "count": "count quantity qty number amount no nr num # n howmany vehiclecount numberofvehicles total",
    "nation": "nation nationality country nat army force",
    "side": "side player team",
    "date": "date scenariodate month when",
    "year": "year",
    "theater": "theater theatre",
    "scenario": "scenario scenarioname title",
    "elite": "elite",
    "letter": "letter idletter",
}
"""The headers that stand for each column, the likeliest first."""
_YES = ("yes", "y", "true", "1", "x", "elite", "✓", "✔", "wahr", "ja", "vrai", "oui")
_NO = ("", "no", "n", "false", "0", "-", "falsch", "nein", "faux", "non")
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\xad\x1a"))
_Row = tuple[int, list[str]]


def text_from(content: bytes, name: str) -> str:
    """Unicode of any kind, or else what Windows writes in the West."""
    if len(content) > LARGEST_LIST:
        raise GameError(f"{name} is too large for an order of battle: the limit is {megabytes(LARGEST_LIST)}.")
    try:
        text = content.decode(json.detect_encoding(content))
    except UnicodeDecodeError:
        text = content.decode("cp1252", "replace")
    if content.startswith((b"%PDF", b"{\\rtf")) or re.search("[\0-\x08]", text):
        raise GameError(f"{name} is not a game, a VASL save, a vasl-templates scenario, CSV or plain text.")
    return text


def read_list(text: str, name: str, finder: Finder) -> Order:
    check_limit(len(text), LARGEST_LIST, "characters", f"{name} has")
    text = re.sub(r"[^\S\t\r\n]", " ", unicodedata.normalize("NFC", text).translate(_INVISIBLE))
    text = re.sub(r"(?m)^```.*", "", text)
    lines = re.sub(r"\r\r\n|\r\n?", "\n", text).rstrip("\n\t ,;").split("\n")
    check_limit(len(lines), MOST_LINES, "lines", f"{name} has")
    reader = ListReader(finder)
    if table := _header(lines):
        _read_table(reader, lines, *table, name)
    else:
        for reader.number, line in enumerate(lines, 1):
            reader.take_line(line)
    if not reader.entries:
        raise GameError(f'{name} names no vehicles. Write lines such as "3 x Pz IVH", or a column headed Vehicle.')
    return reader.order()


def _cells(row: list[str]) -> list[str]:
    """Less the marks with which a spreadsheet keeps text as text."""
    return [" ".join(re.sub(r'^\s*(?:\'|="(.*)"$)', lambda m: m[1] or "", cell).split()) for cell in row]


def _headed(cells: list[str]) -> dict[str, list[int]]:
    """For each column, the places of the headers that could stand for it."""
    headers = [re.sub(r"\([^()]*\)|[^a-z#]", "", cell.casefold()) for cell in cells]
    return {key: [headers.index(word) for word in words.split() if word in headers] for key, words in _COLUMNS.items()}


def _columns(cells: list[str]) -> dict[str, int]:
    return {key: places[0] for key, places in _headed(cells).items() if places}


def _vehicle_column(reader: ListReader, header: list[str], rows: list[_Row]) -> int:
    """Of "Name", "Type" and "Unit", the one that has vehicles under it."""

    def vehicles(place: int) -> int:
        entries = (reader.entry(cells[place]) for _, cells in rows[:20] if place < len(cells))
        return sum(bool(entry.card or entry.candidates) for entry in entries)

    return max(_headed(header)["vehicle"], key=vehicles)


def _header(lines: list[str]) -> tuple[int, str] | None:
    """Which line is the header, and what parts its cells."""
    for place, line in enumerate(lines):
        best: list[tuple[int, str]] = []
        for mark in (mark for mark in ",;\t|" if mark in line or mark == ","):
            cells = _cells(next(csv.reader([line[:2000]], delimiter=mark, skipinitialspace=True), []))
            columns = _columns(cells)
            alone = line.strip(' ",;\t').casefold() in ("vehicle", "type") and not any(map(heading_of, lines[:place]))
            if "vehicle" in columns and (
                len(columns) > 1 or alone or cells[columns["vehicle"]].casefold() == "vehicle"
            ):
                best.append((len(columns), mark))
        if best:
            return place, max(best, key=lambda each: each[0])[1]
    return None


def _rows(lines: list[str], mark: str, first: int, name: str) -> Iterator[_Row]:
    """Each with the number of its first line."""
    reader = csv.reader((f"{line}\n" for line in [*lines[first:], ""]), delimiter=mark, skipinitialspace=True)
    number = first + 1
    try:
        for row in reader:
            if row and first + reader.line_num > len(lines):  # It has swallowed the empty line added above.
                raise csv.Error
            yield number, _cells(row)
            number = first + reader.line_num + 1
    except csv.Error:
        raise GameError(
            f"{name} is damaged (a quotation mark on line {number} is never closed, or its cell is far too long)."
        ) from None


def _read_table(reader: ListReader, lines: list[str], top: int, mark: str, name: str) -> None:
    for reader.number, line in enumerate(lines[:top], 1):
        cells = _cells(next(csv.reader([line[:2000]], delimiter=mark), []))
        words = ", ".join(filter(None, cells)).lstrip("# ")
        if heading := heading_of(words):
            reader.enter(heading)
        elif words and not words.startswith("sep=") and not reader.take_labelled(words.replace(":,", ":", 1)):
            reader.take_title(words)
    (_, header), *rows = _rows(lines, mark, top, name)
    if "vehicle" not in (columns := _columns(header)):
        raise GameError(f"{name} is damaged (the header on line {top + 1} has a stray quotation mark).")
    columns["vehicle"] = _vehicle_column(reader, header, rows)
    unused = [f'"{tidy(cell)}"' for place, cell in enumerate(header) if cell and place not in columns.values()]
    if unused:
        reader.remarks.append(f"Columns that are not imported: {in_words(unused[:12])}.")
    if not {"count", "letter"} & columns.keys():
        reader.remarks.append("There is no count column, so a row is one vehicle unless its name has a count.")
    for reader.number, cells in rows:
        filled = [cell for cell in cells if cell]
        row = {key: cells[place] for key, place in columns.items() if place < len(cells) and cells[place]}
        if not any(map(str.isalnum, "".join(filled))) or _columns(cells) == _columns(header):
            continue
        if re.fullmatch(r"(grand |sub-?)?(totals?|sum):?", filled[0], re.IGNORECASE) or filled[0].startswith("# "):
            reader.remarks.append(f'{reader.where}: "{tidy(" ".join(filled))}" is left out.')
        elif len(filled) == 1 and (heading := heading_of(filled[0])):
            reader.enter(heading)
        elif "vehicle" not in row:
            reader.remarks.append(f'{reader.where}: "{tidy(" ".join(filled))}" has no vehicle, and is left out.')
        else:
            _read_row(reader, row, columns, any(cells[len(header) :]))


def _read_row(reader: ListReader, row: dict[str, str], columns: dict[str, int], spills: bool) -> None:
    """An empty nation or side is that of the row above, as in a table with merged cells."""
    if when := " ".join(row[key] for key in ("date", "year") if key in row and row[key] not in row.get("date", "")[1:]):
        reader.take_date(re.sub(r"^([0-9]{1,2}) (?=[0-9]+$)", r"\1/", when))
    if "theater" in row:
        reader.take_theater(row["theater"])
    reader.name = reader.name or tidy(row.get("scenario", ""))
    if "nation" in row or "side" in row:
        if "side" not in columns and reader.heading.side not in SIDE_WORDS.values():
            reader.heading = Heading()
        _enter(reader, row.get("nation", ""), row.get("side", ""))
    entry = reader.entry(row["vehicle"], row.get("count", ""))
    elite = row.get("elite", "").casefold()
    if elite not in _YES + _NO:
        reader.remarks.append(f'{reader.where}: "{tidy(elite)}" under Elite is taken as no.')
    if "count" in columns and "count" not in row and entry.count == 1:
        reader.remarks.append(f'{reader.where}: "{entry.text}" has no count, and is taken as one.')
    if spills:
        reader.remarks.append(f"{reader.where} has more cells than the header. Those at its end are left out.")
    try:
        letter = clean_letter(row["letter"]) if "letter" in row and entry.count == 1 else None
    except GameError:
        letter = None
    reader.add(replace(entry, elite=entry.elite or elite in _YES, letter=letter))


def _enter(reader: ListReader, nation: str, side: str) -> None:
    people, party = heading_of(nation), heading_of(side)
    if nation and not people:
        reader.remarks.append(
            f'{reader.where}: "{tidy(nation)}" is no nation of the catalogue, and is taken as a side.'
        )
    if side and not nation and party and party.nation:
        people = party
    heading = people or Heading(side=tidy(nation))
    name = nation_of(party.nation).name if party and party.nation and not party.ss else tidy(side)
    if side or not people:
        reader.heading = Heading()
    reader.enter(replace(heading, side=name or heading.side))
