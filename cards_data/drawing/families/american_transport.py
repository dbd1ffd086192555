"""American half-tracks, armored cars and trucks."""

from dataclasses import replace

from cards_data.drawing.families.common import lorry, open_cab
from cards_data.drawing.gear import Gear, tracks, tyre, wheels
from cards_data.drawing.parts import (
    Part,
    at,
    bench,
    block,
    both,
    driver,
    grille,
    group,
    knob,
    lid,
    locker,
    louvres,
    muffler,
    oval,
    panel,
    pit,
    planks,
    plate,
    rack,
    rail,
    seam,
    seat,
    slab,
    spare,
    visor,
)
from cards_data.drawing.plan import Barrel, Chassis, Pedestal, Turret


def _white_nose(x: float) -> Part:
    """The armored bonnet of the scout car and the half-tracks, with its unditching roller."""
    return group(
        both(slab(x + 1.3, x + 1.55, 0.09, 0.38, "shade")),
        slab(x + 1.5, x + 1.62, 1.8, 0, "shade"),
        muffler(x + 1.75, 0.85, 0, 0.3),
        both(slab(x - 0.1, x + 1.45, 0.42, 0.72, r=0.25), knob(x + 1.2, 0.68, 0.08)),
        block(f"{x},.66 {x + 1.45},.48", (0, 0.06, 0.1)),
        seam(f"{x},0 {x + 1.35},0"),
        both(seam(f"{x},.35 {x + 1.35},.25")),
    )


_M3 = Chassis(
    Gear("half-tracks", group(tracks(2.95, 2.24, 0.32, 0.25).draw, wheels(2.06, 1, 5.1).draw)),
    group(_white_nose(4.3), block("0,.96 3.1,.96 4.15,.9 4.4,.7", (0, 0, 0.22)), both(visor(4.28, 0.34, 0.3))),
    post=(2.5, 0),
    well=".07,.89 3.1,.89 4.05,.83",
    inside=group(both(bench(0.25, 2.75, 0.62, 0.38)), driver(3.4, -0.45), seat(3.4, 0.45), seam("3,-.89 3,.89")),
)
_CAB = group(driver(3.4, -0.45), seat(3.4, 0.45), seam("3,-.89 3,.89"))
_QUAD = Pedestal(
    1.5,
    ".45,0 .45,.3 .55,.28 .6,0",
    guns={"12.7": Barrel(1.1, places=(-0.62, -0.46, 0.46, 0.62))},
    root=(0.35, 0),
    under=group(knob(0, 0, 0.68), seat(0, 0)),
    over=both(slab(-0.25, 0.15, 0.2, 0.8, r=0.06)),
)
_M8_GEAR = wheels(2.5, 1, 0.8, 2.05, 4.1, w=0.26)
_M8_HULL = group(
    both(slab(0.1, 2.75, 0.42, 0.96, r=0.1), slab(3.35, 4.8, 0.42, 0.96, r=0.1), locker(2.8, 3.3, 0.36, 0.98)),
    block("0,.78 3.9,.85 5,.5", (0.12, 0.08, 0.9)),
    both(grille(0.3, 0.55, 0.6, 0.35), lid(0.65, 1.6, 0.6, 0.35), lid(3.62, 4.05, 0.5, 0.3), knob(4.55, 0.42, 0.07)),
)
_GMC = lorry(6.85, 2.24, 3.75, 1.2, 2.32, 5.95, top=open_cab(3.85, 5.05, 1.7))

FAMILIES = {
    "m3-half-track": _M3,
    "m3a1-half-track": replace(
        _M3, post=(3.75, 0.45), over=group(slab(3, 4.15, 1.1, 0.42, r=0.4), pit(oval(0.9, 0.9, 3.57), 1, 0.42))
    ),
    "m3-gun": replace(
        _M3,
        inside=group(_CAB, locker(0.2, 0.6, 1.6)),
        post=None,
        mount=Pedestal(
            2.65,
            ".3,0 .25,.45 .05,.78 -.55,.82 -.55,.9 .2,.88 .6,.32",
            guns={
                "75": Barrel(1.75, "collar", sleeve=1.2),
                "75*": Barrel(0.8, sleeve=0.7),
                "105": Barrel(1.5, sleeve=1.2),
                "57LL": 2.2,
            },
        ),
    ),
    "m16": replace(_M3, inside=group(_CAB, rack(0.2, 0.5, 1.5)), post=None, mount=_QUAD),
    "m15": replace(
        _M3,
        inside=_CAB,
        post=None,
        mount=Turret(
            1.45,
            "-1.1,.8 -.6,1.12 .6,1.12 1.15,.6",
            slopes=(0, 0.03, 0.15),
            guns={"37L": 1.5, "40L": Barrel(2, "cone")},
            backless=True,
            over=both(seat(-0.2, 0.65), slab(0.3, 1.9, 0.03, 0.3, "dark")),
        ),
    ),
    "scout-m3": Chassis(
        wheels(2.03, 0.95, 1.2, 4.53),
        group(_white_nose(3.72), block("0,.92 2.6,.92 3.6,.86 3.82,.68", (0, 0, 0.22)), both(visor(3.7, 0.34, 0.3))),
        post=(2.3, 0),
        well=".07,.85 2.6,.85 3.5,.79",
        inside=group(
            both(seat(0.6, 0.45), seat(1.25, 0.45), seat(1.9, 0.45)),
            driver(2.85, -0.42),
            seat(2.85, 0.42),
            rail("2.4,-.76 .18,-.76 .18,.76 2.4,.76", 0.25),
        ),
    ),
    "greyhound": Chassis(
        _M8_GEAR,
        _M8_HULL,
        Turret(
            2.65,
            "-.85,.35 -.35,.82 .35,.8 .8,.35",
            slopes=(0.12, 0.12, 0.5),
            r=0.5,
            mantlet="-.2,.34 .1,.3",
            guns={"37LL": 1.4},
            over=both(at(-0.25, 0.36, seat(0, 0), scale=0.65)),
        ),
    ),
    "m20": Chassis(
        _M8_GEAR,
        group(_M8_HULL, block("1.7,.9 3.55,.9", (0.1, 0.1, 0.12))),
        post=(3.1, 0),
        well="1.86,.74 3.37,.74",
        inside=group(
            both(bench(2, 3.2, 0.55, 0.26)), rail("2.6,.52 3.12,.52 3.12,-.52 2.08,-.52 2.08,.52 2.6,.52", 0.5)
        ),
    ),
    "jeep": Chassis(
        wheels(1.57, 0.75, 0.78, 2.82, w=0.17),
        group(
            tyre(0.05, 0.25, 0.18, 0.72),
            slab(0, 0.16, 0.34, -0.4),
            both(slab(3, 3.3, 0.07, 0.36, "shade")),
            slab(3.28, 3.36, 1.4, 0, "shade"),
            both(plate("2.2,-.17 3.08,-.17 3.08,.13 2.45,.17 2.2,.17", y=0.55)),
            block("2.15,.52 3.12,.4", (0, 0.05, 0.03), 0.05),
            seam("2.3,0 3.08,0"),
            plate(".15,.7 2.05,.7 2.25,.55", r=0.06),
            slab(2.08, 2.2, 1.36),
            both(visor(2.14, 0.32, 0.54)),
        ),
        Pedestal(0.85, guns={"105": Barrel(2.1, tail=1.3)}),
        post=(1.05, 0),
        well=".22,.63 2,.63",
        inside=group(both(panel(0.3, 1.1, 0.2, 0.52)), seat(0.55, 0, 0.8), driver(1.42, -0.3), seat(1.42, 0.32)),
    ),
    "gpa": Chassis(
        wheels(1.68, 0.75, 1.2, 3.35, w=0.17),
        group(
            plate("0,.55 .4,.78 3.6,.78 4.62,.35", r=0.4),
            spare(0.55, 0, 0.36),
            lid(3.15, 3.8, 0.8),
            grille(2.92, 3.08, 0.8),
            panel(4, 4.2, 0.9),
            knob(4.38, 0, 0.07),
            visor(2.8, 0, 1.3),
        ),
        well="1.05,.62 2.72,.62",
        inside=group(seat(1.4, 0, 1.05), driver(2.15, -0.3), seat(2.15, 0.32)),
    ),
    "dodge": replace(
        lorry(4.3, 2.08, 1.95, 1, 3.5, top=group(open_cab(1.95, 3.05, 1.75), tyre(2.45, -0.98, 0.88, 0.22))),
        post=(1.6, 0),
    ),
    "gmc": replace(_GMC, hull=group(_GMC.hull, rack(6.58, 6.66, 1.5))),
    "dukw": Chassis(
        wheels(2.54, 1.05, 2.2, 3.3, 6.9),
        group(
            plate("0,.9 .5,1.18 7.6,1.18 9.45,.65", r=0.5),
            spare(0.85, -0.5, 0.48),
            lid(0.5, 1.2, 0.6, 0.55),
            lid(7.1, 8.1, 1.1),
            lid(8.25, 8.8, 0.8),
            rail("8.5,-.9 9.05,0 8.5,.9"),
            both(louvres(6.9, 7.7, 0.2, 0.85)),
            open_cab(5.5, 6.8, 1.9),
        ),
        post=(6, 0.5),
        well="1.6,1.02 5.35,1.02",
        inside=planks(1.65, 5.35, 1.97, 0.035),
    ),
}
