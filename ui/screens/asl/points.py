"""Each side's victory points, and the players' own tallies."""

from collections.abc import Iterable, Iterator
from itertools import chain

from tracker.asl.actions.tallies import NameTally, RemoveTally, SetTally, Tally, tallies, tally_with_id
from tracker.asl.model.scenario_card import scenario_card
from tracker.asl.rules.points import SideScore, scores, scoring
from tracker.asl.views.points import BY_HAND, HINT, goal_choice, tally_steps, totals
from tracker.core.parts import NO_ID
from tracker.core.view import Option
from ui.nodes.actions import Do, Open
from ui.nodes.frame import Pane, Panel, Screen
from ui.nodes.nodes import Cell, Columns, Divider, Entry, Key, KeyGroup, Node, Readout, Stack, Table, Text
from ui.screens.asl.forces import forces
from ui.screens.asl.frame import play_screen
from ui.screens.asl.routes import PointsPage, TallyChoices
from ui.screens.keys import choice_group, typing
from ui.screens.scene import Scene


def points_page(scene: Scene, route: PointsPage) -> Screen:
    points = scores(scene.sight, list(chain.from_iterable(map(scoring, forces(scene).cards))))
    naming = typing("What do you want to count?", "", NameTally(tally=NO_ID, name=""), "name")
    victory = scenario_card(scene.sight).victory
    children = (
        *map(_tally, tallies(scene.sight)),
        Columns(tuple(Stack(tuple(_totals(score))) for score in points)),
        KeyGroup("", (Key("Add a tally", naming),), HINT, snug=True),
        Text("Victory conditions" if victory else "", "heading"),
        Text(victory),
    )
    return play_screen(scene, Pane("points", children))


def _steps(name: str, steps: Iterable[Option]) -> Iterator[Key]:
    for step in steps:
        yield Key(step.label, Do(step.command), name=f"{name} {step.label}", repeats=True)


def _totals(score: SideScore) -> Iterator[Node]:
    """Each total over its lines. The line for the keys is always there, so that a tap on one moves no other."""
    yield Text(score.side.name, "heading")
    for total in totals(score):
        figure = Readout(total.title, str(total.points), tone="quiet", name=total.name)
        yield KeyGroup("", (figure, *_steps(total.name, total.steps)), snug=True, tall=True)
        lines = total.lines if total.by_hand else (*total.lines, (BY_HAND, "0"))
        rows = tuple((Cell(words), Cell(points, role="strong")) for words, points in lines)
        yield Table((), rows, widths=(7, 1))
        yield Text(total.remark, "aside")
        yield Divider()


def _tally(tally: Tally) -> Entry:
    change = Key("Change", Open(TallyChoices(tally.id)), name=f"{tally.name}: Change")
    keys = (*_steps(tally.name, tally_steps(tally)), change)
    return Entry(f"{tally.name}: {tally.figure}", keys=keys, tone="note" if tally.reached else "quiet", name=tally.name)


def tally_choices(scene: Scene, route: TallyChoices) -> Panel:
    tally = tally_with_id(scene.sight, route.tally)
    goal = typing("The goal", tally.goal or 0, SetTally(tally=tally.id, figure="goal", number=0), "number")
    keys = (
        Key("Set the count", typing("The count", tally.count, SetTally(tally=tally.id, number=0), "number")),
        Key("Rename", typing("The tally's name", tally.name, NameTally(tally=tally.id, name=""), "name")),
        Key("Remove", Do(RemoveTally(tally=tally.id))),
    )
    return Panel(tally.name, (choice_group(scene, goal_choice(tally), Key("Other", goal)), KeyGroup("Tally", keys)))
