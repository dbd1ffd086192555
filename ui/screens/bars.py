"""The bar across the top of a page."""

from typing import Literal

from cards_data.base import dotted
from tracker.core.history import Step
from tracker.core.state import EVERYTHING, TABLE
from tracker.play.remote_taps import is_own
from ui.nodes.actions import Action, Back, Open, ReverseStep
from ui.nodes.frame import Bar
from ui.nodes.nodes import Key
from ui.screens.registry import screens_of
from ui.screens.routes import ConfirmReverse, GameMenu
from ui.screens.scene import Scene


def page_bar(title: str, detail: str = "", *keys: Key, undo: Key | None = None) -> Bar:
    """For a page that lies over a game or the start screen."""
    return Bar(title, detail, back=Back(), keys=keys, undo=undo)


def game_bar(scene: Scene, *keys: Key) -> Bar:
    """The menu, the game's name and whose view this is, and Undo and Redo."""
    game = scene.game
    facts = [screens_of(game.sight.kind).subtitle(game.sight)]
    if whose := view_name(scene):
        facts.append(f"{whose} view")
    facts.append("saved" if game.saved else "not saved")
    undo, redo = reverse_keys(scene)
    return Bar(game.sight.name, dotted(*facts), Open(GameMenu()), None, keys, undo, redo, not game.saved, "Game")


def game_page_bar(scene: Scene, title: str, detail: str = "", *keys: Key) -> Bar:
    """For a page of play that lies over the first one: Back, and Undo and Redo."""
    undo, redo = reverse_keys(scene)
    return Bar(title, detail, back=Back(), keys=keys, undo=undo, redo=redo)


def view_name(scene: Scene) -> str:
    """A side's name or "table", or nothing in the view of everything."""
    viewer = scene.seat or scene.sight.viewer
    if viewer == EVERYTHING:
        return ""
    if viewer == TABLE:
        return "table"
    return screens_of(scene.sight.kind).sides(scene.sight).get(viewer, "")


def reverse_keys(scene: Scene) -> tuple[Key, Key]:
    """Undo and Redo, each with the name of its step."""
    return _reverse_key(scene, "undo", scene.game.undo), _reverse_key(scene, "redo", scene.game.redo)


def _reverse_key(scene: Scene, kind: Literal["undo", "redo"], step: Step | None) -> Key:
    if not step:
        return Key(kind.title(), None)
    action: Action = ReverseStep(kind, step.id)
    if not is_own(step, scene.device):
        action = Open(ConfirmReverse(kind, step.id))
    return Key(kind.title(), action, step.label_for(scene.sight.viewer) or "")
