"""Read vehicles and Guns alike. A piece is either, and no id belongs to two."""

from collections.abc import Iterable

from cards_data.ordnance.schema import CardType, GunType
from tracker.asl.model import force
from tracker.asl.model.force import Piece, Vehicle
from tracker.asl.model.gun_tracks import every_gun_value
from tracker.asl.model.guns import GunInPlay, gun, gun_cards, gun_in_tow, guns
from tracker.asl.model.table_cards import PieceCard, vehicle_cards
from tracker.asl.model.tracks import every_value
from tracker.core.state import Sight

KINDS = (Vehicle.kind, GunInPlay.kind)


def owner_of(sight: Sight, piece_id: str) -> str:
    """The owner of the parts of the piece with this id, whether or not the viewer sees one."""
    return f"gun:{piece_id}" if sight.get(f"gun:{piece_id}", "place") is not None else f"vehicle:{piece_id}"


def is_known(sight: Sight, piece_id: str) -> bool:
    """Whether the viewer sees a vehicle or a Gun with this id."""
    return sight.get(owner_of(sight, piece_id), "place") is not None


def piece(sight: Sight, piece_id: str) -> Vehicle | GunInPlay:
    """The vehicle or Gun with this id. Raises GameError if the viewer sees none."""
    if sight.get(f"gun:{piece_id}", "place") is not None:
        return gun(sight, piece_id)
    return force.vehicle(sight, piece_id)


def pieces(sight: Sight) -> list[Piece]:
    """Every vehicle, and then every Gun."""
    return [*force.vehicles(sight), *guns(sight)]


def with_partners(sight: Sight, ids: Iterable[str]) -> list[Piece]:
    """These pieces, once each, with the Gun that each has in tow or the vehicle that tows it."""
    found: dict[str, Piece] = {}
    for each in (piece(sight, key) for key in ids):
        partner = each.towed_by if isinstance(each, GunInPlay) else gun_in_tow(each)
        found |= {one.id: one for one in (each, partner) if one}
    return list(found.values())


def cards(sight: Sight) -> list[PieceCard]:
    """Each side's cards of vehicles, and then its cards of Guns."""
    return by_side(sight, [*vehicle_cards(sight), *gun_cards(sight)])


def by_side(sight: Sight, found: Iterable[PieceCard]) -> list[PieceCard]:
    """The cards with the first side's before the second's, and otherwise as they are."""
    order = sight.ids("side")
    return sorted(found, key=lambda card: order.index(card.side.id))


def types_in(sight: Sight) -> list[CardType]:
    """The type of each piece that the viewer sees, once each."""
    return list({each.card.id: each.card for each in pieces(sight)}.values())


def piece_lettered(sight: Sight, card: CardType, letter: str) -> Piece:
    """The piece of this type and ID, preferring one that is not hidden. Raises GameError if there is none."""
    return force.lettered(pieces(sight), card, letter)


def possible_values(card: CardType) -> frozenset[tuple[str, str]]:
    """Each (track, value) that a piece of this type could hold, on any date and in any state."""
    return every_gun_value(card) if isinstance(card, GunType) else every_value(card)


def wears_schuerzen(among: Iterable[Piece]) -> bool:
    """Whether any of them has Schuerzen fitted."""
    return any(each.state("schuerzen") == "fitted" for each in among)
