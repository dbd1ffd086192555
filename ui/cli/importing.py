"""What `afvcards import` makes of an order of battle, and says about it."""

import sys
from argparse import Namespace
from collections.abc import Iterator, Sequence

from cards_data.base import dotted
from cards_data.nations import nation_of
from cards_data.ordnance.schema import CardType
from tracker.asl.views.force_summary import scenario_line
from tracker.errors import GameError
from tracker.formats.afvgame import Record
from tracker.imports.accounts import entry_words, likely_slips, line_by_line, open_questions, scenario_lines
from tracker.imports.build import game_of, ready, remarks_on
from tracker.imports.naming import Finder, trouble
from tracker.imports.order import Order, OrderEntry
from tracker.imports.sources import Source, read_order
from tracker.storage import files


def order_from(args: Namespace, cards: Sequence[CardType]) -> Order:
    """What is ambiguous in a file that the player can edit stops the import, since nobody can be asked."""
    order = read_order([Source(path.name, files.read_bytes(path)) for path in args.sources], cards, args.date)
    doubts = [] if args.as_read else [*open_questions(order), *likely_slips(order, Finder(cards))]
    advice = " Mend the list, or add --as-read to take it as it is read." if doubts else ""
    if order.date_doubt:
        doubts.append(f"{order.date_doubt} Or give --date.")
    if order.sources == ("list",) and not ready(order):
        first = trouble(order.entries[0]) if order.entries else ""
        doubts = doubts or [f"No vehicle of {args.sources[0].name} is known. {first}".strip()]
    if len(doubts) > 10:
        doubts = [*doubts[:10], f"There are {len(doubts) - 10} more."]
    if doubts:
        raise GameError(" ".join(doubts) + advice)
    return order.with_ss_elite(True) if args.elite_ss else order


def record_of(order: Order) -> Record:
    return Record(game_of(order))


def summary(order: Order) -> Iterator[str]:
    yield dotted(order.title, scenario_line(order.when))
    for side in order.sides:
        own = [each for each in ready(order) if each.side == side.name]
        yield side.name if own else f"{side.name}: no vehicles"
        yield from (f"  {entry_words(each)}" for each in own)
    if "scenario" in order.sources:
        yield from (f"{heading}: {text}".replace("\n", "\n  ") for heading, text in scenario_lines(order))


def lines_read(order: Order) -> Iterator[str]:
    """Each line of a list, beside what it became."""
    if order.lines:
        yield ""
    yield from (f"{line.where}: {line.text}  ->  {became}" for line, became in line_by_line(order))


def _left_out(entry: OrderEntry) -> str:
    if entry.infantry:
        return f"{trouble(entry)} It stays on the board."
    return f"{trouble(entry)} It is left out, and may be a missing vehicle or Gun."


def warn_of(order: Order) -> None:
    """All that was left out or assumed goes to standard error."""
    lines = [*remarks_on(order), *(_left_out(each) for each in order.entries if trouble(each))]
    lines += [each.sentence for each in order.questions]
    lines += [
        f'{each.where}: "{each.text}" is left out.' for each in order.lines if each.kind == "unused" and not each.became
    ]
    if uncounted := [each.title for each in ready(order) if each.count is None]:
        which = "each type" if order.sources == ("scenario",) else f"each of these: {', '.join(uncounted)}"
        lines.append(f"A scenario has no counts, so there is one of {which}.")
    if any(each.ss and not each.elite for each in ready(order)):
        lines.append("There are SS vehicles. To import them as elite, add --elite-ss.")
    for leader in (each for each in order.leaders if not each.vehicle):
        whose = f"{nation_of(leader.nation).name} " if leader.nation else ""
        how = f"afvcards set FILE CARD LETTER leader {leader.rating}"
        lines.append(
            f"{leader.where or 'The save'} has a {whose}{leader.rating} Armor Leader. To put him in a vehicle: {how}"
        )
    for line in lines:
        print(line, file=sys.stderr)
