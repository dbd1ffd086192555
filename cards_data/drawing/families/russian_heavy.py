"""Russian medium and heavy tanks, and the assault guns built on them."""

from dataclasses import replace

from cards_data.drawing.families.german_tanks import PZ3_GEAR, PZ3_HULL
from cards_data.drawing.gear import tracks
from cards_data.drawing.parts import (
    block,
    both,
    cable,
    cupola,
    doors,
    drum,
    fan,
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
    rod,
    scope,
    seam,
    slab,
    vent,
    visor,
)
from cards_data.drawing.plan import Barrel, Casemate, Chassis, Turret, brake

_T34_GEAR = tracks(5.92, 3, 0.5)
_T34_HULL = group(
    both(slab(5.1, 5.75, 0.5, 1.17, r=0.12), drum(-0.02, 0.4, 0.5, 0.14)),
    plate(".2,1.28 5.35,1.28 5.6,.95 5.92,.95", "shade"),
    panel(0.85, 4.7, 1.88),
    both(seam(".2,1.28 .85,.94"), seam("4.7,.94 5.35,1.28")),
    mesh(0.88, 1.42, 1.6),
    both(panel(0.3, 0.62, 0.24, 0.5, r=0.1)),
    both(louvres(1.55, 2.7, 0.3, 0.68)),
    slab(1.5, 2.75, 0.85, r=0.08),
    lid(1.85, 2.5, 0.5, r=0.1),
    panel(0.36, 0.66, 0.5, r=0.15),
    lid(4.85, 5.45, 0.56, -0.32, 0.08),
    plate("4.95,.18 5.35,.2 5.45,0", r=0.15, y=0.5, fine=True),
)
_FUEL = both(drum(0.75, 1.65, 1.24, 0.36), drum(1.78, 2.68, 1.24, 0.36))
_T34 = Chassis(
    _T34_GEAR,
    group(_T34_HULL, both(locker(1.2, 2.3, 0.24, 1.22), cable("2.7,1.2 4.7,1.2"))),
    Turret(
        3.65,
        "-1.35,.42 -.1,.95 .5,.85 1,.36",
        slopes=(0.22, 0.26, 0.14),
        r=0.4,
        roof=group(
            plate("-.98,.3 -.2,.56 -.1,.56 -.1,0", r=0.1, fine=True),
            knob(-0.5, 0.22, 0.09),
            vent(0.45, 0),
            both(scope(0.2, 0.4)),
        ),
        mantlet="-.15,.34 .12,.3 .2,.17 .6,.15",
        guns={"76": 1.3, "76L": 2.05},
    ),
    bow=(5.3, 0.5),
)
_T34_85_TURRET = Turret(
    3.65,
    "-1.6,.55 -.7,.85 .05,1.1 .65,.9 1.1,.45",
    slopes=(0.15, 0.22, 0.12),
    r=0.45,
    roof=group(
        cupola(-0.25, -0.36, 0.38), hatch(-0.15, 0.45, 0.26), vent(-1.05, 0), vent(-0.8, 0), both(scope(0.45, 0.42))
    ),
    mantlet="-.12,.42 .18,.4 .25,.18 .5,.15",
    guns={"85L": 3.35},
)
_SU_TOP = Casemate(
    0,
    "2.7,1.3 5.15,1.3 5.8,.95",
    slopes=(0.12, 0.32, 1.05),
    roof=group(
        doors(2.95, 3.5, 0.7, -0.3),
        lid(3.9, 4.4, 0.45, -0.3),
        panel(3.7, 4.3, 0.4, 0.62),
        knob(3.2, 0.45, 0.1),
        lid(5, 5.45, 0.42, -0.55, 0.08),
    ),
    mantlet="-.45,.42 0,.42 .15,.28 .45,.2",
    guns={"85L": 2.9, "100L": 4.2},
    root=(5.25, 0.15),
)
_SU = Chassis(_T34_GEAR, group(_T34_HULL, _FUEL), _SU_TOP)

_KV_GEAR = tracks(6.75, 3.32, 0.7)
_KV_HULL = group(
    guards(0.55, 6.05, 3.02, 0.6),
    block(".1,.95 6.68,.95", (0.55, 0, 0.4)),
    both(hatch(1.1, 0.45, 0.28), mesh(1.65, 2.95, 0.32, 0.72), locker(0.95, 1.85, 0.42, 1.26), knob(2, 0.4, 0.06)),
    lid(1.8, 2.75, 0.62),
    knob(2.3, 0, 0.17),
    panel(5.55, 5.75, 1.9, 0, "shade"),
    visor(5.68, 0, 0.36),
    hatch(5.25, -0.5, 0.24),
    locker(2.1, 3, 0.42, 1.26),
    both(cable("5.95,.75 5.2,1.25 3.25,1.25")),
)
_KV_ROOF = group(
    hatch(-0.3, 0, 0.3), both(knob(0.55, 0.45, 0.1), scope(-0.15, 0.62), scope(-0.95, 0.35)), vent(0.45, 0)
)
_KV_TURRET = Turret(
    4.1,
    "-1.5,.5 -1.25,.88 .8,.95 1.05,.8",
    slopes=(0.08, 0.15, 0.1),
    r=0.07,
    roof=_KV_ROOF,
    mantlet="-.1,.42 .2,.4 .25,.2 .6,.17",
    guns={"76": 1.3, "76L": 1.75, "45L": 1.7},
)
_KV = Chassis(_KV_GEAR, _KV_HULL, _KV_TURRET, bow=(5.7, -0.5))
_IS_GEAR = tracks(6.77, 3.07, 0.65)
_IS_DECK = group(
    both(hatch(0.62, 0.42, 0.2), louvres(1.95, 3, 0.3, 0.72), drum(0.7, 1.6, 1.3, 0.38), drum(1.75, 2.65, 1.3, 0.38)),
    grille(1.12, 1.75, 1.7),
    lid(2, 2.9, 0.75),
    knob(2.4, 0, 0.16),
)
_IS_HULL = group(
    both(slab(5.6, 6.45, 0.6, 1.18, r=0.15)),
    block(".1,.9 1,1.25 4.9,1.25 6,.85 6.7,.8", (0.9, 0.2, 1.15), 0.1),
    _IS_DECK,
    visor(5.85, 0, 0.3),
    both(knob(5.42, 0.2, 0.06)),
)
_IS_TURRET = Turret(
    4.15,
    "-1.75,.5 -.8,.95 .1,1.15 .8,.85 1.2,.45",
    slopes=(0.15, 0.24, 0.12),
    r=0.55,
    roof=group(cupola(-0.4, -0.4, 0.38), hatch(-0.3, 0.48, 0.26), vent(0.3, 0), both(scope(0.45, 0.45))),
    mantlet="-.15,.5 .2,.48 .3,.22 .7,.19",
    guns={"122L": brake(4.48), "85L": 3.2},
    under=rod(-1.4, -0.45, 0.6, 190),
)
_ISU_TOP = Casemate(
    0,
    "3.05,1.42 5.3,1.42 6,1",
    slopes=(0.08, 0.25, 0.42),
    roof=group(
        both(hatch(4.7, 0.62, 0.28)),
        doors(3.25, 3.85, 0.75, 0.5),
        hatch(3.6, -0.6, 0.26),
        vent(4.2, 0),
        visor(5.75, -0.6, 0.3),
    ),
    mantlet="-.4,.55 .1,.55 .3,.34 .85,.26",
    guns={"152": brake(3.25), "122L": 4.05},
    root=(5.8, 0.18),
)

_MG_TURRET = Turret(5.65, oval(0.88, 0.88), slopes=(0.04, 0.04, 0.04), r=1, roof=hatch(-0.04, 0, 0.24), y=0.55)
_T28_TURRET = Turret(
    4.3,
    "-1.4,.35 -1.35,.52 -.75,.55 -.4,.88 .4,.88 .88,.4",
    slopes=(0, 0, 0),
    r=0.3,
    roof=group(hatch(-0.25, -0.36, 0.27), lid(-0.5, 0.05, 0.48, 0.36), both(scope(0.42, 0.4)), knob(-1, 0, 0.1)),
    guns={"76*": Barrel(0.85, sleeve=0.55), "76": Barrel(1.5, sleeve=0.55)},
)
_45_TURRET = Turret(
    7.05,
    oval(1.25, 1.25),
    slopes=(0.04, 0.04, 0.04),
    r=1,
    roof=both(lid(-0.3, 0.15, 0.36, 0.22)),
    guns={"45L": 1.45},
    y=0.5,
)

FAMILIES = {
    "t34": _T34,
    "t34-43": replace(
        _T34,
        hull=group(_T34_HULL, _FUEL),
        mount=Turret(
            3.65,
            "-1.2,.55 -.2,1.02 .3,1 1,.52",
            slopes=(0.2, 0.24, 0.12),
            r=0.14,
            roof=group(both(hatch(-0.25, 0.38, 0.29)), knob(-0.78, 0, 0.1), scope(0.42, -0.38)),
            mantlet="-.12,.45 .14,.42 .2,.17 .6,.15",
            guns={"76L": 2.05},
        ),
    ),
    "t34-85": replace(_T34, hull=group(_T34_HULL, _FUEL), mount=_T34_85_TURRET),
    "t44": Chassis(
        tracks(6.07, 3.1, 0.5),
        group(
            guards(0.4, 5.6, 2.88, 0.46),
            block(".1,1.02 6,1.02", (0.15, 0, 1)),
            mesh(0.35, 0.85, 1.8),
            both(lid(1, 1.6, 0.8, 0.46), drum(0.6, 1.5, 1.25), drum(1.65, 2.55, 1.25)),
            hatch(4.65, -0.55, 0.25),
        ),
        replace(_T34_85_TURRET, x=3.2),
    ),
    "su85": _SU,
    "su100": replace(_SU, mount=replace(_SU_TOP, over=cupola(4, 0.88, 0.38))),
    "su122": replace(
        _SU,
        mount=replace(
            _SU_TOP,
            mantlet="-.5,.5 .1,.48 .2,.3 .85,.26",
            guns={"122": 1.7},
            roof=group(lid(2.95, 3.6, 0.7), panel(4, 4.5, 0.4, -0.55), vent(4.2, 0.6)),
        ),
    ),
    "su76i": Chassis(
        PZ3_GEAR,
        PZ3_HULL,
        Casemate(
            0,
            "1.95,1.15 4,1.15 4.6,.75",
            slopes=(0.15, 0.25, 0.35),
            roof=group(doors(2.3, 3, 0.7, -0.3), cupola(3.4, 0.45, 0.3)),
            mantlet="-.25,.45 .1,.4 .2,.2 .6,.16",
            guns={"76L": 1.85},
            root=(4.5, 0),
        ),
    ),
    "kv": _KV,
    "kv-cast": replace(
        _KV, mount=replace(_KV_TURRET, outline="-1.6,.4 -1.2,.95 .75,1 1.08,.6", r=0.4, slopes=(0.15, 0.2, 0.12))
    ),
    "kv1s": replace(
        _KV,
        mount=replace(
            _KV_TURRET,
            outline="-1.45,.45 -.6,.95 .5,1 1.05,.5",
            r=0.6,
            slopes=(0.18, 0.22, 0.14),
            roof=group(cupola(-0.55, -0.3, 0.33, 5), hatch(-0.25, 0.4, 0.26), both(scope(0.45, 0.4))),
        ),
    ),
    "kv85": replace(_KV, mount=_IS_TURRET, bow=None),
    "kv2": replace(
        _KV,
        mount=Turret(
            4.05,
            "-1.6,.7 -.5,1.1 .85,1.1 1.3,.75",
            slopes=(0, 0, 0),
            r=0.05,
            roof=group(
                seam(".75,-1.1 .75,1.1"),
                hatch(-0.9, -0.25, 0.3),
                hatch(0.1, 0.45, 0.3),
                both(scope(0.5, 0.75)),
                vent(0, -0.5),
                knob(-1.1, 0.45, 0.1),
            ),
            mantlet="-.25,.55 .25,.52 .3,.3 .65,.28",
            guns={"152*": Barrel(1.65, "collar")},
        ),
    ),
    "is2": Chassis(_IS_GEAR, _IS_HULL, _IS_TURRET),
    "is3": Chassis(
        _IS_GEAR,
        group(
            both(slab(5.4, 6.5, 0.6, 1.18, r=0.15)),
            block(".1,.9 1,1.42 5.3,1.42 5.7,.9 6.8,0", (0.9, 0.25, 0.9)),
            _IS_DECK,
            plate("5.3,.3 5.6,.28 5.8,0", r=0.1, fine=True),
        ),
        Turret(
            3.9,
            "-1.4,.55 -.6,1.38 .6,1.3 1.5,.45",
            slopes=(0.55, 0.58, 0.55),
            r=1,
            roof=group(
                both(plate("-.55,-.25 -.55,.15 -.2,.3 .15,.15 .15,-.25", r=0.15, y=0.31, fine=True)),
                knob(-0.1, -0.35, 0.09),
                scope(0.45, 0.3),
            ),
            mantlet="-.35,.36 .1,.33 .5,.19",
            guns={"122L": brake(4.5)},
            root=(1.35, 0),
        ),
    ),
    "su152": Chassis(_KV_GEAR, _KV_HULL, replace(_ISU_TOP, outline="3.05,1.2 4.6,1.5 6,.95", slopes=(0.1, 0.32, 0.5))),
    "isu": Chassis(_IS_GEAR, _IS_HULL, _ISU_TOP),
    "t28": Chassis(
        tracks(7.4, 2.87, 0.38),
        group(
            guards(0.6, 6.6, 2.66, 0.4),
            block(".1,.95 6.3,.95 7.3,.7", (0.5, 0, 0.6)),
            fan(1.05, 0, 0.52),
            muffler(1.8, 1.5),
            both(louvres(2.05, 3, 0.3, 0.7), locker(3.3, 4.7, 0.32, 1.17)),
            lid(2.1, 2.85, 0.7),
            doors(5.9, 6.55, 0.42),
        ),
        _T28_TURRET,
        others=(_MG_TURRET, replace(_MG_TURRET, y=-0.55)),
    ),
    "t35": Chassis(
        tracks(9.72, 3.2, 0.52),
        group(
            guards(0.7, 8.9, 2.96, 0.46),
            block(".1,1.08 9.55,1.08", (0.5, 0, 0.8)),
            fan(1.2, 0, 0.55),
            muffler(2.05, 1.7),
            lid(2.3, 3.1, 0.7),
            both(louvres(2.3, 3.2, 0.3, 0.8)),
            lid(8, 8.6, 0.5, -0.5),
            plate(oval(2.1, 2.2, 5.5)),
        ),
        replace(_T28_TURRET, x=5.5),
        others=(
            _45_TURRET,
            replace(_45_TURRET, x=3.75, y=-0.5, angle=180),
            replace(_MG_TURRET, x=7, y=-0.62),
            replace(_MG_TURRET, x=3.8, y=0.62, angle=180),
        ),
    ),
    "smk": Chassis(
        tracks(8.75, 3.36, 0.7),
        group(
            guards(0.6, 8, 3.06, 0.6),
            block(".1,.95 8.65,.95", (0.55, 0, 0.7)),
            both(hatch(1.1, 0.45, 0.28), mesh(1.65, 2.95, 0.32, 0.72)),
            lid(1.8, 2.75, 0.62),
            visor(8, 0, 0.36),
            knob(4.5, 0, 1.12, "shade"),
        ),
        Turret(
            4.5,
            "-1.35,.4 -.4,1 .45,.95 1,.4",
            slopes=(0.18, 0.22, 0.15),
            r=0.6,
            roof=group(hatch(-0.35, 0, 0.33), both(scope(0.35, 0.4))),
            guns={"76": Barrel(1.5, sleeve=0.55)},
        ),
        others=(replace(_45_TURRET, x=6.7, y=0, outline=oval(1.6, 1.5), slopes=(0.18, 0.18, 0.18)),),
    ),
}
