"""What the players can choose about an attack by infantry or mines, as rows of options."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from cards_data.base import signed
from cards_data.frozen import frozen
from cards_data.gunnery.antitank import LIGHT_WEAPONS, PANZERFAUSTS
from tracker.asl.dice.check import Tick, toggled
from tracker.asl.gunnery.armor import FACINGS
from tracker.asl.gunnery.table import range_words
from tracker.asl.infantry import mines, panzerfaust, vehicle_attack
from tracker.asl.infantry.arsenal import WEAPONS, ranges_of
from tracker.asl.infantry.attacks import cases_of
from tracker.asl.infantry.close_combat import CCV
from tracker.asl.infantry.commands import unfinished_assault
from tracker.asl.infantry.records import Assault
from tracker.asl.model.force import Vehicle
from tracker.asl.views.attack import armor_by_facing

_UNITS = {"squad": "Squad", "crew": "Crew", "half-squad": "HS", "smc": "SMC"}
_CLOSE = ("cc", "reaction")
_HINTS = {
    "engineers": "CCV +1",
    "fired": "CCV −1",
    "desperation": "backblast",
    "paatc": "first",
    "atmm": "check first",
    "check": "first",
    "overrun": "rear, range 0",
    "fpf": "the DR is its NMC",
}
_CCV_HINTS = dict.fromkeys(("inexperienced", "pinned", "concealed"), "CCV −1")


@frozen
class AssaultOption:
    label: str
    assault: Assault | None
    """The attack once this is chosen. None where it makes no difference just now."""
    selected: bool = False
    detail: str = ""
    name: str = ""
    """Where the label alone does not tell it from its neighbours."""


@frozen
class OptionRow:
    title: str
    options: tuple[AssaultOption, ...]


def _one_of(assault: Assault, title: str, field: str, values: Iterable[tuple[object, str, str]]) -> OptionRow:
    """`values` gives each value with its label and its small print."""
    options = (
        AssaultOption(label, assault.model_copy(update={field: value}), getattr(assault, field) == value, detail)
        for value, label, detail in values
    )
    return OptionRow(title, tuple(options))


def _numbers(assault: Assault, title: str, field: str, numbers: Iterable[int]) -> OptionRow:
    return _one_of(assault, title, field, ((number, str(number or "none"), "") for number in numbers))


def figure_rows(vehicle: Vehicle, assault: Assault) -> Iterator[OptionRow]:
    """Who attacks, from how far and how strongly."""
    kind = assault.kind
    if kind in (*_CLOSE, *PANZERFAUSTS, "MOL"):
        units = ((unit, _UNITS[unit], f"CCV {value}" if kind in _CLOSE else "") for unit, value in CCV.items())
        yield _one_of(assault, "Unit", "unit", units)
    if kind in _CLOSE:
        yield morale_row(assault)
        yield _leader_row(assault)
    if kind == "MOL":
        yield _numbers(assault, "Its FP", "firepower", range(9))
    if kind in LIGHT_WEAPONS and LIGHT_WEAPONS[kind].is_machine_gun:
        yield _numbers(assault, "Its FP", "firepower", range(1, 9))
    if kind in WEAPONS:
        yield OptionRow("Range", tuple(_range_option(vehicle, assault, band) for band in ranges_of(kind)))
    if kind == "vehicle-cc":
        yield _numbers(assault, "Their CCV", "defense", range(1, 19))
        if vehicle_attack.takes_passengers_along(vehicle):
            yield _numbers(assault, "Passengers' FP", "firepower", range(9))
    if kind == "mines":
        personnel = _numbers(assault, "A-P mines", "firepower", (0, *mines.STRENGTHS))
        if unfinished_assault(vehicle):
            personnel = replace(personnel, options=tuple(AssaultOption(each.label, None) for each in personnel.options))
        yield personnel
        yield _numbers(assault, "A-T mines", "factors", range(6))


def morale_row(assault: Assault) -> OptionRow:
    return _numbers(assault, "Morale", "morale", range(5, 11))


def _leader_row(assault: Assault) -> OptionRow:
    leaders = ((drm, signed(drm) if drm else "0", "") for drm in (1, 0, -1, -2, -3))
    return _one_of(assault, "Leader", "leader", ((None, "none", ""), *leaders))


def _range_option(vehicle: Vehicle, assault: Assault, band: range) -> AssaultOption:
    kind, detail = assault.kind, ""
    if kind in PANZERFAUSTS and band[0] > panzerfaust.reach(kind, assault.nation, vehicle.when.date):
        detail = "too far"
    elif kind in LIGHT_WEAPONS:
        detail = f"TH {LIGHT_WEAPONS[kind].to_hit[band[0]]}"
    chosen = None if "overrun" in (assault.ticks or ()) else assault.model_copy(update={"hexes": band[0]})
    return AssaultOption(range_words(band), chosen, assault.hexes in band, detail)


def facing_options(vehicle: Vehicle, assault: Assault) -> list[AssaultOption]:
    """Front, side and rear. Within its hex, the rules or the dice choose."""
    armor, free = armor_by_facing(vehicle), assault.hexes > 0 and "overrun" not in (assault.ticks or ())
    return [
        AssaultOption(
            facing.title(),
            assault.model_copy(update={"facing": facing}) if free else None,
            free and facing == assault.facing,
            armor[facing],
        )
        for facing in FACINGS
    ]


def turret_row(assault: Assault) -> OptionRow:
    facings = ((facing, facing.title(), "") for facing in FACINGS)
    return _one_of(assault, "Turret", "turret_facing", ((None, "As the hull", ""), *facings))


def case_options(vehicle: Vehicle, assault: Assault) -> dict[str, tuple[AssaultOption, ...]]:
    """By the fields of `Cases`. The attack's ticks must be spelled out."""
    cases, now = cases_of(vehicle, assault), assault.ticks or ()
    hints = _HINTS | _CCV_HINTS if assault.kind in _CLOSE else _HINTS

    unfinished = unfinished_assault(vehicle)
    idle = vehicle_attack.idle_weapons(vehicle, assault) if assault.kind == "vehicle-cc" else {}

    def option(tick: Tick) -> AssaultOption:
        if unfinished and tick.key in unfinished.passed:
            return AssaultOption(tick.label, None, True, "passed")
        if tick.key in idle:
            return AssaultOption(tick.label, None, False, idle[tick.key])
        chosen = assault.model_copy(update={"ticks": toggled(cases.every, now, tick)})
        detail = signed(tick.drm) if tick.drm else hints.get(tick.key, "")
        return AssaultOption(tick.label, chosen, tick.key in now, detail, tick.words)

    rows = ("steps", "infantry", "vehicle", "terrain", "rare")
    return {row: tuple(map(option, getattr(cases, row))) for row in rows}


def leader_rows(assault: Assault) -> list[OptionRow]:
    """For a shot that a leader may direct (C13.35, C13.44)."""
    return [_leader_row(assault)] if assault.kind in LIGHT_WEAPONS and assault.kind != "MOL-P" else []
