"""Each chassis family in a line. Sizes are in metres and approximate: these are sketches, not plans."""

from dataclasses import dataclass, replace
from typing import Literal

from cards_data.drawing.shapes import Point
from cards_data.schema import VehicleType

Body = Literal["stepped", "sloped", "faceted", "bonneted", "truck", "sled"]

TURRETS: dict[str, tuple[tuple[Point, ...], float]] = {
    # Half an outline, rear to front, and how far its corners are rounded.
    "german": (((-1, 0.35), (-0.8, 0.68), (-0.05, 1), (0.35, 1), (1, 0.58)), 0.04),
    "wedge": (((-1, 0.78), (-0.25, 1), (1, 0.58)), 0.03),
    "horseshoe": (((-1, 0.45), (-0.55, 1), (0.4, 1), (1, 0.84)), 0.6),
    "long": (((-1, 0.52), (0.05, 1), (0.3, 1), (1, 0.5)), 0.15),
    "hexagon": (((-1, 0.55), (-0.2, 1), (0.35, 1), (1, 0.5)), 0.14),
    "pear": (((-1, 0.45), (0.25, 1.05), (1, 0.45)), 0.7),
    "cast": (((-1, 0.62), (-0.4, 0.8), (0.25, 1.05), (1, 0.66)), 0.6),
    "round": (((-1, 0.42), (-0.42, 1), (0.42, 1), (1, 0.42)), 2),
    "box": (((-1, 0.7), (-0.75, 1), (0.8, 1), (1, 0.8)), 0.08),
    "octagon": (((-1, 0.42), (-0.42, 1), (0.42, 1), (1, 0.42)), 0.02),
}


@dataclass(frozen=True)
class Chassis:
    """Places along the vehicle are fractions: -1 is its tail and 1 its nose."""

    length: float
    width: float
    body: Body = "stepped"
    track: float = 0.0
    """The width of a track; 0 if it has none. With axles as well, it is a half-track."""
    axles: tuple[float, ...] = ()
    turret: str | None = "round"
    """None where the small turrets are the only ones."""
    turret_at: float = 0.1
    turret_size: tuple[float, float] = (1.3, 1.2)
    cupola: Point | None = None
    """Where on the turret, as fractions of it. None gives hatches."""
    casemate: tuple[float, float] = (-0.25, 0.6)
    """The fighting compartment of turretless versions."""
    engine: tuple[float, float] = (-0.92, -0.45)
    small_turrets: tuple[Point, ...] = ()
    muzzle_brake: bool = False
    """On long guns of 75mm and more."""


_PZ2 = Chassis(4.8, 2.25, track=0.3, turret="german", turret_size=(1.35, 1.3), casemate=(-0.6, 0.35), muzzle_brake=True)
_PZ38 = replace(_PZ2, length=4.6, width=2.15, turret="horseshoe", cupola=(-0.1, -0.35), casemate=(-0.45, 0.45))
_PZ3 = Chassis(5.55, 2.95, track=0.4, turret="german", turret_size=(2, 1.8), cupola=(-0.5, 0), muzzle_brake=True)
_PZ4 = replace(_PZ3, length=5.9, width=2.88, turret_at=0.05, turret_size=(2.15, 1.85), casemate=(-0.35, 0.65))
_PANTHER = Chassis(6.9, 3.42, "sloped", 0.66, (), "wedge", 0, (2.5, 2.3), (-0.45, -0.42), muzzle_brake=True)
_TIGER2 = replace(
    _PANTHER, length=7.4, width=3.7, track=0.8, turret="long", turret_size=(3.4, 2.4), cupola=(-0.1, -0.45)
)
_TIGER = replace(_PANTHER, length=6.3, width=3.65, body="stepped", turret="horseshoe", turret_size=(2.45, 2.3))
_LIGHT = Chassis(4.2, 1.9, track=0.28, turret_size=(1.2, 1.1), cupola=(-0.2, 0), casemate=(-0.55, 0.4))
_T34 = Chassis(6, 3, "sloped", 0.52, (), "pear", 0.2, (2.3, 1.75), casemate=(0, 0.85), engine=(-0.88, -0.25))
_KV = Chassis(6.75, 3.32, "stepped", 0.7, (), "box", 0.17, (2.6, 1.85), casemate=(-0.1, 0.72), engine=(-0.92, -0.3))
_IS = replace(
    _KV, width=3.1, body="sloped", turret="cast", turret_size=(3, 2.2), cupola=(-0.2, -0.42), muzzle_brake=True
)
_T70 = Chassis(4.3, 2.32, "sloped", 0.28, turret="octagon", turret_at=-0.05, engine=(-0.9, -0.5))
_TRUCK = Chassis(6, 2.25, "truck", axles=(-0.52, 0.68), turret_at=-0.4, casemate=(-0.7, -0.1))
_CAR = Chassis(4.8, 1.95, "faceted", axles=(-0.58, 0.6), turret="octagon", turret_at=0, casemate=(-0.45, 0.4))
_SPW = Chassis(5.8, 2.1, "faceted", 0.28, (0.76,), "octagon", -0.38, (1.5, 1.3), casemate=(-0.55, 0.15))

FAMILIES: dict[str, Chassis] = {
    "pz1": replace(_PZ2, length=4.4, width=2.06, turret="horseshoe", turret_size=(1.1, 1.05)),
    "pz2": _PZ2,
    "pz2-rear": replace(_PZ2, casemate=(-1, -0.05), engine=(0.05, 0.45)),
    "pz38": _PZ38,
    "pz38-rear": replace(_PZ38, casemate=(-1, -0.05), engine=(0.05, 0.45), turret="octagon", turret_at=-0.5),
    "hetzer": Chassis(4.87, 2.63, "sloped", 0.35, casemate=(-0.3, 0.75)),
    "pz3": _PZ3,
    "stug": replace(_PZ3, casemate=(-0.3, 0.5)),
    "pz4": _PZ4,
    "jagdpanzer4": replace(_PZ4, width=3.17, body="sloped", muzzle_brake=False),
    "nashorn": replace(_PZ4, length=6.2, casemate=(-1, 0.15), engine=(0.2, 0.48)),
    "panther": replace(_PANTHER, casemate=(-0.35, 0.8)),
    "tiger": replace(_TIGER, turret_at=0.02, casemate=(-0.35, 0.7)),
    "tiger2": _TIGER2,
    "jagdtiger": replace(_TIGER2, length=7.8, casemate=(-0.42, 0.4), muzzle_brake=False),
    "elefant": replace(_TIGER, length=6.8, width=3.38, casemate=(-0.98, 0), engine=(0.08, 0.5)),
    "italian": replace(_PZ2, length=5, turret="horseshoe", casemate=(-0.2, 0.55), muzzle_brake=False),
    "ft17": replace(_LIGHT, width=1.74, track=0.34, turret="octagon"),
    "hotchkiss": replace(_LIGHT, body="sloped", muzzle_brake=True),
    "somua": replace(_LIGHT, length=5.4, width=2.12, body="sloped", turret_at=0.25, turret_size=(1.45, 1.3)),
    "lorraine": replace(_LIGHT, width=1.75, casemate=(-1, 0.1), engine=(0.15, 0.45), muzzle_brake=True),
    "goliath": Chassis(1.6, 0.85, track=0.16),
    "tankette": Chassis(2.6, 1.83, track=0.2, casemate=(-0.7, 0.3), engine=(0.4, 0.8)),
    "carrier": Chassis(3.65, 2.06, track=0.24, casemate=(-0.92, 0.7)),
    "t40": replace(_T70, length=4.1, turret="round", turret_size=(1.05, 1.05)),
    "t70": _T70,
    "su76": replace(_T70, length=4.97, width=2.7, casemate=(-1, 0.05), engine=(0.12, 0.5), muzzle_brake=True),
    "t26": Chassis(4.65, 2.44, track=0.26, turret="cast", turret_size=(1.75, 1.3)),
    "t26-twin": Chassis(4.65, 2.44, track=0.26, turret=None, small_turrets=((0.1, -0.42), (0.1, 0.42))),
    "bt": Chassis(5.6, 2.25, "sloped", 0.26, (), "cast", 0.25, (1.75, 1.3), engine=(-0.9, -0.2)),
    "t28": Chassis(
        7.4, 2.87, track=0.38, turret="cast", turret_size=(2.2, 1.7), small_turrets=((0.56, -0.4), (0.56, 0.4))
    ),
    "t35": Chassis(
        9.7,
        3.2,
        track=0.52,
        turret="cast",
        turret_size=(2.2, 1.7),
        engine=(-0.95, -0.55),
        small_turrets=((0.5, -0.38), (0.5, 0.36), (-0.32, -0.38), (-0.32, 0.36)),
    ),
    "smk": replace(_KV, length=8.75, turret="cast", turret_at=0, turret_size=(2.3, 1.9), small_turrets=((0.52, 0),)),
    "t34": _T34,
    "t34-43": replace(_T34, turret="hexagon", turret_size=(2.2, 1.95)),
    "t34-85": replace(_T34, turret="cast", turret_at=0.14, turret_size=(2.8, 2.1), cupola=(-0.15, -0.42)),
    "kv": _KV,
    "kv85": replace(_KV, turret="cast", turret_size=(3, 2.2), cupola=(-0.2, -0.42)),
    "kv2": replace(_KV, turret_size=(3, 2.15)),
    "is2": _IS,
    "is3": replace(_IS, turret="round", turret_size=(2.9, 2.7), cupola=None),
    "stuart": Chassis(4.5, 2.24, track=0.3, turret="horseshoe", turret_size=(1.4, 1.35)),
    "lee": Chassis(5.64, 2.72, track=0.42, turret_at=0, turret_size=(1.6, 1.55), cupola=(-0.2, -0.2)),
    "sherman": Chassis(5.9, 2.62, "sloped", 0.42, (), "cast", 0.05, (2.3, 1.95), (-0.15, 0.42)),
    "matilda": Chassis(5.6, 2.6, "sloped", 0.5, turret_size=(1.7, 1.6), cupola=(-0.25, -0.3)),
    "valentine": Chassis(5.4, 2.63, track=0.36, turret="cast", turret_size=(1.75, 1.45)),
    "churchill": Chassis(7.45, 3.0, track=0.68, turret="box", turret_at=0.05, turret_size=(2.1, 1.85)),
    "spw250": replace(_SPW, length=4.56, width=1.95, muzzle_brake=True),
    "spw251": replace(_SPW, muzzle_brake=True),
    "m3-half-track": replace(_SPW, length=6.2, width=2.2, body="bonneted", axles=(0.7,)),
    "half-track-tractor": replace(_TRUCK, length=6.4, width=2.35, track=0.34, axles=(0.74,)),
    "kettenkrad": replace(_SPW, length=3, width=1, body="bonneted", track=0.17),
    "tractor": replace(_TRUCK, length=4.15, width=1.86, track=0.3, axles=()),
    "armored-car": _CAR,
    "armored-car-6": replace(_CAR, length=5.2, axles=(-0.68, -0.28, 0.68), turret="horseshoe", turret_at=-0.4),
    "armored-car-8": replace(
        _CAR, length=5.9, width=2.25, axles=(-0.7, -0.26, 0.26, 0.7), turret_size=(1.6, 1.4), muzzle_brake=True
    ),
    "scout-car": replace(_CAR, length=5.6, width=2.03, body="bonneted"),
    "car": replace(_CAR, length=3.6, width=1.6, body="bonneted", axles=(-0.62, 0.66)),
    "truck": _TRUCK,
    "long-truck": replace(_TRUCK, length=7.6, width=2.35, axles=(-0.5, 0.72)),
    "heavy-truck": replace(_TRUCK, length=6.9, axles=(-0.68, -0.34, 0.72)),
    "aerosled": Chassis(5, 2.4, "sled"),
}

_BY_MOVEMENT = {"tracked": "pz2", "half-tracked": "spw251", "armored-car": "armored-car", "ski": "aerosled"}


def chassis_of(card: VehicleType) -> Chassis:
    """The card's own family, or else one with the right running gear."""
    fallback = _BY_MOVEMENT.get(card.movement.type if card.movement else "tracked", "truck")
    return FAMILIES.get(card.chassis or "", FAMILIES[fallback])
