"""What has been read of a list so far, and the heading that holds."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from cards_data.base import CardError
from cards_data.dates import Theater, month_name
from cards_data.nations import nation_of
from tracker.core.limits import MOST_UNKNOWN, MOST_VEHICLES, check_limit
from tracker.errors import GameError
from tracker.imports.corrections import Corrections
from tracker.imports.dates import date_within, month_of, theater_named
from tracker.imports.details import Detail
from tracker.imports.facts import CardFacts
from tracker.imports.headings import Heading
from tracker.imports.naming import KOREA_BEGINS, Finder
from tracker.imports.order import Column, ImportQuestion, Leader, LineKind, ListLine, Order, OrderEntry, Side, tidy

CAMPS = {"Axis": "axis", "Allies": "allied"}
_LONGEST_SHOWN = 400


@dataclass
class Gathering:
    finder: Finder
    heading: Heading = field(default_factory=Heading)
    name: str = ""
    date: str | None = None
    date_doubt: str = ""
    theater: Theater | None = None
    entries: list[OrderEntry] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)
    headings: list[Heading] = field(default_factory=list)
    number: int = 0
    """That of the line being read."""
    _unknown: int = 0
    corrections: Corrections = field(default_factory=Corrections)
    noun: str = "Line"
    """What `where` begins with, such as "Row" or "ob.txt, line"."""
    part: str = ""
    """What it ends with where two forces stand side by side."""
    leaders: list[Leader] = field(default_factory=list)
    questions: list[ImportQuestion] = field(default_factory=list)
    lines: list[ListLine] = field(default_factory=list)
    columns: list[Column] = field(default_factory=list)
    facts: CardFacts = field(default_factory=CardFacts)
    figures: list[tuple[str, Detail]] = field(default_factory=list)
    """Each SAN and ELR whose side is not known yet, with where it stands."""
    nation_heading: Heading | None = None
    """The last heading that was just a nation's. Its formations are as elite as it is."""
    turn_above: int | None = None
    """The turn that the line just above began with."""
    turn_heading: str = ""
    """Where the last heading stands that was just a turn."""
    turn_of_all: int | None = None
    """Its turn, if nations' headings come straight under it."""
    are_reinforcements: bool = False
    """Whether the heading just above says so, and gives no turn."""
    condition: str = ""
    """A word of the last line that puts the next one's vehicles in doubt, such as "or"."""
    unused_turn: ImportQuestion | None = None
    """What to ask if nothing comes under the heading's turn."""

    @property
    def where(self) -> str:
        return f"{self.noun} {self.number}{self.part}"

    def order(self) -> Order:
        """All that has been read, not yet dealt to sides."""
        self.set_turn(None)
        self._give_figures("")
        return Order(
            ("list",),
            "",
            self.name,
            None if self.date_doubt else self.date,
            self.date_doubt,
            self.theater,
            self._sides(),
            tuple(self.entries),
            tuple(self.leaders),
            tuple(self.remarks),
            scenario=self.facts.card,
            questions=(*dict.fromkeys((*self.questions, *self._letters_used_twice())),),
            lines=tuple(self.lines),
            columns=tuple(self.columns),
        )

    def _sides(self) -> tuple[Side, ...]:
        """Two nations that head the vehicles are two sides. More go by camp."""
        if any(each.side for each in self.entries):
            return tuple(Side(name) for name in dict.fromkeys(each.side for each in self.headings if each.side))
        nations = list(dict.fromkeys(each.nation for each in self.headings if each.nation))
        camps = {nation_of(each.nation).camp for each in self.entries if each.nation}
        if len(nations) > 2 or not camps <= {nation_of(each).camp for each in nations}:
            return ()
        return tuple(Side(nation_of(each).name, (each,)) for each in nations)

    def _letters_used_twice(self) -> list[ImportQuestion]:
        taken, questions = set(), []
        for entry, letter in ((each, letter) for each in self.entries for letter in each.ids):
            key = (entry.card.id if entry.card else entry.text, letter)
            if key in taken:
                questions.append(ImportQuestion(entry.where, f"there is already a {entry.title} {letter}."))
            taken.add(key)
        return questions

    def ask(self, text: str) -> None:
        """Put a question about the line being read."""
        self.ask_at(self.where, text)

    def ask_at(self, where: str, text: str) -> None:
        """Put a question about some line or column."""
        self.questions.append(ImportQuestion(where, text))

    def tell(self, text: str) -> None:
        """Make a remark about the line being read."""
        self.remarks.append(f"{self.where}: {text}")

    def record(self, text: str, kind: LineKind, became: str = "") -> None:
        """Note how the line was read."""
        self.lines.append(ListLine(self.where, tidy(text, _LONGEST_SHOWN), kind, became))

    def within_side(self, heading: Heading) -> Heading:
        """A nation's heading stays under the side's above it, unless it is of the other camp."""
        stays = heading.nation and CAMPS.get(self.heading.side) in (None, nation_of(heading.nation).camp)
        return replace(heading, side=heading.side or (self.heading.side if stays else ""))

    def enter(self, heading: Heading) -> None:
        """Put what follows under a heading."""
        self.set_turn(heading.turn)
        self._give_figures("")
        self.are_reinforcements = False
        self.heading = self.within_side(heading)
        if heading.firm:
            self.headings.append(self.heading)

    def set_turn(self, turn: int | None) -> None:
        """Have what follows enter on a turn, or with None be on board."""
        if self.unused_turn:
            self.questions.append(self.unused_turn)
        self.unused_turn = (
            ImportQuestion(self.where, f"nothing is listed below it to enter on turn {turn}.") if turn else None
        )
        self.heading = replace(self.heading, turn=turn)

    def take_figures(self, figures: Sequence[Detail]) -> list[str]:
        """Give SAN and ELR to the heading's side, or if that is unsure to the next vehicle's. Returns their words."""
        self.figures += [(self.where, figure) for figure in figures]
        if self.heading.firm and self.heading.nation:
            self._give_figures(self.heading.side or nation_of(self.heading.nation).name)
        return [figure.text for figure in figures]

    def _give_figures(self, side: str) -> None:
        for where, figure in self.figures:
            if not self.facts.take_figure(figure, side):
                self.remarks.append(f'{where}: "{figure.text}" is left out.')
        self.figures = []

    def take_date(self, text: str) -> None:
        """Take the scenario's month from a date, or note why it cannot be."""
        try:
            month = month_of(text)
            if self.date not in (None, month):
                raise CardError(f'"{text}" is not {month_name(self.date or month)}, the date further up.')
            self.date = month
            self.finder.korea |= month >= KOREA_BEGINS
        except CardError as error:
            self.date_doubt = self.date_doubt or f"{self.where}: {error}"

    def take_theater(self, text: str) -> None:
        """Take the theater that the words name, or say that they name none."""
        self.theater = theater_named(text) or self.theater
        self.finder.korea |= text.casefold() == "korea"
        if not theater_named(text):
            self.tell(f'the theater "{tidy(text)}" is unknown, and is left out.')

    def take_title(self, text: str) -> None:
        """A line above the vehicles: the scenario's name, its date, or both."""
        date = date_within(text)
        if date and not re.search(r"\b2[0-9]{3}", date):
            self.take_date(date)
            text = re.sub(r"[(\[]\s*[)\]]", "", text.replace(date, ""))
        if theater := re.search(r"\b(ETO|PTO|DTO)\b", text):
            self.take_theater(theater[0])
            text = re.sub(r"[(\[]?\b(ETO|PTO|DTO)\b[)\]]?", "", text)
        length = re.search(r"(?i)[(\[]?\b([0-9]{1,2}(?:\.5|,5| ?½)? (?:game )?turns)\b[)\]]?", text)
        if length and self.facts.take_length_or_number(length[1]):
            text = text.replace(length[0], "")
        text = text.strip(" ,;:\t-–—")
        self.name = self.name or tidy(text if '"' in text.strip('"') else text.strip(' ,;:\t-–—"'))

    def add(self, entry: OrderEntry) -> None:
        """Keep an entry, unless there are none of it. Raises GameError past the limits of a list."""
        self.unused_turn = None
        if self.are_reinforcements and entry.card:
            self.are_reinforcements = False
            if not entry.turn:
                self.ask("it is among reinforcements with no turn, which are taken to be on board from the start.")
        if entry.count == 0:
            self.tell(f'"{entry.text}" has a count of 0, and is left out.')
            return
        self.entries.append(entry)
        if entry.nation and not entry.infantry:
            self._give_figures(entry.side or nation_of(entry.nation).name)
        check_limit(len(self.entries), 3 * MOST_VEHICLES, "items", "The list has")
        if not (entry.card or entry.candidates or entry.infantry):
            self._unknown += 1
        if self._unknown > MOST_UNKNOWN:
            raise GameError(f"{self.where}: over {MOST_UNKNOWN} names are no vehicles, so this is no order of battle.")
