"""Barrels, breeches and machine guns. Each points right from the origin."""

from cards_data.armament import Weapon
from cards_data.drawing.plan import Barrel, Guns
from cards_data.drawing.shapes import Shape, box, disc, line, mirrored, placed, rounded

MACHINE_GUN = Weapon.model_construct(id="mg", kind="mg", mount="turret", firepower=2)
_CALIBERS_SHOWN = {"short": 13, None: 25, "L": 35, "LL": 48}
_MARKS = {"short": "*", None: "", "L": "L", "LL": "LL"}


def is_ordnance(weapon: Weapon) -> bool:
    return weapon.kind in ("gun", "mortar")


def bore(weapon: Weapon) -> float:
    """In metres, and no more than a drawing can hold."""
    return min(0.4, (weapon.caliber or 0) / 1000) if is_ordnance(weapon) else 0.008


def name_of(weapon: Weapon) -> str:
    """How a family's `guns` refers to it: "75L", "37*", "mg8"."""
    if is_ordnance(weapon):
        return f"{weapon.caliber:g}{_MARKS[weapon.barrel]}"
    return f"{weapon.kind}{weapon.firepower or ''}"


def barrel_for(weapon: Weapon, known: Guns) -> Barrel:
    """The family's own barrel for this weapon, or one that is usual for its caliber and class."""
    if is_ordnance(weapon):
        usual = min(5, max(0.5 if weapon.barrel == "short" else 0.9, bore(weapon) * _CALIBERS_SHOWN[weapon.barrel]))
    else:
        usual = 0.5 if weapon.kind == "mg" else 0.85
    found = known.get(name_of(weapon)) or known.get(weapon.kind) or usual
    return found if isinstance(found, Barrel) else Barrel(found)


def barrels(weapon: Weapon, barrel: Barrel) -> list[Shape]:
    return [shape for y in barrel.places for shape in placed(_tube(weapon, barrel), 0, y)]


def _tube(weapon: Weapon, barrel: Barrel) -> list[Shape]:
    end = barrel.length
    if weapon.kind == "flamethrower":
        return [mirrored(((0, 0.07), (end - 0.15, 0.07), (end, 0.035))), box(end - 0.06, end, 0, 0.07, "dark")]
    slim = bore(weapon) < 0.03
    half = 0.012 + bore(weapon) * 0.5 if slim else 0.02 + bore(weapon) * 0.52
    if slim:
        shapes = [box(0, end, 0, 2 * half, "dark", fine=True)]
    else:
        tube = ((0, half * (1.4 if end > 1.2 else 1.1)), (end, half))
        shapes = [*placed([mirrored(tube, "dark", fine=True)], 0, 0.035), mirrored(tube)]
    if sleeve := barrel.sleeve or (min(0.8, end * 0.3) if is_ordnance(weapon) else 0):
        shapes.append(rounded(box(0, sleeve, 0, half * 2.8 + (0.09 if barrel.sleeve else 0.05), fine=slim), 0.03))
    return [*shapes, *_muzzle(barrel, half, slim)]


def _muzzle(barrel: Barrel, half: float, slim: bool) -> list[Shape]:
    end, wide = barrel.length, half * 1.85
    match barrel.muzzle:
        case "brake":
            start = end - half * 6.5
            body = mirrored(((start, half), (start + half * 1.5, wide), (end, wide)))
            ports = (box(x, x + half * 0.7, 0, wide * 1.2, "dark", True) for x in (end - half * 4, end - half * 1.9))
            return [rounded(body, 0.03), *ports]
        case "ball":
            return [rounded(box(end - half * 4.2, end, 0, wide * 2), 0.12)]
        case "cone":
            return [mirrored(((end - 0.25, half), (end, wide)), "dark" if slim else "body", slim)]
        case "collar":
            return [box(end - 0.18, end, 0, half * 2 + 0.06)]
        case "plain":
            return []


def mantlet(weapon: Weapon, barrel: Barrel) -> Shape:
    width = 0.24 + bore(weapon) * 4 + max(barrel.places) - min(barrel.places)
    return rounded(box(-0.12, 0.1 + bore(weapon), 0, width), 0.08)


def breeches(weapon: Weapon, barrel: Barrel, room: float) -> list[Shape]:
    """What lies behind the shield of an open mount, in no more than `room`."""
    length = min(room, 0.6 + bore(weapon) * 13)
    if barrel.tail:
        shapes = [
            box(-barrel.tail, 0, 0, bore(weapon) * 1.5),
            rounded(box(-barrel.tail, -barrel.tail / 2, 0, 0.26), 0.08),
        ]
    elif bore(weapon) < 0.03:
        shapes = [box(-length, 0, 0, 0.09, "dark", fine=True), box(-length * 0.55, -length * 0.3, 0, 0.17, fine=True)]
    else:
        w = 0.08 + bore(weapon) * 1.5
        wheel = w / 2 + 0.25
        shapes = [
            box(-length * 0.36, -length * 0.36 + 0.04, 0, w + 0.5, fine=True),
            *(box(-length * 0.36 - 0.1, -length * 0.36 + 0.14, y, 0.04, "dark", True) for y in (-wheel, wheel)),
            box(-length, 0, 0, w + 0.14, fine=True),
            line((-length, 0), (0, 0)),
            box(-length * 0.6, 0, 0, w),
            box(-length * 0.78, -length * 0.52, 0, w + 0.1),
        ]
    return [shape for y in barrel.places for shape in placed(shapes, 0, y)]


def pintle(weapon: Weapon) -> list[Shape]:
    """A light weapon on a post."""
    if weapon.kind == "flamethrower":
        return [*_tube(weapon, Barrel(0.8)), mirrored(((-0.1, 0.25), (0.1, 0.2), (0.16, 0)))]
    gun = [
        mirrored(((-0.3, 0.035), (0.12, 0.035), (0.12, 0.02), (0.36, 0.02), (0.36, 0.01), (0.75, 0.01)), "dark", True),
        box(-0.06, 0.08, -0.11, 0.14, fine=True),
    ]
    return [disc(0, 0, 0.08, fine=True), *placed(gun, scale=1.25 if weapon.caliber or weapon.kind != "mg" else 1)]


def mortar(weapon: Weapon) -> list[Shape]:
    """A tube on its base plate, foreshortened by its elevation."""
    w = 0.04 + bore(weapon)
    legs = Shape(((0.7, -0.3), (0.5, 0), (0.7, 0.3)), None)
    return placed([rounded(box(-0.25, 0.2, 0, 0.5), 0.06), legs, box(0, 0.8, 0, w), disc(0.8, 0, w / 2, "dark")], -0.3)
