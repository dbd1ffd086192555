"""Which vehicle has which Gun in tow, as a list says it."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from cards_data.ordnance.schema import GunType
from tracker.imports.entries import PhraseReading
from tracker.imports.order import StartingTow, tidy

_IN_TOW = re.compile(r"(?i)\b(?:in tow with|towed by|(?P<portee>en portee (?:with|on))) (?P<vehicle>.+)")
_TOWING = frozenset(("towing", "tows", "tow", "hauling", "pulling"))


def tow_in(status: str) -> StartingTow | None:
    """Reads "In tow with SPW 251/1 C" at the end of a Gun's status, as the roster has it."""
    match = _IN_TOW.search(status)
    return StartingTow(tidy(match["vehicle"]), bool(match["portee"])) if match else None


def hook_up(readings: Sequence[PhraseReading]) -> None:
    """Take "2 SdKfz 7 towing 2 FlaK 18" and "PaK 40 towed by SdKfz 11" among the things of one line."""
    for one, other in pairwise(readings):
        said = [word for word in (*one.spare, *other.spare) if word.casefold() in (*_TOWING, "towed")]
        gun, vehicle = (one, other) if said and said[0].casefold() == "towed" else (other, one)
        if said and isinstance(gun.entry.card, GunType) and vehicle.entry.card and not gun.entry.tow:
            letters = vehicle.entry.ids if vehicle.entry.count == 1 else ()
            gun.entry = replace(gun.entry, tow=StartingTow(" ".join((vehicle.entry.title, *letters))))
            (one if said[0] in one.spare else other).spare.remove(said[0])
