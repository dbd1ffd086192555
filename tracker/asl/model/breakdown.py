"""The Original DRs on which a weapon malfunctions, is disabled or runs low (A.11, A9.7, D3.7, D3.71)."""

from collections.abc import Sequence

from cards_data.armament import Breakdown
from cards_data.base import in_words, signed
from cards_data.frozen import frozen
from cards_data.nations import nation_of
from tracker.asl.model.force import Piece

NEVER = 99
UNQUALIFIED = ("half-squad", "squad")
"""Those who man a Gun as if it were captured."""


@frozen
class Cut:
    size: int
    cause: str
    lowers_x: bool = True


@frozen
class Limits:
    """The least DR for each, tested in this order."""

    disable: int
    malfunction: int
    low_ammo: int = NEVER
    unconfirmed: bool = False

    def result(self, roll: int) -> str:
        """ "disabled", "malfunctioned", "low" or ""."""
        return next((result for result, least in self._steps if roll >= least), "")

    @property
    def _steps(self) -> tuple[tuple[str, int], ...]:
        return ("disabled", self.disable), ("malfunctioned", self.malfunction), ("low", self.low_ammo)

    def _spans(self) -> list[tuple[str, list[int]]]:
        spans = [(result, [n for n in range(2, 13) if self.result(n) == result]) for result, _ in self._steps[::-1]]
        return [(result, rolls) for result, rolls in spans if rolls]

    @property
    def label(self) -> str:
        """Such as "B10 X12". Low Ammo is left to its own box."""
        marks = {"malfunctioned": "B", "disabled": "X"}
        return " ".join(f"{marks[result]}{rolls[0]}" for result, rolls in self._spans() if result in marks)

    @property
    def words(self) -> str:
        """Such as "malfunctions on 10–11 and is disabled on 12"."""
        verbs = {"low": "gets Low Ammo", "malfunctioned": "malfunctions", "disabled": "is disabled"}
        facts = [f"{verbs[result]} on {span(rolls)}" for result, rolls in self._spans()]
        words = in_words(facts) or "cannot break down"
        return f"{words}, which is unconfirmed" if self.unconfirmed else words


def span(rolls: Sequence[int]) -> str:
    """Consecutive rolls in words: "10–11", or "12"."""
    return f"{rolls[0]}–{rolls[-1]}" if len(rolls) > 1 else str(rolls[0])


def standing_cuts(vehicle: Piece, captured: str) -> list[Cut]:
    """What lowers all its B# for as long as it lasts."""
    cuts = [
        Cut({"yes": 2, "squad": 2, "half-squad": 4}.get(captured, 0), "capture (A21.11)"),
        Cut(2 if vehicle.state("manned") in UNQUALIFIED else 0, "infantry that are no crew (A21.13)"),
        Cut(_winter(vehicle) if vehicle.rules.winter else 0, "Extreme Winter (E3.741)"),
        Cut(-(vehicle.rules.breakdown or 0), "a scenario rule"),
    ]
    return [cut for cut in cuts if cut.size]


def cut_words(cuts: Sequence[Cut]) -> str:
    """To follow what a weapon breaks on: ", −2 for capture (A21.11)"."""
    return "".join(f", {signed(-cut.size)} for {cut.cause}" for cut in cuts)


def _winter(vehicle: Piece) -> int:
    """How much Extreme Winter lowers the vehicle's B#. In a game with no date, the rule is taken to apply."""
    date, nation = vehicle.when.date or "", vehicle.nation
    if nation == "russian":
        return 1 if date < "1941-04" else 0
    return 2 if date < "1942-04" and nation_of(nation).camp == "axis" and nation != "finnish" else 0


def limits(entries: Sequence[Breakdown], cuts: Sequence[Cut], low_ammo: bool) -> Limits:
    """A lowered B# makes the usual one an X# too (A.11)."""
    numbers = {entry.effect: entry.number for entry in entries}
    cut, x_cut = sum(each.size for each in cuts), sum(each.size for each in cuts if each.lowers_x)
    circled = numbers.get("low-ammo")
    usual, disable = numbers.get("malfunction", 12 if circled else NEVER), numbers.get("disable", NEVER)
    if low_ammo and not circled and usual != NEVER:  # A Gun may take Low Ammo to be pushed, whatever its B# (C10.3).
        usual, disable = usual - 1, min(usual, disable)
    elif circled and low_ammo:
        usual, disable = circled - 1, circled
    disable = min(disable - x_cut, usual if cut > 0 else NEVER)
    low = circled - cut if circled and not low_ammo else NEVER
    return Limits(disable, usual - cut, low, unconfirmed=bool(circled and cut))


def limits_of(vehicle: Piece, weapon: str) -> Limits | None:
    """What breaks a weapon as the vehicle stands, if the date settles that."""
    arm = next((arm for arm in vehicle.today.armament if arm.weapon.id == weapon), None)
    if not (arm and arm.breakdown) or (vehicle.when.date is None and any(each.words for each in arm.breakdown)):
        return None
    return limits(arm.breakdown, standing_cuts(vehicle, vehicle.state("captured")), vehicle.state("low_ammo") == "yes")
