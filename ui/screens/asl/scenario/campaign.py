"""The page between two scenarios of a campaign: the new date, and a question for each lasting state."""

from collections.abc import Iterator
from dataclasses import replace

from cards_data.base import counted, dotted, in_words
from cards_data.dates import month_name, parse_month
from tracker.asl.campaign import Refit, RefitQuestion, is_wreck, refits
from tracker.asl.model import pieces
from tracker.asl.rules.points import scores
from tracker.core.state import EVERYTHING
from ui.nodes.actions import Go, Open
from ui.nodes.frame import Pane, Screen
from ui.nodes.nodes import Divider, Key, KeyGroup, Node, Text
from ui.screens.asl.scenario.routes import BeginNextScenario, NextScenarioPage
from ui.screens.bars import page_bar
from ui.screens.routes import DateChoices
from ui.screens.scene import Scene

_WHAT_HAPPENS = (
    "The survivors go on under their letters, in a new game. Markers come off, broken crews rally and passengers "
    "unload. Make your module's Refit rolls, and set each outcome here. Ammunition is restored unless you say "
    "otherwise, which is an unconfirmed default."
)
_WRECKS = (
    "Leave the wrecks on the map unless your module removes them, which is unconfirmed. "
    "They are not in the new game, so their VP do not count twice."
)
_UNSEEN = "Secrets that this view does not show go on as they are."


def next_scenario_page(scene: Scene, route: NextScenarioPage) -> Screen:
    sight, asked = scene.sight, refits(scene.sight)
    everyone = pieces.pieces(sight)
    date = month_name(parse_month(route.date)) if route.date else "Choose a date"
    dating = Open(DateChoices(route.date, Go(route), "route.date"))
    points = dotted(*(f"{score.side.name} {score.casualty}" for score in scores(sight, everyone)))
    nodes: list[Node] = [
        KeyGroup("", (Key(date, dating, "New date", selected=not route.date, role="field", name="New date"),)),
        Text(_WHAT_HAPPENS, "aside"),
        Text("" if sight.viewer == EVERYTHING else _UNSEEN, "aside"),
        Text(f"Casualty VP: {points}", "strong", name="Casualty VP"),
    ]
    wrecks = [each.name for each in everyone if is_wreck(each)]
    if wrecks:
        nodes.append(Text(f"Wrecked or eliminated: {in_words(wrecks)}. {_WRECKS}", name="Wrecks"))
    if sound := len(everyone) - len(wrecks) - len(asked):
        nodes.append(Text(f"Nothing to ask about {counted(sound, 'survivor')}.", name="Sound"))
    for refit in asked:
        nodes += (Divider(), *_refit(route, refit))
    begin = Key("Begin ›", BeginNextScenario(route.date, route.answers), role="primary")
    return Screen(
        page_bar("Next scenario", f"After {sight.name}", begin), (Pane("refit", tuple(nodes), width="column"),)
    )


def _refit(route: NextScenarioPage, refit: Refit) -> Iterator[Node]:
    yield Text(refit.vehicle.name, "heading")
    for question in refit.questions:
        yield KeyGroup(question.title, tuple(_answers(route, refit, question)), across=4)


def _answers(route: NextScenarioPage, refit: Refit, question: RefitQuestion) -> Iterator[Key]:
    about = refit.vehicle.id, question.track
    others = tuple(answer for answer in route.answers if answer[:2] != about)
    now = next((answer[2] for answer in route.answers if answer[:2] == about), question.default)
    for value, label in question.answers.items():
        answering = Go(replace(route, answers=(*others, (*about, value))))
        yield Key(label, answering, selected=value == now, name=f"{refit.vehicle.name}: {question.title}: {label}")
