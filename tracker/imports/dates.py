"""Dates as people and spreadsheets write them."""

import re
from datetime import date, timedelta

from cards_data.base import CardError
from cards_data.dates import MONTH_NAMES, Theater, month_name, parse_month

_MONTH = "(?P<month>" + "|".join(f"{name[:3]}(?:{name[3:]})?" for name in MONTH_NAMES) + r"|Sept)\.?"
_DAY = r"(?P<day>[0-3]?[0-9])(?:st|nd|rd|th|\.)?"
_YEAR = r"['’]?(?P<year>[12][0-9]{3}|[0-9]{2})"
_TIME = r"(?:[ T][0-9]{1,2}:[0-9]{2}(?::[0-9.]+)?(?: ?[AP]M|Z|[+-][0-9:]+)?)?"
_FORMS = tuple(
    re.compile(rf"(?<![\w/.-]){form}{_TIME}(?![\w/-]|\.[0-9])", re.IGNORECASE)
    for form in (
        r"(?P<year>[12][0-9]{3})[-/.](?P<month>[0-9]{1,2})(?:[-/.](?P<day>[0-9]{1,2}))?",
        r"(?P<year>19[0-9]{2})(?P<month>[01][0-9])(?P<day>[0-3][0-9])",
        rf"{_DAY}[ -]?(?:of )?{_MONTH},?[ -]?{_YEAR}",
        rf"{_MONTH} {_DAY},? {_YEAR}",
        rf"{_MONTH},?(?: of | |-|/)?{_YEAR}",
        rf"(?P<year>19[0-9]{{2}})[ -]{_MONTH}",
        rf"(?P<day>[0-9]{{1,2}})\. ?(?P<month>[0-9]{{1,2}})\. ?{_YEAR}",
        rf"(?P<one>[0-9]{{1,2}})[-/](?P<other>[0-9]{{1,2}})[-/]{_YEAR}",
        rf"(?P<month>[0-9]{{1,2}})(?:/|[-.](?=19[0-9]{{2}})){_YEAR}",
    )
)
_DAY_ZERO = date(1899, 12, 30)
"""From which spreadsheets count days."""
_THEATERS: dict[str, Theater] = {
    **dict.fromkeys(("eto", "europe", "korea", "kw"), "eto"),
    **dict.fromkeys(("dto", "desert", "north africa"), "desert"),
    **dict.fromkeys(("pto", "pacific", "burma"), "pto"),
}


def theater_named(text: str) -> Theater | None:
    """The theater with this name, or None."""
    return _THEATERS.get(text.strip().casefold())


def date_within(text: str) -> str:
    """The first stretch of a line that is written like a date, or nothing."""
    if not re.search("[0-9]{2}", text):
        return ""
    found = [match for form in _FORMS if (match := form.search(text))]
    return min(found, key=lambda match: (match.start(), -match.end()))[0] if found else ""


def is_a_date(text: str) -> bool:
    """Whether the whole text has the form of a date."""
    return any(form.fullmatch(text) for form in _FORMS)


def month_of(text: str) -> str:
    """Raises CardError, saying why, unless the text is one month beyond doubt."""
    if re.fullmatch(r"[12][0-9]{4}", text):
        return _checked(text, f"{_DAY_ZERO + timedelta(int(text))}")
    match = next(filter(None, (form.fullmatch(text) for form in _FORMS)), None)
    if not match:
        lack = "has no month" if re.fullmatch("19[0-9]{2}", text) else "is not a date"
        raise CardError(f'"{text}" {lack}: write it as July 1943 or 1943-07.')
    parts = match.groupdict()
    year = parts["year"] if len(parts["year"]) == 4 else f"19{parts['year']}"
    month, day = parts.get("month"), parts.get("day") or "1"
    if month is None:
        month, day = sorted((parts["one"], parts["other"]), key=int)
        if int(month) != int(day) <= 12:
            one, other = (month_name(_checked(text, f"{year}-{each}")) for each in (month, day))
            raise CardError(f'"{text}" could be {one} or {other}: write the month\'s name.')
    number = month if month.isdigit() else [name[:3] for name in MONTH_NAMES].index(month[:3].title()) + 1
    return _checked(text, f"{year}-{number}-{day}")


def _checked(text: str, plain: str) -> str:
    try:
        return parse_month(plain)
    except CardError as error:
        raise CardError(str(error).replace(plain, text, 1)) from None
