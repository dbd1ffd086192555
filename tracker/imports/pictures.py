"""What the picture of a VASL counter says: its type, and the weapons or the state that it shows.

`pictures.csv` has a row for each look of a type. It lists a gpid only where that tells one look from another.
"""

import csv
import re
from functools import cache
from importlib.resources import files

from cards_data.frozen import frozen


@frozen
class CounterPicture:
    card: str
    """The id of the type whose list has the picture. A borrower's counter has it too."""
    shows: tuple[tuple[str, str], ...]
    """Each (track, value) in which it differs from the plain card."""


@cache
def _looks() -> dict[str, CounterPicture]:
    looks = {}
    for row in csv.DictReader(files("tracker.imports").joinpath("pictures.csv").read_text("utf-8").splitlines()):
        shows = tuple((track, value) for track, value in (each.split("=") for each in row["shows"].split()))
        for key in (*row["pictures"].split("|"), *(f"gpid {gpid}" for gpid in row["gpids"].split())):
            looks[key] = CounterPicture(row["card"], shows)
    return looks


def folder_of(picture: str) -> str:
    """Such as "ge" for "ge/veh/pzivh.svg"."""
    return picture.partition("/")[0].casefold() if "/" in picture else ""


def stem_of(picture: str) -> str:
    """Such as "pzivh" for "ge/veh/PzIVH.svg"."""
    return re.sub(r"\.(gif|png|svg)$", "", picture.rpartition("/")[2].casefold())


def look_of(picture: str, gpid: str = "") -> CounterPicture | None:
    """By the picture's name, or failing that by the gpid. The Korean War's pictures are known in any folder."""
    stem = stem_of(picture)
    keys = (f"{folder_of(picture)}/{stem}", stem, f"gpid {gpid}")
    return next((_looks()[key] for key in keys if key in _looks()), None)
