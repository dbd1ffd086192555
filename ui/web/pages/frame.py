"""What every page has around it: the bar with the menu, Undo and Redo, and the panel that lies on top."""

from collections.abc import Mapping
from functools import partial

from cards_data.base import CardError, dotted
from tracker.asl.model import force
from tracker.asl.views.force_summary import scenario_line
from tracker.coh.track import edition
from tracker.core.history import Step
from tracker.errors import GameError
from tracker.games.glossary import explained
from tracker.play import remote_taps
from ui.web.pages import asl, coh, dice
from ui.web.pages.nodes import Node, box, button, chooser, group, key, small, strong, text, words_of
from ui.web.pages.scene import Scene, go
from ui.web.protocol import Panel

_PAPERS = {"A4": "a4", "Letter": "letter"}


def regions(scene: Scene, seat: str, reversible: Mapping[str, Step | None], device: str) -> dict[str, Node | None]:
    """The bar, the rail, the page and the strip."""
    try:
        shown = (coh if scene.sight.kind == "coh" else asl).regions(scene)
    except (CardError, GameError) as error:  # What it was looking at has left the game.
        shown = {"page": box("sheet padded", text(str(error)), key("‹ Back", go(page="", over=""), name="Back"))}
    return {"bar": _bar(scene, seat, reversible, device), "rail": None, "strip": None, **shown}


def panel(scene: Scene, opened: Panel) -> Node | None:
    """None leaves it as it was last drawn, so that nobody else's tap closes it."""
    try:
        if opened.roll:
            node: Node | None = dice.roll_pad(scene, opened.roll)
        else:
            node = dice.shot_pad(scene, opened.shoot) if opened.shoot else scene.chooser(opened.path)
    except (CardError, GameError):
        return None
    if not node:
        return None
    lines = explained(words_of(node), scene.sight.kind)
    asking = key("?", {"tell": ["", *lines]}, look="bare", name="Abbreviations") if lines else None
    corner = box("corner", asking, key("×", {"close": True}, look="bare", name="Close"))
    return {**node, "children": [corner, *node["children"]]}


def _bar(scene: Scene, seat: str, reversible: Mapping[str, Step | None], device: str) -> Node:
    sight = scene.sight
    about = edition(sight).name if sight.kind == "coh" else scenario_line(force.scenario(sight))
    return box(
        "bar",
        button("menu", scene.opens("menu", partial(_menu, scene, seat)), name="Menu"),
        box("game", strong(sight.name), small(dotted(f"{seat} view", about)), name="Game"),
        (_reverser(scene, kind, step, device) for kind, step in reversible.items()),
    )


def _reverser(scene: Scene, kind: str, step: Step | None, device: str) -> Node:
    """A step from another device is named in full first, since the key may have changed under the finger."""
    verb = kind.title()
    if not step:
        return box(f"reverse {kind}", strong(verb), tag="button", name=verb, attributes={"disabled": "disabled"})
    label, action = step.label_for(scene.sight.viewer) or "", {"reverse": {"kind": kind, "step": step.id}}
    if not remote_taps.is_own(step, device):
        keys = [key("Leave it", {"close": True}), key(f"{verb} it", action, look="primary")]
        asking = partial(chooser, f"{verb} a step from another device?", [group("", keys)], [label])
        return button(f"reverse {kind}", scene.opens(step.id, asking), strong(verb), small(label), name=verb)
    return button(f"reverse {kind}", action, strong(verb), small(label), name=verb)


def _menu(scene: Scene, seat: str) -> Node:
    is_asl = scene.sight.kind == "asl"
    piles = {"Cards": "", "Roster": "&roster=1", "Match-ups": "&matchups=1"} if is_asl else {"Track sheets": ""}
    printing = (
        group(f"{title} PDF", [key(name, {"fetch": f"pdf?paper={paper}{which}"}) for name, paper in _PAPERS.items()])
        for title, which in piles.items()
    )
    return chooser(
        scene.sight.name,
        [
            group("Game", asl.menu_keys(scene) if is_asl else [key("Set-up", go(page="setup"))]),
            *printing,
            group("File", [key("Download the game", {"fetch": "game"})]),
            group("Tablet", [key("Keep the screen on", {"tip": True})]),
        ],
        [f"This is the {seat} view. Downloads hold no more than it shows."] * is_asl,
    )
