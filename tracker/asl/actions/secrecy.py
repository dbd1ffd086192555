"""Hiding and revealing vehicles, and making a secret of a track."""

from typing import Literal

from pydantic import Field

from tracker.asl.actions.counters import GroupCommand, called, dropping_cards
from tracker.asl.actions.set_track import AslCommand, secret_of, track_named
from tracker.asl.model import force
from tracker.asl.model.acquisition import ACQUIRED
from tracker.asl.model.force import Vehicle
from tracker.asl.model.letters import LETTERS, STAND_INS
from tracker.asl.model.tracks import every_value
from tracker.core.command import Plan, Write
from tracker.core.state import TABLE, Sight
from tracker.errors import GameError

_COPY = ("type", "changes")
_STAYS_SECRET = ("track.leader", "done.leader", "note.", "aside.")


class KeepSecret(AslCommand):
    """From now on only the vehicle's side sees these tracks change. The table goes on seeing what it last knew."""

    do: Literal["keep-secret"] = "keep-secret"
    vehicle: str
    tracks: tuple[str, ...] = Field(min_length=1)

    def plan(self, sight: Sight) -> Plan:
        vehicle = force.vehicle(sight, self.vehicle)
        audience, tracks = secret_of(sight, vehicle.side), [track_named(vehicle, key) for key in self.tracks]
        writes = [write for track in tracks for write in vehicle.setting(track, vehicle.value(track).key, audience)]
        title = tracks[0].title if len(tracks) == 1 else tracks[0].column or tracks[0].title
        return Plan(f"{vehicle.name}: {title} kept secret", writes)


class HideVehicles(GroupCommand):
    """Take vehicles that the table has seen out of its sight. It knows that they were hidden, and no more."""

    do: Literal["hide-vehicles"] = "hide-vehicles"

    def deed(self, sight: Sight, group: list[Vehicle]) -> tuple[str, list[Write]]:
        writes: list[Write] = []
        dropped = dropping_cards(sight, group)
        for each in (each for each in group if not each.hidden):
            audience, card = secret_of(sight, each.side), f"card:{each.card.id}"
            parts = {**sight.narrowed(audience).parts_of(each.owner), **{n: sight.get(card, n) for n in _COPY}}
            writes.append(Write(each.owner, None, beneath=True))
            writes += [Write(each.owner, name, value, audience) for name, value in parts.items()]
            if any(write.owner == card for write in dropped):
                writes += [Write(card, name, sight.get(card, name), audience) for name in _settings(each)]
        return "hidden", [*writes, *dropped, *_out_of_sight(sight, group)]


def _out_of_sight(sight: Sight, group: list[Vehicle]) -> list[Write]:
    """No gun keeps its acquisition of a vehicle that has left the map's view (C6.5)."""
    hidden = {each.id for each in group}
    return [
        Write(each.owner, name, None)
        for each in force.vehicles(sight.narrowed(TABLE))
        for name, held in each.parts.items()
        if name.startswith(ACQUIRED) and held.target in hidden and each.id not in hidden
    ]


def _settings(vehicle: Vehicle) -> tuple[str, str]:
    """The parts of its card that belong to its side."""
    return f"elite.{vehicle.side}", f"rules.{vehicle.side}"


class RevealVehicles(AslCommand):
    """Put hidden vehicles in the open, all but their Armor Leaders and secret notes."""

    do: Literal["reveal-vehicles"] = "reveal-vehicles"
    vehicles: tuple[str, ...] = Field(min_length=1)

    def plan(self, sight: Sight) -> Plan:
        group = [each for key in dict.fromkeys(self.vehicles) if (each := force.vehicle(sight, key)).hidden]
        table = sight.narrowed(TABLE)
        taken = {(each.card.id, each.letter) for each in force.vehicles(table)}
        writes, shown = [], []
        for place, each in enumerate(group, table.next_place("vehicle")):
            wishes = (letter for letter in (each.letter, *LETTERS) if letter not in STAND_INS)
            letter = next((letter for letter in wishes if (each.card.id, letter) not in taken), None)
            if letter is None:
                raise GameError(f"There are no ID letters left for another {each.card.name}.")
            taken.add((each.card.id, letter))
            shown.append(Vehicle(sight, each.id, each.card, each.side, letter))
            writes += _published(each, {"letter": letter, "place": place})
        return Plan(f"{called(shown)} revealed", writes)


def _published(vehicle: Vehicle, new: dict[str, object]) -> list[Write]:
    sight, card = vehicle.sight, f"card:{vehicle.card.id}"
    holder, held = force.card_holders(sight, vehicle.card.id)[0], every_value(vehicle.card)
    writes = [Write(card, name, sight.get(holder, name)) for name in _COPY]
    writes += [Write(card, name, sight.get(card, name)) for name in _settings(vehicle)]
    for name, value in {**vehicle.parts, **new}.items():
        kind, _, key = name.partition(".")
        track = vehicle.track(key)
        needless = kind == "track" and ((key, value) not in held or (track and value == track.values[0].key))
        if not name.startswith(_STAYS_SECRET):
            writes.append(Write(vehicle.owner, name, None if name in _COPY or needless else value))
    return writes
