"""What an import will create, with the questions that its files leave open."""

from collections.abc import Iterator

from cards_data.base import dotted
from cards_data.dates import THEATERS, month_name
from cards_data.nations import nation_of
from tracker.imports import build
from tracker.imports.accounts import is_unseated, scenario_lines
from tracker.imports.naming import trouble
from tracker.imports.order import Order, OrderEntry, SourceKind
from ui.nodes.actions import Ask, Open
from ui.nodes.frame import Pane, Screen
from ui.nodes.nodes import Entry, Key, KeyGroup, Node, Text
from ui.screens.bars import page_bar
from ui.screens.importing import lines
from ui.screens.importing.draft import ImportDraft
from ui.screens.importing.routes import (
    AddFiles,
    CountChoices,
    CountEntry,
    CreateGame,
    DateImport,
    EntryOptions,
    ImportPreview,
    ImportTheaters,
    LineOptions,
    MakeSsElite,
    NameImport,
    SeatChoices,
    TypeChoices,
)
from ui.screens.routes import DateChoices
from ui.screens.scene import Scene

QUICK_COUNTS = range(7)
_MOST_ROWS, _MOST_REMARKS = 200, 30
_LONG_NAME = "A scenario with a name as long as most of them get"
_OTHER_FILE: dict[tuple[SourceKind, ...], str] = {("save",): "Its scenario", ("scenario",): "Its VASL save"}


def preview_page(scene: Scene, route: ImportPreview) -> Screen:
    draft = scene.draft(ImportDraft)
    order, keys = draft.order, []
    if other := _OTHER_FILE.get(order.sources):
        keys.append(Key("Add a file", AddFiles(), other))
    keys.append(Key("Create the game", CreateGame(), build.size_of(order), role="primary"))
    names = ", ".join(source.name for source in draft.sources)
    asked = (*lines.questions(order), *_questions(order), *_left_out(order))
    contents = (*_scenario(order), *asked, *_sides(order), *_scenario_card(order), *lines.columns_and_lines(order))
    return Screen(page_bar("Import", names, *keys), (Pane(f"import {names}", contents, width="column"),))


def _scenario(order: Order) -> Iterator[Node]:
    naming = Ask("The game's name", NameImport(""), "name", order.title)
    dating = Open(DateChoices(order.date, DateImport(None), "date"))
    date = month_name(order.date) if order.date else "Choose a date"
    fields = (
        Key(order.title, naming, "Name", role="field", name="Name", widest=_LONG_NAME),
        Key(date, dating, "Date", selected=not order.date, role="field", name="Date", widest="September 1944"),
        Key(
            THEATERS[order.when.theater],
            Open(ImportTheaters()),
            "Theater",
            role="field",
            name="Theater",
            widest=max(THEATERS.values(), key=len),
        ),
    )
    yield KeyGroup("", fields)
    if order.date_doubt:
        yield Text(order.date_doubt, "caution", name="Date doubt")
    if remarks := build.remarks_on(order):
        yield Text("\n".join(remarks[:_MOST_REMARKS]), name="Remarks")
    yield from _more(len(remarks) - _MOST_REMARKS)


def _questions(order: Order) -> Iterator[Node]:
    if ss := [each for each in order.entries if each.ss]:
        elite = all(each.elite for each in ss)
        keys = (
            Key("Elite", MakeSsElite(True), selected=elite, name="SS: Elite", widest="Not elite"),
            Key("Not elite", MakeSsElite(False), selected=not elite, name="SS: Not elite", widest="Not elite"),
        )
        yield Entry("Are the SS vehicles elite?", keys=keys)
    for place, leader in enumerate(order.leaders[:_MOST_REMARKS]):
        who = f"{leader.rating} Armor Leader"
        if leader.nation:
            who = f"{nation_of(leader.nation).name} {who}"
        seating = Open(SeatChoices(place))
        key = Key(
            leader.vehicle or "Choose", seating, selected=bool(leader.vehicle), name=who, widest="PzKpfw VIB(L) AA"
        )
        yield Entry(
            f"Which vehicle is the {who} in?",
            keys=(key,),
            tone="warn" if is_unseated(leader) else "quiet",
            small_print=leader.where,
        )
    yield from _more(len(order.leaders) - _MOST_REMARKS)


def _left_out(order: Order) -> Iterator[Node]:
    unsettled = [(place, each) for place, each in enumerate(order.entries) if trouble(each) and not each.infantry]
    if unsettled:
        yield Text("Left out, unless you say what they are", "heading")
    for place, entry in unsettled[:_MOST_ROWS]:
        if entry.card:
            key = Key("Count", Open(CountChoices(place)), name=f"Count {entry.text}")
        else:
            key = Key("Match", Open(TypeChoices(place)), name=f"Match {entry.text}")
        keys = [key]
        if entry.where:
            keys.append(Key("Change", Open(LineOptions(entry.where)), name=f"Change {entry.text}"))
        yield Entry(trouble(entry), keys=tuple(keys), tone="warn")
    yield from _more(len(unsettled) - _MOST_ROWS)


def _sides(order: Order) -> Iterator[Node]:
    settled = [(place, each) for place, each in enumerate(order.entries) if not trouble(each)]
    for side in order.sides:
        own = [(place, each) for place, each in settled if each.side == side.name]
        yield Text(side.name, "heading")
        if not own:
            yield Text("No vehicles.", "aside")
        for place, entry in own[:_MOST_ROWS]:
            yield _row(place, entry)
        yield from _more(len(own) - _MOST_ROWS)


def _scenario_card(order: Order) -> Iterator[Node]:
    """A list's is shown line by line."""
    if "scenario" in order.sources and (said := scenario_lines(order)):
        yield Text("The scenario card", "heading")
        yield from (Entry(heading, text, name=f"Card: {heading}") for heading, text in said)


def _row(place: int, entry: OrderEntry) -> Entry:
    count, facts = entry.count, [*entry.particulars, *(each.words for each in entry.status if each.confirmed)]
    if unconfirmed := ", ".join(each.words for each in entry.status if not each.confirmed):
        facts.append(f"Unconfirmed: {unconfirmed}")
    name = dotted(entry.title, *facts)
    if count is None:
        facts = ["How many? 1 unless you say", *facts]
    elif count == 0:
        facts = [*facts, "left out"]
    keys = [Key(str(n), CountEntry(place, str(n)), selected=n == count, name=f"{name}: {n}") for n in QUICK_COUNTS]
    many = count is not None and count not in QUICK_COUNTS
    more = str(count) if many else "More"
    keys.append(Key(more, Open(CountChoices(place)), selected=many, name=f"{name}: More", widest="More"))
    return Entry(
        entry.title,
        dotted(*facts),
        tuple(keys),
        Open(EntryOptions(place)),
        tone="note" if count is None or unconfirmed else "quiet",
        nation=entry.nation or "",
        name=name,
    )


def _more(count: int) -> Iterator[Text]:
    if count > 0:
        yield Text(f"And {count} more, which are not listed here.", "strong")
