"""British tanks, and the guns built on them."""

from dataclasses import replace

from cards_data.drawing.gear import tracks
from cards_data.drawing.parts import (
    NOTHING,
    at,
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
    muffler,
    oval,
    panel,
    plate,
    rack,
    scope,
    slab,
    vent,
    visor,
)
from cards_data.drawing.plan import Barrel, Casemate, Chassis, Guns, Turret, brake, twin

_GUNS: Guns = {
    "40L": Barrel(1.5, sleeve=0.35),
    "57L": Barrel(2.1, "collar"),
    "75": brake(2.2),
    "76*": 1.3,
    "94*": 0.9,
    "95*": Barrel(1.35, "collar"),
    "200": Barrel(0.75, "collar"),
}
_CRUISER_TURRET = Turret(
    3.4,
    "-1.2,.55 -.5,.8 .45,.8 .85,.5",
    slopes=(0.1, 0.12, 0.3),
    roof=group(doors(-0.85, -0.25, 0.9), scope(0.2, -0.3), knob(0.15, 0.3, 0.1)),
    mantlet="-.15,.32 .14,.28",
    guns=_GUNS,
)
_MG_TURRET = Turret(
    4.7,
    oval(0.78, 0.78),
    slopes=(0.05, 0.05, 0.05),
    r=1,
    roof=hatch(-0.03, 0, 0.2),
    guns={"mg": Barrel(0.6, sleeve=0.5)},
    y=0.62,
)
_A9_HULL = group(
    guards(0.5, 5, 2.34, 0.28),
    block(".1,.92 4.8,.92 5.65,.6", (0.5, 0.04, 0.55)),
    both(louvres(0.8, 2, 0.36, 0.6)),
    lid(0.8, 2, 0.65),
    muffler(0.2, 1.2),
    locker(2.3, 3.6, 0.26, 1.06),
)
_CRUSADER_HULL = group(
    guards(0.45, 5.4, 2.48, 0.32),
    block(".15,.95 5,.95 5.9,.7", (0.3, 0, 0.8)),
    muffler(-0.02, 1.3, 0, 0.42),
    both(
        grille(0.5, 0.85, 0.7, 0.45),
        lid(1, 2.3, 0.45, 0.26),
        louvres(1, 2.3, 0.28, 0.72),
        locker(0.7, 1.5, 0.3, 1.1),
        locker(2.6, 4, 0.28, 1.11),
        knob(5.45, 0.45, 0.08),
    ),
    slab(4.45, 5.1, 0.6, 0.42),
    doors(4.52, 4.98, 0.46, 0.42),
)
_CRUSADER_TURRET = Turret(
    3.45,
    "-1.25,.45 -.1,1.02 .9,.42",
    slopes=(0.2, 0.36, 0.2),
    roof=group(lid(-0.85, -0.25, 0.78), both(scope(0.1, 0.3))),
    mantlet="-.15,.3 .2,.26",
    guns=_GUNS,
    under=slab(-1.6, -1.15, 0.8),
)
_CRUSADER = Chassis(tracks(5.98, 2.64, 0.27), _CRUSADER_HULL, _CRUSADER_TURRET)
_CROMWELL_GEAR = tracks(6.35, 2.9, 0.39)
_CROMWELL_DECK = group(
    grille(0.3, 0.7, 1.7), both(lid(0.85, 1.55, 0.62, 0.55), lid(1.62, 2.3, 0.62, 0.55)), slab(1.5, 2.35, 0.4, r=0.08)
)
_CROMWELL_HULL = group(
    guards(0.45, 5.8, 2.68, 0.38),
    block(".1,1 6.2,1", (0.1, 0, 0.3)),
    _CROMWELL_DECK,
    panel(5.25, 5.35, 2, 0, "shade"),
    doors(4.7, 5.17, 0.6, 0.55),
    lid(4.7, 5.17, 0.5, -0.65),
    both(locker(2.6, 3.5, 0.32, 1.19), locker(3.58, 4.5, 0.32, 1.19), knob(5.7, 0.75, 0.08)),
)
_BOLTS = both(*(knob(x, 0.9, 0.06) for x in (-0.4, 0, 0.4)))
_CROMWELL_TURRET = Turret(
    3.6,
    "-1.1,.6 -.6,.92 .6,.92 .95,.68",
    slopes=(0.07, 0.07, 0.07),
    roof=group(cupola(-0.42, -0.38, 0.38), doors(-0.7, -0.1, 0.48, 0.42), vent(0.45, 0), both(scope(0.4, 0.48))),
    mantlet="-.06,.22 .1,.2",
    guns=_GUNS,
    over=_BOLTS,
)
_CROMWELL = Chassis(_CROMWELL_GEAR, _CROMWELL_HULL, _CROMWELL_TURRET, bow=(5.35, -0.55))

_VALENTINE_GEAR = tracks(5.41, 2.63, 0.36)
_VALENTINE_HULL = group(
    guards(0.5, 4.8, 2.42, 0.4),
    block(".1,.8 5.3,.8", (0.3, 0, 0.75)),
    both(grille(0.5, 1.35, 0.68, 0.38), louvres(1.5, 2.3, 0.5, 0.34), lid(3.95, 4.4, 0.36, 0.34)),
    visor(4.55, 0, 0.34),
    drum(1.4, 2.7, -1.03, 0.28),
    locker(1.2, 2.4, 0.32, 1.04),
    locker(2.5, 3.6, 0.32, 1.04),
    both(knob(4.85, 0.6, 0.08)),
)
_VALENTINE = Chassis(
    _VALENTINE_GEAR,
    _VALENTINE_HULL,
    Turret(
        3.1,
        "-1.05,.35 -.45,.72 .35,.74 .75,.4",
        slopes=(0.08, 0.08, 0.1),
        r=0.35,
        roof=group(doors(-0.5, 0.1, 0.7, r=0.1), scope(0.35, -0.25)),
        mantlet="-.12,.3 .14,.26",
        guns=_GUNS,
    ),
)
_CHURCHILL_HULL = group(
    block(".25,.85 6.85,.85", (0.1, 0, 0.35)),
    guards(1.15, 6.2, 2.58, 0.54),
    both(
        louvres(1.4, 2.9, 0.26, 1.5),
        lid(1, 1.8, 0.6, 0.4),
        lid(1.9, 2.7, 0.6, 0.4),
        doors(5.3, 5.85, 0.5, 0.44),
        panel(0.64, 0.86, 0.6, 0.45, r=0.08),
    ),
    grille(0.38, 0.58, 1.5),
    panel(6, 6.1, 1.6, 0, "shade"),
)
_CHURCHILL_ROOF = group(
    cupola(-0.35, -0.38, 0.37), doors(-0.62, -0.05, 0.48, 0.42), vent(0.35, 0), both(scope(0.45, 0.45))
)
_CHURCHILL_TURRET = Turret(
    4,
    "-1.15,.68 -.5,.95 .55,.95 1,.68",
    slopes=(0.05, 0.06, 0.05),
    r=0.1,
    roof=_CHURCHILL_ROOF,
    mantlet="-.05,.26 .08,.22",
    guns=_GUNS,
    under=slab(-1.52, -1.1, 1.2),
)
_CHURCHILL = Chassis(tracks(7.44, 2.78, 0.56), _CHURCHILL_HULL, _CHURCHILL_TURRET, bow=(6.1, -0.4))

FAMILIES = {
    "mark6": Chassis(
        tracks(3.95, 2.06, 0.24),
        group(
            guards(0.4, 3.45, 1.9, 0.24),
            block(".1,.76 3.85,.76", (0.15, 0.04, 0.9)),
            louvres(2.4, 3.2, 0.5, 0.38),
            lid(2.4, 2.9, 0.48, -0.35),
            drum(1.6, 2.6, 0.87, 0.2),
            locker(0.45, 1.2, 0.24, -0.86),
        ),
        Turret(
            1.45,
            "-.8,.35 -.3,.68 .3,.66 .68,.36",
            slopes=(0.12, 0.14, 0.14),
            r=0.1,
            roof=group(cupola(-0.22, -0.18, 0.28), lid(-0.2, 0.22, 0.28, 0.3)),
            mantlet="-.1,.3 .28,.26",
            guns={
                "mg10": Barrel(0.8, places=(-0.12, 0.12), sleeve=0.65),
                "15": 1.3,
                "mg8": Barrel(0.8, places=(-0.24, -0.08, 0.08, 0.24)),
            },
            y=-0.08,
        ),
    ),
    "tetrarch": Chassis(
        tracks(4.1, 2.3, 0.24),
        group(
            guards(0.35, 3.7, 2.14, 0.24),
            block(".1,.86 4.05,.86", (0.25, 0, 0.8)),
            both(louvres(0.45, 1.2, 0.6, 0.38)),
            slab(3, 3.6, 0.55, r=0.06),
            visor(3.52, 0),
        ),
        Turret(
            2.15,
            "-.85,.4 -.4,.72 .4,.72 .72,.45",
            slopes=(0.05, 0.06, 0.1),
            r=0.1,
            roof=doors(-0.5, 0.1, 0.85),
            mantlet="-.1,.34 .25,.3",
            guns=_GUNS,
        ),
    ),
    "a9": Chassis(
        tracks(5.79, 2.5, 0.3),
        group(_A9_HULL, lid(4.55, 5.1, 0.4)),
        _CRUISER_TURRET,
        others=(_MG_TURRET, replace(_MG_TURRET, y=-0.62)),
    ),
    "a10": Chassis(
        tracks(5.65, 2.52, 0.3),
        group(_A9_HULL, slab(4.3, 5, 1.5), lid(4.4, 4.9, 0.5, -0.35)),
        _CRUISER_TURRET,
        bow=(5, 0.4),
    ),
    "a13": Chassis(
        tracks(6.02, 2.54, 0.26),
        group(
            guards(0.45, 5.4, 2.38, 0.26),
            block(".1,.95 5,.95 5.9,.65", (0.35, 0, 0.8)),
            muffler(0.15, 1.4),
            grille(0.55, 1.1, 1.5),
            both(louvres(1.25, 2.4, 0.3, 0.7)),
            lid(1.3, 2.3, 0.85),
            slab(4.6, 5.3, 0.62),
            doors(4.68, 5.15, 0.48),
        ),
        replace(
            _CRUISER_TURRET,
            x=3.6,
            outline="-1.2,.6 -.6,.98 .35,.98 .85,.5",
            slopes=(0.15, 0.3, 0.25),
            roof=group(cupola(-0.45, -0.2, 0.34), knob(0.2, 0.3, 0.1)),
        ),
    ),
    "crusader": replace(_CRUSADER, others=(replace(_MG_TURRET, x=4.8, y=-0.45, guns={}),)),
    "crusader3": replace(
        _CRUSADER,
        mount=replace(
            _CRUSADER_TURRET,
            outline="-1.25,.45 -.1,1.02 1.05,.5",
            slopes=(0.2, 0.36, 0.06),
            mantlet="-.06,.22 .1,.2",
            roof=group(both(lid(-0.75, -0.15, 0.42, 0.24)), vent(0.45, 0)),
        ),
    ),
    "crusader-aa": replace(
        _CRUSADER,
        mount=Turret(3.45, "-1.1,.5 -.3,.9 .45,.8 1,.35", slopes=(0.3, 0.22, 0.6), guns={"20L": twin(1.35, 0.4)}),
    ),
    "cromwell": _CROMWELL,
    "centaur-dozer": Chassis(
        _CROMWELL_GEAR,
        group(
            _CROMWELL_HULL,
            panel(2.7, 4.5, 1.8),
            block("4.2,.4 5.1,.4", (0.08, 0.08, 0.15), 0, -0.5),
            lid(4.38, 4.85, 0.48, -0.5),
            muffler(3.3, 1, 0, 0.5),
        ),
    ),
    "challenger": Chassis(
        tracks(6.35, 2.9, 0.39, -0.85),
        group(
            guards(-0.4, 1, 2.68, 0.38),
            slab(-0.75, 1, 2),
            _CROMWELL_HULL,
            slab(-0.7, 2.4, 2),
            at(-0.85, 0, _CROMWELL_DECK),
        ),
        Turret(
            3.15,
            "-1.35,.65 -.7,1 .6,1 1.15,.6",
            slopes=(0.05, 0.08, 0.08),
            r=0.2,
            roof=group(both(doors(-0.85, -0.25, 0.5, 0.42)), hatch(0.4, 0.4), vent(0.45, -0.35)),
            guns={"76LL": Barrel(3.05, "ball")},
        ),
    ),
    "comet": replace(
        _CROMWELL,
        gear=tracks(6.45, 3.05, 0.46),
        mount=Turret(
            3.65,
            "-1.55,.62 -.6,1 .5,1 1,.6",
            slopes=(0.05, 0.08, 0.08),
            r=0.16,
            roof=group(
                cupola(-0.45, -0.4, 0.39, 8), doors(-0.7, -0.1, 0.48, 0.45), vent(0.45, 0), both(scope(0.4, 0.5))
            ),
            mantlet="-.1,.5 .22,.42",
            guns={"77L": brake(3)},
            under=slab(-1.9, -1.5, 1.1),
        ),
    ),
    "centurion": Chassis(
        tracks(7.55, 3.38, 0.61),
        group(
            guards(0.4, 7, 3.14, 0.56),
            block(".1,1.05 7.4,1.05", (0.15, 0, 1.05)),
            grille(0.35, 1.2, 1.9),
            rack(1.3, 2.7, 1.9, 0, 0.35),
            both(
                drum(0.7, 1.9, 1.33, 0.36),
                locker(2.3, 3.6, 0.42, 1.33),
                locker(3.7, 5, 0.42, 1.33),
                locker(5.1, 6.1, 0.42, 1.33),
            ),
            doors(5.75, 6.25, 0.65, 0.5),
            rack(6.55, 7, 0.6, -0.45),
        ),
        Turret(
            4.2,
            "-1.7,.65 -.7,1.05 .55,1.08 1.2,.6",
            slopes=(0.1, 0.14, 0.35),
            r=0.3,
            roof=group(cupola(-0.45, 0.45, 0.4, 8), doors(-0.7, -0.05, 0.5, -0.45), both(scope(0.45, 0.45))),
            mantlet="-.15,.52 .2,.45",
            guns={"83LL": Barrel(4.43, "collar")},
            under=both(at(-0.85, 1.12, locker(-0.65, 0.65, 0.42), angle=14), locker(-0.15, 0.55, 0.36, 1.22)),
        ),
    ),
    "matilda1": Chassis(
        tracks(4.85, 2.28, 0.3),
        group(
            both(slab(1, 1.15, 0.4, 0.7, "shade"), slab(3.4, 3.55, 0.4, 0.7, "shade")),
            block(".2,.5 1,.62 3.8,.62 4.6,.45", (0.5, 0.08, 0.6)),
            grille(0.8, 1.3, 0.8),
            lid(1.4, 2.1, 0.75),
            lid(3.45, 3.95, 0.6),
            both(locker(3.8, 4.4, 0.24, 0.66)),
        ),
        Turret(
            2.75,
            oval(1.2, 1.08),
            slopes=(0.12, 0.12, 0.15),
            r=1,
            roof=hatch(-0.08, 0),
            mantlet="-.1,.2 .35,.13",
            guns={"mg": Barrel(0.7, sleeve=0.6)},
        ),
    ),
    "matilda": Chassis(
        tracks(5.61, 2.56, 0.36),
        group(
            guards(1.1, 4.9, 2.4, 0.44, 0.1),
            both(plate("4.7,-.22 5.3,-.1 5.3,.1 4.7,.22", y=0.98)),
            block(".15,.92 4.4,.92 5.5,.5", (0.35, 0.14, 0.95), 0.12),
            muffler(0.15, 1.3),
            both(
                grille(0.6, 1.25, 0.62, 0.35),
                louvres(1.4, 2.35, 0.62, 0.35),
                plate("4.3,-.16 5,-.16 4.85,.16 4.3,.16", y=0.6, fine=True),
                rack(1.5, 4.2, 0.14, 1.05, 0.54),
            ),
            slab(4.15, 4.75, 0.6, r=0.25),
            visor(4.66, 0, 0.25),
        ),
        Turret(
            3.3,
            "-1.08,.35 -.45,.82 .4,.8 .82,.35",
            slopes=(0.14, 0.15, 0.16),
            r=0.55,
            roof=group(cupola(-0.25, -0.24, 0.36), lid(-0.4, 0.1, 0.32, 0.38), scope(0.38, -0.2)),
            mantlet="-.15,.3 .2,.25",
            guns=_GUNS,
        ),
    ),
    "valentine": _VALENTINE,
    "valentine-late": replace(
        _VALENTINE,
        mount=Turret(
            3.1,
            "-1.15,.45 -.45,.75 .45,.75 .9,.45",
            slopes=(0.08, 0.08, 0.1),
            r=0.15,
            roof=group(cupola(-0.3, 0, 0.36), scope(0.4, -0.25)),
            mantlet="-.05,.24 .12,.2",
            guns=_GUNS,
        ),
    ),
    "bishop": Chassis(
        _VALENTINE_GEAR,
        _VALENTINE_HULL,
        Casemate(
            0,
            "1.95,1.05 3.9,1.05 4.25,.8",
            slopes=(0, 0.03, 0.2),
            roof=group(lid(2.3, 3.1, 0.8, -0.3), vent(3.55, 0.5), scope(3.55, -0.5)),
            mantlet="-.2,.25 .3,.2",
            guns={"88": 1.3},
        ),
    ),
    "archer": Chassis(
        _VALENTINE_GEAR,
        _VALENTINE_HULL,
        Casemate(
            4,
            "-1.3,.6 -.5,1.12 .9,1.12 1.3,.55",
            slopes=(0.4, 0.15, 0.2),
            mantlet="-.2,.5 0,.4 .1,0",
            guns={"76LL": Barrel(3.85, "ball", sleeve=1)},
            angle=180,
            over=both(rack(-0.35, 0.4, 0.22, 0.76, 0.11)),
        ),
    ),
    "churchill": _CHURCHILL,
    "churchill-cast": replace(_CHURCHILL, mount=replace(_CHURCHILL_TURRET, slopes=(0.1, 0.15, 0.14), r=0.45)),
    "churchill-1": replace(
        _CHURCHILL,
        hull=group(
            block(".25,.85 6.85,.85", (0.1, 0, 0.35)),
            both(
                louvres(1.4, 2.9, 0.26, 1.5),
                lid(1, 1.8, 0.6, 0.4),
                lid(1.9, 2.7, 0.6, 0.4),
                doors(5.3, 5.85, 0.5, 0.44),
            ),
            grille(0.38, 0.8, 1.5),
        ),
        mount=Turret(
            4,
            "-1.05,.4 -.4,.82 .4,.8 .85,.35",
            slopes=(0.15, 0.16, 0.2),
            r=0.55,
            roof=group(cupola(-0.28, -0.26, 0.33), doors(-0.45, 0.05, 0.34, 0.38)),
            guns=_GUNS,
        ),
        others=(Casemate(6.1, "-.1,.28 .15,.25", slopes=(0, 0, 0), r=0.1, roof=NOTHING, guns={"76*": 1.1}, y=-0.35),),
    ),
}
