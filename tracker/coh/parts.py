"""The parts of a Conflict of Heroes game, and the type of each. This table is the stored format."""

from typing import Annotated, Literal

from pydantic import Field, StrictBool, StrictInt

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


PARTS: PartTypes = {
    GAME: {
        "edition": EditionKey,
        "rule_choices": "tracker.coh.records:RuleChoices",
        "round": Count,
        "last_round": Points,
        "passes": tuple[Id, ...],
        "chores": tuple[Chore, ...],
        "initiative": "tracker.coh.records:Initiative",
        "vp_marker": "tracker.coh.records:Lead",
    },
    "commander": {
        "name": Name,
        "place": Count,
        "side": SideNumber,
        "allowance": Points,
        "adjustment": Annotated[StrictInt, Field(ge=-MOST, le=MOST)],
        "caps": Points,
        "losses": "tracker.coh.records:Losses",
        "losses_count": StrictBool,
        "aps": Points,
        "stress": StrictBool,
        "check": "tracker.coh.records:Check",
        "bid": Points,
        "paid_rolls": Count,
        "vp": Annotated[StrictInt, Field(ge=0, le=MOST_VP)],
    },
}
