"""Read the sides, vehicles and cards of an ASL game from what a viewer sees. `guns` builds on this for the Guns."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from functools import cached_property
from typing import Any, ClassVar, Self, TypeVar

from cards_data.base import in_words
from cards_data.dates import When
from cards_data.editing.overrides import overridden
from cards_data.frozen import frozen
from cards_data.nations import nation_of, side_nation, wearing
from cards_data.ordnance.resolve import ResolvedGun
from cards_data.ordnance.schema import CardType, GunType
from cards_data.resolve import Resolved, resolve
from cards_data.schema import State, VehicleType
from tracker.asl.model.acquisition import ACQUIRED, guns_that_lose_it
from tracker.asl.model.gun_tracks import IN_TOW
from tracker.asl.model.statuses import ABANDONED, ACQUISITION, CAPTURED, FATE, TOWING
from tracker.asl.model.track_type import Track, Value
from tracker.asl.model.tracks import tracks_for
from tracker.asl.parts import Clock, Rules
from tracker.core.command import Write
from tracker.core.memo import memoized
from tracker.core.parts import GAME, same_name
from tracker.core.state import TABLE, Sight
from tracker.errors import GameError

ROWS_ON_A_CARD = 6
_ROLLED_FOR_LATER = ("malfunctioned", "shock", "uk", "bogged", "mired")
COPY_PARTS = ("type", "gun_type", "changes")
"""The parts that hold the game's copy of a card. It has the first if it is a vehicle's, and the second if a Gun's."""
NO_RULES = Rules.model_construct()
FIRST_NAMES = ("German", "Russian")
"""What the sides are called until they are renamed or get another nation's vehicles."""


@frozen
class SideInPlay:
    id: str
    name: str
    elite: bool


def sides(sight: Sight) -> list[SideInPlay]:
    """The sides of the game."""
    return [side(sight, key) for key in sight.ids("side")]


def side(sight: Sight, side_id: str) -> SideInPlay:
    """The side with this id. Raises GameError if there is none."""
    name = sight.get(f"side:{side_id}", "name")
    if name is None:
        raise GameError("There is no such side in this game.")
    return SideInPlay(side_id, name, sight.get(f"side:{side_id}", "elite", False))


def side_named(sight: Sight, name: str) -> SideInPlay:
    """The side with this name. Raises GameError if there is none."""
    known = sides(sight)
    for candidate in known:
        if same_name(candidate.name, name):
            return candidate
    choices = f", whose sides are {in_words(s.name for s in known)}" if known else ""
    raise GameError(f'There is no side "{name}" in this game{choices}.')


def viewer_named(sight: Sight, name: str) -> str:
    """TABLE, or the id of the side with this name. Raises GameError for any other name."""
    return TABLE if same_name(name, TABLE) else side_named(sight, name).id


def scenario(sight: Sight) -> When:
    """The game's date and theater."""
    return When(sight.get(GAME, "date"), sight.get(GAME, "theater", "eto"))


def card_holders(sight: Sight, card_id: str) -> list[str]:
    """The owners of the game's copy of a card: the public one, or else each hidden piece of the type."""
    if _copy_in(sight.layers[TABLE].get(f"card:{card_id}", {})):
        return [f"card:{card_id}"]
    secrets = (owned for audience, layer in sight.layers.items() if audience != TABLE for owned in layer.items())
    holders = sorted(owner for owner, parts in secrets if (copy := _copy_in(parts)) and copy.id == card_id)
    if not holders:
        raise GameError("That card is no longer in the game.")
    return holders


def _copy_in(parts: Mapping[str, Any]) -> CardType | None:
    copy: CardType | None = parts.get("type") or parts.get("gun_type")
    return copy


def listed_type(sight: Sight, card_id: str) -> CardType:
    """The game's copy of a vehicle's or a Gun's card, before the players' changes to it."""
    listed = _copy_in(sight.parts_of(card_holders(sight, card_id)[0]))
    assert listed
    return listed


def listed_card(sight: Sight, card_id: str) -> VehicleType:
    """The same as `listed_type`, but it raises GameError for a Gun's card."""
    listed = listed_type(sight, card_id)
    if isinstance(listed, GunType):
        raise GameError(f"The {listed.title} is a Gun, and that is only for vehicles.")
    return listed


def held_card(sight: Sight, card_id: str) -> VehicleType | None:
    """The same as `listed_card`, but None where that raises GameError."""
    try:
        return listed_card(sight, card_id)
    except GameError:
        return None


def card_of(sight: Sight, card_id: str) -> VehicleType:
    """The game's copy of a card, with the players' changes to it."""
    owner = card_holders(sight, card_id)[0]
    return overridden(sight.get(owner, "type") or listed_card(sight, card_id), sight.get(owner, "changes", ()))


def gun_card_of(sight: Sight, card_id: str) -> GunType:
    """The game's copy of a Gun's card, with the players' changes to it. Raises GameError if it has none."""
    listed = listed_type(sight, card_id)
    if not isinstance(listed, GunType):
        raise GameError(f"The {listed.title} is not a Gun.")
    return overridden(listed, sight.get(card_holders(sight, card_id)[0], "changes", ()))


def type_of(sight: Sight, card_id: str) -> CardType:
    """`card_of` or `gun_card_of`, as the card is a vehicle's or a Gun's."""
    is_gun = isinstance(listed_type(sight, card_id), GunType)
    return gun_card_of(sight, card_id) if is_gun else card_of(sight, card_id)


def card_is_elite(sight: Sight, side_id: str, card_id: str) -> bool:
    """Whether a side's card is elite: by its own setting, or else by the side's."""
    return bool(sight.get(f"card:{card_id}", f"elite.{side_id}", side(sight, side_id).elite))


def card_rules(sight: Sight, side_id: str, card_id: str) -> Rules:
    """The scenario rules of one side's vehicles of a type."""
    return overruled(sight.get(f"side:{side_id}", "rules", NO_RULES), sight.get(f"card:{card_id}", f"rules.{side_id}"))


def overruled(rules: Rules, by: Rules | None) -> Rules:
    """`rules`, with every setting that `by` gives put in its place."""
    return rules.model_copy(update=by.model_dump(exclude_none=True)) if by else rules


def other_side(sight: Sight, side_id: str) -> SideInPlay:
    """The opponent of the side with this id."""
    return next(each for each in sides(sight) if each.id != side_id)


def clock_of(sight: Sight) -> Clock | None:
    """The turn clock, or None if it is not running."""
    clock: Clock | None = sight.get(GAME, "clock")
    return clock


def attacker(sight: Sight, clock: Clock) -> SideInPlay:
    """Whose Player Turn it is."""
    first = side(sight, sight.get(GAME, "first") or sight.ids("side")[0])
    return first if clock.half == 1 else other_side(sight, first.id)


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
        named = side_nation(side(self.sight, self.side).name)
        booty = named and nation_of(named).camp != nation_of(self.card.nation).camp
        return named if named and booty else wearing(self.card, named)

    @cached_property
    def when(self) -> When:
        elite = self.parts.get("elite", card_is_elite(self.sight, self.side, self.card.id))
        shortage = bool(self.rules.shortage) and self.parts.get(CAPTURED.part, "no") == "no"  # A21.11
        return replace(scenario(self.sight), elite=elite, shortage=shortage)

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
        taken = track.key == CAPTURED.key and self.state(CAPTURED.key) == "no" != value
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


@frozen
class PieceCard:
    """One card on the table: up to six vehicles, or six Guns, of one type and one side."""

    side: SideInPlay
    card: CardType
    number: int
    of: int

    @property
    def pieces(self) -> tuple[Piece, ...]:
        raise NotImplementedError

    @cached_property
    def key(self) -> str:
        return f"{self.side.id}:{self.card.id}:{self.number}"

    @property
    def nation(self) -> str:
        """Whose symbol and colour the card wears: a Sherman on a side called Canadian has the maple leaf."""
        return wearing(self.card, side_nation(self.side.name))

    @property
    def hidden(self) -> bool:
        return all(each.hidden for each in self.pieces)

    @cached_property
    def trucks(self) -> bool:
        return False

    @property
    def title(self) -> str:
        return self.card.title + (f" ({self.number} of {self.of})" if self.of > 1 else "")


@frozen
class CardInPlay(PieceCard):
    """A card of vehicles."""

    card: VehicleType
    vehicles: tuple[Vehicle, ...]

    @property
    def pieces(self) -> tuple[Vehicle, ...]:
        return self.vehicles

    @cached_property
    def trucks(self) -> bool:
        return all(each.is_truck for each in self.vehicles)


def seated(sight: Sight, everyone: Iterable[_Piece]) -> Iterator[tuple[SideInPlay, int, int, tuple[_Piece, ...]]]:
    """Each card's side, its number, how many cards its type has, and its rows, which go by letter."""
    groups: dict[tuple[str, str], list[_Piece]] = defaultdict(list)
    for each in everyone:
        groups[each.side, each.card.id].append(each)
    for owner in sides(sight):
        for group in (group for (side_id, _), group in groups.items() if side_id == owner.id):
            sixes = [group[start : start + ROWS_ON_A_CARD] for start in range(0, len(group), ROWS_ON_A_CARD)]
            for number, six in enumerate(sixes, 1):
                rows = tuple(sorted(six, key=lambda each: (len(each.letter), each.letter, each.hidden)))
                yield owner, number, len(sixes), rows


def sheets(sight: Sight) -> list[CardInPlay]:
    """The cards of vehicles by side. A vehicle stays on its card when re-lettered."""
    return [
        CardInPlay(side, rows[0].card, number, of, rows) for side, number, of, rows in seated(sight, vehicles(sight))
    ]


def copy_remark(sight: Sight) -> str:
    """Says so if this game is a copy that was exported without the other side's secrets."""
    audience = sight.get(GAME, "copy_for")
    if audience is None:
        return ""
    return f"copy for {sight.get(f'side:{audience}', 'name', 'the table')}"
