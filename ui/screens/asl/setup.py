"""Setting up an ASL game, and changing the set-up during play. Each change is a step like any other."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from cards_data.dates import THEATERS, month_name
from cards_data.schema import VehicleType
from tracker.asl.actions.scenario import RenameSide, SetDate
from tracker.asl.model import force
from tracker.asl.model.force import CardInPlay, SideInPlay
from tracker.asl.views import menus
from tracker.asl.views.rule_words import rule_words
from tracker.core.command import Command, RenameGame
from tracker.core.state import Sight
from ui.nodes.actions import Action, Do, Go, Open, Then
from ui.nodes.frame import Pane, Panel, Screen
from ui.nodes.nodes import Columns, Divider, Entry, Key, KeyGroup, Node, Stack, Text
from ui.screens.asl.forces import forces
from ui.screens.asl.routes import (
    AddChoices,
    AslSetup,
    CardOptions,
    ForceTable,
    LetterChoices,
    ScenarioRules,
    TheaterChoices,
)
from ui.screens.bars import game_bar
from ui.screens.catalogue.lookup import known_type
from ui.screens.catalogue.routes import TypeSearch
from ui.screens.catalogue.search import chosen_nation, search_pane
from ui.screens.keys import choice_group, choice_groups, typing
from ui.screens.requests import BrowseCards
from ui.screens.routes import DateChoices
from ui.screens.scene import Scene


def setup_page(scene: Scene, route: AslSetup) -> Screen:
    sight, cards = scene.sight, forces(scene).sheets
    present = Counter(each.card.id for card in cards for each in card.vehicles)

    def in_the_game(card: VehicleType) -> str:
        return f"{present[card.id]} in the game" if present[card.id] else ""

    def offer(card: VehicleType) -> Action:
        return Open(AddChoices(card.id, route.search.nation, route.search.group))

    sides: list[Node] = []
    for side in force.sides(sight):
        sides += (Divider(), *_side(sight, side, [card for card in cards if card.side == side]))
    found = search_pane(scene, route, force.scenario(sight), "Add", offer, in_the_game)
    # The search comes first, so that on an upright screen it is clear of the keyboard.
    panes = (replace(found, width="side", upright="half"), Pane("forces", (_scenario(sight), *sides)))
    return Screen(game_bar(scene, Key("Play ›", Go(ForceTable()), role="primary")), panes)


def _scenario(sight: Sight) -> KeyGroup:
    when = force.scenario(sight)
    naming = typing("The game's name", sight.name, RenameGame(name=sight.name), "name")
    dating = Open(DateChoices(when.date, Do(SetDate(date=when.date)), "command.date"))
    date = month_name(when.date) if when.date else "Choose a date"
    keys = (
        Key(sight.name, naming, "Name", role="field", name="Name"),
        Key(date, dating, "Date", selected=not when.date, role="field", name="Date"),
        Key(THEATERS[when.theater], Open(TheaterChoices()), "Theater", role="field", name="Theater"),
    )
    return KeyGroup("", keys, across=3)


def _side(sight: Sight, side: SideInPlay, cards: list[CardInPlay]) -> Iterator[Node]:
    special = rule_words(sight.get(f"side:{side.id}", "rules", force.NO_RULES))
    renaming = typing("The side's name", side.name, RenameSide(side=side.id, name=side.name), "name")
    elite, label = Do(menus.side_elite(side).command), "Elite" if side.elite else "Not elite"
    keys = (
        Key("Rules", Open(ScenarioRules(side.id)), selected=bool(special), name=f"{side.name}: Rules"),
        Key("Rename", renaming, name=f"{side.name}: Rename"),
        Key(label, elite, selected=side.elite, name=f"{side.name}: Elite"),
    )
    yield Columns((Stack((Text(side.name, "heading"), Text(special, "aside"))), KeyGroup("", keys, across=3)))
    if not cards:
        yield Text("No vehicles yet. Tap a type in the catalogue to add some.", "aside")
    for card in cards:
        yield _card(sight, card)


def _card(sight: Sight, card: CardInPlay) -> Columns:
    # Both sides may have the type, and then its title alone would name two rows.
    shared = any(each.card.id == card.card.id and each.side != card.side.id for each in force.vehicles(sight))
    name = f"{card.side.name} {card.title}" if shared else card.title
    letters = tuple(
        Key(each.letter, Open(LetterChoices(each.id)), "hidden" if each.hidden else "", role="letter", name=each.name)
        for each in card.vehicles
    )
    counting = tuple(
        Key(option.label, Do(option.command), name=f"{name}: {option.label}", repeats=True)
        for option in (menus.one_fewer(card), menus.one_more(card))
    )
    elite, remark = force.card_is_elite(sight, card.side.id, card.card.id), ""
    if elite != card.side.elite:
        remark = "elite" if elite else "not elite"
    entry = Entry(card.card.title, remark, counting, Open(CardOptions(card.key)), nation=card.nation, name=name)
    return Columns((entry, KeyGroup("", letters, across=force.ROWS_ON_A_CARD)))


def theater_panel(scene: Scene, route: TheaterChoices) -> Panel:
    return Panel("Theater", (choice_group(scene, menus.theater_choice(scene.sight)),))


def add_panel(scene: Scene, route: AddChoices) -> Panel:
    card, filters = known_type(scene.own.now, route.card), TypeSearch("", route.nation, route.group)

    def adding(command: Command) -> Action:
        # In this order, since changing page would close any question that the step brings up.
        return Then(Go(AslSetup(filters)), Do(command))

    groups = choice_groups(scene, menus.add_choices(scene.sight, card, chosen_nation(filters)), adding)
    if not scene.guest:
        groups += (KeyGroup("", (Key("See the card", BrowseCards(card.id)),)),)
    return Panel(f"How many {card.title}, and for which side?", groups)
