"""Japanese tanks and self-propelled guns."""

from dataclasses import replace

from cards_data.drawing.gear import tracks
from cards_data.drawing.parts import (
    at,
    block,
    both,
    cupola,
    drum,
    grille,
    group,
    guards,
    hatch,
    knob,
    lid,
    louvres,
    mesh,
    oval,
    panel,
    plate,
    rack,
    rail,
    rod,
    seam,
    slab,
    visor,
)
from cards_data.drawing.plan import Barrel, Casemate, Chassis, Turret

_CHI_HA_GEAR = tracks(5.52, 2.33, 0.33)
_CHI_HA_HULL = group(
    guards(0.4, 4.9, 2.16, 0.3),
    block(".1,.82 5.42,.82", (0.4, 0, 0.55)),
    block(".7,.9 2.3,.95 3.9,.95 4.45,.7", (0.1, 0.2, 0.2)),
    grille(0.95, 1.4, 1),
    both(louvres(1.5, 2.25, 0.3, 0.5), mesh(0.45, 1.3, 0.24, 0.98), lid(4.52, 4.85, 0.45, 0.35)),
    lid(1.5, 2.25, 0.55),
    slab(3.95, 4.5, 0.6, 0.4, r=0.3),
    visor(4.38, 0.4),
)
_REAR_MG = rod(-0.65, -0.3, 0.6, 200)
_TANKETTE_TURRET = Turret(1.1, oval(0.9, 0.85), slopes=(0.12, 0.12, 0.12), r=0.3, roof=hatch(-0.03, 0, 0.22), y=0.08)

FAMILIES = {
    "chi-ha": Chassis(
        _CHI_HA_GEAR,
        _CHI_HA_HULL,
        Turret(
            3.15,
            "-.95,.3 -.35,.72 .35,.68 .72,.32",
            slopes=(0.12, 0.13, 0.12),
            r=0.4,
            roof=cupola(-0.15, 0.18, 0.36),
            guns={"57": Barrel(0.75, sleeve=0.4)},
            y=0.17,
            under=_REAR_MG,
            over=rail("-.6,-.7 -.2,-.9 .45,-.82 .88,-.38 .88,.38 .45,.82 -.2,.9 -.6,.7", 0.5),
        ),
        bow=(4.35, -0.4),
    ),
    "shinhoto": Chassis(
        _CHI_HA_GEAR,
        _CHI_HA_HULL,
        Turret(
            3.2,
            "-1.25,.5 -.4,.75 .35,.72 .75,.4",
            slopes=(0.07, 0.1, 0.1),
            r=0.16,
            roof=group(cupola(-0.25, 0.26, 0.34), lid(-0.35, 0.15, 0.36, -0.36), panel(-1.05, -0.7, 0.5)),
            guns={"47L": Barrel(1.6, sleeve=0.5)},
            y=0.12,
            under=at(-0.45, 0, _REAR_MG),
        ),
        bow=(4.35, -0.4),
    ),
    "ho-ni": Chassis(
        _CHI_HA_GEAR,
        _CHI_HA_HULL,
        Casemate(
            0,
            "2.4,.95 3.5,.92 4,.45",
            slopes=(0, 0.1, 0.2),
            guns={"75": Barrel(1.8, sleeve=1), "150*": 0.9},
            backless=True,
        ),
    ),
    "ha-go": Chassis(
        tracks(4.3, 2.06, 0.25),
        group(
            guards(0.35, 3.8, 1.9, 0.24),
            block(".1,.72 4.25,.72", (0.3, 0.03, 0.65)),
            louvres(0.55, 1.5, 0.5, 0.35),
            lid(0.6, 1.4, 0.5, -0.33),
            mesh(0.45, 1.3, 0.22, 0.87),
            both(plate("1.9,-.2 2.1,.2 2.8,.2 3,-.2", "shade", 0.4, 0.76)),
            plate("1.65,.66 3.1,.66 3.3,.55"),
            slab(2.95, 3.55, 0.58, -0.33, r=0.08),
            lid(3, 3.42, 0.46, 0.35, 0.15),
            lid(3.68, 4, 0.6),
        ),
        Turret(
            2.35,
            "-.62,.25 -.25,.56 .28,.52 .58,.25",
            slopes=(0.09, 0.1, 0.1),
            r=0.3,
            roof=cupola(-0.05, 0, 0.3),
            guns={"37": Barrel(0.85, sleeve=0.35)},
            y=-0.15,
            under=rod(-0.3, 0.3, 0.62, 140),
        ),
        bow=(3.55, -0.33),
    ),
    "type89": Chassis(
        tracks(5.75, 2.18, 0.3, 1.35),
        group(
            both(slab(0.6, 1.5, 0.1, 0.5, "shade")),
            rack(0.6, 0.95, 1.1),
            block("1.35,.78 5.6,.78", (0.2, 0.04, 1)),
            guards(1.8, 4.6, 2.02, 0.3),
            both(louvres(1.7, 2.8, 0.4, 0.42)),
            drum(1.8, 2.7, -0.9, 0.2),
            lid(4.8, 5.3, 0.5, -0.35),
            visor(4.75, 0.35, 0.3),
        ),
        Turret(
            3.8,
            "-.85,.3 -.3,.7 .35,.66 .7,.3",
            slopes=(0.13, 0.14, 0.13),
            r=0.4,
            roof=cupola(-0.15, 0.18, 0.3),
            guns={"57*": Barrel(0.7, sleeve=0.35)},
            under=_REAR_MG,
        ),
        bow=(5, -0.35),
    ),
    "type94": Chassis(
        tracks(3.08, 1.62, 0.19),
        group(
            guards(0.3, 2.7, 1.48, 0.18),
            block(".1,.58 3.02,.58", (0.15, 0.06, 0.8)),
            louvres(1.7, 2.3, 0.38, -0.27),
            slab(1.65, 2.25, 0.48, 0.26, r=0.12),
            lid(1.72, 2.1, 0.34, 0.26),
            mesh(1.3, 2, 0.16, -0.68),
            panel(2.45, 2.8, 0.7),
        ),
        _TANKETTE_TURRET,
    ),
    "te-ke": Chassis(
        tracks(3.68, 1.8, 0.2),
        group(
            guards(0.3, 3.25, 1.66, 0.2),
            block(".1,.66 2.7,.68 3.62,.55", (0.3, 0.12, 0.85), 0.15),
            louvres(0.5, 1.25, 0.8),
            mesh(0.4, 1.15, 0.17, 0.76),
            slab(2.4, 2.95, 0.5, -0.22, r=0.16),
            visor(2.86, -0.22),
            panel(3.05, 3.35, 0.7),
        ),
        replace(_TANKETTE_TURRET, x=1.85, y=0, outline=oval(1.1, 1.05), guns={"37": Barrel(0.85, sleeve=0.35)}),
    ),
    "ka-mi": Chassis(
        tracks(6, 2.8, 0.3, 1.2),
        group(
            plate("0,.95 1.3,1.25", r=0.15),
            plate("5.4,1.25 6.5,1.05 7.42,.15", r=0.6),
            seam("5.6,0 7.3,0"),
            both(knob(0.6, 0.55), knob(6.3, 0.5), slab(-0.25, 0.05, 0.05, 0.5, "dark")),
            block("1.35,1.25 5.6,1.25", (0.1, 0.1, 0.6)),
            slab(1.7, 2.8, 1.1, r=0.15),
            mesh(1.85, 2.65, 0.8),
        ),
        Turret(4, oval(1.5, 1.45), slopes=(0.15, 0.15, 0.15), r=1, roof=cupola(-0.1, 0, 0.38), guns={"37L": 1.1}),
        bow=(5.2, -0.55),
    ),
}
