"""British carriers, armored cars and gun tractors."""

from dataclasses import replace

from cards_data.drawing.families.common import wings
from cards_data.drawing.gear import tracks, tyre, wheels
from cards_data.drawing.parts import (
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
    locker,
    louvres,
    oval,
    panel,
    pit,
    planks,
    plate,
    rack,
    scope,
    seam,
    seat,
    slab,
    spare,
    visor,
)
from cards_data.drawing.plan import Barrel, Chassis, Guns, Turret, brake, twin

_GUNS: Guns = {
    "40L": Barrel(1.55, sleeve=0.35),
    "57L": 2.1,
    "75": brake(2.2),
    "15": 1.3,
    "37LL": 1.4,
    "76*": 1.1,
    "12.7": twin(1.1, 0.4),
    "mg8": Barrel(0.8, places=(-0.24, -0.08, 0.08, 0.24)),
}

_CARRIER = Chassis(
    tracks(3.6, 2.06, 0.24, 0.1),
    group(
        guards(0.4, 3.35, 1.88, 0.24, 0.12),
        block("2.6,.72 3.65,.66", (0, 0, 0.45)),
        slab(0, 0.3, 1.5),
        plate(".25,.86 2.75,.86 2.95,.6 2.95,0 3.3,-.15 3.3,-.6 2.75,-.86 .25,-.86"),
        knob(3.2, 0.45, 0.08),
    ),
    bow=(3.28, -0.38),
    post=(1.95, 0),
    well=".32,.79 2.72,.79 2.88,.57 2.88,-.05 3.22,-.2 3.22,-.56 2.72,-.79 .32,-.79",
    inside=group(
        slab(0.32, 1.9, 0.56),
        grille(0.5, 1.15, 0.42),
        panel(1.25, 1.78, 0.42),
        slab(1.9, 1.96, 1.58),
        both(bench(0.55, 1.4, 0.56, 0.3)),
        driver(2.3, 0.4),
        seat(2.4, -0.38),
    ),
)

FAMILIES = {
    "carrier": _CARRIER,
    "dingo": Chassis(
        wheels(1.72, 0.8, 0.6, 2.58, w=0.2),
        group(
            wings(1.78, 0.6, 2.58, size=0.95),
            block("0,.42 1.1,.55", (0.15, 0.06, 0)),
            grille(0.25, 0.85, 0.6),
            slab(2.4, 3.18, 0.95),
            locker(2.85, 3.15, 1),
            block("1,.45 1.45,.78 2.1,.78 2.65,.45", (0.12, 0.14, 0.2)),
        ),
        bow=(2.55, -0.2),
        well="1.18,.33 1.52,.58 2,.58 2.39,.33",
        inside=group(driver(1.7, 0.25), seat(1.65, -0.25)),
    ),
    "daimler-ac": Chassis(
        wheels(2.44, 1.05, 0.7, 3.3, w=0.27),
        group(
            wings(2.44, 0.7, 3.3, size=1.25),
            tyre(2, -1.05, 1, 0.24),
            locker(1.5, 2.5, 0.3, 1),
            block("0,.55 1.3,.88 2.7,.88 3.96,.5", (0.2, 0.1, 0.7)),
            grille(0.3, 0.95, 0.8),
            lid(2.95, 3.3, 0.5),
            both(knob(3.65, 0.9, 0.08)),
        ),
        Turret(
            2.05,
            "-.85,.4 -.4,.72 .4,.72 .72,.45",
            slopes=(0.08, 0.1, 0.14),
            r=0.1,
            roof=lid(-0.55, 0.05, 0.85),
            mantlet="-.1,.34 .25,.3",
            guns=_GUNS,
        ),
    ),
    "humber-ac": Chassis(
        wheels(2.19, 1.05, 0.95, 3.55, w=0.27),
        group(
            wings(2.19, 0.95, 3.55, size=1.3, r=0.3),
            block("0,.5 1.5,.85 3.1,.85 4.57,.5", (0.25, 0.14, 0.9)),
            both(louvres(0.4, 1.3, 0.32, 0.22)),
            slab(3.2, 3.8, 0.6),
            visor(3.72, 0, 0.3),
            both(knob(4, 0.76, 0.08)),
        ),
        Turret(
            2.35,
            "-.85,.45 -.3,.75 .35,.72 .75,.42",
            slopes=(0.12, 0.16, 0.16),
            roof=both(lid(-0.5, 0.05, 0.42, 0.25)),
            guns=_GUNS,
        ),
    ),
    "aec": Chassis(
        wheels(2.7, 1.25, 1, 4.15, w=0.34),
        group(
            wings(2.7, 1, 4.15, size=1.5),
            both(locker(1.9, 3.25, 0.34, 1.05)),
            block("0,.7 1.6,.9 3.8,.9 5.18,.4", (0.2, 0.08, 0.9)),
            both(louvres(0.35, 1.5, 0.5, 0.32)),
            lid(3.85, 4.25, 0.55),
        ),
        Turret(
            2.75,
            "-1.1,.5 -.5,.85 .45,.85 .9,.5",
            slopes=(0.08, 0.1, 0.12),
            r=0.15,
            roof=group(both(lid(-0.65, -0.05, 0.5, 0.32)), knob(0.4, 0)),
            guns=_GUNS,
        ),
    ),
    "staghound": Chassis(
        wheels(2.69, 1.25, 1.15, 4.2, w=0.36),
        group(
            wings(2.66, 1.15, 4.2, size=1.55, r=0.2),
            both(drum(2.1, 3.25, 1.12, 0.42), drum(-0.05, 0.4, 0.45, 0.22)),
            block(".2,.8 2,.95 4,.95 5.45,.65", (0.2, 0.08, 1)),
            both(lid(0.6, 1.7, 0.6, 0.36), visor(4.55, 0.35, 0.34), knob(5.1, 0.55, 0.07)),
        ),
        Turret(
            3,
            "-1.25,.4 -.4,.85 .4,.82 .85,.4",
            slopes=(0.12, 0.14, 0.2),
            r=0.45,
            roof=both(lid(-0.55, 0, 0.46, 0.3, 0.12), scope(0.3, 0.35)),
            mantlet="-.12,.38 .14,.34",
            guns=_GUNS,
        ),
        bow=(4.85, 0.4),
    ),
    "marmon-herrington": Chassis(
        wheels(2.05, 0.95, 1.1, 4.2),
        group(
            wings(2.08, 1.1, 4.2, size=1.25, r=0.3),
            both(rack(1.85, 3.3, 0.16, 0.9, 0.25)),
            block("3.2,.66 5,.42", (0, 0.12, 0.15)),
            doors(3.7, 4.65, 0.6),
            block("0,.62 .7,.86 3,.86 3.5,.64", (0.25, 0.16, 0.3)),
            both(visor(3.35, 0.28)),
        ),
        Turret(
            1.8, oval(1.35, 1.3), slopes=(0.15, 0.15, 0.15), roof=doors(-0.35, 0.2, 0.65), guns={"atr": 1.1, "20L": 1.4}
        ),
    ),
    "rolls-royce": Chassis(
        wheels(1.93, 0.92, 0.9, 4.35, w=0.2),
        group(
            both(slab(1.4, 3.9, 0.26, 0.76, "shade"), slab(3.7, 4.85, 0.3, 0.74, r=0.25), knob(4.8, 0.45, 0.09)),
            slab(0, 1.6, 1.6),
            planks(0.1, 1.5, 0.8),
            both(locker(0.1, 1.4, 0.3, 0.6)),
            block("3,.6 4.75,.4 4.93,0", (0, 0.12, 0.15)),
            doors(3.5, 4.5, 0.5),
            plate("1.4,.4 1.8,.8 2.9,.8 3.3,.55", r=0.3),
        ),
        Turret(2.3, oval(1.5, 1.5), slopes=(0.1, 0.3, 0.25), r=0.25, guns={"atr": 1.1}),
    ),
    "quad": Chassis(
        wheels(2.2, 1.05, 1, 3.5, w=0.27),
        group(
            both(slab(4, 4.4, 0.08, 0.35, "shade")),
            slab(4.38, 4.48, 1.9, 0, "shade"),
            wings(2.2, 3.5, r=0.25),
            block("3.2,.62 4.35,.42", (0, 0.1, 0.12), 0.08),
            seam("3.4,0 4.2,0"),
            block("0,.75 .9,1 2.9,1 3.45,.75", (1.35, 0.14, 0.3)),
            spare(0.75, 0, 0.48),
            lid(1.75, 2.7, 1.1),
            both(visor(3.3, 0.33, 0.52)),
        ),
    ),
    "terrapin": Chassis(
        wheels(2.7, 1.15, 1.4, 2.7, 4, 5.4, w=0.32),
        group(
            plate("0,.95 .4,1.2 6,1.2 7,.7", r=0.25),
            pit(".5,1 2.5,1"),
            pit("4.4,1 6,1 6.4,.7"),
            both(louvres(2.75, 4.1, 0.45, 0.78)),
            slab(2.9, 4.2, 0.9),
            pit("3,.37 4.1,.37"),
            driver(3.45, 0),
        ),
    ),
    "wasp": replace(_CARRIER, over=both(drum(0.42, 1.8, 0.54, 0.46), knob(1.1, 0.54, 0.09))),
    "humber-sc": Chassis(
        wheels(1.92, 0.88, 0.75, 3.05),
        group(
            wings(1.94, 0.75, 3.05, size=1.1),
            block("0,.45 1.3,.8 2.6,.8 3.83,.45", (0.25, 0.18, 0.95)),
            both(louvres(0.35, 1.15, 0.28, 0.19), lid(1.5, 2.3, 0.5, 0.29), visor(3, 0.22), knob(3.45, 0.66, 0.07)),
        ),
        post=(2.5, 0),
    ),
}
