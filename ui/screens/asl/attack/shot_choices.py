"""The choices for a shot at a vehicle, as rows of keys that keep their places."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from cards_data.base import signed
from tracker.asl.gunnery.records import Aim
from tracker.asl.views.shot import usable
from tracker.asl.views.shot_choices import AimOption, AimStepper, ShotChoices, shot_choices
from ui.nodes.actions import Action, Do, Go, Open, Then
from ui.nodes.frame import Panel
from ui.nodes.nodes import Clusters, Key, KeyGroup, Node, Readout, Stepper, Text
from ui.screens.asl.attack.answer import facing_groups
from ui.screens.asl.attack.ift.entries import machine_guns_from_a_shot, soft_targets
from ui.screens.asl.attack.routes import MoreChoices
from ui.screens.asl.attack.shot_state import ShotState, shot_state
from ui.screens.keys import DONE
from ui.screens.scene import Scene

_CASES_ACROSS, _RANGES_ACROSS = 6, 9


def _choosing(state: ShotState, aim: Aim | None) -> Action | None:
    """Nothing can be chosen while a hit awaits its roll."""
    return Go(state.page_for(aim)) if aim and not state.waiting else None


def _key(state: ShotState, title: str, option: AimOption) -> Key:
    action = Do(option.command) if option.command and not state.waiting else _choosing(state, option.aim)
    key = Key(option.label, action, option.detail, option.selected, name=f"{title}: {option.name or option.label}")
    if option.tone != "quiet" and not option.selected:
        return replace(key, tone=option.tone, role="tile")
    return key


def _keys(state: ShotState, title: str, options: Sequence[AimOption | None]) -> tuple[Key | None, ...]:
    return tuple(_key(state, title, option) if option else None for option in options)


def _more(state: ShotState, title: str, route: MoreChoices, in_force: Sequence[str]) -> Key:
    """It is lit, and says why, while one of the choices behind it is in force."""
    action = None if state.waiting else Open(route)
    return Key(
        "More…",
        action,
        ", ".join(in_force),
        bool(in_force),
        role="plain" if in_force else "faint",
        name=f"{title}: More",
    )


def _lit(options: Sequence[AimOption]) -> list[str]:
    return [each.label for each in options if each.selected]


def choice_nodes(state: ShotState) -> Iterator[Node]:
    choices, page = shot_choices(state.firer, state.enemies, state.aim), state.page
    weapons, guns = list(_keys(state, "Weapon", choices.weapons)), len(usable(state.firer))
    weapons[guns:guns] = machine_guns_from_a_shot(state.firer, state.target, state.waiting)
    yield KeyGroup("Weapon", tuple(weapons), across=max(4, len(weapons)))
    groups = (
        KeyGroup(title, tuple(replace(_key(state, "Target", each), widest="immob.") for each in options), snug=True)
        for title, options in choices.targets
    )
    yield Clusters("Target", (*groups, *soft_targets(state.firer, state.aim, state.waiting)))
    near, far = _near_and_far(choices)
    ranges = _keys(state, "Range", near)
    if far:
        more = _more(state, "Range", MoreChoices(page, "range"), _lit(far))
        ranges += (replace(more, label=more.detail or "more", detail=""),)
    yield KeyGroup("Range", ranges, across=_RANGES_ACROSS)
    front, side, rear = (_key(state, "Hull", each) for each in choices.facings)
    yield from facing_groups(state.target, front, side, rear, _turret_key(state, choices))
    if any(choices.firer):
        more = _more(state, "Firer", MoreChoices(page, "firer"), _lit(choices.rare_firer))
        yield KeyGroup("Firer", (*_keys(state, "Firer", choices.firer), more), across=_CASES_ACROSS)
    in_force = _lit(choices.rare_enemy)
    if choices.to_kill.number:
        in_force.append(f"TK {signed(choices.to_kill.number)}")
    more = _more(state, "Enemy", MoreChoices(page, "enemy"), in_force)
    yield KeyGroup("Enemy", (*_keys(state, "Enemy", choices.enemy), more), across=_CASES_ACROSS)
    if choices.hindrance:
        keys = (*_keys(state, "Enemy", choices.terrain), *_hindrance(state, choices.hindrance))
        yield KeyGroup("Terrain", keys, across=_CASES_ACROSS)
    if choices.seen:
        yield KeyGroup("Seen", _keys(state, "Gun", choices.seen), across=_CASES_ACROSS // 2)


def _near_and_far(choices: ShotChoices) -> tuple[Sequence[AimOption], Sequence[AimOption]]:
    if len(choices.ranges) <= _RANGES_ACROSS:
        return choices.ranges, ()
    return choices.ranges[: _RANGES_ACROSS - 1], choices.ranges[_RANGES_ACROSS - 1 :]


def _turret_key(state: ShotState, choices: ShotChoices) -> Key | None:
    if not choices.turret:
        return None
    turned = _lit(choices.turret[1:])
    key = _more(state, "Turret", MoreChoices(state.page, "turret"), turned)
    return replace(key, label="Turret…", detail=key.detail.lower() or "follows the hull", name="Turret")


def _hindrance(state: ShotState, stepper: AimStepper) -> tuple[Key, Readout, Key]:
    name = "Hindrance, other DRM"
    less = Key("−", _choosing(state, stepper.less), name=f"{name} −", repeats=True)
    more = Key("+", _choosing(state, stepper.more), name=f"{name} +", repeats=True)
    value = f"R {signed(stepper.number) if stepper.number else 0}"
    return less, Readout("", value, "hindrance", "small", "note" if stepper.number else None, name), more


def more_panel(scene: Scene, route: MoreChoices) -> Panel:
    state = shot_state(scene, route.page)
    choices = shot_choices(state.firer, state.enemies, state.aim)
    if route.row == "range":
        return Panel("Longer ranges", (KeyGroup("", _keys(state, "Range", _near_and_far(choices)[1]), across=4),))
    if route.row == "turret":
        keys = KeyGroup("", _keys(state, "Turret", choices.turret), across=4)
        return Panel("Which side of the turret faces the shot?", (keys,))
    if route.row == "firer":
        hint = "Woods or a building double Case A, and add to Cases B, C and E."
        return Panel("The firer", (KeyGroup("", _keys(state, "Firer", choices.rare_firer), hint, across=3),))

    def staying(aim: Aim) -> Action:
        return Then(Go(state.page_for(aim)), Open(MoreChoices(state.page_for(aim), "enemy")))

    extra = choices.to_kill
    to_kill = Stepper("TK", signed(extra.number), staying(extra.less), staying(extra.more))
    hint_text = Text("TK adds to every Final TK, for a scenario rule or a vehicle note.", "aside")
    rare = KeyGroup("", _keys(state, "Enemy", choices.rare_enemy), across=3)
    return Panel("The target", (rare, to_kill, hint_text, DONE))
