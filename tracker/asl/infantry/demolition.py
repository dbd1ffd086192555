"""A demolition charge against a vehicle: where it comes to lie (C7.346), and what it then does."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property, partial

from cards_data.base import signed
from cards_data.frozen import frozen
from cards_data.gunnery.antitank import CHARGE_TO_KILL, aerial_factor
from cards_data.gunnery.ift import column_of, kill_number
from tracker.asl.dice.check import Tick
from tracker.asl.dice.ruling import Ruling
from tracker.asl.gunnery.armor import Blow
from tracker.asl.infantry import cases, checks
from tracker.asl.infantry.cases import Cases
from tracker.asl.infantry.damage import ToKill, VehicleLine, armor_factor, facing_struck
from tracker.asl.infantry.exposed import Blast, attack_the_exposed, crew_result, has_exposed
from tracker.asl.infantry.records import Assault
from tracker.asl.infantry.stages import Result, Situation, Stage, Term, final_roll, spelled, total
from tracker.asl.model.force import Vehicle
from tracker.asl.views.attack import Outcome, Reading, Throw
from tracker.errors import GameError

_FIREPOWER = 30
_BEST, _GOOD, _POOR = 5, 8, 11
"""The highest Final position DR of each result."""


def offered(vehicle: Vehicle, assault: Assault) -> Cases:
    """The cases that a player can tick for a demolition charge."""
    infantry = (
        Tick("thrown", "Thrown", 2, "thrown"),
        Tick("thrown-late", "Thrown in AFPh", 3, "thrown"),
        cases.CX,
        Tick("above", "From above"),
        Tick("not-elite", "Not elite"),
    )
    target = (cases.moving(vehicle), Tick("concealed", "Concealed"), *cases.exposed(vehicle), Tick("bypass", "Bypass"))
    rare = (
        Tick("thrown-moving", "Thrown from a moving vehicle", 3, "thrown"),
        cases.INEXPERIENCED,
        cases.CAPTURED_WEAPON,
        checks.HARDER_PAATC,
        cases.OVERRUN,
        cases.FINAL_FIRE,
    )
    return Cases((Tick("paatc", "PAATC"),), infantry, target, rare=rare)


def cautions(s: Situation) -> Iterator[str]:
    """What looks against the rules in this use of a demolition charge."""
    if s.has("bypass") and s.assault.hexes:
        yield "Bypass counts only in the same hex (C7.346)."
    if s.has("paatc") and _is_thrown(s):
        yield "Only placing a charge takes a PAATC (A23.3)."


def first_stage(s: Situation) -> Stage:
    """Raises GameError beyond the adjacent hex."""
    if s.assault.hexes > 1:
        raise GameError("The DC is out of range (A23.3).")
    return checks.after_paatc(s, Position(s) if s.card.armor else _on_the_ift(s, tuple(s.terms())))


def _is_thrown(s: Situation) -> bool:
    return any(tick.group == "thrown" for tick in s.ticks)


def _dud_number(s: Situation) -> int:
    return 12 - 2 * int(s.has("not-elite")) - 2 * int(s.has("captured")) - int(s.has("inexperienced"))


def _on_the_ift(s: Situation, terms: tuple[Term, ...] = ()) -> Stage:
    firepower = _FIREPOWER // 2 if s.has("concealed") else _FIREPOWER
    return VehicleLine(s, kill_number(firepower) or 0, column_of(firepower) or 0, terms, _dud_number(s))


def _position_terms(s: Situation, r: Ruling) -> list[Term]:
    facing = facing_struck(s, turret=False)
    terms = [
        *s.terms(),
        (2 * int(s.has("moving") or s.has("concealed")), "moving or concealed"),
        ({"front": 1, "side": 0, "rear": -1}[facing], f"hull {facing}"),
        (int(cases.is_exposed(s.vehicle, s.keys)), "CE"),
        (-2 * int(cases.is_immobile(r)), "Immobile"),
        (-2 * int(s.open_top), "open-topped"),
        (-2 * int(s.has("bypass")), "in bypass"),
    ]
    if s.has("above"):
        terms.append((-2 if s.open_top else -1, "from above"))
    return terms


@frozen
class Position(Stage):
    s: Situation

    title = "Position"

    @cached_property
    def terms(self) -> list[Term]:
        return _position_terms(self.s, Ruling(self.s.vehicle))

    def readings(self) -> tuple[Reading, Reading]:
        return Reading("Placed on", str(_GOOD - total(self.terms))), Reading("DRM", signed(total(self.terms)))

    def working(self) -> str:
        return f"Position: {spelled(self.terms)}. A Final 5 or less meets the Aerial AF, and 6–8 the AF (C7.346)."

    def after(self, dice: Throw) -> Result:
        s, final = self.s, sum(dice) + total(self.terms)
        if final <= _GOOD:
            result = self._placed(dice[0] < dice[1], best=final <= _BEST)
        elif final <= _POOR:
            then = PoorPosition(s) if has_exposed(s) else None
            reason = "On 9–11 it harms only those who are exposed (C7.346)."
            result = Result(Outcome("poor", "quiet" if then else "gone"), "poorly placed", (reason,), then)
        else:
            result = Result(Outcome("miss"), "no effect", ("On 12 or more it harms nobody aboard (C7.346).",))
        said = [*final_roll(dice, self.terms), *result.said]
        if _is_thrown(s):
            said.append("A thrown charge also attacks the thrower's Location, on a DR of its own (A23.6).")
        return checks.with_own_morale_check(s, dice, replace(result, said=tuple(said), effect=self._reveal))

    def _reveal(self, r: Ruling) -> None:
        _position_terms(self.s, r)

    def _placed(self, turret: bool, best: bool) -> Result:
        s, facing, place = self.s, facing_struck(self.s, turret), "turret" if turret else "hull"
        factor, armor = armor_factor(s, turret, facing), s.card.armor
        cell = Outcome(place, "best", "Aerial") if best else Outcome(place, "fair")
        said = (f"It lies {'ideally' if best else 'well'}, on the {place} {facing} (C7.346).",)
        if factor is None or armor is None:
            return Result(cell, f"placed on the {place}", said, _on_the_ift(s), ("hit",))
        if best:
            factor = aerial_factor(min(armor.hull.factors + armor.turret.factors))
        changes = [(int(facing == "rear"), "rear"), (-factor, "Aerial AF" if best else "AF")]
        how = f"Basic TK {CHARGE_TO_KILL}, {spelled(changes)} ({'C7.12' if best else 'C7.34'})."
        struck = Blow(CHARGE_TO_KILL + total(changes), "he", turret)
        then = ToKill(s, struck, facing, _FIREPOWER, how, dud=_dud_number(s))
        return Result(cell, f"placed on the {place}", said, then, ("hit",))


@frozen
class PoorPosition(Stage):
    """The new DR against those who are exposed."""

    s: Situation

    title = "Collateral Attack"

    @property
    def wakes_sniper(self) -> bool:
        return True

    def readings(self) -> tuple[Reading, Reading]:
        return Reading("FP", str(_FIREPOWER)), Reading("CE", "+2")

    def working(self) -> str:
        return f"Poorly placed: {_FIREPOWER} FP at the exposed crew, passengers and riders, on a new DR (C7.346)."

    def after(self, dice: Throw) -> Result:
        if sum(dice) >= _dud_number(self.s):
            return Result(Outcome("dud"), "dud", ("The charge fails to go off (A23.4).",))
        blast = Blast(_FIREPOWER, dice)
        result = crew_result(blast)
        cell = Outcome("nothing") if result.kind == "none" else Outcome(result.label, "warn")
        return Result(cell, "no effect on the vehicle", effect=partial(attack_the_exposed, self.s, blast))
