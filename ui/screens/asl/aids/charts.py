"""The charts: one vehicle's MP costs, the IFT, close combat and Platoon Movement."""

from collections.abc import Iterable, Iterator, Sequence

from cards_data.base import dotted
from cards_data.gunnery import ift, tables
from tracker.asl.infantry.close_combat import CCV, UNIT_NAMES
from tracker.asl.infantry.vehicle_attack import ODDS
from tracker.asl.model.force import Vehicle
from tracker.asl.rules import charts
from tracker.asl.rules.movement import NOT_ALLOWED, Cost, movement_chart
from ui.nodes.actions import Go, Open
from ui.nodes.frame import Panel
from ui.nodes.nodes import Cell, Columns, Key, KeyGroup, Node, Stack, Table, Text
from ui.screens.asl.forces import forces
from ui.screens.asl.routes import AidsPage, ChartVehicles, ForceTable
from ui.screens.scene import Scene

_IFT_HALVES = (ift.COLUMNS[:6], ift.COLUMNS[6:])
_COMMON_TERRAIN = 12


def _vehicles(scene: Scene) -> list[Vehicle]:
    return [each for sheet in forces(scene).sheets for each in sheet.vehicles]


def movement_costs(scene: Scene, route: AidsPage) -> Iterator[Node]:
    """Of the route's vehicle, or else of the first in the game."""
    vehicles = _vehicles(scene)
    vehicle = next((each for each in vehicles if each.id == route.vehicle), vehicles[0] if vehicles else None)
    if not vehicle:
        yield Text("Add a vehicle to the game, and its MP costs are worked out here.", "lead")
        return
    chart = movement_chart(vehicle)
    choose = Key(f"{vehicle.name}…", Open(ChartVehicles(vehicle.id)), chart.heading, name="Vehicle")
    yield KeyGroup("", (choose, Key("Its panel ›", Go(ForceTable(vehicle.id)), name="Its panel")), snug=True)
    if chart.terrain:
        parts = (chart.terrain[:_COMMON_TERRAIN], chart.actions, chart.terrain[_COMMON_TERRAIN:])
        yield Columns(tuple(map(_costs, parts)))
    for remark in chart.remarks:
        yield Text(remark, "aside")
    if vehicle.when.theater == "desert":
        yield Text("The desert's own terrain, such as hammada and sand, is not listed: see Chapter F.", "aside")


def _costs(costs: Iterable[Cost]) -> Table:
    def row(each: Cost) -> tuple[Cell, Cell]:
        barred = each.cost == NOT_ALLOWED
        figure = Cell(each.cost, each.remark, role="muted" if barred else "strong", name=f"{each.what}: cost")
        return Cell(each.what, role="muted" if barred else "plain"), figure

    return Table((), tuple(map(row, costs)), widths=(1, 1))


def vehicles_panel(scene: Scene, route: ChartVehicles) -> Panel:
    """One key for each type."""
    keys = []
    for sheet in (sheet for sheet in forces(scene).sheets if sheet.number == 1):
        vehicle = next((each for each in sheet.vehicles if not each.gone), sheet.vehicles[0])
        chosen = any(each.id == route.vehicle for each in sheet.vehicles)
        name = f"MP costs: {sheet.side.name} {sheet.card.title}"
        keys.append(
            Key(sheet.card.title, Go(AidsPage("movement", vehicle=vehicle.id)), sheet.side.name, chosen, name=name)
        )
    return Panel("Whose MP costs?", (KeyGroup("", tuple(keys), across=3),))


def infantry_fire_table(scene: Scene, route: AidsPage) -> Iterator[Node]:
    """In two halves, so that it fits a phone."""
    yield Columns(tuple(map(_ift_columns, _IFT_HALVES)))
    yield Text(charts.IFT_FIREPOWER, "aside")
    rows = tuple((Cell(result, role="strong"), Cell(meaning)) for result, meaning in charts.IFT_RESULTS)
    yield Table((), rows, widths=(1, 4))


def _ift_columns(columns: Sequence[int]) -> Table:
    def cell(firepower: int, final: int) -> Cell:
        result = ift.ift_result(firepower, final)
        label = "–" if result == ift.NO_EFFECT else result.label
        return Cell(
            label, role="strong" if result.kind in ("kia", "k") else "plain", name=f"{firepower} FP, DR {final}"
        )

    calibers = {firepower: caliber for caliber, firepower in tables.FIREPOWER.items()}
    finals = (final for final in ift.FINAL_DRS if ift.ift_result(columns[-1], final) != ift.NO_EFFECT)
    rows = [
        (Cell("HE, mm", role="muted"), *(Cell(str(calibers[each]), role="muted") for each in columns)),
        (Cell("★ Vehicle"), *(Cell(str(ift.kill_number(each)), name=f"{each} FP, vehicle") for each in columns)),
        *((Cell(str(final or "≤ 0"), role="strong"), *(cell(each, final) for each in columns)) for final in finals),
    ]
    return Table(("DR \\ FP", *map(str, columns)), tuple(rows), "figures")


def close_combat_table(scene: Scene, route: AidsPage) -> Iterator[Node]:
    yield Columns((Stack(tuple(_against_a_vehicle())), Stack(tuple(_by_the_odds()))))


def _against_a_vehicle() -> Iterator[Node]:
    yield Text("Infantry against a vehicle", "strong")
    rows = (
        (
            Cell(UNIT_NAMES[unit], role="strong"),
            Cell(f"≤ {ccv // 2}"),
            Cell(f"≤ {ccv - 1}" if ccv - 1 > ccv // 2 else "–"),
            Cell(str(ccv), name=f"CCV: {unit}"),
        )
        for unit, ccv in CCV.items()
    )
    yield Table(("Final DR", "Burns", "Wreck", "Immob. (CCV)"), tuple(rows), "figures")
    yield Text(charts.CCV_CHANGES, "aside")
    modifiers = tuple((Cell(cause), Cell(drm, role="strong")) for cause, drm in charts.AGAINST_A_VEHICLE)
    yield Table((), modifiers, widths=(4, 1))
    yield Text(charts.INFANTRY_ROLLS, "aside")


def _by_the_odds() -> Iterator[Node]:
    yield Text("Against infantry", "strong")
    odds = ["under 1-8", *(f"{attack}-{defense}" for attack, defense in ODDS), "over 10-1"]
    rows = (
        (
            Cell(words, role="strong"),
            Cell(str(number), name=f"Kill number: {words}"),
            Cell(str(number + charts.HAND_TO_HAND), role="red"),
        )
        for number, words in enumerate(odds)
    )
    yield Table(("Odds", "Kill number", "Hand-to-Hand"), tuple(rows), "figures")
    yield Text(charts.BY_THE_ODDS, "aside")


def platoon_movement(scene: Scene, route: AidsPage) -> Iterator[Node]:
    yield Text("Platoon Movement", "heading")
    for topic, rule, words in charts.PLATOON:
        yield Text(dotted(topic, rule), "strong")
        yield Text(words)
