"""Giving the value of a workbook's merged cell to each row that it spans, where that is what it means."""

from collections.abc import Iterable

from tracker.imports.columns import role_of

Merge = tuple[int, int, int]
"""A column, and the first and the last row that are one cell in it, all counted from 0."""
_OF_ONE_ROW = ("count", "letter", "leader")


def fill_down(rows: list[list[str]], merges: Iterable[Merge]) -> list[int]:
    """Fill in the rows that have cells of their own. Returns those that share a count, letters or a leader instead."""
    own = [{column for column, cell in enumerate(row) if cell} for row in rows]
    roles = _roles(rows)
    shared = set()
    for column, first, last in merges:
        if first >= len(rows) or column not in own[first] or role_of(rows[first][column]):
            continue
        value, role = rows[first][column], roles[first].get(column)
        for place in range(first + 1, min(last + 1, len(rows))):
            has = {roles[first].get(each) for each in own[place]}
            if not own[place] or column in own[place] or (role == "vehicle" and has.isdisjoint(("count", "letter"))):
                continue
            if role in _OF_ONE_ROW or (not roles[first] and value.isdecimal()):
                shared.add(place)
            else:
                rows[place] += [""] * (column + 1 - len(rows[place]))
                rows[place][column] = value
    return sorted(shared)


def _roles(rows: list[list[str]]) -> list[dict[int, str]]:
    """For each row, what the nearest headers above it say that the columns hold."""
    found: list[dict[int, str]] = []
    above: dict[int, str] = {}
    for row in rows:
        found.append(above)
        if not any(map(str.isdecimal, row)):
            above = above | {column: role for column, cell in enumerate(row) if cell and (role := role_of(cell))}
    return found
