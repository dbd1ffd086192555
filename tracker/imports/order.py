"""An order of battle as it was read, before it becomes a game."""

from dataclasses import replace
from typing import Literal

from cards_data.dates import Theater, When
from cards_data.frozen import frozen
from cards_data.ordnance.schema import CardType
from tracker.asl.model.scenario_card import ScenarioCard
from tracker.core.parts import LONGEST_NAME
from tracker.imports.readings import CounterReading, on_card

SourceKind = Literal["scenario", "save", "list"]
LineKind = Literal["title", "fact", "heading", "vehicles", "leader", "rule", "infantry", "unused"]
_NO_SCENARIO = ScenarioCard()
_TRACK_WORDS = {
    **{"ma": "armed", "trailer": "no trailer", "pontoons": "no pontoons", "mode": "set up", "gun": "Gun unloaded"},
    **{"schuerzen": "with Schuerzen", "gyro": "with Gyrostabilizer", "sa": "with ATR"},
    "alternate": "its other way of firing",
}
_VALUE_WORDS = {
    **{"fp4": "4 FP", "fp6": "6 FP CMG", "aamg": "AAMG in place of the CMG", "flamethrower": "with flamethrower"},
    **{"empty": "no bridge", "fascine": "with fascine"},
}


@frozen
class StartingTow:
    """The vehicle that a Gun starts behind, or on."""

    vehicle: str
    """Its type's title, and its letter if that is known."""
    portee: bool = False


@frozen
class OrderEntry:
    """Some vehicles of one type."""

    text: str
    """What the source calls them."""
    card: CardType | None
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
    """What the counter shows from the start, as (track, value): an optional weapon, Schuerzen, an Armor Leader."""
    letter: str | None = None
    """The ID letter of a single vehicle. `ids` gives this or `letters`."""
    candidates: tuple[CardType, ...] = ()
    """The types that an ambiguous name could mean."""
    doubt: str = ""
    """Why the count cannot be read."""
    letters: tuple[str, ...] = ()
    """The ID letters that the source gives. Vehicles beyond them take the first that are free."""
    turn: int | None = None
    """When they enter. None is on board from the start."""
    infantry: bool = False
    """It is a squad, a support weapon or the like, for which no card is missing."""
    readings: tuple[CounterReading, ...] = ()
    """The status that a save shows. `status` is what the card can take of it."""
    tow: StartingTow | None = None

    @property
    def status(self) -> list[CounterReading]:
        return on_card(self.readings, self.card, self.tracks)[0] if self.card and self.readings else []

    @property
    def ids(self) -> tuple[str, ...]:
        """The given letters that its vehicles take."""
        given = self.letters or ((self.letter,) if self.letter else ())
        return given[: self.count or 1]

    @property
    def title(self) -> str:
        return self.card.title if self.card else self.text

    @property
    def particulars(self) -> list[str]:
        """Its letters, entry turn and equipment, in words."""
        words = [", ".join(self.ids)] if self.ids else []
        if self.turn:
            words.append(f"enters on turn {self.turn}")
        if self.tow:
            words.append(f"{'en portee on' if self.tow.portee else 'towed by'} {self.tow.vehicle}")
        if self.ss:
            words.append("SS")
        if self.elite:
            words.append("elite")
        return [*words, *(track_words(track, value) for track, value in self.tracks)]


def track_words(track: str, value: str) -> str:
    """What a preview calls one of an entry's `tracks`."""
    if track == "leader":
        return f"{value} Armor Leader"
    return _VALUE_WORDS.get(value) or _TRACK_WORDS.get(track) or f"with {track.upper()}"


@frozen
class Leader:
    """An Armor Leader's counter. Only the player knows which vehicle he is in."""

    rating: str
    nation: str | None
    vehicle: str | None = None
    where: str = ""
    card: str | None = None
    """The id of the type that he is in, if the source says that much."""


@frozen
class ListLine:
    """A line of a list, and how it was read. Its entries, leaders and questions have the same `where`."""

    where: str
    text: str
    kind: LineKind
    became: str = ""
    """In words, apart from its entries and leaders."""


@frozen
class ImportQuestion:
    """A reading that may be wrong, or something in a line that was not used. The order holds the likeliest reading."""

    where: str
    text: str

    @property
    def sentence(self) -> str:
        return f"{self.where}: {self.text}"


@frozen
class Column:
    """A column of a table, and what it is taken to hold."""

    where: str
    """Such as "Line 1, column 3"."""
    header: str
    sample: str
    role: str
    """A key of `columns.ROLES`."""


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
    scenario: ScenarioCard = _NO_SCENARIO
    """Its `sides` go by the names that the sides have once they are dealt."""
    questions: tuple[ImportQuestion, ...] = ()
    lines: tuple[ListLine, ...] = ()
    columns: tuple[Column, ...] = ()

    @property
    def title(self) -> str:
        return self.name or self.file_name or "ASL game"

    @property
    def when(self) -> When:
        return When(self.date, self.theater or "eto")

    def without_questions(self, where: str) -> "Order":
        """The order once the player has accepted how a line or a column was read."""
        return replace(self, questions=tuple(each for each in self.questions if each.where != where))

    def with_count(self, place: int, count: int) -> "Order":
        """With so many in an entry. If they are now several, it is open again which has the Armor Leader."""
        entry = replace(self.entries[place], count=count, doubt="")
        tracks = dict(entry.tracks)
        if count < 2 or "leader" not in tracks:
            return self.with_entry(place, entry)
        leader = Leader(tracks.pop("leader"), entry.nation, None, entry.where, entry.card.id if entry.card else None)
        order = self.with_entry(place, replace(entry, tracks=tuple(tracks.items())))
        return replace(order, leaders=(*self.leaders, leader))

    def with_entry(self, place: int, entry: OrderEntry) -> "Order":
        return replace(self, entries=(*self.entries[:place], entry, *self.entries[place + 1 :]))

    def with_leader(self, place: int, leader: Leader) -> "Order":
        return replace(self, leaders=(*self.leaders[:place], leader, *self.leaders[place + 1 :]))

    def with_ss_elite(self, elite: bool) -> "Order":
        return replace(self, entries=tuple(replace(each, elite=elite) if each.ss else each for each in self.entries))


def tidy(text: str, longest: int = LONGEST_NAME) -> str:
    """Someone's text as one printable line."""
    text = text[: 20 * longest]
    if not text.isprintable():
        text = "".join(c if c.isprintable() else " " for c in text)
    line = " ".join(text.split())
    return line if len(line) <= longest else line[: longest - 1].rstrip() + "…"
