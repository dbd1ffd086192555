"""A vehicle attacks infantry in close combat: with its MGs (A11.62), or with its sN (A11.622)."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from functools import cached_property, partial

from cards_data import wording
from cards_data.base import in_words, signed, with_minus
from cards_data.frozen import frozen
from cards_data.gunnery.ift import ift_result
from cards_data.resolve import Armament
from tracker.asl.dice import events, weapons
from tracker.asl.dice.check import Tick
from tracker.asl.dice.ruling import Ruling
from tracker.asl.infantry import cases
from tracker.asl.infantry.cases import Cases
from tracker.asl.infantry.checks import with_mishap
from tracker.asl.infantry.machine_guns import manned_machine_guns, reaches_infantry
from tracker.asl.infantry.records import Assault
from tracker.asl.infantry.stages import Result, Situation, Stage, Term, final_roll, spelled, total
from tracker.asl.model.force import Vehicle
from tracker.asl.model.statuses import LEADER
from tracker.asl.views.attack import Outcome, Reading, Throw, Worth
from tracker.errors import GameError

ODDS = ((1, 8), (1, 6), (1, 4), (1, 2), (1, 1), (3, 2), (2, 1), (3, 1), (4, 1), (6, 1), (8, 1), (10, 1))
"""The columns of the Close Combat Table, whose kill numbers run from 1 to 12."""
_SN_FIREPOWER = 16
_IFT_WORTH: dict[str, Worth] = {"kia": "best", "k": "best", "mc": "good", "ptc": "fair", "none": "gone"}
WITH = "with-"
"""With a weapon's id, the key of the tick that adds it to the attack."""


def odds_column(attack: Fraction, defense: int) -> tuple[str, int]:
    """The column that these strengths reach, and its kill number."""
    ratio = attack / defense
    if ratio > 10:
        return "over 10-1", 13
    reached = [pair for pair in ODDS if Fraction(*pair) <= ratio]
    return ("{}-{}".format(*reached[-1]) if reached else "under 1-8"), len(reached)


def _firepower(arm: Armament) -> int:
    return arm.weapon.firepower or arm.weapon.ife or 0


def _fitted(vehicle: Vehicle) -> list[Armament]:
    arms = (arm for arm in vehicle.today.armament if vehicle.state(arm.weapon.id) not in ("", "absent"))
    return [arm for arm in arms if reaches_infantry(vehicle.card, arm.weapon) and _firepower(arm)]


def takes_passengers_along(vehicle: Vehicle) -> bool:
    """Whether it is a halftrack, whose exposed passengers may add their FP."""
    movement = vehicle.today.card.movement
    return movement is not None and movement.type == "half-tracked" and vehicle.track("passengers") is not None


def close_defense_number(vehicle: Vehicle) -> int | None:
    """The Usage Number of its sN, if it has one on the date."""
    return next((each.numbers[-1] for each in vehicle.today.dispensers if each.code == "sN"), None)


def can_attack(vehicle: Vehicle) -> bool:
    """Whether it has an MG that could attack in close combat, CE or BU, or passengers who could."""
    r = Ruling(vehicle)
    working = any(vehicle.state(arm.weapon.id) == "ok" for arm in _fitted(vehicle)) and not events.helpless(r)
    return working or (takes_passengers_along(vehicle) and vehicle.state("passengers") != "none")


def idle_weapons(vehicle: Vehicle, assault: Assault) -> dict[str, str]:
    """The tick of each MG that cannot attack just now, with the reason in a word or two."""
    r, exposed = Ruling(vehicle), cases.is_exposed(vehicle, frozenset(assault.ticks or ()))
    manned, idle = manned_machine_guns(r, exposed), {}
    for arm in (arm for arm in _fitted(vehicle) if arm not in manned):
        state = vehicle.state(arm.weapon.id)
        hatch = "only if BU" if exposed else "only if CE"
        if state != "ok":
            idle[WITH + arm.weapon.id] = state
        else:
            idle[WITH + arm.weapon.id] = "unmanned" if events.helpless(r) else hatch
    return idle


def offered(vehicle: Vehicle, assault: Assault) -> Cases:
    """The weapons and cases that a player can tick for the vehicle's own attack."""
    if assault.kind == "sN":
        return Cases(vehicle=cases.exposed(vehicle))
    arms = (
        Tick(WITH + arm.weapon.id, f"{wording.weapon_title(arm.weapon)} {_firepower(arm)}", preset=True)
        for arm in _fitted(vehicle)
    )
    pinned = Tick("pinned", "Pinned", preset=vehicle.state("pin") == "pinned" and not vehicle.closed_top)
    infantry = (
        Tick("ambushed", "Ambush, street", 1, "ambush"),
        Tick("broken", "Broken", -2),
        Tick("cx", "CX", -1),
        Tick("withdrawing", "Withdrawing", -2),
        Tick("concealed", "Concealed"),
    )
    own = (cases.moving(vehicle), *cases.exposed(vehicle), pinned, Tick("ambush", "In ambush", -1, "ambush"))
    return Cases(tuple(arms), infantry, own)


def cautions(s: Situation) -> Iterator[str]:
    """What looks against the rules in this use of an sN."""
    if s.assault.kind != "sN":
        return
    if cause := events.helpless(Ruling(s.vehicle)):
        yield f"A crew that is {cause} cannot attack (A11.62)."
    if s.has("ce"):
        yield "An sN fires only while BU (A11.622)."


def first_stage(s: Situation) -> Stage:
    """Raises GameError if the vehicle has nothing to attack with."""
    if s.assault.kind == "sN":
        if not (number := close_defense_number(s.vehicle)):
            raise GameError("It has no sN on this date (A11.622).")
        return CloseDefense(number)
    attack = VehicleCloseCombat(s)
    if not attack.firepower:
        raise GameError("It has no manned MG that can attack (A11.62).")
    return attack


def _arms_used(s: Situation, r: Ruling) -> list[Armament]:
    manned = manned_machine_guns(r, cases.is_exposed(s.vehicle, s.keys))
    return [arm for arm in manned if s.has(WITH + arm.weapon.id)]


def _crew_terms(r: Ruling) -> list[Term]:
    """The Stun and the Armor Leader. One that the viewer knows of is used, and so revealed."""
    r.reveal = r.vehicle.is_secret(LEADER) and r.vehicle.state(LEADER.key) != "none"
    events.add_stun(r)
    r.add_leader()
    return r.modifiers


@frozen
class VehicleCloseCombat(Stage):
    s: Situation

    title = "Close combat"

    @cached_property
    def arms(self) -> list[Armament]:
        return _arms_used(self.s, Ruling(self.s.vehicle))

    @property
    def _passengers(self) -> int:
        s = self.s
        return s.assault.firepower if takes_passengers_along(s.vehicle) and cases.is_exposed(s.vehicle, s.keys) else 0

    @property
    def _halvings(self) -> list[str]:
        causes = {"moving": "Motion", "concealed": "concealment", "pinned": "the Pin"}
        return [cause for key, cause in causes.items() if self.s.has(key)]

    @cached_property
    def firepower(self) -> Fraction:
        return Fraction(sum(map(_firepower, self.arms)) + self._passengers, 2 ** len(self._halvings))

    @cached_property
    def column(self) -> tuple[str, int]:
        return odds_column(self.firepower, self.s.assault.defense)

    @cached_property
    def terms(self) -> list[Term]:
        return [*self.s.terms(), *_crew_terms(Ruling(self.s.vehicle))]

    def readings(self) -> tuple[Reading, Reading]:
        return Reading(f"Kill number, {self.column[0]}", str(self.column[1])), Reading("DRM", signed(total(self.terms)))

    @cached_property
    def _odds_words(self) -> str:
        parts = [f"{wording.weapon_title(arm.weapon)} {_firepower(arm)}" for arm in self.arms]
        if self._passengers:
            parts.append(f"passengers {self._passengers}")
        halved = f", halved for {in_words(self._halvings)}" if self._halvings else ""
        strengths = f"{float(self.firepower):g} FP ({' + '.join(parts)}{halved}) against CCV {self.s.assault.defense}"
        return f"{strengths} is {self.column[0]}"

    def working(self) -> str:
        return f"{self._odds_words}, {spelled(self.terms)} (A11.62)."

    @cached_property
    def _faults(self) -> dict[int, tuple[tuple[str, str], ...]]:
        """By Original DR: each weapon that it could break, and how."""
        faults = {}
        for original in range(2, 13):
            r = Ruling(self.s.vehicle, (original - 1, 1))
            found = ((arm.weapon.id, weapons.trouble(r, arm)) for arm in self.arms)
            faults[original] = tuple(pair for pair in found if pair[1] in ("malfunctioned", "disabled"))
        return faults

    def after(self, dice: Throw) -> Result:
        final, number = sum(dice) + total(self.terms), self.column[1]
        against = f"{self._odds_words}: {with_minus(final)} against a kill number of {number}"
        if final < number:
            result = Result(Outcome("elim.", "best"), "infantry eliminated", events=("eliminated",))
            reason = f"{against} eliminates all that were attacked (A11.62)."
        elif final == number:
            result = Result(Outcome("reduced", "good"), "one unit reduced", events=("reduced",))
            reason = f"{against} reduces one unit, by Random Selection (A11.62)."
        else:
            result, reason = Result(Outcome("nothing"), "no effect"), f"{against} does no harm (A11.62)."
        said = [*final_roll(dice, self.terms), reason]
        if sum(dice) == 12:
            said.append("After an Original 12 the infantry may withdraw (A11.22).")
        faults = self._faults[sum(dice)]
        sole = faults if len(faults) == 1 else ()
        result = replace(result, said=tuple(said), effect=partial(self._settle, sole))
        if len(faults) > 1:
            reason = "Random Selection says which weapon breaks down (A9.71)."
            return with_mishap(replace(result, then=BreakdownSelection(self.s, faults)), "Malf", "an MG breaks", reason)
        return with_mishap(result, "Malf", _fault_words(self.s, sole)) if sole else result

    def _settle(self, faults: tuple[tuple[str, str], ...], r: Ruling) -> None:
        _arms_used(self.s, r)  # These two reveal any secret that the attack rests on.
        _crew_terms(r)
        _break(faults, r)


def _title(s: Situation, weapon: str) -> str:
    return next(wording.weapon_title(each) for each in s.card.weapons if each.id == weapon)


def _fault_words(s: Situation, faults: tuple[tuple[str, str], ...]) -> str:
    return in_words(f"{_title(s, weapon)} {fault}" for weapon, fault in faults)


def _break(faults: tuple[tuple[str, str], ...], r: Ruling) -> None:
    for weapon, fault in faults:
        if fault == "disabled":
            events.disable(r, weapon)
        else:
            r.set(weapon, fault)


@frozen
class BreakdownSelection(Stage):
    """A dr for each weapon that could break. The highest does, and so do all that tie with it (A9.71, A.9)."""

    s: Situation
    faults: tuple[tuple[str, str], ...]
    rolled: tuple[int, ...] = ()

    title, count = "Random Selection", 1

    def readings(self) -> tuple[Reading, Reading]:
        weapon = _title(self.s, self.faults[len(self.rolled)][0])
        return Reading("Roll for", weapon), Reading("Highest", str(max(self.rolled, default="–")))

    def working(self) -> str:
        return "Each weapon gets a dr, and the highest breaks down (A9.71)."

    def after(self, dice: Throw) -> Result:
        rolled, weapon = (*self.rolled, *dice), _title(self.s, self.faults[len(self.rolled)][0])
        if len(rolled) < len(self.faults):
            return Result(
                Outcome(str(dice[0]), "quiet"), f"{weapon} rolls {dice[0]}", then=replace(self, rolled=rolled)
            )
        struck = tuple(fault for fault, die in zip(self.faults, rolled, strict=True) if die == max(rolled))
        cell = Outcome(_title(self.s, struck[0][0]) if len(struck) == 1 else f"{len(struck)} MGs", "bad")
        return Result(cell, _fault_words(self.s, struck), (self.working(),), effect=partial(_break, struck))


@frozen
class CloseDefense(Stage):
    usage: int

    title = "sN"

    def readings(self) -> tuple[Reading, Reading]:
        return Reading("Works on", str(self.usage)), Reading("FP", str(_SN_FIREPOWER))

    def working(self) -> str:
        return (
            f"sN{self.usage}: {_SN_FIREPOWER} FP with no DRM, once it or its escort has been attacked, or in ambush "
            "(A11.622)."
        )

    def after(self, dice: Throw) -> Result:
        if sum(dice) > self.usage:
            return Result(Outcome("fails"), "no effect", (f"That is over its Usage Number of {self.usage} (A11.622).",))
        result = ift_result(_SN_FIREPOWER, sum(dice))
        said = f"{_SN_FIREPOWER} FP strike every soft target in the Location, friends included (A11.622)."
        cell = Outcome(result.label, _IFT_WORTH[result.kind])
        return Result(cell, result.label, (said, result.meaning), events=(result.kind,))
