"""A Gun from above, facing right, in metres. Its carriage gives the outline, and its weapon the barrel."""

from collections.abc import Callable
from functools import lru_cache

from cards_data.drawing.shapes import Drawing, Shape, box, disc, flipped, line, outline, placed, ribs, rounded
from cards_data.ordnance.schema import GunType

_CALIBERS_LONG = {"short": 17, None: 30, "L": 46, "LL": 64}
_BY_CLASS = {
    "AT": "heavy-at",
    "INF": "infantry",
    "ART": "field",
    "AA": "heavy-aa",
    "MTR": "mortar",
    "RCL": "recoilless",
}


@lru_cache(maxsize=256)
def gun_drawing(card: GunType) -> Drawing:
    """The overhead view of any valid Gun. With no known carriage it has the usual one of its class."""
    draw = CARRIAGES.get(card.carriage or "") or CARRIAGES[_BY_CLASS[card.type]]
    return Drawing(tuple(draw(card)))


def _pair(*shapes: Shape) -> list[Shape]:
    return [*shapes, *flipped(shapes)]


def _barrel(card: GunType, least: float, most: float, muzzle: str = "", y: float = 0) -> list[Shape]:
    """From the breech, behind the axle, to the muzzle. Its length keeps within what suits the carriage."""
    caliber = (card.weapon.caliber or 75) / 1000
    length = min(most, max(least, caliber * _CALIBERS_LONG[card.weapon.barrel]))
    half = min(0.17, 0.022 + caliber * 0.62)
    rear = -0.2 - length * 0.12
    tip = rear + length
    shapes = [
        box(rear + 0.1, rear + length * 0.48, 0, half * 3.6, "shade"),
        outline(f"{rear},{half * 1.3} {tip},{half * 0.8}"),
        box(rear - half * 2.6, rear + half, 0, half * 3.3, "dark"),
    ]
    if muzzle == "brake":
        shapes += [
            rounded(box(tip, tip + half * 4.4, 0, half * 3), 0.03),
            box(tip + half * 1.5, tip + half * 2.9, 0, half * 3, "dark"),
        ]
    elif muzzle == "cone":
        shapes.append(outline(f"{tip},{half * 0.8} {tip + 0.24},{half * 1.8}", "dark"))
    return placed(shapes, 0, y)


def _tires(track: float, radius: float, width: float, x: float = 0) -> list[Shape]:
    y = track / 2
    tire = rounded(box(x - radius, x + radius, y, width, "dark"), width * 0.4)
    return [box(x - 0.06, x + 0.06, 0, track, "shade"), *_pair(box(x - 0.1, x + 0.1, y + width / 2, 0.12), tire)]


def _spoked_wheels(track: float, radius: float, width: float = 0.1) -> list[Shape]:
    """Tall and thin, with the spokes dished out to a long hub."""
    y = track / 2
    spokes = (line((radius * share, y), (0, y + 0.2)) for share in (-0.95, -0.5, 0.5, 0.95))
    rim = rounded(box(-radius, radius, y, width, "dark"), 0.03)
    return [box(-0.06, 0.06, 0, track, "shade"), *_pair(*spokes, box(-0.07, 0.07, y + 0.1, 0.36), rim)]


def _split_trails(length: float, width: float, angle: float = 24) -> list[Shape]:
    leg = [
        outline(f"{-length},{width * 0.4} 0,{width * 0.6}"),
        line((-length * 0.8, 0), (-length * 0.8, width * 1.6), (-length * 0.68, width * 1.6), (-length * 0.68, 0)),
        outline(f"{-length - 0.2},0.05 {-length - 0.06},{width * 1.7} {-length + 0.06},{width * 1.7}", "shade"),
    ]
    return [*_pair(*placed(leg, -0.1, 0.24, -angle)), rounded(box(-0.36, 0.24, 0, 0.72, "shade"), 0.1)]


def _box_trail(length: float, width: float) -> list[Shape]:
    half = width / 2
    return [
        box(-length - 0.55, -length, 0, 0.05),
        outline(f"{-length},{half * 0.4} {-length * 0.45},{half} 0.2,{half}"),
        outline(f"{-length * 0.66},{half * 0.3} {-length * 0.44},{half * 0.6} -0.1,{half * 0.6}", "shade", fine=True),
        outline(f"{-length - 0.14},{half * 1.1} {-length + 0.1},{half * 1.3}", "shade"),
    ]


def _shield(width: float, sweep: float = 0, x: float = 0.22) -> list[Shape]:
    """It leans back, so that it shows as a band. `sweep` is how far its wings are bent back."""
    half = width / 2
    wing = f"{x - 0.12 - sweep},{half} {x + 0.02 - sweep},{half}"
    edge = f"{x - 0.16},0 {x - 0.16},{half * 0.5} {wing} {x + 0.12},{half * 0.55}"
    return [outline(edge), *_pair(line((x - 0.16, half * 0.5), (x + 0.12, half * 0.55)))]


def _handwheels(y: float = 0.34) -> list[Shape]:
    return [box(-0.34, -0.3, -y / 2, y, fine=True), box(-0.44, -0.2, -y, 0.05, "dark", fine=True)]


def _outriggers(length: float, width: float, *angles: float) -> list[Shape]:
    leg = [
        outline(f"0,{width / 2} {length},{width * 0.3}"),
        disc(length, 0, width * 0.62, "shade"),
        disc(length, 0, 0.04, "dark"),
    ]
    return [shape for angle in angles for shape in placed(leg, angle=angle)]


def _seats(x: float, y: float) -> list[Shape]:
    return _pair(box(x - 0.02, x + 0.02, y / 2, y, fine=True), rounded(box(x - 0.14, x + 0.14, y, 0.28, "shade"), 0.08))


def _light_at(card: GunType) -> list[Shape]:
    return [
        *_split_trails(1.9, 0.1),
        *_tires(1.5, 0.38, 0.16),
        *_handwheels(),
        *_shield(1.26, 0.26),
        *_barrel(card, 1.7, 2.6),
    ]


def _bare_at(card: GunType) -> list[Shape]:
    return [*_split_trails(1.8, 0.09), *_tires(1.05, 0.33, 0.11), *_handwheels(), *_barrel(card, 1.6, 2.2)]


def _heavy_at(card: GunType) -> list[Shape]:
    carriage = [*_split_trails(2.8, 0.14), *_tires(1.9, 0.48, 0.22), *_handwheels(0.42)]
    return [*carriage, *_shield(1.6, 0.45), *_barrel(card, 2.9, 5.6, "brake")]


def _cruciform(card: GunType) -> list[Shape]:
    legs = (60, 180, 300) if (card.weapon.caliber or 0) < 80 else (45, 135, 225, 315)
    base = [*_outriggers(1.5 if len(legs) == 3 else 2.2, 0.22, *legs), disc(0, 0, 0.55, "shade")]
    return [
        *base,
        *_handwheels(0.42),
        *_shield(1.6, 0.6, 0.45),
        *_barrel(card, 2.4, 5.6, "" if len(legs) == 3 else "brake"),
    ]


def _infantry(card: GunType) -> list[Shape]:
    return [
        *_box_trail(1.7, 0.5),
        *_spoked_wheels(1.3, 0.48),
        *_handwheels(),
        *_shield(1.1, 0.08),
        *_barrel(card, 1.1, 1.4),
    ]


def _pack(card: GunType) -> list[Shape]:
    return [*_box_trail(2, 0.46), *_spoked_wheels(1.15, 0.46), *_handwheels(), *_barrel(card, 1.3, 1.9)]


def _field(card: GunType) -> list[Shape]:
    carriage = [*_box_trail(2.6, 0.5), *_seats(-0.95, 0.42), *_spoked_wheels(1.6, 0.68)]
    return [*carriage, *_shield(1.4), *_barrel(card, 1.7, 2.9)]


def _split_trail(card: GunType) -> list[Shape]:
    carriage = [*_split_trails(2.9, 0.17, 21), *_tires(1.8, 0.52, 0.22), *_handwheels(0.42)]
    return [*carriage, *_shield(1.5, 0.1), *_barrel(card, 2, 4)]


def _platform(card: GunType) -> list[Shape]:
    ring = [disc(0, 0, 1.02, "shade"), disc(0, 0, 0.86, fine=True)]
    return [
        *ring,
        *_box_trail(2.7, 0.74),
        *_tires(1.9, 0.5, 0.24),
        *_shield(1.6, 0.06),
        *_barrel(card, 2.4, 2.8, "brake"),
    ]


def _recuperators(length: float) -> list[Shape]:
    return _pair(rounded(box(-0.3, length, 0.25, 0.15), 0.05))


def _howitzer(card: GunType) -> list[Shape]:
    carriage = [*_split_trails(3.1, 0.24, 21), *_tires(2.1, 0.58, 0.3), *_handwheels(0.55)]
    return [*carriage, *_shield(1.7, 0.1), *_recuperators(0.9), *_barrel(card, 2.2, 3.6)]


def _spoked_howitzer(card: GunType) -> list[Shape]:
    carriage = [*_box_trail(2.9, 0.9), *_spoked_wheels(1.8, 0.68, 0.15), *_handwheels(0.55)]
    return [*carriage, *_shield(1.55), *_recuperators(0.7), *_barrel(card, 1.9, 3.2)]


def _heavy_field(card: GunType) -> list[Shape]:
    carriage = [*_split_trails(4, 0.3, 20), *_tires(2.5, 0.62, 0.22), *_tires(2, 0.62, 0.22), *_handwheels(0.6)]
    return [*carriage, *_recuperators(1.2), *_barrel(card, 4.2, 6)]


def _heavy_spoked(card: GunType) -> list[Shape]:
    carriage = [*_split_trails(3.8, 0.28, 20), *_spoked_wheels(2, 0.72, 0.2), *_handwheels(0.6)]
    return [*carriage, *_recuperators(1.1), *_barrel(card, 3.8, 5.8)]


def _siege(card: GunType) -> list[Shape]:
    bogie = [shape for x in (-0.35, 0.85) for shape in _tires(2.2, 0.52, 0.44, x)]
    frame = rounded(box(-0.9, 1.2, 0, 1.2, "shade"), 0.2)
    return [*_split_trails(4.6, 0.38, 19), *bogie, frame, *_recuperators(1.5), *_barrel(card, 4.4, 7)]


def _tracked(card: GunType) -> list[Shape]:
    tracks = _pair(rounded(box(-1.2, 1.3, 1.05, 0.5, "shade"), 0.1), ribs(-1.2, 1.3, 1.05, 0.5, 0.2))
    return [*_box_trail(4.4, 1.3), box(-0.3, 0.3, 0, 2), *tracks, *_recuperators(1.4), *_barrel(card, 4.6, 5.2)]


def _aa_barrels(card: GunType, apart: float, least: float, most: float) -> list[Shape]:
    """As many as it has To Kill rolls."""
    count = card.traits.kill_rolls
    places = ((n - (count - 1) / 2) * apart for n in range(count))
    return [shape for y in places for shape in _barrel(card, least, most, "cone", y)]


def _light_aa(card: GunType) -> list[Shape]:
    base = [*_outriggers(1.1, 0.2, 60, 180, 300), disc(0, 0, 0.56, "shade"), disc(0, 0, 0.44, fine=True)]
    magazine = box(-0.3, -0.06, -0.26, 0.36, "dark", fine=True)
    return [*base, *_seats(-0.62, 0.42), magazine, *_barrel(card, 2.1, 2.9, "cone")]


def _multiple_aa(card: GunType) -> list[Shape]:
    base = [*_outriggers(1.25, 0.22, 60, 180, 300), disc(0, 0, 0.76, "shade"), box(-0.4, 0.2, 0, 1.1)]
    return [*base, *_seats(-0.8, 0.56), *_aa_barrels(card, 0.28, 2.1, 2.4)]


def _aa_mg(card: GunType) -> list[Shape]:
    base = [*_outriggers(0.85, 0.11, 60, 180, 300), disc(0, 0, 0.3, "shade")]
    return [*base, *_seats(-0.58, 0.3), *_aa_barrels(card, 0.2, 1.5, 1.7)]


def _quad_mg(card: GunType) -> list[Shape]:
    trailer = [outline("-2.1,0.05 -1,0.4", "shade"), *_tires(2, 0.36, 0.22, -0.42), *_tires(2, 0.36, 0.22, 0.42)]
    turret = [rounded(box(-1.1, 1.1, 0, 1.7), 0.12), disc(0, 0, 0.72, "shade"), rounded(box(-0.4, 0.3, 0, 0.5), 0.12)]
    return [*trailer, *turret, *(shape for y in (-0.62, -0.42, 0.42, 0.62) for shape in _barrel(card, 1.9, 1.9, y=y))]


def _wheeled_aa(card: GunType) -> list[Shape]:
    wheels = [*_tires(1.5, 0.38, 0.2, -1.55), *_tires(1.5, 0.38, 0.2, 1.55)]
    base = [
        *_outriggers(1.45, 0.18, 90, 270),
        *wheels,
        box(-2, 1.8, 0, 0.34),
        rounded(box(-1, 0.6, 0, 1.3, "shade"), 0.3),
    ]
    return [*base, *_seats(0.05, 0.5), *_barrel(card, 3, 3.3, "cone")]


def _heavy_aa(card: GunType) -> list[Shape]:
    base = [*_outriggers(2.5, 0.36, 45, 135, 225, 315), disc(0, 0, 0.85, "shade"), disc(0, 0, 0.62, fine=True)]
    return [*base, *_seats(-0.2, 0.8), *_recuperators(1.2), *_barrel(card, 3.6, 5.2)]


def _pedestal(card: GunType) -> list[Shape]:
    bolts = (shape for n in range(12) for shape in placed([disc(1.32, 0, 0.06, "dark")], angle=n * 30 + 15))
    hood = rounded(outline("-1,0.85 0.4,0.85 0.95,0.4"), 0.15)
    return [disc(0, 0, 1.5, "shade"), *bolts, hood, *_barrel(card, 4, 6)]


def _mortar_tube(card: GunType, length: float) -> list[Shape]:
    half = 0.03 + min(0.2, (card.weapon.caliber or 81) / 1000) * 0.42
    mouth = rounded(box(length - 0.05, length + 0.05, 0, half * 2.3, "dark"), 0.05)
    collar = box(length * 0.62, length * 0.7, 0, half * 2.8, "shade")
    return [disc(0, 0, half * 1.3, "dark"), box(0, length, 0, half * 2), collar, mouth]


def _mortar(card: GunType) -> list[Shape]:
    if (card.weapon.caliber or 0) >= 100 or card.nation in ("russian", "north-korean"):
        plate = disc(0, 0, 0.38, "shade")
    else:
        plate = rounded(box(-0.27, 0.27, 0, 0.66, "shade"), 0.04)
    webs = (shape for n in range(4) for shape in placed([line((0, 0), (0.34, 0))], angle=45 + n * 90))
    leg = placed([box(0, 0.6, 0, 0.04), disc(0.6, 0, 0.06, "shade")], 0.8, 0, 48)
    bipod = [
        line((1.08, -0.31), (1.08, 0.31)),
        *_pair(*leg),
        box(0.76, 0.81, 0, 0.44),
        box(0.73, 0.84, -0.24, 0.05, "dark"),
    ]
    return [plate, *webs, *bipod, *_mortar_tube(card, 1.2)]


def _wheeled_mortar(card: GunType) -> list[Shape]:
    plate = [disc(0, 0, 0.6, "shade"), disc(0, 0, 0.42, fine=True)]
    return [
        *plate,
        outline("0,0.15 1.2,0.4 1.35,0.4", "shade"),
        *_tires(1.4, 0.38, 0.18, 1.2),
        *_mortar_tube(card, 2.3),
    ]


def _recoilless(card: GunType) -> list[Shape]:
    venturi = outline("-0.95,0.17 -0.5,0.06", "dark")
    return [*_outriggers(0.8, 0.08, 0, 135, 225), *_tires(0.95, 0.22, 0.1), venturi, *_barrel(card, 1.3, 1.6)]


CARRIAGES: dict[str, Callable[[GunType], list[Shape]]] = {
    "light-at": _light_at,
    "bare-at": _bare_at,
    "heavy-at": _heavy_at,
    "cruciform": _cruciform,
    "infantry": _infantry,
    "pack": _pack,
    "field": _field,
    "split-trail": _split_trail,
    "platform": _platform,
    "howitzer": _howitzer,
    "spoked-howitzer": _spoked_howitzer,
    "heavy-field": _heavy_field,
    "heavy-spoked": _heavy_spoked,
    "siege": _siege,
    "tracked": _tracked,
    "light-aa": _light_aa,
    "multiple-aa": _multiple_aa,
    "aa-mg": _aa_mg,
    "quad-mg": _quad_mg,
    "wheeled-aa": _wheeled_aa,
    "heavy-aa": _heavy_aa,
    "pedestal": _pedestal,
    "mortar": _mortar,
    "wheeled-mortar": _wheeled_mortar,
    "recoilless": _recoilless,
}
"""By the key that a card's `carriage` gives."""
