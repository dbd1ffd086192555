"""Small panels that any kind of game can have."""

from tracker.core.state import EVERYTHING, TABLE
from tracker.errors import GameError
from ui.nodes.actions import Close, ReverseStep, Then
from ui.nodes.frame import Panel
from ui.nodes.nodes import Key, KeyGroup
from ui.screens.registry import screens_of
from ui.screens.requests import AbandonGame, SaveElsewhere, SetViewer
from ui.screens.routes import ConfirmLoss, ConfirmReverse, OfferToHide, ViewerChoices
from ui.screens.scene import Scene


def viewers(scene: Scene) -> dict[str, str]:
    """The name of each view that the owner can choose."""
    return {EVERYTHING: "Everything", TABLE: "The table's", **screens_of(scene.sight.kind).sides(scene.sight)}


def viewer_group(scene: Scene) -> KeyGroup:
    keys = (Key(name, SetViewer(key), selected=key == scene.sight.viewer) for key, name in viewers(scene).items())
    hint = "A side's view shows its secrets, and returns to the table's when left alone. Export and print show no more."
    return KeyGroup("View", tuple(keys), hint)


def viewer_panel(scene: Scene, route: ViewerChoices) -> Panel:
    return Panel("Whose view?", (viewer_group(scene),))


def offer_to_hide(scene: Scene, route: OfferToHide) -> Panel:
    keys = (Key("Hide secrets", SetViewer(TABLE), role="primary"), Key("Show everything", Close()))
    lead = (
        "That is a secret, and this screen shows everything.",
        "If both players look at it, hide the secrets. Each can then see his own with the View key.",
    )
    return Panel("Hide secrets on this screen?", (KeyGroup("", keys),), lead)


def confirm_reverse(scene: Scene, route: ConfirmReverse) -> Panel:
    """Another device's step is named in full first, since the key may have changed under the finger."""
    step = next((each for each in scene.game.newest_first() if each.id == route.step), None)
    if not step:
        raise GameError("There is no such step.")
    verb = route.kind.title()
    keys = (Key("Leave it", Close()), Key(f"{verb} it", ReverseStep(route.kind, route.step), role="primary"))
    lead = (step.label_for(scene.sight.viewer) or "",)
    return Panel(f"{verb} a step from another device?", (KeyGroup("", keys),), lead)


def confirm_loss(scene: Scene, route: ConfirmLoss) -> Panel:
    losing = "Close unsaved" if route.closing else "Leave it unsaved"
    keys = (Key("Save elsewhere", SaveElsewhere()), Key(losing, Then(AbandonGame(), route.action)))
    taps = f"{route.taps} taps are" if route.taps > 1 else "tap is"
    lead = (f"Its last {taps} on no disk, and would be lost.",)
    return Panel(f"{scene.sight.name} is not saved", (KeyGroup("", keys),), lead)
