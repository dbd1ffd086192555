"""An attack as a chain of rolls. Its dice grid, its command and its exact odds all read the same stages."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Literal

from cards_data.base import signed, with_minus
from cards_data.frozen import frozen
from cards_data.schema import VehicleType
from tracker.asl.dice.check import Tick
from tracker.asl.dice.die import throws
from tracker.asl.dice.ruling import Ruling
from tracker.asl.infantry.records import Assault
from tracker.asl.model.force import Vehicle
from tracker.asl.views.attack import Outcome, Reading, Throw

Term = tuple[int, str]
"""A modifier and its cause."""
Effect = Callable[[Ruling], None]


@dataclass(eq=False)
class Situation:
    """A vehicle, the attack that concerns it, and the cases that apply."""

    vehicle: Vehicle
    assault: Assault
    ticks: tuple[Tick, ...]

    @property
    def card(self) -> VehicleType:
        return self.vehicle.today.card

    @property
    def date(self) -> str | None:
        return self.vehicle.when.date

    @property
    def open_top(self) -> bool:
        return self.card.armor is not None and self.card.armor.open_top

    @cached_property
    def keys(self) -> frozenset[str]:
        return frozenset(tick.key for tick in self.ticks)

    def has(self, key: str) -> bool:
        return key in self.keys

    def terms(self) -> list[Term]:
        """The modifiers of the ticked cases, and the player's own."""
        ticked = [(tick.drm, cause_of(tick)) for tick in self.ticks]
        return [term for term in (*ticked, (self.assault.drm, "other")) if term[0]]


@frozen
class Result:
    """What one throw does."""

    cell: Outcome
    headline: str
    said: tuple[str, ...] = ()
    then: "Stage | None" = None
    """The roll that follows. With none the attack is over."""
    events: tuple[str, ...] = ()
    """What the odds count, such as "hit" or "wreck"."""
    effect: Effect | None = None
    """Changes the vehicle. It may add to the ruling's outcome, which begins as `headline`."""
    passes: Literal["paatc", "check"] | None = None
    """The tick of the check that this passes. The attack then begins afresh without it."""
    mishaps: tuple[str, ...] = ()
    """What the same throw does to the attacker, for the end of the headline."""


class Stage:
    """One roll of an attack. Equal stages have equal results."""

    @property
    def title(self) -> str:
        raise NotImplementedError

    @property
    def count(self) -> int:
        """How many dice it takes."""
        return 2

    @property
    def wakes_sniper(self) -> bool:
        """Whether it is a To Hit, IFT or TC DR of the vehicle's enemy, which a SAN can answer (A14.1)."""
        return False

    def readings(self) -> tuple[Reading, Reading]:
        """The two figures that the player rolls against."""
        raise NotImplementedError

    def working(self) -> str:
        """How those figures come about, with the rule."""
        raise NotImplementedError

    def after(self, dice: Throw) -> Result:
        raise NotImplementedError


def cause_of(tick: Tick) -> str:
    """Its label within a sentence. An abbreviation keeps its capitals."""
    return tick.label if tick.label[:2].isupper() else tick.label[0].lower() + tick.label[1:]


def total(terms: Iterable[Term]) -> int:
    return sum(size for size, _ in terms)


def spelled(terms: Iterable[Term]) -> str:
    """Such as "+1 CX, −2 open-topped", or "no modifiers"."""
    return ", ".join(f"{signed(size)} {cause}" for size, cause in terms if size) or "no modifiers"


def final_roll(dice: Throw, terms: Iterable[Term]) -> tuple[str, ...]:
    """The sentence that works out the Final roll, if anything modifies it."""
    terms = [term for term in terms if term[0]]
    if not terms:
        return ()
    name = "DR" if len(dice) == 2 else "dr"
    return (f"Final {name} {with_minus(sum(dice) + total(terms))}: {sum(dice)}, {spelled(terms)}.",)


def chances(stage: Stage) -> Mapping[str, Fraction]:
    """The exact chance of each event, from this roll to the end of the attack."""
    known: dict[Stage, Mapping[str, Fraction]] = {}

    def of(each: Stage) -> Mapping[str, Fraction]:
        if each not in known:
            results = [each.after(dice) for dice in throws(each.count)]
            found: dict[str, Fraction] = defaultdict(Fraction)
            for event, ways in Counter(event for result in results for event in result.events).items():
                found[event] += Fraction(ways, len(results))
            for later, ways in Counter(result.then for result in results if result.then).items():
                for event, chance in of(later).items():
                    found[event] += chance * Fraction(ways, len(results))
            known[each] = dict(found)
        return known[each]

    return of(stage)
