"""Assemble a vehicle: its family gives the hull, and its card the turret or casemate and the gun."""

from functools import lru_cache

from cards_data.armament import Weapon
from cards_data.drawing import hulls
from cards_data.drawing.chassis import TURRETS, Chassis, chassis_of
from cards_data.drawing.shapes import Drawing, Shape, box, disc, mirrored, rounded, shifted
from cards_data.schema import VehicleType

_CALIBERS_LONG = {"short": 13, None: 24, "L": 36, "LL": 54}
"""How much of a barrel of each class shows, in calibers."""


@lru_cache(maxsize=256)
def drawing_of(card: VehicleType) -> Drawing:
    c = chassis_of(card)
    open_top = card.armor is None or card.armor.open_top
    shapes = [*hulls.running_gear(c), *hulls.body(c, open_top)]
    for along, across in c.small_turrets:
        x, y = along * c.length / 2, across * c.width / 2
        shapes += [box(x, x + (1.1 if along > 0 else -1.1), y, 0.08), disc(x, y, 0.48), disc(x, y, 0.22, fine=True)]
    guns = {weapon.id: weapon for weapon in card.weapons}
    if (second := guns.get("sa")) and second.kind == "gun" and second.mount == "bow":
        x = c.length * 0.27
        shapes += shifted([*_barrel(c, second, x + 0.3), disc(x, 0, 0.5)], c.width * 0.24)
    main = guns.get("ma")
    if main and (main.turret not in (None, "NT") or main.mount == "turret"):
        shapes += _turret(c, main, open_top) if c.turret else []
    elif card.armor and c.body in ("stepped", "sloped"):
        shapes += _casemate(c, main, open_top)
    elif main and main.mount != "carried" and not main.optional:
        shapes += _pedestal(c, main)
    return Drawing(tuple(shapes))


def _barrel(c: Chassis, weapon: Weapon, x: float) -> list[Shape]:
    if weapon.kind != "gun" or weapon.caliber is None:
        stout = weapon.kind in ("flamethrower", "mortar")
        return [box(x, x + 0.7, 0, 0.15 if stout else 0.06, "body" if stout else "dark")]
    bore = weapon.caliber / 1000
    length, thick = (
        min(4.6, max(0.7, bore * _CALIBERS_LONG[weapon.barrel] * (0.5 if bore > 0.14 else 1))),
        0.04 + bore * 1.3,
    )
    if bore > 0.2:
        length = 0.8
    shapes = [box(x, x + length, 0, thick), box(x, x + min(0.7, length * 0.35), 0, thick + 0.12)]
    if c.muzzle_brake and weapon.caliber >= 75 and weapon.barrel in ("L", "LL"):
        shapes.append(rounded(box(x + length - 0.3, x + length + 0.05, 0, thick + 0.12), 0.05))
    return shapes


def _turret(c: Chassis, weapon: Weapon, open_top: bool) -> list[Shape]:
    outline, rounding = TURRETS["octagon" if open_top else c.turret or "round"]
    x, (length, width) = c.turret_at * c.length / 2, c.turret_size
    front = x + length / 2
    shapes = [
        *_barrel(c, weapon, front),
        rounded(box(front - 0.2, front + 0.14, 0, width * 0.42), 0.06),
        rounded(mirrored(outline, x, length, width), rounding),
    ]
    if open_top:
        well = rounded(mirrored(outline, x, length * 0.82, width * 0.8, "shade"), rounding)
        return [*shapes, well, box(x - length * 0.1, front, 0, 0.24)]
    if c.cupola:
        cx, cy, radius = x + c.cupola[0] * length / 2, c.cupola[1] * width / 2, min(0.38, width * 0.24)
        shapes += [disc(cx, cy, radius), disc(cx, cy, radius * 0.68, fine=True)]
        if c.cupola[1] and width > 1.7:
            shapes.append(disc(cx + 0.1, -cy, radius * 0.7, fine=True))
        return shapes
    places = (-0.2, 0.2) if width > 1.5 else (0,)
    return shapes + [disc(x - length * 0.04, place * width, 0.27, fine=True) for place in places]


def _casemate(c: Chassis, weapon: Weapon | None, open_top: bool) -> list[Shape]:
    x0, x1 = (place * c.length / 2 for place in c.casemate)
    x, length, width = (x0 + x1) / 2, x1 - x0, c.width - c.track * 0.7
    outline = ((-1, 1), (0.55, 1), (1, 0.68))
    inner = mirrored(outline, x - length * 0.03, length * 0.82, width * 0.8, "shade" if open_top else "body")
    shapes = [mirrored(outline, x, length, width), Shape(inner.points, inner.fill, fine=True)]
    if not open_top:
        shapes += [
            disc(x - length * 0.2, -width * 0.2, min(0.32, width * 0.14), fine=True),
            box(x - length * 0.34, x - length * 0.04, width * 0.2, width * 0.22, fine=True),
        ]
    if weapon and weapon.kind in ("mg", "atr"):
        return shapes + shifted(_barrel(c, weapon, x1 - 0.2), -width * 0.2)
    if weapon:
        breech = x - length * 0.1 if open_top else x1 - 0.45
        shapes += [*_barrel(c, weapon, x1), rounded(box(breech, x1 + 0.12, 0, 0.4 if open_top else 0.62), 0.12)]
    return shapes


def _pedestal(c: Chassis, weapon: Weapon) -> list[Shape]:
    x = c.casemate[1] * c.length / 2
    if weapon.kind == "mortar":
        return [disc(-0.6, 0, 0.32), *_barrel(c, weapon, -0.6)]
    if weapon.kind != "gun":
        return [*_barrel(c, weapon, x - 0.25), disc(x - 0.2, 0, 0.14)]
    shield = mirrored(((-1, 1), (0.3, 0.95), (1, 0.3)), x - 0.1, 0.45, c.width * 0.55)
    return [box(x - 1, x, 0, 0.26), *_barrel(c, weapon, x), shield]
