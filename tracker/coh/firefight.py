"""A whole game as one value. A command turns it into the next, and the difference is what gets stored."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import takewhile
from typing import ClassVar

from cards_data.frozen import frozen
from tracker.coh import track
from tracker.coh.editions import Edition
from tracker.coh.parts import Chore
from tracker.coh.records import Initiative, Lead
from tracker.coh.track import Commander
from tracker.core.command import Command, Plan, Write
from tracker.core.parts import GAME
from tracker.core.state import Kind, Sight
from tracker.errors import GameError

SIDES = (0, 1)


@frozen
class Firefight:
    rules: Edition
    commanders: tuple[Commander, ...]
    round: int
    last_round: int | None
    passes: tuple[str, ...]
    """Who has passed since the last action, in order."""
    chores: tuple[Chore, ...]
    """What has been ticked off before the next round."""
    initiative: Initiative
    vp_marker: Lead | None

    @classmethod
    def of(cls, sight: Sight) -> "Firefight":
        present = sight.ids("commander")
        return cls(
            track.edition(sight),
            tuple(track.commanders(sight)),
            track.round_number(sight),
            sight.get(GAME, "last_round"),
            tuple(key for key in dict.fromkeys(sight.get(GAME, "passes", ())) if key in present),
            sight.get(GAME, "chores", ()),
            sight.get(GAME, "initiative", Initiative()),
            sight.get(GAME, "vp_marker"),
        )

    def writes(self) -> Iterator[Write]:
        """The writes that store this state. A part that has its default is removed."""
        defaults = {"round": 1, "last_round": None, "passes": (), "chores": (), "vp_marker": None}
        for name, usual in {**defaults, "initiative": Initiative()}.items():
            yield Write(GAME, name, None if getattr(self, name) == usual else getattr(self, name))
        for who in self.commanders:
            yield from (Write(who.owner, name, value) for name, value in who.parts().items())

    def commander(self, key: str) -> Commander:
        """The commander with this id, or a GameError."""
        for who in self.commanders:
            if who.id == key:
                return who
        raise GameError("That commander is no longer in the game.")

    def having(self, changed: Commander) -> "Firefight":
        """This state with `changed` in place of the commander who has its id."""
        return self.with_each(lambda who: changed if who.id == changed.id else who)

    def with_each(self, change: Callable[[Commander], Commander]) -> "Firefight":
        """This state with `change` applied to every commander."""
        return replace(self, commanders=tuple(map(change, self.commanders)))

    def without(self, leaver: Commander) -> "Firefight":
        """This state without a commander, and without his pass."""
        staying = tuple(who for who in self.commanders if who.id != leaver.id)
        return replace(self, commanders=staying, passes=tuple(key for key in self.passes if key != leaver.id))

    def side(self, number: int) -> list[Commander]:
        """The commanders of side 0 or 1, in order."""
        return [who for who in self.commanders if who.side == number]

    def side_name(self, number: int) -> str:
        """A side is named after its first commander."""
        first, *allies = self.side(number)
        return f"{first.name} side" if allies else first.name

    def after_action(self, actor: Commander) -> "Firefight":
        """With the actor as he now is, and the count of passes begun again."""
        allies = {who.id for who in self.side(actor.side)} if self.rules.side_turns else set()
        this_turn = list(takewhile(allies.__contains__, reversed(self.passes)))[::-1]
        return replace(self.having(actor), passes=tuple(key for key in this_turn if key != actor.id))

    @property
    def round_in_play(self) -> int:
        """The round whose CAPs are in hand, or whose marker has been set, even if the checklist is not finished."""
        return self.round + ("reset" in self.chores and "marker" not in self.chores)

    @property
    def passes_needed(self) -> int:
        return max(2, len(self.commanders) - (not self.rules.all_must_pass))

    @property
    def round_over(self) -> bool:
        return len(self.passes) >= self.passes_needed or bool(self.chores)


class CohCommand(Command):
    game_kind: ClassVar[Kind | None] = "coh"

    def occasion(self, sight: Sight) -> str:
        fight = Firefight.of(sight)
        return f"{fight.rules.round} {fight.round_in_play}"

    def plan(self, sight: Sight) -> Plan:
        before = Firefight.of(sight)
        label, after = self.outcome(before)
        staying = {who.id for who in after.commanders}
        gone = [Write(who.owner, None) for who in before.commanders if who.id not in staying]
        return Plan(label, [*after.writes(), *gone])

    def outcome(self, fight: Firefight) -> tuple[str, Firefight]:
        """What happened, in words, and the game afterwards."""
        raise NotImplementedError


class CommanderCommand(CohCommand):
    commander: str

    def outcome(self, fight: Firefight) -> tuple[str, Firefight]:
        who = fight.commander(self.commander)
        event, after = self.carry_out(fight, who)
        return f"{who.name}: {event}", after

    def carry_out(self, fight: Firefight, who: Commander) -> tuple[str, Firefight]:
        raise NotImplementedError


class RoundCommand(CommanderCommand):
    """Something that a commander does within one round. The count of passes follows from it, and never hinders it."""

    def meaning(self, sight: Sight) -> object:
        fight = Firefight.of(sight)
        return fight.round_in_play, self.replaces(fight.commander(self.commander))

    def surprise(self, known: Sight, now: Sight) -> str:
        """The order in which taps arrive can decide whether the round ends."""
        then, fight = Firefight.of(known), Firefight.of(now)
        if then.passes == fight.passes:
            return ""
        meant, after, word = self.outcome(then)[1], self.outcome(fight)[1], fight.rules.round
        unseen = (key for key in fight.passes if key not in then.passes)
        if undone := [fight.commander(key).name for key in unseen if key not in after.passes]:
            return f"Taps crossed: {' and '.join(undone)} must pass again to end the {word}."
        if meant.round_over and not after.round_over:
            return f"Taps crossed: an action came before this pass, so the {word} is not over."
        if after.round_over and not (meant.round_over or fight.round_over):
            return f"Taps crossed: another pass came before this one, so the {word} is over."
        return ""

    def replaces(self, who: Commander) -> object:
        """The value that it overwrites. None for a command that counts from whatever is there."""
        return None
