"""What a game stores of an attack on the IFT: how it was aimed, and the rolls that it still takes."""

from typing import Annotated, Literal

from pydantic import Field, StrictBool, StrictInt

from cards_data.base import Frozen
from cards_data.gunnery.tables import RANGES
from tracker.asl.dice.die import Die, Modifier
from tracker.core.parts import NO_ID, Count, Text

INFANTRY = NO_ID
"""What an acquisition has for its target when that is on the board, and not in the game."""
MOST_FIREPOWER = 99

AttackKind = Literal["gun", "mgs", "overrun", "oba", "mortar", "area-hit", "small-arms", "charge"]
"""The last five come from something that is not in the game."""
Nature = Literal["he", "ap", "bullets", "flame", "overrun", "smoke", "wp"]
Purpose = Literal["third-die", "effect", "unlikely-kill", "gun-destruction", "selection"]
HitKind = Literal["miss", "hit", "critical"]
Fault = Literal["malfunctioned", "disabled"]
Tem = Annotated[StrictInt, Field(ge=-1, le=9)]
Firepower = Annotated[float, Field(ge=0, le=999)]


class IftAim(Frozen):
    """What the player says of an attack."""

    kind: AttackKind = "gun"
    firer: str | None = None
    target: str | None = None
    """A vehicle or a Gun. None is infantry."""
    weapon: str = "ma"
    round: str = "HE"
    area: StrictBool = False
    """Whether a gun uses the Area Target Type. Mortars and smoke always do."""
    hexes: Annotated[StrictInt, Field(ge=RANGES[0], le=RANGES[-1])] = 3
    ticks: tuple[str, ...] | None = None
    """None takes the presets."""
    tem: Tem = 0
    drm: Modifier = 0
    """Hindrances, and any other DRM to the first roll."""
    firepower: Annotated[StrictInt, Field(ge=0, le=MOST_FIREPOWER)] = 0
    """The printed FP of an overrun's passengers, or the full FP of something that is not in the game."""

    @property
    def holder(self) -> str:
        """The unit that keeps the attack between its rolls."""
        return self.firer or self.target or ""


class Strike(Frozen):
    """What arrives at the target. Nothing that befalls the firer afterwards changes it."""

    nature: Nature
    firepower: Firepower
    full: Firepower = 0
    """What a Critical Hit doubles."""
    modifiers: tuple[tuple[StrictInt, Text], ...] = ()
    """To the IFT DR, apart from the TEM."""
    movement: Modifier = 0
    """The DRM for the target's movement, where the To Hit DR has had it. A Critical Hit takes it again."""
    tem: Tem = 0
    tem_on_hit: StrictBool = False
    """Whether the To Hit DR has had the TEM."""
    area: StrictBool = False
    """Whether it can harm an AFV (C1.55)."""
    indirect: StrictBool = False
    cases: tuple[str, ...] = ()
    """The ticks that bear on the result."""
    critical: StrictBool = False
    twice: StrictBool = False
    """Whether it is a Multiple Hit."""


class WaitingAttack(Frozen):
    """An attack between two of its rolls."""

    aim: IftAim
    title: Text
    strike: Strike
    rolls: tuple[Purpose, ...] = Field(min_length=1, max_length=4)
    """Those still to come, in their order."""
    by_third_die: tuple[HitKind, ...] = Field(default=(), max_length=6)
    at_risk: tuple[tuple[str, Fault], ...] = Field(default=(), max_length=12)
    """The weapons that share a breakdown, and what would become of each."""
    dice: tuple[Die, ...] = Field(default=(), max_length=12)
    """Those that the next roll has had so far: the first DR of Multiple Hits, or part of a Random Selection."""


class LastAttack(Frozen):
    aim: IftAim
    number: Count
    """How many the firer has made, this one included."""
    again: StrictBool = False
    """Whether it kept its ROF, or turned out to lack the round."""
    phase: str = ""
