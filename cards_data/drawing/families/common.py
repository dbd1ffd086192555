"""Assemblies that families of every origin share: plain mounts, cabs, bonnets and whole trucks."""

from dataclasses import replace

from cards_data.armament import Weapon
from cards_data.drawing.gear import wheels
from cards_data.drawing.parts import (
    Part,
    at,
    bench,
    block,
    both,
    cupola,
    driver,
    group,
    hatch,
    knob,
    lid,
    panel,
    pit,
    planks,
    plate,
    rack,
    rail,
    seam,
    seat,
    slab,
    visor,
)
from cards_data.drawing.plan import Barrel, Casemate, Chassis, Guns, Mount, Pedestal, Turret, twin


def plain_turret(x: float, span: float) -> Turret:
    """A turret to suit a hull of that width."""
    k = min(1.2, span * 0.33)
    points = " ".join(f"{a * k:.3f},{b * k:.3f}" for a, b in ((-1.2, 0.5), (-0.5, 0.95), (0.45, 0.95), (1, 0.5)))
    roof = (
        group(cupola(-0.4 * k, -0.3 * k, 0.34), hatch(-0.2 * k, 0.42 * k, 0.22), knob(0.5 * k, 0)) if k > 0.8 else None
    )
    return Turret(x, points, slopes=(0.12 * k, 0.16 * k, 0.12 * k), r=0.3, roof=roof)


def plain_casemate(x: float, span: float) -> Casemate:
    k = span * 0.42
    roof = group(hatch(-0.4 * k, -0.35 * k, 0.22 * k), lid(-0.65 * k, -0.15 * k, 0.45 * k, 0.35 * k))
    return Casemate(x, f"{-k},{k} {k * 0.6},{k} {k},{k * 0.7}", slopes=(0.1, 0.18, 0.35 * k), roof=roof)


def shield(w: float, sweep: float = 0.3) -> str:
    """The outline of a gun shield whose wings are swept back."""
    return f".36,0 .36,{w * 0.2} {0.36 - sweep},{w / 2 - 0.04} {0.4 - sweep},{w / 2} .45,{w * 0.22}"


def plain_pedestal(x: float, weapon: Weapon) -> Pedestal:
    return Pedestal(x, shield(1.3) if weapon.kind == "gun" else "")


def flak(x: float, guns: Guns, w: float = 0) -> Pedestal:
    """An AA gun on a turntable with the layers' seats, behind a shield `w` wide if it has one."""
    return Pedestal(
        x,
        shield(w) if w else "",
        guns=guns,
        under=group(knob(0, 0, 0.62), knob(0, 0, 0.34, "shade"), both(at(-0.3, 0.46, seat(0, 0), scale=0.7))),
    )


AA_GUNS: Guns = {
    "mg6": twin(0.8),
    "mg16": Barrel(0.8, places=(-0.3, -0.1, 0.1, 0.3), sleeve=0.65),
    "12.7": twin(1.2, 0.3),
    "20L": Barrel(1.4, "cone"),
    "25LL": Barrel(1.7, "cone"),
    "37L": Barrel(2.1, "cone"),
    "40L": Barrel(2.2, "cone"),
    "90L": 3.6,
    "76LL": 3.2,
}


def bonnet(x0: float, x1: float, span: float, axle: float) -> Part:
    """The front of a road vehicle: bumper, wings, lamps and engine cover."""
    w, y = span * 0.23, span / 2 - 0.27
    return group(
        both(slab(x1 - 0.4, x1, 0.08, w * 0.8, "shade")),
        slab(x1 - 0.08, x1, span * 0.88, 0, "shade", 0.03),
        both(
            slab(x0 - 0.6, axle, 0.3, y + 0.04, "shade"),
            slab(axle - 0.62, min(axle + 0.52, x1 - 0.14), 0.46, y - 0.03, r=0.25),
            knob(x1 - 0.4, w + 0.03, 0.08),
        ),
        block(f"{x0},{w * 1.3} {x1 - 0.25},{w * 0.8}", (0, 0.1, 0.08), 0.08),
        seam(f"{x0},0 {x1 - 0.35},0"),
        knob(x1 - 0.37, 0, 0.04),
    )


def cab(x0: float, x1: float, w: float) -> Part:
    return group(
        slab(x0, x1, w, r=0.16),
        plate(f"{x1 - 0.27},{w / 2 - 0.14} {x1 - 0.1},{w / 2 - 0.1} {x1 - 0.06},0", "dark", 0.04, fine=True),
        panel(x0 + 0.1, x1 - 0.33, w - 0.24, r=0.18),
        both(rail(f"{x1 - 0.25},{w / 2} {x1 - 0.2},{w / 2 + 0.14}")),
    )


def open_cab(x0: float, x1: float, w: float) -> Part:
    return group(
        slab(x0, x1, w, r=0.08),
        pit(f"{x0 + 0.06},{w / 2 - 0.06} {x1 - 0.2},{w / 2 - 0.06}"),
        driver(x0 + 0.36, -w / 4),
        seat(x0 + 0.36, w / 4),
        visor(x1 - 0.12, 0, w - 0.1),
    )


def lorry(length: float, span: float, bed: float, *axles: float, top: Part | None = None) -> Chassis:
    """A bonneted truck whose load bed ends at `bed`. `top` replaces the closed cab."""
    side = span / 2 - 0.08
    hull = group(
        slab(0.2, length - 0.4, 0.8, 0, "shade"),
        bonnet(bed + 1.2, length, span, axles[-1]),
        top or cab(bed + 0.08, bed + 1.3, span * 0.78),
        slab(0, bed, span - 0.04),
        both(rack(0, bed, 0.06, side + 0.03, 0.7)),
    )
    return Chassis(
        wheels(span + 0.14, 0.92, *axles),
        hull,
        post=(bed + 0.5, 0.4),
        well=f".07,{side} {bed - 0.07},{side}",
        inside=group(planks(0.12, bed - 0.07, side * 2 - 0.07, 0.035), both(bench(0.25, bed - 0.2, side - 0.22, 0.26))),
    )


def gun_lorry(base: Chassis, mount: Mount, *gear: Part) -> Chassis:
    """The truck with a gun, and whatever serves it, in place of its benches."""
    return replace(base, mount=mount, inside=group(*gear))


def cab_over(length: float, span: float, *axles: float) -> Chassis:
    """A truck with a stub nose."""
    bed = length - 1.95
    side = span / 2 - 0.08
    hull = group(
        slab(0.2, length - 0.4, 0.8, 0, "shade"),
        bonnet(length - 0.85, length, span, axles[-1]),
        cab(bed + 0.08, length - 0.65, span * 0.86),
        slab(0, bed, span - 0.04),
        both(rack(0, bed, 0.06, side + 0.03, 0.7)),
    )
    return replace(lorry(length, span, bed, *axles), hull=hull)


def ammunition(x: float, y: float) -> Part:
    """The racks of rounds along both walls of an open fighting compartment."""
    return both(rack(x, x + 0.75, 0.26, y, 0.11))


def wings(span: float, *axles: float, size: float = 1.15, r: float = 0.15) -> Part:
    """A mudguard over each wheel, narrow enough for the tyre to show."""
    return both(*(slab(x - size / 2, x + size / 2, 0.4, span / 2 - 0.29, r=r) for x in axles))
