"""The page of an attack by infantry or mines, from its choices to the last roll that it brings on."""

from collections.abc import Iterator
from dataclasses import replace

from tracker.asl.infantry.attacks import heading, name_of
from tracker.asl.infantry.commands import DropAssault
from tracker.asl.views.assault import AssaultView, assault_view
from tracker.asl.views.assault_choices import case_options
from ui.nodes.actions import Back, Do
from ui.nodes.frame import Pane, Screen
from ui.nodes.nodes import Key, KeyGroup, Node, Readout, Text
from ui.screens.asl.attack.answer import (
    DONE_WITH_ATTACK,
    answer_pane,
    attack_screen,
    follow_up_pane,
    last_roll,
    owed_roll,
    remarks,
)
from ui.screens.asl.attack.infantry.choices import AssaultState, assault_state, choice_nodes, option_keys
from ui.screens.asl.attack.infantry.routes import AssaultPage, GoOnWithAssault
from ui.screens.keys import barred
from ui.screens.scene import Scene


def assault_page(scene: Scene, route: AssaultPage) -> Screen:
    state, owed = assault_state(scene, route), owed_roll(scene, route.follow_up)
    page = state.page
    if owed and not state.unfinished:
        answer, words = follow_up_pane(scene, page, owed, lambda roll: replace(page, follow_up=roll))
    else:
        view = assault_view(state.vehicle, page.assault)
        so_far = last_roll(scene, page.vehicle) if state.unfinished or page.answering else ()
        answer, words = _answer(scene, state, view), [*so_far, *_working(view)]
    return attack_screen(scene, heading(state.vehicle, page.assault), "", (*choice_nodes(scene, state), *words), answer)


def _answer(scene: Scene, state: AssaultState, view: AssaultView) -> Pane:
    assault = state.page.assault
    top = option_keys("Roll", case_options(state.vehicle, assault)["steps"], state.choosing)
    keys = [Key(each.label, Do(each.command)) for each in view.reveals if not barred(scene, each.command)]
    leave = DONE_WITH_ATTACK
    if state.unfinished:
        leave = Key("Later", Back(), role="faint")
        keys = keys or [Key("Drop it", Do(DropAssault(vehicle=state.vehicle.id)), role="faint")]
    named = (Key(name_of(assault.kind), None, selected=True, name="Kind of attack"),)
    return answer_pane(top or named, view.roll, GoOnWithAssault(state.page), leave, *keys)


def _working(view: AssaultView) -> Iterator[Node]:
    if view.odds:
        odds = (Readout("", each.value, each.caption, "small", name=f"Odds: {each.caption}") for each in view.odds)
        yield KeyGroup("Odds", tuple(odds), across=4)
    for place, line in enumerate(view.working):
        yield Text(line, "body", name="" if place else "Modifiers")
    for caution in view.cautions[1:]:
        yield Text(caution, "caution")
    yield from remarks(view.roll)
