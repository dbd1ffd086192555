"""Read the sides, vehicles and cards of an ASL game from what a viewer sees."""

from collections import defaultdict
from dataclasses import dataclass, replace
from functools import cached_property

from cards_data.base import in_words
from cards_data.dates import When
from cards_data.editing.overrides import overridden
from cards_data.nations import named_nation, wearing
from cards_data.schema import State, VehicleType
from tracker.asl.tracks import FATE, Track, Value, tracks_for
from tracker.errors import GameError
from tracker.parts import GAME, same_name
from tracker.state import TABLE, Sight

ROWS_ON_A_CARD = 6
FIRST_NAMES = ("German", "Russian")
"""What the sides are called until they are renamed or get another nation's vehicles."""


@dataclass(frozen=True)
class Side:
    id: str
    name: str
    elite: bool


def sides(sight: Sight) -> list[Side]:
    return [side(sight, key) for key in sight.ids("side")]


def side(sight: Sight, side_id: str) -> Side:
    name = sight.get(f"side:{side_id}", "name")
    if name is None:
        raise GameError("There is no such side in this game.")
    return Side(side_id, name, sight.get(f"side:{side_id}", "elite", False))


def side_named(sight: Sight, name: str) -> Side:
    known = sides(sight)
    for candidate in known:
        if same_name(candidate.name, name):
            return candidate
    choices = f", whose sides are {in_words(s.name for s in known)}" if known else ""
    raise GameError(f'There is no side "{name}" in this game{choices}.')


def viewer_named(sight: Sight, name: str) -> str:
    return TABLE if same_name(name, TABLE) else side_named(sight, name).id


def scenario(sight: Sight) -> When:
    return When(sight.get(GAME, "date"), sight.get(GAME, "theater", "eto"))


def card_of(sight: Sight, card_id: str) -> VehicleType:
    """The game's copy of a card, with the players' changes to it."""
    listed = sight.get(f"card:{card_id}", "type")
    if listed is None:
        raise GameError("That card is no longer in the game.")
    return overridden(listed, sight.get(f"card:{card_id}", "changes", ()))


def card_is_elite(sight: Sight, side_id: str, card_id: str) -> bool:
    return bool(sight.get(f"card:{card_id}", f"elite.{side_id}", side(sight, side_id).elite))


@dataclass(frozen=True)
class Vehicle:
    """One counter, with its card resolved for the game's date and its own elite status."""

    sight: Sight
    id: str
    card: VehicleType
    side: str
    letter: str

    @property
    def owner(self) -> str:
        return f"vehicle:{self.id}"

    @property
    def name(self) -> str:
        return f"{self.card.title} {self.letter}"

    @cached_property
    def when(self) -> When:
        elite = self.sight.get(self.owner, "elite", card_is_elite(self.sight, self.side, self.card.id))
        return replace(scenario(self.sight), elite=elite)

    @property
    def states(self) -> tuple[State, ...]:
        return tuple(
            state
            for mode in self.card.modes
            for state in mode.states
            if state.id == self.sight.get(self.owner, f"track.{mode.id}")
        )

    @cached_property
    def tracks(self) -> tuple[Track, ...]:
        tracks = tracks_for(self.card, self.when, self.states)
        return tuple(track for track in tracks if not track.letters or self.letter in track.letters)

    def value(self, track: Track) -> Value:
        return track.value(self.sight.get(self.owner, track.part)) or track.values[0]

    def is_secret(self, track: Track) -> bool:
        return bool(self.sight.get(self.owner, track.part) != self.sight.public(self.owner, track.part))

    @property
    def status(self) -> dict[str, str]:
        """The value of each track that applies."""
        return {track.key: self.value(track).key for track in self.tracks if track.values}

    @property
    def gone(self) -> bool:
        return self.value(FATE).tone == "gone"

    @property
    def in_play(self) -> bool:
        return self.value(FATE) == FATE.values[0]


def vehicle(sight: Sight, vehicle_id: str) -> Vehicle:
    parts = sight.parts_of(f"vehicle:{vehicle_id}")
    if "place" not in parts:
        raise GameError("That vehicle is no longer in the game.")
    return Vehicle(sight, vehicle_id, card_of(sight, parts["card"]), parts["side"], parts["letter"])


def vehicles(sight: Sight) -> list[Vehicle]:
    """Every vehicle, in the order that they joined the game."""
    return [vehicle(sight, key) for key in sight.ids("vehicle")]


def cards_in(sight: Sight) -> list[VehicleType]:
    return list({each.card.id: each.card for each in vehicles(sight)}.values())


def vehicle_lettered(sight: Sight, card: VehicleType, letter: str) -> Vehicle:
    own = [each for each in vehicles(sight) if each.card.id == card.id]
    for each in own:
        if each.letter == letter.strip().upper():
            return each
    raise GameError(f'There is no {card.title} "{letter}" in this game, only {in_words(v.letter for v in own)}.')


@dataclass(frozen=True)
class Sheet:
    """One card on the table: up to six vehicles of one type and one side."""

    side: Side
    card: VehicleType
    number: int
    of: int
    vehicles: tuple[Vehicle, ...]

    @property
    def key(self) -> str:
        return f"{self.side.id}:{self.card.id}:{self.number}"

    @property
    def nation(self) -> str:
        """Whose symbol and colour the card wears: a Sherman on a side called Canadian has the maple leaf."""
        return wearing(self.card, named_nation(self.side.name))

    @property
    def title(self) -> str:
        return self.card.title + (f" ({self.number} of {self.of})" if self.of > 1 else "")


def sheets(sight: Sight) -> list[Sheet]:
    """The cards by side. A vehicle stays on its card when re-lettered; rows go by letter."""
    groups: dict[tuple[str, str], list[Vehicle]] = defaultdict(list)
    for each in vehicles(sight):
        groups[each.side, each.card.id].append(each)
    result = []
    for owner in sides(sight):
        for group in (group for (side_id, _), group in groups.items() if side_id == owner.id):
            sixes = [group[start : start + ROWS_ON_A_CARD] for start in range(0, len(group), ROWS_ON_A_CARD)]
            for number, six in enumerate(sixes, 1):
                rows = tuple(sorted(six, key=lambda each: (len(each.letter), each.letter)))
                result.append(Sheet(owner, group[0].card, number, len(sixes), rows))
    return result


def copy_remark(sight: Sight) -> str:
    """Says so if this game is a copy that was exported without the other side's secrets."""
    audience = sight.get(GAME, "copy_for")
    if audience is None:
        return ""
    return f"copy for {sight.get(f'side:{audience}', 'name', 'the table')}"
