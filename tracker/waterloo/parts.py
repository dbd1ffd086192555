"""The parts of a game of Waterloo, and the type of each. This table is the stored format."""

from typing import Annotated, Literal

from pydantic import Field, StrictBool, StrictInt

from tracker.core.parts import GAME, PartTypes

MOST_FACTORS = 9999
LAST_DAY = 30

ArmyKey = Literal["french", "paa"]
Factors = Annotated[StrictInt, Field(ge=0, le=MOST_FACTORS)]
Hour = Literal[7, 9, 11, 13, 15, 17, 19, 21]


PARTS: PartTypes = {
    GAME: {
        "french": "tracker.waterloo.records:Army",
        "paa": "tracker.waterloo.records:Army",
        "blocked_out": StrictBool,
        "player_turn": "tracker.waterloo.records:PlayerTurn",
        "last_turn": "tracker.waterloo.records:PlayerTurn",
        "defaults": "tracker.waterloo.records:Defaults",
    }
}
