"""Vehicles of the smaller armies, and those that Vickers sold to them."""

from dataclasses import replace

from cards_data.drawing.families.common import wings
from cards_data.drawing.families.german_tanks import PZ35
from cards_data.drawing.families.russian_light import T26, T26_GEAR, T26_HULL, T60_HULL
from cards_data.drawing.gear import tracks, wheels
from cards_data.drawing.parts import (
    at,
    block,
    both,
    cupola,
    doors,
    drum,
    fan,
    grille,
    group,
    guards,
    knob,
    lid,
    louvres,
    muffler,
    oval,
    scope,
    seat,
    slab,
    visor,
)
from cards_data.drawing.plan import Barrel, Casemate, Chassis, Turret, brake

_TURAN_GEAR = tracks(5.5, 2.44, 0.42)
_TURAN_HULL = group(
    guards(0.5, 4.85, 2.24, 0.34),
    block(".1,.82 5.4,.82", (0.3, 0, 0.5)),
    both(louvres(0.55, 1.1, 0.55, 0.38), lid(1.2, 2.1, 0.55, 0.38), drum(0.1, 0.6, 0.55, 0.2)),
    slab(2.25, 4.5, 1.75),
    lid(4.02, 4.42, 0.5, 0.42),
)
_TOLDI_HULL = group(
    guards(0.4, 4.2, 1.98, 0.26),
    block(".1,.76 3.9,.76 4.68,.6", (0.3, 0.06, 0.8)),
    both(grille(0.5, 0.9, 0.5, 0.32)),
    doors(1, 1.7, 1),
    slab(3.3, 3.95, 0.55, -0.32, r=0.16),
    visor(3.86, -0.32),
    grille(3.4, 3.85, 0.4, 0.35),
)
_TACAM = Casemate(
    0,
    "1,1 2.3,1 3,.45",
    slopes=(0, 0.12, 0.3),
    guns={"76LL": Barrel(2.7, sleeve=0.9), "76L": brake(2.4, 0.9)},
    backless=True,
)

FAMILIES = {
    "vickers-6-ton": replace(
        T26,
        mount=Turret(
            2.6,
            oval(1.35, 1.3),
            slopes=(0.16, 0.16, 0.16),
            r=1,
            roof=doors(-0.35, 0.15, 0.6),
            guns={"47*": Barrel(0.65, sleeve=0.35), "37L": Barrel(1.25, "collar")},
            y=-0.18,
        ),
    ),
    "7tp": Chassis(
        T26_GEAR,
        group(T26_HULL, block(".15,.78 1.75,.78", (0.15, 0.06, 0)), fan(0.85, 0, 0.36)),
        Turret(
            2.6,
            "-1.05,.35 -.35,.68 .35,.65 .68,.32",
            slopes=(0.08, 0.13, 0.12),
            r=0.3,
            roof=group(lid(-0.35, 0.1, 0.45, 0.15), scope(0.2, -0.28)),
            guns={"37L": Barrel(1.25, "collar", sleeve=0.45)},
            y=-0.15,
        ),
    ),
    "tks": Chassis(
        tracks(2.58, 1.78, 0.17),
        group(
            guards(0.25, 2.3, 1.64, 0.18),
            block(".08,.68 2.55,.68", (0.2, 0, 0.4)),
            lid(1.95, 2.25, 0.6),
            muffler(0.1, 0.6, 0.2, 0.14),
        ),
        Casemate(
            0,
            ".35,.6 .7,.74 1.5,.74 1.85,.55",
            slopes=(0.25, 0.16, 0.2),
            roof=group(both(lid(0.8, 1.35, 0.44, 0.27)), scope(1.5, 0.3), visor(1.75, -0.3)),
            mantlet="-.15,.2 .12,.16",
            guns={"20L": Barrel(1.3, "cone"), "mg": 0.6},
            root=(1.8, 0.3),
        ),
    ),
    "toldi": Chassis(
        tracks(4.75, 2.14, 0.28),
        _TOLDI_HULL,
        Turret(
            2.55,
            "-.85,.35 -.3,.7 .3,.66 .68,.36",
            slopes=(0.12, 0.14, 0.14),
            r=0.25,
            roof=cupola(-0.22, 0.12, 0.32),
            guns={"20L": Barrel(1, "collar"), "40": Barrel(1.4, "collar")},
            y=-0.05,
        ),
    ),
    "nimrod": Chassis(
        tracks(5.3, 2.3, 0.3),
        group(
            guards(0.4, 4.75, 2.14, 0.28),
            block(".1,.84 4.4,.84 5.22,.65", (0.3, 0.06, 0.8)),
            both(louvres(0.5, 1.3, 0.5, 0.34), lid(3.95, 4.35, 0.45, 0.35)),
        ),
        Turret(
            2.6,
            "-1.15,.6 -.5,1.1 .5,1.1 1.15,.5",
            slopes=(0.18, 0.2, 0.4),
            r=0.1,
            guns={"40L": Barrel(1.75, "cone")},
            over=both(at(0, 0.52, seat(0, 0), scale=0.7)),
        ),
    ),
    "turan": Chassis(
        _TURAN_GEAR,
        _TURAN_HULL,
        Turret(
            3.1,
            "-1,.45 -.45,.82 .4,.8 .82,.45",
            slopes=(0.08, 0.12, 0.12),
            roof=group(cupola(-0.42, 0.1, 0.36), scope(0.3, -0.3)),
            guns={"40L": Barrel(1.55, "collar", sleeve=0.55), "75*": Barrel(1.35, sleeve=0.95)},
        ),
        bow=(4.5, -0.42),
    ),
    "zrinyi": Chassis(
        tracks(5.5, 2.89, 0.42),
        group(
            guards(0.5, 4.85, 2.68, 0.34),
            block(".1,1.02 5.4,1.02", (0.3, 0, 0.5)),
            both(louvres(0.55, 1.1, 0.7, 0.48), lid(1.2, 2.1, 0.7, 0.48)),
        ),
        Casemate(
            0,
            "2.25,1.25 4.4,1.25 4.85,.95",
            slopes=(0.06, 0.2, 0.35),
            roof=group(both(lid(2.5, 3.2, 0.6, 0.52)), knob(3.9, -0.55), lid(3.7, 4.2, 0.45, 0.6)),
            mantlet="-.3,.4 .05,.38 .25,.2",
            guns={"105": brake(1.3)},
            root=(4.7, -0.08),
        ),
    ),
    "csaba": Chassis(
        wheels(2.1, 1, 0.8, 3.75),
        group(
            wings(2.1, 0.8, 3.75, r=0.25),
            block("0,.4 1.4,.95 3,.95 4.52,.4", (0.4, 0.3, 0.8)),
            louvres(0.6, 1.3, 0.55),
            lid(3.2, 3.6, 0.45),
            both(knob(4.05, 0.72, 0.08)),
        ),
        Turret(
            2.25,
            oval(1.35, 1.25),
            slopes=(0.2, 0.2, 0.2),
            roof=doors(-0.3, 0.2, 0.55),
            guns={"20L": Barrel(0.95, "collar")},
        ),
    ),
    "tacam-t60": Chassis(tracks(4.1, 2.3, 0.26), T60_HULL, replace(_TACAM, x=-0.3)),
    "tacam-r2": replace(PZ35, mount=replace(_TACAM, x=0.7)),
}
