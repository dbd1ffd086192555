"""The choices for an attack by infantry or mines, as rows of keys that keep their places."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from cards_data.base import signed
from cards_data.frozen import frozen
from cards_data.gunnery.antitank import PANZERFAUSTS
from tracker.asl.dice.die import MOST_DRM
from tracker.asl.infantry.arsenal import WEAPONS
from tracker.asl.infantry.attacks import in_hand
from tracker.asl.infantry.commands import unfinished_assault
from tracker.asl.infantry.records import Assault, UnfinishedAssault
from tracker.asl.model import force
from tracker.asl.model.force import Vehicle
from tracker.asl.views import assault_choices as choices
from tracker.asl.views.assault_choices import AssaultOption, OptionRow
from ui.nodes.actions import Action, Go, Open, Then
from ui.nodes.frame import Panel
from ui.nodes.nodes import Key, KeyGroup, Node, Readout
from ui.screens.asl.attack.answer import facing_groups
from ui.screens.asl.attack.infantry.routes import AssaultPage, RareAssaultCases
from ui.screens.asl.attack.infantry.shot_count import shot_count_key
from ui.screens.asl.attack.infantry.weapons import close_combat_keys, weapon_row
from ui.screens.keys import DONE
from ui.screens.scene import Scene

_ACROSS, _NUMBERS_ACROSS = 6, 9


@frozen
class AssaultState:
    vehicle: Vehicle
    page: AssaultPage
    """With the attack as it stands, and no follow-up."""
    unfinished: UnfinishedAssault | None

    @property
    def waiting(self) -> bool:
        """Whether the attack is between its own rolls, when nothing can be chosen."""
        return self.unfinished is not None and bool(self.unfinished.rolls)

    def choosing(self, assault: Assault | None) -> Action | None:
        return Go(replace(self.page, assault=assault)) if assault and not self.waiting else None


def assault_state(scene: Scene, route: AssaultPage) -> AssaultState:
    vehicle = force.vehicle(scene.sight, route.vehicle)
    page = replace(route, assault=in_hand(vehicle, route.assault), follow_up=None)
    return AssaultState(vehicle, page, unfinished_assault(vehicle))


def option_keys(
    title: str, options: Iterable[AssaultOption], choosing: Callable[[Assault | None], Action | None]
) -> tuple[Key, ...]:
    return tuple(
        Key(each.label, choosing(each.assault), each.detail, each.selected, name=f"{title}: {each.name or each.label}")
        for each in options
    )


def _row(row: OptionRow, choosing: Callable[[Assault | None], Action | None]) -> KeyGroup:
    across = _NUMBERS_ACROSS if len(row.options) > _ACROSS else _ACROSS
    return KeyGroup(row.title, option_keys(row.title, row.options, choosing), across=across)


def choice_nodes(scene: Scene, state: AssaultState) -> Iterator[Node]:
    vehicle, assault = state.vehicle, state.page.assault
    cases = choices.case_options(vehicle, assault)
    if assault.kind != "mines":
        yield _kinds(scene, state)
    for row in choices.figure_rows(vehicle, assault):
        yield _row(row, state.choosing)
    if assault.kind in WEAPONS:
        front, side, rear = option_keys("Facing", choices.facing_options(vehicle, assault), state.choosing)
        count = shot_count_key(vehicle, assault.nation) if assault.kind in PANZERFAUSTS else None
        yield from facing_groups(vehicle, front, side, rear, count)
    for title, row_name in (("Infantry", "infantry"), ("Vehicle", "vehicle")):
        keys = option_keys(title, cases[row_name], state.choosing)
        if row_name == "infantry" and (cases["rare"] or assault.kind in WEAPONS):
            keys += (_more(state, cases["rare"]),)
        if keys:
            yield KeyGroup(title, keys, across=_ACROSS)
    if assault.kind != "sN":
        terrain = option_keys("Terrain", cases["terrain"], state.choosing)
        yield KeyGroup("Terrain" if terrain else "Other", (*terrain, *_other_drm(state)), across=_ACROSS)
    for row in choices.leader_rows(assault):
        yield _row(row, state.choosing)


def _kinds(scene: Scene, state: AssaultState) -> KeyGroup:
    assault = state.page.assault
    if assault.kind in WEAPONS:
        group = weapon_row(scene, state.vehicle, assault)
    else:
        group = KeyGroup("Attack", tuple(close_combat_keys(state.vehicle, assault)), across=4)
    if not state.unfinished:
        return group
    return replace(group, keys=tuple(replace(key, action=None) for key in group.keys if isinstance(key, Key)))


def _more(state: AssaultState, rare: Iterable[AssaultOption]) -> Key:
    """It is lit, and says why, while one of the choices behind it is in force."""
    in_force = [each.label for each in rare if each.selected]
    if turret := state.page.assault.turret_facing:
        in_force.append(f"turret {turret}")
    action = None if state.waiting else Open(RareAssaultCases(state.page))
    key = Key("More…", action, ", ".join(in_force), bool(in_force), name="Infantry: More")
    return key if in_force else replace(key, role="faint")


def _other_drm(state: AssaultState) -> tuple[Key, Readout, Key]:
    assault = state.page.assault
    less, more = (
        state.choosing(assault.model_copy(update={"drm": max(-MOST_DRM, min(MOST_DRM, assault.drm + by))}))
        for by in (-1, 1)
    )
    value = Readout("", signed(assault.drm), "other DRM", "small", "note" if assault.drm else None, "Other")
    return Key("−", less, name="Other −", repeats=True), value, Key("+", more, name="Other +", repeats=True)


def rare_cases_panel(scene: Scene, route: RareAssaultCases) -> Panel:
    state = assault_state(scene, route.page)
    assault = state.page.assault

    def staying(chosen: Assault | None) -> Action | None:
        if not (going := state.choosing(chosen)) or not chosen:
            return None
        return Then(going, Open(RareAssaultCases(replace(state.page, assault=chosen))))

    rare = option_keys("Case", choices.case_options(state.vehicle, assault)["rare"], staying)
    groups = [KeyGroup("Case", rare, across=3)] if rare else []
    if assault.kind in WEAPONS:
        groups += (_row(row, staying) for row in (choices.turret_row(assault), choices.morale_row(assault)))
    return Panel("Rarer cases", (*groups, DONE), width="wide")
