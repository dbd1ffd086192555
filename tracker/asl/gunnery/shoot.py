"""The command that applies a shot's dice to both vehicles."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Literal

from pydantic import Field

from cards_data.base import in_words, with_minus
from cards_data.gunnery.guns import Round
from tracker.asl.actions.set_track import AslCommand
from tracker.asl.dice import events, hits, weapons
from tracker.asl.dice.rolls import Die, checks_of, dice_words
from tracker.asl.dice.ruling import Ruling
from tracker.asl.gunnery.armor import Blow
from tracker.asl.gunnery.odds import DIE, PREFERENCE, harm_of
from tracker.asl.gunnery.shot import Aim, Hit, Shot, aimed
from tracker.core.command import Plan
from tracker.core.state import TABLE, Sight
from tracker.errors import GameError


class NeedsDice(GameError):
    """The shot needs more dice."""

    def __init__(self, title: str, count: int, so_far: list[str]) -> None:
        super().__init__(f"The shot needs {'two more dice' if count == 2 else 'one more die'}: {title}.")
        self.title, self.count, self.so_far = title, count, so_far


@dataclass
class _Cup:
    dice: list[int]
    story: list[str] = field(default_factory=list)

    def take(self, count: int, title: str) -> tuple[int, ...]:
        if len(self.dice) < count:
            raise NeedsDice(title, count, self.story)
        taken, self.dice = self.dice[:count], self.dice[count:]
        return tuple(taken)


def refusal(shot: Shot, shell: Round) -> str:
    """Why the round cannot be fired at all just now."""
    key = f"fire:{shot.gun.weapon.id}" + (f":{shell.supply.code}" if shell.supply else "")
    reason = next((check.refusal for check in checks_of(shot.ruling.vehicle) if check.key == key), "it is not fitted")
    return reason[:1].upper() + reason[1:] or shot.obstacle(shell)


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
            step = f"acquired{_acquisition(shot)}"
            dropped.append("aim")
        kept = (tick.key for tick in shot.offered if tick.key in shot.ticked and tick.group not in dropped)
        again = not target.changes.get("fate") and bool(unfired or gun.bonus)
        return self.aim.model_copy(update={"ticks": (*kept, *filter(None, [step]))}), again

    def plan(self, sight: Sight) -> Plan:
        return self._settled(sight)[0]

    def _settled(self, sight: Sight) -> tuple[Plan, Shot, Ruling, Ruling]:
        shot, cup = aimed(sight, self.aim), _Cup(list(self.dice))
        shell, firer = self._round(shot), shot.ruling.vehicle
        number = shot.to_hit(shell)
        dice = cup.take(2, "To Kill" if number is None else f"To Hit: {needs(shot, shell)}")
        gun = Ruling(firer, dice, shot.ticked, openly=True)
        target = Ruling(shot.target, openly=True)
        lands = weapons.fire(shot.gun.arm, shell.supply, gun)
        plain = aimed(sight, self.aim, secret_leader=False)
        if not lands or number is None or [*_hits(plain, shell, number, dice)] == [*_hits(shot, shell, number, dice)]:
            shot = plain  # An Armor Leader is revealed only if he changes the result (D3.41).
        cup.story.append(f"{shot.gun.title}, {shell.name}: {dice_words(dice)}.")
        if lands and number is None:
            cup.dice[:0] = dice  # A flamethrower's one roll is its To Kill roll too.
            _kill(shot, shell, Hit(False), target, cup)
        elif lands and number is not None:
            _acquire(shot, gun)
            if hit := _hit(shot, shell, number, dice, cup):
                _kill(shot, shell, hit, target, cup)
        if cup.dice:
            raise GameError(f"The shot is settled without its last {len(cup.dice)} dice.")
        outcome = target.outcome or ("miss" if lands else "")
        headline = ", ".join(filter(None, [outcome, gun.outcome.removeprefix("fired").strip(", "), gun.bonus]))
        writes = [write for ruling in (shot.ruling, gun, target) for write in ruling.writes()]
        lines = [
            f"{firer.name} at {shot.target.name}: {headline}",
            *cup.story,
            *(reason for ruling in (target, gun, shot.ruling) for reason in ruling.reasons),
            *(f"Against the rules? {caution}" for caution in gun.cautions),
        ]
        return Plan("\n".join(dict.fromkeys(lines)), writes, told_to=TABLE), shot, gun, target

    def _round(self, shot: Shot) -> Round:
        for vehicle in (each for each in (shot.ruling.vehicle, shot.target) if each.hidden):
            raise GameError(f"{vehicle.name} is hidden: reveal it before the shot.")
        shell = next((each for each in shot.gun.rounds if each.name == self.round), None)
        if shell is None:
            names = in_words(each.name for each in shot.gun.rounds) or "none"
            raise GameError(f'The {shot.gun.title} has no round "{self.round}". It has {names}.')
        if reason := refusal(shot, shell):
            raise GameError(f"{shot.ruling.vehicle.name} cannot fire {shell.name} at {shot.target.name}. {reason}.")
        return shell


def needs(shot: Shot, shell: Round) -> str:
    """Such as "9 or less"."""
    words = f"{with_minus((shot.to_hit(shell) or 0) - shot.drm)} or less"
    return f"{words}, with the lower die twice" if shot.lower_die_twice else words


def _hits(shot: Shot, shell: Round, number: int, dice: tuple[int, ...]) -> Iterator[Hit | None]:
    return (shot.hit(shell, number, dice[0], dice[1], third) for third in DIE)


def _acquire(shot: Shot, gun: Ruling) -> None:
    if shot.gun.weapon.id == "ma" and gun.state("ma") == "ok" and "unstopped" not in shot.ticked:
        gun.mark("acquisition", _acquisition(shot))


def _acquisition(shot: Shot) -> str:
    return "-1" if shot.ticked.isdisjoint(("acquired-1", "acquired-2")) else "-2"


def _hit(shot: Shot, shell: Round, number: int, dice: tuple[int, ...], cup: _Cup) -> Hit | None:
    (colored, white), third = dice, 1
    terms = [f"+{min(dice)} the lower die again"] if shot.lower_die_twice else []
    terms += shot.ruling.terms
    final = f"Final DR {shot.final(colored, white)}"
    if terms:
        final += f" ({', '.join(terms)})"
    cup.story.append(f"{final} against a {shot.gun.coloring.colors[0]} TH of {number} (C3.3).".replace(" -", " −"))
    if shot.wants_third_die(number, colored, white):
        (third,) = cup.take(1, "The dr after an Original 2")
        cup.story.append(f"After an Original 2 at long odds, the dr is {third} (C3.6, C3.7).")
    hit = shot.hit(shell, number, colored, white, third)
    if hit:
        kind = "A Critical Hit (C3.7)" if hit.critical else "Multiple Hits (C3.8)" if hit.again else "A hit"
        facing = shot.facing(hit)
        where = f" on the {'turret' if hit.turret else 'hull'} {facing} (C3.9)" if shot.target.card.armor else ""
        cup.story.append(f"{kind}{where}.")
    elif shot.hull_down and shot.final(colored, white) <= number:
        cup.story.append("A hull hit is a miss against a hull-down vehicle (D4.2).")
    return hit


def _kill(shot: Shot, shell: Round, hit: Hit, target: Ruling, cup: _Cup) -> None:
    if shot.deliberate:
        target.conclude("wasted" if hit.turret else "Immobilized", "Only a hull hit immobilizes on purpose (C5.7).")
        if not hit.turret:
            events.immobilize(target, by_fire=True)
        return
    if shell.near_miss and cup.take(1, "1 or 2 is a direct hit")[0] > 2:
        cup.story.append("It is a near miss (vehicle note).")
        shell = shell.near_miss
    rolled: list[tuple[Blow, tuple[int, ...]]] = []

    def roll(place: Hit, lighter: int = 0) -> None:
        struck = shot.blow(shell, place, lighter)
        if struck.to_kill is not None:
            which = f" {len(rolled) + 1}" if rolled else ""
            rolled.append((struck, cup.take(2, f"To Kill{which}: Final TK {struck.figure}")))
            where = "turret" if place.turret else "hull"
            cup.story.append(f"To Kill{which}: {dice_words(rolled[-1][1])}{f', {where}' if hit.again else ''}.")

    for lighter in shot.gun.kill_rolls:
        roll(hit, lighter)
    if hit.again and rolled and ((turret := rolled[0][1][0] < rolled[0][1][1]) or not shot.hull_down):
        roll(replace(hit, turret=turret))
    if not rolled:
        target.conclude("no effect", "At this range it cannot harm armor (C7.24).")
        return
    struck, target.dice = max(rolled, key=lambda each: PREFERENCE.index(harm_of(shot, each[0], *each[1])))
    if struck.behind_schuerzen and target.state("schuerzen") == "fitted":
        target.add(min(target.dice), "the lower die again, for Schuerzen")
    hits.strike(target, struck.to_kill or 0, struck.turret, struck.column)
