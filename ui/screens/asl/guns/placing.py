"""The panel of set-up in which each Gun of a type is hidden, emplaced, bore-sighted, limbered or hooked up."""

from dataclasses import replace

from tracker.asl.dice.gun_rules import barred_terrain
from tracker.asl.model import guns
from tracker.asl.model.guns import GunInPlay
from tracker.asl.views import troubles
from tracker.asl.views.gun_status import can_be_moved_by_vehicle, limbering
from tracker.errors import GameError
from ui.nodes.actions import Action, Ask, Do, Open, Stay, Then
from ui.nodes.frame import Panel
from ui.nodes.nodes import Key, KeyGroup
from ui.screens.asl.guns.panel import bore_sight_key, hiding_key, tow_key
from ui.screens.asl.guns.routes import GunPlacing
from ui.screens.asl.panel_parts import switch_key
from ui.screens.keys import DONE
from ui.screens.scene import Scene

_HINT = "An Emplaced Gun may always set up hidden in Concealment Terrain (A12.34)."


def placing_panel(scene: Scene, route: GunPlacing) -> Panel:
    """It stays open while Guns are hidden, emplaced or bore-sighted."""
    own = [each for each in guns.guns(scene.sight) if (each.side, each.card.id) == (route.side, route.card)]
    if not own:
        raise GameError("That card is no longer in the game.")
    own.sort(key=lambda each: (len(each.letter), each.letter))
    groups = (KeyGroup(each.letter, _keys(each, route), across=5) for each in own)
    return Panel(f"{own[0].card.title}: how each sets up", (*groups, DONE), (_HINT, barred_terrain(own[0].card)))


def _keys(gun: GunInPlay, route: GunPlacing) -> tuple[Key, ...]:
    emplaced = troubles.toggles(gun, (("Emplaced", "emplaced", "yes"),), off="no")
    keys = [hiding_key(gun), *(switch_key(gun, replace(each, tone="note")) for each in emplaced), bore_sight_key(gun)]
    keys += (switch_key(gun, each) for each in limbering(gun))
    if can_be_moved_by_vehicle(gun):
        keys.append(tow_key(gun))
    return tuple(replace(key, action=_keeping(route, key.action), name=f"{gun.name}: {key.name}") for key in keys)


def _keeping(route: GunPlacing, action: Action | None) -> Action | None:
    """The action, with the panel still open after it."""
    if isinstance(action, Ask):
        return replace(action, action=Then(Open(route), action.action), field=f"second.{action.field}")
    return Stay(action) if isinstance(action, Do) else action
