"""An IFT attack, from the choice of target to the last roll that it brings on."""

from collections.abc import Iterator
from dataclasses import replace

from tracker.asl.dice.rolls import Roll
from tracker.asl.ift.aiming import aimed_attack
from tracker.asl.ift.first_roll import RollIftAttack
from tracker.asl.ift.overrun_strength import overrun_mp
from tracker.asl.ift.recall import goes_on, may_attack_again
from tracker.asl.ift.records import IftAim
from tracker.asl.ift.waiting import DropIftAttack
from tracker.asl.views.ift_choices import round_options
from tracker.asl.views.ift_rolls import chances, offers, opening_roll, waiting_roll, working_lines
from tracker.asl.views.shot import gun_line
from tracker.core.command import Command
from ui.nodes.actions import Action, Back, Do, Then
from ui.nodes.frame import Pane, Screen
from ui.nodes.nodes import Cell, Key, Node, Table, Text
from ui.screens.asl.attack.answer import (
    DONE_WITH_ATTACK,
    answer_pane,
    attack_screen,
    follow_up_pane,
    last_roll,
    remarks,
)
from ui.screens.asl.attack.ift.choices import choice_nodes
from ui.screens.asl.attack.ift.entries import outside_aim
from ui.screens.asl.attack.ift.routes import IftPage
from ui.screens.asl.attack.ift.state import IftState, ift_state
from ui.screens.asl.attack.routes import GoOnWithAttack
from ui.screens.asl.routes import OverrunPage
from ui.screens.keys import barred
from ui.screens.scene import Scene

_NAMES = {"mgs": "MGs", "overrun": "Overrun"}


def overrun_page(scene: Scene, route: OverrunPage) -> Screen:
    return ift_page(scene, IftPage(IftAim(kind="overrun", firer=route.vehicle)))


def attacked_gun_page(scene: Scene, gun: str) -> Screen:
    """Everything that attacks a Gun does so on the IFT (C11)."""
    return ift_page(scene, IftPage(outside_aim("small-arms", gun)))


def ift_page(scene: Scene, route: IftPage) -> Screen:
    state = ift_state(scene, route)
    page = state.page
    if state.waiting:
        answer, words = _waiting_pane(scene, state)
    elif isinstance(page.follow_up, Roll):
        answer, words = follow_up_pane(scene, page, page.follow_up, lambda roll: replace(page, follow_up=roll))
    else:
        answer, words = _opening_pane(scene, state)
    return attack_screen(scene, *_heading(state), (*choice_nodes(scene, state), *words), answer)


def _heading(state: IftState) -> tuple[str, str]:
    attack, name = state.attack, state.holder.name
    target = attack.target.name if attack.target else "infantry"
    if attack.aim.kind == "overrun":
        return f"{name} overruns {target}", f"{overrun_mp(state.holder) or 0} MP, on top of entering the Location"
    if not attack.firer:
        return f"{name} is attacked on the IFT", attack.by
    return f"{name} fires at {target}", gun_line(attack.gun) if attack.gun else attack.by


def _top_keys(scene: Scene, state: IftState) -> list[Key]:
    attack = state.attack
    if not attack.gun:
        name = _NAMES.get(attack.aim.kind, attack.by)
        return [Key(name, None, selected=True, name=f"Round: {name}")]
    options = round_options(scene.sight, attack)
    return [Key(each.label, state.choosing(each.aim), each.detail, each.selected, name=each.name) for each in options]


def _going_on(state: IftState) -> GoOnWithAttack:
    return GoOnWithAttack(state.page, state.attack.aim.target or "")


def _taking(state: IftState, command: Command) -> Action:
    """An attack that needs no dice goes on as a roll would."""
    return Then(Do(command, quiet=True), _going_on(state)) if isinstance(command, RollIftAttack) else Do(command)


def _waiting_pane(scene: Scene, state: IftState) -> tuple[Pane, list[Node]]:
    holder, roll = state.holder, waiting_roll(state.holder)
    later = Key("Later", Back(), role="faint")
    drop = Key("Drop the roll", Do(DropIftAttack(vehicle=holder.id)), role="faint")
    return answer_pane(_top_keys(scene, state), roll, _going_on(state), later, drop), [*last_roll(scene, holder.id)]


def _opening_pane(scene: Scene, state: IftState) -> tuple[Pane, list[Node]]:
    """The answer, and its working, which goes under the choices."""
    attack = state.attack
    roll = opening_roll(attack)
    if roll.command and not roll.alarm and attack.aim.kind in ("gun", "mgs") and may_attack_again(state.holder):
        roll = replace(roll, prompt="It may fire again: tap the next DR.")
    others = [
        Key(each.label, _taking(state, each.command), role="plain" if roll.command else "primary")
        for each in offers(attack)
        if not barred(scene, each.command)
    ]
    answer = answer_pane(_top_keys(scene, state), roll, _going_on(state), DONE_WITH_ATTACK, *others)
    total = Text("\n".join(working_lines(attack)), "lead", name="Modifiers")
    so_far = last_roll(scene, state.holder.id) if goes_on(scene.sight, attack.aim) else ()
    return answer, [*so_far, total, *_odds(scene, state), *remarks(roll)]


def _odds(scene: Scene, state: IftState) -> Iterator[Node]:
    """A gun that can choose has a line for each target type."""
    attack, aim = state.attack, state.attack.aim
    lines = {aim.round if attack.gun else _NAMES.get(aim.kind, attack.by): attack}
    if attack.to_hit is not None:
        both = (aimed_attack(scene.sight, aim.model_copy(update={"area": area})) for area in (False, True))
        lines = {"Area" if each.aim.area else "Infantry": each for each in both}
    found = {name: chances(each) for name, each in lines.items()}
    rows = tuple(
        (Cell(name, role="strong"), *(Cell(text, name=f"{name}: {head}") for head, text in figures.items()))
        for name, figures in found.items()
    )
    yield Table(("", *next(iter(found.values()))), rows, "figures")
