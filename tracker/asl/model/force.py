"""The pieces of an ASL game, read from what a viewer sees. `guns` builds on this for the Guns."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property
from typing import Any, ClassVar, Self, TypeVar

from cards_data.base import in_words
from cards_data.dates import When
from cards_data.frozen import frozen
from cards_data.nations import nation_of, side_nation, wearing
from cards_data.ordnance.resolve import ResolvedGun
from cards_data.ordnance.schema import CardType
from cards_data.resolve import Resolved, resolve
from cards_data.schema import State, VehicleType
from tracker.asl.model.acquisition import ACQUIRED, guns_that_lose_it
from tracker.asl.model.card_copies import (
    card_is_elite,
    card_of,
    card_rules,
    gun_card_of,
    overruled,
)
from tracker.asl.model.gun_tracks import IN_TOW
from tracker.asl.model.sides import (
    clock_of,
    date_and_theater,
    other_side,
    side_with_id,
)
from tracker.asl.model.statuses import ABANDONED, ACQUISITION, CAPTURED, FATE, TOWING
from tracker.asl.model.track_type import Track, Value
from tracker.asl.model.tracks import tracks_for
from tracker.asl.parts import Rules
from tracker.core.command import Write
from tracker.core.memo import memoized
from tracker.core.parts import GAME
from tracker.core.state import TABLE, Sight
from tracker.errors import GameError

_ROLLED_FOR_LATER = ("malfunctioned", "shock", "uk", "bogged", "mired")


def holder(vehicle: "Piece", captured: str) -> str:
    """The side that plays it, given the value of its Captured track."""
    return vehicle.side if captured == "no" else other_side(vehicle.sight, vehicle.side).id


@frozen
class Piece:
    """A vehicle or a Gun, with its card resolved for the game's date and its own elite status and scenario rules."""

    kind: ClassVar[str]
    """The kind of owner that its parts are stored under."""
    sight: Sight
    id: str
    card: CardType
    side: str
    letter: str

    @cached_property
    def owner(self) -> str:
        return f"{self.kind}:{self.id}"

    @property
    def name(self) -> str:
        return f"{self.card.title} {self.letter}"

    @cached_property
    def parts(self) -> dict[str, Any]:
        return self.sight.parts_of(self.owner)

    @property
    def hidden(self) -> bool:
        return "place" in self.parts and self.sight.public(self.owner, "place") is None

    @cached_property
    def rules(self) -> Rules:
        return overruled(card_rules(self.sight, self.side, self.card.id), self.parts.get("rules"))

    @property
    def nation(self) -> str:
        """Its crew's: the side's own, if the type is one that it uses or that it has taken from the enemy."""
        named = side_nation(side_with_id(self.sight, self.side).name)
        if named and nation_of(named).camp != nation_of(self.card.nation).camp:
            return named
        return wearing(self.card, named)

    @cached_property
    def when(self) -> When:
        elite = self.parts.get("elite", card_is_elite(self.sight, self.side, self.card.id))
        shortage = bool(self.rules.shortage) and self.parts.get(CAPTURED.part, "no") == "no"  # A21.11
        return replace(date_and_theater(self.sight), elite=elite, shortage=shortage)

    @cached_property
    def today(self) -> Resolved | ResolvedGun:
        """Its figures as it stands."""
        raise NotImplementedError

    @cached_property
    def _possible(self) -> dict[str, Track]:
        raise NotImplementedError

    @cached_property
    def tracks(self) -> tuple[Track, ...]:
        """Those that can be set now."""
        return tuple(track for track in self._possible.values() if self._applies(track))

    def settable(self, key: str) -> Track | None:
        """The track with this key or alias, if it can be set now."""
        named = (track for track in self._possible.values() if key == track.key or key in track.aliases)
        return next(filter(self._applies, named), None)

    def _applies(self, track: Track) -> bool:
        if track.only_with == FATE.key:
            return self.state(FATE.key) == "wreck"
        return not track.only_with or self.state(track.only_with) not in ("", "no", "none")

    @cached_property
    def shown(self) -> tuple[Track, ...]:
        """Its tracks, less the rare ones that are neither asked for nor in use."""
        asked = self.sight.get(GAME, "columns", ())
        return tuple(t for t in self.tracks if not t.rare or t.key in asked or t.part in self.parts)

    def track(self, key: str) -> Track | None:
        return self._possible.get(key)

    def value(self, track: Track) -> Value:
        stored = self.parts.get(track.part)
        return (stored and track.value(stored)) or track.values[0]

    def state(self, key: str) -> str:
        """The value of a track, or "" if it has no such track."""
        return self._states.get(key, "")

    @cached_property
    def _states(self) -> dict[str, str]:
        return {key: self.value(track).key for key, track in self._possible.items() if track.values}

    def is_secret(self, track: Track) -> bool:
        """Whether this track is a secret on a vehicle that is not."""
        return not self.hidden and self.sight.audience_of(self.owner, track.part) != TABLE

    @property
    def status(self) -> dict[str, str]:
        """The value of each track that shows."""
        return {track.key: self.value(track).key for track in self.shown if track.values}

    @cached_property
    def gone(self) -> bool:
        return self.value(FATE).tone == "gone"

    @cached_property
    def in_play(self) -> bool:
        return self.value(FATE).key == "in-play"

    @property
    def entry_turn(self) -> int | None:
        turn: int | None = self.parts.get("entry")
        return turn

    def as_seen(self, viewer: str) -> Self:
        """The same piece as another viewer, who must know of it, sees it."""
        sight = self.sight.narrowed(viewer)
        return replace(self, sight=sight, letter=sight.get(self.owner, "letter", self.letter))

    @property
    def played_by(self) -> str:
        """Its own side, unless it is captured."""
        return holder(self, self.state(CAPTURED.key))

    @property
    def known_to(self) -> str:
        """Who knows of it: its side if it is hidden, and otherwise TABLE."""
        return self.side if self.hidden else TABLE

    def audience(self, part: str) -> str:
        """Who learns of a change to this part."""
        return self.side if self.hidden else self.sight.audience_of(self.owner, part)

    def writing(self, part: str, value: object) -> Write:
        return Write(self.owner, part, value, self.audience(part))

    def keeps_marker(self, key: str) -> bool:
        """Whether its card shows this map marker: the players have asked for the column, or have set it."""
        return self.track(key) is not None and (
            key in self.sight.get(GAME, "columns", ()) or f"track.{key}" in self.parts
        )

    def losing_acquisition(self, weapons: list[str], audience: str) -> list[Write]:
        """Take these weapons' acquisition away. Where the cause is a secret, the table goes on seeing what it knew."""
        writes = []
        for part in (ACQUIRED + weapon for weapon in weapons):
            if held := self.parts.get(part):
                cover = None if audience == TABLE or self.hidden else held.model_copy(update={"level": 0})
                writes.append(Write(self.owner, part, cover, audience))
                if part == f"{ACQUIRED}ma" and cover is None:
                    writes.append(Write(self.owner, ACQUISITION.part, None, audience))
        return writes

    def setting(self, track: Track, value: str, audience: str) -> list[Write]:
        """Set a track, and forget which of its reminders were dealt with.

        A secret holds even its default, which is how it stays a secret. No breakdown, Shock or bog happens before
        the roll that could end it, so that roll waits for a later Player Turn, whatever phase the clock shows.
        """
        plain = audience == TABLE or self.hidden or (track.secret and not self.sight.public(self.owner, track.part))
        stored = None if value == track.values[0].key and plain else value
        writes = [Write(self.owner, track.part, stored, audience)]
        clock = clock_of(self.sight)
        waits = clock.player_turn if clock and value in _ROLLED_FOR_LATER else None
        if value != self.value(track).key:
            writes.append(Write(self.owner, f"done.{track.key}", waits, audience))
            writes += self.losing_acquisition(guns_that_lose_it(self.parts, track.key, value), audience)
        return writes


@frozen
class Vehicle(Piece):
    """One vehicle counter."""

    kind: ClassVar[str] = "vehicle"
    card: VehicleType

    @property
    def states(self) -> tuple[State, ...]:
        return tuple(
            state for mode in self.card.modes for state in mode.states if state.id == self.parts.get(f"track.{mode.id}")
        )

    @cached_property
    def today(self) -> Resolved:
        """Its figures as it stands."""
        return resolve(self.card.in_states(self.states), self.when)

    @cached_property
    def _possible(self) -> dict[str, Track]:
        tracks = tracks_for(self.card, self.when, self.states)
        return {track.key: track for track in tracks if not track.letters or self.letter in track.letters}

    @property
    def is_truck(self) -> bool:
        """Unarmed and unarmored, whatever it runs on."""
        return self.card.armor is None and all(self.state(gun.id) in ("absent", "") for gun in self.card.weapons)

    @property
    def closed_top(self) -> bool:
        armor = self.today.card.armor
        return armor is not None and not armor.open_top

    @cached_property
    def tows(self) -> str | None:
        """The id of the Gun of the game that it tows or carries, if the viewer knows of one."""
        return _guns_in_tow(self.sight).get(self.id) if self.card.transport else None

    def setting(self, track: Track, value: str, audience: str) -> list[Write]:
        """Set a track. Captors man the vehicle, so it is no longer Abandoned (A21.2)."""
        writes = super().setting(track, value, audience)
        taken = track.key == CAPTURED.key and self.state(CAPTURED.key) == "no" and value != "no"
        if taken and self.state(ABANDONED.key) == "yes":
            writes += super().setting(ABANDONED, "no", audience)
        return writes

    def value(self, track: Track) -> Value:
        """With a Gun of the game hooked up, its Towing track follows that Gun."""
        if track is TOWING and self.tows and self.sight.get(f"gun:{self.tows}", "track.carriage") == "hooked":
            inside = gun_card_of(self.sight, self.sight.get(f"gun:{self.tows}", "card")).rides_inside
            return TOWING.values[2 if inside else 1]
        return super().value(track)


@memoized
def _guns_in_tow(sight: Sight) -> dict[str, str]:
    """The id of each Gun in tow, by that of its vehicle."""
    found = {}
    for key in sight.ids("gun"):
        parts = sight.parts_of(f"gun:{key}")
        lost = parts.get("track.fate") == "eliminated" or parts.get("track.ma") == "disabled"
        if "tow" in parts and parts.get("track.carriage") in IN_TOW and not lost:
            found[parts["tow"]] = key
    return found


def vehicle(sight: Sight, vehicle_id: str) -> Vehicle:
    """The vehicle with this id. Raises GameError if the viewer sees none."""
    parts = sight.parts_of(f"vehicle:{vehicle_id}")
    if "place" not in parts:
        raise GameError("That vehicle is no longer in the game.")
    return Vehicle(sight, vehicle_id, card_of(sight, parts["card"]), parts["side"], parts["letter"])


def vehicles(sight: Sight) -> list[Vehicle]:
    """Every vehicle, in the order that they joined the game."""
    return [vehicle(sight, key) for key in sight.ids("vehicle")]


def cards_in(sight: Sight) -> list[VehicleType]:
    """The type of each vehicle that the viewer sees, once each."""
    return list({each.card.id: each.card for each in vehicles(sight)}.values())


_Piece = TypeVar("_Piece", bound=Piece)


def vehicle_lettered(sight: Sight, card: VehicleType, letter: str) -> Vehicle:
    """The vehicle of this type and ID, preferring one that is not hidden. Raises GameError if there is none."""
    return lettered(vehicles(sight), card, letter)


def lettered(everyone: Iterable[_Piece], card: CardType, letter: str) -> _Piece:
    """The same among these pieces."""
    own = [each for each in everyone if each.card.id == card.id]
    for each in sorted(own, key=lambda each: each.hidden):
        if each.letter == letter.strip().upper():
            return each
    raise GameError(f'There is no {card.title} "{letter}" in this game, only {in_words(v.letter for v in own)}.')
