"""The commands of the CAP track, and how a game and a round begin."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from pydantic import Field

from tracker.coh import rounds, setup
from tracker.coh.firefight import CohCommand, CommanderCommand, Firefight, RoundCommand
from tracker.coh.parts import EditionKey
from tracker.coh.records import Loss
from tracker.coh.track import COMMANDERS, Commander, caps_words, within
from tracker.core.command import RenameGame, set_up
from tracker.core.parts import clean_name, new_id
from tracker.core.state import Game, Sight
from tracker.errors import GameError

SNIPER_FIRE = {1: 0, 2: 1, 3: 1, 4: 2, 5: 2, 6: 3}
"""The CAPs that the card takes, by its die."""


class SetCaps(RoundCommand):
    """Move the marker. Moving it down is spending, so it counts as an action."""

    do: Literal["set-caps"] = "set-caps"
    caps: int

    def replaces(self, who: Commander) -> object:
        return who.caps

    def carry_out(self, fight: Firefight, who: Commander) -> tuple[str, Firefight]:
        after = replace(who, caps=within(self.caps, "CAPs"))
        return f"CAPs {who.caps} to {self.caps}", (fight.after_action if self.caps < who.caps else fight.having)(after)


class SpendCaps(RoundCommand):
    do: Literal["spend-caps"] = "spend-caps"
    caps: int = Field(ge=0)

    def carry_out(self, fight: Firefight, who: Commander) -> tuple[str, Firefight]:
        return f"spent {caps_words(self.caps)}", fight.after_action(who.paying(self.caps)) if self.caps else fight


class PayForRoll(RoundCommand):
    """Spend CAPs on one attack's roll. It names the roll, so that none is paid for twice."""

    do: Literal["pay-for-roll"] = "pay-for-roll"
    caps: int = Field(ge=1)
    number: int = Field(ge=1, le=1_000_000)
    """Which of the rolls that he has paid for in the game this is."""

    def carry_out(self, fight: Firefight, who: Commander) -> tuple[str, Firefight]:
        if who.paid_rolls >= self.number:
            raise GameError("Not spent: that roll has been paid for.")
        after = replace(who.paying(self.caps), paid_rolls=self.number)
        return f"spent {caps_words(self.caps)} on a roll", fight.after_action(after)


class GainCaps(RoundCommand):
    """Gains may pass the allowance; they last for this round."""

    do: Literal["gain-caps"] = "gain-caps"
    caps: int = Field(ge=0)

    def carry_out(self, fight: Firefight, who: Commander) -> tuple[str, Firefight]:
        return f"gained {caps_words(self.caps)}", fight.having(replace(who, caps=within(who.caps + self.caps, "CAPs")))


class SufferSniper(RoundCommand):
    """The enemy's Sniper Fire card takes CAPs for this round, as far as there are any."""

    do: Literal["suffer-sniper"] = "suffer-sniper"
    roll: int = Field(ge=1, le=6)

    def carry_out(self, fight: Firefight, who: Commander) -> tuple[str, Firefight]:
        taken = min(who.caps, SNIPER_FIRE[self.roll])
        return f"Sniper Fire took {caps_words(taken)}", replace(fight.having(who.paying(taken)), passes=())


def _loss(counts: bool, name: str | None) -> Loss:
    return Loss(counts=counts, name=clean_name(name, "A unit") if name and name.strip() else None)


class LoseUnit(RoundCommand):
    do: Literal["lose-unit"] = "lose-unit"
    counts: bool = True
    name: str | None = None

    def carry_out(self, fight: Firefight, who: Commander) -> tuple[str, Firefight]:
        loss = _loss(self.counts, self.name)
        return f"{loss.name or ('unit' if loss.counts else 'truck or wagon')} lost", fight.having(who.losing(loss))


def _listed(who: Commander, place: int | None) -> int:
    if place is None or not 0 <= place < len(who.losses):
        raise GameError(f"{who.name} has no such loss.")
    return place


class ChangeLoss(CommanderCommand):
    """Name a loss, or correct whether it counts. The marker stays where it is."""

    do: Literal["change-loss"] = "change-loss"
    place: int
    counts: bool
    name: str | None = None

    def meaning(self, sight: Sight) -> object:
        """The losses up to this one. A later loss does not move it."""
        return Firefight.of(sight).commander(self.commander).losses[: self.place + 1]

    def carry_out(self, fight: Firefight, who: Commander) -> tuple[str, Firefight]:
        losses = list(who.losses)
        loss = losses[_listed(who, self.place)] = _loss(self.counts, self.name)
        event = f"loss {self.place + 1} is {loss.name or 'unnamed'}"
        if not loss.counts:
            event += ", not counted"
        return event, fight.having(replace(who, losses=tuple(losses)))


class StrikeLoss(CommanderCommand):
    """Take back the loss in `place`, or else the latest of a kind, as a correction. The marker stays where it is."""

    do: Literal["strike-loss"] = "strike-loss"
    counts: bool = True
    place: int | None = None

    def meaning(self, sight: Sight) -> object:
        return Firefight.of(sight).commander(self.commander).losses

    def carry_out(self, fight: Firefight, who: Commander) -> tuple[str, Firefight]:
        latest = max((place for place, loss in enumerate(who.losses) if loss.counts == self.counts), default=None)
        place = _listed(who, latest if self.place is None else self.place)
        return "loss taken back", fight.having(replace(who, losses=who.losses[:place] + who.losses[place + 1 :]))


class NextRound(CohCommand):
    """Do at once whatever is left of the checklist. CAPs are reset unless that has been ticked off already."""

    do: Literal["next-round"] = "next-round"
    number: int | None = None
    """The round that its key named. If that has begun, it does nothing."""
    extra: bool = False
    """The players have been asked, and want this round although the last is over."""

    def meaning(self, sight: Sight) -> object:
        return () if self.number else None

    def occasion(self, sight: Sight) -> str:
        return "" if self.number else super().occasion(sight)

    def outcome(self, fight: Firefight) -> tuple[str, Firefight]:
        if self.number:
            if rounds.has_begun(fight, self.number):
                return "", fight
            rounds.require_coming(fight, self.number, self.extra)
        after = rounds.begun(fight)
        return f"{fight.rules.round_word} {after.round} begun", after


def new_game(
    name: str = "CoH game",
    edition: EditionKey = "sos1",
    allowances: Sequence[tuple[str, int]] = (("German", 7), ("Soviet", 7)),
) -> Game:
    """The commanders join the two sides by turns."""
    if len(allowances) not in COMMANDERS:
        raise GameError(setup.HOW_MANY)
    joining = (setup.AddCommander(name=who, allowance=caps) for who, caps in allowances)
    return set_up(Game(new_id(), "coh"), RenameGame(name=name), setup.SetEdition(edition=edition), *joining)
