"""The table's sides, rows and tiles."""

from cards_data.counter import groups_of
from ui.nodes.force_tiles import ForceRow, ForceSide, ForceTiles, VehicleTile
from ui.web.elements.converter import Converter
from ui.web.elements.element import Element, box, button, classes, colors, small, strong
from ui.web.elements.signs import marks

_TONES = {"trouble": "warn", "stopped": "bad", "gone": "gone"}


def force_tiles(node: ForceTiles, draw: Converter) -> Element:
    rows = sum(len(side.rows) for side in node.sides)
    return box("force", map(draw, node.sides), style={"--rows": str(max(1, rows))})


def force_side(node: ForceSide, draw: Converter) -> Element:
    heading = box("force-side", strong(node.title), small(node.detail), name=node.name, style=colors(node.nation))
    return box("", heading, map(draw, node.rows))


def force_row(node: ForceRow, draw: Converter) -> Element:
    drawing = draw.image(node.picture or node.drawing, width=170, height=80)
    figures = box("groups", map(marks, groups_of(node.figures)))
    head = button("type", node.action, drawing, box("words", strong(node.title), figures), name=node.name)
    return box(classes("force-row", small=node.small), head, box("vehicles", map(draw, node.tiles)))


def vehicle_tile(node: VehicleTile, draw: Converter) -> Element:
    tone = _TONES.get(node.look, "note" if node.selected else "")
    look = classes("vehicle", tone, waiting=node.look == "waiting", full=node.small_print)
    content = strong(node.label), small(node.detail, "worst"), small(node.small_print)
    return button(look, node.action, content, name=node.name, attributes={"aria-pressed": str(node.selected).lower()})
