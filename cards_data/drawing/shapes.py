"""Outlines. Everything is a run of points, so a renderer needs only to draw polygons."""

from collections.abc import Iterable, Sequence
from math import cos, dist, radians, sin, tau
from typing import Literal, NamedTuple

from cards_data.frozen import frozen

Point = tuple[float, float]
Span = tuple[float, float]
"""A length and a width in metres."""
Fill = Literal["body", "shade", "dark"]
INK = "#1d2127"
FILLS: dict[Fill, str] = {"body": "#f8f9fa", "shade": "#dde1e6", "dark": "#3a4048"}


@frozen
class Shape:
    points: tuple[Point, ...]
    fill: Fill | None = "body"
    """None is an open line."""
    fine: bool = False
    """Detail, drawn with a thinner pen."""


class Bounds(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def centre(self) -> Point:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2


def bounds(shapes: Iterable[Shape]) -> Bounds:
    points = [point for shape in shapes for point in shape.points]
    xs, ys = [x for x, _ in points], [y for _, y in points]
    return Bounds(min(xs), min(ys), max(xs), max(ys))


@frozen
class Drawing:
    """Shapes from the bottom up. A vehicle faces right, in metres."""

    shapes: tuple[Shape, ...]
    span: Span = (0, 0)
    """It is scaled as if it were at least this large. See `scale`."""

    def __hash__(self) -> int:
        """Enough to tell most apart, and quick, since a drawing keys the cache of its picture."""
        return hash((len(self.shapes), self.shapes[:1]))

    def fitted(self, left: float, top: float, width: float, height: float) -> tuple[Shape, ...]:
        """The shapes scaled to stand centred in a box, with y running down."""
        x, y, scale = self.fit(left, top, width, height)
        return tuple(placed(self.shapes, x, y, scale=scale))

    def fit(self, left: float, top: float, width: float, height: float) -> tuple[float, float, float]:
        """Where its origin lies when it stands centred in a box, and its scale."""
        extent = bounds(self.shapes)
        scale = min(width / max(extent.width, self.span[0]), height / max(extent.height, self.span[1]))
        x, y = extent.centre
        return left + width / 2 - scale * x, top + height / 2 - scale * y, scale


def line(*points: Point) -> Shape:
    return Shape(points, None, fine=True)


def box(x0: float, x1: float, y: float, width: float, fill: Fill = "body", fine: bool = False) -> Shape:
    """A rectangle from x0 to x1, centred on y."""
    top, bottom = y - width / 2, y + width / 2
    return Shape(((x0, top), (x1, top), (x1, bottom), (x0, bottom)), fill, fine)


def polar(radius: float, turns: float, x: float = 0, y: float = 0) -> Point:
    """The point that lies `turns` of a circle clockwise from the right of (x, y)."""
    return x + radius * cos(tau * turns), y + radius * sin(tau * turns)


def disc(x: float, y: float, radius: float, fill: Fill = "body", fine: bool = False) -> Shape:
    if radius < 0.1:
        count = 12
    elif radius < 0.4:
        count = 24
    else:
        count = 48
    return Shape(tuple(polar(radius, n / count, x, y) for n in range(count)), fill, fine)


def points_of(text: str) -> tuple[Point, ...]:
    """Read points written as in SVG: "0,1 2.5,1"."""
    return tuple((float(x), float(y)) for x, y in (pair.split(",") for pair in text.split()))


def mirrored(half: Sequence[Point], fill: Fill = "body", fine: bool = False) -> Shape:
    """An outline from its right half, given from rear to front."""
    return Shape((*half, *((x, -y) for x, y in reversed(half) if y)), fill, fine)


def outline(text: str, fill: Fill = "body", fine: bool = False) -> Shape:
    """A polygon from text. Points that never cross the centre line are its right half, and are mirrored."""
    points = points_of(text)
    return Shape(points, fill, fine) if any(y < 0 for _, y in points) else mirrored(points, fill, fine)


def rounded(shape: Shape, radius: float) -> Shape:
    """The shape with each corner curved, from up to `radius` along its edges. A line keeps its ends."""
    if not radius:
        return shape

    def toward(start: Point, end: Point) -> Point:
        share = min(0.5, radius / (dist(start, end) or 1))
        return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share

    count, steps = len(shape.points), 2 if radius < 0.07 else 5
    points: list[Point] = []
    for index, corner in enumerate(shape.points):
        if shape.fill is None and index in (0, count - 1):
            points.append(corner)
            continue
        a, b = toward(corner, shape.points[index - 1]), toward(corner, shape.points[(index + 1) % count])
        for t in (step / steps for step in range(steps + 1)):
            wa, wc, wb = (1 - t) ** 2, 2 * t * (1 - t), t**2
            points.append((wa * a[0] + wc * corner[0] + wb * b[0], wa * a[1] + wc * corner[1] + wb * b[1]))
    return Shape(tuple(points), shape.fill, shape.fine)


def placed(shapes: Iterable[Shape], x: float = 0, y: float = 0, angle: float = 0, scale: float = 1) -> list[Shape]:
    """The shapes scaled and turned clockwise about the origin, which then moves to (x, y)."""
    c, s = scale * cos(radians(angle)), scale * sin(radians(angle))
    return [
        Shape(tuple([(x + c * px - s * py, y + s * px + c * py) for px, py in shape.points]), shape.fill, shape.fine)
        for shape in shapes
    ]


def flipped(shapes: Iterable[Shape]) -> list[Shape]:
    """The same shapes on the other side of the centre line."""
    return [Shape(tuple((x, -y) for x, y in shape.points), shape.fill, shape.fine) for shape in shapes]


def inset(shape: Shape, rear: float, left: float, front: float, right: float, fill: Fill = "body") -> Shape:
    """The shape squeezed by that much from each side, in the fine pen."""
    old = bounds([shape])
    along = max(0.2, 1 - (rear + front) / old.width)
    across = max(0.2, 1 - (left + right) / old.height)
    points = (
        (old.left + rear + (x - old.left) * along, old.top + left + (y - old.top) * across) for x, y in shape.points
    )
    return Shape(tuple(points), fill, fine=True)


def ribs(x0: float, x1: float, y: float, width: float, pitch: float) -> Shape:
    """Evenly spaced cross lines for links, louvres or planks: one line, which turns along the edges of its box."""
    count = max(2, round((x1 - x0) / pitch))
    points: list[Point] = []
    for n in range(1, count):
        x, reach = x0 + (x1 - x0) * n / count, width / 2 * (-1) ** n
        points += [(x, y - reach), (x, y + reach)]
    return line(*points)


def slats(x0: float, x1: float, y: float, width: float, pitch: float) -> Shape:
    """Like `ribs`, but running fore and aft."""
    across = ribs(y - width / 2, y + width / 2, (x0 + x1) / 2, x1 - x0, pitch)
    return line(*((b, a) for a, b in across.points))
