"""The commands that describe a scenario: its date, theater, sides and elite status."""

from typing import Literal

from cards_data.base import CardError
from cards_data.dates import THEATERS, Theater, month_name, parse_month
from tracker.asl.actions.set_track import AslCommand
from tracker.asl.model import pieces
from tracker.asl.model.card_copies import type_of
from tracker.asl.model.sides import side_with_id, sides_of
from tracker.core.command import Plan, Write
from tracker.core.parts import GAME, clean_name, same_name
from tracker.core.state import TABLE, Sight
from tracker.errors import GameError


class SetSideElite(AslCommand):
    do: Literal["side-elite"] = "side-elite"
    side: str
    elite: bool

    def plan(self, sight: Sight) -> Plan:
        side = side_with_id(sight, self.side)
        return Plan(f"{side.name}: {_elite(self.elite)}", [Write(f"side:{side.id}", "elite", self.elite or None)])


class SetCardElite(AslCommand):
    """Elite status for one side's vehicles of one type. None follows the side."""

    do: Literal["card-elite"] = "card-elite"
    side: str
    card: str
    elite: bool | None

    def plan(self, sight: Sight) -> Plan:
        side = side_with_id(sight, self.side)
        audience = card_audience(sight, side.id, self.card)
        label = f"{type_of(sight, self.card).title}: {_elite(self.elite, 'side')}"
        return Plan(label, [Write(f"card:{self.card}", f"elite.{side.id}", self.elite, audience)])


def card_audience(sight: Sight, side_id: str, card_id: str) -> str:
    """Who learns of a setting for one side's vehicles of a type: that side alone, while they are all hidden."""
    own = [each for each in pieces.pieces(sight) if (each.side, each.card.id) == (side_id, card_id)]
    if not own:
        raise GameError("That card is no longer in the game.")
    return side_id if all(each.hidden for each in own) else TABLE


class SetVehicleElite(AslCommand):
    """Elite status for one vehicle. None follows its card."""

    do: Literal["vehicle-elite"] = "vehicle-elite"
    vehicle: str
    elite: bool | None

    def plan(self, sight: Sight) -> Plan:
        vehicle = pieces.piece(sight, self.vehicle)
        return Plan(f"{vehicle.name}: {_elite(self.elite, 'card')}", [vehicle.writing("elite", self.elite)])


def _elite(elite: bool | None, follows: str = "") -> str:
    return {True: "elite", False: "not elite", None: f"elite as its {follows}"}[elite]


class RenameSide(AslCommand):
    do: Literal["rename-side"] = "rename-side"
    side: str
    name: str

    def plan(self, sight: Sight) -> Plan:
        side = side_with_id(sight, self.side)
        name = clean_side_name(self.name, [other.name for other in sides_of(sight) if other != side])
        return Plan(f"{side.name} renamed {name}", [Write(f"side:{side.id}", "name", name)])


def clean_side_name(text: str, others: list[str]) -> str:
    """The tidied name. Raises GameError if it is invalid, reserved, or one of `others`."""
    name = clean_name(text, "A side")
    if same_name(name, TABLE):
        raise GameError(f'A side cannot be called "{name}": that word stands for what both sides see.')
    if any(same_name(name, other) for other in others):
        raise GameError(f'Both sides cannot be called "{name}".')
    return name


class SetDate(AslCommand):
    """Change the scenario's date. Tracks that it hides keep their values."""

    do: Literal["set-date"] = "set-date"
    date: str | None

    def plan(self, sight: Sight) -> Plan:
        try:
            month = None if self.date is None else parse_month(self.date)
        except CardError as error:
            raise GameError(str(error)) from None
        return Plan(f"Date set to {month_name(month)}" if month else "Date cleared", [Write(GAME, "date", month)])


class SetTheater(AslCommand):
    do: Literal["set-theater"] = "set-theater"
    theater: Theater

    def plan(self, sight: Sight) -> Plan:
        stored = None if self.theater == "eto" else self.theater
        return Plan(f"Theater set to {THEATERS[self.theater]}", [Write(GAME, "theater", stored)])
