"""The panels of the import preview."""

from cards_data.dates import THEATERS
from tracker.imports import build
from tracker.imports.naming import Finder, told_apart
from ui.nodes.actions import Ask, Push
from ui.nodes.frame import Panel
from ui.nodes.nodes import Key, KeyGroup
from ui.screens.importing.draft import ImportDraft
from ui.screens.importing.preview import QUICK_COUNTS
from ui.screens.importing.routes import (
    ChooseTheater,
    CountChoices,
    CountEntry,
    EntryOptions,
    ImportTheaters,
    LetterEntry,
    MakeEntryElite,
    MatchEntry,
    MatchPage,
    MoveEntry,
    SeatChoices,
    SeatLeader,
    SetEntryTurn,
    TypeChoices,
)
from ui.screens.scene import Scene

_LARGEST_COUNT, _MOST_TYPES = 20, 18
_TURNS = range(1, 12)


def theater_choices(scene: Scene, route: ImportTheaters) -> Panel:
    now = scene.draft(ImportDraft).order.when.theater
    keys = (Key(name, ChooseTheater(theater), selected=theater == now) for theater, name in THEATERS.items())
    return Panel("Theater", (KeyGroup("", tuple(keys)),))


def count_choices(scene: Scene, route: CountChoices) -> Panel:
    entry = scene.draft(ImportDraft).entry(route.place)
    question = f"How many {entry.title}?"
    counts = range(1 if entry.doubt else QUICK_COUNTS.stop, _LARGEST_COUNT + 1)
    keys = (Key(str(n), CountEntry(route.place, str(n)), selected=n == entry.count) for n in counts)
    other = Key("Other", Ask(question, CountEntry(route.place, ""), "count"))
    return Panel(question, (KeyGroup("", (*keys, other), across=5),))


def entry_options(scene: Scene, route: EntryOptions) -> Panel:
    draft, place = scene.draft(ImportDraft), route.place
    entry = draft.entry(place)
    sides = (
        Key(side.name, MoveEntry(place, side.name), selected=side.name == entry.side) for side in draft.order.sides
    )
    elite = (
        Key("Elite", MakeEntryElite(place, True), selected=entry.elite),
        Key("Not elite", MakeEntryElite(place, False), selected=not entry.elite),
    )
    another = Key("Another type", Push(MatchPage(place)))
    turns = [Key(str(turn), SetEntryTurn(place, turn), selected=turn == entry.turn) for turn in _TURNS]
    at_start = Key("At start", SetEntryTurn(place, None), selected=not entry.turn)
    typing = Ask("ID letters", LetterEntry(place, ""), "letters", ", ".join(entry.ids), "Such as A-C, or D, F")
    letters = Key(", ".join(entry.ids[:8]) or "The first that are free", typing, name="Letters")
    groups = (
        KeyGroup("Side", tuple(sides)),
        KeyGroup("Elite", elite),
        KeyGroup("Entry turn", (at_start, *turns), across=6),
        KeyGroup("Letters", (letters,)),
        KeyGroup("Type", (another,)),
    )
    return Panel(entry.title, groups)


def type_choices(scene: Scene, route: TypeChoices) -> Panel:
    entry, groups = scene.draft(ImportDraft).entry(route.place), []
    if cards := Finder(scene.own.now.every_type()).offers(entry)[:_MOST_TYPES]:
        named = zip(told_apart(cards, entry.nation), cards, strict=True)
        groups.append(KeyGroup("", tuple(Key(name, MatchEntry(route.place, card.id)) for name, card in named)))
    groups.append(KeyGroup("", (Key("Search the catalogue", Push(MatchPage(route.place))),)))
    return Panel(f'Which type is "{entry.text}"?', tuple(groups))


def seat_choices(scene: Scene, route: SeatChoices) -> Panel:
    draft = scene.draft(ImportDraft)
    leader = draft.leader(route.place)
    seats = (*build.seats_for(draft.order, leader), None)
    keys = (Key(seat or "None yet", SeatLeader(route.place, seat), selected=seat == leader.vehicle) for seat in seats)
    return Panel(f"The {leader.rating} Armor Leader is his side's secret", (KeyGroup("", tuple(keys)),))
