"""The table: every vehicle and Gun of the game, and beside them one's panel or what is due."""

from collections.abc import Iterator
from dataclasses import replace

from cards_data import counter
from cards_data.base import dotted
from cards_data.drawing.shapes import Span
from cards_data.nations import side_nation
from cards_data.ordnance.resolve import resolve_gun
from cards_data.ordnance.schema import GunType
from cards_data.resolve import resolve
from tracker.asl.actions.notes import note_lines
from tracker.asl.model.force import Piece
from tracker.asl.model.sides import date_and_theater, sides_of
from tracker.asl.model.table_cards import PieceCard
from tracker.asl.views.abbreviations import shortened
from tracker.asl.views.force_summary import side_strength
from tracker.asl.views.rule_words import special_rule_lines
from tracker.asl.views.tiles import tile_view
from tracker.core.memo import last_memoized
from ui.nodes.actions import Go
from ui.nodes.force_tiles import ForceRow, ForceSide, ForceTiles, VehicleTile
from ui.nodes.frame import Pane, Screen
from ui.nodes.nodes import Key, KeyGroup, Node, Text
from ui.screens.asl.drawings import drawing_in_game, game_span
from ui.screens.asl.due import due_at_a_glance
from ui.screens.asl.forces import forces, seated
from ui.screens.asl.frame import correction_offer, play_screen
from ui.screens.asl.routes import AslSetup, CardPage, ForceTable
from ui.screens.registry import drawer
from ui.screens.scene import Scene


def table_page(scene: Scene, route: ForceTable) -> Screen:
    """The dock is there with or without a vehicle, so that no tile moves when one is tapped."""
    chosen = seated(scene, route.vehicle)
    table = Pane("table", tuple(_table(scene, chosen)))
    if chosen:
        nodes = drawer("asl.vehicle_panel:docked_panel")(scene, *chosen)  # It loads the gunnery rules.
        dock = Pane(f"vehicle {route.vehicle}", nodes, width="dock", upright="third", close=Go(ForceTable()))
    else:
        dock = Pane("due", (*due_at_a_glance(scene), *correction_offer(scene)), width="dock", upright="third")
    return replace(play_screen(scene, table, dock, with_rail=False), notice_aside=True)


def _table(scene: Scene, chosen: tuple[PieceCard, Piece] | None) -> Iterator[Node]:
    sides, all_cards = [], forces(scene).cards
    for side in sides_of(scene.sight):
        cards = [card for card in all_cards if card.side.id == side.id]
        detail = dotted("elite" if side.elite else "", side_strength(cards))
        nation = side_nation(side.name) or (cards[0].nation if cards else "")
        sides.append(ForceSide(side.name, detail, nation, _rows(scene, cards, chosen), f"{side.name}: strength"))
    rules = special_rule_lines(scene.sight)
    yield ForceTiles(tuple(sides), len(rules))
    if rules:
        yield Text("\n".join(rules), "aside", name="Special rules")
    for line in note_lines(scene.sight):
        yield Text(line, "aside", name="Game note")
    yield KeyGroup("", (Key("+ Add vehicles", Go(AslSetup()), role="faint"),), snug=True)


def _rows(scene: Scene, cards: list[PieceCard], chosen: tuple[PieceCard, Piece] | None) -> tuple[ForceRow, ...]:
    """A row for each card. Trucks come last, and all those of a type share one."""
    rows, trucks, span = [], dict[str, ForceRow](), game_span(scene)
    chosen_card, chosen_piece = chosen or (None, None)
    for card in cards:
        row = _row(card, span)
        if picture := scene.own.picture(card.card.id):
            row = replace(row, picture=picture)
        if card is chosen_card and chosen_piece:
            tiles = (_tile(each, each.id == chosen_piece.id, card.trucks) for each in card.pieces)
            row = replace(row, tiles=tuple(tiles))
        if not card.trucks:
            rows.append(row)
        elif first := trucks.get(card.card.id):
            trucks[card.card.id] = replace(first, tiles=first.tiles + row.tiles)
        else:
            trucks[card.card.id] = row
    return (*rows, *trucks.values())


def _figures(card: PieceCard) -> counter.Marks:
    when = date_and_theater(card.pieces[0].sight)
    if isinstance(card.card, GunType):
        gun = resolve_gun(card.card, when)
        return counter.in_a_line(counter.gun_marks(gun), counter.carriage_marks(gun))
    today = resolve(card.card, when)
    return counter.in_a_line(
        counter.gun_marks(today), counter.armor_marks(card.card.armor), counter.movement_marks(today)
    )


@last_memoized
def _row(card: PieceCard, span: Span) -> ForceRow:
    """A card that the last step left alone keeps its row."""
    return ForceRow(
        title=card.card.title,
        drawing=drawing_in_game(card.card, card.pieces, span),
        picture=None,
        figures=_figures(card),
        action=Go(CardPage(card.key)),
        name=f"{card.side.name}: {card.title}",
        tiles=tuple(_tile(each, False, card.trucks) for each in card.pieces),
        small=card.trucks,
    )


def _tile(vehicle: Piece, selected: bool, small: bool) -> VehicleTile:
    """It has two lines. A leader or Schuerzen always show: beside the letter, if there is more to say."""
    view, label = tile_view(vehicle), vehicle.letter
    lines = [shortened(fact) if small else fact for fact in view.facts[:2]]
    if len(view.facts) > 2:
        lines[1] += "…"
    if not lines or (len(lines) == 1 and (vehicle.hidden or isinstance(vehicle.card, GunType))):
        lines.append(view.badges)
    else:
        label = dotted(label, view.badges)
    first, second = (*lines, "")[:2]
    return VehicleTile(label, first, second, view.look, Go(ForceTable(vehicle.id)), vehicle.name, selected)
