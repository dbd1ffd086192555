"""A gun's To Hit and To Kill numbers as a table by range, for the screen and for paper."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from cards_data import wording
from cards_data.base import dotted, with_minus
from cards_data.frozen import frozen
from cards_data.gunnery import tables
from cards_data.gunnery.guns import SEE_NOTE, Gun, Round, smoke_of
from cards_data.gunnery.tables import RANGES, ByRange, up_to
from cards_data.resolve import Supply
from tracker.asl.dice.weapons import ammo_key
from tracker.asl.model.force import Piece

PARTS = {"TH": "To Hit", "TK": "To Kill"}
SHORT_LEGEND = "No DRM included. Rear: TK +1. A Critical Hit adds CH, and doubles Unarm. and IFT."
NO_TABLES = "It has no weapon with To Hit or To Kill numbers."
EXTRAS = ("CH", "Unarm.", "IFT")
LEGEND = (
    "No DRM is included, not even point blank. Take the AF off the TK, and add 1 from the rear. A Critical Hit adds "
    "CH to the TK, and doubles the unarmored TK and the IFT firepower."
)


@frozen
class TableRow:
    part: str
    """TH or TK."""
    label: str
    cells: tuple[str, ...] = ()
    words: str = ""
    """In place of the cells."""
    extras: tuple[str, ...] = ()
    red: bool = False
    struck: bool = False


@frozen
class GunTable:
    title: str
    about: str
    ranges: tuple[str, ...]
    rows: tuple[TableRow, ...]
    remarks: tuple[str, ...]
    hexes: tuple[tuple[int, int], ...] = ()
    """The least and the greatest of each of the `ranges`."""


_Entry = tuple[TableRow, ByRange | None, Supply | None]


def gun_table(gun: Gun, crews: Sequence[Piece] = ()) -> GunTable:
    """A round is struck out once every one of `crews` has run out of it."""
    entries = [*_to_hit(gun), *_to_kill(gun)]
    figures = [row for _, row, _ in entries if row]
    alike = groupby(RANGES, key=lambda hexes: [row[hexes] for row in figures])
    bands = [list(band) for column, band in alike if any(figure is not None for figure in column)]
    rows = [
        replace(
            row,
            cells=tuple(_figure(by_range[band[0]]) for band in bands) if by_range else (),
            struck=_gone(gun, supply, crews),
        )
        for row, by_range, supply in entries
    ]
    colors = " or ".join(gun.coloring.colors) + " To Hit numbers"
    area = next(
        (
            up_to(each.firepower / 2, {n: n for n in tables.VEHICLE_LINE})
            for each in gun.rounds
            if each.name == "HE" and each.firepower
        ),
        None,
    )
    halved = f"HE has {gun.area_firepower or area} FP on the Area row." if area and "area" in gun.targets else ""
    return GunTable(
        gun.title,
        dotted(colors if "vehicle" in gun.targets else "", "optional" if gun.weapon.optional else ""),
        tuple(map(range_words, bands)),
        tuple(rows),
        tuple(filter(None, [halved, gun.coloring.remark if "vehicle" in gun.targets else "", *gun.remarks])),
        tuple((band[0], band[-1]) for band in bands),
    )


def chart_band(hexes: int) -> tuple[int, int]:
    """A key that is the same for ranges in one band: 0, 1, 2, 3–6, then by sixes up to 55 and more."""
    return min(hexes, 3), min(hexes - 1, 54) // 6


def range_words(band: Sequence[int]) -> str:
    """Such as "0", "7–12" or "55+"."""
    return f"{band[0]}+" if band[-1] == RANGES[-1] else "–".join(map(str, dict.fromkeys((band[0], band[-1]))))


def _figure(number: int | None) -> str:
    return "–" if number is None else with_minus(number)


def _gone(gun: Gun, supply: Supply | None, crews: Sequence[Piece]) -> bool:
    return bool(supply and crews) and all(
        supply and each.state(ammo_key(each, gun.arm, supply)) == "depleted" for each in crews
    )


def round_words(name: str, supply: Supply | None) -> str:
    """Such as "APCR A5", or "HE7"."""
    if not (supply and supply.runs_out):
        return name
    return supply.label if supply.code == name else f"{name} {supply.label}"


def _to_hit(gun: Gun) -> Iterator[_Entry]:
    special = [shell for shell in gun.rounds if shell.aims_apart]
    for color in gun.coloring.colors if "vehicle" in gun.targets else ():
        red = color == "red"
        tail = f", {color}" if len(gun.coloring.colors) > 1 else ""
        yield TableRow("TH", "Vehicle" + tail, red=red), gun.to_hit("vehicle", color), None
        for shell in special:
            yield TableRow("TH", shell.name + tail, red=red), gun.to_hit("vehicle", color, shell), shell.supply
        if "infantry" in gun.targets:
            yield TableRow("TH", "Infantry" + tail, red=red), gun.to_hit("infantry", color), None
    if "area" in gun.targets:
        yield TableRow("TH", "Area"), gun.to_hit("area", "black"), None
        for supply in smoke_of(gun.arm):
            label = round_words(wording.SUPPLY_NAMES[supply.code], supply)
            yield TableRow("TH", label), gun.smoke_to_hit, supply


def _to_kill(gun: Gun) -> Iterator[_Entry]:
    for shell in (outcome for each in gun.rounds for outcome in each.outcomes):
        row = TableRow("TK", round_words(shell.name, shell.supply), extras=_extras(gun, shell))
        if shell.basic is None:
            yield replace(row, words="on the IFT" if gun.weapon.kind == "mortar" else SEE_NOTE), None, shell.supply
        else:
            yield row, gun.to_kill(shell), shell.supply
    for supply in (supply for supply in gun.arm.ammo if supply.code == "C"):
        firepower = tables.CANISTER.get(int(gun.weapon.caliber or 0))
        words = "no To Hit roll, and no effect on armor" if firepower else f"firepower: {SEE_NOTE}"
        yield (
            TableRow("TK", round_words("Canister", supply), words=words, extras=("–", "–", _figure(firepower))),
            None,
            supply,
        )


def _extras(gun: Gun, shell: Round) -> tuple[str, ...]:
    critical = f"+{shell.basic}" if shell.basic and gun.critical_hits else "–"
    unarmored = "IFT" if shell.effect in ("mg", "flame") else _figure(shell.unarmored)
    firepower = shell.firepower or (gun.weapon.firepower or gun.weapon.ife if shell.effect == "mg" else None)
    return critical, unarmored, _figure(firepower)
