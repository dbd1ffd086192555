"""What the players count by hand: victory points for infantry, and tallies of their own."""

from dataclasses import replace
from random import Random
from typing import Literal

from pydantic import Field

from cards_data.base import signed
from cards_data.frozen import frozen
from tracker.asl.actions.set_track import AslCommand
from tracker.asl.model.sides import side_with_id
from tracker.asl.parts import MOST_POINTS
from tracker.core.command import Command, Plan, Write
from tracker.core.parts import NO_ID, Id, clean_name, new_id
from tracker.core.state import Sight
from tracker.errors import GameError

PointKind = Literal["casualty", "exit"]
POINT_NAMES = {"casualty": "Casualty VP", "exit": "Exit VP"}


def _in_range(number: int, what: str) -> int:
    if abs(number) > MOST_POINTS:
        raise GameError(f"{what} can be {MOST_POINTS} at most, either way.")
    return number


class AdjustPoints(AslCommand):
    do: Literal["adjust-points"] = "adjust-points"
    side: str
    kind: PointKind
    by: int

    def plan(self, sight: Sight) -> Plan:
        side, name = side_with_id(sight, self.side), POINT_NAMES[self.kind]
        total = _in_range(sight.get(f"side:{side.id}", self.kind, 0) + self.by, name)
        return Plan(f"{side.name}: {name} {signed(self.by)}", [Write(f"side:{side.id}", self.kind, total or None)])


@frozen
class Tally:
    id: str
    name: str
    count: int
    goal: int | None

    @property
    def figure(self) -> str:
        return str(self.count) if self.goal is None else f"{self.count} of {self.goal}"

    @property
    def reached(self) -> bool:
        return self.goal is not None and self.count >= self.goal


def tallies(sight: Sight) -> list[Tally]:
    """Every tally that the viewer sees."""
    owned = ((key, sight.parts_of(f"tally:{key}")) for key in sight.ids("tally"))
    return [Tally(key, parts.get("name", "Tally"), parts.get("count", 0), parts.get("goal")) for key, parts in owned]


def tally_with_id(sight: Sight, key: str) -> Tally:
    """Raises GameError if the game has no such tally."""
    for each in tallies(sight):
        if each.id == key:
            return each
    raise GameError("That tally is no longer in the game.")


class NameTally(AslCommand):
    """Rename a tally, or with a new id add one."""

    do: Literal["name-tally"] = "name-tally"
    tally: Id = Field(default_factory=new_id)
    name: str

    def thrown(self, sight: Sight, dice: Random) -> Command:
        return NameTally(name=self.name) if self.tally == NO_ID else self

    def plan(self, sight: Sight) -> Plan:
        owner, name = f"tally:{self.tally}", clean_name(self.name, "A tally")
        place = sight.get(owner, "place", sight.next_place("tally"))
        return Plan(f"Tally named {name}", [Write(owner, "name", name), Write(owner, "place", place)])


class SetTally(AslCommand):
    """A goal of 0 is none."""

    do: Literal["set-tally"] = "set-tally"
    tally: str
    figure: Literal["count", "goal"] = "count"
    number: int

    def plan(self, sight: Sight) -> Plan:
        tally, number = tally_with_id(sight, self.tally), _in_range(self.number, "A tally")
        after = replace(tally, count=number) if self.figure == "count" else replace(tally, goal=number or None)
        return Plan(f"{tally.name}: {after.figure}", [Write(f"tally:{tally.id}", self.figure, number or None)])


class AdjustTally(AslCommand):
    """Count up or down from wherever the tally stands, so that quick taps all count."""

    do: Literal["adjust-tally"] = "adjust-tally"
    tally: str
    by: int

    def plan(self, sight: Sight) -> Plan:
        return SetTally(tally=self.tally, number=tally_with_id(sight, self.tally).count + self.by).plan(sight)


class RemoveTally(AslCommand):
    do: Literal["remove-tally"] = "remove-tally"
    tally: str

    def plan(self, sight: Sight) -> Plan:
        return Plan(f"{tally_with_id(sight, self.tally).name} removed", [Write(f"tally:{self.tally}", None)])
