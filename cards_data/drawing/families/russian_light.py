"""Russian light tanks, the guns built on them, and armored cars."""

from dataclasses import replace

from cards_data.drawing.families.common import ammunition
from cards_data.drawing.gear import tracks, tyre, wheels
from cards_data.drawing.parts import (
    at,
    bench,
    block,
    both,
    cupola,
    doors,
    drum,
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
    scope,
    seam,
    seat,
    shovel,
    slab,
    visor,
)
from cards_data.drawing.plan import Barrel, Casemate, Chassis, Turret, brake

T26_GEAR = tracks(4.62, 2.44, 0.26)
T26_HULL = group(
    block(".15,.75 4.5,.75", (0.1, 0, 0.35)),
    guards(0.5, 4.05, 2.24, 0.4),
    grille(0.3, 0.8, 1.1),
    lid(0.95, 1.6, 0.6, 0.05),
    both(knob(1.2, 0.55, 0.07)),
    muffler(0.1, 0.9, -0.1),
    locker(0.7, 1.6, 0.3, 0.95),
    shovel(0.7, -0.95),
    lid(3.7, 4.1, 0.55, -0.3),
    slab(1.75, 3.45, 1.72),
    slab(3.2, 3.7, 0.62, 0.42),
    visor(3.62, 0.42, 0.3),
)
_45MM = {"45L": Barrel(1.5, sleeve=0.4), "76*": Barrel(0.8, sleeve=0.55)}
_T26_TURRET = Turret(
    2.6,
    "-1.15,.3 -1.1,.42 -.58,.42 -.3,.68 .3,.68 .66,.3",
    slopes=(0, 0, 0),
    r=0.22,
    roof=group(both(lid(-0.35, 0.12, 0.42, 0.26)), knob(-0.8, 0, 0.09), both(scope(0.34, 0.3))),
    mantlet="-.15,.36 .14,.34",
    guns=_45MM,
)
_CONE_TURRET = replace(
    _T26_TURRET,
    outline="-1.15,.3 -.3,.72 .35,.7 .72,.32",
    slopes=(0.1, 0.14, 0.1),
    r=0.45,
    roof=group(both(hatch(-0.14, 0.26, 0.22)), both(scope(0.33, 0.26))),
)
_TWIN = Turret(
    2.6, oval(0.88, 0.84), slopes=(0.04, 0.04, 0.04), r=1, roof=lid(-0.26, 0.14, 0.45, r=0.1), guns={"mg": 0.45}, y=0.45
)
T26 = Chassis(T26_GEAR, T26_HULL, _T26_TURRET)

_BT = Chassis(
    tracks(5.5, 2.26, 0.26),
    group(
        guards(0.5, 4.3, 2.1, 0.22),
        slab(5.05, 5.2, 1.8, 0, "shade"),
        block(".1,.85 4.3,.85 5.6,.2", (0.3, 0.06, 1.1)),
        mesh(0.3, 1.15, 1.3),
        both(louvres(1.35, 2.6, 0.26, 0.58)),
        lid(1.4, 2.5, 0.7),
        knob(1.9, 0, 0.18),
        doors(4.35, 4.85, 0.5),
        both(knob(4.75, 0.55, 0.08)),
    ),
    replace(_T26_TURRET, x=3.55),
)

T60_HULL = group(
    block(".1,.85 4.02,.85", (0.5, 0.03, 0.85)),
    guards(0.45, 3.55, 2.12, 0.24),
    mesh(0.25, 0.85, 0.65, 0.38),
    lid(1.3, 2.4, 0.42, 0.55),
    grille(2.5, 2.9, 0.42, 0.55),
    block("2.75,.32 3.45,.32", (0, 0.06, 0.2), 0, -0.15),
    lid(2.82, 3.17, 0.42, -0.15),
    panel(3.4, 3.8, 0.42, 0.5),
)
_SU76_HULL = group(
    block(".1,1.05 4.9,1.05", (0, 0, 1.05)),
    guards(0.4, 4.4, 2.54, 0.26),
    lid(3.6, 4.2, 0.58, 0, 0.1),
    panel(4, 4.5, 0.45, 0.65),
    grille(2.5, 3.5, 0.36, 0.78),
    drum(2.5, 3.2, 1.16, 0.2),
    drum(3.3, 4, 1.16, 0.2),
    locker(2.6, 3.6, 0.24, -1.16),
    both(knob(3, -0.65, 0.08)),
)
_BA_NOSE = group(
    both(slab(2.9, 4.05, 0.4, 0.66, r=0.3), knob(3.9, 0.5, 0.08)),
    block("2.6,.55 4.1,.36", (0, 0.12, 0.15)),
    doors(3, 3.8, 0.5),
)

FAMILIES = {
    "t26": T26,
    "t26-late": replace(T26, mount=_CONE_TURRET),
    "t26-twin": replace(T26, mount=_TWIN, others=(replace(_TWIN, y=-0.45),)),
    "bt": _BT,
    "bt2": replace(
        _BT,
        mount=Turret(
            3.55, oval(1.3, 1.3), slopes=(0.03, 0.03, 0.2), r=1, roof=lid(-0.45, 0, 0.65, r=0.1), guns={"37L": 1.2}
        ),
    ),
    "bt7": replace(_BT, mount=replace(_CONE_TURRET, x=3.55)),
    "bt42": replace(
        _BT,
        mount=Turret(
            3.5,
            "-1.3,.55 -.3,.8 .45,.75 .8,.4",
            slopes=(0.1, 0.12, 0.25),
            roof=doors(-0.6, 0.1, 0.8),
            guns={"114*": brake(1.3, 0.7)},
        ),
    ),
    "t37": Chassis(
        tracks(3.4, 1.9, 0.2, 0.2),
        group(
            slab(-0.15, 0.2, 0.05, 0, "dark"),
            block(".1,.65 3.75,.65", (0.4, 0, 0.5)),
            both(locker(0.55, 3, 0.36, 0.8)),
            mesh(0.4, 0.85, 0.9),
            lid(0.95, 1.5, 0.55, -0.2),
            slab(1.6, 2.75, 1.24),
            lid(2.15, 2.65, 0.42, -0.34),
        ),
        Turret(2.1, oval(0.88, 0.88), slopes=(0.04, 0.04, 0.04), r=1, roof=hatch(-0.05, 0, 0.25), y=0.3),
    ),
    "t40": Chassis(
        tracks(3.8, 2.3, 0.26, 0.15),
        group(
            block("0,.9 3.3,.9 4.1,.75", (0.5, 0.05, 0.9)),
            mesh(0.3, 0.85, 0.7, 0.35),
            lid(1.3, 2.3, 0.42, 0.55),
            lid(2.65, 3.1, 0.5, -0.1),
            panel(3.65, 3.9, 1.3),
        ),
        Turret(1.75, oval(1.15, 1.15), slopes=(0.2, 0.2, 0.2), r=1, roof=hatch(0, 0, 0.26), guns={"mg": 0.9}, y=-0.25),
    ),
    "t60": Chassis(
        tracks(4.1, 2.3, 0.26),
        T60_HULL,
        Turret(1.85, oval(1.25, 1.2), slopes=(0.22, 0.22, 0.22), roof=hatch(0, 0, 0.25), guns={"20LL": 1.15}, y=-0.28),
    ),
    "t70": Chassis(
        tracks(4.29, 2.32, 0.26),
        group(
            block(".1,.88 4.22,.88", (0.6, 0.02, 1.15)),
            guards(0.45, 3.7, 2.16, 0.24),
            mesh(0.25, 0.9, 0.65, 0.42),
            grille(1.3, 2.7, 0.3, 0.66),
            drum(0.9, 1.9, 1, 0.2),
            lid(3.05, 3.55, 0.55, -0.3, 0.12),
            panel(3.3, 3.85, 0.5, 0.45),
        ),
        Turret(
            2.05,
            "-.75,.3 -.35,.68 .3,.68 .78,.28",
            slopes=(0.2, 0.2, 0.2),
            roof=group(hatch(-0.1, 0, 0.28), scope(-0.05, 0)),
            mantlet="-.15,.28 .15,.25 .4,.1",
            guns={"45L": 1.45},
            y=-0.24,
        ),
    ),
    "t50": Chassis(
        tracks(5.2, 2.47, 0.33),
        group(
            block(".1,1.08 4.4,1.08 5.1,.85", (0.3, 0.22, 1)),
            both(louvres(0.6, 1.9, 0.36, 0.6)),
            lid(0.7, 1.8, 0.6),
            lid(4.25, 4.7, 0.55, -0.1),
        ),
        Turret(
            3.05,
            "-1.05,.35 -.2,.85 .4,.75 .85,.35",
            slopes=(0.16, 0.2, 0.18),
            r=0.1,
            roof=group(cupola(-0.52, 0, 0.28, 6), both(lid(-0.12, 0.32, 0.36, 0.26))),
            guns=_45MM,
        ),
    ),
    "su76": Chassis(
        tracks(4.97, 2.72, 0.3),
        _SU76_HULL,
        Casemate(
            0,
            "0,1.25 1.7,1.25 2.4,.75",
            slopes=(0, 0.18, 0.3),
            mantlet="-.2,.4 .1,.3 .85,.18",
            guns={"76L": brake(2.62)},
            root=(2.35, -0.1),
            backless=True,
            over=ammunition(0.3, 0.84),
        ),
    ),
    "zsu37": Chassis(
        tracks(4.97, 2.72, 0.3),
        _SU76_HULL,
        Casemate(
            0,
            oval(2.5, 2.5, 1.25),
            slopes=(0.12, 0.12, 0.2),
            guns={"37L": Barrel(1.9, "cone")},
            over=both(seat(1.2, 0.55)),
        ),
    ),
    "ba20": Chassis(
        wheels(1.8, 0.75, 0.75, 3.55, w=0.2),
        group(
            both(slab(0.2, 1.3, 0.36, 0.66, r=0.25), slab(1.2, 3, 0.22, 0.7, "shade")),
            _BA_NOSE,
            block("0,.5 .6,.72 2.4,.72 2.85,.55", (0.3, 0.1, 0.3)),
            both(visor(2.68, 0.24)),
            lid(1.95, 2.4, 0.6),
        ),
        Turret(1.2, oval(1.05, 1.05), slopes=(0.16, 0.16, 0.16), r=1, roof=hatch(0, 0, 0.25)),
    ),
    "ba6": Chassis(
        wheels(2.1, 0.85, 0.6, 1.55, 4.25, w=0.28),
        group(
            both(slab(0.1, 2.1, 0.4, 0.76, r=0.2), slab(2, 3.7, 0.22, 0.76, "shade"), tyre(3.1, 0.85, 0.8, 0.18)),
            at(0.62, 0.0, _BA_NOSE, scale=1.03),
            block("0,.55 .4,.8 3,.8 3.5,.6", (0.15, 0.1, 0.3)),
            visor(3.35, -0.28),
            lid(2.45, 2.95, 0.7),
        ),
        replace(_T26_TURRET, x=1.3),
        bow=(3.35, 0.3),
    ),
    "ba64": Chassis(
        wheels(1.72, 0.8, 0.8, 2.9, w=0.2),
        group(
            both(slab(0.3, 1.3, 0.28, 0.66, r=0.12), slab(2.4, 3.4, 0.28, 0.66, r=0.12)),
            tyre(0, 0, 0.2, 0.75),
            block("0,.35 1.2,.76 2,.72 3.66,.3", (0.4, 0.24, 0.3)),
            lid(2.6, 3.15, 0.4),
            visor(2.25, 0, 0.3),
            seam("2.35,-.43 2.35,.43"),
        ),
        Turret(1.3, oval(1, 1), slopes=(0.14, 0.14, 0.14)),
    ),
    "komsomolets": Chassis(
        tracks(3.4, 1.85, 0.2),
        group(
            block(".1,.7 3.45,.7", (0.1, 0, 0.4)),
            guards(0.35, 3, 1.7, 0.18),
            both(bench(0.3, 1.85, 0.36, 0.42)),
            slab(0.3, 1.85, 0.2, 0, "shade"),
            block("1.95,.72 3,.72", (0.05, 0.1, 0.2)),
            both(lid(2.15, 2.65, 0.45, 0.3)),
            visor(2.9, -0.3),
        ),
        bow=(2.95, 0.32),
    ),
}
