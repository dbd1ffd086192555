"""German half-tracks, armored cars and light vehicles."""

from dataclasses import replace

from cards_data.drawing.families.common import AA_GUNS, bonnet, flak, shield
from cards_data.drawing.families.german_guns import QUAD_FLAK
from cards_data.drawing.families.german_tanks import PZ38
from cards_data.drawing.gear import Gear, half_tracks, tracks, tyre, wheels
from cards_data.drawing.parts import (
    NOTHING,
    Part,
    bench,
    block,
    both,
    doors,
    driver,
    drum,
    grille,
    group,
    guards,
    hatch,
    knob,
    lid,
    locker,
    mesh,
    muffler,
    panel,
    pit,
    plate,
    rack,
    rail,
    seam,
    seat,
    slab,
    spare,
    visor,
)
from cards_data.drawing.plan import Barrel, Casemate, Chassis, Pedestal, Turret, brake


def _spw_nose(x: float, span: float) -> Part:
    """The wings and the faceted engine cover, from the driver's plate at x."""
    y = span / 2
    return group(
        both(
            plate(f"{x - 0.1},-.22 {x + 1.3},-.22 {x + 1.3},.08 {x + 1.15},.18 {x - 0.1},.18", y=y - 0.33),
            knob(x + 1.1, y - 0.36, 0.07),
        ),
        block(f"{x},{y * 0.78} {x + 1.55},{y * 0.42}", (0, 0.16, 0.2)),
        doors(x + 0.25, x + 1.05, 0.62),
    )


_SPW251 = Chassis(
    half_tracks(0.35, 3.9, 2.16, 0.3, 5),
    group(
        _spw_nose(4.25, 2.1), block("0,.6 .9,.93 3.6,.93 4.3,.78", (0.25, 0.22, 0.22)), both(visor(4.18, 0.32, 0.28))
    ),
    post=(3.55, 0),
    well=".32,.39 1.05,.63 3.35,.63",
    inside=both(bench(1.05, 2.1, 0.42), bench(2.2, 3.25, 0.42)),
    over=rail("3.6,-.34 3.76,0 3.6,.34"),
)
_SPW250 = Chassis(
    half_tracks(0.15, 2.75, 1.98, 0.24, 3.75, 0.8),
    group(
        _spw_nose(3.01, 1.95), block("0,.5 .75,.85 2.3,.85 3.05,.72", (0.25, 0.21, 0.22)), both(visor(2.93, 0.3, 0.26))
    ),
    post=(2.3, 0),
    well=".32,.33 .9,.56 2.15,.56",
    inside=group(bench(0.9, 2, -0.33), seat(1.3, 0.28, 0.38)),
    over=rail("2.35,-.32 2.5,0 2.35,.32"),
)
_SCREENS = both(mesh(-0.42, 0.3, 0.3, 0.26))
_TURRET_222 = Turret(
    2.3,
    "-.85,.25 -.45,.68 .25,.68 .78,.25",
    slopes=(0.14, 0.15, 0.16),
    mantlet="-.1,.2 .03,.16",
    guns={"20L": Barrel(1.05, "cone")},
    over=_SCREENS,
)
_TURRET_234 = replace(_TURRET_222, outline="-.85,.4 -.1,.8 .8,.34")
_OPEN_GUNS = {"37L": Barrel(1.1, sleeve=0.5), "75*": Barrel(1, sleeve=0.6), "75L": brake(2.6, 0.9)}
_8RAD = Chassis(
    wheels(2.25, 1, 0.9, 2.25, 3.65, 5),
    group(
        both(
            slab(0.25, 2.85, 0.4, 0.82, r=0.22),
            slab(3.05, 5.65, 0.4, 0.82, r=0.22),
            locker(1.3, 1.85, 0.26, 0.86),
            locker(4.05, 4.6, 0.26, 0.86),
        ),
        block("0,.48 1.9,.92 4.3,.92 5.85,.45", (0.35, 0.22, 0.95)),
        grille(0.6, 1.1, 0.6),
        doors(1.25, 2.1, 0.8),
        lid(5.05, 5.5, 0.5),
        both(visor(4.93, 0.18, 0.2)),
    ),
    Turret(
        3.5,
        "-.85,.35 -.3,.74 .25,.74 .8,.42",
        slopes=(0.15, 0.18, 0.16),
        roof=doors(-0.45, 0.2, 0.7),
        mantlet="-.08,.36 .1,.36",
        guns={"20L": Barrel(1.1, "cone")},
    ),
)
_234 = Chassis(
    wheels(2.36, 1.1, 1, 2.35, 3.7, 5.05, w=0.27),
    group(
        both(slab(0.25, 5.75, 0.42, 0.86, r=0.25), rack(1.2, 4.8, 0.24, 0.92, 0.9), drum(0.3, 0.95, 0.88, 0.22)),
        block("0,.52 1.9,.84 4.4,.84 6,.48", (0.25, 0.14, 1.1)),
        grille(0.4, 0.85, 0.7),
        doors(0.95, 1.55, 0.8),
        grille(1.65, 2.1, 0.9),
        lid(5.15, 5.6, 0.55),
        visor(4.98, 0, 0.4),
    ),
    Turret(
        3.55,
        "-.95,.4 -.35,.82 .3,.78 .85,.4",
        slopes=(0.16, 0.2, 0.15),
        r=0.4,
        roof=both(hatch(-0.22, 0.29, 0.24)),
        mantlet="-.1,.36 .12,.32 .5,.1",
        guns={"50L": brake(2.4)},
    ),
)


def _tractor(length: float, span: float, rows: int) -> Chassis:
    """An open half-track with rows of seats."""
    dash, side = length - 1.75, span * 0.37
    hull = group(
        guards(0.9, dash - 0.7, span - 0.26, 0.2),
        bonnet(dash, length, span - 0.1, length - 0.85),
        slab(0, dash + 0.1, side * 2 + 0.14, r=0.1),
        visor(dash - 0.02, 0, side * 2 - 0.1),
        rack(0.1, dash - rows * 1.05 - 0.25, side * 2 - 0.1, 0, 0.3),
    )
    seats = (seat(dash - 0.85 - 1.05 * n, 0, side * 2 - 0.16) for n in range(rows))
    return Chassis(
        half_tracks(0.1, dash - 0.2, span, 0.34, length - 0.85, 1),
        hull,
        well=f"{dash - rows * 1.05 - 0.15},{side} {dash - 0.12},{side}",
        inside=group(*seats, driver(dash - 0.85, -side / 2)),
    )


def _flak_tractor(length: float, span: float, gun: Pedestal) -> Chassis:
    """The same, with a gun platform in place of the passengers."""
    base, end = _tractor(length, span, 1), length - 3
    deck = group(slab(0, end, span - 0.3), both(rack(0.08, end - 0.08, 0.14, span / 2 - 0.3, 0.5)))
    return replace(base, hull=group(base.hull, deck), mount=gun)


FAMILIES = {
    "spw250": _SPW250,
    "spw250-gun": replace(_SPW250, mount=Pedestal(2.2, shield(1.2), guns=_OPEN_GUNS), over=NOTHING, post=None),
    "spw250-9": replace(_SPW250, mount=replace(_TURRET_222, x=1.45), well="", over=NOTHING, post=None),
    "spw251": _SPW251,
    "spw251-gun": replace(_SPW251, mount=Pedestal(3.25, shield(1.45, 0.5), guns=_OPEN_GUNS), over=NOTHING, post=None),
    "spw251-21": replace(
        _SPW251,
        mount=Pedestal(2.4, shield(1.1, 0.5), guns={"20L": Barrel(1.2, places=(-0.17, 0, 0.17))}),
        over=NOTHING,
        post=None,
    ),
    "psw222": Chassis(
        wheels(1.95, 0.92, 1, 3.8),
        group(
            both(slab(0.4, 1.6, 0.34, 0.73, r=0.14), slab(3.2, 4.4, 0.34, 0.73, r=0.14), knob(4.3, 0.6, 0.08)),
            block("0,.35 1.75,.9 2.9,.9 4.8,.38", (0.3, 0.22, 0.4)),
            mesh(1, 1.4, 0.7),
            doors(0.45, 0.9, 0.5),
            seam("3.45,-.56 3.45,.56"),
            both(visor(3.38, 0.24, 0.28)),
            panel(3.7, 4.2, 0.5),
        ),
        _TURRET_222,
    ),
    "psw231-6": Chassis(
        wheels(1.9, 0.85, 0.85, 1.8, 4.7),
        group(
            both(slab(0.3, 2.35, 0.36, 0.7, r=0.2), slab(3.9, 5.25, 0.36, 0.7, r=0.2)),
            block("3.4,.7 5.57,.35", (0, 0.16, 0.2)),
            doors(3.9, 5, 0.5),
            block("0,.45 .9,.85 2.9,.85 3.6,.68", (0.35, 0.18, 0.3)),
            doors(2.6, 3.15, 0.7),
            both(visor(3.42, 0.25)),
        ),
        Turret(
            1.65,
            "-.75,.3 -.3,.68 .3,.64 .72,.4",
            slopes=(0.14, 0.15, 0.12),
            r=0.3,
            roof=doors(-0.4, 0.2, 0.65),
            guns={"20L": Barrel(1.1, "cone")},
        ),
    ),
    "armored-car-8": _8RAD,
    "psw232": replace(
        _8RAD,
        over=group(
            rail("2.6,.75 .6,.75 .6,-.75 4.6,-.75 4.6,.75 2.6,.75", 0.6),
            both(seam(".66,.26 4.54,.26")),
            rail("1.2,-.75 1.2,.75"),
            rail("3.5,-.75 3.5,.75"),
        ),
    ),
    "psw233": replace(_8RAD, mount=Casemate(0, "2.35,.8 4.2,.8 4.7,.6", guns=_OPEN_GUNS, root=(4.6, 0.18))),
    "puma": _234,
    "psw234-1": replace(_234, mount=replace(_TURRET_234, x=3.55)),
    "psw234-gun": replace(
        _234,
        mount=Pedestal(3.95, shield(1.5, 0.6), guns=_OPEN_GUNS),
        well="2.3,.66 4.4,.66",
        inside=both(rack(2.42, 3, 0.22, 0.48, 0.1)),
    ),
    "sdkfz7": _tractor(6.85, 2.4, 3),
    "sdkfz11": _tractor(5.5, 2.05, 2),
    "sdkfz7-flak": _flak_tractor(6.55, 2.35, flak(1.9, {**AA_GUNS, "20L": QUAD_FLAK}, 1.9)),
    "sdkfz10-flak": _flak_tractor(4.9, 1.9, flak(1.1, AA_GUNS, 1.2)),
    "kettenkrad": Chassis(
        Gear("half-tracks", group(tracks(1.9, 1, 0.17, 0.1).draw, tyre(2.67, 0, 0.66, 0.11))),
        group(
            slab(2.15, 2.75, 0.16, r=0.07),
            plate("0,.34 1.9,.34 2.25,.12"),
            grille(0.62, 1.05, 0.5),
            slab(0.08, 0.5, 0.6, 0, "shade", 0.06),
            pit("1.12,.25 1.9,.25"),
            plate("1.2,.15 1.42,.13 1.56,.03", r=0.1),
            rail("1.7,-.36 2,-.2 2,.2 1.7,.36", 0.1),
            rail("2,0 2.3,0"),
            knob(2.35, 0, 0.07),
        ),
    ),
    "kuebelwagen": Chassis(
        wheels(1.62, 0.7, 0.7, 3.1, w=0.17),
        group(
            both(slab(0.2, 1.15, 0.26, 0.63, r=0.15), slab(2.55, 3.55, 0.28, 0.62, r=0.2), knob(3.35, 0.62, 0.07)),
            block("0,.52 .8,.66 2.6,.66 3.74,.42", (0.2, 0.04, 0.1)),
            grille(0.55, 0.75, 0.8),
            visor(2.56, 0, 1.2),
            spare(3.15, 0, 0.34),
            slab(0.8, 0.98, 1.4, 0, "shade", 0.06),
        ),
        post=(1.5, 0.3),
        well="1,.57 2.48,.57",
        inside=group(seat(1.32, 0, 1), driver(1.98, -0.27), seat(1.98, 0.29)),
    ),
    "schwimmwagen": Chassis(
        wheels(1.52, 0.7, 0.85, 2.85, w=0.2),
        group(
            plate(".1,.3 .4,.7 3.1,.7 3.83,.2", r=0.6),
            plate(".3,.25 .6,.55 3,.55 3.6,.15", r=0.5, fine=True),
            muffler(0.72, 0.9, 0, 0.16),
            slab(0, 0.45, 0.12, 0, "shade"),
            slab(0.3, 0.36, 0.36, 0, "dark", 0.03),
            visor(2.56, 0, 1.05),
            spare(3.05, 0, 0.34),
            both(knob(3.2, 0.48, 0.07)),
        ),
        well="1,.5 2.48,.5",
        inside=group(seat(1.32, 0, 0.88), driver(1.98, -0.22), seat(1.98, 0.26)),
    ),
    "aufklaerer38": replace(PZ38, mount=replace(_TURRET_234, x=2.65)),
}
