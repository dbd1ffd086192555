"""Setting up an ASL game, and changing the set-up during play. Each change is a step like any other."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from cards_data.ordnance.schema import CardType, GunType
from tracker.asl.actions.add_pieces import adding
from tracker.asl.actions.scenario import RenameSide
from tracker.asl.model.card_copies import NO_RULES
from tracker.asl.model.sides import SideInPlay, date_and_theater, sides_of
from tracker.asl.views import menus
from tracker.asl.views.rule_words import rule_words
from tracker.asl.views.setup import (
    TRAY,
    SetupRow,
    by_letter,
    entry_words,
    has_choices,
    leader_of,
    letter_command,
    row_summary,
    setup_rows,
)
from tracker.core.command import Command
from tracker.core.state import Sight
from ui.nodes.actions import Action, Do, Go, Open, Then
from ui.nodes.frame import Pane, Panel, Screen
from ui.nodes.nodes import Divider, Entry, Key, KeyGroup, Node, Text
from ui.screens.asl.forces import forces
from ui.screens.asl.guns.routes import GunPlacing
from ui.screens.asl.routes import (
    AddChoices,
    AslSetup,
    CardOptions,
    ForceTable,
    ScenarioPage,
    ScenarioRules,
    TheaterChoices,
)
from ui.screens.asl.scenario.page import main_fields
from ui.screens.asl.scenario.routes import RowEntry, RowEquipment
from ui.screens.bars import game_bar
from ui.screens.catalogue.lookup import known_type
from ui.screens.catalogue.routes import TypeSearch
from ui.screens.catalogue.search import chosen_nation, search_pane
from ui.screens.keys import choice_group, choice_groups, typing
from ui.screens.requests import BrowseCards
from ui.screens.routes import ViewerChoices
from ui.screens.scene import Scene

_HOW = "Tap a letter to put that counter in or to take it out. Has… is for equipment, leaders, and a Gun's position."


def setup_page(scene: Scene, route: AslSetup) -> Screen:
    sight, cards = scene.sight, forces(scene).cards
    present = Counter(each.card.id for card in cards for each in card.pieces)

    def in_the_game(card: CardType) -> str:
        return f"{present[card.id]} in the game" if present[card.id] else ""

    def offer(card: CardType) -> Action:
        return Open(AddChoices(card.id, route.search.nation, route.search.group))

    rows = setup_rows(cards)
    fields = KeyGroup("", (*main_fields(sight), Key("Scenario ›", Go(ScenarioPage()), "Turns, SSR, SAN")))
    sides: list[Node] = []
    for side in sides_of(sight):
        sides += (Divider(), *_side(sight, side, [row for row in rows if row.card.side == side]))
    found = search_pane(scene, route, date_and_theater(sight), "Add", offer, in_the_game)
    # The search comes first, so that on an upright screen it is clear of the keyboard.
    panes = (
        replace(found, width="side", upright="half"),
        Pane("forces", (fields, *sides, Text(_HOW if rows else "", "aside"))),
    )
    view = () if scene.guest else (Key("View", Open(ViewerChoices())),)
    return Screen(game_bar(scene, *view, Key("Play ›", Go(ForceTable()), role="primary")), panes)


def _side(sight: Sight, side: SideInPlay, rows: list[SetupRow]) -> Iterator[Node]:
    special = rule_words(sight.get(f"side:{side.id}", "rules", NO_RULES))
    renaming = typing("The side's name", side.name, RenameSide(side=side.id, name=side.name), "name")
    elite, label = Do(menus.side_elite(side).command), "Elite" if side.elite else "Not elite"
    keys = (
        Key("Rules", Open(ScenarioRules(side.id)), selected=bool(special), name=f"{side.name}: Rules"),
        Key("Rename", renaming, name=f"{side.name}: Rename"),
        Key(label, elite, selected=side.elite, name=f"{side.name}: Elite", widest="Not elite"),
        Key("All enter…", Open(RowEntry(side.id)) if rows else None, name=f"{side.name}: All enter"),
    )
    yield Entry(side.name, special, keys, heading=True)
    if not rows:
        yield Text("No vehicles yet. Tap a type in the catalogue to add some.", "aside")
    for row in rows:
        yield from _row(row)


def _row(row: SetupRow) -> Iterator[Node]:
    """The letters beyond F have a line of their own, so that the others keep their places."""
    card, side = row.card.card, row.card.side
    more = adding(1, card, side.id, hidden=row.hidden)
    entering = Open(RowEntry(side.id, card.id, row.hidden))
    entry = entry_words(row.vehicles)
    has = GunPlacing(side.id, card.id) if isinstance(card, GunType) else RowEquipment(side.id, card.id, row.hidden)
    keys = (
        *(_letter(row, letter) for letter in TRAY),
        Key("+", Do(more), name=f"{row.name}: +", repeats=True),
        Key(entry or "Turn…", entering, selected=bool(entry), name=f"{row.name}: Enters", widest="Turn 5"),
        Key("Has…", Open(has) if has_choices(row) else None, name=f"{row.name}: Has"),
    )
    options = Open(CardOptions(row.card.key))
    yield Entry(card.title, row_summary(row), keys, options, nation=row.card.nation, name=row.name)
    if others := dict.fromkeys(each.letter for each in row.vehicles if each.letter not in TRAY):
        yield KeyGroup("", tuple(_letter(row, letter) for letter in others), snug=True)


def _letter(row: SetupRow, letter: str) -> Key:
    command, name = letter_command(row, letter), f"{row.name} {letter}"
    action = Do(command) if command else None
    if vehicle := next((each for each in row.vehicles if each.letter == letter), None):
        return Key(letter, action, leader_of(vehicle), selected=True, name=name, widest="W")
    return Key(letter, action, role="faint", name=name, widest="W")


def theater_panel(scene: Scene, route: TheaterChoices) -> Panel:
    return Panel("Theater", (choice_group(scene, menus.theater_choice(scene.sight)),))


def add_panel(scene: Scene, route: AddChoices) -> Panel:
    card, filters = known_type(scene.own.now, route.card), TypeSearch("", route.nation, route.group)

    def adding(command: Command) -> Action:
        # In this order, since changing page would close any question that the step brings up.
        return Then(Go(AslSetup(filters)), Do(command))

    likelier, *others = menus.add_choices(scene.sight, card, chosen_nation(filters))
    letters = by_letter(likelier, card, (each for sheet in forces(scene).cards for each in sheet.pieces))
    groups = choice_groups(scene, (likelier, letters, *others) if letters.options else (likelier, *others), adding)
    if not scene.guest:
        groups += (KeyGroup("", (Key("See the card", BrowseCards(card.id)),)),)
    return Panel(f"How many {card.title}, and for which side?", groups)
