"""Italian vehicles."""

from dataclasses import replace

from cards_data.drawing.families.common import wings
from cards_data.drawing.gear import tracks, tyre, wheels
from cards_data.drawing.parts import (
    NOTHING,
    bench,
    block,
    both,
    doors,
    driver,
    drum,
    grille,
    group,
    guards,
    knob,
    lid,
    louvres,
    oval,
    rack,
    rivets,
    scope,
    seat,
    slab,
    spare,
    visor,
)
from cards_data.drawing.plan import Barrel, Casemate, Chassis, Pedestal, Turret, twin

_M13_GEAR = tracks(4.92, 2.23, 0.26)
_M13_HULL = group(
    guards(0.45, 4.35, 2.08, 0.28),
    block(".1,.78 4.85,.78", (0.25, 0, 0.45), 0.1),
    both(louvres(0.45, 1, 0.55, 0.34), lid(1.1, 1.85, 0.55, 0.34), drum(0.7, 1.6, 0.93, 0.2), lid(4, 4.35, 0.42, 0.36)),
)
_L6_GEAR = tracks(3.8, 1.9, 0.26)
_L6_HULL = group(
    guards(0.35, 3.35, 1.74, 0.24),
    block(".1,.66 3.72,.66", (0.2, 0, 0.4)),
    both(lid(0.45, 1.15, 0.48, 0.3)),
    drum(0.4, 1.2, 0.78, 0.18),
    lid(2.95, 3.3, 0.7),
)
_L6_TURRET = Turret(
    1.95,
    "-.6,.25 -.25,.52 .28,.5 .58,.28",
    slopes=(0.1, 0.1, 0.12),
    roof=lid(-0.35, 0.12, 0.52),
    guns={"20L": 1.2, "mg4": twin(0.5)},
    y=-0.16,
)

FAMILIES = {
    "italian": Chassis(
        _M13_GEAR,
        group(
            _M13_HULL,
            block("1.95,.8 2.3,.98 3.5,.98 3.85,.75", (0.04, 0.1, 0.1)),
            slab(3.5, 4, 0.5, 0.42, r=0.12),
            visor(3.8, -0.4, 0.3),
            both(rivets(2.4, 3.45, 0.82, 7)),
        ),
        Turret(
            2.8,
            "-.85,.35 -.35,.72 .3,.68 .7,.42",
            slopes=(0.12, 0.13, 0.12),
            r=0.25,
            roof=group(doors(-0.45, 0.1, 0.72), both(scope(0.32, 0.32))),
            mantlet="-.1,.36 .15,.33",
            guns={"47": 1.1, "47L": 1.45},
        ),
        bow=(4, 0.42),
        bow_guns={"mg": twin(0.42, 0.13)},
    ),
    "m11": Chassis(
        _M13_GEAR,
        group(_M13_HULL, block("1.95,.9 3.85,.9", (0.04, 0.1, 0.1)), lid(2.6, 3.3, 0.45, 0.5)),
        Turret(2.7, oval(1.1, 1.05), r=0.2, guns={"mg": twin(0.55)}, y=-0.3),
        others=(Casemate(3.8, "-.2,.3 .2,.25", slopes=(0, 0, 0), r=0.1, roof=NOTHING, guns={"37": 0.9}, y=0.45),),
    ),
    "p26": Chassis(
        tracks(5.8, 2.8, 0.4),
        group(
            guards(0.45, 5.2, 2.6, 0.36),
            block(".1,1 5.7,1", (0.3, 0, 0.5)),
            both(louvres(0.55, 1.1, 0.7, 0.45), lid(1.2, 2.1, 0.7, 0.45), drum(0.7, 1.8, 1.16, 0.22)),
            block("2.25,1.2 4.4,1.2 5.1,.9", (0.05, 0.25, 0.6)),
            visor(4.75, -0.4, 0.35),
        ),
        Turret(
            3.4,
            "-1.05,.45 -.35,.9 .35,.85 .9,.42",
            slopes=(0.18, 0.22, 0.18),
            roof=both(lid(-0.5, 0.05, 0.42, 0.3)),
            guns={"75": 1.9},
        ),
    ),
    "semovente": Chassis(
        _M13_GEAR,
        _M13_HULL,
        Casemate(
            0,
            "1.95,1 3.6,1 3.95,.8",
            slopes=(0.04, 0.1, 0.2),
            roof=group(both(lid(2.15, 3, 0.7, 0.38)), scope(3.35, 0.55), visor(3.85, -0.5, 0.3)),
            mantlet="-.25,.34 .05,.34 .25,.16",
            guns={"75*": Barrel(0.85, "collar"), "75": 1.85, "75L": 2.5, "105": 1.75},
            root=(3.9, 0.12),
        ),
    ),
    "semovente-90": Chassis(
        _M13_GEAR,
        group(
            guards(0.45, 4.35, 2.08, 0.28),
            block(".1,.78 4.85,.78", (0, 0, 0.45), 0.1),
            both(louvres(2.2, 3.1, 0.5, 0.4), lid(3.35, 3.85, 0.5, 0.4)),
        ),
        Casemate(0, ".2,1 1.4,1 1.9,.5", slopes=(0, 0.08, 0.35), guns={"90L": Barrel(3.4, sleeve=1.2)}, backless=True),
    ),
    "l6": Chassis(
        _L6_GEAR, group(_L6_HULL, block("1.3,.76 2.85,.76", (0.05, 0.08, 0.15)), visor(2.77, 0.35, 0.3)), _L6_TURRET
    ),
    "semovente-47": Chassis(
        _L6_GEAR,
        _L6_HULL,
        Casemate(
            0, "1.25,.8 2.9,.8", slopes=(0.05, 0.06, 0.2), guns={"47": 1.05}, root=(2.85, -0.25), over=seat(2.1, 0.38)
        ),
    ),
    "l3": Chassis(
        tracks(3.1, 1.42, 0.19, 0.1),
        group(
            guards(0.4, 2.8, 1.28, 0.18),
            block(".05,.5 3.15,.5", (0.15, 0, 0.4)),
            both(
                grille(0.25, 0.5, 0.4, 0.23),
                lid(0.58, 1.05, 0.4, 0.23),
                drum(0.35, 1, 0.59, 0.13),
                knob(2.55, 0.58, 0.06),
            ),
            lid(2.35, 2.72, 0.6),
        ),
        Casemate(
            0,
            "1.15,.64 2.05,.64 2.25,.52",
            slopes=(0.08, 0.08, 0.14),
            roof=group(both(lid(1.32, 1.9, 0.46, 0.27)), visor(2.18, 0.27)),
            mantlet="-.2,.2 .12,.19",
            guns={"mg": twin(0.6, 0.14), "20L": Barrel(1.1, "collar"), "flamethrower": 1},
            root=(2.22, -0.28),
        ),
    ),
    "ab41": Chassis(
        wheels(1.95, 1.05, 1, 4.2),
        group(
            wings(1.95, 1, 4.2, size=1.3, r=0.25),
            both(tyre(2.6, 0.86, 1, 0.22)),
            block("0,.42 1.6,.74 3.6,.74 5.2,.42", (0.25, 0.12, 1.1)),
            both(louvres(0.4, 1.4, 0.28, 0.19)),
            visor(4.2, 0, 0.34),
            both(knob(4.8, 0.3, 0.07)),
        ),
        replace(_L6_TURRET, x=2.9, y=0),
    ),
    "sahariana": Chassis(
        wheels(2.26, 1.1, 1.1, 4.3, w=0.28),
        group(
            wings(2.26, 1.1, 4.3, size=1.35, r=0.25),
            both(rack(1.8, 3.6, 0.22, 0.98, 0.36)),
            block("0,.6 1.2,.86 4.2,.86 5.6,.55", (0.2, 0.04, 0.3)),
            both(louvres(0.4, 1.4, 0.45, 0.3)),
            spare(4.75, 0, 0.5),
            visor(4.1, 0, 1.1),
        ),
        Pedestal(2.5, guns={"20L": 1.5}),
        post=(2.5, 0),
        well="1.65,.74 4,.74",
        inside=group(driver(3.4, 0), both(bench(1.85, 3, 0.56, 0.26))),
    ),
}
