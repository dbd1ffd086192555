"""Making one order of several, and dealing its vehicles to two sides."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace

from cards_data.base import in_words
from cards_data.nations import named_nation, nation_of
from cards_data.ordnance.schema import CardType
from tracker.asl.model.scenario_card import ScenarioCard
from tracker.asl.model.sides import FIRST_NAMES
from tracker.core.parts import same_name
from tracker.core.state import TABLE
from tracker.errors import GameError
from tracker.imports.order import Order, OrderEntry, Side

_CAMPS = {"axis": "Axis", "allied": "Allies"}
_SPARE = ("Opponent", *FIRST_NAMES)
"""Names for a side of which nothing is known."""
_SHARED_LISTS = ("axis-minor", "allied-minor", "commonwealth", "un")


def merged(orders: Sequence[Order]) -> Order:
    """A scenario gives the name, date, sides and elite status; a save or a list gives the counts."""
    kinds = [kind for order in orders for kind in order.sources]
    if kinds.count("scenario") > 1 or kinds.count("save") > 1:
        raise GameError("One game is made from one VASL save and one vasl-templates scenario at most.")
    orders = sorted(orders, key=lambda order: order.sources != ("scenario",))
    scenario = orders[0] if orders[0].sources == ("scenario",) else None
    entries = [entry for order in orders if order is not scenario for entry in order.entries]
    remarks = [remark for order in orders for remark in order.remarks]
    if scenario:
        entries = _completed(scenario, entries, remarks) if len(orders) > 1 else list(scenario.entries)
    dates = list(dict.fromkeys(order.date for order in orders if order.date))
    clash = f"The files give different dates: {in_words(dates)}." if len(dates) > 1 else ""
    sides = scenario.sides if scenario else tuple(dict.fromkeys(side for order in orders for side in order.sides))
    return replace(
        orders[0],
        sources=tuple(kinds),
        name=next((order.name for order in orders if order.name), ""),
        date=dates[0] if len(dates) == 1 else None,
        date_doubt=next((order.date_doubt for order in orders if order.date_doubt and not dates), clash),
        theater=next((order.theater for order in orders if order.theater), None),
        sides=sides if len(sides) <= 2 else (),
        entries=tuple(entries),
        leaders=tuple(leader for order in orders for leader in order.leaders),
        remarks=tuple(dict.fromkeys(remarks)),
        scenario=next((order.scenario for order in orders if order.scenario != ScenarioCard()), ScenarioCard()),
        questions=tuple(question for order in orders for question in order.questions),
        lines=tuple(line for order in orders for line in order.lines),
        columns=tuple(column for order in orders for column in order.columns),
    )


def _same_counter(one: CardType | None, other: CardType | None) -> bool:
    """Two lists may each have a card for one counter."""
    if not one or not other:
        return False
    french = {one.nation, other.nation} == {"french", "free-french"} and one.name == other.name.removesuffix("(f)")
    return one.id == other.id or french or not set(one.vasl_gpids).isdisjoint(other.vasl_gpids)


def _completed(scenario: Order, counted: list[OrderEntry], remarks: list[str]) -> list[OrderEntry]:
    """A type that the save lacks is treated alike whether it is hidden there or absent."""
    entries, met = [], set()
    for entry in counted:
        listed = [each for each in scenario.entries if _same_counter(entry.card, each.card)]
        listed = [each for each in listed if each.card == entry.card] or listed
        if len({each.side for each in listed}) > 1:
            listed = [each for each in listed if each.nation == entry.nation] or listed
        met |= set(listed)
        if not listed:
            entries.append(replace(entry, side=""))
            if entry.card:
                remarks.append(f"The {entry.card.title} is not in the scenario's lists. It is imported too.")
            continue
        elite = {each.elite for each in listed}
        if len(elite) > 1:
            remarks.append(f"The scenario has the {listed[0].text} both as elite and not: mark the elite ones by hand.")
        entries.append(replace(entry, card=listed[0].card, side=listed[0].side, elite=entry.elite or elite == {True}))
    return entries + [each for each in scenario.entries if each not in met]


def dealt(order: Order) -> Order:
    """The order with exactly two sides, and each entry on one of them."""
    sides: list[Side] = []
    for side in (*order.sides, *(Side(entry.side) for entry in order.entries if entry.side)):
        if not any(same_name(side.name, other.name) for other in sides):
            members = (each.nation for each in order.entries if each.nation and same_name(each.side, side.name))
            sides.append(Side(side.name, tuple(dict.fromkeys((*side.nations, *members)))))
    if len(sides) > 2:
        if not all(side.nations and named_nation(side.name) for side in sides):
            raise GameError(f"A game has two sides, not {in_words(side.name for side in sides[:8])}.")
        return dealt(replace(order, sides=(), entries=tuple(replace(each, side="") for each in order.entries)))
    homeless = [each.nation for each in order.entries if each.nation and _side_of(each, sides) is None]
    for camp in dict.fromkeys(nation_of(nation).camp for nation in homeless):
        allies = [nation for nation in homeless if nation_of(nation).camp == camp]
        if len(sides) < 2:
            sides.append(Side(_name_for(allies), tuple(dict.fromkeys(allies))))
    spare = _SPARE if sides else FIRST_NAMES
    sides = [*sides, *(Side(name) for name in spare if not any(same_name(name, side.name) for side in sides))][:2]
    names = [f"{side.name} side" if same_name(side.name, TABLE) else side.name for side in sides]
    if same_name(*names):
        names[1] += " 2"
    entries = tuple(replace(each, side=names[_side_of(each, sides) or 0]) for each in order.entries)
    return replace(order, sides=tuple(map(Side, names, (side.nations for side in sides))), entries=entries)


def matched(order: Order, place: int, card: CardType) -> Order:
    """A dealt order in which the player has said which type an entry is. One of no nation goes by that type's."""
    entry = order.entries[place]
    tracks = entry.tracks if entry.where else ()  # A counter's tracks came from the type that it was taken for.
    entry = replace(entry, card=card, candidates=(), tracks=tracks, doubt="", infantry=False)
    if entry.nation:
        return order.with_entry(place, entry)
    used = {each.side for each in order.entries if each.nation}
    sides = tuple(side for side in order.sides if side.nations or side.name in used or side.name not in _SPARE)
    kept = {side.name for side in sides}
    entries = (replace(each, side=each.side if each.side in kept else "") for each in order.entries)
    entry = replace(entry, nation=card.nation, side="")
    return dealt(replace(order, sides=sides, entries=tuple(entries)).with_entry(place, entry))


def _side_of(entry: OrderEntry, sides: Sequence[Side]) -> int | None:
    def camps(side: Side) -> set[str]:
        nations = side.nations or filter(None, [named_nation(side.name.replace("Allies", "allied"))])
        return {nation_of(nation).camp for nation in nations}

    nation = entry.nation or ""
    tests: tuple[Callable[[Side], object], ...] = (
        lambda side: same_name(side.name, entry.side),
        lambda side: nation in side.nations,
        lambda side: any(nation in nation_of(member).shares for member in side.nations),
        lambda side: nation and nation_of(nation).camp in camps(side),
    )
    return next((place for belongs in tests for place, side in enumerate(sides) if belongs(side)), None)


def _name_for(nations: Sequence[str]) -> str:
    """The nation, if there is but one apart from the lists that it shares, and else the camp."""
    own = Counter(nation for nation in nations if nation not in _SHARED_LISTS) or Counter(nations)
    one = len(own) == 1 or own.keys() == {"french", "free-french"}
    return nation_of(own.most_common(1)[0][0]).name if one else _CAMPS[nation_of(nations[0]).camp]
