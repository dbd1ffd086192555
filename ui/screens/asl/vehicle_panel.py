"""One vehicle's panel: its counter, what it can do, and a key for each trouble. And the choosers that it opens."""

from collections.abc import Iterator
from dataclasses import replace

from cards_data import counter
from cards_data.base import dotted
from cards_data.drawing.vehicle import drawing_of
from tracker.asl.actions.counters import Enter
from tracker.asl.actions.notes import note_lines
from tracker.asl.dice.rolls import Roll
from tracker.asl.ift.overrun_strength import firepower_words, overrun_firepower, overrun_mp
from tracker.asl.model import force
from tracker.asl.model.force import CardInPlay, Vehicle
from tracker.asl.model.statuses import MOBILITY
from tracker.asl.rules.due import pressing_rolls
from tracker.asl.rules.effects import effect_lines
from tracker.asl.views import menus
from tracker.asl.views.counter_facts import lesser_figures, standing
from tracker.asl.views.dice_pad import roll_choices
from tracker.asl.views.rule_words import clipped, own_note_lines, rule_effects, special_rule_lines
from tracker.asl.views.troubles import Switch, fate_switches, trouble_rows
from tracker.errors import GameError
from ui.nodes.actions import Action, Do, Go, Open, Push
from ui.nodes.counter_head import CounterHead
from ui.nodes.frame import Panel
from ui.nodes.nodes import Columns, Divider, Key, KeyGroup, Node, Stack, Text
from ui.screens.asl.forces import seated
from ui.screens.asl.keys import doing
from ui.screens.asl.routes import (
    AttackedPage,
    AttackPage,
    CardPage,
    ForceTable,
    OverrunPage,
    RollChoices,
    StatusChoices,
    VehicleOptions,
    VehiclePanel,
)
from ui.screens.keys import choice_groups
from ui.screens.scene import Scene

_ACROSS, _ROWS_UNDER_THE_HEAD = 4, 2
_SMALL_PRINT = 24
"""The characters that fit beside the drawing."""


def docked_panel(scene: Scene, card: CardInPlay, vehicle: Vehicle) -> tuple[Node, ...]:
    """The panel as it stands beside the table."""
    keys = Key("Card ›", Go(CardPage(card.key)), name="Card"), Key("×", Go(ForceTable()), name="Close the panel")
    return _nodes(scene, vehicle, replace(_head(scene, card, vehicle), title=vehicle.name, keys=keys))


def vehicle_popup(scene: Scene, route: VehiclePanel) -> Panel:
    found = seated(scene, route.vehicle)
    if not found:
        raise GameError("That vehicle is no longer in the game.")
    card, vehicle = found
    return Panel(vehicle.name, _nodes(scene, vehicle, _head(scene, card, vehicle)), width="dock")


def _head(scene: Scene, card: CardInPlay, vehicle: Vehicle) -> CounterHead:
    today = vehicle.today
    gun = (*counter.gun_marks(today), *counter.breakdown_marks(today))
    body = counter.in_a_line(counter.armor_marks(today.card.armor), counter.movement_marks(today))
    return CounterHead(
        title="",
        nation=card.nation,
        keys=(),
        drawing=drawing_of(vehicle.card),
        picture=scene.own.picture(vehicle.card.id),
        figures=tuple(line for line in (gun, body) if line),
        detail=lesser_figures(vehicle),
        small_print=_small_print(scene, vehicle),
    )


def _small_print(scene: Scene, vehicle: Vehicle) -> str:
    """Its standing, and as much as fits of what the foot of the panel says in full."""
    now = standing(scene.sight, vehicle)
    return clipped(dotted(now, *_written_about(scene, vehicle)), max(_SMALL_PRINT, len(now)))


def _written_about(scene: Scene, vehicle: Vehicle) -> list[str]:
    """The effect of its scenario rules, its notes, the special rules that name its type, and the note on that type."""
    sight, card = scene.sight, vehicle.card
    effects = dotted(*rule_effects(vehicle, with_breakdown=False))
    lines = [*note_lines(sight, vehicle.id), *special_rule_lines(sight, card.name)]
    lines += own_note_lines(card, scene.own.now.notes)
    return [effects, *lines] if effects else lines


def _nodes(scene: Scene, vehicle: Vehicle, head: CounterHead) -> tuple[Node, ...]:
    """Under the table of an upright screen, it takes two columns."""
    rows = [
        KeyGroup(title, (*(_key(vehicle, each) for each in switches), *_bog_keys(vehicle, title)), across=_ACROSS)
        for title, switches in trouble_rows(scene.sight, vehicle)
    ]
    more = Key("More…", Open(VehicleOptions(vehicle.id)), name="More")
    fates = KeyGroup("", (*(_key(vehicle, each) for each in fate_switches(vehicle)), more), across=_ACROSS)
    first = KeyGroup("", tuple(_first_keys(vehicle)), across=_ACROSS, tall=True)
    upper, lower = rows[:_ROWS_UNDER_THE_HEAD], rows[_ROWS_UNDER_THE_HEAD:]
    lines = _written_about(scene, vehicle)
    notes = [Text("\n".join(lines), "aside", name="Notes on it")] if lines else []
    return (Columns((Stack((head, first, *upper)), Stack((*lower, Divider(), fates, *notes)))),)


def _first_keys(vehicle: Vehicle) -> Iterator[Key]:
    def in_play(action: Action) -> Action | None:
        return action if vehicle.in_play else None

    if not (vehicle.in_play or vehicle.gone):
        yield Key("Enter", Do(Enter(vehicles=(vehicle.id,))), role="primary")
    elif any(vehicle.state(weapon.id) not in ("", "absent") for weapon in vehicle.today.card.weapons):
        yield Key("Fire", in_play(Push(AttackPage(vehicle.id))), role="primary")
    else:
        yield Key("Fire", None, role="primary")
    yield Key("Attacked", in_play(Push(AttackedPage(vehicle.id))), role="primary")
    yield _overrun_key(vehicle)
    owed = pressing_rolls(vehicle)
    detail = f"{len(owed)} due" if owed else ""
    yield Key("Roll…", Open(RollChoices(vehicle.id)), detail, selected=bool(owed), tone="warn", name="Roll")


def _overrun_key(vehicle: Vehicle) -> Key:
    """A vehicle that is destroyed on the way in still resolves its overrun (D7.11)."""
    if overrun_mp(vehicle) is None or vehicle.state("fate") not in ("in-play", "wreck", "burning"):
        return Key("Overrun", None)
    return Key("Overrun", Push(OverrunPage(vehicle.id)), f"{firepower_words(overrun_firepower(vehicle))} FP")


def _bog_keys(vehicle: Vehicle, row: str) -> tuple[Key, ...]:
    """The roll that ends the row of the mobility track."""
    if row != MOBILITY.title:
        return ()
    mobility = vehicle.state("mobility")
    label, check = ("Bog Removal", "unbog") if mobility in ("bogged", "mired") else ("Bog Check", "bog")
    able = vehicle.in_play and mobility in ("mobile", "bogged", "mired")
    return (Key(label, doing(Roll(vehicle=vehicle.id, check=check)) if able else None, name=label),)


def _key(vehicle: Vehicle, switch: Switch) -> Key:
    action: Action | None = None
    if switch.command:
        action = Do(switch.command)
    elif switch.tracks:
        action = Open(StatusChoices(vehicle.id, switch.tracks))
    return Key(
        switch.label, action, switch.detail, switch.on, switch.tone, "plain" if switch.on else "faint", switch.name
    )


def status_choices(scene: Scene, route: StatusChoices) -> Panel:
    vehicle = force.vehicle(scene.sight, route.vehicle)
    tracks = tuple(track for track in vehicle.tracks if track.key in route.tracks)
    groups = choice_groups(scene, menus.box_choices(vehicle, tracks), doing)
    return Panel(vehicle.name, groups, tuple(effect_lines(vehicle, tracks)))


def rolls_and_effects(scene: Scene, route: RollChoices) -> Panel:
    vehicle = force.vehicle(scene.sight, route.vehicle)
    groups = choice_groups(scene, roll_choices(vehicle), doing)
    return Panel(f"{vehicle.name}: rolls", groups, tuple(menus.status_lead(vehicle)))
