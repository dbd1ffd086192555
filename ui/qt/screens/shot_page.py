"""One vehicle's shot at another: the choices, the odds of each round, and its dice."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial

from PySide6.QtCore import QRect, QSize

from cards_data.base import dotted, signed
from print.style import INK, MUTED, RULE, TONES, WHITE
from tracker.asl.actions.reveal_leader import as_answered
from tracker.asl.dice.rolls import thrown
from tracker.asl.gunnery.shoot import Shoot
from tracker.asl.gunnery.shot import Aim
from tracker.asl.views.shot import HEADS, HINT, Result, shot_view
from tracker.core.command import Command
from tracker.errors import GameError
from ui.qt import bar, looks
from ui.qt.board import Item, bottom, on_panel, shares
from ui.qt.chooser import PAD
from ui.qt.face import Face, Line
from ui.qt.flow import Flow, Piece
from ui.qt.looks import GAP, TARGET
from ui.qt.play import Play
from ui.qt.screens.dice_pad import PAD_WIDTH, dice_rows
from ui.qt.screens.page import Desk, Page

_RESULTS, _INDENT, _ROUND = 520, 66, 64


class ShotPage(Page):
    def __init__(self, desk: Desk, play: Play, aim: Aim, remember: Callable[[Aim], None]) -> None:
        super().__init__(desk)
        self._play, self._remember = play, remember
        self._aim, self._view = aim, shot_view(play.sight, aim)
        self._begun: Shoot | None = None
        """A shot that has some of its dice. It is taken up again if its pad was closed by a stray tap."""
        self._last_fired = aim
        self._story: list[str] = []
        """What the last shot did, if the gun may fire again."""
        self._bar = self.board(self._arrange_bar)
        self._choices = self.board(self._arrange_choices)
        self._results = self.board(self._arrange_results)
        play.stepped_elsewhere.connect(self._catch_up)

    def _catch_up(self) -> None:
        with suppress(GameError):  # A vehicle has left the game, which the next tap says.
            self._story = []
            self._choose(self._aim)

    def place(self, area: QRect) -> None:
        self._bar.setGeometry(0, 0, self.width(), bar.HEIGHT)
        area = area.adjusted(0, bar.HEIGHT, 0, 0)
        if self.portrait:  # The choices keep their place as the results below them grow.
            height = min(bottom(self._arrange_choices(QSize(area.width(), 0))), area.height() * 2 // 3)
            self._choices.setGeometry(area.x(), area.y(), area.width(), height)
            self._results.setGeometry(area.adjusted(0, height + GAP, 0, 0))
        else:
            width = min(_RESULTS, area.width() * 45 // 100)
            self._choices.setGeometry(area.adjusted(0, 0, -width - GAP, 0))
            self._results.setGeometry(area.adjusted(area.width() - width, 0, 0, 0))

    def _choose(self, aim: Aim) -> None:
        self._view, self._aim = shot_view(self._play.sight, aim), aim
        self._remember(aim)
        self.refresh()

    def _arrange_bar(self, size: QSize) -> Iterator[Item]:
        keys = [bar.Button(each.label, "", partial(self._reveal, each.command), 170) for each in self._view.reveals]
        keys += [bar.Button("Undo", "the last shot", self._take_back, 130)] if self._story else []
        return bar.page_bar(size, self._view.title, self._view.subtitle, self.desk.uncover, keys)

    def _take_back(self) -> None:
        self._story = []
        self._play.undo()
        self._choose(self._last_fired)

    def _reveal_and_ask(self, command: Command, shoot: Shoot) -> None:
        self._reveal(command)
        self._ask(shoot)

    def _reveal(self, command: Command) -> None:
        self._story = []
        if not self._play.do(*as_answered(self._play.sight, command)):
            self.desk.notice.say("It has no Armor Leader to reveal.")
        self._choose(self._aim)

    def _arrange_choices(self, size: QSize) -> list[Item]:
        view, flow = self._view, Flow(10, 10, size.width() - 20)
        pieces = {
            title: [
                Piece(
                    looks.button(key.label, key.selected, size=16),
                    partial(self._choose, key.aim),
                    f"{title}: {key.name or key.label}",
                    follows=key.name not in ("", key.label),
                )
                for key in keys
            ]
            for title, keys in view.keys.items()
        }
        if turret := pieces.pop("Turret", None):
            pieces["Hull"] += [Piece(Face((Line("Turret", 15, True, MUTED),)), width=60), *turret]
        for title, line in ((title, line) for title, line in pieces.items() if line):
            flow.keys(line, title, _INDENT, most=110)
            flow.y += 5
        steps: list[Piece] = []
        for title, (number, *aims) in view.steppers.items():
            less, more = (
                Piece(looks.button(sign, size=24), partial(self._choose, aim), f"{title} {sign}", TARGET)
                for sign, aim in zip("−+", aims, strict=True)
            )
            steps += [
                less,
                Piece(Face((Line(title, 14, color=MUTED), Line(signed(number), 19, True))), name=title),
                more,
            ]
        flow.keys(steps, "Other" * bool(steps), _INDENT, most=TARGET)
        return on_panel(size, flow.items)

    def _arrange_results(self, size: QSize) -> list[Item]:
        view, flow = self._view, Flow(10, 8, size.width() - 20)
        if not view.results:
            flow.put(Face((Line(view.wanting, 19, color=MUTED),)), 120, "Wanting")
            return on_panel(size, flow.items)
        columns = list(shares([64, 46, 42, 42, 54, 54, 54, 56], flow.x + 4, flow.width - 8, 0))
        for head, (x, width) in zip(HEADS, columns[1:], strict=True):
            lines = tuple(Line(part, 14, True, MUTED) for part in head.split("\n"))
            flow.items.append(Item(QRect(x, flow.y, width, 36), Face(lines, pad=0)))
        flow.y += 38
        for result in view.results:
            self._result(flow, result, columns)
        for caution in view.cautions:
            flow.text(caution, 16, TONES["bad"][0], True, "Caution")
        flow.text(view.modifiers, 16, name="Modifiers")
        if self._story:
            story = (
                Line(words, 16 if place else 20, not place, WHITE, True) for place, words in enumerate(self._story)
            )
            told = Face(tuple(story), INK, pad=12, left=True)
            flow.put(told, told.height(flow.width) + 20, "Last shot")
        flow.aside(HINT)
        for remark in view.remarks:
            flow.aside(remark)
        return on_panel(size, flow.items)

    def _result(self, flow: Flow, result: Result, columns: list[tuple[int, int]]) -> None:
        """The whole line is one target: its figures lie under a clear key."""
        remark = Face((Line(result.remark, 14, color=MUTED, wrap=True),), pad=10, left=True)
        rect = QRect(flow.x, flow.y, flow.width, _ROUND + remark.height(flow.width) - 4 * bool(result.remark))
        flow.items.append(Item(rect, Face(ground=TONES["note"][0] if result.best else WHITE)))
        name = (Line(result.name, 19, True), Line(dotted(result.stock, "best" * result.best), 14, result.best))
        flow.items.append(
            Item(
                QRect(columns[0][0], flow.y, columns[0][1], _ROUND),
                Face(name, pad=4, left=True),
                name=f"{result.name}: stock",
            )
        )
        figures = (result.to_hit, result.hull, result.turret, *result.chances)
        for place, (head, text, (x, width)) in enumerate(zip(HEADS, figures, columns[1:], strict=False)):
            face = Face((Line(text, 26 if place < 3 else 17, place < 3 or head == "Kill"),), pad=2)
            flow.items.append(
                Item(QRect(x, flow.y, width, _ROUND), face, name=f"{result.name}: {' '.join(head.split())}")
            )
        below = QRect(flow.x, flow.y + _ROUND - 10, flow.width, remark.height(flow.width))
        flow.items.append(Item(below, remark, name=f"{result.name}: remark"))
        edge = Face(edge=INK if result.best else RULE, edge_width=1 + result.best)
        flow.items.append(
            Item(rect, edge, partial(self._fire, result.command) if result.command else None, f"Fire {result.name}")
        )
        flow.y = rect.bottom() + 6

    def _fire(self, shoot: Shoot) -> None:
        begun = self._begun
        self._ask(begun if begun and (begun.aim, begun.round) == (shoot.aim, shoot.round) else shoot)

    def _ask(self, shoot: Shoot) -> None:
        """For the next dice, or if the shot has them all, apply it."""
        sight = self._play.sight
        self._begun = None
        wanted = shoot.wanting(sight)
        if wanted is None:
            self.chooser.dismiss()
            (aim, again), story = shoot.next_aim(sight), self._play.do(shoot)
            if again:
                self._story, self._last_fired = story, shoot.aim
                self._choose(aim)
            else:
                self._remember(aim)
                self.desk.uncover()
                self.desk.notice.tell(story)
            return
        self._begun = shoot
        dice = [0] * wanted.count

        def go_on(more: tuple[int, ...]) -> None:
            self._ask(shoot.model_copy(update={"dice": (*shoot.dice, *more)}))

        def tap(place: int, number: int) -> None:
            dice[place] = number
            if all(dice):
                go_on(tuple(dice))
            else:
                self.chooser.redraw()

        def arrange(size: QSize, top: int) -> list[Item]:
            flow = Flow(PAD, top, size.width() - 2 * PAD)
            dice_rows(flow, dice, tap)
            keys = [Piece(looks.primary("Roll for me", size=18), lambda: go_on(thrown(len(dice))))]
            if shoot.dice:
                keys.append(
                    Piece(looks.button("Start over"), partial(self._ask, shoot.model_copy(update={"dice": ()})))
                )
            for each in self._view.reveals * (not shoot.dice):
                keys.append(
                    Piece(looks.button(f"{each.label} and apply"), partial(self._reveal_and_ask, each.command, shoot))
                )
            flow.keys(keys)
            flow.text(" ".join(wanted.so_far), 16, name="So far")
            return flow.items

        self.chooser.show_panel(f"{shoot.round}, {wanted.title}", PAD_WIDTH, arrange)
