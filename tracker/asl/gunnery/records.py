"""What a game stores of a gun's fire: its acquisition, its last shot, and a hit that is still to be settled."""

from typing import Annotated, Literal

from pydantic import Field, StrictBool, StrictInt

from cards_data.base import Frozen
from cards_data.gunnery.tables import RANGES
from tracker.asl.dice.die import Die, Modifier
from tracker.core.parts import Count, Id, Name

Facing = Literal["front", "side", "rear"]
AcquiredLevel = Annotated[StrictInt, Field(ge=0, le=2)]


class Aim(Frozen):
    firer: str
    weapon: str = "ma"
    target: str | None = None
    hexes: Annotated[StrictInt, Field(ge=RANGES[0], le=RANGES[-1])] = 3
    facing: Facing = "front"
    turret_facing: Facing | None = None
    """None follows the hull."""
    ticks: tuple[str, ...] | None = None
    """None takes the presets."""
    drm: Modifier = 0
    to_kill: Modifier = 0
    """Added to every Final TK, for a scenario rule or a vehicle note."""


class Acquisition(Frozen):
    target: Id
    level: AcquiredLevel
    """What it takes off the To Hit DR. A secret 0 covers an acquisition that the table does not know to be lost."""


class LastShot(Frozen):
    aim: Aim
    round: Name
    number: Count
    """How many shots the gun has tried, this one included."""
    again: StrictBool = False
    """Whether the gun kept its ROF, or turned out to lack the round."""
    phase: str = ""
    """The clock's Player Turn and phase, if it was running."""
    fired_from_cover: StrictBool = False
    """Whether a Gun has fired from woods, a building or rubble, which fixes its arc for the phase (C5.11)."""


class StoredHit(Frozen):
    turret: StrictBool = False
    critical: StrictBool = False
    again: StrictBool = False
    facing: Facing | None = None


class WaitingHit(Frozen):
    """What the To Hit roll decided. Nothing that befalls the firer afterwards changes it."""

    aim: Aim
    round: Name
    hits: tuple[StoredHit] | Annotated[tuple[StoredHit | None, ...], Field(min_length=6, max_length=6)]
    """The hit or, where a dr is to decide, what each dr makes of it."""
    dice: tuple[Die, ...] = Field(default=(), max_length=10)
    """Those rolled since the To Hit DR."""
