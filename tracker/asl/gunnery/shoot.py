"""The command that applies all of a shot's dice to firer and target at once."""

from typing import Literal

from pydantic import Field

from tracker.asl.actions.hidden_fire import out_of_hiding
from tracker.asl.actions.set_track import AslCommand
from tracker.asl.dice.die import Die
from tracker.asl.dice.ruling import Ruling
from tracker.asl.gunnery.cases import ACQUIRED_TICKS
from tracker.asl.gunnery.firing import fire
from tracker.asl.gunnery.landing import Cup, NeedsDice, land
from tracker.asl.gunnery.shot import Aim, Shot
from tracker.asl.model.force import Piece
from tracker.core.command import Plan
from tracker.core.state import Sight


class Shoot(AslCommand):
    """A shot is in the open, and reveals any secret track that it rests on."""

    do: Literal["shoot"] = "shoot"
    aim: Aim
    round: str
    dice: tuple[Die, ...] = Field(default=(), max_length=12)
    """In the order that they are rolled, each colored die before its white one."""

    def wanting(self, sight: Sight) -> NeedsDice | None:
        """The next dice that the shot needs, or None once it has them all."""
        try:
            self.plan(sight)
        except NeedsDice as more:
            return more
        return None

    def next_aim(self, sight: Sight) -> tuple[Aim, bool]:
        """The next shot at the same target, and whether it is free now: the gun kept its ROF, or did not fire."""
        _, shot, gun, target = self._settled(sight)
        unfired = gun.no_shot
        acquires = not unfired and shot.ticked.isdisjoint(("unstopped", "bore-sighted"))
        if gun.changes.get(self.aim.weapon):  # A gun that breaks loses its acquisition (C6.5).
            return self.aim.model_copy(update={"ticks": None}), False
        step = ""
        dropped = [] if unfired else ["turns"]
        if acquires and any(tick.key == "acquired-1" for tick in shot.offered):
            step = "acquired-1" if shot.ticked.isdisjoint(ACQUIRED_TICKS) else "acquired-2"
            dropped.append("aim")
        kept = (tick.key for tick in shot.offered if tick.key in shot.ticked and tick.group not in dropped)
        again = not target.changes.get("fate") and bool(unfired or gun.bonus)
        return self.aim.model_copy(update={"ticks": (*kept, *filter(None, [step]))}), again

    def plan(self, sight: Sight) -> Plan:
        plan, _, gun, _ = self._settled(sight)
        return out_of_hiding(gun.vehicle, self.plan) if gun.revealed and gun.vehicle.hidden else plan

    def _settled(self, sight: Sight) -> tuple[Plan, Shot, Ruling[Piece], Ruling]:
        cup = Cup(list(self.dice))
        firing = fire(sight, self.aim, self.round, cup)
        shot = firing.shot
        target = land(shot, firing.shell, firing.possible, cup) if firing.possible else Ruling(shot.target)
        cup.require_empty()
        return firing.plan(target, cup.story), shot, firing.gun, target
