"""The chooser for a month and year."""

from collections.abc import Callable
from functools import partial

from cards_data.dates import MONTH_NAMES, parse_month
from ui.qt.chooser import Chooser, Group, Key

_USUAL_YEARS = (*range(1936, 1946), *range(1950, 1954))


def offer_date(chooser: Chooser, date: str | None, choose: Callable[[str | None], object], year: int = 0) -> None:
    year = year or (int(date[:4]) if date else 1943)
    years = [Key(str(each), partial(offer_date, chooser, date, choose, each), each == year) for each in _USUAL_YEARS]
    months = {name[:3]: f"{year}-{number:02}" for number, name in enumerate(MONTH_NAMES, 1)}
    typing = partial(chooser.ask, "Year and month, such as 1943-07", date or "", lambda text: choose(parse_month(text)))
    groups = [
        Group("Year", years),
        Group("Month", [Key(name, partial(choose, month), month == date) for name, month in months.items()]),
        Group("", [Key("Type a date", typing), Key("No date", partial(choose, None), date is None)]),
    ]
    chooser.offer("The date decides each card's ammunition", groups)
