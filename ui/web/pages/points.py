"""Each side's victory points, and the players' own tallies."""

from collections.abc import Iterator
from functools import partial

from cards_data.base import DOT
from tracker.asl.points import Gain, Score
from tracker.asl.tallies import POINT_NAMES, AdjustPoints, NameTally, PointKind, RemoveTally, SetTally, Tally, tallies
from tracker.view import signed
from ui.web.pages.nodes import Child, Node, box, chooser, group, heading, key, small, strong, table, table_row
from ui.web.pages.scene import Scene, ask, do


def points_page(scene: Scene, scores: list[Score]) -> Iterator[Child]:
    for tally in tallies(scene.sight):
        keys = [
            key(signed(by), do(SetTally(tally=tally.id, number=tally.count + by)), name=f"{tally.name} {signed(by)}")
            for by in (-1, 1)
        ]
        keys.append(key("Change", scene.opens(tally.id, partial(_of_a_tally, tally)), name=f"{tally.name}: Change"))
        words = box("entry edged" + " note" * tally.reached, strong(f"{tally.name}: {tally.figure}"), name=tally.name)
        yield box("line", words, box("keys", keys))
    yield box("columns", (box("stack", _side(score)) for score in scores))
    adding = key("Add a tally", ask("What do you want to count?", "", NameTally(name=""), "name"))
    yield box("line", small("The keys are for infantry, and all else that the cards do not know."), box("keys", adding))


def _side(score: Score) -> Iterator[Child]:
    yield heading(score.side.name)
    yield _total(score, "casualty", score.casualty, score.casualties)
    if score.captures:
        yield small(f"Captures count double at the end of the game: {score.casualty + score.captures} then (A26.222).")
    yield _total(score, "exit", score.exit, score.exits)


def _total(score: Score, kind: PointKind, total: int, gains: tuple[Gain, ...]) -> Iterator[Node]:
    name, by_hand = f"{score.side.name}: {POINT_NAMES[kind]}", score.by_hand[kind]
    keys = (
        key(signed(by), do(AdjustPoints(side=score.side.id, kind=kind, by=by)), name=f"{name} {signed(by)}")
        for by in (-1, 1, 2)
    )
    yield box("line", box("total", small(POINT_NAMES[kind]), strong(str(total)), name=name), box("keys", keys))
    lines = [(f"{gain.who}{DOT}{gain.what}", str(gain.points)) for gain in gains]
    yield table((), map(table_row, lines + [("By hand", signed(by_hand))] * bool(by_hand)), "listing")


def _of_a_tally(tally: Tally) -> Node:
    goal = partial(SetTally, tally=tally.id, figure="goal")
    goals = [key(str(n or "None"), do(goal(number=n)), n == (tally.goal or 0)) for n in range(13)]
    keys = [
        key("Set the count", ask("The count", tally.count, SetTally(tally=tally.id, number=0), "number")),
        key("Rename", ask("The tally's name", tally.name, NameTally(tally=tally.id, name=""), "name")),
        key("Remove", do(RemoveTally(tally=tally.id))),
    ]
    other = key("Other", ask("The goal", tally.goal or 0, goal(number=0), "number"))
    return chooser(tally.name, [group("Goal", [*goals, other]), group("Tally", keys)])
