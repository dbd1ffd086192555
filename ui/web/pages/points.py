"""Each side's victory points, and the players' own tallies."""

from collections.abc import Iterator
from functools import partial

from tracker.asl.actions.tallies import NameTally, RemoveTally, SetTally, Tally, tallies
from tracker.asl.rules.points import SideScore
from tracker.asl.views.points import HINT, goal_choice, tally_steps, totals
from tracker.core.view import Option
from ui.web.pages.nodes import Child, Node, box, chooser, group, heading, key, small, strong, table, table_row
from ui.web.pages.scene import Scene, ask, do


def points_page(scene: Scene, scores: list[SideScore]) -> Iterator[Child]:
    for tally in tallies(scene.sight):
        keys = _steps(tally.name, tally_steps(tally))
        keys.append(key("Change", scene.opens(tally.id, partial(_of_a_tally, tally)), name=f"{tally.name}: Change"))
        words = box("entry edged" + " note" * tally.reached, strong(f"{tally.name}: {tally.figure}"), name=tally.name)
        yield box("line", words, box("keys", keys))
    yield box("columns", (box("stack", _side(score)) for score in scores))
    adding = key("Add a tally", ask("What do you want to count?", "", NameTally(name=""), "name"))
    yield box("line", small(HINT), box("keys", adding))


def _steps(name: str, steps: tuple[Option, ...]) -> list[Node]:
    return [key(step.label, do(step.command), name=f"{name} {step.label}") for step in steps]


def _side(score: SideScore) -> Iterator[Child]:
    yield heading(score.side.name)
    for total in totals(score):
        figure = box("total", small(total.title), strong(str(total.points)), name=total.name)
        yield box("line", figure, box("keys", _steps(total.name, total.steps)))
        yield table((), map(table_row, total.lines), "listing"), small(total.remark)


def _of_a_tally(tally: Tally) -> Node:
    goals = [key(each.label, do(each.command), each.selected) for each in goal_choice(tally).options]
    keys = [
        key("Set the count", ask("The count", tally.count, SetTally(tally=tally.id, number=0), "number")),
        key("Rename", ask("The tally's name", tally.name, NameTally(tally=tally.id, name=""), "name")),
        key("Remove", do(RemoveTally(tally=tally.id))),
    ]
    other = key("Other", ask("The goal", tally.goal or 0, SetTally(tally=tally.id, figure="goal", number=0), "number"))
    return chooser(tally.name, [group("Goal", [*goals, other]), group("Tally", keys)])
