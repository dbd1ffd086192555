"""The set-up page."""

from collections.abc import Iterator
from dataclasses import replace

from tracker.coh.views.pieces import Tile
from tracker.coh.views.setup import SetupView, setup_view
from ui.nodes.actions import Back
from ui.nodes.frame import Pane, Screen
from ui.nodes.nodes import Key, KeyGroup, Node, Text, Tiles
from ui.screens.bars import game_bar
from ui.screens.coh.menus import action_for
from ui.screens.coh.routes import CohSetup
from ui.screens.scene import Scene

_LONGEST_VALUE = "Secret roll, counted up *"


def setup_page(scene: Scene, route: CohSetup) -> Screen:
    pane = Pane("setup", tuple(_contents(setup_view(scene.sight))), sheet=False, width="column")
    return Screen(game_bar(scene, Key("Play ›", Back(), role="primary")), (pane,))


def _contents(view: SetupView) -> Iterator[Node]:
    yield _settings(view.game)
    yield Text("Commanders", "heading")
    for tiles in view.commanders:
        yield KeyGroup("", tuple(_field(tile, tile.detail) for tile in tiles), across=len(tiles))
    if view.another:
        yield KeyGroup("", (Key(f"+ {view.another.label}", action_for(view.another)),), snug=True)
    yield Text("If you play otherwise", "heading")
    yield _settings(view.fine_points)
    yield Text("* Changed from the edition's default.", "aside")
    yield Text(view.rule, "aside", name="Loss rule")
    yield Text(view.doubts, "aside", name="Doubts")


def _settings(tiles: tuple[Tile, ...]) -> Tiles:
    """All are of one size, so that none moves when a setting changes. A star marks one that has a remark."""
    marked = (replace(tile, text=f"{tile.text} *") if tile.detail else tile for tile in tiles)
    fields = (_field(tile, tile.name) for tile in marked)
    return Tiles(tuple(replace(field, widest=_LONGEST_VALUE) for field in fields))


def _field(tile: Tile, caption: str) -> Key:
    return Key(tile.text, action_for(tile.answer), caption, tile.tone == "warn", "warn", "field", tile.name)
