"""A gun's tables, one vehicle's shot at another, and a shot by something that has no card."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from cards_data.base import dotted, signed
from cards_data.gunnery.threats import INFANTRY, caliber_of, guns_by_caliber, usual_gun
from tracker.asl.gunnery.shot import Aim
from tracker.asl.gunnery.table import EXTRAS, LEGEND, NO_TABLES, PARTS, GunTable, TableRow
from tracker.asl.gunnery.threats import PLACE_NAMES, enemy_origins, threat_view
from tracker.asl.model import force
from tracker.asl.views.shot import HEADS, HINT, Result, ShotView, shot_view
from tracker.play.remote_taps import barred
from ui.web.pages.nodes import Child, Node, box, button, group, heading, key, plain, small, strong, table, text
from ui.web.pages.scene import Scene, do, go


def gun_tables(tables: Sequence[GunTable]) -> Iterator[Child]:
    for each in tables:
        yield heading(dotted(each.title, each.about))
        rows: list[Node] = []
        for part, alike in groupby(each.rows, key=lambda row: row.part):
            heads = (PARTS[part], *each.ranges, *(extra * (part == "TK") for extra in EXTRAS))
            rows.append(box("", (box("", head, tag="th") for head in heads), tag="tr"))
            rows += (_table_row(row, len(each.ranges)) for row in alike)
        yield table((), rows, "gun")
        yield small(" ".join(each.remarks))
    yield small(LEGEND if tables else NO_TABLES)


def _table_row(row: TableRow, ranges: int) -> Node:
    words = None if row.cells else box("", row.words, tag="td", attributes={"colspan": str(max(1, ranges))})
    cells = (box("red" * row.red, cell, tag="td") for cell in row.cells)
    extras = (box("", extra, tag="td") for extra in row.extras or [""] * len(EXTRAS))
    return box("struck" * row.struck, box("", row.label, tag="td"), words, cells, extras, tag="tr")


def _top(title: str, detail: str = "", *keys: Node) -> Node:
    return box(
        "top", key("‹ Back", go(over=""), look="primary", name="Back"), box("", heading(title), small(detail)), keys
    )


def shot_page(scene: Scene, aim: Aim) -> Node:
    view = shot_view(scene.sight, aim)
    scene.aims[aim.firer] = aim
    choices = [
        group(title, [key(each.label, go(aim=plain(each.aim)), each.selected, name=each.name) for each in keys])
        for title, keys in view.keys.items()
    ]
    for title, (number, *aims) in view.steppers.items():
        less, more = (key(sign, go(aim=plain(to))) for sign, to in zip("−+", aims, strict=True))
        choices.append(group(title, [less, box("figure", strong(signed(number))), more]))
    reveals = (scene.option(each) for each in view.reveals if not barred(scene.sight, each.command))
    return box(
        "stack",
        _top(view.title, view.subtitle, *reveals),
        box("shot", box("sheet padded aims", choices), box("sheet padded results", _results(view))),
    )


def _results(view: ShotView) -> Iterator[Child]:
    if not view.results:
        yield text(view.wanting, "wanting", name="Wanting")
        return
    yield box("round heads", box(""), map(small, HEADS))
    yield map(_round, view.results)
    yield (text(caution, "caution") for caution in view.cautions)
    yield text(view.modifiers, name="Modifiers")
    yield small(HINT)
    yield map(small, view.remarks)


def _round(result: Result) -> Node:
    return button(
        "round" + " note" * result.best,
        {"open": {"shoot": plain(result.command)}} if result.command else None,
        box("which", strong(result.name), small(dotted(result.stock, "best" * result.best))),
        (text(figure, "large", "b") for figure in (result.to_hit, result.hull, result.turret)),
        (text(chance, tag="span") for chance in result.chances),
        small(result.remark, "remark"),
        name=f"Fire {result.name}",
    )


def threat_page(scene: Scene) -> Node:
    place, calibers = scene.place, guns_by_caliber()
    vehicle = force.vehicle(scene.sight, place.vehicle)
    barrels = calibers.get(caliber_of(place.threat), ())
    threat = place.threat if barrels or place.threat in INFANTRY else ""

    origins = enemy_origins(vehicle)
    choices = [
        group("Infantry", [key(name, go(threat=name), name == threat) for name in INFANTRY]),
        group(
            "Caliber",
            [key(size, go(threat=usual_gun(size, origins)), threat in guns) for size, guns in calibers.items()],
        ),
        group("Barrel", [key(name, go(threat=name), name == threat) for name in barrels]),
    ]
    figures = None
    if threat:
        view = threat_view(vehicle, threat, place.hexes, place.critical)
        choices.append(group("Range", [key(words, go(hexes=hexes), now) for words, hexes, now in view.ranges]))
        cells: list[Child] = [box(""), map(small, PLACE_NAMES)]
        for name, row in view.rows:
            cells.append(strong(name))
            for where, cell in zip(PLACE_NAMES, row, strict=True):
                figure = text(cell.figure, "large", "b"), small(cell.remark)
                cells.append(
                    button("cell", do(cell.roll) if cell.roll else None, figure, name=f"{name}: {where.lower()}")
                )
        lucky = key("Critical Hit", go(critical=not place.critical), place.critical) if view.can_be_critical else None
        words = small(view.hint)
        figures = box("sheet padded aimed", box("threats", cells), box("line", words, box("keys", lucky)))
    top = _top(f"{vehicle.name} is shot at by {threat or '…'}")
    return box("stack", top, box("sheet padded aims", choices), figures)
