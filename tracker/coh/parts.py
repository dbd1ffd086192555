"""The parts of a Conflict of Heroes game, and the type of each. This table is the stored format."""

from typing import Annotated, Literal

from pydantic import Field, StrictBool, StrictInt

from cards_data.base import Frozen
from tracker.core.parts import GAME, Count, Id, Name, PartTypes

MOST = 99
"""No track runs higher."""
MOST_VP = 999

Points = Annotated[StrictInt, Field(ge=0, le=MOST)]
SideNumber = Annotated[StrictInt, Field(ge=0, le=1)]
TwoDice = Annotated[StrictInt, Field(ge=2, le=12)]
EditionKey = Literal["sos1", "atb-sos", "atb1", "2nd", "3rd"]
ActionSystem = Literal["seven", "2d6", "3d6", "secret", "die", "none"]
VictoryStyle = Literal["totals", "marker"]
LossRule = Literal["never", "on", "on-or-above"]
MergeRule = Literal["apart", "less-one", "sum"]
InitiativeRule = Literal["both", "behind"]
Chore = Literal[
    "score", "marker", "fresh", "smoke", "heavy-smoke", "reset", "cards", "plot", "artillery", "reinforcements"
]


class Loss(Frozen):
    """A destroyed unit. Trucks and wagons do not count."""

    counts: StrictBool
    name: Name | None = None


class Check(Frozen):
    """A Spent check: the cost after Stress and CAPs, and the die unless the player keeps it to himself."""

    cost: Points
    roll: Annotated[StrictInt, Field(ge=1, le=7)] | None = None


class Lead(Frozen):
    """Where the shared VP marker lies."""

    side: SideNumber
    points: Annotated[StrictInt, Field(ge=1, le=MOST_VP)]


class Initiative(Frozen):
    rolls: tuple[TwoDice | None, TwoDice | None] = (None, None)
    tied: StrictBool = False
    first: SideNumber | None = None


class RuleChoices(Frozen):
    """Where the players depart from their edition. Each field replaces that of the same name in `Edition`."""

    actions: ActionSystem | None = None
    app_rolls: StrictBool | None = None
    victory: VictoryStyle | None = None
    loss: LossRule | None = None
    floor: Annotated[StrictInt, Field(ge=0, le=3)] | None = None
    merge: MergeRule | None = None
    pass_spends: StrictBool | None = None
    all_must_pass: StrictBool | None = None
    initiative: InitiativeRule | None = None
    roll_caps: Annotated[StrictInt, Field(ge=1, le=4)] | None = None


PARTS: PartTypes = {
    GAME: {
        "edition": EditionKey,
        "rule_choices": RuleChoices,
        "round": Count,
        "last_round": Points,
        "passes": tuple[Id, ...],
        "chores": tuple[Chore, ...],
        "initiative": Initiative,
        "vp_marker": Lead,
    },
    "commander": {
        "name": Name,
        "place": Count,
        "side": SideNumber,
        "allowance": Points,
        "adjustment": Annotated[StrictInt, Field(ge=-MOST, le=MOST)],
        "caps": Points,
        "losses": tuple[Loss, ...],
        "losses_count": StrictBool,
        "aps": Points,
        "stress": StrictBool,
        "check": Check,
        "bid": Points,
        "paid_rolls": Count,
        "vp": Annotated[StrictInt, Field(ge=0, le=MOST_VP)],
    },
}
