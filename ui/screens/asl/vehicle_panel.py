"""One vehicle's panel: its counter, what it can do, and a key for each trouble. And the choosers that it opens."""

from collections.abc import Iterator
from dataclasses import replace

from cards_data import counter
from tracker.asl.actions.counters import Enter
from tracker.asl.dice.rolls import Roll
from tracker.asl.ift.overrun_strength import firepower_words, overrun_firepower, overrun_mp
from tracker.asl.model import pieces
from tracker.asl.model.force import Piece, Vehicle
from tracker.asl.model.guns import GunInPlay
from tracker.asl.model.statuses import MOBILITY
from tracker.asl.model.table_cards import PieceCard
from tracker.asl.rules.effects import effect_lines
from tracker.asl.views import menus
from tracker.asl.views.counter_facts import lesser_figures
from tracker.asl.views.dice_pad import roll_choices
from tracker.asl.views.troubles import fate_switches, trouble_rows
from tracker.errors import GameError
from ui.nodes.actions import Action, Do, Go, Push
from ui.nodes.counter_head import CounterHead
from ui.nodes.frame import Panel
from ui.nodes.nodes import Key, KeyGroup, Node
from ui.screens.asl.forces import seated
from ui.screens.asl.guns.panel import gun_head, gun_nodes
from ui.screens.asl.keys import doing
from ui.screens.asl.panel_parts import ACROSS, counter_head, panel_nodes, roll_key, switch_key
from ui.screens.asl.routes import (
    AidsPage,
    AttackedPage,
    AttackPage,
    CardPage,
    ForceTable,
    OverrunPage,
    RollChoices,
    StatusChoices,
    VehiclePanel,
)
from ui.screens.keys import choice_groups
from ui.screens.scene import Scene


def docked_panel(scene: Scene, card: PieceCard, piece: Piece) -> tuple[Node, ...]:
    """The panel as it stands beside the table."""
    keys = (
        *_cost_keys(piece),
        Key("Card ›", Go(CardPage(card.key)), name="Card"),
        Key("×", Go(ForceTable()), name="Close the panel"),
    )
    return _nodes(scene, piece, replace(_head(scene, card, piece), title=piece.name, keys=keys))


def vehicle_popup(scene: Scene, route: VehiclePanel) -> Panel:
    found = seated(scene, route.vehicle)
    if not found:
        raise GameError("That vehicle is no longer in the game.")
    card, piece = found
    head = replace(_head(scene, card, piece), keys=_cost_keys(piece))
    return Panel(piece.name, _nodes(scene, piece, head), width="dock")


def _cost_keys(piece: Piece) -> tuple[Key, ...]:
    if not isinstance(piece, Vehicle):
        return ()
    return (Key("MP ›", Go(AidsPage(vehicle=piece.id)), name="Its MP costs"),)


def _head(scene: Scene, card: PieceCard, vehicle: Piece) -> CounterHead:
    if isinstance(vehicle, GunInPlay):
        return gun_head(scene, card, vehicle)
    assert isinstance(vehicle, Vehicle)
    today = vehicle.today
    gun = counter.in_a_line(
        (*counter.gun_marks(today), *counter.breakdown_marks(today)), counter.secondary_marks(today)
    )
    body = counter.in_a_line(counter.armor_marks(today.card.armor), counter.movement_marks(today))
    return counter_head(scene, card, vehicle, (gun, body), lesser_figures(vehicle))


def _nodes(scene: Scene, vehicle: Piece, head: CounterHead) -> tuple[Node, ...]:
    if isinstance(vehicle, GunInPlay):
        return gun_nodes(scene, vehicle, head)
    assert isinstance(vehicle, Vehicle)
    rows = [
        KeyGroup(title, (*(switch_key(vehicle, each) for each in switches), *_bog_keys(vehicle, title)), across=ACROSS)
        for title, switches in trouble_rows(scene.sight, vehicle)
    ]
    return panel_nodes(scene, vehicle, head, tuple(_first_keys(vehicle)), rows, fate_switches(vehicle))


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
    yield roll_key(vehicle)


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


def status_choices(scene: Scene, route: StatusChoices) -> Panel:
    vehicle = pieces.piece(scene.sight, route.vehicle)
    tracks = tuple(track for track in vehicle.tracks if track.key in route.tracks)
    groups = choice_groups(scene, menus.box_choices(vehicle, tracks), doing)
    return Panel(vehicle.name, groups, tuple(effect_lines(vehicle, tracks)))


def rolls_and_effects(scene: Scene, route: RollChoices) -> Panel:
    vehicle = pieces.piece(scene.sight, route.vehicle)
    groups = choice_groups(scene, roll_choices(vehicle), doing)
    return Panel(f"{vehicle.name}: rolls", groups, tuple(menus.status_lead(vehicle)))
