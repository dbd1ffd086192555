"""The commands of a Conflict of Heroes game."""

from collections.abc import Sequence
from dataclasses import replace
from typing import ClassVar, Literal

from pydantic import Field

from tracker.coh import track
from tracker.coh.parts import MOST_CAPS, EditionKey, Loss
from tracker.coh.track import COMMANDERS, EDITIONS, Commander
from tracker.command import Command, Plan, RenameGame, Write, set_up
from tracker.errors import GameError
from tracker.parts import GAME, Id, clean_name, new_id, same_name
from tracker.state import Game, Kind, Sight

_HOW_MANY = "A Conflict of Heroes game has two to four commanders."


def caps_words(number: int) -> str:
    return f"{number} CAP" + "s" * (number != 1)


def _on_the_track(number: int) -> int:
    if not 0 <= number <= MOST_CAPS:
        raise GameError(f"CAPs run from 0 to {MOST_CAPS}, so {number} is not possible.")
    return number


class CohCommand(Command):
    game_kind: ClassVar[Kind | None] = "coh"


class CommanderCommand(CohCommand):
    commander: str

    def plan(self, sight: Sight) -> Plan:
        who = track.commander(sight, self.commander)
        event, after = self.outcome(who)
        writes = [
            Write(who.owner, "allowance", _on_the_track(after.allowance)),
            Write(who.owner, "caps", _on_the_track(after.caps)),
            Write(who.owner, "losses", after.losses or None),
        ]
        return Plan(f"{who.name}: {event}", writes)

    def outcome(self, who: Commander) -> tuple[str, Commander]:
        """What happened, in words, and the commander afterwards."""
        raise NotImplementedError


class SetCaps(CommanderCommand):
    do: Literal["set-caps"] = "set-caps"
    caps: int

    def outcome(self, who: Commander) -> tuple[str, Commander]:
        return f"CAPs {who.caps} to {self.caps}", replace(who, caps=self.caps)


class SpendCaps(CommanderCommand):
    do: Literal["spend-caps"] = "spend-caps"
    caps: int = Field(ge=0)

    def outcome(self, who: Commander) -> tuple[str, Commander]:
        if self.caps > who.caps:
            raise GameError(f"{who.name} has {caps_words(who.caps)} in hand, and cannot spend {self.caps}.")
        return f"spent {caps_words(self.caps)}", replace(who, caps=who.caps - self.caps)


class GainCaps(CommanderCommand):
    """Gains may pass the allowance; they last for this round."""

    do: Literal["gain-caps"] = "gain-caps"
    caps: int = Field(ge=0)

    def outcome(self, who: Commander) -> tuple[str, Commander]:
        return f"gained {caps_words(self.caps)}", replace(who, caps=who.caps + self.caps)


class LoseUnit(CommanderCommand):
    do: Literal["lose-unit"] = "lose-unit"
    counts: bool = True

    def outcome(self, who: Commander) -> tuple[str, Commander]:
        caps = who.caps_after_a_loss() if self.counts else who.caps
        event = "unit lost" if self.counts else "truck or wagon lost"
        return event, replace(who, caps=caps, losses=(*who.losses, Loss(counts=self.counts)))


class StrikeLoss(CommanderCommand):
    """Take the latest loss of a kind off the track, as a correction. The marker stays where it is."""

    do: Literal["strike-loss"] = "strike-loss"
    counts: bool = True

    def outcome(self, who: Commander) -> tuple[str, Commander]:
        places = [place for place, loss in enumerate(who.losses) if loss.counts == self.counts]
        if not places:
            raise GameError(f"{who.name} has no such loss to take back.")
        return "loss taken back", replace(who, losses=who.losses[: places[-1]] + who.losses[places[-1] + 1 :])


class SetAllowance(CommanderCommand):
    """Change the scenario's CAPs. A marker that has not left its starting space goes along."""

    do: Literal["set-allowance"] = "set-allowance"
    allowance: int

    def outcome(self, who: Commander) -> tuple[str, Commander]:
        after = replace(who, allowance=self.allowance)
        if who.caps in (who.next_round, who.allowance):
            after = replace(after, caps=after.next_round)
        return f"allowance {self.allowance}", after


class NextRound(CohCommand):
    """Reset every commander's CAPs; those left over are lost."""

    do: Literal["next-round"] = "next-round"

    def plan(self, sight: Sight) -> Plan:
        number = track.round_number(sight) + 1
        resets = [Write(who.owner, "caps", who.next_round) for who in track.commanders(sight)]
        return Plan(f"{track.edition(sight).round_word} {number} begun", [Write(GAME, "round", number), *resets])


class SetEdition(CohCommand):
    do: Literal["set-edition"] = "set-edition"
    edition: EditionKey

    def plan(self, sight: Sight) -> Plan:
        return Plan(f"Rules set to {EDITIONS[self.edition].name}", [Write(GAME, "edition", self.edition)])


def _free_name(sight: Sight, text: str, own_id: str) -> str:
    name = clean_name(text, "A commander")
    if any(same_name(who.name, name) and who.id != own_id for who in track.commanders(sight)):
        raise GameError(f'Two commanders cannot both be called "{name}".')
    return name


class AddCommander(CohCommand):
    do: Literal["add-commander"] = "add-commander"
    id: Id = Field(default_factory=new_id)
    name: str
    allowance: int

    def plan(self, sight: Sight) -> Plan:
        present = sight.ids("commander")
        if len(present) >= COMMANDERS[-1]:
            raise GameError(_HOW_MANY)
        if self.id in present:
            raise GameError("That commander has already been added.")
        name, caps = _free_name(sight, self.name, self.id), _on_the_track(self.allowance)
        parts = {"name": name, "place": sight.next_place("commander"), "allowance": caps, "caps": caps}
        return Plan(f"{name} added", [Write(f"commander:{self.id}", part, value) for part, value in parts.items()])


class RenameCommander(CohCommand):
    do: Literal["rename-commander"] = "rename-commander"
    commander: str
    name: str

    def plan(self, sight: Sight) -> Plan:
        who = track.commander(sight, self.commander)
        name = _free_name(sight, self.name, who.id)
        return Plan(f"{who.name} renamed {name}", [Write(who.owner, "name", name)])


class RemoveCommander(CohCommand):
    do: Literal["remove-commander"] = "remove-commander"
    commander: str

    def plan(self, sight: Sight) -> Plan:
        who = track.commander(sight, self.commander)
        if len(sight.ids("commander")) <= COMMANDERS[0]:
            raise GameError(_HOW_MANY)
        return Plan(f"{who.name} removed", [Write(who.owner, None)])


def new_game(
    name: str = "CoH game",
    edition: EditionKey = "sos1",
    allowances: Sequence[tuple[str, int]] = (("German", 7), ("Soviet", 7)),
) -> Game:
    if len(allowances) not in COMMANDERS:
        raise GameError(_HOW_MANY)
    joining = (AddCommander(name=who, allowance=caps) for who, caps in allowances)
    return set_up(Game(new_id(), "coh"), RenameGame(name=name), SetEdition(edition=edition), *joining)
