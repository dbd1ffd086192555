"""Pieces and commands from the names that a player types, for the command line and for scripts."""

from cards_data.ordnance.search import find_type
from cards_data.search import find_card
from tracker.asl.actions.gun_moves import HookUp, SetBoreSight, Unhook
from tracker.asl.actions.set_track import SetTrack
from tracker.asl.model import force, pieces
from tracker.asl.model.force import Piece
from tracker.asl.model.guns import GunInPlay
from tracker.core.command import Command, require_kind
from tracker.core.state import EVERYTHING, Game
from tracker.errors import GameError


def piece_named(game: Game, card: str, letter: str) -> Piece:
    """The vehicle or Gun of a type, by any name that search knows. Raises GameError or CardError if there is none."""
    require_kind(game, "asl")
    sight = game.seen_by(EVERYTHING)
    return pieces.piece_lettered(sight, find_type(card, pieces.types_in(sight), "this game"), letter)


def setting_command(piece: Piece, track: str, value: str) -> Command:
    """`tow` and `portee` take a vehicle, such as "SdKfz 11 A", and `bore_sight` a Location. Each also takes "none"."""
    if not isinstance(piece, GunInPlay) or track not in ("tow", "portee", "bore_sight"):
        return SetTrack(vehicle=piece.id, track=track, value=value)
    is_none = value.strip().lower() == "none"
    if track == "bore_sight":
        return SetBoreSight(gun=piece.id, location="" if is_none else value)
    if is_none:
        return Unhook(gun=piece.id)
    name, _, letter = value.strip().rpartition(" ")
    if not name:
        raise GameError(f'{track} takes a vehicle with its letter, such as "SdKfz 11 A", or none.')
    vehicle = force.vehicle_lettered(piece.sight, find_card(name, force.cards_in(piece.sight)), letter)
    return HookUp(gun=piece.id, vehicle=vehicle.id, portee=track == "portee")
