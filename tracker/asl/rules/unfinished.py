"""The attacks that await a roll, as lines of what is due."""

from collections.abc import Iterator

from tracker.asl.gunnery.waiting_hit import DropHit, RollToKill, waiting_hit
from tracker.asl.ift.waiting import DropIftAttack, RollIftNext, waiting_attack
from tracker.asl.infantry.commands import ContinueAssault, DropAssault, unfinished_assault
from tracker.asl.model.force import Piece, Vehicle
from tracker.asl.rules.owed import Due
from tracker.core.view import Option


def unfinished_attacks(vehicle: Piece) -> Iterator[Due]:
    """A line for each attack that is stored with this vehicle or Gun."""
    if hit := waiting_hit(vehicle):
        options = Option("Roll", RollToKill(vehicle=vehicle.id)), Option("Skip", DropHit(vehicle=vehicle.id))
        yield Due(
            "owes_kill", "To Kill roll", f"Its {hit.round} hit is still to be settled.", "at once", "must", options
        )
    if isinstance(vehicle, Vehicle) and unfinished_assault(vehicle) and vehicle.in_play:
        options = Option("Roll", ContinueAssault(vehicle=vehicle.id)), Option("Skip", DropAssault(vehicle=vehicle.id))
        yield Due("assault", "Unfinished attack", "It awaits its next roll.", "at once", "must", options)
    if attack := waiting_attack(vehicle):
        options = Option("Roll", RollIftNext(vehicle=vehicle.id)), Option("Skip", DropIftAttack(vehicle=vehicle.id))
        yield Due("owes_ift", "IFT attack", f"{attack.title}: it takes another roll.", "at once", "must", options)
