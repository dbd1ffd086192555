"""The commands of an attack by infantry or mines. The Due list reads this at start-up, so the rules load later."""

from typing import Literal

from cards_data.base import counted
from tracker.asl.actions.set_track import AslCommand
from tracker.asl.infantry.records import Assault, AssaultDice, HalfSquads, ShotCount, UnfinishedAssault
from tracker.asl.model import force
from tracker.asl.model.force import Vehicle
from tracker.asl.model.sides import side_with_id
from tracker.core.command import Plan, Write
from tracker.core.state import Sight
from tracker.errors import GameError

ASSAULT = "assault"
"""The vehicle's part that holds an attack between its rolls."""
HALF_SQUADS, SHOTS_FIRED = "half_squads", "pf_shots"
"""A side's parts: its infantry, which sets its number of Panzerfaust shots, and those that it has taken."""


def unfinished_assault(vehicle: Vehicle) -> UnfinishedAssault | None:
    """The infantry attack that awaits its next roll, or None."""
    unfinished: UnfinishedAssault | None = vehicle.parts.get(ASSAULT)
    return unfinished


class BeginAssault(AslCommand):
    """An attack's first roll, or its first after a PAATC or a check. One that takes more waits in the game."""

    do: Literal["begin-assault"] = "begin-assault"
    vehicle: str
    assault: Assault
    dice: AssaultDice = ()

    def plan(self, sight: Sight) -> Plan:
        from tracker.asl.infantry.attacks import rolled  # This keeps the rules out of start-up.

        vehicle = force.vehicle(sight, self.vehicle)
        unfinished = unfinished_assault(vehicle)
        if unfinished and (unfinished.rolls or unfinished.assault.kind != self.assault.kind):
            raise GameError(f"An attack on {vehicle.name} awaits its next roll. Roll that, or drop it, first.")
        again = self.assault.ticks is None or (self.assault.kind == "mines" and self.assault.firepower)
        if unfinished and (again or set(unfinished.passed) & set(self.assault.ticks or ())):
            raise GameError("That check has been passed already: the attack itself comes next.")
        return rolled(vehicle, self.assault, (), self.dice)


class ContinueAssault(AslCommand):
    """The next roll of the vehicle's unfinished attack."""

    do: Literal["continue-assault"] = "continue-assault"
    vehicle: str
    dice: AssaultDice = ()

    def plan(self, sight: Sight) -> Plan:
        from tracker.asl.infantry.attacks import as_things_stand, rolled  # This keeps the rules out of start-up.

        vehicle = force.vehicle(sight, self.vehicle)
        unfinished = unfinished_assault(vehicle)
        if not unfinished:
            raise GameError(f"No attack on {vehicle.name} awaits a roll.")
        return rolled(vehicle, as_things_stand(vehicle, unfinished.assault), unfinished.rolls, self.dice)


class DropAssault(AslCommand):
    """Forget an unfinished attack, as when the players have settled it by hand."""

    do: Literal["drop-assault"] = "drop-assault"
    vehicle: str

    def plan(self, sight: Sight) -> Plan:
        vehicle = force.vehicle(sight, self.vehicle)
        return Plan(f"{vehicle.name}: attack dropped", [vehicle.writing(ASSAULT, None)])


class SetSquads(AslCommand):
    """Say how much infantry a side began with. None at all lifts the limit on its Panzerfaust shots."""

    do: Literal["set-squads"] = "set-squads"
    side: str
    half_squads: HalfSquads

    def plan(self, sight: Sight) -> Plan:
        side = side_with_id(sight, self.side)
        words = f"{self.half_squads / 2:g} squad-equivalents" if self.half_squads else "no limit on PF shots"
        return Plan(f"{side.name}: {words}", [Write(f"side:{side.id}", HALF_SQUADS, self.half_squads or None)])


class SetShotsFired(AslCommand):
    """Correct the number of Panzerfaust shots that a side has taken, as after one at infantry."""

    do: Literal["set-pf-shots"] = "set-pf-shots"
    side: str
    fired: ShotCount

    def plan(self, sight: Sight) -> Plan:
        side = side_with_id(sight, self.side)
        write = Write(f"side:{side.id}", SHOTS_FIRED, self.fired or None)
        return Plan(f"{side.name}: {counted(self.fired, 'PF shot')} fired", [write])
