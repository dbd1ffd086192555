"""Scenario dates, and the periods in which a figure holds."""

import re
from datetime import date
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from cards_data.base import CardError, Frozen
from cards_data.frozen import frozen

Month = Annotated[str, Field(pattern=r"^19[0-9]{2}-(0[1-9]|1[0-2])$")]
"""A year and month such as "1943-07". Months compare correctly as text."""

Theater = Literal["eto", "pto", "desert"]

THEATERS: dict[Theater, str] = {"eto": "Europe", "pto": "Pacific", "desert": "Desert"}
YEARS = range(1914, 1970)
MONTH_NAMES = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)

_SPELLINGS = (
    r"(?P<year>[0-9]{4})-(?P<month>[0-9]{1,2})(-(?P<day>[0-9]{1,2}))?",
    r"(?P<month>[0-9]{1,2})/(?P<year>[0-9]{2}|[0-9]{4})",
    r"(?P<month>[A-Za-z]{3,9})\.? +(?P<year>[0-9]{2}|[0-9]{4})",
)


@frozen
class When:
    """The circumstances that a card is resolved for. With no date, every year counts."""

    date: str | None = None
    theater: Theater = "eto"
    elite: bool = False
    shortage: bool = False
    """Ammunition Shortage (A19.131)."""


class Period(Frozen):
    """A span of months, both ends included, in one theater or all. A missing end is open."""

    start: Month | None = None
    end: Month | None = None
    theater: Theater | None = None

    @model_validator(mode="after")
    def _runs_forward(self) -> Self:
        if self.start and self.end and self.start > self.end:
            raise ValueError(f"the period ends ({self.end}) before it starts ({self.start})")
        return self

    def covers(self, when: When) -> bool:
        """What holds in Europe holds in the desert too."""
        wider = "eto" if when.theater == "desert" else None
        if self.theater not in (None, when.theater, wider):
            return False
        return when.date is None or (self.start or when.date) <= when.date <= (self.end or when.date)

    @property
    def words(self) -> str:
        """The period for a reader: "1942", "7/42–1944", "6–12/44", "from 9/43", or "" for always."""
        first = _short(self.start, whole_year=1) if self.start else ""
        last = _short(self.end, whole_year=12) if self.end else ""
        if first and last:
            span = first if first == last else f"{first}–{last}"
            if self.start and self.end and self.start[:4] == self.end[:4] and span != self.start[:4]:
                months = dict.fromkeys(str(int(month[5:])) for month in (self.start, self.end))
                span = f"{'–'.join(months)}/{self.start[2:4]}"
        elif first:
            span = f"from {first}"
        else:
            span = f"until {last}" if last else ""
        return ", ".join(filter(None, [span, THEATERS[self.theater] if self.theater else ""]))


def _short(month: str, whole_year: int) -> str:
    return month[:4] if int(month[5:]) == whole_year else f"{int(month[5:])}/{month[2:4]}"


def month_name(month: str) -> str:
    """Spell "1944-04" as "April 1944"."""
    return f"{MONTH_NAMES[int(month[5:]) - 1]} {month[:4]}"


def parse_month(text: str) -> str:
    """Read "1943-07", "1943-07-05", "7/43" or "July 1943" as "1943-07", or raise CardError."""
    match = next(filter(None, (re.fullmatch(form, text.strip()) for form in _SPELLINGS)), None)
    if not match:
        raise CardError(f'"{text}" is not a date: give a year and month, such as 1943-07.')
    year = int(match["year"]) + (1900 if len(match["year"]) == 2 else 0)
    typed = match["month"]
    named = (n for n, name in enumerate(MONTH_NAMES, 1) if name.startswith(typed.title()))
    month = int(typed) if typed.isdigit() else next(named, 0)
    if not 1 <= month <= 12:
        raise CardError(f'"{text}" is an impossible date: there is no month {typed}.')
    if year not in YEARS:
        raise CardError(f'"{text}" is an impossible date: years run from {YEARS[0]} to {YEARS[-1]}.')
    day = int(match.groupdict().get("day") or 1)
    try:
        date(year, month, day)
    except ValueError:
        raise CardError(f'"{text}" is an impossible date: {MONTH_NAMES[month - 1]} {year} has no day {day}.') from None
    return f"{year}-{month:02}"


def parse_period(text: str) -> Period:
    """The inverse of `Period.words`, which also reads the listing's "41-45". Raises CardError."""
    span, theater = text.strip().casefold(), None
    for key, name in THEATERS.items():
        if span.endswith(name.casefold()):
            span, theater = span.removesuffix(name.casefold()).strip(" ,"), key
    first: str | None
    last: str | None
    if span in ("", "always"):
        first = last = None
    elif open_ended := re.fullmatch(r"(from|until) +(.+)", span):
        first, last = (open_ended[2], None) if open_ended[1] == "from" else (None, open_ended[2])
    elif one_year := re.fullmatch(r"(0?[1-9]|1[0-2]) *[-–] *([0-9]{1,2})/([0-9]+)", span):
        first, last = f"{one_year[1]}/{one_year[3]}", f"{one_year[2]}/{one_year[3]}"
    elif both := re.fullmatch(r"([0-9/]+) *[-–] *((?:[0-9]+/)?(?:19)?[1-6][0-9])(?<!-1[0-2])", span):
        first, last = both[1], both[2]
    else:
        first = last = span
    start, end = first and _month_or_year(first, 1), last and _month_or_year(last, 12)
    if start and end and start > end:
        raise CardError(f'"{text}" ends before it starts.')
    return Period(start=start, end=end, theater=theater)


def _month_or_year(text: str, month: int) -> str:
    return parse_month(f"{month}/{text}" if re.fullmatch(r"([0-9]{2}){1,2}", text) else text)
