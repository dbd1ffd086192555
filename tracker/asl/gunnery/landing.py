"""From a hit to what it does to the target: each further die that it takes, and the To Kill result."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from cards_data.gunnery.guns import Round
from tracker.asl.dice import events, hits
from tracker.asl.dice.hits import Harm
from tracker.asl.dice.rolls import dice_words
from tracker.asl.dice.ruling import Ruling
from tracker.asl.gunnery.armor import Blow
from tracker.asl.gunnery.odds import PREFERENCE, harm_of
from tracker.asl.gunnery.shot import Hit, Shot
from tracker.asl.ift.collateral import specific_collateral
from tracker.errors import GameError

Purpose = Literal["to-hit", "third-die", "direct-hit", "to-kill"]
KillRoll = tuple[Blow, tuple[int, ...]]
"""What a To Kill DR is against, and its dice."""
DIRECT_HIT = 2
"""The highest dr on which a rocket's hit is no near miss."""


class NeedsDice(GameError):
    """The shot needs more dice."""

    def __init__(self, title: str, count: int, so_far: list[str], purpose: Purpose = "to-hit") -> None:
        super().__init__(f"The shot needs {'two more dice' if count == 2 else 'one more die'}: {title}.")
        self.title, self.count, self.so_far, self.purpose = title, count, so_far, purpose
        self.struck: Blow | None = None
        """What a To Kill roll is against."""
        self.best: Harm = PREFERENCE[0]
        """The best of this hit's earlier To Kill rolls."""
        self.earlier: tuple[KillRoll, ...] = ()
        self.firepower: int | None = None
        """That of a To Kill roll's Collateral Attack."""


@dataclass
class Cup:
    """The dice that are still to be used, and the story so far."""

    dice: list[int]
    story: list[str] = field(default_factory=list)

    def take(self, count: int, title: str, purpose: Purpose) -> tuple[int, ...]:
        """Raises NeedsDice if there are too few."""
        if len(self.dice) < count:
            raise NeedsDice(title, count, self.story, purpose)
        taken, self.dice = self.dice[:count], self.dice[count:]
        return tuple(taken)

    def require_empty(self) -> None:
        if self.dice:
            raise GameError(f"The shot is settled without its last {len(self.dice)} dice.")


def land(shot: Shot, shell: Round, possible: Sequence[Hit | None], cup: Cup) -> Ruling:
    """What a round that was fired does to the target. Raises NeedsDice if the cup runs out.

    `possible` is the hit, None for a miss, or one of those for each dr where a third die decides.
    """
    target, hit = Ruling(shot.target, openly=True, outcome="miss"), possible[0]
    if len(possible) > 1:
        (third,) = cup.take(1, "The dr after an Original 2", "third-die")
        cup.story.append(f"After an Original 2 at long odds, the dr is {third} (C3.6, C3.7).")
        hit = possible[min(third, len(possible)) - 1]
    if not hit:
        return target
    if shell.effect != "flame":
        if hit.critical:
            kind = "A Critical Hit (C3.7)"
        elif hit.again:
            kind = "Multiple Hits (C3.8)"
        else:
            kind = "A hit"
        place = "turret" if hit.turret else "hull"
        where = f" on the {place} {shot.facing(hit)} (C3.9)" if shot.target.card.armor else ""
        cup.story.append(f"{kind}{where}.")
    if shot.deliberate:
        target.conclude("wasted" if hit.turret else "Immobilized", "Only a hull hit immobilizes on purpose (C5.7).")
        if not hit.turret:
            events.immobilize(target, by_fire=True)
        return target
    if shell.near_miss and cup.take(1, "1 or 2 is a direct hit", "direct-hit")[0] > DIRECT_HIT:
        cup.story.append("It is a near miss (vehicle note).")
        shell = shell.near_miss
    _kill(shot, shell, hit, target, cup)
    return target


def kept_roll(shot: Shot, rolled: Sequence[KillRoll]) -> KillRoll:
    """The one that the firer keeps (C3.8): the most harmful, and of equals the lowest, for its Collateral Attack."""
    return max(rolled, key=lambda each: (PREFERENCE.index(harm_of(shot, each[0], *each[1])), -sum(each[1])))


def _kill(shot: Shot, shell: Round, hit: Hit, target: Ruling, cup: Cup) -> None:
    rolled: list[KillRoll] = []
    firepower = shell.firepower or shot.gun.weapon.firepower

    def roll(place: Hit, lighter: int = 0) -> None:
        struck = shot.blow(shell, place, lighter)
        if struck.to_kill is None:
            return
        which = f" {len(rolled) + 1}" if rolled else ""
        try:
            dice = cup.take(2, f"To Kill{which}: Final TK {struck.figure}", "to-kill")
        except NeedsDice as wanted:
            wanted.struck, wanted.earlier, wanted.firepower = struck, tuple(rolled), firepower
            if rolled:
                kept, its_dice = kept_roll(shot, rolled)
                wanted.best = harm_of(shot, kept, *its_dice)
            raise
        rolled.append((struck, dice))
        where = "turret" if place.turret else "hull"
        cup.story.append(f"To Kill{which}: {dice_words(dice)}{f', {where}' if hit.again else ''}.")

    for lighter in shot.gun.kill_rolls:
        roll(hit, lighter)
    if hit.again and rolled and ((turret := rolled[0][1][0] < rolled[0][1][1]) or not shot.hull_down):
        roll(replace(hit, turret=turret))
    if not rolled:
        target.conclude("no effect", "At this range it cannot harm armor (C7.24).")
        return
    struck, target.dice = kept_roll(shot, rolled)
    if struck.behind_schuerzen and target.state("schuerzen") == "fitted":
        target.add(min(target.dice), "the lower die again, for Schuerzen")
    hits.strike(target, struck.to_kill or 0, struck.turret, struck.column)
    specific_collateral(target, firepower, struck.column == "unarmored")
