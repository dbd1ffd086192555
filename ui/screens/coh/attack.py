"""The attack helper's page."""

from dataclasses import replace
from typing import Any

from tracker.coh.attack import Attack
from tracker.coh.firefight import Firefight
from tracker.coh.track import Commander, caps_words
from tracker.coh.views.attack import TYPED_FIELDS, AttackView, Odds, Question, attack_view, with_typed
from tracker.errors import GameError
from ui.nodes.actions import Ask, Do, Go, Then
from ui.nodes.frame import Pane, Screen
from ui.nodes.nodes import Key, KeyGroup, Readout, Stack, Text
from ui.screens.bars import game_bar
from ui.screens.coh.facing import far_side
from ui.screens.coh.heading import heading
from ui.screens.coh.routes import AttackHelper
from ui.screens.scene import Scene

_NUMBERS_ACROSS = 15
"""The places in a row of a counter's numbers. All have as many, so that one can take another's place."""


def attack_page(scene: Scene, route: AttackHelper) -> Screen:
    """The odds stay in sight above the questions. The page turns for a commander who sits across the table."""
    who = Firefight.of(scene.sight).commander(route.commander)
    attack, slip = _without_slips(route.attack)
    route = replace(route, attack=attack)
    view, turned = attack_view(attack, who), who.side == far_side(scene)
    paid = route.paid if who.paid_rolls >= route.number else 0
    if view.odds:
        columns = [_column(odds, route, who, paid, turned) for odds in view.odds]
    else:
        columns = [_empty_column(caps, paid) for caps in range(view.most_caps + 1)]
    head = (
        heading(view.title, slip or _prompt(view, paid), Key("Clear", Go(AttackHelper(who.id)))),
        KeyGroup("", tuple(columns), across=len(columns)),
    )
    children = (
        Stack(tuple(_question(each, route) for each in view.questions), sheet=True),
        Text(". ".join(view.working) if view.odds else "", name="Working"),
        Text(" ".join(view.notes), "aside", name="Notes"),
    )
    return Screen(game_bar(scene), (Pane(f"attack {who.id}", children, head, sheet=False, turned=turned),))


def _without_slips(attack: Attack) -> tuple[Attack, str]:
    """The attack without any typed number that no counter has, and what was wrong with that."""
    slip = ""
    for field in TYPED_FIELDS:
        if (number := getattr(attack, field)) is None:
            continue
        try:
            attack = with_typed(attack, field, str(number))
        except GameError as error:
            unanswered: dict[str, Any] = {field: None}
            attack, slip = replace(attack, **unanswered), str(error)
    return attack, slip


def _prompt(view: AttackView, paid: int) -> str:
    if paid:
        return f"{caps_words(paid)} paid for this roll."
    return "Tap a column to pay its CAPs." if view.odds else " ".join(view.working)


def _caption(caps: int, paid: int) -> str:
    return "Paid: hits on" if paid and caps == paid else f"{caps_words(caps)}: hits on"


def _empty_column(caps: int, paid: int) -> Readout:
    return Readout(_caption(caps, paid), "–", "destroys on\n–", tone="quiet", name=caps_words(caps))


def _column(odds: Odds, route: AttackHelper, who: Commander, paid: int, turned: bool) -> Readout:
    """Once one column is paid for, none can be. The others fade, as do those that he cannot afford."""
    in_reach = odds.caps == paid if paid else odds.caps <= who.caps
    figure = Readout(
        _caption(odds.caps, paid),
        odds.roll,
        f"destroys on\n{odds.destroying_roll}",
        tone="note" if in_reach else "quiet",
        name=odds.title,
    )
    if paid or not odds.pay:
        return figure
    paying = Then(Do(odds.pay.command, turned=turned), Go(replace(route, paid=odds.caps, number=who.paid_rolls + 1)))
    return replace(figure, action=paying)


def _question(question: Question, route: AttackHelper) -> KeyGroup:
    keys = [Key(pick.label, Go(replace(route, attack=pick.attack)), selected=pick.selected) for pick in question.picks]
    if question.typed_into:
        ask = Ask(question.title, Go(route), f"route.attack.{question.typed_into}", reads="number")
        name = f"{question.title}: Other"
        keys.append(Key(question.typed or "Other", ask, selected=bool(question.typed), name=name, widest="Other"))
    if not question.applies:
        keys = [replace(key, action=None) for key in keys]
    if question.from_a_counter:
        places = tuple(keys[place] if place < len(keys) else None for place in range(_NUMBERS_ACROSS))
        return KeyGroup(question.title, places, across=_NUMBERS_ACROSS)
    return KeyGroup(question.title, tuple(keys))
