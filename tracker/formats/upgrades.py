"""Brings a game file of an earlier format up to today's, one format at a time, before it is validated."""

from collections.abc import Callable
from typing import Any

FileData = dict[str, Any]


def _unchanged(data: FileData) -> FileData:
    """For a format that only adds parts and fields: what an older file lacks has its default."""
    return data


UPGRADES: dict[int, Callable[[FileData], FileData]] = {1: _unchanged, 2: _unchanged}
"""For each earlier format, what turns its data into that of the next.

The data is not yet validated, so an upgrade passes on whatever it does not expect. One that changes a part must also
change it in the steps, and needs its counterpart for the library's rows in `Database._upgrade`.
"""


def upgraded(data: FileData) -> FileData:
    """A parsed file in today's format. One whose format is no earlier format's number is returned as it is."""
    while type(number := data.get("format")) is int and number in UPGRADES:
        data = {**UPGRADES[number](data), "format": number + 1}
    return data
