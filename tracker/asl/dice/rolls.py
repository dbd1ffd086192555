"""The command that applies dice to a vehicle or a Gun, and which rolls each can make."""

import random
from dataclasses import replace
from typing import Annotated, Any, Literal

from pydantic import Field, StrictInt

from cards_data.base import in_words, lowered
from tracker.asl.actions.hidden_fire import out_of_hiding
from tracker.asl.actions.set_track import AslCommand, only_its_side, other_sides
from tracker.asl.dice import crew_checks, gun_crew, hits, maneuvers, moving, owed_check, pushing, smoke, weapons
from tracker.asl.dice.check import DiceCheck, chosen
from tracker.asl.dice.die import MOST_DRM as MOST_DRM
from tracker.asl.dice.die import Die as Die
from tracker.asl.dice.ruling import Ruling
from tracker.asl.ift.collateral import specific_collateral
from tracker.asl.model import force, pieces
from tracker.asl.model.force import Piece, Vehicle
from tracker.asl.model.guns import GunInPlay
from tracker.asl.model.statuses import FATE, LEADER
from tracker.core.command import Command, Plan
from tracker.core.parts import Name
from tracker.core.state import TABLE, Sight
from tracker.errors import GameError


def thrown(count: int) -> tuple[int, ...]:
    """Dice from the system's own source of randomness. They are thrown before a command is made."""
    return tuple(random.SystemRandom().randint(1, 6) for _ in range(count))


def dice_words(dice: tuple[int, ...]) -> str:
    """Such as "DR 7 (colored 3, white 4)", or "dr 2"."""
    return f"DR {sum(dice)} (colored {dice[0]}, white {dice[1]})" if len(dice) == 2 else f"dr {dice[0]}"


def checks_of(vehicle: Piece) -> list[DiceCheck]:
    """Every roll that the vehicle has. One that cannot be made now has a `refusal`."""
    if isinstance(vehicle, GunInPlay):
        return _while_in_play(vehicle, [*weapons.checks(vehicle), *pushing.checks(vehicle), *gun_crew.checks(vehicle)])
    assert isinstance(vehicle, Vehicle)
    living = [
        check
        for kind in (weapons, smoke, moving, maneuvers, crew_checks, owed_check, hits)
        for check in kind.checks(vehicle)
    ]
    return [*_while_in_play(vehicle, living), *crew_checks.survival_checks(vehicle)]


def _while_in_play(piece: Piece, checks: list[DiceCheck]) -> list[DiceCheck]:
    if not piece.gone:
        return checks
    return [replace(check, refusal=f'its fate is "{piece.value(FATE).label}"') for check in checks]


def check_named(vehicle: Piece, name: str) -> DiceCheck:
    """`fire` is the MA's, `fire:A` the first weapon's that has the round, and a weapon goes by any of its names."""
    checks = {check.key: check for check in checks_of(vehicle)}
    kind, *rest = name.split(":")
    if kind in ("fire", "repair"):
        arms = {arm.weapon.id: arm.weapon for arm in vehicle.today.armament}
        names = {alias: track.key for track in vehicle.tracks for alias in (*track.aliases, track.key)}
        if rest and names.get(rest[0]) in arms:
            rest[0] = names[rest[0]]
        else:
            rest.insert(0, next((key for key in arms if ":".join([kind, key, *rest]) in checks), "ma"))
        weapon = arms.get(rest[0])
        plain = (
            weapon
            and weapon.kind == "gun"
            and ((weapon.ap and rest[1:] == ["AP"]) or (weapon.he and rest[1:] == ["HE"]))
        )
        rest = rest[:1] if plain and ":".join([kind, *rest]) not in checks else rest
    check = checks.get(":".join([kind, *rest]))
    if check is None:
        possible = in_words(key for key, each in checks.items() if not each.refusal) or "none"
        raise GameError(f'{vehicle.name} has no roll "{name}". Just now it has {possible}.')
    if check.refusal:
        raise GameError(f'{vehicle.name} cannot roll "{check.title}": {check.refusal}.')
    return check


class Roll(AslCommand):
    """Dice applied to a vehicle, with all that follows. It is kept in the log even if it changes nothing."""

    do: Literal["roll"] = "roll"
    vehicle: str
    check: str
    dice: tuple[Die, ...] = Field(default=(), max_length=2)
    """The colored die, then the white."""
    ticks: tuple[str, ...] | None = None
    """None takes the presets."""
    number: Annotated[StrictInt, Field(ge=-99, le=99)] | None = None
    drm: Annotated[StrictInt, Field(ge=-MOST_DRM, le=MOST_DRM)] = 0
    reveal: bool = False
    """Show and use a secret Armor Leader. Otherwise the actor's own is revealed only if he changes the result."""
    openly: bool = False
    """Use no secret but a revealed Armor Leader: the table has asked for the roll, and his side answers."""

    by: Name | None = None
    """What has hit it, for the log."""
    collateral: Annotated[StrictInt, Field(ge=1, le=36)] | None = None
    """For a To Kill roll: the round's FP against those who are exposed aboard (D.8A)."""

    def barred(self, sight: Sight) -> str:
        return only_its_side(sight, self.vehicle) if self.reveal else ""

    def as_answered(self, sight: Sight) -> tuple[Command, str | None]:
        if self.reveal and (side := other_sides(sight, self.vehicle)):
            return self.model_copy(update={"openly": True}), side
        return self, None

    def subject(self, sight: Sight) -> Piece:
        vehicle = pieces.piece(sight, self.vehicle)
        if not self.openly or isinstance(vehicle, GunInPlay):
            return vehicle
        leader = {name: value for name, value in vehicle.parts.items() if name.startswith("track.leader")}
        secret = {name: value for name, value in leader.items() if vehicle.audience(name) != TABLE}
        layers = {vehicle.side: {vehicle.owner: secret}, TABLE: sight.layers[TABLE]}
        return force.vehicle(replace(sight, layers=layers), self.vehicle)

    def ticked(self, check: DiceCheck) -> list[str]:
        return [tick.key for tick in check.ticks if tick.preset] if self.ticks is None else list(self.ticks)

    def ruling(self, vehicle: Piece, check: DiceCheck) -> Ruling[Any]:
        if len(self.dice) != check.dice:
            wanted = "one die" if check.dice == 1 else "two dice, the colored one first"
            raise GameError(f"{check.title} takes {wanted}.")
        ticks = chosen(check.ticks, self.ticks, f"{check.title} for {vehicle.name}")
        number = check.number.preset if check.number and self.number is None else self.number
        if check.number and number is None:
            raise GameError(f"{check.title} needs a number: the {lowered(check.number.label)}.")

        def settled(reveal: bool) -> Ruling[Any]:
            ruling: Ruling[Any] = Ruling(
                vehicle, self.dice, frozenset(tick.key for tick in ticks), number or 0, self.drm, reveal
            )
            for tick in ticks:
                ruling.add(tick.drm, "BU" if tick.key == "bu" else lowered(tick.label))
            check.settle(ruling)
            if check.key == "hit":
                specific_collateral(ruling, self.collateral, "unarmored" in ruling.ticks)
            return ruling

        ruling = settled(self.reveal and check.leader)
        if check.leader and not self.reveal and vehicle.is_secret(LEADER):
            led = settled(True)
            return led if led.outcome != ruling.outcome else ruling  # D3.41
        return ruling

    def plan(self, sight: Sight) -> Plan:
        vehicle = self.subject(sight)
        check = check_named(vehicle, self.check)
        ruling = self.ruling(vehicle, check)
        if ruling.revealed and vehicle.hidden:
            return out_of_hiding(vehicle, self.plan)
        ticks = (tick for tick in check.ticks if tick.key in ruling.ticks and not (self.by and tick.group == "round"))
        told = [*([f"by {self.by}"] if self.by else []), *(lowered(tick.label) for tick in ticks if not tick.drm)]
        lines = [
            f"{vehicle.name}: {', '.join(filter(None, [ruling.outcome, ruling.bonus]))}",
            f"{', '.join([check.title, *told])}: {dice_words(self.dice)}.",
            *ruling.reasons,
            *(f"Against the rules? {caution}" for caution in ruling.cautions),
        ]
        if ruling.audience != TABLE and not vehicle.hidden:
            lines.append("This is kept secret, as it rests on a secret track.")
        return Plan("\n".join(lines), ruling.writes(), told_to=ruling.audience)
