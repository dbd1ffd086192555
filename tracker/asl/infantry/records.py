"""What the players say of an attack by infantry or mines, and what a game stores of one between its rolls."""

from typing import Annotated, Literal

from pydantic import Field, StrictInt

from cards_data.armament import Key
from cards_data.base import Frozen
from tracker.asl.dice.die import Die, Modifier
from tracker.asl.gunnery.records import Facing
from tracker.core.parts import Name

AssaultKind = Literal[
    "cc",
    "reaction",
    "vehicle-cc",
    "sN",
    "PF",
    "PFk",
    "PSK",
    "BAZ 43",
    "BAZ 44",
    "BAZ 45",
    "PIAT",
    "ATR",
    "ATR Russian",
    "ATR 20L",
    "MOL-P",
    "MG",
    ".50-cal",
    "MOL",
    "FT",
    "DC",
    "mines",
]
UnitKind = Literal["squad", "crew", "half-squad", "smc"]
MOST_STRENGTH, MOST_HALF_SQUADS, MOST_SHOTS = 60, 199, 999
Strength = Annotated[StrictInt, Field(ge=0, le=MOST_STRENGTH)]
HalfSquads = Annotated[StrictInt, Field(ge=0, le=MOST_HALF_SQUADS)]
ShotCount = Annotated[StrictInt, Field(ge=0, le=MOST_SHOTS)]
AssaultDice = Annotated[tuple[Die, ...], Field(max_length=2)]


class Assault(Frozen):
    """One attack. Each kind reads only the fields that concern it."""

    kind: AssaultKind
    nation: Key = "german"
    """The infantry's, which decides the rules of a Panzerfaust and an ATMM."""
    unit: UnitKind = "squad"
    morale: Annotated[StrictInt, Field(ge=1, le=12)] = 7
    leader: Annotated[StrictInt, Field(ge=-3, le=3)] | None = None
    """The modifier of a leader who takes part."""
    hexes: Annotated[StrictInt, Field(ge=0, le=80)] = 1
    facing: Facing = "front"
    turret_facing: Facing | None = None
    """None follows the hull."""
    firepower: Strength = 0
    """Of the anti-personnel mines, of an MG, of a Molotov's thrower, or of a halftrack's passengers."""
    factors: Annotated[StrictInt, Field(ge=0, le=5)] = 0
    """Of the anti-tank mines."""
    defense: Annotated[StrictInt, Field(ge=1, le=MOST_STRENGTH)] = 5
    """The total CCV of the infantry that the vehicle attacks."""
    ticks: Annotated[tuple[Name, ...], Field(max_length=40)] | None = None
    """None takes the presets."""
    drm: Modifier = 0


class UnfinishedAssault(Frozen):
    assault: Assault
    rolls: tuple[AssaultDice, ...] = Field(default=(), max_length=12)
    """Those of the attack itself. Until the first of them, its choices can still be changed."""
    passed: tuple[Literal["paatc", "check"], ...] = Field(default=(), max_length=2)
    """The ticks of the checks that came before it. For mines, "check" is the anti-personnel ones."""
