"""Black or red To Hit numbers (A25). Capture, MGs and ATRs are the gun's own affair."""

import re
from typing import TYPE_CHECKING

from cards_data.catalogue import traits_of
from cards_data.dates import When
from cards_data.frozen import frozen
from cards_data.gunnery.tables import Color
from cards_data.nations import nation_of

if TYPE_CHECKING:
    from cards_data.ordnance.schema import CardType

_Timeline = tuple[tuple[str, Color], ...]
"""Each color with its first month."""
_BLACK: _Timeline = (("", "black"),)
_RED: _Timeline = (("", "red"),)
_AMERICAN: _Timeline = (("", "red"), ("1944-01", "black"))
_KOREA: dict[str, _Timeline] = {
    "american": (("", "red"), ("1950-09", "black")),
    "un": (("", "red"), ("1950-09", "black")),
    "south-korean": (("", "red"), ("1951-05", "black")),
    "north-korean": _RED,
    "communist-chinese": _RED,
}
_TRAINED = ("romanian", "hungarian", "slovakian")
"""The Axis Minors whose German and Czech vehicles use black numbers."""


@frozen
class Coloring:
    colors: tuple[Color, ...]
    """One on a given date. Without one, each that the type had in its service, the earlier first."""
    remark: str = ""


def coloring(card: "CardType", when: When, user: str | None = None) -> Coloring:
    """`user` is the nation that has it in hand, where the card is on a shared list."""
    timeline, remark = _timeline(card, user or card.nation)
    service = card.service
    first, last = (service.start or "", service.end or "9") if service else ("", "9")
    first, last = (when.date, when.date) if when.date else (first, last)
    ends = [start for start, _ in timeline[1:]] + ["99"]
    colors = tuple(color for (start, color), end in zip(timeline, ends, strict=True) if start <= last and end > first)
    change = f"Red numbers before {int(ends[0][5:])}/{ends[0][2:4]}, and black from then. " if len(colors) > 1 else ""
    return Coloring(colors, (change + remark).strip())


def _timeline(card: "CardType", user: str) -> tuple[_Timeline, str]:
    if noted := traits_of(card).to_hit:
        guessed = card.nation == "free-french" and noted == "red" and "(f)" in card.name
        remark = "The color is unconfirmed." if guessed else ""
        return {"black": _BLACK, "red": _RED, "american": _AMERICAN}[noted], remark
    if nation_of(card.nation).korea:
        marines = "South Korean Marines use black numbers from September 1950." if user == "south-korean" else ""
        return _KOREA.get("commonwealth" if card.nation == "commonwealth" else user, _BLACK), marines
    if re.search(r"\([gt]\)", card.name) and "axis-minor" in (card.nation, *nation_of(card.nation).shares):
        users = card.users if user == "axis-minor" else (user,)
        others = [nation_of(each).name for each in users if each not in _TRAINED]
        if len(others) < len(users):
            return _BLACK, f"Red numbers in {' or '.join(others)} hands." if others else ""
    nation = card.loan.nation if card.loan and card.nation == "free-french" else card.nation
    if "(a)" in card.name or nation == "american":
        return _AMERICAN, ""
    return _BLACK if nation in ("german", "british", "japanese") else _RED, ""
