"""Fire: one vehicle's shot at another, from the choice of target to the last roll that it brings on."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from tracker.asl.dice.rolls import Roll
from tracker.asl.gunnery.firing import round_named
from tracker.asl.gunnery.last_shot import may_fire_again
from tracker.asl.gunnery.records import Aim
from tracker.asl.gunnery.shot import aimed
from tracker.asl.gunnery.waiting_hit import DropHit
from tracker.asl.model import pieces
from tracker.asl.views.attack import AttackRoll
from tracker.asl.views.shot import (
    HEADS,
    HINT,
    RoundResult,
    ShotView,
    gun_line,
    shot_view,
    to_hit_sum,
    usable,
    usual_round,
)
from tracker.asl.views.shot_rolls import NO_READINGS, to_hit_roll, to_kill_roll
from ui.nodes.actions import Back, Do, Go, Open
from ui.nodes.frame import Pane, Screen
from ui.nodes.nodes import Cell, Key, KeyGroup, Node, Table, Text
from ui.screens.asl.attack.answer import (
    DONE_WITH_ATTACK,
    answer_pane,
    attack_screen,
    follow_up_pane,
    last_roll,
    remarks,
)
from ui.screens.asl.attack.ift.entries import instead_of_a_shot, instead_of_fire
from ui.screens.asl.attack.ift.page import ift_page
from ui.screens.asl.attack.routes import GoOnWithAttack, VehicleShot
from ui.screens.asl.attack.shot_choices import choice_nodes
from ui.screens.asl.attack.shot_state import ShotState, shot_state
from ui.screens.asl.routes import AttackPage, RollChoices
from ui.screens.bars import game_page_bar
from ui.screens.keys import barred
from ui.screens.scene import Scene


def attack_page(scene: Scene, route: AttackPage) -> Screen:
    firer = pieces.piece(scene.sight, route.firer)
    if other := instead_of_fire(firer):
        return ift_page(scene, other)
    if guns := usable(firer):
        return shot_page(scene, VehicleShot(Aim(firer=firer.id, weapon=route.weapon or guns[0].weapon.id)))
    why = "It has no weapon with a To Kill number. An MG has one only as the main armament (A9.61)."
    roll = Open(RollChoices(firer.id)) if firer.in_play else None
    rolls = KeyGroup("", (Key("Roll for a breakdown…", roll),), snug=True)
    return Screen(game_page_bar(scene, f"{firer.name} fires"), (Pane("attack", (Text(why, "lead"), rolls)),))


def shot_page(scene: Scene, route: VehicleShot) -> Screen:
    state = shot_state(scene, route)
    firer, target, page = state.firer, state.target, state.page
    if not state.waiting and (other := instead_of_a_shot(firer, state.aim.weapon, target)):
        return ift_page(scene, other)
    title = f"{firer.name} fires at {target.name}" if target else f"{firer.name} fires"
    if state.waiting:
        answer, words = _waiting_pane(scene, state)
    elif isinstance(page.follow_up, Roll):
        answer, words = follow_up_pane(scene, page, page.follow_up, lambda roll: replace(page, follow_up=roll))
    elif target:
        answer, words = _to_hit_pane(scene, state)
    else:
        roll = AttackRoll("Choose the target.", NO_READINGS)
        answer = answer_pane(_round_keys(state, (), ""), roll, Back(), DONE_WITH_ATTACK)
        words = [*last_roll(scene, firer.id, route.aim.target or "")]
    return attack_screen(scene, title, gun_line(state.gun), (*choice_nodes(state), *words), answer)


def _waiting_pane(scene: Scene, state: ShotState) -> tuple[Pane, list[Node]]:
    firer, roll = state.firer, to_kill_roll(state.firer)
    later, drop = Key("Later", Back(), role="faint"), Key("Drop the hit", Do(DropHit(vehicle=firer.id)), role="faint")
    then = GoOnWithAttack(state.page, state.aim.target or "")
    answer = answer_pane(_round_keys(state, (), state.page.round), roll, then, later, drop)
    return answer, [*last_roll(scene, firer.id), *remarks(roll)]


def _to_hit_pane(scene: Scene, state: ShotState) -> tuple[Pane, list[Node]]:
    """The answer, and its working, which goes under the choices."""
    view = shot_view(scene.sight, state.aim)
    shot = aimed(scene.sight, state.aim)
    chosen = state.page.round
    if all(each.name != chosen for each in view.results):
        chosen = usual_round(shot, view.results)
    shell = round_named(shot, chosen)
    roll = to_hit_roll(shot, shell)
    if roll.command and view.cautions:
        roll = replace(roll, prompt=view.cautions[0], alarm=True)
    elif roll.command and may_fire_again(state.firer, state.aim.weapon):
        roll = replace(roll, prompt="It may fire again: tap the next To Hit DR.")
    reveals = [
        Key(each.label, Do(each.command), role="plain" if roll.command else "primary")
        for each in view.reveals
        if not barred(scene, each.command)
    ]
    then = GoOnWithAttack(replace(state.page, round=chosen), shot.target.id)
    answer = answer_pane(_round_keys(state, view.results, chosen), roll, then, DONE_WITH_ATTACK, *reveals)
    total = Text(to_hit_sum(shot, shell), "lead", name="Modifiers")
    so_far = last_roll(scene, state.firer.id, shot.target.id) if may_fire_again(state.firer, state.aim.weapon) else ()
    return answer, [total, *so_far, *_working(view)]


def _round_keys(state: ShotState, results: Sequence[RoundResult], chosen: str) -> list[Key]:
    """One for each round that the gun ever has, so that a depleted one keeps its place."""
    keys = []
    for shell in state.gun.rounds:
        result = next((each for each in results if each.name == shell.name), None)
        key = Key(shell.name, None, "depleted" if results else "", shell.name == chosen, name=f"Round: {shell.name}")
        if result:
            name = "" if result.stock.startswith(result.name) else result.name  # "AP9" says it all.
            label = " ".join(filter(None, [name, result.stock, "★" if result.best else ""]))
            choose = Go(replace(state.page, round=shell.name))
            key = replace(key, label=label, action=choose, detail=result.worth or "cannot fire")
        keys.append(key)
    return keys


def _working(view: ShotView) -> Iterator[Node]:
    for place, caution in enumerate(view.cautions):
        yield Text(caution, "caution", name="" if place else "Caution")
    heads = [" ".join(head.split()) for head in HEADS]
    rows = []
    for each in view.results:
        figures = (each.to_hit, each.hull, each.turret, *(each.chances or ("–", "–", "–", "–")))
        cells = (Cell(text, name=f"{each.name}: {head}") for head, text in zip(heads, figures, strict=True))
        rows.append((Cell(each.name, role="strong", name=f"{each.name}: stock"), *cells))
    if rows:
        yield Table(("", *heads), tuple(rows), "figures")
    for each in view.results:
        if each.note:
            yield Text(f"{each.name}: {each.note}.", "aside", name=f"{each.name}: remark")
    for remark in (HINT, *view.remarks):
        yield Text(remark, "aside")
