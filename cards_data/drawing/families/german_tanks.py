"""German tanks, and the Czech ones that served with them."""

from dataclasses import replace

from cards_data.drawing.gear import tracks
from cards_data.drawing.parts import (
    NOTHING,
    Part,
    at,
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
    rack,
    scope,
    seam,
    shovel,
    slab,
    vent,
    visor,
)
from cards_data.drawing.plan import Barrel, Chassis, Turret, brake, twin

PZ1_HULL = group(
    block(".1,.68 4.3,.68", (0.1, 0, 0.3)),
    guards(0.5, 3.8, 1.92, 0.28),
    block(".2,.55 1.75,.72", (0.15, 0.08, 0)),
    grille(0.42, 0.8, 0.5, 0.22),
    both(lid(0.95, 1.55, 0.45, 0.27)),
    muffler(0.12, 0.9),
    lid(3.55, 3.92, 0.7),
    shovel(2.7, 0.86),
    knob(4.1, 0, 0.08),
)
_PZ1 = Chassis(
    tracks(4.42, 2.06, 0.28),
    group(PZ1_HULL, block(oval(1.75, 1.62, 2.55), (0.1, 0.1, 0.1)), lid(2.3, 2.95, 0.28, -0.5), visor(3.37, -0.15)),
    Turret(
        2.5,
        "-.55,.25 -.25,.56 .3,.54 .55,.42",
        slopes=(0.1, 0.1, 0.08),
        r=0.3,
        roof=lid(-0.3, 0.15, 0.6, r=0.15),
        mantlet="-.08,.36 .12,.36",
        guns={"mg": twin(0.5, 0.36)},
        y=0.17,
    ),
)

PZ2_HULL = group(
    block(".1,.8 4.72,.8", (0.1, 0, 0.3)),
    guards(0.45, 4.2, 2.14, 0.3),
    lid(3.85, 4.3, 0.55, -0.3),
    panel(3.9, 4.3, 0.5, 0.38),
    muffler(0.12, 0.9, -0.2),
    locker(2.3, 3.3, 0.28, 0.95),
    shovel(1.3, -0.95),
    both(knob(4.05, 0.95, 0.08)),
)
_PZ2_TURRET = Turret(
    2.7,
    "-.7,.3 -.35,.66 .25,.66 .68,.42",
    slopes=(0.1, 0.13, 0.1),
    roof=cupola(-0.15, 0, 0.32, 8),
    mantlet="-.08,.38 .13,.38",
    guns={"20L": Barrel(1.05, "cone")},
    root=(0.68, -0.14),
    y=-0.08,
)
_PZ2 = Chassis(
    tracks(4.81, 2.28, 0.3),
    group(
        PZ2_HULL,
        block(".22,.78 3.4,.78 3.7,.55", (0.3, 0.05, 0.06)),
        grille(0.6, 1.1, 0.55, -0.38),
        lid(1.25, 1.85, 0.55, -0.38),
        doors(0.65, 1.85, 0.6, 0.35),
        visor(3.67, -0.25, 0.35),
    ),
    _PZ2_TURRET,
)
_FLAME_HEAD = Turret(
    3.85, oval(0.42, 0.42), slopes=(0.05, 0.05, 0.05), r=1, roof=NOTHING, mantlet="0,.05 .05,.05", y=0.95
)

PZ38_GEAR = tracks(4.61, 2.14, 0.29)
PZ38_HULL = group(
    block(".12,.76 4.52,.76", (0.15, 0, 0.22)),
    guards(0.5, 3.95, 2, 0.26),
    lid(3.8, 4.2, 0.55),
    shovel(2.6, 0.9),
    locker(1.9, 3, 0.24, -0.9),
)
PZ38_DECK = group(
    block(".25,.76 1.95,.76", (0.1, 0.12, 0)),
    both(lid(0.85, 1.85, 0.5, 0.33)),
    mesh(0.4, 0.72, 0.8),
    muffler(0.12, 1),
    slab(1.95, 3.6, 1.52),
    visor(3.55, 0.4, 0.3),
    lid(3.28, 3.5, 0.5, -0.35),
)
PZ38 = Chassis(
    PZ38_GEAR,
    group(PZ38_HULL, PZ38_DECK),
    Turret(
        2.6,
        "-.92,.38 -.45,.5 -.15,.68 .35,.66 .68,.42",
        slopes=(0.05, 0.08, 0.06),
        r=0.12,
        roof=group(cupola(-0.12, -0.2, 0.31, 4), scope(0.35, -0.28)),
        guns={"37L": Barrel(1.25, sleeve=0.5)},
    ),
    bow=(3.6, -0.15),
)
PZ35 = Chassis(
    tracks(4.9, 2.06, 0.27),
    group(
        block(".1,.76 4.7,.76", (0.3, 0, 0.45)),
        guards(0.7, 4, 1.92, 0.24),
        block(".5,.72 2.1,.76", (0.15, 0.22, 0)),
        both(lid(0.8, 1.9, 0.42, 0.25)),
        slab(2.1, 3.85, 1.52),
        lid(3.5, 3.78, 0.45, 0.38),
        drum(0.8, 1.8, 0.88, 0.2),
        shovel(1.2, -0.88),
    ),
    Turret(
        2.8,
        "-.9,.35 -.3,.7 .3,.68 .66,.42",
        slopes=(0.07, 0.08, 0.06),
        r=0.3,
        roof=group(cupola(-0.15, -0.2, 0.36, 4), scope(0.25, 0.3)),
        guns={"37": Barrel(1.1, "collar", sleeve=0.7)},
    ),
    bow=(3.85, -0.12),
)

PZ3_GEAR = tracks(5.52, 2.92, 0.4)
PZ3_HULL = group(
    block(".15,.95 5.42,.95", (0, 0, 0.3)),
    guards(0.4, 4.85, 2.64, 0.4),
    both(doors(4.55, 5.02, 0.66, 0.45), knob(5.25, 0.6, 0.08)),
    block(".05,.95 2,.95", (0.2, 0, 0)),
    both(mesh(1.05, 1.95, 0.28, 1.12), lid(0.35, 0.95, 0.62, 0.43), lid(1.1, 1.8, 0.62, 0.43)),
)
_PZ3_TURRET = Turret(
    3.1,
    "-1,.42 -.7,.7 -.1,.93 .15,.93 .92,.56",
    slopes=(0.08, 0.19, 0.1),
    roof=group(cupola(-0.6, 0, 0.39), vent(0.22, 0), both(knob(0.05, 0.48, 0.06))),
    mantlet="-.05,.45 .2,.42",
    guns={
        "37L": Barrel(1.15, sleeve=0.55),
        "50": Barrel(1.4, sleeve=0.55),
        "50L": Barrel(2.28, sleeve=0.55),
        "75*": Barrel(1.05, sleeve=0.65),
        "flamethrower": 1.6,
    },
    under=plate("-1.42,.42 -1.25,.68 -.75,.72", r=0.08),
)
_PZ3 = Chassis(
    PZ3_GEAR,
    group(PZ3_HULL, shovel(2.6, -1.15), locker(3.6, 4.2, 0.26, 1.14), slab(2, 4.4, 1.9), visor(4.34, -0.5, 0.36)),
    _PZ3_TURRET,
    bow=(4.42, 0.52),
)

PZ4_GEAR = tracks(5.92, 2.88, 0.4)
PZ4_HULL = group(
    block(".2,.96 5.82,.96", (0, 0, 0.22)),
    guards(0.4, 5.3, 2.66, 0.4),
    both(lid(5.1, 5.48, 0.48, 0.58)),
    rack(5.1, 5.5, 0.52),
    knob(5.15, -1.17, 0.08),
    muffler(0.14, 1.3, 0.1, 0.28),
    slab(0.3, 2, 2.16),
    both(grille(0.5, 1.85, 0.2, 1.1)),
    lid(0.5, 1.5, 0.72, -0.45),
    lid(0.5, 1.5, 0.72, 0.45),
    louvres(0.7, 1.3, 0.45, 0.45),
)
PZ4_TOP = group(plate("2,1.18 4.4,1.18 4.85,1"), both(lid(4.25, 4.7, 0.44, 0.6, 0.08)), visor(4.82, -0.55, 0.34))
_PZ4_TURRET = Turret(
    3.1,
    "-1.1,.45 -.75,.76 -.05,.96 .2,.96 .98,.55",
    slopes=(0.08, 0.2, 0.1),
    roof=group(cupola(-0.68, 0, 0.4), vent(0.3, 0.1), scope(0.05, -0.48)),
    mantlet="-.05,.38 .18,.36",
    guns={"75*": Barrel(1.05, sleeve=0.65), "75L": brake(2.94, 0.62)},
    under=plate("-1.55,.35 -1.42,.6 -.9,.64", r=0.08),
)
_PZ4 = Chassis(PZ4_GEAR, group(PZ4_HULL, PZ4_TOP), _PZ4_TURRET, bow=(4.87, 0.55))


def _cat_deck(x0: float, x1: float, y: float) -> Part:
    """The engine deck of the Panther and the Tiger II: a round fan between two grilles on each side."""
    x = (x0 + x1) / 2
    return group(
        both(
            louvres(x0, x0 + 0.36, 0.56, y),
            fan(x, y, 0.33),
            louvres(x1 - 0.36, x1, 0.56, y),
            slab(x0 - 0.48, x0 - 0.2, 0.2, 0.3, "shade", 0.08),
            knob(x0 - 0.37, 0.3, 0.05, "dark"),
        ),
        lid(x0 + 0.4, x1 - 0.1, 0.78),
        knob(x - 0.1, 0, 0.14),
        knob(x + 0.35, 0, 0.14),
        knob(x0 + 0.15, 0),
    )


PANTHER_GEAR = tracks(6.8, 3.36, 0.66, 0.15)
PANTHER_HULL = group(
    both(slab(0, 0.35, 0.55, 1.05), slab(5.8, 6.55, 0.62, 1.3, r=0.08)),
    block(".25,1.52 5.9,1.52 6.3,1 6.87,1", (0, 0, 0)),
    plate(".25,1.52 5.9,1.52 6.3,1 6.87,1", "shade"),
    both(seam("5.5,1.2 5.9,1.52")),
    panel(0.27, 5.5, 2.4),
    _cat_deck(0.48, 2.15, 0.84),
)
_PANTHER = Chassis(
    PANTHER_GEAR,
    group(
        PANTHER_HULL,
        both(lid(4.88, 5.35, 0.46, 0.68, 0.14)),
        drum(2.4, 3.9, -1.37, 0.16),
        shovel(3.9, 1.36),
        rack(0.5, 1.6, 0.2, 1.37),
    ),
    Turret(
        3.5,
        "-1.35,.85 -.4,1.17 1,.76",
        slopes=(0.25, 0.3, 0.12),
        roof=group(cupola(-0.55, -0.36, 0.4, 7), vent(-0.5, 0.45), scope(0.4, 0.35)),
        mantlet="-.1,.72 .36,.72",
        guns={"75LL": brake(4.2)},
    ),
    bow=(5.85, 0.6),
)

TIGER_GEAR = tracks(6.3, 3.62, 0.72, 0.1)
TIGER_HULL = group(
    both(slab(0, 0.4, 0.42, 0.45, "shade", 0.18), knob(0.16, 0.45, 0.07, "dark"), slab(5.2, 5.95, 0.64, 1.38)),
    block("5,1.05 6.3,1.05", (0, 0, 0.22)),
    slab(0.3, 5.25, 3.14),
    both(louvres(0.42, 1.15, 0.82, 1.05), louvres(1.28, 1.95, 0.82, 1.05)),
    lid(0.8, 1.85, 1),
    knob(1.35, 0, 0.2),
    panel(0.4, 0.68, 0.9),
)
_TIGER = Chassis(
    TIGER_GEAR,
    group(
        TIGER_HULL,
        both(hatch(4.82, 1, 0.28), cable("2.15,1.25 2.4,1.46 4.3,1.46"), cable("2.15,1.05 2.5,1.34 4.3,1.32")),
        vent(5, 0),
        visor(5.28, -0.6, 0.45),
        at(5.65, -0.45, shovel(0, 0), angle=90),
    ),
    Turret(
        3.25,
        "-1.2,.5 -.55,1.2 .45,1.2 1.2,.86 1.2,.84",
        slopes=(0, 0, 0),
        r=0.8,
        roof=group(
            cupola(-0.35, -0.52, 0.41, 7), lid(-0.45, 0.2, 0.48, 0.55, 0.08), vent(-0.72, 0.2), seam(".5,-1.04 .5,1.04")
        ),
        mantlet="-.08,.84 .2,.84",
        guns={"88L": brake(4, 1.35)},
        under=plate("-1.62,.45 -1.45,.75 -.9,.8", r=0.1),
    ),
    bow=(5.27, 0.62),
)

TIGER2_GEAR = tracks(7.35, 3.72, 0.8, 0.15)
TIGER2_HULL = group(
    both(slab(6.3, 7.1, 0.74, 1.46, r=0.1)),
    plate(".25,1.58 6.45,1.58 6.85,1.02 7.38,1.02", "shade"),
    both(seam("6.1,1.25 6.45,1.58")),
    panel(0.27, 6.1, 2.5),
    _cat_deck(0.48, 2.2, 0.88),
    both(lid(5.5, 5.98, 0.5, 0.7, 0.14), cable("1.2,1.42 4.8,1.42")),
    vent(5.85, 0),
)

FAMILIES = {
    "pz1": _PZ1,
    "pz2": _PZ2,
    "pz2-early": replace(_PZ2, mount=replace(_PZ2_TURRET, roof=group(doors(-0.42, 0.12, 0.6), scope(0.3, 0)))),
    "pz2-flamm": replace(
        _PZ2,
        mount=Turret(2.8, oval(1.05, 1.05), roof=hatch(-0.05, 0), guns={"flamethrower": 0.4}),
        others=(_FLAME_HEAD, replace(_FLAME_HEAD, y=-0.95)),
    ),
    "luchs": Chassis(
        tracks(4.63, 2.48, 0.36),
        group(
            block(".1,.85 4.55,.85", (0, 0, 0.3)),
            guards(0.4, 4.05, 2.28, 0.32),
            slab(0.15, 3.8, 1.8),
            both(mesh(0.3, 1.3, 0.4, 0.6), visor(3.75, 0.42, 0.3), locker(1.6, 2.7, 0.26, 1.05)),
            lid(0.35, 1.3, 0.6),
            rack(3.95, 4.2, 1.2),
        ),
        Turret(
            2.55,
            "-.9,.58 -.2,.8 .75,.52",
            slopes=(0.1, 0.14, 0.1),
            roof=group(hatch(-0.35, -0.25, 0.27), knob(-0.2, 0.35)),
            mantlet="-.05,.42 .14,.42",
            guns={"20L": Barrel(1.25, "cone")},
        ),
    ),
    "pz35": PZ35,
    "pz38": PZ38,
    "pz3": _PZ3,
    "pz3-skirts": _PZ3,
    "pz4": _PZ4,
    "pz4-early": replace(
        _PZ4,
        mount=replace(
            _PZ4_TURRET, under=NOTHING, roof=group(cupola(-0.78, 0, 0.4), panel(0.15, 0.45, 0.3), both(scope(0, 0.48)))
        ),
    ),
    "pz4-skirts": _PZ4,
    "panther": _PANTHER,
    "tiger": _TIGER,
    "tiger2": Chassis(
        TIGER2_GEAR,
        TIGER2_HULL,
        Turret(
            3.8,
            "-2,.72 -.35,1.28 .3,1.28 1.5,.64",
            slopes=(0.25, 0.3, 0.12),
            roof=group(
                cupola(-0.3, -0.46, 0.41, 7),
                lid(-0.6, 0, 0.48, 0.5),
                vent(0.25, 0),
                panel(-1.5, -1.1, 0.5),
                scope(0.5, 0.45),
            ),
            mantlet="-.05,.42 .2,.4 .4,.2 .75,.17",
            guns={"88LL": brake(4.99, 1.9)},
        ),
        bow=(6.5, 0.62),
    ),
}
