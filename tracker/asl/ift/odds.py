"""The exact odds of an IFT attack, from every way that its dice can fall."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from fractions import Fraction
from itertools import product

from cards_data.frozen import frozen
from cards_data.gunnery.ift import unlikely_kill
from tracker.asl.dice.die import DIE, ROLLS
from tracker.asl.gunnery.odds import PREFERENCE
from tracker.asl.ift.attack import IftAttack
from tracker.asl.ift.effects import effect_of
from tracker.asl.ift.guns_as_targets import destruction_harm
from tracker.asl.ift.records import Strike
from tracker.asl.ift.result import Damage
from tracker.asl.model.force import Piece
from tracker.asl.model.guns import GunInPlay

_WORSE: tuple[Damage, ...] = PREFERENCE
_Rolls = Counter[tuple[int, int]]
_LOWER_OF_TWO: _Rolls = Counter(min(pair, key=sum) for pair in product(ROLLS, ROLLS))


@frozen
class IftOdds:
    hit: Fraction
    """That the round is there and hits. 1 for what needs neither."""
    critical: Fraction
    personnel: Mapping[str, Fraction]
    """By the kind of IFT result: on the infantry, or on the crew of a vehicle or Gun."""
    harm: Mapping[Damage, Fraction]

    def of_personnel(self, *kinds: str) -> Fraction:
        return sum((self.personnel.get(kind, Fraction(0)) for kind in kinds), Fraction(0))

    def of_harm(self, *harms: Damage) -> Fraction:
        return sum((self.harm.get(harm, Fraction(0)) for harm in harms), Fraction(0))


def ift_odds(attack: IftAttack) -> IftOdds:
    """For an attack that has no obstacle. It counts depletion, Critical and Multiple Hits, and Unlikely Kills."""
    hit = critical = Fraction(0)
    personnel: dict[str, Fraction] = defaultdict(Fraction)
    harms: dict[Damage, Fraction] = defaultdict(Fraction)
    for chance, strike, rolls in _strikes(attack):
        hit += chance
        if strike.critical:
            critical += chance
        if strike.nature in ("smoke", "wp"):
            continue
        for (kind, harm), ways in _spread(strike, attack.target, rolls).items():
            share = chance * Fraction(ways, len(DIE) * rolls.total())
            personnel[kind] += share
            harms[harm] += share
    return IftOdds(hit, critical, dict(personnel), dict(harms))


def _strikes(attack: IftAttack) -> Iterator[tuple[Fraction, Strike, _Rolls]]:
    """Each thing that may arrive, with its chance and the IFT DRs that it may then have."""
    stock = attack.supply.numbers[0] if attack.supply else None
    fired = [dice for dice in ROLLS if not stock or sum(dice) <= stock]
    strike, lucky = attack.strike, attack.strike.model_copy(update={"critical": True})
    if attack.to_hit is None:
        if attack.aim.kind == "oba":
            yield Fraction(1, len(ROLLS)), lucky, Counter([fired.pop(0)])
        if fired:
            yield Fraction(len(fired), len(ROLLS)), strike, Counter(fired)
        return
    chances: dict[tuple[str, bool], Fraction] = defaultdict(Fraction)
    for dice in fired:
        hits = attack.hits(*dice)
        for kind in hits:
            chances[kind, kind == "hit" and attack.hits_twice(*dice)] += Fraction(1, len(ROLLS) * len(hits))
    for (scored, twice), chance in chances.items():
        if scored != "miss":
            yield chance, lucky if scored == "critical" else strike, _LOWER_OF_TWO if twice else Counter(ROLLS)


def _spread(strike: Strike, target: Piece | None, rolls: _Rolls) -> Counter[tuple[str, Damage]]:
    """The ways to each result, with six for each DR so that a further dr counts."""
    spread: Counter[tuple[str, Damage]] = Counter()
    for dice, ways in rolls.items():
        effect = effect_of(strike, target, dice)
        for die in DIE:
            harm = effect.harm
            if isinstance(target, GunInPlay) and effect.then:
                harm = destruction_harm(strike, target, die)
            elif target and effect.then:
                harm = max(harm, unlikely_kill(die, target.state("hull_down") == "yes"), key=_WORSE.index)
            spread[effect.personnel.kind, harm] += ways
    return spread
