"""What the description of a family consists of. See `parts` for the coordinates."""

from collections.abc import Mapping
from dataclasses import field
from typing import Literal

from cards_data.drawing.gear import Gear
from cards_data.drawing.parts import NOTHING, Part, Slopes
from cards_data.drawing.shapes import Point
from cards_data.frozen import frozen


@frozen
class Barrel:
    length: float
    """From the front of the turret, casemate or shield to the muzzle."""
    muzzle: Literal["plain", "brake", "ball", "cone", "collar"] = "plain"
    places: tuple[float, ...] = (0,)
    """Where each barrel of a multiple mount lies, across the mount."""
    sleeve: float = 0
    """The length of a thick recoil housing or water jacket."""
    tail: float = 0
    """How far the tube of a recoilless rifle runs on behind its mount, in place of a breech."""


def brake(length: float, sleeve: float = 0) -> Barrel:
    return Barrel(length, "brake", sleeve=sleeve)


def twin(length: float, apart: float = 0.2) -> Barrel:
    return Barrel(length, places=(-apart / 2, apart / 2))


Guns = Mapping[str, float | Barrel]
"""Barrels, or just their lengths, by the card's name for the weapon ("75L", "37*", "mg8") or by its kind."""


@frozen
class Mount:
    """What carries a weapon. Its outline and parts are measured from its own origin, which stands at (x, y)."""

    x: float
    outline: str = ""
    slopes: Slopes = (0.1, 0.1, 0.1)
    r: float = 0
    roof: Part | None = None
    """Hatches and the like. An open-topped card leaves them off; None gives a closed one a plain hatch."""
    mantlet: str = ""
    """An outline, measured from the root of the gun. Without one it is sized to the gun."""
    guns: Guns = field(default_factory=dict)
    """A weapon that is not listed is sized by its caliber and class."""
    root: Point | None = None
    """Where the gun comes out, if not in the middle of the front."""
    y: float = 0
    angle: float = 0
    under: Part = NOTHING
    over: Part = NOTHING
    backless: bool = False
    """When open-topped, it has no rear wall."""


class Turret(Mount):
    pass


class Casemate(Mount):
    """A fixed superstructure or a sponson."""


class Pedestal(Mount):
    """A gun in the open, whether it traverses or not. The outline, if any, is its shield."""


@frozen
class Chassis:
    gear: Gear
    hull: Part
    mount: Mount | None = None
    """For the main armament."""
    bow: Point | None = None
    """Where the bow weapon comes out, if the card has one."""
    bow_guns: Guns = field(default_factory=dict)
    post: Point | None = None
    """Where an AA machine gun stands, if the card has one."""
    well: str = ""
    """The outline of a troop compartment or load bed. A closed-topped card roofs it over."""
    well_r: float = 0
    inside: Part = NOTHING
    """What is seen in the well."""
    others: tuple[Mount, ...] = ()
    """Further turrets and sponsons. One that lists a gun has the secondary armament, and any other a machine gun."""
    over: Part = NOTHING
    """Drawn last."""
