"""Each side's victory points, and the players' own tallies."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRect, QSize

from cards_data.base import DOT
from print.style import MUTED, RULE, WHITE
from tracker.asl.points import Gain, Score
from tracker.asl.tallies import (
    POINT_NAMES,
    AdjustPoints,
    NameTally,
    PointKind,
    RemoveTally,
    SetTally,
    Tally,
    tallies,
    whole_number,
)
from tracker.command import Command
from tracker.view import signed
from ui.qt import looks
from ui.qt.board import Item, shares
from ui.qt.chooser import Group, Key
from ui.qt.face import Face, Line
from ui.qt.flow import Flow, Piece
from ui.qt.screens.asl import AslScreen

_PAD = 14


def points_page(screen: AslScreen, scores: list[Score], size: QSize) -> list[Item]:
    flow = Flow(_PAD, 10, size.width() - 2 * _PAD)
    for tally in tallies(screen.play.sight):
        _tally(screen, flow, tally)
    columns = [Flow(x, flow.y, width) for x, width in shares([0, 0], _PAD, flow.width, 2 * _PAD)]
    for column, score in zip(columns, scores, strict=True):
        column.put(looks.label(score.side.name, 24, True), 38)
        _total(screen, column, score, "casualty", score.casualty, score.casualties)
        if score.captures:
            column.aside(
                f"Captures count double at the end of the game: {score.casualty + score.captures} then (A26.222)."
            )
        column.y += 10
        _total(screen, column, score, "exit", score.exit, score.exits)
    flow.y = max(column.y for column in columns) + 12
    adding = screen.typing("What do you want to count?", "", lambda name: NameTally(name=name))
    hint = looks.label(
        "The keys are for infantry, and all else that the cards do not know. A tally counts whatever the "
        "victory conditions ask.",
        15,
        color=MUTED,
        wrap=True,
    )
    flow.line(hint, [Piece(looks.button("Add a tally"), adding, width=140)])
    return [*flow.items, *(item for column in columns for item in column.items)]


def _steps(screen: AslScreen, name: str, steps: tuple[int, ...], command: Callable[[int], Command]) -> list[Piece]:
    return [
        Piece(looks.button(signed(by), size=18), partial(screen.do, command(by)), f"{name} {signed(by)}", 52)
        for by in steps
    ]


def _total(screen: AslScreen, flow: Flow, score: Score, kind: PointKind, total: int, gains: tuple[Gain, ...]) -> None:
    name = f"{score.side.name}: {POINT_NAMES[kind]}"
    face = Face((Line(POINT_NAMES[kind], 15, True, MUTED), Line(str(total), 34, True)), looks.DESK, pad=12, left=True)
    flow.line(
        face, _steps(screen, name, (-1, 1, 2), lambda by: AdjustPoints(side=score.side.id, kind=kind, by=by)), name
    )
    lines = [(f"{gain.who}{DOT}{gain.what}", str(gain.points)) for gain in gains]
    for words, points in lines + [("By hand", signed(score.by_hand[kind]))] * bool(score.by_hand[kind]):
        flow.items.append(Item(QRect(flow.x + 12, flow.y, flow.width - 64, 26), looks.label(words, 17)))
        flow.items.append(Item(QRect(flow.x + flow.width - 52, flow.y, 52, 26), Face((Line(points, 17, True),))))
        flow.y += 26


def _tally(screen: AslScreen, flow: Flow, tally: Tally) -> None:
    words = Line(f"{tally.name}: {tally.figure}", 22, True)
    face = Face((words,), looks.toned((), "note").ground if tally.reached else WHITE, RULE, pad=12, left=True)
    steps = _steps(screen, tally.name, (-1, 1), lambda by: SetTally(tally=tally.id, number=tally.count + by))
    flow.line(
        face,
        [*steps, Piece(looks.button("Change"), partial(_offer_tally, screen, tally), f"{tally.name}: Change", 96)],
        tally.name,
    )


def _offer_tally(screen: AslScreen, tally: Tally) -> None:
    def goal(number: int) -> Command:
        return SetTally(tally=tally.id, figure="goal", number=number)

    goals = [Key(str(n or "None"), partial(screen.do, goal(n)), n == (tally.goal or 0)) for n in range(13)]
    goals.append(Key("Other", screen.typing("The goal", str(tally.goal or ""), lambda text: goal(whole_number(text)))))
    keys = [
        Key(
            "Set the count",
            screen.typing(
                "The count", str(tally.count), lambda text: SetTally(tally=tally.id, number=whole_number(text))
            ),
        ),
        Key("Rename", screen.typing("The tally's name", tally.name, lambda name: NameTally(tally=tally.id, name=name))),
        Key("Remove", partial(screen.do, RemoveTally(tally=tally.id))),
    ]
    screen.chooser.offer(tally.name, [Group("Goal", goals), Group("Tally", keys)])
