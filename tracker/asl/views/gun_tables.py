"""Which gunnery tables a card has: one vehicle's on a screen, and those of all its vehicles on paper."""

from cards_data.frozen import frozen
from cards_data.gunnery.guns import guns_of
from cards_data.resolve import resolve
from tracker.asl.gunnery.shot import guns
from tracker.asl.gunnery.table import GunTable, gun_table
from tracker.asl.model.force import CardInPlay, Vehicle


@frozen
class GunneryView:
    crews: tuple[Vehicle, ...]
    """Those to choose from."""
    chosen: Vehicle
    tables: tuple[GunTable, ...]


def gunnery_view(sheet: CardInPlay, vehicle_id: str | None) -> GunneryView:
    """The tables of one vehicle, whose ammunition, state and captor they follow."""
    crews = tuple(each for each in sheet.vehicles if not each.gone) or sheet.vehicles[:1]
    chosen = next((each for each in crews if each.id == vehicle_id), crews[0])
    return GunneryView(crews, chosen, tuple(gun_table(gun, [chosen]) for gun in guns(chosen)))


def sheet_tables(sheet: CardInPlay) -> list[GunTable]:
    """Those of the card itself, and of any other gun that a vehicle has in its present state."""
    crews = [each for each in sheet.vehicles if not each.gone]
    plain = guns_of(resolve(sheet.card, sheet.vehicles[0].when), sheet.vehicles[0].nation)
    found = {gun.title: gun for gun in (*(gun for each in crews for gun in guns(each)), *plain)}
    return [gun_table(gun, crews) for gun in found.values()]
