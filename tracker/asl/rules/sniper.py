"""The reminder that a DR could wake the enemy's Sniper (A14.1). It changes nothing in the game."""

from tracker.asl.model import force
from tracker.asl.model.force import Piece
from tracker.asl.model.sides import clock_of, other_side
from tracker.asl.model.statuses import CAPTURED
from tracker.core.state import Sight

_PHASES = ("PFPh", "MPh", "DFPh", "AFPh")


def sniper_lines(sight: Sight, side_id: str, dice: tuple[int, ...]) -> list[str]:
    """One line if this side's Original DR equals the enemy's SAN, or else none.

    Call it for a To Hit, IFT, MC or TC DR, and for no other. The clock may be stale or stopped, so outside the
    four phases in which Snipers act, the line names those phases.
    """
    enemy = other_side(sight, side_id)
    if len(dice) != 2 or sum(dice) != sight.get(f"side:{enemy.id}", "san"):
        return []
    clock = clock_of(sight)
    when = "" if clock and clock.phase in _PHASES else ", if this is a fire or Movement Phase"
    return [f"Sniper: {sum(dice)} is the {enemy.name} SAN{when} (A14.1)."]


def crew_sniper_lines(vehicle: Piece, dice: tuple[int, ...]) -> list[str]:
    """The same for a DR that is made for a vehicle."""
    return sniper_lines(vehicle.sight, _known_holder(vehicle), dice)


def enemy_sniper_lines(vehicle: Piece, dice: tuple[int, ...]) -> list[str]:
    """The same for a DR that the enemy makes against a vehicle."""
    return sniper_lines(vehicle.sight, other_side(vehicle.sight, _known_holder(vehicle)).id, dice)


def _known_holder(vehicle: Piece) -> str:
    """The side that plays it. A capture that is kept secret is left out of account."""
    return force.holder(vehicle, vehicle.sight.public(vehicle.owner, CAPTURED.part) or "no")
