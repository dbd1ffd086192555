"""Who starts the round: the CAP bids and the roll."""

from dataclasses import replace
from random import Random
from typing import Literal

from pydantic import Field

from tracker.coh import victory
from tracker.coh.firefight import SIDES, CohCommand, Firefight, RoundCommand
from tracker.coh.parts import SideNumber, TwoDice
from tracker.coh.records import Initiative
from tracker.coh.track import Commander, caps_words, within
from tracker.core.state import Sight
from tracker.errors import GameError

TO_START = 7
"""What the side that is behind needs, where it alone rolls."""


def rollers(fight: Firefight) -> tuple[int, ...]:
    """The sides that roll for the initiative: both, only the one behind in VPs, or neither if none is behind."""
    if fight.rules.initiative == "both":
        return SIDES
    ahead = victory.leader(fight)
    return () if ahead is None else (1 - ahead,)


def side_bid(fight: Firefight, side: int) -> int:
    """The CAPs that a side's commanders have bid in all."""
    return sum(who.bid for who in fight.side(side))


def _require_a_roll(fight: Firefight, side: int) -> None:
    if fight.round_over:
        raise GameError(f"Start the next {fight.rules.round} first: bids come out of its CAPs.")
    if side not in rollers(fight):
        raise GameError("Only the side that is behind on VP rolls for the initiative.")


def _unbid(fight: Firefight) -> Firefight:
    """The CAPs that were bid stay spent."""
    return fight.with_each(lambda who: replace(who, bid=0))


class Bid(RoundCommand):
    """Pay CAPs towards the side's roll. Until the dice are thrown, a lower bid gives the difference back."""

    do: Literal["bid"] = "bid"
    caps: int = Field(ge=0)

    def replaces(self, who: Commander) -> object:
        return who.bid

    def carry_out(self, fight: Firefight, who: Commander) -> tuple[str, Firefight]:
        _require_a_roll(fight, who.side)
        if any(fight.initiative.rolls):
            raise GameError("Bids come before the dice. Undo the roll, or start again.")
        if side_bid(fight, who.side) - who.bid + self.caps > fight.rules.roll_caps:
            raise GameError(f"A side can add {caps_words(fight.rules.roll_caps)} at most to its roll.")
        after = replace(who, caps=who.caps + who.bid).paying(self.caps)
        return f"bid {caps_words(self.caps)}", fight.having(
            replace(after, bid=self.caps, caps=within(after.caps, "CAPs"))
        )


class RollInitiative(CohCommand):
    do: Literal["roll-initiative"] = "roll-initiative"
    side: SideNumber
    roll: TwoDice | None = None

    def meaning(self, sight: Sight) -> object:
        """The other side's roll does not matter, unless the two have tied or decided it."""
        fight = Firefight.of(sight)
        state = fight.initiative
        return fight.round_in_play, state.rolls[self.side], state.tied, state.first

    def thrown(self, sight: Sight, dice: Random) -> CohCommand:
        return self.model_copy(update={"roll": self.roll or dice.randint(1, 6) + dice.randint(1, 6)})

    def outcome(self, fight: Firefight) -> tuple[str, Firefight]:
        _require_a_roll(fight, self.side)
        if self.roll is None:
            raise GameError("The initiative needs a roll.")
        old = fight.initiative.rolls
        rolls = (old[0], self.roll) if self.side else (self.roll, old[1])
        own, other = self.roll + side_bid(fight, self.side), rolls[1 - self.side]
        rolled = f"{fight.side_name(self.side)} rolled {self.roll}"
        if fight.rules.initiative == "behind":
            wins = own >= TO_START
        elif other is None:
            return rolled, replace(fight, initiative=Initiative(rolls=rolls, tied=fight.initiative.tied))
        elif own == (rival := other + side_bid(fight, 1 - self.side)):
            return f"{rolled}: a tie", replace(_unbid(fight), initiative=Initiative(tied=True))
        else:
            wins = own > rival
        return rolled, replace(fight, initiative=Initiative(rolls=rolls, first=self.side if wins else 1 - self.side))


class SetInitiative(CohCommand):
    """Say who starts, as a scenario may. With no side, the bidding and rolling start again."""

    do: Literal["set-initiative"] = "set-initiative"
    side: SideNumber | None

    def outcome(self, fight: Firefight) -> tuple[str, Firefight]:
        if self.side is None:
            return "Initiative cleared", replace(_unbid(fight), initiative=Initiative())
        settled = Initiative(rolls=fight.initiative.rolls, first=self.side)
        return f"{fight.side_name(self.side)} starts", replace(fight, initiative=settled)
