"""American tanks."""

from dataclasses import replace

from cards_data.drawing.families.common import shield
from cards_data.drawing.gear import tracks
from cards_data.drawing.parts import (
    at,
    block,
    both,
    cupola,
    doors,
    drum,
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
    plate,
    rail,
    rivets,
    rod,
    scope,
    seat,
    shovel,
    slab,
    vent,
    visor,
)
from cards_data.drawing.plan import Barrel, Casemate, Chassis, Guns, Pedestal, Turret, brake

STUART_GEAR = tracks(4.45, 2.24, 0.3)
_37MM: Guns = {"37LL": Barrel(1.35, sleeve=0.3), "flamethrower": 0.7}
STUART_HULL = group(
    block(".05,.78 4.4,.78", (0.25, 0, 0.35)),
    guards(0.4, 3.9, 2.08, 0.28),
    plate(".3,.8 1.3,.8 1.55,1.04 3.2,1.04 3.45,.8"),
    mesh(1.2, 1.62, 1),
    doors(0.45, 1.1, 1.3),
    both(vent(1.3, 0.92), panel(3.3, 3.52, 0.5, 0.36, "shade"), knob(3.75, 0.92, 0.08), locker(0.5, 1.05, 0.26, 0.94)),
    both(rivets(1.65, 3.15, 0.95, 9)),
)
M5_HULL = group(
    block(".05,1 3.7,1 4.35,.76", (0.2, 0.04, 0.85)),
    both(lid(3, 3.45, 0.5, 0.45, 0.1), scope(3.25, 0.45), knob(3.85, 0.8, 0.07)),
    grille(1.1, 1.5, 1.3),
    both(lid(0.35, 1, 0.65, 0.36), vent(1.3, 0.82, 0.09)),
)
_M5_TURRET = Turret(
    2.3,
    "-1.15,.48 -.3,.68 .3,.72 .68,.4",
    slopes=(0.06, 0.06, 0.2),
    r=0.14,
    roof=both(lid(-0.55, 0.02, 0.48, 0.29), scope(0.25, 0.3)),
    mantlet="-.1,.4 .13,.38",
    guns=_37MM,
)
_M3A3_HULL = group(
    block(".05,1.08 3.7,1.08 4.4,.76", (0.25, 0.2, 0.85)),
    both(lid(3.05, 3.5, 0.48, 0.4, 0.1), scope(3.3, 0.4), knob(0.9, 0.6, 0.08)),
    mesh(1.1, 1.5, 1),
    panel(0.4, 1, 0.8),
)

M4_GEAR = tracks(5.84, 2.66, 0.42)
M4_NOSE = group(
    slab(4.9, 5.72, 1.72, 0, "shade", 0.2), both(slab(5.3, 5.8, 0.26, 0.74, "shade", 0.1)), panel(5.28, 5.38, 1.72)
)
RADIAL_DECK = group(
    lid(0.4, 1, 1.35),
    lid(1.05, 1.5, 1.35),
    mesh(1.55, 2.2, 1.15),
    slab(1.7, 2.2, 0.85, r=0.1),
    both(vent(1.95, 0.88, 0.11), vent(1.6, 0.88, 0.11)),
    shovel(0.4, 0.95),
    rod(0.4, -0.95, 1),
)
_GRILLE_DECK = group(
    panel(0.35, 0.8, 1.5),
    both(louvres(0.88, 2.05, 0.66, 0.35), vent(1.95, 0.92, 0.11), vent(1.6, 0.92, 0.11)),
    shovel(0.4, 0.98),
    rod(0.4, -0.98, 1),
)
_HOODS = both(
    slab(4.15, 4.95, 0.56, 0.53, r=0.14),
    plate(oval(0.52, 0.4, 4.48), r=1, y=0.53, fine=True),
    scope(4.5, 0.53),
    knob(5.05, 1, 0.07),
)
_BIG_HATCHES = both(at(4.5, 0.52, plate(oval(0.68, 0.48), r=1, fine=True), scope(0, 0), angle=-35), knob(5.15, 1, 0.07))
_WELDED = group(M4_NOSE, block(".1,1.22 4.85,1.22 5.3,.86", (0.2, 0, 0.85)))
_WELDED_LATE = group(M4_NOSE, block(".1,1.22 5.05,1.22 5.35,.86", (0.2, 0, 0.45)))
_CAST = group(M4_NOSE, block(".05,.95 .6,1.25 4.5,1.25 5.4,.95", (0.22, 0.2, 0.6), 0.55))
M4A3_HULL = group(_WELDED_LATE, _GRILLE_DECK, _BIG_HATCHES)
_M4_TURRET = Turret(
    3.12,
    "-1.3,.42 -.85,.72 -.1,1.02 .55,.88 .95,.45",
    slopes=(0.12, 0.18, 0.16),
    r=0.5,
    roof=group(cupola(-0.3, 0.36, 0.39), scope(0.3, -0.42), scope(0.42, 0.4), vent(0.25, 0)),
    mantlet="-.15,.48 .12,.46 .2,.2 .32,.16",
    guns={"75": 1.85, "105": Barrel(1.3, sleeve=0.4), "flamethrower": 1.8, "76L": 3.2},
)
_LOADER = plate(oval(0.55, 0.4, -0.3), r=1, y=-0.42, fine=True)
_M4_LATE = replace(
    _M4_TURRET, roof=group(cupola(-0.3, 0.36, 0.39, 6), _LOADER, scope(0.3, -0.42), scope(0.42, 0.4), vent(0.25, 0))
)
_T23 = Turret(
    3.12,
    "-1.6,.5 -.8,.85 0,1.1 .6,.95 1.02,.6",
    slopes=(0.1, 0.16, 0.12),
    r=0.35,
    roof=group(cupola(-0.3, 0.45, 0.39, 6), cupola(-0.25, -0.44, 0.36), both(scope(0.45, 0.45))),
    mantlet="-.1,.62 .22,.6",
    guns={"76L": Barrel(3.2, "collar"), "75": 1.8},
)
_FIREFLY = replace(
    _M4_TURRET,
    roof=group(cupola(-0.3, 0.36, 0.39), lid(-0.55, -0.02, 0.42, -0.42), scope(0.3, -0.42), scope(0.42, 0.4)),
    guns={"76LL": Barrel(3.5, "ball")},
    under=slab(-1.75, -1.1, 1.05),
)
_M4 = Chassis(M4_GEAR, group(_WELDED, RADIAL_DECK, _HOODS), _M4_TURRET, bow=(5.1, 0.55), post=(2.2, -0.1))
_M4A1 = replace(_M4, hull=group(_CAST, at(0.12, 0, RADIAL_DECK, scale=0.93), _HOODS))
_M4A2 = replace(_M4, hull=group(_WELDED, _GRILLE_DECK, _HOODS))
_M4A3 = replace(_M4, hull=M4A3_HULL, mount=_M4_LATE, post=(2.2, -0.05))
_M4A4 = replace(
    _M4,
    gear=tracks(5.84, 2.66, 0.42, -0.25),
    hull=group(
        M4_NOSE,
        block("-.2,1.22 4.85,1.22 5.3,.86", (0.2, 0, 0.85)),
        lid(0.2, 1.15, 1.2),
        slab(1.3, 1.6, 0.9, r=0.12),
        grille(1.72, 2.08, 1.3),
        shovel(0.3, 0.95),
        both(knob(1.6, 0.95, 0.09)),
        _HOODS,
    ),
)
HVSS = tracks(5.9, 3.02, 0.58)
_E8 = replace(
    _M4A3,
    gear=HVSS,
    hull=group(guards(0.45, 5.35, 2.72, 0.28), M4A3_HULL),
    mount=replace(_T23, guns={"76L": brake(3.32)}),
)

_M3_HULL = group(
    at(-0.2, 0, M4_NOSE),
    plate(".1,1.24 2.1,1.24 2.1,0"),
    mesh(1.55, 2, 1.1),
    doors(0.35, 1.45, 1.3),
    both(locker(0.3, 1.3, 0.36, 0.98), knob(1.7, 0.9, 0.09)),
    block("2.05,-1.26 4.1,-1.26 4.95,-.8 4.95,.15 4.2,.3 4.1,1.26 2.05,1.26", (0.05, 0.05, 0.4)),
    lid(3, 3.6, 0.5, 0.85),
    visor(4.75, -0.3, 0.34),
    rivets(2.2, 3.9, -1.12, 10),
    rivets(2.2, 3.7, 1.15, 9),
)
_SPONSON = Casemate(
    4.35,
    oval(1.05, 1),
    slopes=(0.1, 0.1, 0.15),
    r=1,
    roof=scope(0, 0),
    mantlet="-.15,.22 .1,.18",
    guns={"75": 1.25},
    y=0.72,
)
_LEE = Chassis(
    tracks(5.64, 2.72, 0.42),
    _M3_HULL,
    Turret(
        3.1,
        oval(1.6, 1.5),
        slopes=(0.12, 0.14, 0.28),
        r=1,
        roof=group(cupola(-0.18, -0.14, 0.42), visor(0.33, -0.14, 0.14)),
        guns=_37MM,
        y=-0.25,
    ),
    others=(_SPONSON,),
)

M24_GEAR = tracks(5.03, 2.95, 0.41)
M24_HULL = group(
    guards(0.35, 4.6, 2.72, 0.4),
    block(".1,1 4.95,1", (0.15, 0, 0.95)),
    panel(4.25, 4.7, 0.8, r=0.12),
    both(lid(3.55, 3.98, 0.52, 0.6, 0.16), knob(4.4, 0.8, 0.07)),
)
_M26_HULL = group(
    guards(0.4, 5.8, 3.22, 0.54),
    block(".1,1.1 6.25,1.1", (0.2, 0, 0.75)),
    both(
        louvres(0.45, 1.25, 0.85, 0.5),
        louvres(1.35, 2.15, 0.85, 0.5),
        lid(4.95, 5.42, 0.52, 0.62, 0.18),
        knob(5.75, 0.9, 0.07),
        locker(2.6, 3.6, 0.4, 1.38),
        locker(3.7, 4.7, 0.4, 1.38),
    ),
    slab(5.1, 5.65, 0.45, r=0.2),
)
_M26 = Chassis(
    tracks(6.33, 3.5, 0.6),
    _M26_HULL,
    Turret(
        3.85,
        "-1.85,.5 -.9,.9 0,1.18 .65,1.02 1.1,.62",
        slopes=(0.12, 0.2, 0.12),
        r=0.45,
        roof=group(
            cupola(-0.35, 0.48, 0.39, 6), lid(-0.5, 0.1, 0.44, -0.5, 0.16), both(scope(0.5, 0.48)), scope(-1.3, 0)
        ),
        mantlet="-.1,.68 .28,.64",
        guns={"90L": brake(3.7), "105": 1.5},
    ),
    bow=(5.85, 0.55),
    post=(2.6, 0),
)

FAMILIES = {
    "stuart": Chassis(
        STUART_GEAR,
        STUART_HULL,
        Turret(
            2.45,
            "-.72,.3 -.35,.7 .3,.68 .7,.38",
            slopes=(0.03, 0.03, 0.2),
            r=0.3,
            roof=both(lid(-0.45, 0.08, 0.42, 0.26, 0.1), scope(0.28, 0.26)),
            mantlet="-.1,.36 .13,.34",
            guns=_37MM,
        ),
        bow=(3.7, 0.42),
    ),
    "stuart-m3a3": Chassis(STUART_GEAR, _M3A3_HULL, _M5_TURRET, bow=(3.9, 0.45)),
    "stuart-m5": Chassis(STUART_GEAR, M5_HULL, _M5_TURRET, bow=(3.85, 0.45)),
    "stuart-recce": Chassis(
        STUART_GEAR,
        _M3A3_HULL,
        bow=(3.9, 0.45),
        post=(2.9, 0),
        well=oval(1.3, 1.3, 2.25),
        well_r=1,
        inside=both(seat(2.15, 0.26, 0.38)),
    ),
    "stuart-gun": Chassis(
        STUART_GEAR,
        _M3A3_HULL,
        Pedestal(
            2.45,
            shield(1.8, 0.9),
            guns={"75L": brake(2.7, 0.9), "20L": Barrel(1.3, "cone", (-0.36, -0.22, 0.22, 0.36))},
        ),
        bow=(3.9, 0.45),
        well=oval(1.3, 1.3, 2.25),
        well_r=1,
    ),
    "locust": Chassis(
        tracks(3.94, 2.2, 0.29),
        group(
            block(".05,.95 3.1,.95 3.85,.75", (0.15, 0.1, 0.9)),
            grille(0.35, 1, 0.7, 0.35),
            panel(0.35, 1, 0.6, -0.4),
            slab(2.75, 3.3, 0.5, -0.4, r=0.06),
            visor(3.25, -0.4),
        ),
        Turret(1.95, "-.9,.35 -.3,.68 .35,.62 .66,.3", r=0.4, roof=both(lid(-0.4, 0.08, 0.4, 0.25, 0.12)), guns=_37MM),
    ),
    "chaffee": Chassis(
        M24_GEAR,
        group(M24_HULL, grille(0.35, 0.8, 1.5), both(louvres(0.9, 1.5, 0.7, 0.42))),
        Turret(
            2.7,
            "-1.3,.55 -.4,1 .35,1 .9,.5",
            slopes=(0.15, 0.24, 0.14),
            r=0.16,
            roof=group(cupola(-0.35, -0.36, 0.36, 6), lid(-0.3, 0.3, 0.46, 0.42, 0.14), scope(0.42, -0.35)),
            mantlet="-.1,.48 .22,.44",
            guns={"75": Barrel(1.95, sleeve=0.45)},
            under=slab(-1.62, -1.2, 0.95),
        ),
        bow=(4.35, 0.62),
    ),
    "lee": _LEE,
    "grant": replace(
        _LEE,
        mount=Turret(
            3.15,
            "-1.25,.4 -.6,.85 .3,.85 .85,.35",
            slopes=(0.15, 0.16, 0.25),
            r=0.5,
            roof=group(cupola(-0.2, -0.15, 0.38), scope(0.25, 0.35)),
            guns=_37MM,
            y=-0.25,
        ),
    ),
    "sherman": _M4,
    "sherman-cast": _M4A1,
    "sherman-a2": _M4A2,
    "sherman-late": _M4A3,
    "sherman-long": _M4A4,
    "sherman-76": replace(_M4A3, mount=_T23, post=(2.2, 0)),
    "sherman-cast-76": replace(
        _M4A1, hull=group(_CAST, at(0.12, 0, RADIAL_DECK, scale=0.93), _BIG_HATCHES), mount=_T23, post=(2.2, 0)
    ),
    "sherman-jumbo": replace(
        _M4A3,
        gear=tracks(5.84, 2.94, 0.52),
        mount=replace(_T23, outline="-1.6,.7 -.6,1.1 .6,1.14 1.05,.8", r=0.3, mantlet="-.1,.74 .3,.74"),
    ),
    "sherman-e8": _E8,
    "sherman-e8-105": replace(_E8, mount=_M4_LATE),
    "firefly": replace(_M4A4, mount=_FIREFLY),
    "firefly-cast": replace(_M4A1, mount=_FIREFLY),
    "sherman-dd": replace(
        _M4A2,
        hull=group(
            both(slab(-0.5, 0, 0.08, 0.45, "shade"), plate("-.55,0 -.6,.3 -.45,.26 -.45,0", "dark", 0.1, 0.45)),
            plate("-.2,1.1 .4,1.48 5.2,1.48 6.5,.3", "shade", 0.6),
            plate("-.08,1 .45,1.36 5.15,1.36 6.3,.25", r=0.55, fine=True),
            _M4A2.hull,
        ),
    ),
    "sherman-roller": replace(
        _M4,
        hull=group(
            both(slab(5.3, 7.3, 0.14, 0.35, "shade")),
            slab(7.1, 7.3, 2.8, 0, "shade"),
            both(*(slab(5.95, 8.45, 0.08, 0.68 + n * 0.18, r=0.03) for n in range(5))),
            _M4.hull,
        ),
    ),
    "m32": Chassis(
        HVSS,
        group(_CAST, RADIAL_DECK, _HOODS, plate("2.3,.85 3.6,.85 4.05,.4", r=0.3)),
        bow=(5.1, 0.55),
        post=(3.6, 0),
        well=oval(1.15, 1.15, 3.1),
        well_r=1,
        over=group(both(plate("5.2,1.22 5.2,1.36 -.5,.1 -.5,-.04")), slab(1.05, 1.17, 0.9), knob(-0.45, 0, 0.16)),
    ),
    "pershing": _M26,
    "patton": replace(
        _M26, hull=group(_M26_HULL, both(drum(0.5, 1.6, 1.38, 0.42), rail("1.6,1.38 1.9,1.38 1.9,.2", 0.2)))
    ),
}
