"""A shot that is rolled step by step. Between its rolls the hit is part of the game, so nothing loses it."""

from dataclasses import asdict
from typing import Literal

from pydantic import Field

from cards_data.frozen import frozen
from cards_data.gunnery.guns import Round
from tracker.asl.actions.hidden_fire import out_of_hiding
from tracker.asl.actions.set_track import AslCommand
from tracker.asl.dice.die import Die
from tracker.asl.dice.ruling import Ruling
from tracker.asl.gunnery.cases import REACTION
from tracker.asl.gunnery.firing import fire, must_be_revealed, round_named, told
from tracker.asl.gunnery.landing import Cup, NeedsDice, land
from tracker.asl.gunnery.records import Aim, StoredHit, WaitingHit
from tracker.asl.gunnery.shot import Hit, Shot, aimed
from tracker.asl.gunnery.waiting_hit import HIT, waiting_hit
from tracker.asl.model import pieces
from tracker.asl.model.force import Piece
from tracker.core.command import Plan, Write
from tracker.core.state import Sight
from tracker.errors import GameError


@frozen
class HitInHand:
    """A waiting hit, read against the game as it stands."""

    shot: Shot
    shell: Round
    possible: tuple[Hit | None, ...]
    dice: tuple[int, ...]

    def wanted(self) -> NeedsDice | None:
        """Its next dice. None if a change to a card has left it needing no more."""
        try:
            land(self.shot, self.shell, self.possible, Cup(list(self.dice)))
        except NeedsDice as more:
            return more
        return None


def hit_in_hand(firer: Piece) -> HitInHand:
    """Raises GameError if the vehicle has no waiting hit, or one that cannot be settled as things stand."""
    waiting = waiting_hit(firer)
    if not waiting:
        raise GameError(f"{firer.name} has no hit that awaits its To Kill roll.")
    # Only these cases bear on the To Kill roll, and the firer may no longer be offered the others.
    ticks = tuple(key for key in waiting.aim.ticks or () if key in ("hull-down", "immobilize", REACTION))
    shot = aimed(firer.sight, waiting.aim.model_copy(update={"ticks": ticks}), secret_leader=False)
    if hidden := must_be_revealed(firer, shot.target):
        raise GameError(f"{hidden[0].name} is hidden: reveal it before the To Kill roll.")
    if not shot.target.in_play:
        raise GameError(f"{shot.target.name} is no longer in play.")
    possible = tuple(Hit(**each.model_dump()) if each else None for each in waiting.hits)
    return HitInHand(shot, round_named(shot, waiting.round), possible, waiting.dice)


def _hit_words(possible: tuple[Hit | None, ...]) -> str:
    hit = possible[0]
    if len(possible) > 1 or not hit:
        return "an Original 2"
    if hit.critical:
        return "Critical Hit"
    return "turret hit" if hit.turret else "hull hit"


class RollToHit(AslCommand):
    """A shot's To Hit DR. A hit that takes more dice waits in the game for `RollToKill`."""

    do: Literal["roll-to-hit"] = "roll-to-hit"
    aim: Aim
    round: str
    dice: tuple[Die, ...] = Field(default=(), max_length=2)

    def plan(self, sight: Sight) -> Plan:
        firer, cup = pieces.piece(sight, self.aim.firer), Cup(list(self.dice))
        if waiting_hit(firer):
            raise GameError(f"{firer.name} has a hit that awaits its To Kill roll. Roll that, or drop it, first.")
        firing = fire(sight, self.aim, self.round, cup)
        if firing.ends_hiding:
            return out_of_hiding(firer, self.plan)
        shot = firing.shot
        if not firing.possible:
            return firing.plan(Ruling(shot.target), cup.story)
        try:
            return firing.plan(land(shot, firing.shell, firing.possible, cup), cup.story)
        except NeedsDice:
            waiting = WaitingHit(
                aim=self.aim.model_copy(update={"ticks": tuple(sorted(shot.ticked))}),
                round=self.round,
                hits=tuple(StoredHit(**asdict(each)) if each else None for each in firing.possible),
            )
            so_far = Ruling(shot.target, outcome=_hit_words(firing.possible))
            return firing.plan(so_far, cup.story, _holding(firer, waiting))


def next_roll(firer: Piece, rolled: tuple[int, ...]) -> Plan:
    """The step that gives the vehicle's waiting hit its next dice. Raises GameError if they are not those it wants."""
    hit = hit_in_hand(firer)
    wanted = hit.wanted()
    if wanted and len(rolled) != wanted.count:
        raise GameError(f"{wanted.title} takes {'one die' if wanted.count == 1 else 'two dice'}.")
    dice = (*hit.dice, *rolled)
    cup, heading = Cup(list(dice)), f"{firer.name} at {hit.shot.target.name}"
    try:
        target = land(hit.shot, hit.shell, hit.possible, cup)
    except NeedsDice:
        waiting = firer.parts[HIT].model_copy(update={"dice": dice})
        lines = [f"{heading}: the hit takes another roll", *cup.story]
        return Plan("\n".join(lines), [_holding(firer, waiting)])
    lines = [f"{heading}: {target.outcome}", *cup.story, *target.reasons]
    return told(firer, "\n".join(lines), [*target.writes(), _holding(firer, None)], target)


def _holding(firer: Piece, hit: WaitingHit | None) -> Write:
    return Write(firer.owner, HIT, hit, firer.known_to)
