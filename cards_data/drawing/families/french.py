"""French vehicles, and the guns that the Germans built on them."""

from dataclasses import replace

from cards_data.drawing.families.common import ammunition, wings
from cards_data.drawing.gear import tracks, wheels
from cards_data.drawing.parts import (
    NOTHING,
    bench,
    block,
    both,
    dome,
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
    muffler,
    oval,
    panel,
    pit,
    plate,
    rack,
    scope,
    seam,
    shovel,
    slab,
    visor,
)
from cards_data.drawing.plan import Barrel, Casemate, Chassis, Guns, Turret, brake

_GUNS: Guns = {
    "37*": Barrel(0.5, sleeve=0.25),
    "37": Barrel(0.9, sleeve=0.3),
    "47*": Barrel(0.85, sleeve=0.35),
    "47": Barrel(1.15, sleeve=0.4),
    "75*": 0.6,
}
_APX_R = Turret(
    2.3,
    "-.62,.3 -.2,.6 .3,.55 .6,.3",
    slopes=(0.14, 0.15, 0.12),
    r=0.3,
    roof=dome(-0.1, -0.05, 0.27),
    mantlet="-.1,.26 .1,.24",
    guns=_GUNS,
)
_APX1 = Turret(
    3.3,
    "-.75,.35 -.25,.7 .35,.64 .72,.36",
    slopes=(0.15, 0.17, 0.14),
    r=0.3,
    roof=dome(-0.15, -0.14, 0.3),
    mantlet="-.1,.32 .14,.3",
    guns=_GUNS,
)
_H39_GEAR = tracks(4.22, 1.9, 0.27)
_H39_HULL = group(
    guards(0.45, 3.7, 1.74, 0.24),
    block(".1,.62 3.4,.7 4.15,.5", (0.2, 0.12, 0.85), 0.25),
    both(grille(0.45, 0.85, 0.42, 0.25)),
    lid(0.95, 1.55, 0.8),
    slab(2.95, 3.45, 0.52, 0.24, r=0.12),
    visor(3.38, 0.24),
    drum(0.55, 1.35, -0.78, 0.2),
    shovel(1.8, 0.8),
)
_R35 = Chassis(
    tracks(4.02, 1.87, 0.27),
    group(
        guards(0.4, 3.5, 1.72, 0.24),
        block(".1,.6 1.6,.7 3.1,.7 3.95,.5", (0.3, 0.12, 0.8), 0.25),
        grille(0.5, 0.95, 0.5, 0.25),
        lid(0.5, 1.45, 0.42, -0.28),
        lid(1.05, 1.5, 0.5, 0.25),
        slab(2.85, 3.35, 0.55, -0.2, r=0.14),
        visor(3.28, -0.2),
        drum(0.5, 1.3, -0.77, 0.2),
        locker(1.6, 2.4, 0.22, 0.78),
    ),
    replace(_APX_R, x=2.2),
)
_LORRAINE_GEAR = tracks(4.2, 1.6, 0.22)
_LORRAINE_HULL = group(
    guards(0.35, 3.7, 1.46, 0.2),
    block(".1,.55 4.15,.55", (0, 0.03, 0.7), 0.1),
    both(louvres(2, 2.8, 0.34, 0.25)),
    doors(3, 3.6, 0.8),
)
_D_HULL = group(
    guards(0.5, 4.7, 2.06, 0.32),
    block(".1,.76 5.3,.76", (0.4, 0.05, 0.9)),
    both(louvres(0.7, 2.2, 0.45, 0.4), locker(2.4, 3.6, 0.26, 0.92)),
    lid(4.2, 4.65, 0.5, -0.25),
    muffler(0.2, 1),
)

FAMILIES = {
    "ft17": Chassis(
        tracks(4.95, 1.74, 0.34, 0.85),
        group(
            plate("0,.3 .9,.42", r=0.06),
            rack(0.1, 0.8, 0.42, 0, 0.18),
            both(slab(1.6, 1.72, 0.26, 0.41, "shade"), slab(4.3, 4.42, 0.26, 0.41, "shade")),
            block(".85,.3 2.3,.48 3.6,.48 4.7,.3", (0.3, 0.05, 0.75)),
            doors(1.25, 2.15, 0.5),
            grille(2.2, 2.45, 0.65),
            doors(4, 4.55, 0.5),
            visor(3.85, 0, 0.36),
            drum(1.5, 2.3, 0.48, 0.14),
        ),
        Turret(
            3.1,
            oval(1.12, 1.12),
            slopes=(0.14, 0.14, 0.14),
            roof=dome(-0.1, 0, 0.25),
            mantlet="-.1,.2 .08,.18",
            guns=_GUNS,
        ),
    ),
    "r35": _R35,
    "r35-gun": Chassis(
        _R35.gear,
        _R35.hull,
        Casemate(
            0,
            ".9,.8 2.6,.85 3,.55",
            slopes=(0.05, 0.08, 0.15),
            guns={"47L": Barrel(1.35, "collar", sleeve=0.7)},
            over=ammunition(1.1, 0.55),
        ),
    ),
    "hotchkiss": Chassis(_H39_GEAR, _H39_HULL, _APX_R),
    "hotchkiss-gun": Chassis(
        _H39_GEAR,
        _H39_HULL,
        Casemate(
            0,
            ".7,.8 1.3,1.05 2.6,1.05 3.2,.5",
            slopes=(0.1, 0.16, 0.3),
            guns={"75L": brake(2.4, 0.8), "105": Barrel(1.6, sleeve=1)},
            over=ammunition(1.4, 0.68),
        ),
    ),
    "fcm36": Chassis(
        tracks(4.46, 2.14, 0.3),
        group(
            block(".15,.7 .7,.98 3.6,.98 4.35,.6", (0.6, 0.36, 0.9)),
            both(louvres(0.9, 1.7, 0.36, 0.26)),
            lid(3.55, 3.95, 0.5, -0.15),
        ),
        Turret(2.55, oval(1.35, 1.25), slopes=(0.3, 0.32, 0.36), roof=panel(-0.28, 0.1, 0.36), guns=_GUNS),
    ),
    "amr": Chassis(
        tracks(3.7, 1.72, 0.22),
        group(
            guards(0.35, 3.25, 1.58, 0.2),
            block(".1,.62 3.62,.62", (0.3, 0.06, 0.85)),
            louvres(0.5, 1.3, 0.45, 0.26),
            lid(2.55, 3.05, 0.45, -0.25),
            grille(2.9, 3.3, 0.36, 0.3),
            muffler(0.12, 0.8, 0, 0.18),
        ),
        Turret(1.9, "-.5,.25 -.15,.48 .25,.44 .52,.22", roof=hatch(-0.05, 0, 0.22), guns={"12.7": 0.9}, y=-0.1),
    ),
    "char-d": Chassis(tracks(5.4, 2.22, 0.35), _D_HULL, replace(_APX1, x=3.35), bow=(4.75, 0.3)),
    "somua": Chassis(
        tracks(5.38, 2.12, 0.36),
        group(
            block(".1,.7 .6,.94 4.4,.94 5.3,.62", (0.35, 0.2, 0.95), 0.35),
            both(grille(0.65, 1.25, 0.5, 0.34), lid(1.4, 2.2, 0.5, 0.34), drum(0.1, 0.6, 0.13, 0.16)),
            seam("2.4,-.94 2.4,.94"),
            slab(4, 4.6, 0.55, -0.28, r=0.14),
            visor(4.52, -0.28),
            visor(4.42, 0.35),
            both(knob(4.95, 0.5, 0.07)),
        ),
        _APX1,
    ),
    "char-b1": Chassis(
        tracks(6.37, 2.5, 0.5),
        group(
            block(".15,.75 6.05,.75", (0.45, 0, 0.7)),
            louvres(1.3, 2.9, 0.42, -0.48),
            lid(0.8, 1.7, 0.7, 0.25),
            lid(1.8, 2.9, 0.7, 0.25),
            drum(0.9, 2.4, -0.14, 0.15),
            slab(4.7, 5.5, 0.66, -0.38, r=0.14),
            hatch(5.02, -0.38, 0.21),
            visor(5.42, -0.38),
            both(slab(5.45, 6.05, 0.54, 1, r=0.08)),
        ),
        replace(_APX1, x=3.9, y=-0.05),
        others=(
            Casemate(5.55, "-.35,.34 .1,.34 .3,.2", slopes=(0, 0, 0), r=0.2, roof=NOTHING, guns={"75*": 0.7}, y=0.36),
        ),
    ),
    "lorraine": Chassis(
        _LORRAINE_GEAR,
        _LORRAINE_HULL,
        Casemate(
            0,
            "-.1,.85 1.7,.92 2.3,.5",
            slopes=(0.05, 0.12, 0.25),
            guns={"75L": brake(2.6, 0.9), "150*": Barrel(1.6, sleeve=1.2)},
            over=ammunition(0.15, 0.55),
        ),
    ),
    "lorraine-carrier": Chassis(
        _LORRAINE_GEAR,
        group(_LORRAINE_HULL, slab(0, 1.85, 1.4)),
        bow=(3.7, 0.25),
        well=".07,.63 1.78,.63",
        inside=both(bench(0.25, 1.6, 0.42)),
    ),
    "renault-ue": Chassis(
        tracks(2.8, 1.74, 0.19, 0.2),
        group(
            guards(0.6, 2.5, 1.6, 0.18),
            block(".7,.64 2.78,.64", (0, 0, 0.55)),
            slab(0, 0.75, 1.45),
            pit(".07,.66 .68,.66"),
            both(dome(1.45, 0.38, 0.24), lid(1.8, 2.2, 0.42, 0.38)),
            louvres(1, 2.1, 0.22),
            muffler(2.5, 0.6, 0, 0.14),
        ),
        bow=(2.2, 0.38),
    ),
    "panhard": Chassis(
        wheels(2.05, 1.05, 0.85, 3.95),
        group(
            wings(2.05, 0.85, 3.95, size=1.3, r=0.3),
            block("0,.45 1.5,.82 3.3,.82 4.79,.45", (0.25, 0.14, 0.9)),
            both(louvres(0.4, 1.4, 0.3, 0.2)),
            lid(3.5, 3.9, 0.5),
            both(knob(4.35, 0.7, 0.08)),
        ),
        Turret(
            2.5,
            "-.75,.35 -.3,.7 .35,.66 .72,.36",
            slopes=(0.15, 0.17, 0.14),
            roof=group(hatch(-0.15, 0.15, 0.24), both(scope(0.25, 0.28))),
            guns={"25LL": Barrel(1.4, "cone")},
        ),
    ),
}
