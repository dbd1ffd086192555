"""Read the sides, vehicles and cards of an ASL game from what a viewer sees."""

from collections import defaultdict
from dataclasses import replace
from functools import cached_property
from typing import Any

from cards_data.base import in_words
from cards_data.dates import When
from cards_data.editing.overrides import overridden
from cards_data.frozen import frozen
from cards_data.nations import named_nation, nation_of, wearing
from cards_data.resolve import Resolved, resolve
from cards_data.schema import State, VehicleType
from tracker.asl.model.acquisition import ACQUIRED, guns_that_lose_it
from tracker.asl.model.statuses import ACQUISITION, CAPTURED, FATE
from tracker.asl.model.track_type import Track, Value
from tracker.asl.model.tracks import tracks_for
from tracker.asl.parts import Clock, Rules
from tracker.core.command import Write
from tracker.core.parts import GAME, same_name
from tracker.core.state import TABLE, Sight
from tracker.errors import GameError

ROWS_ON_A_CARD = 6
_ROLLED_FOR_LATER = ("malfunctioned", "shock", "uk", "bogged", "mired")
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
    """The owners of the game's copy of a card: the public one, or else each hidden vehicle of the type."""
    if sight.public(f"card:{card_id}", "type"):
        return [f"card:{card_id}"]
    secrets = (owned for audience, layer in sight.layers.items() if audience != TABLE for owned in layer.items())
    holders = sorted(owner for owner, parts in secrets if "type" in parts and parts["type"].id == card_id)
    if not holders:
        raise GameError("That card is no longer in the game.")
    return holders


def listed_card(sight: Sight, card_id: str) -> VehicleType:
    """The game's copy of a card, before the players' changes to it."""
    listed: VehicleType = sight.get(card_holders(sight, card_id)[0], "type")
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
    return overridden(sight.get(owner, "type"), sight.get(owner, "changes", ()))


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


def holder(vehicle: "Vehicle", captured: str) -> str:
    """The side that plays it, given the value of its Captured track."""
    return vehicle.side if captured == "no" else other_side(vehicle.sight, vehicle.side).id


@frozen
class Vehicle:
    """One counter, with its card resolved for the game's date and its own elite status and scenario rules."""

    sight: Sight
    id: str
    card: VehicleType
    side: str
    letter: str

    @cached_property
    def owner(self) -> str:
        return f"vehicle:{self.id}"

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
        named = named_nation(side(self.sight, self.side).name)
        booty = named and nation_of(named).camp != nation_of(self.card.nation).camp
        return named if named and booty else wearing(self.card, named)

    @cached_property
    def when(self) -> When:
        elite = self.parts.get("elite", card_is_elite(self.sight, self.side, self.card.id))
        shortage = bool(self.rules.shortage) and self.parts.get(CAPTURED.part, "no") == "no"  # A21.11
        return replace(scenario(self.sight), elite=elite, shortage=shortage)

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
        return self.value(FATE) == FATE.values[0]

    @property
    def is_truck(self) -> bool:
        """Unarmed and unarmored, whatever it runs on."""
        return self.card.armor is None and all(self.state(gun.id) in ("absent", "") for gun in self.card.weapons)

    @property
    def closed_top(self) -> bool:
        armor = self.today.card.armor
        return armor is not None and not armor.open_top

    @property
    def played_by(self) -> str:
        """Its own side, unless it is captured."""
        return holder(self, self.state(CAPTURED.key))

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


def vehicle_lettered(sight: Sight, card: VehicleType, letter: str) -> Vehicle:
    """The vehicle of this type and ID, preferring one that is not hidden. Raises GameError if there is none."""
    own = [each for each in vehicles(sight) if each.card.id == card.id]
    for each in sorted(own, key=lambda each: each.hidden):
        if each.letter == letter.strip().upper():
            return each
    raise GameError(f'There is no {card.title} "{letter}" in this game, only {in_words(v.letter for v in own)}.')


@frozen
class CardInPlay:
    """One card on the table: up to six vehicles of one type and one side."""

    side: SideInPlay
    card: VehicleType
    number: int
    of: int
    vehicles: tuple[Vehicle, ...]

    @cached_property
    def key(self) -> str:
        return f"{self.side.id}:{self.card.id}:{self.number}"

    @property
    def nation(self) -> str:
        """Whose symbol and colour the card wears: a Sherman on a side called Canadian has the maple leaf."""
        return wearing(self.card, named_nation(self.side.name))

    @property
    def hidden(self) -> bool:
        return all(each.hidden for each in self.vehicles)

    @cached_property
    def trucks(self) -> bool:
        return all(each.is_truck for each in self.vehicles)

    @property
    def title(self) -> str:
        return self.card.title + (f" ({self.number} of {self.of})" if self.of > 1 else "")


def sheets(sight: Sight) -> list[CardInPlay]:
    """The cards by side. A vehicle stays on its card when re-lettered; rows go by letter."""
    groups: dict[tuple[str, str], list[Vehicle]] = defaultdict(list)
    for each in vehicles(sight):
        groups[each.side, each.card.id].append(each)
    result = []
    for owner in sides(sight):
        for group in (group for (side_id, _), group in groups.items() if side_id == owner.id):
            sixes = [group[start : start + ROWS_ON_A_CARD] for start in range(0, len(group), ROWS_ON_A_CARD)]
            for number, six in enumerate(sixes, 1):
                rows = tuple(sorted(six, key=lambda each: (len(each.letter), each.letter, each.hidden)))
                result.append(CardInPlay(owner, group[0].card, number, len(sixes), rows))
    return result


def copy_remark(sight: Sight) -> str:
    """Says so if this game is a copy that was exported without the other side's secrets."""
    audience = sight.get(GAME, "copy_for")
    if audience is None:
        return ""
    return f"copy for {sight.get(f'side:{audience}', 'name', 'the table')}"
