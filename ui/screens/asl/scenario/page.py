"""The Scenario page, which is the scenario card, and the panels that change it."""

from collections.abc import Iterator
from dataclasses import replace

from cards_data.base import dotted
from cards_data.dates import THEATERS, month_name
from tracker.asl.actions.scenario import SetDate
from tracker.asl.actions.scenario_card import (
    SetLength,
    SetNumber,
    SideFigure,
    WriteCaption,
    WriteSpecialRule,
    WriteVictory,
)
from tracker.asl.model.card_copies import NO_RULES
from tracker.asl.model.scenario_card import ScenarioCard, SideOnCard, length_words, scenario_card
from tracker.asl.model.sides import SideInPlay, date_and_theater, side_with_id, sides_of
from tracker.asl.views.rule_words import clipped, rule_words
from tracker.asl.views.scenario import condition_choices, conditions_words, figure_choice, length_choices
from tracker.core.command import RenameGame
from tracker.core.state import Sight
from ui.nodes.actions import Action, Ask, Do, Go, Open, Push
from ui.nodes.frame import Pane, Panel, Screen
from ui.nodes.nodes import Columns, Divider, Entry, Key, KeyGroup, Node, Stack, Text
from ui.screens.asl.card.routes import PlayAgain
from ui.screens.asl.frame import play_screen
from ui.screens.asl.routes import AslSetup, ScenarioPage, TheaterChoices
from ui.screens.asl.scenario.routes import (
    ConditionChoices,
    LengthChoices,
    NextScenarioPage,
    ScenarioTexts,
    SideFigureChoices,
)
from ui.screens.keys import DONE, choice_group, choice_groups, staying, typing
from ui.screens.routes import DateChoices
from ui.screens.scene import Scene


def scenario_page(scene: Scene, route: ScenarioPage) -> Screen:
    """The texts come after the fields, so that no field moves when one is written."""
    sight, card = scene.sight, scenario_card(scene.sight)
    sides = [(side, card.sides[side.name]) for side in sides_of(sight)]
    onward = [Key("Set-up", Go(AslSetup()))]
    if not scene.guest:
        following = NextScenarioPage(date_and_theater(sight).date)
        onward += (Key("Play again", PlayAgain()), Key("Next scenario", Push(following)))
    figures = tuple(key for side, given in sides for key in _side_figures(side, given))
    children = (
        KeyGroup("", (*main_fields(sight), *_other_fields(card)), across=3),
        KeyGroup("", figures, across=4),
        *_victory(card),
        Divider(),
        *_special_rules(card),
        Divider(),
        Columns(tuple(Stack(tuple(_side(sight, side, given))) for side, given in sides)),
        Divider(),
        KeyGroup("", tuple(onward), across=3),
    )
    return play_screen(scene, Pane("scenario", children))


def _field(caption: str, value: str, action: Action, empty: str = "–") -> Key:
    return Key(value or empty, action, caption, tone="note" if value else "quiet", role="field", name=caption)


def main_fields(sight: Sight) -> tuple[Key, Key, Key]:
    """The name, the date and the theater, which set-up has too."""
    when = date_and_theater(sight)
    dating = Open(DateChoices(when.date, Do(SetDate(date=when.date)), "command.date"))
    date = _field("Date", month_name(when.date) if when.date else "Choose a date", dating)
    return (
        _field("Name", sight.name, typing("The game's name", sight.name, RenameGame(name=sight.name), "name")),
        replace(date, selected=not when.date),
        _field("Theater", THEATERS[when.theater], Open(TheaterChoices())),
    )


def _other_fields(card: ScenarioCard) -> Iterator[Key]:
    yield _field("Number", card.number, typing("The scenario's number", card.number, SetNumber(number=""), "number"))
    yield _field("Turns", length_words(card.turns, card.half_turn) if card.turns else "", Open(LengthChoices()))
    yield _field("Ground and weather", conditions_words(card), Open(ConditionChoices()), "Firm, clear")


def _side_figures(side: SideInPlay, given: SideOnCard) -> Iterator[Key]:
    figures: dict[SideFigure, int | None] = {"san": given.san, "elr": given.elr}
    for figure, number in figures.items():
        value = "" if number is None else str(number)
        yield _field(f"{side.name} {figure.upper()}", value, Open(SideFigureChoices(side.id, figure)))


def _heading(title: str, written: bool, action: Action) -> Entry:
    key = Key("Change" if written else "Write", action, name=f"{title}: Write", widest="Change")
    return Entry(title, keys=(key,), heading=True)


def _victory(card: ScenarioCard) -> Iterator[Node]:
    writing = typing("Victory conditions", card.victory, WriteVictory(text=""), "text", long=True)
    yield _heading("Victory conditions", bool(card.victory), writing)
    yield Text(card.victory, name="To win")


def _special_rules(card: ScenarioCard) -> Iterator[Node]:
    yield _heading("Special rules", bool(card.rules), _changing(card.rules, ScenarioTexts()))
    for number, rule in enumerate(card.rules, 1):
        yield Text(f"{number}. {rule}", name=f"SSR {number}")


def _side(sight: Sight, side: SideInPlay, given: SideOnCard) -> Iterator[Node]:
    yield _heading(f"{side.name} set-up", bool(given.captions), _changing(given.captions, ScenarioTexts(side.id)))
    yield from (Text(caption) for caption in given.captions)
    special = rule_words(sight.get(f"side:{side.id}", "rules", NO_RULES))
    yield Text(dotted("Elite" if side.elite else "", special), "aside")


def _changing(texts: tuple[str, ...], route: ScenarioTexts) -> Action:
    """The first text is typed at once."""
    return Open(route) if texts else _typing(route, None)


def _writing(route: ScenarioTexts, replacing: str | None) -> WriteCaption | WriteSpecialRule:
    if route.side:
        return WriteCaption(side=route.side, text="", replacing=replacing)
    return WriteSpecialRule(text="", replacing=replacing)


def _typing(route: ScenarioTexts, replacing: str | None) -> Ask:
    question = "Where units set up or enter" if route.side else "One special rule"
    return typing(question, replacing or "", _writing(route, replacing), "text", long=True)


def texts_panel(scene: Scene, route: ScenarioTexts) -> Panel:
    card = scenario_card(scene.sight)
    title, word, texts = "Special rules", "SSR", card.rules
    if route.side:
        name = side_with_id(scene.sight, route.side).name
        title, word, texts = f"{name} set-up", "Caption", card.sides[name].captions
    nodes: list[Node] = [KeyGroup("", (Key("Add another", _typing(route, None), role="primary"),))]
    for number, text in enumerate(texts, 1):
        keys = (
            Key("Change", _typing(route, text), name=f"{word} {number}: Change"),
            Key("Remove", Do(_writing(route, text)), name=f"{word} {number}: Remove"),
        )
        nodes.append(Entry(f"{word} {number}", clipped(text, 80), keys))
    return Panel(title, tuple(nodes), width="wide")


def length_panel(scene: Scene, route: LengthChoices) -> Panel:
    groups = (replace(group, across=6) for group in choice_groups(scene, length_choices(scene.sight)))
    other = typing("The number of turns", scenario_card(scene.sight).turns or 0, SetLength(turns=None), "turns")
    keys = Key("Another number", other), Key("No set length", Do(SetLength(turns=None)))
    return Panel("How many turns?", (*groups, KeyGroup("", keys)))


def conditions_panel(scene: Scene, route: ConditionChoices) -> Panel:
    """It stays open until Done."""
    return Panel("Ground and weather", (*choice_groups(scene, condition_choices(scene.sight), staying), DONE))


def figure_panel(scene: Scene, route: SideFigureChoices) -> Panel:
    side = side_with_id(scene.sight, route.side)
    return Panel(side.name, (choice_group(scene, figure_choice(scene.sight, side.id, route.figure)),))
