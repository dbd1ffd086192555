"""Which gunnery tables a card has: one vehicle's on a screen, and those of all its vehicles on paper."""

from cards_data.frozen import frozen
from cards_data.gunnery.guns import guns_of
from cards_data.ordnance.firing import every_way_to_fire
from cards_data.ordnance.schema import GunType
from cards_data.resolve import resolve
from tracker.asl.gunnery.shot import guns
from tracker.asl.gunnery.table import GunTable, gun_table
from tracker.asl.model.force import Piece
from tracker.asl.model.table_cards import PieceCard


@frozen
class GunneryView:
    crews: tuple[Piece, ...]
    """Those to choose from."""
    chosen: Piece
    tables: tuple[GunTable, ...]


def gunnery_view(sheet: PieceCard, vehicle_id: str | None) -> GunneryView:
    """The tables of one vehicle, whose ammunition, state and captor they follow."""
    crews = tuple(each for each in sheet.pieces if not each.gone) or sheet.pieces[:1]
    chosen = next((each for each in crews if each.id == vehicle_id), crews[0])
    return GunneryView(crews, chosen, tuple(gun_table(gun, [chosen]) for gun in guns(chosen)))


def sheet_tables(sheet: PieceCard) -> list[GunTable]:
    """Those of the card itself, and of any other gun that a vehicle has in its present state."""
    crews = [each for each in sheet.pieces if not each.gone]
    card, first = sheet.card, sheet.pieces[0]
    if isinstance(card, GunType):
        return [gun_table(gun, crews) for gun in every_way_to_fire(card, first.when, first.nation)]
    plain = guns_of(resolve(card, first.when), first.nation)
    found = {gun.title: gun for gun in (*(gun for each in crews for gun in guns(each)), *plain)}
    return [gun_table(gun, crews) for gun in found.values()]
