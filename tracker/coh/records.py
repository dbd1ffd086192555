"""The parts of a Conflict of Heroes game that have several fields. They belong to the stored format."""

from typing import Annotated

from pydantic import Field, StrictBool, StrictInt

from cards_data.base import Frozen
from tracker.coh.parts import (
    MOST_VP,
    ActionSystem,
    InitiativeRule,
    LossRule,
    MergeRule,
    Points,
    SideNumber,
    TwoDice,
    VictoryStyle,
)
from tracker.core.parts import Name


class Loss(Frozen):
    """A destroyed unit. Trucks and wagons do not count."""

    counts: StrictBool
    name: Name | None = None


Losses = tuple[Loss, ...]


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
