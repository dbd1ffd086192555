"""A force's To Hit numbers by range, and the modifiers that most shots need."""

from collections.abc import Iterator, Sequence

from cards_data.base import dotted, with_minus
from cards_data.gunnery.guns import smoke_of
from cards_data.gunnery.tables import ByRange
from tracker.asl.views.battle.chart import Chart, ChartEntry, ChartLine, ColumnGroup
from tracker.asl.views.battle.weapons import SharedGun

_BANDS = (range(7), *(range(start, start + 6) for start in range(7, 49, 6)))
_HEADINGS = tuple(str(band[-1]) for band in _BANDS)
_GROUPS = tuple(ColumnGroup(f"{name} target, range up to", _HEADINGS) for name in ("Vehicle", "Infantry", "Area"))
_LEGEND = "Modified TH by range in hexes, with no DRM. Area fire is never at range 0, and halves the IFT firepower."
_NONE = ("",)

FIRER_MODIFIERS = (
    ("A", "Turns a spine: T / ST / NT", "+1 / +2 / +3"),
    ("", "each further spine", "+1"),
    ("", "in woods, building or rubble", "×2"),
    ("B", "Advancing Fire / in woods, building", "+2 / +3"),
    ("C", "Moved: Gyro / T or ST / NT", "+3 / +4 / +5"),
    ("", "with 3 MP / 2 MP in sight", "+1 / +2 more"),
    ("", "not stopped / with a Gyro", "low die ×2 / +1"),
    ("D", "Pinned", "+2"),
    ("E", "Same hex / in woods, building", "+2 / +4"),
    ("F", "Intensive Fire", "+2"),
    ("G", "To immobilize", "+5"),
    ("H", "Captured / not a crew", "+2 each"),
    ("I", "Buttoned up", "+1"),
    ("", "Has been stunned", "+1"),
    ("", "Encircled", "+1"),
    ("", "Armor Leader", "his DRM"),
)
"""The Case, when it applies, and its DRM (C5)."""
TARGET_MODIFIERS = (
    ("J", "Vehicle moved, or in Motion", "+2"),
    ("", "or with 3 MP / 1 MP in sight", "+3 / +4"),
    ("", "infantry: FFNAM / FFMO", "−1 each"),
    ("K", "Concealed", "+2"),
    ("L", "Both stopped, at 1 / 2 hexes", "−2 / −1"),
    ("M", "Bore-sighted, in place of N", "−2"),
    ("N", "Acquired once / twice", "−1 / −2"),
    ("P–R", "Size, TEM, hindrances", "as they are"),
)
"""The same for the target (C6)."""


def to_hit_chart(weapons: Sequence[SharedGun]) -> Chart | None:
    """None if no weapon has a To Hit number."""
    aimed = [each for each in weapons if any(gun.targets for gun in each.guns)]
    if not aimed:
        return None
    entries = tuple(ChartEntry(each.name, _detail(each), tuple(_lines(each))) for each in aimed)
    return Chart("To Hit", _LEGEND, _GROUPS, entries, _remarks(weapons))


def _detail(weapon: SharedGun) -> str:
    gun = weapon.guns[0]
    is_short = gun.reach[0] > 0 or gun.reach[-1] < _BANDS[-1][-1]
    return dotted(*weapon.users, f"range {gun.reach[0]}–{gun.reach[-1]}" if is_short else "")


def _lines(weapon: SharedGun) -> Iterator[ChartLine]:
    by_target = {target: gun for gun in weapon.guns for target in gun.targets}
    colors = weapon.guns[0].coloring.colors
    for color in colors if "vehicle" in by_target else colors[:1]:
        rows = (
            _cells(by_target[target].to_hit(target, color)) if target in by_target else _NONE
            for target in ("vehicle", "infantry", "area")
        )
        yield ChartLine(color if "vehicle" in by_target else "", tuple(rows), red=color == "red")
        for shell in (shell for shell in weapon.rounds if shell.aims_apart):
            yield ChartLine(shell.name, (_cells(by_target["vehicle"].to_hit("vehicle", color, shell)), _NONE, _NONE))
    if smoker := next((gun for gun in weapon.guns if smoke_of(gun.arm) and "area" in gun.targets), None):
        yield ChartLine("SMOKE", (_NONE, _NONE, _cells(smoker.smoke_to_hit)))


def _cells(row: ByRange) -> tuple[str, ...]:
    """A figure for each band, or one text where the number changes within a band."""
    bands = [{row[hexes] for hexes in band} - {None} for band in _BANDS]
    if any(len(figures) > 1 for figures in bands):
        return (by_hex([number for number in row if number is not None]),)
    return tuple(next((with_minus(number) for number in figures if number is not None), "–") for figures in bands)


def by_hex(numbers: Sequence[int]) -> str:
    """To Hit numbers from range 0, such as "10 8 6 at 0–2"."""
    return f"{' '.join(map(with_minus, numbers))} at 0–{len(numbers) - 1}"


def _remarks(weapons: Sequence[SharedGun]) -> tuple[str, ...]:
    """Each remark once, after the guns that it is about."""
    about: dict[str, dict[str, None]] = {}
    for weapon in weapons:
        for remark in dict.fromkeys(remark for gun in weapon.guns for remark in gun.remarks):
            users = [user for user, gun in zip(weapon.users, weapon.guns, strict=True) if remark in gun.remarks]
            name = weapon.name if len(users) == len(weapon.users) else f"{weapon.name} of the {', '.join(users)}"
            about.setdefault(remark, {})[name] = None
    said: dict[str, list[str]] = {}
    for remark, names in about.items():
        said.setdefault(", ".join(names), []).append(remark)
    return tuple(f"{names}: {' '.join(remarks)}" for names, remarks in said.items())
