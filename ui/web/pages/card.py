"""One card: its head, and under it a row of boxes for each vehicle, the gunnery or the notes."""

from collections.abc import Iterator
from functools import partial

from cards_data.base import dotted
from cards_data.nations import nation_of
from tracker.asl.model.force import CardInPlay, Vehicle
from tracker.asl.views.card import CardView, StatusColumn, StatusRow, card_view
from tracker.asl.views.gun_tables import gunnery_view
from ui.web.pages import choosers
from ui.web.pages.gunnery import gun_tables
from ui.web.pages.nodes import Child, Node, box, button, colors, heading, key, small, strong, table, table_row, text
from ui.web.pages.scene import Scene, go

_TABS = {"": "Status", "gunnery": "Gunnery", "notes": "Notes"}


def card_page(scene: Scene, sheet: CardInPlay) -> Node:
    view, tab = card_view(scene.sight, sheet, scene.own.now.notes), scene.place.tab
    tab = tab if tab in _TABS else ""
    body = _gunnery(scene, sheet) if tab == "gunnery" else _notes(view) if tab == "notes" else _rows(scene, sheet, view)
    figures = (
        box("fact", small(each.caption.upper(), "caption"), strong(each.value), small(each.detail))
        for each in view.figures
    )
    about = box("about", _picture("drawing", f"drawing/{view.card.id}", "Drawing"), box("facts", figures))
    return box("sheet card", _head(scene, sheet, view, tab), box("padded", about, body), style=colors(view.nation))


def _picture(look: str, source: str, words: str) -> Node:
    return box(look, tag="img", attributes={"src": source, "alt": words})


def _head(scene: Scene, sheet: CardInPlay, view: CardView, tab: str) -> Node:
    remarks = dotted(view.in_this_game, view.origin, view.warning)
    tabs = [key(title, go(tab=name), name == tab, "tab") for name, title in _TABS.items()]
    tabs.append(key("Options", scene.opens("options", partial(choosers.of_a_card, scene, sheet)), look="tab"))
    return box(
        "head",
        _picture("symbol", f"symbol/{view.nation}", nation_of(view.nation).name),
        box("names", text(view.title, tag="h1"), box("", small(view.subtitle), strong(remarks), name="About the card")),
        box("tabs", tabs),
    )


def _width(column: StatusColumn) -> dict[str, str]:
    """Room for its longest word, so that no column moves during play."""
    return {"--width": f"{max(50, 7.4 * len(column.longest) + 8, 6.8 * len(column.title) + 2):.0f}px"}


def _rows(scene: Scene, sheet: CardInPlay, view: CardView) -> Iterator[Child]:
    """The page folds the rows into several lines, with a caption in each box, where they are too wide."""
    vehicles = {each.id: each for each in sheet.vehicles}
    heads = box("row heads", box(""), box("cells", (box("", c.title, style=_width(c)) for c in view.columns)))
    yield box("rows", heads, (_row(scene, view, row, vehicles[row.vehicle]) for row in view.rows))
    yield (text(remark) for remark in view.remarks)


def _row(scene: Scene, view: CardView, row: StatusRow, vehicle: Vehicle) -> Node:
    about = scene.opens(vehicle.id, partial(choosers.of_a_vehicle, scene, vehicle))
    letter = button("letter", about, strong(row.letter), small(row.remark or f"{row.points} VP"), name=row.name)
    if row.fate:
        return box("row", letter, button("cell gone", about, strong(row.fate), name=f"{row.name}: Fate"))
    cells = (
        button(
            f"cell {cell.tone}",
            scene.opens(
                f"{vehicle.id} {column.key}", partial(choosers.of_a_box, scene, vehicle, column.title, cell.tracks)
            ),
            (small(column.title, "title"), strong(cell.text), small(cell.remark)),
            name=f"{row.name}: {column.title}",
            style=_width(column),
        )
        if cell
        else box("", style=_width(column))
        for column, cell in zip(view.columns, row.cells, strict=True)
    )
    return box("row", letter, box("cells", cells))


def _gunnery(scene: Scene, sheet: CardInPlay) -> Iterator[Child]:
    view = gunnery_view(sheet, scene.place.vehicle)
    letters = (key(each.letter, go(vehicle=each.id), each is view.chosen, name=each.name) for each in view.crews)
    yield box("keys snug", letters, choosers.gunnery_keys(scene, view.chosen, look="primary"))
    yield gun_tables(view.tables)


def _notes(view: CardView) -> Iterator[Child]:
    rules = (text(note, "muted" * (note in view.references)) for note in view.notes)
    listing = table((), (table_row((each.caption, each.value)) for each in view.listing), "listing")
    yield box("columns", box("stack", heading("Special rules"), rules), box("stack", heading("Full listing"), listing))
