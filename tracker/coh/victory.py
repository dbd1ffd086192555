"""Victory points, as separate totals or on the shared marker."""

from dataclasses import replace
from typing import Literal

from tracker.coh.firefight import SIDES, CohCommand, CommanderCommand, Firefight
from tracker.coh.parts import MOST_VP, SideNumber
from tracker.coh.records import Lead
from tracker.coh.track import Commander, within
from tracker.core.state import Sight


def total(fight: Firefight, side: int) -> int:
    """The VPs of a side's commanders together."""
    return sum(who.vp for who in fight.side(side))


def leader(fight: Firefight) -> int | None:
    """The side that is ahead, unless the totals are level or the marker has not been placed."""
    if fight.rules.victory == "marker":
        return fight.vp_marker.side if fight.vp_marker else None
    return None if total(fight, 0) == total(fight, 1) else max(SIDES, key=lambda side: total(fight, side))


def standing(fight: Firefight) -> str:
    """The score in a line: both totals, or where the marker lies."""
    if fight.rules.victory == "totals":
        return "VP: " + ", ".join(f"{fight.side_name(side)} {total(fight, side)}" for side in SIDES)
    lead = fight.vp_marker
    return f"VP marker: {fight.side_name(lead.side)} {lead.points}" if lead else "VP marker not placed"


def result(fight: Firefight) -> str:
    """Who wins if the game ends here."""
    if (side := leader(fight)) is not None:
        return f"{fight.side_name(side)} wins"
    if fight.rules.victory == "marker":
        return ""
    return "a tie, so both lose" if fight.rules.tie_loses else "level on VP"


def _moved(lead: Lead | None, side: int, points: int) -> Lead | None:
    """The marker has no 0: the step below one side's 1 is the other's 1."""
    if not lead and points <= 0:
        return None
    step = points
    if lead:
        step += lead.points if lead.side == side else 1 - lead.points
    side, points = (side, step) if step > 0 else (1 - side, 1 - step)
    return Lead(side=side, points=within(points, "VPs", 1, MOST_VP))


class Score(CommanderCommand):
    """Score points, or with a negative number take them off."""

    do: Literal["score"] = "score"
    points: int

    def meaning(self, sight: Sight) -> object:
        """Points add up in any order, and in any round."""
        return ()

    def carry_out(self, fight: Firefight, who: Commander) -> tuple[str, Firefight]:
        if fight.rules.victory == "marker":
            return f"{self.points:+} VP", replace(fight, vp_marker=_moved(fight.vp_marker, who.side, self.points))
        return f"{self.points:+} VP", fight.having(replace(who, vp=within(who.vp + self.points, "VPs", most=MOST_VP)))


class SetVp(CommanderCommand):
    do: Literal["set-vp"] = "set-vp"
    points: int

    def carry_out(self, fight: Firefight, who: Commander) -> tuple[str, Firefight]:
        return f"VP {who.vp} to {self.points}", fight.having(replace(who, vp=within(self.points, "VPs", most=MOST_VP)))


class PlaceVpMarker(CohCommand):
    do: Literal["place-vp-marker"] = "place-vp-marker"
    side: SideNumber
    points: int

    def outcome(self, fight: Firefight) -> tuple[str, Firefight]:
        lead = Lead(side=self.side, points=within(self.points, "The marker's spaces", 1, MOST_VP))
        return f"VP marker to {fight.side_name(self.side)} {self.points}", replace(fight, vp_marker=lead)
