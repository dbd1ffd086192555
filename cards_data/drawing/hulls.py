"""Running gear and bodies."""

from collections.abc import Callable

from cards_data.drawing.chassis import Body, Chassis
from cards_data.drawing.shapes import Shape, box, disc, line, mirrored, ribs, rounded

_SIDES = (-1, 1)


def running_gear(c: Chassis) -> list[Shape]:
    half = c.length / 2
    shapes = []
    for side in _SIDES:
        if c.track:
            y, front = side * (c.width - c.track) / 2, half * (0.42 if c.axles else 1)
            shapes += [rounded(box(-half, front, y, c.track, "shade"), 0.12), *ribs(-half, front, y, c.track, 0.2)]
        for axle in c.axles:
            radius = min(0.48, c.length / 11)
            tyre = box(axle * half - radius, axle * half + radius, side * (c.width / 2 - 0.09), 0.28, "dark")
            shapes.append(rounded(tyre, 0.1))
    return shapes


def body(c: Chassis, open_top: bool) -> list[Shape]:
    return _BODIES[c.body](c, open_top)


def _engine_deck(c: Chassis, width: float) -> list[Shape]:
    x0, x1 = (place * c.length / 2 for place in c.engine)
    shapes = [box(x0 + 0.08, x1 - 0.08, 0, width * 0.28, fine=True)]
    for side in _SIDES:
        y, across = side * width * 0.31, width * 0.22
        shapes += [box(x0, x1, y, across, fine=True), *ribs(x0, x1, y, across, 0.13)]
    return shapes


def _stepped(c: Chassis, open_top: bool) -> list[Shape]:
    half, inner, upper = c.length / 2, c.width - 2 * c.track, c.width - c.track
    hatches = (box(half * 0.68, half * 0.86, side * inner * 0.24, inner * 0.3, fine=True) for side in _SIDES)
    return [
        box(-half * 0.97, half * 0.95, 0, inner),
        *hatches,
        box(-half * 0.97, half * 0.62, 0, upper),
        *_engine_deck(c, upper),
    ]


def _sloped(c: Chassis, open_top: bool) -> list[Shape]:
    half, outer = c.length / 2, c.width - c.track * 0.8
    nose, roof = (c.width - 2 * c.track) / outer, outer * 0.8
    edges = [
        line((x0 * half, side * y0 / 2), (x1 * half, side * roof / 2))
        for side in _SIDES
        for x0, y0, x1 in ((0.97, outer * nose, 0.62), (-0.98, outer, -0.93))
    ]
    return [
        mirrored(((-0.98, 1), (0.66, 1), (0.8, nose), (0.97, nose)), 0, c.length, outer),
        box(-half * 0.93, half * 0.62, 0, roof, fine=True),
        *edges,
        rounded(box(half * 0.68, half * 0.84, -roof * 0.18, roof * 0.26, fine=True), 0.06),
        disc(half * 0.76, roof * 0.22, 0.13, fine=True),
        *_engine_deck(c, roof),
    ]


def _benches(x0: float, x1: float, width: float) -> list[Shape]:
    return [box(x0, x1, side * width * 0.3, width * 0.2, fine=True) for side in _SIDES]


def _faceted(c: Chassis, open_top: bool) -> list[Shape]:
    half, width = c.length / 2, c.width * 0.9
    if not c.track:
        roof = mirrored(((-0.88, 0.3), (-0.15, 0.68), (0.3, 0.62), (0.48, 0.4)), 0, c.length, width)
        return [
            mirrored(((-1, 0.5), (-0.15, 1), (0.3, 0.94), (1, 0.45)), 0, c.length, width),
            roof,
            box(half * 0.58, half * 0.88, 0, width * 0.36, fine=True),
            *ribs(half * 0.58, half * 0.88, 0, width * 0.36, 0.13),
        ]
    well = ((-0.9, 0.5), (-0.6, 0.7), (0.14, 0.7))
    return [
        mirrored(((-1, 0.62), (-0.62, 1), (0.2, 1), (0.45, 0.74), (1, 0.45)), 0, c.length, width),
        mirrored(well, 0, c.length, width, "shade" if open_top else "body"),
        *_benches(-half * 0.66, half * 0.05, width * 0.8),
        mirrored(((0.14, 0.7), (0.36, 0.55)), 0, c.length, width),
        *(box(half * 0.48, half * 0.84, side * width * 0.11, width * 0.2, fine=True) for side in _SIDES),
    ]


def _bonnet(c: Chassis, start: float) -> list[Shape]:
    half = c.length / 2
    return [
        box(half * 0.97, half, 0, c.width * 0.85, "shade"),
        rounded(mirrored(((start, 0.62), (0.96, 0.42)), 0, c.length, c.width), 0.12),
        line((half * start, 0), (half * 0.96, 0)),
    ]


def _bonneted(c: Chassis, open_top: bool) -> list[Shape]:
    half, width = c.length / 2, c.width * 0.86
    seats = (
        rounded(box(half * 0.02, half * 0.24, side * width * 0.22, width * 0.3, fine=True), 0.08) for side in _SIDES
    )
    return [
        *_bonnet(c, 0.35),
        box(-half * 0.98, half * 0.4, 0, width),
        box(-half * 0.93, half * 0.34, 0, width * 0.88, "shade", fine=True),
        *_benches(-half * 0.85, -half * 0.15, width),
        *seats,
    ]


def _truck(c: Chassis, open_top: bool) -> list[Shape]:
    half, width = c.length / 2, c.width * 0.9
    planks = (line((-half * 0.96, y), (half * 0.14, y)) for y in (width * n / 7 for n in (-2, -1, 0, 1, 2)))
    return [
        *_bonnet(c, 0.5),
        rounded(box(half * 0.2, half * 0.58, 0, width * 0.88), 0.2),
        rounded(box(half * 0.49, half * 0.55, 0, width * 0.72, "shade", fine=True), 0.06),
        box(-half, half * 0.18, 0, width),
        box(-half * 0.96, half * 0.14, 0, width * 0.9, "shade", fine=True),
        *planks,
    ]


def _sled(c: Chassis, open_top: bool) -> list[Shape]:
    half = c.length / 2
    shapes = []
    for x in (-half * 0.45, half * 0.58):
        skis = (rounded(box(x - 0.95, x + 0.95, side * (c.width / 2 - 0.14), 0.28, "shade"), 0.3) for side in _SIDES)
        shapes += [*skis, box(x - 0.05, x + 0.05, 0, c.width - 0.28, fine=True)]
    hull = mirrored(((-0.9, 0.35), (-0.4, 1), (0.4, 1), (0.9, 0.4)), 0, c.length, c.width * 0.45)
    return [*shapes, rounded(hull, 0.2), rounded(box(-half, -half + 0.14, 0, c.width * 0.9, "dark"), 0.5)]


_BODIES: dict[Body, Callable[[Chassis, bool], list[Shape]]] = {
    "stepped": _stepped,
    "sloped": _sloped,
    "faceted": _faceted,
    "bonneted": _bonneted,
    "truck": _truck,
    "sled": _sled,
}
