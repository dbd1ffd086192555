"""The panel for a month and year."""

from dataclasses import replace

from cards_data.dates import MONTH_NAMES
from ui.nodes.actions import Ask, Open
from ui.nodes.fields import with_field
from ui.nodes.frame import Panel
from ui.nodes.nodes import Key, KeyGroup
from ui.screens.routes import DateChoices
from ui.screens.scene import Scene

_USUAL_YEARS = (*range(1936, 1946), *range(1950, 1954))


def date_panel(scene: Scene, route: DateChoices) -> Panel:
    def choice(label: str, date: str | None) -> Key:
        return Key(label, with_field(route.action, route.field, date), selected=date == route.date)

    year = route.year or (int(route.date[:4]) if route.date else 1943)
    years = (Key(str(each), Open(replace(route, year=each)), selected=each == year) for each in _USUAL_YEARS)
    months = (choice(name[:3], f"{year}-{number:02}") for number, name in enumerate(MONTH_NAMES, 1))
    typing = Ask("Year and month, such as 1943-07", route.action, route.field, route.date or "", reads="month")
    groups = (
        KeyGroup("Year", tuple(years), across=7),
        KeyGroup("Month", tuple(months), across=6),
        KeyGroup("", (Key("Type a date", typing), choice("No date", None))),
    )
    return Panel("The date decides each card's ammunition", groups)
