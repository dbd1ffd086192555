"""The Panzerfaust's own rules: its check, its range and a side's number of shots (C13.31-.32, A25.76, A25.85)."""

from collections.abc import Iterator

from cards_data.frozen import frozen
from tracker.asl.dice.check import Tick
from tracker.asl.infantry import checks
from tracker.asl.infantry.commands import HALF_SQUADS, SHOTS_FIRED
from tracker.asl.infantry.records import Assault
from tracker.asl.infantry.stages import Result, Situation, Stage
from tracker.asl.model.force import Vehicle
from tracker.asl.model.sides import other_side
from tracker.asl.views.attack import Outcome

_ALLIES = {"finnish": "A25.76", "hungarian": "A25.85", "romanian": "A25.85"}
_LATEST = "1945-01"
"""Stands for the date of a game that has none."""


def reach(kind: str, nation: str, date: str | None) -> int:
    """Its range in hexes. With no date, the longest that it ever has."""
    date = date or _LATEST
    if kind == "PFk" or nation == "finnish" or date < "1944-06":
        return 1
    return 2 if date < "1945" or nation in _ALLIES else 3


def shots_allowed(half_squads: int, nation: str, date: str) -> int:
    """For a side of so many half-squads' worth of infantry."""
    if nation == "finnish":
        for_two_squads = 3
    elif nation == "hungarian" or (nation == "romanian" and date >= "1945") or date < "1944":
        for_two_squads = 2
    else:
        for_two_squads = 3 if date < "1945" else 4
    return half_squads * for_two_squads // 4


@frozen
class ShotTally:
    side: str
    half_squads: int
    fired: int
    allowed: int | None
    """None until the side's squads and the date are known."""

    @property
    def words(self) -> str:
        return f"{self.fired} fired" if self.allowed is None else f"{self.fired} of {self.allowed} fired"


def tally(target: Vehicle, nation: str) -> ShotTally:
    """The count of the side that fires at this vehicle."""
    sight, date = target.sight, target.when.date
    side = other_side(sight, target.played_by).id
    half_squads = sight.get(f"side:{side}", HALF_SQUADS, 0)
    allowed = shots_allowed(half_squads, nation, date) if half_squads and date else None
    return ShotTally(side, half_squads, sight.get(f"side:{side}", SHOTS_FIRED, 0), allowed)


def national_cases(assault: Assault) -> tuple[Tick, ...]:
    return (Tick("elite", "Elite"),) if assault.nation == "romanian" else ()


def cautions(s: Situation) -> Iterator[str]:
    """What looks against the rules in this PF shot: the side's count, the range or the unit."""
    assault, count = s.assault, tally(s.vehicle, s.assault.nation)
    rule, hexes = _ALLIES.get(assault.nation), reach(assault.kind, assault.nation, s.date)
    if count.allowed is not None and count.fired >= count.allowed:
        yield f"The side has fired all {count.allowed} of its PF ({rule or 'C13.31'})."
    if assault.hexes > hexes:
        yield f"Its range is {hexes} on this date ({rule or 'C13.32'})."
    if rule and (assault.unit == "smc" or (assault.unit == "crew" and assault.nation != "finnish")):
        yield f"Such a unit of this nation has no PF ({rule})."


def check(s: Situation, shot: Stage) -> Stage:
    """The PF Check that leads to the shot."""
    nation, date, terms = s.assault.nation, s.date or "", checks.usual_check_terms(s)
    if nation not in _ALLIES:
        terms += [(int(date in ("1943-08", "1943-09")), "before October 1943"), (-int(date >= "1945"), "1945")]
    elif nation != "finnish":
        terms.append((int(s.has("inexperienced")), "Conscript"))
    if nation == "romanian":
        terms += [(-int(s.has("elite") and s.card.armor is not None), "elite"), (int(date >= "1945"), "1945")]
    lacking = Result(Outcome("no shot"), "no shot", ("It counts as using a SW, but not against the side's shots.",))
    fate = "broken" if s.has("pinned") else "pinned"
    reason = "On an Original 6 there is no shot, and the unit is pinned, or broken if it was pinned already (C13.31)."
    six = Result(Outcome(fate, "bad"), f"no shot, the unit is {fate}", (reason,))
    needed, rule = (2, _ALLIES[nation]) if nation in _ALLIES else (3, "C13.31")
    return checks.WeaponCheck("PF", needed, tuple(terms), rule, shot, lacking, six)
