"""One Gun's panel: its counter, what it can do, and a key for each thing that can change."""

from collections.abc import Iterator
from dataclasses import replace

from cards_data import counter
from cards_data.base import with_minus
from tracker.asl.actions.counters import Enter
from tracker.asl.actions.gun_moves import SetBoreSight
from tracker.asl.dice.rolls import Roll
from tracker.asl.model import guns
from tracker.asl.model.gun_tracks import BORE_SIGHTED, can_be_pushed
from tracker.asl.model.guns import GunInPlay
from tracker.asl.model.table_cards import PieceCard
from tracker.asl.rules.effects import effect_lines
from tracker.asl.views import menus
from tracker.asl.views.gun_status import (
    CARRIAGE,
    PLACE,
    can_be_moved_by_vehicle,
    gun_fate_switches,
    gun_figures,
    gun_rows,
    tow_choices,
)
from tracker.core.state import may_see
from ui.nodes.actions import Action, Do, Open, Push
from ui.nodes.counter_head import CounterHead
from ui.nodes.frame import Panel
from ui.nodes.nodes import Key, KeyGroup, Node
from ui.screens.asl.guns.routes import TowChoices
from ui.screens.asl.keys import doing
from ui.screens.asl.panel_parts import ACROSS, counter_head, panel_nodes, roll_key, switch_key
from ui.screens.asl.routes import AttackedPage, AttackPage, StatusChoices
from ui.screens.keys import choice_groups, typing
from ui.screens.scene import Scene


def gun_head(scene: Scene, card: PieceCard, gun: GunInPlay) -> CounterHead:
    today = gun.today
    firing = (*counter.gun_marks(today), *counter.breakdown_marks(today))
    return counter_head(scene, card, gun, (firing, counter.carriage_marks(today)), gun_figures(gun))


def gun_nodes(scene: Scene, gun: GunInPlay, head: CounterHead) -> tuple[Node, ...]:
    rows = []
    for title, switches in gun_rows(scene.sight, gun):
        keys = [switch_key(gun, each) for each in switches]
        if title == PLACE:
            keys += (hiding_key(gun), bore_sight_key(gun))
        elif title == CARRIAGE and can_be_moved_by_vehicle(gun):
            keys.insert(0, tow_key(gun))
        if keys:
            rows.append(KeyGroup(title, tuple(keys), across=ACROSS))
    return panel_nodes(scene, gun, head, tuple(_first_keys(gun)), rows, gun_fate_switches(gun))


def _first_keys(gun: GunInPlay) -> Iterator[Key]:
    """A Gun in tow is neither attacked nor pushed by itself (C10.1)."""
    alone = gun.in_play and not gun.in_tow
    if gun.in_play or gun.gone:
        yield Key("Fire", Push(AttackPage(gun.id)) if gun.in_play else None, role="primary")
    else:
        yield Key("Enter", Do(Enter(vehicles=((gun.towed_by or gun).id,))), role="primary")
    yield Key("Attacked", Push(AttackedPage(gun.id)) if alone else None, role="primary")
    if can_be_pushed(gun.card):
        pushing = doing(Roll(vehicle=gun.id, check="push")) if alone and gun.state("carriage") != "dismantled" else None
        yield Key("Push", pushing, f"M{with_minus(gun.card.manhandling or 0)}", name="Push")
    else:
        yield Key("Push", None)
    yield roll_key(gun)


def hiding_key(gun: GunInPlay) -> Key:
    """On while it is hidden. Only its own side can hide it."""
    option = next(iter(menus.hiding([gun])), None)
    action = Do(option.command) if option and not gun.gone else None
    return Key("Hidden", action, selected=gun.hidden, role="plain" if gun.hidden else "faint", name="Hidden")


def bore_sight_key(gun: GunInPlay) -> Key:
    """Its own side types the Location. Anyone else has only what has been said openly."""
    on = gun.state(BORE_SIGHTED.key) == "yes"
    location = gun.parts.get("bore_sight", "") if on else ""
    action: Action = Open(StatusChoices(gun.id, (BORE_SIGHTED.key,)))
    if may_see(gun.sight.viewer, gun.side):
        question = f"The Location that {gun.name} has bore-sighted, or nothing for none"
        action = typing(question, location, SetBoreSight(gun=gun.id, location=""), "location")
    key = Key("Bore sight…", None if gun.gone else action, location, on, name="Bore sight")
    return key if on else replace(key, role="faint")


def tow_key(gun: GunInPlay) -> Key:
    """On while it is in tow, under the name of its vehicle."""
    action = None if gun.gone and not gun.in_tow else Open(TowChoices(gun.id))
    detail = gun.towed_by.name if gun.towed_by else ""
    return Key("In tow…", action, detail, gun.in_tow, role="plain" if gun.in_tow else "faint", name="In tow")


def tow_panel(scene: Scene, route: TowChoices) -> Panel:
    gun = guns.gun(scene.sight, route.gun)
    carriage = tuple(track for track in gun.tracks if track.key == "carriage")
    groups = tuple(replace(group, across=1) for group in choice_groups(scene, tow_choices(gun)))
    return Panel(f"{gun.name}: {'in tow' if gun.in_tow else 'hook it up'}", groups, tuple(effect_lines(gun, carriage)))
