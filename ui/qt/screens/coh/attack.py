"""The attack helper's page."""

from collections.abc import Iterator, Sequence
from functools import partial

from PySide6.QtCore import QRect, QSize

from print.style import INK, MUTED, TONES
from tracker.coh import track
from tracker.coh.attack import Attack
from tracker.coh.views.attack import AttackView, Question, attack_view, with_typed
from ui.qt import looks
from ui.qt.board import Item, bottom, shares, turned
from ui.qt.chooser import Key
from ui.qt.face import Face, Line
from ui.qt.looks import GAP, TARGET
from ui.qt.screens.coh.faces import KEY_GAP, key_row, key_wants, paragraph, spread
from ui.qt.screens.coh.screen import HEAD, CohScreen
from ui.qt.tap import Action

_INDENT, _PAD, _ODDS = 122, 8, 96

Asked = tuple[str, list[Key]]


class AttackPage:
    """Keeps each commander's last attack, since his next is often much like it."""

    def __init__(self) -> None:
        self._attacks: dict[str, Attack] = {}

    def items(self, screen: CohScreen, size: QSize) -> list[Item]:
        everyone = track.commanders(screen.play.sight)
        who = next((each for each in everyone if each.id == screen.play.place.get("attacker")), everyone[0])
        attack, far, width = self._attacks.get(who.id, Attack()), who.side == screen.far_side, size.width()
        view = attack_view(attack, who)

        def choose(chosen: Attack) -> None:
            self._attacks[who.id] = chosen
            screen.refresh()

        def keys(question: Question) -> list[Key]:
            def ask() -> None:
                screen.chooser.ask(
                    question.title, "", lambda text: choose(with_typed(attack, question.typed_into, text))
                )

            picks = [Key(pick.label, partial(choose, pick.attack), pick.selected) for pick in question.picks]
            return picks + [Key("Other", ask)] * bool(question.typed_into)

        clear = Item(QRect(width - 100, 0, 100, TARGET), looks.button("Clear"), partial(choose, Attack()))
        items = [*screen.heading(view.title, width - 100 - GAP), clear]
        items += _answer(view, [screen.answering(odds.pay, far) for odds in view.odds], width)
        items += _questions([(each.title, keys(each)) for each in view.questions], bottom(items) + GAP, width)
        items.append(paragraph(" ".join(view.notes), _PAD, bottom(items) + KEY_GAP, width - 2 * _PAD, "Notes"))
        return turned(items, QRect(0, 0, width, max(size.height(), bottom(items)))) if far else items


def _answer(view: AttackView, paying: Sequence[Action | None], width: int) -> Iterator[Item]:
    """Always as tall, so that no key moves when the answer appears."""
    line, ground = QRect(0, HEAD, width, _ODDS), TONES["note"][0]
    if not view.odds:
        yield Item(line, Face((Line(" ".join(view.working), 22),), ground), name="Odds")
    for odds, pay, rect in zip(view.odds, paying, spread([0] * len(paying), line, GAP), strict=True):
        title = Line(odds.title + ": tap to spend" * bool(pay), 16, color=MUTED)
        yield Item(rect, Face((title, Line(odds.hit, 30, True), Line(odds.destroy, 19)), ground), pay, odds.title)
    sums = Face(tuple(Line(text, 16, color=INK) for text in view.working if view.odds), pad=_PAD, left=True)
    yield Item(QRect(0, line.bottom() + KEY_GAP, width, 40), sums, name="Working")


def _want(asked: Asked) -> int:
    return _INDENT + sum(want + KEY_GAP for want in key_wants(asked[1]))


def _questions(questions: Sequence[Asked], top: int, width: int) -> list[Item]:
    room, lines = width - 2 * _PAD, list[list[Asked]]()
    for asked in questions:
        if lines and sum(_want(each) + 2 * GAP for each in lines[-1]) + _want(asked) <= room:
            lines[-1].append(asked)
        else:
            lines.append([asked])
    items: list[Item] = []
    for line in lines:
        y = bottom(items) + KEY_GAP + 2 if items else top + _PAD
        spans = shares([_want(each) for each in line], _PAD, room, 2 * GAP)
        for (title, keys), (x, span) in zip(line, spans, strict=True):
            items += key_row(title, keys, QRect(x, y, span, TARGET), _INDENT)
    return [Item(QRect(0, top, width, bottom(items) + _PAD - top), looks.PANEL), *items]
