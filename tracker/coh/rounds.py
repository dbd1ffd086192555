"""The round counter, and the checklist between rounds."""

from dataclasses import replace
from typing import Literal

from tracker.coh.editions import Edition
from tracker.coh.firefight import CohCommand, Firefight
from tracker.coh.parts import Chore
from tracker.coh.records import Initiative
from tracker.coh.track import within
from tracker.core.state import Sight
from tracker.errors import GameError


def checklist(rules: Edition) -> dict[Chore, str]:
    """What is done between rounds, in order. The initiative follows, once the new round has begun."""
    words: dict[Chore, str] = {
        "score": "Score the round, and see whether the mission ends",
        "marker": "Advance the round marker",
        "fresh": f"Flip every unit to {rules.fresh}",
        "smoke": "Thin out or remove smoke",
        "heavy-smoke": "Flip heavy smoke to light",
        "reset": "Reset CAPs",
        "cards": "Draw cards",
        "plot": f"Plot artillery for the {rules.round} after",
        "artillery": "Resolve the artillery plotted before",
        "reinforcements": "Ready the reinforcements",
    }
    order: tuple[Chore, ...] = ("fresh", "smoke", "reset", "cards", "plot", "artillery", "reinforcements")
    if rules.key == "3rd":
        words["smoke"] = "Remove light smoke"
        order = ("score", "marker", "smoke", "heavy-smoke", "fresh", "reset", "cards", "reinforcements")
        order += ("plot", "artillery")
    return {chore: words[chore] for chore in order}


def coming_round(fight: Firefight) -> int:
    """The number of the round that the checklist leads to."""
    return fight.round + ("marker" not in fight.chores)


def has_begun(fight: Firefight, number: int) -> bool:
    """Whether the checklist before this round is over."""
    return number < coming_round(fight)


def is_past_the_last(fight: Firefight) -> bool:
    """Whether the coming round would follow the last one, and the checklist has not yet gone into it."""
    return bool(fight.last_round and coming_round(fight) > fight.last_round) and not {"marker", "reset"} & set(
        fight.chores
    )


def is_unplayed(fight: Firefight) -> bool:
    """Whether a round after the first has begun, and nothing but its initiative has been recorded."""
    idle = (who.caps + who.bid == who.next_round and who.aps is None and not who.check for who in fight.commanders)
    return fight.round > 1 and not (fight.passes or fight.chores) and all(idle)


def require_coming(fight: Firefight, number: int, may_pass_the_last: bool) -> None:
    """Raises GameError unless this round is the next, and may be played."""
    word = fight.rules.round
    if number != coming_round(fight):
        raise GameError(f"Not done: that was for {word} {number}, and the next is {word} {coming_round(fight)}.")
    if is_past_the_last(fight) and not may_pass_the_last:
        raise GameError(f"Not done: {word} {fight.last_round} is the last.")


def game_over(fight: Firefight) -> bool:
    """Where the round is scored on the checklist, nobody has won before that step."""
    scored = "score" in fight.chores or "score" not in checklist(fight.rules)
    return fight.round_over and scored and bool(fight.last_round and coming_round(fight) > fight.last_round)


def _done(fight: Firefight, chore: Chore) -> Firefight:
    if chore in fight.chores:
        return fight
    if chore == "marker":
        fight = replace(fight, round=fight.round + 1)
    elif chore == "fresh":
        fight = _rested(fight)
    elif chore == "reset":
        fight = fight.with_each(lambda who: replace(who, caps=who.next_round))
    return replace(fight, chores=(*fight.chores, chore))


def _rested(fight: Firefight) -> Firefight:
    return fight.with_each(lambda who: replace(who, aps=None, stress=False, check=None, bid=0))


def begun(fight: Firefight) -> Firefight:
    """At the start of the coming round."""
    return replace(_rested(_done(_done(fight, "marker"), "reset")), chores=(), passes=(), initiative=Initiative())


def under_way(fight: Firefight) -> Firefight:
    """Players who act after the CAP reset have begun the new round, whether or not they ticked off the rest."""
    return begun(fight) if "reset" in fight.chores else fight


class TickOff(CohCommand):
    """Do a step of the checklist, and any before it that are still open."""

    do: Literal["tick-off"] = "tick-off"
    chore: Chore
    before: int | None = None
    """The round that the checklist led to. If that has begun, it does nothing."""

    def meaning(self, sight: Sight) -> object:
        return () if self.before else None

    def occasion(self, sight: Sight) -> str:
        return "" if self.before else super().occasion(sight)

    def outcome(self, fight: Firefight) -> tuple[str, Firefight]:
        if self.before:
            if has_begun(fight, self.before):
                return "", fight
            require_coming(fight, self.before, self.chore == "score")
        steps = checklist(fight.rules)
        for chore, words in steps.items():
            fight = _done(fight, chore)
            if chore == self.chore:
                return words.partition(",")[0], fight
        raise GameError("That step is not on this edition's checklist.")


def may_play_on(fight: Firefight) -> bool:
    """Whether passes or ticks can still be cleared: not once the marker has moved or the CAPs are reset."""
    return bool(fight.passes or fight.chores) and not {"marker", "reset"} & set(fight.chores)


class PlayOn(CohCommand):
    """Someone has acted in a way that moves no marker, so the count of passes begins again."""

    do: Literal["play-on"] = "play-on"

    def outcome(self, fight: Firefight) -> tuple[str, Firefight]:
        return "Play goes on", replace(fight, passes=(), chores=()) if may_play_on(fight) else fight


class SetRound(CohCommand):
    """Correct the counter. Nothing is reset."""

    do: Literal["set-round"] = "set-round"
    number: int

    def outcome(self, fight: Firefight) -> tuple[str, Firefight]:
        word = fight.rules.round_word
        return f"{word} set to {self.number}", replace(fight, round=within(self.number, f"{word}s", 1))


class SetLastRound(CohCommand):
    do: Literal["set-last-round"] = "set-last-round"
    number: int | None

    def outcome(self, fight: Firefight) -> tuple[str, Firefight]:
        last = None if self.number is None else within(self.number, f"{fight.rules.round_word}s", 1)
        return f"Last {fight.rules.round}: {last or 'not set'}", replace(fight, last_round=last)
