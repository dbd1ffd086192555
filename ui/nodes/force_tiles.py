"""A whole force at a glance: a row for each type, and a tile for each of its vehicles."""

from typing import Literal

from cards_data.drawing.shapes import Drawing
from cards_data.frozen import frozen
from cards_data.signs import Mark
from ui.nodes.actions import Action
from ui.nodes.nodes import Node

TILES_ACROSS = 6


@frozen
class VehicleTile(Node):
    """An ID letter over two short lines at most."""

    label: str
    detail: str
    small_print: str
    look: Literal["plain", "trouble", "stopped", "waiting", "gone"]
    action: Action
    name: str
    selected: bool = False


@frozen
class ForceRow(Node):
    """A type's drawing, name and figures, which are one key, and then its tiles."""

    title: str
    drawing: Drawing
    picture: bytes | None
    """The player's own, in place of the drawing."""
    figures: tuple[Mark, ...]
    action: Action
    name: str
    tiles: tuple[VehicleTile, ...]
    small: bool = False
    """Its tiles are narrow, and there may be more than `TILES_ACROSS` of them."""


@frozen
class ForceSide(Node):
    title: str
    detail: str
    nation: str
    """Whose color its heading has, if any."""
    rows: tuple[ForceRow, ...]
    name: str


@frozen
class ForceTiles(Node):
    """Its rows are as high as they can be with all of them in sight. No tile's place depends on what it says."""

    sides: tuple[ForceSide, ...]
    lines_beneath: int = 0
    """Of small text. Tall rows give way to them."""
