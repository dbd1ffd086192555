"""The sides of an ASL game, its date, and whose turn it is."""

from cards_data.base import in_words
from cards_data.dates import When
from cards_data.frozen import frozen
from tracker.asl.parts import Clock
from tracker.core.parts import GAME, same_name
from tracker.core.state import TABLE, Sight
from tracker.errors import GameError

FIRST_NAMES = ("German", "Russian")
"""What the sides are called until they are renamed or get another nation's vehicles."""


@frozen
class SideInPlay:
    id: str
    name: str
    elite: bool


def sides_of(sight: Sight) -> list[SideInPlay]:
    """The sides of the game."""
    return [side_with_id(sight, key) for key in sight.ids("side")]


def side_with_id(sight: Sight, side_id: str) -> SideInPlay:
    """The side with this id. Raises GameError if there is none."""
    name = sight.get(f"side:{side_id}", "name")
    if name is None:
        raise GameError("There is no such side in this game.")
    return SideInPlay(side_id, name, sight.get(f"side:{side_id}", "elite", False))


def side_named(sight: Sight, name: str) -> SideInPlay:
    """The side with this name. Raises GameError if there is none."""
    known = sides_of(sight)
    for candidate in known:
        if same_name(candidate.name, name):
            return candidate
    choices = f", whose sides are {in_words(s.name for s in known)}" if known else ""
    raise GameError(f'There is no side "{name}" in this game{choices}.')


def viewer_named(sight: Sight, name: str) -> str:
    """TABLE, or the id of the side with this name. Raises GameError for any other name."""
    return TABLE if same_name(name, TABLE) else side_named(sight, name).id


def date_and_theater(sight: Sight) -> When:
    """The game's date and theater."""
    return When(sight.get(GAME, "date"), sight.get(GAME, "theater", "eto"))


def other_side(sight: Sight, side_id: str) -> SideInPlay:
    """The opponent of the side with this id."""
    return next(each for each in sides_of(sight) if each.id != side_id)


def clock_of(sight: Sight) -> Clock | None:
    """The turn clock, or None if it is not running."""
    clock: Clock | None = sight.get(GAME, "clock")
    return clock


def attacker(sight: Sight, clock: Clock) -> SideInPlay:
    """Whose Player Turn it is."""
    first = side_with_id(sight, sight.get(GAME, "first") or sight.ids("side")[0])
    return first if clock.half == 1 else other_side(sight, first.id)


def copy_remark(sight: Sight) -> str:
    """Says so if this game is a copy that was exported without the other side's secrets."""
    audience = sight.get(GAME, "copy_for")
    if audience is None:
        return ""
    return f"copy for {sight.get(f'side:{audience}', 'name', 'the table')}"
