"""In words, what each line of a list became, and all that is still open."""

from collections import defaultdict

from cards_data.base import dotted, in_words
from tracker.asl.model.scenario_card import length_words
from tracker.imports.build import strength
from tracker.imports.naming import Finder, told_apart, trouble
from tracker.imports.order import Leader, ListLine, Order, OrderEntry


def entry_words(entry: OrderEntry) -> str:
    """Such as "3 × PzKpfw IVH · enters on turn 2"."""
    status = (each.words if each.confirmed else f"{each.words} (unconfirmed)" for each in entry.status)
    return dotted(f"{strength(entry)} × {entry.title}", *entry.particulars, *status)


def scenario_lines(order: Order) -> list[tuple[str, str]]:
    """What the order's scenario card says, as (heading, text). Empty if it says nothing."""
    card = order.scenario
    turns = f"{length_words(card.turns, card.half_turn)} turns" if card.turns else ""
    lines = [("Scenario", dotted(card.number, turns)), ("Victory conditions", card.victory)]
    lines += [(f"Special rule {number}", rule) for number, rule in enumerate(card.rules, 1)]
    for name, side in card.sides.items():
        figures = (f"{label} {each}" for label, each in (("ELR", side.elr), ("SAN", side.san)) if each is not None)
        lines.append((name, "\n".join(filter(None, (dotted(*figures), *side.captions)))))
    return [(heading, text) for heading, text in lines if text]


def line_by_line(order: Order) -> list[tuple[ListLine, str]]:
    """Each line of the order's lists, with what it has become."""
    parts = defaultdict(list)
    for entry in order.entries:
        parts[entry.where].append(_outcome(entry))
    for leader in order.leaders:
        parts[leader.where].append(f"{leader.rating} Armor Leader in {leader.vehicle or 'no vehicle yet'}")
    return [
        (line, "; ".join(dict.fromkeys(filter(None, (line.became, *parts[line.where])))) or "Left out")
        for line in order.lines
    ]


def _outcome(entry: OrderEntry) -> str:
    if entry.infantry:
        return "Stays on the board"
    if trouble(entry):
        return f'"{entry.text}" is left out'
    return f"{entry.side}: {entry_words(entry)}"


def is_unseated(leader: Leader) -> bool:
    """Whether a list puts him in one of several vehicles, and nobody has said which."""
    return bool(leader.card and not leader.vehicle)


def likely_slips(order: Order, finder: Finder) -> list[str]:
    """A sentence for each name in a list that matches no card, but nearly does."""
    sentences = []
    for entry in order.entries:
        is_unknown = entry.where and not (entry.card or entry.candidates or entry.infantry or entry.doubt)
        if is_unknown and (near := finder.near(entry.text, entry.nation)):
            sentences.append(f"{trouble(entry)} It may be {in_words(told_apart(near, entry.nation), 'or')}.")
    return sentences


def open_questions(order: Order) -> list[str]:
    """All that a player must settle about his lists, each in a sentence that says where it is."""
    sentences = [trouble(each) for each in order.entries if each.where and (each.doubt or each.candidates)]
    sentences += [each.sentence for each in order.questions]
    for leader in filter(is_unseated, order.leaders):
        how = f'give that vehicle a line of its own, "with {leader.rating} AL"'
        sentences.append(f"{leader.where}: it is not clear which has the {leader.rating} Armor Leader: {how}.")
    return sentences
