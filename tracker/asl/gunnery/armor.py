"""A round against one facing of a vehicle: the Final TK, and which results apply (C7.2, C7.3)."""

from typing import get_args

from cards_data.base import with_minus
from cards_data.frozen import frozen
from cards_data.gunnery.guns import SEE_NOTE, Round
from cards_data.schema import VehicleType
from tracker.asl.dice.hits import KillColumn
from tracker.asl.gunnery.records import Facing as Facing
from tracker.asl.model.force import Vehicle

FACINGS: tuple[Facing, ...] = get_args(Facing)
ON_THE_IFT = "IFT"


@frozen
class Blow:
    to_kill: int | None
    column: KillColumn
    turret: bool
    behind_schuerzen: bool = False
    """Whether Schuerzen, if fitted, double the lower die (D11.23)."""
    lacking: str = ""
    """Why there is no Final TK."""

    @property
    def figure(self) -> str:
        """A star marks an unarmored facing, as on the counters."""
        if self.to_kill is None:
            return self.lacking
        return with_minus(self.to_kill) + ("*" if self.column == "unarmored" else "")

    def meets_schuerzen(self, target: Vehicle) -> bool:
        return self.behind_schuerzen and target.state("schuerzen") == "fitted"


def has_turret(card: VehicleType) -> bool:
    """Whether any weapon is in a turret that turns."""
    return any(weapon.turret not in (None, "NT") for weapon in card.weapons)


def blow(shell: Round, hexes: int, card: VehicleType, turret: bool, facing: Facing, critical: bool = False) -> Blow:
    """The Final TK of a round against one facing of the hull or turret, or why there is none."""
    factor = getattr(card.armor.turret if turret else card.armor.hull, facing) if card.armor else None
    if shell.basic is None:
        return Blow(None, shell.effect, turret, lacking=SEE_NOTE)
    if factor is None:
        if shell.unarmored is None:
            return Blow(None, "unarmored", turret, lacking=ON_THE_IFT)
        return Blow(2 * shell.unarmored if critical else shell.unarmored, "unarmored", turret)
    to_kill = shell.to_kill(hexes)
    if to_kill is None:
        return Blow(None, shell.effect, turret, lacking="NA")
    if critical:
        to_kill += shell.basic
    if facing == "rear":
        to_kill += 1
    if shell.effect == "flame":
        if card.armor and card.armor.open_top:
            to_kill += 2
        return Blow(to_kill, "flame", turret)
    covered = facing == "side" or (facing == "rear" and turret and has_turret(card))
    return Blow(to_kill - factor, shell.effect, turret, covered and shell.effect == "heat")
