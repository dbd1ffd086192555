"""The To Hit roll of a shot: whether it hits, and all that it does to the firer."""

from cards_data.base import in_words, with_minus
from cards_data.frozen import frozen
from cards_data.gunnery.guns import Round
from tracker.asl.dice import weapons
from tracker.asl.dice.die import DIE
from tracker.asl.dice.rolls import checks_of, dice_words
from tracker.asl.dice.ruling import Ruling
from tracker.asl.gunnery import cases
from tracker.asl.gunnery.acquisition import acquired_level, acquiring, can_acquire
from tracker.asl.gunnery.landing import Cup
from tracker.asl.gunnery.last_shot import LAST_SHOT, phase_now, shots_tried
from tracker.asl.gunnery.records import Aim, LastShot
from tracker.asl.gunnery.shot import Hit, Shot, aimed
from tracker.asl.model.force import Piece
from tracker.asl.model.gun_tracks import CONCEALED
from tracker.asl.model.guns import GunInPlay
from tracker.core.command import Plan, Write
from tracker.core.state import TABLE, Sight
from tracker.errors import GameError

_ONE_SHOT = ("turns", "overrun")
"""The groups of ticks that the next shot does not take over."""


def refusal(shot: Shot, shell: Round) -> str:
    """Why the round cannot be fired at all just now."""
    key = f"fire:{shot.gun.weapon.id}" + (f":{shell.supply.code}" if shell.supply else "")
    reason = next((check.refusal for check in checks_of(shot.ruling.vehicle) if check.key == key), "it is not fitted")
    return reason[:1].upper() + reason[1:] or shot.obstacle(shell)


def needs(shot: Shot, shell: Round) -> str:
    """Such as "9 or less"."""
    words = f"{with_minus((shot.to_hit(shell) or 0) - shot.drm)} or less"
    return f"{words}, with the lower die twice" if shot.lower_die_twice else words


def round_named(shot: Shot, name: str) -> Round:
    """Raises GameError if the gun has no such round."""
    for shell in shot.gun.rounds:
        if shell.name == name:
            return shell
    names = in_words(each.name for each in shot.gun.rounds) or "none"
    raise GameError(f'The {shot.gun.title} has no round "{name}". It has {names}.')


def possible_hits(shot: Shot, shell: Round, number: int | None, dice: tuple[int, ...]) -> tuple[Hit | None, ...]:
    """The hit or miss that these dice score against the Modified TH, or one for each dr where a third die decides."""
    if number is None:
        return (Hit(False),)
    thirds = DIE if shot.wants_third_die(number, dice[0], dice[1]) else DIE[:1]
    return tuple(shot.hit(shell, number, dice[0], dice[1], third) for third in thirds)


def gun_ruling(shot: Shot, shell: Round, dice: tuple[int, ...]) -> tuple[Ruling[Piece], bool]:
    """What these dice do to the gun, and whether a round leaves it."""
    gun = Ruling(shot.ruling.vehicle, dice, shot.firers_ticks, openly=True)
    gun.wakes_no_sniper = shot.gun.arm.weapon.kind == "flamethrower"  # Its one roll is a To Kill DR.
    fired = weapons.fire(shot.gun.arm, shell.supply, gun)
    gun.cautions += cases.cautions(shot.gun, gun.vehicle, shot.ticked)
    return gun, fired


@frozen
class Firing:
    """A shot whose To Hit DR has been made."""

    shot: Shot
    shell: Round
    gun: Ruling[Piece]
    possible: tuple[Hit | None, ...]
    """As `possible_hits` gives them. Empty if no round was fired."""

    def plan(self, target: Ruling, story: list[str], *more: Write) -> Plan:
        """The step that records the shot, with what it has done to the target."""
        shot, gun = self.shot, self.gun
        headline = ", ".join(filter(None, [target.outcome, gun.outcome.removeprefix("fired").strip(", "), gun.bonus]))
        if gun.sniper:
            headline += ", Sniper dr"
        writes = [write for ruling in (shot.ruling, gun, target) for write in ruling.writes()]
        lines = [
            f"{gun.vehicle.name} at {shot.target.name}: {headline}",
            *gun.sniper,
            *story,
            *(reason for ruling in (target, gun, shot.ruling) for reason in ruling.reasons),
            *(f"Against the rules? {caution}" for caution in gun.cautions),
        ]
        writes += [*self._acquisition(), self._memory(), *more]
        return told(gun.vehicle, "\n".join(dict.fromkeys(lines)), writes, target if self.possible else None)

    @property
    def ends_hiding(self) -> bool:
        """Whether the firer is a hidden Gun that the shot reveals. The shot is then planned by `out_of_hiding`."""
        return self.gun.revealed and self.gun.vehicle.hidden

    def _acquisition(self) -> list[Write]:
        shot, firer, weapon = self.shot, self.gun.vehicle, self.shot.aim.weapon
        if not self.possible or not can_acquire(shot.gun, firer):
            return []
        if "bore-sighted" in shot.ticked:
            before = acquired_level(firer, weapon, shot.target.id)
        else:
            before = 0 if shot.ticked.isdisjoint(cases.ACQUIRED_TICKS) else 1
        shaken = "unstopped" in shot.ticked and not cases.is_stabilized(shot.gun, firer)
        recoilless = isinstance(firer, GunInPlay) and firer.card.type == "RCL"
        shaken |= recoilless and not shot.ticked.isdisjoint(cases.MOVED_TARGET)  # C12
        level = 0 if shaken or weapon in self.gun.changes or "broken" in self.gun.changes else min(before + 1, 2)
        return acquiring(firer, weapon, shot.target.id, level)

    def _memory(self) -> Write:
        shot, firer, weapon = self.shot, self.gun.vehicle, self.shot.aim.weapon
        turned = bool(self.possible)  # With no shot it has not turned either (C8.9).
        ticks = (tick for tick in shot.offered if tick.key in shot.ticked and not (turned and tick.group in _ONE_SHOT))
        last = LastShot(
            aim=shot.aim.model_copy(update={"ticks": tuple(tick.key for tick in ticks)}),
            round=self.shell.name,
            number=shots_tried(firer, weapon) + 1,
            again=self.gun.no_shot or bool(self.gun.bonus),
            phase=phase_now(firer.sight),
            fired_from_cover=turned and isinstance(firer, GunInPlay) and "woods" in shot.ticked,
        )
        return Write(firer.owner, LAST_SHOT + weapon, last, firer.known_to)


def told(firer: Piece, label: str, writes: list[Write], target: Ruling[Piece] | None) -> Plan:
    """The step of a shot. Of a Gun that stays hidden the table learns only what befalls its target, if it fired."""
    if not firer.hidden:
        return Plan(label, writes, told_to=TABLE)
    if target is None:
        return Plan(label, writes, told_to=firer.side)
    placed = any((write.owner, write.part, write.value) == (firer.owner, CONCEALED.part, "yes") for write in writes)
    who = "A Gun under ?" if placed or firer.state(CONCEALED.key) == "yes" else "A hidden Gun"
    public = [f"{who} at {target.vehicle.name}: {target.outcome}", *target.reasons]
    if placed:
        public.append("It goes on the map under ? (A12.34). Its owner turns Hidden off before it is fired at.")
    return Plan("\n".join(public), writes, {firer.side: label}, TABLE)


def must_be_revealed(firer: Piece, target: Piece) -> list[Piece]:
    """Those of the two that are hidden, and must not be for a shot. A Gun fires from hiding."""
    return [each for each in (firer, target) if each.hidden and not (each is firer and isinstance(each, GunInPlay))]


def fire(sight: Sight, aim: Aim, round_name: str, cup: Cup) -> Firing:
    """Make the To Hit DR with the cup's first two dice. Raises GameError if the shot makes no sense."""
    shot = aimed(sight, aim)
    if hidden := must_be_revealed(shot.ruling.vehicle, shot.target):
        raise GameError(f"{hidden[0].name} is hidden: reveal it before the shot.")
    shell = round_named(shot, round_name)
    if reason := refusal(shot, shell):
        raise GameError(f"{shot.ruling.vehicle.name} cannot fire {shell.name} at {shot.target.name}. {reason}.")
    number = shot.to_hit(shell)
    dice = cup.take(2, "To Kill" if number is None else f"To Hit: {needs(shot, shell)}", "to-hit")
    gun, fired = gun_ruling(shot, shell, dice)
    possible = possible_hits(shot, shell, number, dice) if fired else ()
    plain = aimed(sight, aim, secret_leader=False)
    if not fired or _by_third_die(possible_hits(plain, shell, number, dice)) == _by_third_die(possible):
        shot = plain  # An Armor Leader is revealed only if he changes the result (D3.41).
        possible = possible_hits(shot, shell, number, dice) if fired else ()
    cup.story.append(f"{shot.gun.title}, {shell.name}: {dice_words(dice)}.")
    if fired and number is None:
        cup.dice[:0] = dice  # A flamethrower's one roll is its To Kill roll too.
    elif fired and number is not None:
        cup.story += _to_hit_story(shot, number, dice, possible)
    return Firing(shot, shell, gun, possible)


def _by_third_die(possible: tuple[Hit | None, ...]) -> list[Hit | None]:
    return [possible[min(third, len(possible)) - 1] for third in DIE]


def _to_hit_story(shot: Shot, number: int, dice: tuple[int, ...], possible: tuple[Hit | None, ...]) -> list[str]:
    terms = [f"+{min(dice)} the lower die again"] if shot.lower_die_twice else []
    terms += shot.ruling.terms
    final = shot.final(dice[0], dice[1])
    detail = f" ({', '.join(terms)})" if terms else ""
    color = shot.gun.coloring.colors[0]
    story = [f"Final DR {with_minus(final)}{detail} against a {color} TH of {with_minus(number)} (C3.3)."]
    if shot.hull_down and final <= number and not any(possible):
        story.append("A hull hit is a miss against a hull-down vehicle (D4.2).")
    return story
