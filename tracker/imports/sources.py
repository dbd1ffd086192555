"""Reading whatever a player hands over, by what it holds and not by what it is called."""

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import PurePath

from cards_data.frozen import frozen
from cards_data.ordnance.schema import CardType
from tracker.core.limits import MOST_VEHICLES, check_limit
from tracker.errors import GameError
from tracker.formats.json_text import text_of
from tracker.imports.corrections import Corrections
from tracker.imports.counters import order_of
from tracker.imports.decoding import text_from
from tracker.imports.naming import KOREA_BEGINS, Finder
from tracker.imports.order import Order, tidy
from tracker.imports.sides import dealt, merged
from tracker.imports.tables import read_list, read_sheets
from tracker.imports.templates import read_scenario
from tracker.imports.vsav import read_save
from tracker.imports.workbooks import is_workbook, read_workbook

PASTED = "The list"


@frozen
class Source:
    name: str
    content: bytes

    @classmethod
    def pasted(cls, text: str) -> "Source":
        return cls(PASTED, text.encode(errors="replace"))

    @property
    def is_json(self) -> bool:
        return bool(re.match(r'\s*(\{\s*["}]|\[\s*[{\[])', text_of(self.content[:1000], "replace")))


def read_order(
    sources: Sequence[Source],
    cards: Sequence[CardType],
    date: str | None = None,
    corrections: Corrections | None = None,
) -> Order:
    """One order, dealt to two sides. `date` overrules any that the sources give. Raises GameError."""
    finder = Finder(cards)
    finder.korea = (date or "") >= KOREA_BEGINS
    # A scenario is read first, since it says which war the counters are of.
    ordered = sorted(sources, key=lambda source: not source.is_json)
    has_lists = sum(not source.is_json for source in sources) > 1
    order = merged([_read(source, finder, corrections, tidy(source.name) if has_lists else "") for source in ordered])
    count = sum(each.count or 1 for each in order.entries if each.card)
    check_limit(count, MOST_VEHICLES, "vehicles", "The game would have")
    return dealt(replace(order, date=date, date_doubt="") if date else order)


def _read(source: Source, finder: Finder, corrections: Corrections | None, label: str) -> Order:
    name, content = source.name, source.content
    path = PurePath(name)
    if not content.strip():
        raise GameError(f"{name} is empty.")
    if content.startswith(b"PK\x03\x04") and (is_workbook(content) or path.suffix.casefold() == ".xlsx"):
        order = read_sheets(read_workbook(content, name), name, finder, corrections, label)
    elif content.startswith(b"PK\x03\x04") or content.startswith(b"PK\x05\x06"):
        order = order_of(read_save(content, name), finder)
    elif path.suffix.casefold() in (".vsav", ".vlog"):
        raise GameError(f"{name} is not a VASL save, or is damaged: a save is a zip file.")
    elif source.is_json or path.suffix.casefold() == ".json":
        order = read_scenario(content, name, finder)
    else:
        order = read_list(text_from(content, name), name, finder, corrections, label)
    return replace(order, file_name="" if name == PASTED else tidy(path.stem))
