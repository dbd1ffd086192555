"""What the players can tick about an attack, by where its key stands, and what the vehicle's card presets."""

from cards_data.catalogue import traits_of
from cards_data.frozen import frozen
from tracker.asl.dice import events
from tracker.asl.dice.check import Tick
from tracker.asl.dice.ruling import Ruling
from tracker.asl.model.force import Vehicle

CX = Tick("cx", "CX", 1)
INEXPERIENCED = Tick("inexperienced", "Inexperienced")
CAPTURED_WEAPON = Tick("captured", "Captured weapon")
OVERRUN = Tick("overrun", "After an overrun")
FINAL_FIRE = Tick("fpf", "Overrun under Final Fire")


@frozen
class Cases:
    steps: tuple[Tick, ...] = ()
    """The rolls that may come before the attack itself."""
    infantry: tuple[Tick, ...] = ()
    vehicle: tuple[Tick, ...] = ()
    terrain: tuple[Tick, ...] = ()
    rare: tuple[Tick, ...] = ()

    @property
    def every(self) -> tuple[Tick, ...]:
        return (*self.steps, *self.infantry, *self.vehicle, *self.terrain, *self.rare)


def exposed(vehicle: Vehicle, drm: int = 0) -> tuple[Tick, ...]:
    """The CE case of a vehicle that has a hatch. A Carrier has none: see `is_exposed`."""
    if not vehicle.track("hatch") or traits_of(vehicle.card).always_exposed:
        return ()
    return (Tick("ce", "CE", drm, preset=vehicle.state("hatch") == "ce" and not events.helpless(Ruling(vehicle))),)


def is_exposed(vehicle: Vehicle, ticked: frozenset[str]) -> bool:
    """Whether its crew is CE, or has no armor to get under. A Carrier is never BU (D6.84)."""
    return "ce" in ticked or vehicle.card.armor is None or traits_of(vehicle.card).always_exposed


def moving(vehicle: Vehicle, drm: int = 0) -> Tick:
    """In Motion or not stopped."""
    return Tick("moving", "Moving", drm, "moving", vehicle.state("motion") == "yes")


def is_immobile(r: Ruling) -> bool:
    """It cannot move, for whatever reason (D.7)."""
    return not r.vehicle.today.card.movement or r.state("mobility") in events.STUCK or bool(events.helpless(r))
