"""Outlines. Everything is a run of points, so a renderer needs only to draw polygons."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import cos, sin, tau
from typing import Literal

Point = tuple[float, float]
Fill = Literal["body", "shade", "dark"]


@dataclass(frozen=True)
class Shape:
    points: tuple[Point, ...]
    fill: Fill | None = "body"
    """None is an open line."""
    fine: bool = False
    """Detail, drawn with a thinner pen."""


@dataclass(frozen=True)
class Drawing:
    """Shapes from the bottom up. A vehicle faces right, in metres."""

    shapes: tuple[Shape, ...]

    def fitted(self, left: float, top: float, width: float, height: float) -> tuple[Shape, ...]:
        """The shapes scaled to stand centred in a box, with y running down."""
        xs, ys = zip(*(point for shape in self.shapes for point in shape.points), strict=True)
        scale = min(width / (max(xs) - min(xs)), height / (max(ys) - min(ys)))
        dx = left + (width - scale * (max(xs) + min(xs))) / 2
        dy = top + (height - scale * (max(ys) + min(ys))) / 2
        return tuple(
            Shape(tuple((dx + x * scale, dy + y * scale) for x, y in shape.points), shape.fill, shape.fine)
            for shape in self.shapes
        )


def line(*points: Point) -> Shape:
    return Shape(points, None, fine=True)


def box(x0: float, x1: float, y: float, width: float, fill: Fill = "body", fine: bool = False) -> Shape:
    """A rectangle from x0 to x1, centred on y."""
    top, bottom = y - width / 2, y + width / 2
    return Shape(((x0, top), (x1, top), (x1, bottom), (x0, bottom)), fill, fine)


def disc(x: float, y: float, radius: float, fill: Fill = "body", fine: bool = False) -> Shape:
    return Shape(tuple((x + radius * cos(tau * n / 36), y + radius * sin(tau * n / 36)) for n in range(36)), fill, fine)


def mirrored(half: Sequence[Point], x: float, length: float, width: float, fill: Fill = "body") -> Shape:
    """An outline from one half of it, given rear to front with both coordinates as fractions from -1 to 1."""
    upper = [(x + along * length / 2, -across * width / 2) for along, across in half]
    return Shape((*upper, *((px, -py) for px, py in reversed(upper))), fill)


def rounded(shape: Shape, radius: float) -> Shape:
    """The shape with each corner curved, from up to `radius` along its edges."""

    def toward(start: Point, end: Point) -> Point:
        distance = ((end[0] - start[0]) ** 2 + (end[1] - start[1]) ** 2) ** 0.5
        share = min(0.5, radius / distance) if distance else 0
        return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share

    points: list[Point] = []
    for index, corner in enumerate(shape.points):
        a, b = toward(corner, shape.points[index - 1]), toward(corner, shape.points[(index + 1) % len(shape.points)])
        for t in (step / 5 for step in range(6)):
            wa, wc, wb = (1 - t) ** 2, 2 * t * (1 - t), t**2
            points.append((wa * a[0] + wc * corner[0] + wb * b[0], wa * a[1] + wc * corner[1] + wb * b[1]))
    return Shape(tuple(points), shape.fill, shape.fine)


def shifted(shapes: Iterable[Shape], dy: float) -> list[Shape]:
    return [Shape(tuple((x, y + dy) for x, y in shape.points), shape.fill, shape.fine) for shape in shapes]


def ribs(x0: float, x1: float, y: float, width: float, pitch: float) -> list[Shape]:
    """Evenly spaced cross lines: track links, louvres, planks."""
    count = max(2, round((x1 - x0) / pitch))
    places = (x0 + (x1 - x0) * n / count for n in range(1, count))
    return [line((x, y - width / 2), (x, y + width / 2)) for x in places]
