"""A player's turn: the AP track, the Spent die and Stress, stalling and passing."""

from dataclasses import replace
from random import Random
from typing import Literal

from pydantic import Field

from tracker.coh import rounds, track
from tracker.coh.editions import Edition
from tracker.coh.firefight import CohCommand, Firefight, RoundCommand
from tracker.coh.parts import MOST, TwoDice
from tracker.coh.records import Check
from tracker.coh.track import Commander, caps_words, within
from tracker.core.history import Step
from tracker.core.state import Sight
from tracker.errors import GameError

USUAL_APS = 7
SPENT_DIE = (1, 1, 2, 3, 3, 4, 5, 5, 6, 7)


def spent_percent(cost: int) -> int:
    """The chance, in percent, that the Spent die fails an action of this cost."""
    return 100 * sum(face <= cost for face in SPENT_DIE) // len(SPENT_DIE)


def ends_spent(check: Check) -> bool | None:
    """Whether the check leaves the unit Spent. None with no check, or while its die has not been given."""
    if check.cost >= SPENT_DIE[-1]:
        return True
    if not check.cost or check.roll is None:
        return None
    return check.roll <= check.cost


def verdict(check: Check, rules: Edition) -> str:
    """What a Spent check came to, or what the die needs if it has not been given."""
    if not check.cost:
        return "No check"
    spent = ends_spent(check)
    if spent is None:
        return f"{rules.fresh} on {check.cost + 1}+"
    return rules.spent if spent else rules.fresh


class TurnCommand(RoundCommand):
    def outcome(self, fight: Firefight) -> tuple[str, Firefight]:
        return super().outcome(rounds.under_way(fight))


def _with_aps(who: Commander, aps: int) -> Commander:
    if not who.rules.has_ap_track:
        raise GameError("This game has no AP track. The set-up can give it one.")
    return replace(who, aps=within(aps, "APs") if aps or who.rules.actions == "secret" else None)


def _active_aps(who: Commander) -> int:
    if who.aps is None:
        raise GameError(f"{who.name} has no active unit. Activate one, or pay the whole cost in CAPs.")
    return who.aps


def _activating(fight: Firefight, who: Commander) -> Firefight:
    if fight.rules.one_side_active:
        fight = fight.with_each(lambda other: other if other.side == who.side else replace(other, aps=None))
    return fight.having(who)


class Activate(TurnCommand):
    """Give a Fresh unit its APs; those of the last one are lost. This is not yet an action."""

    do: Literal["activate"] = "activate"
    roll: TwoDice | None = None
    """For variable APs."""

    def replaces(self, who: Commander) -> object:
        return who.aps

    def thrown(self, sight: Sight, dice: Random) -> CohCommand:
        count = {"2d6": 2, "3d6": 3}.get(track.edition(sight).actions)
        if self.roll or not count:
            return self
        faces = [dice.randint(1, 6) for _ in range(count)]
        return self.model_copy(update={"roll": max(faces) + min(faces)})

    def carry_out(self, fight: Firefight, who: Commander) -> tuple[str, Firefight]:
        aps = {"2d6": self.roll, "3d6": self.roll, "secret": 0}.get(fight.rules.actions, USUAL_APS)
        if aps is None:
            raise GameError("Variable APs need a roll.")
        event = f"unit activated, {aps} APs" if aps else "unit activated"
        return event, _activating(fight, _with_aps(who, aps))


class SetAps(TurnCommand):
    """Move the marker. Moving it the way that uses APs counts as an action.

    With no active unit, a space below the usual APs is an activation and its first action in one, and 0 is a unit that
    acts once and is Spent, as in an opportunity action.
    """

    do: Literal["set-aps"] = "set-aps"
    aps: int

    def replaces(self, who: Commander) -> object:
        return who.aps

    def carry_out(self, fight: Firefight, who: Commander) -> tuple[str, Firefight]:
        system, after = fight.rules.actions, _with_aps(who, self.aps)
        if who.aps is not None:
            event = f"APs {who.aps} to {self.aps}"
            if after.aps is None:
                event += f", unit {fight.rules.spent}"
            used = self.aps > who.aps if system == "secret" else self.aps < who.aps
        elif after.aps is None:
            event, used = f"a unit acted, and is {fight.rules.spent}", True
        else:
            event, fight = f"unit activated, APs at {self.aps}", _activating(fight, after)
            used = self.aps > 0 if system == "secret" else system == "seven" and self.aps < USUAL_APS
        return event, (fight.after_action if used else fight.having)(after)


class TopUp(TurnCommand):
    """Buy the active unit one more AP with a CAP. After a secret roll the marker stays, as it counts rolled APs."""

    do: Literal["top-up"] = "top-up"

    def carry_out(self, fight: Firefight, who: Commander) -> tuple[str, Firefight]:
        aps = _active_aps(who) + (fight.rules.actions != "secret")
        return "1 CAP for 1 AP", fight.having(_with_aps(who.paying(1), aps))


class Stall(TurnCommand):
    """Let a turn go by without passing. With the Spent die, a stall is a `SpentCheck` instead."""

    do: Literal["stall"] = "stall"
    pay: Literal["ap", "cap"]

    def carry_out(self, fight: Firefight, who: Commander) -> tuple[str, Firefight]:
        if fight.rules.actions == "die":
            raise GameError("With the Spent die, a stall is a unit's action of 1 AP, and takes a check.")
        if not fight.rules.stalls:
            raise GameError(f"{fight.rules.name} has no stalling.")
        step = 1 if fight.rules.actions == "secret" else -1
        after = who.paying(1) if self.pay == "cap" else _with_aps(who, _active_aps(who) + step)
        return f"stalled for 1 {self.pay.upper()}", fight.after_action(after)


class SpentCheck(TurnCommand):
    """An action under the Spent die. Whatever it costs in the end, its unit is Stressed."""

    do: Literal["spent-check"] = "spent-check"
    cost: int = Field(ge=0, lt=MOST)
    stressed: bool = False
    caps: int = Field(default=0, ge=0)
    stall: bool = False
    roll: int | None = Field(default=None, ge=1, le=7)

    @property
    def final_cost(self) -> int:
        return self.cost + self.stressed - self.caps

    def thrown(self, sight: Sight, dice: Random) -> CohCommand:
        if self.roll or not track.edition(sight).app_rolls:
            return self
        return self.model_copy(update={"roll": dice.choice(SPENT_DIE)})

    def carry_out(self, fight: Firefight, who: Commander) -> tuple[str, Firefight]:
        if fight.rules.actions != "die":
            raise GameError("This game does not use the Spent die. The set-up can change that.")
        if self.final_cost < 0:
            raise GameError(f"That action takes {caps_words(self.cost + self.stressed)} at most.")
        check = Check(cost=self.final_cost, roll=self.roll if self.final_cost else None)
        facts = ["stall"] if self.stall else []
        facts.append(f"cost {check.cost}")
        if check.roll:
            facts.append(f"rolled {check.roll}")
        after = replace(who.paying(self.caps), stress=True, check=check)
        fight = fight.with_each(lambda other: other if other.side == who.side else replace(other, check=None))
        return f"{', '.join(facts)}: {verdict(check, fight.rules)}", fight.after_action(after)


class SetStress(RoundCommand):
    do: Literal["set-stress"] = "set-stress"
    stress: bool

    def carry_out(self, fight: Firefight, who: Commander) -> tuple[str, Firefight]:
        return f"Stress {'on' if self.stress else 'off'}", fight.having(replace(who, stress=self.stress))


class Pass(TurnCommand):
    """Whoever passes a second time has had another turn, so someone must have acted and the count begins again."""

    do: Literal["pass"] = "pass"
    round: int | None = None
    """The round that its key was drawn in. It is refused in any other."""
    again: bool = True
    """Whether the key showed that he had passed. If not, and he has by now, it does nothing."""

    def done_by(self, step: Step, own: bool) -> bool:
        passes = (change for change in step.changes if change.part == "passes" and not own)
        return any(self.commander in set(change.after or ()) - set(change.before or ()) for change in passes)

    def carry_out(self, fight: Firefight, who: Commander) -> tuple[str, Firefight]:
        if self.round not in (None, fight.round_in_play):
            word = fight.rules.round
            raise GameError(f"Not done: that was tapped in {word} {self.round}, and it is now {word} {fight.round}.")
        if who.id in fight.passes and not self.again:
            return "passed", fight
        if who.id in fight.passes and not fight.round_over:
            fight = fight.after_action(who)
        after = replace(who, aps=None if fight.rules.pass_spends else who.aps, stress=False, check=None)
        fight = replace(fight.having(after), passes=tuple(dict.fromkeys((*fight.passes, who.id))))
        event = f"passed, {fight.rules.round} over" if fight.round_over else "passed"
        return event, fight
