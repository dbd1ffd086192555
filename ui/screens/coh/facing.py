"""Facing mode, for a tablet that lies between the players. It belongs to the device, and is no part of the game."""

from tracker.coh.firefight import SIDES, Firefight
from ui.nodes.actions import Remember
from ui.nodes.frame import Panel
from ui.nodes.nodes import Key, KeyGroup
from ui.screens.coh.routes import FacingChoices
from ui.screens.scene import Scene

_SETTING = "far"


def far_side(scene: Scene) -> int | None:
    """The side that sits across the table, if one does."""
    return next((side for side in SIDES if str(side) == scene.setting(_SETTING)), None)


def facing_panel(scene: Scene, route: FacingChoices) -> Panel:
    fight, far = Firefight.of(scene.sight), far_side(scene)
    nobody = Key("Nobody", Remember(_SETTING, ""), selected=far is None)
    sides = (Key(fight.side_name(side), Remember(_SETTING, str(side)), selected=side == far) for side in SIDES)
    hint = "For a tablet that lies between the players: that side's half of the screen is turned round."
    return Panel("Who sits across the table?", (KeyGroup("Far side", (nobody, *sides), hint),))
