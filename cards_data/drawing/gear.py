"""Running gear."""

from typing import Literal, NamedTuple

from cards_data.drawing.parts import Part, both, group, part, slab
from cards_data.drawing.shapes import Shape, box, ribs, rounded

GearKind = Literal["tracks", "half-tracks", "wheels", "skis", "motorcycle", "horses", "none"]


class Gear(NamedTuple):
    kind: GearKind
    draw: Part


@part
def track(x0: float, x1: float, y: float, w: float) -> list[Shape]:
    return [rounded(box(x0, x1, y, w, "shade"), 0.06), ribs(x0, x1, y, w, 0.07 + w * 0.13)]


def tyre(x: float, y: float, size: float, w: float) -> Part:
    return slab(x - size / 2, x + size / 2, w, y, "dark", w * 0.4)


def tracks(length: float, span: float, w: float, start: float = 0) -> Gear:
    """Tracks that end at `length`, measure `span` over both, and are each `w` wide."""
    return Gear("tracks", both(track(start, length, (span - w) / 2, w)))


def wheels(span: float, size: float, *axles: float, w: float = 0.24) -> Gear:
    """Tyres of diameter `size`, `span` over both."""
    bars = (slab(x - 0.05, x + 0.05, span - w, 0, "shade") for x in axles)
    return Gear("wheels", group(*bars, both(*(tyre(x, (span - w) / 2, size, w) for x in axles))))


def half_tracks(start: float, end: float, span: float, w: float, axle: float, size: float = 0.9) -> Gear:
    return Gear("half-tracks", group(tracks(end, span, w, start).draw, wheels(span - 0.06, size, axle).draw))
