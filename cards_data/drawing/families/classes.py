"""Drawings of a class of vehicle, for rare types and for the types that players make."""

from dataclasses import replace

from cards_data.drawing.families.common import (
    AA_GUNS,
    bonnet,
    cab,
    cab_over,
    flak,
    gun_lorry,
    lorry,
    open_cab,
    plain_casemate,
    plain_turret,
    shield,
)
from cards_data.drawing.gear import Gear, half_tracks, tracks, tyre, wheels
from cards_data.drawing.parts import (
    NOTHING,
    at,
    bench,
    block,
    both,
    dome,
    doors,
    driver,
    fan,
    grille,
    group,
    guards,
    hatch,
    knob,
    lid,
    locker,
    muffler,
    oval,
    panel,
    planks,
    plate,
    rail,
    seam,
    seat,
    slab,
    visor,
)
from cards_data.drawing.plan import Casemate, Chassis, Pedestal, Turret, twin


def _tank(length: float, span: float, w: float) -> Chassis:
    half, nose, deck = span / 2 - w * 0.55, length * 0.8, length * 0.3
    hull = group(
        block(f".15,{span / 2 - w} {length - 0.1},{span / 2 - w}", (0.1, 0, 0.3)),
        block(f".2,{half} {nose - 0.3},{half} {nose + 0.1},{half * 0.7}", (0.15, 0.1, 0.25)),
        both(grille(0.5, deck, half * 0.45, half * 0.55)),
        lid(0.5, deck, half * 0.5),
        visor(nose - 0.02, -half * 0.35, 0.3),
        both(knob(length - 0.55, half * 0.5, 0.07)),
        muffler(0.12, half * 1.2),
    )
    return Chassis(tracks(length, span, w), hull, plain_turret(length * 0.55, span), bow=(nose, half * 0.42))


_LIGHT, _MEDIUM = _tank(4.6, 2.2, 0.3), _tank(5.8, 2.75, 0.42)
_TRUCK = lorry(6, 2.25, 3.4, 1.5, 5.1)
_LONG_TRUCK = lorry(7.6, 2.35, 4.6, 1.8, 6.6)
_LIGHT_TRUCK = lorry(4.9, 2, 2.35, 1.05, 4.1)
_GUN_TRUCK = gun_lorry(_TRUCK, flak(1.6, AA_GUNS), planks(0.12, 3.33, 2.02, 0.035), both(locker(2.7, 3.25, 0.5, 0.7)))
_CAR_NOSE = group(
    both(slab(3.2, 4.35, 0.4, 0.74, r=0.25), knob(4.3, 0.5, 0.08)),
    block("2.9,.6 4.55,.4", (0, 0.12, 0.15)),
    doors(3.4, 4.25, 0.55),
)
_ARMORED_CAR = Chassis(
    wheels(2, 0.92, 0.95, 3.75),
    group(
        both(slab(0.35, 1.55, 0.4, 0.74, r=0.25)),
        _CAR_NOSE,
        block("0,.55 1,.85 2.7,.85 3.3,.6", (0.35, 0.14, 0.4)),
        both(visor(3.08, 0.26)),
    ),
    plain_turret(1.75, 2),
    bow=(3.1, 0.26),
)
_SMALL_TURRET = Turret(2.25, oval(1, 1), r=1)
_SCOUT = Chassis(
    _ARMORED_CAR.gear,
    group(both(slab(0.35, 1.55, 0.4, 0.74, r=0.25)), _CAR_NOSE, block("0,.7 .6,.88 2.8,.88 3.3,.6", (0.1, 0.1, 0.3))),
    bow=(3.1, -0.3),
    post=(2, 0),
    well=".17,.55 .65,.7 2.6,.7 2.9,.5",
    inside=group(driver(2.3, 0.33), seat(2.3, -0.33), both(bench(0.7, 1.8, 0.48))),
)
_TRACTOR = group(
    slab(0.15, 3.7, 1.3, 0, "shade"),
    block("3.5,.55 4.15,.48", (0, 0.08, 0.08), 0.08),
    seam("3.6,0 4.05,0"),
    cab(2.2, 3.6, 1.6),
    slab(0.1, 2.1, 1.6),
)
_CAR = Chassis(
    wheels(1.62, 0.7, 0.7, 3.1, w=0.18),
    group(
        tyre(0, 0, 0.2, 0.7),
        bonnet(2.4, 3.75, 1.6, 3.1),
        both(slab(0.2, 1.2, 0.3, 0.63, r=0.2)),
        slab(0.1, 2.55, 1.32, r=0.14),
        visor(2.42, 0, 1.2),
    ),
    post=(1.2, 0),
    well=".3,.58 2.3,.58",
    inside=group(seat(0.7, 0, 1.02), driver(1.65, -0.27), seat(1.65, 0.29)),
)
_SKIS = both(
    *(
        group(
            slab(x - 0.05, x + 0.05, 1.05, 0.52, "shade"),
            slab(x - 0.95, x + 0.95, 0.28, 1.05, "shade", 0.3),
            seam(f"{x - 0.7},1.05 {x + 0.7},1.05"),
        )
        for x in (1.35, 3.95)
    )
)
_HORSE = group(
    plate("-.15,.02 .1,.06", "dark"),
    plate("0,.12 .25,.33 .75,.27 1.25,.3 1.55,.14 2,.08 2.15,.13 2.55,.05", "shade", 0.3),
    rail("1.35,0 2.05,0"),
    both(seam("2.1,.06 2.02,.16")),
    panel(1.25, 1.35, 0.52),
)

FAMILIES = {
    "tiny-tank": _tank(3.7, 1.85, 0.24),
    "light-tank": _LIGHT,
    "medium-tank": _MEDIUM,
    "heavy-tank": _tank(6.8, 3.3, 0.65),
    "assault-gun": replace(_MEDIUM, mount=plain_casemate(3.5, 2.75), bow=None),
    "open-gun": replace(_LIGHT, mount=replace(plain_casemate(2.6, 2.3), backless=True), bow=None),
    "tankette": Chassis(
        tracks(2.7, 1.8, 0.2),
        group(block(".1,.7 2.62,.7", (0.15, 0, 0.5)), doors(1.88, 2.1, 0.9), muffler(0.1, 0.8, 0, 0.16)),
        Casemate(
            0,
            ".35,.72 1.5,.72 1.8,.55",
            slopes=(0.15, 0.12, 0.18),
            roof=both(lid(0.7, 1.35, 0.45, 0.3)),
            root=(1.72, 0.3),
        ),
        bow=(1.72, 0.3),
    ),
    "small-carrier": Chassis(
        tracks(3, 1.8, 0.2),
        group(guards(0.3, 2.6, 1.64, 0.2), block(".1,.68 2.95,.68", (0, 0, 0.55)), grille(2.05, 2.35, 0.7)),
        bow=(2.3, 0.35),
        post=(1.8, 0),
        well=".18,.6 1.95,.6",
        inside=group(both(bench(0.3, 0.95, 0.4)), driver(1.35, -0.28), seat(1.35, 0.3)),
    ),
    "small-gun": replace(_tank(3.7, 1.85, 0.24), mount=plain_casemate(2.1, 1.85), bow=None),
    "tracked-carrier": Chassis(
        tracks(4.5, 2.15, 0.3),
        group(block(".1,.88 3.5,.88 4.4,.7", (0.08, 0.06, 0.7)), both(visor(3.9, 0.35))),
        bow=(3.8, -0.35),
        post=(2.6, 0),
        well=".26,.74 3.35,.74",
        inside=group(both(bench(0.45, 2.3, 0.5), seat(2.9, 0.38))),
    ),
    "tractor": Chassis(
        tracks(3.95, 1.9, 0.3),
        _TRACTOR,
        post=(2.7, 0.35),
        well=".17,.73 2.03,.73",
        inside=planks(0.22, 2.03, 1.39, 0.035),
    ),
    "farm-tractor": Chassis(
        tracks(3.2, 1.86, 0.39, 0.2),
        group(
            slab(0, 0.4, 0.2, 0, "shade"),
            block("1.5,.45 3.55,.42", (0, 0.1, 0.1), 0.08),
            grille(3.25, 3.42, 0.6),
            knob(2.6, 0.18, 0.08, "dark"),
            knob(2.1, -0.15),
            slab(1.2, 1.6, 1.1, r=0.15),
            slab(0.25, 1.2, 1.25),
        ),
        well=".32,.55 1.14,.55",
        inside=group(seat(0.62, 0, 1), both(rail(".9,.12 1.1,.12"))),
    ),
    "half-track": replace(
        lorry(5.8, 2.05, 3.1, 4.95),
        gear=half_tracks(0.15, 3.2, 2.2, 0.32, 4.95),
        hull=group(bonnet(4.1, 5.8, 2.1, 4.95), block("0,.92 3.8,.92 4.3,.65", (0.05, 0.05, 0.3))),
        well=".13,.8 3.6,.8",
        inside=group(both(bench(0.3, 2.4, 0.58)), driver(2.95, -0.4), seat(2.95, 0.4)),
    ),
    "half-track-tractor": replace(
        lorry(4.9, 1.7, 2.2, 4.15, top=open_cab(2.25, 3.45, 1.5)), gear=half_tracks(0.1, 2.4, 2, 0.3, 4.15, 0.8)
    ),
    "armored-car": _ARMORED_CAR,
    "armored-car-6": Chassis(
        wheels(2.1, 0.9, 0.75, 1.75, 4.35),
        group(
            both(slab(0.2, 2.3, 0.4, 0.78, r=0.25)),
            at(0.6, 0, _CAR_NOSE),
            block("0,.6 .7,.88 3.3,.88 3.9,.6", (0.25, 0.14, 0.4)),
            both(visor(3.68, 0.26)),
            doors(2.75, 3.3, 0.9),
        ),
        plain_turret(1.55, 2.15),
        bow=(3.7, 0.26),
    ),
    "twin-turret-car": replace(_ARMORED_CAR, mount=_SMALL_TURRET, others=(replace(_SMALL_TURRET, x=1.1, angle=180),)),
    "scout-car": _SCOUT,
    "car": _CAR,
    "aa-car": replace(
        _CAR, mount=Pedestal(0.9, guns={"mg6": twin(0.8)}), inside=group(driver(1.65, -0.27), seat(1.65, 0.29))
    ),
    "light-truck": _LIGHT_TRUCK,
    "truck": _TRUCK,
    "long-truck": _LONG_TRUCK,
    "heavy-truck": lorry(7, 2.35, 4.1, 1.1, 2.3, 6.05),
    "cab-over-truck": cab_over(6, 2.25, 1.45, 5.15),
    "short-cab-over-truck": cab_over(4.4, 2.1, 1, 3.6),
    "gun-truck": _GUN_TRUCK,
    "light-gun-truck": gun_lorry(_LIGHT_TRUCK, flak(1.15, AA_GUNS)),
    "heavy-gun-truck": gun_lorry(
        lorry(7, 2.45, 4.1, 1.1, 2.3, 6.05),
        flak(1.9, AA_GUNS),
        planks(0.12, 4.03, 2.22, 0.035),
        both(locker(3.3, 3.95, 0.6, 0.75)),
    ),
    "shielded-gun-truck": replace(_GUN_TRUCK, mount=Pedestal(1.7, shield(1.7, 0.6))),
    "portee": replace(
        _GUN_TRUCK,
        mount=Pedestal(1.5, shield(1.5), angle=180, under=both(rail("0,.1 -1.6,.45"), tyre(0.1, 0.8, 0.8, 0.18))),
    ),
    "wheeled-tractor": Chassis(
        wheels(2, 1.15, 0.85, 3.4, w=0.28),
        group(bonnet(3, 4.3, 1.8, 3.4), slab(0, 3.1, 1.6, r=0.1), visor(2.98, 0, 1.45), locker(0.08, 0.6, 1.4)),
        well=".7,.72 2.85,.72",
        inside=group(seat(1.15, 0, 1.3), driver(2.2, 0.35), seat(2.2, -0.33)),
    ),
    "aerosled": Chassis(
        Gear("skis", _SKIS),
        group(
            slab(0.05, 0.6, 0.12),
            block(".4,.25 1.3,.6 3.4,.6 4.6,.25", (0.2, 0.1, 0.5), 0.3),
            fan(0.8, 0, 0.3),
            plate("0,0 -.04,.8 .03,1.15 .12,.8 .12,0", "dark", 0.2),
            visor(3.75, 0, 0.5),
        ),
        post=(2.4, 0),
        well="1.6,.42 3.4,.42",
        inside=group(seat(2, 0), driver(2.85, 0)),
    ),
    "motorcycle": Chassis(
        Gear("motorcycle", group(tyre(0.33, -0.4, 0.66, 0.1), tyre(1.8, -0.4, 0.66, 0.1), tyre(0.55, 0.75, 0.66, 0.1))),
        group(
            slab(0.5, 0.56, 1.1, 0.15, "shade"),
            slab(1.2, 1.26, 0.7, -0.05, "shade"),
            slab(0.15, 1.7, 0.14, -0.4, r=0.06),
            plate(".6,.17 .85,.15 1,.03", "dark", 0.1, -0.4),
            slab(1, 1.5, 0.26, -0.4, r=0.12),
            rail("1.35,-.75 1.58,-.62 1.58,-.18 1.35,-.05", 0.1),
            knob(1.68, -0.4, 0.08),
            slab(0.1, 1.6, 0.56, 0.32, r=0.16),
        ),
        Pedestal(0.8, y=0.32),
    ),
    "cart": Chassis(
        Gear(
            "horses",
            group(
                wheels(1.6, 1, 0.55, w=0.07).draw,
                wheels(1.5, 0.75, 2.05, w=0.07).draw,
                slab(2.3, 5.2, 0.05),
                slab(2.65, 2.71, 1.3),
                both(seam("2.7,.2 4.3,.16"), seam("2.7,.64 4.3,.7"), at(3, 0.44, _HORSE)),
            ),
        ),
        slab(0, 2.4, 1.15, r=0.1),
        post=(0.6, 0),
        well=".08,.5 2.32,.5",
        inside=group(seat(1.9, 0, 0.9), locker(1.1, 1.45, 0.8)),
    ),
    "emplacement": Chassis(
        Gear("none", NOTHING),
        group(block(oval(6, 6), (0.35, 0.35, 0.35)), knob(0, 0, 2.25, "shade")),
        Turret(
            0,
            "-2.2,1 -1.4,1.6 .9,1.6 1.7,.9",
            slopes=(0.15, 0.2, 0.5),
            roof=group(both(hatch(-0.9, 0.7, 0.32), dome(0.5, 0.8, 0.25))),
            guns={"200L": 5.5},
        ),
    ),
}
