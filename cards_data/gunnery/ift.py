"""The Infantry Fire Table (A7): its columns, its results and its vehicle line."""

from typing import Literal

from cards_data.frozen import frozen
from cards_data.gunnery.tables import VEHICLE_LINE, up_to

ResultKind = Literal["kia", "k", "mc", "ptc", "none"]
VehicleHarm = Literal["burning", "wreck", "immobilized", "none"]

COLUMNS = tuple(VEHICLE_LINE)
FINAL_DRS = range(16)
"""The table's rows. The first stands for 0 or less, and nothing happens past the last."""


@frozen
class IftResult:
    kind: ResultKind
    number: int = 0
    """The # of #KIA, K/# or #MC. An NMC has 0."""

    @property
    def label(self) -> str:
        """Such as "2KIA", "K/3", "1MC", "NMC", "PTC" or "no effect"."""
        number = self.number
        labels = {"kia": f"{number}KIA", "k": f"K/{number}", "mc": f"{number or 'N'}MC", "ptc": "PTC"}
        return labels.get(self.kind, "no effect")

    @property
    def meaning(self) -> str:
        """What it does to the infantry in the Location, with its rule."""
        check = f"a {self.number}MC" if self.number else "an NMC"
        match self.kind:
            case "kia":
                lost = "One unit is" if self.number == 1 else f"{self.number} units are"
                return f"{lost} eliminated, by Random Selection, and the others break (A7.301)."
            case "k":
                return f"One unit is reduced, by Random Selection, and all that remain take {check} (A7.302)."
            case "mc":
                return f"Each unit takes {check}, and is pinned if it only just passes (A7.303-.304, A7.8)."
            case "ptc":
                return "Each unbroken unit takes an NTC, and is pinned if it fails (A7.305)."
        return "The attack has no effect (A7.306)."


NO_EFFECT = IftResult("none")


def _column(highest_kia: int, k_number: int, *checks: int) -> tuple[IftResult, ...]:
    """From a Final DR of 0 upward: each KIA down to 1KIA, one K, the MCs, and a PTC."""
    kills = (IftResult("kia", number) for number in range(highest_kia, 0, -1))
    return (*kills, IftResult("k", k_number), *(IftResult("mc", number) for number in checks), IftResult("ptc"))


_TABLE = {
    1: _column(1, 1, 1, 1, 0),
    2: _column(2, 1, 1, 1, 0),
    4: _column(2, 2, 2, 1, 1, 0),
    6: _column(3, 2, 2, 1, 1, 0),
    8: _column(3, 2, 2, 2, 1, 1, 0),
    12: _column(3, 3, 3, 2, 2, 1, 1, 0),
    16: _column(4, 3, 3, 2, 2, 1, 1, 0),
    20: _column(4, 4, 4, 3, 2, 2, 1, 1, 0),
    24: _column(5, 4, 4, 3, 2, 2, 1, 1, 0),
    30: _column(6, 4, 4, 3, 2, 2, 1, 1, 0),
    36: _column(7, 4, 4, 3, 2, 2, 1, 1, 0),
}


def column_of(firepower: float) -> int | None:
    """The highest column that this firepower reaches. Less than 1 FP reaches none."""
    return up_to(firepower, {column: column for column in COLUMNS})


def ift_result(firepower: float, final: int) -> IftResult:
    """What a Final DR does to infantry on the column that this firepower reaches."""
    results = _TABLE.get(column_of(firepower) or 0, ())
    row = max(final, 0)
    return results[row] if row < len(results) else NO_EFFECT


def k_number(firepower: float) -> int | None:
    """The Final DR that gives a K result, which is also the column's highest KIA number."""
    column = column_of(firepower)
    return _TABLE[column][0].number if column else None


def kill_number(firepower: float) -> int | None:
    """The column's number on the vehicle line."""
    return up_to(firepower, VEHICLE_LINE)


def vehicle_line(firepower: float, final: int) -> VehicleHarm:
    """What a Final DR does to an unarmored vehicle (A7.308)."""
    number = kill_number(firepower)
    if number is None or final > number:
        return "none"
    if final == number:
        return "immobilized"
    return "burning" if 2 * final <= number else "wreck"


def unlikely_kill(die: int, hull_down: bool = False) -> VehicleHarm:
    """What the dr after an Original 2 does (A7.309). The firer keeps this or the DR's own result."""
    if die == 3 and not hull_down:
        return "immobilized"
    if die == 1:
        return "burning"
    return "wreck" if die == 2 else "none"
