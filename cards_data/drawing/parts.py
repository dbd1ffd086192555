"""The parts that families are described in. Each is only a recipe until it is called, which keeps imports quick.

Sizes are in metres. x runs from the tail to the nose, and y from the centre line to the vehicle's right.
`w` is a width across the vehicle, and `r` a radius: of a round part, or of the corners of any other.
"""

from collections.abc import Callable
from functools import partial, wraps
from typing import ParamSpec

from cards_data.drawing.shapes import (
    Fill,
    Shape,
    box,
    disc,
    flipped,
    inset,
    line,
    outline,
    placed,
    points_of,
    polar,
    ribs,
    rounded,
    slats,
)

Part = Callable[[], list[Shape]]
Slopes = tuple[float, float, float]
"""How far the roof stands in from the rear, the sides and the front."""
_P = ParamSpec("_P")


def part(draw: Callable[_P, list[Shape]]) -> Callable[_P, Part]:
    @wraps(draw)
    def recipe(*args: _P.args, **kwargs: _P.kwargs) -> Part:
        return partial(draw, *args, **kwargs)

    return recipe


@part
def group(*parts: Part) -> list[Shape]:
    return [shape for each in parts for shape in each()]


NOTHING = group()


@part
def both(*parts: Part) -> list[Shape]:
    """The parts, and their twins on the other side."""
    shapes = group(*parts)()
    return [*shapes, *flipped(shapes)]


@part
def at(x: float, y: float, *parts: Part, angle: float = 0, scale: float = 1) -> list[Shape]:
    return placed(group(*parts)(), x, y, angle, scale)


def oval(length: float, w: float, x: float = 0) -> str:
    """An octagon, which a radius of 1 or more rounds into an ellipse."""
    corners = ((-1, 0.414), (-0.414, 1), (0.414, 1), (1, 0.414))
    return " ".join(f"{x + along * length / 2:.3f},{across * w / 2:.3f}" for along, across in corners)


def sloped(base: Shape, slopes: Slopes, r: float) -> list[Shape]:
    """Shaded walls under a roof, which comes last. Welded plates show their joints, and castings have none."""
    if not any(slopes):
        return [rounded(base, r)]
    rear, side, front = slopes
    roof = inset(base, rear, side, front, side)
    joints = [] if r else [line(a, b) for a, b in zip(base.points, roof.points, strict=True)]
    return [rounded(Shape(base.points, "shade"), r), *joints, rounded(roof, r)]


def sunken(edge: Shape) -> list[Shape]:
    """An open compartment, with the shadow of its wall on the floor."""
    return [Shape(edge.points, "dark", fine=True), inset(edge, 0.05, 0.07, 0, 0, "shade")]


@part
def block(points: str, slopes: Slopes, r: float = 0, y: float = 0) -> list[Shape]:
    return placed(sloped(outline(points), slopes, r), 0, y)


@part
def plate(points: str, fill: Fill = "body", r: float = 0, y: float = 0, fine: bool = False) -> list[Shape]:
    return placed([rounded(outline(points, fill, fine), r)], 0, y)


@part
def pit(points: str, r: float = 0, y: float = 0) -> list[Shape]:
    return placed(sunken(rounded(outline(points), r)), 0, y)


@part
def slab(x0: float, x1: float, w: float, y: float = 0, fill: Fill = "body", r: float = 0) -> list[Shape]:
    return [rounded(box(x0, x1, y, w, fill), r)]


@part
def panel(x0: float, x1: float, w: float, y: float = 0, fill: Fill = "body", r: float = 0) -> list[Shape]:
    return [rounded(box(x0, x1, y, w, fill, fine=True), r)]


@part
def seam(points: str, r: float = 0) -> list[Shape]:
    return [rounded(line(*points_of(points)), r)]


@part
def rail(points: str, r: float = 0) -> list[Shape]:
    """A bold line: a frame aerial, a skirt seen edge on, a cable."""
    return [rounded(Shape(points_of(points), None), r)]


@part
def knob(x: float, y: float, r: float = 0.1, fill: Fill = "body") -> list[Shape]:
    return [disc(x, y, r, fill, fine=True)]


@part
def dome(x: float, y: float, r: float) -> list[Shape]:
    return [disc(x, y, r, "shade"), disc(x, y, r * 0.68, fine=True)]


@part
def lid(x0: float, x1: float, w: float, y: float = 0, r: float = 0.04) -> list[Shape]:
    """A square hatch, with its hinges and handle."""
    hinges = (box(x1 - 0.06, x1 + 0.03, y + side * w / 4, 0.06, "shade", fine=True) for side in (-1, 1))
    return [rounded(box(x0, x1, y, w, fine=True), r), *hinges, line((x0 + 0.09, y - 0.07), (x0 + 0.09, y + 0.07))]


@part
def doors(x0: float, x1: float, w: float, y: float = 0, r: float = 0.04) -> list[Shape]:
    """A hatch of two leaves."""
    middle = (x0 + x1) / 2
    handles = (line((middle - 0.06, y + side), (middle + 0.06, y + side)) for side in (-0.08, 0.08))
    return [rounded(box(x0, x1, y, w, fine=True), r), line((x0, y), (x1, y)), *handles]


@part
def hatch(x: float, y: float, r: float = 0.26) -> list[Shape]:
    hinge = box(x - r - 0.04, x - r + 0.08, y, r * 0.7, "shade", fine=True)
    return [disc(x, y, r, fine=True), hinge, line((x + r * 0.5, y - 0.06), (x + r * 0.5, y + 0.06))]


@part
def cupola(x: float, y: float, r: float = 0.36, scopes: int = 0) -> list[Shape]:
    """With periscopes round a plain lid, or without them and with a split one."""
    shapes = [disc(x, y, r, "shade"), disc(x, y, r * 0.7, fine=True)]
    if not scopes:
        return [*shapes, line((x - r * 0.7, y), (x + r * 0.7, y))]
    slit = [box(r * 0.78, r * 0.9, 0, r * 0.3, "dark", fine=True)]
    return [*shapes, *(shape for n in range(scopes) for shape in placed(slit, x, y, 360 * n / scopes))]


@part
def visor(x: float, y: float, w: float = 0.22) -> list[Shape]:
    return [box(x - 0.025, x + 0.025, y, w, "dark", fine=True)]


@part
def grille(x0: float, x1: float, w: float, y: float = 0) -> list[Shape]:
    return [box(x0, x1, y, w, "shade", fine=True), ribs(x0, x1, y, w, 0.085)]


@part
def louvres(x0: float, x1: float, w: float, y: float = 0) -> list[Shape]:
    """A grille whose bars run fore and aft."""
    return [box(x0, x1, y, w, "shade", fine=True), slats(x0, x1, y, w, 0.085)]


@part
def mesh(x0: float, x1: float, w: float, y: float = 0) -> list[Shape]:
    return [*grille(x0, x1, w, y)(), slats(x0, x1, y, w, 0.085)]


@part
def planks(x0: float, x1: float, w: float, y: float = 0) -> list[Shape]:
    return [box(x0, x1, y, w, "shade", fine=True), slats(x0, x1, y, w, 0.22)]


@part
def fan(x: float, y: float, r: float) -> list[Shape]:
    spokes = (line(polar(r, n / 12, x, y), polar(-r, n / 12, x, y)) for n in range(6))
    return [disc(x, y, r, "shade", fine=True), *spokes, disc(x, y, r * 0.35, fine=True)]


@part
def drum(x0: float, x1: float, y: float, w: float = 0.34) -> list[Shape]:
    """A cylinder that lies fore and aft, with its straps."""
    straps = (line((x, y - w / 2), (x, y + w / 2)) for x in (x0 + (x1 - x0) * share for share in (0.22, 0.78)))
    return [rounded(box(x0, x1, y, w), 0.06), *straps]


@part
def muffler(x: float, w: float, y: float = 0, thick: float = 0.24) -> list[Shape]:
    """A cylinder that lies across the vehicle."""
    return placed(drum(-w / 2, w / 2, 0, thick)(), x, y, 90)


@part
def locker(x0: float, x1: float, w: float, y: float = 0) -> list[Shape]:
    return [box(x0, x1, y, w), line((x0 + 0.08, y), (x1 - 0.08, y))]


@part
def rack(x0: float, x1: float, w: float, y: float = 0, pitch: float = 0.15) -> list[Shape]:
    """A row of like things: rounds, cans, spare links."""
    return [box(x0, x1, y, w, fine=True), ribs(x0, x1, y, w, pitch)]


@part
def shovel(x: float, y: float) -> list[Shape]:
    blade = outline("0,.07 .18,.07 .27,0", "shade", fine=True)
    return [box(x, x + 0.65, y, 0.025, "dark", fine=True), *placed([blade], x + 0.65, y)]


@part
def cable(points: str) -> list[Shape]:
    """A tow rope with an eye at each end."""
    rope = rounded(Shape(points_of(points), None), 0.4)
    return [rope, *(disc(*rope.points[end], 0.06, fine=True) for end in (0, -1))]


@part
def rod(x: float, y: float, length: float, angle: float = 0) -> list[Shape]:
    """A crowbar, or the barrel of a minor machine gun."""
    return placed([box(0, length, 0, 0.035, "dark", fine=True)], x, y, angle)


@part
def scope(x: float, y: float) -> list[Shape]:
    """A periscope."""
    return [disc(x, y, 0.095, fine=True), box(x - 0.015, x + 0.025, y, 0.11, "dark", fine=True)]


@part
def vent(x: float, y: float, r: float = 0.13) -> list[Shape]:
    return [disc(x, y, r, "shade", fine=True), disc(x, y, r * 0.55, fine=True)]


@part
def rivets(x0: float, x1: float, y: float, count: int) -> list[Shape]:
    return [disc(x0 + (x1 - x0) * n / (count - 1), y, 0.012, "dark", fine=True) for n in range(count)]


@part
def guards(x0: float, x1: float, span: float, w: float, r: float = 0.05) -> list[Shape]:
    """Track guards, `span` over both. They are cut short, so that the tracks show."""
    y = (span - w) / 2
    ends = (line((x, y - w / 2), (x, y + w / 2)) for x in (x0 + max(r, 0.3), x1 - max(r, 0.3)))
    shapes = [rounded(box(x0, x1, y, w), r), *ends]
    return [*shapes, *flipped(shapes)]


@part
def skirts(x0: float, x1: float, span: float) -> list[Shape]:
    """Schuerzen, seen edge on, with their brackets."""
    y = span / 2
    places = (x0 + (x1 - x0) * (n + 0.5) / 4 for n in range(4))
    shapes = [*(box(x - 0.02, x + 0.02, y - 0.22, 0.44, fine=True) for x in places), box(x0, x1, y, 0.03, "dark")]
    return [*shapes, *flipped(shapes)]


@part
def seat(x: float, y: float, w: float = 0.42) -> list[Shape]:
    back = rounded(box(x - 0.26, x - 0.15, y, w, fine=True), 0.05)
    return [rounded(box(x - 0.2, x + 0.2, y, w - 0.03, fine=True), 0.08), back]


@part
def bench(x0: float, x1: float, y: float, w: float = 0.32) -> list[Shape]:
    return [rounded(box(x0, x1, y, w, fine=True), 0.04), ribs(x0, x1, y, w, 0.55)]


@part
def driver(x: float, y: float) -> list[Shape]:
    """A seat behind a steering wheel."""
    rim = rounded(outline(oval(0.22, 0.38), fine=True), 1)
    return [*seat(x, y)(), *placed([rim, line((0, -0.19), (0, 0.19)), line((0, 0), (0.18, 0))], x + 0.33, y)]


@part
def spare(x: float, y: float, r: float = 0.4) -> list[Shape]:
    """A wheel that lies flat."""
    return [disc(x, y, r, "dark"), disc(x, y, r * 0.6, fine=True), disc(x, y, r * 0.2, "shade", fine=True)]
