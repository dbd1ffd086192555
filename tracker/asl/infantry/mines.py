"""A minefield attacks a vehicle that enters or leaves it: anti-personnel mines first, then anti-tank ones (B28)."""

from collections.abc import Iterator
from dataclasses import replace

from cards_data.base import signed, with_minus
from cards_data.frozen import frozen
from cards_data.gunnery.antitank import aerial_factor
from cards_data.gunnery.ift import VehicleHarm, column_of, ift_result, kill_number
from cards_data.schema import VehicleType
from tracker.asl.dice.check import Tick
from tracker.asl.infantry import cases
from tracker.asl.infantry.cases import Cases
from tracker.asl.infantry.damage import VehicleLine, harmed
from tracker.asl.infantry.exposed import Blast
from tracker.asl.infantry.records import Assault
from tracker.asl.infantry.stages import Result, Situation, Stage, Term, final_roll, spelled, total
from tracker.asl.model.force import Vehicle
from tracker.asl.views.attack import Outcome, Reading, Throw
from tracker.errors import GameError

STRENGTHS = (6, 8, 12)
_BURNS, _WRECKS, _COLLATERAL_FP = 3, 6, 16
_UNREVEALED = "A field that does no harm need not reveal its strength (B28.1)."


def counts_as_armored(card: VehicleType) -> bool:
    """Not if its lowest hull AF is 0, or if its side and rear have none (B28.42)."""
    hull = card.armor.hull if card.armor else None
    return hull is not None and (hull.side is not None or hull.rear is not None) and min(hull.factors) > 0


def without_its_strength(assault: Assault) -> Assault:
    """What a game may store of a field that has done no harm so far (B28.1)."""
    return assault.model_copy(update={"firepower": 0, "factors": 0})


def offered(vehicle: Vehicle, assault: Assault) -> Cases:
    """The cases that a player can tick for a minefield attack."""
    return Cases(vehicle=cases.exposed(vehicle), terrain=(Tick("deep-snow", "Deep Snow", 1),))


def cautions(s: Situation) -> Iterator[str]:
    """What looks against the rules in this minefield attack."""
    if s.assault.factors and s.card.movement and s.card.movement.type == "motorcycle":
        yield "A motorcycle sets off no anti-tank mine (B28.5)."


def first_stage(s: Situation) -> Stage:
    """Raises GameError if the field has no mines."""
    if s.assault.firepower:
        return PersonnelMines(s, _personnel_attack(s))
    if not s.assault.factors:
        raise GameError("Choose the strength of the minefield.")
    return TankMineCheck(s)


def _personnel_attack(s: Situation) -> Stage:
    firepower = column_of(s.assault.firepower / 2 if s.has("deep-snow") else s.assault.firepower) or 1
    if counts_as_armored(s.card):
        return MinesUnderArmor(s, firepower)
    return VehicleLine(s, kill_number(firepower) or 0, firepower, tuple(s.terms()))


@frozen
class PersonnelMines(Stage):
    """One of their rolls. If the vehicle comes through them, any anti-tank mines follow."""

    s: Situation
    roll: Stage

    @property
    def title(self) -> str:
        return "Anti-personnel mines" if self.count == 2 else self.roll.title

    @property
    def count(self) -> int:
        return self.roll.count

    @property
    def wakes_sniper(self) -> bool:
        return True

    def readings(self) -> tuple[Reading, Reading]:
        return self.roll.readings()

    def working(self) -> str:
        return self.roll.working()

    def after(self, dice: Throw) -> Result:
        result = self.roll.after(dice)
        if result.then:
            return replace(result, then=PersonnelMines(self.s, result.then))
        harmless = "none" in result.events
        if harmless:
            result = replace(result, said=(_UNREVEALED,))
        if not self.s.assault.factors:
            return result
        if harmless:
            return replace(result, events=(), then=TankMineCheck(self.s), passes="check")
        return replace(result, said=(*result.said, "That spares it the anti-tank mines (B28.42)."))


@frozen
class MinesUnderArmor(Stage):
    s: Situation
    firepower: int

    @property
    def wakes_sniper(self) -> bool:
        return True

    def readings(self) -> tuple[Reading, Reading]:
        return Reading("FP", str(self.firepower)), Reading("DRM", signed(total(self.s.terms())))

    def working(self) -> str:
        return f"{self.firepower} FP, {spelled(self.s.terms())}. Only a KIA harms an AFV, and immobilizes it (B28.42)."

    def after(self, dice: Throw) -> Result:
        terms = self.s.terms()
        result = ift_result(self.firepower, sum(dice) + total(terms))
        reason = f"{self.firepower} FP give {result.label}. Only a KIA harms an AFV, and immobilizes it (B28.42)."
        harm: VehicleHarm = "immobilized" if result.kind == "kia" else "none"
        return harmed(self.s, harm, (*final_roll(dice, terms), reason), Blast(self.firepower, dice, total(terms)))


@frozen
class TankMineCheck(Stage):
    s: Situation

    title, count = "Anti-tank mines", 1

    @property
    def _factors(self) -> int:
        return self.s.assault.factors - int(self.s.has("deep-snow"))

    def readings(self) -> tuple[Reading, Reading]:
        return Reading("Goes off on", str(self._factors)), TankMine(self.s).readings()[1]

    def working(self) -> str:
        snow = ", one less in Deep Snow" if self.s.has("deep-snow") else ""
        return f"A mine goes off on a dr of {self._factors} or less: the field's factors{snow} (B28.51)."

    def after(self, dice: Throw) -> Result:
        if dice[0] > self._factors:
            return Result(Outcome("safe"), "no mine goes off", (_UNREVEALED,), events=("none",))
        return Result(Outcome("mine", "good"), "a mine goes off", (self.working(),), TankMine(self.s), ("hit",))


@frozen
class TankMine(Stage):
    s: Situation

    title = "Anti-tank mine"

    def _terms(self) -> list[Term]:
        armor = self.s.card.armor
        if armor is None or not counts_as_armored(self.s.card):
            return self.s.terms()
        return [(aerial_factor(min(armor.hull.factors)), "Aerial AF"), *self.s.terms()]

    @property
    def wakes_sniper(self) -> bool:
        return True

    def readings(self) -> tuple[Reading, Reading]:
        caption = "Wrecks on" if counts_as_armored(self.s.card) else "Burns on"
        drm = total(self._terms())
        return Reading(caption, with_minus(_WRECKS - drm)), Reading("DRM", signed(drm))

    def _rule(self) -> str:
        if counts_as_armored(self.s.card):
            return "A Final 3 or less burns it, 4–6 wrecks it, and more immobilizes it (B28.52)."
        return "Counting as unarmored, it is destroyed, and burns on a Final 6 or less (B28.52)."

    def working(self) -> str:
        return f"36 FP, {spelled(self._terms())}. {self._rule()}"

    def after(self, dice: Throw) -> Result:
        final = sum(dice) + total(self._terms())
        harm: VehicleHarm = "burning" if final <= _WRECKS else "wreck"
        if counts_as_armored(self.s.card):
            if final <= _BURNS:
                harm = "burning"
            elif final <= _WRECKS:
                harm = "wreck"
            else:
                harm = "immobilized"
        blast = Blast(_COLLATERAL_FP, dice, total(self.s.terms()), spares_crew=True)
        return harmed(self.s, harm, (*final_roll(dice, self._terms()), self._rule()), blast)
