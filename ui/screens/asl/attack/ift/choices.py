"""The choices for an IFT attack, as rows of keys that keep their places."""

from collections.abc import Iterator
from dataclasses import replace

from tracker.asl.gunnery.last_shot import recalled_aim, shots_tried
from tracker.asl.gunnery.shot import gun_named
from tracker.asl.ift.recall import changed
from tracker.asl.ift.records import IftAim
from tracker.asl.model import pieces
from tracker.asl.model.force import Piece, Vehicle
from tracker.asl.model.guns import GunInPlay
from tracker.asl.views.ift_choices import IftOption, IftRow, IftStepper, case_option, ift_rows
from tracker.asl.views.shot import usable
from tracker.errors import GameError
from ui.nodes.actions import Action, Go, Open
from ui.nodes.frame import Panel
from ui.nodes.nodes import Clusters, Key, KeyGroup, Node, Readout
from ui.screens.asl.attack.ift.entries import (
    aim_with,
    enemy_guns,
    infantry_group,
    instead_of_a_shot,
    opening,
    soft_weapon_keys,
    target_groups,
    usual_aim,
)
from ui.screens.asl.attack.ift.routes import RareIftChoices
from ui.screens.asl.attack.ift.state import IftState, ift_state
from ui.screens.asl.attack.routes import VehicleShot
from ui.screens.asl.forces import forces
from ui.screens.scene import Scene


def choice_nodes(scene: Scene, state: IftState) -> Iterator[Node]:
    aim = state.attack.aim
    if aim.kind in ("gun", "mgs"):
        keys = _weapon_keys(scene, state)
        yield KeyGroup("Weapon", keys, across=max(4, len(keys)))
    if aim.firer:
        yield Clusters("Target", _target_groups(scene, state))
    elif isinstance(state.holder, GunInPlay):
        yield from _enemies(scene, state)
    for row in ift_rows(scene.sight, state.attack):
        keys_of_row: list[Key | Readout] = [option_key(state, row.title, option) for option in row.options]
        if row.rare:
            keys_of_row.append(_more(state, row))
        if row.stepper:
            keys_of_row += _stepper_keys(state, row.stepper)
        yield KeyGroup(row.title, tuple(keys_of_row), across=row.across)


def _enemies(scene: Scene, state: IftState) -> Iterator[Node]:
    """Those in the game that could fire at a Gun."""
    gun = state.holder
    everyone = (each for card in (*forces(scene).gun_cards, *forces(scene).sheets) for each in card.pieces)
    armed = [each for each in everyone if each.played_by != gun.played_by and usual_aim(each)]

    def leading(enemy: Piece) -> Action | None:
        aim = usual_aim(pieces.piece(scene.sight, enemy.id), gun.id)  # The cached one may not know the phase.
        return opening(aim) if aim and not state.waiting else None

    if armed:
        yield Clusters("Enemy", tuple(target_groups(armed, leading, None, "Enemy")))


def option_key(state: IftState, title: str, option: IftOption) -> Key:
    name = f"{title}: {option.name or option.label}"
    return Key(option.label, state.choosing(option.aim), option.detail, option.selected, name=name)


def _stepper_keys(state: IftState, option: IftStepper) -> tuple[Key, Readout, Key]:
    less = Key("−", state.choosing(option.less), name=f"{option.name} −", repeats=True)
    more = Key("+", state.choosing(option.more), name=f"{option.name} +", repeats=True)
    return less, Readout("", option.value, option.detail, "small", name=option.name), more


def _more(state: IftState, row: IftRow) -> Key:
    """It is lit, and says why, while one of the choices behind it is in force."""
    lit = [option.label for option in row.rare if option.selected]
    action = None if state.waiting else Open(RareIftChoices(state.page, row.title))
    key = Key("More…", action, ", ".join(lit), bool(lit), role="plain" if lit else "faint", name=f"{row.title}: More")
    return replace(key, label=key.detail or "more", detail="") if row.across > 6 else key


def rare_panel(scene: Scene, route: RareIftChoices) -> Panel:
    state = ift_state(scene, route.page)
    for row in ift_rows(scene.sight, state.attack):
        if row.title == route.row:
            return Panel(
                row.title, (KeyGroup("", tuple(option_key(state, row.title, each) for each in row.rare), across=3),)
            )
    raise GameError("The attack no longer has those choices.")


def _shot_at(state: IftState, weapon: str, target: Vehicle) -> Action | None:
    """A shot on the Vehicle Target Type."""
    firer = state.holder
    aim = recalled_aim(firer, gun_named(firer, weapon), [target])
    return None if state.waiting else Go(VehicleShot(aim, shots_tried(firer, weapon)))


def _weapon_keys(scene: Scene, state: IftState) -> tuple[Key, ...]:
    """They stand where they do on the page of a shot at a vehicle."""
    firer, attack = state.holder, state.attack
    aim, target = attack.aim, attack.target

    def taking(other: IftAim | None) -> Action | None:
        if other is None or (other.kind, other.weapon) == (aim.kind, aim.weapon):
            return state.choosing(other and aim)
        return state.choosing(changed(scene.sight, aim, kind=other.kind, weapon=other.weapon))

    keys = []
    for gun in usable(firer):
        weapon, title = gun.weapon.id, gun.title
        chosen = (aim.kind, aim.weapon) == ("gun", weapon)
        if isinstance(target, Vehicle) and not chosen and not instead_of_a_shot(firer, weapon, target):
            action = _shot_at(state, weapon, target)
        else:
            action = taking(aim_with(firer, weapon))
        detail = "" if firer.state(weapon) == "ok" else firer.state(weapon)
        keys.append(Key(title, action, detail, chosen, name=f"Weapon: {title}"))
    keys += soft_weapon_keys(firer, target, taking, aim)
    for tick in attack.offered:
        if tick.key == "intensive":
            option = case_option(attack, tick)
            label = "Intensive" if attack.gun else "Sustained"
            detail = option.label if tick.drm else "½ FP, B# −2"
            keys.append(option_key(state, "Weapon", replace(option, label=label, detail=detail)))
    return tuple(keys)


def _target_groups(scene: Scene, state: IftState) -> tuple[KeyGroup, ...]:
    """A vehicle leads to a shot on the Vehicle Target Type, unless the attack is one that cannot use that."""
    firer, attack, aim = state.holder, state.attack, state.attack.aim
    aimed = attack.gun and attack.gun.rounds and not aim.area and attack.strike.nature != "bullets"

    def leading(target: Piece) -> Action | None:
        by_a_shot = aimed and target.id != aim.target and not instead_of_a_shot(firer, aim.weapon, target)
        if by_a_shot and isinstance(target, Vehicle):
            return _shot_at(state, aim.weapon, target)
        return state.choosing(changed(scene.sight, aim, target=target.id))

    everyone = (each for card in forces(scene).sheets for each in card.vehicles)
    vehicles = target_groups((each for each in everyone if each.played_by != firer.played_by), leading, aim.target)
    infantry = infantry_group(state.choosing(changed(scene.sight, aim, target=None)), aim.target is None)
    return (*vehicles, infantry, *target_groups(enemy_guns(firer), leading, aim.target))
