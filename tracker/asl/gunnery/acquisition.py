"""A gun's acquisition of its target (C6.5): reading it, and setting it by hand."""

from typing import Literal

from cards_data.base import signed
from cards_data.gunnery.guns import Gun
from tracker.asl.actions.set_track import AslCommand
from tracker.asl.dice.weapons import title_of
from tracker.asl.gunnery.records import AcquiredLevel, Acquisition
from tracker.asl.ift.records import INFANTRY
from tracker.asl.model import pieces
from tracker.asl.model.acquisition import ACQUIRED
from tracker.asl.model.force import Piece
from tracker.asl.model.guns import GunInPlay
from tracker.asl.model.statuses import ACQUISITION
from tracker.core.command import Plan, Write
from tracker.core.state import Sight
from tracker.errors import GameError

_MARKED = {"-1": 1, "-2": 2}


def can_acquire(gun: Gun, firer: Piece | None = None) -> bool:
    """Only a gun of 20mm or more can, and not a Gun whose listing forbids it."""
    if isinstance(firer, GunInPlay) and not firer.card.acquires:
        return False
    return bool(gun.targets) and gun.weapon.kind == "gun" and (gun.weapon.caliber or 0) >= 20


def acquired_level(firer: Piece, weapon: str, target: str | None) -> int:
    """What the weapon's acquisition takes off a To Hit DR against this target: 0, 1 or 2.

    A marker on the card has the last word on the MA's level. One that no shot has tied to a target serves for any.
    """
    held: Acquisition | None = firer.parts.get(ACQUIRED + weapon)
    if held and (held.target != target or not held.level):
        return 0
    if weapon == "ma" and firer.state(ACQUISITION.key) in _MARKED:
        return _MARKED[firer.state(ACQUISITION.key)]
    return held.level if held else 0


def acquiring(firer: Piece, weapon: str, target: str, level: int) -> list[Write]:
    """The writes that give a weapon this acquisition in place of any other, with its marker if the card has one."""
    audience = firer.known_to
    writes = []
    if weapon == "ma" and firer.keeps_marker(ACQUISITION.key):
        writes += firer.setting(ACQUISITION, f"-{level}" if level else "none", audience)
    held = Acquisition(target=target, level=level) if level else None
    return [*writes, Write(firer.owner, ACQUIRED + weapon, held, audience)]


class SetAcquisition(AslCommand):
    """Say what a gun's acquisition is. A level of 0 drops it."""

    do: Literal["set-acquisition"] = "set-acquisition"
    vehicle: str
    weapon: str = "ma"
    target: str
    level: AcquiredLevel

    def plan(self, sight: Sight) -> Plan:
        firer = pieces.piece(sight, self.vehicle)
        target = None if self.target == INFANTRY else pieces.piece(sight, self.target)
        aimed = (each for each in firer.today.card.weapons if each.kind in ("gun", "mortar"))
        weapon = next((each for each in aimed if each.id == self.weapon), None)
        if weapon is None:
            raise GameError(f'{firer.name} has no gun "{self.weapon}".')
        if target and target.hidden:
            raise GameError(f"{target.name} is hidden: reveal it before it is acquired.")
        name = target.name if target else "infantry"
        what = f"has {name} acquired, {signed(-self.level)}" if self.level else "drops its acquisition"
        label = f"{firer.name}: {title_of(firer, weapon)} {what}"
        return Plan(label, acquiring(firer, self.weapon, self.target, self.level))
