"""The commands that set a game up: its rules, its commanders and their allowances."""

from dataclasses import replace
from random import Random
from typing import Literal

from pydantic import Field

from tracker.coh import track
from tracker.coh.editions import EDITIONS, settings
from tracker.coh.firefight import SIDES, CohCommand, CommanderCommand, Firefight
from tracker.coh.parts import MOST, MOST_VP, EditionKey, SideNumber
from tracker.coh.records import RuleChoices
from tracker.coh.track import COMMANDERS, Commander, within
from tracker.core.command import Plan, Write
from tracker.core.parts import GAME, NO_ID, Id, clean_name, new_id, same_name
from tracker.core.state import Sight
from tracker.errors import GameError

HOW_MANY = "A Conflict of Heroes game has two to four commanders."


class SetEdition(CohCommand):
    do: Literal["set-edition"] = "set-edition"
    edition: EditionKey

    def plan(self, sight: Sight) -> Plan:
        return Plan(f"Rules set to {EDITIONS[self.edition].name}", [Write(GAME, "edition", self.edition)])


class ChooseRules(CohCommand):
    """Set the rules that `choices` names. One that is as the edition has it goes on following the edition."""

    do: Literal["choose-rules"] = "choose-rules"
    choices: RuleChoices

    def plan(self, sight: Sight) -> Plan:
        rules, chosen = track.edition(sight), self.choices.model_dump(exclude_none=True)
        if not chosen:
            raise GameError("No rule was named.")
        departures = sight.get(GAME, "rule_choices", RuleChoices()).model_dump(exclude_none=True)
        departures = {name: value for name, value in departures.items() if name not in chosen}
        departures |= {name: value for name, value in chosen.items() if value != getattr(EDITIONS[rules.key], name)}
        writes = [Write(GAME, "rule_choices", RuleChoices(**departures) if departures else None)]
        if chosen.get("actions", rules.actions) != rules.actions:  # APs, Stress and checks belong to the old system.
            parts = ("aps", "stress", "check")
            writes += [Write(who.owner, part) for who in track.commanders(sight) for part in parts]
        named = settings(rules)
        return Plan("; ".join(f"{named[name].title}: {named[name].values[chosen[name]]}" for name in chosen), writes)


def _marker_along(before: Commander, after: Commander) -> Commander:
    """A marker that has not left its starting space goes along to the new one."""
    return replace(after, caps=after.next_round) if before.caps in (before.next_round, before.allowance) else after


class SetAllowance(CommanderCommand):
    do: Literal["set-allowance"] = "set-allowance"
    allowance: int

    def carry_out(self, fight: Firefight, who: Commander) -> tuple[str, Firefight]:
        after = replace(who, allowance=within(self.allowance, "CAPs"))
        return f"allowance {self.allowance}", fight.having(_marker_along(who, after))


class SetAdjustment(CommanderCommand):
    """More or fewer CAPs at every reset: a handicap, or Guadalcanal's Bushido. After round 1 it waits for the reset."""

    do: Literal["set-adjustment"] = "set-adjustment"
    caps: int

    def carry_out(self, fight: Firefight, who: Commander) -> tuple[str, Firefight]:
        after = replace(who, adjustment=within(self.caps, "Adjustments", -MOST))
        if fight.round == 1 and who.caps == who.next_round:
            after = replace(after, caps=after.next_round)
        return f"{self.caps:+} CAPs each {fight.rules.round}", fight.having(after)


class CountLosses(CommanderCommand):
    do: Literal["count-losses"] = "count-losses"
    count: bool

    def carry_out(self, fight: Firefight, who: Commander) -> tuple[str, Firefight]:
        return f"losses {'count' if self.count else 'do not count'}", fight.having(
            replace(who, losses_count=self.count)
        )


def _free_name(fight: Firefight, text: str, own_id: str) -> str:
    name = clean_name(text, "A commander")
    if any(same_name(who.name, name) and who.id != own_id for who in fight.commanders):
        raise GameError(f'Two commanders cannot both be called "{name}".')
    return name


def smaller_side(fight: Firefight) -> int:
    """The side with fewer commanders, or the first if they are even."""
    return min(SIDES, key=lambda side: len(fight.side(side)))


class AddCommander(CohCommand):
    do: Literal["add-commander"] = "add-commander"
    id: Id = Field(default_factory=new_id)
    name: str
    allowance: int

    def without_new_ids(self) -> "AddCommander":
        return self.model_copy(update={"id": NO_ID})

    def thrown(self, sight: Sight, dice: Random) -> "AddCommander":
        return self.model_copy(update={"id": new_id()}) if self.id == NO_ID else self

    def outcome(self, fight: Firefight) -> tuple[str, Firefight]:
        present = fight.commanders
        if len(present) >= COMMANDERS[-1]:
            raise GameError(HOW_MANY)
        if any(who.id == self.id for who in present):
            raise GameError("That commander has already been added.")
        name, caps = _free_name(fight, self.name, self.id), within(self.allowance, "CAPs")
        place = present[-1].place + 1 if present else 0
        joiner = Commander(self.id, fight.rules, name, place, smaller_side(fight), caps, caps)
        return f"{name} added", replace(fight, commanders=(*present, joiner))


class RenameCommander(CohCommand):
    do: Literal["rename-commander"] = "rename-commander"
    commander: str
    name: str

    def outcome(self, fight: Firefight) -> tuple[str, Firefight]:
        who = fight.commander(self.commander)
        name = _free_name(fight, self.name, who.id)
        return f"{who.name} renamed {name}", fight.having(replace(who, name=name))


class RemoveCommander(CohCommand):
    do: Literal["remove-commander"] = "remove-commander"
    commander: str

    def outcome(self, fight: Firefight) -> tuple[str, Firefight]:
        who = fight.commander(self.commander)
        if len(fight.commanders) <= COMMANDERS[0]:
            raise GameError(HOW_MANY)
        return f"{who.name} removed", fight.without(who)


class JoinSide(CommanderCommand):
    do: Literal["join-side"] = "join-side"
    side: SideNumber

    def carry_out(self, fight: Firefight, who: Commander) -> tuple[str, Firefight]:
        if self.side != who.side and len(fight.side(who.side)) == 1:
            raise GameError(f"{who.name} is the only commander of that side, and each side needs one.")
        return f"joined {fight.side_name(self.side)}", fight.having(replace(who, side=self.side))


class MergeCommands(CommanderCommand):
    """One player takes over an ally's command, and plays both from one track."""

    do: Literal["merge-commands"] = "merge-commands"
    ally: str

    def carry_out(self, fight: Firefight, who: Commander) -> tuple[str, Firefight]:
        ally = fight.commander(self.ally)
        if ally.id == who.id or ally.side != who.side:
            raise GameError("Only two commands of one side can merge.")
        if fight.rules.merge == "apart":
            raise GameError("These rules keep two commands apart. The set-up can change that.")
        price = fight.rules.merge == "less-one"
        merged = replace(
            who,
            allowance=within(max(0, who.allowance + ally.allowance - price), "CAPs"),
            caps=within(max(0, who.caps + ally.caps - price), "CAPs"),
            adjustment=within(who.adjustment + ally.adjustment, "Adjustments", -MOST),
            losses=who.losses + ally.losses,
            vp=within(who.vp + ally.vp, "VPs", most=MOST_VP),
        )
        return f"merged with {ally.name}", fight.having(merged).without(ally)
