"""American tank destroyers, self-propelled guns and amphibious tractors."""

from dataclasses import replace

from cards_data.drawing.families.american_tanks import (
    M4_GEAR,
    M4_NOSE,
    M4A3_HULL,
    M24_GEAR,
    M24_HULL,
    RADIAL_DECK,
    STUART_GEAR,
)
from cards_data.drawing.families.common import ammunition, shield
from cards_data.drawing.gear import Gear, tracks
from cards_data.drawing.parts import (
    at,
    bench,
    block,
    both,
    cupola,
    dome,
    doors,
    driver,
    grille,
    group,
    guards,
    knob,
    lid,
    locker,
    louvres,
    mesh,
    oval,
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
from cards_data.drawing.plan import Barrel, Casemate, Chassis, Pedestal, Turret, brake

_BOSSES = both(*(knob(0.9 + n * 0.72, 1.3, 0.04) for n in range(6)))
_M10_HULL = group(
    M4_NOSE,
    block("0,1.2 .4,1.46 4.8,1.46 5.5,.86", (0.35, 0.36, 0.95)),
    _BOSSES,
    both(louvres(0.8, 1.9, 0.55, 0.3), knob(1.6, 0.82, 0.08), lid(4.1, 4.5, 0.48, 0.5, 0.1)),
)
_M36_TURRET = Turret(
    3.15,
    "-1.9,.5 -1,.85 0,1.18 .7,.95 1.1,.55",
    slopes=(0.85, 0.12, 0.3),
    r=0.45,
    mantlet="-.1,.62 .25,.58",
    guns={"90L": Barrel(3.25, "collar")},
    over=group(seam("-1.1,-.75 -1.1,.75"), both(at(-0.3, 0.55, seat(0, 0), scale=0.7))),
)
_M18_GEAR = tracks(5.28, 2.8, 0.37)
_M18_HULL = group(
    block(".05,1.22 4.5,1.22 5.25,.95", (0.25, 0.2, 0.9)),
    grille(0.45, 0.9, 1.3),
    mesh(1.05, 1.6, 1.3),
    both(doors(3.85, 4.32, 0.55, 0.58), knob(4.75, 0.85, 0.07)),
    panel(4.5, 5, 0.9),
)
_PRIEST_HULL = group(M4_NOSE, slab(0.1, 2.2, 2.44), at(-0.1, 0, RADIAL_DECK), both(locker(0.2, 1.32, 0.4, 0.96)))
_PRIEST_TOP = Casemate(
    0,
    "2.1,1.3 4.5,1.3 5.1,.85",
    slopes=(0, 0.02, 0.15),
    mantlet="-.3,.4 0,.3",
    guns={"105": Barrel(1.1, sleeve=0.85), "88": brake(1.35, 0.6)},
    root=(4.85, 0.1),
    over=group(ammunition(2.3, 1.03), rack(3.1, 3.75, 0.26, -1.03, 0.11), seat(4.15, -0.7), locker(2.3, 2.65, 1.3)),
)
_PULPIT = group(slab(3.9, 4.9, 1, 1, r=1), pit(oval(0.8, 0.8, 4.4), 1, 1))
_SPADE = group(both(slab(-0.5, 0.3, 0.12, 0.8, "shade")), block("-.85,1.15 -.4,1.15", (0.25, 0, 0)))
_HEAVY_GUNS = {"155": Barrel(3.9, sleeve=1.6), "155L": Barrel(5.3, sleeve=2), "203": Barrel(3.4, sleeve=1.8)}


def _lvt_gear(length: float) -> Gear:
    return tracks(length, 3.25, 0.4, 0.1)


_LVT_HULL = group(block("0,1.2 7.3,1.2 7.95,1", (0.45, 0, 0.85)), guards(0.7, 6.9, 2.94, 0.4))
_LVT_CAB = group(block("5.6,.95 6.9,.85", (0, 0.1, 0.35)), both(lid(5.8, 6.35, 0.52, 0.4), visor(6.72, 0.4, 0.3)))
_LVT_DECK = group(both(louvres(0.7, 1.7, 0.5, 0.72)), doors(0.7, 1.7, 0.75))
_LVT_A = group(_LVT_HULL, _LVT_DECK, _LVT_CAB, block("2.9,1.12 5.6,1.12", (0.1, 0.1, 0)))
_M8_TURRET = Turret(
    2.45,
    "-1,.4 -.4,.88 .4,.85 .85,.45",
    slopes=(0.14, 0.14, 0.35),
    r=0.22,
    mantlet="-.1,.45 .18,.42",
    guns={"75*": Barrel(0.62, sleeve=0.55)},
)

FAMILIES = {
    "m10": Chassis(
        M4_GEAR,
        _M10_HULL,
        Turret(
            3.1,
            "-1.15,.7 -.35,1.15 1.05,.55",
            slopes=(0.1, 0.16, 0.45),
            mantlet="-.2,.55 .15,.45 .42,.15",
            guns={"76L": 2.7, "76LL": Barrel(3.15, "ball")},
            under=both(plate("-1.75,0 -1.55,.62 -1,.85 -1,0")),
            over=both(at(-0.35, 0.55, seat(0, 0), scale=0.7)),
        ),
    ),
    "m36": Chassis(M4_GEAR, _M10_HULL, _M36_TURRET),
    "m36b1": Chassis(M4_GEAR, M4A3_HULL, _M36_TURRET, bow=(5.1, 0.55)),
    "m18": Chassis(
        _M18_GEAR,
        _M18_HULL,
        Turret(
            2.8,
            "-1.5,.5 -.6,.85 .1,1.05 .6,.85 1,.42",
            slopes=(0.6, 0.16, 0.22),
            r=0.3,
            mantlet="-.12,.42 .2,.36",
            guns={"76L": Barrel(2.85, "collar")},
            over=group(
                seam("-.95,-.7 -.95,.7"),
                slab(-0.9, -0.1, 0.8, -0.56, r=1),
                pit(oval(0.62, 0.62, -0.5), 1, -0.56),
                at(-0.25, 0.52, seat(0, 0), scale=0.65),
            ),
        ),
    ),
    "m39": Chassis(
        _M18_GEAR,
        group(_M18_HULL, block("1.7,1.1 3.8,1.1", (0.08, 0.08, 0.1))),
        post=(3.5, 0),
        well="1.85,.95 3.62,.95",
        inside=both(bench(2, 3.4, 0.72)),
    ),
    "m8-hmc": Chassis(
        STUART_GEAR,
        group(
            block(".05,1 3.7,1 4.35,.76", (0.2, 0.04, 0.85)),
            both(panel(3.65, 3.95, 0.45, 0.4), panel(0.35, 1, 0.65, 0.36)),
            grille(1.1, 1.45, 1.3),
        ),
        _M8_TURRET,
    ),
    "priest": Chassis(M4_GEAR, _PRIEST_HULL, _PRIEST_TOP, post=(4.4, 1), over=_PULPIT),
    "sexton": Chassis(M4_GEAR, _PRIEST_HULL, replace(_PRIEST_TOP, slopes=(0, 0.1, 0.35), root=(4.95, -0.15))),
    "priest-kangaroo": Chassis(
        M4_GEAR,
        group(_PRIEST_HULL, block(_PRIEST_TOP.outline, (0, 0.02, 0.15))),
        post=(4.4, 1),
        well="2.18,1.2 4.35,1.2 4.86,.78",
        inside=both(bench(2.35, 3.9, 0.92)),
        over=_PULPIT,
    ),
    "ram-kangaroo": Chassis(
        M4_GEAR,
        group(
            M4_NOSE,
            block(".05,1 .6,1.3 4.4,1.3 5.35,.9", (0.22, 0.2, 0.6), 0.5),
            at(0.12, 0, RADIAL_DECK, scale=0.9),
            dome(4.7, -0.55, 0.36),
            visor(4.95, 0.5, 0.35),
        ),
        bow=(5.05, -0.55),
        well=oval(1.55, 1.55, 3.2),
        well_r=1,
        inside=both(bench(2.8, 3.65, 0.42)),
    ),
    "m12": Chassis(
        M4_GEAR,
        group(
            _SPADE,
            M4_NOSE,
            block(".1,1.22 4.85,1.22 5.3,.86", (0, 0, 0.6)),
            both(mesh(2.8, 3.8, 0.6, 0.7), lid(4.1, 4.6, 0.5, 0.65)),
        ),
        Pedestal(1.9, guns=_HEAVY_GUNS),
        well=".15,1.1 2.55,1.1",
        inside=both(bench(0.4, 1.6, 0.85)),
    ),
    "m40": Chassis(
        tracks(6.6, 3.15, 0.58),
        group(
            _SPADE,
            at(0.75, 0, M4_NOSE),
            block(".1,1.35 5.6,1.35 6.05,.9", (0, 0, 0.6)),
            both(mesh(3.3, 4.5, 0.6, 0.75), cupola(5, 0.72, 0.34, 6)),
        ),
        Pedestal(2.2, shield(2.1), guns=_HEAVY_GUNS),
        well=".15,1.22 3,1.22",
        inside=both(bench(0.4, 1.9, 0.95)),
    ),
    "m41": Chassis(
        tracks(5.5, 2.85, 0.41),
        group(_SPADE, at(0.45, 0, M24_HULL), both(louvres(2.7, 3.7, 0.7, 0.5)), slab(0, 2.5, 2.6)),
        Pedestal(1.8, guns={"155": Barrel(2.7, sleeve=1.6)}),
        well=".08,1.2 2.42,1.2",
        inside=ammunition(0.3, 1),
    ),
    "m37": Chassis(
        M24_GEAR,
        M24_HULL,
        replace(_PRIEST_TOP, x=-1.05, outline="1.3,1.3 4.5,1.3 5.1,.85"),
        post=(3.3, 1),
        over=at(-1.1, 0, _PULPIT),
    ),
    "m19": Chassis(
        tracks(5.5, 2.85, 0.41),
        group(slab(0.1, 1, 2), at(0.45, 0, M24_HULL), both(louvres(2.8, 3.8, 0.7, 0.5))),
        Turret(
            1.45,
            oval(2.3, 2.3),
            slopes=(0.05, 0.05, 0.3),
            r=1,
            mantlet="-.15,.4 .05,.35",
            guns={"40L": Barrel(2, "cone", (-0.15, 0.15))},
            over=both(seat(0, 0.65)),
        ),
    ),
    "lvt2": Chassis(
        _lvt_gear(7.8),
        group(_LVT_HULL, _LVT_DECK, _LVT_CAB),
        Pedestal(5.8, shield(0.7), guns={"20L": 1.2}),
        post=(5.5, 0),
        well="2.1,1.02 5.5,1.02",
        inside=group(slab(2.15, 5.5, 0.3), both(bench(2.3, 5.3, 0.78))),
    ),
    "lvt4": Chassis(
        _lvt_gear(7.8),
        group(_LVT_HULL, _LVT_CAB, rack(-0.05, 0.45, 2.1, 0, 0.12), both(louvres(4.7, 5.5, 0.6, 0.6))),
        Pedestal(5.8, shield(0.7), guns={"20L": 1.2}),
        post=(4.6, 0),
        well=".5,1.05 4.5,1.05",
        inside=planks(0.55, 4.5, 2.03, 0.035),
    ),
    "lvt-a1": Chassis(
        _lvt_gear(7.8),
        group(_LVT_A, both(pit(oval(0.75, 0.75, 2.35), 1, 0.6), rail("2.2,.6 1.45,.75"))),
        Turret(
            4.35,
            "-.72,.3 -.35,.7 .3,.68 .7,.38",
            slopes=(0.03, 0.03, 0.2),
            r=0.3,
            roof=both(lid(-0.45, 0.08, 0.42, 0.26, 0.1)),
            guns={"37LL": 1.35},
        ),
    ),
    "lvt-a4": Chassis(_lvt_gear(7.8), _LVT_A, replace(_M8_TURRET, x=4.25)),
    "weasel": Chassis(
        tracks(3.15, 1.68, 0.5),
        group(
            slab(0.1, 3.1, 1.45, r=0.08),
            grille(2.1, 2.85, 0.55, 0.3),
            visor(2.95, 0, 1.3),
            pit("1.9,.28 2.85,.28", y=-0.36),
            driver(2.25, -0.35),
        ),
        well=".2,.64 1.8,.64",
        inside=group(seat(0.6, 0), both(seat(0.6, 0.42, 0.36))),
    ),
    "m4-tractor": Chassis(
        tracks(5.1, 2.46, 0.42),
        group(
            slab(0.05, 5.23, 2.2, r=0.15),
            both(lid(0.2, 1.2, 0.9, 0.52)),
            mesh(1.4, 2.6, 1.7),
            slab(2.8, 5.1, 2.1, r=0.25),
            both(visor(4.98, 0.48, 0.75)),
            slab(3.1, 4.1, 1, r=1),
            pit(oval(0.8, 0.8, 3.6), 1),
        ),
        post=(4, 0),
    ),
    "lvt3c": Chassis(
        _lvt_gear(7.8),
        group(
            _LVT_HULL, _LVT_CAB, rack(-0.05, 0.45, 2.1, 0, 0.12), doors(0.6, 4.2, 2), both(louvres(4.4, 5.4, 0.4, 0.85))
        ),
        Turret(4.9, oval(1.1, 1.1), r=1, guns={"12.7": 1.1}),
    ),
}
