"""Nationality symbols: our own simple forms of markings, flags and emblems, in two tones so that they print in grey."""

from collections.abc import Callable
from functools import cache

from cards_data.drawing.shapes import (
    Drawing,
    Fill,
    Point,
    Shape,
    box,
    inset,
    outline,
    placed,
    points_of,
    polar,
    rounded,
)


def _form(text: str, fill: Fill = "dark") -> Shape:
    return Shape(points_of(text), fill)


def _upright(text: str, fill: Fill = "dark") -> Shape:
    """A symmetrical form from its right half, given from top to bottom."""
    half = points_of(text)
    return Shape((*half, *((-x, y) for x, y in reversed(half) if x)), fill)


def _arc(radius: float, start: float, end: float, x: float = 0) -> list[Point]:
    return [polar(radius, start + (end - start) * n / 48, x) for n in range(49)]


def _disc(radius: float, fill: Fill = "dark") -> Shape:
    return Shape(tuple(_arc(radius, 0, 1)), fill)


def _ring(radius: float, thick: float = 0.12) -> list[Shape]:
    return [_disc(radius), _disc(radius - thick, "body")]


def _star(radius: float, fill: Fill = "dark", rays: int = 5, waist: float = 0.382) -> Shape:
    return Shape(tuple(polar(radius * (waist if n % 2 else 1), n / rays / 2 - 0.25) for n in range(rays * 2)), fill)


def _four_arms(arm: str, fill: Fill = "dark") -> Shape:
    """A cross from the outline of its right arm."""
    arms = (placed([_form(arm)], angle=90 * n)[0] for n in range(4))
    return Shape(tuple(point for each in arms for point in each.points), fill)


def _cross(reach: float, half: float, fill: Fill = "dark") -> Shape:
    return _four_arms(f"{half},{-half} {reach},{-half} {reach},{half}", fill)


def _field(height: float, fill: Fill = "body") -> list[Shape]:
    """A flag or a square, with a border that shows on any ground."""
    return [box(-1, 1, 0, height, "dark"), box(-0.91, 0.91, 0, height - 0.18, fill)]


def _shield(fill: Fill = "dark") -> list[Shape]:
    side = rounded(Shape(points_of("0.82,-1 0.82,-0.2 0.82,0.7 0,1"), None), 1).points
    edge = Shape((*side, *((-x, y) for x, y in reversed(side))), "dark")
    return [edge, inset(edge, 0.1, 0.1, 0.1, 0.11, fill)]


def _nordic(ground: Fill, cross: Fill) -> list[Shape]:
    return [*_field(1.5, ground), outline("-.91,.17 -.48,.17 -.48,.66 -.14,.66 -.14,.17 .91,.17", cross)]


def _double_cross(fill: Fill) -> Shape:
    bars = ".14,-1 .14,-.68 .46,-.68 .46,-.42 .14,-.42 .14,-.16 .68,-.16 .68,.12 .14,.12 .14,1"
    return _upright(bars, fill)


def _balkenkreuz() -> list[Shape]:
    return [_cross(1, 0.46), _cross(1, 0.38, "body"), _cross(1, 0.19)]


def _tricolor() -> list[Shape]:
    """Heraldry hatches red upright."""
    hatching = (box(x, x + 0.07, 0, 1.4, "dark") for x in (0.3, 0.5, 0.7))
    return [*_field(1.5), box(-1, -0.32, 0, 1.5, "dark"), *hatching]


def _chessboard() -> list[Shape]:
    shapes = [box(-1, 1, 0, 2, "dark"), box(-0.95, 0.95, 0, 1.9)]
    for angle in (0, 180):
        shapes += placed(
            [box(-0.74, 0, -0.37, 0.74, "dark"), _form("0,-1 1,-1 1,0 .74,0 .74,-.74 0,-.74")], angle=angle
        )
    return shapes


def _chequy() -> list[Shape]:
    cells = ((column, row) for column in range(4) for row in range(4) if (column + row) % 2 == 0)
    edge, ground = _shield("body")
    squares = [
        box(-0.74 + 0.37 * c, -0.37 + 0.37 * c, -0.72 + 0.37 * r, 0.37, "dark") for c, r in cells if (c, r) != (3, 3)
    ]
    return [edge, ground, *squares, _form(".37,.2 .78,.2 .6,.57 .37,.57"), _form("0,.57 .37,.57 .37,.78 0,.95")]


def _greek() -> list[Shape]:
    stripes = (box(-0.91, 0.91, y, 0.17) for y in (-0.5, -0.167, 0.167, 0.5))
    canton = [box(-1, -0.1, -0.335, 0.83, "dark"), *placed([_cross(0.36, 0.085, "body")], -0.55, -0.32)]
    return [*_field(1.5, "dark"), *stripes, *canton]


def _maple_leaf() -> list[Shape]:
    half = "0,-1 .18,-.66 .4,-.76 .3,-.14 .56,-.42 .62,-.26 .92,-.32 .82,.02 .95,.1 .46,.48 .52,.66 .05,.58 .06,1"
    return [_upright(half)]


def _kangaroo() -> list[Shape]:
    head = ".5,-.62 .42,-.95 .6,-.74 .7,-.74 .98,-.55 .94,-.48 .7,-.46 .6,-.15"
    paws = ".76,-.02 .74,.16 .66,.04 .48,0 .3,.18 .34,.38 .14,.7 .56,.76 .56,.84 -.04,.84 .04,.48 -.18,.36"
    tail = "-.36,.62 -.62,.8 -1.1,.84 -1.1,.79 -.68,.66 -.48,.36 -.4,-.02 -.18,-.3 .12,-.38 .38,-.4"
    return [rounded(_form(f"{head} {paws} {tail}"), 0.06)]


def _fern() -> list[Shape]:
    shapes = [_form("-1.25,-.035 1.05,0 -1.25,.035")]
    for n, size in enumerate((0.5, 0.6, 0.58, 0.5, 0.4, 0.28)):
        leaf = rounded(_form(f"0,0 {size * 0.4},-.11 {size * 1.15},0 {size * 0.4},.11"), 0.12)
        shapes += [*placed([leaf], -0.9 + n * 0.32, 0, -55), *placed([leaf], -0.9 + n * 0.32, 0, 55)]
    return placed(shapes, angle=-45)


def _rising_sun() -> list[Shape]:
    rays = tuple(polar(0.64 if n % 2 else 1, 0.5 + n / 32) for n in range(17))
    arcs = Shape(tuple(_arc(0.46, 0.5, 1))), Shape(tuple(_arc(0.3, 0.5, 1)), "dark")
    return [Shape(rays, "dark"), *arcs, box(-0.9, 0.9, 0.22, 0.22, "dark")]


def _globe(radius: float) -> list[Shape]:
    outer = inset(_disc(radius), radius * 0.44, 0, radius * 0.44, 0, "dark")
    meridians = outer, inset(outer, 0.08, 0.06, 0.08, 0.06)
    return [
        *_ring(radius, 0.1),
        *meridians,
        box(-radius, radius, 0, 0.07, "dark"),
        box(-0.035, 0.035, 0, radius * 2, "dark"),
    ]


def _wreath() -> list[Shape]:
    leaf = rounded(_form("-.2,0 0,-.11 .24,0 0,.11"), 0.08)
    right = [shape for n in range(6) for shape in placed([leaf], *polar(0.86, 0.21 - n * 0.066), 12 - n * 24)]
    return [*right, *(Shape(tuple((-x, y) for x, y in shape.points), "dark") for shape in right)]


def _crown() -> list[Shape]:
    pearls = (shape for x, y in ((-0.88, -0.5), (0, -0.76), (0.88, -0.5)) for shape in placed([_disc(0.14)], x, y))
    return [_upright("0,-.7 .38,0 .88,-.45 .68,.45"), *pearls, box(-0.68, 0.68, 0.69, 0.24, "dark")]


def _three_crowns() -> list[Shape]:
    places = ((-0.52, -0.42), (0.52, -0.42), (0, 0.5))
    return [shape for x, y in places for shape in placed(_crown(), x, y, scale=0.48)]


def _taegeuk() -> list[Shape]:
    lower = (*_arc(0.92, 0, 0.5), *_arc(0.46, 0.5, 0, -0.46), *_arc(0.46, 0.5, 1, 0.46))
    return [*_ring(1, 0.1), Shape(lower, "dark")]


def _michaels_cross() -> list[Shape]:
    outer = _four_arms(".24,-.24 1,-.46 .76,0 1,.46")
    return [outer, _four_arms(".14,-.14 .76,-.28 .6,0 .76,.28", "body"), _disc(0.2)]


_SYMBOLS: dict[str, Callable[[], list[Shape]]] = {
    "german": _balkenkreuz,
    "russian": lambda: [_star(1)],
    "american": lambda: [_disc(1), _star(0.94, "body")],
    "british": lambda: [*_ring(1, 0.34), _disc(0.34)],
    "canadian": _maple_leaf,
    "australian": _kangaroo,
    "new-zealand": _fern,
    "anzac": _rising_sun,
    "italian": lambda: [*_shield(), _upright(".16,-.9 .16,-.36 .72,-.36 .72,-.04 .16,-.04 .16,.82 0,.89", "body")],
    "japanese": lambda: [*_field(1.5), _disc(0.46)],
    "chinese": lambda: [_disc(1), _star(0.92, "body", 12, 0.52), *_ring(0.48, 0.08)],
    "french": _tricolor,
    "free-french": lambda: [_double_cross("dark")],
    "finnish": lambda: _nordic("body", "dark"),
    "polish": _chessboard,
    "belgian": lambda: [*_shield(), _upright(".26,-.9 .26,.77 0,.89", "body")],
    "yugoslavian": lambda: [*_shield(), box(-0.72, 0.72, -0.14, 0.52)],
    "danish": lambda: _nordic("dark", "body"),
    "dutch": lambda: [_upright("1,-.86 0,.86"), _upright(".58,-.62 0,.38", "body")],
    "greek": _greek,
    "swedish": _three_crowns,
    "allied-minor": lambda: [*_shield(), *placed([_star(0.68, "body")], 0, -0.12)],
    "romanian": _michaels_cross,
    "hungarian": lambda: [*_field(2, "dark"), _cross(0.88, 0.2, "body")],
    "slovakian": lambda: [*_shield(), *placed([_double_cross("body")], 0, -0.08, scale=0.76)],
    "croatian": _chequy,
    "bulgarian": lambda: [*_field(2), _four_arms(".26,0 .95,.69 .95,.95 .69,.95")],
    "axis-minor": lambda: [*_shield("body"), _upright("0,-.62 .76,.02 .66,.44 0,-.08")],
    "un": lambda: [*_globe(0.62), *_wreath()],
    "commonwealth": _crown,
    "south-korean": _taegeuk,
    "other-un": lambda: _globe(1),
    "north-korean": lambda: [*_ring(1, 0.14), _star(0.8)],
    "communist-chinese": lambda: [*_field(1.5, "dark"), *placed([_star(0.5, "body")], -0.35, -0.05)],
}


def _neutral() -> list[Shape]:
    return placed([*_field(2), box(-0.45, 0.45, 0, 0.9, "dark")], angle=45)


@cache
def symbol(nation_key: str) -> Drawing:
    """The symbol of a nation, or a neutral lozenge for a key that has none."""
    shapes = _SYMBOLS.get(nation_key, _neutral)()
    # At 6 mm the bold pen would close up the white parts.
    return Drawing(tuple(Shape(shape.points, shape.fill, fine=True) for shape in shapes))
