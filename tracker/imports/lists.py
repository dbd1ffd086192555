"""An order of battle that someone typed, or saved from a spreadsheet."""

import re
from dataclasses import dataclass, field, replace
from itertools import pairwise

from cards_data.base import CardError
from cards_data.dates import Theater, month_name
from cards_data.frozen import frozen
from cards_data.nations import named_nation, nation_of, uses
from tracker.core.limits import MOST_UNKNOWN
from tracker.errors import GameError
from tracker.imports.dates import date_within, is_a_date, month_of, theater_named
from tracker.imports.naming import KOREA_BEGINS, Finder, Match, called
from tracker.imports.order import Order, OrderEntry, Side, tidy

_LONGEST_LINE = 400
_BULLET = re.compile(r"^(?:[-–—*•·>#=_+]+|[0-9]{1,2}[.)] )\s*|\s*[-–—*#=_]+$")
_LABELLED = re.compile(r"(scenario|title|name|date|theat(?:er|re)|nation|nationality|side)\s*[:=,;\t]\s*(.*)", re.I)
_ABOUT_THE_FILE = re.compile(r"(exported|created|generated|saved|updated|printed|author|source)( on| by|:)", re.I)
_ELITE = re.compile(r"\s*[(\[]\s*elite\s*[)\]]|(?:^|\s*[-–,]?\s)elite\b", re.IGNORECASE)
_SS = re.compile(r"(?:Waffen[- ])?\bSS\b", re.IGNORECASE)
SIDE_WORDS = {"axis": "Axis", "allies": "Allies", "allied": "Allies", "attacker": "Attacker", "defender": "Defender"}
_COUNTRIES = {
    **dict.fromkeys(("soviet union", "red army"), "russian"),
    **dict.fromkeys(("great britain", "united kingdom", "england", "english"), "british"),
    **{"united states": "american", "wehrmacht": "german", "vichy french": "french", "vichy france": "french"},
}
_HEADING_FILLER = re.compile(r"\b(the|forces?|army|player|side|vehicles|afvs?|armou?r|ob|oob|order of battle)\b", re.I)
_NUMBER_WORDS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
_COUNT = rf"(?P<count>-?[0-9]{{1,9}}(?:[.,][0-9]+)?|{'|'.join(_NUMBER_WORDS)})"
_MARKED_COUNTS = (
    rf"{_COUNT}\s*(?:[×*]|x(?![a-z])|x(?-i:(?=[A-Z])))\s*(?P<name>.+)",
    rf"(?P<name>.+?)(?:\s*[×*]|\s+x)\s*{_COUNT}",
    rf"(?P<name>.+?)\s+{_COUNT}\s*[x×]",
)
_BARE_COUNTS = (
    rf"[(\[]?{_COUNT}[)\]]?\s*(?:[-–:]\s|\s)\s*(?P<name>.+)",
    rf"(?P<name>.+?)\s*[(\[][x×]?{_COUNT}[x×]?[)\]]",
    rf"(?P<name>.+?)(?:\s*[:=]\s*|\s+[-–]\s+|\s+){_COUNT}",
)


def count_of(text: str) -> int | None:
    """Reads "3", "x3", "three" and a spreadsheet's "3.0". None if it is no whole number of vehicles."""
    text = text.casefold().strip(" x×")
    if text in _NUMBER_WORDS:
        return _NUMBER_WORDS.index(text) + 1
    if not re.fullmatch(r"\+?\d{1,9}([.,]\d{1,2}|(\.\d+)?e\+?0?\d)?", text):
        return None
    number = float(text.replace(",", "."))
    return int(number) if number.is_integer() else None


@frozen
class Heading:
    """What holds for the vehicles below it."""

    nation: str | None = None
    side: str = ""
    elite: bool = False
    ss: bool = False


def heading_of(text: str) -> Heading | None:
    """Reads "German", "Elite Russian forces", "Waffen-SS" or "Allies"."""
    rest, elite = _ELITE.subn(" ", text)
    rest, ss = _SS.subn(" ", rest)
    rest = re.sub(r"[():\[\]]", " ", rest).strip()
    for words in (rest, " ".join(_HEADING_FILLER.sub(" ", rest).split())):
        if side := SIDE_WORDS.get(words.casefold()):
            return Heading(None, side, bool(elite))
        words = _COUNTRIES.get(words.casefold(), words)
        if nation := named_nation(words) or named_nation(words.removesuffix("s")) or (ss and not words and "german"):
            return Heading(nation, "", bool(elite), bool(ss))
    return None


@dataclass
class ListReader:
    """Gathers an order a line at a time."""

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

    @property
    def where(self) -> str:
        return f"Line {self.number}"

    def order(self) -> Order:
        nations = dict.fromkeys(each.nation for each in self.headings if each.nation)
        grouped = any(each.side for each in self.entries)
        sides = [Side(nation_of(each).name, (each,)) for each in nations] if len(nations) <= 2 and not grouped else []
        if grouped:
            sides = [Side(name) for name in dict.fromkeys(each.side for each in self.headings if each.side)]
        date = None if self.date_doubt else self.date
        found = (tuple(sides), tuple(self.entries), (), tuple(self.remarks))
        return Order(("list",), "", self.name, date, self.date_doubt, self.theater, *found)

    def enter(self, heading: Heading) -> None:
        """A nation's heading stays under the side's above it, unless it is of the other camp."""
        camp = {"Axis": "axis", "Allies": "allied"}.get(self.heading.side)
        stays = heading.nation and camp in (None, nation_of(heading.nation).camp)
        self.heading = replace(heading, side=heading.side or (self.heading.side if stays else ""))
        self.headings.append(self.heading)

    def take_date(self, text: str) -> None:
        try:
            month = month_of(text)
            if self.date not in (None, month):
                raise CardError(f'"{text}" is not {month_name(self.date or month)}, the date further up.')
            self.date = month
            self.finder.korea |= month >= KOREA_BEGINS
        except CardError as error:
            self.date_doubt = self.date_doubt or f"{self.where}: {error}"

    def take_theater(self, text: str) -> None:
        self.theater = theater_named(text) or self.theater
        self.finder.korea |= text.casefold() == "korea"
        if not theater_named(text):
            self.remarks.append(f'{self.where}: the theater "{tidy(text)}" is unknown, and is left out.')

    def take_title(self, text: str) -> None:
        """A line above the vehicles: the scenario's name, its date, or both."""
        if _ABOUT_THE_FILE.match(text):
            return
        date = date_within(text)
        if date and not re.search(r"\b2[0-9]{3}", date):
            self.take_date(date)
            text = re.sub(r"[(\[]\s*[)\]]", "", text.replace(date, ""))
        if theater := re.search(r"\b(ETO|PTO)\b", text):
            self.take_theater(theater[0])
            text = re.sub(r"[(\[]?\b(ETO|PTO)\b[)\]]?", "", text)
        self.name = self.name or tidy(text.strip(" ,;:\t-–—"))

    def take_labelled(self, line: str) -> bool:
        """Reads "Date: July 1943" and its like, if the line is one."""
        if not (match := _LABELLED.fullmatch(line)):
            return False
        label, value = match[1].casefold(), match[2].strip(" ,;\t")
        if label in ("nation", "nationality", "side", "name") and ":" not in line and re.search("[,;\t]", value):
            return False  # The header of a table.
        if label in ("nation", "nationality", "side"):
            self.enter(heading_of(value) or Heading(side=tidy(value)))
        elif value and label == "date":
            self.take_date(value)
        elif value and label.startswith("theat"):
            self.take_theater(value)
        elif value:
            self.name = ""
            self.take_title(value)
        return True

    def take_line(self, text: str) -> None:
        line = _BULLET.sub("", text[:_LONGEST_LINE].strip())
        if re.match(r"\s*-[0-9]", text):
            self.remarks.append(f"{self.where}: the dash before the number is read as a bullet.")
        if not any(map(str.isalnum, line)) or self.take_labelled(line):
            return
        head, colon, rest = (*re.split(r"(:| [-–—] )", line, maxsplit=1), "", "")[:3]
        if colon and (heading := heading_of(head)):
            self.enter(heading)
            line = rest.strip()
        elif colon == ":" and re.search(r"[0-9] ?[x×]", rest) and not self.entry(head).card:  # "Turn 3: 2 x Tiger"
            self.remarks.append(f'{self.where}: "{tidy(head)}" is left out.')
            line = rest.strip()
        if line and not self._take_fact(line):
            self._take_vehicles(line, is_comment=text.lstrip().startswith(("#", "//")))

    def _take_fact(self, text: str) -> bool:
        is_squad = re.fullmatch(r"[0-9]{1,2}-[0-9]-[0-9]{1,2}", text)  # A 4-6-7 is written like a date.
        if heading := heading_of(text):
            self.enter(heading)
        elif (is_a_date(text) and not is_squad) or re.fullmatch("19[0-9]{2}", text):
            self.take_date(text)
        elif theater_named(text):
            self.take_theater(text)
        else:
            return False
        return True

    def _take_vehicles(self, line: str, is_comment: bool) -> None:
        whole = self.entry(line)
        cells = [cell for part in re.split(r"[,;\t|]| \+ | and | & ", line) if (cell := part.strip(' "'))]
        known = bool(whole.card or whole.candidates)
        marked = any(re.fullmatch(form, line, re.IGNORECASE) for form in _MARKED_COUNTS)
        several = len(cells) > 1 and any(count_of(cell) in range(1000) or self.entry(cell).card for cell in cells[:4])
        if is_comment or not (known or marked or several):
            self._take_prose(line, whole, is_comment)
        elif known and (not several or self._is_its_name(whole)):
            self.add(whole)
        else:
            self._take_cells(cells)

    def _take_cells(self, cells: list[str]) -> None:
        """Several vehicles on a line, or a row of a table that has no header."""
        counts = [cell for cell in cells if re.fullmatch(r"[x×]? ?-?[0-9]{1,3}(\.[0-9]+)? ?[x×]?", cell)]
        elite = [cell for cell in cells if cell.casefold() == "elite"]
        names = [cell for cell in cells if cell not in counts + elite and not self._take_fact(cell)]
        paired = len(counts) == len(names)
        for place, name in enumerate(names):
            entry = self.entry(name, counts[place] if paired else "")
            if counts and not paired:
                entry = replace(
                    entry, count=None, doubt=f'it is not clear which number is the count of "{entry.text}".'
                )
            self.add(replace(entry, elite=entry.elite or bool(elite)))

    def _take_prose(self, line: str, entry: OrderEntry, is_comment: bool) -> None:
        """A line that names no vehicle: the title, a heading in more words, or something to ask about."""
        words = re.findall(r"[^\W\d_]+", line)
        phrases = [
            *map(" ".join, pairwise(words)),
            *(w for w in words if len(w) > 2 or w.isupper()),
        ]
        nations = list(dict.fromkeys(filter(None, (h.nation for p in phrases if (h := heading_of(p))))))
        nations = nations[:1] if nations[:1] == ["free-french"] else nations
        counted = re.search(r"^[0-9]{1,2} |[0-9] ?[x×] ", line.replace(date_within(line), ""))
        if not self.entries and not self.headings and not counted and (not self.name or date_within(line)):
            self.take_title(line)
            self.heading = Heading(nations[0]) if len(nations) == 1 else self.heading
        elif len(nations) == 1 and not counted:
            self.enter(Heading(nations[0], elite=bool(_ELITE.search(line)), ss=bool(_SS.search(line))))
            self.remarks.append(f'{self.where}: "{tidy(line)}" is read as the heading {nation_of(nations[0]).name}.')
        elif is_comment or line.endswith(":"):
            self.remarks.append(f'{self.where}: "{tidy(line)}" is neither a nation nor a vehicle, and is left out.')
        else:
            self.add(entry)

    def entry(self, text: str, count: str = "") -> OrderEntry:
        """The vehicles that some words name. The count is among the words unless it is given."""
        text, elite = _ELITE.subn(" ", text[:_LONGEST_LINE])
        text = " ".join(text.split()).strip(" .,;")
        marked = next(filter(None, (re.fullmatch(form, text, re.IGNORECASE) for form in _MARKED_COUNTS)), None)
        bare = filter(None, (re.fullmatch(form, text, re.IGNORECASE) for form in _BARE_COUNTS))
        readings = [(text, "1"), *((match["name"], match["count"]) for match in bare)]
        readings = [(text, count)] if count else [(marked["name"], marked["count"])] if marked else readings
        found = [self._reading(name, number, bool(elite)) for name, number in readings]
        sure = [entry for entry, match in found if match.sure]
        if len(sure) > 1 and sure[0].card and (sure[1].count or 0) < 50:  # An M4(105) is not 105 M4s.
            other = f"{sure[1].count} × {sure[1].text}"
            doubt = f'"{text}" could be one {sure[0].card.title} or {other}: put the count first, as "{other}".'
            others = (sure[1].card,) if sure[1].card else sure[1].candidates
            return replace(sure[0], card=None, count=None, candidates=(sure[0].card, *others), doubt=doubt)
        loose = [entry for entry, match in found if match.cards]
        return next(iter([*sure, *loose, found[len(found) > 1][0]]))

    def _reading(self, name: str, count: str, elite: bool) -> tuple[OrderEntry, Match]:
        under = self.heading
        match = self.finder.named(name, under.nation)
        words = name.split()
        for length in (2, 1) * (not match.sure):  # "German Pz IVH"
            own = heading_of(" ".join(words[:length])) if len(words) > length else None
            if own and own.nation and (other := self.finder.named(" ".join(words[length:]), own.nation)).cards:
                under, match = replace(under, nation=own.nation, ss=own.ss), other
                break
        card, number = match.card, count_of(count)
        nation = under.nation or (card.nation if card else None)
        entry = OrderEntry(tidy(name), card, number, nation, under.side, self.where, elite or under.elite, under.ss)
        doubt = f'"{tidy(count)}" is not a number of vehicles.' if number is None else ""
        return replace(entry, candidates=() if card else match.cards, doubt=doubt), match

    def add(self, entry: OrderEntry) -> None:
        card, nation = entry.card, entry.nation
        if entry.count == 0:
            self.remarks.append(f'{self.where}: "{entry.text}" has a count of 0, and is left out.')
            return
        if card and not (nation and uses(nation, card) and self._is_its_name(entry)):
            self.remarks.append(f'{self.where}: "{entry.text}" is read as the {called(card, nation)}.')
        self.entries.append(entry)
        self._unknown += not (card or entry.candidates)
        if self._unknown > MOST_UNKNOWN:
            raise GameError(f"{self.where}: over {MOST_UNKNOWN} names are no vehicles, so this is no order of battle.")

    def _is_its_name(self, entry: OrderEntry) -> bool:
        return self.finder.named(entry.text, entry.nation).sure
