"""The exact odds of a shot, from every way that its dice can fall."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import replace
from fractions import Fraction
from functools import cache
from itertools import product

from cards_data.frozen import frozen
from cards_data.gunnery.guns import Round
from tracker.asl.dice import crew_checks, hits, weapons
from tracker.asl.dice.die import DIE, ROLLS
from tracker.asl.dice.hits import Harm
from tracker.asl.dice.ruling import Ruling
from tracker.asl.gunnery.armor import Blow
from tracker.asl.gunnery.shot import Hit, Shot
from tracker.asl.model.crew import crew_morale

PREFERENCE: tuple[Harm, ...] = ("dud", "none", "possible-shock", "stun", "immobilized", "shock", "wreck", "burning")
"""Of several To Kill rolls the firer keeps the latest in this order."""
_Spread = Mapping[Harm, Fraction]


@frozen
class ShotOdds:
    chances: Mapping[str, Fraction]
    """By outcome, and together 1: "no-round", "miss", or a harm. A possible Shock is settled by its NTC."""
    second_try: Fraction
    """That there was no such round, and the gun is free to fire another (C8.9)."""

    def of(self, *outcomes: str) -> Fraction:
        return sum((self.chances.get(each, Fraction(0)) for each in outcomes), Fraction(0))

    @property
    def hit(self) -> Fraction:
        return 1 - self.of("no-round", "miss")

    @property
    def kill(self) -> Fraction:
        """Burning included."""
        return self.of("wreck", "burning")

    @property
    def burn(self) -> Fraction:
        return self.of("burning")

    @property
    def stop(self) -> Fraction:
        """Shocked or immobilized, or by an MG Stunned."""
        return self.of("shock", "immobilized", "stun")


def harm_of(shot: Shot, struck: Blow, colored: int, white: int) -> Harm:
    """What a To Kill roll of these dice does to the shot's target."""
    if struck.to_kill is None:
        return "none"
    skirted = struck.meets_schuerzen(shot.target)
    survival, original = shot.target.today.card.survival, colored + white
    final = original + min(colored, white) if skirted else original
    return hits.harm(
        original, final, struck.to_kill, struck.turret, struck.column, bool(survival and survival.burns_easily)
    )


def _mixed(parts: Iterable[tuple[Fraction, _Spread]]) -> _Spread:
    total: dict[Harm, Fraction] = defaultdict(Fraction)
    for weight, spread in parts:
        for harm, chance in spread.items():
            total[harm] += weight * chance
    return total


def _better(first: _Spread, second: _Spread) -> _Spread:
    pairs = product(first.items(), second.items())
    return _mixed((p * q, {max(a, b, key=PREFERENCE.index): Fraction(1)}) for (a, p), (b, q) in pairs)


def _after_a_hit(shot: Shot, shell: Round, hit: Hit) -> _Spread:
    if shot.deliberate:
        return {"none" if hit.turret else "immobilized": Fraction(1)}
    if shell.near_miss:
        kinds = ((Fraction(2, 6), replace(shell, near_miss=None)), (Fraction(4, 6), shell.near_miss))
        return _mixed((weight, _after_a_hit(shot, each, hit)) for weight, each in kinds)

    def one_roll(place: Hit, lighter: int = 0, rolls: Iterable[tuple[int, int]] = ROLLS) -> _Spread:
        struck = shot.blow(shell, place, lighter)
        counts = Counter(harm_of(shot, struck, *dice) for dice in rolls)
        return {harm: Fraction(count, len(ROLLS)) for harm, count in counts.items()}

    if hit.again:  # The first To Kill roll says where the second hit lands (C3.8).
        halves = []
        for turret in (False, True):
            first = one_roll(hit, rolls=[(c, w) for c, w in ROLLS if (c < w) == turret])
            lost = shot.hull_down and not turret
            halves.append((Fraction(1), first if lost else _better(first, one_roll(replace(hit, turret=turret)))))
        return _mixed(halves)
    best = one_roll(hit)
    for lighter in shot.gun.kill_rolls[1:]:
        best = _better(best, one_roll(hit, lighter))
    return best


def _fails_ntc(shot: Shot) -> Fraction:
    morale = crew_morale(shot.target) or 0
    by_total = {sum(dice): dice for dice in ROLLS}
    failing = [
        total
        for total, dice in by_total.items()
        if not crew_checks.passes(Ruling(shot.target, dice, number=morale, reveal=True))
    ]
    return Fraction(sum(sum(dice) in failing for dice in ROLLS), len(ROLLS))


def odds(shot: Shot, shell: Round) -> ShotOdds:
    """For a round that has no `Shot.obstacle`, and one Depletion Number or none."""
    number, stock = shot.to_hit(shell), shell.supply.numbers[0] if shell.supply else None
    landed: Counter[Hit | str] = Counter()
    for (colored, white), third in product(ROLLS, DIE):
        if number is None:  # A flamethrower needs no hit.
            landed[Hit(False)] += 1
        elif stock and colored + white > stock:
            landed["no-round"] += 1
        else:
            landed[shot.hit(shell, number, colored, white, third) or "miss"] += 1
    chances: dict[str, Fraction] = defaultdict(Fraction)
    for result, ways in landed.items():
        spread = {result: Fraction(1)} if isinstance(result, str) else _after_a_hit(shot, shell, result)
        for outcome, chance in spread.items():
            chances[outcome] += chance * Fraction(ways, landed.total())
    if possible := chances.pop("possible-shock", 0):
        shocked = possible * _fails_ntc(shot)
        chances["shock"] += shocked
        chances["none"] += possible - shocked
    firer = (Ruling(shot.ruling.vehicle, dice, shot.firers_ticks) for dice in ROLLS if stock and sum(dice) > stock)
    return ShotOdds(
        dict(chances), Fraction(sum(not weapons.trouble(r, shot.gun.arm, shell.supply) for r in firer), len(ROLLS))
    )


def with_second_tries(found: Mapping[str, ShotOdds]) -> dict[str, tuple[Fraction, Fraction]]:
    """For each round tried first: the chances to kill and to stop, going on to the best other if it is not there."""

    @cache
    def worth(name: str, others: frozenset[str]) -> tuple[Fraction, Fraction]:
        own = found[name]
        kill, stop = max((worth(each, others - {each}) for each in others), default=(0, 0))
        return own.kill + own.second_try * kill, own.stop + own.second_try * stop

    return {name: worth(name, frozenset(found) - {name}) for name in found}
