"""German assault guns, tank destroyers, and self-propelled artillery and AA guns."""

from dataclasses import replace

from cards_data.drawing.families.common import AA_GUNS, ammunition, flak
from cards_data.drawing.families.german_tanks import (
    PANTHER_GEAR,
    PANTHER_HULL,
    PZ1_HULL,
    PZ2_HULL,
    PZ3_GEAR,
    PZ3_HULL,
    PZ4_GEAR,
    PZ4_HULL,
    PZ4_TOP,
    PZ38_DECK,
    PZ38_GEAR,
    PZ38_HULL,
    TIGER2_GEAR,
    TIGER2_HULL,
    TIGER_GEAR,
    TIGER_HULL,
)
from cards_data.drawing.gear import tracks, tyre
from cards_data.drawing.parts import (
    at,
    block,
    both,
    cupola,
    doors,
    grille,
    group,
    guards,
    hatch,
    knob,
    lid,
    locker,
    louvres,
    mesh,
    muffler,
    oval,
    panel,
    plate,
    rail,
    rod,
    scope,
    seam,
    seat,
    slab,
    vent,
    visor,
)
from cards_data.drawing.plan import Barrel, Casemate, Chassis, Turret, brake

SAUKOPF = "-.25,.36 .1,.34 .65,.15"
QUAD_FLAK = Barrel(1.35, "cone", (-0.42, -0.26, 0.26, 0.42))

_STUG_TOP = Casemate(
    0,
    "2,1.2 3.75,1.2 4.1,.95 4.55,.9",
    slopes=(0.05, 0.12, 0.4),
    roof=group(
        cupola(2.55, -0.6, 0.37, 7),
        doors(2.25, 2.9, 0.62, 0.58),
        panel(3.15, 3.55, 0.3, -0.55),
        visor(3.05, 0.58, 0.6),
        panel(3.3, 4.15, 0.62, 0.08, "shade"),
    ),
    mantlet="-.3,.28 .5,.24",
    guns={"75L": brake(2.5), "105": brake(1.87)},
    root=(4.27, 0.08),
)
_STUG = Chassis(PZ3_GEAR, PZ3_HULL, _STUG_TOP)
_JAGDPANZER4 = Chassis(
    PZ4_GEAR,
    group(PZ4_HULL, block("4.6,.96 5.92,.96", (0, 0, 0.35)), both(lid(5.2, 5.5, 0.45, 0.52))),
    Casemate(
        0,
        "1.9,1.42 4.65,1.42 5.15,1",
        slopes=(0.15, 0.38, 0.85),
        roof=group(
            hatch(2.6, -0.5, 0.28),
            lid(2.3, 2.95, 0.55, 0.5, 0.14),
            seam("3.6,-.8 3.85,-.5 3.85,-.1", 0.3),
            scope(3.3, -0.45),
        ),
        mantlet="-.45,.45 0,.42 .2,.25 .7,.15",
        guns={"75L": 2.1, "75LL": 3.75},
        root=(4.75, 0.2),
    ),
    bow=None,
)
_GW_HULL = group(
    block(".2,.96 6.1,.96", (0, 0, 0.3)),
    guards(0.4, 5.5, 2.72, 0.4),
    block("3.5,1.1 5.2,1.1 5.6,.96", (0, 0.08, 0.5)),
    both(hatch(4.75, 0.55, 0.26)),
    rail("5.5,-.3 5.75,0 5.5,.3"),
)
_PZ38_REAR = group(
    PZ38_HULL,
    block("2,.76 3.9,.76", (0, 0.05, 0.4)),
    both(lid(2.35, 3.05, 0.5, 0.36)),
    slab(3.15, 3.8, 0.55, 0.42, r=0.2),
    hatch(3.45, 0.42, 0.2),
)
_PZ4_OPEN = group(PZ4_HULL, PZ4_TOP)
_PZ2_OPEN = group(PZ2_HULL, block(".22,.78 3.4,.78 3.7,.55", (0.3, 0.05, 0.06)), visor(3.67, -0.25, 0.35))

FAMILIES = {
    "stug": _STUG,
    "stug-late": replace(_STUG, mount=replace(_STUG_TOP, mantlet=SAUKOPF)),
    "stug-early": Chassis(
        PZ3_GEAR,
        group(PZ3_HULL, locker(2.2, 3.5, 0.36, -1.12)),
        Casemate(
            0,
            "2,.95 3.7,1.05 4.5,.9",
            slopes=(0.05, 0.1, 0.25),
            roof=group(
                both(doors(2.2, 2.9, 0.6, 0.48)), lid(3.1, 3.65, 0.45, -0.55), panel(3.3, 4.25, 0.6, 0.08, "shade")
            ),
            mantlet="-.3,.26 .3,.24",
            guns={"75*": Barrel(1, sleeve=0.6)},
            root=(4.2, 0.08),
        ),
    ),
    "stuig33": Chassis(
        PZ3_GEAR,
        PZ3_HULL,
        Casemate(
            0,
            "2,1.15 4.55,1.15",
            slopes=(0.03, 0.08, 0.15),
            roof=group(doors(2.25, 2.95, 0.8, -0.5), knob(3.8, -0.5), vent(3, 0.55)),
            guns={"150*": 0.95},
            root=(4.5, 0.15),
        ),
    ),
    "brummbaer": Chassis(
        PZ4_GEAR,
        group(PZ4_HULL, slab(4.6, 5.3, 0.6, -0.62), visor(5.2, -0.62)),
        Casemate(
            0,
            "1.85,1.35 4.3,1.35 5.05,.95",
            slopes=(0.15, 0.25, 0.6),
            roof=group(
                cupola(2.6, -0.5, 0.36, 7), doors(2.25, 2.95, 0.7, 0.5), panel(3.4, 3.9, 0.4, -0.5), vent(3.6, 0.5)
            ),
            mantlet="-.35,.3 -.2,.48 .15,.42 .3,.22",
            guns={"150*": Barrel(1, sleeve=0.9)},
            root=(4.85, 0.1),
        ),
    ),
    "sturmtiger": Chassis(
        TIGER_GEAR,
        TIGER_HULL,
        Casemate(
            0,
            "2.1,1.57 5.75,1.57",
            slopes=(0.15, 0.38, 1.15),
            roof=group(
                lid(2.4, 3.1, 0.6), lid(3.15, 3.9, 0.6), vent(4.2, 0.65), knob(4.2, -0.7, 0.1), rod(2.2, 1.2, 0.9, 215)
            ),
            mantlet="-.5,.4 -.3,.62 .15,.55 .3,.35",
            guns={"380*": 1.05},
            root=(5.25, 0.12),
        ),
        bow=(5.4, 1),
    ),
    "elefant": Chassis(
        tracks(6.8, 3.38, 0.64, 0.1),
        group(
            block("5.5,1.05 6.8,1.05", (0, 0, 0.25)),
            guards(5.4, 6.4, 3.22, 0.58),
            plate(".1,1.52 5.65,1.52 6.15,1.05"),
            both(louvres(3.7, 5, 0.7, 1.02), lid(5.3, 5.85, 0.48, 0.7, 0.12)),
            grille(3.7, 5, 1),
        ),
        Casemate(
            0,
            "0,1.52 3.5,1.52",
            slopes=(0.4, 0.4, 0.35),
            roof=group(
                doors(1.3, 1.95, 0.6, 0.55),
                cupola(1.5, -0.55, 0.3),
                vent(2.4, 0),
                both(knob(0.65, 0.85, 0.09)),
                seam("2.65,-.85 2.9,-.55 2.9,-.2", 0.3),
            ),
            mantlet="-.2,.45 .15,.45 .2,.22 .6,.18",
            guns={"88LL": brake(4.7)},
            root=(3.44, 0),
        ),
        bow=(6.15, 0.62),
    ),
    "hetzer": Chassis(
        tracks(4.8, 2.55, 0.35, 0.05),
        group(guards(0.05, 4.55, 2.42, 0.34), muffler(0.12, 0.9, 0.1)),
        Casemate(
            0,
            ".2,1.1 3.95,1.1 4.87,.85",
            slopes=(0.1, 0.4, 1.55),
            roof=group(
                panel(0.3, 1.55, 1.38, 0, "shade"),
                both(lid(0.7, 1.42, 0.5, 0.3)),
                mesh(0.36, 0.6, 0.6),
                doors(1.75, 2.35, 0.5, -0.36),
                lid(1.65, 2.1, 0.45, 0.36),
                vent(2.75, -0.35),
                visor(3.75, -0.45, 0.3),
            ),
            mantlet="-.5,.38 -.05,.36 .15,.24 .65,.13",
            guns={"75L": 2.35, "flamethrower": 1.5},
            root=(3.92, 0.36),
        ),
        post=(2.75, -0.35),
    ),
    "jagdpanzer4": _JAGDPANZER4,
    "jagdpanther": Chassis(
        PANTHER_GEAR,
        PANTHER_HULL,
        Casemate(
            0,
            "2.3,1.52 5.9,1.52 6.3,1",
            slopes=(0.3, 0.55, 1.5),
            roof=group(
                cupola(3.05, -0.48, 0.28),
                cupola(3.85, 0.5, 0.28),
                vent(3, 0.4),
                seam("4.2,-.75 4.5,-.5 4.5,-.15", 0.3),
                scope(3.8, -0.3),
            ),
            mantlet="-.5,.52 0,.5 .2,.3 .8,.17",
            guns={"88LL": brake(4.37, 1.7)},
            root=(5.5, 0.1),
        ),
        bow=None,
    ),
    "jagdtiger": Chassis(
        TIGER2_GEAR,
        TIGER2_HULL,
        Casemate(
            0,
            "2.25,1.58 5.35,1.58",
            slopes=(0.12, 0.48, 0.28),
            roof=group(
                hatch(4.3, 0.55, 0.32),
                doors(2.65, 3.3, 0.6, -0.5),
                vent(3.4, 0.2),
                panel(4.3, 4.8, 0.3, -0.6),
                scope(2.65, 0.75),
            ),
            mantlet="-.2,.62 .2,.55 .5,.28 .95,.22",
            guns={"128L": 5.1},
        ),
        bow=(6.5, 0.62),
    ),
    "nashorn": Chassis(
        tracks(6.2, 2.92, 0.4),
        _GW_HULL,
        Casemate(
            0,
            "0,1.42 3,1.42 3.85,.85 4,.3",
            slopes=(0.08, 0.14, 0.3),
            mantlet="-.3,.6 0,.5 .12,0",
            guns={"88LL": brake(4.5, 1.1), "150": Barrel(2.9, sleeve=1.4)},
            root=(3.94, 0),
            over=group(ammunition(0.4, 1.02), ammunition(1.4, 1.02)),
        ),
    ),
    "pzjg1": Chassis(
        tracks(4.42, 2.06, 0.28),
        group(PZ1_HULL, block(oval(1.75, 1.62, 2.55), (0.1, 0.1, 0.1))),
        Casemate(
            0,
            "1.75,.88 2.75,.85 3.35,.45",
            slopes=(0, 0.1, 0.25),
            guns={"47L": Barrel(1.25, "collar", sleeve=0.7)},
            backless=True,
        ),
    ),
    "sig1": Chassis(
        tracks(4.42, 2.06, 0.28),
        group(PZ1_HULL, both(tyre(2.7, 0.95, 1.1, 0.12))),
        Casemate(
            0,
            "1.6,.9 3.2,.9 3.6,.65",
            slopes=(0, 0.04, 0.12),
            guns={"150*": 0.75},
            backless=True,
            under=slab(0.5, 2.2, 0.4),
        ),
    ),
    "sig2": Chassis(
        tracks(5.4, 2.6, 0.3),
        group(
            block(".1,1 5.3,1", (0.2, 0, 0.35)),
            guards(0.45, 4.8, 2.46, 0.28),
            both(lid(0.45, 1.5, 0.75, 0.45)),
            lid(4.4, 4.85, 0.6, -0.4),
        ),
        Casemate(0, "1.7,1.05 4.2,1.05", slopes=(0, 0.04, 0.15), guns={"150*": 0.9}, over=ammunition(1.9, 0.78)),
    ),
    "marder2": Chassis(
        tracks(4.81, 2.28, 0.3),
        group(_PZ2_OPEN, locker(0.35, 1.05, 0.48, -0.5), locker(0.35, 1.05, 0.48), locker(0.35, 1.05, 0.48, 0.5)),
        Casemate(
            0,
            "1.15,1.1 2.8,1.1 3.5,.55",
            slopes=(0, 0.1, 0.25),
            mantlet="-.2,.55 .02,.4 .1,0",
            guns={"75L": brake(2.6, 0.9)},
            backless=True,
            over=seat(2, -0.55),
        ),
    ),
    "pz2-rear": Chassis(
        tracks(4.81, 2.28, 0.3),
        group(PZ2_HULL, block("2.2,.8 4.1,.8", (0, 0.05, 0.5)), lid(3.2, 3.75, 0.5, -0.4)),
        Casemate(
            0,
            "0,1.1 1.9,1.1 2.7,.7",
            slopes=(0.05, 0.1, 0.3),
            mantlet="-.25,.5 0,.42 .1,0",
            guns={"105": brake(2.05, 1)},
            over=ammunition(0.25, 0.78),
        ),
    ),
    "marder3": Chassis(
        PZ38_GEAR,
        group(PZ38_HULL, PZ38_DECK),
        Casemate(
            0,
            "1.3,1.02 2.8,1.02 3.5,.4",
            slopes=(0, 0.1, 0.25),
            mantlet="-.2,.45 .02,.35 .1,0",
            guns={"75L": brake(2.3, 0.9)},
            backless=True,
            over=ammunition(1.45, 0.72),
        ),
    ),
    "pz38-rear": Chassis(
        PZ38_GEAR,
        _PZ38_REAR,
        Casemate(
            0,
            "-.2,.85 .2,1.05 1.65,1.05 2.3,.5",
            slopes=(0.05, 0.1, 0.3),
            mantlet="-.25,.45 0,.38 .1,0",
            guns={"75L": brake(2.55, 0.9), "150*": 1.05},
            over=ammunition(0.35, 0.75),
        ),
    ),
    "flakpanzer38": Chassis(
        PZ38_GEAR,
        group(_PZ38_REAR, block("-.2,.7 .2,1.05 1.6,1.05 2.1,.6", (0.08, 0.08, 0.1))),
        flak(0.95, AA_GUNS, 1.2),
        well="-.06,.6 .28,.9 1.55,.9 1.94,.52",
    ),
    "moebelwagen": Chassis(
        PZ4_GEAR,
        group(_PZ4_OPEN, block("1.45,1.38 4.2,1.38", (0.08, 0.08, 0.08))),
        flak(2.8, AA_GUNS, 1.7),
        well="1.6,1.23 4.05,1.23",
    ),
    "wirbelwind": Chassis(
        PZ4_GEAR,
        _PZ4_OPEN,
        Turret(
            3.05,
            "-1.2,0 -.92,.78 -.2,1.15 .62,1 1.12,.48",
            slopes=(0.25, 0.25, 0.25),
            mantlet="-.1,.5 .04,.5",
            guns={"20L": QUAD_FLAK},
            over=both(at(-0.4, 0.45, seat(0, 0), scale=0.7)),
        ),
        bow=(4.87, 0.55),
    ),
    "ostwind": Chassis(
        PZ4_GEAR,
        _PZ4_OPEN,
        Turret(
            3.05,
            "-1.15,.6 -.1,1.18 .85,.75 1.35,.12",
            slopes=(0.22, 0.22, 0.35),
            guns={"37L": Barrel(1.7, "cone")},
            over=at(-0.2, 0.48, seat(0, 0), scale=0.7),
        ),
        bow=(4.87, 0.55),
    ),
    "goliath": Chassis(
        tracks(1.6, 0.85, 0.16),
        group(
            block(".1,.26 1.5,.26", (0.1, 0, 0.25)),
            lid(0.25, 0.55, 0.4),
            lid(0.63, 0.95, 0.4),
            panel(1.02, 1.2, 0.4),
            seam(".1,0 -.1,.02 -.2,.15 -.4,.1", 0.2),
        ),
    ),
}
