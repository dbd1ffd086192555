"""Hiding and revealing vehicles and Guns, and making a secret of a track."""

from dataclasses import replace
from itertools import count
from typing import Literal

from pydantic import Field

from tracker.asl.actions.counters import GroupCommand, called, dropping_cards
from tracker.asl.actions.set_track import AslCommand, secret_of, track_named
from tracker.asl.model import pieces
from tracker.asl.model.acquisition import ACQUIRED
from tracker.asl.model.card_copies import COPY_PARTS, card_holders
from tracker.asl.model.force import Piece
from tracker.asl.model.letters import LETTERS, STAND_INS
from tracker.core.command import Plan, Write
from tracker.core.state import TABLE, Sight
from tracker.errors import GameError

_STAYS_SECRET = ("track.leader", "done.leader", "track.bore_sighted", "bore_sight", "note.", "aside.")


class KeepSecret(AslCommand):
    """From now on only the vehicle's side sees these tracks change. The table goes on seeing what it last knew."""

    do: Literal["keep-secret"] = "keep-secret"
    vehicle: str
    tracks: tuple[str, ...] = Field(min_length=1)

    def plan(self, sight: Sight) -> Plan:
        vehicle = pieces.piece(sight, self.vehicle)
        audience, tracks = secret_of(sight, vehicle.side), [track_named(vehicle, key) for key in self.tracks]
        writes = [write for track in tracks for write in vehicle.setting(track, vehicle.value(track).key, audience)]
        title = tracks[0].title if len(tracks) == 1 else tracks[0].column or tracks[0].title
        return Plan(f"{vehicle.name}: {title} kept secret", writes)


class HideVehicles(GroupCommand):
    """Take vehicles that the table has seen out of its sight. It knows that they were hidden, and no more."""

    do: Literal["hide-vehicles"] = "hide-vehicles"

    def subjects(self, sight: Sight) -> list[Piece]:
        """A Gun in tow hides with its vehicle, and the vehicle with its Gun."""
        partners = pieces.with_partners(
            sight.narrowed(TABLE), (each.id for each in super().subjects(sight) if not each.hidden)
        )
        return [pieces.piece(sight, each.id) for each in partners]

    def deed(self, sight: Sight, group: list[Piece]) -> tuple[str, list[Write]]:
        writes: list[Write] = []
        dropped = dropping_cards(sight, group)
        for each in (each for each in group if not each.hidden):
            audience, card = secret_of(sight, each.side), f"card:{each.card.id}"
            parts = {**sight.narrowed(audience).parts_of(each.owner), **{n: sight.get(card, n) for n in COPY_PARTS}}
            writes.append(Write(each.owner, None, beneath=True))
            writes += [Write(each.owner, name, value, audience) for name, value in parts.items()]
            if any(write.owner == card for write in dropped):
                writes += [Write(card, name, sight.get(card, name), audience) for name in _settings(each)]
        return "hidden", [*writes, *dropped, *_out_of_sight(sight, group)]


def _out_of_sight(sight: Sight, group: list[Piece]) -> list[Write]:
    """No gun keeps its acquisition of a vehicle that has left the map's view (C6.5)."""
    hidden = {each.id for each in group}
    return [
        Write(each.owner, name, None)
        for each in pieces.pieces(sight.narrowed(TABLE))
        for name, held in each.parts.items()
        if name.startswith(ACQUIRED) and held.target in hidden and each.id not in hidden
    ]


def _settings(vehicle: Piece) -> tuple[str, str]:
    """The parts of its card that belong to its side."""
    return f"elite.{vehicle.side}", f"rules.{vehicle.side}"


class RevealVehicles(AslCommand):
    """Put hidden vehicles in the open, all but their Armor Leaders, bore sights and secret notes."""

    do: Literal["reveal-vehicles"] = "reveal-vehicles"
    vehicles: tuple[str, ...] = Field(min_length=1)

    def plan(self, sight: Sight) -> Plan:
        group = [each for each in pieces.with_partners(sight, self.vehicles) if each.hidden]
        table = sight.narrowed(TABLE)
        taken = {(each.card.id, each.letter) for each in pieces.pieces(table)}
        writes, shown = [], []
        places = {kind: count(table.next_place(kind)) for kind in pieces.KINDS}
        for each in group:
            wishes = (letter for letter in (each.letter, *LETTERS) if letter not in STAND_INS)
            letter = next((letter for letter in wishes if (each.card.id, letter) not in taken), None)
            if letter is None:
                raise GameError(f"There are no ID letters left for another {each.card.name}.")
            taken.add((each.card.id, letter))
            shown.append(replace(each, letter=letter))
            writes += _published(each, {"letter": letter, "place": next(places[each.kind])})
        return Plan(f"{called(shown)} revealed", writes)


def _published(vehicle: Piece, new: dict[str, object]) -> list[Write]:
    sight, card = vehicle.sight, f"card:{vehicle.card.id}"
    holder, held = card_holders(sight, vehicle.card.id)[0], pieces.possible_values(vehicle.card)
    writes = [Write(card, name, sight.get(holder, name)) for name in COPY_PARTS]
    writes += [Write(card, name, sight.get(card, name)) for name in _settings(vehicle)]
    for name, value in {**vehicle.parts, **new}.items():
        kind, _, key = name.partition(".")
        track = vehicle.track(key)
        needless = kind == "track" and ((key, value) not in held or (track and value == track.values[0].key))
        if not name.startswith(_STAYS_SECRET):
            writes.append(Write(vehicle.owner, name, None if name in COPY_PARTS or needless else value))
    return writes
