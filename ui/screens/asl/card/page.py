"""One card of a game: its head, and under it a row of boxes for each vehicle, the gunnery or the notes."""

from dataclasses import replace
from functools import lru_cache

from cards_data.base import dotted
from tracker.asl.model.table_cards import PieceCard
from tracker.asl.views.card import CardView, StatusCell, StatusColumn, StatusRow, card_view
from tracker.core.memo import last_memoized
from tracker.errors import GameError
from ui.nodes.actions import Go, Open
from ui.nodes.card_head import CardHead
from ui.nodes.frame import Pane, Screen
from ui.nodes.nodes import Key, Node, Text
from ui.nodes.status_grid import GridBox, GridColumn, GridRow, StatusGrid
from ui.screens.asl.card.routes import BoxChooser
from ui.screens.asl.forces import forces
from ui.screens.asl.frame import play_screen
from ui.screens.asl.routes import CardOptions, CardPage, VehiclePanel
from ui.screens.catalogue.head import card_head
from ui.screens.registry import drawer
from ui.screens.scene import Scene


def card_page(scene: Scene, route: CardPage) -> Screen:
    card = card_in_play(scene, route.key)
    view = card_view(scene.sight, card, scene.own.now.notes)
    head = card_head(scene, view, _tabs(route), view.in_this_game, view.schuerzen)
    children: tuple[Node, ...]
    if route.tab == "status":
        children = (_grid(head, view, card),)
    elif route.tab == "gunnery":
        children = (head, *drawer("asl.card.gunnery:gunnery_tab")(card, route))
    else:
        children = (head, *drawer("catalogue.card_parts:card_notes")(scene, view))
    if scene.game.settled:
        drawer(BoxChooser.drawn_by)  # Loaded now, so that the first tap on a box need not wait for it.
    return replace(play_screen(scene, Pane(f"card {route.key} {route.tab}", children)), notice_at_top=True)


def card_in_play(scene: Scene, key: str) -> PieceCard:
    """Raises GameError if the viewer knows of no card with this key."""
    for card in forces(scene).cards:
        if card.key == key:
            return card
    raise GameError("That card is no longer in the game.")


@lru_cache(maxsize=16)
def _tabs(route: CardPage) -> tuple[Key, ...]:
    pages = (CardPage(route.key, tab, route.gunner) for tab in ("status", "gunnery", "notes"))
    tabs = (Key(page.tab.title(), Go(page), selected=page == route) for page in pages)
    return (*tabs, Key("Options", Open(CardOptions(route.key))))


def _grid(head: CardHead, view: CardView, card: PieceCard) -> StatusGrid:
    chief = dotted(*(rule.short for rule in view.card_notes.chief), view.card_notes.doubt)
    return StatusGrid(
        head=head,
        columns=_columns(view.columns),
        rows=tuple(_row(row, view.columns) for row in view.rows),
        remarks=Text("\n".join(view.remarks), name="Remarks") if view.remarks else None,
        compact=card.trucks,
        rules=Text(chief, "strong", name="Chief rules") if chief else None,
    )


@lru_cache(maxsize=16)
def _columns(columns: tuple[StatusColumn, ...]) -> tuple[GridColumn, ...]:
    return tuple(GridColumn(column.title, column.longest) for column in columns)


@last_memoized
def _row(row: StatusRow, columns: tuple[StatusColumn, ...]) -> GridRow:
    panel = Open(VehiclePanel(row.vehicle))
    letter = Key(row.letter, panel, row.remark or f"{row.points} VP", role="letter", name=row.name)
    if row.fate:
        return GridRow(letter, (), Key(row.fate, panel, name=f"{row.name}: Fate"))
    boxes = (_box(row, column, cell) if cell else None for column, cell in zip(columns, row.cells, strict=True))
    return GridRow(letter, tuple(boxes), unusual=bool(row.remark))


def _box(row: StatusRow, column: StatusColumn, cell: StatusCell) -> GridBox:
    opening = Open(BoxChooser(row.vehicle, column.key))
    return GridBox(cell.text, cell.remark, cell.tone, not cell.figure, opening, f"{row.name}: {column.title}")
