"""The commands of an ASL game."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from string import ascii_uppercase
from typing import ClassVar, Literal

from pydantic import Field

from cards_data.base import CardError, Frozen, in_words, lowered
from cards_data.catalogue import card_with_id
from cards_data.dates import THEATERS, Theater, month_name, parse_month
from cards_data.schema import VehicleType
from cards_data.search import find_card
from tracker.asl import force
from tracker.asl.force import Vehicle
from tracker.asl.tracks import Track, Value, tracks_for
from tracker.command import Command, Plan, Write
from tracker.errors import GameError
from tracker.parts import GAME, Id, clean_name, new_id, same_name
from tracker.state import EVERYTHING, TABLE, Kind, Sight, may_see

LETTERS = (
    *ascii_uppercase,
    *(letter * 2 for letter in ascii_uppercase),
    *(first + second for first, second in product(ascii_uppercase, repeat=2) if first != second),
)
"""The ID letters that new vehicles take, in order."""


class AslCommand(Command):
    game_kind: ClassVar[Kind | None] = "asl"


class SetTrack(AslCommand):
    do: Literal["set-track"] = "set-track"
    vehicle: str
    track: str
    value: str

    def plan(self, sight: Sight) -> Plan:
        vehicle = force.vehicle(sight, self.vehicle)
        track = _track(vehicle, self.track)
        value = track.value(self.value.lower())
        if value is None:
            keys = in_words((value.key for value in track.values), "or")
            raise GameError(f'{track.key} cannot be "{self.value}" on a {vehicle.card.name}: it is {keys}.')
        # Once the table knows a value, and whenever the table sets one, there is no secret to keep.
        secret = (
            track.secret and may_see(sight.viewer, vehicle.side) and sight.public(vehicle.owner, track.part) is None
        )
        stored = None if value == track.values[0] else value.key
        write = Write(vehicle.owner, track.part, stored, vehicle.side if secret else TABLE)
        return Plan(f"{vehicle.name}: {_event(track, vehicle.value(track), value)}", [write])


def _event(track: Track, before: Value, after: Value) -> str:
    if before.key == "absent" and after.key == "ok":
        return f"{track.title} fitted"
    if before.key == "malfunctioned" and after.key == "ok":
        return f"{track.title} repaired"
    if track.secret:
        return f"{track.title} {after.key}"
    return after.label if track.speaks_for_itself else f"{track.title} {lowered(after.label)}"


def _track(vehicle: Vehicle, key: str) -> Track:
    for track in vehicle.tracks:
        if key in (track.key, *track.aliases):
            if not track.values:
                raise GameError(f"{track.figure} on a {vehicle.card.name} never runs out, so it has no track.")
            return track
    limited = next((gun for gun in vehicle.card.weapons if gun.id == key and gun.letters), None)
    if limited:
        raise GameError(f"{vehicle.name} has no {key}: only {in_words(limited.letters)} may have one.")
    undated = tracks_for(vehicle.card, replace(vehicle.when, date=None), vehicle.states)
    sometimes = any(key == track.key for track in undated)
    now = f" in {month_name(vehicle.when.date)}" if sometimes and vehicle.when.date else ""
    raise GameError(f'{vehicle.name} has no track "{key}"{now}. It has {in_words(vehicle.status)}.')


class Reveal(AslCommand):
    """Let the table see a secret track."""

    do: Literal["reveal"] = "reveal"
    vehicle: str
    track: str

    def plan(self, sight: Sight) -> Plan:
        vehicle = force.vehicle(sight, self.vehicle)
        track = _track(vehicle, self.track)
        label = f"{vehicle.name}: {track.title} {vehicle.value(track).label} revealed"
        return Plan(label, [Write(vehicle.owner, track.part, sight.get(vehicle.owner, track.part))])


class NewVehicle(Frozen):
    """The id is drawn when the command is made, so that applying it is pure. No letter takes the next free one."""

    id: Id = Field(default_factory=new_id)
    letter: str | None = None


class AddVehicles(AslCommand):
    do: Literal["add-vehicles"] = "add-vehicles"
    card: str
    side: str
    vehicles: tuple[NewVehicle, ...] = Field(min_length=1)
    own_type: VehicleType | None = None
    """The card itself, if it is a player's own and so in no catalogue."""
    side_name: str | None = None
    """A new name for the side."""

    @classmethod
    def some(cls, count: int, card: str | VehicleType, side: str, side_name: str | None = None) -> "AddVehicles":
        if not 1 <= count <= len(LETTERS):
            raise GameError(f"The number of vehicles must be from 1 to {len(LETTERS)}, not {count}.")
        name, own_type = (card, None) if isinstance(card, str) else (card.id, card if card.is_own else None)
        new = tuple(NewVehicle() for _ in range(count))
        return cls(card=name, side=side, vehicles=new, own_type=own_type, side_name=side_name)

    def plan(self, sight: Sight) -> Plan:
        side = force.side(sight, self.side)
        card = sight.get(f"card:{self.card}", "type") or self.own_type or _from_catalogue(self.card)
        card = sight.get(f"card:{card.id}", "type", card)
        if len({new.id for new in self.vehicles} - set(sight.ids("vehicle"))) < len(self.vehicles):
            raise GameError("Those vehicles have already been added.")
        letters = list(self._letters(sight, card))
        writes = [Write(f"card:{card.id}", "type", card)]
        if self.side_name:
            writes += RenameSide(side=side.id, name=self.side_name).plan(sight).writes
        for place, (new, letter) in enumerate(zip(self.vehicles, letters, strict=True), sight.next_place("vehicle")):
            parts = {"card": card.id, "side": side.id, "letter": letter, "place": place}
            writes += [Write(f"vehicle:{new.id}", name, value) for name, value in parts.items()]
        what = f"{card.title} {letters[0]}" if len(letters) == 1 else f"{len(letters)} × {card.title}"
        return Plan(f"{what} added", writes)

    def _letters(self, sight: Sight, card: VehicleType) -> Iterator[str]:
        taken = {each.letter for each in force.vehicles(sight) if each.card.id == card.id}
        wanted = [None if new.letter is None else clean_letter(new.letter) for new in self.vehicles]
        for letter in filter(None, wanted):
            if letter in taken:
                raise GameError(f"There is already a {card.name} {letter} in this game.")
            taken.add(letter)
        free = (letter for letter in LETTERS if letter not in taken)
        for asked in wanted:
            if not (chosen := asked or next(free, None)):
                raise GameError(f"There are no ID letters left for another {card.name}.")
            yield chosen


def _from_catalogue(name: str) -> VehicleType:
    try:
        return card_with_id(name) or find_card(name)
    except CardError as error:
        raise GameError(str(error)) from None


def clean_letter(text: str) -> str:
    letter = text.strip().upper()
    if not (letter.isalnum() and len(letter) <= 2):
        raise GameError(f'An ID is one or two letters or digits, not "{text}".')
    return letter


class Reletter(AslCommand):
    """Give a vehicle another ID letter. If a vehicle of its type has that letter, the two swap."""

    do: Literal["reletter"] = "reletter"
    vehicle: str
    letter: str

    def plan(self, sight: Sight) -> Plan:
        vehicle = force.vehicle(sight, self.vehicle)
        letter = clean_letter(self.letter)
        holders = [v for v in force.vehicles(sight) if (v.card.id, v.letter) == (vehicle.card.id, letter)]
        writes = [
            Write(vehicle.owner, "letter", letter),
            *(Write(v.owner, "letter", vehicle.letter) for v in holders),
        ]
        return Plan(f"{vehicle.name} {'swapped with' if holders else 're-lettered'} {letter}", writes)


class GroupCommand(AslCommand):
    vehicles: tuple[str, ...] = Field(min_length=1)

    def group(self, sight: Sight) -> tuple[list[Vehicle], str]:
        """The vehicles, and what to call them together."""
        group = [force.vehicle(sight, key) for key in dict.fromkeys(self.vehicles)]
        names = {each.card.title for each in group}
        many = f"{len(group)} × {names.pop()}" if len(names) == 1 else f"{len(group)} vehicles"
        return group, group[0].name if len(group) == 1 else many


class RemoveVehicles(GroupCommand):
    do: Literal["remove-vehicles"] = "remove-vehicles"

    def plan(self, sight: Sight) -> Plan:
        group, name = self.group(sight)
        still_used = {each.card.id for each in force.vehicles(sight) if each.id not in self.vehicles}
        unused = sorted({each.card.id for each in group} - still_used)
        owners = [each.owner for each in group] + [f"card:{card}" for card in unused]
        return Plan(f"{name} removed", [Write(owner, None) for owner in owners])


class MoveVehicles(GroupCommand):
    """Hand vehicles to a side. A secret Armor Leader goes along only if the actor sees both sides."""

    do: Literal["move-vehicles"] = "move-vehicles"
    side: str

    def plan(self, sight: Sight) -> Plan:
        group, name = self.group(sight)
        side = force.side(sight, self.side)
        writes = []
        for each in (each for each in group if each.side != side.id):
            writes.append(Write(each.owner, "side", side.id))
            for track in (track for track in each.tracks if track.secret):
                writes.append(Write(each.owner, track.part, None, each.side))
                if sight.viewer == EVERYTHING and each.is_secret(track):
                    writes.append(Write(each.owner, track.part, each.value(track).key, side.id))
        return Plan(f"{name} moved to {side.name}", writes)


class SetSideElite(AslCommand):
    do: Literal["side-elite"] = "side-elite"
    side: str
    elite: bool

    def plan(self, sight: Sight) -> Plan:
        side = force.side(sight, self.side)
        return Plan(f"{side.name}: {_elite(self.elite)}", [Write(f"side:{side.id}", "elite", self.elite or None)])


class SetCardElite(AslCommand):
    """Elite status for one side's vehicles of one type. None follows the side."""

    do: Literal["card-elite"] = "card-elite"
    side: str
    card: str
    elite: bool | None

    def plan(self, sight: Sight) -> Plan:
        side = force.side(sight, self.side)
        card = force.card_of(sight, self.card)
        label = f"{card.title}: {_elite(self.elite, 'side')}"
        return Plan(label, [Write(f"card:{card.id}", f"elite.{side.id}", self.elite)])


class SetVehicleElite(AslCommand):
    """Elite status for one vehicle. None follows its card."""

    do: Literal["vehicle-elite"] = "vehicle-elite"
    vehicle: str
    elite: bool | None

    def plan(self, sight: Sight) -> Plan:
        vehicle = force.vehicle(sight, self.vehicle)
        return Plan(f"{vehicle.name}: {_elite(self.elite, 'card')}", [Write(vehicle.owner, "elite", self.elite)])


def _elite(elite: bool | None, follows: str = "") -> str:
    return {True: "elite", False: "not elite", None: f"elite as its {follows}"}[elite]


class RenameSide(AslCommand):
    do: Literal["rename-side"] = "rename-side"
    side: str
    name: str

    def plan(self, sight: Sight) -> Plan:
        side = force.side(sight, self.side)
        name = clean_side_name(self.name, [other.name for other in force.sides(sight) if other != side])
        return Plan(f"{side.name} renamed {name}", [Write(f"side:{side.id}", "name", name)])


def clean_side_name(text: str, others: list[str]) -> str:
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
