"""Infantry flamethrowers (A22.1-.5) and Molotovs (A22.6) against a vehicle. Neither needs a hit."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

from cards_data.frozen import frozen
from cards_data.gunnery.antitank import MOLOTOV_TO_KILL
from cards_data.gunnery.ift import column_of, kill_number
from cards_data.gunnery.tables import FLAMETHROWER
from tracker.asl.dice.check import Tick
from tracker.asl.gunnery.armor import Blow
from tracker.asl.infantry import cases, checks
from tracker.asl.infantry.cases import Cases
from tracker.asl.infantry.damage import ToKill, VehicleLine, armor_factor, facing_struck
from tracker.asl.infantry.records import Assault
from tracker.asl.infantry.stages import Result, Situation, Stage, Term, spelled, total
from tracker.asl.model.force import Vehicle
from tracker.asl.views.attack import Outcome, Reading, Throw
from tracker.errors import GameError

REACH = {"FT": 2, "MOL": 1}
_FLAMETHROWER_FP, _MOLOTOV_FP, _OUT_OF_FUEL = 24, 4, 10


def offered(vehicle: Vehicle, assault: Assault) -> Cases:
    """CX and concealment count only on the IFT, or for the check (C7.344)."""
    cx, concealed = Tick("cx", "CX"), Tick("concealed", "Concealed")
    if assault.kind == "FT":
        infantry = (cx, Tick("not-elite", "Not elite"), cases.INEXPERIENCED, cases.CAPTURED_WEAPON)
        return Cases((), infantry, (*cases.exposed(vehicle), concealed), rare=(cases.OVERRUN, cases.FINAL_FIRE))
    check, infantry_cases = Tick("check", "MOL Check", preset=True), (cx, Tick("above", "From above"))
    return Cases((check,), infantry_cases, (cases.moving(vehicle), *cases.exposed(vehicle), concealed))


def cautions(s: Situation) -> Iterator[str]:
    """What looks against the rules in this flame attack."""
    if s.has("inexperienced") and not s.has("not-elite"):
        yield "Inexperienced troops are not elite (A22.3)."


def first_stage(s: Situation) -> Stage:
    """Raises GameError beyond the weapon's range."""
    if s.assault.hexes > REACH[s.assault.kind]:
        raise GameError(f"The {s.assault.kind} is out of range (A22).")
    if not s.has("check"):
        return Flame(s)
    reason = "A squad's small arms still fire, at whatever is exposed (A22.612)."
    lacking = Result(Outcome("none"), "no Molotov", (reason,))
    return checks.WeaponCheck("MOL", 3, tuple(checks.usual_check_terms(s)), "A22.611", Flame(s), lacking)


@frozen
class Flame(Stage):
    """Its own dice say whether it strikes the turret, which matters where a face has no armor."""

    s: Situation

    @property
    def title(self) -> str:
        return self._by_place[False].title

    @property
    def _is_molotov(self) -> bool:
        return self.s.assault.kind == "MOL"

    @property
    def _long_range(self) -> bool:
        return self.s.assault.hexes == 2 and not self.s.has("overrun")

    def _firepower(self) -> int:
        s = self.s
        if self._is_molotov:
            small_arms = s.assault.firepower * (2 if s.assault.hexes else 3)
            return (small_arms // 2 if s.has("concealed") else small_arms) + _MOLOTOV_FP
        firepower = _FLAMETHROWER_FP // 2 if self._long_range else _FLAMETHROWER_FP
        return firepower // 2 if s.has("concealed") else firepower

    def _changes(self, turret: bool) -> list[Term]:
        s = self.s
        exposed = cases.is_exposed(s.vehicle, s.keys) and not (self._is_molotov and s.open_top)
        changes = [(2 * int(s.open_top), "open-topped"), (int(exposed), "CE")]
        changes.append((int(facing_struck(s, turret) == "rear"), "rear"))
        if s.has("above"):
            changes.append((2 if s.open_top else 1, "from above"))
        if s.has("moving"):
            changes.append((-2, "moving"))
        if self._long_range:
            changes.insert(0, (-FLAMETHROWER // 2, "long range"))
        return changes

    def _against(self, turret: bool) -> Stage:
        s, facing, firepower = self.s, facing_struck(self.s, turret), self._firepower()
        if armor_factor(s, turret, facing) is None:
            terms = ((int(s.has("cx")), "CX"), (2 * int(s.has("moving")), "moving"), *s.terms())
            return VehicleLine(s, kill_number(firepower) or 0, column_of(firepower) or 0, terms)
        basic, rule = (MOLOTOV_TO_KILL, "A22.612") if self._is_molotov else (FLAMETHROWER, "A22.34")
        changes = self._changes(turret)
        how = f"Basic TK {basic}, {spelled(changes)}, and no AF ({rule})."
        return ToKill(s, Blow(basic + total(changes), "flame", turret), facing, firepower, how, s.assault.drm)

    @cached_property
    def _by_place(self) -> dict[bool, Stage]:
        return {turret: self._against(turret) for turret in (False, True)}

    @property
    def wakes_sniper(self) -> bool:
        return self._by_place[False].wakes_sniper

    def readings(self) -> tuple[Reading, Reading]:
        hull = self._by_place[False]
        if isinstance(hull, ToKill):
            return Reading("Strikes", hull.facing), Reading("Final TK", hull.struck.figure)
        return hull.readings()

    def working(self) -> str:
        hull, turret = (self._by_place[each].working() for each in (False, True))
        return hull if hull == turret else f"Hull: {hull} Turret: {turret}"

    def after(self, dice: Throw) -> Result:
        s, (colored, white) = self.s, dice
        if self._is_molotov and colored == 6:
            reason = (
                "A colored 6 voids the attack, breaks the thrower and may start a Flame in his Location (A22.6111)."
            )
            return Result(Outcome("void", "bad", "breaks"), "void, the thrower breaks", (reason,))
        result = self._by_place[colored < white].after(dice)
        if self._is_molotov and colored == 1:
            reason = "A colored 1 starts a Flame in the target's Location, if that can burn (A22.6111)."
            return replace(result, said=(*result.said, reason))
        empty = _OUT_OF_FUEL - 2 * int(s.has("not-elite")) - 2 * int(s.has("captured")) - int(s.has("inexperienced"))
        if not self._is_molotov and sum(dice) >= empty:
            reason = f"On an Original {empty} or more the flamethrower is out of fuel (A22.5)."
            result = checks.with_mishap(result, "X", "the FT is removed", reason)
        return checks.with_own_morale_check(s, dice, result)
