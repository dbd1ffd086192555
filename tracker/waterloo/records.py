"""The parts of a game of Waterloo that have several fields. They belong to the stored format."""

from typing import Annotated, Literal

from pydantic import Field, StrictBool, StrictInt

from cards_data.base import Frozen
from tracker.waterloo.parts import LAST_DAY, ArmyKey, Factors, Hour


class Army(Frozen):
    """Where a side's combat factors are."""

    on_map: Factors = 0
    to_arrive: Factors = 0
    eliminated: Factors = 0
    exited: Factors = 0
    defected: Factors = 0


class PlayerTurn(Frozen):
    day: Annotated[StrictInt, Field(ge=16, le=LAST_DAY)] = 16
    """Of June 1815."""
    hour: Hour = 7
    side: ArmyKey = "french"


class Defaults(Frozen):
    """What no source confirms."""

    last_hour: Literal[17, 19, 21] = 19
    """Of each day's last turn."""
    defection: Literal[1, 2, 3] = 2
    """PAA factors for each French one that exits."""
    paa_wins_on_time: StrictBool = True
    longest_odds: Literal[4, 5, 6, 7] = 6
    rounding: Literal["defender", "nearest"] = "defender"
    doubled_in_exchange: StrictBool = True
