"""An order of battle as it was read, before it becomes a game."""

from dataclasses import replace
from typing import Literal

from cards_data.dates import Theater, When
from cards_data.frozen import frozen
from cards_data.schema import VehicleType
from tracker.core.parts import LONGEST_NAME

SourceKind = Literal["scenario", "save", "list"]
_TRACK_WORDS = {"ma": "armed", "trailer": "no trailer", "pontoons": "no pontoons", "mode": "set up", "version": "4 FP"}


@frozen
class OrderEntry:
    """Some vehicles of one type."""

    text: str
    """What the source calls them."""
    card: VehicleType | None
    count: int | None
    """None where the source does not say."""
    nation: str | None = None
    """Whose they are, which for a shared or captured type is not the card's nation."""
    side: str = ""
    where: str = ""
    """Such as "Line 4"."""
    elite: bool = False
    ss: bool = False
    tracks: tuple[tuple[str, str], ...] = ()
    """What the counter shows from the start, as (track, value): an optional weapon, or no trailer."""
    letter: str | None = None
    candidates: tuple[VehicleType, ...] = ()
    """The types that an ambiguous name could mean."""
    doubt: str = ""
    """Why the count cannot be read."""

    @property
    def title(self) -> str:
        return self.card.title if self.card else self.text

    @property
    def particulars(self) -> list[str]:
        fitted = [_TRACK_WORDS.get(track) or f"with {track.upper()}" for track, _ in self.tracks]
        return [*["SS"] * self.ss, *["elite"] * self.elite, *fitted]


@frozen
class Leader:
    """An Armor Leader's counter. Only the player knows which vehicle he is in."""

    rating: str
    nation: str | None
    vehicle: str | None = None


@frozen
class Side:
    name: str
    nations: tuple[str, ...] = ()


@frozen
class Order:
    sources: tuple[SourceKind, ...]
    file_name: str
    name: str = ""
    date: str | None = None
    date_doubt: str = ""
    """Why a date that the source gives cannot be used."""
    theater: Theater | None = None
    sides: tuple[Side, ...] = ()
    entries: tuple[OrderEntry, ...] = ()
    leaders: tuple[Leader, ...] = ()
    remarks: tuple[str, ...] = ()
    """What the player must be told of how it was read."""

    @property
    def title(self) -> str:
        return self.name or self.file_name or "ASL game"

    @property
    def when(self) -> When:
        return When(self.date, self.theater or "eto")

    def with_entry(self, place: int, entry: OrderEntry) -> "Order":
        return replace(self, entries=(*self.entries[:place], entry, *self.entries[place + 1 :]))

    def with_leader(self, place: int, leader: Leader) -> "Order":
        return replace(self, leaders=(*self.leaders[:place], leader, *self.leaders[place + 1 :]))

    def with_ss_elite(self, elite: bool) -> "Order":
        return replace(self, entries=tuple(replace(each, elite=elite) if each.ss else each for each in self.entries))


def tidy(text: str, longest: int = LONGEST_NAME) -> str:
    """Someone's text as one printable line."""
    line = " ".join("".join(c if c.isprintable() else " " for c in text[: 20 * longest]).split())
    return line if len(line) <= longest else line[: longest - 1].rstrip() + "…"
