"""Final TK of one side's weapons against each facing of the other side's AFVs, and its changes for range."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby

from cards_data.base import dotted, signed, with_minus
from cards_data.gunnery.antitank import LightWeapon
from cards_data.gunnery.guns import SEE_NOTE, Gun, Round
from cards_data.gunnery.tables import CANISTER, ByRange
from tracker.asl.gunnery.armor import FACINGS, ON_THE_IFT, Blow, Facing, blow, has_turret
from tracker.asl.gunnery.table import range_words
from tracker.asl.infantry.light_weapons import final_to_kill
from tracker.asl.infantry.records import Assault
from tracker.asl.infantry.stages import Situation
from tracker.asl.model.force import Piece, Vehicle
from tracker.asl.views.battle.chart import Chart, ChartEntry, ChartLine, ColumnGroup
from tracker.asl.views.battle.to_hit import by_hex
from tracker.asl.views.battle.weapons import SharedGun

RESULTS = (
    ("Hit", "The turret if the colored die is below the white, else the hull. An Original 2 is a Critical Hit."),
    (
        "To Kill DR",
        "Half the Final TK or less burns, and less than it eliminates. Equal to it immobilizes (hull) or Shocks "
        "(turret). One more is a possible Shock, and for HE the same as equal. A 12 is a dud (C7.7).",
    ),
)
_LEGEND = "Final TK against hull/turret"
_CRITICAL = "A Critical Hit adds CH, and doubles Unarm. and IFT."
_ROUND = ColumnGroup("", ("CH", "Unarm.", "IFT"))
_RANGE_BANDS = (range(2), range(2, 3), range(3, 7), *(range(start, start + 6) for start in range(7, 49, 6)))
_Targets = Sequence[tuple[str, Vehicle]]


def armored_targets(pieces: Sequence[Piece]) -> list[tuple[str, Vehicle]]:
    """One vehicle for each kind of armor among them, with the names of the types that have it."""
    alike: dict[object, dict[str, Vehicle]] = {}
    for each in pieces:
        if isinstance(each, Vehicle) and (card := each.today.card).armor:
            alike.setdefault((card.armor, has_turret(card)), {}).setdefault(each.card.title, each)
    return [(", ".join(types), next(iter(types.values()))) for types in alike.values()]


def kill_chart(title: str, entries: Sequence[ChartEntry], targets: _Targets) -> Chart | None:
    """None if there are no entries."""
    first = {(each.detail, each.lines): each for each in reversed(entries)}  # A limbered Gun kills as it does set up.
    entries = [each for each in entries if each.lines and first[each.detail, each.lines] is each]
    if not entries:
        return None
    groups = (*(ColumnGroup(name, FACINGS) for name, _ in targets), _ROUND)
    cells = [cell for entry in entries for line in entry.lines for group in line.cells for cell in group]
    remarks = []
    if any("*" in cell for cell in cells):
        remarks.append("* An unarmored facing, which takes no change for range.")
    labels = {line.label for entry in entries for line in entry.lines}
    if "HEAT" in labels and any(vehicle.track("schuerzen") for _, vehicle in targets):
        remarks.append("Schuerzen: HEAT on a side, or a turret's rear, doubles the TK DR's lower die (D11.23).")
    if "Flame" in labels:
        remarks.append("Flame: An open top is counted. Add 1 against a CE crew.")
    chart = Chart(title, f"{_LEGEND}, with the rear's +1. {_CRITICAL}", groups, tuple(entries), tuple(remarks))
    return replace(chart, narrower=_without_rear(chart, [vehicle for _, vehicle in targets]))


def _without_rear(chart: Chart, targets: Sequence[Vehicle]) -> Chart:
    """A target keeps its rear column only where the armor there is not that of its side."""
    armors = [each.today.card.armor for each in targets]
    plain = [bool(a and all(f.side is not None and f.rear == f.side for f in (a.hull, a.turret))) for a in armors]

    def cut(columns: Sequence[tuple[str, ...]]) -> tuple[tuple[str, ...], ...]:
        return tuple(cells[:2] if drop else cells for cells, drop in zip(columns, [*plain, False], strict=True))

    headings = cut([group.headings for group in chart.groups])
    return replace(
        chart,
        legend=f"{_LEGEND}. The rear is the side +1. {_CRITICAL}",
        groups=tuple(replace(group, headings=kept) for group, kept in zip(chart.groups, headings, strict=True)),
        entries=tuple(
            replace(entry, lines=tuple(replace(line, cells=cut(line.cells)) for line in entry.lines))
            for entry in chart.entries
        ),
    )


def gun_entry(weapon: SharedGun, targets: _Targets, brief: bool = False) -> ChartEntry:
    """A `brief` one leaves out what has no To Kill number, and the HE of a gun that never runs out of AP."""
    gun = weapon.guns[0]
    on_the_ift = [(shell.name, "on the IFT", shell.firepower) for shell in weapon.rounds if gun.weapon.kind == "mortar"]
    if any(supply.code == "C" for each in weapon.guns for supply in each.arm.ammo):
        on_the_ift.append(("Canister", "no effect", CANISTER.get(int(gun.weapon.caliber or 0))))
    rounds = [] if gun.weapon.kind == "mortar" else weapon.rounds
    if brief and all(any(each.name == "AP" and not each.supply for each in one.rounds) for one in weapon.guns):
        rounds = [shell for shell in rounds if shell.effect != "he"]
    lines = [_round_line(gun, shell, targets) for shell in rounds]
    for name, against_armor, firepower in () if brief else on_the_ift:
        figures = "–", ON_THE_IFT, str(firepower or "?")
        lines.append(ChartLine(name, (*((against_armor,) for _ in targets), figures)))
    return ChartEntry(weapon.name, dotted(*weapon.users), tuple(lines))


def _round_line(gun: Gun, shell: Round, targets: _Targets) -> ChartLine:
    hexes = shell.change.index(0)
    cells = [_facings(partial(blow, shell, hexes, each.today.card)) for _, each in targets]
    firepower = shell.firepower
    if shell.effect == "mg":
        firepower = gun.weapon.firepower or gun.weapon.ife
    return ChartLine(shell.name, (*cells, _figures(shell, gun.critical_hits, firepower)))


def light_weapon_entry(weapon: LightWeapon, targets: _Targets) -> ChartEntry:
    """An infantry weapon, with its To Hit numbers beside its name."""
    attack = Assault.model_validate({"kind": weapon.name, "nation": "german", "hexes": weapon.shell.change.index(0)})
    cells = [_facings(partial(final_to_kill, Situation(each, attack, ()))) for _, each in targets]
    runs = [(number, list(band)) for number, band in groupby(range(len(weapon.to_hit)), weapon.to_hit.__getitem__)]
    to_hit = by_hex(weapon.to_hit)
    if len(runs) < len(weapon.to_hit):
        to_hit = ", ".join(f"{number} at {range_words(band)}" for number, band in runs)
    line = ChartLine(_light_round(weapon), (*cells, _figures(weapon.shell, True, weapon.firepower)))
    return ChartEntry(light_weapon_name(weapon), f"TH {to_hit}", (line,))


def light_weapon_name(weapon: LightWeapon) -> str:
    """As its counter has it: a Russian ATR is an ATR."""
    return weapon.name.removesuffix(" Russian")


def _light_round(weapon: LightWeapon) -> str:
    return "HEAT" if weapon.shell.effect == "heat" else weapon.shell.name


def _facings(strike: Callable[[bool, Facing], Blow]) -> tuple[str, ...]:
    """`strike` is told whether the turret is hit, and the facing."""
    pairs = [(strike(False, facing), strike(True, facing)) for facing in FACINGS]
    if pairs[0][0].lacking == SEE_NOTE:
        return ("see note",)
    return tuple("/".join(dict.fromkeys(each.figure for each in pair)) for pair in pairs)


def _figures(shell: Round, critical_hits: bool, firepower: int | None) -> tuple[str, ...]:
    critical = f"+{shell.basic}" if shell.basic and critical_hits else "–"
    if shell.unarmored:
        unarmored = with_minus(shell.unarmored)
    elif shell.basic:
        unarmored = ON_THE_IFT
    else:
        unarmored = "–"
    return critical, unarmored, str(firepower or "–")


def range_chart(weapons: Sequence[SharedGun], light: Sequence[LightWeapon]) -> Chart | None:
    """What range adds to the Final TK of these weapons' rounds. None if it changes none."""
    rounds = [(each.name.partition(",")[0], shell) for each in weapons for shell in each.rounds]
    rounds += [(light_weapon_name(each), each.shell) for each in light]
    alike: dict[tuple[str, ByRange], dict[str, None]] = {}
    for name, shell in rounds:
        if shell.basic and set(shell.change) != {0}:
            alike.setdefault((shell.name, shell.change), {})[name] = None
    if not alike:
        return None
    entries = (
        ChartEntry(name, ", ".join(guns), (ChartLine("", (tuple(_changes(change)),)),))
        for (name, change), guns in sorted(alike.items(), key=lambda each: each[0][0])
    )
    group = ColumnGroup("", tuple(map(range_words, _RANGE_BANDS)))
    return Chart("TK by range", "Add this to the Final TK. Other rounds never change.", (group,), tuple(entries))


def _changes(change: ByRange) -> Iterator[str]:
    if all(len({change[hexes] for hexes in band}) == 1 for band in _RANGE_BANDS):
        yield from ("NA" if (by := change[band[0]]) is None else signed(by) for band in _RANGE_BANDS)
        return
    alike = ((by, list(band)) for by, band in groupby(range(len(change)), change.__getitem__))
    yield ", ".join(f"{'NA' if by is None else signed(by)} at {range_words(band)}" for by, band in alike)
