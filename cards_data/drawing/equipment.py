"""What a card's equipment adds to any hull: blades, flails, bridges, searchlights, trailers and Schuerzen."""

from cards_data.drawing.gear import wheels
from cards_data.drawing.parts import (
    Part,
    at,
    block,
    both,
    group,
    hatch,
    knob,
    lid,
    plate,
    rack,
    rail,
    seam,
    skirts,
    slab,
)
from cards_data.drawing.shapes import Bounds
from cards_data.schema import VehicleType


def below(card: VehicleType, hull: Bounds) -> Part:
    """What is pushed or towed."""
    fitted = _fitted(card)
    parts = [make(hull) for name, make in (("blade", _blade), ("flail", _flail)) if name in fitted]
    if _tows(card):
        fuel = any(weapon.kind == "flamethrower" for weapon in card.weapons)
        parts.append(at(hull.left, 0, _FUEL_TRAILER if fuel else _TRAILER, scale=min(1, hull.height / 2.6)))
    return group(*parts)


def above(card: VehicleType, hull: Bounds) -> Part:
    """What is carried on top."""
    fitted = _fitted(card)
    if "bridge" in fitted:
        return _bridge(hull)
    return at(hull.left + hull.width * 0.28, 0, _SEARCHLIGHT) if "searchlight" in fitted else group()


def side_skirts(hull: Bounds) -> Part:
    return skirts(hull.left + hull.width * 0.14, hull.left + hull.width * 0.88, hull.height + 0.42)


def turret_skirt(turret: Bounds) -> Part:
    """Measured from the turret's own origin."""
    ring = rail("1,.75 .45,1.13 -.7,1.13 -1.55,.75 -1.55,-.75 -.7,-1.13 .45,-1.13 1,-.75", 0.45)
    stays = both(seam(".4,.8 .45,1.06"), seam("-.5,.8 -.6,1.1"))
    return at(turret.centre[0], 0, group(ring, stays), scale=turret.height / 1.86)


def _fitted(card: VehicleType) -> set[str]:
    return {item.id for item in card.equipment if not item.optional}


def _tows(card: VehicleType) -> bool:
    return any(mode.id == "trailer" and mode.states[0].id == "towed" for mode in card.modes)


def _blade(hull: Bounds) -> Part:
    side, nose = hull.bottom + 0.08, hull.right
    arms = both(slab(nose - hull.width * 0.55, nose + 0.5, 0.14, side))
    ram = group(both(rail(f"{nose - 0.4},0.5 {nose + 0.5},0.1")), slab(nose - 0.3, nose + 0.5, 0.14))
    return group(arms, ram, block(f"{nose + 0.45},{side + 0.2} {nose + 0.95},{side + 0.2}", (0, 0, 0.36)))


def _flail(hull: Bounds) -> Part:
    side, x = hull.bottom + 0.1, hull.right + 1.4
    links = ((side * n / 9.5, 0.5 + n % 3 * 0.16) for n in range(-8, 9))
    chains = (group(rail(f"{x - 0.5},{y} {x + reach},{y}"), knob(x + reach, y, 0.05, "dark")) for y, reach in links)
    boom = both(slab(hull.right - 2.2, x + 0.25, 0.2, side, r=0.06))
    return group(*chains, slab(x - 1.05, x - 0.85, side * 2), slab(x - 0.16, x + 0.16, side * 2, 0, "shade"), boom)


def _bridge(hull: Bounds) -> Part:
    x0, x1, y, w = hull.left - 0.5, hull.right + 0.9, hull.height * 0.3, hull.height * 0.27
    ties = (slab(x - 0.06, x + 0.06, y * 2) for x in (x0 + (x1 - x0) * n / 5 for n in range(1, 5)))
    ramps = both(slab(x0, x1, w, y), rack(x0 + 0.5, x1 - 0.5, w - 0.16, y, 0.3))
    return group(*ties, ramps)


_SEARCHLIGHT = group(
    knob(0, 0, 0.7),
    slab(-0.08, 0.08, 1.8),
    plate("-.65,0 -.55,.5 -.3,.76 .4,.76", r=0.1),
    slab(0.36, 0.48, 1.6, 0, "shade"),
)
_TRAILER = group(
    both(rail("0.1,0 -0.9,0.4")),
    wheels(1.9, 0.8, -1.65).draw,
    slab(-2.4, -0.85, 1.4),
    both(lid(-2.28, -0.98, 0.54, 0.32)),
)
_FUEL_TRAILER = group(
    slab(-1, 0.2, 0.2, 0, "shade"),
    knob(-0.35, 0, 0.17),
    wheels(2.4, 1.15, -2.2, w=0.32).draw,
    block("-3.3,.85 -1.4,.85 -.8,.45", (0.25, 0.04, 0.3)),
    both(hatch(-1.9, 0.4, 0.22)),
    lid(-2.95, -2.35, 1.3),
)
