"""The figures of the To Hit and To Kill tables (C3, C4, C7) and of the IFT. None is NA."""

from collections.abc import Mapping, Sequence
from typing import Literal, TypeVar

RANGES = range(81)
ByRange = tuple[int | None, ...]
"""One figure for each of `RANGES`."""
_Figure = TypeVar("_Figure")
Color = Literal["black", "red"]
Target = Literal["vehicle", "infantry", "area"]


def _by_range(starts: Sequence[int], *figures: int | None) -> ByRange:
    bands = list(zip(starts, figures, strict=True))
    return tuple(next(figure for start, figure in reversed(bands) if start <= hexes) for hexes in RANGES)


def up_to(caliber: float, columns: Mapping[int, _Figure]) -> _Figure | None:
    """The figure of the last column that does not exceed the caliber."""
    return next((figure for least, figure in sorted(columns.items(), reverse=True) if least <= caliber), None)


_TH = (0, 7, 13, 19, 25, 31, 37, 43, 49, 55)
_AREA = (None, *_by_range(_TH, 7, 7, 8, 8, 7, 7, 6, 6, 5, 5)[1:])
TO_HIT: dict[tuple[Target, Color], ByRange] = {
    ("vehicle", "black"): _by_range(_TH, 10, 9, 8, 7, 6, 6, 5, 4, 3, 2),
    ("vehicle", "red"): _by_range(_TH, 10, 8, 7, 6, 5, 4, 3, 2, 1, 0),
    ("infantry", "black"): _by_range(_TH, 8, 7, 6, 5, 4, 3, 2, 1, 0, -1),
    ("infantry", "red"): _by_range(_TH, 8, 6, 5, 4, 3, 2, 1, 0, -1, -2),
    ("area", "black"): _AREA,
    ("area", "red"): _AREA,
}
BARREL: dict[str, ByRange] = {
    "short": _by_range((0, 13), 0, -1),
    "L": _by_range((0, 13), 0, 1),
    "LL": _by_range((0, 13, 25), 0, 1, 2),
}
_FALLING = _by_range((0, 13, 25, 37, 49), 0, -1, -2, -3, -4)
SMALL_CALIBER: dict[int, ByRange] = {57: _FALLING, 40: _by_range((0, 13), 0, -1)}
"""By the largest caliber that takes it. A gun of 40mm or less takes both."""
SUBCALIBER = _FALLING
"""APCR and APDS."""
SMOKE = _by_range((0, 13), 2, 0)
CENTURION_APDS = _by_range((0, 19, 37, 55, 73), -1, -2, -3, -4, -5)
PETARD: ByRange = tuple(12 - 2 * hexes if hexes < 6 else None for hexes in RANGES)
"""The Churchill AVRE's own To Hit number, for as far as two dice can reach it."""
MUZZLE_BOMB: ByRange = tuple(11 - hexes for hexes in RANGES)


def _by_gun(rows: Mapping[int, str]) -> dict[str, int]:
    return {gun: to_kill for to_kill, guns in rows.items() for gun in guns.split(", ")}


# Basic TK. A gun is written as on its counter, and then its origin where that makes a difference.
BASIC: dict[str, dict[str, int]] = {
    "AP": _by_gun(
        {
            4: "MG",
            5: "12.7, 15, ATR",
            6: "20L, ATR Russian",
            7: "20LL, 25LL, 37*",
            8: "37, 47*, 57*, 70*",
            9: "37L, 40, 57, 65*, 76*",
            10: "40L, 45L, 47, 75*",
            11: "37LL, 45LL, 47L, 50, 88*",
            12: "76, 84*, 75* Year-38",
            13: "50L, 88, 120*, 76L Russian, 76L Japanese, 75 Grant",
            14: "75, 105",
            15: "57L, 57LL",
            16: "76LL Russian, 76LL Japanese",
            17: "75L, 76L, 76L American, 80L, 83L, 85L, 150*, 152*",
            19: "77L, 200L",
            20: "88L, 90L Italian",
            21: "90L, 105L, 150, 152, 155",
            23: "75LL, 76LL",
            25: "122L",
            26: "83LL",
            27: "88LL, 100L, 120L",
            28: "150L, 155L",
            32: "140L",
            33: "128L, 170L",
        }
    ),
    "APCR": _by_gun(
        {
            10: "37L",
            12: "28LL, 45L",
            13: "45LL, 47L",
            14: "40LL, 50, 76L Russian",
            17: "50L",
            18: "57LL, 76LL Russian",
            19: "85L",
            20: "75L, 76L",
            22: "76L American",
            23: "88L",
            27: "90L",
        }
    ),
    "APDS": _by_gun({18: "57L", 25: "76LL", 35: "83LL"}),
    "HEAT": _by_gun(
        {11: "57, 65, 94", 12: "70", 13: "75, 76", 14: "100", 15: "105, 114", 16: "95", 17: "122", 21: "150"}
        | {26: "37, 40, 47"}
    ),
}
INFANTRY_HEAT = {"BAZ 43": 13, "BAZ 44, 45": 16, "BAZ 50": 32, "PIAT": 15, "PSK": 26, "PFk": 22, "PF": 31}
HE_ARMORED = {20: 3, 30: 4, 40: 5, 50: 6, 70: 7, 80: 8, 100: 10, 120: 12, 150: 16}
HE_UNARMORED = {20: 6, 30: 8, 40: 9, 50: 10, 70: 12, 80: 14, 100: 16, 120: 18, 150: 20}
SHOT_UNARMORED = {0: 7, 37: 8, 65: 9, 85: 10, 100: 11}
HEAT_UNARMORED = 11
ROCKET_DIRECT, ROCKET_NEAR = (28, 22), (10, 16)
"""The Sturmtiger's Basic TK and its TK against the unarmored: on a dr of 1–2, and of 3–6."""
FLAMETHROWER = 8
MG_RANGE = {"bow": 8, "coaxial": 12, "aa": 8}
"""An MG's normal range, beyond which it cannot attack armor (A9.61, D1.81–.83)."""

# The change in TK with range, by the least caliber.
_AP = (0, 2, 3, 7, 19, 25, 31, 37, 43, 49, 55, 61, 67, 79)
_APCR = (0, 2, 3, 7, 13, 19, 25, 31, 37, 43, 49)
NO_CHANGE = _by_range((0,), 0)
RANGE_CHANGE: dict[str, dict[int, ByRange]] = {
    "AP": {
        0: _by_range(_AP, 2, 1, 1, 0, -1, -2, -3, -4, -5, None, None, None, None, None),
        26: _by_range(_AP, 1, 1, 0, 0, -1, -2, -2, -3, -4, -4, -5, None, None, None),
        58: _by_range(_AP, 1, 0, 0, 0, -1, -1, -2, -2, -3, -3, -4, -4, -5, None),
    },
    "APCR": {
        0: _by_range(_APCR, 3, 2, 1, 0, -2, -4, -6, None, None, None, None),
        58: _by_range(_APCR, 3, 2, 1, 0, -1, -3, -4, -5, -6, -7, None),
    },
    "APDS": {0: _by_range(_APCR, 1, 0, 0, 0, 0, 0, -1, -2, -3, -4, None)},
}

FIREPOWER = {20: 1, 30: 2, 37: 4, 50: 6, 60: 8, 70: 12, 80: 16, 100: 20, 120: 24, 150: 30, 200: 36}
"""The IFT column of HE, by the least caliber."""
VEHICLE_LINE = dict(zip(FIREPOWER.values(), range(3, 14), strict=True))
"""The kill number against an unarmored vehicle, by the least firepower."""
CANISTER = {37: 12, 57: 16, 75: 20, 105: 24}
