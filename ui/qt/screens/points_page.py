"""Each side's victory points, and the players' own tallies."""

from functools import partial

from PySide6.QtCore import QRect, QSize

from print.style import MUTED, RULE, WHITE
from tracker.asl.actions.tallies import NameTally, RemoveTally, SetTally, Tally, tallies
from tracker.asl.rules.points import SideScore
from tracker.asl.views.points import HINT, Total, goal_choice, tally_steps, totals
from tracker.core.command import Command
from tracker.core.view import Option, whole_number
from ui.qt import looks
from ui.qt.board import Item, shares
from ui.qt.chooser import Group, Key
from ui.qt.face import Face, Line
from ui.qt.flow import Flow, Piece
from ui.qt.screens.asl import AslScreen

_PAD = 14


def points_page(screen: AslScreen, scores: list[SideScore], size: QSize) -> list[Item]:
    flow = Flow(_PAD, 10, size.width() - 2 * _PAD)
    for tally in tallies(screen.play.sight):
        _tally(screen, flow, tally)
    columns = [Flow(x, flow.y, width) for x, width in shares([0, 0], _PAD, flow.width, 2 * _PAD)]
    for column, score in zip(columns, scores, strict=True):
        column.put(looks.label(score.side.name, 24, True), 38)
        casualty, exited = totals(score)
        _total(screen, column, casualty)
        column.y += 10
        _total(screen, column, exited)
    flow.y = max(column.y for column in columns) + 12
    adding = screen.typing("What do you want to count?", "", lambda name: NameTally(name=name))
    hint = looks.label(HINT, 15, color=MUTED, wrap=True)
    flow.line(hint, [Piece(looks.button("Add a tally"), adding, width=140)])
    return [*flow.items, *(item for column in columns for item in column.items)]


def _steps(screen: AslScreen, name: str, steps: tuple[Option, ...]) -> list[Piece]:
    return [Piece(looks.button(step.label, size=18), screen.doing(step), f"{name} {step.label}", 52) for step in steps]


def _total(screen: AslScreen, flow: Flow, total: Total) -> None:
    lines = (Line(total.title, 15, True, MUTED), Line(str(total.points), 34, True))
    flow.line(Face(lines, looks.DESK, pad=12, left=True), _steps(screen, total.name, total.steps), total.name)
    for words, points in total.lines:
        flow.items.append(Item(QRect(flow.x + 12, flow.y, flow.width - 64, 26), looks.label(words, 17)))
        flow.items.append(Item(QRect(flow.x + flow.width - 52, flow.y, 52, 26), Face((Line(points, 17, True),))))
        flow.y += 26
    flow.aside(total.remark)


def _tally(screen: AslScreen, flow: Flow, tally: Tally) -> None:
    words = Line(f"{tally.name}: {tally.figure}", 22, True)
    face = Face((words,), looks.toned((), "note").ground if tally.reached else WHITE, RULE, pad=12, left=True)
    steps = _steps(screen, tally.name, tally_steps(tally))
    flow.line(
        face,
        [*steps, Piece(looks.button("Change"), partial(_offer_tally, screen, tally), f"{tally.name}: Change", 96)],
        tally.name,
    )


def _offer_tally(screen: AslScreen, tally: Tally) -> None:
    def goal(number: int) -> Command:
        return SetTally(tally=tally.id, figure="goal", number=number)

    goals = [Key(each.label, screen.doing(each), each.selected) for each in goal_choice(tally).options]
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
