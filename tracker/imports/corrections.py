"""What a player has corrected in the preview, and keeping his other answers when the list is then read again."""

from collections.abc import Mapping
from dataclasses import field, replace

from cards_data.frozen import frozen
from tracker.imports.order import Order, OrderEntry


@frozen
class Corrections:
    lines: Mapping[str, str] = field(default_factory=dict)
    """By a line's `where`: the words to read in its place. No words leave it out."""
    columns: Mapping[str, str] = field(default_factory=dict)
    """By a column's `where`: its role."""


def with_answers(fresh: Order, read: Order, answered: Order) -> Order:
    """A new reading, with what the player made of the last one (`read`, now `answered`) wherever the two agree."""
    names = [side.name for side in fresh.sides]
    changed = {
        _sideless(old): (old, new) for old, new in zip(read.entries, answered.entries, strict=True) if old != new
    }
    entries = []
    for entry in fresh.entries:
        old, new = changed.get(_sideless(entry), (entry, entry))
        is_moved = new.side != old.side and new.side in names
        entries.append(replace(new, side=new.side if is_moved else entry.side))
    seats = dict(zip(read.leaders, answered.leaders, strict=False))
    accepted = set(read.questions) - set(answered.questions)
    order = replace(
        fresh,
        entries=tuple(entries),
        leaders=(*(seats.get(each, each) for each in fresh.leaders), *answered.leaders[len(read.leaders) :]),
        questions=tuple(each for each in fresh.questions if each not in accepted),
    )
    if answered.name != read.name:
        order = replace(order, name=answered.name)
    if answered.theater != read.theater:
        order = replace(order, theater=answered.theater)
    if (answered.date, answered.date_doubt) != (read.date, read.date_doubt):
        order = replace(order, date=answered.date, date_doubt="")
    return order


def _sideless(entry: OrderEntry) -> OrderEntry:
    """The sides' names can change with any line."""
    return replace(entry, side="")
